"""Files that are text: their encoding, and the one that a web page declares."""

import re

from .._core.decoding import decode
from .blocks import Content, Growth, UnreadableError

_DECLARED = re.compile(rb"""<(?:meta\b[^<>]*charset|\?xml\b[^<>]*encoding)\s*=\s*["']?([\w:-]+)""", re.I)


def decoded(data: bytes, declared: str | None = None) -> str:
    try:
        return decode(data, declared)
    except ValueError as error:
        raise UnreadableError(str(error)) from None


def page_text(data: bytes, declared: str | None = None) -> str:
    own = _DECLARED.search(data[:8192])
    return decoded(data, declared or (own[1].decode() if own else None))


def read_page(data: bytes, declared: str | None = None) -> Content:
    from .html.reader import read_html

    return read_html(page_text(data, declared), Growth(len(data)))
