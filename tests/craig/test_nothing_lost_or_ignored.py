"""No output replaces an input or a run, and no option is passed over in silence."""

import contextlib
import runpy
from pathlib import Path

import pytest
import yaml
from haystack import Pipeline

import craig
from haystack_integrations.components.craig import ScoreAggregator
from tests.support.parts import ROOT, TESTSET, graph_flags, scripted_evaluator, write_rows
from tests.support.runs import make_run, write_reviews


def contents():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    "command", ["gate a b --junit", "gate a b --markdown", "report a b --out", "report a --out", "runs . --out"]
)
def test_no_output_replaces_a_run_its_test_set_or_reviews(cli, command):
    for name in ("a", "b", "far/other"):
        Path("far").mkdir(exist_ok=True)
        make_run(name, [0.5] * 12)
    Path("link").symlink_to("a/results.jsonl")
    Path("t").write_text("question\nWhy?")
    reviews = [] if command.startswith("runs") else ["--reviews", write_reviews("reviews.json", "A", a=[])]
    before = contents()
    for out in ("a/results.jsonl", "b/../a/run.json", "far/other/results.jsonl", "link", "t", *reviews[1:]):
        outcome = cli(*command.split(), out, *reviews)
        assert (outcome.code, "Write to another file" in outcome.err, contents()) == (2, True, before)
    assert cli(*command.split(), "a/page.out").code < 2


def test_two_outputs_need_two_files(cli):
    outcome = cli("gate", make_run("a", [0.5]), "a", "--junit", "g", "--markdown", "./g")
    assert (outcome.code, "two outputs" in outcome.err, Path("g").exists()) == (2, True, False)


def test_a_sweep_keeps_the_graph_that_it_read_and_other_runs(cli, home, server):
    command = ["sweep", TESTSET, "--retrieval-only", "--metric", "mrr", "--out", "s", *graph_flags(server), "--vary"]
    write_rows(
        "t.jsonl",
        [
            {"question": "Code?", "reference_documents": "pickup.md"},
            {"question": "Garantie?", "reference_documents": "garantie.md"},
        ],
    )
    command[1] = "t.jsonl"
    assert cli(*command, "retriever.top_k=3").code == 0
    best = Path("s/best.yaml").read_bytes()
    again = cli(*command, "retriever.top_k=4", "--pipeline", "s/best.yaml", "--json")
    assert (again.json["files"]["best.yaml"], Path("s/best.yaml").read_bytes()) == (str(Path("s/best.new.yaml")), best)
    Path("s/baseline").rename("s/old")
    make_run("s/baseline", [0.5])
    assert "a run that the sweep would replace" in cli(*command, "retriever.top_k=3").err


@pytest.fixture
def stock(server, monkeypatch):
    """A graph of Haystack's own parts, whose store is empty, with our scores."""
    monkeypatch.setattr("haystack.utils.Secret.from_token", lambda _: scripted_evaluator(server).embedder.api_key)
    pipeline = runpy.run_path(str(ROOT / "examples/add_scores.py"))["stock_pipeline"](server.url, "m")
    pipeline.get_component("retriever").document_store.delete_all_documents()
    pipeline.add_component("evaluator", scripted_evaluator(server))
    pipeline.add_component("aggregator", ScoreAggregator())
    for sender, receiver in (("retriever", "evaluator.documents"), ("llm", "evaluator.response")):
        pipeline.connect(sender, receiver)
    pipeline.connect("evaluator", "aggregator")
    Path("stock.yaml").write_text(pipeline.dumps())
    write_rows("t.jsonl", [{"question": f"Port {number}?", "reference": "143"} for number in range(2)])


@pytest.mark.parametrize(
    ("flags", "named"),
    [(["--llm-url", "http://localhost:1", "--llm-model", "m"], "llm"), (["--qdrant-url", "http://a"], "retriever")],
)
def test_a_flag_that_would_miss_a_stock_component_is_refused(cli, server, stock, flags, named):
    for command in (["ask", "Why?"], ["eval", "t.jsonl", "--out", "run"], ["serve", "--port", 0]):
        outcome = cli(*command, "--pipeline", "stock.yaml", *flags)
        assert (outcome.code, flags[0] in outcome.err, f"--set {named}." in outcome.err) == (2, True, True)
    with pytest.raises(craig.InputError, match=flags[0]):
        craig.load_pipeline("stock.yaml", **{flags[0][2:].replace("-", "_"): flags[1]})
    assert server.calls == []


def test_a_variable_that_misses_is_a_warning(stock, monkeypatch, caplog):
    monkeypatch.setenv("CRAIG_LLM_URL", "http://localhost:1")
    assert isinstance(craig.load_pipeline("stock.yaml"), Pipeline)
    assert "CRAIG_LLM_URL sets up our AnswerGenerator" in caplog.text


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("ask Why? --pipeline plain.yaml --judge-url http://a --judge-model m", "--judge-url sets up our"),
        ("ask Why? --pipeline plain.yaml --metrics faithfulness", "--metrics sets up our"),
        ("ask Why? --pipeline evaluation --llm-model m", "--llm-model sets up our"),
    ],
)
def test_a_flag_for_a_part_that_the_graph_lacks_is_refused(cli, command, message):
    part = {"type": f"{ScoreAggregator.__module__}.ScoreAggregator"}
    Path("plain.yaml").write_text(yaml.safe_dump({"components": {"aggregator": part}}))
    outcome = cli(*command.split())
    assert (outcome.code, message in outcome.err) == (2, True), outcome.err


@pytest.mark.parametrize(
    ("command", "flag"),
    [
        ("ask Why? --column reference=A --pipeline absent.yaml", "--column"),
        ("serve --scoring off --score-queue 5 --port 0 --pipeline absent.yaml", "--score-queue"),
        ("serve --scoring off --metrics faithfulness --port 0 --pipeline absent.yaml", "--metrics"),
        ("serve --scoring off --score-share 0.5 --port 0 --pipeline absent.yaml", "--score-share"),
        ("report a --out a.html --floor overall=0.5", "--floor"),
        ("score a --out a --column response=A --judge-url http://localhost:1 --judge-model m", "--column"),
    ],
)
def test_a_flag_that_the_other_flags_leave_idle_is_refused(cli, command, flag):
    make_run("a", [0.5])
    outcome = cli(*command.split())
    assert (outcome.code, outcome.err.startswith(f"Error: {flag}")) == (2, True), outcome.err


def test_python_too_refuses_an_option_for_a_job_that_the_graph_lacks():
    with pytest.raises(craig.InputError, match="--llm-url sets up our AnswerGenerator, and evaluation has none"):
        craig.load_pipeline("evaluation", llm_url="http://localhost:1", llm_model="m")


def test_an_empty_store_is_named_wherever_its_zeros_show(stock, caplog):
    said = "Nothing was ever retrieved in run"
    with contextlib.closing(craig.load_pipeline("stock.yaml")) as pipeline:
        assert craig.evaluate(pipeline, "t.jsonl", "run").summary()["nothing_retrieved"]
    assert said in caplog.text
    assert said in craig.gate("run", "run").to_markdown()
    assert said in craig.report("run", out="page.html").read_text()
    assert not craig.load_run(make_run("other", [0.5])).summary()["nothing_retrieved"]
