"""Taking out running headers, footers, page numbers and watermarks."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..looks import LARGER
from .headings import Bookmark, unnumbered
from .parts import Sheet, Span, Table, rows

_MARGIN = 0.14  # of the page's height
_EDGE = 75  # points
_SHOWN = 14  # letters of a long heading, which a header cuts short
_NAMED_NUMBER = re.compile(r"\b(?:page|seite|blatt|[ps]\.) ?(\d{1,5})\b|\b(\d{1,5}) ?(?:/|of|von) ?\d+$", re.I)
_NUMBER_AT_AN_END = re.compile(r"(?:^|[|•·–—-] ?)\W?(\d{1,5})\W{0,2}$|^\W{0,2}(\d{1,5}) [|•·–—-] ")
_NUMBER_ALONE = re.compile(r"[-– ]*(?:(?:page|seite) \d+(?: ?(?:/|of|von) ?\d+)?|[ivx]{1,6}|\d{1,4})[-– ]*", re.I)
_IMPRINT = re.compile(r"©|\(c\)|copyright|rights reserved|rechte vorbehalten|confidential|vertraulich", re.I)


@dataclass
class _Line:
    sheet: Sheet
    parts: list[Span | Table]
    at_top: bool
    distance: int  # from its edge, so that pages of other sizes compare
    in_small_type: bool

    @property
    def texts(self) -> list[str]:
        return [text for part in self.parts for text in _texts(part)]


def _texts(part: Span | Table) -> list[str]:
    if isinstance(part, Span):
        return [part.text]
    return [line.text for line in part.lines]


def _looks_like_heading(part: Span | Table, body_size: float) -> bool:
    return isinstance(part, Span) and part.bold and part.size > 0.98 * body_size


def _outer_lines(sheet: Sheet, at_top: bool, body_size: float) -> list[_Line]:
    """The few lines near an edge that stand apart from the page's text, the outermost first."""
    lines = rows(sheet.parts)[:: 1 if at_top else -1]
    places = [row[0].base if at_top else sheet.height - row[0].base for row in lines[:6]]
    pitches = [after - before for before, after in itertools.pairwise(places)] + [0, 0]
    apart = [
        number + 1
        for number, place in enumerate(places[:4])
        if place < max(_EDGE, _MARGIN * sheet.height)
        and pitches[number] > (2.4 if _looks_like_heading(lines[number][0], body_size) else 1.6) * lines[number][0].size
        # A table's repeated header is as far from the first row as that is from the second.
        and (len(lines[number]) == 1 or abs(pitches[number] - pitches[number + 1]) > 0.1 * pitches[number])
    ]

    def is_small(row: list[Span | Table]) -> bool:
        return all(part.size < 1.25 * body_size if isinstance(part, Span) else len(part.rows) < 4 for part in row)

    outer = itertools.takewhile(is_small, lines[: max(apart, default=0)])
    return [
        _Line(sheet, row, at_top, round(place), all(part.size < 0.95 * body_size for part in row))
        for row, place in zip(outer, places, strict=False)
    ]


def _keys(line: _Line) -> Iterator[tuple[object, ...]]:
    """What the line may share with its like on other pages: its text, or a number that counts the pages."""
    yield tuple(sorted(line.texts))
    # A footnote's or a heading's number may count the pages too, but stands close to its text.
    loose = all(after.left - part.right > 3 * part.size for part, after in itertools.pairwise(line.parts))
    for text in line.texts:
        is_label = len(text.split()) < 12 and not text.endswith(".")
        found = (is_label and _NAMED_NUMBER.search(text)) or (loose and _NUMBER_AT_AN_END.search(text))
        if found:
            yield (int(found[1] or found[2]) - line.sheet.number, re.sub(r"\d+", "", found[0]))
        is_no_heading = line.in_small_type or not line.at_top or " | " in text
        if is_label and loose and line.distance < _EDGE and is_no_heading:
            # Here, a line is a header even if only a part of it is the same, beside a chapter's name or a number.
            yield from ((part,) for part in re.split(r" [|•·–—/-] ", text) if " " in part)
            if counted := re.fullmatch(r"(.* )(\d{1,5})", text):
                yield (int(counted[2]) - line.sheet.number, counted[1])


def _is_page_number(line: _Line) -> bool:
    text, *others = line.texts
    too_high = text.isdecimal() and float(text) > line.sheet.number
    return not others and not too_high and line.distance < _EDGE and bool(_NUMBER_ALONE.fullmatch(text))


def _says_something(text: str) -> bool:
    count = sum(any(map(str.isalpha, word)) for word in text.split())
    return (count > 11 or (count > 3 and text.endswith((".", "!")))) and not _IMPRINT.search(text)


def _headings(sheets: list[Sheet], body_size: float, bookmarks: Mapping[int, list[Bookmark]]) -> set[str]:
    lines = (part for sheet in sheets for part in sheet.parts if isinstance(part, Span))
    titles = [line.text for line in lines if line.size > LARGER * body_size or _looks_like_heading(line, body_size)]
    titles += [mark.heading.text for marks in bookmarks.values() for mark in marks]
    return {unnumbered(title)[:_SHOWN] for title in titles} - {""}


def _names_a_section(line: _Line, body_size: float, headings: set[str]) -> bool:
    if line.distance >= _EDGE or any(
        p.size > LARGER * body_size or _looks_like_heading(p, body_size) for p in line.parts
    ):
        return False
    names = (name for text in line.texts for name in (text, *re.split(r" [|•·–—/›>-] |: ", text)))
    return any(
        unnumbered(name)[:_SHOWN] in headings and (name.isupper() or not _says_something(name)) for name in names
    )


def drop_margins(sheets: list[Sheet], body_size: float, new_sections: Mapping[int, list[Bookmark]]) -> None:
    """A repeated sentence, such as a warning, stays on its first page, and if not in small type in each section."""
    edges = [_outer_lines(sheet, at_top, body_size) for sheet in sheets for at_top in (True, False)]
    pages: dict[tuple[object, ...], set[int]] = defaultdict(set)
    headings = _headings(sheets, body_size, new_sections)
    naming = {id(line) for line in itertools.chain(*edges) if _names_a_section(line, body_size, headings)}

    def keys(line: _Line) -> list[tuple[object, ...]]:
        return [*_keys(line), *[(None,)] * (id(line) in naming)]

    for line in itertools.chain(*edges):
        for key, distance in itertools.product(keys(line), range(line.distance - 7, line.distance + 8)):
            pages[line.at_top, distance, *key].add(line.sheet.number)

    def is_running(line: _Line) -> bool:
        near = {line.sheet.number + step for step in (-2, -1, 1, 2)}
        return any(pages[line.at_top, line.distance, *key] & near for key in keys(line)) or _is_page_number(line)

    said: set[str] = set()
    for line in (line for edge in edges for line in itertools.takewhile(is_running, edge)):
        kept = {text for text in line.texts if _says_something(text) and not (id(line) in naming and text.isupper())}
        if line.in_small_type or line.sheet.number not in new_sections:
            kept -= said
        said |= kept
        gone = {id(part) for part in line.parts if kept.isdisjoint(_texts(part))}
        for part in line.parts:
            if isinstance(part, Span):
                part.aside = True
        line.sheet.parts = [part for part in line.sheet.parts if id(part) not in gone]
    for sheet in sheets:
        sheet.asides = [span for span in sheet.asides if span.text not in said]
        said.update(span.text for span in sheet.asides if span.size > 2 * body_size or len(span.text) > 15)
