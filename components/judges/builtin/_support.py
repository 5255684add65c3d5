"""Whether texts support a statement, and the verdict that follows from log-odds."""

import asyncio
import math

from scipy.special import expit

from ...records import Verdict
from .._task import JudgeTask
from . import _prompts as prompts
from ._asking import about_support, wording
from ._models import Models
from ._passages import Passages

# A verdict is unsure where its log-odds lie this near to 0. A head's are calibrated; a model's own run larger.
DOUBT_OF_A_HEAD, DOUBT_OF_A_MODEL = 1.0, 2.0


def verdict_on(statement: str, odds: float, reasons: tuple[str, str], models: Models) -> Verdict:
    """`reasons` are those for holding and for not holding. Infinite odds come from an exact check."""
    verdict = Verdict(statement=statement, verdict=int(odds > 0), reason=f"{reasons[odds <= 0]}.")
    if math.isinf(odds):
        return verdict
    if models.heads:
        verdict["probability"] = round(float(expit(odds)), 3)
        verdict["reason"] = f"{reasons[odds <= 0]} ({min(0.99, expit(abs(odds))):.0%} sure)."
    else:
        verdict["reason"] = f"{reasons[odds <= 0]} (log-odds {odds:+.1f})."
    if abs(odds) < (DOUBT_OF_A_HEAD if models.heads else DOUBT_OF_A_MODEL):
        verdict["unsure"] = True
    return verdict


def unsettled(statements: list[str], passages: Passages, question: str) -> dict[str, prompts.Asked]:
    """What the model must read: all but the sentences that a text has word for word. Blocks."""
    rest = [
        statement
        for statement in dict.fromkeys(statements)
        if wording(statement) not in map(wording, passages.nearest(statement).text.splitlines())
    ]
    return dict(zip(rest, about_support(rest, passages, question), strict=True))


async def verify(statements: list[str], texts: list[str], models: Models, task: JudgeTask) -> list[Verdict]:
    """Each verdict names the nearest lines, and the text that has the best of them."""
    passages = await asyncio.to_thread(Passages, texts, task.question, models.embed)
    asked = await asyncio.to_thread(unsettled, statements, passages, task.question)
    if models.heads:
        read = [row[0] for row in await models.by_heads(list(asked.values()), task)]
    else:
        read = await models.yes_log_odds(prompts.SUPPORT, [one.in_full for one in asked.values()], task)
    odds, verdicts = dict(zip(asked, read, strict=True)), []
    for statement in statements:
        holds = "Follows from the text" if statement in odds else "The text says it word for word"
        verdict = verdict_on(statement, odds.get(statement, math.inf), (holds, "Does not follow from the text"), models)
        nearest = passages.nearest(statement)
        verdicts.append(verdict | {"passage": nearest.text, "chunk": nearest.chunk})
    return verdicts
