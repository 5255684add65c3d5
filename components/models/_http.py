"""Requests to chat servers, by the rule in `connections`, with no redirect or cookie. Call on the private loop."""

import atexit
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from .._loop import wait
from ..connections import CONNECT_SECONDS, certificates, how_to_reach, proxy_for

HINTS = {
    401: " Check the API key variable.",
    403: " Check the API key variable.",
    404: " Check the model's name, and that the address ends in /v1.",
}
MOST_BYTES = 20_000_000
_session: aiohttp.ClientSession | None = None


def _pool() -> aiohttp.ClientSession:
    global _session
    if _session is None:
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar())
        atexit.register(lambda: wait(session.close()))
        _session = session
    return _session


def completions_url(base: str) -> str:
    """Where an OpenAI-compatible server takes chats. `/v1` is added to a bare host, and a query stays at the end."""
    address = urlsplit(base)
    path = address.path.rstrip("/").removesuffix("/chat/completions") if address.path.strip("/") else "/v1"
    return address._replace(path=f"{path}/chat/completions").geturl()


def key_headers(key: str, *address: str) -> dict[str, str]:
    """Azure's addresses with an `api-version` take a key in a header of their own."""
    azure = {"api-key": key} if any("api-version" in part for part in address) else {}
    return {"Authorization": f"Bearer {key}", **azure} if key else {}


def content_text(content: Any) -> Any:
    """A message's content, which may be a list of typed parts, as one text."""
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content if part.get("type") == "text")
    return content


def calls_a_tool(choice: dict[str, Any]) -> bool:
    """Whatever text comes with that announces the call, and is no answer."""
    message = choice.get("message") or choice.get("delta")
    return isinstance(message, dict) and bool(message.get("tool_calls") or message.get("function_call"))


async def send(method: str, url: str, **request: Any) -> aiohttp.ClientResponse:
    """The caller limits the time."""

    async def once() -> aiohttp.ClientResponse:
        return await _pool().request(
            method,
            url,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS),
            proxy=proxy_for(url),
            ssl=urlsplit(url).scheme != "https" or certificates(),
            **request,
        )

    try:
        return await once()
    except aiohttp.ClientConnectorError:
        raise
    except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError, aiohttp.ClientConnectionResetError):
        return await once()  # the server had closed an idle connection


async def read_text(response: aiohttp.ClientResponse) -> str | None:
    """None for a body of more than `MOST_BYTES`."""
    body = bytearray()
    async for piece in response.content.iter_any():
        body += piece
        if len(body) > MOST_BYTES:
            return None
    return body.decode(response.charset or "utf-8-sig", errors="replace")


def unreachable(url: str, error: aiohttp.ClientError) -> tuple[str, str]:
    """The problem and its mend. The text of a ClientResponseError has the address's query, which may hold a key."""
    return f"cannot be reached ({getattr(error, 'message', None) or error})", f" {how_to_reach(url, error)}"
