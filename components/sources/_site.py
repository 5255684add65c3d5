"""Requests to one site. Its credentials and cookies go to its own scheme, host and port, and nowhere else."""

import base64
import contextlib
import ipaddress
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, NamedTuple

import httpx
import requests

from ..connections import RetryPolicy, TooLargeError, Transport, how_to_reach, may_pass
from ..errors import InputError, ServiceError

AGENT = "craig-haystack"
_MOST_REDIRECTS = 10
_MOST_FAILURES = 10  # in a row. After them, the server is left in peace


class SiteError(ServiceError):
    """It reads as the rest of a sentence whose subject is the site. `status` is None where no reply came."""

    def __init__(self, problem: str, status: int | None = None) -> None:
        super().__init__(problem)
        self.status = status
        self.is_missing, self.is_refused = status in (404, 410), status in (401, 403)


class Reply(NamedTuple):
    url: str  # after redirects
    status: int
    headers: httpx.Headers
    data: bytes
    charset: str | None
    is_diverted: bool = False  # by a redirect that is not for good


def authorization(user: str | None, secret: str | None) -> str | None:
    """HTTP's basic scheme, or without a user a bearer token."""
    if user and secret:
        return "Basic " + base64.b64encode(f"{user}:{secret}".encode()).decode()
    if secret and not (secret.isascii() and secret.isprintable()):
        raise InputError("A source's token holds a character that no header can. Copy it into its variable again.")
    return f"Bearer {secret}" if secret else None


def _origin(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def _is_off_limits(url: httpx.URL) -> bool:
    """A cloud machine tells its own keys to whoever asks at a link-local address."""
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(url.host).is_link_local
    return False


class Site(requests.adapters.BaseAdapter):
    """The wikis' libraries use requests, and reach it through `session`."""

    def __init__(self, url: str, credentials: str | None, megabytes: float) -> None:
        super().__init__()
        self.origin, self._credentials, self.most_bytes = _origin(httpx.URL(url)), credentials, megabytes * 1e6
        self._clients: dict[str, httpx.Client] = {}
        self._failures, self._last_failure = 0, SiteError("")
        self.session = requests.Session()
        self.session.trust_env = False
        for scheme in ("http://", "https://"):
            self.session.mount(scheme, self)

    def is_home(self, url: str) -> bool:
        try:
            return _origin(httpx.URL(url)) == self.origin
        except httpx.InvalidURL:
            return False

    def _client(self, origin: str) -> httpx.Client:
        if origin not in self._clients:
            headers = {"User-Agent": f"{AGENT}/{version(AGENT)}"}
            headers |= {"Authorization": self._credentials} if self._credentials and origin == self.origin else {}
            transport = Transport(origin, RetryPolicy(), self.most_bytes)
            self._clients[origin] = httpx.Client(transport=transport, headers=headers, timeout=60, trust_env=False)
        return self._clients[origin]

    def _once(self, method: str, url: httpx.URL, headers: Mapping[str, str], body: Any) -> Reply:
        data = bytearray()
        with self._client(_origin(url)).stream(method, url, headers=headers, content=body) as response:
            for piece in response.iter_bytes():
                data += piece
                if len(data) > self.most_bytes:
                    raise TooLargeError
        return Reply(str(url), response.status_code, response.headers, bytes(data), response.charset_encoding)

    def _followed(self, method: str, url: httpx.URL, headers: Mapping[str, str], body: Any, elsewhere: bool) -> Reply:
        is_diverted = False
        for _ in range(_MOST_REDIRECTS):
            if _origin(url) != self.origin and (not elsewhere or _is_off_limits(url)):
                raise SiteError(f"leads on to {_origin(url)}, which is another address than the one given", 403)
            reply = self._once(method, url.copy_with(userinfo=b""), headers, body)
            if not (300 <= reply.status < 400 and reply.headers.get("location") and method == "GET"):
                return reply._replace(is_diverted=is_diverted)
            url, is_diverted = url.join(reply.headers["location"]), is_diverted or reply.status not in (301, 308)
        raise SiteError("redirects in a circle", 400)

    def request(
        self,
        url: str,
        headers: Mapping[str, str] | None = None,
        *,
        method: str = "GET",
        body: Any = None,
        elsewhere: bool = False,
    ) -> Reply:
        """Raises `SiteError` unless it succeeds. An attachment may lie `elsewhere`, as on a media server."""
        if self._failures >= _MOST_FAILURES:
            raise self._last_failure.with_traceback(None)
        try:
            reply = self._followed(method, httpx.URL(url), headers or {}, body, elsewhere)
            if reply.status >= 300 and reply.status != httpx.codes.NOT_MODIFIED:
                raise SiteError(f"answered {reply.status} {httpx.codes.get_reason_phrase(reply.status)}", reply.status)
        except TooLargeError:
            most = f"{self.most_bytes / 1e6:g} MB"
            raise SiteError(f"sent more than {most}; raise the source's max_file_megabytes", 413) from None
        except (httpx.HTTPError, httpx.InvalidURL, SiteError) as error:
            mend = how_to_reach(self.origin, error).rstrip(".")
            failure = error if isinstance(error, SiteError) else SiteError(f"cannot be reached ({error}). {mend}")
            self._failures, self._last_failure = (self._failures + 1) * may_pass(failure.status), failure
            raise failure from None
        self._failures = 0
        return reply

    def send(self, request: requests.PreparedRequest, *_: Any, **__: Any) -> requests.Response:
        headers = {name: str(request.headers[name]) for name in ("Accept", "Content-Type") if name in request.headers}
        reply = self.request(str(request.url), headers, method=str(request.method), body=request.body)
        response = requests.Response()
        response.status_code, response.url, response.request = reply.status, reply.url, request
        response.encoding, response._content = "utf-8", reply.data
        response.headers.update(reply.headers)
        return response

    def close(self) -> None:
        for client in self._clients.values():
            client.close()
