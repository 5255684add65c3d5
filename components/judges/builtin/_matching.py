"""Splitting a reference into facts, and sorting them and the response's statements into true, false and missing."""

import asyncio
import math

from ...records import Verdict
from .._base import classified
from .._task import JudgeTask
from . import _prompts as prompts
from ._asking import about_facts, about_joints, as_text, bare, clauses, wording
from ._models import Models
from ._passages import Passages
from ._support import verdict_on, verify

_GIVES = "Gives a fact of the reference", "The response does not give it"


async def split(statements: list[str], models: Models, task: JudgeTask) -> list[str]:
    """A model's own Yes or No cannot tell where a fact ends, so without heads the sentences stay whole."""
    if not models.heads:
        return statements
    parts = list(map(clauses, statements))
    asked = [one for each in parts for one in about_joints(each)]
    odds = iter(await models.by_heads(asked, task))
    found = []
    for statement, (first, *others) in zip(statements, parts, strict=True):
        facts = [first]
        for clause in others:
            facts[-1:] = [facts[-1].rstrip(",;"), clause] if next(odds)[0] > 0 else [f"{facts[-1]} {clause}"]
        found += facts if facts[1:] else [statement]
    return list(dict.fromkeys(found))


def _wording(statements: list[str]) -> list[str]:
    return [wording(clause) for statement in statements for clause in clauses(statement)]


def unsettled(response: list[str], reference: list[str], models: Models, question: str) -> dict[str, prompts.Asked]:
    """What the model must read: every fact, unless the response is the reference word for word. Blocks."""
    if _wording(response) == _wording(reference):
        return {}
    passages = Passages([as_text(response)], question, models.embed)
    return dict(zip(reference, about_facts(reference, passages, question), strict=True))


async def _read(asked: list[prompts.Asked], models: Models, task: JudgeTask) -> list[list[float]]:
    """For each fact, the log-odds that it is given, and else that it is contradicted."""
    if models.heads:
        return await models.by_heads(asked, task)
    given = await models.yes_log_odds(prompts.REFERENCE, [one.in_full for one in asked], task)
    lacking = [one for one, odds in zip(asked, given, strict=True) if odds <= 0]
    texts = [prompts.CONTRADICTS.format(text=one.text, fact=one.branch.statement) for one in lacking]
    denied = dict(zip(lacking, await models.yes_log_odds(prompts.CHECK, texts, task), strict=True))
    return [[odds, denied.get(one, 0.0)] for one, odds in zip(asked, given, strict=True)]


def _holders(facts: list[str], response: list[str], models: Models, question: str) -> list[str]:
    """For each fact, the response's statement that comes nearest to it. Blocks."""
    if not facts or not response[1:]:
        return response * len(facts)
    passages = Passages(list(map(bare, response)), question, models.embed)
    return [response[passages.nearest(bare(fact)).chunk - 1] for fact in facts]


async def match(response: list[str], reference: list[str], models: Models, task: JudgeTask) -> list[Verdict]:
    """A statement that gives a fact is right, though it may say more. Any other must follow from the reference."""
    asked = await asyncio.to_thread(unsettled, response, reference, models, task.question)
    odds = {fact: [math.inf, 0.0] for fact in reference}
    odds |= zip(asked, await _read(list(asked.values()), models, task), strict=True)
    given = sorted((fact for fact in reference if odds[fact][0] > 0), key=lambda fact: -odds[fact][0])
    # A statement that gives several facts shows the doubt of the least sure.
    holders = await asyncio.to_thread(_holders, given, response, models, task.question)
    said = {
        statement: verdict_on(statement, odds[fact][0], _GIVES, models) | {"passage": bare(fact)}
        for statement, fact in zip(holders, given, strict=True)
    }
    others = [statement for statement in response if statement not in said]
    if others and reference[1:]:
        for verdict in await verify(others, [as_text(reference)], models, task):
            verdict.pop("chunk")
            said[verdict["statement"]] = verdict
    beside = "Does not give the reference's fact."
    return classified(
        [said.get(statement) or Verdict(statement=statement, verdict=0, reason=beside) for statement in response],
        [verdict_on(fact, odds[fact][0], _GIVES, models) | {"contradicted": odds[fact][1] > 0} for fact in reference],
    )
