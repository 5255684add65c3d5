"""Opt-in: set CRAIG_TEST_JUDGE_URL and CRAIG_TEST_JUDGE_MODEL to a real server, such as Ollama.

CRAIG_TEST_JUDGE_WINDOW, the server's context length, adds a test of prompts that are too long for it.
"""

import contextlib
import os
import statistics

import pytest
from haystack import Document
from pydantic import BaseModel

from haystack_integrations.components.craig import (
    AnswerEvaluator,
    AnswerGenerator,
    BuiltinJudge,
    JudgeError,
    JudgeTask,
    LLMJudge,
    LocalEmbedder,
    QueryRephraser,
    ServerChatGenerator,
)
from haystack_integrations.components.craig._core.loop import wait
from tests.support.parts import SMALL_EMBEDDER, scored

URL, MODEL = os.environ.get("CRAIG_TEST_JUDGE_URL"), os.environ.get("CRAIG_TEST_JUDGE_MODEL")
WINDOW = int(os.environ.get("CRAIG_TEST_JUDGE_WINDOW", "0"))
pytestmark = pytest.mark.skipif(not (URL and MODEL), reason="no real judge server is named")


class Said(BaseModel):
    text: str


def test_it_rephrases_and_streams_an_answer_at_an_address_with_a_query():
    chat = ServerChatGenerator(f"{URL}?api-version=1", MODEL, generation_kwargs={"max_tokens": 300, "temperature": 0})
    pieces, chunks = [], [Document(content="IMAP uses port 143.")]
    answer = AnswerGenerator(chat).run("Which port does IMAP use?", chunks, streaming_callback=pieces.append)["answer"]
    assert "".join(piece.content for piece in pieces) == answer.data != ""
    rephrasing = QueryRephraser(chat, when="always").run("Which port does IMAP use?")["rephrasing"]
    assert ("IMAP" in rephrasing["query"], rephrasing["usage"]["prompt_tokens"] > 100) == (True, True)


@pytest.mark.skipif(not WINDOW, reason="the server's context length is not named")
def test_a_prompt_past_the_window_is_never_judged_as_if_it_had_been_read():
    """Digits take many tokens to a word, so the count of a cut prompt looks honest."""
    judge = LLMJudge(ServerChatGenerator(URL, MODEL), max_tokens=8, max_tokens_cap=8, cache=False)
    prompt = "1234567890123 " * (WINDOW // 4)
    with pytest.raises(JudgeError) as error:
        wait(judge.complete(prompt, Said, JudgeTask("?")))
    assert error.value.cause in ("context_length", "prompt_truncated")


@pytest.mark.models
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
