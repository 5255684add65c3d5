"""Checking each reply against what was asked. Every reader returns a typed answer or raises `BadReplyError`."""

import itertools
import unicodedata
from collections import Counter, defaultdict, deque
from difflib import SequenceMatcher
from typing import Any

from ..._text.claims import claims, short_answer
from ..._text.outline import outline
from ..._text.refusals import substance
from ..._text.words import language, negated, numbers, share, terms, words
from ...records import Estimate, Verdict
from .._base import classified
from .._task import Question
from ._json import BadReplyError, bit, entries, entry, wording

# The estimate for each rating. A part of the answer stays below one half, so that a refusal is not blamed for it.
RATINGS = (0.0, 0.25, 0.4, 0.75, 1.0)
BEST_RATING = len(RATINGS) - 1

_SAME_STATEMENT = 0.65
_MOST_COMPARISONS = 10_000  # reworded statements times asked ones; a copied one needs none
_COMPARED_IN_ORDER = 200  # words of a statement
_NEARLY_ALL = 0.8


class NoStatementsError(BadReplyError):
    cause = "no_statements"


class _Wording:
    """What a statement is compared by."""

    def __init__(self, text: str) -> None:
        self.words, self.facts = tuple(words(text)), (numbers(text), negated(text))
        self.lang, self.stems = language(text) or "en", {lang: set(terms(text, lang)) for lang in ("en", "de")}


def _likeness(asked: _Wording, quoted: _Wording) -> float:
    """Below 1 for a rewording, and 0 where it is too far off, or where a number or a negation changed."""
    if asked.facts != quoted.facts:
        return 0.0
    ours, theirs = asked.stems[asked.lang], quoted.stems[asked.lang]
    best = 2 * len(ours & theirs) / max(1, len(ours) + len(theirs))
    in_order = SequenceMatcher(None, asked.words[:_COMPARED_IN_ORDER], quoted.words[:_COMPARED_IN_ORDER])
    if 0.9 * in_order.quick_ratio() > max(best, _SAME_STATEMENT):  # no ratio is above the quick one
        best = max(best, 0.9 * in_order.ratio())
    return 0.99 * best if 0.99 * best >= _SAME_STATEMENT else 0.0


def _pair_up(asked: list[str], judged: list[Verdict]) -> dict[int, Verdict]:
    """The verdicts by the place of their statement. A statement that was not asked, or comes twice, is refused."""
    places: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
    for place, statement in enumerate(asked):
        places[tuple(words(statement))].append(place)
    paired: dict[int, Verdict] = {}
    reworded = []
    for verdict in judged:
        if (same := places.get(tuple(words(verdict["statement"])))) is None:
            reworded.append(verdict)
        elif not same:
            raise BadReplyError(f'"{verdict["statement"]}" was judged more than once')
        else:
            paired[same.popleft()] = verdict
    if len(reworded) * len(asked) > _MOST_COMPARISONS:
        raise BadReplyError(f"{len(reworded)} statements differ from the given ones; copy them word by word")
    given = list(map(_Wording, asked)) if reworded else []
    quotes = (_Wording(verdict["statement"]) for verdict in reworded)
    rows = [[_likeness(statement, quote) for statement in given] for quote in quotes]
    for row, verdict in sorted(zip(rows, reworded, strict=True), key=lambda item: -max(item[0], default=0)):
        quoted = verdict["statement"]
        if not (best := max(row, default=0)):
            raise BadReplyError(f'"{quoted}" is not among the given statements; copy them word by word')
        free = [place for place, likeness in enumerate(row) if likeness == best and place not in paired]
        if not free:
            raise BadReplyError(f'"{quoted}" was judged more than once')
        if len({given[place].words for place in free}) > 1:
            raise BadReplyError(f'"{quoted}" could be any of several statements; copy them word by word')
        paired[free[0]] = verdict
    return {place: {**verdict, "statement": asked[place]} for place, verdict in paired.items()}


def _each_once(asked: list[str], judged: list[Verdict]) -> list[Verdict]:
    if len(judged) != len(asked):
        raise BadReplyError(f"there were {len(judged)} verdicts for {len(asked)} statements; judge each exactly once")
    return [verdict for _, verdict in sorted(_pair_up(asked, judged).items())]


def _left_out(parts: list[str], question: str, said: str, fewest: int) -> list[str]:
    """The parts none of whose own words were said. Words shared with the question or another part prove nothing."""
    lang = language(" ".join(parts)) or "en"
    stems = [set(terms(part, lang)) for part in parts]
    common, heard = set(terms(question, lang)), set(terms(said, lang))
    holders = Counter(stem for mine in stems for stem in mine)
    own = [{stem for stem in mine if holders[stem] == 1 and stem not in common} for mine in stems]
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


def _breakdown(value: Any, key: str) -> list[Any]:
    """An emoji that stands by itself claims nothing."""

    def is_emoji(item: Any) -> bool:
        text = item.get("statement") if isinstance(item, dict) else item
        return isinstance(text, str) and not any(map(str.isalnum, text)) and "So" in map(unicodedata.category, text)

    return [item for item in entries(value, key) if not is_emoji(item)]


def read_statements(value: Any, question: str, text: str) -> list[str]:
    statements = [_verdict(item, 1)["statement"] for item in _breakdown(value, "statements")]
    _check_breakdown(statements, question, text, fewest=2)
    return statements


def read_verdicts(value: Any, asked: list[str]) -> list[Verdict]:
    return _each_once(asked, [_verdict(item, bit(item, "verdict")) for item in entries(value, "statements")])


def read_attributions(value: Any, question: str, reference: str) -> list[Verdict]:
    verdicts = [_verdict(item, bit(item, "attributed")) for item in _breakdown(value, "classifications")]
    statements = [verdict["statement"] for verdict in verdicts]
    if len({tuple(words(statement)) for statement in statements}) < len(statements):
        raise BadReplyError("a statement was judged more than once")
    _check_breakdown(statements, question, reference, fewest=1)
    return verdicts


def _all_repeat(statements: list[str], parts: set[str], question: str, lang: str) -> bool:
    """Whether nearly all words of each statement stand in the question and one of the parts."""
    asked, holders = set(terms(question, lang)), defaultdict[str, list[set[str]]](list)
    for stems in (set(terms(part, lang)) for part in parts):
        for stem in stems:
            holders[stem].append(stems)

    def repeats(stems: set[str]) -> bool:
        # Such a part lacks few of the words, so it has one of the rarest.
        rarest = sorted(stems - asked, key=lambda stem: len(holders[stem]))[: round(len(stems) * (1 - _NEARLY_ALL)) + 1]
        others = itertools.chain([set[str]()], *(holders[stem] for stem in rarest))
        return any(share(stems, (stems & asked) | (stems & other)) >= _NEARLY_ALL for other in others)

    return bool(parts) and all(repeats(set(terms(statement, lang))) for statement in statements)


def read_classes(value: Any, question: str, response: list[str], reference: list[str]) -> list[Verdict]:
    true, false, missing = (
        [_verdict(item, int(key == "TP")) for item in entries(entry(value, key), key)] for key in ("TP", "FP", "FN")
    )
    judged = _each_once(response, true + false)
    lacking = _pair_up(reference, missing)
    covered = [statement for place, statement in enumerate(reference) if place not in lacking]
    unsaid = list(filter(set(covered).__contains__, _left_out(reference, question, " ".join(response), fewest=1)))
    if true and unsaid:
        # A statement whose words the response never uses can only be covered by a paraphrase, which is a true
        # statement that does not repeat another part of the reference.
        lang, said = language(" ".join(reference)) or "en", [verdict["statement"] for verdict in true]
        if len(covered) > len(true) or _all_repeat(said, set(reference).difference(unsaid), question, lang):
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


def read_follow_up(value: Any) -> str:
    """Empty where the message stands alone."""
    item = _only(value)
    return "" if bit(item, "stands_alone") else wording(entry(item, "question"), "question")
