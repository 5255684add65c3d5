"""Networks with random weights are converted, kept on disk, and compute what transformers does."""

import os
import shutil
import subprocess
import sys
import threading

import numpy as np
import onnx
import pytest
import torch
import transformers
from haystack import Document
from haystack.dataclasses import ChatMessage
from huggingface_hub import constants

from haystack_integrations.components.craig import AnswerGenerator, BuiltinJudge, LocalChatGenerator, ServiceError
from haystack_integrations.components.craig.models.local import _hardware, _runtime
from haystack_integrations.components.craig.models.local._array_cache import ArrayCache
from haystack_integrations.components.craig.models.local._branches import next_logits
from haystack_integrations.components.craig.models.local._hub import locate
from haystack_integrations.components.craig.models.local._onnx import converting, opening, session, store
from haystack_integrations.components.craig.models.local._onnx.graph import Graph
from haystack_integrations.components.craig.models.local._onnx.int8 import Int8Layers
from haystack_integrations.components.craig.models.local._states import Branch, read_states
from tests.support.parts import SMALL_CHAT

in_8_bits = pytest.mark.skipif(not session.weight_range(), reason="this processor has no 8-bit path")
SIZES = {"hidden_size": 128, "intermediate_size": 256, "num_hidden_layers": 2, "head_dim": 32, "vocab_size": 49152}
SIZES |= {"num_attention_heads": 4, "num_key_value_heads": 2, "initializer_range": 0.08, "pad_token_id": 0}


@pytest.fixture(autouse=True)
def assets(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "assets"))
    monkeypatch.setattr(_runtime, "_loaded", {})
    return tmp_path / "assets/craig"


def tiny(folder, kind, **settings):
    torch.manual_seed(0)
    network = transformers.AutoModelForCausalLM.from_config(transformers.AutoConfig.for_model(kind, **SIZES | settings))
    network.save_pretrained(folder)
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copy(locate(SMALL_CHAT) / name, folder)
    return network.eval().requires_grad_(False)


@in_8_bits
@pytest.mark.models
@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("granite", {"attention_multiplier": 0.1, "residual_multiplier": 0.5, "embedding_multiplier": 3.0}),
        ("qwen3", {}),
        ("mistral", {"sliding_window": 12}),
    ],
)
def test_a_converted_network_reads_prompts_as_the_original_does(tmp_path, kind, settings):
    original, model = tiny(tmp_path / kind, kind, **settings), _runtime.load("chat_model", kind, "int8", "cpu")
    assert isinstance(model.blank, session.KeyValueCache)
    start = list(range(100, 400))
    prompts = [start + end for end in ([7, 8, 9], [7, 8, 5, 6], [3] * 20)]
    for prompt, logits in zip(prompts, next_logits(prompts, model.after(start)), strict=True):
        expected = original(torch.tensor([prompt])).logits[0, -1]
        assert np.corrcoef(logits, expected)[0, 1] > 0.99


@pytest.mark.models
@pytest.mark.parametrize(("precision", "closeness"), [("float32", 0.9999), pytest.param("int8", 0.98, marks=in_8_bits)])
def test_branches_have_the_inner_states_that_the_original_has_for_each_alone(tmp_path, precision, closeness):
    original = tiny(tmp_path / "granite", "granite", num_hidden_layers=10, initializer_range=0.02)
    model, messages = _runtime.load("chat_model", "granite", precision, "cpu"), [ChatMessage.from_user("A text.")]
    branches = [Branch(" So", said, "\nRight?") for said in (" it is on", " it is off today", " <|im_end|>") * 25]
    for _ in range(2):  # the second time, the text is remembered
        found, _ = read_states(model, messages, branches)
        for branch, states in zip(branches[-3:], found[-3:], strict=True):
            parts = [model.tokenizer.encode(model.as_text(part)) for part in ("A text.", *branch)]
            tokens = torch.tensor([[*model.opening([]), *(token for part in parts for token in part)]])
            hidden = original(tokens, output_hidden_states=True).hidden_states
            expected = torch.stack([hidden[layer][0, -len(parts[2] + parts[3]) :] for layer in (4, 4, 5)], dim=1)
            assert len(states.statement) == len(parts[2])
            assert torch.cosine_similarity(torch.tensor(np.concatenate(states)).float(), expected, 2).min() > closeness


@in_8_bits
@pytest.mark.models
def test_a_damaged_conversion_is_made_again_and_so_is_a_changed_model(tmp_path, assets, capsys):
    def reply():
        _runtime._loaded.clear()
        text = (
            LocalChatGenerator("llama", max_tokens=3, device="cpu")
            .run([ChatMessage.from_user("Hi")])["replies"][0]
            .text
        )
        return text, capsys.readouterr().err.count("Converting")

    tiny(tmp_path / "llama", "llama", num_hidden_layers=1)
    text, conversions = reply()
    assert (conversions, reply()) == (1, (text, 0))
    os.truncate(next(assets.glob("*/*/weights")), 5000)
    assert reply() == (text, 1)
    tiny(tmp_path / "llama", "llama", num_hidden_layers=1, intermediate_size=128)
    assert (reply()[1], len(list(assets.glob("*/*/weights")))) == (1, 1)


@in_8_bits
@pytest.mark.models
def test_a_network_that_cannot_be_converted_runs_in_floats(tmp_path, caplog):
    tiny(tmp_path / "mixtral", "mixtral", num_local_experts=2)
    assert (
        LocalChatGenerator("mixtral", max_tokens=3, device="cpu").run([ChatMessage.from_user("Hi")])["replies"][0].text
    )
    assert "mixture of experts" in caplog.text
    assert BuiltinJudge(model="mixtral", device="cpu").identity()["precision"] == "bfloat16"


@pytest.mark.models
def test_without_avx2_the_yardstick_says_what_runs(tmp_path, monkeypatch):
    monkeypatch.setattr(_runtime, "weight_range", lambda: None)
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)
    tiny(tmp_path / "llama", "llama", num_hidden_layers=1)
    assert _runtime.load("chat_model", "llama", "auto", "cpu").blank.network.dtype == torch.bfloat16
    assert BuiltinJudge(model="llama", device="cpu").identity()["precision"] == "bfloat16"


@pytest.mark.parametrize(("gigabytes", "device"), [(4, "cpu"), (16, "cuda:0")])
def test_a_gpu_is_taken_only_if_the_models_fit(monkeypatch, gigabytes, device):
    monkeypatch.setattr(_hardware, "_may_have_gpu", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (gigabytes * 1e9, 24e9))
    assert _hardware.best_device.__wrapped__() == device


@in_8_bits
@pytest.mark.models
def test_a_passing_failure_leaves_nothing_behind_and_costs_no_conversion(tmp_path, assets, monkeypatch):
    def load(part=None, name=None, error=None):
        def fail(*_):
            raise error

        _runtime._loaded.clear()
        with monkeypatch.context() as patch:
            if part:
                patch.setattr(part, name, fail)
            return _runtime.load("chat_model", "llama", "auto", "cpu")

    tiny(tmp_path / "llama", "llama", num_hidden_layers=1)
    for error in (RuntimeError("DefaultCPUAllocator: can't allocate memory"), MemoryError()):
        with pytest.raises(ServiceError, match="not enough memory"):
            load(converting, "trace_chat", error)
    assert not isinstance(load(converting, "trace_chat", RuntimeError("Who knows?")).blank, session.KeyValueCache)
    assert (list(assets.glob("*/*/*")), isinstance(load().blank, session.KeyValueCache)) == ([], True)
    made = {file: file.stat().st_mtime_ns for file in assets.glob("*/*/*")}
    for error in (RuntimeError("Exception during initialization: std::bad_alloc"), OSError("Too many open files")):
        with pytest.raises(ServiceError):
            load(opening, "open_session", error)
        assert {file: file.stat().st_mtime_ns for file in assets.glob("*/*/*")} == made


@pytest.mark.models
def test_reasoning_that_a_local_template_opens_is_never_streamed(tmp_path):
    tiny(tmp_path / "llama", "llama", num_hidden_layers=1)
    (tmp_path / "llama/chat_template.jinja").write_text(
        "{{ messages[-1].content }}{{ '<think>\\n' * add_generation_prompt }}"
    )
    generator = AnswerGenerator(LocalChatGenerator("llama", max_tokens=8, precision="float32"))
    with pytest.raises(ServiceError, match="before it began the answer"):
        generator.run("Which?", [Document(content="Red.")], streaming_callback=pytest.fail)


@in_8_bits
def test_int8_survives_an_outlier_channel(tmp_path):
    draw = np.random.default_rng(0)
    weight, inputs = draw.normal(size=(256, 256)).astype(np.float32), draw.normal(size=(5, 256)).astype(np.float32)
    inputs[:, 3], weight[:, 3] = 200, 0
    model = onnx.parser.parse_model(
        '<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]> layer (float[N, 256] x) => () {}'
    )
    with (tmp_path / "weights").open("wb") as weights:
        output = Int8Layers(Graph(model.graph, weights), session.weight_range()).product("x", weight)
    model.graph.output.append(onnx.helper.make_tensor_value_info(output, onnx.TensorProto.FLOAT, None))
    onnx.save(model, tmp_path / session.MODEL)
    network = session.Network(tmp_path)
    found = network({"x": inputs})
    least = 0.98 if session.weight_range() == 127 else 0.97  # Processors without VNNI have half the range.
    assert torch.cosine_similarity(torch.tensor(found), torch.tensor(inputs @ weight.T)).min() > least
    assert (network({"x": inputs[:1]}) == found[:1]).all()


KILLED = """
import os, pathlib
from haystack_integrations.components.craig.models.local._onnx import store
store.converted("m", pathlib.Path("model"), "v", lambda out: ((out / "half").touch(), os._exit(9)))
"""


def test_a_killed_conversion_leaves_nothing_that_counts(tmp_path, assets):
    (source := tmp_path / "model").mkdir()
    variables = os.environ | {"HF_ASSETS_CACHE": str(assets.parent)}
    assert subprocess.run([sys.executable, "-c", KILLED], env=variables, check=False).returncode == 9
    assert list(assets.glob("*/*/half"))
    place = store.converted("m", source, "v", lambda out: (out / "whole").touch())
    assert list(assets.glob("*/*/*")) == [place / "whole"]


def test_two_at_once_convert_once(tmp_path):
    (source := tmp_path / "model").mkdir()
    begun, calls, places = threading.Event(), [], []

    def convert(out):
        calls.append(out)
        begun.set()
        second.join(0.3)

    def ask():
        begun.wait()
        places.append(store.converted("m", source, "v", convert))

    (second := threading.Thread(target=ask)).start()
    first = store.converted("m", source, "v", convert)
    second.join()
    assert (len(calls), places) == (1, [first])


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path, assets, caplog):
    assets.parent.write_text("a file")
    place = store.converted("m", tmp_path, "v", lambda out: (out / "whole").touch())
    assert (place / "whole").exists()
    assert "HF_ASSETS_CACHE" in caplog.text


def test_the_array_cache_keeps_a_few_arrays_and_replaces_a_damaged_one(tmp_path):
    arrays = ArrayCache(tmp_path)
    assert arrays.kept("a", lambda: np.ones(900)).sum() == arrays.kept("a", pytest.fail).sum() == 900
    os.truncate(next(tmp_path.glob("kept-*")), 200)
    assert arrays.kept("a", lambda: np.ones(5)).sum() == 5
    for key in range(40):
        arrays.kept(key, lambda: np.ones(1))
    assert len(list(tmp_path.glob("kept-*"))) < 20
