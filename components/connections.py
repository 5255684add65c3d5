"""The one rule for every server that a user names: its proxy, its certificate, and how long and often it is tried.

Every request goes through httpx, and every further try through tenacity.
"""

import asyncio
import contextvars
import email.utils
import functools
import ipaddress
import math
import os
import ssl
import time
import urllib.request
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlsplit

import httpx
import tenacity

from .errors import InputError, causes

__all__ = ["http_client"]

T = TypeVar("T")

CONNECT_SECONDS = 10
BACKOFF = tenacity.wait_exponential_jitter(multiplier=0.5, max=30, jitter=0.25)
_is_retried = contextvars.ContextVar("is_retried", default=False)


def proxy_for(url: str) -> str | None:
    """Only `CRAIG_PROXY` asks for one. `HTTP_PROXY` is often set machine-wide, and would see every chunk."""
    if not (proxy := os.environ.get("CRAIG_PROXY", "").strip()):
        return None
    if not proxy.startswith(("http://", "https://")):
        raise InputError("CRAIG_PROXY must be a full address such as http://proxy:3128.")
    address = urlsplit(url)
    try:
        is_local = ipaddress.ip_address(address.hostname or "").is_loopback
    except ValueError:
        is_local = address.hostname == "localhost"
    return None if is_local or urllib.request.proxy_bypass(address.netloc) else proxy


@functools.cache
def _trusting(file: str | None, folder: str | None) -> ssl.SSLContext:
    context = ssl.create_default_context() if file or folder else httpx.create_ssl_context(trust_env=False)
    try:
        context.load_verify_locations(file, folder) if file or folder else context.load_default_certs()
    except OSError as error:
        raise InputError(
            f"SSL_CERT_FILE names {file}, from which no certificate can be read ({error.strerror}). Name a PEM file."
        ) from None
    return context


@functools.cache
def _trusting_nobody() -> ssl.SSLContext:
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def certificates(url: str) -> ssl.SSLContext:
    """The system's authorities, with those in `SSL_CERT_FILE` and `SSL_CERT_DIR` or else the public ones."""
    if urlsplit(url).scheme != "https":  # so a broken SSL_CERT_FILE does not matter to plain HTTP
        return _trusting_nobody()
    return _trusting(os.environ.get("SSL_CERT_FILE") or None, os.environ.get("SSL_CERT_DIR") or None)


def is_distrusted(error: BaseException) -> bool:
    return any("CERTIFICATE_VERIFY_FAILED" in str(cause) for cause in causes(error))


def how_to_reach(url: str, error: BaseException) -> str:
    """The mend for a connection that failed."""
    if is_distrusted(error):
        return "If your company signs its own certificates, name its authority's PEM file in SSL_CERT_FILE."
    if proxy_for(url):
        return "Check it and CRAIG_PROXY, or list the host in NO_PROXY."
    ignored = " It is reached directly; CRAIG_PROXY names a proxy." * (
        urlsplit(url).scheme in urllib.request.getproxies()
    )
    return f"Start it, or correct the address.{ignored}"


def may_pass(status: int | None) -> bool:
    """Whether the same request may succeed later. None stands for no reply at all."""
    return status is None or status in (408, 409, 429) or (status >= 500 and status != 501)


def _outcome(state: tenacity.RetryCallState) -> Any:
    assert state.outcome
    return state.outcome.exception() or state.outcome.result()


def _is_worth_another_try(state: tenacity.RetryCallState) -> bool:
    """An error of ours says so itself, as `passing`."""
    if isinstance(outcome := _outcome(state), httpx.Response):
        return may_pass(outcome.status_code)
    if isinstance(outcome, httpx.TransportError):
        return not is_distrusted(outcome)
    return bool(getattr(outcome, "passing", False))


def _pause(state: tenacity.RetryCallState) -> float:
    """What Retry-After asks for, in seconds or as a date, and at least a growing pause."""
    outcome = _outcome(state)
    asked = outcome.headers.get("Retry-After") if isinstance(outcome, httpx.Response) else None
    asked = asked or getattr(outcome, "retry_after", None)
    try:
        seconds = float(asked or 0)
    except ValueError:
        date = email.utils.parsedate_tz(asked)
        seconds = email.utils.mktime_tz(date) - time.time() if date else 0
    return max(BACKOFF(state), seconds)


@dataclass(frozen=True)
class RetryPolicy:
    """When the tries are used up, or a pause would pass the deadline, the last reply or error stands."""

    deadline: float = 600.0  # seconds for all tries and pauses together
    retries: int = 3

    def _rules(self) -> dict[str, Any]:
        return {
            "retry": _is_worth_another_try,
            "wait": _pause,
            "stop": tenacity.stop_after_attempt(self.retries + 1) | tenacity.stop_before_delay(self.deadline),
            "retry_error_callback": lambda state: state.outcome.result(),
        }

    def call(self, attempt: Callable[[], T]) -> T:
        return tenacity.Retrying(**self._rules())(attempt)

    async def call_async(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Raises `TimeoutError` at the deadline.

        Inside another such call it tries once, so that a judge's settings hold for the model that it is given.
        """

        async def once() -> T:
            return await attempt()

        if _is_retried.get():
            return await once()
        token = _is_retried.set(True)
        try:
            async with asyncio.timeout(self.deadline):
                return await tenacity.AsyncRetrying(**self._rules())(once)
        finally:
            _is_retried.reset(token)


class TooLargeError(ValueError):
    """A reply, or one line of a stream, has more bytes than its reader takes."""


class Transport(httpx.HTTPTransport):
    """The rule, for the clients of Qdrant, Langfuse and the wikis."""

    def __init__(self, url: str, policy: RetryPolicy, most_bytes: float = math.inf) -> None:
        super().__init__(certificates(url), proxy=proxy_for(url))
        self._policy, self._most_bytes = policy, most_bytes

    def _once(self, request: httpx.Request, end: float) -> httpx.Response:
        """httpx limits only silence, so a server that trickles bytes is cut off here."""
        left = max(end - time.monotonic(), 0.001)
        limits = {name: min(limit or left, left) for name, limit in request.extensions["timeout"].items()}
        request.extensions["timeout"] = limits | {"connect": min(CONNECT_SECONDS, left)}
        response, pieces = super().handle_request(request), []
        try:
            for piece in response.iter_raw():
                pieces.append(piece)
                if response.num_bytes_downloaded > self._most_bytes:
                    raise TooLargeError
                if time.monotonic() > end:
                    raise httpx.ReadTimeout(f"no whole reply within {self._policy.deadline:g} seconds")
        finally:
            response.close()
        return httpx.Response(response.status_code, headers=response.headers, stream=httpx.ByteStream(b"".join(pieces)))

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        end = time.monotonic() + self._policy.deadline
        return self._policy.call(lambda: self._once(request, end))


def http_client(url: str, *, timeout: float = 60.0) -> httpx.Client:
    """A client for the server at `url` that treats proxies, certificates, retries and deadlines as the components do.

    :param timeout: The longest silence from the server, in seconds.
    """
    return httpx.Client(transport=Transport(url, RetryPolicy()), timeout=timeout, trust_env=False)
