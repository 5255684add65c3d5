"""What the server does while its model, its judge or its index is out."""

import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from craig._serve import health, scoring, service
from tests.support.api import replica
from tests.support.model_server import ModelServer, Reply
from tests.support.parts import read_rows, wait_until

pytestmark = pytest.mark.usefixtures("manual")
RIGHT = "A pickup code is valid for 72 hours. [1]"


@pytest.fixture(autouse=True)
def _quick_checks(monkeypatch):
    for name, seconds in {"INTERVAL": 0.03, "FOR_WRITING": 0.3, "GIVING_UP": 0.6}.items():
        monkeypatch.setattr(health, name, seconds)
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


def test_a_stalled_model_shows_and_only_the_oldest_request_goes_on_waiting(other, caplog):
    with replica({"generator.chat_generator.url": other.url}) as api, ThreadPoolExecutor() as threads:
        release, oldest = stall(other), threads.submit(api.ask)
        wait_until(lambda: other.active)
        assert [reply.status_code for reply in threads.map(lambda _: api.ask(), range(3))] == [504] * 3
        assert (api.ready(), api.ask(stream=True).status_code, oldest.done()) == (503, 504, False)
        release.set()
        assert text(oldest.result()) == RIGHT
        wait_until(lambda: api.ready() == 200, 10)
    assert "has been silent" in caplog.text


def test_a_long_answer_or_one_that_fails_is_no_outage_and_an_idle_model_is_left_alone(other, caplog):
    with replica({"generator.chat_generator.url": other.url}) as api, ThreadPoolExecutor() as threads:
        time.sleep(0.2)
        assert "health" not in other.counts
        other.script["answer"] = Reply(RIGHT, delay=1.2)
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
