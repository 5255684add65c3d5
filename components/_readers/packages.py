"""The archives of XML that office programs write, read within limits."""

import io
import posixpath
import zipfile
from typing import Any

from lxml import etree

from .blocks import TooDeepError, UnreadableError

Element = Any  # of lxml, which has no types
DEEPEST_TABLE = 20  # mammoth recurses
_MOST_MEGABYTES, _MOST_PARAGRAPHS, _MOST_ELEMENTS = 100, 300_000, 3_000_000  # an element takes about 1 kB of memory
_MOST_WITH_PICTURES = 300  # megabytes


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


class Package:
    def __init__(self, data: bytes) -> None:
        self.archive = zipfile.ZipFile(io.BytesIO(data))
        self._names = set(self.archive.namelist())
        self.unpacked = self._paragraphs = self._elements = 0

    def _open(self, part: zipfile.ZipInfo) -> Any:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without a bound
            raise UnreadableError("it is packed as office programs never do; save it again")
        return self.archive.open(part)

    def _read(self, part: zipfile.ZipInfo) -> bytes:
        self.unpacked += part.file_size
        if self.unpacked > _MOST_MEGABYTES * 1e6:
            raise UnreadableError(f"its text unpacks to more than {_MOST_MEGABYTES} MB; split it")
        with self._open(part) as stream:
            data: bytes = stream.read(part.file_size)  # the archive may understate it
        self._paragraphs += sum(map(data.count, (b"</w:p>", b"<w:p/>", b"</a:p>", b"<a:p/>")))
        self._elements += data.count(b"<") - data.count(b"</")
        if self._paragraphs > _MOST_PARAGRAPHS:
            raise UnreadableError(f"it has more than {_MOST_PARAGRAPHS:,} paragraphs; split it")
        if self._elements > _MOST_ELEMENTS:
            raise UnreadableError(f"its text has more than {_MOST_ELEMENTS:,} XML elements; split it")
        return data

    @classmethod
    def checked_size(cls, data: bytes) -> int:
        """The length of all its XML, counted before a library that knows no limits opens it."""
        package = cls(data)
        if sum(part.file_size for part in package.archive.infolist()) > _MOST_WITH_PICTURES * 1e6:
            raise UnreadableError(f"it unpacks to more than {_MOST_WITH_PICTURES} MB; split it")
        for part in package.archive.infolist():
            with package._open(part) as stream:
                if stream.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] in (b"<", b""):
                    package._read(part)
                    continue
                while stream.read(2**20):  # a wrong size shows in the checksum at its end
                    pass
        return package.unpacked

    def xml(self, path: str) -> Element | None:
        if path not in self._names:
            return None
        data = self._read(self.archive.getinfo(path))
        # A picture may stand in the XML, as one text of more than the 10 MB that libxml2 otherwise allows.
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True)
        try:
            return etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            if "depth" in str(error):
                raise TooDeepError("tables", DEEPEST_TABLE) from error
            raise

    def links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that a part refers to, or a hyperlink's address."""
        folder, name = posixpath.split(path)
        root = self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        found = {}
        for link in () if root is None else root:
            kind, target = link.get("Type").rpartition("/")[2], link.get("Target", "")
            inner = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
            found[link.get("Id")] = kind, target if kind == "hyperlink" else inner
        return found
