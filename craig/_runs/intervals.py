"""The 95% interval of a mean over questions. It assumes only the scores' range, and allows for a rare total loss."""

import math
from collections.abc import Sequence

import numpy as np

ONE_SIDE = 0.025


def lower_bound(values: Sequence[float], worst: float, count: int | None = None) -> float:
    """With a `count`, the bound that so many questions would give if they scored as these do.

    This is Gaffke's bound (2005; Learned-Miller and Thomas, arXiv:1905.06208). One unseen question joins the others at
    its `worst`, all get random weights, and the bound is a low quantile of their weighted mean. A gamma distribution
    with that mean's three moments gives the quantile. For scores of 0 and 1, it is close to Clopper and Pearson's.
    """
    from scipy.special import gammaincinv

    count = count or len(values)
    points, weights = np.append(values, worst), np.append(np.full(len(values), count / len(values)), 1)
    mean = np.average(points, weights=weights)
    second, third = (np.average((points - mean) ** power, weights=weights) for power in (2, 3))
    spread = math.sqrt(second / (count + 2))
    if spread < 1e-9:
        return worst
    skew = 2 * third / (count + 2) / (count + 3) / spread**3
    shape = 4 / max(skew**2, 1e-6)
    reach = abs(gammaincinv(shape, ONE_SIDE if skew > 0 else 1 - ONE_SIDE) - shape) / math.sqrt(shape)
    exact_if_all_are_equal = worst + (np.mean(values) - worst) * ONE_SIDE ** (1 / count)
    return float(max(worst, min(mean - reach * spread, exact_if_all_are_equal)))


def mean_interval(values: Sequence[float], lowest: float = 0.0) -> list[float] | None:
    """For values from `lowest` to 1. None for fewer than two."""
    if len(values) < 2:
        return None
    return [lower_bound(values, lowest), 0.0 - lower_bound([-value for value in values], -1.0)]
