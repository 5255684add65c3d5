"""Fitting one head to states and labels, and predicting for what was left out.

Two ridge regressions, one on a statement's pooled states and one on its single tokens, are joined by a logistic
regression, which also takes the entailment model's log-odds. That one sees only predictions for documents which the
two had not seen, and so gives calibrated log-odds.
"""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import solve
from sklearn.linear_model import LogisticRegression

from haystack_integrations.components.craig.judges.builtin._heads import Head
from haystack_integrations.components.craig.models.local._states import States, pooled

TOKEN_RIDGE = 2e4


@dataclass
class Regressions:
    """`token_labels` has 1 for a token that is right, 0 for a wrong one, and NaN where that is not known."""

    states: list[States]
    holds: np.ndarray
    token_labels: list[np.ndarray] | None
    ridge: float

    def __post_init__(self) -> None:
        self.features = np.array(list(map(pooled, self.states)))
        self.centre, self.spread = self.features.mean(axis=0), self.features.std(axis=0) + 1e-6
        self.features -= self.centre
        self.features /= self.spread
        self.kernel = self.features @ self.features.T / len(self.centre) + 1  # the 1 stands for a constant

    def _pooled_head(self, used: np.ndarray) -> tuple[np.ndarray, float]:
        system = self.kernel[np.ix_(used, used)] + self.ridge * np.eye(used.sum(), dtype=np.float32)
        shares = np.zeros(len(used), np.float32)
        shares[used] = solve(system, self.holds[used].astype(np.float32) * 2 - 1, assume_a="pos")
        weights = shares @ self.features / len(self.centre) / self.spread
        return weights, float(shares.sum() - weights @ self.centre)

    def _token_sums(self, used: np.ndarray) -> np.ndarray:
        """By layer, the sums of products among the channels, a constant and the label."""
        labels = np.concatenate([self.token_labels[place] for place in np.flatnonzero(used)])
        tokens = np.concatenate([self.states[place].statement for place in np.flatnonzero(used)])[~np.isnan(labels)]
        more = np.column_stack([np.ones(len(tokens)), labels[~np.isnan(labels)]]).astype(np.float32)
        rows = (np.hstack([layer, more]) for layer in tokens.swapaxes(0, 1))
        return np.array([each.T @ each for each in rows], np.float64)

    def _token_head(self, sums: np.ndarray) -> tuple[np.ndarray, float]:
        """The layers' regressions, added up."""
        weights, bias = [], 0.0
        for layer in sums:
            count, means = layer[-2, -2], layer[-2] / layer[-2, -2]
            around = layer - count * np.outer(means, means)
            system = around[:-2, :-2] + np.diag(TOKEN_RIDGE * (around.diagonal()[:-2] / count + 1e-9))
            weights.append(solve(system, around[:-2, -1], assume_a="pos"))
            bias += means[-1] - weights[-1] @ means[:-2]
        return np.concatenate(weights).astype(np.float32), bias

    def heads(self, groups: np.ndarray) -> list[Head]:
        """For each group, a head that has not seen it, and then one for all. Each has a row for either regression."""
        masks = [groups == group for group in np.unique(groups)]
        sums = [self._token_sums(mask) if self.token_labels else 0 for mask in masks]
        found, whole = [], sum(sums)
        for mask, own in zip([*masks, np.zeros(len(groups), bool)], [*sums, 0], strict=True):
            weights, bias = self._pooled_head(~mask)
            nothing = np.zeros(self.states[0].tail[0].size, np.float32)
            tokens, token_bias = self._token_head(whole - own) if self.token_labels else (nothing, 0.0)
            found.append(
                Head(
                    np.array([weights, 0 * weights]),
                    np.array([nothing, tokens]),
                    np.zeros((2, 2)),
                    np.array([bias, token_bias]),
                )
            )
        return found

    def left_out(self, groups: np.ndarray) -> tuple[np.ndarray, Head]:
        """Each statement's two predictions from the head that has not seen its group, and the head for all."""
        heads, places = self.heads(groups), np.unique(groups, return_inverse=True)[1]
        return np.array([heads[place](states) for place, states in zip(places, self.states, strict=True)]), heads[-1]


def joined(inputs: np.ndarray, holds: np.ndarray, parts: Head) -> tuple[LogisticRegression, Head]:
    """The logistic regression over both predictions and both entailments, and the one head that computes the same."""
    model = LogisticRegression(C=100, max_iter=1000).fit(inputs, holds)
    shares, entailment = np.hsplit(model.coef_, 2)
    assert shares.min() >= 0, "A negative share would turn the lowest token into the highest."
    return model, Head(
        shares @ parts.weights, shares @ parts.tokens, entailment, shares @ parts.bias + model.intercept_
    )
