"""One Qdrant client per folder or server, shared by every component that names it."""

import atexit
import contextlib
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from haystack.utils import Secret

from ..._core.home import index_folder
from ...errors import InputError, ServiceError

if TYPE_CHECKING:
    from qdrant_client import QdrantClient

_registry_lock = threading.RLock()
_clients: dict[tuple[str, str | None], tuple["QdrantClient", threading.RLock, set[int]]] = {}


@atexit.register
def _close_all() -> None:
    while _clients:
        _clients.popitem()[1][0].close()


def _explained(url: str, error: Exception) -> tuple[str, str]:
    """What the server did, and the mend."""
    import httpx

    from ...connections import how_to_reach

    port = "" if urlsplit(url).port else " Qdrant's own port is 6333, and the address names none."
    if isinstance(source := getattr(error, "source", None), httpx.TimeoutException):
        return "did not answer in time", f"Check its load and its address.{port}"
    if isinstance(source, httpx.TransportError):
        return f"cannot be reached ({source})", how_to_reach(url, source) + port
    if source is not None:
        return "sent something other than Qdrant's replies", f"Check the address.{port}"
    status, said = getattr(error, "status_code", 429), getattr(error, "content", b"").decode(errors="replace")
    mends = {
        400: "If it asks for a payload index, `craig index` adds those of its own collections; else check the filters.",
        401: "Check CRAIG_QDRANT_API_KEY.",
        403: "Check CRAIG_QDRANT_API_KEY, and that it may do this.",
        429: "Try again later, or raise the collection's rate limit.",
    }
    return f"answered {status}: {said or error}", mends.get(status, f"Check it and its address.{port}")


class Connection:
    """Where an index lives. It connects at first use."""

    def __init__(self, home: str | None, path: str | None, url: str | None, api_key: Secret | None) -> None:
        if path and url:
            raise InputError("Set either path, for a local index, or url, for a Qdrant server, not both.")
        self._home, self._path, self.url, self.api_key = home, path, url, api_key
        self._key: tuple[str, str | None] | None = None

    @property
    def folder(self) -> Path | None:
        return None if self.url else index_folder(self._home, self._path)

    def __str__(self) -> str:
        return self.url or str(self.folder)

    def _connect(self, secret: str | None) -> "QdrantClient":
        from qdrant_client import QdrantClient

        if self.url:
            from ...connections import RetryPolicy, Transport

            rule: dict[str, Any] = {"transport": Transport(self.url, RetryPolicy()), "trust_env": False}
            return QdrantClient(url=self.url, port=None, api_key=secret, timeout=60, check_compatibility=False, **rule)
        try:
            return QdrantClient(path=str(self), force_disable_check_same_thread=True)
        except Exception as error:
            if "already accessed" in str(error):
                raise InputError(
                    f"{self} is in use by another process, and Qdrant's client admits only one to a folder. "
                    "Stop that process, or share the collection through a Qdrant server with --qdrant-url."
                ) from None
            raise InputError(
                f"The index in {self} cannot be opened ({error}). Check the folder, or delete it and index again."
            ) from None

    @contextlib.contextmanager
    def use(self) -> Iterator["QdrantClient"]:
        """The client. Local mode is not thread-safe, so its users take turns."""
        with _registry_lock:
            secret = (self.api_key.resolve_value() or None) if self.url and self.api_key else None
            key = self._key or (str(self), secret)
            if key not in _clients:
                _clients[key] = self._connect(secret), threading.RLock(), set()
            self._key = key
            client, lock, users = _clients[key]
            users.add(id(self))
        from qdrant_client.common.client_exceptions import QdrantException
        from qdrant_client.http.exceptions import ApiException

        try:
            with contextlib.nullcontext() if self.url else lock:
                yield client
        except (ApiException, QdrantException) as error:
            problem, mend = _explained(str(self), error)
            said = " ".join((problem.replace(secret, "[key]") if secret else problem).split())
            raise ServiceError(f"The Qdrant server at {self} {said[:400].rstrip('.')}. {mend}") from None

    def close(self) -> None:
        """The last user to leave closes the client, which frees a local folder for other processes."""
        with _registry_lock:
            if self._key in _clients:
                client, lock, users = _clients[self._key]
                users.discard(id(self))
                if not users:
                    with lock:
                        client.close()
                    del _clients[self._key]
            self._key = None
