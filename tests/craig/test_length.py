"""Coverage and length in the gate, and the rules that keep length from deciding."""

from pathlib import Path

import pytest

import craig
from benchmarks.gate_simulation import shortening_rates
from craig._runs.answers import answer_measures
from haystack_integrations.components.craig.records import new_evidence, validate_record
from tests.support.runs import answer, make_run, record


def answers(covered, extra, **how):
    return [answer(n, covered, extra, **how) for n in range(20)]


def gate(before, after, info=None, **options):
    return craig.gate(make_run("a", before, **info or {}), make_run("b", after, **info or {}), **options)


@pytest.mark.parametrize("released", [False, True])
def test_a_gain_from_brevity_alone_is_shelved_in_every_format(cli, released):
    make_run("a", answers(3, 3, released=released)), make_run("b", answers(3, 0, released=released))
    outcome = cli("gate", "a", "b", "--json", "--markdown", "g.md", "--junit", "g.xml")
    found, (reason,) = outcome.json["answers"], outcome.json["reasons"]
    assert (outcome.code, outcome.json["metrics"]["overall"]["finding"]) == (1, "better")
    assert (found["coverage"]["candidate"], found["words"]["ratio"]) == (0.75, pytest.approx(0.5))
    assert ("contradicted" in found, found["length_neutral"]["difference"]) == (not released, 0)
    assert all(
        part in reason for part in ("50% shorter", "30 words against 60", "only from shorter", "--allow-shorter")
    )
    assert "| reference covered | 75% | 75% |" in Path("g.md").read_text()
    assert "--allow-shorter" in Path("g.xml").read_text()
    allowed = cli("gate", "a", "b", "--allow-shorter")
    assert (allowed.code, "length in words" in allowed.out, "brevity counts" in allowed.out) == (0, True, True)
    assert craig.assert_ships("a", "b", allow_shorter=True).notes
    cli("report", "a", "b", "--allow-shorter", "--out", "r.html")
    assert "Verdict: ship" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("longest", [84, 200])
def test_the_mean_lengths_are_not_told_where_they_seem_to_deny_the_share(longest):
    before = answers(3, 3, words=8)
    after = [answer(0, 3, 0, words=longest), *answers(3, 0, words=4)[1:]]
    (reason,) = gate(before, after).reasons
    assert ("% shorter" in reason, "words against" in reason) == (True, False)


@pytest.mark.parametrize(
    ("after", "options", "expected"),
    [
        (answers(4, 0), {}, "ship"),
        (answers(3, 0, context_recall=1.0), {}, "ship"),
        (answers(3, 0, faithfulness=1.0), {}, "ship"),
        (answers(3, 0, answer_relevancy=1.0), {}, "shelve"),
        (answers(2, 0, context_recall=1.0), {}, "shelve"),
        (answers(3, 0, words=60), {}, "ship"),
        (answers(3, 0, words=58), {}, "shelve"),
        (answers(3, 0), {"policy": "no-worse", "margin": 0.2}, "ship"),
        (answers(2, 0), {"policy": "no-worse", "margin": 0.2}, "shelve"),
        (answers(2, 0), {"policy": "no-worse", "margin": 0.3}, "ship"),
        (answers(2, 0), {"policy": "no-worse", "margin": 0.2, "allow_shorter": True}, "ship"),
    ],
)
def test_a_shorter_candidate_must_meet_the_policy_without_its_brevity(after, options, expected):
    assert gate(answers(3, 3), after, **options).verdict == expected


def test_a_tenth_fewer_words_is_shorter_even_where_it_is_not_clear():
    words = gate(answers(3, 3), [answer(n, 3, 0, words=(20, 120)[n % 2]) for n in range(20)]).answers["words"]
    assert (words["finding"], words["interval"][1] > 1) == ("shorter", True)


@pytest.mark.parametrize(("extra", "expected"), [(0, "ship"), (2, "shelve")])
def test_a_slight_cut_counts_only_where_it_could_explain_the_gain(extra, expected):
    found = gate(answers(3, 3), [answer(n, 3, extra, words=(40, 80)[n % 2]) for n in range(20)])
    assert (found.answers["words"]["finding"], found.verdict) == ("similar", expected)


def test_brevity_is_not_blamed_where_there_is_no_gain():
    assert not any("shorter" in reason for reason in gate(answers(3, 3), answers(1, 0)).reasons)


def test_a_failed_score_counts_against_the_shorter_candidate():
    found = gate(answers(3, 3), [record(0, None, response=None), *answers(4, 0)[1:]], max_failed=1).answers
    assert found["length_neutral"]["candidate"] == pytest.approx(0.925 * 19 / 20)
    assert (found["words"]["pairs"], found["coverage"]["candidate"]) == (19, 1)


def contradicting(rows, share):
    for row in rows:
        row["evidence"]["answer_correctness"]["contradicted"] = share
    return rows


def test_fuller_answers_ship_although_the_formula_punishes_them(cli):
    found = gate(answers(2, 0), answers(4, 12))
    assert (found.verdict, found.metrics["answer_correctness"]["finding"]) == ("ship", "worse")
    assert all("With length taken out" in text for text in (cli("gate", "a", "b").out, found.to_markdown()))
    cli("report", "a", "b", "--out", "r.html")
    assert "with length taken out it is clearly better" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("after", "options", "expected", "told"),
    [
        (answers(2, 12), {}, "shelve", "is not clearly better"),
        (answers(2, 12), {"policy": "no-worse", "margin": 0.2}, "ship", "within 0.2"),
        (answers(1, 12), {"policy": "no-worse", "margin": 0.2}, "shelve", "not clearly within"),
        (answers(4, 12, faithfulness=0.5), {}, "shelve", "They invent more"),
        (answers(4, 12, context_recall=0.5), {}, "shelve", "context_recall is clearly worse"),
        (answers(4, 12, answer_relevancy=0.1), {}, "shelve", "answer_relevancy is clearly worse"),
        (answers(4, 12, answer_relevancy=0.5), {}, "ship", "is clearly better"),
        (contradicting(answers(3, 12), 0.25), {}, "shelve", "They contradict more"),
        (answers(4, 12), {"allow_shorter": True}, "shelve", "clearly worse"),
        (answers(4, 12), {"floors": {"answer_correctness": 0.9}}, "shelve", "below its floor"),
    ],
)
def test_a_longer_candidate_may_meet_the_policy_without_its_length(after, options, expected, told):
    found = gate(answers(2, 0), after, **options)
    assert (found.verdict, told in " ".join(found.reasons)) == (expected, True)


def test_contradicting_more_is_worse():
    found = gate(answers(3, 3), contradicting(answers(3, 3), 0.25)).answers["contradicted"]
    assert (found["difference"], found["finding"]) == (0.25, "worse")


def only_correctness(rows):
    for row in rows:
        row["overall"] = row["scores"]["answer_correctness"]
        for name in row["scores"].keys() - {"answer_correctness"}:
            row["scores"][name], row["evidence"][name] = None, new_evidence("skipped")
    return rows


@pytest.mark.parametrize(
    ("after", "expected", "told"),
    [
        (answers(3, 0), "shelve", "only from shorter"),
        (answers(4, 0), "ship", "still clearly better: +0.250"),
        ([record(n, 0.9) for n in range(20)], "shelve", "do not tell how much"),
        (answers(4, 30), "ship", "Whether they invent more is not known"),
        (answers(3, 30), "shelve", "must cover clearly more"),
    ],
)
def test_runs_with_correctness_alone(after, expected, told):
    info = {"yardstick": {"weights": {"answer_correctness": 1.0}}}
    found = gate(only_correctness(answers(3, 3)), only_correctness(after), info)
    assert (found.verdict, told in found.reasons[-1]) == (expected, True)


def test_damaged_weights_are_named():
    with pytest.raises(craig.InputError, match=r"yardstick\.weights"):
        gate(answers(3, 3), answers(3, 0), {"yardstick": {"weights": {"faithfulness": "high"}}})


@pytest.mark.parametrize(
    ("evidence", "coverage"),
    [
        ({"refusal": True}, {"coverage": 0}),
        ({"refusal": True, "unanswerable": True}, {}),
        ({"refusal": False, "unanswerable": True}, {}),
        ({}, {}),
    ],
)
def test_what_a_released_record_does_not_state_is_derived_or_left_out(evidence, coverage):
    made = record(0, 0.5, response="Use port 143 [1, 2]. [Source 3]\n- Done.[2]")
    made["evidence"]["answer_correctness"] |= evidence
    assert answer_measures(validate_record(made)) == {**coverage, "words": 4}


@pytest.mark.slow
@pytest.mark.parametrize(("cut", "least_if_allowed"), [(0.0, 0), (0.3, 0.1), (1.0, 0.7)])
def test_no_effect_and_mere_shortening_rarely_ship(cut, least_if_allowed):
    found = shortening_rates(40, cut, 60)
    assert found["gate"] <= 0.05
    assert found["allow_shorter"] >= least_if_allowed
