"""Reading dates and times of day, in English and German at once."""

import functools
import re
from collections.abc import Iterator

from .quantities import LANGUAGES, Value, either

_CLOCK = re.compile(
    r"(?<![\w:.,])(?:(?P<hour>[01]?\d|2[0-4])(?:(?::|\.(?=\d\d ?(?:Uhr|[ap]\.?m)))(?P<minute>[0-5]\d)(?::[0-5]\d)?)?"
    r"(?P<mark>\s?(?:(?P<half>[ap])(?:m\b|\.m\b\.?)|(?-i:Uhr)\b|o['’]clock))?(?(minute)|(?(mark)|(?!)))(?![\d:])"
    r"|(?P<noon>noon|midday|mittags?)\b|(?:midnight|mitternacht)\b)",
    re.I,
)


@functools.cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names

    names = [get_month_names(width, locale=lang) for width in ("wide", "abbreviated") for lang in LANGUAGES]
    return {name.rstrip("."): month for each in names for month, name in each.items()}


@functools.cache
def _patterns() -> list[re.Pattern[str]]:
    name = rf"(?P<name>{either(list(_months()))})\b"
    day, month = r"(?P<day>3[01]|[12]\d|0?[1-9])", r"(?P<month>1[0-2]|0?[1-9])"
    year, ending = r"(?P<year>(?:1[5-9]|2[01])\d\d)", r"(?:st|nd|rd|th)?"
    forms = (
        rf"{year}[-‑/]{month}[-‑/]{day}(?:T[\d:]{{5,8}}Z?)?",
        rf"{day}\. ?{month}\. ?{year}",
        r"(?P<day>[0-3]\d)\.(?P<month>0[1-9]|1[0-2])\.(?P<year>\d\d)",
        r"(?P<day>[0-3]?\d)(?P<either>[/-])(?P<month>[0-3]?\d)(?P=either)(?P<year>\d{4}|(?<=/)\d\d)",
        rf"{day}(?:\.|{ending})(?: of)?[\s-]?{name}(?:\.?,?[\s-]{year})?",
        rf"{name}\.?\s(?:the )?{day}{ending}(?:,?\s{year})?",
        rf"{name}\.?,?\s(?:of )?{year}",
        rf"(?:(?<=\b[Aa]m )|(?<=\b[Vv]om )|(?<=\b[Zz]um )){day}\.{month}\.",
        rf"(?:(?<=\b[Ii]n )|(?<=\b[Ss]ince )|(?<=\b[Ss]eit )|(?<=\bJahr )){year}(?=[.,;]|$)",
    )
    return [re.compile(rf"(?<![\w.]){form}(?!\w|[.,:]\d)") for form in forms]


def dates(text: str) -> Iterator[Value]:
    """The fullest forms first. Later ones may overlap them."""
    for pattern in _patterns():
        for found in pattern.finditer(text):
            parts = found.groupdict()
            year, month, day = (int(parts.get(part) or 0) for part in ("year", "month", "day"))
            month = month or _months().get(parts.get("name", ""), 0)
            years = (2000 + year, 1900 + year) if len(parts.get("year") or "") == 2 else (year,)
            orders = ((month, day), (day, month)) if "either" in parts else ((month, day),)
            if days := tuple((y, m, d) for y in years for m, d in orders if m <= 12 and d <= 31):
                yield Value(*found.span(), found[0], "date", days=days)
    for found in _CLOCK.finditer(text):
        hour, half = int(found["hour"] or 12 * bool(found["noon"])), (found["half"] or "").lower()
        hours = [hour % 12 + 12 * (half == "p")] if half else [hour % 24]
        if not half and found["hour"] and hour <= 12 and found["hour"][0] != "0":
            hours.append((hour + 12) % 24)
        yield Value(*found.span(), found[0], "clock", tuple(h + int(found["minute"] or 0) / 60 for h in hours))
