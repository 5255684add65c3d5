"""Who is served: whoever has the key or, where there is none, the operator's own programs on this machine."""

import contextlib
import hmac
import ipaddress
import os
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from .protocol import ApiError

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


def objection(scope: Scope, key: str | None) -> ApiError | None:
    """Without a key, `Host` and `Origin` keep web pages from reaching the API through the operator's browser."""
    headers = Headers(scope=scope)
    if key:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        right = scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode("latin-1"), key.encode())
        return None if right else ApiError(401, "Send the API key as a bearer token.", "invalid_api_key")
    with contextlib.suppress(ValueError):
        addresses = (f"//{headers.get('host', 'localhost')}", headers.get("origin", "//localhost"))
        if all(is_loopback(urlsplit(each).hostname or "") for each in addresses) and not _is_forwarded(scope, headers):
            return None
    return ApiError(403, "Without CRAIG_API_KEY, only the server's own user is served, on localhost and with no proxy.")
