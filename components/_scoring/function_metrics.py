"""A user's metric, written as a Python function."""

import copy
import importlib
import inspect
from collections.abc import Callable
from typing import Any

from haystack.core.errors import DeserializationError, SerializationError
from haystack.utils import deserialize_callable, serialize_callable

from .. import checks
from .._core.code_digest import code_digest
from .._core.serialisation import full_name
from .._core.user_code import call
from ..errors import InputError
from ..records import new_evidence
from .metric import ExtraMetric, Scored
from .session import PARTS, Session


def _imported(setting: str, path: str) -> Callable[..., Any]:
    module = path.rpartition(".")[0] or path
    try:
        return deserialize_callable(path)
    except DeserializationError as error:
        cause: Exception = error
    if "Could not import" in str(cause):  # the module is trusted, and Haystack keeps to itself why it does not load
        try:
            importlib.import_module(module)
        except Exception as error:
            cause = error
    problem = checks.load_problem(str(cause).replace(f"from module '{path}'", f"from module '{module}'"))
    raise InputError(f"{setting} names {path}, which cannot be loaded: {problem}")


def function_path(name: str, function: Any) -> str:
    """The name under which YAML finds the function again."""
    try:
        if not (inspect.ismethod(function) or inspect.isclass(function)):
            return function if isinstance(function, str) else serialize_callable(function)
    except (SerializationError, AttributeError):
        pass
    raise InputError(
        f"extra_metrics.{name} cannot be written to YAML. Define it with `def`, at the top level of a module."
    )


class FunctionMetric(ExtraMetric):
    """The function names the parts of the sample that it wants, and returns a score, or a score and a reason."""

    uses_judge = False

    def __init__(self, name: str, function: Any) -> None:
        setting = f"extra_metrics.{name}"
        self._function = _imported(setting, function) if isinstance(function, str) else function
        try:
            parameters = inspect.signature(self._function).parameters.values()
        except (TypeError, ValueError):
            raise InputError(f"{setting}.function must be a function or its full name, not {function!r}.") from None
        named = [part for part in parameters if part.kind in (part.POSITIONAL_OR_KEYWORD, part.KEYWORD_ONLY)]
        self.needs = tuple(
            checks.one_of(f"parameter of {setting}", part.name, PARTS) for part in named if part.default is part.empty
        )
        takes_all = any(part.kind is part.VAR_KEYWORD for part in parameters)
        self._takes = [part for part in PARTS if takes_all or part in [each.name for each in named]]
        if not self._takes:
            raise InputError(f"{setting} takes no part of the sample. Give it parameters among: {', '.join(PARTS)}.")
        self._code = code_digest(self._function)

    def identity(self) -> Any:
        return {"function": full_name(self._function).rpartition(".")[2], "code": self._code}

    async def score(self, session: Session) -> Scored:
        parts = {part: copy.copy(value) for part in self._takes if (value := getattr(session.given, part)) is not None}
        result = await call("function", self._function, **parts)
        with_reason = isinstance(result, tuple) and len(result) == 2 and isinstance(result[1], str | None)
        value, reason = result if with_reason else (result, None)
        return value, new_evidence("scored", reason)
