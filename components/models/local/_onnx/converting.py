"""Converting a model's folder, and checking that the result computes what the original does."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import PreTrainedModel

from .. import _torch
from .._encoder import INPUTS, Encoder
from .chat import trace_chat
from .opening import open_chat_model, open_encoder, write_facts, write_tokenizer
from .store import ConversionError, UnconvertibleError, is_out_of_memory
from .tracing import Tracer

# Of other lengths than the traced inputs, so that a size which the trace took for fixed shows.
_SAMPLES = [
    "The red door opens at nine in the morning, and the blue one opens at ten.",
    " Die Tür öffnet um 9 Uhr.\n",
    "When does it open?",
    "Which door is red? " * 50,
]
# Rounding to 8 bits stays below the first, and a wrong graph is near 1. Both are relative to the outputs' spread.
_ERROR_IN_8_BITS, _ERROR_IN_FLOATS = 0.35, 0.001


def _require_close(found: Any, expected: Any, limit: float, spread: float = 0.0) -> None:
    error = np.sqrt(np.mean(np.subtract(found, expected) ** 2)) / max(float(np.std(expected)), spread)
    if not error < limit:
        raise UnconvertibleError(f"the converted network is off by {error:.0%}")


def _trace_encoder(tracer: Tracer, forward: Callable[[dict[str, Any]], Any], names: list[str], out: Path) -> None:
    for part in tracer.network.modules():  # the trace of torch's fused attention spends half its time on checks
        if isinstance(part, PreTrainedModel):
            part.set_attn_implementation("eager")
    inputs = {name: torch.tensor([[1, 1, 1, 1, 1], [1, 1, 1, 0, 0]]) for name in INPUTS if name in names}
    inputs |= {name: value * 0 for name, value in inputs.items() if name == "token_type_ids"}
    tracer.save(tracer.trace(lambda *given: forward(dict(zip(inputs, given, strict=True))), inputs), out)


def _chat_model(original: Any, folder: Path, out: Path, weight_range: int | None) -> None:
    cache = original.blank
    if any("experts" in name for name, _ in cache.network.named_modules()):
        raise UnconvertibleError("it is a mixture of experts")
    tracer, tokens = Tracer(cache.network, folder, weight_range), original.tokenizer.encode(_SAMPLES[0])
    expected = cache.read(tokens, list(range(4, len(tokens))))
    trace_chat(tracer, out)
    original.tokenizer.save_pretrained(out)
    write_facts(out, window=original.window, ends=original.ends, can_branch=cache.can_branch)
    converted = open_chat_model(out).blank
    converted.read(tokens[:4], [0])
    # One token at a time, which shows any state that the graph does not carry along.
    _require_close([converted.read([token], [0])[0] for token in tokens[4:]], expected, _ERROR_IN_8_BITS)


def _save_encoder(encoder: Encoder, out: Path) -> None:
    encoder.tokenizer.no_truncation()
    write_tokenizer(out, encoder.tokenizer)
    write_facts(out, window=encoder.window, padding=encoder.padding, labels=encoder.labels)


def _classifier(original: Any, folder: Path, out: Path, weight_range: int | None) -> None:
    run, pairs = original.network, [(text, _SAMPLES[0]) for text in _SAMPLES]
    tracer = Tracer(run.network, folder, weight_range)
    _trace_encoder(tracer, lambda inputs: run.network(**inputs).logits, run.names, out)
    _save_encoder(original, out)
    _require_close(open_encoder(out)(pairs), original(pairs), _ERROR_IN_8_BITS, spread=1.0)


def _embedder(original: Any, folder: Path, out: Path, weight_range: int | None) -> None:
    model, tokenizer = original.model.requires_grad_(False), original.model.tokenizer
    tracer = Tracer(model, folder, weight_range)
    expected = original(_SAMPLES, len(_SAMPLES))

    def forward(inputs: dict[str, Any]) -> Any:
        return torch.nn.functional.normalize(model(inputs)["sentence_embedding"], dim=1)

    _trace_encoder(tracer, forward, tokenizer.model_input_names, out)
    _save_encoder(Encoder(_torch.plain_tokenizer(tokenizer), forward, original.window, tokenizer.pad_token_id), out)
    _require_close(open_encoder(out)(_SAMPLES), expected, _ERROR_IN_FLOATS)


def convert(kind: str, folder: Path, out: Path, weight_range: int | None) -> None:
    """Fill `out`. A model that does not even load raises what transformers does."""
    write = {"chat_model": _chat_model, "classifier": _classifier, "embedder": _embedder}[kind]
    with _torch.quietly(), torch.no_grad():
        original = _torch.LOADERS[kind](folder, "auto" if weight_range else "float32", "cpu")
        try:
            write(original, folder, out, weight_range)
        except Exception as error:
            if isinstance(error, OSError | UnconvertibleError) or is_out_of_memory(error):
                raise
            is_lasting = isinstance(error, torch.onnx.OnnxExporterError | NotImplementedError)
            raise (UnconvertibleError if is_lasting else ConversionError)(
                (str(error).strip() or repr(error)).splitlines()[0][:200]
            ) from error
