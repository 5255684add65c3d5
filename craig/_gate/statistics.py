"""Testing the differences between two runs' scores on the same questions."""

import bisect
import math
import statistics
from collections.abc import Sequence

import numpy as np
from scipy import stats
from scipy.special import stdtrit

from .._runs.intervals import ONE_SIDE, lower_bound, mean_interval
from .result import Change

FEWEST_QUESTIONS = 10
MOST_QUESTIONS = 100_000  # as a test set may have
# Equal differences on a few questions are no proof that all questions would differ so.
SMALLEST_SPREAD = 0.02
_POWER = 0.8
_FLIPS = 1999


def _spread(values: Sequence[float]) -> float:
    return max(float(np.std(values, ddof=1)), SMALLEST_SPREAD)


def t_reach(count: int, chance: float = ONE_SIDE) -> float:
    """How many standard deviations a mean of so many values may stray, by Student's test."""
    return float(stdtrit(count - 1, 1 - chance)) / math.sqrt(count)


def noise(values: Sequence[float], chance: float = ONE_SIDE) -> float:
    """A mean that is further from 0 than this is significant."""
    return t_reach(len(values), chance) * _spread(values) if len(values) > 1 else math.inf


def _survives_sign_flips(differences: Sequence[float]) -> bool:
    """Were the runs alike, each difference could as well have the other sign. This holds for any distribution."""
    result = stats.permutation_test(
        (np.array(differences),),
        np.mean,
        permutation_type="samples",
        vectorized=True,
        alternative="greater",
        n_resamples=_FLIPS,
        batch=200,
        rng=0,
    )
    return bool(result.pvalue <= ONE_SIDE)


def within_margin(found: Change, margin: float) -> bool:
    """Whether any loss is clearly smaller than the margin."""
    return found["interval"] is not None and found["interval"][0] > -margin


def _detectable(spread: float, count: int) -> float:
    return (t_reach(count) + t_reach(count, 1 - _POWER)) * spread


def questions_to_rule_out(differences: Sequence[float], margin: float) -> int | None:
    """How many questions that score as these do would show that any loss is within the margin. None if none would."""
    counts = range(max(len(differences), FEWEST_QUESTIONS), MOST_QUESTIONS + 1)
    place = bisect.bisect_left(counts, True, key=lambda count: lower_bound(differences, -1.0, count) > -margin)
    return counts[place] if place < len(counts) else None


def questions_to_see(differences: Sequence[float]) -> int | None:
    """How many questions would show a gain of this size four times in five. None where there is none to show."""
    mean, counts = statistics.fmean(differences), range(FEWEST_QUESTIONS, MOST_QUESTIONS + 1)
    if len(differences) < 2 or mean <= 0:
        return None
    spread = _spread(differences)
    place = bisect.bisect_left(counts, True, key=lambda count: _detectable(spread, count) <= mean)
    return max(counts[place], len(differences) + 1) if place < len(counts) else None


def change(baseline: Sequence[float], candidate: Sequence[float]) -> Change:
    """A gain must pass Student's paired test and the permutation test; for a loss, the first is enough.

    The tests ask whether chance explains the differences that were seen. The interval also allows for those that were
    not, so with few questions it can reach below 0 beside a clear gain.
    """
    differences = sorted(after - before for before, after in zip(baseline, candidate, strict=True))
    mean, reach, size = statistics.fmean(differences), noise(differences), len(differences)
    is_better = mean > reach and _survives_sign_flips(differences)
    return {
        "pairs": size,
        "baseline": statistics.fmean(baseline),
        "candidate": statistics.fmean(candidate),
        "difference": mean,
        "interval": mean_interval(differences, lowest=-1.0),
        "noise": reach if size > 1 else None,
        "finding": "worse" if mean < -reach else "better" if is_better else "unclear",
        "detectable_gain": _detectable(_spread(differences), size) if size > 1 else None,
    }
