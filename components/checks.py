"""Checking what users give. A setting's type says what it takes, and pydantic checks it.

```python
@checked_settings
def __init__(self, top_k: Count = 5, url: Url | None = None) -> None: ...
```
"""

import difflib
import functools
import inspect
import re
from collections.abc import Callable, Collection
from typing import Annotated, Any, TypeVar, cast
from urllib.parse import parse_qsl, urlsplit

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from .errors import InputError

__all__ = [
    "LONGEST_QUESTION",
    "Count",
    "CountOrZero",
    "NonNegative",
    "Positive",
    "Share",
    "Url",
    "checked",
    "field_problem",
    "one_of",
    "question",
    "whole_characters",
]

T = TypeVar("T")
Constructor = TypeVar("Constructor", bound=Callable[..., None])

LONGEST_QUESTION = 20_000  # characters
_STRICT = ConfigDict(strict=True, allow_inf_nan=False, arbitrary_types_allowed=True)
_NAMES_A_KEY = re.compile(r"(key|token|secret|passw(or)?d|auth|authorization|signature|^sig|^code)$", re.I)


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError(f"must be text that is not empty, not {text!r}")
    return text


def _runnable(value: Any) -> Any:
    if not hasattr(value, "run"):
        raise ValueError(f"must be a Haystack component (in YAML: type and init_parameters), not {value!r}")
    return value


def _address(url: str) -> str:
    """An address is written into graphs, runs and errors, so it may hold no key. It is kept as it was typed."""
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise ValueError("must be a full address such as http://localhost:8000/v1")
    if parts.username or parts.password or any(_NAMES_A_KEY.search(field) for field, _ in parse_qsl(parts.query)):
        raise ValueError(
            "must hold no password or key. Put it in its variable, such as CRAIG_*_API_KEY or CRAIG_*_TOKEN"
        )
    return url


def _without_query(url: str) -> str:
    if urlsplit(url).query:
        raise ValueError("takes no query. Remove the '?' and what follows it")
    return url


Count = Annotated[int, Field(ge=1)]
CountOrZero = Annotated[int, Field(ge=0)]
NonNegative = Annotated[float, Field(ge=0)]
Positive = Annotated[float, Field(gt=0)]
Share = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, AfterValidator(_not_blank)]
Names = Annotated[list[str], Field(strict=False)]  # also takes a tuple
PathText = Annotated[str, BeforeValidator(str)]  # also takes a Path, which YAML could not hold
Component = Annotated[Any, AfterValidator(_runnable)]
UrlWithQuery = Annotated[str, AfterValidator(_address)]
Url = Annotated[UrlWithQuery, AfterValidator(_without_query)]


@functools.cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind, config=_STRICT)


def _path(steps: tuple[int | str, ...]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps if step != "[key]")


def checked(name: str, value: T, kind: Any) -> T:
    """The value as the type `kind` has it, or an `InputError` that names the setting and what it takes."""
    try:
        return cast("T", _adapter(kind).validate_python(value))
    except ValidationError as error:
        problems = error.errors()
    first = problems[0]
    given, context = first["input"], first.get("ctx", {})
    subject = name if given is value else name + _path(first["loc"])
    if first["type"] == "value_error":
        raise InputError(f"{subject} {context['error']}.")
    if context.get("class") == "Secret":  # the value may be the key itself
        raise InputError(
            f"{subject} must name an environment variable: {{type: env_var, env_vars: [NAME], strict: false}}."
        )
    if first["type"] == "literal_error" and len(problems) == 1:
        one_of(f"value of {subject}", given, re.findall(r"'(.*?)'", context["expected"]))
    wanted = dict.fromkeys(problem["msg"].removeprefix("Input ") for problem in problems if problem["input"] is given)
    # An address or a request in the wrong form may hold a key.
    is_harmless = isinstance(given, int | float | None) or (isinstance(given, str) and first["type"] != "dict_type")
    shown = repr(given) if is_harmless else f"of the type {type(given).__name__}"
    raise InputError(f"{subject} {' or '.join(wanted).replace(' or should be', ' or')}, not {shown:.200}.")


def checked_settings(constructor: Constructor) -> Constructor:
    """Check each argument against its annotation."""
    signature = inspect.signature(constructor)

    @functools.wraps(constructor)
    def checking(*arguments: Any, **named: Any) -> None:
        try:
            (bound := signature.bind(*arguments, **named)).apply_defaults()
        except TypeError as error:
            raise TypeError(f"{constructor.__qualname__}() {error}") from None
        (_, self), *settings = bound.arguments.items()
        kinds = constructor.__annotations__
        constructor(self, **{name: checked(name, value, kinds[name]) for name, value in settings})

    return cast("Constructor", checking)


def one_of(what: str, name: object, options: Collection[str]) -> str:
    """For names that no type can list, such as a graph's components. The error suggests the nearest."""
    if isinstance(name, str) and name in options:
        return name
    close = difflib.get_close_matches(str(name), list(options), n=1)
    guess = f" Did you mean '{close[0]}'?" if close else ""
    raise InputError(f"Unknown {what}: '{name}'.{guess} Choose from: {', '.join(options)}.")


def question(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError("The question is empty. Give it some text.")
    return whole_characters(value)


def whole_characters(text: str) -> str:
    """Half an emoji, as a cut in JavaScript or JSON leaves it, becomes U+FFFD. Two halves are joined."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def field_problem(error: ValidationError) -> str:
    """The first thing that pydantic objects to in stored data or a reply, in words."""
    problem = error.errors()[0]
    path = _path(problem["loc"]).lstrip(".")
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
