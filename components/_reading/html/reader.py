"""Parsing HTML as a browser does."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser

from ..._language.words import squash
from ..blocks import Content, TooDeepError
from .walker import Walker

_DEEPEST_ELEMENT = 10_000
_TAG = re.compile(r"<(/?)([a-zA-Z][^\s<>/]*)[^<>]*(?<!/)>")
_NEED_NO_END = re.compile(r"p|li|d[dt]|t[dhr]|option|[bhw]b?r|img|input|meta|link|col|area|source|param|track|embed")


def _refuse_deep(text: str) -> None:
    """The parser's time grows with the square of the depth, so the depth is estimated beforehand."""
    if text.count("<") <= _DEEPEST_ELEMENT:
        return
    stack: list[str] = []
    counts: Counter[str] = Counter()
    for tag in _TAG.finditer(text):
        name = tag[2].lower()
        if name in ("td", "th", "tr"):
            while counts["table"] and stack[-1] != "table":
                counts[stack.pop()] -= 1
        elif tag[1]:
            depth = counts[name]
            while depth and counts[name] == depth:
                counts[stack.pop()] -= 1
        elif not _NEED_NO_END.fullmatch(name):
            stack.append(name)
            counts[name] += 1
            if len(stack) > _DEEPEST_ELEMENT:
                raise TooDeepError("elements", _DEEPEST_ELEMENT)


def read_html(text: str) -> Content:
    _refuse_deep(text)
    tree = LexborHTMLParser(text)
    title = tree.css_first("head > title")
    walker = Walker(tree)
    return Content(walker.blocks(), squash(title.text()) or None if title else None, warnings=walker.warnings)
