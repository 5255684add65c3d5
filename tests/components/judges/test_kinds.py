"""The judge that the user chose, and no pattern, says what is a refusal."""

import pytest

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig._text.other_languages import other_language
from tests.support.model_server import Reply
from tests.support.parts import scored

FACT = "Messages cannot be answered while the terminal is restarting."


def codes(record):
    return [finding["code"] for finding in record["diagnosis"]]


def test_a_fact_in_the_words_of_a_refusal_is_a_fact(make_evaluator):
    sample = {"documents": [FACT], "reference": FACT}
    declined, answered = (scored(make_evaluator(), **sample, response=text) for text in ("I don't know.", FACT))
    assert (declined["scores"]["faithfulness"], codes(declined)) == (0, ["weak_generation"])
    assert (answered["scores"]["faithfulness"], codes(answered)) == (1, [])


def test_a_refusal_in_any_words_is_one_if_the_judge_says_so(server, make_evaluator):
    server.script["question"] = lambda call: call.fair | {"noncommittal": 1}
    record = scored(make_evaluator(), response="Beats me.", reference="Nobody wrote that down.")
    assert set(record["scores"].values()) == {1}


def test_advice_beside_a_refusal_is_judged_alone(server, make_evaluator):
    server.script["question"] = lambda call: call.fair | {"noncommittal": int("know" in call.fields["response"])}
    advice = "Try pressing the green key twice."
    record = scored(make_evaluator(), response=f"I don't know how to do that at all. {advice}", unanswerable=True)
    assert (record["evidence"]["faithfulness"]["statements"], codes(record)) == ([advice], ["hallucination"])


def test_an_answer_with_the_fixed_refusal_contradicts_itself(make_evaluator):
    response = f"{FACT}\n\nThe documents do not contain an answer to this question."
    assert codes(scored(make_evaluator(), documents=[FACT], reference=FACT, response=response)) == [
        "self_contradiction"
    ]


def test_a_test_set_has_the_last_word_on_unanswerable(make_evaluator):
    refusal = {"response": "I don't know."}
    said = scored(make_evaluator(), **refusal, reference=None, unanswerable=True)
    assert (said["overall"], said["unanswerable"], said["reference"]) == (1, True, None)
    denied = scored(make_evaluator(), **refusal, reference="The documents do not leave the office.", unanswerable=False)
    assert denied["scores"]["answer_correctness"] < 0.25
    with pytest.raises(InputError, match="unanswerable"):
        scored(make_evaluator(), unanswerable="no")


def test_where_the_judge_cannot_tell_the_other_scores_stand_with_doubt(server, make_evaluator):
    server.script["question"] = Reply("no", status=401)
    record = scored(make_evaluator())
    assert (record["scores"]["faithfulness"], record["evidence"]["faithfulness"]["unsure"]) == (0.75, 1)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Hoe lang is de code geldig? De code is drie dagen geldig.", "nl"),
        ("¿Cuánto dura la garantía? La garantía dura dos años.", "es"),
        ("Код действует три дня.", "ru"),
        ("who sang la vie en rose\nÉdith Piaf", None),
        ("aws s3 cp s3://bucket/key /tmp/x --sse aws:kms", None),
        ("| Typ | Spannung |\n|---|---|\n| L1 | 230 V |", None),
        ("", None),
    ],
)
def test_only_a_clear_case_is_another_language(text, code):
    assert other_language(text, ("en", "de")) == code
