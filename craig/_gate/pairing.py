"""Matching the rows of two runs by question."""

import statistics
from collections import defaultdict
from dataclasses import dataclass, field

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import Record, failures, score_statuses
from haystack_integrations.components.craig.testsets import question_key

from .._runs.answers import answer_measures
from .._runs.doubt import unsure_in
from .._runs.folder import Run, whole_records
from .._runs.settings import brief, in_words, yardstick_differences


@dataclass
class QuestionScores:
    """A question in one run. Repeats of it are averaged, as they are not independent evidence."""

    id: str = ""
    text: str = ""
    failed: int = 0
    values: dict[str, list[float | None]] = field(default_factory=lambda: defaultdict(list))
    measures: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    unsure: list[int] = field(default_factory=list)  # verdicts, for each row

    def value(self, metric: str, if_failed: float) -> float | None:
        """None where the metric was skipped."""
        values = self.values.get(metric)
        return statistics.fmean(if_failed if value is None else value for value in values) if values else None

    def measure(self, name: str) -> float | None:
        """None where it is not known."""
        return statistics.fmean(known) if (known := self.measures.get(name)) else None


Pair = tuple[QuestionScores, QuestionScores]  # baseline and candidate


def pairing_key(record: Record) -> tuple[str, ...]:
    """Equal for the same question, in the same conversation, with the same reference and `unanswerable`."""
    turns = [part for turn in record.get("history", []) for part in (turn["role"], turn["content"])]
    said = [str(record["unanswerable"])] if "unanswerable" in record else []
    return question_key(record["user_input"]), " ".join((record["reference"] or "").split()), *turns, *said


def _questions(run: Run) -> dict[tuple[str, ...], QuestionScores]:
    found: dict[tuple[str, ...], QuestionScores] = {}
    for record in whole_records(run):
        question = found.setdefault(pairing_key(record), QuestionScores(record["id"], record["user_input"]))
        question.failed += bool(failures(record))
        question.unsure.append(unsure_in(record))
        for name, measure in answer_measures(record).items():
            question.measures[name].append(measure)
        for name, (status, value) in score_statuses(record).items():
            if status != "skipped":
                question.values[name].append(value)
    return found


def pair(baseline: Run, candidate: Run) -> list[Pair]:
    """The pairs, or an error that says why the runs cannot be compared."""
    again = (
        f"Judge the baseline's answers again with the candidate's options: `craig score {baseline.path} --out "
        "NEW_BASELINE`."
    )
    if changes := yardstick_differences(baseline, candidate):
        raise InputError(f"The runs were scored with different yardsticks ({in_words(changes)}). {again}")
    before, after = _questions(baseline), _questions(candidate)
    if unpaired := [(before | after)[key].text for key in sorted(before.keys() ^ after.keys())]:
        raise InputError(
            f"The runs differ in their questions or references, or in which are unanswerable ({len(unpaired)} have no "
            f"partner, such as '{brief(unpaired[0])}'). Run `craig eval` on the same test set for both."
        )
    pairs = [(before[key], after[key]) for key in before]
    for first, second in pairs:
        if (odd := first.values.keys() ^ second.values.keys()) and not (first.failed or second.failed):
            run, row = (candidate, second) if min(odd) in first.values else (baseline, first)
            raise InputError(
                f"Only one run has {', '.join(sorted(odd))} for '{brief(first.text)}': the row '{row.id}' of "
                f"{run.path} has no {min(odd)}. If it was edited, restore it. {again}"
            )
    return pairs
