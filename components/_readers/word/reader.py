"""Reading a .docx file."""

import io
import posixpath
import re
import zipfile
from collections import Counter

import mammoth
from lxml import etree

from ..._text.words import squash
from ..blocks import Block, Content, Growth, TooDeepError, UnreadableError
from ..html.reader import read_html
from .grids import DEEPEST_TABLE
from .lighter import lighten
from .numbering import Numbering
from .styles import Element, Styles, name_of, value
from .visible import HEADING_STYLE, ITEM_STYLE, Rewriter

_MOST_MEGABYTES, _MOST_PARAGRAPHS, _MOST_ELEMENTS = 100, 300_000, 3_000_000  # an element takes about 1 kB of memory
_UNLABELLED = "ul[style='list-style: none']"
_STYLE_MAP = "\n".join(
    [f"p.{HEADING_STYLE}{level} => p[role='heading'][aria-level='{level}']:fresh" for level in range(1, 11)]
    + [f"p.{ITEM_STYLE}{depth} => {f'{_UNLABELLED} > li > ' * depth}{_UNLABELLED} > li:fresh" for depth in range(9)]
)
_IN_LINE = ("{*}t", "{*}tab", "{*}br")
_PARTS = {"document": "at the start", "footnotes": "in the footnotes", "endnotes": "in the endnotes"}


class _Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._names = archive, set(archive.namelist())
        self.unpacked = self._paragraphs = self._elements = 0
        self.links = self._links("")
        self.main = next((path for kind, path in self.links.values() if kind == "officeDocument"), "word/document.xml")
        self.properties = self.first("core-properties")
        self.links = self._links(self.main)

    def _read(self, part: zipfile.ZipInfo) -> bytes:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without a bound
            raise UnreadableError("it is packed as Word never does; save it as .docx again")
        self.unpacked += part.file_size
        if self.unpacked > _MOST_MEGABYTES * 1e6:
            raise UnreadableError(f"its text unpacks to more than {_MOST_MEGABYTES} MB; split it")
        with self._archive.open(part) as stream:
            data = stream.read(part.file_size)  # the archive may understate it
        self._paragraphs += data.count(b"</w:p>") + data.count(b"<w:p/>")
        self._elements += data.count(b"<") - data.count(b"</")
        if self._paragraphs > _MOST_PARAGRAPHS:
            raise UnreadableError(f"it has more than {_MOST_PARAGRAPHS:,} paragraphs; split it")
        if self._elements > _MOST_ELEMENTS:
            raise UnreadableError(f"its text has more than {_MOST_ELEMENTS:,} XML elements; split it")
        return data

    def xml(self, path: str) -> Element | None:
        if path not in self._names:
            return None
        data = self._read(self._archive.getinfo(path))
        # A picture may stand in the XML, as one text of more than the 10 MB that libxml2 otherwise allows.
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True)
        try:
            return etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            if "depth" in str(error):
                raise TooDeepError("tables", DEEPEST_TABLE) from error
            raise

    def _links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that a part refers to."""
        folder, name = posixpath.split(path)
        root = self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            link.get("Id"): (
                link.get("Type").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.get("Target"))).lstrip("/"),
            )
            for link in (() if root is None else root)
        }

    def first(self, kind: str) -> Element | None:
        return self.xml(next((path for own, path in self.links.values() if own == kind), f"word/{kind}.xml"))


def _margins(package: _Package, rewriter: Rewriter) -> list[Block]:
    """What headers and footers say, once and without page numbers."""
    texts = []
    for kind, path in package.links.values():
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
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError("it is encrypted or in the old .doc format; save it as .docx without a password")
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain := io.BytesIO(), "w") as rewritten:
        package = _Package(archive)
        styles = Styles(package.first("styles"))
        numbers = package.first("numbering")
        roots = {name: package.xml(package.main) if name == "document" else package.first(name) for name in _PARTS}
        if roots["document"] is None or name_of(roots["document"]) != "document":
            raise UnreadableError("it is no Word document, despite its name; save it as .docx")
        growth = Growth(package.unpacked)
        _count_notes(roots, growth)
        numbering = Numbering(numbers, styles, growth)
        rewriter = Rewriter(styles, numbering, lambda name: package.xml(package.links.get(name, ("", ""))[1]))
        for name, place in _PARTS.items():
            if (root := roots.pop(name)) is not None:
                rewriter.rewrite(root, place)
                lighten(root)
                rewritten.writestr(f"word/{name}.xml", etree.tostring(root, encoding="utf-8"))
        margins = _margins(package, rewriter)
    html = mammoth.convert_to_html(
        plain, style_map=_STYLE_MAP, include_default_style_map=False, include_embedded_style_map=False
    ).value
    title = "" if package.properties is None else squash(package.properties.findtext("{*}title") or "")
    return Content(read_html(html, growth).blocks + margins, title or None, warnings=rewriter.warnings)
