"""The trained heads: small linear models that turn the chat model's inner states into log-odds.

`heads.md` beside this file tells what they were trained on, and `training/` in the repository makes them.
"""

import functools
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from ...errors import InputError
from ...models.local._states import States, pooled
from ._prompts import FACTS, REFERENCE, SUPPORT, Prompt

SHIPPED = Path(__file__).with_name("heads.safetensors")
# Users keep adapted heads. Other prompts, layers or features need a new number, and a way to use the old files.
_FORMAT = 1
_LARGEST_FILE = 10_000_000


@dataclass(frozen=True)
class Head:
    """It gives one log-odds for each row of its `weights`."""

    weights: np.ndarray  # for `pooled`
    tokens: np.ndarray  # for each token of the statement. The lowest counts, as one wrong word makes it false
    entailment: np.ndarray  # for the entailment model's log-odds that the statement is implied, and ruled out
    bias: np.ndarray

    def __call__(self, states: States, entailment: Sequence[float] = (0, 0)) -> np.ndarray:
        each = states.statement.reshape(len(states.statement), -1).astype(np.float32) @ self.tokens.T
        return np.asarray(self.weights @ pooled(states) + each.min(axis=0) + self.entailment @ entailment + self.bias)


@dataclass(frozen=True)
class Heads:
    """All three, as one file holds them."""

    support: Head  # a passage supports a statement
    reference: Head  # a response gives a fact; and, if it does not, it contradicts it
    facts: Head  # a clause begins a new fact

    def head_for(self, prompt: Prompt) -> Head:
        return {SUPPORT: self.support, REFERENCE: self.reference, FACTS: self.facts}[prompt]

    def to_bytes(self) -> bytes:
        arrays = {f"{name}.{part}": array for name, head in vars(self).items() for part, array in vars(head).items()}
        arrays["format"] = np.array([_FORMAT])
        return bytes(save({name: np.ascontiguousarray(array, np.float32) for name, array in arrays.items()}))

    @functools.cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.to_bytes()).hexdigest()[:16]


def _heads(arrays: dict[str, np.ndarray]) -> Heads:
    return Heads(*(Head(*(arrays[f"{n}.{part}"] for part in Head.__annotations__)) for n in Heads.__annotations__))


@functools.cache
def shipped() -> Heads:
    return _heads(load(SHIPPED.read_bytes()))


def read_heads(file: str | Path) -> Heads:
    mend = "Name a file that `craig calibrate --fit` wrote."
    try:
        with Path(file).expanduser().open("rb") as stream:
            arrays = load(stream.read(_LARGEST_FILE))
    except OSError as error:
        raise InputError(f"The head {file} cannot be read ({error.strerror}). {mend}") from None
    except (SafetensorError, KeyError):  # the latter for a type of number that numpy lacks
        arrays = {}
    if (arrays.get("format", np.zeros(1)) > _FORMAT).any():
        raise InputError(f"The head {file} was written by a newer craig-haystack. Upgrade, or fit it again.")
    shapes = {name: array.shape for name, array in load(SHIPPED.read_bytes()).items()}
    if {name: array.shape for name, array in arrays.items() if np.isfinite(array).all()} != shapes:
        raise InputError(f"{file} is no head of the built-in judge, or is damaged. {mend}")
    return _heads(arrays)
