"""Scoring an answer that is already written, with a pipeline's evaluator and aggregator."""

from haystack import Document

from haystack_integrations.components.craig import AnswerEvaluator, InputError, Record
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.records import SEARCH_METRICS
from haystack_integrations.components.craig.testsets import Row

from .._core.row_records import NO_CHUNKS, with_row

# What judging an answer again leaves as it was.
_ABOUT_THE_ANSWER = ("rephrased_query", "rephrasing", "reasoning", "cut_off", "stale", "withheld")


def evaluator_of(stages: Stages) -> AnswerEvaluator:
    if not isinstance(stages.evaluator, AnswerEvaluator):
        raise InputError("Scoring finished answers needs an AnswerEvaluator in the pipeline. Add one.")
    return stages.evaluator


def _question(row: Row, earlier: Record | None) -> str:
    """As the evaluator got it the first time, for a judge that cannot resolve a follow-up."""
    return earlier.get("follow_up", earlier.get("judged_question", row.user_input)) if earlier else row.user_input


async def judge(
    stages: Stages,
    row: Row,
    earlier: Record | None = None,
    metrics: list[str] | None = None,
    documents: list[Document] | None = None,
) -> Record:
    """`earlier` is the answer's record, where a run of the whole graph wrote it. `documents` replace the row's."""
    texts = row.retrieved_contexts
    chunks = [Document(content=text) for text in texts] if documents is None and texts is not None else documents
    only_searched = earlier is not None and earlier["response"] is None
    output = await evaluator_of(stages).run_async(
        query=_question(row, earlier),
        response=None if only_searched else row.response or "",
        documents=None if chunks is None else [*chunks],
        reference=row.reference,
        metrics=metrics,
        unanswerable=row.unanswerable,
        history=[{"role": turn["role"], "content": turn["content"]} for turn in row.history],
        rephrasing={"original": row.user_input},
    )
    rephrasing = {
        "original": row.user_input,
        "query": (earlier and earlier["rephrased_query"]) or row.user_input,
        "history": " ".join(turn["content"] for turn in row.history),
    }
    record = stages.aggregator.run(output["result"], rephrasing=rephrasing)["record"]
    if chunks is None:
        record["chunks_unknown"] = True
        for evidence in record["evidence"].values():
            if evidence.get("cause") == "no_chunks":
                evidence["reason"] = NO_CHUNKS
    if earlier:
        record["usage"] = earlier["usage"] | record["usage"]
        kept = (*_ABOUT_THE_ANSWER, *["sources"] * (documents is None))
        record |= {name: value for name, value in earlier.items() if name in kept}
        for name in (name for name in SEARCH_METRICS if name in earlier["evidence"] and name not in record["scores"]):
            record["scores"][name], record["evidence"][name] = earlier["scores"].get(name), earlier["evidence"][name]
    return with_row(record, row)
