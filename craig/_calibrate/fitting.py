"""Adapting the built-in judge's head to labels, and keeping the result only if it is clearly better."""

from collections import defaultdict
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
from scipy.special import xlogy

from haystack_integrations.components.craig import BuiltinJudge, InputError, Record

from .._core.files import write_whole
from .._gate.statistics import FEWEST_QUESTIONS, noise
from .._reviews.file import Correction
from .._reviews.rescoring import open_verdicts
from . import agreement

_CHANCE = 0.05


class Fit(TypedDict):
    """`before` is the shipped head. `after` judges each question with a head that was adapted without it."""

    written: str | None  # the head's file
    reason: str
    labels: int
    questions: int
    before: dict[str, float | None]
    after: dict[str, float | None]


def judge_to_fit(judge: object, head: str | Path) -> BuiltinJudge:
    """Fails before any work is done."""
    if not isinstance(judge, BuiltinJudge):
        raise InputError("--fit adapts the built-in judge, and this graph has another. Drop --fit, or that judge.")
    if Path(head).exists():
        try:
            BuiltinJudge(head=str(head))
        except InputError:
            raise InputError(f"{head} exists and is no head, so it is not replaced. Give --fit a new name.") from None
    return judge


def require_enough(questions: list[str]) -> None:
    if (count := len(set(questions))) < FEWEST_QUESTIONS:
        raise InputError(
            f"--fit needs labels on at least {FEWEST_QUESTIONS} different questions, so that some can be left out to "
            f"test the head. These have {count}. Label more, or drop --fit."
        )


def reviewed_verdicts(judged: Record, metric: str, corrections: list[Correction]) -> dict[str, int]:
    """By statement. Whoever corrected a row has read it, so the verdicts that they left count as confirmed."""
    verdicts = open_verdicts(judged, metric)
    decided = {c["number"] - 1: c["verdict"] for c in corrections if "verdict" in c and c["metric"] == metric}
    values = [decided.get(place, verdict["verdict"]) for place, verdict in enumerate(verdicts)]
    places = [place for place, verdict in enumerate(verdicts) if verdict.get("label") not in ("TP", "FP")]
    if metric == "answer_correctness" and decided.keys().isdisjoint(places):
        # The head reads the reference's facts. The response's statements tell about one only if it is the only one.
        return {verdicts[places[0]]["statement"]: max(values[: places[0]])} if len(places) == 1 else {}
    return {verdicts[place]["statement"]: values[place] for place in places}


def _figures(found: Any, forecast: Any) -> dict[str, float | None]:
    if found.graded:
        figures = {"error": np.abs(forecast.score - found.labels).mean()}
    else:
        right = (forecast.score == 1) == found.labels
        odds = np.where(found.labels, -forecast.loss, np.log(-np.expm1(-forecast.loss)))
        figures = {"accuracy": right.mean(), "auc": agreement.auc(odds, found.labels)}
    return {name: float(value) for name, value in (figures | {"log_loss": forecast.loss.mean()}).items()}


def _is_clear(gains: np.ndarray, questions: list[str]) -> bool:
    by_question: dict[str, float] = defaultdict(float)
    for question, gain in zip(questions, gains, strict=True):
        by_question[question] += gain
    return bool(np.mean(values := list(by_question.values())) > noise(values, _CHANCE))


def _objection(found: Any, before: Any, after: Any, *, from_reviews: bool) -> str | None:
    usual = found.labels.mean()
    by_guessing = -xlogy(found.labels, usual) - xlogy(1 - found.labels, 1 - usual)
    if from_reviews and before["accuracy"] < 0.5:
        return "most labels overrule the judge, so a head would learn to doubt every verdict. Confirm right ones too"
    if after["error"] >= before["error"] if found.graded else after["accuracy"] <= before["accuracy"]:
        return "the adapted head's verdicts agree no better with the labels"
    if not _is_clear(found.before.loss - found.after.loss, found.questions):
        return "chance could explain the adapted head's gain. More labels may show one"
    if not _is_clear(by_guessing - found.after.loss, found.questions):
        return "the adapted head is not clearly better than giving all the usual label. Label more, or check the labels"
    return None


def keep_if_better(found: Any, head: str | Path, *, from_reviews: bool) -> Fit:
    """`found` is what the function of `BuiltinJudge.learning` returned."""
    before, after = _figures(found, found.before), _figures(found, found.after)
    if objection := _objection(found, before, after, from_reviews=from_reviews):
        written, reason = None, f"Nothing was written: on the questions left out, {objection}."
    else:
        written = str(write_whole(head, [found.head]))
        reason = (
            "The adapted head is clearly better on the questions left out. Use it with "
            f"--set evaluator.judge.head={head}, and judge your baseline again with it."
        )
    counts = len(found.labels), len(set(found.questions))
    return Fit(written=written, reason=reason, labels=counts[0], questions=counts[1], before=before, after=after)
