"""Choosing what the model reads for some statements, and the lines that are shown as each one's evidence.

The model's time goes with the text, so of long texts it reads only the parts that bear on a statement.
"""

import functools
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..._text.outline import plain
from ..._text.sentences import pieces, sentences
from ..._text.words import language, terms
from ._tables import with_named_cells

Embed = Callable[[list[str]], np.ndarray]

# In characters. A chunk of the indexer's default size is one part.
_PART, _READ_WHOLE, _READ_AT_ONCE = 1000, 1600, 6000
_LONGEST_TITLE, _LONGEST_LINE = 150, 500
_MOST_LINES = 4
_MOST_EMBEDDED = 200  # lines; among more, words choose these first
_QUESTION_WEIGHT = 0.4
_WORTH_ADDING, _MOST_WORDS = 0.15, 0.6  # of the statement's words that stand anywhere in the texts
_CLOSE_SECOND = 0.15
_COST_OF_A_TITLE = 0.6  # it resembles any statement on its topic, and says nothing


@dataclass(frozen=True)
class _Part:
    chunk: int  # from 1
    title: str
    text: str


@dataclass(frozen=True)
class Nearest:
    """The lines that come nearest to a statement."""

    text: str
    core: str  # the fewest of them that hold most of its words. A model that sees two similar facts accepts a mix
    chunk: int  # of the best line, from 1
    parts: frozenset[int]


def _parts(number: int, chunk: str) -> Iterator[_Part]:
    lines = [line.rstrip() for line in with_named_cells(chunk).splitlines() if line.strip()]
    title = lines[0] if lines[1:] and len(lines[0]) < _LONGEST_TITLE and lines[0][-1] not in ".!" else ""
    text = ""
    for line in lines[bool(title) :]:
        split = [line] if len(line) <= _PART else [piece for one in sentences(line) for piece in pieces(one, _PART)]
        for place, piece in enumerate(split):
            if text and len(text) + len(piece) > _PART:
                yield _Part(number, title, text)
                text = ""
            text += (" " if place else "\n") * bool(text) + piece
    if text:
        yield _Part(number, title, text)


def _lines(text: str) -> list[str]:
    found = (sentence for line in text.splitlines() for sentence in sentences(plain(line)))
    return [piece for sentence in found for piece in pieces(sentence, _LONGEST_LINE) if any(map(str.isalnum, piece))]


class Passages:
    """Texts, searchable by words and by meaning. All methods block."""

    def __init__(self, texts: list[str], question: str, embed: Embed) -> None:
        self._question, self._embed = question, embed
        self._parts = [part for number, text in enumerate(texts, start=1) for part in _parts(number, text)]
        self._parts = self._parts or [_Part(1, "", "(no text)")]
        self._lang = language(" ".join(part.text for part in self._parts[:5])) or "en"
        self._lines = [
            (place, line)
            for place, part in enumerate(self._parts)
            for line in _lines(f"{part.title}\n{part.text}") or [part.text]
        ]
        self._stems = [f" {' '.join(terms(line, self._lang))} " for _, line in self._lines]
        self._nearest: dict[str, Nearest] = {}

    def _held(self, text: str) -> np.ndarray:
        """For each line, which of the text's stems it has. A long one also counts inside a German compound."""
        sought = [s if len(s) > 4 and s.isalpha() else f" {s} " for s in sorted(set(terms(text, self._lang)))]
        return np.array([[stem in stems for stem in sought] for stems in self._stems], dtype=float)

    @staticmethod
    def _by_words(held: np.ndarray) -> np.ndarray:
        rarity = 1 / np.sqrt(np.maximum(1, held.sum(axis=0)))
        return np.asarray(held @ rarity / (rarity.sum() or 1))

    @functools.cached_property
    def _head_start(self) -> np.ndarray:
        """Of each line, whatever the statement."""
        titles = np.array([line == plain(self._parts[place].title) for place, line in self._lines])
        return np.asarray(_QUESTION_WEIGHT * self._by_words(self._held(self._question)) - _COST_OF_A_TITLE * titles)

    def _find(self, statement: str) -> Nearest:
        held = self._held(statement)
        fit = self._by_words(held) + self._head_start
        places = np.sort(np.argsort(-fit, kind="stable")[:_MOST_EMBEDDED])
        vectors = self._embed([statement, self._question or statement, *(self._lines[place][1] for place in places)])
        fit[places] += vectors[2:] @ (vectors[0] + _QUESTION_WEIGHT * vectors[1])
        picked, owners = [int(fit.argmax())], np.array([place for place, _ in self._lines])
        weights = held.any(axis=0) / np.sqrt(np.maximum(1, held.sum(axis=0)))
        weights /= weights.sum() or 1
        parts = {int(owners[picked[0]])}
        while len(picked) < _MOST_LINES:
            gains = held @ (weights * (1 - held[picked].max(axis=0)))
            if gains.max() < _WORTH_ADDING:
                break
            picked.append(line := int(np.argmax(gains * (1 + np.maximum(fit, 0)))))
            if held[line] @ (weights * (1 - held[np.isin(owners, list(parts))].max(axis=0))) >= _WORTH_ADDING:
                parts.add(int(owners[line]))
        elsewhere = np.where(owners == owners[picked[0]], -np.inf, fit)
        if elsewhere.max() > fit.max() - _CLOSE_SECOND:
            parts.add(int(owners[elsewhere.argmax()]))
        covered = np.maximum.accumulate(held[picked]) @ weights
        core = picked[: 1 + int((covered < _MOST_WORDS).sum())]
        text, narrow = ("\n".join(dict.fromkeys(self._lines[at][1] for at in sorted(each))) for each in (picked, core))
        return Nearest(text, narrow, self._parts[owners[picked[0]]].chunk, frozenset(parts))

    def nearest(self, statement: str) -> Nearest:
        if statement not in self._nearest:
            self._nearest[statement] = self._find(statement)
        return self._nearest[statement]

    def _text(self, places: set[int]) -> str:
        by_chunk = itertools.groupby((self._parts[place] for place in sorted(places)), lambda p: (p.chunk, p.title))
        return "\n\n".join("\n".join([title, *(part.text for part in parts)]).strip() for (_, title), parts in by_chunk)

    def to_read(self, statements: list[str]) -> list[str]:
        """For each statement, the passage to read. Neighbours share one for as long as it stays short enough."""
        sizes = [len(part.text) for part in self._parts]
        if sum(sizes) <= _READ_WHOLE:
            return [self._text(set(range(len(sizes))))] * len(statements)
        shared: list[tuple[set[int], list[str]]] = []
        for statement in statements:
            needed = self.nearest(statement).parts
            if not shared or sum(sizes[place] for place in shared[-1][0] | needed) > _READ_AT_ONCE:
                shared.append((set(), []))
            shared[-1][0].update(needed)
            shared[-1][1].append(statement)
        return [text for places, members in shared for text in [self._text(places)] * len(members)]
