"""Estimated context recall, for a question without a reference."""

from pathlib import Path

import pytest

import craig
from examples.own_judge import WordJudge
from haystack_integrations.components.craig import AnswerEvaluator, Estimate
from haystack_integrations.components.craig.scored_rag import tool_reply
from tests.support.model_server import Reply
from tests.support.parts import scored, scripted_embedder
from tests.support.recorded import recorded_judge

REFUSAL = "The documents do not contain an answer."


def rated(rating):
    return {"reason": "Because.", "rating": rating}


def test_an_estimate_is_no_score_and_takes_no_more_calls_than_a_reference(make_evaluator, server):
    server.script["estimate"] = rated(3)
    known = scored(make_evaluator())
    calls = len(server.calls)
    record = scored(make_evaluator(), reference=None)
    assert (known["estimates"], record["estimates"]) == ({}, {"context_recall": 0.75})
    assert (record["scores"]["context_recall"], record["overall"]) == (None, None)
    assert record["evidence"]["context_recall"]["status"] == "skipped"
    assert len(server.calls) - calls < calls
    assert "Estimates: context_recall ~75%" in tool_reply(record)
    assert "Attachments" not in server.steps("estimate")[0].prompt  # which only the response says


@pytest.mark.parametrize(
    ("changes", "estimates"),
    [
        ({"documents": []}, {"context_recall": 0}),
        ({"documents": None}, {}),
        ({"metrics": ["faithfulness"]}, {}),
        ({"unanswerable": True}, {}),
    ],
)
def test_the_judge_is_asked_only_where_there_is_something_to_estimate(make_evaluator, server, changes, estimates):
    assert (scored(make_evaluator(), reference=None, **changes)["estimates"], server.steps("estimate")) == (
        estimates,
        [],
    )


@pytest.mark.parametrize(
    ("reply", "finding", "words"),
    [
        (rated(1), ("no_answer", "retriever"), "found nothing (estimated context recall ~25%)"),
        (rated(2), ("no_answer", "retriever"), "~40%"),
        (rated("4"), ("answer_not_used", "generator"), "seem to hold the answer"),
        (rated(7), ("no_answer", "retriever"), "A reference would tell"),
    ],
)
def test_it_tells_whose_fault_a_refusal_is(make_evaluator, server, reply, finding, words):
    server.script["estimate"] = reply
    (found,) = scored(make_evaluator(), reference=None, response=REFUSAL)["diagnosis"]
    assert ((found["code"], found["stage"]), words in found["message"]) == (finding, True)


def test_a_failed_estimate_says_why_and_fails_no_score(make_evaluator, server):
    server.script["estimate"] = "No idea."
    record = scored(make_evaluator(), reference=None)
    assert (record["estimates"], record["scores"]["faithfulness"]) == ({"context_recall": None}, 0.75)
    assert "bad_reply" in record["evidence"]["context_recall"]["estimate"]["reason"]
    assert "score_failed" not in [finding["code"] for finding in record["diagnosis"]]


def test_chunks_that_are_too_long_are_rated_in_parts(make_evaluator, server):
    def rate(call):
        parts = call.fields["passages"].splitlines()
        return Reply("maximum context length", 400) if len(parts) > 1 else rated(4 * ("Polling" in parts[0]))

    server.script["estimate"] = rate
    estimate = scored(make_evaluator(), reference=None)["evidence"]["context_recall"]["estimate"]
    assert (estimate["value"], "in parts" in estimate["reason"]) == (1, True)


def test_its_prompt_can_be_replaced_under_the_same_yardstick(make_evaluator, server):
    evaluator = make_evaluator(prompts={"estimate": "Bewerte von 0 bis 4."})
    scored(evaluator, reference=None)
    assert server.steps("estimate")[0].prompt.startswith("Bewerte")
    assert evaluator.yardstick() == make_evaluator().yardstick()


@pytest.mark.parametrize(("reply", "estimates"), [(None, []), (Estimate(value=0.25), [0.25]), ({"value": 2}, [None])])
def test_a_users_judge_may_give_one(server, reply, estimates):
    judge = type("Own", (WordJudge,), {"estimate_recall": lambda *_: reply} if reply else {})()
    record = scored(AnswerEvaluator(judge, scripted_embedder(server)), reference=None)
    assert list(record["estimates"].values()) == estimates


@pytest.mark.models
@pytest.mark.parametrize(
    ("question", "answer", "nearby"),
    [
        (
            "How long does the battery last?",
            "One charge is enough for nine hours of use.",
            "The battery is charged by USB.",
        ),
        (
            "Wer genehmigt Dienstreisen?",
            "Jede Reise muss die Teamleitung freigeben.",
            "Dienstreisen bucht man im Portal.",
        ),
    ],
)
def test_the_builtin_judge_rates_an_answer_above_its_topic(question, answer, nearby):
    evaluator, other = AnswerEvaluator(recorded_judge()), "Visitors park behind the main building."
    found, missed = (
        scored(evaluator, query=question, documents=[other, text], reference=None, metrics=["context_recall"])
        for text in (f"{nearby} {answer}", nearby)
    )
    assert missed["estimates"]["context_recall"] < min(0.5, found["estimates"]["context_recall"])
    estimate = found["evidence"]["context_recall"]["estimate"]
    assert (estimate["chunk"], answer in estimate["passage"]) == (2, True)


@pytest.mark.models
def test_the_builtin_judge_reads_the_line_on_the_subject_among_lines_of_the_right_form():
    files = [Path(craig.__file__).parent / "sample/manual" / name for name in ("wartung.md", "backups.md")]
    chunks = [part for file in files for part in file.read_text(encoding="utf-8").split("\n## ")[1:]]
    asked = {"query": "How often are backups made?", "documents": chunks, "reference": None}
    record = scored(AnswerEvaluator(recorded_judge()), **asked, metrics=["context_recall"])
    assert "every night" in record["evidence"]["context_recall"]["estimate"]["passage"]
    assert record["estimates"]["context_recall"] > 0.5
