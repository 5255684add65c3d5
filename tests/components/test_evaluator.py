import asyncio
import copy
import math
import pickle

import pytest
from haystack import Document, Pipeline
from haystack.dataclasses import ChatMessage
from openai import AsyncOpenAI
from ragas.embeddings import OpenAIEmbeddings
from ragas.llms import llm_factory
from ragas.metrics import collections

from haystack_integrations.components.craig import AnswerEvaluator, InputError, ScoreAggregator
from haystack_integrations.components.craig.records import format_score
from haystack_integrations.components.evaluators.ragas import RagasEvaluator
from tests.support.parts import SAMPLE, scored, write_rows

REFUSAL = "I'm sorry, but I don't have that information in the provided documentation."


async def stock_scores(server, sample):
    async with AsyncOpenAI(base_url=server.url, api_key="unused") as client:
        llm, embeddings = llm_factory("judge", client=client), OpenAIEmbeddings(client, "e")
        metrics = [
            collections.AnswerCorrectness(llm, embeddings),
            collections.ContextRecall(llm),
            collections.AnswerRelevancy(llm, embeddings),
            collections.Faithfulness(llm),
        ]
        return (await RagasEvaluator(metrics).run_async(**sample))["result"]


@pytest.mark.parametrize(
    "changes", [{}, {"response": "IMAP uses port 143."}, {"response": "Cats purr loudly.", "documents": ["Dogs bark."]}]
)
def test_scores_and_prompts_equal_stock_ragas(server, make_evaluator, changes):
    stock = asyncio.run(stock_scores(server, SAMPLE | changes))
    stock_prompts = {call.prompt for call in server.calls}
    server.calls.clear()
    ours = scored(make_evaluator({"noncommittal": "all"}), **changes)
    assert ours["scores"] == pytest.approx({name: result.value for name, result in stock.items()}, abs=1e-9)
    # Where nothing of the reference is found, the judge is also asked whether it says that there is no answer.
    assert {call.prompt for call in server.calls if call.fields != {"response": SAMPLE["reference"]}} == stock_prompts
    assert ScoreAggregator().run(stock)["overall"] == pytest.approx(ours["overall"], abs=1e-9)


def test_the_articles_verdicts_and_cosines_give_its_scores(server, make_evaluator):
    question, reference = "Which protocols fetch mail?", "Mail is fetched with IMAP, IMAPS, POP3 and POP3S."
    response = "Mail uses standard protocols. IMAP and IMAPS work. POP3 and POP3S work. All four protocols fetch mail."
    expected = ["Protocols fetch mail.", *(f"Mail is fetched with {n}." for n in ("IMAP", "IMAPS", "POP3", "POP3S"))]
    cosines = {response: 0.9, "Generated?": 0.64}
    server.embed = lambda text: [cosines.get(text, 1.0), math.sqrt(1 - cosines.get(text, 1.0) ** 2)]
    server.script = {
        "statements": lambda call: {"statements": expected} if call.fields["answer"] == reference else call.fair,
        "classify": lambda call: {
            "TP": [{"statement": s, "reason": ""} for s in call.fields["answer"]],
            "FP": [],
            "FN": [],
        },
        "question": {"question": "Generated?", "noncommittal": 0},
    }
    record = scored(
        make_evaluator(), query=question, response=response, reference=reference, documents=[response, reference]
    )
    assert [format_score(v) for v in (*record["scores"].values(), record["overall"])] == [
        "0.98",
        "1.00",
        "0.64",
        "1.00",
        "0.94",
    ]
    assert record["diagnosis"] == []


@pytest.mark.parametrize(("factuality", "factual"), [("f1", 4 / 7), ("ratio", 2 / 5)])
def test_factual_part(make_evaluator, factuality, factual):
    record = scored(make_evaluator({"factuality": factuality}))
    proof = record["evidence"]["answer_correctness"]
    assert record["scores"]["answer_correctness"] == pytest.approx(0.75 * factual + 0.25 * proof["cosines"][0])
    assert [verdict["label"] for verdict in proof["verdicts"]] == ["TP", "TP", "FP", "FP", "FN"]


@pytest.mark.parametrize(("rule", "zero"), [("any", True), ("all", False)])
def test_one_noncommittal_question(server, make_evaluator, rule, zero):
    server.script["question"] = lambda call: {"question": "How is mail fetched?", "noncommittal": int(call.choice == 1)}
    assert scored(make_evaluator({"noncommittal": rule}))["scores"]["answer_relevancy"] == pytest.approx(
        0 if zero else 1
    )


@pytest.mark.parametrize("response", [REFUSAL, "Dazu habe ich leider keine Informationen.", "", " \n", "[1]"])
def test_a_refusal_or_blank_is_a_result(make_evaluator, response):
    record = scored(make_evaluator(), response=response)
    proof = record["evidence"]["answer_correctness"]
    assert proof["factual"] == record["scores"]["answer_relevancy"] == record["scores"]["faithfulness"] == 0
    assert record["scores"]["answer_correctness"] == pytest.approx(0.25 * sum(proof["cosines"]))
    assert record["scores"]["context_recall"] == pytest.approx(2 / 3)


def test_a_refusal_in_unusual_words_is_known_by_the_judge(server, make_evaluator):
    server.script["statements"] = lambda call: {"statements": []} if "Beats" in call.fields["answer"] else call.fair
    server.script["question"] = {"question": "How?", "noncommittal": 1}
    record = scored(make_evaluator(), response="Beats me.")
    assert record["evidence"]["answer_correctness"]["factual"] == record["scores"]["faithfulness"] == 0


def test_where_the_reference_has_no_answer_only_a_refusal_is_right(make_evaluator):
    reference = "The documents do not contain an answer."
    refused = scored(make_evaluator(), response=REFUSAL, reference=reference, documents=[])
    assert (refused["overall"], refused["diagnosis"]) == (1, [])
    answered = scored(make_evaluator(), reference=reference)
    assert answered["evidence"]["answer_correctness"]["factual"] == 0
    assert [finding["code"] for finding in answered["diagnosis"]] == ["hallucination"]


@pytest.mark.parametrize("reference", [None, "", "  "])
def test_no_reference_skips_two_metrics(make_evaluator, reference):
    record = scored(make_evaluator(), reference=reference)
    assert [proof["status"] for proof in record["evidence"].values()] == ["skipped", "skipped", "scored", "scored"]
    assert record["overall"] is record["scores"]["context_recall"] is None


def test_no_chunks_score_zero_but_unconnected_chunks_are_skipped(make_evaluator):
    for documents, expected in (([], 0), ([" "], 0), (None, None)):
        scores = scored(make_evaluator(), documents=documents)["scores"]
        assert scores["context_recall"] == scores["faithfulness"] == expected


@pytest.mark.parametrize(("vector", "raw"), [([-0.8, 0.6], -0.8), ([0.0, 0.0], 0)])
def test_negative_cosine_and_zero_vector(server, make_evaluator, vector, raw):
    server.embed = lambda text: [1.0, 0.0] if text in (SAMPLE["query"], SAMPLE["reference"]) else vector
    record = scored(make_evaluator())
    assert record["scores"]["answer_relevancy"] == 0
    assert record["evidence"]["answer_relevancy"]["cosines"] == pytest.approx([raw] * 3)
    assert record["scores"]["answer_correctness"] == pytest.approx(0.75 * 4 / 7)


def test_citation_marks_are_no_claims_and_haystack_types_are_taken(make_evaluator):
    cited = (
        SAMPLE["response"].replace("143.", "143, according to [1].").replace("110.", "110.【2†source】")
        + "\nSources: [1][2]"
    )
    documents = [Document(content=text) for text in SAMPLE["documents"]]
    record = scored(make_evaluator(), response=[ChatMessage.from_assistant(cited)], documents=documents)
    assert record["scores"] == scored(make_evaluator())["scores"]
    assert record["response"] == cited


def test_the_reference_is_found_in_a_test_set(make_evaluator):
    write_rows("set.jsonl", [{"question": "how is  mail fetched", "ground_truth": SAMPLE["reference"]}])
    evaluator = make_evaluator({"testset": "set.jsonl"})
    assert scored(evaluator, reference=None)["scores"]["context_recall"] == pytest.approx(2 / 3)
    assert scored(evaluator, reference=None, query="Another?")["overall"] is None


def test_further_metrics_are_added_and_weighted_in_yaml(server, make_evaluator):
    server.script["other"] = {"reason": "useful", "verdict": 1}
    extras = {"exact": "ExactMatch", "precision": {"type": "ragas.metrics.collections.ContextPrecisionWithReference"}}
    pipeline = Pipeline()
    pipeline.add_component("evaluator", make_evaluator({"extra_metrics": extras}))
    pipeline.add_component("aggregator", ScoreAggregator({"exact": 1, "precision": 3}))
    pipeline.connect("evaluator", "aggregator")
    loaded = Pipeline.loads(pipeline.dumps())
    assert loaded.run(SAMPLE)["aggregator"]["overall"] == pytest.approx(0.75)
    assert loaded.run(SAMPLE | {"reference": None})["aggregator"]["scores"]["exact"] is None
    loaded.close()


def test_results_can_be_copied_and_pickled(make_evaluator):
    result = make_evaluator().run(**SAMPLE)["result"]
    assert pickle.loads(pickle.dumps(copy.deepcopy(result)))["faithfulness"].value == 0.75


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"factuality": "f2"}, "f1"),
        ({"metrics": ["faithfullness"]}, "Did you mean 'faithfulness'"),
        ({"extra_metrics": {"p": "ContextPrecisionWithReference"}}, "needs an LLM judge"),
        ({"judge": "builtin"}, "must be a Haystack component"),
    ],
)
def test_bad_settings(settings, message):
    with pytest.raises(InputError, match=message):
        AnswerEvaluator(**settings)
