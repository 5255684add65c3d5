"""How servers differ, as their documentation and their source have it, for every part that calls one."""

import contextlib
import random

import pytest
from haystack import Document
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.dataclasses import ChatMessage
from haystack.utils import Secret

from haystack_integrations.components.craig import (
    AnswerGenerator,
    Chatbot,
    InputError,
    QueryRephraser,
    ServerChatGenerator,
    ServiceError,
)
from haystack_integrations.components.craig.models._failures import ChatError
from tests.support.model_server import Reply
from tests.support.parts import SAMPLE, scored

CHUNKS = [Document(content="IMAP uses port 143."), Document(content="POP3 uses port 110.")]
ANSWER = "IMAP uses port 143. [1]"
FAITHFULNESS = {"metrics": ["faithfulness"]}
NO_MAX_TOKENS = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'."


def roles(call):
    return [message["role"] for message in call.body["messages"]]


def refusing(is_refused, reply):
    return lambda call: reply if is_refused(call) else call.fair


@pytest.mark.parametrize(
    ("status", "body", "kind"),
    [
        (429, {"error": {"message": "Too many tokens, please wait"}}, "passing"),
        (429, {"error": {"message": "Rate limit on this context window's tokens"}}, "passing"),
        (429, {"error": {"message": "Pay", "code": "insufficient_quota"}}, None),
        (503, {"error": {"message": "Loading model with context size 4096"}}, "passing"),
        (401, {"error": {"message": "No key for this context length"}}, None),
        (400, {"error": {"message": "Zu lang", "code": "context_length_exceeded"}}, "too_long"),
        (400, {"error": {"code": 400, "message": "x", "type": "exceed_context_size_error"}}, "too_long"),
        (400, {"object": "error", "message": "This model's maximum context length is 4096", "code": 400}, "too_long"),
        (500, {"error": "the request exceeds the available context size"}, "too_long"),
        (413, "<html>Request Entity Too Large</html>", "too_long"),
        (400, {"error": {"message": "Filtered: context length", "code": "content_filter"}}, None),
        (422, {"detail": [{"loc": ["body", "n"], "msg": "Extra", "input": "my context window"}]}, "refused"),
        (500, {"error": {"message": "out of memory"}}, "passing"),
        (400, "[" * 100_000, "refused"),
    ],
)
def test_status_and_code_decide_before_the_wording(status, body, kind):
    error = ChatError("At http://context-window.example", status, body=body)
    assert [name for name in ("too_long", "refused", "passing") if getattr(error, name)] == [kind] * bool(kind)


def test_too_many_tokens_a_minute_is_waited_for_by_every_part(server, make_evaluator):
    server.script["*"] = refusing(lambda call: call.number == 1, Reply("Too many tokens, please wait.", 429))
    chat = ServerChatGenerator(server.url, "m")
    assert AnswerGenerator(chat).run("Which port?", CHUNKS)["documents"] == CHUNKS
    assert QueryRephraser(chat, when="always").run("Which port?")["query"] == "Which port?"
    record = scored(make_evaluator(FAITHFULNESS))
    assert (record["scores"]["faithfulness"], record["evidence"]["faithfulness"].get("notes")) == (0.75, None)
    server.counts.clear()
    assert Chatbot(server.url, "m").run("Hi")["response"] == "Hello."


@pytest.mark.parametrize("error", [{}, {"param": "max_tokens", "code": "unsupported_parameter"}])
def test_max_completion_tokens_is_learnt_once_for_all_parts(server, make_evaluator, error):
    server.script["*"] = refusing(lambda call: "max_tokens" in call.body, Reply(NO_MAX_TOKENS, 400, error=error))
    evaluator = make_evaluator(FAITHFULNESS, max_concurrency=1)
    assert scored(evaluator)["scores"]["faithfulness"] == 0.75
    writer = AnswerGenerator(ServerChatGenerator(server.url, "judge", generation_kwargs={"max_tokens": 99}))
    assert writer.run("Which port?", CHUNKS)["response"] == ANSWER
    assert ["max_tokens" in call.body for call in server.calls] == [True] + [False] * (len(server.calls) - 1)
    assert [call.body["max_completion_tokens"] for call in server.calls[-2:]] == [2048, 99]
    assert server.steps("verify")[0].body["response_format"]["type"] == "json_schema"


@pytest.mark.parametrize("stock", [False, True])
@pytest.mark.parametrize(
    "refusal",
    [
        Reply("System role not supported", 400),
        Reply("Unsupported value", 400, error={"param": "messages[0].role"}),
        Reply("Die Vorlage mag das nicht.", 400),
        Reply("Error: Jinja Exception: Conversation roles must alternate", 500),
    ],
)
def test_a_refused_system_prompt_moves_into_the_users_turn(server, refusal, stock):
    server.script["*"] = refusing(lambda call: "system" in roles(call), refusal)
    server.script["answer"] = lambda call: refusal if "system" in roles(call) else ANSWER

    def chat():
        if stock:
            return OpenAIChatGenerator(Secret.from_token("k"), "m", api_base_url=server.url, max_retries=0)
        return ServerChatGenerator(server.url, "m")

    with (
        contextlib.closing(AnswerGenerator(chat())) as writer,
        contextlib.closing(QueryRephraser(chat(), when="always")) as rephraser,
    ):
        assert writer.run("Which port?", CHUNKS, streaming_callback=lambda _: None)["response"] == ANSWER
        assert rephraser.run("Which port?")["rephrasing"]["status"] == "unchanged"
    (refused, taken), (answered, rephrased) = server.probes, server.calls
    assert (roles(answered), roles(rephrased)) == (["user"], ["user"])
    assert taken.prompt == "\n\n".join(message["content"] for message in refused.body["messages"])


def test_a_target_adapts_too(server):
    server.script["*"] = refusing(lambda call: "system" in roles(call), Reply("No.", 400))
    assert Chatbot(server.url, "m").run("Hi", [{"role": "system", "content": "Be brief."}])["response"] == "Hello."
    assert server.calls[-1].body["messages"] == [{"role": "user", "content": "Be brief.\n\nHi"}]


def test_a_refusal_that_no_change_mends_teaches_nothing(server):
    writer = AnswerGenerator(ServerChatGenerator(server.url, "m"))
    server.script["answer"] = lambda call: Reply(f"Refusal {call.number}", 400)
    with pytest.raises(ServiceError, match="Refusal 1"):
        writer.run("Which port?", CHUNKS)
    server.script.clear()
    writer.run("Which port?", CHUNKS)
    assert roles(server.calls[-1]) == ["system", "user"]
    server.script["answer"], before = Reply("Odd", 400), len(server.calls)
    with pytest.raises(ServiceError, match="Odd"):
        writer.run("Which port?", CHUNKS)
    assert len(server.calls) == before + 1


def test_an_unsupported_temperature_is_dropped_with_a_warning_and_a_wrong_one_is_an_error(server, caplog):
    chat, hello = (
        ServerChatGenerator(server.url, "m", generation_kwargs={"temperature": 0}),
        [ChatMessage.from_user("a")],
    )
    server.script["*"] = refusing(lambda call: "temperature" in call.body, Reply("temperature must be positive", 400))
    with pytest.raises(ServiceError, match="must be positive"):
        chat.run(hello)
    unsupported = Reply("Only 1", 400, error={"param": "temperature", "code": "unsupported_value"})
    server.script["*"] = refusing(lambda call: "temperature" in call.body, unsupported)
    assert [chat.run(hello)["replies"][0].text for _ in range(2)] == ["Hello."] * 2
    assert caplog.text.count("takes no temperature") == 1


@pytest.mark.parametrize(
    ("given", "asked"),
    [
        ("?api-version=1", "/v1/chat/completions?api-version=1"),
        ("/openai/deployments/d/?api-version=1", "/openai/deployments/d/chat/completions?api-version=1"),
        ("/d/chat/completions?api-version=1&a=b", "/d/chat/completions?api-version=1&a=b"),
    ],
)
def test_a_query_stays_at_the_end_of_the_address(server, given, asked):
    url, key = server.url.removesuffix("/v1") + given, Secret.from_token("hush")
    ServerChatGenerator(url, "m", api_key=key).run([ChatMessage.from_user("Hi")])
    Chatbot(url, "m", api_key=key).run("Hi")
    assert [(call.path, call.headers["api-key"]) for call in server.calls] == [(asked, "hush")] * 2


@pytest.mark.parametrize("part", [ServerChatGenerator, Chatbot])
def test_a_key_in_an_address_is_refused(part):
    with pytest.raises(InputError, match="no password or key") as error:
        part("http://localhost/v1?api-version=1&api-key=hush", "m")
    assert "hush" not in str(error.value)


def counting(tokens_of):
    return lambda call: Reply(call.fair, prompt_tokens=tokens_of(len(call.prompt.split())))


def chunks_of(words):
    return [*SAMPLE["documents"], "Unrelated words fill this. " * (words // 4)]


@pytest.mark.parametrize("window", [512, 1024, 2048])
def test_an_honest_count_at_a_window_is_scored(server, make_evaluator, window):
    evaluator, draw = make_evaluator(FAITHFULNESS), random.Random(window)
    scored(evaluator)
    bare = len(server.steps("verify")[0].prompt.split())
    for rate in (1.11, 1.18, 1.26):
        size = bare + (more := max(0, round(window / rate) - bare) // 4 * 4)
        near = window + draw.randint(-4, 4)
        server.script["*"] = counting(lambda words, size=size, near=near: round(words * near / size))
        record = scored(evaluator, documents=chunks_of(more))
        assert (record["scores"]["faithfulness"], record["evidence"]["faithfulness"].get("notes")) == (0.75, None)
    assert [call.body["max_tokens"] for call in server.calls].count(1) == 1


@pytest.mark.parametrize("kept", [2048, 1026])
def test_a_slight_cut_is_found(server, make_evaluator, kept):
    """With two tokens to a word, the count of a cut prompt is still above that of its words."""
    server.script["*"] = counting(lambda words: 2 * words if 2 * words <= 2048 else kept)
    scored(evaluator := make_evaluator(FAITHFULNESS))
    bare = len(server.steps("verify")[0].prompt.split())
    record = scored(evaluator, documents=chunks_of(1040 - bare))
    assert (record["scores"]["faithfulness"], "in parts" in record["evidence"]["faithfulness"]["notes"][0]) == (
        0.75,
        True,
    )


def test_a_cut_prompt_is_sent_again_with_fewer_chunks_or_fails(server):
    server.script["answer"] = lambda call: Reply(ANSWER, prompt_tokens=min(512, len(call.prompt.split()) + 100))
    generator = AnswerGenerator(ServerChatGenerator(server.url, "m"))
    assert len(generator.run("Which?", [Document(content=f"Word {n}. " * 150) for n in range(4)])["documents"]) == 1
    with pytest.raises(ServiceError, match="cut the prompt to 512 tokens"):
        generator.run("Which?", [Document(content="A word. " * 500)])


def test_without_n_a_sample_takes_eight_calls(server, make_evaluator):
    server.honours_n, evaluator = False, make_evaluator()
    assert [scored(evaluator)["usage"]["evaluator"]["calls"] for _ in range(2)] == [8, 8]
    assert len(server.calls) == 16
