"""Calling any Haystack chat generator."""

import asyncio
import inspect
from collections.abc import Awaitable
from typing import Any

from haystack import tracing
from haystack.dataclasses import ChatMessage, StreamingChunk

from ..errors import CraigError
from ._failures import ChatError, hide_key
from ._messages import ChunkSink, as_turns
from .server import is_stock_openai
from .server._dialect import Body, dialect_of


async def chat(
    generator: Any, messages: list[ChatMessage], options: dict[str, Any] | None = None, sink: ChunkSink | None = None
) -> list[ChatMessage]:
    """The generator's replies, at least one. Call on the private loop. Every failure is a `CraigError`."""

    def send(body: Body) -> Awaitable[list[ChatMessage]]:
        turns = [ChatMessage.from_openai_dict_format(turn) for turn in body["messages"]]
        return _run(generator, turns, {name: value for name, value in body.items() if name != "messages"}, sink)

    if is_stock_openai(generator):  # `ServerChatGenerator` adapts by itself
        return await dialect_of(generator).ask({"messages": as_turns(messages), **(options or {})}, send)
    return await _run(generator, messages, options, sink)


def tag_span(reply: ChatMessage) -> None:
    """Tell the current span the call's model and tokens. They are no content, so every trace has them."""
    if span := tracing.tracer.current_span():
        usage = reply.meta.get("usage") or {}
        tokens = {name: usage.get(name) or 0 for name in ("prompt_tokens", "completion_tokens")}
        span.set_tag("craig.call", {"model": reply.meta.get("model"), **tokens})


async def traced_chat(
    name: str, generator: Any, messages: list[ChatMessage], options: dict[str, Any] | None
) -> list[ChatMessage]:
    """`chat`, in a span of its own."""
    tags = {"haystack.component.name": name, "haystack.component.type": "ChatGenerator"}
    with tracing.tracer.trace("craig.chat", tags=tags) as span:
        span.set_content_tag("haystack.component.input", {"messages": messages})
        replies = await chat(generator, messages, options)
        span.set_content_tag("haystack.component.output", {"replies": replies})
        tag_span(replies[0])
        return replies


async def _run(
    generator: Any, messages: list[ChatMessage], options: dict[str, Any] | None, sink: ChunkSink | None
) -> list[ChatMessage]:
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
        body = getattr(error, "body", None) or str(error)
        raise ChatError(message, getattr(error, "status_code", None), headers.get("retry-after"), body) from None
    if not result["replies"]:
        raise ChatError(f"{type(generator).__name__} returned no reply. Check the model server's log.")
    return list(result["replies"])
