"""A pipeline or an agent that has no evaluator in it, as a target that is asked and then scored."""

import contextlib
from collections.abc import Iterator
from typing import Any

import networkx
from haystack import GeneratedAnswer, Pipeline, SuperComponent

from haystack_integrations.components.craig import InputError, ServiceError
from haystack_integrations.components.craig.graphs import Stages, scores_itself
from haystack_integrations.components.craig.stock_outputs import read_answer
from haystack_integrations.components.craig.testsets import Row

from .running import OpenInputs, Ran

_ANSWER_SOCKETS = ("answers", "answer", "last_message", "replies", "response")
_USE_A_FUNCTION = "Evaluate a function that runs it and returns (text, chunks)."


@contextlib.contextmanager
def as_pipeline(system: Any) -> Iterator[Pipeline]:
    """A lone component, such as an `Agent`, stands in a pipeline for the while."""
    if isinstance(system, SuperComponent):
        renames = any(not path.endswith(f".{name}") for name, paths in system.input_mapping.items() for path in paths)
        system = system if renames and not scores_itself(system.pipeline) else system.pipeline
    if isinstance(system, Pipeline):
        yield system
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
    """It never gets the reference."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline, self._inputs = pipeline, OpenInputs(pipeline)
        self.takes_history, self.takes_groups = self._inputs.takes_history(), self._inputs.takes_groups
        self._inputs.check()
        outputs = pipeline.outputs(include_components_with_connected_outputs=True)
        if not any(socket in sockets for sockets in outputs.values() for socket in _ANSWER_SOCKETS):
            raise InputError(
                f"No component of the pipeline has an output named {', '.join(_ANSWER_SOCKETS[:-1])} or response, so "
                f"its answer cannot be found. {_USE_A_FUNCTION}"
            )
        if not any(self._inputs.data(Row("", "?")).values()):
            raise InputError(
                f"The pipeline has no open input named {', '.join(Stages.QUESTION_SOCKETS)} or messages for the "
                f"question. {_USE_A_FUNCTION}"
            )

    def warm_up(self) -> None:
        self.pipeline.warm_up()

    def _answer_in(self, ran: Ran) -> tuple[str, str]:
        """The component and the socket. A text that is made from an answer, as by an `OutputAdapter`, replaces it."""
        below = {name: networkx.descendants(ran.graph, name) for name in ran.outputs}
        said = {name: s for name, own in ran.outputs.items() for s in reversed(_ANSWER_SOCKETS) if s in own}
        made_from_one = {later for name in said for later in below[name]}
        for name, sockets in self.pipeline.outputs().items():
            texts = [socket for socket in sockets if isinstance(ran.outputs.get(name, {}).get(socket), str)]
            if len(texts) == 1 and name in made_from_one and not below[name]:
                said.setdefault(name, texts[0])
        ends = [(name, socket) for name, socket in said.items() if below[name].isdisjoint(said)]
        ends = ends or [(name, said[name]) for name in ran.outputs if name in said][-1:]  # they form a loop
        ends = [end for end in ends if end[1] in ("answers", "answer")] or ends
        if len(ends) != 1:
            problem = f"ends in both {' and '.join(map('.'.join, ends[:2]))}" if ends else "ended without an answer"
            raise ServiceError(f"The pipeline {problem}. {_USE_A_FUNCTION}")
        return ends[0]

    async def ask(self, row: Row) -> dict[str, Any]:
        """Like a `Chatbot`'s `run_async`."""
        data = self._inputs.data(Row("", row.user_input, history=row.history, groups=row.groups))
        ran = await self._inputs.run(data, set(self.pipeline.graph))
        name, socket = self._answer_in(ran)
        answer = read_answer(ran.outputs[name]["messages" if socket == "last_message" else socket])
        chunks = ran.chunks_before(name, row.earlier_chunks)
        chunks = answer.documents if chunks is None else chunks
        meta = answer.meta | {"stages": ran.usage}
        return {"answer": GeneratedAnswer(answer.text, row.user_input, chunks or [], meta), "documents": chunks}
