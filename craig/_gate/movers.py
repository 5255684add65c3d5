"""The questions whose deciding score moved most, and their answers in both runs."""

import contextlib
import heapq
from collections.abc import Iterator

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import format_score

from .._core.row_records import pairing_key
from .._runs.folder import load_run
from .._runs.settings import brief
from .._show.answer import Explanation
from .._show.blocks import Block, Folded
from .pairing import Pair, parts_of
from .result import GateResult, Mover

_MOVERS = 5


def movers(pairs: list[Pair], metric: str) -> list[Mover]:
    """A conversation's turns are named one by one."""
    values = ((before, before.value(metric, 1.0), after.value(metric, 0.0)) for before, after in parts_of(pairs))
    moved: Iterator[Mover] = (
        {"id": question.id, "user_input": question.text, "baseline": old, "candidate": new}
        for question, old, new in values
        if old is not None and new is not None and abs(new - old) >= 0.005
    )
    return heapq.nlargest(_MOVERS, moved, key=lambda row: abs(row["candidate"] - row["baseline"]))


def moved_answers(result: GateResult) -> Iterator[Block]:
    """With the judge's own verdicts, read from the runs' folders if they are still there."""
    with contextlib.suppress(InputError):
        ids = {row["id"] for row in result.moved}
        before = {record["id"]: record for record in load_run(result.baseline).records() if record["id"] in ids}
        keys = set(map(pairing_key, before.values()))
        after = {key: r for r in load_run(result.candidate).records() if (key := pairing_key(r)) in keys}
        for row in result.moved:
            if (old := before.get(row["id"])) and (new := after.get(pairing_key(old))):
                sides = (("Baseline", old), ("Candidate", new))
                title = (
                    f"{brief(row['user_input'])} ({format_score(row['baseline'])} → {format_score(row['candidate'])})"
                )
                yield Folded(title, [Folded(name, [*Explanation(record).blocks()]) for name, record in sides])
