"""A part is a `type` with its `init_parameters`, as YAML describes a component, a model or a judge."""

from collections.abc import Mapping
from typing import Any

from .._core.migrations import REMOVED_SETTINGS
from ..checks import one_of
from ..errors import InputError


def is_part(value: Any) -> bool:
    return isinstance(value, dict) and "." in str(value.get("type", ""))


def settings_of(part: dict[str, Any]) -> dict[str, Any]:
    """Its `init_parameters`, which are added where it has none."""
    if not isinstance(part.get("init_parameters"), dict):
        part["init_parameters"] = {}
    found: dict[str, Any] = part["init_parameters"]
    return found


def class_name(part: dict[str, Any]) -> str:
    return str(part["type"]).rsplit(".", 1)[-1]


def is_ours(part: dict[str, Any], *class_names: str) -> bool:
    return part["type"].startswith("haystack_integrations.components.craig.") and class_name(part) in class_names


def apply_overrides(components: dict[str, Any], overrides: Mapping[str, Any]) -> None:
    """Set each `component.setting[.setting]`. The components' constructors refuse settings that they lack."""
    for key, value in overrides.items():
        name, *path = key.split(".")
        node = components[one_of(f"component in the setting '{key}'", name, components)]
        if not path:
            if not isinstance(value, Mapping):
                raise InputError(f"'{key}' names a component, not a setting. Write {key}.SETTING=VALUE.")
            apply_overrides(components, {f"{name}.{setting}": inner for setting, inner in value.items()})
            continue
        for depth, step in enumerate(path, start=1):
            if not isinstance(node, dict):
                raise InputError(
                    f"Unknown setting '{key}': {path[depth - 2]} is a single value, with no '{step}' in it."
                )
            if is_part(node) and step not in ("type", "init_parameters"):
                if step in REMOVED_SETTINGS.get(node["type"], ()):
                    raise InputError(f"The setting '{key}' no longer exists. Drop it.")
                node = settings_of(node)
            if depth == len(path):
                node[step] = value
            else:
                node[step] = {} if node.get(step) is None else node[step]
                node = node[step]
