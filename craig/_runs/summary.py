"""A run in a few numbers."""

import itertools
import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import TypedDict

from haystack_integrations.components.craig.diagnosis import codes_of
from haystack_integrations.components.craig.records import WEIGHTS, Record, failures, format_estimate, score_statuses

from .._core.row_records import NO_CHUNKS, unit_key
from .answers import TITLES, answer_measures
from .doubt import Doubt, counted, doubt, unsure_in
from .intervals import mean_interval
from .provenance import StaleRow, found_chunks
from .variation import Repeated, Variation


class MetricSummary(TypedDict):
    mean: float | None
    interval: list[float] | None
    scored: int
    skipped: int
    failed: int


class EstimateSummary(TypedDict):
    mean: float | None
    rows: int  # that have a value
    low: int  # below one half
    failed: int


class Summary(TypedDict):
    rows: int
    failed_rows: int
    commonest_failure: str | None
    no_overall_reason: str | None  # where no row has an overall score
    nothing_retrieved: bool  # by any search
    metrics: dict[str, MetricSummary]
    estimates: dict[str, EstimateSummary]
    answers: dict[str, float]  # mean coverage, contradicted and words, over the rows where each is known
    unsure: Doubt
    variation: Variation | None  # where each question was asked several times
    model_drafted: int  # rows
    stale: list[StaleRow]
    diagnoses: dict[str, int]
    usage: dict[str, dict[str, float]]


def overall_last(names: Iterable[str]) -> list[str]:
    """Each name once."""
    return sorted(dict.fromkeys(names), key=lambda name: name == "overall")


def _interval(by_question: dict[tuple[str, ...], list[float]]) -> list[float] | None:
    """Repeats and further turns are no further evidence. It still holds the mean, in which each row counts."""
    if not (interval := mean_interval(list(map(statistics.fmean, by_question.values())))):
        return None
    mean = statistics.fmean(itertools.chain(*by_question.values()))
    return [min(interval[0], mean), max(interval[1], mean)]


def _estimate_summary(estimates: list[float | None]) -> EstimateSummary:
    known = [value for value in estimates if value is not None]
    mean, low = statistics.fmean(known) if known else None, sum(value < 0.5 for value in known)
    return {"mean": mean, "rows": len(known), "low": low, "failed": len(estimates) - len(known)}


def estimates_in_words(name: str, found: EstimateSummary) -> str:
    told = [f"Estimated {name.replace('_', ' ')}, which is no score:"]
    if found["rows"]:
        told.append(f"{format_estimate(found['mean'])} over {counted(found['rows'], 'question')} without a reference.")
        told.append(f"The chunks seem to lack the answer for {found['low']}.")
    return " ".join(told + [f"It failed for {counted(found['failed'], 'question')}."] * bool(found["failed"]))


def _why_no_overall(lacks: dict[str, Counter[str]], rows: int, *, references: bool) -> str:
    """Names each weighted metric that rows lack, with its commonest reason."""
    metrics: dict[tuple[str, int], list[str]] = defaultdict(list)
    for name, reasons in lacks.items():
        metrics[reasons.most_common(1)[0]].append(name)
    parts = [f"{', '.join(names)} ({count} of {rows} rows): {why}" for (why, count), names in metrics.items()]
    if not references and lacks.keys() & {"answer_correctness", "context_recall"}:
        parts.append("Add a reference column, or name yours with --column reference=HEADER (in Python, columns).")
    if any(NO_CHUNKS in reasons for reasons in lacks.values()):
        parts.append("To gate on the rest, give `craig gate` another score, such as --metric answer_correctness.")
    return " ".join(["No row has an overall score, as that needs every weighted metric.", *parts])


def summarise(records: Iterable[Record], weighted: Collection[str] = WEIGHTS) -> Summary:
    """`weighted` names the metrics that the overall score needs."""
    values: dict[str, dict[tuple[str, ...], list[float]]] = defaultdict(dict)  # by metric and question
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    usage: dict[str, Counter[str]] = defaultdict(Counter)
    measures: dict[str, list[float]] = {name: [] for name in TITLES}
    estimates: dict[str, list[float | None]] = defaultdict(list)
    unsure: list[int] = []
    diagnoses: Counter[str] = Counter()
    lacks: dict[str, Counter[str]] = defaultdict(Counter)
    stale: list[StaleRow] = []
    rows, drafted, reasons, references = 0, 0, Counter[str](), False
    searches: set[bool] = set()
    repeated = Repeated()
    for record in records:
        rows, asked = rows + 1, unit_key(record)
        repeated.add(record)
        searches |= found_chunks(record)
        drafted += record.get("model_drafted", False)
        if "stale" in record:
            stale.append({"id": record["id"], "user_input": record["user_input"], "reason": record["stale"]})
        for name, (status, value) in score_statuses(record).items():
            counts[name][status] += 1
            if value is not None:
                values[name].setdefault(asked, []).append(value)
            elif name in weighted:
                evidence = record["evidence"].get(name)
                lacks[name][(evidence and evidence["reason"]) or "No reason was recorded."] += 1
        references |= record["reference"] is not None
        for name, measure in answer_measures(record).items():
            measures[name].append(measure)
        for name, estimate in record.get("estimates", {}).items():
            estimates[name].append(estimate)
        unsure.append(unsure_in(record))
        diagnoses.update(codes_of(record))
        reasons.update(failure["reason"] or "" for failure in failures(record)[:1])
        for stage, used in record["usage"].items():
            usage[stage].update({name: value for name, value in used.items() if isinstance(value, int | float)})
    metrics: dict[str, MetricSummary] = {
        name: {
            "mean": statistics.fmean(itertools.chain(*values[name].values())) if values[name] else None,
            "interval": _interval(values[name]),
            "scored": counts[name]["scored"],
            "skipped": counts[name]["skipped"],
            "failed": counts[name]["failed"],
        }
        for name in overall_last(counts)
    }
    no_overall = rows and not values["overall"]
    return {
        "rows": rows,
        "failed_rows": reasons.total(),
        "commonest_failure": reasons.most_common(1)[0][0] if reasons else None,
        "no_overall_reason": _why_no_overall(lacks, rows, references=references) if no_overall else None,
        "nothing_retrieved": searches == {False},
        "metrics": metrics,
        "estimates": {name: _estimate_summary(found) for name, found in estimates.items()},
        "answers": {name: statistics.fmean(known) for name, known in measures.items() if known},
        "unsure": doubt(unsure),
        "variation": repeated.variation(),
        "model_drafted": drafted,
        "stale": stale,
        "diagnoses": dict(diagnoses.most_common()),
        "usage": {stage: dict(used) for stage, used in usage.items()},
    }
