"""Titles and headings that a file does not state, or states wrongly."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

_LONGEST, _MOST_BOLD_WORDS = 120, 10
LARGER = 1.14
_BELOW_STATED = 11  # the first level that no style or bookmark takes
_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2})*(?=\.? )")
# A caption, or the signal word of a notice (ISO 3864). The text that follows goes on with the section.
_LABEL = re.compile(
    r"(?:table|tabelle|tab\.|figure|fig\.|abbildung|abb\.|bild|example|beispiel|listing) [A-Z]?[.\d]*\d"
    r"|\W*(?:danger|warning|caution|notice|note|tip|important|attention|gefahr|warnung|vorsicht|achtung|hinweis"
    r"|anmerkung|tipp|wichtig)\s*(?:$|[:!–-])",
    re.I,
)
_WORD = re.compile(r"[^\W_]+")
_KINDS = re.compile(r"manual|guide|instructions|documentation|handbook|\w*(?:handbuch|anleitung|dokumentation)")


class Line(NamedTuple):
    """A paragraph, as it looks."""

    text: str
    size: float
    bold: bool
    level: int = 0  # that the file states
    alone: bool = True  # it is in no list or table, and touches no other text


OTHER = Line("", 0, False, alone=False)  # such as a table between two lines


def _look(line: Line) -> tuple[float, bool]:
    return round(line.size * 2) / 2, line.bold


def _stands_out(line: Line, body: Line) -> bool:
    text = line.text.strip()
    if not line.alone or len(text) > _LONGEST or sum(map(str.isalpha, text)) < 2 or "…" in text or _LABEL.match(text):
        return False
    if text[0] in "•◦▪–-*":
        return False
    if line.size > LARGER * body.size:
        return not text.endswith((".", ",", ";", "!"))
    is_short = len(text.split()) <= _MOST_BOLD_WORDS or _NUMBER.match(text) or text.endswith("?")
    least = 0.88 if re.match(r"\w+\.\d", text) else 0.97  # a deep section's heading may be set smaller
    is_name = text[0].isalnum() and not text.endswith((".", ",", ";", "!", ":")) and not re.search(r": \W?\d", text)
    return bool(line.bold and not body.bold and line.size > least * body.size and is_short and is_name)


def _depth(line: Line) -> int | None:
    number = _NUMBER.match(line.text)
    return number[0].count(".") if number else None


def _only_stressed(lines: Sequence[Line], bold: set[int]) -> set[int]:
    """Bold lines without a number are no headings where several have one, or in a row, as in an address."""
    numbered = Counter(_look(lines[place]) for place in bold if _depth(lines[place]) is not None)
    plain = {place for place in bold if _depth(lines[place]) is None}
    in_a_row = {place for place in plain if place - 1 in plain or place + 1 in plain or place + 1 == len(lines)}
    return in_a_row | {place for place in plain if numbered[_look(lines[place])] > 1}


def heading_levels(lines: Sequence[Line], body_size: float | None = None) -> list[int]:
    """Each line's level, or 0. A short line in larger or bold type is a heading.

    It takes the level of the stated headings that look like it, and else stands below all that are stated.
    """
    amounts: Counter[tuple[float, bool]] = Counter()
    for line in lines:
        amounts[_look(line)] += 0 if line.level else len(line.text)
    size, bold = max(amounts, key=amounts.__getitem__, default=(0.0, False))
    body = Line("", body_size or size, bold)
    stated = {_look(line): line.level for line in sorted(lines, key=lambda line: line.level) if line.level}
    found = {place for place, line in enumerate(lines) if not line.level and _stands_out(line, body)}
    large = {place for place in found if lines[place].size > LARGER * body.size}
    found -= _only_stressed(lines, found - large)
    depths = sorted(((depth, _look(lines[n])) for n in found if (depth := _depth(lines[n])) is not None), reverse=True)
    shallowest = {look: depth for depth, look in depths}

    def rank(line: Line) -> tuple[float, bool, int]:
        return -_look(line)[0], not line.bold, _depth(line) or shallowest.get(_look(line), 0)

    ranks = sorted({rank(lines[place]) for place in found})
    levels = {key: min(level, 20) for level, key in enumerate(ranks, _BELOW_STATED if stated else 1)}
    own = {place: (place in large and stated.get(_look(lines[place]))) or levels[rank(lines[place])] for place in found}
    return [own.get(place, line.level) for place, line in enumerate(lines)]


def confirmed_title(title: str, text: str) -> str | None:
    """The title in a file's properties, if the text has its words. It is often left over from another document."""
    words = [word for word in _WORD.findall(title) if not _KINDS.fullmatch(word.casefold())]
    named = {word.casefold() for word in words if not (word.isalpha() and word.islower() and len(word) < 4)}
    return title if named and named.issubset(_WORD.findall(text.casefold())) else None
