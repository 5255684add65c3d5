"""Fits the built-in judge's thresholds, and reports what they reach in five-fold cross-validation by question.

It reads neither the held-out questions nor `memerag_de`. Copy the result to `components/judges/builtin/_fit.py`.
"""

import asyncio
import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.model_selection import GroupKFold

from craig._agreement import Statistic, accuracy, auc, spearman
from haystack_integrations.components.craig import BuiltinJudge, JudgeTask
from haystack_integrations.components.craig._replies.citations import without_citations
from haystack_integrations.components.craig.judges.builtin._fit import GRANITE, Fit
from haystack_integrations.components.craig.judges.builtin._matching import match
from haystack_integrations.components.craig.judges.builtin._support import first_stage, read

from .common import arguments, drawn, keep_model_outputs, own_set

FOLDS = 5
ROWS = {"ragtruth_qa": 100, "mtrag": 70, "nq301": 110}
Scorer = Callable[[Fit], float]


@dataclass
class Labelled:
    name: str
    statistic: Statistic
    weight: float
    rows: list[tuple[str, float, Scorer]]  # a row's question, its label, and its score under a fit


async def faithfulness(judge: BuiltinJudge, question: str, response: str, chunks: list[str], whole: bool) -> Scorer:
    """Unless `whole`, the reader is taken to say Yes, which leaves the test for additions."""
    task = JudgeTask(question)
    said = [part.text for part in await judge.kinds(without_citations(response, chunks), task) if part.kind == "claim"]
    if whole:
        readings = await read(said, chunks, judge._models, replace(GRANITE, new_words=None), task)
    else:
        readings = first_stage(said, chunks, judge._models, question)
    return lambda fit: sum(reading.strength(fit) > 0 for reading in readings) / max(1, len(readings))


async def factual_part(judge: BuiltinJudge, question: str, response: str, reference: str) -> Scorer:
    task = JudgeTask(question)
    said, expected = [await judge.statements(without_citations(text), task) for text in (response, reference)]
    verdicts = await match(said, expected, judge._models, GRANITE, task)

    def f1(fit: Fit) -> float:
        labels = [verdict["label"] for verdict in verdicts(fit)]
        return 2 * labels.count("TP") / (labels.count("TP") + len(labels))

    return f1


def cross_validate(sets: list[Labelled], start: Fit, **choices: list[float]) -> Fit:
    """Print each set's figure from the folds that were left out, and return the fit that is best on all rows."""
    grid = [
        replace(start, **dict(zip(choices, values, strict=True))) for values in itertools.product(*choices.values())
    ]
    scores = [np.array([[score(fit) for _, _, score in found.rows] for fit in grid]) for found in sets]
    labels = [np.array([label for _, label, _ in found.rows], dtype=float) for found in sets]
    splitter = GroupKFold(FOLDS, shuffle=True, random_state=0)
    folds = [list(splitter.split(found.rows, groups=[row[0] for row in found.rows])) for found in sets]

    def best(chosen: list[Any]) -> int:
        worth = [
            [found.weight * np.nan_to_num(found.statistic(row[among], label[among])) for row in score]
            for found, score, label, among in zip(sets, scores, labels, chosen, strict=True)
        ]
        return int(np.sum(worth, axis=0).argmax())

    left_out = [np.zeros(len(label)) for label in labels]
    for fold in zip(*folds, strict=True):
        place = best([fitted_on for fitted_on, _ in fold])
        for values, score, (_, among) in zip(left_out, scores, fold, strict=True):
            values[among] = score[place][among]
    for found, values, label in zip(sets, left_out, labels, strict=True):
        print(f"{found.name}, {len(label)} rows: {found.statistic.__name__} {found.statistic(values, label):.3f}")
    return grid[best([slice(None)] * len(sets))]


async def support_sets(judge: BuiltinJudge, data: Path) -> list[Labelled]:
    async def public(name: str, label: Callable[[Any], float]) -> list[tuple[str, float, Scorer]]:
        return [
            (
                r["group"],
                label(r),
                await faithfulness(judge, r["user_input"], r["response"], r["retrieved_contexts"], False),
            )
            for r in drawn(data, name, ROWS[name], held_out=False)
        ]

    manuals = [
        (
            item["question"],
            side != "wrong",
            await faithfulness(judge, item["question"], item[side], item["chunks"], True),
        )
        for item in own_set("manuals_fit")
        for side in ("right", "reference", "wrong")
    ]
    # Manuals are what users have, so they weigh most.
    return [
        Labelled("manuals", faithful_or_not, 3, manuals),
        Labelled("ragtruth_qa", auc, 1.5, await public("ragtruth_qa", lambda row: not row["hallucinated"])),
        Labelled("mtrag", spearman, 0.5, await public("mtrag", lambda row: row["human_faithfulness"])),
    ]


def faithful_or_not(scores: Any, labels: Any) -> float:
    return float(np.mean((scores >= 0.6) == (labels > 0)))


async def match_sets(judge: BuiltinJudge, data: Path) -> list[Labelled]:
    manuals = [
        (item["question"], side == "right", await factual_part(judge, item["question"], item[side], item["reference"]))
        for item in own_set("manuals_fit")
        for side in ("right", "wrong")
    ]
    short = [
        (row["group"], row["correct"], await factual_part(judge, row["user_input"], row["response"], row["reference"]))
        for row in drawn(data, "nq301", ROWS["nq301"], held_out=False)
    ]
    return [Labelled("manuals", accuracy, 3, manuals), Labelled("nq301", accuracy, 2, short)]


async def main(data: Path) -> None:
    judge = BuiltinJudge()
    keep_model_outputs(judge)
    sets = await support_sets(judge, data)
    # Stricter ones fail true sentences of long answers, which the manuals lack.
    print("The reader's thresholds")
    start = replace(GRANITE, new_words=None)
    fit = cross_validate(sets[:1], start, support=[-7, -8, -9], own_words=[0, -1, -2, -4], contradiction=[0.5, 0])
    # `unfamiliar`, `closeness` and `opening` are not fitted: these sets lack the short inventions that they keep out.
    print("Additions")
    fit = cross_validate(sets, fit, new_words=[3, 3.25, 3.5, 3.75, 4, 4.5], entailment=[0.1, 0.2])
    print("The factual part of correctness")
    sets = await match_sets(judge, data)
    print(cross_validate(sets, fit, short_answer=[0, -1, -2, -3, -4, -5], sentence_answer=[2, 1, 0, -1, -2]))


if __name__ == "__main__":
    asyncio.run(main(arguments(__doc__).parse_args().data))
