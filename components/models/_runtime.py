"""Loading local models once per process, and running them one at a time."""

import asyncio
import functools
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from ..checks import one_of
from ..errors import ServiceError
from ._hub import locate

T = TypeVar("T")

# Each model uses every core, so two at once are slower than one after the other. Tokenizers are not thread-safe.
# Loading happens there too: once a second thread has used torch, OpenMP's threads sleep between operations, and
# generating takes twice as long.
_worker = ThreadPoolExecutor(1, thread_name_prefix="craig-model")
_loaded: dict[Hashable, Any] = {}


def compute(work: Callable[[], T]) -> T:
    """Run on the model thread, in order of arrival."""
    if threading.current_thread().name.startswith("craig-model"):
        return work()
    return _worker.submit(work).result()


async def compute_async(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_worker.submit(work))


def shared(model: str, variant: Hashable, load: Callable[[Path], T]) -> T:
    """The one instance of this variant of a model. `load` gets the model's folder."""

    def load_once(folder: Path) -> None:
        import transformers

        transformers.logging.disable_progress_bar()
        verbosity = transformers.logging.get_verbosity()
        transformers.logging.set_verbosity_error()  # its remarks on checkpoints are meant for their authors
        try:
            if (model, variant) not in _loaded:
                _loaded[model, variant] = load(folder)
        except Exception as error:
            raise ServiceError(f"The model {model} could not be loaded for this job: {error}") from error
        finally:
            transformers.logging.set_verbosity(verbosity)

    if (model, variant) not in _loaded:
        compute(functools.partial(load_once, locate(model)))
    instance: T = _loaded[model, variant]
    return instance


def check_precision(precision: object, *, int8: bool = True) -> str:
    return one_of("precision", precision, ["auto", "float32", "bfloat16", *["int8"] * int8])


def pick_device(device: str | None) -> str:
    """The named device, else a GPU where there is one."""
    from haystack.utils import ComponentDevice

    return device or ComponentDevice.resolve_device(None).to_torch_str()


def float_type(precision: str, device: str | None) -> str:
    """`auto` is bfloat16 where the hardware computes in it; emulated, it is slower than float32."""
    import torch

    if precision in ("float32", "bfloat16"):
        return precision
    place = pick_device(device)
    if place.startswith("cuda"):
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = place == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return "bfloat16" if native else "float32"


def arithmetic(precision: str, device: str | None) -> str:
    """What `precision` comes to on this machine, such as `int8+bfloat16`."""
    from ._int8 import int8_works

    floats = float_type(precision, device)
    use_int8 = precision in ("auto", "int8") and pick_device(device) == "cpu" and compute(int8_works)
    return f"int8+{floats}" if use_int8 else floats


def load_transformer(
    kind: str, model: str, precision: str, device: str | None, *, large: bool = False
) -> tuple[Any, Any]:
    """The shared tokenizer and network. `kind` names a transformers auto class.

    A `large` model is never widened to float32 unasked, which would double its memory.
    """

    def load(folder: Path) -> tuple[Any, Any]:
        import torch
        import transformers
        from transformers.models.auto.tokenization_auto import AutoTokenizer

        from ._attention import use_grouped_attention
        from ._int8 import quantise

        chosen = arithmetic(precision, device)
        dtype = getattr(torch, float_type(precision, device))
        as_stored = chosen.startswith("int8") or (large and precision == "auto")
        network = getattr(transformers, kind).from_pretrained(
            folder, dtype="auto" if as_stored else dtype, use_kernels=False
        )
        if chosen.startswith("int8"):
            quantise(network, folder, dtype)
        network.requires_grad_(False).to(pick_device(device)).eval()
        use_grouped_attention(network)
        return AutoTokenizer.from_pretrained(folder), network

    return shared(model, (kind, precision, device), load)
