"""A chat model behind an OpenAI-compatible server."""

import json
from typing import Any

import aiohttp
from haystack import component
from haystack.dataclasses import ChatMessage, StreamingCallbackT, StreamingChunk
from haystack.utils import Secret

from .. import checks
from .._loop import on_loop, wait
from .._serialisation import Serialisable
from ._chat import ChatError, ChunkSink, chunk_sink, hide_key
from ._http import HINTS, completions_url, content_text, send

GENERATOR_KEY = Secret.from_env_var("CRAIG_LLM_API_KEY", strict=False)


def _message(content: Any, finish_reason: Any, body: dict[str, Any], logprobs: Any = None) -> ChatMessage:
    meta = {"model": body.get("model"), "finish_reason": finish_reason, "usage": body.get("usage")}
    text = str(content_text(content) or "")
    return ChatMessage.from_assistant(text, meta=meta | ({"logprobs": logprobs} if logprobs else {}))


@component
class ServerChatGenerator(Serialisable):
    """Talks to vLLM, Ollama, llama.cpp or any other OpenAI-compatible server, and to nothing else.

    The openai client under Haystack's `OpenAIChatGenerator` demands a key and takes addresses, keys and headers
    from `OPENAI_*` variables. This one needs no key, reads no such variable, and follows no redirect or proxy.

    ```python
    ServerChatGenerator(url="http://localhost:11434/v1", model="gpt-oss:20b")
    ```
    """

    def __init__(
        self,
        url: str,
        model: str,
        *,
        api_key: Secret | None = GENERATOR_KEY,
        timeout: float = 300.0,
        generation_kwargs: dict[str, Any] | None = None,
    ) -> None:
        """
        :param url: The server's base address. `/v1` is added to a bare host.
        :param model: The model's name on that server.
        :param api_key: Sent as a bearer key where it is set. In an `LLMJudge`, the default is `CRAIG_JUDGE_API_KEY`.
        :param timeout: The longest silence from the server, in seconds.
        :param generation_kwargs: Further request fields, such as `temperature` or `reasoning_effort`.
        """
        self.url = checks.http_url("url", url)
        self.model = checks.text("model", model)
        self.api_key = checks.secret("api_key", api_key)
        self.timeout = checks.number("timeout", timeout, low=0.001)
        self.generation_kwargs = checks.mapping("generation_kwargs", generation_kwargs)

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
        turns = [{"role": message.role.value, "content": message.text or ""} for message in messages]
        body = {"model": self.model, "messages": turns, **self.generation_kwargs, **options}
        if sink:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        try:
            async with await self._post(body) as response:
                if response.status != 200:
                    problem = f"answered {response.status}: {await response.text(errors='replace')}"
                    hint = HINTS.get(response.status, "")
                    raise self._error(problem, hint, response.status, response.headers.get("Retry-After"))
                if sink and response.content_type != "application/json":
                    return {"replies": [await self._read_stream(response, sink)]}
                reply = self._parse(await response.read())
                return {
                    "replies": [
                        _message(c["message"].get("content"), c.get("finish_reason"), reply, c.get("logprobs"))
                        for c in reply["choices"]
                    ]
                }
        except TimeoutError:
            raise self._error("did not answer in time", " Check its load, or raise `timeout`.") from None
        except aiohttp.ClientError as error:
            raise self._error(f"cannot be reached ({error})", " Start it, or correct the address.") from None
        except (ValueError, KeyError, TypeError, AttributeError):
            raise self._error("sent something other than a chat completion", " Check the address.", 200) from None

    async def _post(self, body: dict[str, Any]) -> aiohttp.ClientResponse:
        key = ((self.api_key and self.api_key.resolve_value()) or "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return await send("POST", completions_url(self.url), self.timeout, json=body, headers=headers)

    async def _read_stream(self, response: aiohttp.ClientResponse, sink: ChunkSink) -> ChatMessage:
        pieces, finish, done = [], None, False
        last: dict[str, Any] = {}
        async for line in response.content:
            if not line.startswith(b"data:"):
                continue
            if line[5:].strip() == b"[DONE]":
                done = True
                continue
            event = self._parse(line[5:])
            last |= {name: event[name] for name in ("model", "usage") if event.get(name)}
            for choice in event.get("choices") or []:
                finish = choice.get("finish_reason") or finish
                if piece := (choice.get("delta") or {}).get("content"):
                    pieces.append(piece)
                    await sink(StreamingChunk(content=piece))
        if not done and finish is None:
            raise self._error("broke off its reply", " Check its log.")
        return _message("".join(pieces), finish, last)

    def _parse(self, raw: bytes) -> dict[str, Any]:
        body: dict[str, Any] = json.loads(raw)
        if body.get("error"):
            raise self._error(f"reported an error: {json.dumps(body['error'])}", "", 500)
        return body

    def _error(self, problem: str, hint: str, status: int | None = None, retry_after: str | None = None) -> ChatError:
        said = " ".join(hide_key(problem, self).split())[:500].rstrip(".")
        return ChatError(f"The model server at {self.url} {said}.{hint}", status, retry_after)
