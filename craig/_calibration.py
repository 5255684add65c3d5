"""Measuring a judge against the user's own labels."""

import math
from pathlib import Path
from typing import TypedDict

from haystack import Pipeline

from haystack_integrations.components.craig import InputError, Record, ScoredRAG, ServiceError
from haystack_integrations.components.craig.checks import one_of
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.testsets import Row

from . import _agreement as agreement
from ._judging import evaluator_of, judge
from ._runs.finished import read_answers
from ._runs.workers import Progress, usual_concurrency, work_through

_WORDS = {"yes": 1, "y": 1, "true": 1, "ja": 1, "wahr": 1, "no": 0, "n": 0, "false": 0, "nein": 0, "falsch": 0}
_DISAGREEMENTS = 5


class LabelledRow(TypedDict):
    id: str
    user_input: str
    response: str | None
    label: float
    score: float | None
    status: str
    reason: str | None
    rejected: list[str]  # the statements that the judge did not accept


class Calibration(TypedDict):
    metric: str
    labels: str  # binary or graded
    scored: int
    skipped: int
    failed: int
    agreement: dict[str, agreement.Estimate]
    best_threshold: dict[str, float]
    disagreements: list[LabelledRow]


def _label(row: Row, column: str) -> float | None:
    if (text := row.tag(column)) is None:
        return None
    try:
        if math.isfinite(value := _WORDS[text.lower()] if text.lower() in _WORDS else float(text.replace(",", "."))):
            return value
    except ValueError:
        pass
    raise InputError(f"{row.place}, column '{column}': '{text[:40]}' is no label. Write yes, no or a number.")


def _labels(rows: list[Row], file: str | Path, metric: str, column: str | None) -> dict[str, float]:
    """The labels by row id. Rows without one are left out."""
    for name in [column] if column else ["label", f"{metric}_label", f"human_{metric}", metric]:
        if labels := {row.id: value for row in rows if (value := _label(row, name)) is not None}:
            if len(set(labels.values())) < 2:
                raise InputError(f"{file}: every label in '{name}' is the same. Add good and bad answers.")
            return labels
    others = ", ".join(dict.fromkeys(name for row in rows for name in row.tags)) or "none"
    raise InputError(
        f"{file} has no column '{column or 'label'}'. Name the labels' column with --label (it has: {others})."
    )


def calibrate(
    pipeline: Pipeline | ScoredRAG,
    labelled: str | Path,
    *,
    metric: str = "faithfulness",
    label: str | None = None,
    invert: bool = False,
    columns: dict[str, str] | None = None,
    progress: Progress | None = None,
) -> Calibration:
    """Score labelled answers with the pipeline's evaluator, and report how well it agrees with the labels.

    :param labelled: A file as for `score`, with a column of labels: yes or no, or grades where higher is better.
    :param label: That column. By default `label`.
    :param invert: For labels where yes or a high grade means a bad answer, such as `hallucinated`.
    """
    stages = Stages(pipeline)
    rows = read_answers(labelled, columns, [one_of("metric", metric, evaluator_of(stages).metric_names)])
    labels = _labels(rows, labelled, metric, label)
    results: dict[str, LabelledRow] = {}

    def keep(record: Record) -> None:
        evidence = record["evidence"][metric]
        results[record["id"]] = {
            "id": record["id"],
            "user_input": record["user_input"],
            "response": record["response"],
            "label": labels[record["id"]],
            "score": record["scores"][metric],
            "status": evidence["status"],
            "reason": evidence["reason"],
            "rejected": [verdict["statement"] for verdict in evidence["verdicts"] if not verdict["verdict"]],
        }
        if progress:
            progress(len(results), len(labels))

    jobs = ((row, None) for row in rows if row.id in labels)
    work_through(stages, jobs, lambda row, _: judge(stages, row, metrics=[metric]), keep, usual_concurrency(stages))
    return _calibration(metric, [results[name] for name in labels], invert)


def _calibration(metric: str, results: list[LabelledRow], invert: bool) -> Calibration:
    counts = {status: sum(row["status"] == status for row in results) for status in ("scored", "skipped", "failed")}
    scored = [row for row in results if row["score"] is not None]
    if len(scored) < 2:
        reason = next((row["reason"] for row in results if row["score"] is None), "")
        raise (ServiceError if counts["failed"] else InputError)(f"Fewer than two rows could be scored. {reason}")
    levels = sorted({row["label"] for row in results})
    scores = [row["score"] for row in results if row["score"] is not None]
    goodness = [abs(invert - (row["label"] - levels[0]) / (levels[-1] - levels[0])) for row in scored]
    binary = len(levels) == 2
    statistics = (agreement.auc, agreement.accuracy) if binary else (agreement.spearman, agreement.pearson)
    gaps = [(abs(score - good), row) for score, good, row in zip(scores, goodness, scored, strict=True)]
    gaps.sort(key=lambda item: -item[0])
    return {
        "metric": metric,
        "labels": "binary" if binary else "graded",
        "scored": counts["scored"],
        "skipped": counts["skipped"],
        "failed": counts["failed"],
        "agreement": {measure.__name__: agreement.estimate(measure, scores, goodness) for measure in statistics},
        "best_threshold": agreement.best_threshold(scores, [value > 0.5 for value in goodness]),
        "disagreements": [row for gap, row in gaps[:_DISAGREEMENTS] if gap > 0.25],
    }
