"""Opening a workbook's sheets without reading them, and counting a sheet's questions without parsing it."""

import html
import io
import itertools
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import IO, Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

_STRING, _RUN, _TEXT = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("si", "r", "t"))
_FILLED = r'(\d+)"([^<>]*)>(?:<v>|<is><t[^<>]*>)([^<]+)<'  # what follows a cell's column


def _plain(node: Any) -> str:
    return "".join(part.findtext(_TEXT, "") for part in (node, *node.findall(_RUN)))


class _Strings:
    """The texts that cells refer to by number, read only as far as they are asked for."""

    def __init__(self, reader: Any, text_of: Callable[[Any], str]) -> None:
        self._read: list[str] = []
        self._rest = map(text_of, self._nodes(reader))

    @staticmethod
    def _nodes(reader: Any) -> Iterator[Any]:
        with reader.archive.open(reader.package.find(SHARED_STRINGS).PartName[1:]) as source:
            for _, node in iterparse(source):
                if node.tag == _STRING:
                    yield node
                    node.clear()

    def __getitem__(self, number: int) -> str:
        if number >= len(self._read):
            self._read += itertools.islice(self._rest, number + 1 - len(self._read))
        return self._read[number].replace("x005F_", "")


@dataclass(frozen=True)
class Worksheet:
    title: str
    parent: Any  # the workbook, under the name by which openpyxl's cells find their formats
    strings: _Strings
    archive: Any
    member: str
    hidden: bool

    def open(self) -> IO[bytes]:
        source: IO[bytes] = self.archive.open(self.member)
        return source

    def filled(self, columns: Collection[int]) -> Iterator[tuple[int, str]]:
        """The row and text of these columns' cells, in a tenth of a parser's time. Unusual markup is passed over."""
        letters = "|".join(map(get_column_letter, columns))
        with self.open() as source:
            rest = b""
            while block := source.read(2**20):
                whole, _, rest = (rest[-(2**20) :] + block).rpartition(b"</c>")
                for row, settings, value in re.findall(f'<c r="(?:{letters}){_FILLED}', whole.decode(errors="replace")):
                    yield int(row), self.strings[int(value)] if 't="s"' in settings else html.unescape(value)


class Parser(WorkSheetParser):  # type: ignore[misc]
    """Yields the cells that the file holds. openpyxl's public readers make up each one between them, or merged."""

    def __init__(self, source: Any, sheet: Worksheet) -> None:
        book = sheet.parent
        super().__init__(source, sheet.strings, True, book.epoch, book._date_formats, book._timedelta_formats)

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] == "n" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "e"  # a formula that was never computed
        return cell

    def parse_row(self, row: Any) -> Any:
        self.row_dimensions.clear()  # or each styled row would be kept
        return super().parse_row(row)


def worksheets(data: bytes, text_of: Callable[[Any], str] = _plain) -> list[Worksheet]:
    """`load_workbook` would first read every text, and every sheet that does not state its size."""
    reader = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    strings = _Strings(reader, text_of)
    return [
        Worksheet(sheet.name, reader.wb, strings, reader.archive, part.target, sheet.state != "visible")
        for sheet, part in reader.parser.find_sheets()
        if part.target in reader.valid_files and "chartsheet" not in part.Type
    ]
