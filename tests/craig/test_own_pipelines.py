"""Users' own Haystack pipelines and agents, with our evaluator in them and without."""

import asyncio
import gc
import signal
import threading
import time
from pathlib import Path

import pytest
from haystack import Document, Pipeline, SuperComponent, component
from haystack.components.builders import AnswerBuilder
from haystack.components.converters import OutputAdapter
from haystack.components.rankers import LostInTheMiddleRanker
from haystack.dataclasses import ChatMessage, ToolCall
from haystack.tools import ComponentTool, tool

import craig
from haystack_integrations.components.craig.stock_outputs import tool_chunks
from tests.support import stock
from tests.support.model_server import Reply
from tests.support.parts import scoring_pipeline
from tests.support.stock import BACKUPS, IMAP, ROWS


@pytest.fixture
def scorer(make_evaluator):
    return scoring_pipeline(make_evaluator())


def first(run):
    return next(run.records())


@pytest.mark.parametrize("scores_itself", [False, True])
def test_a_stock_generators_tokens_time_and_marks_reach_the_record(server, make_evaluator, scorer, scores_itself):
    server.script["answer"], pipeline = (
        Reply(f"{IMAP} [1]", delay=0.2, prompt_tokens=77, finish="length"),
        stock.rag(server),
    )
    if scores_itself:
        stock.with_scores(pipeline, make_evaluator(), response="llm.replies", documents="retriever.documents")
    run = craig.evaluate(pipeline, ROWS[:1], scorer=None if scores_itself else scorer)
    record = first(run)
    assert [(source["path"], source["cited"]) for source in record["sources"]] == [
        ("IMAP.md", True),
        ("Back.md", False),
    ]
    assert (record["scores"]["faithfulness"], record["cut_off"]) == (1, True)
    assert list(record["usage"]) == ["retriever", "generator", "evaluator"]
    used = record["usage"]["generator"]
    assert (used["calls"], used["prompt_tokens"], used["completion_tokens"], used["seconds"] >= 0.2) == (1, 77, 5, True)
    assert "sk-hidden" not in (run.path / "run.json").read_text()


def test_a_rebuilt_pipeline_resumes_its_run_only_over_the_same_documents(server, scorer):
    server.script["answer"] = lambda call: Reply("Busy.", 503) if ROWS[1]["question"] in call.prompt else IMAP
    assert craig.evaluate(stock.rag(server), ROWS[:2], "run", scorer=scorer).summary()["failed_rows"] == 1
    del server.script["answer"]
    (changed := stock.rag(server)).get_component("retriever").document_store.write_documents([Document(content="New.")])
    with pytest.raises(craig.InputError, match=r"index\.contents"):
        craig.evaluate(changed, ROWS[:2], "run", scorer=scorer)
    assert craig.evaluate(stock.rag(server), ROWS[:2], "run", scorer=scorer).summary()["failed_rows"] == 0


def test_tokens_and_marks_reach_the_record_in_a_plain_run_of_the_pipeline(server, make_evaluator):
    pipeline = stock.with_scores(
        stock.rag(server), make_evaluator(), response="llm.replies", documents="retriever.documents"
    )
    record = pipeline.run({"query": "When do backups run?"})["aggregator"]["record"]
    pipeline.close()
    assert (record["sources"][0]["cited"], record["usage"]["generator"]["completion_tokens"]) == (True, 6)


@pytest.mark.parametrize("wiring", ["none", "evaluator", "both"])
@pytest.mark.parametrize("settings", [{}, {"reference_pattern": r"\[(\d+)\]"}])
def test_an_answer_builders_answers_connect(server, make_evaluator, scorer, wiring, settings):
    server.script["answer"], pipeline = f"{BACKUPS} [2]", stock.rag(server)
    pipeline.add_component("builder", AnswerBuilder(**settings))
    pipeline.connect("llm.replies", "builder.replies").connect("retriever.documents", "builder.documents")
    if wiring != "none":
        stock.with_scores(pipeline, make_evaluator(), response="builder.answers")
    if wiring == "both":
        pipeline.connect("builder.answers", "aggregator.answer")
    record = first(craig.evaluate(pipeline, ROWS[:1], scorer=scorer if wiring == "none" else None))
    assert (record["response"], record["retrieved_contexts"][1]) == (f"{BACKUPS} [2]", BACKUPS)
    assert ([source["cited"] for source in record["sources"]], record["scores"]["faithfulness"]) == ([False, True], 1)
    assert record["usage"]["generator"]["completion_tokens"] == 6


def test_the_chunks_are_those_after_a_ranker(server, scorer):
    pipeline = Pipeline()
    pipeline.add_component("retriever", stock.retriever())
    pipeline.add_component("ranker", LostInTheMiddleRanker(top_k=1))
    for name in ("prompt", "llm"):
        pipeline.add_component(name, stock.rag(server).remove_component(name))
    pipeline.connect("retriever", "ranker").connect("ranker", "prompt.documents").connect("prompt", "llm.messages")
    assert first(craig.evaluate(pipeline, ROWS, scorer=scorer))["retrieved_contexts"] == [IMAP]


def test_the_answer_is_what_the_pipeline_ends_in(server, scorer):
    def with_part(pipeline, name, part, socket):
        pipeline.add_component(name, part)
        return pipeline.connect("llm.replies", f"{name}.{socket}")

    adapter = OutputAdapter("{{ replies[0].text | upper }}", str)
    pipeline = with_part(stock.rag(server), "shout", adapter, "replies")
    assert first(craig.evaluate(pipeline, ROWS, scorer=scorer))["response"] == f"{IMAP.upper()} [1]"
    with_part(pipeline, "grader", OutputAdapter("Polite: {{ replies | length }}", str), "replies")
    assert "ends in both" in first(craig.evaluate(pipeline, ROWS, scorer=scorer))["error"]


def test_an_answer_without_marks_is_judged_against_all_that_was_found(server, make_evaluator):
    server.script["answer"], pipeline = "It is port 7.", stock.rag(server)
    pipeline.add_component("builder", AnswerBuilder(reference_pattern=r"\[(\d+)\]"))
    pipeline.connect("llm.replies", "builder.replies").connect("retriever.documents", "builder.documents")
    scores = first(craig.evaluate(stock.with_scores(pipeline, make_evaluator(), response="builder.answers"), ROWS))[
        "scores"
    ]
    assert (scores["faithfulness"], scores["context_recall"]) == (0, 1)


def test_a_super_component_keeps_its_names_for_the_inputs(server, scorer):
    whole = SuperComponent(
        stock.rag(server), {"question": ["retriever.query", "prompt.query"]}, {"llm.replies": "replies"}
    )
    assert first(craig.evaluate(whole, ROWS, scorer=scorer))["response"] == f"{IMAP} [1]"


def test_an_agent_may_answer_a_follow_up_from_its_last_search(server, scorer):
    agent, rows = stock.agent(server), [{"question": q, "conversation": "c"} for q in ("IMAP?", "Say that again.")]
    server.script["answer"] = lambda call: IMAP if len(call.body["messages"]) > 2 else stock.searches_then_answers(call)
    assert [r["scores"]["faithfulness"] for r in craig.evaluate(agent, rows, scorer=scorer).records()] == [1, 1]


@component
class Search:
    def __init__(self, password, openai_api_key, dsn):
        self.password, self.openai_api_key, self.dsn = password, openai_api_key, dsn

    @component.output_types(documents=list[Document])
    def run(self, query: str):
        return {"documents": [Document(content=IMAP)]}


def test_no_key_of_a_users_component_is_recorded(server, scorer):
    agent = stock.agent(server, ComponentTool(Search("hunter2", "hunter2", "postgres://me:hunter2@db"), "search", "S."))
    agent.chat_generator.generation_kwargs = {"extra_headers": {"X-Own": "hunter2"}, "max_tokens": 77}
    recorded = (craig.evaluate(agent, ROWS, scorer=scorer).path / "run.json").read_text()
    assert ("hunter2" in recorded, "max_tokens: 77" in recorded) == (False, True)


IN_STATE = {
    "tool_options": {"outputs_to_state": {"documents": {"source": "documents"}}},
    "state_schema": {"documents": {"type": list[Document]}},
}


@pytest.mark.parametrize(
    ("settings", "senders"),
    [
        ({}, None),
        (IN_STATE, None),
        ({"user_prompt": "{{ query }}", "system_prompt": "Search first."}, None),
        ({}, {"response": "agent.messages"}),
        ({}, {"response": "agent.last_message"}),
        (IN_STATE, {"response": "agent.last_message", "documents": "agent.documents"}),
    ],
)
def test_a_pipeline_around_an_agent_is_evaluated_as_it_is(server, make_evaluator, scorer, settings, senders):
    pipeline = stock.around(stock.agent(server, **settings))
    if senders:
        stock.with_scores(pipeline, make_evaluator(), **senders)
    run = craig.evaluate(pipeline, ROWS, "run", scorer=None if senders else scorer)
    found = [(r["response"], r["retrieved_contexts"], r["sources"][0]["path"]) for r in run.records()]
    assert found == [(IMAP, [IMAP], "IMAP.md"), (BACKUPS, [BACKUPS], "Back.md")]
    assert [(r["scores"]["faithfulness"], r["usage"]["generator"]["calls"]) for r in run.records()] == [(1, 2)] * 2
    assert [m["role"] for m in server.steps("answer")[0].body["messages"]].count("user") == 1
    with pytest.raises(craig.InputError, match="is finished"):  # its tool's documents cannot be seen
        craig.evaluate(pipeline, ROWS, "run", scorer=None if senders else scorer)
    server.script["answer"] = "It is port 7."
    unsearched = first(craig.evaluate(pipeline, ROWS[:1], scorer=None if senders else scorer))
    assert (unsearched["scores"]["faithfulness"], unsearched["scores"]["context_recall"]) == (0, 0)


def test_a_lone_agent_with_a_closure_for_a_tool_plays_a_conversation(server, scorer):
    @tool
    def search(query: str) -> str:
        """Searches."""
        return IMAP

    agent, rows = stock.agent(server, search), [{"question": q, "conversation": "c"} for q in ("IMAP?", "Its port?")]
    for _ in range(2):
        run = craig.evaluate(agent, rows, scorer=scorer)
    assert [record["retrieved_contexts"] for record in run.records()] == [[IMAP]] * 2
    assert [m["content"] for m in server.steps("answer")[-2].body["messages"]] == ["IMAP?", IMAP, "Its port?"]
    assert "sk-hidden" not in (run.path / "run.json").read_text()


@pytest.mark.parametrize(
    ("result", "chunks"),
    [
        ('{"documents": []}', []),
        ('{"hits": [{"text": "A"}, {"text": "B"}, {"text": "A"}], "total": 3}', ["A", "B"]),
        ('["A", "B"]', ["A", "B"]),
        ('{"port": 143}', ['{"port": 143}']),
        ("143", ["143"]),
        ("[1] A\nmore\n[2] B", ["A\nmore", "B"]),
        ('[{"title": "T", "text": "A", "answer": "B"}]', ["A\nB"]),
        ("[" * 100_000, ["[" * 100_000]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_tools_result_gives_its_documents_or_else_its_text(result, chunks):
    call = ToolCall("search", {})
    messages = [ChatMessage.from_tool(result, call), ChatMessage.from_tool("It broke.", call, error=True)]
    assert [chunk.content for chunk in tool_chunks(messages)] == chunks


def test_what_cannot_be_asked_is_named(server, scorer):
    searching = Pipeline()
    searching.add_component("retriever", stock.retriever())
    needy = stock.around(stock.agent(server, user_prompt="{{ query }} {{ tenant }}"))
    for system, told in (
        (searching, "No component"),
        (needy, "agent.tenant"),
        ("rag", "load_pipeline"),
        (Pipeline, "must be"),
    ):
        with pytest.raises(craig.InputError, match=told):
            craig.evaluate(system, ROWS, scorer=scorer)
    assert list(Path().glob(".craig/runs/*")) == []


@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_pipeline_that_has_run_in_another_loop_is_evaluated_and_runs_there_again(server, scorer):
    pipeline, rows = stock.rag(server), [f"Which port does IMAP use in case {n}?" for n in range(12)]

    async def in_a_notebook():
        await asyncio.gather(*(pipeline.run_async({"query": "IMAP?"}) for _ in range(4)))
        run = craig.evaluate(pipeline, rows, scorer=scorer)
        await pipeline.run_async({"query": "IMAP?"})
        return run

    runs = asyncio.run(in_a_notebook()), craig.evaluate(pipeline, rows, scorer=scorer)  # that loop is closed by now
    assert [(run.summary()["rows"], run.summary()["failed_rows"]) for run in runs] == [(12, 0)] * 2
    gc.collect()


def test_an_interrupt_in_a_running_loop_stops_the_run(scorer):
    asked = []

    async def ask(question):
        asked.append(question)
        if len(asked) == 2:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            await asyncio.sleep(30)
        return "Yes."

    async def cell():
        craig.evaluate(ask, ["One?", "Two?", "Three?"], "run", scorer=scorer, concurrency=1)

    if threading.current_thread() is not threading.main_thread():
        pytest.skip("needs the main thread")
    loop, start = asyncio.new_event_loop(), time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        loop.run_until_complete(cell())
    loop.close()
    assert (asked, craig.load_run("run").summary()["rows"], time.monotonic() < start + 30) == (
        ["One?", "Two?"],
        1,
        True,
    )
