"""Choosing the chunks that an answer cites, by reading them.

A small model that is asked for a passage's number names a wrong one for about every fourth answer. The built-in judge's
head reads with the same weights, and tells which chunk supports a statement.
"""

from .._core.usage import Meter
from .._text.claims import claims
from .._text.words import language, share, terms
from ..judges._task import JudgeTask
from ..judges.builtin import BuiltinJudge
from ..models.chat import LocalChatGenerator

_MOST_READ = 3  # chunks for one statement, as each takes a second or two
_SURE, _SURELY_NOT = 0.73, 0.27  # the judge's own band of doubt


def reader_for(model: object) -> BuiltinJudge | None:
    """None unless the model runs here and has heads."""
    if not isinstance(model, LocalChatGenerator):
        return None
    judge = BuiltinJudge(model=model.model, precision=model.precision, device=model.device)
    return judge if judge.has_heads else None


def _likeliest(statement: str, chunks: list[str]) -> list[int]:
    """The numbers of the chunks that are worth reading for it. Words decide only that."""
    lang = language(" ".join(chunks)) or "en"
    said, held = set(terms(statement, lang)), [set(terms(chunk, lang)) for chunk in chunks]
    rare = said - set.intersection(*held)
    return sorted(range(1, len(chunks) + 1), key=lambda number: -share(rare, held[number - 1]))[:_MOST_READ]


async def supporting_chunks(
    reader: BuiltinJudge, question: str, answer: str, chunks: list[str], meter: Meter
) -> list[int]:
    """For each statement the chunk that supports it best, or two that do together. One that none supports adds none."""
    task, cited = JudgeTask(question, meter), list[int]()

    async def support(statement: str, numbers: list[int]) -> float:
        (verdict,) = await reader.verify([statement], [chunks[number - 1] for number in numbers], task)
        return verdict.get("probability", verdict["verdict"])

    for statement in claims(question, answer):
        likely, found = _likeliest(statement, chunks), dict[tuple[int, ...], float]()
        for number in sorted(likely, key=lambda number: number not in cited):
            found[number,] = await support(statement, [number])
            if found[number,] >= _SURE:
                break
        if max(found.values()) < 0.5 and likely[1:]:
            pair = sorted(likely[:2])
            found[tuple(pair)] = await support(statement, pair)
        if found[best := max(found, key=found.__getitem__)] > _SURELY_NOT:
            cited += [number for number in best if number not in cited]
    return sorted(cited)
