"""Writing rows as a file that people correct in a spreadsheet, and that reads back as it was."""

import csv
import io
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..errors import InputError
from . import _cells as cells
from ._rows import Row

# The columns in order, with their widths in a workbook.
_WIDTHS = {
    "user_input": 50,
    "reference": 40,
    "unanswerable": 15,
    "model_drafted": 15,
    "feedback": 60,
    "reference_documents": 32,
    "section": 32,
    "reference_contexts": 90,
    "groups": 20,
}
_TAGS, _WHERE_USED = ("section", "feedback"), ("groups", "feedback")
_LINE_HEIGHT, _MOST_LINES = 15, 12
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _values(row: Row) -> dict[str, Any]:
    values = {name: row.tag(name) if name in _TAGS else getattr(row, name) for name in _WIDTHS}
    return {name: value for name, value in values.items() if value}


def _one_cell(items: list[str], read: Callable[[str], list[str]]) -> str:
    """Plain text where that reads back as the list, and else JSON."""
    try:
        if read(plain := "\n".join(items)) == items:
            return plain
    except ValueError:
        pass
    return json.dumps(items, ensure_ascii=False)


def _columns(rows: Sequence[Row]) -> dict[str, int]:
    used = {name for row in rows for name in _values(row)}
    return {name: width for name, width in _WIDTHS.items() if name in used or name not in _WHERE_USED}


def _table(rows: Sequence[Row]) -> list[list[str]]:
    lists = {"reference_documents": cells.as_paths, "reference_contexts": cells.as_chunks, "groups": cells.as_groups}
    names = list(_columns(rows))

    def cell(name: str, value: Any) -> str:
        return _one_cell(value, lists[name]) if isinstance(value, list) else "true" if value is True else value

    return [names, *([cell(name, values.get(name, "")) for name in names] for values in map(_values, rows))]


def _as_csv(rows: Sequence[Row]) -> bytes:
    stream = io.StringIO()
    csv.writer(stream, quoting=csv.QUOTE_ALL).writerows(map(cells.guarded, line) for line in _table(rows))
    return stream.getvalue().encode("utf-8-sig", errors="replace")  # without the mark, Excel garbles umlauts


def _as_json_lines(rows: Sequence[Row]) -> bytes:
    return "".join(json.dumps(_values(row), ensure_ascii=False) + "\n" for row in rows).encode(errors="replace")


def _as_workbook(rows: Sequence[Row]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    widths = _columns(rows).values()
    book, wrapped = Workbook(), Alignment(wrap_text=True, vertical="top")
    sheet = book.active
    sheet.title, sheet.freeze_panes = "Questions", "B2"
    for number, line in enumerate(_table(rows), start=1):
        heights = []
        for column, (text, width) in enumerate(zip(line, widths, strict=True), start=1):
            cell = sheet.cell(number, column, _NOT_IN_XML.sub(" ", text) or None)
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped  # never a formula or a date
            heights.append(sum(len(part) // width + 1 for part in text.split("\n")))
        sheet.row_dimensions[number].height = _LINE_HEIGHT * min(_MOST_LINES, max(heights))
    for cell, width in zip(sheet[1], widths, strict=True):
        cell.font, sheet.column_dimensions[cell.column_letter].width = Font(bold=True), width
    sheet.auto_filter.ref = sheet.dimensions
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def draft_bytes(path: str | Path, rows: Sequence[Row]) -> bytes:
    """Drafted rows as CSV, XLSX or JSON Lines, by the path's ending. Nothing is written."""
    formats = {".csv": _as_csv, ".xlsx": _as_workbook, ".jsonl": _as_json_lines}
    if (suffix := Path(path).suffix.lower()) not in formats:
        raise InputError(f"{path} is of a type that cannot be written. End its name in .xlsx, .csv or .jsonl.")
    return formats[suffix](rows)
