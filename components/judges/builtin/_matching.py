"""Sorting the statements of a response and a reference into true, false and missing."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..._language.claims import alternatives, polarity, short_answer
from ..._language.exact import aligned, mismatch, unknown_values
from ..._language.words import language, question_key, share, terms
from ...records import Verdict
from .._base import classified
from .._task import JudgeTask
from . import _prompts as prompts
from ._fit import DOUBT, Fit
from ._models import Models
from ._support import Reading, by_strength, read, verdict_on

_CERTAIN = 100.0
_OTHER_VALUES = 6.0  # against an answer that has its own values in place of the reference's
_MOST_COMPARED = 2  # statements that share no word with a one-statement reference
_LONGEST_WHOLE = 1500  # characters
_RULED_OUT = 2.0


def _bare(statement: str) -> str:
    return short_answer(statement)[1]


def _as_text(statements: list[str]) -> str:
    """Statements as a text to test against, a paragraph each."""
    parts = map(short_answer, statements)
    return "\n\n".join(f"{question[:-1]}: {answer}" if question else answer for question, answer in parts)


def _own_words(statement: str, asked: set[str], lang: str) -> set[str]:
    stems = set(terms(_bare(statement), lang))
    return stems - asked or stems


@dataclass
class _Comparison:
    """How a part of the response stands to a reference of one statement."""

    statements: list[str]
    settled: tuple[bool, str] | None = None
    agrees: float = 0.0
    other_values: bool = False

    def strength(self, reference: str, fit: Fit) -> float:
        if self.settled:
            return _CERTAIN if self.settled[0] else -_CERTAIN
        threshold = fit.short_answer if short_answer(reference)[0] else fit.sentence_answer
        return self.agrees - _OTHER_VALUES * self.other_values - threshold


def _exactly(part: list[str], reference: str, question: str) -> _Comparison:
    said = " ".join(map(_bare, part))
    (ours, our_rest), (theirs, their_rest) = polarity(said), polarity(reference)
    if ours is not None and theirs is not None and (ours != theirs or not (our_rest and their_rest)):
        return _Comparison(part, (ours == theirs, f"Gives the {'same' if ours == theirs else 'opposite'} yes or no."))
    options = [reference, *alternatives(reference)] if len(reference.split(" or ")) > 1 else [reference]
    if question_key(aligned(said, reference)) in map(question_key, options):
        return _Comparison(part, (True, "Gives the reference word for word."))
    if conflict := mismatch(said, reference, question):
        return _Comparison(part, (False, f"An exact check failed: {conflict}."))
    missed = all(unknown_values(option, f"{question}\n{said}") for option in options)
    return _Comparison(part, other_values=missed and bool(unknown_values(said, f"{question}\n{reference}")))


async def _held_against(parts: list[list[str]], expected: str, models: Models, task: JudgeTask) -> list[_Comparison]:
    question = task.question[-300:]
    found = await asyncio.to_thread(lambda: [_exactly(part, expected, question) for part in parts])
    unsettled = [comparison for comparison in found if not comparison.settled]
    texts = [" ".join(map(_bare, comparison.statements)) for comparison in unsettled]
    said = await asyncio.to_thread(lambda: [aligned(text, expected) for text in texts])
    asked = [prompts.AGREES.format(question=question, reference=expected, statement=text) for text in said]
    for comparison, leaning in zip(unsettled, await models.leanings(prompts.COMPARE, asked, task), strict=True):
        comparison.agrees = leaning
    return found


async def _compare(response: list[str], reference: str, models: Models, fit: Fit, task: JudgeTask) -> list[_Comparison]:
    """The parts of the response that may give the reference's one statement, each held against it."""
    lang = language(" ".join(response)) or language(task.question) or "en"
    wanted = _own_words(reference, set(terms(task.question, lang)), lang)
    shares = {statement: share(wanted, set(terms(_bare(statement), lang))) for statement in response}
    parts = [[s] for place, s in enumerate(response) if place < _MOST_COMPARED or shares[s]]
    found = await _held_against(parts, _bare(reference), models, task)
    # Statements are read together only where each may give a part. Otherwise one would gain from its neighbour.
    together = [statement for statement in response if shares[statement]]
    if share(wanted, set(terms(" ".join(map(_bare, together)), lang))) <= max(shares.values()):
        is_given = any(comparison.strength(reference, fit) > 0 for comparison in found)
        together = [] if is_given or short_answer(reference)[0] else response[:_MOST_COMPARED]
    if len(together) > 1 and sum(map(len, together)) < _LONGEST_WHOLE:
        found += await _held_against([together], _bare(reference), models, task)
    return found


def _against_one(response: list[str], reference: str, found: list[_Comparison], fit: Fit) -> list[Verdict]:
    def best(among: list[_Comparison], statement: str) -> Verdict:
        if not among:
            return Verdict(statement=statement, verdict=0, reason="Says something that the reference does not.")
        chosen = max(among, key=lambda comparison: comparison.strength(reference, fit))
        reasons = "Gives the reference's answer", "Does not give the reference's answer"
        verdict = by_strength(statement, chosen.strength(reference, fit), reasons)
        if chosen.settled:
            verdict["reason"] = chosen.settled[1]
        elif not verdict["verdict"] and not chosen.other_values and chosen.agrees > -DOUBT:
            verdict["unsure"] = True  # the model itself leans neither way
        return verdict

    about: dict[str, list[_Comparison]] = defaultdict(list)
    for comparison in found:
        for statement in comparison.statements:
            about[statement].append(comparison)

    def bearing_on(statement: str) -> list[_Comparison]:
        among = about[statement]
        return [comparison for comparison in among[:1] if comparison.settled] or among

    said = [best(bearing_on(statement), statement) for statement in response]
    if any(verdict["verdict"] for verdict in said):
        return classified(said, [])
    # The question has one answer, so a clearly different one contradicts it. A part of the answer does not.
    lang = language(reference) or "en"
    is_part = set(terms(" ".join(map(_bare, response)), lang)) < set(terms(reference, lang))
    differs = found[0].strength(reference, fit) < -DOUBT and (bool(found[0].settled) or not is_part)
    missing = Verdict(statement=reference, verdict=0, reason="No statement of the response gives it.")
    return classified(said, [missing | {"contradicted": differs}])


def _against_many(response: list[Reading], reference: list[Reading], fit: Fit, question: str) -> list[Verdict]:
    """Each side was read against the other side's statements."""
    said, expected = ([verdict_on(r, fit, against_answer=True) for r in side] for side in (response, reference))
    lang = language(" ".join(reading.statement for reading in response)) or "en"
    asked, holders = set(terms(question, lang)), defaultdict[str, list[int]](list)
    for place, reading in enumerate(response):
        for stem in set(terms(_bare(reading.statement), lang)):
            holders[stem].append(place)
    for reading, verdict in zip(reference, expected, strict=True):
        if not verdict["verdict"]:
            opposed = reading.entailment.rules_out > _RULED_OUT and reading.narrow.overlap >= 0.5
            verdict["contradicted"] = reading.conflict or opposed
            continue
        # A statement that gives one of the reference's and says more besides is right.
        held = np.zeros(len(said))
        for stem in _own_words(reading.statement, asked, lang):
            held[holders[stem]] += 1
        place = int(held.argmax())
        if not said[place]["verdict"] and not response[place].conflict and held[place]:
            reason = "Holds a statement of the reference."
            said[place] = verdict | {
                "statement": said[place]["statement"],
                "reason": reason,
                "passage": reading.statement,
            }
    ours, theirs = (polarity(_bare(side[0].statement)) for side in (response, reference))
    if ours[0] is not None and theirs[0] is not None and (ours[0] != theirs[0] or not (ours[1] and theirs[1])):
        same = ours[0] == theirs[0]
        for side in (said, expected):
            reason = f"Gives the {'same' if same else 'opposite'} yes or no."
            side[0] = Verdict(statement=side[0]["statement"], verdict=int(same), reason=reason)
        expected[0]["contradicted"] = not same
    return classified(said, expected)


async def match(
    response: list[str], reference: list[str], models: Models, fit: Fit, task: JudgeTask
) -> Callable[[Fit], list[Verdict]]:
    """Have the models read both sides. The result gives the verdicts under any thresholds."""
    if len(reference) > 1:
        said, expected = await asyncio.gather(
            read(response, [_as_text(reference)], models, fit, task),
            read(reference, [_as_text(response)], models, fit, task),
        )
        return lambda chosen: _against_many(said, expected, chosen, task.question)
    wanted, rest = polarity(_bare(reference[0]))
    if wanted is None or rest or polarity(_bare(response[0]))[0] is not None:
        found = await _compare(response, reference[0], models, fit, task)
        return lambda chosen: _against_one(response, reference[0], found, chosen)
    # The reference is a bare yes or no, and the response has neither word: the question is put to the response.
    reading = (await read(reference, [_as_text(response)], models, fit, task))[0]
    holder = [next((statement for statement in response if _bare(statement) in reading.narrow.text), response[0])]
    return lambda chosen: _against_one(
        response, reference[0], [_Comparison(holder, agrees=reading.strength(chosen) + chosen.short_answer)], chosen
    )
