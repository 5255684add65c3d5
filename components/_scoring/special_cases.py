"""The cases that ragas' formulas get wrong or cannot score: refusals, unanswerable questions and missing chunks.

The first row of `_CASES` that fits settles a metric. A user's function or rubric has no row.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from .. import formulas
from .._text.no_answer import is_no_answer
from ..errors import JudgeError
from ..records import Verdict, new_evidence
from .metric import Metric, Scored
from .session import Session


def _no_chunks(session: Session) -> bool:
    return not session.chunks


def _blank(session: Session) -> bool:
    return not session.response


def _may_be_unanswerable(session: Session) -> bool:
    return session.unanswerable is not False


async def _refuses(session: Session) -> bool:
    return not _blank(session) and await session.declines(session.response)


async def _none_holds(verdicts: Awaitable[list[Verdict]]) -> bool:
    try:
        return not any(verdict["verdict"] for verdict in await verdicts)
    except JudgeError as error:
        if error.cause != "no_statements":
            raise
        return True


# These two spare the judge a call: a reference that the chunks or the response bear out is not one without an answer.
async def _reference_not_found(session: Session) -> bool:
    if session.unanswerable is not None or _no_chunks(session):
        return True
    return await _none_holds(session.attributions())


async def _reference_not_met(session: Session) -> bool:
    return session.unanswerable is not None or await _none_holds(session.classes())


_declines, _unanswerable = Session.claims_nothing, Session.is_unanswerable


@dataclass(frozen=True)
class _Case:
    kinds: str  # the kinds of metric that it settles
    conditions: list[Callable[[Session], bool | Awaitable[bool]]]
    score: float | None  # None: the factual part is 0, and the cosine counts as usual
    reason: str
    refusal: bool | None = None
    factual: float | None = None


_NO_CLAIM = "The response is blank, a refusal or mere courtesy."
_NO_CHUNKS = "No chunks were retrieved."
_RIGHT_REFUSAL = "The refusal is right: the reference has no answer."
_NOTHING_TO_FIND = "The reference says that there is no answer, so there was nothing to retrieve."
_INVENTED = "The reference says that there is no answer, and the response gives one."

_CASES = (
    _Case(
        "correctness relevancy faithfulness ragas",
        [_may_be_unanswerable, _refuses, _unanswerable],
        1.0,
        _RIGHT_REFUSAL,
        refusal=True,
    ),
    _Case("recall", [_reference_not_found, _unanswerable], 1.0, _NOTHING_TO_FIND),
    _Case("recall ragas-on-chunks", [_no_chunks], 0.0, _NO_CHUNKS),
    _Case("faithfulness", [_no_chunks, _declines], 0.0, _NO_CHUNKS, refusal=True),
    _Case("faithfulness", [_no_chunks], 0.0, _NO_CHUNKS, refusal=False),
    _Case("faithfulness", [_declines], 0.0, _NO_CLAIM, refusal=True),
    _Case("relevancy", [_declines], 0.0, _NO_CLAIM, refusal=True),
    _Case("correctness", [_blank], 0.0, _NO_CLAIM, refusal=True, factual=0.0),
    _Case("correctness", [_declines], None, _NO_CLAIM, refusal=True, factual=0.0),
    _Case("correctness", [_reference_not_met, _unanswerable], None, _INVENTED, refusal=False, factual=0.0),
    _Case("ragas-on-response", [_blank], 0.0, "The response is blank."),
)


async def _fits(case: _Case, session: Session) -> bool:
    for condition in case.conditions:
        holds = condition(session)
        if not (await holds if inspect.isawaitable(holds) else holds):
            return False
    return True


async def _scored(case: _Case, metric: Metric, session: Session) -> Scored:
    evidence = new_evidence("scored", case.reason)
    if case.factual is not None:
        evidence["factual"] = case.factual
    if "correctness" in metric.kinds:
        evidence["coverage"] = case.score or 0.0
        evidence["contradicted"] = float(case.reason == _INVENTED)
    if case.refusal is not None:
        evidence["refusal"] = case.refusal
    if case.score is not None:
        return case.score, evidence
    evidence["cosines"] = await session.cosines(session.response, [session.reference])
    return formulas.correctness(0.0, evidence["cosines"][0], session.options.factual_weight), evidence


async def settle(metric: Metric, session: Session) -> Scored | None:
    """The score where a special case decides it."""
    if session.response and not is_no_answer(session.response):
        # Started now, these run beside the reading of the response's kinds, which the table waits for.
        if {"correctness", "faithfulness"}.intersection(metric.kinds):
            session.statements(session.response)
        if "correctness" in metric.kinds and not session.unanswerable:
            session.vectors([session.response, session.reference])
            session.statements(session.reference)
    for case in _CASES:
        if set(case.kinds.split()).intersection(metric.kinds) and await _fits(case, session):
            return await _scored(case, metric, session)
    return None
