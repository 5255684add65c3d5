"""Linear layers in 8-bit integers.

Plain dynamic quantisation turns small chat models into gibberish: a few activation channels are a thousand
times larger than the rest and take the whole 8-bit range. Rotating inputs and weights by the same orthogonal
Hadamard matrix leaves their product unchanged and spreads those channels out (QuaRot, arXiv:2404.00456).
Every token gets its own scale, so a result does not depend on what else is in the batch.
"""

import math

import numpy as np
from scipy.linalg import hadamard

from .graph import Graph

_BLOCK = 128


def _rotation(width: int) -> np.ndarray:
    size = math.gcd(width, _BLOCK)
    return np.asarray(hadamard(size) / math.sqrt(size), dtype=np.float32)


class Int8Layers:
    """Adds such layers to a graph. Those that read the same input share its integers."""

    def __init__(self, graph: Graph, weight_range: int) -> None:
        self._graph, self._range = graph, weight_range
        self._rounded: dict[str, tuple[str, str]] = {}
        self._one, self._zero = graph.constant(np.float32(1)), graph.constant(np.uint8(128))

    def _round(self, source: str, width: int) -> tuple[str, str]:
        add, constant, rotation = self._graph.add, self._graph.constant, _rotation(width)
        blocks = add("Reshape", source, constant(np.array([-1, len(rotation)])))
        rows = add("Reshape", add("MatMul", blocks, constant(rotation)), add("Shape", source))
        largest = add("Max", add("ReduceMax", add("Abs", rows), axes=[-1]), constant(np.float32(1e-12)))
        scale = add("Div", largest, constant(np.float32(127)))
        return add("QuantizeLinear", add("Div", rows, scale), self._one, self._zero), scale

    def product(self, source: str, weight: np.ndarray) -> str:
        """`source @ weight.T`."""
        graph, rotation = self._graph, _rotation(weight.shape[1])
        integers, scales = np.empty(weight.shape[::-1], np.int8), np.empty(len(weight), np.float32)
        for start in range(0, len(weight), _BLOCK):  # in slices that stay in the processor's cache
            part = slice(start, start + _BLOCK)
            rows = (weight[part].reshape(-1, len(rotation)) @ rotation).reshape(-1, weight.shape[1])
            scales[part] = np.abs(rows).max(axis=1).clip(1e-12) / self._range
            integers[:, part] = np.rint(rows / scales[part, None]).astype(np.int8).T
        if source not in self._rounded:
            self._rounded[source] = self._round(source, weight.shape[1])
        rounded, scale = self._rounded[source]
        operands = rounded, graph.stored(integers), self._one, graph.stored(scales), self._zero
        return graph.add("Mul", graph.add("MatMulIntegerToFloat", *operands, domain="com.microsoft"), scale)
