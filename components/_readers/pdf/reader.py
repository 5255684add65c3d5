"""Reading a PDF file."""

import contextlib
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Container
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from ..._text.words import squash
from ..blocks import DEEPEST, Content, EncryptedError, Growth, UnreadableError, not_attached, page_ranges
from ..looks import confirmed_title
from . import has_ocr
from .aligned import lines_and_tables
from .columns import columns
from .covered import MOST_PIXELS
from .flow import Flow
from .headings import Bookmark, Heading, Item, by_looks, with_bookmarks
from .hyphens import Joiner
from .margins import drop_margins
from .pages import ReadPage, read_page
from .parts import Sheet, Span, Table, usual_size

_MOST_PAGES = 10_000
_NO_TITLE = re.compile(
    r"^Microsoft \w+ - |\.(?:docx?|pdf|html?|odt|rtf|txt|md|indd|tex|dvi|pptx?|xlsx?|fm|qxd)$"
    r"|^\W*(?:untitled|unbenannt|anonymous|unknown|do[ck]ument|title|titel|about:blank|powerpoint.*)\W*\d*$",
    re.I,
)
_OCR = "install craig-haystack[ocr] to read it"
_pdfium = threading.Lock()  # it is not safe for two threads, even on different files


def _open(data: bytes) -> Any:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise EncryptedError from error
        raise UnreadableError("it is corrupt or no PDF; export it again") from error
    if document.get_formtype() != pdfium.FORMTYPE_XFA_FULL:
        document.init_forms()
    return document


def _bookmarks(document: Any, pages: dict[int, ReadPage]) -> dict[int, list[Bookmark]]:
    found: dict[int, list[Bookmark]] = defaultdict(list)
    waiting: list[Heading] = []  # those that point nowhere stand before the next that does
    for mark in document.get_toc(max_depth=DEEPEST):
        waiting += [Heading(title, mark.level + 1)] if (title := squash(mark.get_title())) else []
        target = mark.get_dest()
        if target is None or (index := target.get_index()) is None or index + 1 not in pages:
            continue
        mode, numbers = target.get_view()
        is_point = mode == pdfium.PDFDEST_VIEW_XYZ and len(numbers) > 1
        is_line = mode in (pdfium.PDFDEST_VIEW_FITH, pdfium.PDFDEST_VIEW_FITBH) and numbers
        x, y = numbers[:2] if is_point else (0, numbers[0]) if is_line else (0, 0)
        left, top = pages[index + 1].frame(x, y) if y else (None, None)
        found[index + 1] += [Bookmark(heading, left, top) for heading in waiting]
        waiting = []
    return found


def _lines(sheet: Sheet) -> list[Span]:
    return [line for part in sheet.parts for line in (part.lines if isinstance(part, Table) else [part])]


def _recognise(document: Any, pages: dict[int, ReadPage]) -> dict[int, bool]:
    """The pages that OCR has read, and whether with confidence. A title above a photo keeps the file's own text."""
    try:
        from . import ocr

        ocr.engine()
    except (ImportError, OSError, ValueError) as error:
        raise UnreadableError(f"OCR does not start ({error}); install craig-haystack[ocr] again") from error
    read = {}
    for number, found in pages.items():
        if found.needs_ocr:
            if not found.can_be_drawn:
                raise UnreadableError(
                    f"page {number} has more than {MOST_PIXELS:,} pixels; scan it at a lower resolution"
                )
            with contextlib.closing(document[number - 1]) as page:
                sheet, is_sure = ocr.recognise(page, number)
            found.needs_ocr = False
            if sum(len(word.text) for line in _lines(sheet) for word in line.words) > 1.2 * found.characters:
                found.sheet, found.unreadable, read[number] = sheet, False, is_sure
    return read


def _warnings(document: Any, pages: dict[int, ReadPage], scanned: dict[int, bool]) -> list[str]:
    def those(test: Callable[[ReadPage], object]) -> list[int]:
        return [number for number, page in pages.items() if test(page)]

    lost = {
        "it cannot be read; export the file again": [n for n in range(1, len(document) + 1) if n not in pages],
        f"no text, so it is probably scanned; {_OCR}": those(lambda page: page.needs_ocr and not page.unreadable),
        f"a font does not name its characters; {_OCR}": those(lambda page: page.needs_ocr and page.unreadable),
        "a font does not name some of its characters": those(lambda page: page.unreadable and not page.needs_ocr),
        "OCR is unsure of some lines; compare them with `craig chunks`": [n for n in scanned if not scanned[n]],
        "text that is covered, or outside the page, is left out": those(lambda page: page.hides_text),
        "text runs from right to left, so its words may be out of order": those(lambda page: page.leftward),
    }
    warnings = [f"{page_ranges(numbers)}: {why}" for why, numbers in lost.items() if numbers]
    if document.get_formtype() == pdfium.FORMTYPE_XFA_FULL:
        warnings.append("its XFA form is not read; print it to a new PDF")
    names = (document.get_attachment(index).get_name() for index in range(document.count_attachments()))
    return warnings + list(map(not_attached, names))


def _in_order(sheets: list[Sheet], bookmarks: dict[int, list[Bookmark]], scanned: Container[int]) -> Flow:
    typed = [sheet for sheet in sheets if sheet.number not in scanned and sheet.parts] or sheets
    body_size = usual_size(part for sheet in typed for part in sheet.parts)
    drop_margins(sheets, body_size, bookmarks)
    joiner = Joiner(part.text for sheet in sheets for part in sheet.parts if isinstance(part, Span))
    flow, pages = Flow(joiner, body_size), list[list[Item]]()
    for sheet in sheets:
        items: list[Item] = [
            item for column in columns(sheet.parts) for item in (None, *lines_and_tables(column, sheet.rules))
        ]
        pages.append(with_bookmarks(items, bookmarks.get(sheet.number, []), joiner))
    estimated = {place for place, sheet in enumerate(sheets) if sheet.number in scanned}
    for sheet, own in zip(sheets, by_looks(pages, body_size, joiner, estimated), strict=True):
        flow.add_page(own, sheet)
    return flow


def read_pdf(data: bytes) -> Content:
    pages = {}
    with _pdfium, contextlib.closing(_open(data)) as document:
        if len(document) > _MOST_PAGES:
            raise UnreadableError(f"it has more than {_MOST_PAGES:,} pages; split it")
        for number in range(1, len(document) + 1):
            with contextlib.suppress(pypdfium2.PdfiumError), contextlib.closing(document[number - 1]) as page:
                pages[number] = read_page(page, number)
        scanned = _recognise(document, pages) if has_ocr() and any(page.needs_ocr for page in pages.values()) else {}
        bookmarks, warnings = _bookmarks(document, pages), _warnings(document, pages, scanned)
        title = squash(document.get_metadata_value("Title"))
    sheets = [page.sheet for page in pages.values()]
    if not any(sheet.parts or sheet.asides for sheet in sheets):
        raise UnreadableError("; ".join(warnings) or "it has no text on any page")
    printed = " ".join(line.text for sheet in sheets for line in _lines(sheet))
    flow = _in_order(sheets, bookmarks, scanned)
    if flow.doubtful:
        warnings.append(f"{page_ranges(flow.doubtful)}: a table's cells hold several values, which are not paired")
    stated = None if _NO_TITLE.search(title) else confirmed_title(title, printed)
    return Content(flow.blocks(Growth(len(data))), stated, warnings=warnings, scanned=frozenset(scanned))
