"""A graph without the part that writes the answer."""

from typing import Any

from haystack import Pipeline

from ..errors import InputError
from ._description import GraphDescription
from ._parts import is_ours


def _owner(end: str) -> str:
    return end.rpartition(".")[0]


def _cut_answers(graph: dict[str, Any], evaluator: str) -> None:
    parts, senders = graph["components"], {wire["receiver"]: wire["sender"] for wire in graph["connections"]}
    generators = {name for name, part in parts.items() if is_ours(part, "AnswerGenerator")}
    aggregators = [name for name, part in parts.items() if is_ours(part, "ScoreAggregator")]
    cut = {f"{evaluator}.response", *(f"{name}.answer" for name in aggregators)}
    passed_on = {f"{name}.documents": senders.get(f"{name}.documents") for name in generators}
    wires = [
        {"sender": passed_on.get(wire["sender"]) or wire["sender"], "receiver": wire["receiver"]}
        for wire in graph["connections"]
        if wire["receiver"] not in cut
    ]
    kept = set(aggregators)
    while feeding := {_owner(wire["sender"]) for wire in wires if _owner(wire["receiver"]) in kept} - kept:
        kept |= feeding
    if kept & generators or f"{evaluator}.documents" not in senders:
        raise InputError(
            f"The search of this pipeline cannot run alone. Connect the chunks that it finds to {evaluator}.documents, "
            "directly or through an AnswerGenerator."
        )
    graph["components"] = {name: part for name, part in parts.items() if name in kept}
    graph["connections"] = [wire for wire in wires if _owner(wire["receiver"]) in kept]


def without_answers(pipeline: Pipeline) -> Pipeline:
    """A new pipeline of all that leads to the evaluator's question and chunks, the evaluator and the aggregator."""
    try:
        description = GraphDescription(pipeline.to_dict())
    except Exception as error:
        raise InputError(f"To search alone, the pipeline is copied, and this one cannot be: {error}") from error
    if not (evaluators := description.components("AnswerEvaluator")):
        raise InputError("Scoring a search needs an AnswerEvaluator in the pipeline. Add one.")
    name, part = evaluators[0]
    _cut_answers(next(graph for graph in description._graphs() if graph["components"].get(name) is part), name)
    return description.build()
