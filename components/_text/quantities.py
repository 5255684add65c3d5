"""Reading numbers with their units, currencies and ranges, in English and German at once."""

import functools
import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

LANGUAGES = ("en", "de")
_MINUS = "-−‑–"
_DIGITS = (
    r"(?:\d{1,3} )?\d/\d{1,2}(?![\d/])|(?:\d{1,3} ?)?[¼½¾⅓⅔⅛]"
    r"|[1-9]\d{0,2}(?:[ \u00a0\u202f\u2009'’]\d{3}(?!\d)){1,5}(?:[.,]\d{1,9})?"
    r"|\d{1,18}(?:[.,]\d{1,9}){0,6}|\.\d{1,9}"
)
_RANGE = re.compile(rf" ?(?:[{_MINUS}—~…]|\.\.\.?|-?to-?|through|bis(?: zu)?) ?")
_LIST = re.compile(r",? (?:and|or|und|oder|bzw\.) |, | ?[x×/±] ?")
_BETWEEN = re.compile(r"(?:between|zwischen) $", re.I)


@dataclass(frozen=True)
class Measure:
    kind: str  # a dimension or a currency
    sizes: tuple[float, ...]  # in base units: a month or a megabyte has several
    zero: float = 0.0


@dataclass(frozen=True)
class Value:
    """A number, quantity, date or identifier, with every way in which it can be read."""

    start: int
    end: int
    text: str
    kind: str  # number, date, clock, the shape of an identifier, or the kind of the likeliest unit
    numbers: tuple[float, ...] = ()
    units: tuple[Measure, ...] = ()
    step: float = 1.0  # the place of the last digit
    days: tuple[tuple[int, int, int], ...] = ()  # year, month and day; 0 where it is not given
    span: tuple[int, int] | None = None  # the range, list or sum that it is a part of
    role: str = ""  # low, high, listed or part

    def read_in(self, unit: Measure) -> list[float]:
        """Every number that this may be in the given unit."""
        return [
            (number * size + own.zero - unit.zero) / other
            for own in self.units
            if own.kind == unit.kind
            for size, other in ([(1.0, 1.0)] if own == unit else [(a, b) for a in own.sizes for b in unit.sizes])
            for number in self.numbers
        ]


def either(spellings: list[str]) -> str:
    return "|".join(re.escape(spelling) for spelling in sorted(spellings, key=len, reverse=True))


def table(name: str) -> list[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@functools.cache
def units() -> dict[str, tuple[Measure, ...]]:
    """By spelling. One letter keeps its case, as it is a unit in only one; the rest is in lower case."""
    import pint
    from babel.numbers import get_currency_name, get_currency_symbol
    from babel.units import format_unit

    registry: pint.UnitRegistry[float] = pint.UnitRegistry()
    found: dict[str, dict[Measure, None]] = {}
    for line in table("units.txt"):
        name, size, extra, others, *_ = [cell.strip() for cell in f"{line}||".split("|")]
        spellings = extra.split(", ")
        forms = [(count, lang) for count in (1, 2) for lang in LANGUAGES]
        if name.isupper():
            unit = Measure(name, (float(size),))
            if size == "1":
                spellings += [name, get_currency_symbol(name, "en"), *(get_currency_name(name, *f) for f in forms)]
        else:
            zero, one = (registry.Quantity(number, size).to_base_units() for number in (0.0, 1.0))
            usual = [float(registry(other).to_base_units().magnitude) for other in others.split(", ") if other]
            unit = Measure(str(one.units), (one.magnitude - zero.magnitude, *usual), zero.magnitude)
            for count, lang in forms * (name != "-"):
                long, short = (format_unit(count, name, length, locale=lang)[1:] for length in ("long", "short"))
                spellings += [long, short, long + "n" * (lang == "de" and long.endswith(("e", "er")))]
        for spelling in spellings:
            found.setdefault(_key(spelling), {})[unit] = None
    return {key: tuple(meant) for key, meant in found.items() if key not in ("", "in")}


def _key(spelling: str) -> str:
    spelling = " ".join(spelling.split()).rstrip(".")
    return spelling if len(spelling) == 1 else spelling.lower()


@functools.cache
def _number_words() -> tuple[dict[str, float], dict[str, float]]:
    from babel.numbers import format_compact_decimal
    from unicode_rbnf import RbnfEngine

    counts = {"half": 0.5, "anderthalb": 1.5, "eineinhalb": 1.5, "hundert": 100.0, "tausend": 1000.0}
    scales = {"hundred": 1e2, "dozen": 12.0, "k": 1e3, "bn": 1e9, "mio": 1e6, "mrd": 1e9}
    for lang in LANGUAGES:
        engine = RbnfEngine.for_language(lang)
        counts |= {engine.format_number(number).text: number for number in (*range(100), *range(100, 1001, 100))}
        for size in (10**3, 10**6, 10**9):
            for number in (size, 2 * size):
                scales[format_compact_decimal(number, format_type="long", locale=lang)[2:].lower()] = size
    return counts, scales


@functools.cache
def _pattern() -> re.Pattern[str]:
    counts, scales = _number_words()
    named = either([key for key in units() if len(key) > 1])
    letters = either([key for key in units() if len(key) == 1])
    money = either([key for key, meant in units().items() if meant[0].kind.isupper() and len(key) <= 3])
    quantity = (
        rf"(?<![\w.])(?P<sign>[{_MINUS}+±]|minus )?(?:(?P<money>{money})\s?(?P<inner>[{_MINUS}])?)?"
        rf"(?:(?P<digits>{_DIGITS})(?:,[-–](?!\d))?|(?=[^\W\d])(?P<word>{either(list(counts))})\b)"
        r"(?P<half>[ -]and[ -]a[ -]half)?"
        rf"(?:\s?(?=[^\W\d])(?P<scale>{either(list(scales))}|(?(money)m|(?!)))\b(?:(?<=mio|mrd)\.)?)?"
        rf"(?:[\s‑-]?(?=[^\s\d-])(?P<unit>{named}|(?-i:{letters}))(?:(?<=ig)e[mnrs]?)?(?![\w²³]))?"
        r"(?P<frost> below zero| unter null)?"
    )
    return re.compile(quantity, re.I)


def _readings(digits: str) -> dict[float, float]:
    """Each number that the digits may mean, with the place of its last digit."""
    if digits.isdecimal():
        return {float(digits): 1.0}
    if fraction := re.fullmatch(r"(?:(\d+) ?)??(?:(\d)/(\d+)|([¼½¾⅓⅔⅛]))", digits):
        whole, over, under, sign = fraction.groups()
        return {int(whole or 0) + (unicodedata.numeric(sign) if sign else int(over) / (int(under) or 1)): 0.1}
    digits = re.sub(r"[\s'’]", "", digits)
    return {
        float(f"0{found[1].replace(group, '')}.{found[2] or 0}"): 10.0 ** -len(found[2] or "")
        for group, point in (",.", ".,")
        if (found := re.fullmatch(rf"([1-9]\d{{0,2}}(?:[{group}]\d{{3}})+|\d*)(?:[{point}](\d+))?", digits))
    }


def _value(found: re.Match[str], is_dash: bool) -> Value:
    counts, scales = _number_words()
    readings = _readings(found["digits"]) if found["digits"] else {counts.get(found["word"].lower(), 0.0): 1.0}
    scale = scales.get(found["scale"].lower(), 1e6) if found["scale"] else 1
    sign = "" if is_dash else found["sign"] or ""
    signs = (1, -1) if sign == "±" else (-1,) if sign.strip("+") or found["inner"] or found["frost"] else (1,)
    numbers = tuple((number + 0.5 * bool(found["half"])) * scale * by for number in readings for by in signs)
    meant = units().get(_key(found["money"] or found["unit"] or ""), ())
    kind = meant[0].kind if meant else "number"
    step = max(readings.values(), default=1) * scale
    return Value(found.start() + is_dash, found.end(), found[0][is_dash:], kind, numbers, meant, step)


def _joined(text: str, first: Value, second: Value) -> tuple[Value, Value]:
    gap = text[first.end : second.start]
    if len(gap) > 10 or (first.units and second.units and first.kind != second.kind and first.kind != "radian"):
        return first, second
    between = gap in (" and ", " und ") and _BETWEEN.search(text[max(0, first.start - 9) : first.start])
    falling = first.units and second.units and first.units[0].sizes[0] > second.units[0].sizes[0]
    if between or _RANGE.fullmatch(gap):
        roles = ("low", "high")
    elif falling and gap in ("", " ", ", ", " and ", " und ") and first.kind == second.kind:
        total = tuple(a + b for a in first.numbers[:2] for b in second.read_in(first.units[0])[:2])
        first, roles = replace(first, numbers=first.numbers + total), ("part", "part")
    elif _LIST.fullmatch(gap) and not first.units:
        roles = ("listed", "listed")
    else:
        return first, second
    if not first.units or first.kind == "radian":
        first = replace(first, kind=second.kind, units=second.units) if second.units else first
    elif not second.units:
        second = replace(second, kind=first.kind, units=first.units)
    if roles[0] == "low" and second.step >= 1000 > first.step:  # 2 to 3 million
        first = replace(first, numbers=(*first.numbers, *(n * k for n in first.numbers for k in (1e3, 1e6, 1e9))))
    span = (first.start, second.end)
    return replace(first, span=span, role=roles[0]), replace(second, span=span, role=second.role or roles[1])


def quantities(text: str) -> list[Value]:
    found: list[Value] = []
    for match in _pattern().finditer(text):
        follows = bool(found) and match.start() - found[-1].end < 2 and text[found[-1].end : match.start()] in " "
        is_dash = follows and (match["sign"] or "+") in _MINUS
        if (value := _value(match, is_dash)).numbers:
            found.append(value)
    for place in reversed(range(1, len(found))):
        found[place - 1], found[place] = _joined(text, found[place - 1], found[place])
    return found
