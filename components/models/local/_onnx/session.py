"""Running a converted network."""

import base64
import functools
import os
from pathlib import Path
from typing import Any

import numpy as np

from .._hardware import has_avx2, thread_count

MODEL, LOWER = "model.onnx", "lower.onnx"  # of a chat model, the first is the upper half
# (uint8[64, 64] a, int8[64, 64] b) => c = MatMulInteger(a, b), ready-made, as importing onnx takes half a second.
_PRODUCT = (
    "CAo6XgoaCgFhCgFiEgFjIg1NYXRNdWxJbnRlZ2VyOgASAWdaEwoBYRIOCgwIAhIICgIIQAoCCEBaEwoB"
    "YhIOCgwIAxIICgIIQAoCCEBiEwoBYxIOCgwIBhIICgIIQAoCCEBCBAoAEBU="
)


def open_session(model: Path | bytes) -> Any:
    import onnxruntime

    # The variable was not heeded if the application imported the library first.
    if os.environ.get("ORT_DISABLE_TELEMETRY") != "0":
        onnxruntime.disable_telemetry_events()
    # For a block of a prompt, the plain kernel is quicker.
    os.environ.setdefault("ORT_GQA_DISABLE_FLASH_ATTENTION", "1")
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4  # an error is raised anyway
    options.intra_op_num_threads = thread_count()
    # Each network has threads of its own, which would go on spinning while the next one works.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.enable_mem_pattern = False  # inputs seldom have the same size twice
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@functools.cache
def weight_range() -> int | None:
    """The largest 8-bit weight that this processor multiplies rightly, or None if it is no x86 with AVX2.

    Without VNNI, pairs of products are added in 16 bits, which full-range weights overflow. One product tells.
    """
    if not has_avx2():
        return None
    largest = {"a": np.full((64, 64), 255, np.uint8), "b": np.full((64, 64), 127, np.int8)}
    (found,) = open_session(base64.b64decode(_PRODUCT)).run(None, largest)
    return 127 if (found == 64 * 255 * 127).all() else 63


class Network:
    """One that reads a batch of token sequences at once."""

    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / MODEL)
        self._names = [each.name for each in self._session.get_inputs()]

    def __call__(self, inputs: dict[str, np.ndarray]) -> np.ndarray:
        return np.asarray(self._session.run(None, {name: inputs[name] for name in self._names})[0])


class KeyValueCache:
    """What a chat network has read. Its keys and values lie in one array, which the network extends in place."""

    _SPARE = 256

    def __init__(self, halves: list[Any], can_branch: bool, cache: np.ndarray | None = None) -> None:
        self._halves, self.can_branch = halves, can_branch
        self._inputs = [[each.name for each in half.get_inputs()] for half in halves]
        self._names = [name for names in self._inputs for name in names if name.startswith("past_")]
        _, heads, _, width = halves[0].get_outputs()[-1].shape
        self._cache = np.zeros((len(self._names), 1, heads, 0, width), np.float32) if cache is None else cache
        self.length = self._cache.shape[3]

    @property
    def contents(self) -> np.ndarray:
        """A copy, without the spare room."""
        return self._cache[:, :, :, : self.length].copy()

    def holding(self, contents: np.ndarray) -> "KeyValueCache":
        """Another cache of the same network."""
        return KeyValueCache(self._halves, self.can_branch, contents)

    def copy(self) -> "KeyValueCache":
        return self.holding(self.contents)

    def lower_half(self) -> "KeyValueCache":
        return KeyValueCache(self._halves[:1], self.can_branch)

    def forget(self, count: int) -> None:
        self.length -= count

    def read(
        self, tokens: list[int], keep: list[int], positions: np.ndarray | None = None, visible: np.ndarray | None = None
    ) -> np.ndarray:
        known, total = self.length, self.length + len(tokens)
        if total > self._cache.shape[3]:
            old, (layers, _, heads, _, width) = self._cache, self._cache.shape
            self._cache = np.zeros((layers, 1, heads, total + max(self._SPARE, total // 4), width), np.float32)
            self._cache[:, :, :, :known] = old[:, :, :, :known]
        bias = np.zeros((1, 1, len(tokens), total), np.float32)  # later tokens are hidden in any case
        if visible is not None:
            bias[0, 0, :, known:][~visible] = np.finfo(np.float32).min
        inputs = {
            "tokens": np.array([tokens], np.int64),
            "positions": np.asarray(np.arange(known, total) if positions is None else positions, np.int64)[None],
            "keep": np.array(keep, np.int64),
            "bias": bias,
            "last": np.array([total - 1], np.int32),
            "total": np.array(total, np.int32),
        }
        caches = dict(zip(self._names, self._cache, strict=True))
        outputs = ["halfway", "output"] if len(self._halves) > 1 else ["states"]
        for half, names, output in zip(self._halves, self._inputs, outputs, strict=True):
            binding = half.io_binding()
            binding.bind_output(output)
            for name in names:
                if (part := caches.get(name)) is None:
                    binding.bind_cpu_input(name, inputs[name])
                    continue
                binding.bind_input(name, "cpu", 0, np.float32, part.shape, part.ctypes.data)
                binding.bind_output(name.removeprefix("past_"), "cpu", 0, np.float32, part.shape, part.ctypes.data)
            half.run_with_iobinding(binding)
            inputs[output] = np.array(binding.get_outputs()[0].numpy())
        self.length = total
        return np.asarray(inputs[output][0])
