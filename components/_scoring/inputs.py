"""From what the evaluator's sockets take to the sample that is scored."""

import functools
from collections.abc import Sequence
from typing import Any

from haystack import Document

from .. import checks
from .._text.citations import without_citations
from .._text.no_answer import NO_ANSWER
from .._text.reasoning import all_reasoning
from .._text.words import language
from ..errors import InputError, JudgeError
from ..judges._base import Judge
from ..judges._contract import CheckedJudge
from ..judges._task import JudgeTask
from ..records import Turn
from ..stock_outputs import Message, read_answer, read_history
from .session import Sample

_UNRESOLVED = "The question follows a conversation, and was judged as it stands, since the judge "


def _turns(history: Sequence[Message] | None) -> list[Turn]:
    """`Pipeline.run` also hands over a `history` that is meant for a user's own component, in any shape."""
    try:
        return read_history(history)
    except (InputError, TypeError):
        return [Turn(role="user", content=str(history))]


def read_inputs(
    query: str | None, response: Any, documents: Sequence[Document | str] | None, history: Sequence[Message] | None
) -> dict[str, Any]:
    """As the results' `traces["input"]` hold them. A stock component's response may bring the other three along."""
    answer = None if response is None else read_answer(response)
    question = checks.question(answer.query if answer and query is None else query)
    documents = answer.documents if answer and documents is None else documents
    found = [
        item if isinstance(item, Document) else Document(content=item and checks.whole_characters(item))
        for item in documents or []
    ]
    inputs: dict[str, Any] = {"query": question, "response": None, "documents": found}
    optional: dict[str, Any] = {"history": _turns(history), "chunks_unknown": documents is None}
    if answer:
        quoted = [question, *(item.content or "" for item in found)]
        reasoning, inputs["response"] = all_reasoning(checks.whole_characters(answer.text), quoted)
        optional |= {"reasoning": reasoning.strip(), "meta": answer.meta}
        optional["history"] = answer.history if history is None else optional["history"]
    return inputs | {name: value for name, value in optional.items() if value}


async def resolve(judge: Judge, task: JudgeTask, typed: str | None) -> JudgeError | None:
    """Make the task's question stand alone, or return why the judge cannot be asked.

    The judge starts from what the user `typed`, so that a rephraser's mistake does not become the question. If it
    cannot tell, the rephraser's question stands. Without one, the task's notes show the doubt.
    """
    given, task.question = task.question, typed or task.question
    try:
        if (question := await CheckedJudge(judge, task).resolve()) is None:
            task.notes["resolve"] = f"{_UNRESOLVED}has no method `resolve`."
    except JudgeError as error:
        if error.cause != "bad_reply":
            task.question = given
            return error
        question, task.notes["resolve"] = None, f"{_UNRESOLVED}gave no usable reply to resolve it."
    if question is None or "resolve" in task.notes:
        question = given
        if given != task.question:
            task.notes.pop("resolve", None)
    task.question = question
    return None


def without_marks(given: Sample) -> Sample:
    """The sample as the judge reads it: no citation marks, and no blank chunks."""
    chunks = given.retrieved_contexts
    judged = functools.partial(without_citations, chunks=chunks or [], question=given.user_input)
    reference = given.reference and (judged(given.reference).strip() or given.reference)
    return Sample(
        given.user_input,
        given.response and judged(given.response).strip(),
        reference or (NO_ANSWER[language(given.user_input) or "en"] if given.unanswerable else None),
        None if chunks is None else [chunk for chunk in chunks if chunk.strip()],
        given.unanswerable,
    )
