"""Checking each reply against what was asked. Every reader returns a typed answer or raises `BadReplyError`."""

from difflib import SequenceMatcher
from typing import Any

from ..._language.claims import claims, short_answer
from ..._language.outline import outline
from ..._language.refusals import substance
from ..._language.words import language, negated, numbers, share, terms, words
from ...records import Estimate, Verdict
from .._base import classified
from .._task import Question
from ._json import BadReplyError, bit, entries, entry, wording
from ._prompts import BEST_RATING, RATINGS

_SAME_STATEMENT = 0.65


class NoStatementsError(BadReplyError):
    cause = "no_statements"


def _likeness(asked: str, quoted: str) -> float:
    """1 for the same words, less for a rewording, 0 where a number or a negation changed."""
    first, second = words(asked), words(quoted)
    if first == second:
        return 1.0
    if numbers(asked) != numbers(quoted) or negated(asked) != negated(quoted):
        return 0.0
    lang = language(asked) or "en"
    ours, theirs = set(terms(asked, lang)), set(terms(quoted, lang))
    overlap = 2 * len(ours & theirs) / max(1, len(ours) + len(theirs))
    return 0.99 * max(overlap, 0.9 * SequenceMatcher(None, first, second).ratio())


def _pair_up(asked: list[str], judged: list[Verdict]) -> dict[int, Verdict]:
    """The verdicts by the place of their statement. A statement that was not asked, or comes twice, is refused."""
    paired: dict[int, Verdict] = {}
    rows = [([_likeness(statement, verdict["statement"]) for statement in asked], verdict) for verdict in judged]
    for row, verdict in sorted(rows, key=lambda item: -max(item[0])):
        quoted = verdict["statement"]
        if max(row) < _SAME_STATEMENT:
            raise BadReplyError(f'"{quoted}" is not among the given statements; copy them word by word')
        free = [place for place, likeness in enumerate(row) if likeness == max(row) and place not in paired]
        if not free:
            raise BadReplyError(f'"{quoted}" was judged more than once')
        if len({tuple(words(asked[place])) for place in free}) > 1:
            raise BadReplyError(f'"{quoted}" could be any of several statements; copy them word by word')
        paired[free[0]] = {**verdict, "statement": asked[free[0]]}
    return paired


def _each_once(asked: list[str], judged: list[Verdict]) -> list[Verdict]:
    if len(judged) != len(asked):
        raise BadReplyError(f"there were {len(judged)} verdicts for {len(asked)} statements; judge each exactly once")
    return [verdict for _, verdict in sorted(_pair_up(asked, judged).items())]


def _left_out(parts: list[str], question: str, said: str, fewest: int) -> list[str]:
    """The parts none of whose own words were said. Words shared with the question or another part prove nothing."""
    lang = language(" ".join(parts)) or "en"
    stems = [set(terms(part, lang)) for part in parts]
    common, heard = set(terms(question, lang)), set(terms(said, lang))
    own = [mine.difference(common, *stems[:place], *stems[place + 1 :]) for place, mine in enumerate(stems)]
    return [part for part, mine in zip(parts, own, strict=True) if len(mine) >= fewest and not mine & heard]


def _check_breakdown(statements: list[str], question: str, text: str, fewest: int) -> None:
    if not statements:
        raise NoStatementsError("no statements were listed, though the answer is not empty")
    lang = language(text) or language(question) or "en"
    source = set(terms(f"{question} {text}", lang))
    for statement in statements:
        stems = set(terms(statement, lang))
        if len(stems) >= 3 and share(stems, source) < 0.2:
            raise BadReplyError(f'"{statement}" does not come from the answer; keep its words and language')
    prose = "\n\n".join(unit.text for unit in outline(text) if unit.kind not in ("code", "heading", "lead"))
    parts = [part for part in claims(question, prose) if substance(short_answer(part)[1])]  # the rest may be left out
    if len(parts) > 1 and (missing := _left_out(parts, question, " ".join(statements), fewest)):
        raise BadReplyError(f'no statement covers "{missing[0]}"')


def _verdict(item: Any, value: int) -> Verdict:
    statement = wording(item if isinstance(item, str) else entry(item, "statement"), "statement")
    reason = str(item.get("reason") or "") if isinstance(item, dict) else ""
    return Verdict(statement=statement, verdict=value, reason=reason)


def read_statements(value: Any, question: str, text: str) -> list[str]:
    statements = [_verdict(item, 1)["statement"] for item in entries(value, "statements")]
    _check_breakdown(statements, question, text, fewest=2)
    return statements


def read_verdicts(value: Any, asked: list[str]) -> list[Verdict]:
    return _each_once(asked, [_verdict(item, bit(item, "verdict")) for item in entries(value, "statements")])


def read_attributions(value: Any, question: str, reference: str) -> list[Verdict]:
    verdicts = [_verdict(item, bit(item, "attributed")) for item in entries(value, "classifications")]
    statements = [verdict["statement"] for verdict in verdicts]
    if len({tuple(words(statement)) for statement in statements}) < len(statements):
        raise BadReplyError("a statement was judged more than once")
    _check_breakdown(statements, question, reference, fewest=1)
    return verdicts


def read_classes(value: Any, question: str, response: list[str], reference: list[str]) -> list[Verdict]:
    true, false, missing = (
        [_verdict(item, int(key == "TP")) for item in entries(entry(value, key), key)] for key in ("TP", "FP", "FN")
    )
    judged = _each_once(response, true + false)
    lacking = _pair_up(reference, missing)
    covered = [statement for place, statement in enumerate(reference) if place not in lacking]
    unsaid = [s for s in _left_out(reference, question, " ".join(response), fewest=1) if s in covered]
    if true and unsaid:
        # A statement whose words the response never uses can only be covered by a paraphrase, which is a true
        # statement that does not repeat another part of the reference.
        lang = language(" ".join(reference)) or "en"
        others = [set(terms(f"{question} {s}", lang)) for s in reference if s not in unsaid]
        spare = [v for v in true if not any(share(set(terms(v["statement"], lang)), other) >= 0.8 for other in others)]
        if not spare or len(covered) > len(true):
            raise BadReplyError(f'"{unsaid[0]}" is neither in the answer nor listed under FN')
    return classified(judged, [verdict for _, verdict in sorted(lacking.items())])


def _only(value: Any) -> Any:
    """Some models put a single object in a list."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def read_question(value: Any) -> Question:
    item = _only(value)
    return Question(wording(entry(item, "question"), "question"), bool(bit(item, "noncommittal")))


def read_estimate(value: Any) -> Estimate:
    item = _only(value)
    rating = str(entry(item, "rating")).strip().removesuffix(".0")
    if rating not in map(str, range(BEST_RATING + 1)):
        raise BadReplyError(f'"rating" must be a whole number from 0 to {BEST_RATING}, not {rating[:40]}')
    return Estimate(value=RATINGS[int(rating)], reason=str(item.get("reason") or ""))
