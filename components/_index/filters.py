"""Haystack's filters as Qdrant's. qdrant-haystack's own converter takes no decimal, date, empty list or spaced name."""

import datetime
import math
import re
from collections.abc import Mapping
from typing import Any

from qdrant_client import models

from ..errors import QuestionError

_JOINED_BY = {"AND": "must", "OR": "should", "NOT": "must_not"}
_BOUNDS = {">": "gt", ">=": "gte", "<": "lt", "<=": "lte"}
_OPERATORS = ("==", "!=", "in", "not in", *_BOUNDS, *_JOINED_BY)
_OUTSIDE_META = ("meta", "id", "content", "blob", "score")
_PLAIN_NAME = re.compile(r"[\w-]++(?:\[\d*+\])*+")
_A_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_LARGEST_INTEGER = 2**63 - 1
_NOTHING = models.HasIdCondition(has_id=[])  # an empty `should` would let everything through

Kind = models.PayloadSchemaType
Indexes = Mapping[str, Kind]
_NUMBERS = (Kind.INTEGER, Kind.FLOAT)


def quoted(name: str) -> str | None:
    """A field's name as one step of a Qdrant key. None for a name that no key can hold."""
    if _PLAIN_NAME.fullmatch(name):
        return name
    return f'"{name}"' if name and '"' not in name and "\\" not in name else None


def _key(field: Any) -> str:
    """A name without `meta.` is a field of the metadata, as in Haystack."""
    if not isinstance(field, str):
        raise ValueError("a comparison needs its field")
    steps = [] if '"' in field else [quoted(step) for step in field.split(".")]
    if None in steps or field.count('"') % 2:
        raise ValueError(f"Qdrant cannot address the field '{field}'")
    key = ".".join(map(str, steps)) or field
    return key if key.partition(".")[0] in _OUTSIDE_META else f"meta.{key}"


def _moment(value: Any) -> datetime.datetime | None:
    try:
        return datetime.datetime.fromisoformat(str(value)) if isinstance(value, str | datetime.date) else None
    except ValueError:
        return None


def kind_of(value: Any) -> Kind | None:
    """The payload index that serves a stored value."""
    if isinstance(value, str):
        return Kind.DATETIME if _A_DAY.match(value) and _moment(value) else Kind.KEYWORD
    return {bool: Kind.BOOL, int: Kind.INTEGER, float: Kind.FLOAT}.get(type(value))


def _within(key: str, value: Any, *bounds: str) -> models.FieldCondition:
    if moment := _moment(value):
        return models.FieldCondition(key=key, range=models.DatetimeRange(**dict.fromkeys(bounds, moment)))
    if not isinstance(value, int | float) or abs(value) > _LARGEST_INTEGER or math.isnan(value):
        raise ValueError(f"{value!r:.60} is no number, and no date such as 2026-01-31")
    return models.FieldCondition(key=key, range=models.Range(**dict.fromkeys(bounds, value)))


def _one_of(key: str, values: list[Any], index: Kind | None) -> models.Condition:
    """Front matter keeps a decimal or a date as text, and other indexers may not, so either form matches.

    Where the server filters only by an `index`, the form that it does not hold is left out.
    """
    texts, integers, others = [], [], list[models.Condition]()
    for value in values:
        if value is None:
            others.append(models.IsEmptyCondition(is_empty=models.PayloadField(key=key)))
        elif isinstance(value, bool):
            others.append(models.FieldCondition(key=key, match=models.MatchValue(value=value)))
        elif isinstance(value, int) and abs(value) <= _LARGEST_INTEGER and index != Kind.FLOAT:
            integers.append(value)
        elif isinstance(value, str | int | float | datetime.date):
            is_number = isinstance(value, int | float)
            is_ranged = math.isfinite(value) if isinstance(value, float) else kind_of(str(value)) == Kind.DATETIME
            is_ranged |= is_number and index == Kind.FLOAT
            if is_ranged and index != Kind.KEYWORD:
                others.append(_within(key, value, "gte", "lte"))
            if not (is_ranged and index in (_NUMBERS if is_number else [Kind.DATETIME])):
                texts.append(str(value))
        else:
            raise ValueError(f"{value!r:.60} is no single value; for a list, use 'in'")
    listed = [models.FieldCondition(key=key, match=models.MatchAny(any=found)) for found in (texts, integers) if found]
    return models.Filter(should=[*listed, *others]) if values else _NOTHING


def _condition(term: Any, indexes: Indexes) -> models.Condition:
    if isinstance(term, models.Filter):
        return term
    if isinstance(term, list):
        return models.Filter(must=[_condition(part, indexes) for part in term])
    if (operator := term.get("operator") if isinstance(term, dict) else None) not in _OPERATORS:
        raise ValueError(f"each part needs one of the operators {', '.join(_OPERATORS)}")
    if operator in _JOINED_BY:
        if not isinstance(parts := term.get("conditions"), list) or not parts:
            raise ValueError(f"{operator} needs a list of conditions")
        return models.Filter(**{_JOINED_BY[operator]: [_condition(part, indexes) for part in parts]})  # type: ignore[arg-type]
    if "value" not in term:
        raise ValueError("a comparison needs its value")
    key, value = _key(term.get("field")), term["value"]
    if operator in _BOUNDS:
        return _within(key, value, _BOUNDS[operator])
    if operator in ("in", "not in") and not isinstance(value, list):
        raise ValueError(f"'{operator}' needs a list, not {value!r:.60}")
    equal = _one_of(key, value if operator in ("in", "not in") else [value], indexes.get(key))
    return equal if operator in ("==", "in") else models.Filter(must_not=[equal])


def condition_of(filters: Any, indexes: Indexes | None = None) -> models.Filter | None:
    """`indexes` are those of a server that filters by nothing else."""
    try:
        found = _condition(filters, indexes or {}) if filters else None
    except (ValueError, RecursionError) as error:
        raise QuestionError(
            f"The filters are not valid: {error}. Write {{field: meta.NAME, operator: '==', value: X}}."
        ) from None
    return found if found is None or isinstance(found, models.Filter) else models.Filter(must=[found])
