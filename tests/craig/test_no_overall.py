import craig
from tests.support.parts import scoring_pipeline, write_rows

ROW = {"question": "Which port?", "answer": "Port 143 is open.", "contexts": ["Port 143 is open."]}


def test_a_run_without_references_says_so(cli, make_evaluator, monkeypatch, caplog):
    monkeypatch.setattr("craig._cli.running.load", lambda *_: scoring_pipeline(make_evaluator()))
    write_rows("t.jsonl", [ROW | {"gold": "Port 143 is open."}])
    outcome = cli("score", "t.jsonl", "--out", "run", "--json")
    reason = outcome.json["no_overall_reason"]
    assert "answer_correctness" in reason
    assert "(1 of 1 rows): There is no reference. Add a reference column" in reason
    assert (outcome.code, "--column reference=gold" in caplog.text) == (0, True)
    assert reason in cli("score", "t.jsonl", "--out", "run").err
    mended = cli("score", "t.jsonl", "--out", "mended", "--json", "--column", "reference=gold")
    assert mended.json["no_overall_reason"] is None


def test_only_weighted_metrics_are_blamed(make_evaluator):
    pipeline = scoring_pipeline(make_evaluator({"metrics": ["faithfulness"]}))
    pipeline.get_component("aggregator").weights = {"faithfulness": 1, "answer_relevancy": 1, "context_recall": 0}
    reason = craig.score(pipeline, write_rows("t.jsonl", [ROW]), "run").summary()["no_overall_reason"]
    assert reason.endswith("metric. answer_relevancy (1 of 1 rows): The metric was not selected.")
