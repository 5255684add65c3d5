"""Token-by-token generation with guesses taken from the prompt.

An answer mostly quotes its chunks. Checking a few guessed tokens costs a CPU little more than computing one, and
a guess is kept only where the model chose the same token (prompt lookup decoding).
"""

from collections.abc import Iterator
from typing import Any

import torch

from ._branches import can_branch

_GUESSES = 7
_MATCH = 3
# A prompt read in blocks skips the half of the attention that would be masked, and stays in the cache.
_BLOCK = 256


def _guess(tokens: list[int]) -> list[int]:
    """What followed the last time that the final tokens occurred."""
    for size in range(_MATCH, 0, -1):
        tail = tokens[-size:]
        for end in range(len(tokens) - 1, size - 1, -1):
            if tokens[end - size : end] == tail:
                return tokens[end : end + _GUESSES]
    return []


def decode(network: Any, prompt: list[int], state: Any, temperature: float) -> Iterator[int]:
    """Yield tokens without end. `state` is the attention cache of the prompt's first tokens, or None."""
    tokens = list(prompt)
    unread = tokens[state.get_seq_length() if state is not None else 0 :]
    while len(unread) > _BLOCK:
        block, unread = torch.tensor([unread[:_BLOCK]], device=network.device), unread[_BLOCK:]
        state = network.base_model(block, cache=state, use_cache=True).cache
    guessed: list[int] = []
    while True:
        inputs = torch.tensor([unread + guessed], device=network.device)
        output = network(inputs, cache=state, use_cache=True, logits_to_keep=len(guessed) + 1)
        state, logits = output.cache, output.logits[0].float()
        picks = torch.multinomial((logits / temperature).softmax(-1), 1)[:, 0] if temperature else logits.argmax(-1)
        for place, token in enumerate(picks.tolist()):
            tokens.append(token)
            yield token
            if place < len(guessed) and token != guessed[place]:
                state.crop(place - len(guessed))
                break
        unread = tokens[-1:]
        guessed = _guess(tokens) if can_branch(state) else []
