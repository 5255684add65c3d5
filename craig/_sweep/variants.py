"""From the values to vary to the graphs to run, and the index that each needs."""

import contextlib
import copy
import itertools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig.checks import Count, checked
from haystack_integrations.components.craig.graphs import GraphDescription, Stages, is_part, settings_of

from .._core.files import as_line, digest
from .._load.loading import describe, indexer_of
from .._runs.info import components_of
from .._runs.settings import essentials

CURRENT = "current"  # as a value: the baseline's
_SHAPES_THE_INDEX = ("chunk_size", "converters", "max_file_megabytes")


@dataclass
class Variant:
    """The baseline or one combination. `indexing` is there where it cannot use the user's index."""

    values: dict[str, Any]
    graph: GraphDescription
    settings: dict[str, Any]  # all that can change a result, by the names that --set takes
    indexing: GraphDescription | None = None
    name: str = "baseline"


def shown(value: Any) -> str:
    """As one would type it. A part goes by its model."""
    if is_part(value):
        return str((value.get("init_parameters") or {}).get("model", value["type"].rsplit(".", 1)[-1]))
    return value if isinstance(value, str) else as_line(value)


def in_words(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{key}={shown(value)}" for key, value in values.items())


def _name(values: Mapping[str, Any], settings: dict[str, Any]) -> str:
    """Of the run's folder."""
    words = " ".join(shown(value).rpartition("/")[2] for value in values.values())
    return f"{re.sub(r'[^a-z0-9]+', '-', words.lower())[:40].strip('-')}-{digest(settings)[:6]}".lstrip("-")


def _components(graph: GraphDescription) -> dict[str, Any]:
    """With every default filled in. Building also refuses a wrong value."""
    with contextlib.closing(graph.build()) as pipeline:
        return components_of({"pipeline": pipeline.dumps()})


def _value_of(key: str, node: Any) -> Any:
    for step in key.split("."):
        node = settings_of(node) if is_part(node) and step not in ("type", "init_parameters") else node
        node = node.get(step) if isinstance(node, dict) else None
    return node


def _is_for_indexer(key: str) -> bool:
    return key.startswith("indexer.")


def _check_can_vary(key: str, graph: GraphDescription) -> None:
    component, _, setting = key.partition(".")
    if component in dict(graph.components("AnswerEvaluator", "ScoreAggregator")):
        raise InputError(f"{key} is part of the yardstick, which must stay the same. Give it with --set.")
    if _is_for_indexer(key) and setting.split(".")[0] not in _SHAPES_THE_INDEX:
        raise InputError(
            f"{key} has no place in a sweep. Of the indexer, it takes: {', '.join(_SHAPES_THE_INDEX)}. "
            "The index's place and embedder are the retriever's."
        )


class Baseline:
    """The graph with its `overrides`, on the index as it stands."""

    def __init__(self, source: str | Path, overrides: Mapping[str, Any], options: Mapping[str, Any], out: Path) -> None:
        # --metrics is for the sweep's own runs, and must not reach the graph that it hands on.
        self.source, self._options, self._out = source, {**options, "metrics": None}, out
        self._overrides = {key: value for key, value in overrides.items() if not _is_for_indexer(key)}
        self._indexer = {key: value for key, value in overrides.items() if _is_for_indexer(key)}
        graph = describe(source, self._overrides, self._options)
        self.stages = Stages(graph.build())
        self.index = self.stages.retriever.describe_index() if self.stages.retriever else {}
        size = self.index.get("recipe", {}).get("chunk_size")
        if self._indexer.setdefault("indexer.chunk_size", size) != size:
            raise InputError(
                f"The index was built with chunk_size {size}, and the baseline uses it as it is. Move "
                "indexer.chunk_size from --set to --vary, or run `craig index` with it first."
            )
        for key in self._indexer:
            _check_can_vary(key, graph)

    def close(self) -> None:
        """Until then the index stays open, for all runs that search it."""
        self.stages.pipeline.close()

    def _indexing(self, values: Mapping[str, Any], graph: GraphDescription) -> GraphDescription:
        indexing = indexer_of(graph)
        indexing.override(self._indexer | {key: value for key, value in values.items() if _is_for_indexer(key)})
        return indexing

    def _shape(self, values: Mapping[str, Any], graph: GraphDescription) -> dict[str, Any]:
        """What decides the chunks and their vectors."""
        if not self.index.get("recipe"):
            if any(map(_is_for_indexer, values)):
                raise InputError("indexer.* can be varied only over an index that `craig index` has built.")
            return {}
        settings = settings_of(_components(self._indexing(values, graph))["indexer"])
        embedder = essentials({"": settings["embedder"]})
        return {name: settings[name] for name in _SHAPES_THE_INDEX} | embedder | {"query_prefix": None}

    def _variant(self, values: dict[str, Any], usual_shape: dict[str, Any] | None = None) -> Variant:
        graph = describe(self.source, copy.deepcopy(self._overrides), self._options)
        graph.override({key: copy.deepcopy(values[key]) for key in sorted(values) if not _is_for_indexer(key)})
        shape, indexing = self._shape(values, graph), None
        if usual_shape is not None and shape != usual_shape:
            # Under a name of its own, so that the graph cannot end up on the user's index unnoticed.
            name = f"sweep-{digest(shape)[:8]}"
            place = {"collection": name, "path": str(self._out.resolve() / "indexes" / name), "url": None}
            if len(retrievers := graph.components("ContextRetriever")) > 1:
                raise InputError(
                    f"{in_words(values)} needs another index, and the graph has several retrievers. Build the index "
                    "with `craig index` as a collection of its own, and compare two runs of `craig eval`."
                )
            graph.override({retrievers[0][0]: place})
            indexing = self._indexing(values, graph)
        return Variant(values, graph, essentials(_components(graph)) | {"index": shape}, indexing)

    def variants(self, vary: Mapping[str, Sequence[Any]]) -> list[Variant]:
        """The baseline, and then each combination that differs from those before it."""
        baseline = self._variant({})
        now = _components(baseline.graph)
        for key in vary:
            _check_can_vary(key, baseline.graph)
        now |= {"indexer": baseline.settings["index"]}
        baseline.values = {key: _value_of(key, now) for key in vary}
        found = {digest(baseline.settings): baseline}
        for combination in itertools.product(*vary.values()):
            chosen = {k: baseline.values[k] if v == CURRENT else v for k, v in zip(vary, combination, strict=True)}
            # A part that is switched off has no settings.
            void = [key for key in chosen for other in chosen if key.startswith(f"{other}.") and chosen[other] is None]
            variant = self._variant({k: v for k, v in chosen.items() if k not in void}, baseline.settings["index"])
            variant.values, variant.name = chosen | dict.fromkeys(void), _name(chosen, variant.settings)
            found.setdefault(digest(variant.settings), variant)
        if len(found) == 1:
            raise InputError(
                f"There is nothing to compare: the baseline has {in_words(baseline.values)}, and no other value can "
                "change a result. Give --vary other values."
            )
        return list(found.values())


def check_size(vary: Mapping[str, Sequence[Any]], most: int) -> None:
    if (size := math.prod(map(len, vary.values()))) > checked("--max-combinations", most, Count):
        raise InputError(
            f"These values make {size:,} combinations, and the limit is {most:,}. The more are tried, the more the "
            "best owes to luck. Vary fewer, or raise --max-combinations."
        )
