"""What code can settle about a statement and a passage. A mismatch vetoes the model, so any doubt means silence."""

from dataclasses import replace

from .conflicts import Comparison
from .quantities import Value
from .values import SHAPES, implied_in, is_equal, values_in
from .words import language

_MOST_VALUES = 200  # among more, nearly any number is the sum of two others


def mismatch(statement: str, passage: str, question: str = "") -> str | None:
    """Why the statement surely conflicts with the passage, or None."""
    stated = values_in(statement)
    if not stated or len(stated) > _MOST_VALUES / 10 or len(values_in(passage) + values_in(question)) > _MOST_VALUES:
        return None
    lang = language(passage) or language(statement) or "en"
    for value in stated:
        asked = any(is_equal(value, other) for other in values_in(question))
        if not asked and (reason := Comparison(value, statement, passage, question, lang).reason()):
            return reason
    return None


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


def unknown_values(statement: str, text: str) -> list[str]:
    """The statement's numbers, quantities, dates and identifiers, as written, that equal nothing in the text."""
    given = {
        (v.kind, v.text, v.numbers): v
        for v in (*values_in(text), *(replace(v, numbers=(1,)) for v in implied_in(text)))
    }
    stated = {value.text: value for value in values_in(statement)[:_MOST_VALUES] if value.text.lower() != "one"}
    return [written for written, value in stated.items() if not any(is_equal(value, other) for other in given.values())]
