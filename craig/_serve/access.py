"""Who is served, and with which groups: whoever has a key or, where there is none, the operator's own programs."""

import contextlib
import hmac
import ipaddress
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.rights import checked_groups, group_names

from .protocol import ApiError

_ESCAPED = re.compile(rb"%[89a-f][0-9a-f]", re.I)  # as Open WebUI sends an umlaut. An escaped comma stays as it is
_OF_PROXIES = ("forwarded", "via", "x-forwarded-", "x-real-ip", "x-original-", "x-envoy-", "cf-connecting-ip")


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _is_another_user(scope: Scope) -> bool:
    """Linux lists the owner of each socket. A proxy runs as a user of its own, and need not say that it is one."""
    if not (scope.get("client") and scope.get("server")):
        return False
    ports = [f"{scope[end][1]:04X}" for end in ("client", "server")]
    for table in ("tcp", "tcp6"):
        with contextlib.suppress(OSError), Path("/proc/net", table).open() as lines:
            for fields in (line.split() for line in lines if ports[0] in line):
                if [address[-4:] for address in fields[1:3]] == ports and fields[9] != "0":  # a closed one has no owner
                    return int(fields[7]) != os.geteuid()
    return False


def _is_forwarded(scope: Scope, headers: Headers) -> bool:
    """Unless told to, nginx adds no header and puts loopback into `Host`. Before 1.29.7, it also speaks HTTP/1.0."""
    is_marked = scope["http_version"] == "1.0" or any(name.startswith(_OF_PROXIES) for name in headers)
    return is_marked or _is_another_user(scope)


def _bears(headers: Headers, key: str | None) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return bool(
        key and scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode("latin-1"), key.encode())
    )


@dataclass(frozen=True)
class Access:
    """`key` is for askers without groups or, with a `header`, for the proxy that names their groups in it."""

    key: str | None = None
    group_keys: Mapping[str, list[str]] = field(default_factory=dict)
    header: str | None = None
    metrics_key: str | None = None  # opens /metrics, and nothing else

    @classmethod
    def from_environment(cls, header: str | None) -> "Access":
        key, group_keys = os.environ.get("CRAIG_API_KEY", "").strip() or None, dict[str, list[str]]()
        for number, entry in enumerate(re.split(r"[;\n]", os.environ.get("CRAIG_GROUP_KEYS", "")), start=1):
            names, _, own = (part.strip() for part in entry.partition("="))
            if not entry.strip():
                continue
            if not (own.strip("=") and (groups := checked_groups("CRAIG_GROUP_KEYS", names))):
                raise InputError(f"Entry {number} of CRAIG_GROUP_KEYS must have the form GROUP,GROUP=KEY.")
            if own == key or own in group_keys:
                raise InputError(f"The key in entry {number} of CRAIG_GROUP_KEYS is used twice. Give each its own.")
            group_keys[own] = groups
        if header is not None and not re.fullmatch(r"[\w-]+", header, re.A):
            raise InputError("--groups-header takes a header's name, such as X-Forwarded-Groups.")
        if header and group_keys and not key:
            raise InputError("--groups-header is believed only from a proxy that has CRAIG_API_KEY. Set that too.")
        metrics_key = os.environ.get("CRAIG_METRICS_KEY", "").strip() or None
        if metrics_key and (metrics_key == key or metrics_key in group_keys):
            raise InputError("CRAIG_METRICS_KEY is also a key for questions. Give it its own, or unset it.")
        return cls(key, group_keys, header, metrics_key)

    @property
    def has_keys(self) -> bool:
        return bool(self.key or self.group_keys)

    def is_scraper(self, scope: Scope) -> bool:
        return scope["path"] == "/metrics" and _bears(Headers(scope=scope), self.metrics_key)

    def _named_by_proxy(self, headers: Headers) -> list[str]:
        given = headers.getlist(self.header) if self.header else []
        if len(given) > 1:
            raise ApiError(400, f"{self.header} came twice. The proxy must replace it, and not add to it.")
        try:
            return group_names(
                _ESCAPED.sub(lambda run: unquote_to_bytes(run[0]), "".join(given).encode("latin-1")).decode()
            )
        except ValueError as error:
            raise ApiError(400, f"{self.header} must hold names of groups in UTF-8: {error}.") from None

    def groups(self, scope: Scope) -> list[str]:
        """The asker's, or an `ApiError` for one who is not served.

        Without a key, `Host` and `Origin` keep web pages from reaching the API through the operator's browser.
        """
        headers = Headers(scope=scope)
        if self.has_keys:
            for key in filter(None, [self.key, *self.group_keys]):
                if _bears(headers, key):
                    return self._named_by_proxy(headers) if key == self.key else self.group_keys[key]
            raise ApiError(401, "Send the API key as a bearer token.", "invalid_api_key")
        with contextlib.suppress(ValueError):
            addresses = (f"//{headers.get('host', 'localhost')}", headers.get("origin", "//localhost"))
            is_local = all(is_loopback(urlsplit(each).hostname or "") for each in addresses)
            if is_local and not _is_forwarded(scope, headers):
                return self._named_by_proxy(headers)
        raise ApiError(
            403, "Without CRAIG_API_KEY, only the server's own user is served, on localhost and with no proxy."
        )
