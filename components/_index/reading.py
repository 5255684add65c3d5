"""From a file to its chunks, as an indexer's settings have it."""

import itertools
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from .._core.digest import digest
from .._core.serialisation import output_settings
from .._core.versions import VERSIONS
from .._readers.blocks import Content, UnreadableError
from .._readers.converters import convert
from .._readers.formats import read, tidy
from .._readers.front_matter import MARKDOWN, TEXTS, front_matter, readers_of
from .._readers.pdf import has_ocr
from .._readers.text import decoded
from ..rights import OF_FILE, Lock, lock
from .chunks import Chunk, chunk
from .mirror import Mirror, Page


class Reading(NamedTuple):
    content: Content
    chunks: list[Chunk]
    locks: list[Lock]  # of its front matter


def _body(mirror: Path, page: Page) -> bytes:
    with Mirror.opened(mirror) as copy:
        if (data := copy.body(page)) is None:
            raise UnreadableError("it was fetched anew during this update; index again")
        return data


def _own_locks(data: bytes, suffix: str) -> tuple[list[Lock], bytes, list[str]]:
    """Whatever reads a text, its front matter says who may. Also gives the rest for the reader, and any warning."""
    if suffix not in TEXTS or not data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(
        (b"---", b"+++", b"-\0", b"+\0")
    ):
        return [], data, []
    text = decoded(data)
    try:
        named = readers_of(text)
    except ValueError as error:
        told = f"nobody can find it, because the groups in its front matter cannot be read: {error}"
        return lock(OF_FILE, []), data, [told]
    rest = front_matter(text)[1].encode("utf-8-sig") if named and suffix not in MARKDOWN else data
    return [found for groups in named for found in lock(OF_FILE, groups)], rest, []


@dataclass
class Chunker:
    size: int
    converters: dict[str, Any]
    fits: Callable[[str], bool]

    def _version(self, path: str, file_hash: str, readers: int, *, ocr: bool) -> str:
        suffix = Path(path).suffix.lower()
        converter = self.converters.get(suffix)
        how = output_settings(converter) if converter else "ocr" if ocr and suffix == ".pdf" else None
        return digest([file_hash, path, readers, how])

    def version(self, path: str, file_hash: str) -> str:
        """Changes with the file, and with whatever reads it."""
        return self._version(path, file_hash, VERSIONS["readers"], ocr=has_ocr())

    def current(self, path: str, file_hash: str) -> set[str]:
        """The versions that need no new reading. A machine without OCR keeps what one with it has read."""
        return {self._version(path, file_hash, VERSIONS["readers"], ocr=ocr) for ocr in {has_ocr(), True}}

    def versions(self, path: str, file_hash: str) -> set[str]:
        """What this or an earlier release has recorded for such a file."""
        settings = itertools.product(range(2, VERSIONS["readers"] + 1), (False, True))
        own = {self._version(path, file_hash, readers, ocr=ocr) for readers, ocr in settings}
        return own | {digest([file_hash, path]), digest([file_hash, path, 2, None])}

    def read(self, file: Path, page: Page | None = None) -> Reading:
        """A `page` lies in the mirror that is the file's parent."""
        name = Path(page.path.rpartition("/")[2].removesuffix(page.suffix) + page.suffix) if page else file
        converter = self.converters.get(suffix := page.suffix if page else file.suffix.lower())
        locks, data, warnings = _own_locks(_body(file.parent, page) if page else file.read_bytes(), suffix)
        if converter and page:
            with tempfile.TemporaryDirectory() as folder:
                (copy := Path(folder, f"page{suffix}")).write_bytes(data)
                content = convert(converter, copy)
        else:
            content = convert(converter, file) if converter else read(data, suffix)
        if page and page.title:
            content = tidy(replace(content, title=page.title))
        content.warnings[:0] = warnings
        chunks = chunk(content, name.stem.replace("_", " "), self.size, self.fits)
        if not chunks and not content.warnings:
            content.warnings.append("it holds no text")
        return Reading(content, chunks, locks)
