"""What goes on inside a chat model while it reads a statement about a text."""

import re
from typing import NamedTuple

import numpy as np
from haystack.dataclasses import ChatMessage

from ._branches import along
from ._chat_model import INNER_DEPTHS, ChatModel, read_on

_KEPT_TEXTS = 6  # the chunks for a response and for a reference, those two themselves, and the rephraser's two
# The model that the heads were trained on, as Hugging Face, Ollama and GGUF files name it.
HEADS_MODEL = re.compile(r"granite\W?3\.3\W2b(?!\Wbase)", re.I)


class Branch(NamedTuple):
    """One way in which a text goes on."""

    lead: str
    statement: str
    tail: str


class States(NamedTuple):
    """By token, layer and channel. Each layer's vector has a mean square of 1."""

    statement: np.ndarray
    tail: np.ndarray


def pooled(states: States) -> np.ndarray:
    """The mean over the statement, and over the words after it."""
    return np.concatenate([part.mean(axis=0, dtype=np.float32).ravel() for part in states])


def read_states(model: ChatModel, messages: list[ChatMessage], branches: list[Branch]) -> tuple[list[States], int]:
    """Each branch goes on from the last message, and sees no other. Also gives the number of tokens in all.

    All before the last message must be a fixed text of ours. It is read once, and so is a recent last message.
    """
    half = model.lower_half

    def tokens(text: str) -> list[int]:
        return list(half.tokenizer.encode(half.as_text(text), add_special_tokens=False))

    fixed, text = half.opening(messages[:-1]), tokens(messages[-1].text or "")
    if (cache := half.recent.pop(key := (*fixed, *text), None)) is None:
        read_on(cache := half.after(fixed, lasting=True), text)
    parts = [[tokens(part) for part in branch] for branch in branches]
    found, whole = [], [[*lead, *statement, *tail] for lead, statement, tail in parts]
    for (_, statement, tail), states in zip(parts, along(whole, cache), strict=True):
        layers = states[-len(statement) - len(tail) :].reshape(len(statement) + len(tail), len(INNER_DEPTHS), -1)
        scaled = (layers / np.sqrt(np.mean(layers**2, axis=2, keepdims=True))).astype(np.float16)
        found.append(States(scaled[: len(statement)], scaled[len(statement) :]))
    half.recent[key] = cache
    while len(half.recent) > _KEPT_TEXTS:
        del half.recent[next(iter(half.recent))]
    return found, len(key) + sum(map(len, whole))
