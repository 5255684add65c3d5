"""The arithmetic of every score. The four are ragas' definitions, and a test holds them equal to ragas' own results.

The report's script repeats `share`, `factual` and `overall`. One table of cases tests both.
"""

import math
import statistics
from collections.abc import Iterable, Mapping, Sequence

__all__ = ["correctness", "factual", "overall", "relevancy", "share"]


def share(verdicts: Iterable[int]) -> float:
    """Of the verdicts that hold: faithfulness, context recall, coverage and a rubric."""
    return statistics.fmean(verdicts)


def factual(true: int, wrong: int, factuality: str) -> float:
    """`wrong` counts the false statements and the missing ones. `factuality` is `f1` or `ratio`."""
    return true / (true + (wrong / 2 if factuality == "f1" else wrong)) if true else 0.0


def correctness(factual_part: float, cosine: float, factual_weight: float) -> float:
    """The cosine is that of the response and the reference."""
    return factual_weight * factual_part + (1 - factual_weight) * max(0.0, cosine)


def relevancy(cosines: Sequence[float]) -> float:
    """Each cosine is that of the user's question and a question that the response answers."""
    return max(0.0, statistics.fmean(cosines))


def overall(scores: Mapping[str, float | None], weights: Mapping[str, float]) -> float | None:
    """The weighted mean, unless one of its scores is lacking."""
    parts = [weight * value for name, weight in weights.items() if (value := scores.get(name)) is not None]
    return min(1.0, math.fsum(parts) / math.fsum(weights.values())) if len(parts) == len(weights) else None
