"""Chat models behind an OpenAI-compatible server: the component, its requests, and how servers differ."""

import asyncio
import json
from typing import Any

import httpx
from haystack import component
from haystack.dataclasses import ChatMessage, StreamingCallbackT, StreamingChunk
from haystack.utils import Secret

from ... import checks
from ..._core.loop import on_loop, wait
from ..._core.serialisation import Serialisable
from ...checks import CountOrZero, Positive, Text, UrlWithQuery, checked_settings
from ...connections import RetryPolicy, TooLargeError, is_distrusted
from ...errors import InputError
from .._failures import ChatError, hide_key
from .._messages import ChunkSink, as_turns, chunk_sink
from ._dialect import Body, dialect_of
from ._http import HINTS, TOO_LARGE, content_type, read_lines, read_text, send, unreachable
from ._openai import calls_a_tool, completions_url, content_text, key_headers, key_of

GENERATOR_KEY = Secret.from_env_var("CRAIG_LLM_API_KEY", strict=False)


def _message(content: Any, finish_reason: Any, body: dict[str, Any], logprobs: Any = None) -> ChatMessage:
    meta = {"model": body.get("model"), "finish_reason": finish_reason, "usage": body.get("usage")}
    text = checks.whole_characters(str(content_text(content) or ""))
    return ChatMessage.from_assistant(text, meta=meta | ({"logprobs": logprobs} if logprobs else {}))


@component
class ServerChatGenerator(Serialisable):
    """Talks to vLLM, Ollama, llama.cpp or any other OpenAI-compatible server, and to nothing else.

    The openai client under Haystack's `OpenAIChatGenerator` demands a key and takes addresses, keys and headers
    from `OPENAI_*` variables. This one needs no key, reads no such variable, follows no redirect, and uses no
    proxy but `CRAIG_PROXY`. A request that the server refuses is sent again in a form that it takes.

    ```python
    ServerChatGenerator(url="http://localhost:11434/v1", model="gpt-oss:20b")
    ```
    """

    @checked_settings
    def __init__(
        self,
        url: UrlWithQuery,
        model: Text,
        *,
        api_key: Secret | None = GENERATOR_KEY,
        timeout: Positive = 300.0,
        deadline: Positive | None = None,
        retries: CountOrZero = 3,
        generation_kwargs: dict[str, Any] | None = None,
    ) -> None:
        """
        :param url: The server's base address. `/v1` is added to a bare host. It may have a query.
        :param model: The model's name on that server.
        :param api_key: Sent as a bearer key where it is set. In an `LLMJudge`, the default is `CRAIG_JUDGE_API_KEY`.
        :param timeout: Seconds for one request or, in a stream, from one piece to the next.
        :param deadline: Seconds for the whole reply with all its retries. By default 600, or twice a longer `timeout`.
        :param retries: Further tries after a timeout, a lost connection, 429 or 5xx. An `LLMJudge` applies its own
            `deadline` and `retries` instead.
        :param generation_kwargs: Further request fields, such as `temperature` or `reasoning_effort`.
        """
        self.url = url
        self.model = model
        self.api_key = api_key
        self.timeout = timeout
        self.deadline = deadline
        self.retries = retries
        self.generation_kwargs = generation_kwargs or {}

    @component.output_types(replies=list[ChatMessage])
    def run(
        self,
        messages: list[ChatMessage],
        streaming_callback: StreamingCallbackT | None = None,
        generation_kwargs: dict[str, Any] | None = None,
    ) -> dict[str, list[ChatMessage]]:
        """Reply to the messages."""
        return wait(self._reply(messages, generation_kwargs or {}, chunk_sink(streaming_callback, blocking=True)))

    @component.output_types(replies=list[ChatMessage])
    async def run_async(
        self,
        messages: list[ChatMessage],
        streaming_callback: StreamingCallbackT | None = None,
        generation_kwargs: dict[str, Any] | None = None,
    ) -> dict[str, list[ChatMessage]]:
        """Like `run`."""
        sink = chunk_sink(streaming_callback, blocking=False)
        return await on_loop(self._reply(messages, generation_kwargs or {}, sink))

    async def _reply(
        self, messages: list[ChatMessage], options: dict[str, Any], sink: ChunkSink | None
    ) -> dict[str, list[ChatMessage]]:
        body = {"model": self.model, "messages": as_turns(messages), **self.generation_kwargs, **options}
        if sink:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        deadline = max(RetryPolicy.deadline, 2 * self.timeout) if self.deadline is None else self.deadline
        try:
            replies = await RetryPolicy(deadline, self.retries).call_async(
                lambda: dialect_of(self).ask(body, lambda request: self._once(request, sink))
            )
        except TimeoutError:
            problem = f"gave no whole reply within the deadline of {deadline:g} seconds"
            raise self._error(problem, " Check its load, or raise `deadline`.") from None
        return {"replies": replies}

    async def _once(self, body: Body, sink: ChunkSink | None) -> list[ChatMessage]:
        shown: list[str] = []  # what a caller has seen cannot be taken back for another try
        headers = key_headers(key_of(self.api_key), self.url)
        try:
            async with (
                asyncio.timeout(self.timeout) as clock,
                send(completions_url(self.url), headers, body) as response,
            ):
                if sink and response.status_code == 200 and content_type(response) != "application/json":
                    return [await self._read_stream(response, sink, shown, clock)]
                text = await read_text(response)
            if (status := response.status_code) != 200:
                asked = response.headers.get("Retry-After")
                raise self._error(f"answered {status}: {text}", HINTS.get(status, ""), status, asked, text)
            reply = self._parse(text, shown)
            return [
                _message(choice["message"].get("content"), choice.get("finish_reason"), reply, choice.get("logprobs"))
                for choice in reply["choices"]
            ]
        except TimeoutError:
            hint = " Check its load, or raise `timeout`."
            raise self._error("did not answer in time", hint, final=bool(shown)) from None
        except TooLargeError:
            raise self._error(*TOO_LARGE, 200) from None
        except httpx.HTTPError as error:
            told = ("broke off its reply", " Check its log.") if shown else unreachable(self.url, error)
            raise self._error(*told, final=bool(shown) or is_distrusted(error)) from None
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, httpx.InvalidURL):
            raise self._error("sent something other than a chat completion", " Check the address.", 200) from None

    async def _read_stream(
        self, response: httpx.Response, sink: ChunkSink, shown: list[str], clock: asyncio.Timeout
    ) -> ChatMessage:
        finish, done, last, half = None, False, dict[str, Any](), ""
        async for line in read_lines(response):
            if not line.startswith(b"data:"):  # such as a comment that only keeps the connection open
                continue
            if line[5:].strip() == b"[DONE]":
                done = True  # reading on to the end keeps the connection for the next request
                continue
            event = self._parse(line[5:].decode(), shown)
            last |= {name: event[name] for name in ("model", "usage") if event.get(name)}
            for choice in event.get("choices") or []:
                finish = choice.get("finish_reason") or finish
                piece = half + (content_text((choice.get("delta") or {}).get("content")) or "")
                half = piece[-1] if "\ud800" <= piece[-1:] <= "\udbff" else ""  # of an emoji, whose rest may follow
                if piece := checks.whole_characters(piece.removesuffix(half)):
                    shown.append(piece)
                    await sink(StreamingChunk(content=piece))
            clock.reschedule(asyncio.get_running_loop().time() + self.timeout)
        if not done and finish is None:
            raise self._error("broke off its reply", " Check its log.", final=bool(shown))
        return _message("".join(shown) + half, finish, last)

    def _parse(self, raw: str, shown: list[str]) -> dict[str, Any]:
        """An error inside a stream or a reply has its status as its code."""
        body: dict[str, Any] = json.loads(raw)
        if error := body.get("error"):
            code = error.get("code") if isinstance(error, dict) else None
            status = code if isinstance(code, int) else 500
            raise self._error(f"reported an error: {json.dumps(error)}", "", status, None, body, final=bool(shown))
        if any(map(calls_a_tool, body.get("choices") or [])):
            raise self._error("sent a tool call, and no answer", " Take the tools out of its set-up.", 200, final=True)
        return body

    def _error(self, problem: str, hint: str, *details: Any, final: bool = False) -> ChatError:
        said = " ".join(hide_key(problem, self).split())[:500].rstrip(".")
        return ChatError(f"The model server at {self.url} {said}.{hint}", *details, final=final)


def is_stock_openai(generator: object) -> bool:
    """Haystack's `OpenAIChatGenerator` or a subclass. Importing it would load the openai client for every graph."""
    return any(kind.__name__ == "OpenAIChatGenerator" for kind in type(generator).__mro__)


def speaks_openai(generator: object) -> bool:
    """Whether it takes the request fields of OpenAI's API, such as `max_tokens`."""
    return isinstance(generator, ServerChatGenerator) or is_stock_openai(generator)
