"""Time one runtime on the work that `benchmarks.runtimes` wrote: `peers.py RUNTIME MODEL WORK`.

It runs in the runtime's own environment, and uses each library as its documentation first shows it.
"""

import atexit
import json
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Takes one case, the longest reply and a callback for each token, and returns the text.
Writer = Callable[[dict[str, Any], int, Callable[..., None]], str]


def craig(model: str) -> Writer:
    from haystack.dataclasses import ChatMessage

    from haystack_integrations.components.craig import LocalChatGenerator

    (generator := LocalChatGenerator(model)).warm_up()

    def write(case: dict[str, Any], most: int, tick: Callable[..., None]) -> str:
        messages = [ChatMessage.from_openai_dict_format(turn) for turn in case["messages"]]
        return generator.run(messages, tick, {"max_tokens": most})["replies"][0].text or ""

    return write


def openvino(model: str, **lookup: int) -> Writer:
    import openvino_genai

    pipeline = openvino_genai.LLMPipeline(model, "CPU", **({"prompt_lookup": True} if lookup else {}))
    return lambda case, most, tick: str(
        pipeline.generate(case["text"], max_new_tokens=most, apply_chat_template=False, streamer=tick, **lookup)
    )


def openvino_lookup(model: str) -> Writer:
    return openvino(model, num_assistant_tokens=5, max_ngram_size=3)


def onnxruntime_genai(model: str) -> Writer:
    import onnxruntime_genai as genai

    tokenizer = genai.Tokenizer(network := genai.Model(model))

    def write(case: dict[str, Any], most: int, tick: Callable[..., None]) -> str:
        (settings := genai.GeneratorParams(network)).set_search_options(max_length=len(case["tokens"]) + most)
        (generator := genai.Generator(network, settings)).append_tokens(case["tokens"])
        while not generator.is_done():
            generator.generate_next_token()
            tick()
        return tokenizer.decode(generator.get_sequence(0)[len(case["tokens"]) :])

    return write


def torchao(model: str) -> Writer:
    import torch
    import transformers
    from torchao.quantization import Int8DynamicActivationInt8WeightConfig, quantize_

    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    network = transformers.AutoModelForCausalLM.from_pretrained(model, dtype=torch.float32)
    quantize_(network, Int8DynamicActivationInt8WeightConfig())

    def write(case: dict[str, Any], most: int, tick: Callable[..., None]) -> str:
        each = [lambda *_, **__: tick() or torch.tensor([False])]
        tokens = network.generate(torch.tensor([case["tokens"]]), max_new_tokens=most, stopping_criteria=each)
        return tokenizer.decode(tokens[0, len(case["tokens"]) :], skip_special_tokens=True)

    return write


def llama_cpp(model: str) -> Writer:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["llama-server", "--model", model, "--port", str(port), "--ctx-size", "4096", "--parallel", "1"]
    atexit.register((server := subprocess.Popen(command, stderr=subprocess.DEVNULL)).kill)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    while server.poll() is None:
        try:
            direct.open(f"http://127.0.0.1:{port}/health").close()
            break
        except OSError:
            time.sleep(0.1)

    def write(case: dict[str, Any], most: int, tick: Callable[..., None]) -> str:
        body = json.dumps({"prompt": case["tokens"], "n_predict": most, "temperature": 0, "stream": True})
        with direct.open(f"http://127.0.0.1:{port}/completion", body.encode()) as reply:
            return "".join(tick() or json.loads(line[5:])["content"] for line in reply if line.startswith(b"data:"))

    return write


def main(runtime: str, model: str, work: str) -> None:
    cases, start = json.loads(Path(work).read_text(encoding="utf-8")), time.perf_counter()
    write: Writer = globals()[runtime](model)
    found: dict[str, Any] = {"loading": time.perf_counter() - start, "reading": 0, "writing": 0, "texts": []}
    write(cases["verdicts"][0], 2, lambda *_: None)
    for case in cases["answers"]:
        times = [time.perf_counter()]
        found["texts"].append(write(case, 64, lambda *_, times=times: times.append(time.perf_counter())))
        found["reading"] += times[1] - times[0]
        found["writing"] += time.perf_counter() - times[1]
    start = time.perf_counter()
    found["said"] = [write(case, 1, lambda *_: None) for case in cases["verdicts"][1:]]
    print(json.dumps(found | {"verdicts": time.perf_counter() - start}))


if __name__ == "__main__":
    main(*sys.argv[1:])
