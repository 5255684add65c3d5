"""The judge's accepted replies on disk, each list of them after the mark of the weights that wrote it."""

import logging
import sqlite3
from pathlib import Path

import diskcache

from ...permissions import kept_private

logger = logging.getLogger(__name__)
_FAULTS = (OSError, sqlite3.Error, diskcache.Timeout, ValueError)


class ReplyCache:
    """SQLite underneath, so safe across processes and kills. A broken cache costs calls, never a score."""

    def __init__(self, folder: Path, megabytes: float) -> None:
        self._folder = folder
        self._store: diskcache.Cache | None = None
        try:
            limits = {"size_limit": int(megabytes * 1e6), "disk_min_file_size": 2**30}  # all in the one private file
            with kept_private(folder, "cache.db"):
                self._store = diskcache.Cache(str(folder), timeout=5, disk=diskcache.JSONDisk, **limits)
        except _FAULTS as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        if isinstance(error, diskcache.Timeout) and self._store is not None:  # another process is busy with it
            return
        logger.warning(
            "The judge's cache in %s cannot be used (%s). Delete that folder to mend it.", self._folder, error
        )
        self._store = None

    def get(self, key: str) -> list[str] | None:
        try:
            replies: list[str] | None = None if self._store is None else self._store.get(key)
        except _FAULTS as error:
            self._give_up(error)
            return None
        return replies

    def put(self, key: str, replies: list[str]) -> None:
        try:
            if self._store is not None:
                self._store.set(key, replies)
        except _FAULTS as error:
            self._give_up(error)

    def close(self) -> None:
        if self._store is not None:
            self._store.close()
