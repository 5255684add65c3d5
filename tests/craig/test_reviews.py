"""People's corrections, in the gate, `score` and `calibrate`."""

import json
import shutil
from pathlib import Path

import pytest

import craig
from craig._reviews.applying import apply_reviews
from tests.support.parts import SAMPLE, read_rows, scored, scoring_pipeline, write_rows
from tests.support.runs import judged, make_run, write_reviews

FAITH = "faithfulness"


@pytest.fixture
def runs():
    """The candidate is better in faithfulness, but for its first row."""
    make_run("a", [judged(n, [1, 1] if n == 0 else [1, 0]) for n in range(11)])
    make_run("b", [judged(n, [0, 0] if n == 0 else [1, 1] if n < 9 else [1, 0], response="New.") for n in range(11)], 8)
    return "a", "b"


def corrected(run, file):
    return next(apply_reviews([craig.load_run(run)], file)[0][0].records())


def test_a_flip_turns_the_gate_and_leaves_the_runs_as_they_are(cli, runs):
    before = {file: file.read_bytes() for file in Path().glob("?/*")}
    file = write_reviews("r.json", "Ana", b=[("q0", FAITH, 1, 1), ("q0", FAITH, 2, 1), ("q1", {"note": "Checked."})])
    assert cli("gate", *runs).code == 1
    outcome = cli("gate", *runs, "--reviews", file, "--markdown", "g.md")
    assert (outcome.code, "alone, the verdict would be shelve" in outcome.out) == (0, True)
    assert "| b | Question 0? | faithfulness | 0.00 | 1.00 | Ana |" in Path("g.md").read_text()
    result = cli("gate", *runs, "--reviews", file, "--reviews", file, "--json").json
    assert (result["reviews"]["flipped"], result["reviews"]["remarks"][0]["note"]) == (2, "Checked.")
    assert result["metrics"]["overall"]["difference"] == pytest.approx(0.125 * 4 / 11)
    assert {file: file.read_bytes() for file in before} == before


@pytest.mark.parametrize("settings", [{}, {"factuality": "ratio", "factual_weight": 0.6}])
def test_scores_are_those_of_a_judge_that_had_agreed(make_evaluator, server, settings):
    """The sample has 2 TP, 2 FP, 1 FN and 2 covered statements, in that order."""

    def lenient(call):
        fair = call.fair
        return {"TP": fair["TP"] + fair["FP"][:1], "FP": fair["FP"][1:], "FN": []}

    def strict(call):
        return {
            "statements": [found | {"verdict": int(not place)} for place, found in enumerate(call.fair["statements"])]
        }

    row = {
        "question": SAMPLE["query"],
        "contexts": SAMPLE["documents"],
        **{k: SAMPLE[k] for k in ("response", "reference")},
    }
    craig.score(scoring_pipeline(make_evaluator(settings)), write_rows("t.jsonl", [row | {"id": "q"}]), "run")
    flips = [("answer_correctness", 3, 1), ("answer_correctness", 5, 1), (FAITH, 2, 0), (FAITH, 3, 0)]
    ours = corrected("run", write_reviews("r.json", "Ana", run=[("q", *flip) for flip in flips]))
    server.script |= {"classify": lenient, "verify": strict}
    theirs = scored(make_evaluator(settings))
    assert (ours["scores"], ours["overall"]) == (pytest.approx(theirs["scores"]), pytest.approx(theirs["overall"]))
    assert ours["diagnosis"] == theirs["diagnosis"] != read_rows("run")[0]["diagnosis"]
    assert ours["evidence"]["answer_correctness"]["coverage"] == 1
    lacking = corrected("run", write_reviews("r.json", "Ana", run=[("q", "answer_correctness", 6, 0)]))
    assert lacking["evidence"]["answer_correctness"]["coverage"] == pytest.approx(1 / 3)


def test_an_answer_that_was_taken_for_a_refusal_is_flipped_as_a_whole(make_evaluator):
    make_run("run", [scored(make_evaluator(), response="I do not know.") | {"id": "q"}])
    metrics = ("answer_correctness", "answer_relevancy", FAITH)
    record = corrected("run", write_reviews("r.json", "Ana", run=[("q", metric, 1, 1) for metric in metrics]))
    assert ([record["scores"][metric] for metric in metrics], record["diagnosis"]) == ([1, 1, 1], [])


def test_conflicts_are_shown_and_change_nothing(cli, runs):
    first = write_reviews("1.json", "Ana", b=[("q0", FAITH, 1, 1), ("q2", {"reference": "One."})])
    second = write_reviews("2.json", "", b=[("q0", FAITH, 1, 0)], a=[("q2", {"reference": "Two."})])
    result = craig.gate(*runs, reviews=[first, second])
    assert (result.metrics, result.unsure["candidate"]["verdicts"]) == (craig.gate(*runs).metrics, 1)
    shown = " ".join(cli("gate", *runs, "--reviews", first, "--reviews", second).out.split())
    assert all(part in shown for part in ("conflict in 2 places", "Ana: it holds", "2.json: it does not", "Ana: One."))


def test_a_corrected_reference_takes_its_scores_out_of_both_runs(runs):
    result = craig.gate(
        *runs,
        reviews=write_reviews("r.json", "Ana", b=[("q0", {"reference": "Right."}), ("q0", "context_recall", 1, 0)]),
    )
    assert [result.metrics[name]["pairs"] for name in ("answer_correctness", "overall", FAITH)] == [10, 10, 11]
    assert any("craig score RUN --reviews" in note for note in result.notes)


def test_a_run_is_judged_again_with_corrected_references_and_keeps_its_other_reviews(make_evaluator):
    scorer = scoring_pipeline(make_evaluator())
    rows = [
        {"id": n, "question": f"{n}?", "answer": "It is red.", "contexts": ["Red."], "reference": "Blue."} for n in "xy"
    ]
    craig.score(scorer, write_rows("t.jsonl", rows), "run")
    said = [("x", {"reference": "It is red."}), ("x", "context_recall", 1, 1), ("y", FAITH, 1, 1)]
    new = craig.score(scorer, "run", "new", reviews=(file := write_reviews("r.json", "Ana", run=said)))
    assert [row["evidence"]["answer_correctness"]["factual"] for row in new.records()] == [1, 0]
    assert [(row["id"], row["metric"]) for row in apply_reviews([new], file)[1].changed] == [("y", FAITH)]


def test_a_review_follows_its_run_and_is_refused_for_another(cli, runs):
    file = write_reviews("r.json", "Ana", a=[("q1", FAITH, 1, 1)], b=[("q0", FAITH, 1, 1)])
    shutil.move("b", "renamed")
    assert cli("gate", "a", "renamed", "--reviews", file).code == 0
    assert cli("report", "a", "--reviews", file, "--out", "a.html").code == 0
    make_run("b", read_rows("renamed"), top_k=9)
    for command in (["gate", "a", "b"], ["report", "a", "b", "--out", "p.html"], ["report", "b", "--out", "p.html"]):
        outcome = cli(*command, "--reviews", file)
        assert (outcome.code, "r.json reviews another run" in outcome.err, Path("p.html").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("New.", "Newer.", "answer has changed"),
        ("Claim 1.", "Other.", "verdict on 'Claim 1.'"),
        ('"q0"', '"z"', "no longer"),
    ],
)
def test_a_review_of_what_has_changed_is_refused_by_name(cli, runs, old, new, problem):
    file, results = write_reviews("r.json", "Ana", b=[("q0", FAITH, 1, 1)]), Path("b/results.jsonl")
    results.write_text(results.read_text().replace(old, new, 1))
    outcome = cli("gate", *runs, "--reviews", file)
    assert (outcome.code, "row 'q0' ('Question 0?') of b" in outcome.err, problem in outcome.err) == (2, True, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"verdict": 1', '"verdict": 2', "runs[0].corrections[0].verdict"),
        ('"number": 1, ', "", "no field 'number'"),
        ('"number": 1, ', '"number": 1, "note": "", ', "needs one of"),
        ('"format_version": 1', '"format_version": 2', "Upgrade"),
        ("}]}]}", "", "not valid JSON"),
    ],
)
def test_a_damaged_file_is_named(cli, runs, old, new, message):
    file = Path(write_reviews("r.json", "Ana", b=[("q0", FAITH, 1, 1)]))
    file.write_text(file.read_text().replace(old, new), encoding="utf-16")
    outcome = cli("gate", *runs, "--reviews", file)
    assert (outcome.code, outcome.err.startswith("Error: r.json"), message in outcome.err) == (2, True, True)


def test_no_output_replaces_the_reviews(cli, runs):
    file = write_reviews("r.json", "Ana", b=[("q0", FAITH, 1, 1)])
    assert cli("report", *runs, "--reviews", file, "--out", file).code == 2
    assert cli("gate", *runs, "--reviews", file, "--junit", file).code == 2
    assert json.loads(Path(file).read_text())["runs"]


def test_calibrate_takes_flipped_and_confirmed_verdicts_as_labels(cli, make_evaluator):
    scorer = scoring_pipeline(make_evaluator())
    Path("scorer.yaml").write_text(scorer.dumps())
    answers = ["It is red.", "It is crimson.", "It is blue.", "It is green.", "It is black."]
    rows = [
        {"id": f"q{n}", "question": f"{n}?", "answer": a, "contexts": ["It is red."]} for n, a in enumerate(answers)
    ]
    craig.score(scorer, write_rows("t.jsonl", rows), "run")
    said = [("q0", FAITH, 1, 1), ("q1", FAITH, 1, 1), ("q2", FAITH, 1, 0), ("q3", FAITH, 1, 0), ("q3", FAITH, 1, 1)]
    command = ["calibrate", "run", "--pipeline", "scorer.yaml", "--reviews", write_reviews("r.json", "Ana", run=said)]
    result = cli(*command, "--json").json
    assert (result["metric"], result["scored"], [row["id"] for row in result["disagreements"]]) == (FAITH, 3, ["q1"])
    assert [found["value"] for found in result["agreement"].values()] == pytest.approx([0.75, 2 / 3])
    assert "faithfulness in 3" in cli(*command, "--metric", "context_recall").err


def test_a_review_of_one_run_holds_for_the_other_where_both_were_judged_alike():
    runs = [make_run(name, [judged(n, [0]) for n in range(10)], top_k) for name, top_k in (("a", 5), ("b", 8))]
    result = craig.gate(*runs, reviews=write_reviews("r.json", "Ana", b=[(f"q{n}", FAITH, 1, 1) for n in range(10)]))
    assert (result.verdict, result.metrics[FAITH]["baseline"], result.metrics[FAITH]["candidate"]) == ("shelve", 1, 1)


def test_a_reference_corrected_in_one_run_reaches_the_other_and_new_flips_count(make_evaluator):
    scorer = scoring_pipeline(make_evaluator())
    row = {"id": "q", "question": "Which?", "answer": "It is red.", "contexts": ["Blue."], "reference": "Blue."}
    for name in "ab":
        craig.score(scorer, write_rows("t.jsonl", [row]), name)
    first = write_reviews("1.json", "Ana", b=[("q", {"reference": "It is red."})])
    with pytest.raises(craig.InputError, match="reviews another run, 'b'"):
        craig.report("a", out="a.html", reviews=first)
    new = [craig.score(scorer, name, f"{name}2", reviews=first) for name in "ab"]
    second = write_reviews("2.json", "Ana", b2=[("q", "context_recall", 1, 1)])
    metrics = craig.gate(*new, reviews=[first, second]).metrics
    assert [metrics[name]["baseline"] for name in ("answer_correctness", "context_recall")] == pytest.approx([1, 1])
