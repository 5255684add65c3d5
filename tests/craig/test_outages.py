"""What the server does while its model, its judge or its index is out."""

import asyncio
import contextlib
import shutil
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from haystack import Pipeline, SuperComponent

import craig
from craig._ask.asker import Asker
from craig._serve import health, scoring, service
from craig._serve.protocol import Exchange
from haystack_integrations.components.craig.graphs import Stages
from tests.support.api import QUESTION, replica
from tests.support.model_server import ModelServer, Reply
from tests.support.parts import read_rows, wait_until

pytestmark = pytest.mark.usefixtures("manual")
RIGHT = "A pickup code is valid for 72 hours. [1]"


@pytest.fixture(autouse=True)
def _quick_checks(monkeypatch):
    monkeypatch.setattr(health, "INTERVAL", 0.03), monkeypatch.setattr(health, "_GLANCE", 0.1)
    monkeypatch.setattr(service, "PATIENCE", 0.4)
    monkeypatch.setattr(scoring, "_MOMENT", 0.3)


@pytest.fixture
def other():
    with ModelServer() as running:
        yield running


def stall(server):
    """Its list of models still answers, as vLLM's does."""
    server.script["*"] = lambda call: release.wait(30) and call.fair
    return (release := threading.Event())


def text(reply):
    return reply.json()["choices"][0]["message"]["content"]


def test_a_dead_model_makes_the_replica_unready_with_no_request_and_it_recovers(other, caplog):
    with replica({"generator.chat_generator.url": other.url}) as api:
        assert [api.http.head(path).status_code for path in ("/health", "/health/ready")] == [200, 200]
        other.stop()
        wait_until(lambda: api.ready() == 503, 10)
        assert (api.ask().status_code, api.http.get("/health").status_code) == (502, 200)
        assert (api.metric("part_up", part="model"), api.metric("errors_total", cause="model")) == (0, 1)
        assert str(other.server_port) not in api.http.get("/health/ready").text
        with ModelServer(other.server_port):
            wait_until(lambda: api.ready() == 200, 10)
            assert text(api.ask()) == RIGHT
    assert f"The model is down. The model server at {other.url} cannot be reached" in caplog.text
    assert "The model is back." in caplog.text


def test_a_quick_model_that_stalls_shows_ends_its_requests_and_is_noticed_again_after_it_is_back(
    other, caplog, monkeypatch
):
    monkeypatch.setattr(health, "_FOR_A_FURTHER_PROBE", 0.2)
    with replica({"generator.chat_generator.url": other.url}) as api, ThreadPoolExecutor() as threads:
        api.ask()
        release = stall(other)
        assert [reply.status_code for reply in threads.map(lambda _: api.ask(), range(3))] == [504] * 3
        assert (api.ready(), api.ask(stream=True).status_code) == (503, 504)
        other.script.clear()  # the calls that it has are never answered
        wait_until(lambda: api.ready() == 200, 10)
        again, waiting = stall(other), threads.submit(api.ask)
        wait_until(lambda: api.ready() == 503, 2)
        release.set(), again.set(), waiting.result()
    assert "has been silent" in caplog.text


def test_a_slow_model_that_takes_one_call_at_a_time_loses_no_request_and_ends_ready(other):
    def slowly(call):
        with turn:
            time.sleep(1.4 if call.step == "answer" else 0.6)
            return call.fair

    other.script["*"], turn = slowly, threading.Lock()
    with replica({"generator.chat_generator.url": other.url}) as api, ThreadPoolExecutor() as threads:
        assert [text(reply) for reply in threads.map(lambda _: api.ask(), range(2))] == [RIGHT] * 2
        wait_until(lambda: api.ready() == 200, 10)


@pytest.mark.parametrize("stream", [False, True])
def test_answers_that_need_no_model_do_not_hide_its_stall(other, stream):
    nothing = {"field": "meta.path", "operator": "==", "value": "absent.md"}
    with replica({"generator.chat_generator.url": other.url}) as api, ThreadPoolExecutor() as threads:
        release, _ = stall(other), threads.submit(api.ask)
        wait_until(lambda: api.ask(filters=nothing, stream=stream) and api.ready() == 503, 5)
        release.set()


def test_a_frozen_server_is_given_up_although_it_never_answered(monkeypatch):
    monkeypatch.setattr(health, "_FOR_LISTING", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as frozen:
        address = f"http://127.0.0.1:{frozen.getsockname()[1]}/v1"
        with replica({"generator.chat_generator.url": address}) as api:
            assert (api.ready(), api.ask().status_code) == (503, 504)


def test_a_dead_embedder_makes_the_replica_unready_until_it_is_back(other):
    with replica({"retriever.embedder.api_base_url": other.url}) as api:
        other.stop()
        assert api.ask().status_code == 502
        wait_until(lambda: api.ready() == 503, 10)
        with ModelServer(other.server_port):
            wait_until(lambda: api.ready() == 200, 10)


def test_a_stream_that_breaks_off_counts_as_failed(other):
    other.script["answer"], other.token_delay = "Word by word. " * 200, 0.02
    with replica({"generator.chat_generator.url": other.url}) as api, ThreadPoolExecutor() as threads:
        reply = threads.submit(api.ask, stream=True)
        wait_until(lambda: other.steps("answer"))
        time.sleep(0.3), other.stop()
        assert (reply.result().status_code, '"error"' in reply.result().text) == (200, True)
        assert [api.metric("requests_total", route="chat", status=status) for status in ("200", "502")] == [0, 1]


def test_a_graph_that_hides_the_evaluators_metrics_is_run_whole():
    graph = craig.load_pipeline("scripted.yaml")
    (outer := Pipeline()).add_component(
        "rag", SuperComponent(graph, {"query": ["rephraser.query"]}, {"aggregator.record": "record"})
    )
    with contextlib.closing(graph):
        asker, exchange = Asker(Stages(outer)), Exchange.parse({"model": "m", "messages": QUESTION})
        assert asyncio.run(service.Service(asker).answer(exchange))["scores"]["faithfulness"] == 1
        with pytest.raises(craig.InputError, match="--score-share"):
            service.Service(asker, "background")


def test_a_long_answer_or_one_that_fails_is_no_outage_and_an_idle_model_is_left_alone(other, caplog):
    with replica({"generator.chat_generator.url": other.url}, patience=1.5) as api, ThreadPoolExecutor() as threads:
        time.sleep(0.2)
        assert "health" not in other.counts
        other.script["answer"] = Reply(RIGHT, delay=2)
        assert [text(reply) for reply in threads.map(lambda _: api.ask(), range(2))] == [RIGHT] * 2
        other.script["answer"], asked = Reply("This question breaks me.", 500), other.counts["health"]
        assert api.ask().status_code == 502
        wait_until(lambda: other.counts["health"] > asked, 10)
    assert "is down" not in caplog.text


@pytest.mark.parametrize(("reply", "ready"), [(Reply("No such model.", 404), 503), ("Yes.", 200)])
def test_a_model_that_its_server_does_not_list_is_tried_before_any_request(other, reply, ready):
    other.listings["/v1/models"], other.script["health"] = {"data": [{"id": "another"}]}, reply
    with replica({"generator.chat_generator.url": other.url}) as api:
        time.sleep(0.2)
        assert (api.ready(), other.counts["health"] == 1) == (ready, ready == 200)


def test_a_dead_judge_is_named_and_leaves_the_replica_ready(other, caplog):
    with replica({"evaluator.judge.chat_generator.url": other.url}) as api:
        other.stop()
        wait_until(lambda: not api.metric("part_up", part="judge"), 10)
        assert api.http.get("/health/ready").json() == {"status": "ready", "down": ["judge"]}
        reply = api.ask()
        wait_until(lambda: api.metric("errors_total", cause="judge"), 10)
    assert (text(reply), reply.json()["diagnosis"][0]["code"]) == (RIGHT, "score_failed")
    assert any(reply.json()["id"] in line and "cannot be reached" in line for line in caplog.messages)


@pytest.mark.parametrize("wait", [0, 600])
def test_a_stalled_judge_withholds_no_answer_and_its_late_scores_are_kept(other, wait):
    with replica({"evaluator.judge.chat_generator.url": other.url}, log="log", wait=wait) as api:
        release = stall(other)
        reply, streamed = api.ask(), api.ask(stream=True)
        assert (text(reply), streamed.text.endswith("[DONE]\n\n"), api.metric("late_scores_total")) == (RIGHT, True, 2)
        assert (reply.json()["scores"]["faithfulness"], reply.json()["diagnosis"][0]["code"]) == (None, "score_failed")
        release.set()
        wait_until(lambda: api.metric("score_count", metric="faithfulness") == 2, 10)
    assert [(row["scores"]["faithfulness"], row["diagnosis"]) for row in read_rows("log")] == [(1, [])] * 2


def test_answers_that_a_full_queue_or_the_end_leaves_unscored_are_logged_counted_and_said(other, monkeypatch, caplog):
    monkeypatch.setattr(service, "_LAST_SCORES_SECONDS", 0.1)
    with replica({"evaluator.judge.chat_generator.url": other.url}, log="log", scoring="background", queue=2) as api:
        release, ids = stall(other), [api.ask().json()["id"] for _ in range(5)]
        assert (api.metric("dropped_total", cause="queue_full"), api.metric("queue_length", queue="scoring")) == (3, 2)
    release.set()
    causes = {row["id"]: row["evidence"]["faithfulness"]["cause"] for row in read_rows("log")}
    assert [causes[name] for name in ids] == ["shutdown"] * 2 + ["queue_full"] * 3
    assert "The server stops with 2 answers not scored." in caplog.text


def test_at_the_end_of_its_grace_a_waiting_request_gets_a_proper_error(other):
    with replica({"generator.chat_generator.url": other.url}) as api, ThreadPoolExecutor() as threads:
        release, waiting = stall(other), threads.submit(api.ask)
        wait_until(lambda: other.active)
        api.hurry()
        assert (waiting.result().status_code, "is stopping" in waiting.result().json()["error"]["message"]) == (
            503,
            True,
        )
        release.set()


def test_a_lost_index_makes_the_replica_unready():
    with replica() as api:
        shutil.move(".craig", "away")
        assert (api.ready(), api.ask().status_code, api.metric("errors_total", cause="search")) == (503, 503, 1)
        shutil.move("away", ".craig")
        wait_until(lambda: api.ready() == 200, 10)
