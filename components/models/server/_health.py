"""Asking a chat server whether it is at work."""

import asyncio
import json
import urllib.request
from dataclasses import dataclass
from typing import Any, ClassVar

import httpx

from ..._core.loop import on_loop
from ...connections import TooLargeError
from .._failures import ChatError, hide_key
from . import ServerChatGenerator, is_stock_openai
from ._http import HINTS, read_text, send, unreachable
from ._openai import completions_url, key_headers, key_of

_SAMPLE = {"messages": [{"role": "user", "content": "Are you there? Say yes."}], "max_tokens": 4}
_HAS_NO_LIST = (404, 405, 501)


@dataclass(frozen=True)
class ChatServer:
    """One model at one address. Each method sends one request, and waits for at most its `seconds`."""

    SILENT: ClassVar[str] = "silent"
    UNREACHABLE: ClassVar[str] = "unreachable"

    url: str
    model: str
    api_key: Any = None

    @classmethod
    def of(cls, generator: Any) -> "ChatServer | None":
        """None for a model of this process, and for a client that may reach its server otherwise than we would."""
        if isinstance(generator, ServerChatGenerator):
            return cls(generator.url, generator.model, generator.api_key)
        url = is_stock_openai(generator) and getattr(generator, "api_base_url", None)
        if not url or generator.http_client_kwargs or urllib.request.getproxies().keys() - {"no"}:
            return None
        return cls(url, generator.model, generator.api_key)

    async def _reply(self, url: str, body: Any, seconds: float) -> tuple[int, str]:
        headers = key_headers(key_of(self.api_key), self.url)
        async with asyncio.timeout(seconds), send(url, headers, body) as response:
            return response.status_code, await read_text(response)

    async def listing(self, seconds: float) -> str | None:
        """What is amiss with its list of models. That costs no tokens, but only `problem` is proof."""
        url = "/models".join(completions_url(self.url).rsplit("/chat/completions", 1))
        try:
            status, text = await on_loop(self._reply(url, None, seconds))
        except (httpx.HTTPError, TooLargeError):
            return self.UNREACHABLE
        except TimeoutError:
            return self.SILENT
        is_listed = status == 200 and any(json.dumps(self.model + tag) in text for tag in ("", ":latest"))
        return None if is_listed or status in _HAS_NO_LIST else str(status)

    async def problem(self, seconds: float) -> str | None:
        """Why it does not write a few tokens, or `TimeoutError`. One that objects to the load or the form is up."""
        body = {"model": self.model, **_SAMPLE}
        try:
            status, text = await on_loop(self._reply(completions_url(self.url), body, seconds))
        except (httpx.HTTPError, TooLargeError) as error:
            return "The model server at {} {}.{}".format(self.url, *unreachable(self.url, error))
        if status in (200, 429) or ChatError("", status, body=text).refused:
            return None
        said = " ".join(hide_key(text, self).split())[:300]
        return f"The model server at {self.url} answered {status}: {said}.{HINTS.get(status, '')}"
