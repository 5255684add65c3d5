"""Reading ODT, ODP and ODS files."""

import io
import itertools
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import anydoc
from lxml import etree

from ..._text.words import squash
from ..blocks import Block, Content, EncryptedError, Growth, UnreadableError
from ..html.reader import read_html
from ..links import address_after
from ..packages import Element, Package, name_of
from ..sheets.layout import LAST_COLUMN, Sheet, struck, workbook
from ..slides.deck import Box, Slide, deck
from ..tables import Cell, check_size, in_one_line
from .markup import html_of, notes_of
from .visible import NEXT_PART, TAGS, Styles, is_struck, mark_headings, rewrite, settings_of

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_FURNITURE = ("page-number", "date-time", "footer", "header", "page")
_IN_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12}


class _File:
    def __init__(self, data: bytes) -> None:
        self._package = Package(data)
        manifest = self._package.xml("META-INF/manifest.xml")
        if manifest is not None and manifest.find(".//{*}encryption-data") is not None:
            raise EncryptedError
        Package.checked_size(data)
        self._root = self._package.xml("content.xml")
        if self._root is None or self._root.find("{*}body/*") is None:
            raise UnreadableError("it is no OpenDocument file, despite its name; save it again")
        self.styles = Styles(self._package.xml("styles.xml"), self._root)
        self.body, self.growth = self._root.find("{*}body/*"), Growth(self._package.unpacked)
        rewrite(self.body, self.styles)

    def left_out(self, holder: Element) -> list[str]:
        """A formula is read, unlike a chart."""
        parts = (settings_of(found).get("href", "").strip("./") for found in holder.iter("{*}object", "{*}object-ole"))
        roots = (self._package.xml(f"{part}/content.xml") for part in parts)
        return [
            "a chart or an embedded object is not read" for root in roots if root is None or name_of(root) != "math"
        ]

    def document(self) -> Any:
        """anydoc's `to_document` only parses. Its functions that can call a hosted service are never used."""
        with zipfile.ZipFile(plain := io.BytesIO(), "w") as rewritten:
            rewritten.writestr("content.xml", etree.tostring(self._root))
            for name in set(self._package.archive.namelist()):
                if name == "styles.xml" or name.endswith("/content.xml"):
                    rewritten.writestr(name, self._package.archive.read(name))
        try:
            return anydoc.to_document(plain.getvalue(), "odt")
        except anydoc.ResourceLimitError as error:
            raise UnreadableError(f"it is too large ({error}); split it") from error

    def as_text(self, parts: list[list[Element]]) -> list[str]:
        """The HTML of each run of paragraphs, lists and tables."""
        text = etree.Element(self.body.tag.partition("}")[0] + "}text")
        for elements in parts:
            text.extend(elements)
            etree.SubElement(text, f"{_TEXT}p").text = NEXT_PART
        self.body.getparent().replace(self.body, text)
        return html_of(self.document().blocks).split(f"<p>{NEXT_PART}</p>")[:-1]


def _text(file: _File) -> Content:
    mark_headings(file.body, file.styles)
    document = file.document()
    content = read_html(html_of(document.blocks) + notes_of(document), file.growth)
    return Content(content.blocks, warnings=file.left_out(file.body))


def _shapes(holder: Element) -> Iterator[Element]:
    for shape in holder:
        if name_of(shape) in ("g", "a"):
            yield from _shapes(shape)
        elif name_of(shape) != "notes" and settings_of(shape).get("class") not in _FURNITURE:
            yield shape


def _place(shape: Element) -> Iterator[float]:
    for name in ("x", "y", "width", "height"):
        found = re.fullmatch(r"(-?\d{1,9}(?:\.\d{1,20})?)([a-z]+)", settings_of(shape).get(name, ""))
        yield float(found[1]) * _IN_POINTS.get(found[2], 1) if found else 0


def _slides(file: _File) -> Content:
    slides, shapes = list[Slide](), list[tuple[Slide, str, Element]]()
    for page in file.body.iterchildren("{*}page"):
        slide = Slide(hidden=file.styles.of(page).get("visibility") == "hidden", warnings=file.left_out(page))
        slide.has_picture = page.find("{*}frame/{*}image") is not None
        slides.append(slide)
        shapes += [(slide, settings_of(shape).get("class", ""), shape) for shape in _shapes(page)]
        shapes += [(slide, "notes", shape) for notes in page.iterchildren("{*}notes") for shape in _shapes(notes)]
    holders = ([shape, *shape.iterchildren("{*}text-box")] for _, _, shape in shapes)
    parts = [[part for one in own for part in one.iterchildren("{*}p", "{*}list", "{*}table")] for own in holders]
    for (slide, role, shape), html in zip(shapes, file.as_text(parts), strict=True):
        if role == "title":
            slide.title += re.sub("</?(?:ul|li)>", "", html)
        elif role == "notes":
            slide.notes += html
        elif re.sub("</?p>", "", html).strip():
            slide.boxes.append(Box(html, *_place(shape)))
    return deck(slides, file.growth)


def _places(elements: Iterator[Element], kind: str) -> Iterator[tuple[range, Element]]:
    """The rows or columns that each element stands for."""
    start = 0
    for element in elements:
        yield range(start, start := start + int(settings_of(element).get(f"number-{kind}-repeated", 1))), element


def _is_hidden(line: Element) -> bool:
    """A row or a column, and not one that a filter hides or that is folded away."""
    return settings_of(line).get("visibility") == "collapse" and not name_of(line.getparent()).endswith("group")


def _cell_texts(file: _File, cells: list[Element]) -> list[str]:
    """A cell holds its value as it is shown. Only those with markup need anydoc."""
    paragraphs = [cell.findall(f"{_TEXT}p") for cell in cells]
    texts = ["" if len(own) > 1 or len(own[0]) else own[0].text or "" for own in paragraphs]
    marked = [place for place, text in enumerate(texts) if not text or not TAGS.keys().isdisjoint(text)]
    for place, html in zip(marked, file.as_text([paragraphs[place] for place in marked]), strict=True):
        texts[place] = " ".join(map(in_one_line, read_html(html, file.growth).blocks))
    return texts


def _sheets(file: _File) -> Content:
    sheets, cells, count = list[tuple[Sheet, set[int], set[int]]](), list[tuple[Sheet, range, range, Element]](), 0
    for table in file.body.iterchildren("{*}table"):
        sheet = Sheet(settings_of(table).get("name", ""), hidden=file.styles.of(table).get("display") == "false")
        boxes = (line for line in table.iter(f"{_TEXT}p") if not line.getparent().tag.endswith("table-cell"))
        sheet.boxes = [Block(text) for line in boxes if (text := squash("".join(line.itertext())))]
        hidden_rows, width = set[int](), 0
        for rows, row in _places(table.iter("{*}table-row"), "rows"):
            for columns, cell in _places(iter(row), "columns"):
                if name_of(cell) == "table-cell" and cell.find(f"{_TEXT}p") is not None:
                    check_size(count := count + len(rows) * len(columns))
                    cells.append((sheet, rows, columns, cell))
                    hidden_rows.update(rows if _is_hidden(row) else ())
                    width = max(width, min(columns.stop, LAST_COLUMN))
        hidden = (own for own, column in _places(table.iter("{*}table-column"), "columns") if _is_hidden(column))
        sheets.append((sheet, hidden_rows, {at for own in hidden for at in range(own.start, min(own.stop, width))}))
    for (sheet, rows, columns, cell), text in zip(cells, _cell_texts(file, [cell for *_, cell in cells]), strict=True):
        file.growth.add(len(text) * (len(rows) * len(columns) - 1), "repeated cells")
        own, look = settings_of(cell), file.styles.of(cell)
        across, down = (int(own.get(f"number-{kind}-spanned", 1)) for kind in ("columns", "rows"))
        shown = struck(text) if is_struck(look) else text
        if link := re.search(r'=HYPERLINK\("([^"]+)"[;)]', own.get("formula", "")):
            shown += address_after(text, link[1])
        for row, column in itertools.product(rows, columns):
            sheet.put(row, column, Cell(shown, across, down, look.get("font-weight") == "bold"))
    for sheet, hidden_rows, hidden_columns in sheets:
        sheet.hide(hidden_rows, hidden_columns)
    return workbook((sheet for sheet, _, _ in sheets), file.growth)


def read_opendocument(data: bytes) -> Content:
    file = _File(data)
    return {"presentation": _slides, "spreadsheet": _sheets}.get(name_of(file.body), _text)(file)
