"""Reading XLSX, in time and memory that follow the filled cells."""

import bisect
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from ..errors import InputError
from ._fields import Columns
from ._limits import MOST_ROWS, MOST_VALUES, check_row_count
from ._nested import RawRow
from ._tables import HEADER_WITHIN, Line, find_header, rows_below

_MOST_UNPACKED = 200e6
_VALUE = re.compile(rb">([^<>]+)</[vt]>")


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """Yields the cells that the file holds. openpyxl's public readers make up each one between them, or merged."""

    def __init__(self, source: Any, sheet: Any) -> None:
        book = sheet.parent
        super().__init__(source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] == "n" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "e"  # a formula that was never computed
        return cell

    def parse_row(self, row: Any) -> Any:
        self.row_dimensions.clear()  # or each styled row would be kept
        return super().parse_row(row)


@dataclass
class _Sheet:
    rows: dict[int, dict[int, str]] = field(default_factory=dict)  # the filled cells, by row and column
    errors: list[tuple[int, int]] = field(default_factory=list)

    def merge(self, areas: list[Any]) -> None:
        """A value merged down several rows belongs to each that holds anything else."""
        numbers = sorted(self.rows)
        for area in areas:
            value = self.rows.get(area.min_row, {}).get(area.min_col, "")
            for number in numbers[bisect.bisect_left(numbers, area.min_row) : bisect.bisect(numbers, area.max_row)]:
                shown = {at: text for at, text in self.rows[number].items() if not area.min_col <= at <= area.max_col}
                self.rows[number] = shown | ({area.min_col: value} if value else {})

    def columns(self) -> list[int]:
        """Those that can have a header."""
        return sorted({at for number in range(1, HEADER_WITHIN + 1) for at in self.rows.get(number, ())})

    def lines(self) -> Iterator[Line]:
        columns = self.columns()
        return ((number, [self.rows[number].get(at, "") for at in columns]) for number in sorted(self.rows))


def _shown(cell: Any) -> str:
    """A cell as text, the way its owner sees it."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, int | float):
        form = cell.number_format or ""
        if form.endswith("%"):
            return f"{value * 100:.13g}%"
        if re.fullmatch("00+", form) and value == int(value):
            return str(int(value)).zfill(len(form))
        return str(value) if isinstance(value, int) else f"{value:.15g}"
    return str(value).replace("_x000D_", "").replace("\r\n", "\n")


def _read_sheet(worksheet: Any, name: str, columns: Columns) -> _Sheet:
    """A sheet without a question column is read only as far as a header may stand."""
    sheet, asked, rows, values = _Sheet(), set[int](), 0, 0
    with worksheet._get_source() as source:
        parser = _Parser(source, worksheet)
        for number, cells in parser.parse():
            if number > HEADER_WITHIN and not asked:
                break
            sheet.errors += [(number, cell["column"]) for cell in cells if cell["data_type"] == "e"]
            filled = (ReadOnlyCell(worksheet, **cell) for cell in cells if cell["value"] not in (None, ""))
            if row := {cell.column: _shown(cell) for cell in filled}:
                sheet.rows[number] = row
            if number <= HEADER_WITHIN:
                asked |= {at for at, text in row.items() if columns.header_rank([text])}
            elif any(row.get(at, "").strip() for at in asked):
                check_row_count(rows := rows + 1, name)
            if (values := values + len(row)) > MOST_VALUES:
                raise InputError(f"{name}, sheet '{worksheet.title}' has more than {MOST_VALUES:,} values. Split it.")
    sheet.merge(parser.merged_cells.mergeCell if parser.merged_cells else [])
    return sheet


def _distinct_rows(archive: zipfile.ZipFile, member: str) -> int:
    """At least this many rows of a sheet hold values. It takes a tenth of the time that parsing them would."""
    seen = set[int]()
    with archive.open(member) as source:
        while len(seen) <= HEADER_WITHIN + MOST_ROWS and (block := source.read(2**20)):
            rows = block.partition(b"<row")[2].split(b"</row>")[:-1]
            seen.update(hash(tuple(values)) for row in rows if (values := _VALUE.findall(row)))
    return len(seen)


def _visible_sheets(data: bytes, name: str, columns: Columns) -> dict[str, _Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                raise InputError(f"{name} unpacks to more than 200 MB. Split it.")
            members = (member for member in archive.namelist() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", member))
            counts = filter(None, (_distinct_rows(archive, member) for member in members))
            check_row_count(min(counts, default=0) - HEADER_WITHIN, name)  # whichever sheet holds the questions
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
            visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: _read_sheet(sheet, name, columns) for sheet in visible}
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"{name} is not a readable workbook ({error}). Save it as .xlsx without a password.") from None


def read_workbook(data: bytes, name: str, columns: Columns) -> Iterator[RawRow]:
    sheets = _visible_sheets(data, name, columns)
    tops = {title: [line for line in sheet.lines() if line[0] <= HEADER_WITHIN] for title, sheet in sheets.items()}
    headers = {title: header for title, lines in tops.items() if (header := find_header(lines, columns))}
    if not headers:
        first = next((cells for lines in tops.values() for _, cells in lines), [])
        raise columns.no_question_column(name, filter(None, first))
    titles = columns.surest({title: [header[1]] for title, header in headers.items()})
    if len(titles) > 1:
        raise InputError(f"{name} has questions on several sheets ({', '.join(titles)}). Keep one, or hide the others.")
    sheet, header = sheets[titles[0]], headers[titles[0]]
    names, fields = dict(zip(sheet.columns(), header[1], strict=True)), columns.fields(header[1])
    for number, at in sheet.errors:
        if at in names and fields[names[at]]:
            raise InputError(
                f"{name}, row {number}, column '{names[at]}': the formula has no value. "
                "Open and save the file in a spreadsheet program, or type the text."
            )
    return rows_below(header, sheet.lines(), name, delimited=False)
