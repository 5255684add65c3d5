"""Finding the JSON in what a model really sends."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ..._text.reasoning import without_reasoning

_MOST_OPENINGS = 200
_BITS = {"1": 1, "yes": 1, "true": 1, "ja": 1, "0": 0, "no": 0, "false": 0, "nein": 0}


class BadReplyError(Exception):
    """A reply that cannot be used. The message is sent back to the model."""

    cause = "bad_reply"


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise BadReplyError(f'the key "{key}" has two different values')
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_no_repeats, strict=False)
_STRING = r'"(?:[^"\\]++|\\.)*+"|\\["\\]'  # or an escape, lest each one in an unclosed string be tried as a start
_STRING_OR_BRACKET = re.compile(rf"{_STRING}|[{{}}\[\]]", re.S)
_STRING_OR_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*[}}\]])", re.S)
_OPENING = re.compile(r'\{\s*["}]|\[\s*[{"]')


def _spans(text: str) -> Iterator[str]:
    """Each outermost object or list. The inside of a broken one is never taken for the whole."""
    start = 0
    for _ in range(_MOST_OPENINGS):
        if not (opening := _OPENING.search(text, start)):
            return
        depth = 0
        for token in _STRING_OR_BRACKET.finditer(text, opening.start()):
            depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
            if not depth:
                yield text[opening.start() : token.end()]
                start = token.end()
                break
        else:
            raise BadReplyError("the JSON is not complete")


def json_values(reply: str) -> list[Any]:
    """The JSON values of a reply, outside its reasoning: bare, in a code fence or among prose."""
    try:
        return [_DECODER.decode(reply.strip())]
    except (ValueError, RecursionError):
        pass
    final = without_reasoning(reply)
    if not final:
        raise BadReplyError("the reply held no final answer, only reasoning or nothing at all")
    try:
        values = [_DECODER.decode(_STRING_OR_LAST_COMMA.sub(r"\1", span)) for span in _spans(final)]
    except (ValueError, RecursionError):
        raise BadReplyError("the JSON is not valid") from None
    if not values:
        raise BadReplyError("the reply held no JSON")
    return values


def entry(item: Any, key: str) -> Any:
    """An object's value, whatever the key's letter case."""
    found = [value for name, value in item.items() if name.lower() == key.lower()] if isinstance(item, dict) else []
    if len(found) != 1:
        raise BadReplyError(f'an object with one key "{key}" was expected')
    return found[0]


def entries(value: Any, key: str) -> list[Any]:
    """The list under `key`, or the value itself where the model left the wrapper out."""
    items = value if isinstance(value, list) else entry(value, key)
    if not isinstance(items, list):
        raise BadReplyError(f'"{key}" must be a list')
    return items


def wording(value: Any, what: str) -> str:
    if not isinstance(value, str) or not any(character.isalnum() for character in value):
        raise BadReplyError(f"a {what} was empty or not text")
    return value


def bit(item: Any, key: str) -> int:
    value = entry(item, key)
    if isinstance(value, int | float) and value in (0, 1):
        return int(value)
    if isinstance(value, str) and value.strip().lower() in _BITS:
        return _BITS[value.strip().lower()]
    raise BadReplyError(f'"{key}" must be 0 or 1, not {json.dumps(value)[:40]}')
