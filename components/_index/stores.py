"""What the indexer and the retriever need of a collection, wherever it lies."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from haystack import Document

from .._core.digest import digest
from ..records import path_in
from ..rights import Lock, locks_of
from .manifest import Manifest

if TYPE_CHECKING:
    from haystack.dataclasses import SparseEmbedding

Meta = dict[str, Any]
Embed = Callable[[list[str]], list[list[float]]]


@dataclass
class StoredFile:
    """A file's chunks, as the collection holds them. They are the only record of what was indexed."""

    path: str = ""
    hash: str | None = None  # of its bytes
    points: list[Any] = field(default_factory=list)
    versions: Counter[tuple[str, int]] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    locks: list[Lock] = field(default_factory=list)  # those of any of its chunks
    is_locked_alike: bool = True  # all its chunks have them, as this release writes them

    @property
    def version(self) -> str | None:
        """None where a kill left the file half written, or in two versions."""
        whole = [version for (version, expected), found in self.versions.items() if found == expected]
        return whole[0] if whole and len(self.versions) == 1 else None


@dataclass(frozen=True)
class Scope:
    """The chunks that one search may find."""

    filters: Any
    groups: frozenset[str]
    least: int  # so many hits it needs, where a server allows fewer than it asks for


class Writable(Protocol):
    manifest: Manifest

    def files(self) -> dict[str, StoredFile]: ...

    def documents(self, stored: StoredFile) -> list[Document]:
        """With their vectors."""

    def embedded(self, texts: list[str], embed: Embed) -> list[list[float]]:
        """The texts' vectors. Those that a killed update has made are not made again."""

    def write(self, documents: list[Document], outdated: list[Any]) -> None: ...

    def save_manifest(self) -> None: ...

    def publish(self) -> None:
        """From now on, searches find what was written."""


class Searchable(Protocol):
    manifest: Manifest | None  # None for a collection that something else wrote
    dimension: int

    def warm_up(self) -> None: ...

    def updated(self) -> float | None:
        """When an update last finished, in seconds since 1970."""

    def best(self, query: "list[float] | SparseEmbedding", scope: Scope, limit: int) -> list[Document]:
        """By cosine, or by BM25."""

    def metas(self) -> Iterator[Meta]:
        """At least one chunk's of each file, with at least its path."""

    def chunks(self, filters: Any, paths: list[str] | None) -> Iterator[Document]:
        """In any order, whoever may read them. With `paths`, at least those of these files."""

    def are_whole(self, hits: list[Document]) -> bool:
        """Whether the file of each hit is there with all the chunks of that version, and with no others."""


def chunk_id(source: str, version: str, number: int) -> str:
    return digest([source, version, number], 32)


def stored_files(points: Iterable[tuple[Any, Meta]]) -> dict[str, StoredFile]:
    """By source. A chunk that the user's own pipeline added belongs to none."""
    found: dict[str, StoredFile] = defaultdict(StoredFile)
    for point, meta in points:
        if "source_version" in meta:
            stored, locks = found[meta["source"]], locks_of(meta)
            stored.path, stored.hash = meta["path"], meta.get("source_hash")
            stored.is_locked_alike &= meta.get("source_locks", []) == (stored.locks if stored.points else locks)
            stored.locks += [each for each in locks if each not in stored.locks]
            stored.points.append(point)
            stored.warnings += meta.get("source_warnings", [])
            stored.versions[meta["source_version"], meta["chunk_count"]] += 1
    return dict(found)


def in_reading_order(chunks: Iterable[Document]) -> list[Document]:
    """File by file. A chunk's place in its file is known from its id; another indexer's are sorted by their text."""
    files: dict[tuple[str, str, str], list[Document]] = defaultdict(list)
    for chunk in chunks:
        files[path_in(chunk.meta), str(chunk.meta.get("source")), chunk.meta.get("source_version", "")].append(chunk)
    found = []
    for (_, source, version), own in sorted(files.items()):
        places = {chunk_id(source, version, number): number for number in range(own[0].meta.get("chunk_count", 0))}
        found += sorted(own, key=lambda chunk: (places.get(chunk.id, 0), chunk.content or ""))
    return found
