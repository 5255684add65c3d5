"""Titles and headings that a file does not state, or states wrongly."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

_LONGEST, _MOST_BOLD_WORDS = 120, 10
_BELOW_STATED = 11  # the first level that no style or bookmark takes
_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2})*(?=\.? )")
# A caption, or the signal word of a notice (ISO 3864). The text that follows goes on with the section.
_LABEL = re.compile(
    r"(?:table|tabelle|tab\.|figure|fig\.|abbildung|abb\.|bild|example|beispiel|listing) [A-Z]?[.\d]*\d"
    r"|\W*(?:danger|warning|caution|notice|note|tip|important|attention|gefahr|warnung|vorsicht|achtung|hinweis"
    r"|anmerkung|tipp|wichtig)\s*(?:$|[:!–-])",
    re.I,
)
_KINDS = re.compile(r"manual|guide|instructions|documentation|handbook|\w*(?:handbuch|anleitung|dokumentation)")


class Line(NamedTuple):
    """A paragraph, as it looks."""

    text: str
    size: float
    bold: bool
    level: int = 0  # that the file states
    alone: bool = True  # it is in no list or table, and touches no other text


def _look(line: Line) -> tuple[float, bool]:
    return round(line.size * 2) / 2, line.bold


def _stands_out(line: Line, body: Line) -> bool:
    text = line.text.strip()
    if not line.alone or len(text) > _LONGEST or sum(map(str.isalpha, text)) < 2 or "…" in text or _LABEL.match(text):
        return False
    if text[0] in "•◦▪–-*":
        return False
    if line.size > 1.14 * body.size:
        return not text.endswith((".", ",", ";", "!"))
    is_short = len(text.split()) <= _MOST_BOLD_WORDS or _NUMBER.match(text) or text.endswith("?")
    least = 0.88 if re.match(r"\w+\.\d", text) else 0.97  # a deep section's heading may be set smaller
    is_name = text[0].isalnum() and not text.endswith((".", ",", ";", "!", ":")) and not re.search(r": \W?\d", text)
    return bool(line.bold and not body.bold and line.size > least * body.size and is_short and is_name)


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
    found = [not line.level and _stands_out(line, body) for line in lines]
    # Several bold lines in a row are an address or a list of names.
    bold_only = [own and line.size <= 1.14 * body.size for line, own in zip(lines, found, strict=True)]
    plain = [False, *(own and not _NUMBER.match(line.text) for line, own in zip(lines, bold_only, strict=True)), True]
    found = [own and not (plain[n + 1] and (plain[n + 2] or plain[n])) for n, own in enumerate(found)]
    # Where such headings have numbers, a bold line without one is only stressed.
    if sum(own and bool(_NUMBER.match(line.text)) for line, own in zip(lines, bold_only, strict=True)) > 1:
        looks = {_look(line) for line, own in zip(lines, bold_only, strict=True) if own and _NUMBER.match(line.text)}
        found = [own and not (plain[n + 1] and _look(lines[n]) in looks) for n, own in enumerate(found)]

    def rank(line: Line) -> tuple[float, bool, int]:
        number = _NUMBER.match(line.text)
        return -_look(line)[0], not line.bold, number[0].count(".") if number else 9

    ranks = sorted({rank(line) for line, own in zip(lines, found, strict=True) if own})
    levels = {key: min(level, 20) for level, key in enumerate(ranks, _BELOW_STATED if stated else 1)}

    def level(line: Line) -> int:
        is_peer = line.size > 1.14 * body.size and _look(line) in stated
        return stated[_look(line)] if is_peer else levels[rank(line)]

    return [level(line) if own else line.level for line, own in zip(lines, found, strict=True)]


def confirmed_title(title: str, text: str) -> str | None:
    """The title in a file's properties, if the text has its words. It is often left over from another document."""
    printed = set(re.findall(r"[^\W_]+", text.casefold()))
    own = [word for word in re.findall(r"[^\W_]+", title.casefold()) if not _KINDS.fullmatch(word)]
    named = [word for word in own if not (word.isalpha() and word.islower() and len(word) in (2, 3))] or own
    return title if named and printed.issuperset(named) else None
