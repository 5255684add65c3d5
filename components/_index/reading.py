"""From a file to its chunks, as an indexer's settings have it."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._core.digest import digest
from .._core.serialisation import output_settings
from .._core.versions import VERSIONS
from .._readers.blocks import Content
from .._readers.converters import convert
from .._readers.formats import read
from .._readers.pdf import has_ocr
from .chunks import Chunk, chunk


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

    def read(self, file: Path) -> tuple[Content, list[Chunk]]:
        converter = self.converters.get(file.suffix.lower())
        content = convert(converter, file) if converter else read(file.read_bytes(), file.suffix)
        chunks = chunk(content, file.stem.replace("_", " "), self.size, self.fits)
        if not chunks and not content.warnings:
            content.warnings.append("it holds no text")
        return content, chunks
