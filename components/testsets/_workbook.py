"""Reading XLSX, in time and memory that follow the filled cells."""

import bisect
import io
import itertools
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell

from .._workbooks.formats import shown
from .._workbooks.sheets import Parser, Worksheet, worksheets
from ..errors import InputError
from ._fields import Columns
from ._limits import MOST_MEGABYTES_UNPACKED, check_row_count, check_value_count
from ._nested import RawRow
from ._tables import HEADER_WITHIN, Line, find_header, rows_below

_ALWAYS_KEPT = 100  # columns


@dataclass
class _Sheet:
    rows: dict[int, dict[int, str]] = field(default_factory=dict)  # the filled cells, by row and column
    errors: list[tuple[int, int]] = field(default_factory=list)

    def merge(self, areas: list[Any], name: str) -> None:
        """A value merged down several rows belongs to each that holds anything else."""
        numbers, spread = sorted(self.rows), 0
        for area in areas:
            value = self.rows.get(area.min_row, {}).get(area.min_col, "")
            across = range(area.min_col, area.max_col + 1)
            for number in numbers[bisect.bisect_left(numbers, area.min_row) : bisect.bisect(numbers, area.max_row)]:
                row = self.rows[number]
                for at in [at for at in (across if len(across) < len(row) else row) if at in across and at in row]:
                    del row[at]
                row |= {area.min_col: value} if value else {}
                check_value_count(spread := spread + 1, name)

    def columns(self) -> list[int]:
        """Those that can have a header, but for the thousands of empty ones of a table that spans whole rows."""
        top = sorted({at for number in range(1, HEADER_WITHIN + 1) for at in self.rows.get(number, ())})
        filled = Counter(at for row in self.rows.values() for at in row) if len(top) > _ALWAYS_KEPT else Counter()
        return [at for place, at in enumerate(top) if place < _ALWAYS_KEPT or filled[at] > 1]

    def lines(self) -> Iterator[Line]:
        columns = self.columns()
        return ((number, [self.rows[number].get(at, "") for at in columns]) for number in sorted(self.rows))


def _count_questions(worksheet: Worksheet, asked: dict[int, str], below: int, name: str) -> None:
    rows, headers = set[int](), {"", *map(str.strip, asked.values())}
    for number, text in worksheet.filled(asked):
        if number > below and text.strip() not in headers:
            rows.add(number)
            check_row_count(len(rows), name)


def _read_sheet(worksheet: Worksheet, name: str, columns: Columns) -> _Sheet:
    """A sheet without a question column is read only as far as a header may stand."""
    sheet, asked, rows, values = _Sheet(), dict[int, str](), 0, 0
    with worksheet.open() as source:
        parser = Parser(source, worksheet)
        for number, cells in parser.parse():
            if number > HEADER_WITHIN and not asked:
                break
            sheet.errors += [(number, cell["column"]) for cell in cells if cell["data_type"] == "e"]
            filled = (ReadOnlyCell(worksheet, **cell) for cell in cells if cell["value"] not in (None, ""))
            if row := {cell.column: shown(cell.value, cell.number_format or "") for cell in filled}:
                sheet.rows[number] = row
            if number <= HEADER_WITHIN:
                found = {at: text for at, text in row.items() if columns.header_rank([text])}
                if found and not asked:
                    _count_questions(worksheet, found, number, name)
                asked |= found
            elif any(row.get(at, "").strip() not in ("", header.strip()) for at, header in asked.items()):
                check_row_count(rows := rows + 1, name)
            check_value_count(values := values + len(row), name)
    sheet.merge(parser.merged_cells.mergeCell if parser.merged_cells else [], name)
    return sheet


def _read_sheets(data: bytes, name: str, columns: Columns) -> dict[str, _Sheet]:
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MOST_MEGABYTES_UNPACKED * 1e6:
            raise InputError(f"{name} unpacks to more than {MOST_MEGABYTES_UNPACKED} MB. Split it.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            return {sheet.title: _read_sheet(sheet, name, columns) for sheet in worksheets(data) if not sheet.hidden}
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"{name} is not a readable workbook ({error}). Save it as .xlsx without a password.") from None


def read_workbook(data: bytes, name: str, columns: Columns) -> Iterator[RawRow]:
    sheets = _read_sheets(data, name, columns)
    tops = {
        title: list(itertools.takewhile(lambda line: line[0] <= HEADER_WITHIN, sheet.lines()))
        for title, sheet in sheets.items()
    }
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
