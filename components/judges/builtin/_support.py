"""Whether a text supports a statement: what the models and the exact checks find, and the verdict that follows."""

import asyncio
from dataclasses import dataclass

from ..._language.claims import polarity, short_answer
from ..._language.exact import aligned, mismatch, unknown_values
from ..._language.words import language, question_key
from ...records import Verdict
from .._task import JudgeTask
from . import _prompts as prompts
from ._fit import DOUBT, Fit
from ._models import Entailment, Models
from ._passages import Passage, Passages

_CERTAIN = 100.0
_CLEARLY_IMPLIED = 4.0
_FEW_WORDS, _NEARLY_ALL = 0.5, 0.85  # shares of a statement's words in its passage
_USUAL_COSINE, _LOG_ODDS_OF_A_WORD = 0.65, 2.0
_OWN_WORDS_UP_TO, _LEEWAY_OF_A_WORD, _PLAINLY_TRUE = 1.5, 3.0, 7.0
_MOST_NEW_WORDS, _MOST_UNFAMILIAR, _WORDS_FOR_A_NEW_VALUE = 8, 4, 1.5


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
    is_first: bool
    settled: tuple[bool, str] | None = None  # a verdict that needs no reader, and its reason
    conflict: bool = False  # an exact check settled it
    new_words: float = 0.0
    closeness: float = 0.0
    entailment: Entailment = Entailment(0.0, 0.0)  # noqa: RUF009 (a tuple)
    true: float = _CERTAIN  # the reader's log-odds, where it was asked
    true_of_wide: float = -_CERTAIN  # at the second look alone
    settles: float = _CERTAIN

    def asked(self, template: str, passage: Passage) -> str:
        return template.format(passage=passage.text, question=self.question, statement=self.claim)

    def check(self, passage: Passage) -> str:
        short = prompts.IS_RIGHT_ANSWER if self.says is None else prompts.YES_OR_NO
        return self.asked(short if self.question else prompts.IS_TRUE, passage)

    def nothing_added(self, fit: Fit) -> float:
        """Below 0 where the statement says more than the text. A small reader calls true what it knows to be true."""
        if fit.new_words is None or self.question:
            return _CERTAIN
        allowed = fit.new_words + fit.opening * self.is_first + fit.entailment * self.entailment.implies
        allowed += fit.closeness * (self.closeness - _USUAL_COSINE)
        return _LOG_ODDS_OF_A_WORD * (allowed - min(self.new_words, _MOST_NEW_WORDS))

    @property
    def in_own_words(self) -> bool:
        """Made of the text's words, so that rewording cannot explain a lukewarm reader. It may join two facts."""
        one_source = self.narrow.lines == 1 and self.narrow.overlap >= _NEARLY_ALL and self.entailment.implies > 0
        own = self.narrow.overlap > _FEW_WORDS and self.new_words < _OWN_WORDS_UP_TO
        return own and not one_source and not self.question

    @property
    def may_lack_a_line(self) -> bool:
        """The passage neither covers the statement nor speaks against it, as with one that sums up a long text."""
        return not self.question and self.wide.overlap < 1 and self.entailment.rules_out < -_CLEARLY_IMPLIED

    @property
    def may_be_invented(self) -> bool:
        """In other words that the entailment model doubts: a free paraphrase, or what the reader knows anyway."""
        if self.new_words >= _OWN_WORDS_UP_TO:
            return self.entailment.implies < -DOUBT
        return self.wide.overlap <= _FEW_WORDS and self.entailment.implies < -_CLEARLY_IMPLIED

    def needs_second_look(self, fit: Fit) -> bool:
        low, high = fit.second_look
        is_close = low < self.true < (_PLAINLY_TRUE if self.in_own_words else high)
        return is_close and self.says is None and self.wide.text != self.narrow.text

    def strength(self, fit: Fit) -> float:
        """Above 0 where the statement holds, in log-odds."""
        if self.settled:
            return _CERTAIN if self.settled[0] else -_CERTAIN
        if self.says is not None:
            return min((self.true - fit.yes) * (1 if self.says else -1), self.settles - fit.settles)
        follows = self.true - fit.contradiction * self.entailment.rules_out - fit.support
        follows -= fit.unfamiliar * min(self.new_words, _MOST_UNFAMILIAR)
        if self.in_own_words:  # more lines confirm a statement that sums them up, and expose one that mixes them
            best = max(self.true, self.true_of_wide)
            follows = min(follows, best + _LEEWAY_OF_A_WORD * self.new_words - fit.own_words)
        return min(follows, self.nothing_added(fit), self.settles - fit.addresses)


def _prepare(statement: str, passages: Passages, asked: str, is_first: bool) -> Reading:
    question, answer = short_answer(statement)
    says, rest = polarity(answer)
    bare = bool(question) and says is not None and not rest
    claim = aligned(answer if question or not rest else rest, passages.text)
    sought = question if bare else f"{question} {claim}".strip()
    narrow, wide = passages.find(sought, asked, claim if question and not bare else "")
    reading = Reading(statement, question, claim, says if bare else None, narrow, wide, narrow, is_first)
    if not question and question_key(claim) in map(question_key, narrow.text.splitlines()):
        reading.settled = True, "The passage says it word for word."
    elif not bare and (conflict := mismatch(claim, passages.text, asked)):
        reading.settled, reading.conflict = (False, f"An exact check failed: {conflict}."), True
    elif not question:
        reading.new_words, reading.closeness = passages.new_words(claim, asked, wide), passages.closeness(claim, wide)
        reading.new_words += _WORDS_FOR_A_NEW_VALUE * bool(unknown_values(claim, f"{asked}\n{passages.text}"))
    return reading


def first_stage(statements: list[str], texts: list[str], models: Models, question: str) -> list[Reading]:
    """All that needs no reader. Blocks."""
    lang = language(" ".join(statements)) or language(" ".join(texts)) or "en"
    passages = Passages(texts, lang, models.embed)
    readings = [_prepare(statement, passages, question, not place) for place, statement in enumerate(statements)]
    tested = [reading for reading in readings if not reading.settled and reading.says is None]
    pairs = [(reading.narrow.text, f"{reading.question} {reading.claim}".strip()) for reading in tested]
    for reading, found in zip(tested, models.entailments(pairs), strict=True):
        reading.entailment, one_line = found, reading.narrow.lines == 1 and not reading.question
        if one_line and reading.narrow.overlap == 1 and found.implies > _CLEARLY_IMPLIED:
            reading.settled = True, "One sentence has all its words, and clearly implies it."
    return readings


async def read(statements: list[str], texts: list[str], models: Models, fit: Fit, task: JudgeTask) -> list[Reading]:
    """How each statement stands to the texts, which are chunks or another answer."""
    readings = await asyncio.to_thread(first_stage, statements, texts, models, task.question)
    unsettled = [reading for reading in readings if not reading.settled and reading.nothing_added(fit) > -DOUBT]
    asks = [(reading, "true", reading.check(reading.narrow)) for reading in unsettled]
    asks += [(r, "settles", r.asked(prompts.SETTLES_IT, r.narrow)) for r in unsettled if r.says is not None]
    leanings = await models.leanings(prompts.CHECK, [text for _, _, text in asks], task)
    for (reading, field, _), leaning in zip(asks, leanings, strict=True):
        setattr(reading, field, leaning)

    again = [reading for reading in unsettled if reading.needs_second_look(fit)]
    leanings = await models.leanings(prompts.CHECK, [reading.check(reading.wide) for reading in again], task)
    for reading, leaning in zip(again, leanings, strict=True):
        reading.true, reading.true_of_wide, reading.passage = (reading.true + leaning) / 2, leaning, reading.wide

    # "600 seconds" may stand in the text for something else.
    weak = [r for r in unsettled if r.question and r.says is None and r.true < 0 < r.strength(fit)]
    leanings = await models.leanings(prompts.CHECK, [r.asked(prompts.SETTLES_IT, r.passage) for r in weak], task)
    for reading, leaning in zip(weak, leanings, strict=True):
        reading.settles = leaning
    return readings


def by_strength(statement: str, strength: float, reasons: tuple[str, str]) -> Verdict:
    """`reasons` are those for holding and for not holding."""
    reason = f"{reasons[strength <= 0]} ({strength:+.1f} from the threshold)."
    verdict = Verdict(statement=statement, verdict=int(strength > 0), reason=reason)
    if abs(strength) < DOUBT:
        verdict["unsure"] = True
    return verdict


def verdict_on(reading: Reading, fit: Fit, *, against_answer: bool = False) -> Verdict:
    strength = reading.strength(fit)
    against = (
        "Says more than the passage" if strength == reading.nothing_added(fit) else "Does not follow from the passage"
    )
    verdict = by_strength(reading.statement, strength, ("Follows from the passage", against))
    if reading.settled:
        verdict["reason"] = reading.settled[1]
    elif strength > 0 and reading.may_be_invented:
        verdict["reason"] += " The entailment model disagrees."
        verdict["unsure"] = True
    elif strength <= 0 < reading.nothing_added(fit) and reading.may_lack_a_line:
        verdict["reason"] += " The entailment model finds no contradiction."
        verdict["unsure"] = True
    verdict["passage"] = reading.passage.text
    if not against_answer:
        verdict["chunk"] = reading.passage.chunk
    return verdict
