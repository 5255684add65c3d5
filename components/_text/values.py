"""The values of a text: its quantities, dates and identifiers, and when two are the same."""

import functools
import itertools
import math
import re
from collections.abc import Iterator, Sequence

from .dates import dates
from .quantities import Value, quantities

_TOKEN = re.compile(r"""[^\s"'`“”„‘’()\[\],;|=]+""")
SHAPES = {
    "url": re.compile(r"(?:https?://|www\.).+"),
    "address": re.compile(r"[\w.+-]+@[\w-]+\.[\w.-]+"),
    "path": re.compile(r"(?:[~.]{0,2}/|[A-Z]:\\)[^\W\d].*|~?/\..+"),
    "version": re.compile(r"[vV]\d+(?:\.\d+)+|(?!\d{1,3}(?:\.\d{3})+$)\d+(?:\.\d+){2,}"),
    "name": re.compile(r"--[a-z][\w-]+|[A-Za-z][A-Za-z\d.]*_[\w.]+|[A-Za-z][\w-]+\.[a-z]{2,4}"),
    "code": re.compile(r"(?!EUR|USD|CHF|GBP)[A-Z]{1,5}-?\d[A-Z\d]*(?:-[A-Z\d]+)*|\d{4,}(?:-\d{3})+"),
}
_VERSION = re.compile(r"(?:(?<=[Vv]ersion )|(?<=[Ff]irmware ))\d{1,9}(?:\.\d{1,9}){1,4}")
_OWN_FORMAT = re.compile(
    r"^ {0,8}\(?\d{1,2}[.)](?= )|\[\d{1,2}\]|\b(?:passage|step|source|context|schritt|quelle|abschnitt)[sne]? ?\d{1,2}"
    r"(?:(?:,? and |,? und |, | & )\d\b){0,9}\b",
    re.I | re.M,
)


def _identifiers(text: str) -> Iterator[Value]:
    for found in _VERSION.finditer(text):
        yield Value(*found.span(), found[0], "version")
    for found in _TOKEN.finditer(text):
        token = found[0].lstrip("*<").rstrip(".:!?*>")
        shape = len(token) < 300 and next((shape for shape, form in SHAPES.items() if form.fullmatch(token)), "")
        if shape:
            start = found.start() + found[0].index(token)
            yield Value(start, start + len(token), token, shape)


@functools.lru_cache(maxsize=256)
def values_in(text: str) -> tuple[Value, ...]:
    rest, found = list(text), []
    named = list(_identifiers(text))
    # A date may be a part of a path, and looks like a version.
    ordered = [*(v for v in named if v.kind != "version"), *dates(text), *(v for v in named if v.kind == "version")]
    for value in ordered:
        if "\0" not in rest[value.start : value.end]:
            rest[value.start : value.end] = "\0" * len(value.text)
            found.append(value)
    found += quantities(_OWN_FORMAT.sub(lambda own: "\0" * len(own[0]), "".join(rest)))
    return tuple(sorted(found, key=lambda value: value.start))


@functools.lru_cache(maxsize=4096)
def plain_name(text: str) -> str:
    text = re.sub(r"^(?:https?://)?(?:www\.)?|^v(?=\d)", "", text.lower()).rstrip("/\\")
    return re.sub(r"(?<=[a-z])-?0*(?=\d)|(?:\.0){1,3}$", "", re.sub(r"^v(?=\d)", "", text))


def is_close(these: Sequence[float], those: Sequence[float]) -> bool:
    return any(math.isclose(a, b, abs_tol=1e-9) for a in these for b in those)


def is_equal(one: Value, other: Value) -> bool:
    if one.kind in SHAPES or other.kind in SHAPES:
        return plain_name(one.text) == plain_name(other.text)
    if one.days and other.days:
        pairs = itertools.product(one.days, other.days)
        return any(all(a == b or not a * b for a, b in zip(*pair, strict=True)) for pair in pairs)
    if one.units and other.units:
        return any(is_close(one.numbers, other.read_in(unit)) for unit in one.units)
    if one.kind != other.kind and "number" not in (one.kind, other.kind):
        return False
    these, those = (value.numbers or [day[0] for day in value.days if day[0]] for value in (one, other))
    return is_close(these, those)
