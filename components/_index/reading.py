"""From a file to its chunks, as an indexer's settings have it."""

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
from .chunks import Chunk, chunk


@dataclass
class Chunker:
    size: int
    converters: dict[str, Any]
    fits: Callable[[str], bool]

    def version(self, path: str, file_hash: str) -> str:
        """Changes with the file, and with whatever reads it."""
        converter = self.converters.get(Path(path).suffix.lower())
        return digest([file_hash, path, VERSIONS["readers"], converter and output_settings(converter)])

    def versions(self, path: str, file_hash: str) -> set[str]:
        """What this or an earlier release has recorded for such a file."""
        return {self.version(path, file_hash), digest([file_hash, path]), digest([file_hash, path, 2, None])}

    def read(self, file: Path) -> tuple[Content, list[Chunk]]:
        converter = self.converters.get(file.suffix.lower())
        content = convert(converter, file) if converter else read(file.read_bytes(), file.suffix)
        chunks = chunk(content, file.stem.replace("_", " "), self.size, self.fits)
        if not chunks and not content.warnings:
            content.warnings.append("it holds no text")
        return content, chunks
