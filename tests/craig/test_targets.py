"""Evaluating a chatbot that is no graph: over HTTP, or as a function."""

import asyncio
import functools
import os
import threading
from pathlib import Path

import pytest
from haystack import Document, GeneratedAnswer
from haystack.utils import Secret

import craig
from haystack_integrations.components.craig import Chatbot
from tests.support.api import served
from tests.support.model_server import Reply
from tests.support.other_api import OtherApi
from tests.support.parts import judge_flags, read_rows, scoring_pipeline, write_rows

FACT = "IMAP uses port 143."
ROWS = [{"user_input": f"Which port in zone {n}?", "reference": FACT} for n in range(10)]
HISTORY = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]


@pytest.fixture
def evaluate(make_evaluator):
    scorer = scoring_pipeline(make_evaluator())
    return lambda target, rows=ROWS[:1], out="run", **how: craig.evaluate(
        target, write_rows("t.jsonl", rows), out, scorer=scorer, **how
    )


@pytest.fixture
def flags(make_evaluator):
    Path("scorer.yaml").write_text(scoring_pipeline(make_evaluator()).dumps())
    return ["--pipeline", "scorer.yaml"]


async def later(question):
    await asyncio.sleep(0)
    return {"answer": FACT, "contexts": [{"text": FACT}]}


class Bot:
    async def __call__(self, question):
        return GeneratedAnswer(FACT, question, [Document(content=FACT)], {})


@pytest.mark.parametrize("function", [lambda q: (FACT, [FACT]), later, Bot(), lambda q: later(q)])
def test_a_function_with_chunks_gets_all_four_scores(evaluate, function):
    (record,) = evaluate(function).records()
    assert (record["response"], record["retrieved_contexts"], record["usage"]["target"]["calls"]) == (FACT, [FACT], 1)
    assert (record["scores"]["faithfulness"], record["scores"]["context_recall"], record["overall"] > 0.8) == (
        1,
        1,
        True,
    )


def test_without_chunks_their_metrics_are_skipped_also_when_judged_again(evaluate, make_evaluator):
    run = evaluate(lambda question: FACT)
    for each in (run, craig.score(scoring_pipeline(make_evaluator()), run.path, "again")):
        (record,) = each.records()
        assert (record["scores"]["answer_correctness"], record["overall"]) == (1, None)
        for metric in ("faithfulness", "context_recall"):
            assert (record["scores"][metric], record["evidence"][metric]["status"]) == (None, "skipped")
            assert "no chunks" in record["evidence"][metric]["reason"]
    assert "--metric answer_correctness" in run.summary()["no_overall_reason"]
    assert next(evaluate(lambda question: (FACT, []), out="empty").records())["scores"]["faithfulness"] == 0


@pytest.mark.parametrize("chunks", [None, [FACT]])
def test_the_gate_says_how_to_compare_on_the_rest(evaluate, cli, chunks):
    evaluate(lambda question: ("POP3 has number 110.", chunks), ROWS, "a")
    evaluate(lambda question: FACT, ROWS, "b")
    refused = cli("gate", "a", "b")
    assert (refused.code, "10 in b" in refused.err, "--metric answer_correctness" in refused.err) == (2, True, True)
    result = cli("gate", "a", "b", "--metric", "answer_correctness", "--json").json
    assert (result["verdict"], list(result["metrics"])) == ("ship", ["answer_correctness", "answer_relevancy"])
    assert "leave out 10 questions" in result["notes"][0]


@pytest.mark.parametrize("said", ["POP3 has number 110.", ""])
def test_a_wrong_answer_without_chunks_is_not_healthy(evaluate, said):
    findings = next(evaluate(lambda question: said).records())["diagnosis"]
    assert (findings[-1]["code"], findings[-1]["stage"]) == ("wrong_answer", "unknown")


def test_the_history_goes_to_a_function_that_takes_it(evaluate):
    rows, seen = [ROWS[0] | {"history": HISTORY}], []
    evaluate(lambda question, turns: seen.append(turns) or FACT, rows, "a")
    evaluate(lambda question, top=3, *, history=None: seen.append(history) or FACT, rows, "b")
    assert seen == [HISTORY, HISTORY]
    with pytest.raises(craig.InputError, match="has a history, but the function takes none"):
        evaluate(lambda question: FACT, rows)


def test_failed_rows_are_retried_and_another_function_is_refused(evaluate):
    asked = []

    def bot(question, top=3):
        asked.append(question)
        return {1: lambda: next(iter(())), 2: lambda: None}.get(len(asked), lambda: FACT)()

    errors = [record.get("error", "")[:26] for record in evaluate(bot, ROWS[:3], concurrency=1).records()]
    assert errors == ["The function raised Runtim", "The function returned None", ""]
    assert (evaluate(bot, ROWS[:3]).summary()["failed_rows"], len(asked)) == (0, 5)
    with pytest.raises(craig.InputError, match=r"other settings \(target.source"):
        evaluate(functools.partial(bot, top=8), ROWS[:3])


def test_plain_functions_run_side_by_side(evaluate):
    together = threading.Barrier(10, timeout=20)
    assert evaluate(lambda question: f"{together.wait()}.", ROWS, concurrency=10).summary()["failed_rows"] == 0


def test_a_mapped_api_is_resumed_and_its_key_never_stored(cli, flags, monkeypatch, evaluate):
    command = ["eval", write_rows("t.jsonl", ROWS[:2]), "--target", "bot.yaml", "--out", "run", *flags]
    with OtherApi() as api:
        Path("bot.yaml").write_text(
            f"url: {api.url}\nquery: {{key: '${{BOT_KEY}}'}}\nrequest: {{q: '${{question}}'}}\nresponse: a\nchunks: c"
        )
        assert "needs the environment variable BOT_KEY" in cli(*command).err
        monkeypatch.setenv("BOT_KEY", "hunter2")
        api.reply = lambda seen: Reply("hunter2?", 500) if "1" in seen.body["q"] else {"a": FACT, "c": [FACT]}
        failed = cli(*command, "--set", "target.retries=0")
        assert (failed.code, "hunter2" in failed.err + Path("run/results.jsonl").read_text()) == (3, False)
        api.reply = {"a": FACT, "c": [FACT]}
        assert (cli(*command).code, len(api.requests)) == (0, 3)
        evaluate(Chatbot(api.url, "m", api_key=Secret.from_token("hunter2"), response="a"), out="python")
    assert [row["scores"]["faithfulness"] for row in read_rows("run")] == [1, 1]
    assert not any("hunter2" in file.read_text() for file in Path().glob("*/*.json*"))


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--target-url", "http://127.0.0.1:1"], "--target-model"),
        (["--target-model", "m"], "Add --target-url"),
        (["--target", "none.yaml"], "none.yaml cannot be read"),
        (["--target-url", "http://127.0.0.1:1", "--target-model", "m", "--retrieval-only"], "is for a graph"),
        (["--target-url", "http://127.0.0.1:1", "--target-model", "m", "--set", "target.retrys=1"], "'retries'"),
    ],
)
def test_options_that_cannot_work_are_refused(cli, more, message):
    outcome = cli("eval", write_rows("t.jsonl", ROWS), "--out", "run", *more)
    assert (outcome.code, message in outcome.err, Path("run").exists()) == (2, True, False)


def test_our_own_server_gives_its_chunks_and_their_files(cli, server, home, flags):
    row = {
        "user_input": "How long is a pickup code valid?",
        "reference": "72 hours",
        "reference_documents": "pickup.md",
    }
    with served(server, key=None, scoring="off") as client:
        target = ["--target-url", client.base_url, "--target-model", "craig"]
        assert cli("eval", write_rows("t.jsonl", [row]), *target, "--out", "run", *flags).code == 0
    (record,) = read_rows("run")
    assert (len(record["retrieved_contexts"]), record["sources"][0]["path"]) == (5, "pickup.md")
    assert [record["scores"][name] for name in ("faithfulness", "context_recall", "mrr")] == [1, 1, 1]


@pytest.mark.models
@pytest.mark.skipif("CRAIG_TEST_TARGET_URL" not in os.environ, reason="set CRAIG_TEST_TARGET_URL and _MODEL")
def test_a_real_server_reads_the_history_and_answers(cli, server):
    told = [{"role": "user", "content": "My name is Ada."}, {"role": "assistant", "content": "Hello, Ada."}]
    row = {"user_input": "What is my name?", "reference": "Ada."}
    rows = write_rows("t.jsonl", [row | {"history": told}, row])
    target = [
        "--target-url",
        os.environ["CRAIG_TEST_TARGET_URL"],
        "--target-model",
        os.environ["CRAIG_TEST_TARGET_MODEL"],
    ]
    assert cli("eval", rows, *target, "--out", "run", *judge_flags(server)).code == 0
    record, alone = read_rows("run")
    assert record["response"]
    assert record["usage"]["target"]["prompt_tokens"] > alone["usage"]["target"]["prompt_tokens"] > 0
    assert (record["scores"]["answer_correctness"] is None, record["scores"]["faithfulness"]) == (False, None)
