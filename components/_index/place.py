"""Where a collection lies, and opening it there."""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from .._core.home import index_file
from ..errors import InputError
from ..permissions import create_file, make_folder
from .local.draft import Draft
from .local.migration import drop_format_1, in_qdrants_folder, migrate
from .local.snapshot import Snapshot
from .manifest import Manifest, left_alone
from .qdrant.connection import Connection
from .stores import Searchable, Writable


class Writing(NamedTuple):
    old: Writable | None
    create: Callable[[Manifest, int], Writable]  # an empty successor, for vectors of this length


class Place:
    def __init__(self, connection: Connection, name: str) -> None:
        self._connection, self._name = connection, name

    def is_known_to_be_empty(self) -> bool:
        """Found out with nothing created."""
        if (folder := self._connection.folder) is None:
            return False
        return not index_file(folder, self._name).exists() and self._name not in in_qdrants_folder(folder)

    @contextlib.contextmanager
    def _locked(self, file: Path, *, wait: bool) -> Iterator[None]:
        try:
            make_folder(file.parent)
            create_file(lock := file.with_suffix(".lock"), like=file)
            with FileLock(lock, timeout=-1 if wait else 0):
                yield
        except Timeout:
            raise InputError(f"Another process is updating the index {file}. Wait until it has finished.") from None
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"The index {file} cannot be written ({error}). Mend that, then try again.") from error

    def _missing(self, others: list[str]) -> InputError:
        if not others:
            return InputError(
                f"There is no index in {self._connection}. Run `craig index PATH` first"
                + ("." if self._connection.url else ", or correct --home.")
            )
        return InputError(
            f"There is no index '{self._name}' in {self._connection}. Run `craig index PATH` first, or set "
            f"retriever.collection to one of: {', '.join(sorted(set(others)))}."
        )

    def searchable(self) -> Searchable:
        """As it is now."""
        if folder := self._connection.folder:
            if (file := index_file(folder, self._name)).exists():
                return Snapshot.latest(file, self._name)
            if self._name not in (listed := in_qdrants_folder(folder)):
                raise self._missing([*listed, *(other.stem for other in folder.glob(f"*{file.suffix}"))])
            if manifest := listed[self._name]:
                with self._locked(file, wait=True):
                    if not file.exists():
                        migrate(file, self._name, manifest)
                return Snapshot.latest(file, self._name)
        from .qdrant.searching import QdrantIndex, collection_names

        if (index := QdrantIndex.open(self._connection, self._name)) is None:
            raise self._missing(collection_names(self._connection))
        return index

    @contextlib.contextmanager
    def writing(self, cluster: dict[str, Any]) -> Iterator[Writing]:
        """`cluster` has a server's settings for a new collection."""
        connection, name = self._connection, self._name
        if (folder := connection.folder) is None:
            from .qdrant.collection import Collection

            with contextlib.closing(connection):
                old = Collection.open(connection, name)
                yield Writing(old, lambda manifest, size: Collection.create(connection, name, manifest, size, cluster))
            return
        with self._locked(file := index_file(folder, name), wait=False), contextlib.ExitStack() as drafts:

            def kept(draft: Draft) -> Draft:
                return drafts.enter_context(contextlib.closing(draft))

            if not file.exists() and name in (listed := in_qdrants_folder(folder)):
                if (manifest := listed[name]) is None:
                    raise left_alone(name)
                migrate(file, name, manifest)
            published = kept(Draft.of_published(file, name)) if file.exists() else None
            yield Writing(published, lambda manifest, size: kept(Draft(file, manifest, size)))
            with contextlib.suppress(InputError):  # while another process has that folder, it is left for next time
                drop_format_1(folder, name)
