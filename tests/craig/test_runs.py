import json
import resource
import signal
import subprocess
from pathlib import Path

import pytest

import craig
from tests.support.model_server import Reply
from tests.support.parts import (
    CRAIG,
    TESTSET,
    free_port,
    graph_flags,
    judge_flags,
    process,
    read_rows,
    small_graph,
    wait_until,
    write_rows,
)


def answers(count):
    rows = [
        {
            "id": f"r{n}",
            "question": f"Port {n}?",
            "answer": f"Port {n} is open.",
            "contexts": [f"Port {n} is open."],
            "team": "a",
        }
        for n in range(count)
    ]
    return write_rows("answers.jsonl", rows)


def score_command(server, *more):
    only = ["--metrics", "faithfulness", "--set", "evaluator.judge.cache=false", "--set", "evaluator.judge.retries=0"]
    return ["score", "answers.jsonl", "--out", "run", *judge_flags(server), *only, *more]


def test_eval_writes_the_run_and_score_judges_it_again(cli, home, server):
    summary = cli("eval", TESTSET, "--out", "run", "--json", *graph_flags(server)).json
    records, info = read_rows("run"), json.loads(Path("run/run.json").read_text())
    assert [record["id"] for record in records] == [f"q{n:02}" for n in range(1, 31)]
    assert records[2]["tags"] == {"language": "de", "topic": "service"}
    assert summary["metrics"]["overall"]["mean"] == pytest.approx(sum(record["overall"] for record in records) / 30)
    assert (info["format_version"], info["testset"]["rows"], info["index"]["complete"]) == (1, 30, True)
    assert info["yardstick"]["judge"]["model"]["model"] == "judge"

    other = [*judge_flags(server), "--judge-model", "second"]
    assert cli("score", "run", "--out", "again", *other).code == 0
    assert len(server.steps("answer")) == 30
    for name in ("sources", "response", "scores", "tags", "diagnosis"):
        assert [record[name] for record in read_rows("again")] == [record[name] for record in records]
    assert "craig score run" in cli("gate", "run", "again").err
    cli("eval", TESTSET, "--out", "candidate", *graph_flags(server), *other, "--set", "retriever.top_k=4")
    assert [change["setting"] for change in cli("gate", "again", "candidate", "--json").json["settings"]] == [
        "retriever.top_k"
    ]


def test_failed_rows_are_counted_and_only_they_are_retried(cli, server):
    answers(6)
    server.script["verify"] = lambda call: "nonsense" if "Port 2" in call.fields["context"] else call.fair
    outcome = cli(*score_command(server, "--json"))
    found = outcome.json["metrics"]
    assert (
        outcome.code,
        found["faithfulness"]["mean"],
        found["faithfulness"]["failed"],
        found["context_recall"]["skipped"],
    ) == (3, 1, 1, 6)
    server.script.clear()
    server.calls.clear()
    assert (cli(*score_command(server)).code, len(server.calls)) == (0, 3)
    assert [record["id"] for record in read_rows("run")] == [f"r{n}" for n in range(6)]


def test_a_question_without_an_answer_is_a_failed_row(home, server):
    server.script["answer"] = lambda call: Reply("boom", 500) if "Question: Wie lange" in call.prompt else call.fair
    with small_graph(server) as pipeline:
        run = craig.evaluate(pipeline, TESTSET, "run")
    assert [(record["id"], record["overall"]) for record in run.records() if "error" in record] == [("q03", None)]
    assert run.summary()["metrics"]["overall"]["failed"] == 1


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT, "full disk"])
@pytest.mark.slow
def test_an_interrupted_run_loses_and_repeats_nothing(cli, server, how):
    answers(60)
    server.latency, results = 0.05, Path("run/results.jsonl")
    with process([*CRAIG, *score_command(server, "--concurrency", "2")], stderr=subprocess.PIPE, text=True) as running:
        wait_until(lambda: results.exists() and results.read_bytes().count(b"\n") >= 3)
        assert "Another process" in cli(*score_command(server)).err
        if how == "full disk":
            resource.prlimit(running.pid, resource.RLIMIT_FSIZE, (results.stat().st_size + 5000,) * 2)
        else:
            running.send_signal(how)
        message = running.communicate()[1]
    assert "Traceback" not in message
    assert how == signal.SIGKILL or "same command resumes" in message
    finished = results.read_text().split("\n")[:-1]
    with results.open("a") as file:
        file.write('{"id": "r59", "torn')
    assert "incomplete" in cli("gate", "run", "run").err
    server.latency = 0
    wait_until(lambda: not server.active)
    server.calls.clear()
    assert cli(*score_command(server)).code == 0
    assert len(server.steps("verify")) == 60 - len(finished) > 0
    assert set(finished) < set(results.read_text().splitlines())
    assert [record["id"] for record in read_rows("run")] == [f"r{n}" for n in range(60)]


def test_a_dead_server_stops_the_run_early(cli, server):
    answers(200)
    server.stop()
    outcome = cli(*score_command(server))
    assert (outcome.code, "cannot be reached" in outcome.err) == (3, True)
    assert len(read_rows("run")) < 30


def test_a_mistyped_address_does_not_spoil_the_folder(cli, home, server):
    command = ["eval", TESTSET, "--out", "run", *graph_flags(server)]
    assert cli(*command, "--llm-url", f"http://127.0.0.1:{free_port()}").code == 3
    assert (cli(*command).code, len(read_rows("run"))) == (0, 30)


def test_a_folder_of_other_settings_or_contents_is_refused(cli, server):
    answers(2)
    cli(*score_command(server))
    before = Path("run/results.jsonl").read_bytes()
    assert "evaluator.factuality: f1 vs ratio" in cli(*score_command(server, "--set", "evaluator.factuality=ratio")).err
    assert "holds other files" in cli(*score_command(server, "--out", ".")).err
    answers(3)
    assert "testset" in cli(*score_command(server)).err
    assert Path("run/results.jsonl").read_bytes() == before


def test_the_whole_file_is_checked_before_any_call(cli, server):
    write_rows(
        "answers.jsonl",
        [{"question": "A?", "answer": "a", "contexts": ["a"]}, {"question": "B?", "answer": None, "contexts": ["b"]}],
    )
    outcome = cli(*score_command(server))
    assert (outcome.code, server.calls, Path("run").exists()) == (2, [], False)
    assert "line 2 has no response" in outcome.err


def test_a_resumed_run_has_the_test_sets_new_tags(cli, server):
    answers(3)
    cli(*score_command(server))
    calls, before = len(server.calls), read_rows("run")
    Path("answers.jsonl").write_text(Path("answers.jsonl").read_text().replace('"team": "a"', '"site": "b"', 2))
    assert (cli(*score_command(server)).code, len(server.calls)) == (0, calls)
    assert read_rows("run") == [row | {"tags": {"site": "b"}} for row in before[:2]] + before[2:]
