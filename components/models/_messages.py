"""What every chat model takes and gives: turns, and the pieces of a streamed reply."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from haystack.dataclasses import ChatMessage, StreamingChunk

from .._core.loop import on_loop

ChunkSink = Callable[[StreamingChunk], Awaitable[None]]


def as_turns(messages: list[ChatMessage]) -> list[dict[str, str]]:
    return [{"role": message.role.value, "content": message.text or ""} for message in messages]


def chunk_sink(callback: Callable[[StreamingChunk], Any] | None, *, blocking: bool) -> ChunkSink | None:
    """Wrap a streaming callback so that the private loop can call it without running the caller's code."""
    if callback is None:
        return None
    if blocking:
        return lambda chunk: asyncio.to_thread(callback, chunk)
    caller = asyncio.get_running_loop()

    async def deliver(chunk: StreamingChunk) -> None:
        if inspect.isawaitable(result := callback(chunk)):
            await result

    return lambda chunk: on_loop(deliver(chunk), caller)
