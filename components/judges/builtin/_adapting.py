"""Adapting a head to people's labels, and testing the result on questions that were left out."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.special import expit, log_expit

from ._heads import Head

FOLDS = 5
# How firmly the shipped head is held on to: in each feature's weight, in its own scale, and in its threshold.
_FIRMNESS, _FIRMNESS_OF_SCALE, _FIRMNESS_OF_BIAS = 1000.0, 10.0, 1.0
_LEAST_SCALE = 0.25
_EDGE = 1e-4


@dataclass(frozen=True)
class Labels:
    """Each label is about one statement or several. Unless `graded`, it says that all of them hold."""

    features: np.ndarray  # by statement
    odds: np.ndarray  # the shipped head's, by statement
    owners: np.ndarray  # by statement, the place of its label
    values: np.ndarray  # by label, from 0 to 1
    graded: bool  # then it is the share of them that hold

    def predicted(self, odds: np.ndarray) -> np.ndarray:
        """The labels that these log-odds foretell."""
        if self.graded:
            found = np.bincount(self.owners, expit(odds)) / np.bincount(self.owners)
        else:
            found = np.exp(np.bincount(self.owners, log_expit(odds)))
        return np.asarray(found.clip(_EDGE**2, 1 - _EDGE**2))

    def losses(self, odds: np.ndarray) -> np.ndarray:
        """Each label's cross-entropy."""
        found = self.predicted(odds)
        return np.asarray(-self.values * np.log(found) - (1 - self.values) * np.log1p(-found))

    def slopes(self, odds: np.ndarray) -> np.ndarray:
        """Of the losses, by each statement's log-odds."""
        found = self.predicted(odds)
        outer = ((found - self.values) / (1 - found))[self.owners]
        inner = expit(odds) / (found * np.bincount(self.owners))[self.owners] if self.graded else 1
        return np.asarray(outer * inner * expit(-odds))


@dataclass(frozen=True)
class Change:
    """The new log-odds are `scale` times the old, plus `weights` times the features, plus `bias`."""

    scale: float
    weights: np.ndarray
    bias: float

    def odds(self, labels: Labels) -> np.ndarray:
        return np.asarray(self.scale * labels.odds + labels.features @ self.weights + self.bias)

    def applied(self, head: Head) -> Head:
        """A head's second row, on contradiction, stays as it is."""
        new = Head(*(np.concatenate([self.scale * part[:1], part[1:]]) for part in vars(head).values()))
        new.weights[0] += self.weights
        new.bias[0] += self.bias
        return new


def learn(labels: Labels, used: np.ndarray) -> Change:
    """From the labels that are `used`."""
    counts = used[labels.owners]
    centre, spread = labels.features[counts].mean(axis=0), labels.features[counts].std(axis=0)
    spread += np.median(spread) / 10 + _EDGE
    standard = (labels.features - centre) / spread
    firmness = np.array([_FIRMNESS_OF_SCALE, _FIRMNESS_OF_BIAS, *[_FIRMNESS] * len(centre)])
    step = 1 / np.sqrt(firmness)  # in these units all are held alike, and the search is quick

    def cost(place: np.ndarray) -> tuple[float, np.ndarray]:
        moved = place * step
        odds = (1 + moved[0]) * labels.odds + moved[1] + standard @ moved[2:].astype(np.float32)
        slopes = labels.slopes(odds) * counts
        gradient = np.concatenate([[slopes @ labels.odds, slopes.sum()], slopes.astype(np.float32) @ standard])
        return labels.losses(odds)[used].sum() + place @ place / 2, gradient * step + place

    lowest = np.full(len(step), -np.inf)
    lowest[0] = (_LEAST_SCALE - 1) / step[0]
    found = minimize(cost, 0 * step, jac=True, method="L-BFGS-B", bounds=Bounds(lowest), options={"maxiter": 200})
    scale, bias, *_ = moved = found.x * step
    weights = (moved[2:] / spread).astype(np.float32)
    return Change(1 + scale, weights, bias - float(weights @ centre))


def left_out(labels: Labels, questions: list[str]) -> np.ndarray:
    """Each statement's log-odds from a head that learnt nothing about its question. `questions` are by label."""
    distinct = np.random.default_rng(0).permutation(sorted(set(questions))).tolist()
    fold_of = {question: place % FOLDS for place, question in enumerate(distinct)}
    folds, odds = np.array([fold_of[question] for question in questions]), labels.odds.copy()
    for fold in range(FOLDS):
        unseen = (folds == fold)[labels.owners]
        odds[unseen] = learn(labels, folds != fold).odds(labels)[unseen]
    return odds
