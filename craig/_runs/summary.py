"""A run in a few numbers."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypedDict

from haystack_integrations.components.craig.records import Record, failures, score_statuses

from .answers import TITLES, answer_measures
from .doubt import Doubt, doubt, unsure_in

CONFIDENCE = 0.95
# Equal scores on a few questions are no proof that all questions would score so.
SMALLEST_SPREAD = 0.02


class MetricSummary(TypedDict):
    mean: float | None
    interval: list[float] | None
    scored: int
    skipped: int
    failed: int


class Summary(TypedDict):
    rows: int
    failed_rows: int
    commonest_failure: str | None
    metrics: dict[str, MetricSummary]
    answers: dict[str, float]  # mean coverage, contradicted and words, over the rows where each is known
    unsure: Doubt
    diagnoses: dict[str, int]
    usage: dict[str, dict[str, float]]


def overall_last(names: Iterable[str]) -> list[str]:
    """Each name once."""
    return sorted(dict.fromkeys(names), key=lambda name: name == "overall")


def standard_error(values: Sequence[float]) -> float:
    return max(statistics.stdev(values), SMALLEST_SPREAD) / math.sqrt(len(values))


def t_quantile(probability: float, count: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(count - 1, probability))


def mean_interval(values: Sequence[float], lowest: float = 0.0) -> list[float] | None:
    """Student's interval of the mean; None for fewer than two values."""
    if len(values) < 2:
        return None
    mean, reach = statistics.fmean(values), t_quantile((1 + CONFIDENCE) / 2, len(values)) * standard_error(values)
    return [max(lowest, mean - reach), min(1.0, mean + reach)]


def summarise(records: Iterable[Record]) -> Summary:
    values: dict[str, list[float]] = defaultdict(list)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    usage: dict[str, Counter[str]] = defaultdict(Counter)
    measures: dict[str, list[float]] = {name: [] for name in TITLES}
    unsure: list[int] = []
    diagnoses: Counter[str] = Counter()
    rows, reasons = 0, Counter[str]()
    for record in records:
        rows += 1
        for name, (status, value) in score_statuses(record).items():
            counts[name][status] += 1
            values[name] += [] if value is None else [value]
        for name, measure in answer_measures(record).items():
            measures[name].append(measure)
        unsure.append(unsure_in(record))
        diagnoses.update({finding["code"] for finding in record["diagnosis"]} or {"healthy"})
        reasons.update(failure["reason"] or "" for failure in failures(record)[:1])
        for stage, used in record["usage"].items():
            usage[stage].update({name: value for name, value in used.items() if isinstance(value, int | float)})
    metrics: dict[str, MetricSummary] = {
        name: {
            "mean": statistics.fmean(values[name]) if values[name] else None,
            "interval": mean_interval(values[name]),
            "scored": counts[name]["scored"],
            "skipped": counts[name]["skipped"],
            "failed": counts[name]["failed"],
        }
        for name in overall_last(counts)
    }
    return {
        "rows": rows,
        "failed_rows": reasons.total(),
        "commonest_failure": reasons.most_common(1)[0][0] if reasons else None,
        "metrics": metrics,
        "answers": {name: statistics.fmean(known) for name, known in measures.items() if known},
        "unsure": doubt(unsure),
        "diagnoses": dict(diagnoses.most_common()),
        "usage": {stage: dict(used) for stage, used in usage.items()},
    }
