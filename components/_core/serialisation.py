"""Writing a part's settings to YAML and back, and describing them for a run."""

import contextlib
import copy
import inspect
import re
from pathlib import PurePath
from typing import Any, Self

from haystack import Pipeline, default_from_dict, default_to_dict
from haystack.core.serialization import component_to_dict
from haystack.utils import Secret

from ..checks import one_of
from ..errors import InputError
from .migrations import without_removed

KEYS = frozenset({"api_key", "token"})
_LEFT_OUT = "KEY_GIVEN_IN_CODE"
_NAMES_A_SECRET = re.compile(
    r"(?:api|access|private|subscription)[_-]?key|(?:^key|token|secret|passw(?:or)?d|authorization|credentials|headers)$",
    re.I,
)
_IN_AN_ADDRESS = re.compile(r"(?<=://)[^\s/@:]*+:[^\s/@]++(?=@)")
# Settings that say how a model is reached or run. They cannot change what it answers.
_PLUMBING = (
    KEYS
    | {"timeout", "deadline", "retries", "max_retries", "http_client_kwargs", "streaming_callback", "organization"}
    | {"device", "batch_size", "progress_bar", "local_files_only"}
)


class Serialisable:
    """`to_dict` and `from_dict` for a class that keeps each constructor argument under its own name."""

    def _settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in setting_names(type(self))}

    def to_dict(self) -> dict[str, Any]:
        """Every setting, with secrets as names of environment variables."""
        values = self._settings()
        return default_to_dict(self, **{name: _as_dict(v) if is_component(v) else v for name, v in values.items()})

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The inverse of `to_dict`. An unknown setting is an error, unless an earlier release had it."""
        given, signature = without_removed(data.get("init_parameters") or {}, cls), constructor(cls)
        if not any(part.kind is part.VAR_KEYWORD for part in signature.parameters.values()):
            for name in given:
                one_of(f"setting of {cls.__name__}", name, setting_names(cls))
        try:
            signature.bind(**given)
        except TypeError as error:
            raise InputError(f"{cls.__name__} is {error}. Add it to init_parameters.") from error
        return default_from_dict(cls, data | {"init_parameters": given})


def constructor(cls: Any) -> inspect.Signature:
    """What the class takes, without `self`."""
    parts = [] if cls.__init__ is object.__init__ else list(inspect.signature(cls.__init__).parameters.values())
    return inspect.Signature(parts[1:])


def setting_names(cls: type) -> list[str]:
    parts = constructor(cls).parameters.values()
    return [part.name for part in parts if part.kind not in (part.VAR_POSITIONAL, part.VAR_KEYWORD)]


def is_component(value: object) -> bool:
    return hasattr(value, "__haystack_input__")


def is_data(value: object) -> bool:
    """Whether YAML holds the value as it is."""
    if type(value) is dict:
        return all(isinstance(key, str) and is_data(item) for key, item in value.items())
    if type(value) is list or type(value) is tuple:
        return all(map(is_data, value))
    return value is None or type(value) in (str, int, float, bool)


def full_name(value: Any) -> str:
    """Of a function or class, or else of the value's class."""
    named = value if hasattr(value, "__qualname__") else type(value)
    return f"{named.__module__}.{named.__qualname__}"


def _as_dict(part: object) -> dict[str, Any]:
    """A component's type and settings, also where it has no `to_dict` of its own."""
    return component_to_dict(part, type(part).__name__)


def _named(value: Any) -> Any:
    """The value as data, with a name in place of what is none."""
    if isinstance(value, dict):
        return {str(key): _named(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return value if is_data(value) else [_named(item) for item in value]
    return value if is_data(value) else str(value) if isinstance(value, PurePath) else full_name(value)


def recordable(part: Any) -> Any:
    """A shallow copy of a part or a pipeline that can be written down, though it holds a key or a lambda."""
    if isinstance(part, Secret):
        return part if part.type.value == "env_var" else Secret.from_env_var(_LEFT_OUT)
    twin = copy.copy(part)
    if isinstance(part, Pipeline):
        twin.graph = part.graph.copy()
        for name, inner in part.walk():
            twin.graph.nodes[name]["instance"] = recordable(inner)
        return twin
    settings = part._settings() if isinstance(part, Serialisable) else {}
    public = {name: value for name, value in vars(part).items() if not name.startswith("_")}
    for name, value in (public | settings).items():
        if is_component(value) or isinstance(value, Secret | Serialisable | Pipeline):
            vars(twin)[name] = recordable(value)
        elif name in KEYS and isinstance(value, str):
            vars(twin)[name] = _LEFT_OUT
        elif name in settings and not hasattr(value, "to_dict"):
            vars(twin)[name] = _named(value)
    return twin


def without_keys(value: Any, is_secret: bool = False) -> Any:
    """Settings without what a user's component may hold as plain text: keys, headers and passwords."""
    if isinstance(value, dict):
        return {
            name: without_keys(item, (is_secret and "type" not in value) or bool(_NAMES_A_SECRET.search(str(name))))
            for name, item in value.items()
        }
    if isinstance(value, list | tuple):
        return type(value)(without_keys(item, is_secret) for item in value)
    if not isinstance(value, str) or "${" in value:
        return value
    return _LEFT_OUT if is_secret else _IN_AN_ADDRESS.sub(_LEFT_OUT, value)


def best_description(part: Any) -> dict[str, Any]:
    """A component's `to_dict`. Where that fails, as for an agent whose tool is a closure, what its attributes tell."""
    with contextlib.suppress(Exception):
        if is_data(described := _as_dict(recordable(part))):
            return described
    given = {name: vars(part)[name] for name in constructor(type(part)).parameters if name in vars(part)}
    settings = {
        name: best_description(value) if is_component(value) else _named(value) for name, value in given.items()
    }
    return {"type": full_name(part), "init_parameters": {name: v for name, v in settings.items() if name not in KEYS}}


def output_settings(part: object) -> dict[str, Any]:
    """The settings of a model component that decide its output."""
    described = _as_dict(recordable(part))
    settings = {name: value for name, value in described["init_parameters"].items() if name not in _PLUMBING}
    return {"type": described["type"].rsplit(".", 1)[-1], **settings}
