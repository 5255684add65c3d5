"""BM25 as sparse vectors. The index supplies the inverse document frequency."""

import math
import re
import zlib
from collections import Counter

from .._text.words import language, terms

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.75
_USUAL_LENGTH = 70  # terms in a chunk; fixed, so that one file's vectors do not depend on the others
_COMPOUND_NAME = re.compile(r"(?<!\w)\w+(?:[-_.]\w+)+")


def _slots(text: str, lang: str) -> list[int]:
    """Stems, and names such as db.t2.medium as a whole."""
    return [zlib.crc32(term.encode()) for term in terms(text, lang) + _COMPOUND_NAME.findall(text.lower())]


def rarity(found_in: int, chunks: int) -> float:
    """A term's inverse document frequency. It is Qdrant's formula, so that a server gives the same scores."""
    return math.log1p((chunks - found_in + 0.5) / (found_in + 0.5))


def chunk_vector(text: str, lang: str) -> tuple[list[int], list[float]]:
    counts = Counter(_slots(text, lang))
    damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * counts.total() / _USUAL_LENGTH)
    slots = sorted(counts)
    return slots, [counts[slot] * (_SATURATION + 1) / (counts[slot] + damping) for slot in slots]


def query_vector(text: str) -> tuple[list[int], list[float]]:
    """A query whose language is unclear is stemmed in both."""
    langs = [lang] if (lang := language(text)) else ["en", "de"]
    slots = sorted({slot for lang in langs for slot in _slots(text, lang)})
    return slots, [1.0] * len(slots)
