"""Loading local models once per process, in the runtime that suits them."""

import contextlib
import functools
import shutil
from collections.abc import Hashable
from pathlib import Path
from typing import Any, Literal

from .._activity import announce
from ..checks import one_of
from ..errors import CraigError, ServiceError
from ._hub import locate
from ._onnx import opening, store
from ._onnx.session import weight_range
from ._turns import compute

Kind = Literal["chat_model", "classifier", "embedder"]

_loaded: dict[Hashable, Any] = {}


def check_precision(precision: object, *, int8: bool = True) -> str:
    return one_of("precision", precision, ["auto", "float32", "bfloat16", *["int8"] * int8])


def _pick_device(device: str | None) -> str:
    """The named device, else a GPU where there is one."""
    from haystack.utils import ComponentDevice

    return device or ComponentDevice.resolve_device(None).to_torch_str()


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


def arithmetic(precision: str, device: str | None) -> str:
    """What `precision` comes to on this machine, such as `int8+float32`."""
    if not _variant("chat_model", precision, device):
        return _float_type(precision, device)
    return "int8+float32" if weight_range() == 127 else "int8+float32, 7-bit weights"


def _in_onnx(kind: Kind, model: str, folder: Path, variant: str) -> Any:
    """None for a model that cannot be converted."""

    def convert(out: Path) -> None:
        from ._onnx import converting

        announce("Converting %s", model)
        converting.convert(kind, folder, out, None if kind == "embedder" else weight_range())

    ready = opening.open_chat_model if kind == "chat_model" else opening.open_encoder
    if place := store.converted(model, folder, variant, convert):
        with contextlib.suppress(Exception):
            return ready(place)
        shutil.rmtree(place, ignore_errors=True)  # it opened when it was made, so it has been damaged since
        place = store.converted(model, folder, variant, convert)
    return place and ready(place)


def _in_torch(kind: Kind, folder: Path, precision: str, device: str | None) -> Any:
    from . import _torch

    # A chat model is never widened to float32 unasked, which would double its memory.
    dtype = "auto" if kind == "chat_model" and precision in ("auto", "int8") else _float_type(precision, device)
    with _torch.quietly():
        return _torch.LOADERS[kind](folder, dtype, _pick_device(device))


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
        except Exception as error:
            raise ServiceError(f"The model {model} could not be loaded for this job: {error}") from error

    if key not in _loaded:
        compute(functools.partial(load_once, locate(model)))
    return _loaded[key]


def begin_loading(model: str, precision: str, device: str | None) -> None:
    """Have a converted chat model's weights read beside whatever loads next. `load` reports any trouble."""
    key, variant = (model, "chat_model", precision, device), _variant("chat_model", precision, device)
    with contextlib.suppress(CraigError, OSError):
        if key not in _loaded and variant and (place := store.place_of(locate(model), variant)).is_dir():
            compute(lambda: None if key in _loaded else opening.begin(place))  # there, no load of it is under way
