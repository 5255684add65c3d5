"""The component that weighs the scores and names the failing stage."""

import difflib
from dataclasses import replace
from typing import Any, cast

from haystack import GeneratedAnswer, component
from ragas.metrics.result import MetricResult

from . import checks, formulas
from ._core.digest import digest
from ._core.serialisation import Serialisable
from ._scoring.outcomes import usable
from ._text.citations import cited_in
from ._text.words import question_key
from .checks import NonNegative, Share, checked_settings
from .diagnosis import THRESHOLDS, diagnose
from .errors import InputError
from .models._failures import is_cut_off
from .records import WEIGHTS, Evidence, Record, Rephrasing, estimates_of, new_evidence, sources_of
from .stock_outputs import StockAnswer, read_answer

_OUTPUTS: dict[str, Any] = {
    "answer": GeneratedAnswer,
    "scores": dict[str, float | None],
    "overall": float | None,
    "diagnosis": list[dict[str, str]],
    "record": dict[str, Any],
}


def _is_typo(name: str) -> bool:
    """Whether the name is nearly one of the four. `faithfulness_de` is a further metric."""
    extends = any(name.startswith(f"{core}_") or name.endswith(f"_{core}") for core in WEIGHTS)
    return not extends and bool(difflib.get_close_matches(name, WEIGHTS, cutoff=0.9))


def _trace(result: Any, side: str) -> dict[str, Any]:
    trace = (result.traces or {}).get(side) if isinstance(result, MetricResult) else None
    return trace if isinstance(trace, dict) else {}


def _read(name: str, result: Any) -> tuple[float | None, Evidence]:
    """A score and its evidence, from our evaluator or from ragas' own, which may hand over NaN."""
    if result is None:
        return None, new_evidence("skipped", "The evaluator does not compute this metric.")
    raw = result.value if isinstance(result, MetricResult) else result
    value = usable(raw)
    if "evidence" in (output := _trace(result, "output")):
        return value, output["evidence"]
    if value is None:
        return None, new_evidence("failed", f"{name} was {raw!r}, not a number from 0 to 1.", cause="out_of_range")
    return value, new_evidence("scored", getattr(result, "reason", None))


def _answer(given: GeneratedAnswer | list[GeneratedAnswer] | None, sample: dict[str, Any]) -> GeneratedAnswer:
    """With the `usage` and the `citations` in its `meta` that ours has, whoever wrote it."""
    asked = sample.get("follow_up", sample.get("query", ""))
    stock = read_answer(given) if given else StockAnswer(sample.get("response") or "")
    documents, meta = sample.get("documents", stock.documents or []), sample.get("meta", {}) | stock.meta
    if "citations" not in meta:
        chunks = [document.content or "" for document in documents]
        meta["citations"] = cited_in(sample.get("response") or stock.text, chunks, asked)
    if isinstance(given, GeneratedAnswer):
        return replace(given, meta=given.meta | meta)
    return GeneratedAnswer(stock.text, stock.query or asked, stock.documents or documents, meta)


@component
class ScoreAggregator(Serialisable):
    """Turns the result of `AnswerEvaluator` or `RagasEvaluator` into an overall score and a diagnosis.

    ```python
    result = AnswerEvaluator().run(query=question, response=text, documents=chunks, reference=expected)["result"]
    output = ScoreAggregator().run(result)
    output["overall"], output["diagnosis"]
    ```
    """

    @checked_settings
    def __init__(
        self, weights: dict[str, NonNegative] | None = None, thresholds: dict[str, Share] | None = None
    ) -> None:
        """
        :param weights: Relative weights by metric. A metric that is left out weighs nothing.
        :param thresholds: Replacements for the limits below which the diagnosis calls a score low.
        """
        self.weights = dict(WEIGHTS) if weights is None else weights
        if not any(self.weights.values()):
            raise InputError("The weights are all zero. Give at least one metric a weight above 0.")
        for name in self.weights:
            if _is_typo(name):
                checks.one_of("metric in weights", name, WEIGHTS)
        for name in thresholds or ():
            checks.one_of("threshold", name, THRESHOLDS)
        self.thresholds = THRESHOLDS | (thresholds or {})

    def warm_up(self) -> None:
        """There is nothing to load."""

    @component.output_types(**_OUTPUTS)
    def run(
        self,
        result: dict[str, MetricResult],
        answer: GeneratedAnswer | list[GeneratedAnswer] | None = None,
        rephrasing: dict[str, Any] | None = None,
        retrieval: dict[str, Any] | None = None,
    ) -> dict[str, Any]:
        """
        :param result: The evaluator's output.
        :param answer: The generator's answer, or those of an `AnswerBuilder`. Without it, one is made from what
            `AnswerEvaluator` was given.
        :param rephrasing: The rephraser's account, with the user's `original` and the searched `query`.
        :param retrieval: The retriever's usage.
        :returns: `answer`, `scores`, `overall`, `diagnosis`, and the `record`, a `Record` as a run stores it.
        """
        weighted = {name: weight for name, weight in self.weights.items() if weight}
        read = {name: _read(name, result.get(name)) for name in (*result, *weighted)}
        scores = {name: value for name, (value, _) in read.items()}
        evidence = {name: found for name, (_, found) in read.items()}
        overall = formulas.overall(scores, weighted)
        diagnosis = diagnose(scores, evidence, rephrasing, self.thresholds)

        first = next(iter(result.values()), None)
        sample = _trace(first, "input")
        answer = _answer(answer, sample)
        rephrased = rephrasing or {}
        question = rephrased.get("original", answer.query)
        usage: dict[str, Any] = {
            "rephraser": rephrased.get("usage"),
            "retriever": retrieval,
            "generator": answer.meta.get("usage"),
            "evaluator": _trace(first, "output").get("usage"),
        }
        documents = sample.get("documents", answer.documents)
        record: Record = {
            "id": digest(question_key(question), 12),
            "user_input": question,
            "reference": sample.get("reference"),
            "response": answer.data,
            "cut_off": is_cut_off(answer.meta.get("finish_reason")),
            "retrieved_contexts": [document.content or "" for document in documents],
            "rephrased_query": rephrased.get("query", question),
            "judged_question": sample.get("query", answer.query),
            "rephrasing": cast(
                Rephrasing, {name: rephrased[name] for name in Rephrasing.__annotations__ if name in rephrased}
            ),
            "sources": sources_of(documents, answer.meta.get("citations", ())),
            "scores": scores,
            "overall": overall,
            "estimates": estimates_of(evidence),
            "evidence": evidence,
            "diagnosis": diagnosis,
            "usage": {stage: used for stage, used in usage.items() if used},
        }
        if "reasoning" in sample:
            record["response"], record["reasoning"] = sample["response"], sample["reasoning"]
        for name in sample.keys() & {"unanswerable", "follow_up", "history"}:
            cast("dict[str, Any]", record)[name] = sample[name]
        return {"answer": answer, "scores": scores, "overall": overall, "diagnosis": diagnosis, "record": record}

    @component.output_types(**_OUTPUTS)
    async def run_async(
        self,
        result: dict[str, MetricResult],
        answer: GeneratedAnswer | list[GeneratedAnswer] | None = None,
        rephrasing: dict[str, Any] | None = None,
        retrieval: dict[str, Any] | None = None,
    ) -> dict[str, Any]:
        """Like `run`."""
        return self.run(result, answer, rephrasing, retrieval)
