"""The one rule for every server that a user names: its proxy, its certificate, and how long and often it is tried."""

import email.utils
import functools
import ipaddress
import itertools
import os
import random
import ssl
import time
import urllib.request
from dataclasses import dataclass
from urllib.parse import urlsplit

import certifi
import httpx

from .errors import InputError, causes

__all__ = ["http_client"]

CONNECT_SECONDS = 10
_FIRST_PAUSE, _LONGEST_BACKOFF = 0.5, 30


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
    context = ssl.create_default_context()
    try:
        context.load_verify_locations(file or (None if folder else certifi.where()), folder)
    except OSError as error:
        raise InputError(
            f"SSL_CERT_FILE names {file}, from which no certificate can be read ({error.strerror}). Name a PEM file."
        ) from None
    return context


def certificates() -> ssl.SSLContext:
    """The system's authorities, with those in `SSL_CERT_FILE` and `SSL_CERT_DIR` or else the public ones."""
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


def _seconds_asked(retry_after: str | None) -> float:
    try:
        return float(retry_after or 0)
    except ValueError:
        date = email.utils.parsedate_tz(retry_after)
        return email.utils.mktime_tz(date) - time.time() if date else 0


@dataclass(frozen=True)
class Patience:
    deadline: float = 600.0  # seconds for all tries and pauses together
    retries: int = 3

    def pause(self, failures: int, retry_after: str | None, left: float) -> float | None:
        """What Retry-After asks for, and at least a growing pause. None where there is to be no further try."""
        backoff = min(_FIRST_PAUSE * 2 ** min(failures, 16), _LONGEST_BACKOFF) * random.uniform(0.75, 1.25)
        seconds: float = max(backoff, _seconds_asked(retry_after))
        return seconds if failures < self.retries and seconds < left else None


class Transport(httpx.BaseTransport):
    """The rule, for the clients of Qdrant and Langfuse."""

    def __init__(self, url: str, patience: Patience) -> None:
        # Plain HTTP needs no authorities, so a broken SSL_CERT_FILE does not matter to it.
        trusted = certificates() if urlsplit(url).scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._inner, self._patience = httpx.HTTPTransport(trusted, proxy=proxy_for(url)), patience

    def _once(self, request: httpx.Request, end: float) -> httpx.Response:
        left = max(end - time.monotonic(), 0.001)
        limits = {name: min(limit or left, left) for name, limit in request.extensions["timeout"].items()}
        request.extensions["timeout"] = limits | {"connect": min(CONNECT_SECONDS, left)}
        response, pieces = self._inner.handle_request(request), []
        try:
            for piece in response.iter_raw():
                pieces.append(piece)
                if time.monotonic() > end:
                    raise httpx.ReadTimeout(f"no whole reply within {self._patience.deadline:g} seconds")
        finally:
            response.close()
        return httpx.Response(response.status_code, headers=response.headers, stream=httpx.ByteStream(b"".join(pieces)))

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        end, failures = time.monotonic() + self._patience.deadline, itertools.count()
        while True:
            try:
                response = self._once(request, end)
            except httpx.TransportError as error:
                pause = self._patience.pause(next(failures), None, end - time.monotonic())
                if pause is None or is_distrusted(error):
                    raise
            else:
                if not may_pass(response.status_code):
                    return response
                asked = response.headers.get("Retry-After")
                if (pause := self._patience.pause(next(failures), asked, end - time.monotonic())) is None:
                    return response
            time.sleep(pause)

    def close(self) -> None:
        self._inner.close()


def http_client(url: str, *, timeout: float = 60.0) -> httpx.Client:
    """A client for the server at `url` that treats proxies, certificates, retries and deadlines as the components do.

    :param timeout: The longest silence from the server, in seconds.
    """
    return httpx.Client(transport=Transport(url, Patience()), timeout=timeout, trust_env=False)
