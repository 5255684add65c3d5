"""The judge's chat model, here or on a server. Its inner states, or the odds of its first token, are its answer."""

import asyncio
import copy
from typing import Any

from haystack.dataclasses import ChatMessage
from haystack.utils import Secret

from ..._core.usage import Meter
from ...errors import JudgeError
from ...models._any_chat_model import chat
from ...models._failures import ChatError
from ...models.chat import HINTS, Hints, LocalChatGenerator
from ...models.local._model_thread import compute_async
from ...models.local._runtime import Precision, load
from ...models.local._states import Branch, States, read_states
from ...models.server import ServerChatGenerator
from ...models.server._weights import listed_weights
from .._probe import PASSAGE, STATEMENTS, Weights
from ._prompts import CHECK, IS_TRUE, Prompt

_LONGEST_QUESTION, _LONGEST_FOLLOW_UP = 32, 96  # tokens
_LISTED = 20  # the most alternatives that OpenAI's API, vLLM and Ollama list
_IN_FLIGHT = 8


class LocalChatModel:
    """Shares its weights with any `LocalChatGenerator` of the same model, precision and device."""

    def __init__(self, model: str, precision: Precision, device: str | None) -> None:
        self._writer = LocalChatGenerator(model, max_tokens=_LONGEST_QUESTION, precision=precision, device=device)
        self._settings = model, precision, device

    def for_follow_ups(self) -> LocalChatGenerator:
        twin = copy.copy(self._writer)
        twin.max_tokens = _LONGEST_FOLLOW_UP
        return twin

    def begin_loading(self) -> None:
        self._writer.begin_loading()

    def load(self) -> None:
        self._writer.warm_up()

    async def logits(self, prompt: Prompt, texts: list[str], meter: Meter) -> list[list[float]]:
        """For each text, the logarithm of each option's probability, up to a constant."""
        meter.calls += 1
        logits, tokens = await self._writer._odds(list(map(prompt.messages, texts)), prompt.options)
        meter.prompt_tokens += tokens
        return logits

    async def states(self, prompt: Prompt, text: str, branches: list[Branch], meter: Meter) -> list[States]:
        """The text is read once for all its branches, and only by the lower half of the model."""
        meter.calls += 1
        found, tokens = await compute_async(
            lambda: read_states(load("chat_model", *self._settings), prompt.messages(text), branches)
        )
        meter.prompt_tokens += tokens
        return found

    async def write(self, messages: list[ChatMessage], meter: Meter, likely: str = "") -> str:
        """`likely` is a guess at the reply, which changes only its speed."""
        meter.calls += 1
        reply = (await chat(self._writer, messages, {HINTS: Hints(lasting=True, likely=likely)}))[0]
        meter.add_tokens(reply.meta)
        return reply.text or ""


class ServerChatModel:
    """One request for each text. The server's own prefix cache shares their beginnings."""

    def __init__(self, url: str, model: str, api_key: Secret | None) -> None:
        self._server = ServerChatGenerator(url, model, api_key=api_key)
        self._slots = asyncio.Semaphore(_IN_FLIGHT)

    def for_follow_ups(self) -> ServerChatGenerator:
        options = {"temperature": 0, "max_tokens": _LONGEST_FOLLOW_UP}
        return ServerChatGenerator(
            self._server.url, self._server.model, api_key=self._server.api_key, generation_kwargs=options
        )

    def load(self) -> None:
        """There is nothing to load."""

    begin_loading = load

    async def weights(self) -> Weights:
        texts = [IS_TRUE.format(passage=PASSAGE, statement=statement) for statement in STATEMENTS]
        try:
            verdicts = "".join(str(int(yes > no)) for yes, no in await self.logits(CHECK, texts, Meter()))
        except JudgeError:
            verdicts = None
        return Weights(await listed_weights(self._server), verdicts)

    async def _reply(self, messages: list[ChatMessage], meter: Meter, **options: Any) -> ChatMessage:
        meter.calls += 1
        try:
            async with self._slots:
                reply = (await chat(self._server, messages, {"temperature": 0, **options}))[0]
        except ChatError as error:
            if error.status not in (None, 408, 429) and "logprobs" in f"{error.param} {error.said}":
                raise self._no_logprobs(str(error)) from None
            raise JudgeError(str(error), cause="unavailable" if error.passing else "rejected") from None
        meter.add_tokens(reply.meta)
        return reply

    def _no_logprobs(self, reply: str | None) -> JudgeError:
        return JudgeError(
            f"The server at {self._server.url} gives no logprobs, which the built-in judge reads its verdicts from. "
            "Use vLLM, llama.cpp or Ollama 0.12.11 or newer, or make this server an LLM judge with --judge-url.",
            cause="rejected",
            raw_reply=reply,
        )

    async def _logits(self, prompt: Prompt, text: str, meter: Meter) -> list[float]:
        reply = await self._reply(prompt.messages(text), meter, max_tokens=1, logprobs=True, top_logprobs=_LISTED)
        try:
            top = reply.meta["logprobs"]["content"][0]["top_logprobs"]
            listed = sorted((float(entry["logprob"]), entry["token"].strip().casefold()) for entry in top)
            rarest = listed[0][0]  # an option that is not listed is at most this likely
        except (LookupError, TypeError, ValueError, AttributeError):
            raise self._no_logprobs(reply.text) from None
        found = {token: logprob for logprob, token in listed}  # the likeliest spelling comes last
        if listed[-1][0] - max(found.get(option.casefold(), -float("inf")) for option in prompt.options) > 10:
            raise JudgeError(
                f"{self._server.model} does not begin its reply with {' or '.join(prompt.options)}. The built-in "
                "judge needs a model that answers at once; one that reasons first can be an LLM judge (--judge-url).",
                cause="rejected",
                raw_reply=reply.text,
            )
        return [found.get(option.casefold(), rarest) for option in prompt.options]

    async def logits(self, prompt: Prompt, texts: list[str], meter: Meter) -> list[list[float]]:
        """Like `LocalChatModel.logits`."""
        requests = [asyncio.ensure_future(self._logits(prompt, text, meter)) for text in texts]
        try:
            return await asyncio.gather(*requests)
        finally:
            for request in requests:
                request.cancel()

    async def write(self, messages: list[ChatMessage], meter: Meter, likely: str = "") -> str:
        return (await self._reply(messages, meter, max_tokens=_LONGEST_QUESTION)).text or ""
