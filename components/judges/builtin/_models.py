"""The judge's models: one reads, one tests entailment, one embeds, and one ranks lines for a question."""

import asyncio
from collections import OrderedDict, defaultdict
from collections.abc import AsyncIterator
from functools import partial

import numpy as np
from scipy.special import logit, softmax

from ...errors import InputError, JudgeError
from ...models.embedder import LocalEmbedder
from ...models.local._array_cache import ArrayCache
from ...models.local._encoder import Encoder
from ...models.local._model_thread import compute
from ...models.local._runtime import load
from ...models.local._states import States, pooled
from .._task import JudgeTask
from ._chat_model import LocalChatModel, ServerChatModel
from ._heads import Heads, shipped
from ._prompts import Asked, Prompt

_REMEMBERED_VECTORS = 2000
_SUREST = 0.999
_BRANCHES_AT_ONCE = 64  # their states take up to 2 MB each


class Models:
    def __init__(
        self,
        chat_model: LocalChatModel | ServerChatModel,
        heads: Heads | None,
        entailment: str,
        similarity: str,
        ranking: str,
        precision: str,
        device: str | None,
    ) -> None:
        """Without `heads`, the chat model's own Yes or No decides."""
        self.chat_model, self.heads = chat_model, heads
        # While a head is being adapted: what the shipped one made of each statement, and from which features.
        self.noted: dict[Asked, tuple[float, np.ndarray]] | None = None
        self._entailment = entailment, precision, device
        self._ranking = ranking, precision, device
        self._embedder = LocalEmbedder(similarity, precision="float32", device=device)
        self._vectors: OrderedDict[str, list[float]] = OrderedDict()

    def load(self) -> None:
        self.chat_model.begin_loading()
        if self.heads:
            self._classifier()
        self._embedder.warm_up()
        self.chat_model.load()

    def _classifier(self) -> tuple[Encoder, list[int]]:
        encoder = load("classifier", *self._entailment)
        labels = {label.lower(): place for place, label in enumerate(encoder.labels)}
        if not {"entailment", "contradiction"} <= labels.keys():
            name = self._entailment[0]
            raise InputError(f"entailment_model must tell entailment and contradiction; {name} has {list(labels)}.")
        return encoder, [labels["entailment"], labels["contradiction"]]

    def entailments(self, pairs: list[tuple[str, str]]) -> list[list[float]]:
        """For each premise and statement, the log-odds that it is implied, and that it is ruled out. Blocks."""

        def infer() -> list[list[float]]:
            encoder, places = self._classifier()
            odds = softmax(encoder(pairs), axis=1)
            return list(logit(odds[:, places].clip(1 - _SUREST, _SUREST)).tolist())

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
        arrays: ArrayCache = load(
            "embedder", self._embedder.model, self._embedder.precision, self._embedder.device
        ).arrays
        return arrays.kept(texts, lambda: self.embed(texts))

    async def logits(self, prompt: Prompt, texts: list[str], task: JudgeTask) -> list[list[float]]:
        """The chat model's. Within a sample, no text is read twice."""
        new = [text for text in dict.fromkeys(texts) if (id(self), prompt, text) not in task._once]

        async def one(text: str) -> list[float]:
            batch = task._once((id(self), prompt, *new, None), lambda: self.chat_model.logits(prompt, new, task.meter))
            return (await batch)[new.index(text)]

        return await asyncio.gather(*(task._once((id(self), prompt, t), partial(one, t)) for t in texts))

    async def yes_log_odds(self, prompt: Prompt, texts: list[str], task: JudgeTask) -> list[float]:
        """For each text, the log-odds of Yes against No."""
        return [yes - no for yes, no in await self.logits(prompt, texts, task)]

    async def inputs(self, asked: list[Asked], task: JudgeTask) -> AsyncIterator[tuple[Asked, States, list[float]]]:
        """What a head takes for each. Those about one text share its reading."""
        assert isinstance(self.chat_model, LocalChatModel)
        pairs = {one: one.pair for one in asked if one.pair}
        tested = dict(zip(pairs, await asyncio.to_thread(self.entailments, list(pairs.values())), strict=True))
        by_text = defaultdict(list)
        for one in dict.fromkeys(asked):
            by_text[one.prompt, one.text].append(one)
        for (prompt, text), members in by_text.items():
            for start in range(0, len(members), _BRANCHES_AT_ONCE):
                some = members[start : start + _BRANCHES_AT_ONCE]
                read = await self.chat_model.states(prompt, text, [one.branch for one in some], task.meter)
                if read[0].tail[0].size != shipped().support.tokens.shape[1]:
                    mend = "Set evaluator.judge.fitted=false."
                    raise JudgeError(f"The heads are for Granite 3.3 2B, not for this model. {mend}", cause="rejected")
                for one, states in zip(some, read, strict=True):
                    entailment = tested.get(one, [0.0, 0.0])
                    if self.noted is not None:
                        odds = shipped().head_for(prompt)(states, entailment)[0]
                        self.noted[one] = odds, pooled(states).astype(np.float16)
                    yield one, states, entailment

    async def by_heads(self, asked: list[Asked], task: JudgeTask) -> list[list[float]]:
        """For each statement, its head's log-odds."""
        assert self.heads
        inputs = self.inputs(asked, task)
        found = {one: self.heads.head_for(one.prompt)(states, entailment) async for one, states, entailment in inputs}
        return [found[one].tolist() for one in asked]

    async def note(self, asked: list[Asked], task: JudgeTask) -> list[tuple[float, np.ndarray]]:
        """What is `noted` of each, now or earlier."""
        assert self.noted is not None
        async for _ in self.inputs([one for one in asked if one not in self.noted], task):
            pass
        return [self.noted[one] for one in asked]
