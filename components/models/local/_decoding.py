"""Token-by-token generation with guesses taken from the prompt.

An answer mostly quotes its chunks. Checking a few guessed tokens costs a CPU little more than computing one, and
a guess is kept only where the model chose the same token (prompt lookup decoding).
"""

from collections.abc import Iterator

import numpy as np

from ._chat_model import KeyValueCache, read_on

# How many tokens to guess after a match of 1, 2, 3 or 4. A wrong guess costs a fifteenth of a step.
_GUESSES = (2, 4, 7, 10)


def _guess(tokens: list[int]) -> list[int]:
    """What followed the last time that the final tokens occurred."""
    for size in range(len(_GUESSES), 0, -1):
        tail = tokens[-size:]
        for end in range(len(tokens) - 1, size - 1, -1):
            if tokens[end - size : end] == tail:
                return tokens[end : end + _GUESSES[size - 1]]
    return []


def decode(
    prompt: list[int], cache: KeyValueCache, temperature: float, likely: list[int], cost: float
) -> Iterator[int]:
    """Yield tokens without end. `cache` holds the prompt's first tokens.

    `likely` is a guess at the reply. Until the reply departs from it, its next token's logit is lowered by `cost`.
    """
    tokens, draw = [*prompt[-len(_GUESSES) :] * bool(likely), *likely, *prompt], np.random.default_rng()
    logits, guessed = read_on(cache, prompt[cache.length :]), list[int]()
    while True:
        if temperature:  # the largest after Gumbel noise is a draw from the softmax
            logits = logits / temperature + draw.gumbel(size=logits.shape)
        for place, row in enumerate(logits):
            row[likely[:1]] -= cost
            tokens.append(token := int(row.argmax()))
            likely = likely[1:] if likely[:1] == [token] else []
            yield token
            if place < len(guessed) and token != guessed[place]:
                cache.forget(len(guessed) - place)
                break
        guessed = _guess(tokens) if cache.can_branch else []
        logits = cache.read([tokens[-1], *guessed], list(range(len(guessed) + 1)))
