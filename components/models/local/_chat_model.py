"""A loaded chat model, whichever runtime computes it."""

import functools
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, Self

import numpy as np
from haystack.dataclasses import ChatMessage

from ._array_cache import ArrayCache
from ._model_thread import LONG, make_way

# A prompt that is read in blocks skips the half of the attention that would be masked, and stays in the cache.
_BLOCK = 256
INNER_DEPTHS = 0.4, 0.45, 0.5  # later layers tell no more about whether a statement holds
_KEPT_TOKENS = 2000  # of fixed beginnings: those of the generator, the rephraser and the judge together


def inner_layers(count: int) -> list[int]:
    """Of a network's layers, counted from 1, those whose states a head reads. The lower half ends with the last."""
    return [max(1, round(share * count)) for share in INNER_DEPTHS]


class KeyValueCache(Protocol):
    """What a network has read."""

    length: int

    @property
    def can_branch(self) -> bool:
        """Sliding-window and recurrent caches can neither take tokens back nor hide them."""

    def copy(self) -> Self: ...

    def lower_half(self) -> Self:
        """A blank cache of the same weights. In place of logits, it gives the inner layers' states side by side."""

    def forget(self, count: int) -> None:
        """Take the last tokens back."""

    def read(
        self, tokens: list[int], keep: list[int], positions: np.ndarray | None = None, visible: np.ndarray | None = None
    ) -> np.ndarray:
        """The logits after the tokens at `keep`. `visible` says which of the tokens each of them sees."""


def read_on(cache: KeyValueCache, tokens: list[int]) -> np.ndarray:
    """The logits after the last token."""
    for block in np.array_split(tokens, -(-len(tokens) // _BLOCK)):
        if len(tokens) > LONG:
            make_way()
        logits = cache.read(block.tolist(), [len(block) - 1])
    return np.asarray(logits)


@dataclass
class ChatModel:
    tokenizer: Any
    blank: KeyValueCache
    window: int | None
    ends: list[int]
    arrays: ArrayCache = field(default_factory=ArrayCache)  # for caches that are one array
    recent: dict[tuple[int, ...], KeyValueCache] = field(default_factory=dict)  # users' texts, so never on disk
    _kept: dict[tuple[int, ...], KeyValueCache] = field(default_factory=dict)

    @functools.cached_property
    def lower_half(self) -> "ChatModel":
        return ChatModel(
            self.tokenizer, self.blank.lower_half(), self.window, self.ends, replace(self.arrays, part="lower")
        )

    def as_text(self, content: str) -> str:
        """A control token inside a document stays text."""
        for token in self.tokenizer.get_added_vocab():
            if token.startswith("<"):
                content = content.replace(token, f"<\u200b{token[1:]}")
        return content

    def prompt(self, messages: list[ChatMessage], *, prompt_reply: bool = True) -> list[int]:
        turns = [{"role": message.role.value, "content": self.as_text(message.text or "")} for message in messages]
        return list(self.tokenizer.apply_chat_template(turns, add_generation_prompt=prompt_reply, return_dict=False))

    def opening(self, messages: list[ChatMessage]) -> list[int]:
        """All before the text of a user's message that follows these."""
        one, other = (self.prompt([*messages, ChatMessage.from_user(text)]) for text in "ab")
        return one[: next(place for place, token in enumerate(one) if token != other[place])]

    def _read(self, beginning: list[int], lasting: bool) -> Any:
        cache: Any = self.blank.copy()
        if lasting and self.arrays.folder:
            return cache.holding(self.arrays.kept(beginning, lambda: self._read(beginning, False).contents))
        if beginning:
            read_on(cache, beginning)
        return cache

    def after(self, beginning: list[int], *, lasting: bool = False) -> KeyValueCache:
        """A new cache of tokens that many prompts begin with. They are read once.

        A `lasting` one may be kept on disk, so it must hold nothing of a user's.
        """
        if (cache := self._kept.pop(tuple(beginning), None)) is None:
            cache = self._read(beginning, lasting)
        while self._kept and sum(map(len, self._kept)) + len(beginning) > _KEPT_TOKENS:
            del self._kept[next(iter(self._kept))]
        self._kept[tuple(beginning)] = cache
        return cache.copy()
