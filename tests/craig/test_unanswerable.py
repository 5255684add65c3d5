"""What a test set says in `unanswerable` reaches the evaluator, the record and a run's identity."""

import asyncio

import pytest
from haystack import Pipeline, component

import craig
from craig._ask.asker import Asker
from haystack_integrations.components.craig import AnswerEvaluator, ScoreAggregator
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.testsets import Row
from tests.support.parts import read_rows, scoring_pipeline, write_rows
from tests.support.runs import make_run, record

SAID = [True, False, None]


def length(response):
    return min(1, len(response) / 100)


@component
class Writer:
    @component.output_types(response=str)
    def run(self, query: str):
        return {"response": "Port 143."}


@component
class ForeignEvaluator:
    @component.output_types(result=dict)
    def run(self, query: str):
        return {"result": {"faithfulness": 1.0}}


@pytest.fixture
def fed(monkeypatch):
    """What the evaluator was given, call by call."""
    given, run_async = [], AnswerEvaluator.run_async

    async def noting(self, **inputs):
        given.append(inputs.get("unanswerable"))
        return await run_async(self, **inputs)

    monkeypatch.setattr(AnswerEvaluator, "run_async", noting)
    return given


def write_testset(said):
    return write_rows("t.jsonl", [{"question": f"Port {n}?", "unanswerable": flag} for n, flag in enumerate(said)])


def test_it_is_fed_stored_kept_and_part_of_a_runs_identity(make_evaluator, request):
    pipeline = scoring_pipeline(make_evaluator({"extra_metrics": {"length": length}, "metrics": ["length"]}))
    pipeline.add_component("writer", Writer())
    pipeline.connect("writer.response", "evaluator.response")
    fed = request.getfixturevalue("fed")  # only now, as the sockets are read from the real signature
    craig.evaluate(pipeline, write_testset(SAID), "run", concurrency=1)
    craig.score(pipeline, "run", "again", concurrency=1)
    assert fed == SAID * 2
    for run in ("run", "again"):
        assert [row.get("unanswerable", "unsaid") for row in read_rows(run)] == [True, False, "unsaid"]
    with pytest.raises(craig.InputError, match=r"other settings.*testset"):
        craig.evaluate(pipeline, write_testset([True, None, None]), "run")


def test_an_evaluator_without_the_input_is_not_fed():
    pipeline = Pipeline(connection_type_validation=False)
    pipeline.add_component("evaluator", ForeignEvaluator())
    pipeline.add_component("aggregator", ScoreAggregator())
    pipeline.connect("evaluator.result", "aggregator.result")
    assert asyncio.run(Asker(Stages(pipeline)).answer(Row("1", "Port?", unanswerable=True)))["unanswerable"]


@pytest.mark.parametrize("other", [{}, {"unanswerable": False}])
def test_rows_pair_only_where_they_say_the_same(other):
    make_run("a", [record(0, 1, unanswerable=True)]), make_run("b", [record(0, 1, **other)])
    assert craig.gate("a", "a").questions == 1
    with pytest.raises(craig.InputError, match="which are unanswerable"):
        craig.gate("a", "b")
