"""Running any Haystack pipeline for one row: what its open inputs get, and what its stock components cost."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, cast

import networkx
from haystack import Document, Pipeline, SuperComponent
from haystack.dataclasses import ChatMessage

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.records import Usage
from haystack_integrations.components.craig.stock_outputs import calls_in, tool_chunks, usage_of
from haystack_integrations.components.craig.testsets import Row

from .._core.errors import unwrapped

Outputs = dict[str, dict[str, Any]]  # by component and socket


def in_order(usage: dict[str, Usage]) -> dict[str, Usage]:
    """As the stages run."""
    return {stage: usage[stage] for stage in ("rephraser", "retriever", "generator") if stage in usage} | usage


def messages_in(value: Any) -> list[ChatMessage]:
    return [item for item in value if isinstance(item, ChatMessage)] if isinstance(value, list) else []


def _replies(output: dict[str, Any]) -> list[dict[str, Any]]:
    """The `meta` of each call that a generator or an agent made."""
    if "last_message" not in output:
        return [message.meta for message in messages_in(output.get("replies"))[:1]] or [{}] * ("replies" in output)
    return calls_in(messages_in(output.get("messages")))


@dataclass
class Ran:
    """`outputs` are in the order in which the components ended. `usage` is that of stock components, by stage."""

    graph: networkx.MultiDiGraph
    outputs: Outputs = field(default_factory=dict)
    usage: dict[str, Usage] = field(default_factory=dict)

    def add(self, name: str, output: dict[str, Any], seconds: float) -> None:
        self.outputs.pop(name, None)
        self.outputs[name] = output
        if replies := _replies(output):
            stage, used = "generator", usage_of(replies)
        elif "documents" in output and not output.keys() & {"retrieval", "answer"}:
            stage, used = "retriever", Usage(calls=1)
        else:
            return
        total: Any = Counter(self.usage.get(stage, {}))
        total.update(used | {"seconds": seconds})
        self.usage[stage] = cast(Usage, dict(total))

    def chunks_before(self, answering: str, earlier: list[str]) -> list[Document] | None:
        """The last documents on each way to that component, as after a ranker, and what an agent's tools gave it.

        An agent that calls no tool has only the `earlier` chunks of its conversation.
        """
        before = {name: own for name, own in self.outputs.items() if networkx.has_path(self.graph, name, answering)}
        found = [name for name, own in before.items() if isinstance(own.get("documents"), list)]
        last = [name for name in found if not networkx.descendants(self.graph, name).intersection(found)] or found[-1:]
        chunks = [chunk for name in last for chunk in before[name]["documents"]]
        agents = [own for own in before.values() if "last_message" in own]
        messages = [message for own in agents if not own.get("documents") for message in messages_in(own["messages"])]
        if messages and not chunks and not any(message.tool_calls for message in messages):
            return [Document(content=text) for text in earlier]
        return chunks + tool_chunks(messages) if last or agents else None


class OpenInputs:
    """A row goes to a pipeline's open inputs by their names."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self.sockets = pipeline, pipeline.inputs()
        connected = {(receiver, wire["to_socket"].name) for _, receiver, wire in pipeline.graph.edges(data=True)}
        self._chats = [n for n, own in self.sockets.items() if "messages" in own and (n, "messages") not in connected]

    def check(self) -> None:
        """Refuse a pipeline that a question alone cannot run."""
        fed = (*Stages.QUESTION_SOCKETS, "messages", "history", "groups")
        for name, sockets in self.sockets.items():
            if needed := [socket for socket, about in sockets.items() if about["is_mandatory"] and socket not in fed]:
                raise InputError(
                    f"Nothing in the pipeline feeds {name}.{needed[0]}, so it cannot answer a question. Connect that "
                    "input, name it `query` if it takes the question, or use `craig score` for finished answers."
                )

    def takes_history(self, judging: str | None = None) -> bool:
        """`judging` is a component that does not answer."""
        named = (name for name, sockets in self.sockets.items() if "history" in sockets)
        is_graph = judging is not None and isinstance(self._pipeline.get_component(judging), SuperComponent)
        return bool(self._chats) or any(name != judging or is_graph for name in named)

    @property
    def takes_groups(self) -> bool:
        return any("groups" in sockets for sockets in self.sockets.values())

    def data(self, row: Row) -> Outputs:
        values = dict.fromkeys(Stages.QUESTION_SOCKETS, row.user_input) | {
            "reference": row.reference or None,
            "unanswerable": row.unanswerable,
            "groups": row.groups or [],
        }
        data: Outputs = {
            name: {socket: values[socket] for socket in sockets if values.get(socket) is not None}
            for name, sockets in self.sockets.items()
        }
        earlier = [getattr(ChatMessage, f"from_{turn['role']}")(turn["content"]) for turn in row.history]
        for name, sockets in self.sockets.items():
            if (about := sockets.get("history")) and (row.history or about["is_mandatory"]):
                data[name]["history"] = earlier if about["type"] == list[ChatMessage] else row.history
            if name in self._chats:  # an agent with a `user_prompt` adds the question itself
                has_question = any(socket in sockets for socket in Stages.QUESTION_SOCKETS)
                data[name]["messages"] = earlier + [ChatMessage.from_user(row.user_input)] * (not has_question)
        return data

    async def run(self, data: Outputs, names: set[str]) -> Ran:
        """With the outputs of these components. Each one's time counts from the end of the last that feeds it."""
        ran, start, ends = Ran(self._pipeline.graph), time.perf_counter(), dict[str, float]()
        with unwrapped():
            outputs = self._pipeline.run_async_generator(data, include_outputs_from=names)
            timed = [(output, time.perf_counter()) async for output in outputs]
        for output, end in timed[:-1]:  # the last repeats them all
            for name, own in output.items():
                began = max((ends.get(sender, start) for sender in self._pipeline.graph.pred[name]), default=start)
                ran.add(name, own, end - began)
                ends[name] = end
        return ran
