"""An answer arrives as the model wrote it, streamed or whole."""

import itertools

import pytest
from haystack import Document
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig import AnswerGenerator, InputError, ServerChatGenerator, ServiceError
from haystack_integrations.components.craig._text import reasoning
from haystack_integrations.components.craig._text.citations import without_citations
from haystack_integrations.components.craig._text.no_answer import NO_ANSWER
from haystack_integrations.components.craig.generator import _ending
from haystack_integrations.components.craig.generator._answer_text import AnswerText
from tests.support.model_server import Reply
from tests.support.parts import scripted_evaluator, wait_until

CHUNKS = [
    "Mail > Ports\n\nIMAP uses port 143.[^1]",
    "The script reads argv[1] at night, after [1, 2, 4] s.",
    "Drücken Sie die Taste [2], dann [Enter].",
]
REFUSAL = NO_ANSWER["en"]


def answered(server, reply, **settings):
    """The answer, which must be the same whole and streamed."""
    server.script["answer"], pieces = reply, []
    generator = AnswerGenerator(ServerChatGenerator(server.url, "m"), **settings)
    documents = [Document(content=chunk) for chunk in CHUNKS]
    whole = generator.run("Which port?", documents)["answer"]
    streamed = generator.run("Which port?", documents, streaming_callback=lambda c: pieces.append(c.content))["answer"]
    assert "".join(pieces) == streamed.data == whole.data
    assert streamed.meta["citations"] == whole.meta["citations"]
    return whole


@pytest.mark.parametrize(
    ("reply", "cited", "judged"),
    [
        ("Port 143 [1].", [1], "Port 143."),
        ("Port 143[1]. At night [2, 9].", [1, 2], "Port 143. At night."),
        ("Port 143 [1-3].", [1, 2, 3], "Port 143."),
        ("Port 143. [3–2][1] [7]", [2, 3, 1], "Port 143."),
        ("Port 143 【2†source】 [Source 1]", [2, 1], "Port 143"),
        ("Halten Sie Knopf [9] gedrückt [1].", [1], "Halten Sie Knopf [9] gedrückt."),
        ("Drücken Sie die Taste [9].", [], None),
        ("Drücken Sie die Taste [1]. [3]", [3], "Drücken Sie die Taste [1]."),
        ("It reads argv[0], argv[3] and `x[1]` [2]", [2], "It reads argv[0], argv[3] and `x[1]`"),
        ("Set grid[1][3] = rows[1] + 1. [2]", [2], "Set grid[1][3] = rows[1] + 1."),
        ("It waits [1, 2, 4] seconds in [0, 9] [2].", [2], "It waits [1, 2, 4] seconds in [0, 9]."),
        ("Open 【設定】 first [2].", [2], "Open 【設定】 first."),
        ("It is 143.[^1] [2]", [2], "It is 143.[^1]"),
        ("The documents do not mention the IMAP port.", [], None),
    ],
)
def test_brackets_stay_and_only_citations_count(server, reply, cited, judged):
    answer = answered(server, reply)
    assert (answer.data, answer.meta["citations"]) == (reply, cited)
    assert without_citations(reply, CHUNKS) == (judged or reply)


def test_a_mark_that_names_no_chunk_is_not_judged_unless_the_chunks_write_values_so():
    answer = "Printing costs 10 cents per page [2]."
    assert without_citations(answer, ["Printing costs 10 cents per page."]) == "Printing costs 10 cents per page."
    assert without_citations("Press the key [2].", ["Press [1]."]) == "Press the key [2]."
    assert without_citations("Press the key [8].", ["Press the key 9."]) == "Press the key [8]."


def test_the_judge_reads_a_key_in_brackets(server):
    evaluator = scripted_evaluator(server)
    evaluator.run("Welche Taste?", "Drücken Sie die Taste [1]. [3]", CHUNKS, metrics=["faithfulness"])
    evaluator.close()
    assert server.steps("statements")[0].fields["answer"] == "Drücken Sie die Taste [1]."


def test_no_mark_is_added_for_shared_words(server):
    answer = answered(server, "IMAP never uses port 143.")
    assert (answer.data, answer.meta["citations"]) == ("IMAP never uses port 143.", [])


def test_a_mark_that_the_model_put_after_a_repeat_of_its_answer_is_kept(server):
    answer = answered(server, "IMAP uses port 143.\n\nAnswer: Yes. [1]")
    assert (answer.data, answer.meta["added_mark"]) == ("IMAP uses port 143. [1]", "[1]")


@pytest.mark.parametrize(
    "reply",
    [
        "End the block with </reasoning> and save it [1].",
        "The last line is this [1].\n</reasoning>\nThen save.",
        "The tag </think> ends it [1].",
        "</think> is the closing tag [1].",
        "Write `</think>` or “</think>” [1].",
        "Wrap it as <think>text</think>Done [1].",
        "Like this [1]:\n```\n</think>\nText\n```",
        "See this [1]:\nQuestion: Port?\n\n[Mail]",
        "IMAP uses port 143 [1].\nAnswer: No.",
        "Ports differ by protocol [1].\nAnswer: IMAP uses 143.",
        "IMAP uses port 143 [1].\nAnswer: IMAP uses port 993.",
        "IMAP uses port 143 [1].\nAnswer: IMAP does not use port 143.",
        "Die Antwort ist Port 143 [1]. Antworten kommen über Port 143.",
        "Is IMAP on port 143?\nAnswer: IMAP is on port 143 [1].",
        f"1. Port 143 [1].\n2. {REFUSAL}",
        f"Port 143 [1]. As for POP3: {REFUSAL}",
        "I don't know. [Enter] shows the help.",
        "Port 143 [1].\n\n[1] Mail > Ports",
    ],
)
def test_an_answers_own_text_is_kept(server, reply):
    assert answered(server, reply).data == reply


@pytest.mark.parametrize(
    ("answer", "run_on"),
    [
        ("Port 143 [1].", f"\n\n{REFUSAL}"),
        ("It is port 143. [1]", f" {REFUSAL} Sorry."),
        ("Es ist Port 143 [1]", f"\n{NO_ANSWER['de']}"),
        ("IMAP uses port 143. [1]", "\n\nAnswer: IMAP uses port 143. [1]"),
        ("Yes, IMAP uses port 143 by default [1].", " **Answer:** Yes, port 143."),
        ("Nein, es ist Port 143 [1].", "\n**Antwort:** Nein"),
        ("Die Taste öffnet das Fach [3].", "\nAntwort: Die Taste öffnet es.\nNoch etwas"),
        ("IMAP uses port 143 [1].", "\n\nAnswer in one sentence: It uses port 143."),
        ("Port 143 [1].", "\n\nQuestion: And POP3?\nAnswer: 110"),
        ("I don't know.", "\n\n[Translation: Das weiß ich nicht.]"),
        (REFUSAL, "\n\n[1]"),
    ],
)
def test_the_answer_ends_where_the_model_runs_on(server, answer, run_on):
    found = answered(server, Reply(answer + run_on, finish="length"))
    assert (found.data, found.meta["run_on"], found.meta["finish_reason"]) == (answer, run_on.strip(), "stop")


def test_a_stream_is_closed_at_the_answers_end(server):
    server.token_delay = 0.005
    answered(server, f"Port 143 [1].\n\n{REFUSAL}" + " And so on." * 500)
    wait_until(lambda: server.abandoned == 1)


@pytest.mark.parametrize(
    ("thought", "mode"),
    [
        ("<think>Is it [2]?</think>\n", "auto"),
        ("  <reasoning>No </think> here.</reasoning>", "auto"),
        ("[THINK]Hmm[/THINK]", "auto"),
        ("<|channel|>analysis<|message|>Hmm<|end|><|channel|>final<|message|>", "auto"),
        ("It is 143.\nAnswer: It is 143.\n</think>\n\n", "always"),
        ("<think>Hmm</think>", "always"),
        ("", "always"),
    ],
)
def test_reasoning_is_never_shown(server, thought, mode):
    said = "Close it with </think> [1]." if thought else "Port 143 [1]."
    answer = answered(server, thought + said, reasoning=mode)
    assert (answer.data, answer.meta.get("reasoning", "")) == (said, thought.strip())


HIDDEN = "Let me look at the task.\nQuestion: Which port?\nThe first passage has it.\n</think>\n\nPort 143 [1]."


@pytest.mark.parametrize("sample", [HIDDEN, Reply("Let me look", finish="length"), Reply("Busy.", 400)])
def test_reasoning_that_the_template_opened_is_not_streamed_even_in_the_first_reply(server, sample):
    server.script, pieces = {"answer": HIDDEN, "sample": sample}, []
    generator = AnswerGenerator(ServerChatGenerator(server.url, "m"))
    for _ in range(2):
        output = generator.run("Which?", [Document(content=CHUNKS[0])], streaming_callback=pieces.append)
        assert output["response"] == "Port 143 [1]."
    assert [piece.content for piece in pieces] == ["Port 143 [1]."] * 2


@pytest.mark.parametrize("callback", [None, lambda _: None])
def test_such_reasoning_is_known_even_where_it_is_cut_off_or_its_tag_looks_like_a_mention(server, callback):
    def answer(reply):
        server.script = {"answer": reply, "sample": HIDDEN}
        generator = AnswerGenerator(ServerChatGenerator(server.url, "m"))
        return generator.run("Which?", [Document(content=CHUNKS[0])], streaming_callback=callback)["response"]

    assert answer(HIDDEN.replace("has it.", "says:")) == "Port 143 [1]."
    with pytest.raises(ServiceError, match="max_tokens"):
        answer(Reply(HIDDEN[:50], finish="length"))


def test_one_reply_with_a_closing_tag_does_not_change_a_plain_model_for_good(server):
    generator, counts = AnswerGenerator(ServerChatGenerator(server.url, "m")), []
    for server.script["answer"] in (HIDDEN, Reply("It is on port", finish="length"), *["It is on port 143 [1]."] * 2):
        generator.run("Which?", [Document(content=CHUNKS[0])], streaming_callback=(pieces := []).append)
        counts.append(len(pieces))
    assert (counts[1:3], counts[3] > 1) == ([1, 1], True)


def test_a_model_that_reasons_for_the_first_time_still_gives_its_answer(server):
    server.script["answer"], generator = HIDDEN, AnswerGenerator(ServerChatGenerator(server.url, "m"))
    output = generator.run("Which?", [Document(content=CHUNKS[0])], streaming_callback=lambda _: None)
    assert (output["response"], len(server.probes)) == ("Port 143 [1].", 1)


def test_reasoning_without_an_opening_tag(server):
    server.script["answer"], documents = "Let me see.\n</think>\n\nPort 143 [1].", [Document(content=CHUNKS[0])]
    generator = AnswerGenerator(ServerChatGenerator(server.url, "m"))
    assert generator.run("Which?", documents)["response"] == "Port 143 [1]."
    assert generator.run("Which?", documents, streaming_callback=lambda _: None)["response"] == "Port 143 [1]."
    assert answered(server, "<think>A tag</think> [1]", reasoning="never").data == "<think>A tag</think> [1]"
    with pytest.raises(ServiceError, match="max_tokens"):
        answered(server, Reply("Let me see", finish="length"), reasoning="always")
    with pytest.raises(InputError, match="always"):
        AnswerGenerator(reasoning=True)


def streamed(reply, cuts, mode="auto"):
    text, places = AnswerText("Which port?", CHUNKS, mode), sorted({0, len(reply), *cuts})
    shown = "".join(text.add(reply[start:end]) for start, end in itertools.pairwise(places))
    whole, rest, meta = text.finish(reply)
    assert shown + rest == whole
    return whole.removesuffix(meta.get("added_mark", "")).rstrip(), meta


OWN = ["port", "Taste", "argv", "[0]", "[2]", "[9]", "[1-3]", "[1, 7]", "[^1]", "【1】", "</reasoning>", "x </think> y"]
OWN += ["```", "Answer", "The documents", "ü", *" \t[]19,.\n`()【】"]
CUTS = st.lists(st.integers(0, 300), max_size=80)


@given(st.lists(st.sampled_from(OWN), max_size=30), st.sampled_from(["", "<think>So [2].</think>\n"]), CUTS)
def test_citations_and_reasoning_change_no_text(parts, thought, cuts):
    answer = "".join(parts)
    assert streamed(thought + answer, cuts)[0] == answer.strip()


RUN_ON = [
    REFUSAL,
    NO_ANSWER["de"],
    "Answer:",
    "Question:",
    "Port 143.",
    "I don't know.",
    "[1] Mail > Ports",
    "[1]",
    "[",
    "```",
]


@given(st.lists(st.sampled_from([*RUN_ON, *"   \n\n:x"]), max_size=14), CUTS, st.sampled_from(["auto", "always"]))
def test_only_an_end_is_cut_and_pieces_do_not_matter(parts, cuts, mode):
    reply = "".join(parts).strip()
    text, meta = streamed(reply, cuts, mode)
    assert (text, meta) == streamed(reply, range(len(reply)), mode) == streamed(reply, [], mode)
    assert reply.startswith(text)
    assert reply[len(text) :].strip() == meta.get("run_on", "")


class Counted:
    """A pattern that adds up the text that it is given."""

    def __init__(self, pattern):
        self.pattern, self.read = pattern, 0

    def __getattr__(self, name):
        def call(text, *more):
            self.read += len(text)
            return getattr(self.pattern, name)(text, *more)

        return call


@pytest.mark.parametrize("piece", ["word ", "x", " ", "\n", "[1] ", "\n[1] Mail > Ports:", "\nAnswer: 7", "`"])
@pytest.mark.parametrize(("start", "mode"), [("So:", "auto"), ("Go.\nAnswer:", "auto"), ("", "always")])
def test_a_long_stream_is_read_in_linear_time(monkeypatch, piece, start, mode):
    counters = [Counted(_ending._SUSPECT), Counted(reasoning._ANY_CLOSING)]
    monkeypatch.setattr(_ending, "_SUSPECT", counters[0])
    monkeypatch.setattr(reasoning, "_ANY_CLOSING", counters[1])
    text = AnswerText("Which?", CHUNKS, mode)
    for each in (start, *[piece] * 5000):
        text.add(each)
    assert sum(counter.read for counter in counters) < 100 * 5000
