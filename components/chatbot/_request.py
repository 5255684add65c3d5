"""A request with places for the question. It is filled as data and in one pass, so a question stays text."""

import json
import os
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote, quote_plus

from haystack.utils import Secret

from .. import checks
from ..errors import InputError
from ..models.server._http import check_headers
from ..models.server._openai import key_headers, key_of
from ..records import Turn

_PLACE = re.compile(r"\$\{\s*(\w+)\s*\}")
_FROM_THE_ROW = ("question", "history", "messages")
_SECRET = r"token|secret|password|passwd|cookie|auth|authori[sz]ation"
_NAMES_A_KEY = re.compile(rf"(?:key|{_SECRET})$", re.I)
_FIELD_FOR_A_KEY = re.compile(
    rf"(?:(?:^|api|access|app|auth|secret|subscription)[-_]?key|{_SECRET})$", re.I
)  # no sort_key
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.A)
_SHORTEST_REAL_KEY, _LARGEST_COUNT = 12, 99_999


def _texts(value: Any, field: str = "") -> Iterator[tuple[str, str]]:
    """Every text in it, with the name of its field."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _texts(item, str(name))
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, field)
    elif isinstance(value, str):
        yield field, value
    elif type(value) is int and value > _LARGEST_COUNT:  # YAML reads a key of digits as a number
        yield field, str(value)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _filled(value: Any, values: dict[str, Any]) -> Any:
    """A place that stands alone takes its value as it is. In a list, the messages take its place one by one."""
    if isinstance(value, dict):
        return {name: _filled(item, values) for name, item in value.items()}
    if isinstance(value, list):
        items = [(item, _filled(item, values)) for item in value]
        return [
            part for was, new in items for part in (new if isinstance(was, str) and isinstance(new, list) else [new])
        ]
    if not isinstance(value, str):
        return value
    if alone := _PLACE.fullmatch(value):
        return values[alone[1]]
    return _PLACE.sub(lambda place: _as_text(values[place[1]]), value)


def asks(part: Any) -> bool:
    """Whether it has a place for the question."""
    return any(name in ("question", "messages") for _, text in _texts(part) for name in _PLACE.findall(text))


class RequestTemplate:
    def __init__(
        self, url: str, body: Any, query: Any, headers: Any, model: str | None, api_key: Secret | None
    ) -> None:
        self._url, self._body, self._model, self._api_key = url, body, model, api_key
        self._query, self._headers = query or {}, headers or {}
        self._places: list[tuple[str, str]] = []  # each field with a name that stands in it
        for part, value in (("request", body), ("query", self._query), ("headers", self._headers)):
            for field, text in _texts(value):
                self._check(part, field, text)
                self._places += [(field, name) for name in _PLACE.findall(text)]
        named = {name for _, name in self._places}
        self.takes_history, self.takes_groups = bool(named & {"history", "messages"}), "groups" in named
        if not asks([body, query]):
            raise InputError('Neither request nor query has a place for the question. Write "${question}" there.')
        if "model" in named and model is None:
            raise InputError("The chatbot's name on its server is missing. Give it as model, or with --target-model.")
        if odd := [name for name in self._headers if not _HEADER_NAME.fullmatch(str(name))]:
            raise InputError(f"'{odd[0]}' cannot be the name of a header. Use letters, digits and hyphens.")

    @staticmethod
    def _check(part: str, field: str, text: str) -> None:
        names = _PLACE.findall(text)
        if text and not names and (_NAMES_A_KEY if part == "headers" else _FIELD_FOR_A_KEY).search(field):
            raise InputError(
                f"{part}.{field} seems to hold a key, which would be stored with the run. Put it in an environment "
                'variable, and write "${NAME}" there.'
            )
        for name in (name for name in names if not name.isupper()):
            checks.one_of(
                f"place in {part}.{field} (a variable is in capitals)", name, [*_FROM_THE_ROW, "groups", "model"]
            )
            if part == "headers" and name in _FROM_THE_ROW:
                raise InputError(f"A header cannot hold any text. Move ${{{name}}} to request or query.")

    def _variables(self) -> dict[str, str]:
        found = {name: os.environ.get(name, "").strip() for _, name in self._places if name.isupper()}
        if unset := [name for name, value in found.items() if not value]:
            raise InputError(f"The request to the chatbot needs the environment variable {unset[0]}. Set it.")
        return found

    def _bearer(self) -> str:
        return key_of(self._api_key)

    def filled(self, question: str, history: list[Turn], groups: list[str]) -> dict[str, Any]:
        """The arguments for `send`."""
        messages = [*history, {"role": "user", "content": question}]
        values = self._variables() | {
            "question": question,
            "history": history,
            "messages": messages,
            "groups": ",".join(groups),
            "model": self._model,
        }
        headers, query = (
            {str(name): _as_text(value) for name, value in _filled(part, values).items()}
            for part in (self._headers, self._query)
        )
        given = set(map(str.lower, headers))
        keys = key_headers(self._bearer(), self._url, *query)
        headers |= {name: value for name, value in keys.items() if name.lower() not in given}
        check_headers(headers)
        return {"headers": headers, "query": query, "body": _filled(self._body, values)}

    def without_keys(self, text: str, *, in_error: bool) -> str:
        """Servers quote a key in their errors, and some in a reply. There, a value such as `unused` is left alone."""
        variables = self._variables()
        keys = [
            variables[name]
            for field, name in self._places
            if name in variables and (in_error or _NAMES_A_KEY.search(field) or _NAMES_A_KEY.search(name))
        ]
        for key in (key for key in (self._bearer(), *keys) if len(key) >= (4 if in_error else _SHORTEST_REAL_KEY)):
            for spelling in (key, json.dumps(key)[1:-1], quote(key), quote_plus(key)):
                text = text.replace(spelling, "[key]")
        return text
