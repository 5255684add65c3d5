"""Reading a PDF file."""

import contextlib
import re
import threading
from collections import defaultdict
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from ..._text.words import squash
from ..blocks import DEEPEST, Content, Growth, UnreadableError, page_ranges
from .aligned import lines_and_tables
from .columns import columns
from .flow import Flow
from .headings import Bookmark, Heading, Item, by_size, with_bookmarks
from .hyphens import Joiner
from .margins import drop_margins
from .pages import ReadPage, read_page
from .parts import Span, usual_size

_MOST_PAGES = 10_000
_NO_TITLE = re.compile(
    r"^Microsoft \w+ - |\.(?:docx?|pdf|html?|odt|rtf|txt|md|indd|tex|dvi|pptx?|xlsx?|fm|qxd)$"
    r"|^\W*(?:untitled|unbenannt|anonymous|unknown|do[ck]ument|title|titel|about:blank|powerpoint.*)\W*\d*$",
    re.I,
)
_pdfium = threading.Lock()  # it is not safe for two threads, even on different files


def _open(data: bytes) -> Any:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise UnreadableError("it is encrypted; save a copy without the password") from error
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


def _warnings(document: Any, pages: dict[int, ReadPage]) -> list[str]:
    lost = {
        "it cannot be read; export the file again": [n for n in range(1, len(document) + 1) if n not in pages],
        "no text, so it is probably scanned; run OCR on it": [n for n, page in pages.items() if page.needs_ocr],
        "a font does not name all of its characters; run OCR on it": [n for n, p in pages.items() if p.unreadable],
    }
    warnings = [f"{page_ranges(numbers)}: {why}" for why, numbers in lost.items() if numbers]
    if document.get_formtype() == pdfium.FORMTYPE_XFA_FULL:
        warnings.append("its XFA form is not read; print it to a new PDF")
    names = (document.get_attachment(index).get_name() for index in range(document.count_attachments()))
    return warnings + [f"the attached {name} is not read; save it as a file of its own" for name in names]


def read_pdf(data: bytes) -> Content:
    pages = {}
    with _pdfium, contextlib.closing(_open(data)) as document:
        if len(document) > _MOST_PAGES:
            raise UnreadableError(f"it has more than {_MOST_PAGES:,} pages; split it")
        for number in range(1, len(document) + 1):
            with contextlib.suppress(pypdfium2.PdfiumError), contextlib.closing(document[number - 1]) as page:
                pages[number] = read_page(page, number)
        bookmarks, warnings = _bookmarks(document, pages), _warnings(document, pages)
        title = squash(document.get_metadata_value("Title"))
    sheets = [page.sheet for page in pages.values()]
    if not any(sheet.parts or sheet.asides for sheet in sheets):
        raise UnreadableError("; ".join(warnings) or "it has no text, so it is probably scanned; run OCR on it")
    body_size = usual_size(part for sheet in sheets for part in sheet.parts)
    drop_margins(sheets, body_size, bookmarks)
    flow = Flow(Joiner(part.text for sheet in sheets for part in sheet.parts if isinstance(part, Span)), body_size)
    ordered: list[list[Item]] = [
        [item for column in columns(sheet.parts) for item in (None, *lines_and_tables(column, sheet.rules))]
        for sheet in sheets
    ]
    for sheet, items in zip(sheets, ordered if bookmarks else by_size(ordered, body_size), strict=True):
        flow.add_page(with_bookmarks(items, bookmarks.get(sheet.number, [])), sheet)
    blocks = flow.blocks(Growth(len(data)))
    return Content(blocks, None if _NO_TITLE.search(title) else title or None, warnings=warnings)
