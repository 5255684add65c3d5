import contextlib
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import openai
import pytest
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.dataclasses import ChatMessage
from haystack.utils import Secret

import craig
from tests.support.api import ANSWER, QUESTION, client_for, serve_command, served
from tests.support.model_server import ModelServer, Reply
from tests.support.parts import ROOT, SMALL, free_port, graph_flags, listens, process, read_rows, wait_until

pytestmark = pytest.mark.usefixtures("home")
KEY = {"Authorization": "Bearer key"}


def ask(client, messages=QUESTION, **options):
    return client.chat.completions.create(model="craig", messages=messages, **options)


def text_of(chunks):
    return "".join(chunk.choices[0].delta.content or "" for chunk in chunks if chunk.choices)


def test_the_openai_client_gets_answers_and_scores(server):
    server.script["rephrase"] = "How long is the pickup code valid?"
    server.script["resolve"] = {"stands_alone": False, "question": server.script["rephrase"]}
    messages = [
        {"role": "system", "content": "Be polite."},
        {"role": "user", "content": "What is a pickup code?"},
        {"role": "assistant", "content": "A number."},
        {"role": "user", "content": [{"type": "text", "text": "How long is it valid?"}]},
    ]
    with served(server) as client:
        assert [model.id for model in client.models.list()] == ["craig"]
        reply = ask(client, messages, extra_body={"reference": ANSWER})
        chunks = list(ask(client, stream=True, stream_options={"include_usage": True}))
        raw = httpx.post(
            f"{client.base_url}chat/completions", headers=KEY, json={"model": "x", "messages": QUESTION, "stream": True}
        )
    assert reply.choices[0].message.content == text_of(chunks) == ANSWER
    assert (reply.scores["context_recall"], reply.diagnosis, reply.sources[0]["path"]) == (1, [], "pickup.md")
    assert min(reply.overall, reply.usage.completion_tokens, chunks[-1].usage.total_tokens) > 0.8
    assert server.steps("answer")[0].body["messages"][0]["content"].endswith("Be polite.")
    assert (chunks[-2].choices[0].finish_reason, chunks[-1].scores["faithfulness"], chunks[-1].overall) == (
        "stop",
        1,
        None,
    )
    assert raw.text.endswith("data: [DONE]\n\n")


def test_haystacks_generator_is_a_client(server):
    with served(server) as client:
        generator = OpenAIChatGenerator(Secret.from_token("key"), "craig", api_base_url=str(client.base_url))
        for callback in (None, lambda _: None):
            reply = generator.run([ChatMessage.from_user(QUESTION[0]["content"])], callback)["replies"][0]
            assert (reply.text, reply.meta["finish_reason"]) == (ANSWER, "stop")
        generator.close()


def test_the_key_the_limits_and_the_error_bodies(server):
    with (
        served(server, limits={"body_bytes": 2000}) as client,
        httpx.Client(base_url=str(client.base_url)[:-4]) as http,
    ):
        assert [http.get(path).status_code for path in ("/health", "/health/ready", "/v1/models", "/docs")] == [
            200,
            200,
            401,
            401,
        ]
        assert [http.get(path, headers=KEY).status_code for path in ("/docs", "/openapi.json", "/deploy")] == [404] * 3
        assert (
            "access-control-allow-origin"
            not in http.get("/v1/models", headers=KEY | {"Origin": "http://a.example"}).headers
        )
        bodies = {
            b"{": 400,
            b'{"model": "m", "messages": []}': 400,
            b'{"model": "m", "messages": [{"role": "user", "content": " "}]}': 400,
            b'{"model": "m", "messages": [{"role": "user", "content": [{"type": "image_url"}]}]}': 400,
            b'{"model": "m", "messages": [{"role": "user", "content": "a"}], "reference": 5}': 400,
            b" " * 2001: 413,
        }
        for body, status in bodies.items():
            for content in (body, iter([body])):
                response = http.post("/v1/chat/completions", headers=KEY, content=content)
                assert (response.status_code, set(response.json()["error"])) == (
                    status,
                    {"message", "type", "param", "code"},
                )
        with pytest.raises(openai.AuthenticationError):
            ask(client.with_options(api_key="wrong"))
    assert server.calls == []


def test_without_a_key_web_pages_are_kept_out(server):
    with served(server, key=None) as client:
        headers = ({}, {"Origin": "http://a.example"}, {"Host": "a.example"})
        assert [httpx.get(f"{client.base_url}models", headers=h).status_code for h in headers] == [200, 403, 403]


def test_a_full_queue_gets_429_at_once(server):
    release = threading.Event()
    server.script["answer"] = lambda call: release.wait(30) and call.fair
    with served(server, limits={"concurrency": 2, "queue": 0}) as client, ThreadPoolExecutor() as threads:
        waiting = [threads.submit(ask, client) for _ in range(2)]
        wait_until(lambda: server.active == 2)
        with pytest.raises(openai.RateLimitError):
            ask(client)
        release.set()
        assert [future.result().choices[0].message.content for future in waiting] == [ANSWER] * 2


def test_scoring_neither_delays_nor_breaks_the_answer(server):
    release = threading.Event()
    with served(server) as client:
        server.script = dict.fromkeys(("answer", "sample"), lambda call: call.fair)
        server.script["*"] = lambda call: release.wait(30) and Reply("no", 404)
        stream, chunks = ask(client, stream=True), []
        while text_of(chunks) != ANSWER:
            chunks.append(next(stream))
        assert all(call.step in ("answer", "sample") or not call.ended for call in server.calls)
        release.set()
        (last,) = stream
    assert (last.scores["faithfulness"], last.diagnosis[0]["code"]) == (None, "score_failed")


@pytest.mark.parametrize("stream", [True, False])
def test_a_client_that_leaves_cancels_its_work(server, stream):
    server.script["answer"], server.token_delay = Reply("Word by word. " * 50, delay=0 if stream else 1), 0.02
    with served(server, limits={"concurrency": 1, "queue": 0}) as client:
        with contextlib.suppress(openai.APITimeoutError):
            ask(client, stream=stream, timeout=5 if stream else 0.6).close()
        wait_until(lambda: server.abandoned if stream else server.calls and not server.active, 10)
        server.script.clear()
        assert ask(client).choices[0].message.content == ANSWER
    assert [call.fields["answer"] for call in server.steps("statements")] == [ANSWER[:-4]]


def test_it_recovers_when_the_model_server_comes_back(server):
    with served(server) as client:
        ask(client)
        server.stop()
        for stream in (False, True):
            with pytest.raises(openai.InternalServerError, match="502"):
                ask(client, stream=stream)
        with ModelServer(server.server_port):
            assert ask(client).scores["faithfulness"] == 1


def test_concurrent_replies_reach_their_own_clients(server):
    server.script["answer"] = lambda call: f"Token {call.prompt.split('Question: ')[1].split()[0]} is here."
    with served(server) as client, ThreadPoolExecutor(16) as threads:
        texts = threads.map(
            lambda n: text_of(ask(client, [{"role": "user", "content": f"n{n} code?"}], stream=True)), range(48)
        )
        assert [text.split()[1] for text in texts] == [f"n{n}" for n in range(48)]


@pytest.mark.parametrize(
    ("service", "judged"),
    [({"scoring": "off"}, 0), ({"scoring": "background", "share": 0}, 0), ({"scoring": "background", "queue": 2}, 2)],
)
def test_scoring_off_or_in_a_bounded_background(server, service, judged):
    release = threading.Event()
    server.script["statements"] = lambda call: release.wait(30) and call.fair
    with served(server, **service) as client:
        replies = [ask(client, [{"role": "user", "content": f"Pickup code {n}?"}]) for n in range(4)]
        release.set()
    assert {value for reply in replies for value in reply.scores.values()} == {None}
    assert len({call.fields["question"] for call in server.steps("statements")}) == judged


def test_sigterm_lets_answers_finish_and_the_log_is_a_run(server):
    server.token_delay = 0.2
    flags = [*graph_flags(server), "--scoring", "background", "--log", "log"]
    with serve_command(*flags, env=os.environ | {"CRAIG_API_KEY": "key"}) as (running, client):
        stream = ask(client, stream=True)
        first = next(stream)
        running.send_signal(signal.SIGTERM)
        assert text_of([first, *stream]) == ANSWER
        assert running.wait(60) == 0
    (record,) = read_rows("log")
    assert (record["id"], record["scores"]["faithfulness"], record["sources"][0]["path"]) == (first.id, 1, "pickup.md")
    assert "pickup code" in craig.report("log", out="log.html").read_text()


def test_the_wrapper_runs_in_a_real_hayhooks(server, tmp_path):
    options = {"llm_url": server.url, "llm_model": "writer", "judge_url": server.url, "judge_model": "judge"}
    (tmp_path / "graph.yaml").write_text(craig.load_pipeline("rag", SMALL, **options).dumps())
    hayhooks = Path(sys.executable).with_name("hayhooks")
    command = [
        hayhooks,
        "run",
        "--host",
        "127.0.0.1",
        "--port",
        port := free_port(),
        "--pipelines-dir",
        ROOT / "examples/hayhooks",
    ]
    with contextlib.ExitStack() as stack, client_for(port) as client:
        running = stack.enter_context(process(command, env=os.environ | {"CRAIG_PIPELINE": "graph.yaml"}))
        wait_until(lambda: listens(port) or running.poll() is not None)
        reply, chunks = ask(client), list(ask(client, stream=True))
        task = ask(client, extra_headers={"X-Craig-Task": "title_generation"})
        server.script["answer"] = Reply("no", 404)
        with pytest.raises(openai.InternalServerError) as refusal:
            ask(client, stream=True)
        assert "A model server or the index failed" in refusal.value.response.json()["detail"]
        server.script["answer"], server.token_delay = "Word by word. " * 500, 0.02
        next(broken := ask(client, stream=True))
        server.stop()
        with pytest.raises(openai.APIError, match="model server or the index failed"):
            list(broken)
        stack.enter_context(ModelServer(server.server_port))
        record = httpx.post(
            f"http://127.0.0.1:{port}/craig/run", json={"question": "Pickup code?", "reference": ANSWER}, timeout=60
        )
    assert reply.choices[0].message.content == text_of(chunks) == ANSWER
    assert (
        reply.scores["faithfulness"]
        == chunks[-1].scores["faithfulness"]
        == record.json()["result"]["scores"]["context_recall"]
        == 1
    )
    assert (task.scores, chunks[0].event["type"]) == (None, "source")
