"""The API as chat front ends and OpenAI's clients use it."""

import httpx
import openai
import pytest

import craig
from craig._serve.front_ends import source_events
from craig._serve.log import Log
from tests.support.api import ANSWER, QUESTION, served
from tests.support.model_server import Reply

pytestmark = pytest.mark.usefixtures("home")
OUTLINE = "### Task:\nSum this up.\n### Chat History:\n<chat_history>\nUSER: Codes?\nASSISTANT: Six.\n</chat_history>"


def user(content):
    return {"role": "user", "content": content}


def ask(client, messages=QUESTION, model="craig", **options):
    return client.chat.completions.create(model=model, messages=messages, **options)


def test_a_front_ends_tasks_are_not_searched_scored_or_logged(server):
    server.script["answer"] = lambda call: call.fair if "Question:" in call.prompt else "<think>Hm.</think>Codes"
    tasks = [
        {"messages": [user(OUTLINE)]},
        {"messages": [{"role": "system", "content": "Name this chat. User: Codes?"}]},
        {
            "messages": [user("Codes?"), {"role": "assistant", "content": "Six."}, user("A title")],
            "model": "craig-tasks",
        },
        {"messages": [user("Ein Titel, bitte")], "extra_headers": {"X-Craig-Task": "title_generation"}},
    ]
    with Log("log", {"kind": "serve", "yardstick": {}}) as log, served(server, log=log) as client:
        replies = [ask(client, **task) for task in tasks]
        streamed = [chunk.choices[0].delta.content for chunk in ask(client, **tasks[0], stream=True)]
        assert [len(call.body["messages"]) for call in server.calls] == [1, 1, 3, 1, 1]
        questions = ["### Task:\nHow long is a pickup code valid?", "What is <chat_history></chat_history>?"]
        for question in questions:
            ask(client, [user(question)], extra_headers={"X-Craig-Task": ""})
    assert {(reply.choices[0].message.content, reply.scores) for reply in replies} == {("".join(streamed), None)}
    assert (streamed[0], [row["user_input"] for row in craig.load_run("log").records()]) == ("Codes", questions)


def test_sources_come_first_as_open_webuis_events(server):
    with served(server) as client:
        chunks = list(ask(client, stream=True))
    events = [chunk.event for chunk in chunks[:5]]
    assert [(event["type"], *event["data"]["document"]) for event in events] == [
        ("source", text) for text in chunks[-1].retrieved_contexts
    ]
    names = [event["data"]["source"]["name"] for event in events]
    assert (names[0], len(set(names))) == ("pickup.md › Pickup codes", 5)
    assert "".join(chunk.choices[0].delta.content for chunk in chunks) == ANSWER


def test_two_chunks_of_one_page_stay_two_sources():
    events = source_events([{"number": number, "path": "a.pdf", "page": 7} for number in (1, 2)], ["A", "B"])
    assert [event["data"]["source"]["name"] for event in events] == ["a.pdf, page 7", "a.pdf, page 7 (2)"]


def test_what_openai_accepts_is_accepted(server):
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AA=="}}
    call = {"id": "1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    history = [
        {"role": "developer", "content": [{"type": "text", "text": "Be polite."}]},
        user([{"type": "text", "text": "What is this?"}, picture]) | {"name": "a"},
        {"role": "assistant", "content": [{"type": "refusal", "refusal": "I cannot see."}]},
        {"role": "assistant", "content": None, "refusal": "Nor guess."},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "{}"},
    ]
    nulls = dict.fromkeys(["stream", "stream_options", "n", "temperature", "tools", "stop", "reference", "user"])
    with served(server, key=None) as client:
        body = {"model": "any", "messages": history + QUESTION, **nulls}
        reply = httpx.post(f"{client.base_url}chat/completions", json=body, timeout=60).json()
        assert client.models.retrieve("craig").id == "craig"
    assert reply["choices"][0]["message"]["content"] == ANSWER
    assert "User: What is this?\nAssistant: I cannot see.\nAssistant: Nor guess.\n" in server.calls[0].prompt


def test_the_stated_limit_is_the_true_one(server):
    def longest(more):
        return ("Wie lange gilt der Code für die Tür? " * 600)[: 20_000 + more]

    with served(server) as client:
        system = {"role": "system", "content": longest(0)}
        assert len(ask(client, [system, user(longest(0))], extra_body={"reference": longest(0)}).sources) == 5
        server.calls.clear()
        for messages, reference in (
            ([user(longest(1))], None),
            ([system, system, *QUESTION], None),
            (QUESTION, longest(1)),
        ):
            with pytest.raises(openai.APIStatusError, match=r"413.*20,000 characters"):
                ask(client, messages, extra_body={"reference": reference})
    assert server.calls == []


def test_an_error_ends_a_stream_that_has_begun(server, caplog):
    server.script["answer"], server.token_delay = Reply("Word by word. " * 500), 0.02
    with served(server) as client:
        next(stream := ask(client, stream=True))
        server.stop()
        with pytest.raises(openai.APIError, match="model server or the index failed"):
            list(stream)
    assert "broke off its reply" in caplog.text
