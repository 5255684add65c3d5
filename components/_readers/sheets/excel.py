"""Excel's workbooks: XLSX through openpyxl, and XLS through xlrd."""

import functools
import io
import re
import warnings
from typing import Any

import xlrd
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900, from_excel
from openpyxl.worksheet._reader import FORMULA_TAG, INLINE_STRING

from ..._text.words import squash
from ..._workbooks.formats import shown
from ..._workbooks.sheets import Parser, Worksheet, worksheets
from ..blocks import Block, Content, Growth
from ..links import address_after
from ..notation import LOWERED, RAISED, STRUCK, written
from ..packages import Element, Package
from ..tables import Cell, check_size
from .layout import LAST_COLUMN, Sheet, struck, workbook

_SCRIPTS = {"superscript": RAISED, "subscript": LOWERED}


def _with_marks(string: Element) -> str:
    def marks(run: Element) -> str:
        script, strike = (run.find(f"{{*}}rPr/{{*}}{name}") for name in ("vertAlign", "strike"))
        is_struck = strike is not None and strike.get("val") not in ("0", "false")
        return STRUCK * is_struck + ("" if script is None else _SCRIPTS.get(script.get("val"), ""))

    if len(string) == 1 and string[0].tag.endswith("}t"):
        return string[0].text or ""
    return written([(run.findtext("{*}t", ""), marks(run)) for run in (string, *string.findall("{*}r"))])


def _cell(text: str, growth: Growth, *, bold: bool, is_struck: bool) -> Cell:
    growth.add(len(text), "repeated texts")  # the file holds each text once
    return Cell(struck(text) if is_struck else text, header=bool(bold))


class _Parser(Parser):
    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if (string := element.find(INLINE_STRING)) is not None:
            cell["value"] = _with_marks(string)
        elif link := re.match(r'HYPERLINK\("([^"]+)"[,)]', element.findtext(FORMULA_TAG, "")):
            cell["value"] = f"{cell['value']}{address_after(str(cell['value']), link[1])}" if cell["value"] else link[1]
        return cell


def _is_hidden(settings: dict[str, str]) -> bool:
    """Hidden for good, and not just folded away."""
    return settings.get("hidden") in ("1", "true") and settings.get("outlineLevel", "0") == "0"


def _sheet(source: Worksheet, package: Package, growth: Growth) -> Sheet:
    sheet, hidden, uncomputed = Sheet(source.title, hidden=source.hidden), set[int](), list[str]()
    if source.hidden:
        return sheet

    @functools.cache
    def looks(style: int) -> tuple[str, bool, bool]:
        cell = ReadOnlyCell(source, 1, 1, None, style_id=style)
        return cell.number_format or "", cell.font.b, cell.font.strike

    with source.open() as stream:
        parser = _Parser(stream, source)
        for number, cells in parser.parse():
            hidden.update([number] * any(map(_is_hidden, parser.row_dimensions.values())))
            for found in cells:
                if found["value"] not in (None, ""):
                    form, bold, is_struck = looks(found["style_id"])
                    sheet.put(
                        number,
                        found["column"],
                        _cell(shown(found["value"], form), growth, bold=bold, is_struck=is_struck),
                    )
                elif found["data_type"] == "e":
                    uncomputed.append(f"{get_column_letter(found['column'])}{number}")
    parts = package.links(source.member)
    for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
        sheet.merge(area.min_row, area.min_col, area.size["rows"], area.size["columns"])
    for link in parser.hyperlinks.hyperlink:
        column, row, *_ = range_boundaries(link.ref)
        sheet.link(row, column, growth.repeated(parts.get(link.id, ("", ""))[1], "links"))
    if (chosen := getattr(parser, "auto_filter", None)) and chosen.filterColumn:
        hidden = set()  # a filter is a view of the table, whose other rows hold as well
    tables = (package.xml(path) for kind, path in parts.values() if kind == "table")
    if any(root is not None and root.find("{*}autoFilter/{*}filterColumn") is not None for root in tables):
        hidden = set()
    areas = [settings for settings in parser.column_dimensions.values() if _is_hidden(settings)]
    sheet.hide(hidden, {at for area in areas for at in range(int(area["min"]), min(int(area["max"]), LAST_COLUMN) + 1)})
    for root in (package.xml(path) for kind, path in parts.values() if kind == "drawing"):
        lines = (squash("".join(line.itertext("{*}t"))) for line in (() if root is None else root.iter("{*}p")))
        sheet.boxes += map(Block, filter(None, lines))
    if uncomputed:
        places = ", ".join(uncomputed[:3]) + " and others" * (len(uncomputed) > 3)
        sheet.warnings.append(f"the formulas in {places} have no value; open the file and save it")
    return sheet


def read_xlsx(data: bytes) -> Content:
    growth, package = Growth(Package.checked_size(data)), Package(data)
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        return workbook((_sheet(sheet, package, growth) for sheet in worksheets(data, _with_marks)), growth)


def _old_text(book: Any, source: Any, row: int, column: int) -> str:
    cell = source.cell(row, column)
    form = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or ""
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[cell.value])
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 2_900_000:
        epoch = CALENDAR_MAC_1904 if book.datemode else CALENDAR_WINDOWS_1900
        return shown(from_excel(cell.value, epoch, timedelta=bool(re.search(r"\[[hms]+\]", form, re.I))), form)
    if runs := source.rich_text_runlist_map.get((row, column)):
        starts, fonts = [0, *(start for start, _ in runs), None], [book.font_list[font] for _, font in runs]
        marks = ["", *(STRUCK * font.struck_out + {1: RAISED, 2: LOWERED}.get(font.escapement, "") for font in fonts)]
        return written([(cell.value[starts[n] : starts[n + 1]], mark) for n, mark in enumerate(marks)])
    return shown(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value, form)


def _old_sheet(book: Any, source: Any, growth: Growth) -> Sheet:
    sheet = Sheet(source.name, hidden=bool(source.visibility))
    check_size(sum(map(source.row_len, range(source.nrows))))
    for row in range(source.nrows):
        for column, cell in enumerate(source.row(row)):
            if cell.value != "":
                text, font = (
                    _old_text(book, source, row, column),
                    book.font_list[book.xf_list[cell.xf_index].font_index],
                )
                sheet.put(row, column, _cell(text, growth, bold=font.weight > 500, is_struck=font.struck_out))
    for top, bottom, left, right in source.merged_cells:
        sheet.merge(top, left, bottom - top, right - left)
    for link in source.hyperlink_list:
        sheet.link(link.frowx, link.fcolx, link.url_or_path if isinstance(link.url_or_path, str) else "")
    is_filtered = any(name.scope == source.number for name in book.name_map.get("_filterdatabase", ()))
    rows, columns = (
        {at for at, settings in found.items() if settings.hidden and not settings.outline_level}
        for found in ({} if is_filtered else source.rowinfo_map, source.colinfo_map)
    )
    sheet.hide(rows, columns)
    return sheet


def read_xls(data: bytes) -> Content:
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    growth = Growth(len(data))
    return workbook((_old_sheet(book, sheet, growth) for sheet in book.sheets()), growth)
