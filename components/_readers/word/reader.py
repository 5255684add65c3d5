"""Reading a .docx file."""

import io
import re
import zipfile
from collections import Counter

import mammoth
from lxml import etree

from ..._text.words import squash
from ..blocks import Block, Content, Growth, UnreadableError
from ..html.reader import read_html
from ..looks import confirmed_title
from ..packages import Element, Package, name_of
from .lighter import lighten
from .links import Links
from .numbering import Numbering
from .styles import Styles, value
from .visible import HEADING_STYLE, ITEM_STYLE, Rewriter

_UNLABELLED = "ul[style='list-style: none']"
_STYLE_MAP = "\n".join(
    [f"p.{HEADING_STYLE}{level} => p[role='heading'][aria-level='{level}']:fresh" for level in range(1, 21)]
    + [f"p.{ITEM_STYLE}{depth} => {f'{_UNLABELLED} > li > ' * depth}{_UNLABELLED} > li:fresh" for depth in range(9)]
)
_IN_LINE = ("{*}t", "{*}tab", "{*}br")
_PARTS = {"document": "at the start", "footnotes": "in the footnotes", "endnotes": "in the endnotes"}


class _Package(Package):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        outer = dict(self.links("").values())
        self.main = outer.get("officeDocument", "word/document.xml")
        self.properties = self.xml(outer.get("core-properties", ""))
        self.parts = self.links(self.main)

    def path(self, kind: str) -> str:
        found = (path for own, path in self.parts.values() if own == kind)
        return self.main if kind == "document" else next(found, f"word/{kind}.xml")


def _margins(package: _Package, rewriter: Rewriter) -> list[Block]:
    """What headers and footers say, once and without page numbers."""
    texts = []
    for kind, path in package.parts.values():
        if kind in ("header", "footer") and (root := package.xml(path)) is not None:
            for field in root.iter("{*}fldSimple", "{*}instrText"):
                if re.match(r"\s*(?:NUM|SECTION)?PAGES?\b", value(field, "instr", field.text or "")):
                    paragraph = next(field.iterancestors("{*}p"))
                    run = field if name_of(field) == "fldSimple" else field.getparent()
                    run.addprevious(mark := etree.Element(paragraph.tag[:-1] + "t"))
                    mark.text = "\ufffc"
            rewriter.rewrite(root, f"in the {kind}")
            for paragraph in root.iter("{*}p"):
                line = "".join(part.text or "" if name_of(part) == "t" else "\t" for part in paragraph.iter(*_IN_LINE))
                texts.append(squash(re.sub(r"(?:\b(?:page|seite|of|von) ?|/ ?)?\ufffc\w*", "", line, flags=re.I)))
    lines = dict.fromkeys(text.strip(" |–-") for text in texts if any(map(str.isalnum, text)))
    return [Block("", "heading", 1), Block("\n".join(lines))] if lines else []


def _count_notes(roots: dict[str, Element | None], growth: Growth) -> None:
    """mammoth writes a note once for each mention."""
    for kind in ("footnote", "endnote"):
        if (text := roots["document"]) is not None and (notes := roots[f"{kind}s"]) is not None:
            mentions = Counter(value(mark, "id") for mark in text.iter(f"{{*}}{kind}Reference"))
            for note in notes:
                if (times := mentions[value(note, "id")]) > 1:
                    growth.add((times - 1) * len(etree.tostring(note)), "repeated notes")


def read_word(data: bytes) -> Content:
    package = _Package(data)
    with zipfile.ZipFile(plain := io.BytesIO(), "w") as rewritten:
        styles = Styles(package.xml(package.path("styles")))
        numbers = package.xml(package.path("numbering"))
        roots = {name: package.xml(package.path(name)) for name in _PARTS}
        if roots["document"] is None or name_of(roots["document"]) != "document":
            raise UnreadableError("it is no Word document, despite its name; save it as .docx")
        growth = Growth(package.unpacked)
        _count_notes(roots, growth)
        numbering = Numbering(numbers, styles, growth)
        rewriter = Rewriter(styles, numbering, lambda name: package.xml(package.parts.get(name, ("", ""))[1]))
        for name, place in _PARTS.items():
            if (root := roots.pop(name)) is not None:
                links = Links(root, package.links(package.path(name)), growth)
                rewriter.rewrite(root, place)
                lighten(root)
                rewritten.writestr(f"word/{name}.xml", etree.tostring(root, encoding="utf-8"))
                rewritten.writestr(f"word/_rels/{name}.xml.rels", links.xml())
        margins = _margins(package, rewriter)
    html = mammoth.convert_to_html(
        plain, style_map=_STYLE_MAP, include_default_style_map=False, include_embedded_style_map=False
    ).value
    blocks = read_html(html, growth).blocks + margins
    title = "" if package.properties is None else squash(package.properties.findtext("{*}title") or "")
    return Content(blocks, confirmed_title(title, " ".join(block.text for block in blocks)), warnings=rewriter.warnings)
