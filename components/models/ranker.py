"""A cross-encoder that loads only when needed."""

import asyncio
import math
from dataclasses import replace

from haystack import Document, component

from .._core.serialisation import Serialisable
from ..checks import Text, checked_settings
from .local._encoder import Encoder
from .local._model_thread import compute
from .local._runtime import Precision, load

LOG_ODDS = "ranker_log_odds"  # in a ranked document's meta


def ranked(documents: list[Document], log_odds: list[float], top_k: int | None) -> list[Document]:
    scored = [
        replace(document, score=1 / (1 + math.exp(-odds)), meta=document.meta | {LOG_ODDS: odds})
        for document, odds in zip(documents, log_odds, strict=True)
    ]
    return sorted(scored, key=lambda document: -(document.score or 0))[:top_k]


@component
class LocalRanker(Serialisable):
    """Orders documents by how well they answer a query, with a model shared between components.

    ```python
    LocalRanker().run(query="Which port?", documents=[Document(content="IMAP uses port 143.")])["documents"]
    ```
    """

    @checked_settings
    def __init__(
        self,
        model: Text = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        *,
        precision: Precision = "auto",
        device: str | None = None,
    ) -> None:
        """
        :param model: A Hugging Face model name, with `@revision` if you wish, or a folder.
            The default reads English and German.
        :param precision: `auto`, `int8`, `bfloat16` or `float32`.
        :param device: A torch device. By default a GPU where there is one.
        """
        self.model = model
        self.precision = precision
        self.device = device

    def _encoder(self) -> Encoder:
        encoder: Encoder = load("classifier", self.model, self.precision, self.device)
        return encoder

    def warm_up(self) -> None:
        """Load the model, downloading it if need be."""
        self._encoder()

    def log_odds(self, query: str, texts: list[str]) -> list[float]:
        """For each text by itself, the log-odds that it answers the query."""
        encoder = self._encoder()
        return [row[-1] for row in compute(lambda: encoder([(query, text) for text in texts]))]

    @component.output_types(documents=list[Document])
    def run(self, query: str, documents: list[Document], top_k: int | None = None) -> dict[str, list[Document]]:
        """The best `top_k` documents, or all, with scores from 0 to 1."""
        return {"documents": ranked(documents, self.log_odds(query, [one.content or "" for one in documents]), top_k)}

    @component.output_types(documents=list[Document])
    async def run_async(
        self, query: str, documents: list[Document], top_k: int | None = None
    ) -> dict[str, list[Document]]:
        """Like `run`."""
        return await asyncio.to_thread(self.run, query, documents, top_k)
