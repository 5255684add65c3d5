"""Requests to the servers that users name, with no proxy, redirect or cookie. Call on the private loop."""

import atexit
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from .._loop import wait

HINTS = {
    401: " Check the API key variable.",
    403: " Check the API key variable.",
    404: " Check the model's name, and that the address ends in /v1.",
}
_CONNECT_SECONDS = 10
_session: aiohttp.ClientSession | None = None


def _pool() -> aiohttp.ClientSession:
    global _session
    if _session is None:
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar())
        atexit.register(lambda: wait(session.close()))
        _session = session
    return _session


def completions_url(base: str) -> str:
    """Where an OpenAI-compatible server takes chats. `/v1` is added to a bare host."""
    base = (
        base.rstrip("/").removesuffix("/chat/completions")
        if urlsplit(base).path.strip("/")
        else f"{base.rstrip('/')}/v1"
    )
    return f"{base}/chat/completions"


def content_text(content: Any) -> Any:
    """A message's content, which may be a list of typed parts, as one text."""
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content if part.get("type") == "text")
    return content


async def send(method: str, url: str, silence: float, **request: Any) -> aiohttp.ClientResponse:
    """`silence` is how many seconds the server may send nothing."""

    async def once() -> aiohttp.ClientResponse:
        timeout = aiohttp.ClientTimeout(sock_connect=_CONNECT_SECONDS, sock_read=silence)
        return await _pool().request(method, url, allow_redirects=False, timeout=timeout, **request)

    try:
        return await once()
    except aiohttp.ClientConnectorError:
        raise
    except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError, aiohttp.ClientConnectionResetError):
        return await once()  # the server had closed an idle connection
