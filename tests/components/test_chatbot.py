"""The component that asks any chatbot, against HTTP on loopback."""

import json
import time
from pathlib import Path

import pytest
from haystack import Pipeline
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig import Chatbot, InputError, ScoreAggregator, ServiceError
from haystack_integrations.components.craig.chatbot._request import RequestTemplate
from tests.support.model_server import Reply
from tests.support.other_api import OtherApi

HISTORY = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
ASK = {"request": {"q": "${question}"}, "response": "text"}
KEY = "s3cret/key+0123456789"


@pytest.fixture
def api():
    with OtherApi() as running:
        yield running


def texts(output):
    return output["documents"] and [document.content for document in output["documents"]]


@pytest.mark.parametrize("ending", ["", "/v1", "/v1/", "/v1/chat/completions"])
def test_openais_format_carries_the_history_and_only_the_targets_key(api, monkeypatch, ending):
    monkeypatch.setenv("CRAIG_LLM_API_KEY", "other")
    monkeypatch.setenv("CRAIG_TARGET_API_KEY", "mine")
    said = " <think>x</think> Press [9]. "
    api.reply = {"choices": [{"message": {"content": said}, "finish_reason": "length"}], "usage": {"prompt_tokens": 7}}
    output = Chatbot(api.url + ending, "bot").run("Why?", HISTORY)
    (seen,) = api.requests
    assert (seen.path, seen.headers["Authorization"]) == ("/v1/chat/completions", "Bearer mine")
    assert seen.body == {"model": "bot", "messages": [*HISTORY, {"role": "user", "content": "Why?"}]}
    meta = output["answer"].meta
    assert (output["response"], output["documents"]) == (said, None)
    assert (meta["finish_reason"], meta["usage"]["prompt_tokens"]) == ("length", 7)


@pytest.mark.parametrize(
    ("message", "more", "response", "chunks"),
    [
        ({"content": "A"}, {"retrieved_contexts": []}, "A", []),
        ({"content": "A"}, {"sources": [{"path": "a.md"}]}, "A", None),
        ({"content": [{"type": "text", "text": "A"}]}, {"retrieved_contexts": ["c"]}, "A", ["c"]),
        ({"content": None, "refusal": "No."}, {}, "No.", None),
        ({"content": None}, {}, "", None),
        ({"content": "A", "context": {"citations": [{"content": "c"}]}}, {}, "A", ["c"]),
    ],
)
def test_no_chunks_differ_from_none_found(api, message, more, response, chunks):
    api.reply = {"choices": [{"message": message}], **more}
    output = Chatbot(api.url, "bot").run("Why?")
    assert (output["response"], texts(output)) == (response, chunks)


def test_a_file_maps_another_api(api, monkeypatch):
    monkeypatch.setenv("BOT_KEY", KEY)
    Path("bot.yaml").write_text(f"""
url: {api.url}/ask
headers: {{X-Api-Key: "${{BOT_KEY}}"}}
request:
  type: chat.ask
  input: {{text: "Frage: ${{question}}", top: 5}}
  turns: [{{role: system, content: Be brief.}}, "${{history}}"]
response: $.data.answer
chunks: data.hits[*].body
files: data.hits[*].file
""")
    api.reply = {"data": {"answer": f"Mit {KEY}.", "hits": [{"body": "Eins", "file": "a.md"}]}}
    chatbot = Chatbot.from_file("bot.yaml")
    output = chatbot.run('"${BOT_KEY}" {{7*7}}\n', HISTORY)
    (seen,) = api.requests
    assert (seen.path, seen.headers["X-Api-Key"]) == ("/ask", KEY)
    assert seen.body == {
        "type": "chat.ask",
        "input": {"text": 'Frage: "${BOT_KEY}" {{7*7}}\n', "top": 5},
        "turns": [{"role": "system", "content": "Be brief."}, *HISTORY],
    }
    assert (output["response"], texts(output), output["documents"][0].meta) == (
        "Mit [key].",
        ["Eins"],
        {"path": "a.md"},
    )
    assert KEY not in json.dumps(chatbot.to_dict())
    assert Chatbot.from_dict(chatbot.to_dict()).to_dict() == chatbot.to_dict()


def test_openais_format_takes_a_query_and_azures_citations(api):
    cited = {"content": "A", "context": {"citations": [{"content": "c", "filepath": "a.md"}]}}
    api.reply = {"choices": [{"message": cited}]}
    output = Chatbot(f"{api.url}/deployments/d", "d", query={"api-version": "1", "sort_key": "date"}).run("Why?")
    assert (api.requests[0].path, api.requests[0].query["api-version"]) == ("/deployments/d/chat/completions", ["1"])
    assert output["documents"][0].meta == {"path": "a.md"}


def test_a_path_that_finds_nothing_is_named_and_known_files_are_kept(api, caplog):
    api.reply = {"text": "A", "hits": [{"text": "1"}, {"text": "2", "file": "b.md"}]}
    found = Chatbot(api.url, chunks="hits[].text", files="hits[].file", **ASK).run("Why?")["documents"]
    assert ([document.meta for document in found], caplog.text) == ([{}, {"path": "b.md"}], "")
    for paths in ({"chunks": "hist[].text"}, {"chunks": "hits", "files": "hits[].fiel"}):
        Chatbot(api.url, **paths, **ASK).run("Why?")
    assert all(part in caplog.text for part in ("chunks, hist[].text, finds none", "files, hits[].fiel, finds none"))


def test_a_question_in_the_address_is_encoded_and_plain_text_is_an_answer(api):
    api.reply = "42 Grad"
    output = Chatbot(f"{api.url}/ask", query={"q": "${question}", "n": 3}, response="@").run("a&b=c#ü?+%20")
    assert (api.requests[0].query, output["response"]) == ({"q": ["a&b=c#ü?+%20"], "n": ["3"]}, "42 Grad")


@given(st.lists(st.sampled_from(["${PATH}", "${question}", '"', "\\", "}", "$", "\n", "ä", "\\g<0>"])).map("".join))
def test_a_question_stays_text(question):
    template = RequestTemplate("", {"a": "${question}", "b": ["<${question}>"]}, None, None, None, None)
    assert template.filled(question, [], [])["body"] == {"a": question, "b": [f"<{question}>"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("request: {q: '{{ question }}'}\nresponse: a", "place for the question"),
        ("request: {q: '${questoin}'}\nresponse: a", "Did you mean 'question'"),
        ("request: {q: '${question}'}", "response is missing"),
        ("request: {q: '${question}'}\nresponse: a..b", "no JMESPath"),
        ("request: {q: '${question}'}\nrespones: a", "Did you mean 'response'"),
        ("request: {q: ${question}}", "line 2: not valid YAML"),
        ("model: m\nheaders: {Authorization: Bearer hunter2}", "headers.Authorization seems to hold a key"),
        ("request: {q: '${question}', api_key: hunter2}\nresponse: a", "request.api_key seems to hold a key"),
        ("model: m\nheaders: {X-Bot-Key: 1234567890123456}", "headers.X-Bot-Key seems to hold a key"),
        ("model: m\napi_key: hunter2", "must name an environment variable"),
        ("model: m\nheaders: {X-Q: '${question}'}", "A header cannot hold"),
        ("timeout: 5", "--target-model"),
    ],
)
def test_a_bad_file_is_refused_with_its_mend(text, message):
    Path("bot.yaml").write_text(f"url: http://127.0.0.1:1\n{text}")
    with pytest.raises(InputError, match=f"^bot.yaml.*{message}") as error:
        Chatbot.from_file("bot.yaml")
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("reply", "chunks", "message"),
    [
        ({"answer": "A"}, None, "no text at the path text"),
        ("<html>", None, "sent no JSON"),
        ({"text": "A", "hits": [{"body": "c"}]}, "hits[].text", "sent chunks without hits"),
        ({"text": "A", "hits": [{"body": "c"}]}, "hits", "a chunk that is no text"),
        (Reply("", 302, headers={"Location": "/elsewhere"}), None, "answered 302"),
        (Reply(f"bad {KEY}", 401), None, r"answered 401: bad \[key\]"),
        (Reply("data: {}", headers={"Content-Type": "text/event-stream"}), None, "a stream in which no text"),
        ('data: {"text": "A"}\n\nevent: error\ndata: Overloaded\n\n', None, "with an error.*Overloaded"),
        ('{"text": "A", "done": false}\n{"text": "B", "done": false}', None, "broke off its stream"),
        ('data: {"text": "A", "choices": []}\n\n', None, "broke off its stream"),
    ],
)
def test_an_unusable_reply_is_an_error_and_not_tried_again(api, monkeypatch, reply, chunks, message):
    monkeypatch.setenv("CRAIG_TARGET_API_KEY", KEY)
    api.reply = reply
    with pytest.raises(ServiceError, match=message):
        Chatbot(api.url, chunks=chunks, **ASK).run("Why?")
    assert len(api.requests) == 1


def events(*values, gap="\n\n"):
    return "".join(f"data: {value if isinstance(value, str) else json.dumps(value)}{gap}" for value in values)


def delta(text, **more):
    return {"choices": [{"delta": {"content": text}, **more}]}


@pytest.mark.parametrize(
    ("stream", "settings"),
    [
        (events(delta(None), delta("The fuse "), delta("is 1"), delta("6 A.", finish_reason="stop"), "[DONE]"), {}),
        (": ping\r\n\r\n" + events({"answer": "The fuse "}, {"answer": "is 16 A."}, gap="\r\n\r\n"), {}),
        (events({"text": "The"}, {"text": "The fuse is"}, {"text": "The fuse is 16 A."}, gap="\n"), ASK),
        (events({"text": "The fuse "}, {"text": "is 16 A."}, {"event": "end", "text": "The fuse is 16 A."}), ASK),
        (events({"type": "status", "content": "Wait"}, {"type": "token", "content": "The fuse is 16 A."}), {}),
        (events({"event": "message", "answer": "The fuse "}, {"event": "message", "answer": "is 16 A."}), {}),
        (events("The fuse", " is ", "16", " A.", "[DONE]"), ASK | {"response": "@"}),
        ('{"message": {"content": "The fuse is "}}\n{"message": {"content": "16 A."}}\n{"done": true}\n', {}),
    ],
)
def test_a_chatbot_that_only_streams_is_read(api, stream, settings):
    api.reply = stream
    assert Chatbot(api.url, "bot", **settings).run("Which fuse?")["response"] == "The fuse is 16 A."


def test_a_stream_brings_its_chunks_its_tokens_and_its_end(api):
    last = {"choices": [], "usage": {"prompt_tokens": 7}, "retrieved_contexts": []}
    api.reply = events({"retrieved_contexts": ["c"]}, delta("\ud83d"), delta("\ude00", finish_reason="length"), last)
    output = Chatbot(api.url, "bot").run("Why?")
    meta = output["answer"].meta
    assert (output["response"], texts(output), meta["cut_off"], meta["usage"]["prompt_tokens"]) == (
        "😀",
        ["c"],
        True,
        7,
    )


def test_a_busy_server_is_asked_again_within_the_deadline(api):
    api.reply = lambda _: {"text": "A"} if len(api.requests) > 1 else Reply("", 429)
    assert Chatbot(api.url, **ASK).run("Why?")["answer"].meta["usage"]["calls"] == 2
    api.reply = Reply("", 503, headers={"Retry-After": "3600"})
    with pytest.raises(ServiceError, match="answered 503"):
        Chatbot(api.url, **ASK).run("Why?")
    api.reply = lambda _: time.sleep(0.5)
    with pytest.raises(ServiceError, match="within its deadline"):
        Chatbot(api.url, deadline=0.05, **ASK).run("Why?")
    assert len(api.requests) == 4


def test_it_stands_in_a_saved_graph(api, make_evaluator):
    api.reply = {"text": "IMAP uses port 143."}
    saved = Pipeline()
    saved.add_component("bot", Chatbot(api.url, **ASK))
    pipeline = Pipeline()
    pipeline.add_component("bot", Chatbot.from_dict(Pipeline.loads(saved.dumps()).get_component("bot").to_dict()))
    pipeline.add_component("evaluator", make_evaluator())
    pipeline.add_component("aggregator", ScoreAggregator())
    for sender, receiver in (("response", "evaluator"), ("documents", "evaluator"), ("answer", "aggregator")):
        pipeline.connect(f"bot.{sender}", f"{receiver}.{sender}")
    pipeline.connect("evaluator.result", "aggregator.result")
    scores = pipeline.run({"query": "Which port?", "reference": "IMAP uses port 143."})["aggregator"]["scores"]
    assert (scores["answer_correctness"], scores["faithfulness"]) == (pytest.approx(1), None)
