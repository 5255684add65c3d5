"""From parsed arguments to what the loaders take."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

import yaml

from haystack_integrations.components.craig.graphs import GraphDescription
from haystack_integrations.components.craig.rights import checked_groups

from .. import InputError
from .._load.loading import describe

if TYPE_CHECKING:
    from haystack import Pipeline


def value_of(text: str) -> Any:
    """A `--set` or `--vary` value as YAML reads it. Prose, such as a prompt with a colon in it, stays text."""
    try:
        value = yaml.safe_load(text)
    except (yaml.YAMLError, ValueError) as error:
        if text.lstrip().startswith(("[", "{")) and not text.lstrip().startswith(("{{", "{%")):
            raise InputError(f"The value {text} is not valid YAML. Check its brackets and quotes.") from error
        return text
    structured = text.lstrip().startswith(("[", "{", '"', "'"))
    return value if structured or value is None or isinstance(value, int | float) else text


def overrides(arguments: Namespace) -> dict[str, Any]:
    return {key: value_of(text) for key, text in arguments.set}


def options(arguments: Namespace) -> dict[str, Any]:
    found = dict(vars(arguments))
    if found.get("testset"):
        found["testset_columns"] = dict(arguments.column)
    elif "testset" in found and arguments.column:
        raise InputError("--column names a column of the test set. Add --testset, or drop it.")
    return found


def described(arguments: Namespace, default: str) -> GraphDescription:
    return describe(arguments.pipeline or default, overrides(arguments), options(arguments))


def load(arguments: Namespace, default: str, classes: tuple[str, ...] = ()) -> "Pipeline":
    """The graph, or only its components of the given classes."""
    graph = described(arguments, default)
    if classes:
        graph.keep_only(*classes)
    return graph.build()


def groups(arguments: Namespace) -> list[str] | None:
    """None where `--groups` is not given."""
    given = getattr(arguments, "groups", None)
    return None if given is None else checked_groups("--groups", ",".join(given))
