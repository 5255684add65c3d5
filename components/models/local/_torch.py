"""Models as transformers and sentence-transformers run them: on a GPU, in floats, and on the way to ONNX."""

import contextlib
import copy
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from transformers.models.auto.modeling_auto import AutoModelForCausalLM, AutoModelForSequenceClassification
from transformers.models.auto.tokenization_auto import AutoTokenizer

from ._array_cache import ArrayCache
from ._chat_model import ChatModel, inner_layers
from ._encoder import Encoder


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """transformers' remarks on checkpoints are meant for their authors."""
    transformers.logging.disable_progress_bar()
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    try:
        yield
    finally:
        transformers.logging.set_verbosity(verbosity)


class KeyValueCache:
    def __init__(self, network: Any, layers: Sequence[int] = ()) -> None:
        self.network, self.length, self._layers = network, 0, layers
        self._cache: Any = None

    @property
    def can_branch(self) -> bool:
        return all(type(layer).__name__ == "DynamicLayer" for layer in getattr(self._cache, "layers", [None]))

    def copy(self) -> "KeyValueCache":
        twin = copy.copy(self)
        twin._cache = copy.deepcopy(self._cache)
        return twin

    def lower_half(self) -> "KeyValueCache":
        half = copy.copy(self.network.base_model)
        layers = inner_layers(len(half.layers))
        half._modules = half._modules | {"norm": torch.nn.Identity()}
        half.config = copy.deepcopy(half.config)
        half.config.num_hidden_layers = layers[-1]
        return KeyValueCache(half, layers)

    def forget(self, count: int) -> None:
        self._cache.crop(-count)
        self.length -= count

    def read(
        self, tokens: list[int], keep: list[int], positions: np.ndarray | None = None, visible: np.ndarray | None = None
    ) -> np.ndarray:
        given = {"input_ids": torch.tensor([tokens])}
        if positions is not None and visible is not None:
            mask = torch.zeros(len(tokens), self.length + len(tokens), dtype=self.network.dtype)
            mask[:, self.length :].masked_fill_(torch.tensor(~visible), -torch.inf)
            given |= {"attention_mask": mask[None, None], "position_ids": torch.tensor(positions)[None]}
        placed = {name: value.to(self.network.device) for name, value in given.items()}
        if self._layers:
            output = self.network(**placed, cache=self._cache, use_cache=True, output_hidden_states=True)
            found = torch.cat([output.hidden_states[layer][0, keep] for layer in self._layers], dim=1)
        else:
            kept = torch.tensor(keep, device=self.network.device)
            output = self.network(**placed, cache=self._cache, use_cache=True, logits_to_keep=kept)
            found = output.logits[0]
        self._cache, self.length = output.cache, self.length + len(tokens)
        return np.asarray(found.float().cpu().numpy())


class Classifier:
    def __init__(self, network: Any, names: list[str]) -> None:
        self.network, self.names = network, names

    def __call__(self, inputs: dict[str, np.ndarray]) -> np.ndarray:
        placed = {name: torch.tensor(inputs[name], device=self.network.device) for name in self.names}
        return np.asarray(self.network(**placed).logits.float().cpu().numpy())


class Embedder:
    """Like an `Encoder`."""

    arrays = ArrayCache()

    def __init__(self, folder: Path, dtype: str, device: str) -> None:
        from sentence_transformers import SentenceTransformer

        settings = {"dtype": dtype, "use_kernels": False}
        self.model: Any = SentenceTransformer(str(folder), device=device, model_kwargs=settings)
        self.window: Any = self.model.max_seq_length

    def count(self, text: str) -> int:
        return len(self.model.tokenizer.tokenize(text, verbose=False))

    def __call__(self, texts: Sequence[str], batch_size: int) -> list[list[float]]:
        vectors = self.model.encode(texts, batch_size=batch_size, show_progress_bar=False, normalize_embeddings=True)
        return list(vectors.tolist())


def _network(kind: Any, folder: Path, dtype: str, device: str) -> Any:
    return kind.from_pretrained(folder, dtype=dtype, use_kernels=False).requires_grad_(False).to(device).eval()


def plain_tokenizer(tokenizer: Any) -> Any:
    plain = tokenizer.backend_tokenizer
    plain.no_padding()
    plain.no_truncation()
    return plain


def chat_model(folder: Path, dtype: str, device: str) -> ChatModel:
    network = _network(AutoModelForCausalLM, folder, dtype, device)
    tokenizer, ends = AutoTokenizer.from_pretrained(folder), network.generation_config.eos_token_id
    ends = [end for end in (tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])) if end is not None]
    return ChatModel(tokenizer, KeyValueCache(network), getattr(network.config, "max_position_embeddings", None), ends)


def classifier(folder: Path, dtype: str, device: str) -> Encoder:
    network = _network(AutoModelForSequenceClassification, folder, dtype, device)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    window = int(min(tokenizer.model_max_length, getattr(network.config, "max_position_embeddings", 512), 512))
    labels = [label for _, label in sorted(network.config.id2label.items())]
    run = Classifier(network, tokenizer.model_input_names)
    return Encoder(plain_tokenizer(tokenizer), run, window, tokenizer.pad_token_id or 0, labels)


LOADERS: dict[str, Callable[[Path, str, str], Any]] = {
    "chat_model": chat_model,
    "classifier": classifier,
    "embedder": Embedder,
}
