"""Searching one published version of a collection. Every vector is compared, so no hit is missed."""

import functools
import json
import threading
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from haystack import Document
from haystack.dataclasses import SparseEmbedding

from ..._core.home import time_file
from ...records import path_in
from ...rights import locks_of, opens
from ..bm25 import rarity
from ..manifest import Manifest
from ..stores import Meta, Scope
from .storage import NUMBER, OF_A_CHUNK, TERM, open_published, read_about, reading

if TYPE_CHECKING:
    from numpy.typing import NDArray

_KEPT_SCOPES = 128
_opening = threading.Lock()
_snapshots: "weakref.WeakValueDictionary[tuple[Any, ...], Snapshot]" = weakref.WeakValueDictionary()


class _Vectors:
    """All that a search reads, in memory. A chunk is known by its number in `places`."""

    def __init__(self, rows: Iterator[Any], dimension: int) -> None:
        places, files, lengths = [], [], []
        dense, terms, weights = bytearray(), bytearray(), bytearray()
        numbers: dict[str, int] = {}
        for place, file, vector, own_terms, own_weights in rows:
            places.append(place)
            files.append(numbers.setdefault(file, len(numbers)))
            lengths.append(len(own_terms) // TERM.itemsize)
            dense += vector
            terms += own_terms
            weights += own_weights
        self.places, self.files = np.array(places, np.int64), np.array(files, np.int64)
        self._dense = np.frombuffer(dense, NUMBER).reshape(-1, dimension)
        # Sorting each term together with its position is several times as fast as argsort.
        pairs = np.frombuffer(terms, TERM).astype(np.uint64) << np.uint64(32)
        pairs |= np.arange(len(pairs), dtype=np.uint64)
        pairs.sort()
        order = pairs.astype(np.uint32)
        self._terms, self._weights = (pairs >> np.uint64(32)).astype(TERM), np.frombuffer(weights, NUMBER)[order]
        self._chunks = np.repeat(np.arange(len(places), dtype=np.int32), np.array(lengths, np.int64))[order]

    def cosines(self, vector: list[float]) -> "NDArray[Any]":
        asked = np.array(vector, NUMBER)
        return np.asarray(self._dense @ (asked / (np.linalg.norm(asked) or 1)))

    def bm25(self, words: SparseEmbedding) -> "NDArray[Any]":
        scores, terms = np.zeros(len(self.places)), np.array(words.indices, TERM)
        spans = zip(self._terms.searchsorted(terms), self._terms.searchsorted(terms, "right"), strict=True)
        for (start, end), weight in zip(spans, words.values, strict=True):
            factor = np.float64(weight * rarity(end - start, len(scores)))
            scores[self._chunks[start:end]] += factor * self._weights[start:end]
        return scores


def _fields(filters: Any) -> set[str]:
    """The first steps of the fields that valid filters name."""
    if isinstance(filters, list):
        return set().union(*map(_fields, filters))
    if "conditions" in filters:
        return _fields(filters["conditions"])
    return {filters["field"].removeprefix("meta.").replace('"', "").replace("[", ".").partition(".")[0]}


class Snapshot:
    manifest: Manifest | None

    def __init__(self, file: Path, name: str) -> None:
        self._file, self._lock = file, threading.RLock()
        self._database = open_published(file)
        weakref.finalize(self, self._database.close)
        self.manifest, self.dimension = read_about(self._database, name)
        self._scopes: dict[Any, NDArray[np.bool_]] = {}

    @classmethod
    def latest(cls, file: Path, name: str) -> "Snapshot":
        """Retrievers share it, and it is freed when the last has gone on to a newer one."""
        with _opening, reading(file):
            found = file.stat()
            key = file, found.st_ino, found.st_mtime_ns, found.st_size
            if (snapshot := _snapshots.get(key)) is None:
                snapshot = _snapshots[key] = cls(file, name)
            return snapshot

    def updated(self) -> float | None:
        with reading(self._file):
            return max(file.stat().st_mtime for file in (self._file, time_file(self._file)) if file.exists())

    def _rows(self, query: str, *values: Any) -> Iterator[Any]:
        with self._lock, reading(self._file):
            yield from self._database.execute(query, values)

    @functools.cached_property
    def _vectors(self) -> _Vectors:
        return _Vectors(self._rows("SELECT place, file, vector, terms, weights FROM chunks"), self.dimension)

    @functools.cached_property
    def _files(self) -> list[Meta]:
        """The `meta` of each file's first chunk."""
        firsts = self._vectors.places[np.unique(self._vectors.files, return_index=True)[1]]
        query = "SELECT meta FROM chunks WHERE place = ?"
        return [json.loads(meta) for place in firsts.tolist() for (meta,) in self._rows(query, place)]

    def warm_up(self) -> None:
        with self._lock:
            self._readable(frozenset())

    def _remembered(self, key: Any, allowed: Iterator[bool], *, by_file: bool = True) -> "NDArray[np.bool_]":
        if (found := self._scopes.pop(key, None)) is None:
            found = np.fromiter(allowed, bool)
            found = found[self._vectors.files] if by_file else found
        if len(self._scopes) >= _KEPT_SCOPES:
            del self._scopes[next(iter(self._scopes))]
        return self._scopes.setdefault(key, found)

    def _readable(self, groups: frozenset[str]) -> "NDArray[np.bool_]":
        return self._remembered(groups, (opens(locks_of(meta), groups) for meta in self._files))

    def _matching(self, filters: Any) -> "NDArray[np.bool_]":
        """Qdrant's client applies the filters, so that they mean what they do on a server."""
        from qdrant_client.local.payload_filters import check_filter

        from ..filters import condition_of

        if (condition := condition_of(filters)) is None:
            return np.ones(len(self._vectors.places), bool)
        by_file = _fields(filters).isdisjoint({*OF_A_CHUNK, "id", "content", "meta"})
        rows = self._rows("SELECT id, content, meta FROM chunks")
        chunks = ({"id": chunk, "content": text, "meta": json.loads(meta)} for chunk, text, meta in rows)
        payloads = ({"meta": meta} for meta in self._files) if by_file else chunks
        return self._remembered(
            repr(filters), (check_filter(condition, one, 0, {}) for one in payloads), by_file=by_file
        )

    def _chunk(self, place: int, score: float | None = None) -> Document:
        ((chunk, content, meta),) = self._rows("SELECT id, content, meta FROM chunks WHERE place = ?", place)
        return Document(id=chunk, content=content, meta=json.loads(meta), score=score)

    def best(self, query: list[float] | SparseEmbedding, scope: Scope, limit: int) -> list[Document]:
        with self._lock:
            vectors, allowed = self._vectors, self._readable(scope.groups)
            allowed = allowed & self._matching(scope.filters) if scope.filters else allowed
        is_words = isinstance(query, SparseEmbedding)
        scores = vectors.bm25(query) if isinstance(query, SparseEmbedding) else vectors.cosines(query)
        found = np.flatnonzero(allowed & (scores > 0) if is_words else allowed)
        if len(found) > limit:
            found = found[np.argpartition(-scores[found], limit - 1)[:limit]]
        return [self._chunk(int(vectors.places[number]), float(scores[number])) for number in found]

    def metas(self) -> Iterator[Meta]:
        with self._lock:
            return iter(self._files)

    def chunks(self, filters: Any, paths: list[str] | None) -> Iterator[Document]:
        with self._lock:
            if paths is None:
                wanted = self._matching(filters)
            else:
                named = set(paths)
                wanted = np.fromiter((path_in(meta) in named for meta in self._files), bool)[self._vectors.files]
            return map(self._chunk, self._vectors.places[wanted].tolist())

    def are_whole(self, hits: list[Document]) -> bool:
        """Only an index that was interrupted in format 1 can hold a file in two versions."""
        sources = {hit.meta.get("source") for hit in hits} - {None}
        return sum(meta.get("source") in sources for meta in self.metas()) <= len(sources)
