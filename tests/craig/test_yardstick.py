"""A name is no identity: not of a judge, its weights, or the documents that were searched."""

import contextlib

import pytest
from haystack import Document, component
from haystack.components.retrievers.in_memory import InMemoryBM25Retriever
from haystack.document_stores.in_memory import InMemoryDocumentStore

import craig
from haystack_integrations.components.craig import (
    AnswerEvaluator,
    AnswerGenerator,
    BuiltinJudge,
    LLMJudge,
    ServerChatGenerator,
)
from tests.support.model_server import ModelServer, Reply, word_vector
from tests.support.parts import scored, scoring_pipeline, scripted_embedder, write_rows

FACT = "IMAP uses port 143."
ROWS = [{"question": f"Port {n}?", "reference": FACT, "answer": "It is 7.", "contexts": [FACT]} for n in range(12)]


def lenient(call):
    return {"statements": [found | {"verdict": 1} for found in call.fair["statements"]]}


def judged_at(url, embedding, out):
    evaluator = AnswerEvaluator(LLMJudge(ServerChatGenerator(url, "judge")), scripted_embedder(embedding))
    with contextlib.closing(scoring_pipeline(evaluator)) as pipeline:
        return craig.score(pipeline, write_rows("answers.jsonl", ROWS), out)


def test_a_judge_on_another_server_is_another_yardstick_unless_the_user_says_otherwise(server, cli):
    with ModelServer() as other:
        other.script["verify"] = lenient
        judged_at(server.url, server, "a"), judged_at(other.url, server, "b")
    refused = cli("gate", "a", "b")
    assert (refused.code, other.url.removesuffix("/v1") in refused.err, "--same-judge" in refused.err) == (
        2,
        True,
        True,
    )
    assert "as --same-judge says" in cli("gate", "a", "b", "--same-judge", "--json").json["notes"][0]
    judged_at(server.url.removesuffix("v1"), server, "c")
    assert cli("gate", "a", "c").code == 1


def test_same_judge_excuses_nothing_but_the_server(make_evaluator):
    for name, settings in (("a", {}), ("b", {"factuality": "ratio"})):
        craig.score(scoring_pipeline(make_evaluator(settings)), write_rows("answers.jsonl", ROWS[:1]), name)
    with pytest.raises(craig.InputError, match="factuality"):
        craig.gate("a", "b", same_judge=True)


def reworded(call):
    return {"statements": [found | {"reason": "Other words."} for found in call.fair["statements"]]}


@pytest.mark.parametrize(
    ("listing", "probe"),
    [
        ({}, lenient),
        ({}, reworded),
        ({"/v1/models": {"data": [{"id": "judge", "root": "/models/new", "created": 1}]}}, None),
        ({"/v1/models": {"data": [{"id": "file.gguf", "meta": {"n_params": 7}}]}}, None),
        ({"/api/tags": {"models": [{"name": "judge:latest", "digest": "new"}, {"name": "other"}]}}, None),
    ],
)
def test_the_cache_does_not_speak_for_other_weights(server, make_evaluator, listing, probe):
    assert [scored(make_evaluator(cache=True))["usage"]["evaluator"]["calls"] for _ in range(2)] == [6, 0]
    server.script, server.listings = {"verify": lenient, "probe": probe}, listing
    assert scored(make_evaluator(cache=True))["scores"]["faithfulness"] == 1


def test_other_weights_are_another_yardstick_and_another_time_of_day_is_none(server):
    for name, created in (("a", 1), ("b", 2)):
        server.listings = {"/v1/models": {"data": [{"id": "judge", "root": "/old", "created": created}]}}
        judged_at(server.url, server, name)
    assert craig.gate("a", "b").moved == []
    server.script = {"verify": lenient, "probe": lenient}
    with pytest.raises(craig.InputError, match=r"server\.verdicts: 1100 vs 1111"):
        craig.gate("a", judged_at(server.url, server, "c"))
    with pytest.raises(craig.InputError, match="other settings"):
        judged_at(server.url, server, "a")


@pytest.mark.parametrize("fault", ["the first probe fails", "the weights change during the run"])
def test_the_weights_are_checked_again_after_the_run(server, fault):
    judged_at(server.url, server, "a")
    first, server.counts = Reply("Wrong key.", 401) if "fails" in fault else None, {}
    server.script["probe"] = lambda call: (first or call.fair) if call.number == 1 else lenient(call)
    with pytest.raises(craig.InputError, match=r"server\.verdicts"):
        craig.gate("a", judged_at(server.url, server, "b"))


def test_weights_that_could_not_be_checked_are_named(server):
    server.script["probe"] = "I like lighthouses."
    assert "not by its weights" in craig.gate(judged_at(server.url, server, "a"), "a").notes[0]


def test_another_model_behind_the_scoring_embedders_name_is_another_yardstick(server):
    judged_at(server.url, server, "a")
    server.embed = lambda text: [value + 0.01 for value in word_vector(text)]
    assert craig.gate("a", judged_at(server.url, server, "rounded")).questions == 12
    server.embed = lambda text: word_vector(text)[::-1]
    with pytest.raises(craig.InputError, match=r"server\.vector"):
        craig.gate("a", judged_at(server.url, server, "b"))


def test_the_built_in_judge_tells_the_weights_on_its_server_apart(server):
    judge, told = BuiltinJudge(url=server.url, model="m"), []
    for odds in ({"Yes": -0.1, "No": -3}, {"No": -0.1, "Yes": -3}):
        server.script["logprobs"] = Reply("Yes", logprobs=odds)
        told.append(judge.revisions()["server.verdicts"])
    assert told == ["1111", "0000"]


def own_pipeline(server, evaluator, retriever):
    pipeline = scoring_pipeline(evaluator)
    pipeline.add_component("retriever", retriever)
    pipeline.add_component("generator", AnswerGenerator(ServerChatGenerator(server.url, "m")))
    pipeline.connect("retriever.documents", "generator.documents")
    pipeline.connect("generator.documents", "evaluator.documents")
    pipeline.connect("generator.response", "evaluator.response")
    return pipeline


def test_a_run_is_not_repeated_over_other_documents_in_ones_own_store(server, make_evaluator):
    (store := InMemoryDocumentStore()).write_documents(
        [Document(id="1", content=FACT), Document(id="2", content="No port.", meta={"a": {1: 2, "b": 3}})]
    )
    pipeline, rows = (
        own_pipeline(server, make_evaluator(), InMemoryBM25Retriever(store)),
        write_rows("t.jsonl", ROWS[:2]),
    )
    first = craig.evaluate(pipeline, rows, "run")
    assert (craig.evaluate(pipeline, rows, "run").info, len(server.steps("answer"))) == (first.info, 2)
    store.delete_documents(["1"])
    with pytest.raises(craig.InputError, match=r"index\.contents"):
        craig.evaluate(pipeline, rows, "run")
    assert craig.gate(first, craig.evaluate(pipeline, rows, "new")).manuals_differ


@component
class Search:
    @component.output_types(documents=list[Document])
    def run(self, query: str):
        return {"documents": [Document(content=FACT)]}


def test_a_finished_run_does_not_stand_in_for_a_system_that_cannot_be_seen_into(server, make_evaluator):
    rows, scorer = write_rows("t.jsonl", ROWS[:1]), {"scorer": scoring_pipeline(make_evaluator())}
    for name, system, how in (
        ("a", own_pipeline(server, make_evaluator(), Search()), {}),
        ("b", lambda _: FACT, scorer),
    ):
        assert craig.evaluate(system, rows, name, **how).summary()["failed_rows"] == 0
        with pytest.raises(craig.InputError, match=r"is finished.*new folder"):
            craig.evaluate(system, rows, name, **how)
