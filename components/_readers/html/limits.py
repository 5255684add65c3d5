"""Refusing, before it is parsed, a page whose tree would take the square of its length to build."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ..blocks import Growth, TooDeepError, UnreadableError

_DEEPEST_ELEMENT = 10_000
_MOST_ATTRIBUTES = 10_000
_COPY = 10  # the characters that a copied tag counts as
_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea)\b.*?(?:</\1|\Z)"
    r"|<(?P<end>/?)(?P<name>[a-z][^\s<>/]*+)(?P<attributes>[^<>]*+)>",
    re.S | re.I,
)
_QUOTED = re.compile(r"""=\s*+(?:"[^"]*+"?|'[^']*+'?)""")
_NEVER_NESTS = re.compile(r"a|option|[bhw]b?r|img|input|meta|link|col|area|source|param|track|embed")
_FORMATS = frozenset(("b", "big", "code", "em", "font", "i", "s", "small", "strike", "strong", "tt", "u"))
_CONTAINERS = ("ul", "ol", "dl", "li", "dd", "dt", "table", "blockquote", "section")
_BLOCKS = frozenset((*_CONTAINERS, "p", "div", "pre", "h1", "h2", "h3", "h4", "h5", "h6"))
# The open elements that a start tag ends, unless they lie outside one of the others.
_ENDS = {
    "li": (("li",), _CONTAINERS),
    **dict.fromkeys(("dd", "dt"), (("dd", "dt"), _CONTAINERS)),
    **dict.fromkeys(("td", "th"), (("td", "th"), ("table",))),
    "tr": (("tr",), ("table",)),
}


class _Open:
    """An estimate of the elements that a browser holds open."""

    def __init__(self) -> None:
        self._stack: list[str] = []
        self._places: dict[str, list[int]] = defaultdict(list)

    def _innermost(self, names: Iterable[str]) -> int:
        return max([places[-1] for name in names if (places := self._places.get(name))], default=-1)

    def end(self, names: Iterable[str], within: Iterable[str] = ()) -> None:
        if (place := self._innermost(names)) >= 0 and place >= self._innermost(within):
            while len(self._stack) > place:
                self._places[self._stack.pop()].pop()

    def start(self, name: str) -> None:
        if name in _BLOCKS:
            self.end(("p",), ("table",))
        if name in _ENDS:
            self.end(*_ENDS[name])
        self._places[name].append(len(self._stack))
        self._stack.append(name)
        if len(self._stack) > _DEEPEST_ELEMENT:
            raise TooDeepError("elements", _DEEPEST_ELEMENT)


def check_tags(text: str, growth: Growth) -> None:
    """A browser copies each different formatting tag that is left open into every later block of its cell or page."""
    elements = _Open()
    cells: list[dict[str, dict[str, None]]] = [{}]  # the attributes of the open formatting tags, by their name
    for tag in _TAG.finditer(text):
        name, attributes = (tag["name"] or "").lower(), tag["attributes"]
        if not name:
            continue
        if len(attributes) > _MOST_ATTRIBUTES and len(_QUOTED.sub(" ", attributes).split()) > _MOST_ATTRIBUTES:
            raise UnreadableError(f"a tag in it has more than {_MOST_ATTRIBUTES:,} attributes; look for a missing >")
        if tag["end"]:
            elements.end((name,))
            if cells[-1].get(name):
                cells[-1][name].popitem()
            elif name == "table" and len(cells) > 1:
                cells.pop()
        elif not _NEVER_NESTS.fullmatch(name):
            elements.start(name)
            if name in _FORMATS:
                cells[-1].setdefault(name, {})[attributes] = None
            elif name == "table":
                cells.append({})
            elif name in ("td", "th"):
                cells[-1].clear()
            elif name in _BLOCKS:
                growth.add(_COPY * sum(map(len, cells[-1].values())), "formatting tags that are left open")
