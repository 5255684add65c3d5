"""Running an embedder or a cross-encoder over texts."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ._array_cache import ArrayCache
from ._model_thread import LONG, make_way

_PAD_STEP = 8
_BATCH_TOKENS = 1024
_LONG = 8 * LONG  # these models are small
INPUTS = ("input_ids", "token_type_ids", "attention_mask")


@dataclass
class Encoder:
    tokenizer: Any  # of the `tokenizers` library
    network: Callable[[dict[str, np.ndarray]], np.ndarray]
    window: int
    padding: int
    labels: Sequence[str] = ()
    arrays: ArrayCache = field(default_factory=ArrayCache)

    def count(self, text: str) -> int:
        """Its tokens, without the model's own."""
        self.tokenizer.no_truncation()
        return len(self.tokenizer.encode(text, add_special_tokens=False))

    def __call__(self, texts: Sequence[str | tuple[str, str]], batch_size: int = _BATCH_TOKENS) -> list[list[float]]:
        """A row for each text or pair. Its padding depends on its own length alone, and so does its result."""
        self.tokenizer.enable_truncation(self.window)
        encoded = self.tokenizer.encode_batch(list(texts))
        widths = [min(self.window, -(-len(each) // _PAD_STEP) * _PAD_STEP) for each in encoded]
        for each, width in zip(encoded, widths, strict=True):
            each.pad(width, pad_id=self.padding)
        rows: list[list[float]] = [[] for _ in texts]
        is_long = sum(widths) > _LONG
        for width, group in itertools.groupby(sorted(range(len(texts)), key=widths.__getitem__), widths.__getitem__):
            places, size = list(group), max(1, min(batch_size, _BATCH_TOKENS // max(1, width)))
            for start in range(0, len(places), size):
                if is_long:
                    make_way()
                batch = places[start : start + size]
                columns = [(encoded[at].ids, encoded[at].type_ids, encoded[at].attention_mask) for at in batch]
                inputs = dict(zip(INPUTS, np.array(list(zip(*columns, strict=True)), np.int64), strict=True))
                for place, row in zip(batch, self.network(inputs).tolist(), strict=True):
                    rows[place] = row
        return rows
