"""Folders of pages in a real local index, with an embedder that needs no model."""

import contextlib
from pathlib import Path

import pytest
from haystack import component
from qdrant_client import QdrantClient

from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer
from tests.support.model_server import word_vector


@component
class WordEmbedder:
    @component.output_types(embedding=list[float])
    def run(self, text: str):
        return {"embedding": word_vector(text)}


class Killed(BaseException):
    """Nothing catches it, so what is on disk is what `kill -9` would leave."""


@contextlib.contextmanager
def killed_after(writes):
    """The update ends before its next write to Qdrant, once it has made so many."""
    left = iter(range(writes))

    def counted(write):
        def call(*arguments, **options):
            if next(left, None) is None:
                raise Killed
            return write(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("upsert", "delete", "update_collection", "update_collection_aliases", "delete_collection"):
            patch.setattr(QdrantClient, name, counted(getattr(QdrantClient, name)))
        yield


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def fill(folder, count, word="Fact"):
    for number in range(count):
        write(f"{folder}/{number}.txt", f"{word} {number} of {folder}.")


def update(*paths, **inputs):
    return DocumentIndexer(WordEmbedder()).run(list(paths), **inputs)["report"]


def found():
    """The text of every chunk that a search can find."""
    with contextlib.closing(ContextRetriever(WordEmbedder(), top_k=10_000, search="dense")) as retriever:
        return sorted(hit.content.rpartition("\n")[2] for hit in retriever.run("fact")["documents"])


def held(*folders):
    """The text of every file."""
    return sorted(file.read_text(encoding="utf-8") for folder in folders for file in Path(folder).rglob("*.txt"))
