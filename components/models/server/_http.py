"""Requests to chat servers, by the rule in `connections`, with no redirect or cookie. Call on the private loop."""

import atexit
import contextlib
import functools
import json
import ssl
from collections.abc import AsyncIterator
from typing import Any

import httpx

from ..._core.loop import wait
from ...connections import CONNECT_SECONDS, certificates, how_to_reach, proxy_for
from ...errors import InputError, causes

HINTS = {
    401: " Check the API key variable.",
    403: " Check the API key variable.",
    404: " Check the model's name, and that the address ends in /v1.",
}
_MOST_BYTES = 20_000_000
TOO_LARGE = f"sent more than {_MOST_BYTES // 10**6} MB", " Check the address."
# Callers limit the requests in flight. uvicorn, and so vLLM, closes a connection that was idle for five seconds.
_POOL = httpx.Limits(max_connections=None, max_keepalive_connections=None, keepalive_expiry=4)


class TooLargeError(ValueError):
    """A reply, or one line of a stream."""


@functools.cache
def _pool(trusted: ssl.SSLContext, proxy: str | None) -> httpx.AsyncHTTPTransport:
    """A bare transport: a client would keep cookies, and log each address with a query that may hold a key."""
    pool = httpx.AsyncHTTPTransport(trusted, limits=_POOL, proxy=proxy)
    atexit.register(lambda: wait(pool.aclose()))
    return pool


def check_headers(headers: dict[str, str]) -> None:
    """httpx's own error would quote the value, which may be a key."""
    if broken := [name for name, value in headers.items() if not value.isprintable()]:
        raise InputError(f"The header {broken[0]} would hold a line break or a control character. Check its value.")


@contextlib.asynccontextmanager
async def send(
    url: str, headers: dict[str, str], body: Any = None, query: dict[str, str] | None = None
) -> AsyncIterator[httpx.Response]:
    """A POST of the `body` as JSON, or without one a GET. The caller limits the time."""
    check_headers(headers)
    sent = httpx.Headers({"Accept": "*/*", "User-Agent": "craig-haystack"}, encoding="utf-8")
    sent.update({} if body is None else {"Content-Type": "application/json"})
    sent.update(httpx.Headers({name: value.strip() for name, value in headers.items()}, encoding="utf-8"))
    request = httpx.Request(
        "GET" if body is None else "POST",
        httpx.URL(url).copy_merge_params(query) if query else url,
        headers=sent,
        content=None if body is None else json.dumps(body),
        extensions={"timeout": {"connect": CONNECT_SECONDS}},
    )
    response = await _pool(certificates(url), proxy_for(url)).handle_async_request(request)
    async with contextlib.aclosing(response):
        yield response


def content_type(response: httpx.Response) -> str:
    return str(response.headers.get("Content-Type", "")).partition(";")[0].strip().lower()


async def read_text(response: httpx.Response) -> str:
    body = bytearray()
    async for piece in response.aiter_bytes():
        body += piece
        if len(body) > _MOST_BYTES:
            raise TooLargeError
    return body.decode(response.encoding or "utf-8", errors="replace").removeprefix("\ufeff")


async def read_lines(response: httpx.Response) -> AsyncIterator[bytes]:
    """httpx's own `aiter_lines` also breaks at U+2028 and its kin, which JSON may hold inside a text."""
    line = bytearray()
    async for piece in response.aiter_bytes():
        for part in piece.splitlines(keepends=True):
            line += part
            if len(line) > _MOST_BYTES:
                raise TooLargeError
            if part.endswith((b"\n", b"\r")):
                yield bytes(line)
                line.clear()
    yield bytes(line)


def unreachable(url: str, error: Exception) -> tuple[str, str]:
    """The problem and its mend. Some of httpx's errors have no text of their own."""
    said = next(filter(None, map(str, causes(error))), "the connection was lost")
    return f"cannot be reached ({said})", f" {how_to_reach(url, error)}"
