"""Reading a .docx file."""

import io
import posixpath
import re
import zipfile

import mammoth
from lxml import etree

from ..._language.words import squash
from ..blocks import Block, Content, TooDeepError, UnreadableError
from ..html.reader import read_html
from .grids import DEEPEST_TABLE
from .numbering import Numbering
from .styles import Element, Styles, name_of, value
from .visible import HEADING_STYLE, ITEM_STYLE, Rewriter

_MOST_MEGABYTES, _MOST_PARAGRAPHS = 100, 300_000  # mammoth takes about 10 kB for a paragraph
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
        self._unpacked = 0
        self.links = self._links("")
        self.main = next((path for kind, path in self.links.values() if kind == "officeDocument"), "word/document.xml")
        self.properties = self.first("core-properties")
        self.links = self._links(self.main)

    def xml(self, path: str) -> Element | None:
        if path not in self._names:
            return None
        self._unpacked += self._archive.getinfo(path).file_size
        if self._unpacked > _MOST_MEGABYTES * 1e6:
            raise UnreadableError(f"its text unpacks to more than {_MOST_MEGABYTES} MB; split it")
        data = self._archive.read(path)
        if data.count(b"</w:p>") + data.count(b"<w:p/>") > _MOST_PARAGRAPHS:
            raise UnreadableError(f"it has more than {_MOST_PARAGRAPHS:,} paragraphs; split it")
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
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


def read_word(data: bytes) -> Content:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError("it is encrypted or in the old .doc format; save it as .docx without a password")
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain := io.BytesIO(), "w") as rewritten:
        package = _Package(archive)
        styles = Styles(package.first("styles"))
        numbering = Numbering(package.first("numbering"), styles)
        rewriter = Rewriter(styles, numbering, lambda name: package.xml(package.links.get(name, ("", ""))[1]))
        for name, place in _PARTS.items():
            root = package.xml(package.main) if name == "document" else package.first(name)
            if name == "document" and (root is None or name_of(root) != name):
                raise UnreadableError("it is no Word document, despite its name; save it as .docx")
            if root is not None:
                rewriter.rewrite(root, place)
                rewritten.writestr(f"word/{name}.xml", etree.tostring(root, encoding="utf-8"))
        margins = _margins(package, rewriter)
    html = mammoth.convert_to_html(
        plain, style_map=_STYLE_MAP, include_default_style_map=False, include_embedded_style_map=False
    ).value
    title = "" if package.properties is None else squash(package.properties.findtext("{*}title") or "")
    return Content(read_html(html).blocks + margins, title or None, warnings=rewriter.warnings)
