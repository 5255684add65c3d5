"""The whole graph as one component."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from haystack import Pipeline, SuperComponent, component, default_to_dict
from haystack.core.super_component.super_component import InvalidMappingTypeError
from haystack.tools import ComponentTool

from . import checks
from .errors import InputError
from .graphs._description import GraphDescription
from .graphs._stages import Stages
from .records import Record, format_estimate, format_score, link_to, score_statuses

_OUTPUTS = ("answer", "scores", "overall", "diagnosis", "record")
_TOOL = "Answers a question from the manuals, with its sources and scores from 0 to 1 that say how far to trust it."


def _pipeline(graph: Any, overrides: Mapping[str, Any] | None) -> Pipeline:
    if isinstance(graph, Pipeline):
        if overrides:
            raise InputError("overrides change a graph before it is built, and this one is a Pipeline. Set them there.")
        return graph
    if not isinstance(graph, str | Path | dict):
        raise InputError(f"graph must be a shipped graph's name, a YAML file or a Pipeline, not {graph!r}.")
    description = GraphDescription(graph)
    description.override(checks.checked("overrides", overrides or {}, Mapping[str, Any]))
    return description.build()


def _mermaid(server_url: str) -> str:
    """Haystack's default is a public service."""
    if not server_url:
        raise InputError("Drawing sends the graph to a Mermaid server. Name one with server_url.")
    return server_url


def tool_reply(record: Record) -> str:
    """What an agent reads: the answer, the sources that it cites, the scores that there are, and any finding."""
    cited = [f"[{s['number']}] {s['path']} {link_to(s) or ''}".rstrip() for s in record["sources"] if s["cited"]]
    scores = [
        f"{name} {status if value is None else format_score(value)}"
        for name, (status, value) in score_statuses(record).items()
        if status != "skipped"
    ]
    warnings = [finding["message"] for finding in record["diagnosis"]]
    guesses = [f"{name} {format_estimate(v)}" for name, v in record.get("estimates", {}).items() if v is not None]
    parts = {"Sources": cited, "Scores": scores, "Estimates": guesses}
    lines = {label: ", ".join(items) for label, items in parts.items()} | {"Warning": " ".join(warnings)}
    return "\n".join([record["response"] or "", *(f"{label}: {text}" for label, text in lines.items() if text)])


@component
class ScoredRAG(SuperComponent):
    """A graph as one Haystack `SuperComponent`: a `query` in, the aggregator's five outputs out.

    The graph's other open inputs keep their names, such as `reference`, `history` and `streaming_callback`.

    ```python
    output = ScoredRAG("rag", {"retriever.top_k": 8}).run(query="Which port does IMAP use?")
    output["answer"].data, output["scores"]
    ```
    """

    def __init__(
        self, graph: str | Path | dict[str, Any] | Pipeline = "rag", overrides: Mapping[str, Any] | None = None
    ) -> None:
        """
        :param graph: A shipped graph's name, a YAML file, its data, or any pipeline with a `ScoreAggregator`.
        :param overrides: Settings as for `--set`, such as `{"retriever.top_k": 8}`.
        """
        stages = Stages(_pipeline(graph, overrides))
        inputs: dict[str, list[str]] = {}
        defaults: dict[str, list[Any]] = {}
        types: dict[str, Any] = {}
        judging = stages.name_of(stages.evaluator)
        for name, sockets in sorted(stages.pipeline.inputs().items(), key=lambda item: item[0] == judging):
            for socket, about in sockets.items():
                outer = "query" if socket in Stages.QUESTION_SOCKETS else socket
                # A pipeline's own `history` may have any shape, and the evaluator can do without it.
                if types.setdefault(outer, about["type"]) != about["type"] and (name, socket) == (judging, "history"):
                    continue
                inputs.setdefault(outer, []).append(f"{name}.{socket}")
                defaults.setdefault(outer, []).append(about.get("default_value", ...))
        outputs = {f"{stages.name_of(stages.aggregator)}.{socket}": socket for socket in _OUTPUTS}
        try:
            SuperComponent.__init__(self, stages.pipeline, inputs, outputs)
        except InvalidMappingTypeError as error:
            raise InputError(f"Open inputs of the same name must have the same type. {error}") from None
        if "history" in inputs:  # Haystack's merging of two equal unions gives their members in any order
            vars(self)["__haystack_input__"].get("history").type = types["history"]
        for outer, values in defaults.items():
            if all(value is None for value in values):  # in place of Haystack's marker, which no tool schema can hold
                vars(self)["__haystack_input__"].get(outer).default_value = None

    def _checked(self, inputs: dict[str, Any]) -> dict[str, Any]:
        return {checks.one_of("input of ScoredRAG", name, self.input_mapping): value for name, value in inputs.items()}

    def run(self, **inputs: Any) -> dict[str, Any]:
        """Run the graph. An input that it lacks is an error."""
        return SuperComponent.run(self, **self._checked(inputs))

    async def run_async(self, **inputs: Any) -> dict[str, Any]:
        """Like `run`."""
        return await SuperComponent.run_async(self, **self._checked(inputs))

    def draw(self, path: Path, server_url: str = "", params: dict[str, Any] | None = None, timeout: int = 30) -> None:
        """Save a picture of the graph, which the Mermaid server at `server_url` gets and draws."""
        SuperComponent.draw(self, path, _mermaid(server_url), params, timeout)

    def show(self, server_url: str = "", params: dict[str, Any] | None = None, timeout: int = 30) -> None:
        """Like `draw`, in a notebook."""
        SuperComponent.show(self, _mermaid(server_url), params, timeout)

    def as_tool(self, name: str = "ask_manuals", description: str = _TOOL) -> ComponentTool:
        """For an `Agent`, which may set the query and nothing else, and reads the answer with its scores."""
        query = {"type": "string", "description": "A whole question that can be understood on its own."}
        only_query = {"properties": {"query": query}, "required": ["query"], "additionalProperties": False}
        return ComponentTool(
            SuperComponent(self.pipeline, {"query": self.input_mapping["query"]}, self.output_mapping),
            name=name,
            description=description,
            parameters={"type": "object", **only_query},
            outputs_to_string={"source": "record", "handler": tool_reply},
        )

    def to_dict(self) -> dict[str, Any]:
        """With the whole graph inside, so that it depends on no other file."""
        return default_to_dict(self, graph=self.pipeline.to_dict())

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The inverse of `to_dict`. `graph` may also be a name or a file, with `overrides`."""
        settings = data.get("init_parameters") or {}
        for name in settings:
            checks.one_of("setting of ScoredRAG", name, ["graph", "overrides"])
        return cls(**settings)
