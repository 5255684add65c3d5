"""One attempt at a row: the model writes, the index is searched, and the judge reads."""

import copy
from dataclasses import dataclass
from typing import Any, TypedDict

from haystack import Document

from haystack_integrations.components.craig import AnswerEvaluator, ContextRetriever, QuestionDrafter, ServiceError
from haystack_integrations.components.craig.checks import LONGEST_QUESTION
from haystack_integrations.components.craig.rights import may_read
from haystack_integrations.components.craig.testsets import Row

from .._search.passages import body_of, heading_of, path_of
from .asked import Dislike

_FEWEST_READ, _READ_BESIDES = 5, 3  # chunks, before a question counts as unanswerable
REASONS = {
    "unsupported": "the judge found that the source does not support the reference",
    "judge_unsure": "the judge was unsure whether the source supports the reference",
    "judge_failed": "the judge gave no verdict",
    "duplicate": "nearly the same as an earlier question",
    "answerable": "meant to be unanswerable, but the manuals answer it",
    "not_answered": "its passage does not answer the question",
    "not_standalone": "not clear without its passage or conversation",
    "copied": "in the passage's own words",
    "gives_answer_away": "the question holds its answer",
    "long_reference": "the reference is not short",
    "wrong_language": "not in the document's language",
    "too_long": "too long for the model",
    "unusable_reply": "the model's reply was cut off or not of the form asked for",
}


class Attempt(TypedDict):
    question: str
    reference: str
    source: dict[str, Any] | None  # path, section, passage and `restricted`. None for an unanswerable question
    problem: str | None  # one of REASONS


def as_row(attempt: Attempt, groups: list[str]) -> Row:
    """A row from a restricted page has the groups that it was drafted with."""
    row = Row("", attempt["question"], attempt["reference"], model_drafted=True)
    if source := attempt["source"]:
        row.reference_documents, row.reference_contexts = [source["path"]] * bool(source["path"]), [source["passage"]]
        row.tags, row.groups = {"section": source["section"]}, groups if source.get("restricted") else None
    else:
        row.unanswerable = True
    return row


def _about_the_reference(problem: str | None, *, is_proposed: bool) -> str:
    if not is_proposed:
        return f"Write a reference: {REASONS[problem]}." if problem else "The reference is the model's."
    if not problem:
        return "The reference is a user's, and the judge finds it in the passage."
    why = "the judge found no passage that supports it" if problem == "unsupported" else REASONS[problem]
    return f"The reference is a user's, and {why}."


def disliked_row(dislike: Dislike, attempt: Attempt, groups: list[str]) -> Row:
    """Whatever became of the attempt, a person gets to see the question."""
    if problem := attempt["problem"]:
        row = Row("", dislike.question, dislike.proposal, model_drafted=True, groups=groups or None)
    else:
        row = as_row(attempt, groups)
    row.tags = row.tags | {"feedback": dislike.note(_about_the_reference(problem, is_proposed=bool(dislike.proposal)))}
    return row


@dataclass
class Attempts:
    drafter: QuestionDrafter
    retriever: ContextRetriever
    evaluator: AnswerEvaluator
    groups: list[str]  # whose pages are read

    async def answerable(self, chunk: Document, asked: list[str]) -> Attempt:
        return await self._judged(await self.drafter.run_async([chunk], asked=asked))

    async def unanswerable(self, chunk: Document, asked: list[str]) -> Attempt:
        draft = await self.drafter.run_async([chunk], unanswerable=True, asked=asked)
        if not draft["problem"]:
            draft = await self._looked_up(draft["question"], chunk)
        return await self._judged(draft | ({"problem": "answerable"} if draft["source"] else {}))

    async def real(self, question: str) -> Attempt:
        return await self._judged(await self._looked_up(question))

    async def proposed(self, question: str, reference: str) -> Attempt:
        """A user's own answer, with the first of the chunks found that supports it."""
        for chunk in await self._found(f"{question} {reference}"[:LONGEST_QUESTION]):
            attempt = await self._judged(
                {"question": question, "reference": reference, "source": chunk, "problem": None}
            )
            if attempt["problem"] != "unsupported":
                return attempt
        return {"question": question, "reference": reference, "source": None, "problem": "unsupported"}

    async def _found(self, question: str) -> list[Document]:
        """Also by words alone and by meaning alone, so that a poor setting does not make a question unanswerable."""
        most = max(_FEWEST_READ, self.retriever.top_k)
        found = (await self.retriever.run_async(question, top_k=most, groups=self.groups))["documents"]
        for search in ("bm25", "dense"):
            plain = copy.copy(self.retriever)
            plain.search, plain.reranker = search, None
            found += (await plain.run_async(question, top_k=_READ_BESIDES, groups=self.groups))["documents"]
        return list({chunk.content: chunk for chunk in found}.values())

    async def _looked_up(self, question: str, *also: Document) -> dict[str, Any]:
        chunks = {chunk.content: chunk for chunk in (*await self._found(question), *also)}
        return await self.drafter.run_async(list(chunks.values()), question=question)

    async def _judged(self, draft: dict[str, Any]) -> Attempt:
        chunk, problem = draft["source"], draft["problem"]
        if chunk and not problem:
            problem = await self._objection(draft["question"], draft["reference"], chunk)
        source = chunk and {"path": path_of(chunk), "section": heading_of(chunk), "passage": body_of(chunk)}
        if chunk and not may_read(chunk.meta, []):
            source["restricted"] = True
        return {"question": draft["question"], "reference": draft["reference"], "source": source, "problem": problem}

    async def _objection(self, question: str, reference: str, chunk: Document) -> str | None:
        """A row stands only if finding its source would give it a context recall of 1."""
        output = await self.evaluator.run_async(
            question, documents=[chunk], reference=reference, metrics=["context_recall"], unanswerable=False
        )
        recall = output["result"]["context_recall"]
        evidence = (recall.traces or {})["output"]["evidence"]
        if evidence.get("cause") in ("unavailable", "rejected"):
            raise ServiceError(f"{evidence['reason']} The same command resumes.")
        if recall.value != 1:
            return "judge_failed" if recall.value is None else "unsupported"
        doubted = any(verdict.get("unsure") for verdict in evidence["verdicts"])
        return "judge_unsure" if doubted and "unmeasured_language" not in evidence else None
