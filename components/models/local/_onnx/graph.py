"""Adding to an ONNX graph whose weights go straight to a file, so that they are never all in memory."""

import itertools
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from onnx import helper, numpy_helper

_ALIGNMENT = 4096  # ONNX Runtime maps such weights, and so reads only the rows of a vocabulary that are used


class Graph:
    def __init__(self, graph: onnx.GraphProto, weights: BinaryIO) -> None:
        self._graph, self._weights = graph, weights
        self._names = (f"craig_{number}" for number in itertools.count())
        self._constants: dict[tuple[Any, ...], str] = {}

    def add(self, operator: str, *inputs: str, outputs: tuple[str, ...] = (), **attributes: Any) -> str:
        """The name of the new node's first output. `outputs` names those after it."""
        name = next(self._names)
        self._graph.node.append(helper.make_node(operator, inputs, [name, *outputs], **attributes))
        return name

    def constant(self, value: Any) -> str:
        if (key := (value.dtype, value.shape, value.tobytes())) not in self._constants:
            self._constants[key] = next(self._names)
            self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), self._constants[key]))
        return self._constants[key]

    def stored(self, values: np.ndarray) -> str:
        offset = self._weights.seek(-self._weights.tell() % _ALIGNMENT, 1)
        self._weights.write(np.ascontiguousarray(values).view(np.uint8).data)
        place = {"location": Path(self._weights.name).name, "offset": offset, "length": values.nbytes}
        tensor = self._graph.initializer.add(
            name=next(self._names),
            dims=values.shape,
            data_type=helper.np_dtype_to_tensor_dtype(values.dtype),
            data_location=onnx.TensorProto.EXTERNAL,
            external_data=[onnx.StringStringEntryProto(key=key, value=str(value)) for key, value in place.items()],
        )
        return str(tensor.name)
