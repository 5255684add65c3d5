"""How well scores agree with labels."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any, TypedDict

import numpy as np
from scipy import stats

from .._runs.intervals import ONE_SIDE

Statistic = Callable[[Any, Any], float]
_RESAMPLES = 1000


class Estimate(TypedDict):
    value: float | None
    interval: list[float] | None


def auc(scores: Any, labels: Any) -> float:
    """The chance that a good row outscores a bad one. Ties count half."""
    good = labels > 0
    pairs = good.sum() * (~good).sum()
    return float((stats.rankdata(scores)[good].sum() - good.sum() * (good.sum() + 1) / 2) / pairs) if pairs else np.nan


def accuracy(scores: Any, labels: Any) -> float:
    return float(np.mean((scores >= 0.5) == (labels > 0)))


def pearson(scores: Any, labels: Any) -> float:
    return float(np.corrcoef(scores, labels)[0, 1])


def spearman(scores: Any, labels: Any) -> float:
    return pearson(stats.rankdata(scores), stats.rankdata(labels))


def estimate(statistic: Statistic, scores: Sequence[float], labels: Sequence[float]) -> Estimate:
    """The value and its 95% bootstrap interval. Either is None where the data cannot give it."""
    x, y = np.array(scores, dtype=float), np.array(labels, dtype=float)
    draws = np.random.default_rng(0)
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a draw may hold one value only
        value = statistic(x, y)
        values = np.array(
            [statistic(x[rows], y[rows]) for rows in (draws.integers(len(x), size=len(x)) for _ in range(_RESAMPLES))]
        )
    usable = values[np.isfinite(values)]
    interval = np.percentile(usable, [2.5, 97.5]).tolist() if len(x) >= 10 and len(usable) > _RESAMPLES / 2 else None
    if interval and np.isfinite(value):
        # Resamples hold no mistake that the rows lack. So many rows may have missed this share of them altogether.
        count = min((y > 0).sum(), (y <= 0).sum()) if statistic is auc else len(x)
        missed, lowest = 1 - ONE_SIDE ** (1 / int(count)), 0 if statistic in (auc, accuracy) else -1
        interval = [min(interval[0], value - missed * (value - lowest)), max(interval[1], value + missed * (1 - value))]
    return {"value": value if np.isfinite(value) else None, "interval": interval}


def best_threshold(scores: Sequence[float], good: Sequence[bool]) -> dict[str, float]:
    """The lowest passing score that sorts most rows as the labels do."""
    x, y = np.array(scores), np.array(good)
    levels = np.unique(x)
    cuts = [float(levels[0]), *((levels[1:] + levels[:-1]) / 2).tolist()]
    right = [float(np.mean((x >= cut) == y)) for cut in cuts]
    best = max(range(len(cuts)), key=lambda place: (right[place], -abs(cuts[place] - 0.5)))
    return {"threshold": cuts[best], "accuracy": right[best]}
