"""A pipeline or an agent that has no evaluator in it, as a target that is asked and then scored."""

import contextlib
from collections.abc import Iterator
from typing import Any

import networkx
from haystack import Document, GeneratedAnswer, Pipeline, SuperComponent

from haystack_integrations.components.craig import InputError, ServiceError
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.records import Turn
from haystack_integrations.components.craig.stock_outputs import read_answer, tool_chunks
from haystack_integrations.components.craig.testsets import Row

from .running import OpenInputs, Ran

_ANSWER_SOCKETS = ("answers", "answer", "last_message", "replies", "response")


@contextlib.contextmanager
def as_pipeline(system: Any) -> Iterator[Pipeline]:
    """A lone component, such as an `Agent`, stands in a pipeline for the while."""
    if isinstance(system, Pipeline | SuperComponent):
        yield system.pipeline if isinstance(system, SuperComponent) else system
        return
    if isinstance(system, type) or not hasattr(system, "__haystack_input__"):
        raise InputError(
            f"What is evaluated must be a Pipeline, an Agent, a Chatbot or a function, not {system!r:.80}. "
            "For a graph's name or file, call craig.load_pipeline first."
        )
    if getattr(system, "__haystack_added_to_pipeline__", None):
        raise InputError(f"This {type(system).__name__} is a part of a pipeline. Evaluate that pipeline.")
    (pipeline := Pipeline()).add_component("answerer", system)
    try:
        yield pipeline
    finally:
        pipeline.remove_component("answerer")


class PipelineTarget:
    """With the methods of a `Chatbot`. It never gets the reference."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline, self._inputs = pipeline, OpenInputs(pipeline)
        self.takes_history = self._inputs.takes_history()
        self._inputs.check()
        outputs = pipeline.outputs(include_components_with_connected_outputs=True)
        if not any(socket in sockets for sockets in outputs.values() for socket in _ANSWER_SOCKETS):
            raise InputError(
                f"No component of the pipeline has an output named {', '.join(_ANSWER_SOCKETS[:-1])} or response, so "
                "its answer cannot be found. Evaluate a function that runs it and returns (text, chunks)."
            )
        if not any(self._inputs.data(Row("", "?")).values()):
            raise InputError(
                f"The pipeline has no open input named {', '.join(Stages.QUESTION_SOCKETS)} or messages for the "
                "question. Evaluate a function that runs it and returns (text, chunks)."
            )

    def warm_up(self) -> None:
        self.pipeline.warm_up()

    def _chunks(self, ran: Ran, answering: str) -> list[Document] | None:
        """The last documents on each way to the answer, as after a ranker. An agent adds what its tools gave it."""
        graph = self.pipeline.graph
        before = [name for name in ran.outputs if networkx.has_path(graph, name, answering)]
        found = [name for name in before if isinstance(ran.outputs[name].get("documents"), list)]
        last = [name for name in found if not networkx.descendants(graph, name).intersection(found)] or found[-1:]
        chunks = [chunk for name in last for chunk in ran.outputs[name]["documents"]]
        agents = [name for name in before if "last_message" in ran.outputs[name]]
        if any(name not in last or not ran.outputs[name]["documents"] for name in agents):
            return chunks + tool_chunks(ran.agents_messages)
        return chunks if last else None

    async def run_async(self, query: str, history: list[Turn]) -> dict[str, Any]:
        data = self._inputs.data(Row("", query, history=history))
        ran = await self._inputs.run(data, {name for name, _ in self.pipeline.walk()})
        said = ((name, s) for name in reversed(ran.outputs) for s in _ANSWER_SOCKETS if s in ran.outputs[name])
        name, socket = next(said, ("", ""))
        if not name:
            raise ServiceError("The pipeline ended without an answer. Check its routes.")
        answer = read_answer(ran.outputs[name]["messages" if socket == "last_message" else socket])
        chunks = self._chunks(ran, name)
        chunks = answer.documents if chunks is None else chunks
        meta = answer.meta | {"stages": ran.usage}
        return {"answer": GeneratedAnswer(answer.text, query, chunks or [], meta), "documents": chunks}
