"""Opt-in: set CRAIG_TEST_JUDGE_URL and CRAIG_TEST_JUDGE_MODEL to a real server, such as Ollama."""

import contextlib
import os
import statistics

import pytest

from haystack_integrations.components.craig import (
    AnswerEvaluator,
    BuiltinJudge,
    LLMJudge,
    LocalEmbedder,
    ServerChatGenerator,
)
from tests.support.parts import SMALL_EMBEDDER, scored

URL, MODEL = os.environ.get("CRAIG_TEST_JUDGE_URL"), os.environ.get("CRAIG_TEST_JUDGE_MODEL")
pytestmark = pytest.mark.skipif(not (URL and MODEL), reason="no real judge server is named")


def test_each_score_fails_or_follows_from_its_evidence():
    """Any model will do."""
    judge = LLMJudge(
        ServerChatGenerator(URL, MODEL), cache=False, attempts=2, max_tokens=256, max_tokens_cap=512, max_concurrency=1
    )
    with contextlib.closing(AnswerEvaluator(judge, LocalEmbedder(SMALL_EMBEDDER))) as evaluator:
        record = scored(evaluator)
    for name, value in record["scores"].items():
        proof = record["evidence"][name]
        print(name, value, proof)
        if value is None:
            assert proof["cause"] in ("bad_reply", "no_statements", "length")
            assert proof["raw_reply"] is not None
        elif name == "answer_relevancy":
            assert value == pytest.approx(max(0, statistics.fmean(proof["cosines"])) * (not any(proof["noncommittal"])))
        elif name == "answer_correctness":
            assert value == pytest.approx(0.75 * proof["factual"] + 0.25 * max(0, proof["cosines"][0]))
        else:
            assert value == pytest.approx(statistics.fmean([v["verdict"] for v in proof["verdicts"]] or [0]))


@pytest.mark.models
def test_the_built_in_judge_reads_a_paraphrase_and_its_twin_from_logprobs():
    """This one needs a model that can read, such as Granite 3.3 2B."""
    sample = {
        "query": "How long are backups kept?",
        "documents": ["Backups are kept for a month. Logs are never deleted."],
    }
    with contextlib.closing(AnswerEvaluator(BuiltinJudge(url=URL, model=MODEL))) as evaluator:
        records = [
            scored(evaluator, **sample, response=response, reference="One month.")
            for response in ("A backup is stored for one month.", "Backups are never deleted.")
        ]
    assert [record["scores"]["faithfulness"] for record in records] == [1, 0]
    assert [record["evidence"]["answer_correctness"]["factual"] for record in records] == [1, 0]
    assert records[0]["scores"]["answer_relevancy"] > 0.4
