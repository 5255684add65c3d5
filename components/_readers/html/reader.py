"""Parsing HTML as a browser does."""

import re
from html import escape

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

from ..._text.words import squash
from ..blocks import Content, Growth
from .limits import check_tags
from .walker import Walker

_SELF_CLOSED = re.compile(r"""<(?!(?:br|hr|img|input|meta|link|col)\b)([a-z][\w:-]*+)(\s[^<>]*["'\s])?/>""", re.I)
_VERBATIM = re.compile(r"<!\[CDATA\[((?:[^<\]]|<(?!!\[)|\](?!\]>))*+)\]\]>")


def from_xhtml(text: str) -> str:
    """To HTML's parser, `<a id="x"/>` would hold all that follows it, and `<script/>` would hide it."""
    return _SELF_CLOSED.sub(r"<\1\2></\1>", _VERBATIM.sub(lambda found: escape(found[1], quote=False), text))


def read_html(text: str, growth: Growth) -> Content:
    text = from_xhtml(text)
    check_tags(text, growth)
    tree = LexborHTMLParser(text, options=LexborDocumentOptions.WO_EVENTS)  # or each option revisits all the others
    title = tree.css_first("head > title")
    walker = Walker(tree, growth)
    return Content(walker.blocks(), squash(title.text()) or None if title else None, warnings=walker.warnings)
