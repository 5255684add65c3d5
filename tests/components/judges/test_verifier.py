"""The built-in judge's reading model: a small real one in this process, and a server with `logprobs`."""

import random

import pytest
import torch
from haystack.dataclasses import ChatMessage

import craig
from haystack_integrations.components.craig import AnswerEvaluator, BuiltinJudge, InputError, LocalChatGenerator
from haystack_integrations.components.craig._core.loop import wait
from haystack_integrations.components.craig._core.usage import Meter
from haystack_integrations.components.craig.judges.builtin._chat_model import LocalChatModel, ServerChatModel
from haystack_integrations.components.craig.judges.builtin._prompts import CHECK, ON_TOPIC
from haystack_integrations.components.craig.models.local import _branches, _runtime
from tests.support.model_server import Reply
from tests.support.parts import SMALL_CHAT, SMALL_EMBEDDER, scored, write_rows

PARAPHRASE = {
    "query": "How often is the filter changed?",
    "response": "You should swap the filter out twice in every year.",
    "documents": ["Change the filter every six months."],
    "metrics": ["faithfulness"],
}


def yes_odds(yes):
    return Reply("Yes", logprobs={"Yes": min(0, yes), "No": min(0, -yes), "A": -9, "B": -30, "C": -30})


@pytest.mark.models
@pytest.mark.parametrize("block", [40, 512])
def test_prompts_that_share_beginnings_are_read_as_each_alone(monkeypatch, block):
    monkeypatch.setattr(_branches, "_BLOCK", block)
    draw, reader = random.Random(0), LocalChatModel(SMALL_CHAT, "float32", "cpu")
    parts = ["The pump is off. ", "Die Tür ist zu. ", "<|im_end|>", "\n"]
    texts = ["".join(draw.choices(parts, k=draw.randint(0, 4))) for _ in range(4)] + ["Same"] * 2
    together = wait(reader.logits(CHECK, texts, Meter()))
    model = _runtime.load("chat_model", SMALL_CHAT, "float32", "cpu")
    network, options = model.blank.network, [model.tokenizer.encode(option)[0] for option in CHECK.options]
    for text, logits in zip(texts, together, strict=True):
        prompt = torch.tensor([model.prompt(CHECK.messages(text))])
        assert logits == pytest.approx(network(prompt).logits[0, -1, options].tolist(), abs=1e-3)


@pytest.mark.models
def test_judge_and_generator_load_the_same_weights_once(caplog):
    LocalChatGenerator(SMALL_CHAT, max_tokens=1).run([ChatMessage.from_user("Hello")])
    caplog.clear(), caplog.set_level("DEBUG", "haystack_integrations.components.craig.activity")
    record = scored(AnswerEvaluator(BuiltinJudge(model=SMALL_CHAT)), **PARAPHRASE | {"metrics": None})
    assert ("Scoring the answer" in caplog.messages, f"Loading {SMALL_CHAT}" in caplog.messages) == (True, False)
    assert None not in (record["scores"]["faithfulness"], record["scores"]["answer_relevancy"])


@pytest.mark.models
@pytest.mark.parametrize("setting", ["model", "similarity_model"])
def test_a_model_that_will_not_load_fails_the_scores(tmp_path, setting):
    record = scored(AnswerEvaluator(BuiltinJudge(**{setting: str(tmp_path)})), **PARAPHRASE)
    assert record["evidence"]["faithfulness"]["status"] == "failed"
    assert str(tmp_path) in record["evidence"]["faithfulness"]["reason"]


def test_the_judges_model_is_its_own_and_part_of_the_yardstick():
    def judge(**options):
        return craig.load_pipeline("rag", **options).get_component("evaluator").judge.identity()

    assert judge() == judge(llm_model=SMALL_CHAT) != judge(verifier_model=SMALL_CHAT)
    here, there = (judge(verifier_url=f"http://127.0.0.1:{port}", verifier_model="granite3.3:2b") for port in (1, 2))
    assert (here == there, here["fitted"], judge(verifier_model=SMALL_CHAT)["fitted"]) == (False, True, False)


@pytest.mark.parametrize(
    ("options", "mend"),
    [
        ({"verifier_url": "http://127.0.0.1:1"}, "--verifier-model"),
        ({"verifier_model": "m", "judge_model": "m"}, "one of"),
    ],
)
def test_verifier_options_that_do_not_add_up(options, mend):
    with pytest.raises(InputError, match=mend):
        craig.load_pipeline("evaluation", **options)


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ({"Yes": -0.1, "No": -3}, [-0.1, -3]),
        ({" no": -0.2, "No": -2, "yes": -7, "The": -9}, [-7, -0.2]),
        ({"No": -0.01, "The": -6, "It": -11}, [-11, -0.01]),
    ],
)
def test_a_servers_alternatives_are_read_in_any_spelling(server, listed, expected):
    server.script["logprobs"] = lambda call: Reply("x", status=503) if call.number == 1 else Reply("x", logprobs=listed)
    assert wait(ServerChatModel(server.url, "m", None).logits(ON_TOPIC, ["{a}"], Meter())) == [expected]
    body = server.calls[-1].body
    assert (body["max_tokens"], body["temperature"], body["messages"][-1]["content"]) == (1, 0, "{a}")


@pytest.mark.models
@pytest.mark.parametrize(("yes", "score", "unsure"), [(6, 1, False), (1, 1, True), (-1, 0, True), (-9, 0, False)])
def test_a_verdict_near_the_threshold_is_unsure(server, monkeypatch, yes, score, unsure):
    monkeypatch.setenv("CRAIG_JUDGE_API_KEY", "judge-key")
    server.script["logprobs"] = yes_odds(yes)
    judge = BuiltinJudge(url=server.url, model="large", similarity_model=SMALL_EMBEDDER)
    record = scored(AnswerEvaluator(judge), **PARAPHRASE)
    found = record["evidence"]["faithfulness"]
    assert record["scores"]["faithfulness"] == score
    assert (found["verdicts"][0].get("unsure", False), found.get("unsure", 0)) == (unsure, unsure)
    assert {call.headers["Authorization"] for call in server.calls} == {"Bearer judge-key"}


@pytest.mark.models
@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (Reply("Yes"), "gives no logprobs"),
        (Reply("logprobs is not supported", status=400), "gives no logprobs"),
        (Reply("<think>", logprobs={"<think>": 0, "Yes": -25}), "one that reasons first"),
    ],
)
def test_a_server_that_cannot_verify_gets_a_clear_error(cli, server, reply, said):
    server.script["logprobs"] = reply
    row = {"question": PARAPHRASE["query"], "answer": PARAPHRASE["response"], "contexts": PARAPHRASE["documents"]}
    flags = ["--verifier-url", server.url, "--verifier-model", "m", "--metrics", "faithfulness"]
    outcome = cli("score", write_rows("a.jsonl", [row]), "--out", "run", *flags)
    assert outcome.code == 3
    assert said in " ".join((outcome.out + outcome.err).split())
