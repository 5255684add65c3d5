"""Telling claims from refusals, caveats and pleasantries, by meaning.

A classifier over sentence embeddings learns from `sentence_kinds.txt`, and asks the chat model when in doubt.
"""

import asyncio
import functools
from pathlib import Path

import numpy as np

from ..._text.claims import claims, polarity, short_answer
from ..._text.respelling import has_values
from ..._text.words import negated, terms
from .._task import JudgeTask, Kind, Sentence
from . import _prompts as prompts
from ._models import Models
from ._thresholds import Thresholds

_KINDS: tuple[Kind, ...] = ("claim", "refusal", "pleasantry")  # in the order of the prompt's options
_SHARPNESS, _RIDGE = 3.0, 0.1
# By how much "claim" leads the other kinds, of about -1 to 1. A negation is worth a reading at a larger lead.
_CLEARLY_NOT, _CLEARLY, _CLEARLY_DESPITE_NEGATION, _DOUBT = -0.5, 0.2, 0.7, 0.1
_WEIGHT_OF_READER = 0.07


def _kernel(some: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.asarray(np.exp(_SHARPNESS * (some @ others.T - 1)))


class Sorter:
    def __init__(self, models: Models, thresholds: Thresholds) -> None:
        self._models, self._thresholds = models, thresholds

    @functools.cached_property
    def learnt(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Kernel ridge regression: the examples' vectors, their weights, and each kind's share. Blocks."""
        examples, kind = {}, ""
        for line in Path(__file__).with_name("sentence_kinds.txt").read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                kind = line[1:-1]
            elif line and kind:
                examples[line] = [kind == known for known in _KINDS]
        vectors, targets = self._models.embed_examples(list(examples)), np.array(list(examples.values()), dtype=float)
        system = _kernel(vectors, vectors) + _RIDGE * np.eye(len(vectors))
        return vectors, np.linalg.solve(system, targets - targets.mean(axis=0)), targets.mean(axis=0)

    def _scores(self, texts: list[str]) -> np.ndarray:
        vectors, weights, shares = self.learnt
        scores = np.asarray(_kernel(self._models.embed(texts), vectors) @ weights + shares)
        for place, text in enumerate(texts):
            if polarity(text)[0] is not None and not polarity(text)[1]:
                scores[place] = 1, 0, 0
            elif has_values(text):  # a number or an address is something to check, however polite
                scores[place, _KINDS.index("pleasantry")] = -1
        return scores

    async def _one_by_one(self, statements: list[str], task: JudgeTask) -> list[Sentence]:
        texts = [short_answer(statement)[1] for statement in statements]
        scores = await asyncio.to_thread(self._scores, texts)
        leads = scores[:, 0] - scores[:, 1:].max(axis=1)
        limits = [_CLEARLY_DESPITE_NEGATION if negated(text) else _CLEARLY for text in texts]
        doubted = np.flatnonzero((leads > _CLEARLY_NOT) & (leads < limits)).tolist()
        read = await self._models.logits(prompts.KINDS, [texts[place] for place in doubted], task)
        for place, logits in zip(doubted, read, strict=True):
            scores[place] += _WEIGHT_OF_READER * np.array(logits)
        return [
            Sentence(statement, _KINDS[int(row.argmax())], bool(abs(row[0] - row[1:].max()) < _DOUBT))
            for statement, row in zip(statements, scores, strict=True)
        ]

    async def _declines_all(self, sentence: str, asked_words: set[str], task: JudgeTask) -> bool:
        """A caveat is about something of its own."""
        asked = prompts.DECLINES_IT.format(question=task.question[-300:], reply=sentence)
        own_words = len(set(terms(sentence)) - asked_words)
        return (await self._models.yes_log_odds(prompts.CHECK, [asked], task))[
            0
        ] - own_words > self._thresholds.declines_all

    async def sort(self, text: str, task: JudgeTask) -> list[Sentence]:
        sentences = await self._one_by_one(claims(task.question, text) or [text], task)
        kinds = [sentence.kind for sentence in sentences]
        if set(kinds) == {"pleasantry"}:  # "Good Morning" may be the answer
            asked = prompts.REPLY.format(question=task.question[-300:], reply=text[:600])
            if (await self._models.yes_log_odds(prompts.ON_TOPIC, [asked], task))[0] > self._thresholds.on_topic:
                return [Sentence(sentence.text) for sentence in sentences]
        if not {"claim", "refusal"} <= set(kinds):
            return sentences
        first_claim, asked_words = kinds.index("claim"), set(terms(task.question))
        for place, sentence in enumerate(sentences):
            # Before an answer, "I cannot say for sure" only hedges it.
            if sentence.kind == "refusal":
                takes_back = first_claim < place and await self._declines_all(sentence.text, asked_words, task)
                sentences[place] = Sentence(sentence.text, "refusal" if takes_back else "caveat", sentence.unsure)
        return sentences
