"""Whether the chunks can answer a question. A cross-encoder finds the lines that may, and the model reads those."""

import asyncio
from dataclasses import dataclass

from scipy.special import expit

from ..._language.sentences import pieces
from ...records import Estimate
from .._task import JudgeTask
from . import _prompts as prompts
from ._fit import Fit
from ._models import Models
from ._passages import Line, lines_of

_WINDOW = 800  # characters that the cross-encoder reads at once
_MOST_WINDOWS, _SEARCHED_WINDOWS = 100, 2
# The reader's time goes with its passage. At this length it takes no longer than the verdicts on a reference.
_MOST_CHARACTERS = 350
_LONGEST_LINE, _LONGEST_QUESTION = 500, 400


@dataclass(frozen=True)
class Found:
    passage: str
    chunk: int
    relevance: float  # the cross-encoder's log-odds for the best window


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
                windows[-1].append(Line(part, part, line.lead, line.heading, number))
                room -= len(part)
    return windows[:_MOST_WINDOWS]


def find(question: str, chunks: list[str], models: Models) -> Found | None:
    """The lines that bear most on the question, in their order. Blocks."""
    if not (windows := _windows(chunks)):
        return None
    ranked = sorted(
        zip(models.relevances(question, list(map(_text, windows))), windows, strict=True), key=lambda w: -w[0]
    )
    lines = [(around, line) for around, window in ranked[:_SEARCHED_WINDOWS] for line in window]
    lines = [(around, line) for around, line in lines if line.whole != line.heading] or lines
    alone = models.relevances(question, [_text([line]) for _, line in lines])
    picked: list[int] = []
    for place in sorted(range(len(lines)), key=lambda place: -alone[place] - lines[place][0]):
        if not picked or len(_text([lines[each][1] for each in (*picked, place)])) <= _MOST_CHARACTERS:
            picked.append(place)
    return Found(_text([lines[place][1] for place in sorted(picked)]), lines[picked[0]][1].chunk, ranked[0][0])


async def estimate(chunks: list[str], models: Models, fit: Fit, task: JudgeTask) -> Estimate:
    question = task.question[-_LONGEST_QUESTION:]
    if (found := await asyncio.to_thread(find, question, chunks, models)) is None:
        return Estimate(value=0.0, reason="The chunks hold no text.")
    asked = prompts.ANSWERS_IT.format(passage=found.passage, question=question)
    (leaning,) = await models.leanings(prompts.CHECK, [asked], task)
    value = float(expit(fit.answers(leaning, found.relevance)))
    reason = f"The lines that come nearest to the question {'seem' if value >= 0.5 else 'do not seem'} to answer it."
    return Estimate(value=value, reason=reason, passage=found.passage, chunk=found.chunk)
