"""The text that is scored is the answer, and a low or missing score is not health."""

import itertools
import json

import pytest
from haystack import Document
from haystack.dataclasses import ChatMessage, ToolCall

import craig
from haystack_integrations.components.craig import AnswerGenerator, Chatbot, ServerChatGenerator
from haystack_integrations.components.craig.diagnosis import THRESHOLDS, diagnose
from haystack_integrations.components.craig.records import WEIGHTS, new_evidence
from tests.support.model_server import Reply
from tests.support.other_api import OtherApi
from tests.support.parts import scored, scoring_pipeline, write_rows

FACT = "The fuse is 16 A."
THOUGHT = "<think>\nMaybe the fuse is 10 A. Let me look again.\n</think>"
ROW = {"question": "Which fuse?", "reference": FACT}
CALL = ToolCall("search", {"query": "fuse"}, id="1")


def test_every_low_score_gives_a_finding():
    for values in itertools.product([None, 0.05, 0.9], repeat=5):
        scores = dict(zip([*WEIGHTS, "own"], values, strict=True))
        evidence = {name: new_evidence("skipped" if value is None else "scored") for name, value in scores.items()}
        assert bool(diagnose(scores, evidence, None, THRESHOLDS)) == (0.05 in values), scores


def test_only_a_row_with_all_its_scores_is_healthy(make_evaluator):
    rows = [ROW | {"id": n, "answer": text, "contexts": [FACT]} for n, text in enumerate([FACT, "Bananas grow."])]
    pipeline = scoring_pipeline(make_evaluator({"metrics": ["answer_correctness"]}))
    run = craig.score(pipeline, write_rows("t.jsonl", rows), "run")
    assert run.summary()["diagnoses"] == {"partly_scored": 1, "wrong_answer": 1}
    assert '"healthy"' not in craig.report(run, out="page.html").read_text(encoding="utf-8")


def test_of_an_agents_messages_the_last_answer_is_scored(make_evaluator):
    steps = [
        *(ChatMessage.from_system("Be brief."), ChatMessage.from_user("Which fuse?")),
        *(ChatMessage.from_assistant("I will look.", tool_calls=[CALL]), ChatMessage.from_tool("16 A", CALL)),
    ]
    replies = [ChatMessage.from_assistant(FACT), ChatMessage.from_assistant("Another choice.")]
    for messages in ([*steps, replies[0]], [*steps[2:], replies[0]], replies):
        assert scored(make_evaluator(), response=messages)["response"] == FACT
    for end in (2, 3, 4):
        with pytest.raises(craig.InputError, match="no answer to score"):
            scored(make_evaluator(), response=steps[:end])


@pytest.fixture
def ask(make_evaluator):
    """The record of a chatbot that sends this message."""
    runs = itertools.count()

    def record(message, finish="stop", chunk=FACT):
        with OtherApi() as api:
            api.reply = {"choices": [{"message": message, "finish_reason": finish}], "retrieved_contexts": [chunk]}
            how = {"scorer": scoring_pipeline(make_evaluator())}
            run = craig.evaluate(Chatbot(api.url, "m"), write_rows("t.jsonl", [ROW]), f"run{next(runs)}", **how)
        return next(run.records())

    return record


@pytest.mark.parametrize("thought", [THOUGHT, THOUGHT.removeprefix("<think>\n"), THOUGHT * 2])
def test_reasoning_is_kept_and_not_judged_whoever_wrote_the_answer(ask, make_evaluator, thought):
    text, scorer = f"{thought}\n\n{FACT}", scoring_pipeline(make_evaluator())
    runs = [
        craig.score(scorer, write_rows("t.jsonl", [ROW | {"answer": text, "contexts": [FACT]}]), "scored"),
        craig.evaluate(lambda _: (text, [FACT]), "t.jsonl", "function", scorer=scorer),
        craig.score(scorer, "function", "again"),
    ]
    for record in (ask({"content": text}), *(next(run.records()) for run in runs)):
        assert (record["response"], record["reasoning"], record["scores"]["faithfulness"]) == (FACT, thought, 1)


@pytest.mark.parametrize(
    ("message", "finish", "cause"),
    [
        ({"content": None, "tool_calls": [{"id": "1"}]}, "tool_calls", "a tool call"),
        ({"content": "I will look.", "function_call": {"name": "search"}}, "stop", "a tool call"),
        ({"content": "<think>Maybe"}, "length", "before its answer began"),
        ({"content": None, "reasoning_content": "Maybe"}, "stop", "before its answer began"),
    ],
)
def test_a_reply_that_is_no_answer_fails_its_row(ask, message, finish, cause):
    record = ask(message, finish)
    assert (cause in record["error"], record["overall"]) == (True, None)


def test_a_tool_call_is_no_answer_at_a_path_of_ones_own_either():
    with OtherApi() as api, pytest.raises(craig.ServiceError, match="a tool call"):
        api.reply = {"message": {"content": "", "tool_calls": [{"function": {"name": "search"}}]}}
        Chatbot(api.url, request={"q": "${question}"}, response="message.content").run("Which fuse?")


def test_half_an_emoji_is_scored(ask, make_evaluator):
    record = ask({"content": f"{FACT} \ud83d"}, chunk=f"{FACT} \ude00")
    assert (record["response"], record["overall"] is None) == (f"{FACT} \ufffd", False)
    halves = dict.fromkeys(("query", "response", "reference"), f"{FACT} \ud83d") | {"documents": [f"{FACT} \ud83d"]}
    assert json.dumps(scored(make_evaluator(), **halves), ensure_ascii=False).encode().count(b"scored") == 4


def test_the_generators_server_may_split_an_emoji_but_not_call_a_tool(server):
    generator, chunks, pieces = AnswerGenerator(ServerChatGenerator(server.url, "m")), [Document(content=FACT)], []
    server.script["answer"] = "16 A, \ud83d\ude00 [1]"  # a stream is cut after seven characters
    answer = generator.run("Which fuse?", chunks, streaming_callback=lambda piece: pieces.append(piece.content))
    assert "".join(pieces) == answer["response"] == "16 A, 😀 [1]"
    server.script["answer"] = Reply(None, message={"tool_calls": [{"id": "1"}]})
    with pytest.raises(craig.ServiceError, match="a tool call"):
        generator.run("Which fuse?", chunks)
