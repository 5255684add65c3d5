"""A cross-encoder that loads only when needed."""

import asyncio
import math
from dataclasses import replace

from haystack import Document, component

from .._core.serialisation import Serialisable
from .._text.other_languages import other_language
from .._text.words import language
from ..checks import Text, checked_settings
from .local._encoder import Encoder
from .local._model_thread import compute
from .local._runtime import Precision, load

LOG_ODDS = "ranker_log_odds"  # in a ranked document's meta
ENGLISH, MULTILINGUAL = "cross-encoder/ms-marco-MiniLM-L6-v2", "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"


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
        model: Text | None = None,
        *,
        precision: Precision = "auto",
        device: str | None = None,
    ) -> None:
        """
        :param model: A Hugging Face model name, with `@revision` if you wish, or a folder. By default, an English
            model reads where the query and all texts are English, and else a multilingual one.
        :param precision: `auto`, `int8`, `bfloat16` or `float32`.
        :param device: A torch device. By default a GPU where there is one.
        """
        self.model = model
        self.precision = precision
        self.device = device

    def _encoder(self, model: str) -> Encoder:
        encoder: Encoder = load("classifier", model, self.precision, self.device)
        return encoder

    def warm_up(self) -> None:
        """Load the models, downloading them if need be."""
        for model in [self.model] if self.model else [ENGLISH, MULTILINGUAL]:
            self._encoder(model)

    def model_for(self, query: str, texts: list[str]) -> str:
        """One model reads all the texts, so that their scores compare."""
        if self.model:
            return self.model
        is_english = language(query) == "en" and "de" not in map(language, texts)
        is_english = is_english and not any(other_language(text, ("en",)) for text in (query, *texts))
        return ENGLISH if is_english else MULTILINGUAL

    def log_odds(self, query: str, texts: list[str], model: str | None = None) -> list[float]:
        """For each text by itself, the log-odds that it answers the query."""
        encoder = self._encoder(model or self.model_for(query, texts))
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
