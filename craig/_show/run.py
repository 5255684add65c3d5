"""A run: its summary, and its weakest answers."""

import heapq
from collections.abc import Iterator

from haystack_integrations.components.craig.diagnosis import codes_of
from haystack_integrations.components.craig.records import Record, format_score

from .._runs.answers import in_a_line
from .._runs.doubt import counted, doubt_in_words
from .._runs.folder import Run, shown_metrics
from .._runs.provenance import provenance_notes
from .._runs.settings import brief
from .._runs.summary import Summary, estimates_in_words
from .._runs.variation import variation_in_words
from .answer import Explanation
from .blocks import Block, Folded, Line, Table

_WEAKEST = 5
_COSTS = ("calls", "cached", "prompt_tokens", "completion_tokens", "seconds")


def span(interval: list[float] | None) -> str:
    return f"{format_score(interval[0])} to {format_score(interval[1])}" if interval else "-"


def summary_blocks(summary: Summary, metrics: list[str]) -> Iterator[Block]:
    variation = summary["variation"]
    header, rows = ["Score", "Mean", "95% interval", "Scored", "Skipped", "Failed"], []
    for name in metrics:
        found = summary["metrics"][name]
        counts = map(str, (found["scored"], found["skipped"], found["failed"]))
        spread = [format_score(variation["spread"].get(name))] if variation else []
        rows.append([name, format_score(found["mean"]), span(found["interval"]), *counts, *spread])
    yield Table(header + ["Spread of repeats"] * bool(variation), rows)
    if variation:
        yield Line(variation_in_words(variation))
    if summary["answers"]:
        yield Line(f"The average answer. {in_a_line(summary['answers'])}")
    yield from (Line(estimates_in_words(name, found), "italic") for name, found in summary["estimates"].items())
    yield Line(
        f"{doubt_in_words(summary['unsure']).capitalize()}.\n", "yellow" if summary["unsure"]["verdicts"] else ""
    )
    yield Table(["Diagnosis", "Answers"], [[code, str(found)] for code, found in summary["diagnoses"].items()])
    yield Table(
        ["Stage", "Calls", "Reused", "Prompt tokens", "Reply tokens", "Seconds"],
        [[stage, *(f"{used.get(name, 0):,.0f}" for name in _COSTS)] for stage, used in summary["usage"].items()],
    )


def remarks(summary: Summary) -> list[str]:
    """What limits a run's scores, besides rows that failed."""
    told = provenance_notes(summary["model_drafted"], summary["rows"], summary["stale"])
    has_answers = summary["failed_rows"] < summary["rows"]
    return told + ([summary["no_overall_reason"]] if summary["no_overall_reason"] and has_answers else [])


def _strength(record: Record) -> float:
    known = [value for value in record["scores"].values() if value is not None]
    return sum(known) / (len(known) or 1) if record["overall"] is None else record["overall"]


def run_blocks(run: Run) -> Iterator[Block]:
    summary, expected = run.summary(), (run.info.get("testset") or {}).get("rows", 0)
    yield Line(f"The run {run.path} has {counted(summary['rows'], 'row')}.", "bold")
    if summary["rows"] < expected:
        yield Line(f"It is incomplete: the test set has {expected} rows.", "red")
    if summary["failed_rows"]:
        yield Line(f"{counted(summary['failed_rows'], 'row')} failed. {summary['commonest_failure']}", "red")
    yield from (Line(remark, "yellow") for remark in remarks(summary))
    yield from summary_blocks(summary, shown_metrics(run, summary))
    weakest = [
        Folded(f"{brief(record['user_input'])} ({', '.join(codes_of(record))})", [*Explanation(record).blocks()])
        for record in heapq.nsmallest(_WEAKEST, run.records(), key=_strength)
    ]
    yield Folded("The answers with the lowest scores", weakest)
