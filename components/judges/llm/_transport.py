"""Getting a whole reply from the judge's server: limits, retries, and the server's quirks."""

import asyncio
import functools
import re
from dataclasses import dataclass
from typing import Any

from haystack import tracing
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.dataclasses import ChatMessage
from pydantic import BaseModel

from ..._usage import Meter
from ...errors import JudgeError
from ...models._chat import ChatError, chat, hide_key
from ...models.chat import LocalChatGenerator
from ...models.server import ServerChatGenerator

_FORMATS = ("json_schema", "json_object", "plain")
_ABOUT_FORMAT = re.compile(r"response_format|json|schema|grammar|structured|guided", re.I)
_ABOUT_CHOICES = re.compile(r"\bn\b|n_cmpl|choices?\b|best_of", re.I)
_FEWEST_TOKENS = 256


@dataclass(frozen=True)
class Limits:
    max_concurrency: int
    timeout: float
    deadline: float
    retries: int
    max_tokens: int
    max_tokens_cap: int
    check_truncation: bool


@functools.cache
def _schema_format(shape: type[BaseModel]) -> dict[str, Any]:
    return {"type": "json_schema", "json_schema": {"name": shape.__name__, "schema": shape.model_json_schema()}}


def was_cut(prompt: str, reported: int) -> bool:
    """Whether the server's token count shows that it dropped part of the prompt, as Ollama does unasked."""
    if reported <= 32:  # no window is this small: the server does not count
        return False
    if reported < 0.95 * len(prompt.split()):  # every word takes at least one token
        return True
    at_a_window = any(window - 4 <= reported <= window + 4 for window in (2**power for power in range(9, 19)))
    return at_a_window and reported < 1.2 * len(re.findall(r"\w+|[^\w\s]+", prompt))


class Transport:
    """One per judge. It remembers what the server has refused."""

    def __init__(self, generator: Any, limits: Limits) -> None:
        self._generator, self._limits = generator, limits
        self._slots = asyncio.Semaphore(limits.max_concurrency)
        self._openai_style = isinstance(generator, ServerChatGenerator | OpenAIChatGenerator)
        self._format = 0 if self._openai_style else len(_FORMATS) - 1
        self.honours_n = self._openai_style

    def _options(self, shape: type[BaseModel], form: int, room: int, sampling: dict[str, Any]) -> dict[str, Any]:
        if isinstance(self._generator, LocalChatGenerator):
            return {"max_tokens": room, "temperature": sampling["temperature"]}
        if not self._openai_style:
            return {}
        options = {"max_tokens": room, **sampling}
        if options["n"] == 1 or not self.honours_n:
            del options["n"]
        if _FORMATS[form] != "plain":
            options["response_format"] = _schema_format(shape) if form == 0 else {"type": "json_object"}
        return options

    async def _call(self, step: str, prompt: str, options: dict[str, Any], meter: Meter) -> list[ChatMessage]:
        messages = [ChatMessage.from_user(prompt)]
        tags = {"haystack.component.name": f"judge: {step}", "haystack.component.type": "JudgeChatGenerator"}
        with tracing.tracer.trace("craig.judge.call", tags=tags) as span:
            span.set_content_tag("haystack.component.input", {"messages": messages})
            meter.calls += 1
            try:
                async with asyncio.timeout(self._limits.timeout):
                    replies = await chat(self._generator, messages, options)
            except TimeoutError:
                raise ChatError(f"The judge did not answer within {self._limits.timeout:g} seconds.") from None
            meter.add_tokens(replies[0].meta)
            span.set_content_tag("haystack.component.output", {"replies": replies})
            return replies

    async def complete(
        self, step: str, prompt: str, shape: type[BaseModel], sampling: dict[str, Any], meter: Meter
    ) -> list[str]:
        """The texts of up to `sampling["n"]` replies, none cut short."""
        # The slot is held through pauses, so that a struggling server gets less traffic. Queueing is not timed.
        async with self._slots:
            try:
                async with asyncio.timeout(self._limits.deadline) as clock:
                    return await self._negotiate(step, prompt, shape, sampling, meter, clock)
            except TimeoutError:
                detail = f"The judge gave no answer within the deadline of {self._limits.deadline:g} seconds."
                raise JudgeError(detail, cause="unavailable", step=step) from None

    async def _negotiate(
        self,
        step: str,
        prompt: str,
        shape: type[BaseModel],
        sampling: dict[str, Any],
        meter: Meter,
        clock: asyncio.Timeout,
    ) -> list[str]:
        form, failures = self._format, 0
        room, cap = self._limits.max_tokens, self._limits.max_tokens_cap
        while True:
            options = self._options(shape, form, room, sampling)
            try:
                replies = await self._call(step, prompt, options, meter)
            except ChatError as error:
                said = str(error).partition(" answered ")[2] or str(error)
                refused = error.status in (400, 415, 422, 501)
                if error.too_long:
                    # vLLM counts the room for the reply against its window, so less room may be enough.
                    if room <= _FEWEST_TOKENS or not re.search(r"max_tokens|completion|output tokens", said):
                        raise JudgeError(str(error), cause="context_length", step=step) from None
                    room = cap = room // 2
                elif "n" in options and (refused or error.status == 500) and _ABOUT_CHOICES.search(said):
                    self.honours_n = False
                elif "response_format" in options and (refused or (error.status == 500 and _ABOUT_FORMAT.search(said))):
                    form += 1
                elif error.passing:
                    pause, left = error.pause(failures), (clock.when() or 0) - asyncio.get_running_loop().time()
                    if (failures := failures + 1) > self._limits.retries or pause > left:
                        raise JudgeError(str(error), cause="unavailable", step=step) from None
                    await asyncio.sleep(pause)
                else:
                    raise JudgeError(str(error), cause="rejected", step=step) from None
                continue
            self._format = max(self._format, form)  # only now is it clear that the format was the trouble
            texts = [hide_key(reply.text or "", self._generator) for reply in replies]
            read = (replies[0].meta.get("usage") or {}).get("prompt_tokens") or 0
            if self._limits.check_truncation and was_cut(prompt, read):
                detail = f"The server cut the prompt to {read} tokens. Raise its context length."
                raise JudgeError(detail, cause="prompt_truncated", step=step, raw_reply=texts[0])
            if any(reply.meta.get("finish_reason") == "length" for reply in replies):
                if room >= cap or not options:
                    detail = (
                        f"The reply was cut off at {room} tokens (finish_reason: length). "
                        "Raise max_tokens_cap or the server's context length."
                    )
                    raise JudgeError(detail, cause="length", step=step, raw_reply=texts[0])
                room = min(2 * room, cap)
                continue
            if len(replies) < options.get("n", 1):
                self.honours_n = False
            return texts[: sampling["n"]]
