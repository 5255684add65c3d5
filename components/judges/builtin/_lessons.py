"""Turning judged answers and people's labels into what a head learns from, and into the head that results."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..._text.words import question_key
from ...errors import InputError
from ...records import Record
from .._task import JudgeTask
from . import _matching, _support
from ._adapting import FOLDS, Labels, learn, left_out
from ._heads import Heads, shipped
from ._models import Models
from ._passages import Passages
from ._prompts import Asked

# For a whole answer, a number from 0 to 1. Or by statement, 0 or 1.
Label = float | dict[str, int]
METRICS = ("faithfulness", "context_recall", "answer_correctness")


@dataclass(frozen=True)
class Forecast:
    """What a head makes of each label's statements."""

    score: np.ndarray  # the share of them that it accepts
    loss: np.ndarray  # the cross-entropy of its probabilities with the label


@dataclass(frozen=True)
class Adaptation:
    """An adapted head, with what tells whether it is any better. The arrays have one entry for each label."""

    head: bytes  # a file for the judge's setting `head`
    questions: list[str]
    labels: np.ndarray
    graded: bool
    before: Forecast  # by the shipped head
    after: Forecast  # by a head that was adapted without that label's question


def _asked(record: Record, metric: str, question: str, models: Models) -> dict[str, Asked]:
    """By statement, leaving out those that an exact check settles. Blocks."""
    evidence = record["evidence"][metric]
    if not evidence["verdicts"]:  # a special case, such as a refusal
        return {}
    if metric == "answer_correctness":
        return _matching.unsettled(evidence["statements"], evidence["reference_statements"], models, question)
    passages = Passages(record["retrieved_contexts"], question, models.embed)
    return _support.unsettled([verdict["statement"] for verdict in evidence["verdicts"]], passages, question)


def _forecast(labels: Labels, odds: np.ndarray) -> Forecast:
    return Forecast(np.bincount(labels.owners, odds > 0) / np.bincount(labels.owners), labels.losses(odds))


def _adapted(labels: Labels, questions: list[str], name: str, heads: Heads) -> Adaptation:
    head = learn(labels, np.ones(len(questions), bool)).applied(getattr(shipped(), name))
    before, after = _forecast(labels, labels.odds), _forecast(labels, left_out(labels, questions))
    return Adaptation(replace(heads, **{name: head}).to_bytes(), questions, labels.values, labels.graded, before, after)


async def adapt(metric: str, labelled: Sequence[tuple[Record, Label]], models: Models) -> Adaptation:
    assert models.heads
    lessons: list[tuple[str, float, list[tuple[float, np.ndarray]]]] = []
    for record, label in labelled:
        question = record.get("judged_question", record["user_input"])
        asked = await asyncio.to_thread(_asked, record, metric, question, models)
        noted = dict(zip(asked, await models.note(list(asked.values()), JudgeTask(question)), strict=True))
        if isinstance(label, dict):
            lessons += [(question_key(question), value, [noted[s]]) for s, value in label.items() if s in noted]
        elif noted:
            lessons.append((question_key(question), label, list(noted.values())))
    questions, values = [question for question, _, _ in lessons], np.array([value for _, value, _ in lessons], float)
    if len(set(questions)) < FOLDS or len(set(values)) < 2:
        raise InputError(
            f"The head decided labelled statements in only {len(set(questions))} questions, or only good or only bad "
            "ones. Refusals and word-for-word quotes teach it nothing. Label more answers."
        )
    labels = Labels(
        np.array([features for _, _, noted in lessons for _, features in noted], np.float32),
        np.array([odds for _, _, noted in lessons for odds, _ in noted], float),
        np.repeat(np.arange(len(lessons)), [len(noted) for _, _, noted in lessons]),
        values,
        graded=not set(values) <= {0, 1},
    )
    name = "reference" if metric == "answer_correctness" else "support"
    return await asyncio.to_thread(_adapted, labels, questions, name, models.heads)
