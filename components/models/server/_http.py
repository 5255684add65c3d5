"""Requests to chat servers, by the rule in `connections`, with no redirect or cookie. Call on the private loop."""

import atexit
import contextlib
import itertools
import json
import ssl
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from typing import Any
from urllib.parse import urlencode, urlsplit

import httpx

from ..._core.loop import wait
from ...connections import CONNECT_SECONDS, TooLargeError, certificates, how_to_reach, proxy_for
from ...errors import InputError, causes

HINTS = {
    401: " Check the API key variable.",
    403: " Check the API key variable.",
    404: " Check the model's name, and that the address ends in /v1.",
}
_MOST_BYTES = 20_000_000
TOO_LARGE = f"sent more than {_MOST_BYTES // 10**6} MB", " Check the address."
_KEEP_ALIVE = httpx.Limits(keepalive_expiry=4)  # uvicorn, and so vLLM, closes an idle connection after five seconds
_idle: defaultdict[tuple[ssl.SSLContext, str | None], list[httpx.AsyncHTTPTransport]] = defaultdict(list)


@contextlib.contextmanager
def _transport(url: str) -> Iterator[httpx.AsyncHTTPTransport]:
    """One for each request in flight, as the time of httpx's pool grows with the square of its connections.

    A client around it would keep cookies, and log each address with a query that may hold a key.
    """
    trusted, proxy = certificates(url), proxy_for(url)
    idle = _idle[trusted, proxy]
    transport = idle.pop() if idle else httpx.AsyncHTTPTransport(trusted, limits=_KEEP_ALIVE, proxy=proxy)
    try:
        yield transport
    finally:
        idle.append(transport)


@atexit.register
def _close_all() -> None:
    for transport in itertools.chain(*_idle.values()):
        wait(transport.aclose())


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
    address = urlsplit(url)
    request = httpx.Request(
        "GET" if body is None else "POST",
        address._replace(query="&".join(filter(None, (address.query, urlencode(query or {}))))).geturl(),
        headers=sent,
        content=None if body is None else json.dumps(body),
        extensions={"timeout": {"connect": CONNECT_SECONDS}},
    )
    try:
        with _transport(url) as transport:
            async with contextlib.aclosing(await transport.handle_async_request(request)) as response:
                yield response
    except ssl.SSLError as error:  # httpx wraps only those of the handshake
        raise httpx.ReadError(str(error)) from error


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
