"""Which flips push hardest against the gate's checks, by arithmetic that is quick and only nearly the gate's."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .._gate.checks import chance_in_a_group
from .._gate.decision import Comparison, Rules, binding_metrics
from .._gate.pairing import Pair, groups_of, worst_case
from .._gate.statistics import SMALLEST_SPREAD, t_reach
from .._runs.folder import Run
from .._runs.info import weights_of


class Flip(NamedTuple):
    places: tuple[tuple[int, str, str, int], ...]  # side, row, metric and place: two where the runs share the verdict
    value: int
    unit: tuple[str, ...]
    gain: float  # in its row's score


@dataclass
class _Check:
    """It passes while `mean + reach * spread + allowance` of its values is above 0."""

    values: np.ndarray  # one for each question
    questions: np.ndarray  # for each flip, the place of its question
    moves: np.ndarray  # and what it adds to that value
    reach: float
    allowance: float

    def slack(self, values: np.ndarray, moves: np.ndarray | float = 0.0) -> np.ndarray:
        """After each one of the moves."""
        count, old = len(values), values[self.questions]
        total, squares = values.sum() + moves, (values**2).sum() - old**2 + (old + moves) ** 2
        spread = np.sqrt(np.maximum(SMALLEST_SPREAD**2, (squares - total**2 / count) / (count - 1)))
        return np.asarray(total / count + self.reach * spread + self.allowance)


class Levers:
    def __init__(self, run: Run, flips: Sequence[Flip], pairs: list[Pair], result: Comparison, rules: Rules) -> None:
        self._flips, self._ships, weights = flips, result.verdict == "ship", weights_of(run.info)
        self._shares = {name: weight / sum(weights.values()) for name, weight in weights.items()}
        self._metrics = np.array([flip.places[0][2] for flip in flips])
        self._gains = np.array([flip.gain for flip in flips])
        self._in_baseline, self._in_candidate = (
            np.array([any(place[0] == side for place in flip.places) for flip in flips], dtype=float) for side in (0, 1)
        )
        self._checks = list(self._all_checks(run, pairs, result, rules)) if flips else []

    def _check(
        self, pairs: list[Pair], name: str, reach: float, allowance: float, *, paired: bool = True, unseen: bool = False
    ) -> _Check:
        """`unseen` adds the question that fails altogether, for which the interval allows."""
        rows = worst_case(pairs, name)
        place = {question.unit: at for at, (question, _, _) in enumerate(rows)}
        questions = np.array([place.get(flip.unit, -1) for flip in self._flips])
        shares = self._shares if name == "overall" else {name: 1.0}
        moves = self._gains * sum((self._metrics == metric) * share for metric, share in shares.items())
        moves *= (questions >= 0) * (self._in_candidate - paired * self._in_baseline)
        sizes = {after.parts[0].unit: sum(len(part.unsure) for part in after.parts) for _, after in pairs}
        moves /= np.array([sizes[question.unit] for question, _, _ in rows])[questions]  # its repeats and turns
        values = [new - paired * old for _, old, new in rows] + [-1.0] * unseen
        return _Check(np.array(values), questions, moves, reach, allowance)

    def _all_checks(self, run: Run, pairs: list[Pair], result: Comparison, rules: Rules) -> Iterator[_Check]:
        """That of the deciding score comes first."""
        names, no_worse = binding_metrics(run, result.metrics, result.metric), rules.policy == "no-worse"
        for name in sorted(names, key=lambda name: name != result.metric):
            if (count := result.metrics[name]["pairs"]) < 2:
                continue
            sign = -1 if no_worse or name == result.metric else 1
            yield self._check(pairs, name, sign * t_reach(count), rules.margin * no_worse, unseen=no_worse)
            for members in () if no_worse else groups_of(pairs).values():
                if (count := len(worst_case(members, name))) > 1:
                    yield self._check(members, name, t_reach(count, chance_in_a_group(name, result.metric, names)), 0)
        for name, floor in (rules.floors or {}).items():
            if result.metrics[name]["pairs"] > 1:
                yield self._check(pairs, name, 0.0, -floor, paired=False)

    def _progress(self, checks: list[_Check], states: list[np.ndarray], *, moved: bool) -> np.ndarray:
        """Above 0 once the decision has turned. To shelve, one check must fail, and to ship, all must pass."""
        slacks = np.array([c.slack(state, c.moves * moved) for c, state in zip(checks, states, strict=True)])
        return np.asarray(-slacks[0] if self._ships else np.minimum(slacks, 0).sum(0) + 1e-3 * slacks.min(0))

    def _greedy(self, checks: list[_Check], most: int, *, evenly: bool) -> tuple[float, list[Flip]]:
        """After how many flips it should turn, and the flips.

        One large move widens the spread more than it shifts the mean, so no single step shows the way to a clear
        loss or gain. Moving many questions `evenly` does.
        """
        states, chosen, enough = [check.values.copy() for check in checks], list[int](), math.inf
        aims = [check for check in checks if self._ships or check.slack(check.values)[0] <= 0] or checks[:1]
        pushes = np.sum([check.moves for check in aims], axis=0) * (-1 if self._ships else 1)
        free, used = pushes > 0 if evenly else np.any([check.moves for check in checks], axis=0), np.zeros(len(pushes))
        while len(chosen) < most and free.any():
            worth = pushes - used if evenly else self._progress(checks, states, moved=True)
            chosen.append(pick := int(np.where(free, worth, -np.inf).argmax()))
            free[pick] = False
            used += aims[0].questions == aims[0].questions[pick]
            for check, state in zip(checks, states, strict=True):
                state[check.questions[pick]] += check.moves[pick]
            if self._progress(checks, states, moved=False)[0] > 0:
                enough = min(enough, len(chosen))
        return enough, [self._flips[pick] for pick in chosen]

    def proposals(self, most: int) -> list[list[Flip]]:
        """Flips in the order in which to make them, the most promising first.

        Those for the deciding score are always there, as it has checks that this arithmetic lacks.
        """
        aims = [[check] for check in self._checks] if self._ships else [self._checks] * bool(self._checks)
        found = [
            (*self._greedy(aim, most, evenly=evenly), at) for at, aim in enumerate(aims) for evenly in (False, True)
        ]
        return [flips for enough, flips, at in sorted(found, key=lambda each: each[0]) if enough <= most or not at]

    def like(self, flip: Flip) -> list[Flip]:
        """The other flips, by how far each would go alone."""
        aims = [[check] for check in self._checks] if self._ships else [self._checks]
        worth = np.max([self._progress(aim, [check.values for check in aim], moved=True) for aim in aims], axis=0)
        return [self._flips[at] for at in np.argsort(-worth, kind="stable") if self._flips[at] != flip]
