"""The shipped heads on the real default model's states, as this processor computes them."""

import numpy as np
import pytest
from haystack import Document
from scipy.special import logit

from haystack_integrations.components.craig import AnswerEvaluator, AnswerGenerator, BuiltinJudge, QueryRephraser
from haystack_integrations.components.craig._core.loop import wait
from haystack_integrations.components.craig._core.usage import Meter
from haystack_integrations.components.craig.generator._marks import supporting_chunks
from tests.support.parts import scored
from tests.support.recorded import recorded_judge

SAMPLE = {
    "query": "How do I empty the dust bin?",
    "documents": [
        "Switch the robot off. Press the grey latch and pull the bin out. Never rinse the filter with water."
    ],
    "reference": "Switch it off, press the grey latch and pull the bin out.",
    "response": "Turn the robot off first. Drücken Sie dann den grauen Riegel. Wash the filter under the tap.",
    "metrics": ["faithfulness", "answer_correctness"],
}


@pytest.mark.models
@pytest.mark.default_model
def test_they_judge_rightly_and_as_the_recording_does():
    real, recorded = (
        scored(evaluator, **SAMPLE) for evaluator in (AnswerEvaluator(), AnswerEvaluator(recorded_judge()))
    )
    assert [verdict["verdict"] for verdict in real["evidence"]["faithfulness"]["verdicts"]] == [1, 1, 0]
    compared = real["evidence"]["answer_correctness"]
    assert [(v["statement"], v["contradicted"]) for v in compared["verdicts"] if v["label"] == "FN"] == [
        ("and pull the bin out.", False)
    ]
    ours, theirs = (
        logit(np.clip([v["probability"] for each in record["evidence"].values() for v in each["verdicts"]], 0.02, 0.98))
        for record in (real, recorded)
    )
    assert ours == pytest.approx(theirs, abs=1)


@pytest.mark.models
@pytest.mark.default_model
def test_the_rephraser_keeps_a_new_topic_apart_and_the_judge_resolves_a_follow_up():
    said = ["How do I switch attachments to S3?", "Set the bucket [1].", "What is the Cleanio robot?", "A vacuum [2]."]
    history = [{"role": ("user", "assistant")[place % 2], "content": text} for place, text in enumerate(said * 6)]
    assert QueryRephraser().run("How long is the warranty?", history[:-2])["query"] == "How long is the warranty?"
    follow_up = {"query": "How do I empty it?", "history": history, "metrics": ["faithfulness"]}
    judged = scored(AnswerEvaluator(), **SAMPLE | follow_up)["judged_question"]
    assert ("Cleanio" in judged, "S3" in judged) == (True, False)


@pytest.mark.models
@pytest.mark.default_model
def test_the_generator_cites_the_chunk_that_supports_its_answer():
    texts = ["The dust bin holds little, and its filter lasts for months.", "Change the filter every 3 months."]
    generator, pieces = AnswerGenerator(), []
    output = generator.run(
        "How often is the filter changed?", [Document(content=t) for t in texts], None, pieces.append
    )
    assert (output["response"][-4:], "".join(piece.content for piece in pieces)) == (" [2]", output["response"])


@pytest.mark.models
@pytest.mark.default_model
@pytest.mark.parametrize(
    ("answer", "cited"),
    [
        ("Change the filter every 9 months.", []),
        ("Der Filter wird alle 3 Monate gewechselt.", [5]),
        ("The provided text does not offer information on how often the battery is changed.", []),
    ],
)
def test_a_mark_is_found_by_meaning_and_never_by_words_alone(answer, cited):
    texts = ["The bin holds little.", "The cable is long.", "Wipe the wheels.", "It weighs 3 kg."]
    texts.append("Change the filter every 3 months.")
    assert wait(supporting_chunks(BuiltinJudge(), "How often?", answer, texts, Meter())) == cited
