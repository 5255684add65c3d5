import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ragas.metrics.result import MetricResult

from haystack_integrations.components.craig import InputError, ScoreAggregator
from haystack_integrations.components.craig.diagnosis import THRESHOLDS, diagnose
from haystack_integrations.components.craig.records import WEIGHTS, format_score, new_evidence

QUESTION = "Which protocols are supported for fetching emails?"
NOISY = f"The conversation history indicates that a rewrite is not necessary, so the query stays the same: {QUESTION}"


def aggregate(values, searched=QUESTION, **settings):
    result = {name: MetricResult(value) for name, value in zip(WEIGHTS, values, strict=True)}
    return ScoreAggregator(**settings).run(result, rephrasing={"original": QUESTION, "query": searched})


@pytest.mark.parametrize(
    ("values", "searched", "overall", "codes"),
    [
        ((0.975, 1, 0.64, 1), QUESTION, "0.94", []),
        ((0.06, 0, 0, 0), QUESTION, "0.03", ["retrieval_failed"]),
        ((0.36, 1, 1, 1), QUESTION, "0.68", ["weak_generation"]),
        ((0.47, 0, 0.73, 0.43), QUESTION, "0.38", ["retrieval_failed", "hallucination"]),
        ((0.47, 0, 0.73, 0.43), NOISY, "0.38", ["retrieval_failed", "hallucination", "rephrasing_drift"]),
        ((0.2, 1, 0.1, 1), QUESTION, "0.49", ["weak_generation", "off_topic"]),
    ],
)
def test_the_articles_cases(values, searched, overall, codes):
    output = aggregate(values, searched)
    assert format_score(output["overall"]) == overall
    assert [finding["code"] for finding in output["diagnosis"]] == codes


def test_thresholds_are_settings():
    assert aggregate((0.36, 1, 1, 1), thresholds={"answer_correctness": 0.3})["diagnosis"] == []


@pytest.mark.parametrize("bad", [math.nan, 1.5, -0.8, None, "yes"])
def test_a_stock_value_that_is_no_score_fails(bad):
    output = aggregate((1, bad, 1, 1))
    assert output["overall"] is output["scores"]["context_recall"] is None
    assert [finding["code"] for finding in output["diagnosis"]] == ["score_failed"]
    assert aggregate((1, bad, 1, 0.5), weights={"faithfulness": 2, "context_recall": 0})["overall"] == 0.5


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0.001, 1000)), min_size=4, max_size=4))
def test_overall_is_the_weighted_mean(pairs):
    values, weights = zip(*pairs, strict=True)
    exact = sum(Fraction(v) * Fraction(w) for v, w in pairs) / sum(map(Fraction, weights))
    overall = aggregate(values, weights=dict(zip(WEIGHTS, weights, strict=True)))["overall"]
    assert 0 <= overall <= 1
    assert overall == pytest.approx(float(exact), abs=1e-12)


def test_halves_are_rounded_up():
    assert [format_score((n + 0.5) / 100) for n in range(100)] == [f"{(n + 1) / 100:.2f}" for n in range(100)]


@pytest.mark.parametrize(
    "weights", [{"faithfulness": -1}, {"faithfulness": 0}, {}, {"faithfulness": math.nan}, {"faithfullness": 1}]
)
def test_bad_weights(weights):
    with pytest.raises(InputError, match="weights"):
        ScoreAggregator(weights)


def codes_for(scores, **evidence):
    found = {name: new_evidence("scored", **evidence.get(name, {})) for name in WEIGHTS}
    return [finding["code"] for finding in diagnose(dict.fromkeys(WEIGHTS, 1.0) | scores, found, None, THRESHOLDS)]


@pytest.mark.parametrize(("unsure", "codes"), [(False, ["hallucination"]), (True, [])])
def test_one_surely_false_statement_is_found_among_any_number_of_true_ones(unsure, codes):
    verdicts = [{"statement": "Fine.", "verdict": 1}] * 99 + [{"statement": "Wipe it.", "verdict": 0, "unsure": unsure}]
    assert codes_for({"faithfulness": 0.99}, faithfulness={"verdicts": verdicts}) == codes


@pytest.mark.parametrize(
    ("missing", "codes"),
    [({"contradicted": True}, ["weak_generation"]), ({"contradicted": True, "unsure": True}, []), ({}, [])],
)
def test_a_surely_contradicted_fact_is_found_at_a_high_score(missing, codes):
    verdicts = [{"statement": "Use port 5.", "verdict": 0, "label": "FN", **missing}]
    assert codes_for({"answer_correctness": 0.9}, answer_correctness={"verdicts": verdicts}) == codes


@pytest.mark.parametrize(
    ("coverage", "faithfulness", "codes"), [(1, 1, []), (0.5, 1, ["weak_generation"]), (1, 0.8, ["weak_generation"])]
)
def test_true_extra_detail_is_no_finding(coverage, faithfulness, codes):
    scores = {"answer_correctness": 0.4, "faithfulness": faithfulness}
    assert codes_for(scores, answer_correctness={"coverage": coverage}) == codes
