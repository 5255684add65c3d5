"""Models on a processor: transformers defines a network, it is traced once, and ONNX Runtime runs it from then on."""
