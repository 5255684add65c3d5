"""Choosing a candidate on one part of the questions, and letting the gate test it on the rest."""

import json
import statistics
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from haystack_integrations.components.craig.records import Record, score_statuses
from haystack_integrations.components.craig.testsets import question_key

from .._core.files import as_line, digest, write_whole
from .._gate.statistics import FEWEST_QUESTIONS
from .._runs.folder import INFO, RESULTS, Run, load_run

_CHOOSING_SHARE = 0.4  # confirming needs more questions than choosing does
CONFIRMING = ", confirming part"


def _key(record: Record) -> str:
    return record.get("script") or question_key(record["user_input"])


def choosing_part(questions: Iterable[str], seed: int) -> set[str]:
    """The keys of the questions that choose. A question's repeats and a conversation's turns stay on one side."""
    keys = sorted(set(map(question_key, questions)), key=lambda key: digest([seed, key]))
    size = round(len(keys) * _CHOOSING_SHARE)
    if len(keys) > FEWEST_QUESTIONS:
        size = min(size, len(keys) - FEWEST_QUESTIONS)
    return set(keys[:size])


def scores_by_question(run: Run, metric: str) -> dict[str, float]:
    """A failed score counts as 0, and a skipped one not at all."""
    found: dict[str, list[float]] = {}
    for record in run.records():
        status, value = score_statuses(record).get(metric, ("skipped", None))
        if status != "skipped":
            found.setdefault(_key(record), []).append(value or 0.0)
    return {key: statistics.fmean(values) for key, values in found.items()}


def mean_over(scores: Mapping[str, float], keys: Collection[str]) -> float | None:
    values = [score for key, score in scores.items() if key in keys]
    return statistics.fmean(values) if values else None


def leader(means: Sequence[float | None]) -> int:
    """The place of the best but the baseline, which is the first. Of equals, the earliest."""
    return max(range(1, len(means)), key=lambda place: round(means[place] or 0, 9))


def is_ahead(candidate: float | None, baseline: float | None) -> bool:
    """A tie is left to the confirming questions."""
    return round(candidate or 0, 9) >= round(baseline or 0, 9)


def write_rest(run: Run, choosing: Collection[str], folder: Path) -> Run:
    """The run without the questions that chose."""
    rest = [record for record in run.records() if _key(record) not in choosing]
    whole = run.info.get("testset") or {}
    testset = {
        "name": f"{whole.get('name')}{CONFIRMING}",
        "id": digest([r["id"] for r in rest]),
        "rows": len(rest),
    }
    write_whole(folder / RESULTS, "".join(as_line(record) + "\n" for record in rest))
    write_whole(folder / INFO, json.dumps({**run.info, "testset": testset}, indent=2, ensure_ascii=False) + "\n")
    return load_run(folder)
