"""A cross-encoder that loads only when needed."""

import asyncio
import math
from dataclasses import replace

from haystack import Document, component

from .. import checks
from .._serialisation import Serialisable
from ._encoder import Encoder
from ._runtime import check_precision, load
from ._turns import compute

LOG_ODDS = "ranker_log_odds"  # in a ranked document's meta


@component
class LocalRanker(Serialisable):
    """Orders documents by how well they answer a query, with a model shared between components.

    ```python
    LocalRanker().run(query="Which port?", documents=[Document(content="IMAP uses port 143.")])["documents"]
    ```
    """

    def __init__(
        self,
        model: str = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        *,
        precision: str = "auto",
        device: str | None = None,
    ) -> None:
        """
        :param model: A Hugging Face model name, with `@revision` if you wish, or a folder.
            The default reads English and German.
        :param precision: `auto`, `int8`, `bfloat16` or `float32`.
        :param device: A torch device. By default a GPU where there is one.
        """
        self.model = checks.text("model", model)
        self.precision = check_precision(precision)
        self.device = device

    def _encoder(self) -> Encoder:
        encoder: Encoder = load("classifier", self.model, self.precision, self.device)
        return encoder

    def warm_up(self) -> None:
        """Load the model, downloading it if need be."""
        self._encoder()

    @component.output_types(documents=list[Document])
    def run(self, query: str, documents: list[Document], top_k: int | None = None) -> dict[str, list[Document]]:
        """The best `top_k` documents, or all, with scores from 0 to 1."""
        encoder = self._encoder()
        pairs = [(query, document.content or "") for document in documents]
        logits = compute(lambda: encoder(pairs))
        scored = [
            replace(document, score=1 / (1 + math.exp(-row[-1])), meta=document.meta | {LOG_ODDS: row[-1]})
            for document, row in zip(documents, logits, strict=True)
        ]
        return {"documents": sorted(scored, key=lambda document: -(document.score or 0))[:top_k]}

    @component.output_types(documents=list[Document])
    async def run_async(
        self, query: str, documents: list[Document], top_k: int | None = None
    ) -> dict[str, list[Document]]:
        """Like `run`."""
        return await asyncio.to_thread(self.run, query, documents, top_k)
