"""Taking out running headers, footers, page numbers and watermarks."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from .parts import Sheet, Span, Table, rows

_MARGIN = 0.14  # of the page's height
_PAGE_NUMBER = re.compile(
    r"(?:\b(?:page|seite|blatt|[ps]\.) ?|(?:^|[|•·–—-] )\W?(?:[A-Z]?\d*-)?)(\d{1,5})(?: ?(?:/|of|von) ?\d+)?\b"
    r"(?=\W{0,2}$| [|•·–—-] |(?<=\d)[ ,:] ?(?=\D))",
    re.I,
)
_NUMBER_ALONE = re.compile(r"[-– ]*(?:(?:page|seite) \d+(?: ?(?:/|of|von) ?\d+)?|[ivx]{1,6}|\d{1,4})[-– ]*", re.I)


@dataclass
class _Line:
    sheet: Sheet
    parts: list[Span | Table]
    texts: list[str]
    place: int  # from the nearer edge, so that pages of other sizes compare


def _texts(part: Span | Table) -> list[str]:
    if isinstance(part, Span):
        return [part.text]
    return [line.text for row in part.rows for lines, _, _ in row for line in lines]


def _outer_lines(sheet: Sheet, body_size: float) -> Iterator[_Line]:
    """The few lines near an edge that stand apart from the page's text."""
    lines = rows(sheet.parts)
    for top, ordered in ((True, lines), (False, lines[::-1])):
        places = [row[0].base if top else sheet.height - row[0].base for row in ordered[:6]]
        pitches = [after - before for before, after in itertools.pairwise(places)] + [sheet.height, 0]
        apart = [
            number
            for number, place in enumerate(places[:4])
            if place < _MARGIN * sheet.height
            and pitches[number] > 1.6 * ordered[number][0].size
            and (len(ordered[number]) == 1 or abs(pitches[number] - pitches[number + 1]) > 0.1 * pitches[number])
        ]
        for row, place in zip(ordered[: max(apart, default=-1) + 1], places, strict=False):
            if all(part.size < 1.25 * body_size if isinstance(part, Span) else len(part.rows) < 4 for part in row):
                texts = [text for part in row for text in _texts(part)]
                yield _Line(sheet, row, texts, round(place) if top else -round(place) - 1000)


def _keys(line: _Line) -> Iterator[tuple[object, ...]]:
    """What the line has in common with its like on other pages: its text, or a number that counts the pages."""
    yield tuple(sorted(line.texts))
    for text in line.texts:
        for found in _PAGE_NUMBER.finditer(text):
            rest = text.replace(found[0], "")
            yield (int(found[1]) - line.sheet.number, "" if re.search(r"[^\W\d]{2}|[|•·]", found[0]) else rest)


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "!")) and text.count(" ") >= 6 and not re.search(r"©|\(c\)|copyright", text, re.I)


def drop_margins(sheets: list[Sheet], body_size: float) -> None:
    """A whole sentence that stands on every page, such as a warning, stays on the first."""
    lines = [line for sheet in sheets for line in _outer_lines(sheet, body_size)]
    pages: dict[tuple[object, ...], set[int]] = defaultdict(set)
    for line in lines:
        for key in _keys(line):
            for place in range(line.place - 3, line.place + 4):
                pages[place, *key].add(line.sheet.number)
    said: set[str] = set()
    for line in lines:
        number = line.sheet.number
        repeated = any(
            pages[line.place, *key] & {number - 2, number - 1, number + 1, number + 2} for key in _keys(line)
        )
        alone = len(line.texts) == 1 and _NUMBER_ALONE.fullmatch(line.texts[0]) and abs(line.place) % 1000 < 75
        if repeated or (alone and not (line.texts[0].isdigit() and int(line.texts[0]) > number)):
            kept = [text for text in line.texts if _is_sentence(text) and text not in said]
            said.update(kept)
            gone = {id(part) for part in line.parts if not set(kept) & set(_texts(part))}
            line.sheet.parts = [part for part in line.sheet.parts if id(part) not in gone]
    for sheet in sheets:
        sheet.asides = [span for span in sheet.asides if span.text not in said]
        said.update(span.text for span in sheet.asides if span.size > 2 * body_size)
