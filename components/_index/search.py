"""Querying a collection that has qdrant-haystack's layout."""

from dataclasses import dataclass
from typing import Any

from haystack import Document
from qdrant_client import QdrantClient, models

from haystack_integrations.document_stores.qdrant.converters import (
    DENSE_VECTORS_NAME,
    SPARSE_VECTORS_NAME,
    convert_qdrant_point_to_haystack_document,
)

from ..errors import InputError
from .bm25 import query_vector
from .connection import Connection
from .filters import condition_of
from .limits import Limits
from .manifest import Manifest, read_manifest, resolve


@dataclass(frozen=True)
class Layout:
    """What searching a collection has to know."""

    manifest: Manifest | None
    named_vectors: bool
    dimension: int
    limits: Limits


def inspect_collection(client: QdrantClient, name: str, place: Connection) -> Layout:
    if (collection := resolve(client, name)) is None:
        aliases = {alias.collection_name: alias.alias_name for alias in client.get_aliases().aliases}
        others = ", ".join(aliases.get(found.name, found.name) for found in client.get_collections().collections)
        raise InputError(
            f"There is no index '{name}' in {place}. Run `craig index PATH` first"
            + (f", or set retriever.collection to one of: {others}." if others else ".")
        )
    info = client.get_collection(collection)
    vectors = info.config.params.vectors
    dense = vectors.get(DENSE_VECTORS_NAME) if isinstance(vectors, dict) else vectors
    if dense is None:
        raise InputError(f"The collection '{name}' was not written by Haystack. Index the files with `craig index`.")
    return Layout(
        read_manifest(info, name), isinstance(vectors, dict), dense.size, Limits.of(info, on_server=bool(place.url))
    )


def find(
    client: QdrantClient,
    name: str,
    layout: Layout,
    *,
    vector: list[float] | None,
    words: str | None,
    filters: dict[str, Any] | None,
    limit: int,
) -> list[Document]:
    """Search by vector, by words, or by both fused by rank.

    qdrant-haystack's hybrid retriever is not used: it fuses only ten hits of each kind, whatever `top_k` is, and
    its store creates a missing collection.
    """
    condition, most = condition_of(filters, layout.limits.only_indexes), layout.limits.hits or 2 * limit
    if limit > most:
        raise InputError(
            f"The Qdrant server's strict mode allows {most} hits, not {limit}. Lower retriever.candidates and "
            "retriever.top_k, or raise its max_query_limit."
        )
    searches: list[tuple[Any, str | None]] = []
    if vector is not None:
        searches.append((vector, DENSE_VECTORS_NAME if layout.named_vectors else None))
    if words is not None and (sparse := query_vector(words))[0]:
        searches.append((models.SparseVector(indices=sparse[0], values=sparse[1]), SPARSE_VECTORS_NAME))
    if not searches:
        return []
    if len(searches) == 1:
        found = client.query_points(name, searches[0][0], using=searches[0][1], query_filter=condition, limit=limit)
    else:
        parts = [
            models.Prefetch(query=query, using=using, filter=condition, limit=min(2 * limit, most))
            for query, using in searches
        ]
        found = client.query_points(name, models.FusionQuery(fusion=models.Fusion.RRF), prefetch=parts, limit=limit)
    documents = [convert_qdrant_point_to_haystack_document(point, layout.named_vectors) for point in found.points]
    return sorted(documents, key=lambda document: (-(document.score or 0), document.content or ""))
