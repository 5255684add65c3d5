"""A PDF's headings: its bookmarks, and the lines in larger or bold type."""

import bisect
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass

from ..looks import OTHER, Line, heading_levels
from .hyphens import Joiner
from .parts import Span, Table, letters, usual_size


@dataclass(frozen=True)
class Heading:
    text: str
    level: int
    line: Span | None = None  # where the page spells it


@dataclass(frozen=True)
class Bookmark:
    heading: Heading
    left: float | None
    top: float | None


Item = Span | Table | Heading | None  # None stands between two columns
_PARTS = ("chapter", "kapitel", "appendix", "anhang", "part", "teil")
_NUMBER = re.compile(rf"^(?:(?:{'|'.join(_PARTS)}) \w{{1,4}}\b\W*|[\dA-Z]{{0,2}}(?:\.?\d++)+\.? )", re.I)


def unnumbered(text: str) -> str:
    """A heading's letters."""
    return letters(_NUMBER.sub("", text))


class _Spellings:
    """The runs of up to four lines, by their letters."""

    def __init__(self, items: list[Item]) -> None:
        # Each run's start and end, and the length of its text before the last line.
        self._whole: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
        self._unnumbered: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
        for start in range(len(items)):
            text = ""
            for end, line in enumerate(items[start : start + 4], start + 1):
                if not isinstance(line, Span):
                    break
                run, text = (start, end, len(text)), f"{text} {line.text}".strip()
                self._whole[letters(text)].append(run)
                self._unnumbered[unnumbered(text)].append(run)

    def find(self, title: str) -> list[tuple[int, int]]:
        """The runs that spell the title, with or without a number before it."""
        whole, bare = letters(title), unnumbered(title)
        wanted = ((self._whole, whole), (self._whole, bare), (self._unnumbered, whole))
        runs = sorted((run for index, key in wanted if key for run in index.get(key, ())), reverse=True)
        return sorted({start: end for start, end, before in runs if before <= len(title) + 20}.items())


def with_bookmarks(items: list[Item], bookmarks: list[Bookmark], joiner: Joiner) -> list[Item]:
    """Each bookmark takes the place of the lines that spell it, or else stands where it points to."""
    before: dict[int, list[Heading]] = defaultdict(list)
    taken: set[int] = set()
    lines = [(number, item) for number, item in enumerate(items) if isinstance(item, Span | Table)]
    lowest = list(itertools.accumulate((line.base for _, line in lines), max))  # up to each line
    last, spellings = 0, _Spellings(items if bookmarks else [])
    for mark in bookmarks:
        top, left = (-math.inf if place is None else place for place in (mark.top, mark.left))
        first = bisect.bisect(lowest, top - 2)
        below = map(lines.__getitem__, range(first, len(lines)))
        beside = (number for number, line in below if line.base > top - 2 and line.right > left)
        target = max(last, next(beside, lines[first][0] if first < len(lines) else len(items)))
        runs = [run for run in spellings.find(mark.heading.text) if not taken.intersection(range(*run))]
        heading = mark.heading
        if runs:
            target, end = min(runs, key=lambda run: (run[0] < target - 2, abs(run[0] - target)))
            taken.update(range(target, end))
            own = [line for line in items[target:end] if isinstance(line, Span)]
            text = joiner.joined([line.text for line in own])
            heading = Heading(
                text if len(letters(text)) > len(letters(heading.text)) else heading.text, heading.level, own[-1]
            )
        before[last := target].append(heading)
    result: list[Item] = []
    for number, item in enumerate(items):
        result += before[number] if number in taken else [*before[number], item]
    return result + before[len(items)]


def _reads_on(before: Item, item: Item) -> bool:
    if not (isinstance(before, Span) and isinstance(item, Span)):
        return False
    is_next_number = item.bold and _NUMBER.match(item.text) and _NUMBER.match(before.text)
    alike = abs(item.size - before.size) < 0.5 and item.bold == before.bold
    return alike and item.base - before.base < 1.5 * item.size and not is_next_number


def _paragraphs(items: list[Item]) -> list[list[Item]]:
    """Neighbouring lines of one look."""
    runs: list[list[Item]] = []
    for before, item in itertools.pairwise([None, *items]):
        if not _reads_on(before, item):
            runs.append([])
        runs[-1].append(item)
    return runs


def _line(run: list[Item], before: Item, after: Item, joiner: Joiner, scale: float) -> Line:
    first, own = run[0], [line for line in run if isinstance(line, Span)]
    if isinstance(first, Heading):
        shown = first.line
        return Line(first.text, shown.size if shown else 0, bool(shown and shown.bold), first.level)
    if not own:
        return OTHER
    words = [word for line in own for word in line.words]
    size = min((word.size for word in words if word.text.isalpha() and len(word.text) > 2), default=own[0].size)
    # A bold line within a paragraph, a term above its indented definition, and a row of a table are no headings.
    touches = isinstance(before, Span) and own[0].base - before.base < 1.3 * min(before.size, size)
    is_term = (
        isinstance(after, Span)
        and after.size > 0.9 * size
        and (after.text[:1].islower() and after.base - own[-1].base < 1.3 * size)
    )
    in_columns = any(b.left - a.right > 3 * size for a, b in itertools.pairwise(words[1:]))
    is_number = isinstance(after, Heading) and after.line and len(words) < 3  # of the chapter whose title follows
    alone = len(own) < 4 and not (
        touches or is_term or in_columns or is_number or own[0].aside or own[0].text.lower() in _PARTS
    )
    text = joiner.joined([line.text for line in own]) if alone else " ".join(line.text for line in own)
    return Line(text, size * scale, own[0].bold, alone=alone)


def by_looks(pages: list[list[Item]], body_size: float, joiner: Joiner, scanned: Container[int]) -> list[list[Item]]:
    """`scanned` has the places of the pages whose sizes are only estimated."""
    runs, lines = [_paragraphs(items) for items in pages], list[Line]()
    for place, (items, own) in enumerate(zip(pages, runs, strict=True)):
        scale = body_size / usual_size(item for item in items if isinstance(item, Span)) if place in scanned else 1
        edge: list[Item] = [None]
        for before, run, after in zip([edge, *own], own, [*own[1:], edge], strict=False):
            lines += [_line(run, before[-1], after[0], joiner, scale)] if run[0] else []
    found = zip(lines, heading_levels(lines, body_size), strict=True)
    result: list[list[Item]] = []
    for own in runs:
        result.append([])
        for run in own:
            line, level = next(found) if run[0] else (None, 0)
            result[-1] += [Heading(line.text, level)] if line and level and not line.level else run
    return result
