"""Getting a whole reply from the judge's model, within the judge's limits."""

import asyncio
import functools
import re
from dataclasses import dataclass
from typing import Any

from haystack.dataclasses import ChatMessage
from pydantic import BaseModel

from ..._core.usage import Meter
from ...connections import RetryPolicy
from ...errors import JudgeError
from ...models._any_chat_model import chat, traced_chat
from ...models._failures import ChatError, hide_key
from ...models.chat import LocalChatGenerator
from ...models.server import speaks_openai
from ...models.server._dialect import dialect_of, is_too_few

_ABOUT_THE_ROOM = re.compile(r"max_tokens|completion|output tokens")
_FEWEST_TOKENS = 256
PROBE = "probe"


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


def _tokens_read(replies: list[ChatMessage]) -> int:
    return int((replies[0].meta.get("usage") or {}).get("prompt_tokens") or 0)


class JudgeCalls:
    """One per judge."""

    def __init__(self, generator: Any, limits: Limits) -> None:
        self._generator, self._limits = generator, limits
        self._slots = asyncio.Semaphore(limits.max_concurrency)
        self._dialect = dialect_of(generator) if speaks_openai(generator) else None

    @property
    def honours_n(self) -> bool:
        return self._dialect is not None and self._dialect.honours_n

    def _options(self, shape: type[BaseModel], room: int, sampling: dict[str, Any]) -> dict[str, Any]:
        if isinstance(self._generator, LocalChatGenerator):
            return {"max_tokens": room, "temperature": sampling["temperature"]}
        if self._dialect is None:
            return {}
        asked = {name: value for name, value in sampling.items() if (name, value) != ("n", 1)}
        return {"max_tokens": room, **asked, "response_format": _schema_format(shape)}

    async def _call(self, step: str, prompt: str, options: dict[str, Any], meter: Meter) -> list[ChatMessage]:
        meter.calls += 1
        send = chat if step == PROBE else functools.partial(traced_chat, f"judge: {step}")  # it belongs to no query
        try:
            async with asyncio.timeout(self._limits.timeout):
                replies = await send(self._generator, [ChatMessage.from_user(prompt)], options)
        except TimeoutError:
            raise ChatError(f"The judge did not answer within {self._limits.timeout:g} seconds.") from None
        meter.add_tokens(replies[0].meta)
        return replies

    async def complete(
        self, step: str, prompt: str, shape: type[BaseModel], sampling: dict[str, Any], meter: Meter
    ) -> list[str]:
        """The texts of up to `sampling["n"]` replies, none cut short."""
        policy = RetryPolicy(self._limits.deadline, self._limits.retries)
        # The slot is held through pauses, so that a struggling server gets less traffic. Queueing is not timed.
        async with self._slots:
            try:
                return await policy.call_async(lambda: self._whole_replies(step, prompt, shape, sampling, meter))
            except TimeoutError:
                detail = f"The judge gave no answer within the deadline of {policy.deadline:g} seconds."
                raise JudgeError(detail, cause="unavailable", step=step) from None
            except ChatError as error:
                cause = "context_length" if error.too_long else "unavailable" if error.passing else "rejected"
                raise JudgeError(str(error), cause=cause, step=step) from None

    async def _was_cut(self, prompt: str, tokens: int, meter: Meter) -> bool:
        async def count(filler: str) -> int:
            try:
                return _tokens_read(await self._call("window", filler, {"max_tokens": 1}, meter))
            except ChatError as error:
                if error.passing:  # which says nothing of the server, and must not be remembered
                    raise
                return 0  # a server that refuses a long prompt does not cut one

        return await self._dialect.has_cut(prompt, tokens, count) if self._dialect else is_too_few(tokens, prompt)

    async def _whole_replies(
        self, step: str, prompt: str, shape: type[BaseModel], sampling: dict[str, Any], meter: Meter
    ) -> list[str]:
        room, cap = self._limits.max_tokens, self._limits.max_tokens_cap
        while True:
            options = self._options(shape, room, sampling)
            try:
                replies = await self._call(step, prompt, options, meter)
            except ChatError as error:
                # vLLM counts the room for the reply against its window, so less room may be enough.
                if not error.too_long or room <= _FEWEST_TOKENS or not _ABOUT_THE_ROOM.search(error.said):
                    raise
                room = cap = room // 2
                continue
            texts = [hide_key(reply.text or "", self._generator) for reply in replies]
            if self._limits.check_truncation and await self._was_cut(prompt, read := _tokens_read(replies), meter):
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
            if self._dialect and len(replies) < sampling["n"]:
                self._dialect.note_one_choice()
            return texts[: sampling["n"]]
