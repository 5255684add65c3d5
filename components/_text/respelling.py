"""What code can tell exactly about the values of a statement and a passage."""

from dataclasses import replace

from .quantities import Value
from .values import SHAPES, is_equal, values_in

_MOST_VALUES = 200  # each is compared with each


def _wholes(text: str) -> dict[tuple[int, int], list[Value]]:
    found: dict[tuple[int, int], list[Value]] = {}
    for value in values_in(text)[:_MOST_VALUES]:
        if value.kind not in SHAPES and value.role != "listed":
            found.setdefault(value.span or (value.start, value.end), []).append(value)
    return found


def _respells(own: list[Value], theirs: list[Value]) -> bool:
    # The last reading of a sum's first part is the whole sum.
    own, theirs = ([replace(v[0], numbers=v[0].numbers[-1:])] if v[0].role == "part" else v for v in (own, theirs))
    return len(own) == len(theirs) and all(map(_says_as_much, own, theirs))


def _says_as_much(own: Value, other: Value) -> bool:
    if own.days and other.days and own.days[0].count(0) != other.days[0].count(0):
        return False
    if own.units and other.units:  # "375 degrees" says less than "375 °C"
        return (other.kind != "radian" or own.kind == "radian") and is_equal(own, other)
    return own.kind == other.kind and own.text.lower() != "one" and is_equal(own, other)


def aligned(statement: str, passage: str) -> str:
    """The statement with its quantities and dates spelt as the passage spells the same ones."""
    given, parts, done = _wholes(passage), [], 0
    for (start, end), own in _wholes(statement).items():
        spellings = [passage[slice(*span)] for span, theirs in given.items() if _respells(own, theirs)]
        if spellings and start >= done and statement[start:end].lower() not in map(str.lower, spellings):
            parts += [statement[done:start], spellings[0]]
            done = end
    return "".join([*parts, statement[done:]])


def has_values(text: str) -> bool:
    """Whether it holds a number, a quantity, a date or an identifier."""
    return any(value.text.lower() != "one" for value in values_in(text))
