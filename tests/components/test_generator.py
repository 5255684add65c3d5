import asyncio

import pytest
from haystack import Document
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.utils import Secret

from haystack_integrations.components.craig import AnswerGenerator, InputError, ServerChatGenerator, ServiceError
from tests.support.model_server import Reply

CHUNKS = [
    Document(content="IMAP uses port 143."),
    Document(content="The script reads argv[1] at night, after [1, 2, 4] s."),
]


def generator(server, **settings):
    return AnswerGenerator(ServerChatGenerator(server.url, "m"), **settings)


def test_a_stock_generator_streams_in_two_loops(server):
    stock = AnswerGenerator(OpenAIChatGenerator(Secret.from_token("k"), "m", api_base_url=server.url))
    for _ in range(2):
        pieces = []
        output = asyncio.run(stock.run_async("Which port?", CHUNKS, streaming_callback=pieces.append))
        assert "".join(piece.content for piece in pieces) == output["response"] == "IMAP uses port 143. [1]"
        assert len(pieces) > 2
    stock.close()


def test_without_chunks_it_declines_in_the_questions_language(server):
    assert generator(server).run("Wie hoch ist der Preis?", [])["response"].startswith("Die Dokumente")
    assert server.calls == []


def test_template_syntax_stays_text(server):
    hostile = "{{ 7*7 }} {% for %} {# x"
    generator(server).run(f"What is {hostile}?", [Document(content=hostile)])
    assert server.calls[0].prompt.count(hostile) == 2


def test_it_keeps_within_the_context(server):
    long = [Document(content=f"Chunk {n}. " + "word " * 200) for n in range(20)]
    assert generator(server, max_prompt_tokens=1000).run("Which?", long)["documents"] == long[:2]
    cut = generator(server, max_prompt_tokens=400).run("Which?", long)["documents"]
    assert len(cut) == 1
    assert 200 < len(cut[0].content) < 800
    server.script["answer"] = lambda call: Reply("maximum context length", 400) if len(call.prompt) > 3000 else "Ok."
    assert len(generator(server).run("Which?", long)["documents"]) == 2
    with pytest.raises(InputError, match="max_prompt_tokens"):
        generator(server).run("why " * 9000, long)


def test_reasoning_that_uses_up_the_reply_is_an_error(server):
    server.script["answer"] = Reply("<think>Hmm", finish="length")
    with pytest.raises(ServiceError, match="max_tokens"):
        generator(server).run("Which?", CHUNKS)


def test_a_server_that_stops_before_the_answer_is_an_error(server):
    server.script["answer"] = Reply("", finish="abort")
    with pytest.raises(ServiceError, match="abort"):
        generator(server).run("Which?", CHUNKS)
