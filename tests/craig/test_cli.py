import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.model_server import Reply
from tests.support.parts import SMALL_EMBEDDER, TESTSET, free_port, graph_flags, judge_flags, write_rows
from tests.support.runs import make_run

QUESTION = "How long is a pickup code valid?"


def test_light_commands_import_nothing_heavy():
    make_run("a", [0.5] * 12)
    script = """
import contextlib, sys
from craig._cli.main import main
with contextlib.suppress(SystemExit):
    main(["--help"])
assert main(["gate", "a", "a"]) == 1 and main(["report", "a", "--out", "a.html"]) == 0
sys.exit(", ".join({"torch", "ragas", "haystack", "sentence_transformers"} & set(sys.modules)) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


@pytest.mark.models
def test_init_index_and_search(cli):
    Path("rag.yaml").write_text("mine")
    assert cli("init", "--json").json["kept"] == ["rag.yaml"]
    assert Path("rag.yaml").read_text() == "mine"
    small = ["--set", f"retriever.embedder.model={SMALL_EMBEDDER}"]
    assert "15 added" in cli("index", "manual", "--pipeline", "indexing.yaml", *small).out
    again = ["index", "manual", "--pipeline", "indexing.yaml", *small]
    script = f"import sys; from craig._cli.main import main; main({again}); sys.exit('haystack' in sys.modules)"
    assert (
        "15 unchanged"
        in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    )
    Path("manual/api.md").unlink()
    assert "14 unchanged, 1 removed" in cli(*again).out
    lines = cli(
        "search", QUESTION, "Womit werden Schlösser geschmiert?", "--json", "--set", "retriever.top_k=2", *small
    ).out
    found = [[source["path"] for source in json.loads(line)["sources"]] for line in lines.splitlines()]
    assert [(paths[0], len(paths)) for paths in found] == [("pickup.md", 2), ("wartung.md", 2)]


@pytest.mark.models
def test_demo_keeps_to_its_own_collection(cli, server):
    outcome = cli("demo", *graph_flags(server))
    assert outcome.code == 0
    assert all(text in outcome.out for text in ("pickup.md", "answer correctness", "overall", "Diagnosis"))
    assert "retriever.collection to one of: demo" in cli("search", "x").err


def test_ask_explains_and_finds_the_reference(cli, home, server):
    outcome = cli("ask", QUESTION, "--testset", TESTSET, "--explain", *graph_flags(server))
    assert outcome.out.startswith("The recipient gets a pickup code")
    assert "✗ missing: A pickup code is valid for 72 hours." in outcome.out
    record = cli("ask", QUESTION, "--json", "--metrics", "faithfulness", *graph_flags(server)).json
    assert (record["scores"]["faithfulness"], record["scores"]["answer_relevancy"], record["overall"]) == (
        1,
        None,
        None,
    )
    assert list(record["usage"]) == ["rephraser", "retriever", "generator", "evaluator"]


def test_markup_in_an_answer_stays_text(cli, home, server):
    server.script["answer"] = "Use [/bold] and [red]this[/red] \x1b[2J setting."
    assert cli("ask", "{{ x }}?", "--explain", *graph_flags(server)).out.count("[/bold] and [red]this[/red] [2J") > 1


def test_a_conversation_keeps_its_history(cli, home, server, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{QUESTION}\n\nAnd then?\n/new\nWhat is E27?\n"))
    assert len(cli("ask", "--json", *graph_flags(server)).out.splitlines()) == 3
    assert [QUESTION in call.prompt for call in server.steps("rephrase")] == [True]


def test_a_new_topic_keeps_its_reference_and_a_follow_up_its_topic(cli, home, server, monkeypatch):
    replies = {"Is it serious?": "Is E27 serious?", QUESTION: "How long is a pickup code still valid?"}
    server.script["rephrase"] = lambda call: replies[call.prompt.rpartition("Last message: ")[2]]
    monkeypatch.setattr("sys.stdin", io.StringIO(f"What is E27?\nIs it serious?\n{QUESTION}\n"))
    last = json.loads(cli("ask", "--json", "--testset", TESTSET, *graph_flags(server)).out.splitlines()[-1])
    assert (last["rephrased_query"], "72 hours" in last["reference"]) == (QUESTION, True)
    assert "User: Is E27 serious?" in server.steps("rephrase")[-1].prompt


def test_piped_questions_stand_above_their_results(cli, home, server, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{QUESTION}\nWhat is E27?\n"))
    first, second = cli("ask", *graph_flags(server)).out.split("\n\n> What is E27?\n\n")
    assert first.startswith(f"> {QUESTION}\n\nThe recipient")
    assert first.count("Diagnosis") == second.count("Diagnosis") == 1


@pytest.mark.parametrize("finish", ["length", "abort"])
def test_an_answer_that_was_cut_off_is_flagged(cli, home, server, finish):
    server.script["answer"] = Reply("The code is valid for", finish=finish)
    assert "was cut off" in cli("ask", QUESTION, *graph_flags(server)).out
    assert cli("ask", QUESTION, "--json", *graph_flags(server)).json["cut_off"] is True


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", " "], "question is empty"),
        (["ask", "x", "--home", "nowhere"], "craig index"),
        (["ask", "x", "--set", "retriever.topk=8"], "Did you mean 'top_k'"),
        (["ask", "x", "--set", "retreiver.top_k=8"], "Did you mean 'retriever'"),
        (["ask", "x", "--set", "retriever.top_k=many"], "top_k should be a valid integer"),
        (["ask", "x", "--set", "retriever.top_k.x=1"], "single value"),
        (["ask", "x", "--set", "retriever.embedder.modle=x"], "Did you mean 'model'"),
        (["ask", "x", "--set", "aggregator.weights.faithfulness=-1"], "weights.faithfulness"),
        (["ask", "x", "--set", "aggregator.weights={faithfulness: 0}"], "all zero"),
        (["ask", "x", "--set", "aggregator.weights.style=1"], "'style'"),
        (["ask", "x", "--pipeline", "broken.yaml"], "broken.yaml, line 2"),
        (["ask", "x", "--pipeline", "missing.yaml"], "no graph missing.yaml"),
        (["ask", "x", "--pipeline", "evaluation"], "craig score"),
        (["ask", "x", "--judge-model", "m"], "--judge-url"),
        (["ask", "x", "--llm-url", "http://localhost:1"], "--llm-model"),
        (["ask", "x", "--llm-url", "http://me:hush@localhost:1", "--llm-model", "m"], "no password"),
        (["index", "nowhere"], "no file or folder"),
        (["eval", "nothing.csv", "--out", "run"], "no file nothing.csv"),
        (["gate", "a", "b"], "not a run"),
        (["serve", "--host", "0.0.0.0"], "CRAIG_API_KEY"),
    ],
)
def test_bad_input_gets_one_message(cli, arguments, message):
    Path("broken.yaml").write_text("components:\n\tretriever: {")
    outcome = cli(*arguments)
    assert (outcome.code, outcome.out, len(outcome.err.splitlines())) == (2, "", 1)
    assert message in outcome.err
    assert "hush" not in outcome.err


def test_an_unreachable_model_is_exit_code_3(cli, home, server):
    dead = f"http://127.0.0.1:{free_port()}/v1"
    outcome = cli("ask", QUESTION, *graph_flags(server), "--llm-url", dead)
    assert (outcome.code, dead in outcome.err) == (3, True)
    outcome = cli("ask", QUESTION, *graph_flags(server), "--judge-url", dead, "--set", "evaluator.judge.retries=0")
    assert (outcome.code, "pickup code" in outcome.out, "failed: faithfulness" in outcome.out) == (3, True, True)


def labelled(labels):
    rows = [
        {
            "id": f"r{n}",
            "question": "Which?",
            "answer": f"Port {n % 2} is open.",
            "contexts": ["Port 0 is open."],
            "label": label,
        }
        for n, label in enumerate(labels)
    ]
    return write_rows("labelled.jsonl", rows)


def test_calibrate_with_yes_or_no_labels(cli, server):
    file = labelled(["yes", "no"] * 9 + ["no", "no", ""])
    result = cli("calibrate", file, "--json", *judge_flags(server)).json
    accuracy = result["agreement"]["accuracy"]
    assert (result["scored"], accuracy["value"], result["agreement"]["auc"]["value"]) == (
        20,
        0.95,
        pytest.approx(21 / 22),
    )
    assert accuracy["interval"][0] < 0.95 < accuracy["interval"][1]
    assert ([row["id"] for row in result["disagreements"]], result["best_threshold"]["threshold"]) == (["r18"], 0.5)
    assert "r18" in cli("calibrate", file, *judge_flags(server)).out


def test_calibrate_with_grades(cli, server):
    result = cli("calibrate", labelled([1, 4, 2, 5] * 3), "--invert", "--json", *judge_flags(server)).json
    assert result["agreement"]["pearson"]["value"] == pytest.approx(3 / 10**0.5)
    assert "line 2, column 'label'" in cli("calibrate", labelled(["yes", "so-so"]), *judge_flags(server)).err


def test_haystack_gets_torch_when_it_asks_for_a_device():
    script = """
import sys
from haystack_integrations.components.craig.graphs import import_haystack
import_haystack()
from haystack.utils import ComponentDevice
assert "torch" not in sys.modules
assert ComponentDevice.from_str("cpu").to_torch() == sys.modules["torch"].device("cpu")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
