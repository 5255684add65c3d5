"""Running many prompts through a causal model, with each beginning that they share read once."""

from collections.abc import Iterator

import numpy as np

from ._chat_model import KeyValueCache, read_on
from ._model_thread import LONG, make_way

# Tokens in one pass. More would spend most of the attention on pairs that the mask hides.
_BLOCK = 256


class _Tree:
    """Prompts as one sequence, in which a token sees only those before it in its own prompt."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.paths: list[list[int]] = []  # for each prompt, the places of its tokens
        self._places: dict[tuple[int, int], int] = {}

    def add(self, prompt: list[int]) -> None:
        path: list[int] = []
        for token in prompt:
            place = self._places.setdefault((path[-1] if path else -1, token), len(self.tokens))
            if place == len(self.tokens):
                self.tokens.append(token)
            path.append(place)
        self.paths.append(path)

    def read(self, cache: KeyValueCache, keep: list[int]) -> np.ndarray:
        size = len(self.tokens)
        visible, positions = np.zeros((size, size), bool), np.zeros(size, np.int64)
        for path in self.paths:
            visible[np.ix_(path, path)] = np.tri(len(path), dtype=bool)
            positions[path] = cache.length + np.arange(len(path))
        outputs = cache.read(self.tokens, keep, positions, visible)
        cache.forget(size)
        return outputs


def next_logits(prompts: list[list[int]], cache: KeyValueCache) -> Iterator[np.ndarray]:
    """For each prompt, the logits of the token after it. `cache` holds what all begin with."""
    rests = [prompt[cache.length :] for prompt in prompts]
    tree, is_long = _Tree(), sum(map(len, rests)) > LONG
    in_blocks = not cache.can_branch or max(map(len, rests), default=0) > LONG  # a tree's mask grows with the square
    for number, rest in enumerate(rests, start=1):
        if is_long and not tree.tokens:
            make_way()
        if in_blocks:
            yield read_on(cache.copy(), rest)[0]
            continue
        tree.add(rest)
        if number == len(rests) or len(tree.tokens) >= _BLOCK:
            yield from tree.read(cache, [path[-1] for path in tree.paths])
            tree = _Tree()


def along(branches: list[list[int]], cache: KeyValueCache) -> Iterator[np.ndarray]:
    """For each short way in which the text in `cache` may go on, the outputs at all its tokens."""
    tree, is_long = _Tree(), sum(map(len, branches)) > LONG
    for number, branch in enumerate(branches, start=1):
        if is_long and not tree.tokens:
            make_way()
        tree.add(branch)
        if number == len(branches) or len(tree.tokens) >= _BLOCK:
            outputs = tree.read(cache, list(range(len(tree.tokens))))
            yield from (outputs[path] for path in tree.paths)
            tree = _Tree()
