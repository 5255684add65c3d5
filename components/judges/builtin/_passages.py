"""Finding what the model should read for a statement.

A small model that sees two similar facts accepts a mix of both. So it first reads as little as covers the statement.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..._language.claims import polarity
from ..._language.outline import Cell, outline
from ..._language.words import terms, words

Embed = Callable[[list[str]], np.ndarray]

_ENOUGH = 0.6  # of the statement's words that stand anywhere in the texts
_WORTH_ADDING = 0.08
_QUESTION_WEIGHT, _SHORT_ANSWER_WEIGHT = 0.4, 0.6
_COST_OF_A_TITLE = 0.6  # it resembles any statement on its topic, and says nothing
_MOST_LINES = 4
_MOST_CHARACTERS = 700
_MOST_EMBEDDED = 200  # lines; among more, words choose these first
_LONGEST_TITLE = 150
_UNRELATED, _SYNONYMOUS = 0.5, 0.9  # cosines of two words


@dataclass(frozen=True)
class Passage:
    text: str
    chunk: int  # of its best line, from 1
    overlap: float  # the share of the statement's words that it holds
    lines: int


@dataclass(frozen=True)
class Line:
    """A sentence, a list item or a table's cell."""

    text: str
    whole: str  # for a cell, its row
    lead: str
    heading: str
    chunk: int


def _tick(cell: Cell) -> str | None:
    """A yes or no in a table as a sentence. A small model overlooks the bare word."""
    says, rest = polarity(cell.value)
    if says is None or rest:
        return None
    return f"{cell.row}: {cell.column} is {'' if says else 'not '}allowed, available or true."


def lines_of(chunk: int, text: str) -> Iterator[Line]:
    title, _, rest = text.strip().partition("\n")
    titled = bool(rest) and len(title) < _LONGEST_TITLE and title.strip()[-1].isalnum() and title[0].isalpha()
    heading = title.strip() if titled else ""
    units = outline(text)
    leads = {unit.lead for unit in units}
    for unit in units:
        heading = unit.text if unit.kind == "heading" else heading
        if unit.text in leads:  # it comes with each of its items
            continue
        whole = f"{unit.step}. {unit.text}" if unit.step else unit.text
        ticks = [tick for cell in unit.cells if (tick := _tick(cell))]
        if len(unit.cells) < 2 and not ticks:
            yield Line(whole, whole, unit.lead, heading, chunk)
            continue
        for cell in unit.cells:
            part = _tick(cell) or f"{cell.row}, {cell.column}: {cell.value}"
            yield Line(part, part if ticks else whole, unit.lead, heading, chunk)


class Passages:
    """Texts as lines, searchable by words and by meaning."""

    def __init__(self, texts: list[str], lang: str, embed: Embed) -> None:
        self._lang, self._embed = lang, embed
        self._lines = [line for chunk, text in enumerate(texts, start=1) for line in lines_of(chunk, text)]
        self._lines = self._lines or [Line("(no text)", "(no text)", "", "", 1)]
        self._stems = [self._joined(f"{line.lead} {line.text}") for line in self._lines]
        headings = {heading: self._joined(heading) for heading in {line.heading for line in self._lines}}
        self._headings = [headings[line.heading] for line in self._lines]
        self._questions: dict[str, np.ndarray] = {}  # each line's fit, which is the same for every statement
        self.text = "\n".join(dict.fromkeys(part for line in self._lines for part in (line.lead, line.whole) if part))

    def _joined(self, text: str) -> str:
        return f" {' '.join(terms(text, self._lang))} "

    def _held(self, text: str, among: list[str]) -> np.ndarray:
        """For each of `among`, which of the text's stems it has. A long one also counts inside a German compound."""
        sought = [s if len(s) > 4 and s.isalpha() else f" {s} " for s in sorted(set(terms(text, self._lang)))]
        return np.array([[stem in stems for stem in sought] for stems in among], dtype=float)

    def _by_words(self, text: str) -> np.ndarray:
        held = np.maximum(self._held(text, self._stems), 0.5 * self._held(text, self._headings))
        rarity = 1 / np.sqrt(np.maximum(1, held.sum(axis=0)))
        return np.asarray(held @ rarity / (rarity.sum() or 1))

    def _fit(self, statement: str, question: str) -> np.ndarray:
        if question not in self._questions:
            self._questions[question] = self._by_words(question)
        fit = self._by_words(statement) + _QUESTION_WEIGHT * self._questions[question]
        places = np.sort(np.argsort(-fit, kind="stable")[:_MOST_EMBEDDED])
        lines = [f"{self._lines[place].lead} {self._lines[place].text}".strip() for place in places]
        vectors = self._embed([statement, question or statement, *lines])
        fit[places] += vectors[2:] @ (vectors[0] + _QUESTION_WEIGHT * vectors[1])
        return np.asarray(fit)

    def _passage(self, statement: str, question: str, places: list[int], *, whole_rows: bool) -> Passage:
        lines = [self._lines[place] for place in sorted(places)]
        lacking = 1 - self._held(f"{statement} {question}", [self._stems[place] for place in places]).max(axis=0)
        parts = []
        for line in lines:
            needs_heading = (self._held(f"{statement} {question}", [self._joined(line.heading)]) @ lacking).any()
            parts += [line.heading if needs_heading else "", line.lead, line.whole if whole_rows else line.text]
        text = "\n".join(filter(None, dict.fromkeys(parts)))
        held = self._held(statement, [self._joined(text)])
        return Passage(text, self._lines[places[0]].chunk, float(held.mean()) if held.size else 0.0, len(places))

    def new_words(self, statement: str, question: str, passage: Passage) -> float:
        """How many of the statement's words stand neither in the texts nor in the question.

        One with a synonym or a translation in the passage counts for less.
        """
        held = self._held(statement, [*self._stems, self._joined(question)]).max(axis=0)
        spelling = {stem: word for word in words(statement) for stem in terms(word, self._lang)}
        new = [spelling[stem] for stem, found in zip(sorted(spelling), held, strict=True) if not found]
        known = [word for word in dict.fromkeys(words(f"{passage.text} {question}")) if terms(word, self._lang)]
        if not new or not known:
            return len(new)
        nearest = (self._embed(new) @ self._embed(known).T).max(axis=1)
        return float(np.interp(nearest, [_UNRELATED, _SYNONYMOUS], [1, 0]).sum())

    def closeness(self, statement: str, passage: Passage) -> float:
        """The cosine of the statement and the passage's nearest line."""
        vectors = self._embed([statement, *passage.text.splitlines()])
        return float((vectors[1:] @ vectors[0]).max())

    def find(self, statement: str, question: str, short_answer: str = "") -> tuple[Passage, Passage]:
        """The fewest lines that cover the statement, and those with what else may bear on it.

        A `short_answer` is the part of the statement that its question's words would otherwise outweigh.
        """
        fit = self._fit(statement, question) + _SHORT_ANSWER_WEIGHT * self._by_words(short_answer)
        fit -= _COST_OF_A_TITLE * np.array([line.text == line.heading for line in self._lines])
        held = self._held(statement, self._stems)
        weights = held.any(axis=0) / np.sqrt(np.maximum(1, held.sum(axis=0)))
        weights /= weights.sum() or 1
        ranked = np.argsort(-fit, kind="stable").tolist()
        picked = ranked[:1]

        def has_room() -> bool:
            size = sum(len(self._lines[place].text) for place in picked)
            return len(picked) < _MOST_LINES and size < _MOST_CHARACTERS

        def cover(share: float) -> None:
            while has_room() and held[picked].max(axis=0) @ weights < share:
                gain = held @ (weights * (1 - held[picked].max(axis=0)))
                if gain.max() < _WORTH_ADDING:
                    return
                picked.append(int(np.argmax(gain * (1 + np.maximum(fit, 0)))))

        cover(_ENOUGH)
        narrow = self._passage(statement, question, picked, whole_rows=False)
        cover(1)
        before = [ranked[0] - 1] if ranked[0] and self._lines[ranked[0] - 1].chunk == narrow.chunk else []
        for place in (*ranked[1:2], *before):  # a pronoun may point to the line before
            if has_room() and place not in picked:
                picked.append(place)
        return narrow, self._passage(statement, question, picked, whole_rows=True)
