"""Calling any Haystack chat generator, and telling its failures apart."""

import asyncio
import email.utils
import inspect
import random
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from haystack.dataclasses import ChatMessage, StreamingChunk

from .._loop import on_loop
from ..errors import CraigError, ServiceError

T = TypeVar("T")
ChunkSink = Callable[[StreamingChunk], Awaitable[None]]

# The wordings of vLLM, llama.cpp, Ollama and OpenAI. Some releases of llama.cpp send theirs with status 500.
_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|maximum model length|max_model_len|prompt is too long|too many tokens", re.I
)
_FIRST_PAUSE = 0.5


class ChatError(ServiceError):
    """A failed chat call. `status` is the HTTP status, or None where there was no reply."""

    def __init__(self, message: str, status: int | None = None, retry_after: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after

    @property
    def too_long(self) -> bool:
        return bool(_TOO_LONG.search(str(self)))

    @property
    def passing(self) -> bool:
        """Whether the same request may succeed later."""
        return not self.too_long and (self.status is None or self.status in (408, 409, 429) or self.status >= 500)

    def pause(self, failures: int) -> float:
        """What Retry-After asks for, in seconds or as a date, and at least a growing pause."""
        backoff: float = _FIRST_PAUSE * 2**failures * random.uniform(0.75, 1.25)
        try:
            return max(backoff, float(self.retry_after or 0))
        except ValueError:
            date = email.utils.parsedate_tz(self.retry_after)
            return max(backoff, email.utils.mktime_tz(date) - time.time()) if date else backoff


def is_cut_off(finish_reason: object) -> bool:
    """A token limit, or the server's own stop: vLLM's `abort` and `error`, or a content filter."""
    return finish_reason in ("length", "model_length", "max_tokens", "abort", "error", "content_filter")


async def with_retries(attempt: Callable[[], Awaitable[T]], retries: int, longest_pause: Callable[[], float]) -> T:
    """Try again after a failure that may pass, unless the server asks for a longer pause than that."""
    failures = 0
    while True:
        try:
            return await attempt()
        except ChatError as error:
            if not error.passing or failures == retries or (pause := error.pause(failures)) > longest_pause():
                raise
        failures += 1
        await asyncio.sleep(pause)


def hide_key(message: str, generator: object) -> str:
    """Servers quote a rejected key in their error bodies."""
    secret = getattr(generator, "api_key", None)
    try:
        key = secret.resolve_value() if secret else None
    except (ValueError, AttributeError):
        key = None
    return message.replace(key.strip(), "[key]") if key and key.strip() else message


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


async def chat(
    generator: Any, messages: list[ChatMessage], options: dict[str, Any] | None = None, sink: ChunkSink | None = None
) -> list[ChatMessage]:
    """The generator's replies, at least one. Call on the private loop. Every failure is a `CraigError`."""
    arguments: dict[str, Any] = {"messages": messages}
    if options:
        arguments["generation_kwargs"] = options
    streams = sink is not None and "streaming_callback" in inspect.signature(generator.run).parameters
    loop = asyncio.get_running_loop()

    async def forward(chunk: StreamingChunk) -> None:
        if sink:
            await sink(chunk)

    try:
        if hasattr(generator, "run_async"):
            result = await generator.run_async(**arguments, **({"streaming_callback": forward} if streams else {}))
        else:
            if streams:
                arguments["streaming_callback"] = lambda c: asyncio.run_coroutine_threadsafe(forward(c), loop).result()
            result = await asyncio.to_thread(generator.run, **arguments)
    except (CraigError, BrokenPipeError):
        raise
    except Exception as error:
        if type(error).__name__ == "LengthFinishReasonError":  # the openai client's form of a cut-off reply
            return [ChatMessage.from_assistant("", meta={"finish_reason": "length"})]
        headers = getattr(getattr(error, "response", None), "headers", {})
        place = getattr(generator, "api_base_url", None) or type(generator).__name__
        message = hide_key(f"The model at {place} failed: {error}", generator)[:600]
        raise ChatError(message, getattr(error, "status_code", None), headers.get("retry-after")) from None
    if not result["replies"]:
        raise ChatError(f"{type(generator).__name__} returned no reply. Check the model server's log.")
    return list(result["replies"])
