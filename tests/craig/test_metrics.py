"""What `/metrics` counts, and who may read it."""

import os
import re
import time
from pathlib import Path

import pytest

import craig
from craig._serve.access import Access
from haystack_integrations.components.craig import ContextRetriever, diagnosis
from tests.support.api import replica
from tests.support.folders import fill, retriever, update
from tests.support.parts import read_rows, wait_until


def test_the_metrics_agree_with_the_log_and_hold_no_text_of_a_user(manual, server):
    with replica(log="log", limits={"body_bytes": 2000}) as api:
        api.ask(reference="A pickup code is valid for 72 hours."), api.ask("Quokka code?", stream=True, model="quokka")
        server.script["answer"] = "I don't know."
        api.rate(api.ask("Who is Quokka?").json()["id"], comment="Quokka")
        api.http.get("/v1/models/quokka"), api.http.request("PATCH", "/quokka"), api.ask(" "), api.ask("x" * 2000)
        wait_until(lambda: api.metric("requests_total") == 8, 10)
        rows, metric = read_rows("log"), api.metric
        assert "quokka" not in api.http.get("/metrics").text.lower()
        for name in ("answer_correctness", "context_recall", "answer_relevancy", "faithfulness"):
            scores = [row["scores"][name] for row in rows if row["scores"][name] is not None]
            assert (metric("score_count", metric=name), metric("score_sum", metric=name)) == (len(scores), sum(scores))
        for stage in ("generator", "evaluator"):
            used = [row["usage"][stage] for row in rows]
            assert metric("tokens_total", stage=stage, kind="prompt") == sum(each["prompt_tokens"] for each in used) > 0
            assert metric("stage_seconds_sum", stage=stage) == pytest.approx(sum(each["seconds"] for each in used))
        assert metric("estimate_sum") == sum(row["estimates"].get("context_recall", 0) for row in rows) > 0
        assert [metric("judged_answers_total", outcome=outcome) for outcome in ("answered", "declined")] == [2, 1]
        assert (metric("diagnoses_total", code="no_answer"), metric("requests_total", route="chat", status="200")) == (
            1,
            3,
        )
        assert [metric("errors_total", cause=cause) for cause in ("bad_request", "too_large", "model")] == [2, 1, 0]
        assert (metric("queue_length"), metric("index_chunks"), 0 < metric("index_age_seconds") < 60) == (0, 2, True)


def test_every_diagnosis_has_its_series_from_the_start():
    found = re.findall(
        r'"(\w+)",\s+"(?:retriever|generator|rephraser|evaluator|unknown)"', Path(diagnosis.__file__).read_text()
    )
    assert {*found, "healthy", "partly_scored"} == set(diagnosis.CODES)


def test_the_metrics_key_opens_nothing_else(manual, monkeypatch):
    monkeypatch.setenv("CRAIG_API_KEY", "key"), monkeypatch.setenv("CRAIG_METRICS_KEY", "scraper")
    with replica(access=Access.from_environment(None)) as api:
        asked = [
            (path, {"Authorization": f"Bearer {key}"})
            for key in ("key", "scraper", "no")
            for path in ("/metrics", "/v1/models")
        ]
        assert [api.http.get(path, headers=key).status_code for path, key in asked] == [200, 200, 200, 401, 401, 401]
    monkeypatch.setenv("CRAIG_METRICS_KEY", "key")
    with pytest.raises(craig.InputError, match="CRAIG_METRICS_KEY"):
        Access.from_environment(None)


def test_an_update_that_changes_nothing_still_makes_the_index_fresh_and_a_refused_one_does_not(manual, cli):
    def age_after(*command):
        for file in Path(".craig/index").glob("manuals.*"):
            os.utime(file, (day_ago, day_ago))
        cli("index", *command, *manual)
        return round((time.time() - ContextRetriever(allow_model_mismatch=True).updated()) / 86400)

    day_ago = time.time() - 86400
    assert [age_after("docs"), age_after("docs"), age_after("absent")] == [0, 0, 1]


def test_any_index_knows_its_last_update_and_a_run_does_not_record_it(anywhere):
    fill("docs", 2)
    seen = []
    for _ in range(2):
        time.sleep(0.02), update("docs")
        with retriever() as searching:
            seen.append((searching.updated(), searching.describe_index()))
    assert (time.time() - 60 < seen[0][0] < seen[1][0], seen[0][1]) == (True, seen[1][1])
