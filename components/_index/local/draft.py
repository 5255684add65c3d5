"""Writing a collection's next version beside the one that is searched."""

import contextlib
import json
import os
import shutil
import sqlite3
import uuid
from pathlib import Path
from typing import Any, Self

import numpy as np
from haystack import Document

from ..._core.digest import digest
from ...permissions import create_file
from ..files import note_update
from ..manifest import Manifest
from ..stores import Embed, StoredFile, stored_files
from .storage import NUMBER, TABLES, as_row, open_published, read_about, reading, with_vectors


class Draft:
    """Whoever makes one holds the collection's lock. The published file is copied only when something changes."""

    def __init__(self, file: Path, manifest: Manifest, dimension: int, like: Path | None = None) -> None:
        """An empty one. Its file gets the mode of the published one, or of `like`."""
        self.manifest, self._file, self._dimension, self._like = manifest, file, dimension, like or file
        self._draft = file.with_name(f"{file.name}~{uuid.uuid4().hex[:8]}")
        self._spares = file.with_name(f"{file.name}+vectors")
        self._published: sqlite3.Connection | None = None
        self._changed: sqlite3.Connection | None = None

    @classmethod
    def of_published(cls, file: Path, name: str) -> Self:
        with reading(file), contextlib.closing(open_published(file)) as database:
            draft = cls(file, *read_about(database, name))
        draft._published = open_published(file)
        return draft

    def _writing(self) -> sqlite3.Connection:
        if self._changed is None:
            create_file(self._draft, like=self._like)
            if self._published:
                shutil.copyfile(self._file, self._draft)
            self._changed = sqlite3.connect(self._draft)
            # A draft that breaks off is thrown away, so it needs no journal. Text that is removed leaves no trace.
            self._changed.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA secure_delete=ON;")
            self._changed.executescript("" if self._published else TABLES)
        return self._changed

    def _latest(self) -> sqlite3.Connection:
        return self._changed or self._published or self._writing()

    def files(self) -> dict[str, StoredFile]:
        with reading(self._file):
            rows = self._latest().execute("SELECT id, meta FROM chunks")
            return stored_files((chunk, json.loads(meta)) for chunk, meta in rows)

    def documents(self, stored: StoredFile) -> list[Document]:
        query = "SELECT id, vector, terms, weights, meta, content FROM chunks WHERE id = ?"
        return [with_vectors(*row) for chunk in stored.points for row in self._latest().execute(query, [chunk])]

    def embedded(self, texts: list[str], embed: Embed) -> list[list[float]]:
        """New vectors are kept in a file of their own until an update has been published."""
        made = self.manifest
        model = digest([made.embedding_model, made.embedding_revision, made.probe, made.recipe])
        keys = [digest([model, text], 32) for text in texts]
        create_file(self._spares, like=self._like)
        with contextlib.closing(sqlite3.connect(self._spares)) as spares, spares:
            spares.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")
            found = dict(row for key in keys for row in spares.execute("SELECT * FROM vectors WHERE key = ?", [key]))
            missing = [(key, text) for key, text in zip(keys, texts, strict=True) if key not in found]
            vectors = embed([text for _, text in missing]) if missing else []
            new = {key: np.array(one, NUMBER).tobytes() for (key, _), one in zip(missing, vectors, strict=True)}
            spares.executemany("INSERT INTO vectors VALUES (?, ?)", new.items())
        found |= new
        return [np.frombuffer(found[key], NUMBER).tolist() for key in keys]

    def write(self, documents: list[Document], outdated: list[Any]) -> None:
        database, rows = self._writing(), (as_row(document, self._dimension) for document in documents)
        database.executemany("DELETE FROM chunks WHERE id = ?", ([chunk] for chunk in outdated))
        database.executemany("REPLACE INTO chunks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", rows)

    def save_manifest(self) -> None:
        """It is published with the chunks."""

    def publish(self) -> None:
        about = json.dumps(self.manifest.stored()), self._dimension
        if self._changed or about not in self._latest().execute("SELECT * FROM about").fetchall():
            with (database := self._writing()):
                database.execute("DELETE FROM about")
                database.execute("INSERT INTO about VALUES (?, ?)", about)
            self._disconnect()
            with self._draft.open("rb+") as written:
                os.fsync(written.fileno())
            self._draft.replace(self._file)
            self._published = open_published(self._file)
        if self.manifest.complete:
            self._spares.unlink(missing_ok=True)
            note_update(self._file)

    def _disconnect(self) -> None:
        for database in filter(None, (self._published, self._changed)):
            database.close()
        self._published = self._changed = None

    def close(self) -> None:
        """What was not published is thrown away, and so are the drafts that a kill has left."""
        self._disconnect()
        for draft in self._file.parent.glob(f"{self._file.name}~*"):
            draft.unlink(missing_ok=True)
