import asyncio
import contextlib
from pathlib import Path

import pytest
import yaml
from haystack import Pipeline, SuperComponent
from haystack.dataclasses import ChatMessage
from haystack.tools import ComponentTool
from haystack.tools.errors import ToolInvocationError

import craig
from examples.rag_as_tool import support_agent
from examples.rag_in_pipeline import help_desk
from haystack_integrations.components.craig import InputError, ScoredRAG
from tests.support.api import ANSWER
from tests.support.model_server import Reply
from tests.support.parts import SAMPLE, graph_flags, read_rows, scoring_pipeline, small_graph, write_rows

QUERY = "How long is a pickup code valid?"
TYPE = "haystack_integrations.components.craig.scored_rag.ScoredRAG"


@pytest.fixture
def rag(home, server):
    with small_graph(server, {"evaluator.judge.cache": False}) as pipeline:
        yield ScoredRAG(pipeline)


def test_it_gives_what_its_graph_gives(rag):
    inputs, pieces = {"query": QUERY, "reference": "A pickup code is valid for 72 hours."}, []
    expected = rag.pipeline.run(inputs)["aggregator"]
    for output in rag.run(**inputs, streaming_callback=pieces.append), asyncio.run(rag.run_async(**inputs)):
        assert (output.keys(), output["scores"]) == (expected.keys(), expected["scores"])
    assert "".join(piece.content for piece in pieces) == ANSWER
    assert isinstance(rag, SuperComponent)
    assert len(rag.run(query=QUERY, top_k=2)["record"]["sources"]) == 2


def test_it_is_one_step_of_a_users_pipeline(rag, server):
    pipeline = Pipeline.loads(help_desk(rag).dumps())
    with contextlib.closing(pipeline):
        server.script["question"] = {"question": QUERY, "noncommittal": 0}
        assert pipeline.run({"query": QUERY})["router"] == {"reply": ANSWER}
        server.script["answer"] = "Bananas are blue."
        assert pipeline.run({"query": QUERY})["router"] == {"for_a_person": QUERY}


def test_an_agent_reads_the_answer_with_its_sources_and_scores(rag, server):
    def agent_or_writer(call):
        if "tools" not in call.body:
            return call.fair
        if call.body["messages"][-1]["role"] == "tool":
            return f"The manual says: {call.body['messages'][-1]['content']}"
        function = {"name": "ask_manuals", "arguments": f'{{"query": "{QUERY}"}}'}
        return Reply(message={"tool_calls": [{"id": "1", "type": "function", "function": function}]})

    server.script["answer"] = agent_or_writer
    with contextlib.closing(support_agent(rag, server.url, "agent")) as agent:
        said = agent.run(messages=[ChatMessage.from_user("Pickup codes?")])["last_message"].text
    assert said.startswith(f"The manual says: {ANSWER}\nSources: [1] pickup.md\nScores: answer_relevancy 0.")
    assert "faithfulness 1.00" in said
    assert list(server.calls[0].body["tools"][0]["function"]["parameters"]["properties"]) == ["query"]


def test_a_misspelt_input_is_refused():
    with pytest.raises(InputError, match="Did you mean 'reference'"):
        ScoredRAG().run(query=QUERY, referense="72 hours")
    with pytest.raises(InputError, match="'question'"):
        asyncio.run(ScoredRAG().run_async(question=QUERY))


def test_an_agent_cannot_give_the_reference_that_it_is_scored_by():
    help_desk(rag := ScoredRAG())
    with pytest.raises(ToolInvocationError, match="reference"):
        ComponentTool.from_dict(rag.as_tool().to_dict()).invoke(query=QUERY, reference="Mine.")


def test_haystacks_own_tool_takes_it_and_both_tools_survive_yaml():
    for tool in ComponentTool(ScoredRAG()), ScoredRAG().as_tool():
        assert tool.parameters["required"] == ["query"]
        loaded = ComponentTool.from_dict(yaml.safe_load(yaml.safe_dump(tool.to_dict())))
        assert (loaded.tool_spec, loaded.outputs_to_string) == (tool.tool_spec, tool.outputs_to_string)


def test_saved_yaml_needs_no_other_file():
    Path("mine.yaml").write_text(craig.load_pipeline("rag", {"retriever.top_k": 3}).dumps())
    text = help_desk(ScoredRAG("mine.yaml", {"retriever.candidates": 7})).dumps()
    Path("mine.yaml").unlink()
    retriever = Pipeline.loads(text).get_component("rag").pipeline.get_component("retriever")
    assert (retriever.top_k, retriever.candidates) == (3, 7)


def test_a_graph_that_only_scores_takes_the_answer_as_input(make_evaluator):
    assert ScoredRAG(scoring_pipeline(make_evaluator())).run(**SAMPLE)["scores"]["faithfulness"] == 0.75


def test_it_is_evaluated_alone_or_inside_a_pipeline_like_its_graph(rag):
    testset = write_rows("t.jsonl", [{"question": QUERY, "reference": "The recipient gets a pickup code."}])
    runs = [craig.evaluate(each, testset, str(n)) for n, each in enumerate((rag.pipeline, rag, help_desk(rag)))]
    assert len({(run.info["yardstick"]["id"], next(run.records())["overall"]) for run in runs}) == 1
    assert [
        found["setting"] for found in craig.gate(runs[0], runs[2]).settings if "router" not in found["setting"]
    ] == []


def test_options_and_settings_reach_into_it(cli, home, server):
    part = {"type": TYPE, "init_parameters": {"graph": "rag", "overrides": {"retriever.top_k": 2}}}
    Path("outer.yaml").write_text(yaml.safe_dump({"components": {"rag": part}}))
    flags = ["--pipeline", "outer.yaml", *graph_flags(server)]
    assert len(cli("ask", QUERY, "--json", *flags).json["sources"]) == 2
    write_rows("t.jsonl", [{"question": QUERY}])
    assert cli("eval", "t.jsonl", "--out", "run", *flags, "--set", "retriever.top_k=3").code == 0
    assert len(read_rows("run")[0]["sources"]) == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ragg"], "no graph ragg"),
        (["indexing"], "no ScoreAggregator"),
        (["rag", {"retriever.topk": 1}], "Did you mean 'top_k'"),
        (["rag", "top_k=3"], "overrides should be a valid dict"),
        ([Pipeline(), {"retriever.top_k": 1}], "Set them there"),
        ([3], "graph must be"),
        (["loop.yaml"], "loop.yaml cannot be read"),
    ],
)
def test_a_bad_graph_is_named(arguments, message):
    Path("loop.yaml").write_text(f"components: {{rag: {{type: {TYPE}, init_parameters: {{graph: loop.yaml}}}}}}")
    with pytest.raises(InputError, match=message):
        ScoredRAG(*arguments)
