"""Token-by-token generation with guesses taken from the prompt.

An answer mostly quotes its chunks. Checking a few guessed tokens costs a CPU little more than computing one, and
a guess is kept only where the model chose the same token (prompt lookup decoding).
"""

from collections.abc import Iterator

import numpy as np

from ._chat_model import Memory, read_on

_GUESSES = 7
_MATCH = 3


def _guess(tokens: list[int]) -> list[int]:
    """What followed the last time that the final tokens occurred."""
    for size in range(_MATCH, 0, -1):
        tail = tokens[-size:]
        for end in range(len(tokens) - 1, size - 1, -1):
            if tokens[end - size : end] == tail:
                return tokens[end : end + _GUESSES]
    return []


def decode(prompt: list[int], memory: Memory, temperature: float) -> Iterator[int]:
    """Yield tokens without end. `memory` holds the prompt's first tokens, or none."""
    tokens, draw = list(prompt), np.random.default_rng()
    logits, guessed = read_on(memory, tokens[memory.length :]), list[int]()
    while True:
        if temperature:  # the largest after Gumbel noise is a draw from the softmax
            logits = logits / temperature + draw.gumbel(size=logits.shape)
        for place, token in enumerate(logits.argmax(axis=1).tolist()):
            tokens.append(token)
            yield token
            if place < len(guessed) and token != guessed[place]:
                memory.forget(len(guessed) - place)
                break
        guessed = _guess(tokens) if memory.can_branch else []
        logits = memory.read([tokens[-1], *guessed], list(range(len(guessed) + 1)))
