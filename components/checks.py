"""Checking what users give. A check returns the value, or raises an `InputError` with the setting and the mend."""

import difflib
import math
import re
from collections.abc import Collection
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from .errors import InputError

if TYPE_CHECKING:
    from pydantic import ValidationError

__all__ = [
    "LONGEST_QUESTION",
    "field_problem",
    "http_url",
    "number",
    "one_of",
    "question",
    "whole_characters",
    "whole_number",
]

LONGEST_QUESTION = 20_000  # characters
_NAMES_A_KEY = re.compile(r"(key|token|secret|passw(or)?d|auth|authorization|signature|^sig|^code)$", re.I)


def one_of(what: str, name: object, options: Collection[str]) -> str:
    """Return `name` if it is among the options, or raise an error that suggests the nearest."""
    if isinstance(name, str) and name in options:
        return name
    close = difflib.get_close_matches(str(name), list(options), n=1)
    guess = f" Did you mean '{close[0]}'?" if close else ""
    raise InputError(f"Unknown {what}: '{name}'.{guess} Choose from: {', '.join(options)}.")


def number(name: str, value: Any, low: float = 0, high: float = math.inf) -> float:
    valid = isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)
    if not valid or not low <= value <= high:
        span = f"of at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
        raise InputError(f"{name} must be a number {span}, not {value!r}.")
    return float(value)


def whole_number(name: str, value: Any, low: int = 1) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or value < low:
        raise InputError(f"{name} must be a whole number of at least {low}, not {value!r}.")
    return value


def flag(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{name} must be true or false, not {value!r}.")
    return value


def text(name: str, value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{name} must be text that is not empty, not {value!r}.")
    return value


def mapping(name: str, value: Any) -> dict[str, Any]:
    if value is not None and not isinstance(value, dict):
        raise InputError(f"{name} must be a mapping such as {{key: value}}, not {value!r}.")
    return dict(value or {})


def runnable(name: str, value: Any) -> Any:
    if not hasattr(value, "run"):
        raise InputError(f"{name} must be a Haystack component (in YAML: type and init_parameters), not {value!r}.")
    return value


def http_url(name: str, value: Any, *, query: bool = False) -> str:
    """An address is written into graphs, runs and errors, so it may hold no key."""
    try:
        parts = urlsplit(text(name, value))
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError(f"{name} must be a full address such as http://localhost:8000/v1.")
    if parts.username or parts.password or any(_NAMES_A_KEY.search(field) for field, _ in parse_qsl(parts.query)):
        raise InputError(f"{name} must hold no password or key. Put the key in its CRAIG_*_API_KEY variable.")
    if parts.query and not query:
        raise InputError(f"{name} takes no query. Remove the '?' and what follows it.")
    return str(value)


def secret(name: str, value: Any) -> Any:
    from haystack.utils import Secret

    if value is not None and not isinstance(value, Secret):
        raise InputError(
            f"{name} must name an environment variable: {{type: env_var, env_vars: [NAME], strict: false}}."
        )
    return value


def question(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError("The question is empty. Give it some text.")
    return whole_characters(value)


def whole_characters(text: str) -> str:
    """Half an emoji, as a cut in JavaScript or JSON leaves it, becomes U+FFFD. Two halves are joined."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def field_problem(error: "ValidationError") -> str:
    """The first thing that pydantic objects to, in words."""
    problem = error.errors()[0]
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in problem["loc"]).lstrip(".")
    subject = f"field '{path}'" if path else "it"
    if problem["type"] == "missing":
        return f"{subject} is missing"
    return f"{subject} {problem['msg'].removeprefix('Input ')}, not {problem['input']!r:.60}"


def load_problem(message: str) -> str:
    """Why a class or function that YAML names does not load. Haystack's refusal of a module gets our mend."""
    if refused := re.search(r"from module '([^']+)': the module is not on the trusted-module allowlist", message):
        module = refused[1]
        return (
            f"Haystack loads no code from '{module}' unless you allow it. If you trust it, add "
            f"--allow-module {module}, or in Python call allow_deserialization_module('{module}') from "
            "haystack.core.serialization."
        )
    if message.startswith("No module named 'haystack_integrations"):
        return f"{message}. Install the Haystack integration that has it."
    return message
