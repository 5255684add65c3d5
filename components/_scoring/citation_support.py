"""Whether the chunks that an answer cites support the statements that cite them."""

import asyncio
from collections import defaultdict
from typing import Any

from .._text.citations import without_citations
from .._text.cited_sentences import cited_sentences
from .._text.claims import short_answer
from .._text.words import language, share, terms
from ..records import CITATION_SUPPORT, Verdict, new_evidence
from .core_metrics import scored_share
from .metric import ExtraMetric, Scored
from .session import Session


def _cited_statements(statements: list[str], sentences: list[tuple[str, list[int]]]) -> dict[str, tuple[int, ...]]:
    """A judge may reword the answer, so each statement takes the marks of the sentence that it most resembles."""
    lang = language(" ".join(statements)) or "en"
    own = [(set(terms(text, lang)), text, tuple(cited)) for text, cited in sentences]
    found: dict[str, tuple[int, ...]] = {}
    for statement in statements:
        said = set(terms(short_answer(statement)[1], lang))
        fits = [share(said, stems) + share(stems, said) for stems, _, _ in own]
        first = last = best = fits.index(max(fits))
        # A judge that keeps a sentence whole has joined the clauses that cite by themselves.
        while first and _is_clause(own[first - 1][1], statement):
            first -= 1
        while last + 1 < len(own) and _is_clause(own[last][1], statement) and own[last + 1][0] <= said:
            last += 1
        clauses = {text: cited for _, text, cited in own[first : last + 1]}
        found |= clauses if first < last else {statement: own[best][2]}
    return {statement: cited for statement, cited in found.items() if cited}


def _is_clause(text: str, statement: str) -> bool:
    return text[-1].isalnum() and any(f"{text}{joint}" in statement for joint in (",", ";", " "))


def _marks(numbers: list[int]) -> str:
    return "".join(f"[{number}]" for number in numbers)


class _Check:
    """Chunks go by their numbers in the answer. A verdict's `chunk` counts only those that are not blank."""

    def __init__(self, session: Session) -> None:
        self._session = session
        given = enumerate(session.given.retrieved_contexts or [], start=1)
        self._chunks = {number: text for number, text in given if text.strip()}

    async def _verify(self, statements: list[str], numbers: list[int]) -> list[Verdict]:
        verdicts = await self._session.verify(statements, [self._chunks[number] for number in numbers])
        for verdict in verdicts:
            if (place := verdict.pop("chunk", 0)) and place <= len(numbers):
                verdict["chunk"] = list(self._chunks).index(numbers[place - 1]) + 1
        return verdicts

    async def _source(self, statement: str, others: list[int]) -> tuple[int, Verdict] | None:
        """The chunk that supports it alone. The judge is asked about each only if it names none."""
        (together,) = await self._verify([statement], others)
        if not together["verdict"]:
            return None
        if "chunk" in together or not others[1:]:
            return list(self._chunks)[together["chunk"] - 1] if others[1:] else others[0], together
        each = await asyncio.gather(*(self._verify([statement], [number]) for number in others))
        return next(((number, alone) for number, (alone,) in zip(others, each, strict=True) if alone["verdict"]), None)

    async def _explained(self, verdict: Verdict, cited: list[int]) -> Verdict:
        verdict = {**verdict, "cited": cited, "reason": f"Cites {_marks(cited)}. {verdict['reason']}".strip()}
        others = [number for number in self._chunks if number not in cited]
        if not verdict["verdict"] and others and (source := await self._source(verdict["statement"], others)):
            verdict["supported_by"], found = source
            verdict["reason"] += f" It {'may be' if found.get('unsure') else 'is'} supported by [{source[0]}]."
            if "passage" in found and "chunk" in found:
                verdict["passage"], verdict["chunk"] = found["passage"], found["chunk"]
        return verdict

    async def of(self, statements: list[str], cited: list[int]) -> list[Verdict]:
        if real := [number for number in cited if number in self._chunks]:
            verdicts = await self._verify(statements, real)
        else:
            verdicts = [Verdict(statement=text, verdict=0, reason="There is no such chunk.") for text in statements]
        return await asyncio.gather(*(self._explained(verdict, cited) for verdict in verdicts))


class CitationSupport(ExtraMetric):
    """The share of cited statements that their own chunks support. An answer that cites nothing is skipped."""

    needs = ("response", "retrieved_contexts")
    steps = ("kinds", "statements", "verify")

    def identity(self) -> Any:
        return CITATION_SUPPORT

    async def score(self, session: Session) -> Scored:
        given = session.given
        sentences = cited_sentences(given.response or "", given.retrieved_contexts or [], given.user_input)
        cited: dict[str, tuple[int, ...]] = {}
        if any(numbers for _, numbers in sentences) and not await session.claims_nothing():
            cited = _cited_statements(await session.claims(), sentences)
        # Other scores read a mark that names no chunk as a part of the text.
        known = len(given.retrieved_contexts or [])
        cited = {without_citations(text) if max(own) > known else text: own for text, own in cited.items()}
        if not cited:
            return None, new_evidence("skipped", "No statement of the response cites a chunk.", cause="no_citations")
        by_marks: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for statement, numbers in cited.items():
            by_marks[numbers].append(statement)
        check = _Check(session)
        groups = await asyncio.gather(*(check.of(statements, [*numbers]) for numbers, statements in by_marks.items()))
        judged = {verdict["statement"]: verdict for group in groups for verdict in group}
        return scored_share([judged[statement] for statement in cited])
