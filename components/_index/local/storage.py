"""A collection's file: its tables, and how a chunk stands in them."""

import contextlib
import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from haystack import Document
from haystack.dataclasses import SparseEmbedding

from ..._core.digest import digest
from ...checks import whole_characters
from ...errors import InputError
from ..manifest import Manifest

NUMBER, TERM = np.dtype("<f4"), np.dtype("<u4")
# A chunk's vectors stand before its texts, so that they can be read without them.
TABLES = """
CREATE TABLE about (manifest TEXT NOT NULL, dimension INTEGER NOT NULL);
CREATE TABLE chunks (
    place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, file TEXT NOT NULL,
    vector BLOB NOT NULL, terms BLOB NOT NULL, weights BLOB NOT NULL, meta TEXT NOT NULL, content TEXT NOT NULL
);
"""
# The chunks of one `file` have the same `meta`, but for these fields.
OF_A_CHUNK = frozenset({"headings", "anchor", "page", "ocr", "source_warnings"})


@contextlib.contextmanager
def reading(file: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise InputError(
            f"The index {file} cannot be read ({error}). Check that you may read it, or delete it and index again."
        ) from None


def open_published(file: Path) -> sqlite3.Connection:
    """It goes on reading this version after an update has replaced the file."""
    return sqlite3.connect(f"{file.as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)


def read_about(database: sqlite3.Connection, name: str) -> tuple[Manifest, int]:
    """The manifest, and the length of the vectors."""
    manifest, dimension = database.execute("SELECT manifest, dimension FROM about").fetchone()
    return Manifest.read(json.loads(manifest), name), dimension


def as_row(chunk: Document, dimension: int) -> tuple[Any, ...]:
    """The columns after `place`. The vector gets the length 1, so that a product is a cosine."""
    vector, words = np.array(chunk.embedding or [0] * dimension, NUMBER), chunk.sparse_embedding
    vector /= np.linalg.norm(vector) or 1
    terms, weights = (words.indices, words.values) if words else ([], [])
    shared = {name: value for name, value in chunk.meta.items() if name not in OF_A_CHUNK}
    return (
        chunk.id,
        digest(json.dumps(shared, default=str)),
        vector.tobytes(),
        np.array(terms, TERM).tobytes(),
        np.array(weights, NUMBER).tobytes(),
        json.dumps(chunk.meta, default=str),
        whole_characters(chunk.content or ""),
    )


def with_vectors(chunk_id: str, vector: bytes, terms: bytes, weights: bytes, meta: str, content: str) -> Document:
    words = SparseEmbedding(np.frombuffer(terms, TERM).tolist(), np.frombuffer(weights, NUMBER).tolist())
    numbers = np.frombuffer(vector, NUMBER).tolist()
    return Document(id=chunk_id, content=content, meta=json.loads(meta), embedding=numbers, sparse_embedding=words)
