"""The shipped heads on the real default model's states, as this processor computes them."""

import numpy as np
import pytest
from scipy.special import logit

from haystack_integrations.components.craig import AnswerEvaluator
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
