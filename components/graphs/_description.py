"""A graph as plain data, to be changed before it is built. Only building imports Haystack."""

import contextlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from .._core.decoding import decode
from ..checks import checked, load_problem, one_of
from ..errors import InputError, causes, own_error
from ..testsets._nested import yaml_problem
from ._imports import import_haystack
from ._parts import apply_overrides, class_name, is_ours, is_part, settings_of
from ._yaml import SHIPPED, parse_graph, shipped_graphs

if TYPE_CHECKING:
    from haystack import Pipeline

_SECTIONS = ["components", "connections", "metadata", "max_runs_per_component", "connection_type_validation"]


def _text(source: str | Path) -> str:
    path, name = Path(source), str(source).removesuffix(".yaml")
    if not path.is_file() and name not in SHIPPED:
        raise InputError(f"There is no graph {source}. Give a YAML file, or one of: {', '.join(SHIPPED)}.")
    return decode(path.read_bytes()) if path.is_file() else shipped_graphs()[name]


def _checked(graph: Any, source: str) -> dict[str, Any]:
    components = graph.get("components") if isinstance(graph, dict) else None
    if not components or not isinstance(components, dict):
        raise InputError(f"{source} is not a Haystack pipeline: it has no `components`. Start from `craig init`.")
    for key in graph:
        one_of(f"section of {source}", key, _SECTIONS)
    for name, part in components.items():
        if not isinstance(part, dict) or not isinstance(part.get("type"), str):
            raise InputError(f"{source}: the component '{name}' has no `type`. Add its class's full name.")
        for key in part:
            one_of(f"key of the component '{name}' in {source}", key, ["type", "init_parameters"])
    return dict(graph)


def _unshared(value: Any) -> Any:
    """A copy in which parts that YAML anchors share are separate, and can be set one by one."""
    if isinstance(value, dict):
        return {key: _unshared(item) for key, item in value.items()}
    return [_unshared(item) for item in value] if isinstance(value, list) else value


class GraphDescription:
    """A graph as `Pipeline.to_dict` gives it, in `data`. A `ScoredRAG` in it is opened up, so its parts can be set.

    ```python
    graph = GraphDescription("rag")
    graph.override({"retriever.top_k": 8})
    pipeline = graph.build()
    ```
    """

    def __init__(self, source: str | Path | dict[str, Any], name: str | None = None) -> None:
        """
        :param source: A shipped graph's name, a YAML file, or the data itself.
        :param name: What errors call it.
        """
        self.name = name or ("The graph" if isinstance(source, dict) else str(source))
        try:
            if isinstance(source, dict):
                data = _unshared(source)
            else:
                data = json.loads(json.dumps(parse_graph(_text(source)), default=str))
            self.data = _checked(data, self.name)
            for settings in self._inner_settings(self.data):
                inner = GraphDescription(settings.get("graph", "rag"))
                inner.override(checked("overrides", settings.pop("overrides", None) or {}, dict[str, Any]))
                settings["graph"] = inner.data
        except yaml.YAMLError as error:
            raise InputError(yaml_problem(self.name, error)) from None
        except InputError:
            raise
        except (OSError, ValueError, TypeError, RecursionError) as error:
            raise InputError(f"{self.name} cannot be read: {error}.") from None

    @staticmethod
    def _inner_settings(graph: dict[str, Any]) -> list[dict[str, Any]]:
        return [settings_of(part) for part in graph["components"].values() if is_ours(part, "ScoredRAG")]

    def _graphs(self, outer: dict[str, Any] | None = None) -> Iterator[dict[str, Any]]:
        yield (graph := outer or self.data)
        for settings in self._inner_settings(graph):
            if isinstance(settings["graph"], dict):
                yield from self._graphs(settings["graph"])

    def components(self, *class_names: str) -> list[tuple[str, dict[str, Any]]]:
        """The name and the part of each of our components that has one of these classes."""
        found = (item for graph in self._graphs() for item in graph["components"].items())
        return [(name, part) for name, part in found if is_ours(part, *class_names)]

    def override(self, overrides: Mapping[str, Any]) -> None:
        """Change settings at any depth, such as `{"retriever.embedder.model": "..."}`."""
        outermost_last = reversed(list(self._graphs()))
        apply_overrides({k: v for graph in outermost_last for k, v in graph["components"].items()}, overrides)

    def keep_only(self, *class_names: str) -> None:
        """Drop all but one component of each of these classes, and the connections among them."""
        for graph in self._graphs():
            kept = {name: part for name, part in graph["components"].items() if class_name(part) in class_names}
            if len(kept) == len(class_names):
                wires = graph.get("connections") or []
                wires = [wire for wire in wires if all(str(end).split(".")[0] in kept for end in wire.values())]
                self.data = graph | {"components": kept, "connections": wires}
                return
        raise InputError(
            f"{self.name} must hold one {' and one '.join(class_names)} for this. Give another --pipeline."
        )

    def begin_loading(self) -> None:
        """Have a local generator's weights read in the background, while the libraries are imported."""
        import_haystack()
        from ..models.chat import LocalChatGenerator

        for _, generator in self.components("AnswerGenerator"):
            model: Any = settings_of(generator).get("chat_generator")
            if is_part(model) and is_ours(model, "LocalChatGenerator"):
                with contextlib.suppress(InputError):  # `build` reports it, with its place
                    LocalChatGenerator.from_dict(model).begin_loading()

    def build(self) -> "Pipeline":
        """The pipeline. No model is loaded yet."""
        import_haystack()
        from haystack import Pipeline

        try:
            pipeline = Pipeline.from_dict(self.data)
        except Exception as error:
            # Haystack's own message prints all of the component's settings, which may hold a pasted key.
            failed = next((name for name in self.data["components"] if f"component '{name}'" in str(error)[:200]), None)
            cause = own_error(error) or load_problem(str(list(causes(error))[-1]))
            raise InputError(f"{self.name}{f', {failed}' if failed else ''}: {cause}") from None
        metrics = {name for _, part in pipeline.walk() for name in getattr(part, "metric_names", ())}
        for part in self.data["components"].values() if metrics else ():
            for name in settings_of(part).get("weights") or {} if is_ours(part, "ScoreAggregator") else ():
                one_of("metric in aggregator.weights", name, sorted(metrics))
        return pipeline
