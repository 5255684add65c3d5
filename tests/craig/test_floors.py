"""Holding one run or one answer to floors."""

import math
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import craig
from tests.support.parts import SAMPLE, scored, scoring_pipeline
from tests.support.runs import judged, make_run, record, write_reviews


def test_a_failure_shows_the_question_and_the_statement(make_evaluator):
    output = scoring_pipeline(make_evaluator()).run(SAMPLE)
    found = output["aggregator"]["record"]
    for given in (found, output, output["aggregator"], make_run("a", [found]), craig.load_run("a")):
        assert craig.assert_scores(given, faithfulness=0.75, context_recall=0).verdict == "ship"
        with pytest.raises(AssertionError) as failure:
            craig.assert_scores(given, faithfulness=0.8, context_recall=0.5)
        told = str(failure.value)
        assert told.startswith("faithfulness is 0.750, below its floor of 0.8.")
        assert all(part in told for part in ("How is mail fetched?", "✗ unsupported: Attachments are deleted."))
        assert "Passwords" not in told
    with pytest.raises(AssertionError, match=r"missing \(answer_correctness\): Passwords expire"):
        craig.assert_scores(found, overall=0.99)


def test_a_score_that_is_not_there_does_not_pass(make_evaluator):
    unreferenced = scored(make_evaluator(), reference=None)
    for floors, told in (({"context_recall": 0}, "There is no reference"), ({"citation_support": 0}, "extra_metrics")):
        with pytest.raises(AssertionError, match=told):
            craig.assert_scores(unreferenced, **floors)
    run = make_run("a", [1.0] * 9 + [{"*": 1.0, "faithfulness": None}])
    with pytest.raises(AssertionError, match=r"(?s)1 rows have a failed score.*Question 9"):
        craig.assert_scores(run, faithfulness=0.5)
    assert craig.gate(run, floors={"faithfulness": 0.9}, max_failed=1).means == {"faithfulness": 0.9}
    with pytest.raises(craig.InputError, match="incomplete"):
        craig.assert_scores(make_run("b", [1.0], testset={"rows": 2}), overall=0.5)


@pytest.mark.parametrize(
    ("floors", "told"),
    [
        ({"faithfullness": 0.8}, "'faithfullness'. Did you mean 'faithfulness'"),
        *(({"overall": floor}, "The floor of overall") for floor in (80, -0.1, math.nan, "0.8", True, None)),
        ({}, "needs a floor"),
    ],
)
def test_bad_floors_are_named(floors, told):
    for given in (record(0, 1.0), make_run("a", [1.0])):
        with pytest.raises(craig.InputError, match=told):
            craig.assert_scores(given, **floors)


@pytest.mark.parametrize("given", [None, 7, {"scores": {}}, [1]])
def test_what_is_no_record_is_named(given):
    with pytest.raises(craig.InputError, match="no record"):
        craig.assert_scores(given, overall=0.5)


def test_the_gate_holds_one_run_to_floors(cli):
    make_run("a", [judged(0, [1, 0], user_input="Why \x1b[2J\u202e@all?"), judged(1, [1])])
    assert cli("gate", "a", "--floor", "faithfulness=0.75").code == 0
    outcome = cli("gate", "a", "--floor", "faithfulness=0.8", "--markdown", "g.md", "--junit", "g.xml")
    assert (outcome.code, "✗ unsupported: Claim 2." in outcome.out, "Question 1" in outcome.out) == (1, True, False)
    assert ("Claim 2." in (text := Path("g.md").read_text()), re.search("[\x1b\u202e]|@all", text)) == (True, None)
    assert ElementTree.parse("g.xml").find("testsuite").get("failures") == "1"
    assert cli("gate", "a", "--floor", "overall=1", "--json").json["below"][0]["statements"][0]["text"] == "Claim 2."
    write_reviews("r.json", "A", a=[("q0", "faithfulness", 2, 1)])
    assert cli("gate", "a", "--floor", "faithfulness=1", "--reviews", "r.json").code == 0
    for flags, told in (
        ([], "needs a floor"),
        (["--policy", "no-worse"], "two runs"),
        (["--floor", "overall=2"], "overall"),
    ):
        outcome = cli("gate", "a", *flags)
        assert (outcome.code, told in outcome.err) == (2, True)
    with pytest.raises(AssertionError, match=r"Claim 2\."):
        craig.assert_ships(None, "a", floors={"faithfulness": 0.8})


def test_control_characters_stay_out_of_a_comparisons_markdown():
    runs = (
        make_run(name, [record(0, value, user_input="A\x1b[31m\x07\x00\x9bB?")]) for name, value in (("a", 0), ("b", 1))
    )
    assert "| A\\[31mB? |" in craig.gate(*runs).to_markdown()


def test_a_failure_shows_one_of_a_questions_repeats():
    repeats = [record(0, value) | {"id": f"0#{n}"} for n, value in enumerate((0.3, 0.1, 0.2))]
    found = craig.gate(make_run("a", [*repeats, record(1, 0.4)]), floors={"faithfulness": 0.9})
    assert [low["score"] for low in found.below] == [0.1, 0.4]
