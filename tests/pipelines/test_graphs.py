import asyncio
import contextlib
import json
import subprocess
import sys

import pytest
from haystack import GeneratedAnswer, Pipeline

import craig
from examples import add_scores
from tests.support.parts import ROOT, SMALL, SMALL_CHAT, small_graph
from tests.support.recorded import GRANITE

QUESTION = {"query": "How long is a pickup code valid?", "reference": "A pickup code is valid for 72 hours."}
SERVERS = {
    "llm_url": "http://127.0.0.1:1/v1",
    "llm_model": "a",
    "judge_url": "http://127.0.0.1:2/v1",
    "judge_model": "b",
}


@pytest.mark.parametrize("name", ["rag", "rag_server", "indexing", "evaluation"])
def test_a_round_trip_changes_no_setting(name):
    loaded = Pipeline.loads((ROOT / f"pipelines/{name}.yaml").read_text())
    assert Pipeline.loads(loaded.dumps()).to_dict()["components"] == loaded.to_dict()["components"]


def test_changed_settings_survive_and_keys_do_not(monkeypatch):
    monkeypatch.setenv("CRAIG_JUDGE_API_KEY", "hush")
    changes = {
        "retriever.top_k": 8,
        "evaluator.judge.max_concurrency": 2,
        "evaluator.judge.prompts.verify": "Prüfe.",
        "aggregator.weights.faithfulness": 0,
    }
    text = craig.load_pipeline("rag", changes, **SERVERS).dumps()
    loaded = Pipeline.loads(text)
    judge = loaded.get_component("evaluator").judge
    assert (judge.chat_generator.url, judge.max_concurrency, judge.prompts) == (
        SERVERS["judge_url"],
        2,
        {"verify": "Prüfe."},
    )
    assert (loaded.get_component("retriever").top_k, loaded.get_component("aggregator").weights["faithfulness"]) == (
        8,
        0,
    )
    assert "CRAIG_JUDGE_API_KEY" in text
    assert "hush" not in text


def test_the_generator_and_retriever_do_not_change_the_yardstick():
    def evaluator(*overrides, **options):
        return craig.load_pipeline("rag", *overrides, **options).get_component("evaluator").to_dict()

    assert evaluator() == evaluator({"retriever.embedder.model": "a/b"}, llm_url=SERVERS["llm_url"], llm_model="c")


def test_plain_load_in_a_fresh_process_runs_sync_and_async_on_local_models(home, tmp_path):
    small = SMALL | {"generator.chat_generator.max_tokens": 12, "retriever.top_k": 2}
    text = craig.load_pipeline("rag", small, llm_model=SMALL_CHAT, verifier_model=SMALL_CHAT).dumps()
    assert GRANITE not in text  # a fresh process gets no small model in its place
    (tmp_path / "small.yaml").write_text(text)
    script = f"""
import asyncio, json, sys
from haystack import Pipeline
Pipeline.load(open({str(ROOT / "pipelines/rag.yaml")!r}))
assert "sentence_transformers" not in sys.modules and "craig" not in sys.modules
pipeline = Pipeline.load(open("small.yaml"))
outputs = pipeline.run({QUESTION}), asyncio.run(pipeline.run_async({QUESTION}))
print(json.dumps([[o["aggregator"]["answer"].data, o["aggregator"]["scores"]] for o in outputs]))
"""
    first, second = json.loads(
        subprocess.run([sys.executable, "-c", script], stdout=subprocess.PIPE, check=True).stdout
    )
    assert first == second
    assert first[0]
    assert first[1]["context_recall"] == 1
    assert all(0 <= value <= 1 for value in first[1].values())


def test_only_the_answer_streams_and_a_follow_up_is_judged_standalone(home, server):
    server.script["rephrase"] = "How long is the pickup code valid?"
    server.script["resolve"] = {"stands_alone": False, "question": "For how long is a pickup code valid?"}
    history = [{"role": "user", "content": "What is a pickup code?"}]

    async def stream(pipeline):
        handle = pipeline.stream({"query": "How long is it valid?", "history": history})
        return "".join([chunk.content async for chunk in handle]), handle.result["aggregator"]

    with small_graph(server) as pipeline:
        text, output = asyncio.run(stream(pipeline))
    assert isinstance(output["answer"], GeneratedAnswer)
    assert text == output["answer"].data
    assert output["record"]["rephrased_query"] == server.script["rephrase"]
    assert server.steps("statements")[0].fields["question"] == server.script["resolve"]["question"]
    assert output["record"]["user_input"] == "How long is it valid?"
    assert output["record"]["sources"][0]["path"] == "pickup.md"


@pytest.mark.models
def test_scores_are_added_to_a_stock_pipeline(server, tmp_path):
    with contextlib.closing(add_scores.stock_pipeline(server.url, "m")) as pipeline:
        output = add_scores.add_scores(pipeline)
        (tmp_path / "t.csv").write_text("question,reference\nWhich port does IMAP use?,143")
        (record,) = craig.evaluate(pipeline, "t.csv", "run").records()
    assert output["answer"].data == record["response"] == "IMAP uses port 143. [1]"
    assert (output["scores"]["faithfulness"], record["scores"]["faithfulness"]) == (1, 1)
    assert None not in (output["overall"], record["overall"])
    assert "unused" not in (tmp_path / "run/run.json").read_text()
