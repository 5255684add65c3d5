"""The judge's models: one reads, one tests entailment, one embeds, and one ranks lines for a question."""

import asyncio
from collections import OrderedDict
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.special import logit, softmax

from ...errors import InputError
from ...models._encoder import Encoder
from ...models._runtime import load
from ...models._shelf import Shelf
from ...models._turns import compute
from ...models.embedder import LocalEmbedder
from .._task import JudgeTask
from ._prompts import Prompt
from ._readers import LocalReader, ServerReader

_REMEMBERED_VECTORS = 2000
_SUREST = 0.999


class Entailment(NamedTuple):
    """The log-odds that a premise implies a statement, and that it rules it out."""

    implies: float
    rules_out: float


class Models:
    def __init__(
        self,
        reader: LocalReader | ServerReader,
        entailment: str,
        similarity: str,
        ranking: str,
        precision: str,
        device: str | None,
    ) -> None:
        self.reader = reader
        self._entailment = entailment, precision, device
        self._ranking = ranking, precision, device
        self._embedder = LocalEmbedder(similarity, precision="float32", device=device)
        self._vectors: OrderedDict[str, list[float]] = OrderedDict()

    def load(self) -> None:
        self.reader.begin_loading()
        self._classifier()
        self._embedder.warm_up()
        self.reader.load()

    def _classifier(self) -> tuple[Encoder, list[int]]:
        encoder = load("classifier", *self._entailment)
        labels = {label.lower(): place for place, label in enumerate(encoder.labels)}
        if not {"entailment", "contradiction"} <= labels.keys():
            name = self._entailment[0]
            raise InputError(f"entailment_model must tell entailment and contradiction; {name} has {list(labels)}.")
        return encoder, [labels["entailment"], labels["contradiction"]]

    def entailments(self, pairs: list[tuple[str, str]]) -> list[Entailment]:
        """For each premise and statement. Blocks."""

        def infer() -> list[Entailment]:
            encoder, places = self._classifier()
            odds = softmax(encoder(pairs), axis=1)
            return [Entailment(*row) for row in logit(odds[:, places].clip(1 - _SUREST, _SUREST)).tolist()]

        return compute(infer) if pairs else []

    def relevances(self, question: str, texts: list[str]) -> list[float]:
        """For each text, the log-odds that it bears on the question. Blocks, and loads its model at first use."""

        def rank() -> list[float]:
            return [row[-1] for row in load("classifier", *self._ranking)([(question, text) for text in texts])]

        return compute(rank)

    def embed(self, texts: list[str]) -> np.ndarray:
        """Unit vectors. Blocks. Recall and faithfulness search the same chunks, so recent ones are kept."""

        def look_up() -> list[list[float]]:
            if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
                self._vectors.update(zip(new, self._embedder.embed_texts(new, queries=True), strict=True))
            found = [self._vectors[text] for text in texts]
            while len(self._vectors) > _REMEMBERED_VECTORS:
                self._vectors.popitem(last=False)
            return found

        vectors = np.array(compute(look_up))
        return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9))

    def embed_examples(self, texts: list[str]) -> np.ndarray:
        """`embed` for texts that are a part of the judge."""
        shelf: Shelf = load("embedder", self._embedder.model, self._embedder.precision, self._embedder.device).shelf
        return shelf.kept(texts, lambda: self.embed(texts))

    async def logits(self, prompt: Prompt, texts: list[str], task: JudgeTask) -> list[list[float]]:
        """The reader's. Within a sample, no text is read twice."""
        new = [text for text in dict.fromkeys(texts) if (id(self), prompt, text) not in task._once]

        async def one(text: str) -> list[float]:
            batch = task._once((id(self), prompt, *new, None), lambda: self.reader.logits(prompt, new, task.meter))
            return (await batch)[new.index(text)]

        return await asyncio.gather(*(task._once((id(self), prompt, t), partial(one, t)) for t in texts))

    async def leanings(self, prompt: Prompt, texts: list[str], task: JudgeTask) -> list[float]:
        """For each text, the log-odds of Yes against No."""
        return [yes - no for yes, no in await self.logits(prompt, texts, task)]
