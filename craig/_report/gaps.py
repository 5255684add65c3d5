"""The questions that the manuals could not answer, by topic: the list of pages to write."""

import base64
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from haystack_integrations.components.craig.records import Record
from haystack_integrations.components.craig.testsets import question_key, terms

from .._core.row_records import is_unanswerable

MOST_QUESTIONS = 3000  # different ones. Grouping compares every pair
# Two questions are on one topic from a likeness of 1, which these cosines each give alone.
_SAME_WORDS, _SAME_MEANING = 0.28, 0.33
_WEIGHT_OF_MEANING = 0.8


@dataclass
class Gap:
    """One question, however often it was asked."""

    text: str
    rows: list[int] = field(default_factory=list)
    vector: bytes = b""


def is_gap(record: Record, limit: float) -> bool:
    """A question whose reference the search missed is none, nor is an access test: the manuals have its answer."""
    if record.get("withheld") or record.get("forbidden"):
        return False
    if is_unanswerable(record):
        return True
    if record["reference"] is not None:
        return False
    if (estimate := record.get("estimates", {}).get("context_recall")) is not None:
        return estimate < limit
    return any(finding["code"] == "no_answer" for finding in record["diagnosis"])


def _unresolved(record: Record) -> str:
    """The user's message before the question, unless a rephraser has made that stand alone."""
    asked = [turn["content"] for turn in record.get("history", ()) if turn["role"] == "user"]
    return asked[-1] if asked and not record.get("rephrasing") else ""


def _vector(record: Record) -> bytes:
    try:
        return base64.b64decode(record["evidence"]["context_recall"]["topic"])
    except (KeyError, ValueError):
        return b""


def _likeness(gaps: list[Gap]) -> np.ndarray:
    """By meaning and words where the run has both questions' vectors, else by words."""
    from scipy import sparse

    columns: dict[str, int] = defaultdict(lambda: len(columns))
    stems = [set(terms(gap.text)) for gap in gaps]
    cells = [(len(own) ** -0.5, row, columns[stem]) for row, own in enumerate(stems) for stem in own] or [(0, 0, 0)]
    weights, *places = zip(*cells, strict=True)
    words = sparse.csr_array((weights, places), shape=(len(gaps), len(columns) or 1), dtype=np.float32)
    by_words = (words @ words.T).toarray() / _SAME_WORDS
    size = max(len(gap.vector) for gap in gaps) or 1
    packed = b"".join(gap.vector if len(gap.vector) == size else bytes(size) for gap in gaps)
    vectors = np.frombuffer(packed, np.int8).reshape(-1, size).astype(np.float32)
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors /= np.maximum(lengths, 1)
    by_both = _WEIGHT_OF_MEANING * (vectors @ vectors.T) / _SAME_MEANING + (1 - _WEIGHT_OF_MEANING) * by_words
    return np.asarray(np.where((lengths > 0) & (lengths.T > 0), by_both, by_words))


def _groups(gaps: list[Gap]) -> Iterable[list[Gap]]:
    """Each with its most asked question first, and among equals the most typical."""
    if len(gaps) < 2:
        return [gaps] * len(gaps)
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    likeness = _likeness(gaps)
    top = float(likeness.max()) + 1
    labels = fcluster(linkage(squareform(top - likeness, checks=False), "average"), top - 1, "distance")
    np.fill_diagonal(likeness, 0)
    groups = []
    for members in (np.flatnonzero(labels == label) for label in np.unique(labels)):
        typical = members[np.argsort(-likeness[np.ix_(members, members)].sum(axis=1), kind="stable")]
        groups.append(sorted((gaps[place] for place in typical), key=lambda gap: -len(gap.rows)))
    return groups


def topics(records: Iterable[Record | None], limit: float) -> dict[str, Any]:
    """The `topics`, most asked first, with their `rows` as places in `records`; and how many questions are `left`."""
    found: dict[str, Gap] = {}
    for place, record in enumerate(records):
        if record and is_gap(record, limit):
            text, earlier = record.get("judged_question", record["user_input"]), _unresolved(record)
            text = f"{earlier} → {text}" if earlier else text
            gap = found.setdefault(question_key(text), Gap(text))
            gap.rows.append(place)
            gap.vector = gap.vector or (b"" if earlier else _vector(record))
    commonest = sorted(found.values(), key=lambda gap: -len(gap.rows))[:MOST_QUESTIONS]
    listed: list[dict[str, Any]] = [
        {"rows": sorted(row for gap in group for row in gap.rows), "questions": [(g.text, len(g.rows)) for g in group]}
        for group in _groups(commonest)
    ]
    listed.sort(key=lambda topic: (-len(topic["rows"]), topic["rows"][0]))
    return {"topics": listed, "left": len(found) - len(commonest)}
