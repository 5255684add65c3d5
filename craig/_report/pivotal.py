"""Searching for verdicts that would change the gate's decision, were a person to flip them.

Arithmetic proposes flips for each of the gate's checks. Only those with which the gate itself has turned are marked.
"""

import bisect
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from haystack_integrations.components.craig.records import Record

from .._core.row_records import unit_key
from .._gate.decision import Comparison, Rules, compare
from .._gate.pairing import Pair
from .._reviews.applying import ReviewedRun
from .._reviews.rescoring import Rescorer, open_verdicts
from .._reviews.sharing import is_shared
from .._runs.folder import LoadedRun, Run
from .levers import Flip, Levers

__all__ = ["MOST_FLIPS", "Flip", "Search", "pivotal"]

MOST_FLIPS = 16
_MOST_ALONE = 8  # flips that are each tried by themselves, where one is enough


class Search(NamedTuple):
    verdicts: int  # that could be flipped
    marked: list[Flip]
    is_one_enough: bool = False  # each of the marked turns the decision alone. Otherwise they do together


def _flips(runs: Sequence[Run], rows: list[list[Record | None]]) -> Iterator[Flip]:
    """Of the scores that nobody has reviewed."""
    rescorer = Rescorer.of(runs[0].info)
    for records, side in itertools.product(rows, range(len(runs))):
        if not (record := records[side]):
            continue
        run, asked = runs[side], unit_key(record)
        said = run.corrections.get(record["id"], ()) if isinstance(run, ReviewedRun) else ()
        for metric, score in record["scores"].items():
            shared = is_shared(records, metric)
            if score is None or (shared and side) or any(correction.get("metric") == metric for correction in said):
                continue
            verdicts = open_verdicts(record, metric)
            values = [verdict["verdict"] for verdict in verdicts]
            rows_of_it = [(at, each["id"]) for at, each in enumerate(records) if each and (shared or at == side)]
            for place, value in enumerate(values):
                new = rescorer.score(metric, score, verdicts, [*values[:place], 1 - value, *values[place + 1 :]])
                yield Flip(tuple((*row, metric, place) for row in rows_of_it), 1 - value, asked, new - score)


def _with_flips(run: Run, side: int, records: list[Record], flips: Sequence[Flip]) -> Run:
    decided: dict[str, dict[tuple[str, int], int | None]] = defaultdict(dict)
    for flip in flips:
        for at, row, metric, place in flip.places:
            if at == side:
                decided[row][metric, place] = flip.value
    rescorer = Rescorer.of(run.info)
    return LoadedRun(
        run.path, run.info, [rescorer.corrected(r, decided[r["id"]]) if r["id"] in decided else r for r in records]
    )


def pivotal(
    runs: Sequence[Run], rows: list[list[Record | None]], pairs: list[Pair], result: Comparison, rules: Rules
) -> Search:
    """The fewest flips that were found to turn the decision."""
    flips, best = list(_flips(runs, rows)), list[Flip]()
    records = [[record for row in rows if (record := row[side])] for side in range(len(runs))]

    def turns(some: Sequence[Flip]) -> bool:
        first, second = (_with_flips(run, side, records[side], some) for side, run in enumerate(runs))
        return compare(first, second, rules).verdict != result.verdict

    def shortest(some: list[Flip]) -> list[Flip]:
        """A longer beginning need not turn the decision, but the one that this ends on has been tried, and does."""
        return some[: 1 + bisect.bisect_left(range(1, len(some)), True, key=lambda count: turns(some[:count]))]

    levers = Levers(runs[0], flips, pairs, result, rules)
    for proposal in levers.proposals(MOST_FLIPS):
        if (tried := proposal[: len(best) - 1] if best else proposal) and turns(tried):
            best = shortest(tried)
    if len(best) != 1:
        return Search(len(flips), best)
    others = itertools.takewhile(lambda flip: turns([flip]), levers.like(best[0])[: _MOST_ALONE - 1])
    return Search(len(flips), [*best, *others], is_one_enough=True)
