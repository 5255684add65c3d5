"""Agreement with labels, beside what simple counts would reach."""

import warnings
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import expit

from craig._calibrate.agreement import Statistic
from haystack_integrations.components.craig._text.words import language, terms

RESAMPLES = 1000


def figure(statistic: Statistic, scores: Sequence[float], labels: Sequence[float], questions: Any = None) -> str:
    """With a 95% interval. It resamples questions, as several answers to one question are no independent evidence."""
    x, y, members = np.array(scores, float), np.array(labels, float), defaultdict(list)
    for place, question in enumerate(range(len(x)) if questions is None else questions):
        members[question].append(place)
    groups, draws = (
        list(members.values()),
        np.random.default_rng(0).integers(len(members), size=(RESAMPLES, len(members))),
    )
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a draw may hold one value only
        resampled = (np.concatenate([groups[group] for group in draw]) for draw in draws)
        low, high = np.nanpercentile([statistic(x[rows], y[rows]) for rows in resampled], [2.5, 97.5])
    return f"{statistic.__name__} {statistic(x, y):.3f} ({low:.2f} to {high:.2f})"


def mean(scores: Any, _labels: Any) -> float:
    return float(np.mean(scores))


def new_words(text: str, *others: str) -> int:
    """How many of the text's content words the others lack."""
    lang = language(text) or "en"
    return len(set(terms(text, lang)) - set(terms(" ".join(others), lang)))


def doubt(odds: Any, holds: Any, unsure: Any) -> dict[str, Any]:
    """For verdicts. `calibration_error` is the mean gap between probability and outcome, over tenths of the range."""
    probability, holds, unsure = expit(np.array(odds, float)), np.array(holds, bool), np.array(unsure, bool)
    wrong = (probability > 0.5) != holds
    gaps = np.bincount((probability * 10).astype(int).clip(0, 9), probability - holds)
    return {
        "verdicts": len(holds),
        "mistaken": float(wrong.mean()),
        "unsure": float(unsure.mean()),
        "of_mistakes_unsure": float(unsure[wrong].mean()) if wrong.any() else None,
        "calibration_error": float(np.abs(gaps).sum() / len(holds)),
    }
