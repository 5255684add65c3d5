"""A reply that came as a stream: server-sent events, or JSON on each line."""

import itertools
import json
import re
from typing import Any

DONE = "[DONE]"
_LINE_END = re.compile(r"\r\n|\r|\n")  # not `splitlines`, which also breaks inside JSON's texts
_OF_AN_EVENT = ("data:", "event:", "id:", "retry:", ":")
_SHORTEST_REPEAT = 4  # characters. "1" and "10" are two pieces of a number


def _value(text: str) -> Any:
    """An event that is no JSON object or text is its own text."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return text
    return value if isinstance(value, dict | str) else text


def _sent_event(lines: list[str]) -> list[Any]:
    fields = [(name, value.removeprefix(" ")) for name, _, value in (line.partition(":") for line in lines)]
    data = [value for name, value in fields if name == "data"]
    if ("event", "error") in fields:
        return [{"error": "\n".join(data) or "no cause was given"}]
    if len(data) > 1 and all(isinstance(_value(line), dict) or line == DONE for line in data):  # no blank line between
        return list(map(_value, data))
    return [_value("\n".join(data))] if data else []


def events_in(raw: str) -> list[Any] | None:
    """None for a reply that is no stream."""
    lines = _LINE_END.split(raw)
    filled = [line for line in lines if line]
    if filled and all(line.startswith(_OF_AN_EVENT) for line in filled):
        return [event for _, own in itertools.groupby(lines, bool) for event in _sent_event(list(own))]
    events = list(map(_value, filled)) if filled[1:] else []
    return events if events and all(isinstance(event, dict) for event in events) else None


def joined(pieces: list[str]) -> str:
    """Some streams send all of the text so far each time, and some end with the whole of it once more."""
    if len(pieces) > 1 and len(pieces[-2]) >= _SHORTEST_REPEAT:
        grows = all(later.startswith(piece) for piece, later in itertools.pairwise(pieces))
        if grows and pieces[0] != pieces[-1]:
            return pieces[-1]
    before = "".join(pieces[:-1])
    return pieces[-1] if len(before) >= _SHORTEST_REPEAT and before.strip() == pieces[-1].strip() else "".join(pieces)
