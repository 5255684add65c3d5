"""Rewriting a file's content to say outright what LibreOffice shows.

anydoc would run a superscript into its base, and read hidden text and comments. It keeps any character, so marks that
are no text carry the rest through it.
"""

import functools
import re

from lxml import etree

from ..._text.words import squash
from ..looks import OTHER, Line, heading_levels
from ..packages import Element, name_of

# Unicode sets these aside for a program's inner use.
TAGS = {"\ufdd0": "<sup>", "\ufdd1": "</sup>", "\ufdd2": "<sub>", "\ufdd3": "</sub>", "\ufdd6": "<s>", "\ufdd7": "</s>"}
NEXT_PART, HEADING = "\ufdd4", "\ufdd5"  # the latter stands once for each level
_UNSEEN = ("annotation", "tracked-changes", "table-of-content", "illustration-index", "table-index", "placeholder")


def settings_of(element: Element | None) -> dict[str, str]:
    """The attributes, without their namespaces."""
    return {} if element is None else {key.rpartition("}")[2]: value for key, value in element.items()}


class Styles:
    def __init__(self, *roots: Element | None) -> None:
        found = (style for root in roots if root is not None for style in root.iter("{*}style"))
        self._styles = {settings_of(style).get("name"): style for style in found}
        self._named = functools.cache(self._resolved)

    def _resolved(self, name: str | None) -> dict[str, str]:
        found: dict[str, str] = {}
        for _ in range(20):
            if name is None or name not in self._styles:
                break
            for properties in self._styles[name]:
                found = settings_of(properties) | found
            name = settings_of(self._styles[name]).get("parent-style-name")
        return found

    def of(self, element: Element) -> dict[str, str]:
        return self._named(settings_of(element).get("style-name"))


def is_struck(look: dict[str, str]) -> bool:
    return look.get("text-line-through-style", look.get("text-line-through-type", "none")) != "none"


def _wrap(element: Element, start: str, end: str) -> None:
    element.text = start + (element.text or "")
    if len(element):
        element[-1].tail = (element[-1].tail or "") + end
    else:
        element.text += end


def _line(paragraph: Element, styles: Styles) -> Line:
    own = styles.of(paragraph)
    runs = [(paragraph.text, own), *((child.tail, own) for child in paragraph)]
    runs += [("".join(child.itertext()), own | styles.of(child)) for child in paragraph]
    looks = [look for text, look in runs if any(map(str.isalnum, text or ""))] or [own]
    sizes = (re.fullmatch(r"(\d+(?:\.\d+)?)pt", look.get("font-size", "")) for look in looks)
    size = min(float(found[1]) if found else 12.0 for found in sizes)
    is_bold = all(look.get("font-weight", "") in ("bold", "700") for look in looks)
    level = settings_of(paragraph).get("outline-level", "1") if name_of(paragraph) == "h" else "0"
    alone = next(paragraph.iter("{*}line-break", "{*}frame"), None) is None and len(paragraph.findall(".//{*}tab")) < 2
    return Line(squash("".join(paragraph.itertext())), size, is_bold, int(level), alone)


def rewrite(body: Element, styles: Styles) -> None:
    etree.strip_elements(body, *(f"{{*}}{name}" for name in _UNSEEN), with_tail=False)
    for element in list(body.iter("{*}p", "{*}h", "{*}span", "{*}section")):
        look = styles.of(element) | settings_of(element)
        if look.get("display") == "none":
            element.clear(keep_tail=True)
            continue
        if is_struck(look) and "text-line-through-style" not in look:  # anydoc knows only the other way to say so
            _wrap(element, "\ufdd6", "\ufdd7")
        if shift := re.match(r"super|sub|-?[1-9]", look.get("text-position", "")):
            _wrap(element, *(("\ufdd2", "\ufdd3") if shift[0] == "sub" or shift[0][0] == "-" else ("\ufdd0", "\ufdd1")))
    for field in list(body.iter("{*}hidden-text")):
        field.text = "" if settings_of(field).get("is-hidden") == "true" else field.text


def mark_headings(body: Element, styles: Styles) -> None:
    """Those that are made by larger or bold type alone."""
    shown = (part for part in body if "".join(part.itertext()))
    lines = [(part, _line(part, styles) if name_of(part) in ("p", "h") else OTHER) for part in shown]
    for (paragraph, line), level in zip(lines, heading_levels([line for _, line in lines]), strict=True):
        if level and not line.level:
            _wrap(paragraph, HEADING * level, "")
