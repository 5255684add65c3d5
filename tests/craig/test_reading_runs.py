"""Runs are checked when they are read, and can be handed to Haystack."""

import contextlib
import csv
import json
import math
import runpy
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import craig
from haystack_integrations.components.craig.records import new_evidence
from tests.support.parts import ROOT, read_rows, write_rows
from tests.support.runs import make_run, record

GONE = object()
STORED = read_rows(ROOT / "tests/releases/c217820/run_judged_again")[0]


def changed(whole, path, value):
    place = copy = json.loads(json.dumps(whole))
    for step in path[:-1]:
        place = place[step]
    if value is GONE:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return copy


def paths(value, prefix=()):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield (*prefix, key)
        yield from paths(inner, (*prefix, key))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["scores", "faithfulness"], "0,8", "field 'scores.faithfulness' should be a valid number, not '0,8'"),
        (["scores", "faithfulness"], 80, "field 'scores.faithfulness' should be less than or equal to 1"),
        (["scores", "faithfulness"], True, "field 'scores.faithfulness'"),
        (["scores", "faithfulness"], None, "field 'scores.faithfulness' is null, but its evidence says 'scored'"),
        (["overall"], math.nan, "field 'overall'"),
        (["response"], GONE, "field 'response' is missing"),
        (["reference"], 72, "field 'reference'"),
        (["evidence", "faithfulness"], None, "field 'evidence.faithfulness'"),
        (["evidence", "faithfulness", "status"], "ok", "field 'evidence.faithfulness.status'"),
        (["evidence", "faithfulness", "verdicts", 0, "verdict"], "yes", "'evidence.faithfulness.verdicts[0].verdict'"),
        (["diagnosis"], ["hallucination"], "field 'diagnosis[0]'"),
        (["usage", "generator", "seconds"], "2 s", "field 'usage.generator.seconds'"),
        (["history"], [{"role": "user"}], "field 'history[0].content' is missing"),
    ],
)
def test_a_bad_line_is_named_by_file_line_and_field(cli, path, value, message):
    make_run("run", [0.5, changed(STORED, path, value), 0.5])
    for command in (["gate", "run", "run"], ["report", "run", "--out", "page.html"]):
        outcome = cli(*command)
        assert (outcome.code, f"{Path('run/results.jsonl')}, line 2 " in outcome.err) == (2, True)
        assert message in outcome.err


def test_only_a_torn_last_line_is_passed_over():
    whole = json.dumps(record(0, 0.5)) + "\n"
    make_run("run", [0.5])
    Path("run/results.jsonl").write_text(whole + '{"id": "torn')
    assert len(list(craig.load_run("run").records())) == 1
    for rest, message in (('{"id": "x"}', "field 'user_input'"), ("[1]", "must be an object"), ("{\n", "valid JSON")):
        Path("run/results.jsonl").write_text(whole + rest)
        with pytest.raises(craig.InputError, match=f"line 2 .*{message}"):
            list(craig.load_run("run").records())


def test_keys_of_a_later_release_or_of_another_generator_are_kept():
    usage = {"generator": {"prompt_tokens": 3, "completion_tokens": None, "details": {"audio": 1}}}
    rows = [changed(STORED, ["evidence", "faithfulness", "new"], [1]) | {"later": 1, "usage": usage}] * 2
    run = craig.load_run(make_run("run", rows))
    assert list(run.records()) == rows
    assert run.summary()["usage"] == {"generator": {"prompt_tokens": 6}}


VALUES = st.sampled_from([GONE, None, True, -1, 0.5, 7, "", "x", [], [None], ["x"], {}, {"x": None}, math.inf])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(in_info=st.booleans(), data=st.data(), value=VALUES)
def test_any_edit_is_read_or_refused_and_never_a_crash(in_info, data, value):
    info = json.loads((ROOT / "tests/releases/c217820/run_judged_again/run.json").read_text())
    info["testset"]["rows"], row = 2, STORED
    info["pipeline"] = info["answered_by"] = "components: {a: {type: a.B}}"
    edited = changed(info if in_info else row, data.draw(st.sampled_from(list(paths(info if in_info else row)))), value)
    Path("run").mkdir(exist_ok=True)
    Path("run/run.json").write_text(json.dumps(edited if in_info else info))
    write_rows("run/results.jsonl", [row if in_info else edited, row | {"id": "b", "user_input": "B?"}])
    try:
        assert craig.report("run", "run", out="page.html").stat().st_size > 5000
    except craig.InputError as error:
        assert str(error).startswith(("run", "The run run"))


@pytest.mark.parametrize(
    ("info", "message"),
    [
        ({"yardstick": []}, "field 'yardstick'"),
        ({"testset": {"rows": "12"}}, "field 'testset.rows'"),
        ({"pipeline": "a: [b"}, "field 'pipeline'"),
        ({"format_version": 2, "yardstick": None}, "Upgrade"),
    ],
)
def test_a_bad_run_json_is_named(info, message):
    with pytest.raises(craig.InputError, match=message):
        craig.load_run(make_run("run", [0.5], **info))


def test_revisions_count_only_where_both_runs_know_them():
    for name, revisions in (("old", {}), ("a", {"revisions": {"m": "1"}}), ("b", {"revisions": {"m": "2"}})):
        make_run(name, [0.5] * 12, yardstick={"judge": "m", **revisions})
    assert craig.gate("old", "a").questions == craig.gate("b", "old").questions == 12
    with pytest.raises(craig.InputError, match=r"revisions\.m: 1 vs 2"):
        craig.gate("a", "b")
    make_run("c", [0.5] * 12, yardstick={"judge": "m", "revisions": {"another": "1"}})
    with pytest.raises(craig.InputError, match=r"revisions\.another: none vs 1"):
        craig.gate("a", "c")


def test_token_counts_need_not_be_whole():
    usage = {"generator": {"prompt_tokens": 9.0, "completion_tokens": None}}
    assert craig.load_run(make_run("a", [record(0, 0.5, usage=usage)])).summary()["usage"] == {
        "generator": {"prompt_tokens": 9}
    }


def test_a_run_becomes_haystacks_result_with_no_score_made_up():
    skipped = record(2, 0.5, overall=None)
    skipped["scores"]["context_recall"], skipped["evidence"]["context_recall"] = None, new_evidence("skipped")
    result = craig.load_run(make_run("a", [1, {"*": 0.5, "context_recall": None}, skipped])).to_evaluation_result()
    summary = result.aggregated_report()
    assert dict(zip(summary["metrics"], summary["score"], strict=True)) == pytest.approx(
        dict.fromkeys(summary["metrics"], 2 / 3) | {"context_recall": 1, "overall": 1}
    )
    assert craig.load_run("a").to_evaluation_result("main").run_name == "main"
    rows = result.detailed_report()
    assert (result.run_name, rows["id"], rows["retrieved_contexts"][0]) == ("a", ["q0", "q1", "q2"], ["A chunk."])
    assert [math.isnan(value) for value in rows["context_recall"]] == [False, True, True]


def test_the_example_compares_two_runs(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["", make_run("a", [0.25] * 2), make_run("b", [0.75] * 2), "both.csv"])
    runpy.run_path(str(ROOT / "examples/evaluation_result.py"))
    assert "0.75" in capsys.readouterr().out
    with contextlib.closing(Path("both.csv").open()) as file:
        assert [(row["a_overall"], row["b_overall"]) for row in csv.DictReader(file)] == [("0.25", "0.75")] * 2


@pytest.mark.parametrize(("name", "value"), [("factual_weight", None), ("extra_metrics", True), ("revisions", 7)])
def test_a_damaged_part_of_the_yardstick_is_named(name, value):
    with pytest.raises(craig.InputError, match=rf"run\.json is damaged: yardstick\.{name} should be"):
        craig.load_run(make_run("damaged", [0.5], yardstick={name: value}))
