"""Folders of pages in a real local index, with an embedder that needs no model."""

import contextlib
import threading
from pathlib import Path

import pytest
from haystack import component
from qdrant_client import QdrantClient

from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer
from haystack_integrations.components.craig._index.local.draft import Draft
from tests.support.model_server import word_vector
from tests.support.qdrant_server import QdrantServer

WHERE = {}


@component
class WordEmbedder:
    @component.output_types(embedding=list[float])
    def run(self, text: str):
        return {"embedding": word_vector(text)}


class Killed(BaseException):
    """Nothing catches it, so what is on disk is what `kill -9` would leave."""


@contextlib.contextmanager
def killed_after(writes):
    """The update ends before its next write to the index, once it has made so many."""
    left = iter(range(writes))

    def counted(write):
        def call(*arguments, **options):
            if threading.current_thread() is threading.main_thread() and next(left, None) is None:
                raise Killed
            return write(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("upsert", "delete", "update_collection", "update_collection_aliases", "delete_collection"):
            patch.setattr(QdrantClient, name, counted(getattr(QdrantClient, name)))
        for name in ("write", "publish"):
            patch.setattr(Draft, name, counted(getattr(Draft, name)))
        patch.setattr(Draft, "close", Draft._disconnect)
        yield


@contextlib.contextmanager
def on_a_server():
    """Meanwhile, the functions below use a Qdrant server."""
    with QdrantServer() as qdrant, pytest.MonkeyPatch.context() as patch:
        patch.setitem(WHERE, "url", qdrant.url)
        yield qdrant


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def fill(folder, count, word="Fact"):
    for number in range(count):
        write(f"{folder}/{number}.txt", f"{word} {number} of {folder}.")


def update(*paths, **inputs):
    return DocumentIndexer(WordEmbedder(), **WHERE).run(list(paths), **inputs)["report"]


def retriever(**settings):
    return contextlib.closing(
        ContextRetriever(WordEmbedder(), **{"top_k": 10_000, "search": "dense"} | WHERE | settings)
    )


def hits(*groups):
    """Every chunk that a search by these groups can find."""
    with retriever() as searching:
        return searching.run("fact", groups=list(groups))["documents"]


def found(*groups):
    return sorted(hit.content.rpartition("\n")[2] for hit in hits(*groups))


def follow(source, **inputs):
    return update(*source.run(inputs.get("prune", False))["paths"], **inputs)


def held(*folders):
    """The text of every file."""
    return sorted(file.read_text(encoding="utf-8") for folder in folders for file in Path(folder).rglob("*.txt"))
