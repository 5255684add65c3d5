"""Whether a chat template opens the model's reasoning, so that nothing marks it as such until its end."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from haystack.dataclasses import ChatMessage

from .._text.reasoning import is_opened, split_reasoning
from ..errors import ServiceError
from ..models._failures import is_cut_off


def _has_reasoned(reply: ChatMessage, quoted: list[str]) -> bool:
    return not is_opened(text := reply.text or "") and bool(split_reasoning(text, quoted=quoted)[0])


def _is_plain(reply: ChatMessage) -> bool:
    """One that was cut off may be reasoning that never reached its closing tag."""
    if not (text := reply.text or "").strip() or is_opened(text):
        return True
    return not is_cut_off(reply.meta.get("finish_reason")) and not split_reasoning(text, "always")[0]


class ReasoningHabit:
    """Of a model whose template cannot be read. Use it on the private loop.

    A client's instructions can make any model write a closing tag, so only a reply to our own sample proves the habit.
    """

    def __init__(self, sample_reply: Callable[[], Awaitable[ChatMessage]]) -> None:
        self._sample_reply, self._asking = sample_reply, asyncio.Lock()
        self._is_known = self._is_proven = False
        self._is_suspected = True

    async def _learn(self, quoted: list[str]) -> None:
        async with self._asking:
            if not self._is_known:
                with contextlib.suppress(ServiceError):
                    reply = await self._sample_reply()
                    self._is_known, self._is_proven = True, _has_reasoned(reply, quoted)
                    self._is_suspected = self._is_proven or is_cut_off(reply.meta.get("finish_reason"))

    async def may_open(self, quoted: list[str]) -> bool:
        """Whether the next reply may begin with reasoning. Tags that stand in the `quoted` texts prove nothing."""
        await self._learn(quoted)
        return self._is_proven or self._is_suspected

    async def has_opened(self, reply: ChatMessage, quoted: list[str]) -> bool:
        """Whether this reply did, although it does not show: it was cut off, or its tag looks like a mention."""
        if _is_plain(reply):
            self._is_known, self._is_proven, self._is_suspected = True, False, False
            return False
        if has_reasoned := _has_reasoned(reply, quoted):
            self._is_suspected = True
        else:
            await self._learn(quoted)
        return self._is_proven and not has_reasoned
