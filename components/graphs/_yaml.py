"""The YAML text of graphs."""

from importlib import resources
from typing import Any

import yaml

from .._core.migrations import migrated
from ..testsets._nested import bounded

SHIPPED = ("rag", "rag_server", "indexing", "evaluation")


class _Loader(yaml.SafeLoader):
    """Also reads the tuples that Haystack writes."""


def _as_list(loader: _Loader, node: Any) -> list[Any]:
    return loader.construct_sequence(node)


_Loader.add_constructor("tag:yaml.org,2002:python/tuple", _as_list)


def parse_yaml(text: str) -> Any:
    """Plain data from what `Pipeline.dumps` writes. No class is loaded."""
    return yaml.load(text, _Loader)


def parse_graph(text: str) -> Any:
    """A graph that this release or an earlier one has saved."""
    return migrated(bounded(parse_yaml(text)))


def shipped_graphs() -> dict[str, str]:
    """The text of each graph that comes with the package, by name."""
    folder = resources.files("haystack_integrations.components.craig.pipelines")
    return {name: (folder / f"{name}.yaml").read_text(encoding="utf-8") for name in SHIPPED}
