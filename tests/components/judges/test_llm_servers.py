"""How servers really fail, and what judging costs."""

import asyncio
import contextlib
import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.utils import Secret

from haystack_integrations.components.craig import AnswerEvaluator, InputError, LLMJudge, ServerChatGenerator
from tests.support.model_server import Reply
from tests.support.parts import SAMPLE, scored, scripted_embedder

FAITHFULNESS = {"metrics": ["faithfulness"]}
FILLER = "Unrelated words fill this chunk. " * 60
LONG = [SAMPLE["documents"][0], FILLER, FILLER, SAMPLE["documents"][1]]


def cause(record):
    return record["evidence"]["faithfulness"].get("cause")


@pytest.mark.parametrize("stock", [False, True])
def test_sync_twice_and_inside_a_running_loop(server, stock):
    chat = (
        OpenAIChatGenerator(Secret.from_token("k"), "m", api_base_url=server.url)
        if stock
        else ServerChatGenerator(server.url, "m")
    )
    with contextlib.closing(AnswerEvaluator(LLMJudge(chat, cache=False), scripted_embedder(server))) as evaluator:

        async def inside():
            return evaluator.run(**SAMPLE)

        outputs = [evaluator.run(**SAMPLE), evaluator.run(**SAMPLE), asyncio.run(inside())]
        outputs += [asyncio.run(evaluator.run_async(**SAMPLE)) for _ in range(2)]
    assert [output["result"]["faithfulness"].value for output in outputs] == [0.75] * 5
    assert asyncio.run.__module__ == "asyncio.runners"


def test_a_cut_off_reply_gets_more_room_up_to_a_cap(server, make_evaluator):
    server.script["verify"] = lambda call: Reply(
        call.fair, finish="stop" if call.body["max_tokens"] > 4096 else "length"
    )
    assert scored(make_evaluator(FAITHFULNESS))["scores"]["faithfulness"] == 0.75
    assert [call.body["max_tokens"] for call in server.steps("verify")] == [2048, 4096, 8192]
    assert cause(scored(make_evaluator(FAITHFULNESS, max_tokens_cap=4096))) == "length"


def test_refused_formats_are_dropped_and_remembered(server, make_evaluator):
    server.script["*"] = lambda call: (
        Reply("response_format is unknown", 400) if "response_format" in call.body else call.fair
    )
    assert scored(make_evaluator(FAITHFULNESS))["scores"]["faithfulness"] == 0.75
    assert [call.body.get("response_format", {}).get("type") for call in server.steps("statements")] == [
        "json_schema",
        "json_object",
        None,
    ]
    assert ["response_format" in call.body for call in server.steps("verify")] == [False]


@pytest.mark.parametrize("refuses", [False, True])
def test_a_server_without_n_still_gives_three_questions(server, make_evaluator, refuses):
    server.honours_n = False
    server.script["question"] = lambda call: (
        Reply("Only one completion choice is allowed", 400)
        if refuses and "n" in call.body
        else {"question": f"Question {call.body['seed']}?", "noncommittal": 0}
    )
    evaluator = make_evaluator()
    assert len(set(scored(evaluator)["evidence"]["answer_relevancy"]["questions"])) == 3
    server.calls.clear()
    scored(evaluator)
    assert ["n" in call.body for call in server.steps("question")] == [False] * 3


@pytest.mark.parametrize(
    "too_long",
    [
        Reply("This model's maximum context length is 4096 tokens.", 400),
        Reply("the request exceeds the available context size", 500),
        Reply({"statements": []}, prompt_tokens=512),
    ],
)
def test_chunks_that_do_not_fit_are_judged_in_parts(server, make_evaluator, too_long):
    server.script["*"] = lambda call: too_long if len(call.fields.get("context", "")) > 2500 else call.fair
    record = scored(make_evaluator(), documents=LONG)
    assert (record["scores"]["faithfulness"], record["scores"]["context_recall"]) == (0.75, pytest.approx(2 / 3))
    assert "in parts" in record["evidence"]["faithfulness"]["notes"][0]
    server.script["*"] = lambda call: too_long if call.step == "verify" else call.fair
    assert cause(scored(make_evaluator(FAITHFULNESS), documents=LONG)) in ("context_length", "prompt_truncated")


def test_retry_after_is_obeyed(server, make_evaluator):
    server.script["verify"] = lambda call: (
        Reply("slow down", 429, headers={"Retry-After": 1}) if call.number == 1 else call.fair
    )
    assert scored(make_evaluator(FAITHFULNESS))["scores"]["faithfulness"] == 0.75
    first, second = server.steps("verify")
    assert second.started - first.started >= 1


@pytest.mark.parametrize(
    ("reply", "settings", "calls"),
    [
        (Reply("overloaded", 503), {"retries": 1}, 2),
        (Reply("tomorrow", 429, headers={"Retry-After": "Fri, 31 Dec 2100 00:00:00 GMT"}), {}, 1),
        (Reply("late", delay=600), {"timeout": 0.5, "retries": 0}, 1),
        (Reply("late", delay=600), {"deadline": 0.5}, 1),
    ],
)
def test_lasting_trouble_fails_that_metric_alone(server, make_evaluator, reply, settings, calls):
    server.script["verify"] = reply
    record = scored(make_evaluator(**settings))
    assert (cause(record), len(server.steps("verify"))) == ("unavailable", calls)
    assert record["response"] == SAMPLE["response"]
    assert record["scores"]["context_recall"] == pytest.approx(2 / 3)


def test_keys_stay_private(server, make_evaluator, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-public")
    monkeypatch.setenv("CRAIG_LLM_API_KEY", "for-another-server")
    scored(make_evaluator(FAITHFULNESS))
    assert all("Authorization" not in call.headers for call in server.calls)
    monkeypatch.setenv("CRAIG_JUDGE_API_KEY", "hush-hush")
    server.script["*"] = lambda call: Reply(f"Wrong key: {call.headers['Authorization']}", 401)
    evaluator = make_evaluator()
    record = scored(evaluator)
    assert "Bearer [key]" in record["evidence"]["faithfulness"]["reason"]
    assert "hush-hush" not in json.dumps([record, evaluator.to_dict()])


def test_a_redirect_is_not_followed(server, make_evaluator):
    server.script["*"] = Reply("moved", 307, headers={"Location": f"{server.url}/chat/completions"})
    assert (cause(scored(make_evaluator(FAITHFULNESS))), len(server.steps("statements"))) == ("rejected", 1)


def test_cost_of_a_new_a_changed_and_a_repeated_sample(server, make_evaluator):
    server.latency = 0.3
    server.script["question"] = lambda call: {"question": f"Question {call.choice}?", "noncommittal": 0}
    first = scored(make_evaluator(cache=True))
    assert (len(server.calls), server.depth()) == (6, 2)
    assert first["usage"]["evaluator"]["prompt_tokens"] == sum(len(call.prompt) // 4 for call in server.calls)
    again = scored(make_evaluator(cache=True, timeout=77))
    assert (again["usage"]["evaluator"]["calls"], again["scores"]) == (0, first["scores"])
    assert len(set(again["evidence"]["answer_relevancy"]["questions"])) == 3
    assert scored(make_evaluator(cache=True), response="IMAP uses port 143.")["usage"]["evaluator"]["calls"] == 4


@pytest.mark.parametrize(
    "change",
    [
        {"model": "other"},
        {"seed": 1},
        {"temperature": 0.5},
        {"prompts": {"statements": "Zerlege.", "verify": "Prüfe.", "question": "Frage."}},
    ],
)
def test_another_judge_misses_the_cache_and_is_another_yardstick(make_evaluator, change):
    first, second = make_evaluator(FAITHFULNESS, cache=True), make_evaluator(FAITHFULNESS, cache=True, **change)
    assert [scored(evaluator)["usage"]["evaluator"]["calls"] for evaluator in (first, second)] == [3, 3]
    assert first.yardstick() != second.yardstick()


def test_the_cache_keeps_no_failure_and_may_be_broken(server, make_evaluator):
    server.script["verify"] = "nonsense"
    assert cause(scored(make_evaluator(FAITHFULNESS, cache=True))) == "bad_reply"
    server.script.clear()
    assert scored(make_evaluator(FAITHFULNESS, cache=True))["scores"]["faithfulness"] == 0.75
    Path("broken/cache").mkdir(parents=True)
    Path("broken/cache/cache.db").write_text("not a database" * 100)
    assert scored(make_evaluator(FAITHFULNESS, cache=True, home="broken"))["scores"]["faithfulness"] == 0.75


@pytest.mark.slow
def test_the_cache_is_bounded_and_survives_killed_writers():
    from haystack_integrations.components.craig.judges.llm._cache import ReplyCache

    script = """
import itertools, os, pathlib
from haystack_integrations.components.craig.judges.llm._cache import ReplyCache
cache = ReplyCache(pathlib.Path("cache"), 0.5)
for n in itertools.cycle(range(2000)):
    cache.put(str(n), [str(n), os.urandom(2000).hex()])
    if n == 1500: print(flush=True)
"""
    with contextlib.ExitStack() as stack:
        writers = [
            stack.enter_context(
                subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=Path.cwd())
            )
            for _ in range(2)
        ]
        lines = [writer.stdout.readline() for writer in writers]
        for writer in writers:
            writer.kill()
    assert lines == [b"\n"] * 2
    with contextlib.closing(ReplyCache(Path("cache"), 0.5)) as cache:
        kept = {str(n): value for n in range(2000) if (value := cache.get(str(n)))}
    assert 0 < len(kept) < 400
    assert all(value[0] == key for key, value in kept.items())


def test_requests_in_flight_are_shared_and_limited(server, make_evaluator):
    server.latency = 0.05
    evaluator = make_evaluator(max_concurrency=3)
    evaluator.warm_up()

    async def together(samples):
        return await asyncio.gather(*(evaluator.run_async(**sample) for sample in samples))

    asyncio.run(together(itertools.repeat(SAMPLE, 5)))
    assert len(server.calls) == 6
    asyncio.run(together(SAMPLE | {"query": f"Question {n}?"} for n in range(6)))
    assert server.peak == 3


def test_prompts_are_replaced(server, make_evaluator):
    example = {"input": {"question": "Wer?", "answer": "Niemand kam."}, "output": {"statements": ["Niemand kam."]}}
    scored(
        make_evaluator(FAITHFULNESS, prompts={"statements": {"instruction": "Zerlege {{ x }}.", "examples": [example]}})
    )
    prompt = server.steps("statements")[0].prompt
    assert prompt.startswith("Zerlege {{ x }}.")
    assert "Niemand kam." in prompt
    assert "Einstein" not in prompt
    with pytest.raises(InputError, match="needs an input"):
        make_evaluator(prompts={"verify": {"examples": [example]}})
