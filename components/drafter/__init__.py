"""The component that writes a test question and its reference."""

import random
from collections.abc import Sequence
from typing import Any

from haystack import Document, component
from haystack.dataclasses import ChatMessage

from .. import checks
from .._core.lifecycle import call_if_present, close_model
from .._core.loop import on_loop, wait
from .._core.serialisation import Serialisable
from .._text.no_answer import NO_ANSWER
from .._text.reasoning import without_reasoning
from .._text.words import language
from ..checks import Component, checked_settings
from ..errors import InputError
from ..models._any_chat_model import chat
from ..models._failures import ChatError, is_cut_off
from ..models.chat import LocalChatGenerator
from . import _prompts as prompts
from ._pointing import points_at_a_text
from ._replies import YES_OR_NO, agree, brings_up, first_word, gives_away, is_copied, is_short, labelled, language_of

_OUTPUTS: dict[str, Any] = {"question": str, "reference": str, "source": Document | None, "problem": str | None}
_MOST_TOKENS = 100


class _RejectedError(Exception):
    """Holds the code of the problem."""


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise _RejectedError(problem)


def _take_reference(draft: dict[str, Any], reference: str, chunk: Document) -> None:
    draft |= {"reference": reference, "source": chunk}
    _require(reference and reference != draft["question"], "unusable_reply")
    _require(not brings_up(prompts.OUR_WORDS, reference, f"{chunk.content} {draft['question']}"), "not_standalone")
    _require(is_short(reference), "long_reference")


@component
class QuestionDrafter(Serialisable):
    """Writes a test question about a chunk, or finds the reference of a question among chunks. `craig draft` uses it.

    It checks the wording, and that the chunk answers the question. Whether the source supports the reference is for a
    judge to say.

    ```python
    chunk = Document(content="Mail is fetched over IMAP on port 143.")
    QuestionDrafter().run(documents=[chunk])["question"]
    ```
    """

    @checked_settings
    def __init__(self, chat_generator: Component | None = None) -> None:
        """
        :param chat_generator: Any Haystack chat generator. By default the local model.
        """
        self.chat_generator = LocalChatGenerator() if chat_generator is None else chat_generator

    def warm_up(self) -> None:
        """Ready the model."""
        call_if_present("warm_up", self.chat_generator)

    def close(self) -> None:
        """Release the model's connections."""
        close_model(self.chat_generator)

    @component.output_types(**_OUTPUTS)
    def run(
        self,
        documents: list[Document],
        question: str | None = None,
        unanswerable: bool = False,
        asked: list[str] | None = None,
    ) -> dict[str, Any]:
        """
        :param documents: The one chunk to ask about, or with a `question`, the chunks that may answer it.
        :param question: A question that needs its reference.
        :param unanswerable: Write a question that the chunk leaves open.
        :param asked: Questions not to write again.
        :returns: The `question`, its `reference`, and the chunk that is its `source`, or None where none answers it.
            `problem` is None for a usable draft, else `unusable_reply`, `wrong_language`, `copied`, `long_reference`,
            `gives_answer_away`, `not_answered`, `not_standalone` or `too_long`.
        """
        self.warm_up()
        return wait(self._draft(documents, question, unanswerable, asked or []))

    @component.output_types(**_OUTPUTS)
    async def run_async(
        self,
        documents: list[Document],
        question: str | None = None,
        unanswerable: bool = False,
        asked: list[str] | None = None,
    ) -> dict[str, Any]:
        """Like `run`."""
        self.warm_up()
        return await on_loop(self._draft(documents, question, unanswerable, asked or []))

    async def _draft(
        self, documents: list[Document], question: str | None, unanswerable: bool, asked: list[str]
    ) -> dict[str, Any]:
        draft: dict[str, Any] = {"question": question or "", "reference": "", "source": None, "problem": None}
        try:
            if question is not None:
                await self._find_reference(draft, documents)
            elif len(documents) == 1:
                await self._write(draft, documents[0], unanswerable, asked)
            else:
                raise InputError(f"A question is written about one chunk, not {len(documents)}. Give one document.")
        except _RejectedError as rejection:
            return draft | {"problem": str(rejection)}
        return draft | ({} if draft["source"] else {"reference": NO_ANSWER[language(draft["question"]) or "en"]})

    async def _write(self, draft: dict[str, Any], chunk: Document, unanswerable: bool, asked: Sequence[str]) -> None:
        passage, path = chunk.content or "", str(chunk.meta.get("path", ""))
        lang = language_of(passage, chunk.meta.get("language"))
        angle = random.Random(f"{len(asked)} {passage}").choice(prompts.SELDOM_IN_MANUALS)
        requests = [f"Ask about something else than: {earlier}" for earlier in asked]
        task = prompts.writing_task(
            passage, path, lang, *requests, angle if unanswerable else prompts.ONE_FACT[lang or "en"]
        )
        question, reference = labelled(
            await self._reply(prompts.WRITE_UNANSWERABLE if unanswerable else prompts.WRITE, task)
        )
        draft["question"] = question
        _require(len(question.split()) > 1 and is_short(question), "unusable_reply")
        _require(lang is None or language(question) in (lang, None), "wrong_language")
        _require(not brings_up(prompts.OUR_WORDS, question, f"{path} {passage}"), "not_standalone")
        _require(not points_at_a_text(question), "not_standalone")
        _require(not is_copied(question, passage), "copied")
        if not unanswerable:
            _take_reference(draft, reference, chunk)
            _require(not gives_away(question, reference), "gives_answer_away")
            _require(await self._reads_back(chunk, question, reference, lang), "not_answered")
        if lang is None:  # a small model errs more often here than the list of words does
            await self._check_stands_alone(question)

    async def _find_reference(self, draft: dict[str, Any], chunks: list[Document]) -> None:
        question = checks.question(draft["question"])
        await self._check_stands_alone(question)
        for chunk in chunks:
            if await self._affirms(prompts.CAN_BE_ANSWERED, chunk, question):
                _take_reference(draft, await self._answer(chunk, question), chunk)
                return

    async def _reads_back(self, chunk: Document, question: str, reference: str, lang: str | None) -> bool:
        if lang == "en":
            return await self._affirms(prompts.GIVES_THE_ANSWER, chunk, question)
        answerable = await self._affirms(prompts.CAN_BE_ANSWERED, chunk, question)
        return answerable and agree(reference, await self._answer(chunk, question), lang or "en")

    async def _answer(self, chunk: Document, question: str) -> str:
        task = prompts.writing_task(chunk.content or "", "", language_of(question), f"Question: {question}")
        return labelled(await self._reply(prompts.ANSWER, task))[1]

    async def _check_stands_alone(self, question: str) -> None:
        pointing = await self._reply(prompts.POINTING_WORDS, question, one_word=True)
        _require(first_word(pointing) == prompts.NOTHING, "not_standalone")

    async def _affirms(self, request: str, chunk: Document, question: str) -> bool:
        task = prompts.ABOUT.format(passage=chunk.content, request=request.format(question=question))
        said = YES_OR_NO.get(first_word(await self._reply(prompts.HOLDS_ANSWER, task, one_word=True)))
        _require(said is not None, "unusable_reply")
        return bool(said)

    async def _reply(self, prompt: Sequence[str], task: str, *, one_word: bool = False) -> str:
        """A server's model gets no limit of ours, as it may reason first."""
        is_local = isinstance(self.chat_generator, LocalChatGenerator)
        options = {"max_tokens": 1 if one_word else _MOST_TOKENS} if is_local else None
        messages = [ChatMessage.from_system(prompt[0])]
        for turn, text in enumerate([*prompt[1:], task]):
            messages.append(ChatMessage.from_assistant(text) if turn % 2 else ChatMessage.from_user(text))

        try:
            reply = (await chat(self.chat_generator, messages, options))[0]
        except ChatError as error:
            _require(not error.too_long, "too_long")
            raise
        _require(one_word or not is_cut_off(reply.meta.get("finish_reason")), "unusable_reply")
        return without_reasoning(reply.text or "")
