"""Loading local models once per process, in the runtime that suits them."""

import contextlib
import functools
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any, Literal

from ..._core.activity import announce
from ...errors import CraigError, ServiceError
from ._hardware import best_device
from ._hub import find_here, is_default, locate, revisions
from ._model_thread import compute
from ._onnx import opening, store
from ._onnx.session import weight_range

Kind = Literal["chat_model", "classifier", "embedder"]
Precision = Literal["auto", "float32", "bfloat16", "int8"]

_loaded: dict[Hashable, Any] = {}
_left_to_torch: set[Hashable] = set()


def _pick_device(device: str | None) -> str:
    return device or best_device()


def _float_type(precision: str, device: str | None) -> str:
    """`auto` is bfloat16 where the hardware computes in it; emulated, it is slower than float32."""
    import torch

    if precision in ("float32", "bfloat16"):
        return precision
    place = _pick_device(device)
    if place.startswith("cuda"):
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = place == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return "bfloat16" if native else "float32"


def _variant(kind: Kind, precision: str, device: str | None) -> str | None:
    """What ONNX Runtime runs for these settings, or None where torch does."""
    if _pick_device(device) != "cpu" or precision == "bfloat16":
        return None
    if kind == "embedder":
        return "embedder-float32"
    return f"{kind}-int8-{weight_range()}" if precision != "float32" and weight_range() else None


def _torch_type(kind: Kind, precision: str, device: str | None) -> str:
    """A chat model is never widened to float32 unasked, which would double its memory."""
    return "bfloat16" if kind == "chat_model" and precision in ("auto", "int8") else _float_type(precision, device)


def _computes_in(kind: Kind, model: str, precision: str, device: str | None) -> str:
    key = model, kind, precision, device
    is_converted = bool(_variant(kind, precision, device))
    if is_converted and not is_default(model) and revisions(model):  # only a try tells whether it can be converted
        with contextlib.suppress(ServiceError):
            load(kind, model, precision, device)
    if not is_converted or key in _left_to_torch:
        return _torch_type(kind, precision, device)
    return "int8+float32" if weight_range() == 127 else "int8+float32, 7-bit weights"


def arithmetic(models: Mapping[Kind, str], precision: str, device: str | None) -> str:
    """What `precision` comes to for these models on this machine, such as `int8+float32`."""
    found = {kind: _computes_in(kind, model, precision, device) for kind, model in sorted(models.items())}
    if len(types := set(found.values())) == 1:
        return types.pop()
    return "; ".join(f"{kind.replace('_', ' ')}: {type_}" for kind, type_ in found.items())


def _in_onnx(kind: Kind, model: str, folder: Path, variant: str) -> Any:
    """None for a model that cannot be converted."""

    def convert(out: Path) -> None:
        from ._onnx import converting

        announce("Converting %s", model)
        converting.convert(kind, folder, out, None if kind == "embedder" else weight_range())

    ready = opening.open_chat_model if kind == "chat_model" else opening.open_encoder
    # The defaults are known to convert, so a failure is the machine's, and must not change what they compute.
    stored = functools.partial(store.converted, model, folder, variant, convert, must=is_default(model))
    if not (place := stored()):
        return None
    try:
        return ready(place)
    except Exception as error:
        if store.is_out_of_memory(error):
            raise
    place = stored(anew=True)  # it opened when it was made, so it may have been damaged since
    return place and ready(place)


def _in_torch(kind: Kind, folder: Path, precision: str, device: str | None) -> Any:
    from . import _torch

    with _torch.quietly():
        return _torch.LOADERS[kind](folder, _torch_type(kind, precision, device), _pick_device(device))


def load(kind: Kind, model: str, precision: str, device: str | None) -> Any:
    """The one instance of this model with these settings: a `ChatModel`, or else an `Encoder`."""
    key = model, kind, precision, device

    def load_once(folder: Path) -> None:
        if key in _loaded:
            return
        announce("Loading %s", model)
        try:
            variant = _variant(kind, precision, device)
            fast = variant and _in_onnx(kind, model, folder, variant)
            _loaded[key] = fast or _in_torch(kind, folder, precision, device)
            _left_to_torch.discard(key) if fast else _left_to_torch.add(key)
        except Exception as error:
            if store.is_out_of_memory(error):
                mend = "Free some, or move the model to a server, and try again."
                raise ServiceError(f"There is not enough memory to load {model}. {mend}") from error
            raise ServiceError(f"The model {model} could not be loaded for this job: {error}") from error

    if key not in _loaded:
        compute(functools.partial(load_once, locate(model)))
    return _loaded[key]


def begin_loading(model: str, precision: str, device: str | None) -> None:
    """Have a converted chat model's weights read beside whatever comes next. `load` reports any trouble."""
    key = model, "chat_model", precision, device
    with contextlib.suppress(CraigError, OSError):
        if (
            key in _loaded
            or not (folder := find_here(model))
            or not (variant := _variant("chat_model", precision, device))
        ):
            return
        if (place := store.place_of(folder, variant)).is_dir():
            compute(lambda: None if key in _loaded else opening.begin(place))  # there, no load of it is under way
