"""What a paragraph or a run inherits from its styles."""

import re

from lxml import etree

from ..packages import Element, name_of

Settings = dict[str, Element]

_HEADING = re.compile(r"(?:heading|überschrift|headline)[ _-]?([1-9])\b", re.I)


def new_element(space: str, name: str, parent: Element | None = None, **attributes: str) -> Element:
    element = etree.Element(space + name, {space + key: text for key, text in attributes.items()})
    if parent is not None:
        parent.append(element)
    return element


def value(element: Element | None, attribute: str = "val", default: str = "") -> str:
    """An attribute in the element's own namespace, which is another one in a strict document."""
    return default if element is None else element.get(f"{element.tag.partition('}')[0]}}}{attribute}", default)


def number(element: Element | None, default: int, attribute: str = "val") -> int:
    text = value(element, attribute)
    return int(text) if re.fullmatch(r"\d{1,9}", text) else default


def coded(code: str, base: int) -> str:
    """The character with that code, or the sign for an unknown one where XML has none."""
    point = int(code, base) if re.fullmatch(r"(?:0x)?[0-9a-fA-F]{1,5}", code) else 0
    return "\ufffd" if point < 0x20 or 0xD800 <= point < 0xE000 or point in (0xFFFE, 0xFFFF) else chr(point)


def is_on(element: Element | None) -> bool:
    return element is not None and value(element) not in ("0", "false", "off")


def settings_in(holder: Element | None) -> Settings:
    if holder is None:
        return {}
    return {name_of(part): part for child in holder for part in (child if name_of(child) == "numPr" else [child])}


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._styles = {} if root is None else {value(style, "styleId"): style for style in root.iter("{*}style")}
        usual = None if root is None else root.find("{*}docDefaults/*/{*}rPr")
        normal = (name for name, style in self._styles.items() if value(style, "default") in ("1", "true"))
        self.normal = next((name for name in normal if value(self._styles[name], "type") == "paragraph"), "")
        self.defaults = settings_in(usual)
        self._known: dict[tuple[str, str], Settings] = {}

    def _ancestry(self, style: str) -> list[Element]:
        found: list[Element] = []
        while style in self._styles and len(found) < 20:
            found.append(self._styles[style])
            style = value(found[-1].find("{*}basedOn"))
        return found

    def settings(self, style: str, kind: str) -> Settings:
        """A style's `pPr` or `rPr`, with those of the styles that it is based on."""
        if (style, kind) not in self._known:
            holders = (own.find(f"{{*}}{kind}") for own in reversed(self._ancestry(style)))
            self._known[style, kind] = {name: part for own in holders for name, part in settings_in(own).items()}
        return self._known[style, kind]

    def name(self, style: str) -> str:
        return (value(self._styles[style].find("{*}name"), default=style) if style in self._styles else style).lower()

    def heading_level(self, style: str, settings: Settings) -> int:
        """1 for the title, 2 for Word's first level, and 0 for other text."""
        if "outlineLvl" in settings:
            level = number(settings["outlineLvl"], 9)
            return level + 2 if level < 9 else 0
        for name in (self.name(style), *(self.name(value(own, "styleId")) for own in self._ancestry(style))):
            if found := _HEADING.search(name):
                return int(found[1]) + 1
        return int(self.name(style) in ("title", "titel"))
