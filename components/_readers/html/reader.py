"""Parsing HTML as a browser does."""

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

from ..._text.words import squash
from ..blocks import Content, Growth
from .limits import check_tags
from .walker import Walker


def read_html(text: str, growth: Growth) -> Content:
    check_tags(text, growth)
    tree = LexborHTMLParser(text, options=LexborDocumentOptions.WO_EVENTS)  # or each option revisits all the others
    title = tree.css_first("head > title")
    walker = Walker(tree, growth)
    return Content(walker.blocks(), squash(title.text()) or None if title else None, warnings=walker.warnings)
