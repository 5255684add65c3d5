"""Write a PDF as Markdown with one library: `readers.py NAME PDF...` prints a line of JSON for each file.

It runs in the library's own environment. Each library is used as its documentation first shows it.
"""

import json
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Reader = Callable[[Path], str]


def _table(rows: Iterable[Iterable[str | None]]) -> str:
    cells = ([" ".join((cell or "").split()).replace("|", r"\|") for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def craig() -> Reader:
    """As installed without the `ocr` extra, which would also read the pages that hold only screenshots."""
    sys.modules["rapidocr"] = None
    from haystack_integrations.components.craig._readers.formats import read

    def markdown(file: Path) -> str:
        return "\n\n".join("# " * (b.kind == "heading") + b.text for b in read(file.read_bytes(), ".pdf").blocks)

    return markdown


def markitdown() -> Reader:
    from markitdown import MarkItDown

    converter = MarkItDown()
    return lambda file: converter.convert(file).markdown


def pdfplumber() -> Reader:
    """Its default tolerance runs TeX's words together, so the gap is given in font sizes."""
    import pdfplumber as library

    def page_text(page: Any) -> str:
        tables, outside = page.find_tables(), page
        for table in tables:
            outside = outside.outside_bbox(table.bbox, strict=False)
        parts = [_table(table.extract(x_tolerance_ratio=0.15)) for table in tables]
        parts.append(outside.extract_text(x_tolerance_ratio=0.15))
        page.close()
        return "\n\n".join(parts)

    def read(file: Path) -> str:
        with library.open(file) as document:
            return "\n\n".join(map(page_text, document.pages))

    return read


def docling_parse() -> Reader:
    """It gives lines of text. Headings and tables are the work of docling's models."""
    from docling_parse.pdf_parser import DoclingPdfParser

    def read(file: Path) -> str:
        pages = DoclingPdfParser(loglevel="fatal").load(file).iterate_pages()
        return "\n".join(line.text for _, page in pages for line in page.textline_cells)

    return read


def kreuzberg() -> Reader:
    from kreuzberg import ExtractionConfig, extract_file_sync

    settings = ExtractionConfig(output_format="markdown", use_cache=False)
    return lambda file: extract_file_sync(file, config=settings).content


def pdf_inspector() -> Reader:
    from pdf_inspector import process_pdf

    return lambda file: process_pdf(str(file)).markdown or ""


def rapid() -> Reader:
    """RapidAI's models find the titles and tables in a picture of the page, and PDFium gives the text in them."""
    import lxml.html
    import pypdfium2
    from rapid_layout import RapidLayout
    from rapid_table import RapidTable

    layout, structure, scale = RapidLayout(), RapidTable(), 2

    def page_text(page: Any) -> str:
        picture, text, height = page.render(scale=scale).to_numpy(), page.get_textpage(), page.get_height()
        found, parts = layout(picture), []
        for box, kind in zip(found.boxes, found.class_names, strict=True):
            left, top, right, bottom = (max(0, int(edge)) for edge in box)
            bounds = (left / scale, height - bottom / scale, right / scale, height - top / scale)
            if kind != "table":
                parts.append("# " * (kind == "title") + " ".join(text.get_text_bounded(*bounds).split()))
                continue
            lines = []
            for x0, y0, x1, y1 in map(text.get_rect, range(text.count_rects())):
                if bounds[0] < (x0 + x1) / 2 < bounds[2] and bounds[1] < (y0 + y1) / 2 < bounds[3]:
                    corners = ((x0, y1), (x1, y1), (x1, y0), (x0, y0))
                    places = [[x * scale - left, (height - y) * scale - top] for x, y in corners]
                    lines.append([places, text.get_text_bounded(x0, y0, x1, y1).replace("<", "&lt;"), 1.0])
            if lines:
                html = lxml.html.fromstring(structure(picture[top:bottom, left:right], lines)[0])
                parts.append(_table([cell.text_content() for cell in row] for row in html.iter("tr")))
        return "\n\n".join(parts).replace("\x02 ", "").replace("\x02", "")  # PDFium's mark for a line's last hyphen

    return lambda file: "\n\n".join(map(page_text, pypdfium2.PdfDocument(file)))


READERS = {
    make.__name__: make for make in (craig, markitdown, pdfplumber, docling_parse, kreuzberg, pdf_inspector, rapid)
}

if __name__ == "__main__":
    reader = READERS[sys.argv[1]]()
    for name in sys.argv[2:]:
        start = time.process_time()
        try:
            markdown = reader(Path(name))
        except Exception as error:  # a file that a library refuses counts as lost
            print(f"{name}: {error}", file=sys.stderr)
            markdown = ""
        print(json.dumps({"markdown": markdown, "seconds": time.process_time() - start}), flush=True)
