"""Testing the differences between two runs' scores on the same questions."""

import statistics
from collections.abc import Sequence

import numpy as np
from scipy import stats

from .._runs.summary import CONFIDENCE, mean_interval, standard_error, t_quantile
from .result import Change

FEWEST_QUESTIONS = 10
_ONE_SIDE = (1 - CONFIDENCE) / 2
_POWER = 0.8
_FLIPS = 1999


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
    return bool(result.pvalue <= _ONE_SIDE)


def within_margin(found: Change, margin: float) -> bool:
    """Whether any loss is clearly smaller than the margin."""
    return found["interval"] is not None and found["interval"][0] > -margin


def change(baseline: Sequence[float], candidate: Sequence[float]) -> Change:
    """A gain must pass Student's paired test and the permutation test; for a loss, the first is enough."""
    differences = sorted(after - before for before, after in zip(baseline, candidate, strict=True))
    interval, size = mean_interval(differences, lowest=-1.0), len(differences)
    finding, detectable = "unclear", None
    if interval:
        detectable = (t_quantile(1 - _ONE_SIDE, size) + t_quantile(_POWER, size)) * standard_error(differences)
        if interval[1] < 0:
            finding = "worse"
        elif interval[0] > 0 and _survives_sign_flips(differences):
            finding = "better"
    return {
        "pairs": size,
        "baseline": statistics.fmean(baseline),
        "candidate": statistics.fmean(candidate),
        "difference": statistics.fmean(differences),
        "interval": interval,
        "finding": finding,
        "detectable_gain": detectable,
    }
