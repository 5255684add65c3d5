"""Searching by meaning and by words, and fusing the two."""

from collections import defaultdict
from dataclasses import replace

from haystack import Document
from haystack.dataclasses import SparseEmbedding

from .bm25 import query_vector
from .stores import Scope, Searchable

_DEPTH = 3  # each search is read this many times as far as the fused list
_OF_THE_LAST = 0.01  # so that it still beats a chunk that was not found


def _best_first(hits: list[Document]) -> list[Document]:
    return sorted(hits, key=lambda hit: (-(hit.score or 0), hit.content or ""))


def find(index: Searchable, scope: Scope, *, vector: list[float] | None, words: str | None) -> list[Document]:
    """Each search's scores are stretched from 0 to 1, and averaged. Unlike ranks, they tell a clear lead from a tie."""
    sparse = SparseEmbedding(*query_vector(words or ""))
    queries = [query for query in (vector, sparse if sparse.indices else None) if query is not None]
    if len(queries) < 2:
        return _best_first(index.best(queries[0], scope, scope.least)) if queries else []
    scores, hits = defaultdict[str, float](float), {}
    for query in queries:
        found = index.best(query, scope, depth := _DEPTH * scope.least)
        own = [hit.score or 0 for hit in found]
        # Where few chunks have any of the words, the last of them is still ahead of all the others.
        lowest, highest = min(own + [0] * (query is sparse and len(own) < depth), default=0), max(own, default=0)
        for hit, score in zip(found, own, strict=True):
            hits[hit.id] = hit
            stretched = (score - lowest) / (highest - lowest) if highest > lowest else 1
            scores[hit.id] += (_OF_THE_LAST + (1 - _OF_THE_LAST) * stretched) / len(queries)
    return _best_first([replace(hit, score=scores[hit.id]) for hit in hits.values()])[: scope.least]
