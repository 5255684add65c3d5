"""A sentence-transformers model that loads only when needed."""

import asyncio
from typing import Any, Literal

import numpy as np
from haystack import component

from .._core.serialisation import Serialisable
from ..checks import Count, Text, checked_settings
from .local._model_thread import compute
from .local._runtime import load


@component
class LocalEmbedder(Serialisable):
    """Embeds queries and chunks with a sentence-transformers model.

    It loads nothing before `warm_up`, stays off the network once the model is cached, and reads a text longer
    than the model's window in parts, whose vectors it averages.

    ```python
    LocalEmbedder().run(text="Which ports are open?")["embedding"]
    ```
    """

    @checked_settings
    def __init__(
        self,
        model: Text = "ibm-granite/granite-embedding-107m-multilingual",
        *,
        query_prefix: str = "",
        document_prefix: str = "",
        precision: Literal["auto", "float32", "bfloat16"] = "auto",
        device: str | None = None,
        batch_size: Count = 16,
    ) -> None:
        """
        :param model: A Hugging Face model name, with `@revision` if you wish, or a folder.
        :param query_prefix: Put before each query, for models that expect it, such as `query: `.
        :param document_prefix: Put before each chunk.
        :param precision: `auto`, `bfloat16` or `float32`.
        :param device: A torch device. By default a GPU where there is one.
        :param batch_size: Texts per pass.
        """
        self.model = model
        self.query_prefix = query_prefix
        self.document_prefix = document_prefix
        self.precision = precision
        self.device = device
        self.batch_size = batch_size

    def _encoder(self) -> Any:
        return load("embedder", self.model, self.precision, self.device)

    def warm_up(self) -> None:
        """Load the model, downloading it if need be."""
        self._encoder()

    @component.output_types(embedding=list[float])
    def run(self, text: str) -> dict[str, list[float]]:
        """Embed a query."""
        return {"embedding": self.embed_texts([text], queries=True)[0]}

    @component.output_types(embedding=list[float])
    async def run_async(self, text: str) -> dict[str, list[float]]:
        """Like `run`."""
        return await asyncio.to_thread(self.run, text)

    def fits(self, text: str) -> bool:
        """Whether the model reads the text in one pass."""
        encoder = self._encoder()
        room = encoder.window - len(max(self.query_prefix, self.document_prefix, key=len)) - 2
        if len(text.encode()) < room:
            return True
        return bool(compute(lambda: encoder.count(text)) <= room)

    def _windows(self, text: str) -> list[str]:
        if self.fits(text):
            return [text]
        middle = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
        return self._windows(text[:middle]) + self._windows(text[middle:])

    def embed_texts(self, texts: list[str], *, queries: bool) -> list[list[float]]:
        """Embed several queries, or several chunks, in batches."""
        encoder, prefix = self._encoder(), self.query_prefix if queries else self.document_prefix

        def encode() -> list[list[float]]:
            parts = [self._windows(text) for text in texts]
            flat = [prefix + window for windows in parts for window in windows]
            rows = iter(encoder(flat, self.batch_size))
            return [
                np.average([next(rows) for _ in windows], axis=0, weights=[len(w) + 1 for w in windows]).tolist()
                for windows in parts
            ]

        return compute(encode)
