"""Converting a chat network. Its attention becomes ONNX Runtime's own, which keeps keys and values in place."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from onnx import ModelProto, TensorProto, helper, save
from transformers import AttentionInterface

from .._chat_model import inner_layers
from .graph import Graph
from .session import LOWER, MODEL
from .tracing import Tracer

_NAME = "craig_traced"
_INPUTS: dict[str, tuple[int, list[int | str]]] = {
    "bias": (TensorProto.FLOAT, [1, 1, "new", "all"]),
    "last": (TensorProto.INT32, [1]),
    "total": (TensorProto.INT32, []),
}


def _part(model: ModelProto, outputs: list[str], given: Sequence[str] = ()) -> ModelProto:
    """What computes these outputs, in their order. The whole's outputs that are `given` become inputs."""
    whole, nodes, needed = model.graph, [], set(outputs)
    for node in reversed(whole.node):
        if needed.intersection(node.output).difference(given):
            nodes.append(node)
            needed.update(node.input)
    known = {each.name: each for each in whole.output}
    inputs = [*(each for each in whole.input if each.name in needed), *(known[name] for name in given)]
    weights = [each for each in whole.initializer if each.name in needed]
    graph = helper.make_graph(nodes[::-1], whole.name, inputs, [known[name] for name in outputs], weights)
    return helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)


def trace_chat(tracer: Tracer, out: Path) -> None:
    """Write the two graphs that `session.KeyValueCache` runs. A judge runs the lower alone, and needs no copy."""
    network: Any = tracer.network
    caches: dict[str, tuple[int | str, ...]] = {}

    def attend(_layer: Any, query: Any, key: Any, value: Any, _mask: Any, **more: Any) -> tuple[torch.Tensor, None]:
        heads, shared_heads, width = int(query.shape[1]), int(key.shape[1]), int(key.shape[3])
        names = f"key_{len(caches)}", f"value_{len(caches)}"
        caches.update(dict.fromkeys(names, (1, shared_heads, "room", width)))

        def nodes(graph: Graph, *sources: str) -> str:
            return graph.add(
                "GroupQueryAttention",
                *(*sources, *(f"past_{name}" for name in names), "last", "total", "", "", "", "bias"),
                outputs=names,
                domain="com.microsoft",
                num_heads=heads,
                kv_num_heads=shared_heads,
                scale=float(more.get("scaling") or width**-0.5),
                softcap=float(more.get("softcap") or 0),
                local_window_size=more.get("sliding_window") or -1,
            )

        rows = (each.transpose(1, 2).reshape(1, -1, int(each.shape[1]) * width) for each in (query, key, value))
        return tracer.mark(nodes, heads * width, 3, *rows).view(1, -1, heads, width), None

    def forward(tokens: torch.Tensor, positions: torch.Tensor, keep: torch.Tensor) -> Any:
        output = network(
            tokens, position_ids=positions, logits_to_keep=keep, use_cache=False, output_hidden_states=True
        )
        inner = [output.hidden_states[layer] for layer in inner_layers(len(output.hidden_states) - 1)]
        return output.logits, torch.cat(inner, dim=2)[:, keep], inner[-1]

    AttentionInterface.register(_NAME, attend)
    network.set_attn_implementation(_NAME)
    inputs = {"tokens": torch.tensor([[1, 2, 3]]), "positions": torch.arange(3)[None], "keep": torch.tensor([0, 2])}
    try:
        model = tracer.trace(forward, inputs, "states", "halfway")
    finally:
        AttentionInterface.register(_NAME, NotImplementedError)  # or `attend` would keep the network alive
    model.graph.input.extend(helper.make_tensor_value_info(name, *kind) for name, kind in _INPUTS.items())
    for name, shape in caches.items():
        model.graph.input.append(helper.make_tensor_value_info(f"past_{name}", TensorProto.FLOAT, shape))
        model.graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))
    tracer.save(model, out)
    names, half = list(caches), 2 * inner_layers(len(caches) // 2)[-1]
    save(_part(model, ["states", "halfway", *names[:half]]), out / LOWER)
    save(_part(model, ["output", *names[half:]], ["halfway"]), out / MODEL)
