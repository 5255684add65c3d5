"""A PDF's headings: its bookmarks, or else the lines in larger type."""

import bisect
import itertools
import math
import re
from collections import defaultdict
from dataclasses import dataclass

from .parts import Span, Table


@dataclass(frozen=True)
class Heading:
    text: str
    level: int


@dataclass(frozen=True)
class Bookmark:
    heading: Heading
    left: float | None
    top: float | None


Item = Span | Table | Heading | None  # None stands between two columns
_NUMBER = re.compile(
    r"^(?:(?:chapter|kapitel|appendix|anhang|part|teil) \w{1,4}\b\W*|[\dA-Z]{0,2}(?:\.?\d++)+\.? )", re.I
)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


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
                self._whole[_letters(text)].append(run)
                self._unnumbered[_letters(_NUMBER.sub("", text))].append(run)

    def find(self, title: str) -> list[tuple[int, int]]:
        """The runs that spell the title, with or without a number before it."""
        whole, bare = _letters(title), _letters(_NUMBER.sub("", title))
        wanted = ((self._whole, whole), (self._whole, bare), (self._unnumbered, whole))
        runs = sorted((run for index, letters in wanted if letters for run in index.get(letters, ())), reverse=True)
        return sorted({start: end for start, end, before in runs if before <= len(title) + 20}.items())


def with_bookmarks(items: list[Item], bookmarks: list[Bookmark]) -> list[Item]:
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
            text = " ".join(line.text for line in items[target:end] if isinstance(line, Span))
            heading = Heading(
                text if len(_letters(text)) > len(_letters(heading.text)) else heading.text, heading.level
            )
        before[last := target].append(heading)
    result: list[Item] = []
    for number, item in enumerate(items):
        result += before[number] if number in taken else [*before[number], item]
    return result + before[len(items)]


def by_size(pages: list[list[Item]], body_size: float) -> list[list[Item]]:
    def size(item: Item) -> int:
        large = isinstance(item, Span) and item.size > 1.14 * body_size and sum(map(str.isalpha, item.text)) > 1
        return round(item.size) if large and isinstance(item, Span) else 0

    levels = sorted({size(item) for items in pages for item in items} - {0}, reverse=True)
    result = []
    for items in pages:
        runs: list[list[Item]] = []
        for item in items:
            last = runs[-1][-1] if runs else None
            wrapped = isinstance(item, Span) and isinstance(last, Span) and item.base - last.base < 1.5 * item.size
            if wrapped and size(item) and size(item) == size(last):
                runs[-1].append(item)
            else:
                runs.append([item])
        page: list[Item] = []
        for run in runs:
            text = " ".join(line.text for line in run if isinstance(line, Span))
            is_heading = (
                size(run[0]) and len(text) < 120 and not text.endswith((".", ",", ";", "!")) and "…" not in text
            )
            page += [Heading(text, levels.index(size(run[0])) + 1)] if is_heading else run
        result.append(page)
    return result
