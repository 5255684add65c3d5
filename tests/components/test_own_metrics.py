"""A user's metrics: functions and rubrics."""

import functools
import json
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
from haystack import Pipeline

from examples.own_judge import WordJudge
from examples.own_metrics import brevity
from haystack_integrations.components.craig import AnswerEvaluator, InputError, ScoreAggregator
from haystack_integrations.components.craig.records import validate_record
from tests.support.parts import SAMPLE, scored, scoring_pipeline, scripted_embedder

CRITERIA = ["The answer names a port.", "The answer names a next step."]


def only(function, **changes):
    """The score and evidence of a function alone, which needs no model."""
    record = scored(AnswerEvaluator(metrics=["mine"], extra_metrics={"mine": function}), **changes)
    assert json.loads(json.dumps(record, allow_nan=False)) == validate_record(record)
    return record["scores"]["mine"], record["evidence"]["mine"]


def test_a_function_is_scored_and_weighted_like_the_four(make_evaluator):
    result = make_evaluator({"extra_metrics": {"brevity": brevity}}).run(**SAMPLE | {"response": "IMAP works. " * 25})
    output = ScoreAggregator({"brevity": 3, "context_recall": 1}).run(result["result"])
    assert list(output["scores"])[-1] == "brevity"
    assert output["overall"] == pytest.approx((3 * 0.8 + 2 / 3) / 4)
    assert output["record"]["evidence"]["brevity"]["reason"] == "The answer has 50 words."


def test_a_function_gets_the_parts_that_it_names_as_they_were_given():
    seen = {}

    async def watch(user_input, *, retrieved_contexts, response, reference="none", limit=3):
        seen.update(locals())
        return True

    assert only(watch, response="Port 143. [2]", documents=["", "Port 143."], reference=None)[0] == 1
    assert (seen["response"], seen["retrieved_contexts"]) == ("Port 143. [2]", ["", "Port 143."])
    assert (seen["user_input"], seen["reference"], seen["limit"]) == (SAMPLE["query"], "none", 3)
    assert only(lambda **parts: len(parts) / 4)[0] == 1


def test_a_function_is_skipped_without_a_part_that_it_needs():
    value, evidence = only(lambda reference: 1, reference=" ")
    assert (value, evidence["status"], evidence["reason"]) == (None, "skipped", "There is no reference.")


def test_no_special_case_overrules_a_function():
    refusal = "The documents do not contain an answer."
    assert only(lambda response: 0.25, response=refusal, reference=refusal, documents=[])[0] == 0.25


@pytest.mark.parametrize(
    ("returned", "value"),
    [(0, 0), (False, 0), (np.float32(0.5), 0.5), (np.True_, 1), (Decimal("0.5"), 0.5), ((0.5, None), 0.5)],
)
def test_numbers_of_any_kind_count(returned, value):
    assert only(lambda response: returned)[0] == value


@pytest.mark.parametrize(
    "returned", [None, "0.5", 1.5, -0.1, float("nan"), float("inf"), 10**400, [1], {}, (1, 2), (), np.ones(2), 1j]
)
def test_nonsense_is_a_failure_that_quotes_it(returned):
    value, evidence = only(lambda response: returned)
    assert (value, evidence["status"], evidence["cause"]) == (None, "failed", "out_of_range")
    assert repr(returned)[:20] in evidence["reason"]


@pytest.mark.parametrize("error", [ZeroDivisionError, StopIteration, SystemExit])
def test_a_function_that_raises_costs_only_its_own_score(make_evaluator, error):
    def broken(response):
        raise error("no ink")

    record = scored(make_evaluator({"extra_metrics": {"mine": broken}}))
    assert f"{error.__name__}: no ink" in record["evidence"]["mine"]["reason"]
    assert (record["response"], record["scores"]["faithfulness"]) == (SAMPLE["response"], 0.75)
    assert (record["overall"] is not None, record["diagnosis"][-1]["code"]) == (True, "score_failed")


def test_a_rubric_is_the_share_of_its_criteria_that_are_met(make_evaluator, server):
    server.script["other"] = lambda call: {"reason": "Read.", "met": "port" in call.fields["criterion"]}
    rubrics = {"style": {"rubric": CRITERIA}, "sourced": {"rubric": "{{ port }}", "inputs": ["retrieved_contexts"]}}
    record = scored(make_evaluator({"extra_metrics": rubrics}), metrics=list(rubrics))
    assert (record["scores"]["style"], record["scores"]["sourced"]) == (0.5, 1)
    assert record["evidence"]["style"]["verdicts"][1] == {
        "statement": CRITERIA[1],
        "verdict": 0,
        "reason": "Read.",
        "label": "criterion",
    }
    shown = {call.fields["criterion"]: list(call.fields)[1:] for call in server.calls}
    assert shown == dict.fromkeys(CRITERIA, ["user_input", "response"]) | {  # noqa: RUF024
        "{{ port }}": ["user_input", "response", "retrieved_contexts"]
    }


@pytest.mark.parametrize("reply", ["Yes!", {"reason": "Hm.", "met": 0.5}, {"reason": "Hm."}])
def test_an_unusable_ruling_is_asked_again_and_then_fails(make_evaluator, server, reply):
    server.script["other"] = reply
    record = scored(make_evaluator({"extra_metrics": {"style": {"rubric": CRITERIA[0]}}}))
    assert (record["evidence"]["style"]["cause"], len(server.steps("other"))) == ("bad_reply", 3)
    assert record["scores"]["faithfulness"] == 0.75


def test_a_users_judge_can_check_a_rubric(server):
    class Agreeable(WordJudge):
        def complete(self, prompt, shape, task):
            return shape(reason="Fine.", met=CRITERIA[0] in prompt)

    evaluator = AnswerEvaluator(Agreeable(), scripted_embedder(server), extra_metrics={"style": {"rubric": CRITERIA}})
    assert scored(evaluator, metrics=["style"])["scores"]["style"] == 0.5
    evaluator.close()


def test_metrics_survive_yaml_and_are_part_of_the_yardstick(make_evaluator):
    evaluator = make_evaluator({"extra_metrics": {"a": brevity, "b": {"rubric": CRITERIA}}})
    loaded = Pipeline.loads(scoring_pipeline(evaluator).dumps(), allowed_modules=["examples"])
    assert loaded.get_component("evaluator").yardstick() == evaluator.yardstick()
    others = [
        {"rubric": CRITERIA[0]},
        {"rubric": CRITERIA[0], "inputs": ["reference"]},
        {"rubric": CRITERIA},
        brevity,
        lambda response: 0,
        lambda response: 1,
        *(functools.partial(lambda response, limit: limit, limit=limit) for limit in (0, 1)),
    ]
    yardsticks = {json.dumps(make_evaluator({"extra_metrics": {"a": other}}).yardstick()) for other in others}
    assert len(yardsticks) == len(others)


@pytest.mark.parametrize(
    ("metrics", "message"),
    [
        ({"faithfulness": brevity}, "name of a built-in score"),
        ({"a": lambda answer: 1}, "parameter of extra_metrics.a: 'answer'.*response"),
        ({"a": lambda: 1}, "takes no part"),
        ({"a": {"function": 3}}, "must be a function"),
        ({"a": {"function": "shutil.rmtree"}}, "--allow-module shutil,"),
        ({"a": {"function": "haystack.nowhere"}}, "names haystack.nowhere"),
        ({"a": "mine.brevity"}, r"write \{function: module.name\}"),
        ({"a": {"rubrik": "x"}}, "Did you mean 'rubric'"),
        ({"a": {"rubric": "x", "function": brevity}}, "Unknown part"),
        ({"a": {"rubric": []}}, "rubric should be a valid string"),
        ({"a": {"rubric": "x", "inputs": ["chunks"]}}, "retrieved_contexts"),
        ({"a": {"rubric": "x"}}, "needs an LLM judge"),
    ],
)
def test_a_bad_metric_is_refused_when_it_is_set(metrics, message):
    with pytest.raises(InputError, match=message):
        AnswerEvaluator(extra_metrics=metrics)


def test_a_lambda_is_not_written_to_yaml():
    with pytest.raises(InputError, match="top level of a module"):
        AnswerEvaluator(extra_metrics={"a": lambda response: 1}).to_dict()


def test_a_module_that_does_not_import_says_why(monkeypatch, tmp_path):
    Path("my_broken_metrics.py").write_text("import no_such_library")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("HAYSTACK_DESERIALIZATION_ALLOWLIST", "my_broken_metrics")
    with pytest.raises(InputError, match="No module named 'no_such_library'"):
        AnswerEvaluator(extra_metrics={"a": {"function": "my_broken_metrics.f"}})


def test_a_name_may_extend_one_of_the_four():
    assert ScoreAggregator({"answer_correctness_de": 1}).weights == {"answer_correctness_de": 1}
