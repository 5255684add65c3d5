"""Whether a text supports a statement: what the models and the exact checks find, and the verdict that follows."""

import asyncio
from dataclasses import dataclass

from ..._language.claims import polarity, short_answer
from ..._language.exact import aligned, mismatch
from ..._language.words import language, question_key
from ...records import Verdict
from .._task import JudgeTask
from . import _prompts as prompts
from ._fit import DOUBT, Fit
from ._models import Entailment, Models
from ._passages import Passage, Passages

_CERTAIN = 100.0
_CLEARLY_IMPLIED = 4.0
_FAR_APART = 0.3  # the share of a statement's words that another answer holds
# A small model calls true what it knows to be true. Words that the text lacks are the sign to ask it again.
_MANY_NEW_WORDS, _MOST_NEW_WORDS, _COST_OF_A_NEW_WORD, _WEIGHT_OF_TRUE = 3, 7, 2.0, 0.3


@dataclass
class Reading:
    """All that a verdict rests on."""

    statement: str
    question: str  # for a short answer
    claim: str  # with its values written as the text writes them
    says: bool | None  # for a bare yes or no
    narrow: Passage
    wide: Passage
    passage: Passage  # the widest that was read
    new_words: int
    settled: tuple[bool, str] | None  # a verdict that needs no reader, and its reason
    conflict: bool = False  # an exact check settled it
    entailment: Entailment = Entailment(0.0, 0.0)  # noqa: RUF009 (a tuple)
    true: float = 0.0  # the reader's log-odds
    rewording: float | None = None
    settles: float = 0.0

    def asked(self, template: str, passage: Passage) -> str:
        return template.format(passage=passage.text, question=self.question, statement=self.claim)

    def check(self, passage: Passage) -> str:
        short = prompts.IS_RIGHT_ANSWER if self.says is None else prompts.YES_OR_NO
        return self.asked(short if self.question else prompts.IS_TRUE, passage)

    def strength(self, fit: Fit, *, against_answer: bool = False) -> float:
        """Above 0 where the statement holds, in log-odds."""
        if self.settled:
            return _CERTAIN if self.settled[0] else -_CERTAIN
        if self.says is not None:
            return min((self.true - fit.yes) * (1 if self.says else -1), self.settles - fit.settles)
        both = self.true + fit.entailment * self.entailment.implies
        if against_answer:
            return both + fit.overlap * (self.wide.overlap - 0.5) - fit.match
        if self.rewording is None or fit.new_words is None:
            return both - fit.support
        cost = _COST_OF_A_NEW_WORD * min(self.new_words, _MOST_NEW_WORDS)
        nothing_added = self.rewording + self.entailment.implies + _WEIGHT_OF_TRUE * self.true - cost
        return min(both - fit.support, nothing_added - fit.new_words)


def _prepare(statement: str, passages: Passages, asked: str) -> Reading:
    question, answer = short_answer(statement)
    says, rest = polarity(answer)
    bare = bool(question) and says is not None and not rest
    claim = aligned(answer if question or not rest else rest, passages.text)
    sought = question if bare else f"{question} {claim}".strip()
    narrow, wide = passages.find(sought, asked)
    translated = {language(claim), language(wide.text)} == {"en", "de"}
    new_words = 0 if question or translated else passages.new_words(claim, asked)
    reading = Reading(statement, question, claim, says if bare else None, narrow, wide, narrow, new_words, None)
    if not question and question_key(claim) in map(question_key, narrow.text.splitlines()):
        reading.settled = True, "The passage says it word for word."
    elif not bare and (conflict := mismatch(claim, passages.text, asked)):
        reading.settled, reading.conflict = (False, f"An exact check failed: {conflict}."), True
    return reading


def _first_stage(
    statements: list[str], texts: list[str], models: Models, question: str, against_answer: bool
) -> list[Reading]:
    """All that needs no reader. Blocks."""
    lang = language(" ".join(statements)) or language(" ".join(texts)) or "en"
    passages = Passages(texts, lang, models.embed)
    readings = [_prepare(statement, passages, question) for statement in statements]
    tested = [reading for reading in readings if not reading.settled and reading.says is None]
    pairs = [(reading.narrow.text, f"{reading.question} {reading.claim}".strip()) for reading in tested]
    for reading, found in zip(tested, models.entailments(pairs), strict=True):
        reading.entailment, one_line = found, reading.narrow.lines == 1 and not reading.question
        far_apart = reading.new_words > _MANY_NEW_WORDS and reading.wide.overlap < _FAR_APART
        if one_line and reading.narrow.overlap == 1 and found.implies > _CLEARLY_IMPLIED:
            reading.settled = True, "One sentence has all its words, and clearly implies it."
        elif against_answer and far_apart and found.implies < -_CLEARLY_IMPLIED:
            reading.settled = False, "The other answer has few of its words, and clearly does not imply it."
    return readings


async def read(
    statements: list[str], texts: list[str], models: Models, fit: Fit, task: JudgeTask, *, against_answer: bool = False
) -> list[Reading]:
    """How each statement stands to the texts, which are chunks or another answer."""
    readings = await asyncio.to_thread(_first_stage, statements, texts, models, task.question, against_answer)
    unsettled = [reading for reading in readings if not reading.settled]
    asks = []
    for reading in unsettled:
        asks.append((reading, "true", reading.check(reading.narrow)))
        if reading.says is not None:
            asks.append((reading, "settles", reading.asked(prompts.SETTLES_IT, reading.narrow)))
        elif reading.new_words >= _MANY_NEW_WORDS and fit.new_words is not None and not against_answer:
            asks.append((reading, "rewording", reading.asked(prompts.IS_REWORDING, reading.narrow)))
    leanings = await models.leanings(prompts.CHECK, [text for _, _, text in asks], task)
    for (reading, field, _), leaning in zip(asks, leanings, strict=True):
        setattr(reading, field, leaning)

    low, high = fit.second_look
    again = [r for r in unsettled if low < r.true < high and r.says is None and not against_answer]
    leanings = await models.leanings(prompts.CHECK, [reading.check(reading.wide) for reading in again], task)
    for reading, leaning in zip(again, leanings, strict=True):
        reading.true, reading.passage = (reading.true + leaning) / 2, reading.wide
    return readings


def by_strength(statement: str, strength: float, reasons: tuple[str, str]) -> Verdict:
    """`reasons` are those for holding and for not holding."""
    reason = f"{reasons[strength <= 0]} ({strength:+.1f} from the threshold)."
    verdict = Verdict(statement=statement, verdict=int(strength > 0), reason=reason)
    if abs(strength) < DOUBT:
        verdict["unsure"] = True
    return verdict


def verdict_on(reading: Reading, fit: Fit, *, against_answer: bool = False) -> Verdict:
    reasons = "Follows from the passage", "Does not follow from the passage"
    verdict = by_strength(reading.statement, reading.strength(fit, against_answer=against_answer), reasons)
    if reading.settled:
        verdict["reason"] = reading.settled[1]
    verdict["passage"] = reading.passage.text
    if not against_answer:
        verdict["chunk"] = reading.passage.chunk
    return verdict
