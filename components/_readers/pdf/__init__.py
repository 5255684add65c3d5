"""PDF: PDFium gives characters and lines with their places, and these modules give them their order."""

import functools
import importlib.util


@functools.cache
def has_ocr() -> bool:
    """Whether the `ocr` extra is installed."""
    return importlib.util.find_spec("rapidocr") is not None
