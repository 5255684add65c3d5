"""Converting a chat network. Its attention becomes ONNX Runtime's own, which keeps keys and values in place."""

from pathlib import Path
from typing import Any

import torch
from onnx import TensorProto, helper
from transformers import AttentionInterface

from .graph import Graph
from .tracing import Tracer

_NAME = "craig_traced"
_INPUTS: dict[str, tuple[int, list[int | str]]] = {
    "bias": (TensorProto.FLOAT, [1, 1, "new", "all"]),
    "last": (TensorProto.INT32, [1]),
    "total": (TensorProto.INT32, []),
}


def trace_chat(tracer: Tracer, out: Path) -> None:
    """Write the graph that `session.Memory` runs."""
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
        return network(tokens, position_ids=positions, logits_to_keep=keep, use_cache=False).logits

    AttentionInterface.register(_NAME, attend)
    network.set_attn_implementation(_NAME)
    inputs = {"tokens": torch.tensor([[1, 2, 3]]), "positions": torch.arange(3)[None], "keep": torch.tensor([0, 2])}
    try:
        model = tracer.trace(forward, inputs)
    finally:
        AttentionInterface.register(_NAME, NotImplementedError)  # or `attend` would keep the network alive
    model.graph.input.extend(helper.make_tensor_value_info(name, *kind) for name, kind in _INPUTS.items())
    for name, shape in caches.items():
        model.graph.input.append(helper.make_tensor_value_info(f"past_{name}", TensorProto.FLOAT, shape))
        model.graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))
    tracer.save(model, out)
