"""The verdicts that could change the gate's decision, were a person to flip them.

Arithmetic on the t-intervals ranks every flip by how far it pushes. The gate itself then says how many it takes.
"""

import bisect
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from haystack_integrations.components.craig.records import Record

from .._gate.decision import Comparison, Rules, decide
from .._gate.pairing import Pair, pair
from .._reviews.applying import ReviewedRun
from .._reviews.rescoring import Formulas, open_verdicts
from .._reviews.sharing import is_shared
from .._row_records import pairing_key
from .._runs.folder import LoadedRun, Run
from .._runs.summary import CONFIDENCE, SMALLEST_SPREAD, t_quantile

MOST_FLIPS = 16
_MOST_MARKED = 256


class Flip(NamedTuple):
    side: int
    row: str
    metric: str
    place: int
    value: int


class _Slack:
    """How far one score is from failing the policy, and would be after one question's difference moved."""

    def __init__(self, pairs: list[Pair], metric: str, rules: Rules, deciding: str) -> None:
        values = [(before.key, before.value(metric, 1.0), after.value(metric, 0.0)) for before, after in pairs]
        known = [(key, old, new) for key, old, new in values if old is not None and new is not None]
        self.differences, self._count = {key: new - old for key, old, new in known}, len(known)
        self._sum, self._squares = sum(self.differences.values()), sum(d * d for d in self.differences.values())
        self._above_floor = sum(new for *_, new in known) / self._count - (rules.floors or {}).get(metric, -math.inf)
        self._reach = t_quantile((1 + CONFIDENCE) / 2, self._count) / math.sqrt(self._count)
        self._margin = rules.margin if rules.policy == "no-worse" else 0.0
        self._end = -1 if rules.policy == "no-worse" or metric == deciding else 1

    def after(self, key: tuple[str, ...] = (), side: int = 0, gain: float = 0.0) -> float:
        old = self.differences.get(key, 0.0)
        new = old + (gain if side else -gain)
        total, squares = self._sum - old + new, self._squares - old * old + new * new
        spread = math.sqrt(max(SMALLEST_SPREAD**2, (squares - total * total / self._count) / (self._count - 1)))
        by_policy = total / self._count + self._end * self._reach * spread + self._margin
        return min(by_policy, self._above_floor + side * gain / self._count)


def _gains(runs: Sequence[Run], rows: list[list[Record | None]]) -> Iterator[tuple[Flip, tuple[str, ...], float]]:
    """Each flip that is open, with its question and what it adds to the metric's score."""
    for side, run in enumerate(runs):
        formulas, reviewed = Formulas.of(run.info), run.corrections if isinstance(run, ReviewedRun) else {}
        for records in rows:
            if not (record := records[side]):
                continue
            key, done = pairing_key(record), {correction.get("metric") for correction in reviewed.get(record["id"], ())}
            for metric, score in record["scores"].items():
                if score is None or metric in done or is_shared(records, metric):
                    continue
                verdicts = open_verdicts(record, metric)
                values = [verdict["verdict"] for verdict in verdicts]
                for place, value in enumerate(values):
                    new = formulas.score(metric, score, verdicts, [*values[:place], 1 - value, *values[place + 1 :]])
                    yield Flip(side, record["id"], metric, place, 1 - value), key, new - score


def _ranked(
    runs: Sequence[Run], rows: list[list[Record | None]], pairs: list[Pair], result: Comparison, rules: Rules
) -> list[Flip]:
    formulas = Formulas.of(runs[0].info)
    counted = [name for name, found in result.metrics.items() if name not in formulas.searched and found["pairs"] > 1]
    slacks = {name: _Slack(pairs, name, rules, result.metric) for name in counted}
    now = {name: slack.after() for name, slack in slacks.items()}
    ships = result.verdict == "ship"
    # To ship, all that fail must pass, and to shelve, the weakest must fail. Other checks go with the deciding score.
    binding = sorted(now, key=now.__getitem__)[:1] if ships else [name for name in now if now[name] <= 0]
    binding = binding or [name for name in now if name == result.metric]
    shares = {name: weight / sum(formulas.weights.values()) for name, weight in formulas.weights.items()}
    pushes = []
    for flip, key, gain in _gains(runs, rows):
        moved = {flip.metric: gain, "overall": gain * shares.get(flip.metric, 0.0)}
        push = sum(
            slacks[name].after(key, flip.side, moved[name]) - now[name]
            for name in binding
            if name in moved and key in slacks[name].differences
        )
        if (push := -push if ships else push) > 1e-12:
            pushes.append((push, flip))
    return [flip for _, flip in sorted(pushes, key=lambda item: -item[0])[:_MOST_MARKED]]


def pivotal(
    runs: Sequence[Run], rows: list[list[Record | None]], pairs: list[Pair], result: Comparison, rules: Rules
) -> tuple[list[Flip], int | None]:
    """The flips, and how many of them together turn the decision. Nothing where that takes more than `MOST_FLIPS`."""
    ranked, formulas = _ranked(runs, rows, pairs, result, rules), [Formulas.of(run.info) for run in runs]

    def turns(flips: list[Flip]) -> bool:
        decisions: dict[tuple[int, str], dict[tuple[str, int], int | None]] = defaultdict(dict)
        for flip in flips:
            decisions[flip.side, flip.row][flip.metric, flip.place] = flip.value
        first, second = (
            LoadedRun(
                run.path,
                run.info,
                [
                    formulas[side].corrected(record, decided)
                    if (decided := decisions.get((side, record["id"])))
                    else record
                    for record in filter(None, (records[side] for records in rows))
                ],
            )
            for side, run in enumerate(runs)
        )
        return decide(first, second, *pair(first, second), rules).verdict != result.verdict

    if not ranked or not turns(ranked[:MOST_FLIPS]):
        return [], None
    fewest = 1 + bisect.bisect_left(range(1, min(len(ranked), MOST_FLIPS)), True, key=lambda n: turns(ranked[:n]))
    # Any further one is marked if it could stand in for the last.
    others = bisect.bisect_left(ranked[fewest:], True, key=lambda flip: not turns([*ranked[: fewest - 1], flip]))
    return ranked[: fewest + others], fewest
