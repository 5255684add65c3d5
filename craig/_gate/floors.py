"""Holding one run, or one answer, to lowest scores. No baseline is needed."""

import statistics
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, TypedDict

from haystack_integrations.components.craig.checks import Share, checked, one_of
from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import (
    CITATION_SUPPORT,
    SEARCH_METRICS,
    WEIGHTS,
    Record,
    format_score,
    score_statuses,
)

from .._core.row_records import pairing_key, unit_key
from .._runs.doubt import counted, unsure_behind
from .._show.answer import statement
from .._show.blocks import Block, Line, Statement, View, flattened
from . import formats
from .checks import check, leak_checks
from .result import Check

_SHOWN = 5  # answers below each floor
_ROUNDING = 1e-12


class Shortfall(TypedDict):
    """An answer below a floor, and why."""

    id: str
    user_input: str
    response: str | None
    metric: str
    score: float | None
    statements: list[Statement]  # that failed
    reasons: list[str]  # where no statement tells


def checked_floors(floors: Mapping[str, float] | None) -> dict[str, float]:
    given = checked("floors", floors or {}, Mapping[str, Any])
    return {name: checked(f"The floor of {name}", floor, Share) for name, floor in given.items()}


def _floor_check(name: str, mean: float, floor: float, more: str) -> Check:
    holds = mean >= floor - _ROUNDING
    shown = f"{mean:.3f}" if holds or round(mean, 3) < floor else f"{mean:.6f}"
    return check(f"{name} floor", holds, f"{name} is {shown}, {'not ' * holds}below its floor of {floor:g}.{more}")


def _shortfall(record: Record, metric: str, score: float | None, weighted: Collection[str]) -> Shortfall:
    parts = [name for name in (weighted if metric == "overall" else [metric]) if name in record["evidence"]]
    statements, reasons = [], []
    for name in parts:
        evidence = record["evidence"][name]
        failed = [statement(verdict, record) for verdict in evidence["verdicts"] if not verdict["verdict"]]
        statements += [each._replace(verdict=f"{each.verdict} ({name})") for each in failed] if parts[1:] else failed
        if evidence["reason"] and not failed:
            reasons.append(evidence["reason"])
        elif evidence["questions"] and not parts[1:]:
            reasons.append(f"The response seems to answer: {' '.join(dict.fromkeys(evidence['questions']))}")
    return {
        "id": record["id"],
        "user_input": record["user_input"],
        "response": record["response"],
        "metric": metric,
        "score": score,
        "statements": statements,
        "reasons": list(dict.fromkeys(reasons)),
    }


def shortfall_blocks(found: Shortfall) -> Iterator[Block]:
    score = "no score" if found["score"] is None else f"{found['metric']} {format_score(found['score'])}"
    yield Line(f"\n{found['user_input']} ({score}, id {found['id']})", "bold")
    if found["response"] is not None:
        yield Line(f"Answer: {found['response']}", indent=2)
    yield from found["statements"]
    yield from (Line(reason, "dim", 2) for reason in found["reasons"])


@dataclass(frozen=True, repr=False)
class FloorResult(View):
    """The gate's result for one run. `to_dict` gives what `craig gate RUN --json` prints."""

    verdict: str  # ship or shelve
    reasons: list[str]
    run: str
    means: dict[str, float | None]
    checks: list[Check]
    below: list[Shortfall]  # the lowest answers, for each floor that is missed
    notes: list[str] = field(default_factory=list)

    def blocks(self) -> Iterator[Block]:
        yield from formats.verdict_blocks(self.verdict, self.reasons, self.notes)
        yield from (block for found in self.below for block in shortfall_blocks(found))

    def to_dict(self) -> dict[str, Any]:
        below = [found | {"statements": [each._asdict() for each in found["statements"]]} for found in self.below]
        return asdict(self) | {"below": below}

    def to_markdown(self) -> str:
        """For a pull request."""
        lines = (line for found in self.below for line in flattened(shortfall_blocks(found)) if isinstance(line, Line))
        listed = [f"{'  ' * min(2, (line.indent + 3) // 4)}- {formats.inert_markdown(line.text)}" for line in lines]
        return "\n".join([*formats.markdown_head(self.verdict, self.reasons, self.notes), *listed, ""])

    def to_junit(self) -> str:
        """One test case per check."""
        return formats.junit(self.checks)


@dataclass
class _Tally:
    """Of one score. A failure counts as 0."""

    values: dict[Any, dict[Any, list[float]]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(list)))
    lowest: list[tuple[float, int, Record]] = field(default_factory=list)
    skipped: int = 0
    first_skipped: Record | None = None
    unsure: int = 0

    def note_low(self, value: float, place: int, record: Record) -> None:
        """Of a question's repeats, the lowest stands for all."""
        kept: dict[Any, tuple[float, int, Record]] = {}
        for entry in sorted([*self.lowest, (value, place, record)]):
            kept.setdefault(pairing_key(entry[2]), entry)
        self.lowest = list(kept.values())[:_SHOWN]

    @property
    def mean(self) -> float | None:
        """As the gate takes it: of each question's repeats, then of each conversation's turns, then of all."""
        units = [statistics.fmean(map(statistics.fmean, unit.values())) for unit in self.values.values()]
        return statistics.fmean(units) if units else None


def hold(
    records: Iterable[Record], floors: Mapping[str, float], name: str, weighted: Collection[str], max_failed: int = 0
) -> FloorResult:
    """`weighted` names the parts of the overall score."""
    floors, access_tests = checked_floors(floors), []
    tallies, failed, rows = {metric: _Tally() for metric in floors}, set[int](), 0
    has_turns = False
    known = dict.fromkeys([*WEIGHTS, "overall", CITATION_SUPPORT, *SEARCH_METRICS])
    for rows, record in enumerate(records, start=1):
        statuses, has_turns = score_statuses(record), has_turns or "script" in record
        known |= dict.fromkeys(statuses)
        access_tests += [record] * ("leak" in record)
        for metric, tally in tallies.items():
            status, value = statuses.get(metric, ("skipped", None))
            if status == "skipped":
                tally.skipped, tally.first_skipped = tally.skipped + 1, tally.first_skipped or record
                continue
            failed |= {rows} if value is None else set()
            tally.values[unit_key(record)][pairing_key(record)].append(value or 0.0)
            parts = weighted if metric == "overall" else [metric]
            tally.unsure += sum(unsure_behind(found) for part, found in record["evidence"].items() if part in parts)
            if (value or 0.0) < floors[metric] - _ROUNDING or value is None:
                tally.note_low(-1.0 if value is None else value, rows, record)
    if not (floors or access_tests):
        raise InputError("One run needs a floor, such as --floor faithfulness=0.8 (in Python, faithfulness=0.8).")
    mend = " Each counts as 0. Repeat the run's command to retry them." * bool(failed)
    checks = [check("no failed rows", len(failed) <= max_failed, f"{len(failed)} rows have a failed score.{mend}")]
    below, notes = [], []
    for metric, tally in tallies.items():
        one_of("metric for a floor", metric, known)
        if (mean := tally.mean) is None:
            told = f"No answer has a score for {metric}, so its floor of {floors[metric]:g} is not met."
            mend = " Add it to the evaluator's extra_metrics." * (
                metric == CITATION_SUPPORT and not (tally.first_skipped and metric in tally.first_skipped["scores"])
            )
            checks.append(check(f"{metric} floor", False, told + mend))
            if tally.first_skipped and not mend:
                below.append(_shortfall(tally.first_skipped, metric, None, weighted))
            continue
        each = ", where a conversation counts as one" * has_turns
        over = f" That is the mean of {counted(len(tally.values), 'question')}{each}." * (rows > 1)
        checks.append(_floor_check(metric, mean, floors[metric], over))
        for value, _, record in tally.lowest:
            if not checks[-1]["passed"] or (value < 0 and not checks[0]["passed"]):
                below.append(_shortfall(record, metric, None if value < 0 else value, weighted))
        notes += [f"{metric} leaves out {counted(tally.skipped, 'row')} without that score."] * bool(tally.skipped)
        notes += [f"{metric} rests on {counted(tally.unsure)}."] * bool(tally.unsure)
    checks += leak_checks(access_tests)
    objections = [found["message"] for found in checks if not found["passed"]]
    return FloorResult(
        verdict="shelve" if objections else "ship",
        reasons=objections or [found["message"] for found in checks[1:]],
        run=name,
        means={metric: tally.mean for metric, tally in tallies.items()},
        checks=checks,
        below=below,
        notes=notes,
    )
