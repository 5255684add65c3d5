"""Searching by meaning and by words, and fusing the two."""

from collections import defaultdict
from dataclasses import replace

from haystack import Document
from haystack.dataclasses import SparseEmbedding

from .bm25 import query_vector
from .stores import Scope, Searchable


def _best_first(hits: list[Document]) -> list[Document]:
    return sorted(hits, key=lambda hit: (-(hit.score or 0), hit.content or ""))


def find(index: Searchable, scope: Scope, *, vector: list[float] | None, words: str | None) -> list[Document]:
    sparse, limit = SparseEmbedding(*query_vector(words or "")), scope.least
    queries = [query for query in (vector, sparse if sparse.indices else None) if query is not None]
    rankings = [_best_first(index.best(query, scope, limit * len(queries))) for query in queries]
    if len(rankings) < 2:
        return next(iter(rankings), [])
    scores: dict[str, float] = defaultdict(float)
    for ranking in rankings:
        for rank, hit in enumerate(ranking):
            scores[hit.id] += 1 / (rank + 2)
    hits = {hit.id: hit for ranking in rankings for hit in ranking}
    return _best_first([replace(hit, score=scores[hit.id]) for hit in hits.values()])[:limit]
