"""Measuring a judge against the user's own labels."""

import contextlib
import logging
import math
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import NotRequired, TypedDict

from haystack import Pipeline

from haystack_integrations.components.craig import InputError, Record, ScoredRAG, ServiceError
from haystack_integrations.components.craig.checks import one_of
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.testsets import Row

from .._ask.judging import evaluator_of, judge
from .._core.row_records import answered_row
from .._reviews.applying import ReviewedRun, apply_reviews
from .._reviews.file import Files
from .._reviews.outcome import Outcome
from .._runs.finished import read_answers
from .._runs.folder import load_run
from .._runs.workers import Job, Progress, usual_concurrency, work_through
from . import agreement
from .fitting import Fit, judge_to_fit, keep_if_better, require_enough, reviewed_verdicts

logger = logging.getLogger(__name__)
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
    fit: NotRequired[Fit]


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


def _reviewed(reviewed: ReviewedRun, outcome: Outcome, metric: str | None) -> tuple[str, list[Job], dict[str, float]]:
    """The metric, the rows that people decided on, and their corrected scores."""
    disputed = {(found["id"], found["about"]) for found in outcome.conflicts}
    by_metric: dict[str, dict[str, float]] = defaultdict(dict)
    for row, corrections in reviewed.corrections.items():
        decided = [correction for correction in corrections if "verdict" in correction]
        unsettled = {c["metric"] for c in decided if (row, f"{c['metric']}: {c['statement']}") in disputed}
        for name in dict.fromkeys(c["metric"] for c in decided if c["metric"] not in unsettled):
            if (label := reviewed.corrected[row]["scores"][name]) is not None:
                by_metric[name][row] = label
    if disputed:
        logger.warning("The reviews conflict on the rows %s. That gives no label.", ", ".join(sorted(dict(disputed))))
    metric = metric or max(by_metric, key=lambda name: len(by_metric[name]), default="faithfulness")
    if len(labels := by_metric.get(metric, {})) < 2:
        counts = ", ".join(f"{name} in {len(rows)}" for name, rows in by_metric.items()) or "none"
        raise InputError(
            f"Calibrating needs flipped or confirmed verdicts of {metric} in two rows or more (the reviews have "
            f"{counts}). Review more rows, or choose another --metric."
        )
    return metric, [(answered_row(reviewed.corrected[row]), reviewed.corrected[row]) for row in labels], labels


def calibrate(
    pipeline: Pipeline | ScoredRAG,
    labelled: str | Path,
    *,
    metric: str | None = None,
    label: str | None = None,
    invert: bool = False,
    columns: dict[str, str] | None = None,
    progress: Progress | None = None,
    reviews: Files | None = None,
    fit: str | Path | None = None,
) -> Calibration:
    """Score labelled answers with the pipeline's evaluator, and report how well it agrees with the labels.

    :param labelled: A file as for `score`, with a column of labels: yes or no, or grades where higher is better.
        With `reviews`, the run that was reviewed.
    :param metric: The one that the labels are for. By default faithfulness, or with `reviews` the most reviewed.
    :param label: That column. By default `label`.
    :param invert: For labels where yes or a high grade means a bad answer, such as `hallucinated`.
    :param reviews: Files of corrections. A row in which a person flipped or confirmed a verdict has its corrected score
        as its label.
    :param fit: A file to write an adapted head of the built-in judge to, if it is better on questions left out.
    """
    stages = Stages(pipeline)
    known = evaluator_of(stages).metric_names
    learner = None if fit is None else judge_to_fit(evaluator_of(stages).judge, fit)
    if reviews:
        if label or invert or columns:
            raise InputError("With --reviews, the corrections are the labels. Drop --label, --invert and --column.")
        (reviewed,), outcome = apply_reviews([load_run(labelled)], reviews)
        metric, jobs, labels = _reviewed(reviewed, outcome, metric and one_of("metric", metric, known))
        one_of("metric", metric, known)
    else:
        metric = one_of("metric", "faithfulness" if metric is None else metric, known)
        rows = read_answers(labelled, columns, [metric])
        labels = _labels(rows, labelled, metric, label)
        jobs = [(row, None) for row in rows if row.id in labels]
    if learner:
        require_enough([row.user_input for row, _ in jobs])
    results: dict[str, LabelledRow] = {}
    records: list[Record] = []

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
        if learner and not reviews:
            records.append(record)
        if progress:
            progress(len(results), len(labels))

    with learner.learning(metric) if learner else contextlib.nullcontext() as adapt:
        work = partial(judge, stages, metrics=[metric])
        work_through([], ([job] for job in jobs), work, keep, usual_concurrency(stages))
        span = (0.0, 1.0) if reviews else (min(labels.values()), max(labels.values()))
        found = _calibration(metric, [results[name] for name in labels], span, invert)
        if adapt and fit is not None:
            if reviews:
                judged = (record for record in reviewed.judged.records() if record["id"] in labels)
                adapted = adapt([(r, reviewed_verdicts(r, metric, reviewed.corrections[r["id"]])) for r in judged])
            else:
                records.sort(key=lambda record: record["id"])
                adapted = adapt([(record, _goodness(labels[record["id"]], span, invert)) for record in records])
            found["fit"] = keep_if_better(adapted, fit, from_reviews=bool(reviews))
    return found


def _goodness(label: float, span: tuple[float, float], invert: bool) -> float:
    return abs(invert - (label - span[0]) / (span[1] - span[0]))


def _calibration(metric: str, results: list[LabelledRow], span: tuple[float, float], invert: bool) -> Calibration:
    """`span` is the lowest and the highest label of the scale."""
    counts = {status: sum(row["status"] == status for row in results) for status in ("scored", "skipped", "failed")}
    scored = [row for row in results if row["score"] is not None]
    if len(scored) < 2:
        reason = next((row["reason"] for row in results if row["score"] is None), "")
        raise (ServiceError if counts["failed"] else InputError)(f"Fewer than two rows could be scored. {reason}")
    scores = [row["score"] for row in results if row["score"] is not None]
    goodness = [_goodness(row["label"], span, invert) for row in scored]
    binary = all(row["label"] in span for row in results)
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
