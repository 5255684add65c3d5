"""How well estimated context recall tells chunks that answer a question from those that do not, and what it costs.

`agreement` and `time` use held-out questions. `fit` prints the weights for `_fit.py` from the others.
`topics` measures how the report groups unanswered questions.
"""

import itertools
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

import craig
from benchmarks.common import KEPT, arguments, drawn, is_held_out, keep_model_outputs, own_set, show
from benchmarks.figures import figure
from craig._calibrate.agreement import accuracy, auc
from craig._report.gaps import topics
from haystack_integrations.components.craig import (
    AnswerEvaluator,
    BuiltinJudge,
    ContextRetriever,
    DocumentIndexer,
    JudgeTask,
    LLMJudge,
    LocalChatGenerator,
    LocalRanker,
)
from haystack_integrations.components.craig._core.loop import wait
from haystack_integrations.components.craig._text.sentences import sentences
from haystack_integrations.components.craig.judges.builtin import _prompts as prompts
from haystack_integrations.components.craig.judges.builtin._answerable import find

Sample = tuple[str, list[str], bool]  # a question, its chunks, and whether they answer it
_TWINS = 25


def _twins(rows: list[dict[str, Any]]) -> Iterator[Sample]:
    """Each question with its paragraph, and with the sentences that hold the answer taken out of it."""
    for row in rows:
        rest = [part for part in sentences(row["reference_contexts"][0]) if row["reference"] not in part]
        if rest and row["reference"] not in " ".join(rest):
            yield row["user_input"], row["reference_contexts"], True
            yield row["user_input"], [" ".join(rest)], False


def _manuals(name: str, judge: BuiltinJudge) -> Iterator[Sample]:
    """The same, without the two sentences that come nearest to the reference."""
    for item in own_set(name)[:40]:
        parts = [[part for line in chunk.splitlines() for part in sentences(line)] for chunk in item["chunks"]]
        said = [part for chunk in parts for part in chunk if not part.startswith("#")]
        vectors = judge._models.embed([f"{item['question']} {item['reference']}", *said])
        gone = [said[place] for place in np.argsort(-vectors[1:] @ vectors[0])[:2]]
        yield item["question"], item["chunks"], True
        yield item["question"], ["\n".join(part for part in chunk if part not in gone) for chunk in parts], False


def _searched(*, held_out: bool) -> Iterator[Sample]:
    """Users' own words, with the five chunks that the default search finds in the sample manual."""
    where, asked = {"home": str(KEPT / "sample")}, dict(own_set("live_questions"))
    DocumentIndexer(**where).run([Path(craig.__file__).with_name("sample") / "manual"])
    retriever = ContextRetriever(reranker=LocalRanker(), **where)
    retriever.warm_up()
    for question, phrase in asked.items():
        if is_held_out(question) == held_out:
            chunks = [found.content or "" for found in retriever.run(question)["documents"]]
            yield question, chunks, bool(phrase) and any(phrase in chunk for chunk in chunks)
    retriever.close()


def samples(data: Path, judge: BuiltinJudge, *, held_out: bool) -> dict[str, list[Sample]]:
    return {
        "clapnq": [
            (row["user_input"], row["retrieved_contexts"], row["answerable"])
            for row in drawn(data, "clapnq", held_out=held_out)
        ],
        "manuals": list(_manuals("manuals_unseen" if held_out else "manuals_fit", judge)),
        "xquad_de": list(_twins(drawn(data, "xquad_de", _TWINS, held_out=held_out))),
        "searched": list(_searched(held_out=held_out)),
    }


def fit(data: Path, judge: BuiltinJudge) -> None:
    async def features(question: str, chunks: list[str]) -> list[float]:
        found: Any = find(question, chunks, judge._models)
        asked = prompts.ANSWERS_IT.format(passage=found.passage, question=question)
        return [*await judge._models.yes_log_odds(prompts.CHECK, [asked], JudgeTask(question)), found.relevance]

    every = [sample for found in samples(data, judge, held_out=False).values() for sample in found]
    model = LogisticRegression(class_weight="balanced")
    model.fit([wait(features(question, chunks)) for question, chunks, _ in every], [label for *_, label in every])
    show("fit", rows=len(every), answerable=np.round([*model.coef_[0], *model.intercept_], 2).tolist())


def agreement(evaluator: Any, sets: dict[str, list[Sample]]) -> None:
    for name, found in sets.items():
        values, labels = [], [label for *_, label in found]
        for question, chunks, _ in found:
            result = evaluator.run(query=question, documents=chunks, metrics=["context_recall"])["result"]
            values.append(result["context_recall"].traces["output"]["evidence"]["estimate"]["value"] or 0.0)
        show(name, rows=len(found), auc=figure(auc, values, labels), accuracy=figure(accuracy, values, labels))


def timing(pipeline: Any, most: int) -> None:
    """Each row with five chunks, with its reference and without, in turns."""
    items, seconds = own_set("manuals_unseen"), {True: [], False: []}
    for place, item in enumerate(items[: most + 1]):
        others = [chunk for other in items[-2:] for chunk in other["chunks"]][:3]
        sample = {"query": item["question"], "response": item["right"], "documents": item["chunks"] + others}
        for known in (True, False) if place % 2 else (False, True):
            pipeline.get_component("evaluator").judge._models._vectors.clear()
            start = time.perf_counter()
            pipeline.run({"evaluator": sample | {"reference": item["reference"] if known else None}})
            seconds[known] += [time.perf_counter() - start] * bool(place)  # the first row loads the models
    with_one, without = statistics.fmean(seconds[True]), statistics.fmean(seconds[False])
    show("seconds", rows=most, with_reference=with_one, without=without, ratio=without / with_one)


def grouping(pipeline: Any) -> None:
    """Over pairs of questions. With no chunks, each is unanswered and no judge is asked."""
    sets: Any = own_set("topics")
    asked = [(topic, question) for topic, questions in enumerate(sets["unseen"]) for question in questions]
    records = [
        pipeline.run({"evaluator": {"query": text, "documents": []}})["aggregator"]["record"] for _, text in asked
    ]
    true = {(a, b) for a, b in itertools.combinations(range(len(asked)), 2) if asked[a][0] == asked[b][0]}
    for name in ("meaning and words", "words alone"):
        found = {pair for topic in topics(records, 0.5)["topics"] for pair in itertools.combinations(topic["rows"], 2)}
        show(name, questions=len(asked), precision=len(found & true) / len(found), recall=len(found & true) / len(true))
        for record in records:
            record["evidence"]["context_recall"].pop("topic", None)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("part", choices=["agreement", "time", "fit", "topics"])
    parser.add_argument("--rows", type=int, help="of each set (default: all; for time, 12)")
    parser.add_argument("--llm", action="store_true", help="agreement on clapnq, of the same model as an LLM judge")
    given = parser.parse_args()
    if given.part == "topics":
        return grouping(craig.load_pipeline("evaluation"))
    if given.part == "time":
        return timing(craig.load_pipeline("evaluation"), given.rows or 12)
    keep_model_outputs(judge := BuiltinJudge())
    if given.part == "fit":
        return fit(given.data, judge)
    chosen = LLMJudge(LocalChatGenerator(), timeout=600, deadline=900, home=str(KEPT)) if given.llm else judge
    sets = {name: found[: given.rows] for name, found in samples(given.data, judge, held_out=True).items()}
    return agreement(AnswerEvaluator(chosen), {"clapnq": sets["clapnq"]} if given.llm else sets)


if __name__ == "__main__":
    main()
