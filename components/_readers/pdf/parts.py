"""What a page is made of. Places are in points from the top left corner, with the page turned so that it reads."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from ..._text.words import squash
from ..notation import LOWERED, RAISED, STRUCK, Piece, written

Frame = Callable[[float, float], tuple[float, float]]  # from the file's places to these
MARKER = re.compile(r"[•◦▪■□●○‣⁃·∙➢➤►▶→✓*–-]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)|(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\.")
_SECTION = re.compile(r"(?:\d{1,2}|[A-Z])(?:\.\d{1,2})*\.?")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_GAP = 0.95  # in font sizes: a wider gap is more than a blank


@dataclass(slots=True)
class Word:
    """Characters of one font on one baseline, with no blank between them."""

    text: str
    left: float
    right: float
    base: float
    size: float
    spaced: bool = True  # a blank comes before it
    bold: bool = False
    fixed: bool = False  # monospaced
    struck: bool = False
    order: int = 0  # in which the file draws its words
    pale: bool = False  # large and faint
    start: tuple[float, float] = (0, 0)  # as the file has it
    address: str = ""  # of a link that ends here


class Rule(NamedTuple):
    """A drawn line, either horizontal or vertical."""

    at: float
    start: float
    end: float


def _in_reading_order(words: list[Word]) -> list[Word]:
    """Hebrew and Arabic run from the right, and numbers and Latin words in them from the left."""
    leftward = [bool(RIGHT_TO_LEFT.search(word.text)) for word in words]
    if not any(leftward):
        return words
    pairs = zip(words, leftward, strict=True)
    runs = [(own, [word for word, _ in run]) for own, run in itertools.groupby(pairs, lambda pair: pair[1])]
    runs = runs[::-1] if 2 * sum(leftward) >= len(words) else runs
    ordered = [word for own, run in runs for word in (run[::-1] if own else run)]
    gaps = (max(a.left - b.right, b.left - a.right) for a, b in itertools.pairwise([ordered[0], *ordered]))
    return [replace(word, spaced=gap > 0.12 * word.size) for word, gap in zip(ordered, gaps, strict=True)]


class Span:
    """Words that read on along a line."""

    __slots__ = ("aside", "base", "bold", "left", "order", "right", "room", "size", "text", "words")

    def __init__(self, words: list[Word]) -> None:
        self.words, self.order = words, words[0].order
        self.left, self.right = min(word.left for word in words), max(word.right for word in words)
        self.aside = False  # it stands outside the flow of the text, as a footer does
        self.room = 0.0  # the width that it could take in its cell
        largest = max((word.size for word in words if any(map(str.isalnum, word.text))), default=0)
        main = max((word for word in words if word.size > 0.9 * largest), key=lambda word: len(word.text))
        self.base, self.size, self.bold = main.base, main.size, all(word.bold for word in words)
        self.text = self.written()

    def written(self, *, addresses: bool = False) -> str:
        words = self.words if all(word.text.isascii() for word in self.words) else _in_reading_order(self.words)
        pieces: list[Piece] = []
        for before, word in zip([words[0], *words], words, strict=False):
            rise = (self.base - word.base) / self.size
            small = word.size < 0.9 * self.size
            script = RAISED if rise > (0.15 if small else 0.28) else LOWERED if small and rise < -0.08 else ""
            pieces += [(" ", STRUCK * (word.struck and before.struck))] * word.spaced
            text = word.text.rstrip(".,;:!?-") if addresses and word.address else word.text
            pieces.append((text, STRUCK * word.struck + script))
            pieces += [(word.address + word.text[len(text) :], "")] if addresses and word.address else []
        return re.sub(r"(?: ?\.){5,}+ ?", " … ", squash(written(pieces)))  # the dots that lead to a page number


@dataclass
class Table:
    """Its cells have lines, and the columns and rows that they cover."""

    rows: list[list[tuple[list[Span], int, int]]]
    left: float
    right: float
    base: float  # of its first line
    bottom: float
    size: float
    order: int
    doubtful: bool = False  # some of its cells hold several values, which cannot be paired

    @property
    def lines(self) -> list[Span]:
        return [line for row in self.rows for lines, _, _ in row for line in lines]


P = TypeVar("P", bound=Span | Table)


@dataclass
class Sheet:
    """One page."""

    number: int
    height: float
    parts: list[Span | Table]
    rules: list[Rule]  # the horizontal ones
    asides: list[Span] = field(default_factory=list)  # text that runs in another direction


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def starts_item(text: str) -> bool:
    return bool(MARKER.fullmatch(text.partition(" ")[0]))


def spans(words: Iterable[Word]) -> list[Span]:
    groups: list[list[Word]] = []
    main = None
    for word in words:
        if main and _reads_on(groups[-1], main, word):
            groups[-1].append(word)
            main = word if word.size > main.size else main
        else:
            groups.append([main := word])
    return [Span(group) for group in groups]


def _reads_on(words: list[Word], main: Word, word: Word) -> bool:
    last, size = words[-1], max(main.size, word.size)
    widest = 4 if len(words) == 1 and MARKER.fullmatch(last.text) else _GAP
    if last.text in ("-", "–", "✓", "*", "●", "○"):  # as often a cell's value as a bullet
        widest = min(widest, 1.8)
    if len(words) == 1 and last.bold and word.bold and _SECTION.fullmatch(last.text):
        widest = 2.5
    near = last.left - 0.2 * size < word.left < last.right + widest * size
    return near and abs(word.base - main.base) < 0.62 * size


def rows(parts: Iterable[P]) -> list[list[P]]:
    """From top to bottom, and each from left to right."""
    found: list[list[P]] = []
    for part in sorted(parts, key=lambda part: part.base):
        if found and part.base - found[-1][0].base < 0.45 * min(part.size, found[-1][0].size):
            found[-1].append(part)
        else:
            found.append([part])
    return [sorted(row, key=lambda part: part.left) for row in found]


def joined(parts: Sequence[Span]) -> Span:
    """The spans of a row as one line."""
    if len(parts) == 1:
        return parts[0]
    for before, part in itertools.pairwise(parts):
        part.words[0].spaced = abs(part.left - before.right) > 0.12 * part.size
    return Span([word for part in parts for word in part.words])


def usual_size(parts: Iterable[Span | Table]) -> float:
    sizes: Counter[float] = Counter()
    for part in parts:
        sizes[round(part.size, 1)] += len(part.text) if isinstance(part, Span) else 40 * len(part.rows)
    return max(sizes, key=sizes.__getitem__, default=10.0)
