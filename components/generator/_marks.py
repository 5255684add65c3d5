"""Choosing the chunks that an answer cites, by reading them.

A small model that is asked for a passage's number names a wrong one for about every fourth answer. The built-in judge's
head reads with the same weights, and tells which chunk supports a statement.
"""

import asyncio

from .._core.usage import Meter
from .._text.refusals import substance
from ..judges._task import JudgeTask
from ..judges.builtin import BuiltinJudge
from ..models.chat import LocalChatGenerator
from ..models.ranker import LocalRanker

_MOST_READ = 5  # chunks for one statement, as each takes a second. Mostly the first settles it.
_SURE, _SURELY_NOT = 0.73, 0.27  # the judge's own band of doubt
_CLEAR_LEAD = 2.0  # of the ranker's log-odds


def reader_for(model: object) -> BuiltinJudge | None:
    """None unless the model runs here and has heads."""
    if not isinstance(model, LocalChatGenerator):
        return None
    judge = BuiltinJudge(model=model.model, precision=model.precision, device=model.device)
    return judge if judge.has_heads else None


async def _supporting(
    reader: BuiltinJudge, statement: str, chunks: list[str], cited: list[int], task: JudgeTask
) -> list[int]:
    """The ranker tells which chunks are worth reading, and decides among them where the head is in doubt."""

    async def support(*numbers: int) -> float:
        (verdict,) = await reader.verify([statement], [chunks[number - 1] for number in sorted(numbers)], task)
        return verdict.get("probability", verdict["verdict"])

    ranker = LocalRanker(reader.ranking_model, precision=reader.precision, device=reader.device)
    odds = dict(enumerate(await asyncio.to_thread(ranker.log_odds, statement, chunks), 1))
    likely, alone = sorted(odds, key=lambda number: -odds[number])[:_MOST_READ], {}
    for number in sorted(likely, key=lambda number: number not in cited):
        alone[number] = await support(number)
        if alone[number] >= _SURE:
            return [number]
    if odds[likely[0]] < 0:  # no chunk is even about it
        return []
    if holding := [number for number, found in alone.items() if found >= 0.5 and odds[number] > 0]:
        return holding[:1]
    if alone[likely[0]] > _SURELY_NOT:
        return likely[:1]
    if likely[1:] and await support(*likely[:2]) > _SURELY_NOT:
        return [number for number in likely[:2] if odds[number] > odds[likely[0]] - _CLEAR_LEAD]
    return []


async def supporting_chunks(
    reader: BuiltinJudge, question: str, answer: str, chunks: list[str], meter: Meter
) -> list[int]:
    """For each statement a chunk that supports it, or two that do together. One that none supports adds none."""
    task, cited = JudgeTask(question, meter), list[int]()
    for sentence in await reader.kinds(answer, task):
        # "The manual does not say" follows from any chunk, so it rests on none.
        if sentence.kind == "claim" and (statement := substance(sentence.text)):
            cited += await _supporting(reader, statement, chunks, cited, task)
    return sorted(set(cited))
