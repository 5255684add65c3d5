"""The component that writes the answer."""

import contextlib
import itertools
import logging
from dataclasses import replace
from typing import Any, Literal

from haystack import Document, GeneratedAnswer, component
from haystack.components.builders import PromptBuilder
from haystack.dataclasses import ChatMessage, StreamingCallbackT, StreamingChunk
from jinja2 import TemplateError

from .. import checks
from .._core.activity import announce
from .._core.lifecycle import call_if_present, close_model
from .._core.loop import on_loop, wait
from .._core.serialisation import Serialisable, recordable
from .._core.shared_work import SharedWork, Store
from .._core.usage import Meter
from .._text.citations import has_marks
from .._text.no_answer import NO_ANSWER
from .._text.reasoning import leaves_open, split_reasoning
from .._text.words import language
from ..checks import Component, Count, NonNegative, Text, checked_settings
from ..errors import CraigError, InputError, QuestionError, ServiceError
from ..models._any_chat_model import chat, tag_span
from ..models._failures import ChatError, is_cut_off
from ..models._messages import ChunkSink, chunk_sink
from ..models.chat import HINTS, Hints, LocalChatGenerator
from ..models.local._model_thread import compute_async
from ..models.ranker import LOG_ODDS
from ..models.server import speaks_openai
from ..models.server._dialect import is_too_few, window_near
from ._answer_text import AnswerText
from ._marks import reader_for, supporting_chunks
from ._prompts import PROMPT, TEMPLATE, UNMARKED_PROMPT, UNMARKED_TEMPLATE
from ._untagged_reasoning import ReasoningHabit

logger = logging.getLogger(__name__)
_SHORTEST_CHUNK = 200
_MOST_COUNTED = 1500  # tokens of a question and its instructions, so that the longest still gets chunks
_ALWAYS_READ, _LOCAL_MARGIN = 2, 5.0
_SAMPLE, _SAMPLE_TOKENS = ("When does the ferry leave?", "The ferry leaves at noon."), 1024
_OUTPUTS: dict[str, Any] = {"answer": GeneratedAnswer, "response": str, "documents": list[Document]}


class _EndReachedError(ServiceError):
    """Closes a server's stream, so that it writes no further."""


def _tokens(text: str) -> int:
    """A cautious estimate that needs no tokenizer. Prose takes about four bytes a token, German and tables three."""
    return len(text.encode()) // 3 + 1


@component
class AnswerGenerator(Serialisable):
    """Answers a question from retrieved chunks alone, cites them as `[1]`, or says that they hold no answer.

    ```python
    chunks = [Document(content="Mail is fetched over IMAP on port 143.")]
    AnswerGenerator().run(query="Which port does IMAP use?", documents=chunks)["answer"].data
    ```
    """

    @checked_settings
    def __init__(
        self,
        chat_generator: Component | None = None,
        *,
        prompt: Text | None = None,
        template: Text | None = None,
        max_prompt_tokens: Count = 3500,
        margin: NonNegative | Literal["auto"] | None = "auto",
        reasoning: Literal["auto", "always", "never"] = "auto",
    ) -> None:
        """
        :param chat_generator: Any Haystack chat generator. By default the local model.
        :param prompt: Replaces the system prompt.
        :param template: Replaces the Jinja template of the user message, which gets `query`, `documents` and
            `language`.
        :param max_prompt_tokens: The lowest-ranked chunks are left out to stay within this. Of a question and its
            instructions of up to 20,000 characters each, no more than 1,500 tokens count.
        :param margin: After the first two, a chunk is left out if a `LocalRanker` puts it this far below the best, in
            log-odds. None keeps all. `auto` is 5 for a `LocalChatGenerator`, which reads slowly, and else None.
        :param reasoning: `auto` takes reasoning off the start of a reply, also where the chat template hides its
            opening tag. `always` takes all before any closing tag for reasoning, and `never` takes nothing off.
        """
        self.chat_generator = LocalChatGenerator() if chat_generator is None else chat_generator
        self.prompt = prompt
        self.template = template
        self.max_prompt_tokens = max_prompt_tokens
        self.margin = margin
        self.reasoning = reasoning
        self._shared = SharedWork()
        self._habit = ReasoningHabit(self._sample_reply)
        self._template_opens: bool | None = None
        self._reader, self._reader_is_warm = reader_for(self.chat_generator), False
        is_unmarked = self._reader and not (prompt or template)
        self._prompt, usual = (UNMARKED_PROMPT, UNMARKED_TEMPLATE) if is_unmarked else (PROMPT, TEMPLATE)
        try:
            self._builder = PromptBuilder(
                template or usual, required_variables=["query"], variables=["query", "documents", "language"]
            )
        except TemplateError as error:
            raise InputError(f"The generator's template is not valid Jinja: {error}") from error

    def warm_up(self) -> None:
        """Ready the model, and those that choose its marks."""
        if self._reader and not self._reader_is_warm:  # first, as it loads its small models beside the large one
            self._reader_is_warm = True
            with contextlib.suppress(CraigError):  # each answer then says why it has no marks
                self._reader.warm_up()
        call_if_present("warm_up", self.chat_generator)

    def share_work(self, store: Store) -> None:
        """Keep each answer in the store, and take those that a component with the same settings has put there."""
        self._shared = SharedWork(store, recordable(self).to_dict())

    def close(self) -> None:
        """Release the model's connections."""
        close_model(self.chat_generator)

    @component.output_types(**_OUTPUTS)
    def run(
        self,
        query: str,
        documents: list[Document],
        instructions: str | None = None,
        streaming_callback: StreamingCallbackT | None = None,
    ) -> dict[str, Any]:
        """
        :param query: The question.
        :param documents: The chunks, best first.
        :param instructions: Added to the system prompt for this call.
        :param streaming_callback: Gets the answer piece by piece, each with the `documents` in its `meta`.
        :returns: The `answer`, its text as `response`, and the `documents` that the model saw.
        """
        self.warm_up()
        return wait(self._answer(query, documents, instructions, chunk_sink(streaming_callback, blocking=True)))

    @component.output_types(**_OUTPUTS)
    async def run_async(
        self,
        query: str,
        documents: list[Document],
        instructions: str | None = None,
        streaming_callback: StreamingCallbackT | None = None,
    ) -> dict[str, Any]:
        """Like `run`."""
        self.warm_up()
        return await on_loop(
            self._answer(query, documents, instructions, chunk_sink(streaming_callback, blocking=False))
        )

    async def reply_async(self, messages: list[ChatMessage]) -> ChatMessage:
        """The model's own reply, with no prompt of ours, no chunks and no reasoning: for a chat's title, say."""
        self.warm_up()
        reply = (await on_loop(chat(self.chat_generator, messages)))[0]
        mode = "always" if await on_loop(self._has_opened(reply, [])) else "auto"
        text = split_reasoning(reply.text or "", mode, cut_off=is_cut_off(reply.meta.get("finish_reason")))[1]
        return ChatMessage.from_assistant(text.strip(), meta=reply.meta)

    def _user_message(self, query: str, documents: list[Document]) -> str:
        return str(self._builder.run(query=query, documents=documents, language=language(query))["prompt"])

    def _promising(self, documents: list[Document]) -> list[Document]:
        margin: float | str | None = self.margin
        if isinstance(margin, str):
            margin = _LOCAL_MARGIN if isinstance(self.chat_generator, LocalChatGenerator) else None
        odds = [document.meta.get(LOG_ODDS) for document in documents]
        if margin is None or not (known := [value for value in odds if value is not None]):
            return documents
        kept = (
            place < _ALWAYS_READ or value is None or value >= max(known) - margin for place, value in enumerate(odds)
        )
        return list(itertools.compress(documents, kept))

    def _fit(self, query: str, documents: list[Document], system: str, instructions: str) -> list[Document]:
        """The best chunks that fit. Only a first chunk that is too long by itself is cut."""
        room = self.max_prompt_tokens - _tokens(system + self._user_message(query, []))
        if max(len(query), len(instructions)) <= checks.LONGEST_QUESTION:
            room += max(0, _tokens(query + instructions) - _MOST_COUNTED)
        if room * 3 < _SHORTEST_CHUNK:
            raise QuestionError(
                "The question leaves no room for chunks within generator.max_prompt_tokens "
                f"({self.max_prompt_tokens}). "
                "Shorten it, or raise the setting."
            )
        kept: list[Document] = []
        for document in documents:
            content = document.content or ""
            if (size := _tokens(content) + 4) > room:
                return kept or [replace(document, content=content.encode()[: room * 3 - 15].decode(errors="ignore"))]
            kept.append(document)
            room -= size
        return kept

    async def _answer(
        self, query: str, documents: list[Document], instructions: str | None, sink: ChunkSink | None
    ) -> dict[str, Any]:
        if self._shared.store is None or sink:
            return await self._answer_anew(query, documents, instructions, sink)
        # The model does not read a chunk's score, which differs between searches.
        inputs = [query, instructions, [[document.id, document.content, document.meta] for document in documents]]
        output = await self._shared.once_async(inputs, lambda: self._answer_anew(query, documents, instructions, None))
        scores = {document.id: document.score for document in documents}
        return output | {"documents": [replace(seen, score=scores.get(seen.id)) for seen in output["documents"]]}

    async def _answer_anew(
        self, query: str, documents: list[Document], instructions: str | None, sink: ChunkSink | None
    ) -> dict[str, Any]:
        meter, query = Meter(), checks.question(query)
        system = "\n\n".join(filter(None, (self.prompt or self._prompt, instructions)))
        readable = [document for document in documents if document.content and document.content.strip()]
        used = self._fit(query, self._promising(readable), system, instructions or "")
        announce("Writing the answer")
        while True:
            text = AnswerText(query, [document.content or "" for document in used], self.reasoning)
            try:
                reply = await self._write(query, used, system, text, sink, meter)
                break
            except ChatError as error:
                if not error.too_long or len(used) < 2:
                    raise
                used = used[: len(used) // 2]
        finish = reply.meta.get("finish_reason")
        is_open = bool(used) and await self._has_opened(reply, [query, *(document.content or "" for document in used)])
        response, rest, meta = text.finish(reply.text or "", is_cut_off(finish), is_open=is_open)
        if not response and finish == "length":
            raise ServiceError("The model used up its tokens before it began the answer. Raise its max_tokens.")
        if not response and is_cut_off(finish):
            raise ServiceError(f"The model's server stopped ({finish}) before the answer began. Check its log.")
        if sink and rest:
            await sink(StreamingChunk(content=rest, meta={"documents": used}))
        if not (meta["citations"] or meta["refusal"]):
            repeated = text.cited_in_repeat(meta.get("run_on", ""))
            meta["citations"] = await self._sources(query, response, used, meter) if self._reader else repeated
            if meta["citations"] and not has_marks(response):  # beside a key called [9], a mark would only confuse
                meta["added_mark"] = "".join(f"[{number}]" for number in meta["citations"])
                response += (added := ("\n" if response.endswith(("```", "|")) else " ") + meta["added_mark"])
                if sink:
                    await sink(StreamingChunk(content=added, meta={"documents": used}))
        meta |= {
            "finish_reason": "stop" if "run_on" in meta else finish,
            "dropped_chunks": len(documents) - len(used),
            "usage": meter.read(),
        }
        return {"answer": GeneratedAnswer(response, query, used, meta), "response": response, "documents": used}

    async def _sources(self, query: str, response: str, documents: list[Document], meter: Meter) -> list[int]:
        """The answer stands, without a mark, if the models that read cannot be had."""
        assert self._reader
        try:
            return await supporting_chunks(self._reader, query, response, [d.content or "" for d in documents], meter)
        except CraigError as error:
            logger.warning("The answer gets no citation marks. %s", error)
            return []

    def _messages(self, query: str, documents: list[Document], system: str) -> list[ChatMessage]:
        return [ChatMessage.from_system(system), ChatMessage.from_user(self._user_message(query, documents))]

    async def _sample_reply(self) -> ChatMessage:
        model = self.chat_generator
        messages = self._messages(_SAMPLE[0], [Document(content=_SAMPLE[1])], PROMPT)
        return (await chat(model, messages, {"max_tokens": _SAMPLE_TOKENS} if speaks_openai(model) else None))[0]

    async def _must_wait(self, quoted: list[str], *, streams: bool) -> bool:
        """Whether a reply may begin with reasoning that no tag opens. Only the whole reply then tells its answer."""
        if self.reasoning != "auto":
            return False
        if isinstance(self.chat_generator, LocalChatGenerator):
            if self._template_opens is None:  # read once, as it takes a turn on the models' thread
                self._template_opens = leaves_open(await compute_async(self.chat_generator._start_of_reply))
            return self._template_opens
        return streams and await self._habit.may_open(quoted)

    async def _has_opened(self, reply: ChatMessage, quoted: list[str]) -> bool:
        if self.reasoning != "auto" or isinstance(self.chat_generator, LocalChatGenerator):
            return await self._must_wait(quoted, streams=False)
        return await self._habit.has_opened(reply, quoted)

    async def _write(
        self, query: str, documents: list[Document], system: str, text: AnswerText, sink: ChunkSink | None, meter: Meter
    ) -> ChatMessage:
        if not documents:
            return ChatMessage.from_assistant(NO_ANSWER[language(query) or "en"])
        chunks, options = [document.content or "" for document in documents], None
        waits = await self._must_wait([query, *chunks], streams=sink is not None)
        if isinstance(self.chat_generator, LocalChatGenerator):  # it stops by itself, streamed or not
            is_done = None if waits else AnswerText(query, chunks, self.reasoning).ends_with
            options = {HINTS: Hints(lasting=system == self._prompt, is_done=is_done)}

        async def show(chunk: StreamingChunk) -> None:
            if sink and not waits and (piece := text.add(chunk.content)):
                await sink(StreamingChunk(content=piece, meta={"documents": documents}))
            if text.has_run_on and not options:
                raise _EndReachedError

        messages = self._messages(query, documents, system)
        meter.calls += 1
        try:
            reply = (await chat(self.chat_generator, messages, options, show if sink else None))[0]
        except _EndReachedError:
            return ChatMessage.from_assistant(text.reply)
        meter.add_tokens(reply.meta)
        tag_span(reply)
        read = (reply.meta.get("usage") or {}).get("prompt_tokens") or 0
        if window_near(read) and is_too_few(read, " ".join(message.text or "" for message in messages)):
            cut = (
                f"The model's server cut the prompt to {read} tokens, so the model did not see every chunk. Raise its "
                "context length, or lower generator.max_prompt_tokens."
            )
            raise ChatError(cut, 413, final=bool(text.reply))  # unless it was shown, fewer chunks are tried
        return reply
