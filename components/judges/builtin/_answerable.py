"""Whether the chunks can answer a question. Two small models find the lines that may, for the chat model to read."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from ..._text.claims import polarity
from ..._text.outline import Cell, outline
from ..._text.sentences import pieces
from ...records import Estimate
from .._task import JudgeTask
from . import _prompts as prompts
from ._models import Models
from ._thresholds import Thresholds

_WINDOW = 800  # characters that the cross-encoder reads at once
_MOST_WINDOWS, _SEARCHED_WINDOWS, _RANKED_LINES = 100, 5, 10
# Log-odds for a cosine of 1. The cross-encoder alone prefers a line of the right form on another subject, and where it
# also ranked the chunks, it would repeat the search's mistakes.
_WEIGHT_OF_MEANING = 25
# The chat model's time goes with its passage.
_MOST_CHARACTERS = 350
_LONGEST_TITLE, _LONGEST_LINE, _LONGEST_QUESTION = 150, 500, 400


@dataclass(frozen=True)
class Found:
    passage: str
    chunk: int
    relevance: float  # the cross-encoder's log-odds for the best window


@dataclass(frozen=True)
class Line:
    """A sentence, a list item, a table's row, or a cell of a row with ticks."""

    whole: str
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
        if not any(map(_tick, unit.cells)):
            yield Line(whole, unit.lead, heading, chunk)
            continue
        for cell in unit.cells:
            yield Line(_tick(cell) or f"{cell.row}, {cell.column}: {cell.value}", unit.lead, heading, chunk)


def _text(lines: list[Line]) -> str:
    return "\n".join(
        filter(None, dict.fromkeys(part for line in lines for part in (line.heading, line.lead, line.whole)))
    )


def _windows(chunks: list[str]) -> list[list[Line]]:
    """Runs of lines, each within one chunk."""
    windows: list[list[Line]] = []
    for number, chunk in enumerate(chunks, start=1):
        room = 0
        for line in {line.whole: line for line in lines_of(number, chunk)}.values():
            for part in pieces(line.whole, _LONGEST_LINE):
                if len(part) > room:
                    windows.append([])
                    room = _WINDOW
                windows[-1].append(Line(part, line.lead, line.heading, number))
                room -= len(part)
    return windows[:_MOST_WINDOWS]


def find(question: str, chunks: list[str], models: Models) -> Found | None:
    """The lines that bear most on the question, in their order. Blocks."""
    if not (windows := _windows(chunks)):
        return None
    relevances = models.relevances(question, list(map(_text, windows)))
    ranked = sorted(zip(relevances, windows, strict=True), key=lambda pair: -pair[0])[:_SEARCHED_WINDOWS]
    lines = [(around, line) for around, window in ranked for line in window]
    lines = [(around, line) for around, line in lines if line.whole != line.heading] or lines
    texts = [_text([line]) for _, line in lines]
    vectors = models.embed([question, *texts])
    fits = np.array([around for around, _ in lines]) + _WEIGHT_OF_MEANING * vectors[1:] @ vectors[0]
    places = np.argsort(-fits, kind="stable")[:_RANKED_LINES]
    fits = fits[places] + models.relevances(question, [texts[place] for place in places])
    picked: list[int] = []
    for place in places[np.argsort(-fits, kind="stable")].tolist():
        if not picked or len(_text([lines[each][1] for each in (*picked, place)])) <= _MOST_CHARACTERS:
            picked.append(place)
    return Found(_text([lines[place][1] for place in sorted(picked)]), lines[picked[0]][1].chunk, ranked[0][0])


async def estimate(chunks: list[str], models: Models, thresholds: Thresholds, task: JudgeTask) -> Estimate:
    question = task.question[-_LONGEST_QUESTION:]
    if (found := await asyncio.to_thread(find, question, chunks, models)) is None:
        return Estimate(value=0.0, reason="The chunks hold no text.")
    asked = prompts.ANSWERS_IT.format(passage=found.passage, question=question)
    (yes_odds,) = await models.yes_log_odds(prompts.CHECK, [asked], task)
    value = float(expit(thresholds.answers(yes_odds, found.relevance)))
    reason = f"The lines that come nearest to the question {'seem' if value >= 0.5 else 'do not seem'} to answer it."
    return Estimate(value=value, reason=reason, passage=found.passage, chunk=found.chunk)
