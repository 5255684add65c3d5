"""Running many prompts through a causal model, with each beginning that they share read once."""

import copy
from collections.abc import Iterator
from typing import Any

import torch

# Tokens in one pass. More would spend most of the attention on pairs that the mask hides.
_BLOCK = 512


def can_branch(state: Any) -> bool:
    """Sliding-window and recurrent caches can neither take tokens back nor hide them."""
    return all(type(layer).__name__ == "DynamicLayer" for layer in getattr(state, "layers", [None]))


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

    def logits(self, network: Any, state: Any) -> torch.Tensor:
        known, size = state.get_seq_length(), len(self.tokens)
        visible, positions = torch.zeros(size, known + size, dtype=torch.bool), torch.zeros(size, dtype=torch.long)
        visible[:, :known] = True
        for path in map(torch.tensor, self.paths):
            visible[path[:, None], known + path] = torch.ones(len(path), len(path), dtype=torch.bool).tril()
            positions[path] = known + torch.arange(len(path))
        mask = torch.zeros(visible.shape, dtype=network.dtype).masked_fill_(~visible, -torch.inf)
        state = copy.copy(state)
        state.layers = [copy.copy(layer) for layer in state.layers]  # a layer replaces its tensors as it grows
        logits: torch.Tensor = network(
            torch.tensor([self.tokens], device=network.device),
            attention_mask=mask[None, None].to(network.device),
            position_ids=positions[None].to(network.device),
            cache=state,
            logits_to_keep=torch.tensor([path[-1] for path in self.paths], device=network.device),
        ).logits[0]
        return logits


def next_logits(network: Any, prompts: list[list[int]], state: Any = None) -> Iterator[torch.Tensor]:
    """For each prompt, the logits of the token after it. `state` is the attention cache of what all begin with."""
    if state is None or not can_branch(state):
        for prompt in prompts:
            yield network(torch.tensor([prompt], device=network.device), logits_to_keep=1).logits[0, 0]
        return
    tree = _Tree()
    for number, prompt in enumerate(prompts, start=1):
        tree.add(prompt[state.get_seq_length() :])
        if number == len(prompts) or len(tree.tokens) >= _BLOCK:
            yield from tree.logits(network, state)
            tree = _Tree()
