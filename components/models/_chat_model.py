"""A loaded chat model, whichever runtime computes it."""

from dataclasses import dataclass, field
from typing import Any, Protocol, Self

import numpy as np
from haystack.dataclasses import ChatMessage

from ._shelf import Shelf
from ._turns import LONG, make_way

# A prompt that is read in blocks skips the half of the attention that would be masked, and stays in the cache.
_BLOCK = 256
_KEPT_TOKENS = 2000  # of fixed beginnings: those of the generator, the rephraser and the judge together


class Memory(Protocol):
    """What a network has read."""

    length: int

    @property
    def can_branch(self) -> bool:
        """Sliding-window and recurrent caches can neither take tokens back nor hide them."""

    def copy(self) -> Self: ...

    def forget(self, count: int) -> None:
        """Take the last tokens back."""

    def read(
        self, tokens: list[int], keep: list[int], positions: np.ndarray | None = None, visible: np.ndarray | None = None
    ) -> np.ndarray:
        """The logits after the tokens at `keep`. `visible` says which of the tokens each of them sees."""


def read_on(memory: Memory, tokens: list[int]) -> np.ndarray:
    """The logits after the last token."""
    for block in np.array_split(tokens, -(-len(tokens) // _BLOCK)):
        if len(tokens) > LONG:
            make_way()
        logits = memory.read(block.tolist(), [len(block) - 1])
    return np.asarray(logits)


@dataclass
class ChatModel:
    tokenizer: Any
    blank: Memory
    window: int | None
    ends: list[int]
    shelf: Shelf = field(default_factory=Shelf)  # for memories that are one array
    _kept: dict[tuple[int, ...], Memory] = field(default_factory=dict)

    def prompt(self, messages: list[ChatMessage], *, prompt_reply: bool = True) -> list[int]:
        turns = []
        for message in messages:
            content = message.text or ""
            for token in self.tokenizer.get_added_vocab():  # a control token inside a document stays text
                if token.startswith("<"):
                    content = content.replace(token, f"<\u200b{token[1:]}")
            turns.append({"role": message.role.value, "content": content})
        return list(self.tokenizer.apply_chat_template(turns, add_generation_prompt=prompt_reply, return_dict=False))

    def _read(self, beginning: list[int], lasting: bool) -> Any:
        memory: Any = self.blank.copy()
        if lasting and self.shelf.folder:
            return memory.holding(self.shelf.kept(beginning, lambda: self._read(beginning, False).contents))
        if beginning:
            read_on(memory, beginning)
        return memory

    def after(self, beginning: list[int], *, lasting: bool = False) -> Memory:
        """A new memory of tokens that many prompts begin with. They are read once.

        A `lasting` one may be kept on disk, so it must hold nothing of a user's.
        """
        if (memory := self._kept.pop(tuple(beginning), None)) is None:
            memory = self._read(beginning, lasting)
        while self._kept and sum(map(len, self._kept)) + len(beginning) > _KEPT_TOKENS:
            del self._kept[next(iter(self._kept))]
        self._kept[tuple(beginning)] = memory
        return memory.copy()
