"""Querying a collection that has qdrant-haystack's layout."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from haystack import Document
from haystack.dataclasses import SparseEmbedding
from qdrant_client import models

from haystack_integrations.document_stores.qdrant.converters import (
    DENSE_VECTORS_NAME,
    SPARSE_VECTORS_NAME,
    convert_qdrant_point_to_haystack_document,
)

from ...errors import InputError
from ...rights import EVERYONE, locks_of, opens
from ..filters import condition_of
from ..stores import Meta, Scope
from .connection import Connection
from .limits import Limits
from .listing import GROUPS, LOCKS, LOCKS_GROUPS, PATHS, manifest_in, meta_of, points, resolve


def collection_names(connection: Connection) -> list[str]:
    with connection.use() as client:
        aliases = {alias.collection_name: alias.alias_name for alias in client.get_aliases().aliases}
        return [aliases.get(found.name, found.name) for found in client.get_collections().collections]


class QdrantIndex:
    """qdrant-haystack's retrievers are not used, because their store creates a missing collection."""

    def __init__(self, connection: Connection, name: str, info: models.CollectionInfo) -> None:
        vectors = info.config.params.vectors
        dense = vectors.get(DENSE_VECTORS_NAME) if isinstance(vectors, dict) else vectors
        if dense is None:
            raise InputError(
                f"The collection '{name}' was not written by Haystack. Index the files with `craig index`."
            )
        self.manifest, self.dimension = manifest_in(info, name), dense.size
        self._connection, self._name, self._has_named_vectors = connection, name, isinstance(vectors, dict)
        self._limits = Limits.of(info, on_server=bool(connection.url))

    @classmethod
    def open(cls, connection: Connection, name: str) -> "QdrantIndex | None":
        with connection.use() as client:
            physical = resolve(client, name)
            return cls(connection, name, client.get_collection(physical)) if physical else None

    def warm_up(self) -> None:
        """Qdrant holds the vectors."""

    def updated(self) -> float | None:
        return self.manifest.updated if self.manifest else None

    def _can_filter_by(self, *keys: str) -> bool:
        return not self._limits.needs_indexes or self._limits.indexes.keys() >= {*keys}

    def _any_of(self, key: str, values: list[str]) -> list[models.Condition]:
        size = self._limits.values or len(values)
        parts = (values[start : start + size] for start in range(0, len(values), size))
        return [models.FieldCondition(key=key, match=models.MatchAny(any=part)) for part in parts]

    def _readable(self, groups: frozenset[str]) -> list[models.Condition]:
        """As much of the rights as the server can filter by."""
        names, found = sorted({*groups, EVERYONE}), list[models.Condition]()
        if self._can_filter_by(GROUPS):
            is_open = models.IsEmptyCondition(is_empty=models.PayloadField(key=GROUPS))
            found.append(models.Filter(should=[is_open, *self._any_of(GROUPS, names)]))
        if groups and self._can_filter_by(LOCKS_GROUPS):
            shut = models.Nested(key=LOCKS, filter=models.Filter(must_not=self._any_of("groups", names)))
            found.append(models.Filter(must_not=[models.NestedCondition(nested=shut)]))
        return found

    def best(self, query: list[float] | SparseEmbedding, scope: Scope, limit: int) -> list[Document]:
        condition, most = condition_of(scope.filters, self._limits.only_indexes), self._limits.hits or limit
        if scope.least > most:
            raise InputError(
                f"The Qdrant server's strict mode allows {most} hits, not {scope.least}. Lower retriever.candidates "
                "and retriever.top_k, or raise its max_query_limit."
            )
        asked: Any = query
        using = DENSE_VECTORS_NAME if self._has_named_vectors else None
        if isinstance(query, SparseEmbedding):
            asked, using = models.SparseVector(indices=query.indices, values=query.values), SPARSE_VECTORS_NAME
        allowed = models.Filter(must=[*self._readable(scope.groups), *filter(None, [condition])])
        with self._connection.use() as client:
            found = client.query_points(self._name, asked, using=using, query_filter=allowed, limit=min(limit, most))
        hits = (convert_qdrant_point_to_haystack_document(point, self._has_named_vectors) for point in found.points)
        return [hit for hit in hits if opens(locks_of(hit.meta), scope.groups)]

    def _points(self, fields: list[str], condition: models.Filter | None = None) -> Iterator[models.Record]:
        return points(self._connection, self._name, self._limits, fields, condition)

    def _in_files(self, paths: list[str]) -> models.Filter | None:
        """None where the server would refuse the filter."""
        if len(paths) > (self._limits.values or len(paths)) or not self._can_filter_by(*PATHS):
            return None
        return models.Filter(should=[part for key in PATHS for part in self._any_of(key, paths)])

    def metas(self) -> Iterator[Meta]:
        return map(meta_of, self._points(PATHS))

    def chunks(self, filters: Any, paths: list[str] | None) -> Iterator[Document]:
        condition = self._in_files(paths) if paths else condition_of(filters, self._limits.only_indexes)
        for point in self._points(["id", "content", "meta"], condition):
            payload = point.payload or {}
            yield Document(id=payload.get("id", str(point.id)), content=payload.get("content"), meta=meta_of(point))

    def are_whole(self, hits: list[Document]) -> bool:
        if not (ours := {hit.meta["source"]: hit.meta for hit in hits if "source_version" in hit.meta}):
            return True
        condition = self._in_files([meta["path"] for meta in ours.values()])
        found: dict[str | None, Counter[str | None]] = defaultdict(Counter)
        for meta in map(meta_of, self._points(["meta.source", "meta.source_version"], condition)):
            found[meta.get("source")][meta.get("source_version")] += 1
        return all(found[source] == {meta["source_version"]: meta["chunk_count"]} for source, meta in ours.items())
