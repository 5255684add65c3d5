"""Matching the rows of two runs by question."""

import statistics
from collections import defaultdict
from dataclasses import dataclass, field

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import failures, score_statuses

from .._row_records import pairing_key
from .._runs.answers import answer_measures
from .._runs.doubt import counted, unsure_in
from .._runs.folder import Run, whole_records
from .._runs.info import search_metrics_of, weights_of
from .._runs.provenance import found_chunks, nothing_retrieved
from .._runs.settings import brief, in_words, yardstick_differences


@dataclass
class QuestionScores:
    """A question in one run. Repeats of it are averaged, as they are not independent evidence."""

    id: str = ""
    text: str = ""
    key: tuple[str, ...] = ()
    failed: int = 0
    values: dict[str, list[float | None]] = field(default_factory=lambda: defaultdict(list))
    measures: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    unsure: list[int] = field(default_factory=list)  # verdicts, for each row
    sources: tuple[str, ...] = ()
    model_drafted: bool = False
    stale: str | None = None
    searches: set[bool] = field(default_factory=set)  # whether each found chunks
    excused: dict[str, str] = field(default_factory=dict)  # metrics that could not be had, each with its cause

    def value(self, metric: str, if_failed: float) -> float | None:
        """None where the metric was skipped."""
        values = self.values.get(metric)
        return statistics.fmean(if_failed if value is None else value for value in values) if values else None

    def measure(self, name: str) -> float | None:
        """None where it is not known."""
        return statistics.fmean(known) if (known := self.measures.get(name)) else None


Pair = tuple[QuestionScores, QuestionScores]  # baseline and candidate
Questions = dict[tuple[str, ...], QuestionScores]  # by `pairing_key`


def _questions(run: Run) -> Questions:
    found: Questions = {}
    weighted = weights_of(run.info)
    for record in whole_records(run):
        key = pairing_key(record)
        question = found.setdefault(key, QuestionScores(record["id"], record["user_input"], key))
        question.failed += bool(failures(record))
        question.sources = (*record.get("reference_documents", ()), *record.get("reference_contexts", ()))
        question.model_drafted |= record.get("model_drafted", False)
        question.stale = record.get("stale", question.stale)
        question.searches |= found_chunks(record)
        question.unsure.append(unsure_in(record))
        for name, measure in answer_measures(record).items():
            question.measures[name].append(measure)
        for name, (status, value) in score_statuses(record).items():
            if status != "skipped":
                question.values[name].append(value)
            elif name in record["evidence"] and (cause := record["evidence"][name].get("cause")):
                question.excused[name] = cause
                if name in weighted:
                    question.excused["overall"] = cause
    return found


def manuals_differ(baseline: Run, candidate: Run) -> bool:
    """False where a run does not record what was indexed."""
    first, second = ((run.info.get("index") or {}).get("contents") for run in (baseline, candidate))
    return bool(first and second and first != second)


def _corrected(before: Questions, after: Questions) -> list[str]:
    """Takes out the questions that both runs ask, but with another reference."""
    lone = [{key: key[0] for key in one.keys() - other.keys()} for one, other in ((before, after), (after, before))]
    asked_in_both = set(lone[0].values()) & set(lone[1].values())
    texts = {
        asked: questions.pop(key).text
        for questions, keys in zip((before, after), lone, strict=True)
        for key, asked in keys.items()
        if asked in asked_in_both
    }
    return sorted(texts.values())


def pair(baseline: Run, candidate: Run) -> tuple[list[Pair], list[str]]:
    """The pairs, and notes on what was left out. Or an error that says why the runs cannot be compared."""
    if baseline.info.get("retrieval_only", False) != candidate.info.get("retrieval_only", False):
        raise InputError("Only one of the runs has answers. Make both with --retrieval-only, or both without it.")
    again = (
        f"Judge the baseline's answers again with the candidate's options: `craig score {baseline.path} --out "
        "NEW_BASELINE`."
    )
    if changes := yardstick_differences(baseline, candidate):
        raise InputError(f"The runs were scored with different yardsticks ({in_words(changes)}). {again}")
    before, after = _questions(baseline), _questions(candidate)
    notes = [
        nothing_retrieved(str(run.path))
        for run, questions in ((baseline, before), (candidate, after))
        if {found for question in questions.values() for found in question.searches} == {False}
    ]
    if manuals_differ(baseline, candidate) and (corrected := _corrected(before, after)):
        notes.append(
            f"Left out: {counted(len(corrected), 'question')} whose reference changed with the manuals, such as "
            f"'{brief(corrected[0])}'."
        )
    if unpaired := [(before | after)[key].text for key in sorted(before.keys() ^ after.keys())]:
        raise InputError(
            f"The runs differ in their questions or references, or in which are unanswerable ({len(unpaired)} have no "
            f"partner, such as '{brief(unpaired[0])}'). Run `craig eval` on the same test set for both."
        )
    pairs = [(before[key], after[key]) for key in before]
    searched, other_sources = search_metrics_of(baseline.info), 0
    for first, second in pairs:
        for name in first.excused | second.excused:
            first.values.pop(name, None)
            second.values.pop(name, None)
        if first.sources != second.sources or not (searched & first.values.keys() and searched & second.values.keys()):
            scored = [[question.values.pop(name, []) for name in searched] for question in (first, second)]
            other_sources += any(map(any, scored))
        if (odd := first.values.keys() ^ second.values.keys()) and not (first.failed or second.failed):
            run, row = (candidate, second) if min(odd) in first.values else (baseline, first)
            raise InputError(
                f"Only one run has {', '.join(sorted(odd))} for '{brief(first.text)}': the row '{row.id}' of "
                f"{run.path} has no {min(odd)}. If it was edited, restore it. {again}"
            )
    if chunkless := [found for found in pairs if any("no_chunks" in side.excused.values() for side in found)]:
        notes.append(
            f"The scores that need chunks leave out {counted(len(chunkless), 'question')} whose answer came with none."
        )
    if other_sources:
        notes.append(
            f"Hit rate, MRR and nDCG leave out {counted(other_sources, 'question')} for which the runs do not name the "
            "same sources."
        )
    return pairs, notes
