"""The component that turns a request into a search query."""

import asyncio
from typing import Any, Literal

from haystack import component
from haystack.dataclasses import ChatMessage

from .. import checks
from .._core.activity import announce
from .._core.lifecycle import call_if_present, close_model
from .._core.loop import on_loop, wait
from .._core.serialisation import Serialisable, recordable
from .._core.shared_work import SharedWork, Store
from .._core.usage import Meter
from .._text.citations import without_citations
from .._text.words import language, squash
from ..checks import Component, Count, Text, checked_settings
from ..models._any_chat_model import traced_chat
from ..models._failures import is_cut_off
from ..models.chat import HINTS, Hints, LocalChatGenerator
from ..models.local._model_thread import compute_async
from ..models.local._states import HEADS_MODEL
from ..stock_outputs import Message, read_history
from ._head import latest_topic, stands_alone
from ._prompts import Turns, messages
from ._rewrites import draws_on, extract_query, objection

_LONGEST_TURN = 400
_COST_OF_COPYING = 2.0  # in log-odds. A small model tends to copy a follow-up that it should rewrite


@component
class QueryRephraser(Serialisable):
    """Makes one clean, standalone search query from a request and the chat before it.

    A question that stands alone stays as it is. For the default model a trained head tells that, and a follow-up is
    rewritten from the latest topic alone. For any other, a question stands alone if its rewrite takes nothing from
    the chat. The model's chatter is removed. A rewrite that loses an identifier, a number, the user's words or the
    language is dropped. The `rephrasing` output says which happened.

    ```python
    history = [ChatMessage.from_user("Which port does IMAP use?"), ChatMessage.from_assistant("143.")]
    QueryRephraser().run(query="Can I change it?", history=history)["query"]
    ```
    """

    @checked_settings
    def __init__(
        self,
        chat_generator: Component | None = None,
        *,
        when: Literal["history", "always", "never"] = "history",
        prompt: Text | None = None,
        max_turns: Count = 6,
        guard: bool = True,
        minimal_edit: bool | None = None,
    ) -> None:
        """
        :param chat_generator: Any Haystack chat generator. By default the local model.
        :param when: Call the model only with `history`, `always` or `never`.
        :param prompt: Replaces the system prompt and the examples.
        :param max_turns: How many messages the model sees: the first of the chat or of the topic, and the latest. Of
            the answers among them, a `LocalChatGenerator` reads only the last.
        :param guard: With false, the model's reply is searched as it is.
        :param minimal_edit: With true, a follow-up's rewrite must keep all of the user's words. By default it may
            lose one.
        """
        self.chat_generator = LocalChatGenerator() if chat_generator is None else chat_generator
        self.when = when
        self.prompt = prompt
        self.max_turns = max_turns
        self.guard = guard
        self.minimal_edit = minimal_edit
        self._shared = SharedWork()

    def warm_up(self) -> None:
        """Ready the model if every request needs it. Otherwise the first follow-up does."""
        if self.when == "always":
            call_if_present("warm_up", self.chat_generator)

    def share_work(self, store: Store) -> None:
        """Keep each rephrasing in the store, and take those that a component with the same settings has put there."""
        self._shared = SharedWork(store, recordable(self).to_dict())

    def close(self) -> None:
        """Release the model's connections."""
        close_model(self.chat_generator)

    @component.output_types(query=str, question=str, rephrasing=dict[str, Any])
    def run(self, query: str, history: list[Message] | None = None) -> dict[str, Any]:
        """
        :param query: The user's request.
        :param history: Earlier messages, oldest first.
        :returns: `query` to search for; `question` to answer and judge, which is the user's own unless it is a
            follow-up; and `rephrasing`, an account of what was done.
        """
        return wait(self._rephrase(query, history))

    @component.output_types(query=str, question=str, rephrasing=dict[str, Any])
    async def run_async(self, query: str, history: list[Message] | None = None) -> dict[str, Any]:
        """Like `run`."""
        return await on_loop(self._rephrase(query, history))

    async def _rephrase(self, request: str, history: list[Message] | None) -> dict[str, Any]:
        turns = [(turn["role"], squash(turn["content"])[:_LONGEST_TURN]) for turn in read_history(history)]
        return await self._shared.once_async([request, turns], lambda: self._rephrase_anew(request, turns))

    async def _rephrase_anew(self, request: str, turns: Turns) -> dict[str, Any]:
        meter, query = Meter(), squash(checks.question(request))
        account: dict[str, Any] = {"status": "unchanged"}
        is_asked = self.when == "always" or (self.when == "history" and bool(turns))
        if is_asked:
            announce("Reading the conversation" if turns else "Rephrasing the question")
            await asyncio.to_thread(call_if_present, "warm_up", self.chat_generator)
        topic = await self._topic(query, turns, meter) if is_asked and turns else None
        turns = [(role, without_citations(text) if role == "assistant" else text) for role, text in topic or turns]
        if len(turns) > self.max_turns:
            turns = [turns[0], *turns[1 - self.max_turns :]] if self.max_turns > 1 else turns[-1:]
        earlier, follows_up = "\n".join(text for _, text in turns), False
        if is_asked and topic != []:
            rewrite, account = self._accept(await self._ask(query, turns, meter, bool(topic)), query, earlier)
            follows_up = bool(turns) and rewrite != query and (not self.guard or draws_on(rewrite, query, earlier))
            if follows_up or not turns:
                query = rewrite
            elif topic:
                label = "Thema" if language(f"{query} {earlier}") == "de" else "Topic"
                query, follows_up = f"{query} ({label}: {turns[0][1].rstrip('?.!')})", True
                account |= {"status": "joined", "reason": "No rewrite would do, so the topic's question was added."}
            elif account["status"] != "fallback":
                account = {"status": "unchanged"}
        account |= {"original": request, "query": query, "history": earlier, "usage": meter.read()}
        return {"query": query, "question": query if follows_up else request, "rephrasing": account}

    async def _topic(self, query: str, turns: Turns, meter: Meter) -> Turns | None:
        """The turns that the question follows up on, which are none if it stands alone. None without a head to tell."""
        model = self.chat_generator
        if (
            self.prompt
            or not self.guard
            or not (isinstance(model, LocalChatGenerator) and HEADS_MODEL.search(model.model))
        ):
            return None

        def read() -> Turns | None:
            alone = stands_alone(model._loaded(), turns, query)
            return None if alone is None else [] if alone else latest_topic(model._loaded(), turns)

        meter.calls += 1
        return await compute_async(read)

    async def _ask(self, query: str, turns: Turns, meter: Meter, follows_up: bool) -> ChatMessage:
        options = None
        if isinstance(self.chat_generator, LocalChatGenerator):
            turns = [turn for turn in turns[:-1] if turn[0] == "user"] + turns[-1:]
            options = {HINTS: Hints(not self.prompt, likely=query, cost_of_likely=_COST_OF_COPYING * follows_up)}
        asked = messages(turns, query, self.prompt, as_turns=options is not None, follows_up=follows_up)
        reply = (await traced_chat("rephrase", self.chat_generator, asked, options))[0]
        meter.calls += 1
        meter.add_tokens(reply.meta)
        return reply

    def _accept(self, message: ChatMessage, query: str, history: str) -> tuple[str, dict[str, Any]]:
        if squash(reply := message.text or "") == query:
            return query, {"status": "unchanged"}
        if not self.guard and reply.strip():
            return reply.strip(), {"status": "rewritten"}
        rewrite, chatter = extract_query(reply, query)
        reason = objection(rewrite, query, history, bool(self.minimal_edit)) if rewrite else "the reply held no query"
        if not reason and not chatter and is_cut_off(message.meta.get("finish_reason")):
            reason = "it was cut off"
        if rewrite is None or reason:
            return query, {"status": "fallback", "reason": f"The rewrite was dropped: {reason}.", "raw_reply": reply}
        if chatter:
            return rewrite, {"status": "extracted", "reason": "The model's chatter was removed.", "raw_reply": reply}
        return rewrite, {"status": "rewritten"}
