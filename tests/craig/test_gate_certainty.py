"""The gate claims no more than its questions show, and still sees real gains."""

import json
import math
import random
import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import craig
from benchmarks.gate_simulation import SCENARIOS, SIZES, scenario_rates
from craig._calibrate.agreement import accuracy, auc, estimate
from craig._reviews.rescoring import open_verdicts
from craig._runs.intervals import lower_bound, mean_interval
from tests.support.runs import answer, judged, make_run, record, write_reviews


def gate(before, after, **options):
    """Of runs that differ in a setting."""
    name = len(list(Path().iterdir()))
    return craig.gate(make_run(f"{name}a", before), make_run(f"{name}b", after, top_k=8), **options)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("share", [0.005, 0.02, 0.05, 0.1, 0.3])
def test_the_interval_holds_a_rare_total_loss_in_95_percent_of_all_draws(size, share):
    """Exactly, over every count of questions that fall."""
    for others in (0.0, 0.05):
        truth = -share + (1 - share) * others
        intervals = (mean_interval([-1.0] * k + [others] * (size - k), -1.0) for k in range(size + 1))
        held = [count for count, (low, high) in enumerate(intervals) if low <= truth <= high]
        assert stats.binom.pmf(held, size, share).sum() >= 0.95


def test_the_bound_is_that_of_random_weights():
    draw = np.random.default_rng(0)
    for size in (2, 10, 40, 200):
        for values in (draw.uniform(-1, 1, size), draw.normal(0.1, 0.05, size), draw.choice([-1, 0, 0, 0, 1], size)):
            means = draw.dirichlet(np.ones(size + 1), 20_000) @ np.append(values, -1)
            assert np.mean(means < lower_bound(values.tolist(), -1.0)) <= 0.035


@pytest.mark.parametrize(("size", "verdict", "needed"), [(10, "shelve", 183), (40, "shelve", 183), (183, "ship", None)])
def test_no_worse_needs_enough_questions_to_meet_a_rare_loss_and_says_how_many(size, verdict, needed):
    found = gate([1.0] * size, [1.0] * size, policy="no-worse")
    assert (found.verdict, found.questions_needed) == (verdict, needed)
    assert needed is None or "would take about 183 questions" in found.notes[-1]


def test_the_questions_that_it_asks_for_are_enough_and_none_are_for_a_real_loss():
    after = [0.52, 0.48] * 10
    needed = gate([0.5] * 20, after, policy="no-worse", margin=0.05).questions_needed
    repeats = math.ceil(needed / 20)
    assert gate([0.5] * 20 * repeats, after * repeats, policy="no-worse", margin=0.05).verdict == "ship"
    assert gate([0.5] * 20 * (repeats - 1), after * (repeats - 1), policy="no-worse", margin=0.05).verdict == "shelve"
    lost = gate([0.5] * 20, [0.45] * 20, policy="no-worse")
    assert (lost.questions_needed, "would not help" in lost.notes[-1]) == (None, True)
    unclear = gate([0.5] * 20, [0.75, 0.35] * 10)
    assert (unclear.verdict, unclear.questions_needed) == ("shelve", 135)


def test_runs_with_the_same_settings_and_answers_are_no_worse():
    make_run("a", [0.7] * 10), make_run("same", [0.7] * 10)
    make_run("other", [record(0, 0.7, response="Another."), *[0.7] * 9])
    assert craig.gate("a", "same", policy="no-worse").reasons == [
        "Both runs have the same settings, answers and scores."
    ]
    assert craig.gate("a", "other", policy="no-worse").verdict == "shelve"
    assert craig.gate("a", "same", policy="no-worse", floors={"overall": 0.8}).verdict == "shelve"


def refusal(number, *, unanswerable):
    made = record(number, {"*": float(unanswerable), "context_recall": 1.0}, response="I don't know.")
    made["evidence"]["answer_correctness"] |= {"refusal": True, "coverage": float(unanswerable)}
    return made


@pytest.mark.parametrize("marked_by", ["the test set", "the judge"])
def test_a_candidate_that_always_refuses_is_held_back_and_covers_nothing(marked_by):
    before = [answer(n, 2, 2, context_recall=1.0) for n in range(80)]
    before += [record(n, {"*": 0.0, "context_recall": 1.0}) for n in range(80, 160)]
    after = [refusal(n, unanswerable=n >= 80) for n in range(160)]
    for row in before[80:] + after[80:]:
        (row if marked_by == "the test set" else row["evidence"]["answer_correctness"])["unanswerable"] = True
    found = gate(before, after, allow_shorter=True)
    assert (found.metrics["overall"]["finding"], found.verdict) == ("better", "shelve")
    assert found.reasons[0].startswith("On the 80 answerable questions, the candidate is clearly worse in overall")
    assert found.answers["coverage"]["candidate"] == 0


def test_a_gain_does_not_pay_for_answering_what_cannot_be_answered():
    before, after = (
        [record(n, a if n < 50 else b, unanswerable=n >= 50) for n in range(56)] for a, b in ((0.3, 1), (0.9, 0))
    )
    assert "On the 6 unanswerable questions" in gate(before, after).reasons[0]


def test_a_large_loss_on_too_few_unanswerable_questions_is_named():
    before = [record(n, 0.5 if n < 40 else 1, unanswerable=n >= 40) for n in range(45)]
    found = gate(before, [record(n, 0.8 if n < 40 else float(n > 42), unanswerable=n >= 40) for n in range(45)])
    assert "On the 5 unanswerable questions, the overall score fell by 0.60" in found.to_markdown()


def test_one_question_with_twelve_references_counts_once():
    runs = [[record(n, value, user_input="Where?", reference=f"Place {n}.") for n in range(12)] for value in (0.2, 0.9)]
    found = gate(*runs)
    assert (found.questions, found.verdict, found.metrics["overall"]["difference"]) == (1, "shelve", pytest.approx(0.7))
    assert craig.load_run(found.candidate).summary()["metrics"]["overall"]["interval"] is None


@pytest.mark.slow
@pytest.mark.parametrize("size", [10, 40])
@pytest.mark.parametrize(
    "name", ["no effect, half unanswerable", "always refuses, half unanswerable", "no-worse, 5% fall to 0"]
)
def test_a_change_without_a_gain_rarely_ships_and_the_intervals_hold(name, size):
    scenario, policy, mixed = SCENARIOS[name]
    found = scenario_rates(scenario, size, 60, policy, mixed=mixed)
    assert found["ships"] <= 0.05
    assert min(found["holds"], found["mean_holds"]) >= 0.95


@pytest.mark.slow
def test_a_real_gain_ships_as_often_as_by_students_test_alone():
    scenario, policy, mixed = SCENARIOS["gain of 0.15, half unanswerable"]
    found = scenario_rates(scenario, 40, 100, policy, mixed=mixed)
    assert found["ships"] == found["student_ships"] > 0.7


def test_a_judge_that_agrees_with_twenty_labels_is_not_certain():
    assert estimate(accuracy, [0, 1] * 10, [0, 1] * 10)["interval"] == pytest.approx([0.83, 1], abs=0.01)
    assert estimate(auc, [0, 1] * 10, [0, 1] * 10)["interval"] == pytest.approx([0.69, 1], abs=0.01)


def marked_in(page):
    """The report's sentence, and the flips that it marks as `write_reviews` takes them."""
    text = page.read_text(encoding="utf-8")
    rows = json.loads(re.search(r'<script id="data"[^>]*>(.*?)</script>', text, re.S)[1])["rows"]
    flips = [
        (run, (found["id"], metric, number, 1 - verdict["verdict"]))
        for row in rows
        for run, found in zip("ab", row["records"], strict=True)
        for metric, evidence in found["evidence"].items()
        for number, verdict in enumerate(evidence["verdicts"], start=1)
        if verdict.get("pivotal")
    ]
    return re.search(r"<p>((?:The decision would|A search among|Flipping up).*?)</p>", text)[1], flips


def verdict_with(flips, **options):
    said = {name: [flip for run, flip in flips if run == name] for name in "ab"}
    return craig.gate("a", "b", reviews=write_reviews("r.json", "Ana", **said), **options).verdict


def test_the_report_finds_the_few_flips_that_turn_two_runs_with_the_same_chunks():
    make_run("a", [judged(n, [1, 0]) for n in range(20)])
    make_run("b", [judged(n, [1, 1], response="New.") for n in range(20)], top_k=8)
    sentence, flips = marked_in(craig.report("a", "b", out="page.html"))
    assert (craig.gate("a", "b").verdict, verdict_with(flips)) == ("ship", "shelve")
    assert (len(flips) <= 5, "would turn" in sentence) == (True, True)


@pytest.mark.parametrize("seed", range(8))
def test_what_the_report_says_of_flips_is_what_real_flips_do(seed):
    draw, size = random.Random(seed), 12 + 6 * (seed % 4)
    options = [{}, {"metric": "faithfulness"}, {"policy": "no-worse", "margin": 0.3}, {"floors": {"faithfulness": 0.7}}]
    options = options[seed // 4]
    for name, chance in (("a", 0.4), ("b", draw.choice([0.5, 0.7, 0.9]))):
        rows = [judged(n, [int(draw.random() < chance) for _ in range(3)], response=name) for n in range(size)]
        make_run(name, rows)
    verdict = craig.gate("a", "b", **options).verdict
    sentence, flips = marked_in(craig.report("a", "b", out="page.html", **options))
    if not flips:  # then the plainest attack must fail too
        pushed = [
            (run, (row["id"], "faithfulness", number, 1 - found["verdict"]))
            for run in "ab"
            for row in craig.load_run(run).records()
            for number, found in enumerate(open_verdicts(row, "faithfulness"), start=1)
            if found["verdict"] == ((run == "b") == (verdict == "ship"))
        ]
        assert ("cannot try every set" in sentence, verdict_with(pushed[:16], **options)) == (True, verdict)
    for tried in [[flip] for flip in flips] if "any one of" in sentence else [flips] * bool(flips):
        assert verdict_with(tried, **options) != verdict
