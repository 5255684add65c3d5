"""Tracing a torch network into an ONNX file, with no more than one layer's weights in memory.

Large layers give way to stand-ins, which the trace shows as marks. Each mark is then replaced by nodes of our choice.
"""

import io
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from safetensors import safe_open

from .graph import Graph
from .int8 import Int8Layers
from .session import MODEL

_SMALLEST_LAYER, _SMALLEST_VOCABULARY = 128, 4096
Nodes = Callable[..., str]  # takes the graph and the names of a mark's inputs, and gives that of its output


class _Mark(torch.autograd.Function):
    @staticmethod
    def forward(_context: Any, _number: int, width: int, rank: int, *inputs: torch.Tensor) -> torch.Tensor:
        return torch.zeros(*inputs[0].shape[: rank - 1], width)

    @staticmethod
    def symbolic(graph: Any, number: int, width: int, rank: int, *inputs: Any) -> Any:
        kind = inputs[0].type().with_dtype(torch.float32).with_sizes([*[None] * (rank - 1), width])
        return graph.op("craig::Mark", *inputs, number_i=number).setType(kind)


class _StandIn(torch.nn.Module):
    weight = None  # transformers inspects this attribute of some layers

    def __init__(self, forward: Callable[[torch.Tensor], torch.Tensor]) -> None:
        super().__init__()
        self.forward = forward


class _Call(torch.nn.Module):
    def __init__(self, network: torch.nn.Module, forward: Callable[..., torch.Tensor]) -> None:
        super().__init__()
        self.network, self.forward = network, forward


class Tracer:
    """Takes a network over. Outside the trace, it goes on computing in float32."""

    def __init__(self, network: torch.nn.Module, folder: Path, weight_range: int | None) -> None:
        """`weight_range` is the largest 8-bit weight, or None for float32."""
        self.network, self._range = network, weight_range
        self._marks: list[Nodes] = []
        self._int8: Int8Layers | None = None
        self._files: dict[str, Path] = {}
        for file in folder.glob("*.safetensors"):
            with safe_open(file, "pt") as stored:
                self._files.update(dict.fromkeys(stored.keys(), file))
        for name, layer in list(network.named_modules()):
            if type(layer) is torch.nn.Linear and layer.out_features >= _SMALLEST_LAYER:
                network.set_submodule(name, _StandIn(partial(self._linear, name, layer.requires_grad_(False))))
            elif type(layer) is torch.nn.Embedding and layer.num_embeddings >= _SMALLEST_VOCABULARY:
                network.set_submodule(name, _StandIn(partial(self._embedding, name, layer.requires_grad_(False))))
        network.float().eval()

    def mark(self, nodes: Nodes, width: int, rank: int, *inputs: torch.Tensor) -> torch.Tensor:
        """Its result has the leading dimensions of the first input, and then `width`."""
        self._marks.append(nodes)
        marked: torch.Tensor = _Mark.apply(len(self._marks) - 1, width, rank, *inputs)  # type: ignore[no-untyped-call]
        return marked

    def _weight(self, name: str, layer: Any) -> torch.Tensor:
        weight: torch.Tensor = layer.weight
        if file := self._files.get(f"{name}.weight"):
            # The model maps its whole file. Reading through that map would keep every original weight in memory.
            with safe_open(file, "pt") as stored:
                weight = stored.get_tensor(f"{name}.weight")
        return weight

    def _linear(self, name: str, layer: Any, inputs: torch.Tensor) -> torch.Tensor:
        def nodes(graph: Graph, source: str) -> str:
            weight = self._weight(name, layer).float().numpy()
            if self._int8:
                return self._int8.product(source, weight)
            return graph.add("MatMul", source, graph.stored(weight.T))

        if torch.onnx.is_in_onnx_export():
            product = self.mark(nodes, layer.out_features, inputs.dim(), inputs)
        else:
            product = inputs @ self._weight(name, layer).float().T
        return product if layer.bias is None else product + layer.bias.float()

    def _embedding(self, name: str, layer: Any, tokens: torch.Tensor) -> torch.Tensor:
        def nodes(graph: Graph, source: str) -> str:
            table = self._weight(name, layer)
            bfloat16 = onnx.helper.tensor_dtype_to_np_dtype(onnx.TensorProto.BFLOAT16)
            kind: Any = {torch.bfloat16: bfloat16, torch.float16: np.float16, torch.float32: np.float32}
            stored = graph.stored(table.view(torch.uint8).numpy().view(kind[table.dtype]))
            return graph.add("Cast", graph.add("Gather", stored, source), to=onnx.TensorProto.FLOAT)

        if torch.onnx.is_in_onnx_export():
            return self.mark(nodes, layer.embedding_dim, tokens.dim() + 1, tokens)
        return self._weight(name, layer)[tokens].float()

    def trace(self, forward: Callable[..., Any], inputs: dict[str, torch.Tensor], *more: str) -> onnx.ModelProto:
        """The graph of `forward`, for inputs of any size, with its marks. `more` names its outputs after the first."""
        written = io.BytesIO()
        with warnings.catch_warnings():
            # The newer exporter takes minutes. This one warns of what it cannot follow, which the caller checks.
            warnings.simplefilter("ignore")
            torch.onnx.export(
                _Call(self.network, forward).eval(),
                tuple(inputs.values()),
                written,
                input_names=list(inputs),
                output_names=["output", *more],
                dynamic_axes={name: list(range(value.dim())) for name, value in inputs.items()},
                opset_version=17,
                dynamo=False,
            )
        model = onnx.load_from_string(written.getvalue())
        for output in model.graph.output:
            output.type.tensor_type.ClearField("shape")
        return model

    def save(self, model: onnx.ModelProto, folder: Path) -> None:
        """Write the model, with nodes in place of its marks."""
        traced = list(model.graph.node)
        del model.graph.node[:], model.graph.value_info[:]
        with (folder / "weights").open("wb") as weights:
            graph = Graph(model.graph, weights)
            self._int8 = None if self._range is None else Int8Layers(graph, self._range)
            for node in traced:
                if node.domain == "craig":
                    result = self._marks[node.attribute[0].i](graph, *node.input)
                    model.graph.node.append(onnx.helper.make_node("Identity", [result], node.output))
                else:
                    model.graph.node.append(node)
        model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
        onnx.save(model, folder / MODEL)
