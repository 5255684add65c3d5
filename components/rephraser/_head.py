"""A trained head that tells whether a message stands alone. `head.md` beside this file says how it was made.

Asked to copy such a message, a small model drags an old topic into it. Its inner states know better.
"""

import functools
import hashlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from haystack.dataclasses import ChatMessage
from safetensors.numpy import load

from .._core.digest import digest
from ..models.local._chat_model import ChatModel
from ..models.local._states import Branch, pooled, read_states
from ._prompts import Turns, messages

SHIPPED = Path(__file__).with_name("head.safetensors")
_LONGEST_MESSAGE, _LONGEST_QUESTION, _LONGEST_REPLY = 600, 150, 120  # characters
_LONGEST_TOPIC = 5  # questions


class Exchange(NamedTuple):
    """A message, with the question and the reply before it."""

    question: str
    reply: str
    message: str

    def branch(self, *, alone: bool) -> Branch:
        before = f"User: {self.question[-_LONGEST_QUESTION:]}\nAssistant: {self.reply[:_LONGEST_REPLY]}\n"
        message = self.message[-_LONGEST_MESSAGE:]
        return Branch("Message:" if alone else f"{before}Message:", f" {message}", "\nClear without the chat?")


_INSTRUCTION = (
    "You read a message from a chat. Say whether a search engine that cannot see the chat would know what it is about. "
    "Reply only Yes or No."
)
_EXAMPLES = {
    Exchange(
        "Who waters the roses?", "The caretaker, on Mondays.", "Is it allowed to bring a dog into the museum?"
    ): "Yes",
    Exchange("How do I descale the kettle?", "Boil it with citric acid.", "How often should I do that?"): "No",
    Exchange("Was kostet die Jahreskarte?", "Sie kostet 90 Euro.", "Gibt es Ermäßigungen?"): "No",
    Exchange("Wo steht der Rasenmäher?", "Im Schuppen.", "Und wann öffnet die Sauna?"): "Yes",
    Exchange("Tell me about tulips.", "They flower in spring.", "What are the main varieties?"): "No",
    Exchange("Can I get the piano tuned?", "Yes, once a year.", "piano tuning cost"): "Yes",
}


def features(model: ChatModel, exchanges: list[Exchange]) -> np.ndarray:
    """Each message is read once alone, and once after its exchange. Blocks."""

    def read(*, alone: bool) -> list[np.ndarray]:
        shots = [ChatMessage.from_system(_INSTRUCTION)]
        for example, said in _EXAMPLES.items():
            shown = "Chat\n" + "".join(example.branch(alone=alone))
            shots += [ChatMessage.from_user(shown), ChatMessage.from_assistant(said)]
        branches = [exchange.branch(alone=alone) for exchange in exchanges]
        return list(map(pooled, read_states(model, [*shots, ChatMessage.from_user("Chat\n")], branches)[0]))

    return np.hstack([read(alone=True), read(alone=False)])


@functools.cache
def _shipped() -> dict[str, np.ndarray]:
    return dict(load(SHIPPED.read_bytes()))


@functools.cache
def method_digest() -> str:
    """Of the head and of the prompts that rewrite."""
    prompts = [messages([], "", None, as_turns=False, follows_up=known)[0].text for known in (False, True)]
    return digest([hashlib.sha256(SHIPPED.read_bytes()).hexdigest(), prompts])


def stands_alone(model: ChatModel, turns: Turns, message: str) -> bool | None:
    """None for a model that the head does not fit. Blocks."""
    question = next((text for role, text in reversed(turns) if role == "user"), "")
    (read,) = features(model, [Exchange(question, turns[-1][1] if turns[-1][0] == "assistant" else "", message)])
    head = _shipped()
    return bool(head["weights"] @ read + head["bias"][0] > 0) if read.shape == head["weights"].shape else None


def latest_topic(model: ChatModel, turns: Turns) -> Turns:
    """The turns from the last question that stands alone. Blocks."""
    asked = [place for place, (role, _) in enumerate(turns) if role == "user"][-_LONGEST_TOPIC:] or [0]
    start = next((at for at in reversed(asked[1:]) if stands_alone(model, turns[:at], turns[at][1])), asked[0])
    return turns[start:]
