"""`craig draft`: what is asked about, what is dropped, resuming, and the files."""

import csv
import re
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from haystack import Document
from hypothesis import given, settings
from hypothesis import strategies as st

from craig._draft.choosing import spread
from haystack_integrations.components.craig import LocalChatGenerator, QuestionDrafter, ServerChatGenerator
from haystack_integrations.components.craig.drafter import _prompts as prompts
from haystack_integrations.components.craig.drafter._pointing import points_at_a_text
from haystack_integrations.components.craig.drafter._replies import labelled
from haystack_integrations.components.craig.testsets import Row, draft_bytes, read_questions
from tests.support.model_server import Reply
from tests.support.parts import SMALL_CHAT, graph_flags, read_rows
from tests.support.runs import make_run, record

STEPS = {
    prompts.WRITE[0]: "write",
    prompts.WRITE_UNANSWERABLE[0]: "open",
    prompts.ANSWER[0]: "answer",
    prompts.POINTING_WORDS[0]: "alone",
    prompts.HOLDS_ANSWER[0]: "holds",
}
PASSAGE = "Router > Reset\n\nTo reset the router, hold the red button on the back for 5 seconds."


def passage(call):
    """Its heading path, and its last line."""
    lines = call.prompt.removeprefix("Passage:\n").rpartition("\n\n")[0].splitlines()
    return lines[0], lines[-1]


def asks(call, english, german):
    return f"Question: {german if 'auf Deutsch' in call.prompt else english} {passage(call)[0].split(' > ')[-1]}?"


def script(server, **changes):
    """A model that asks about a passage's heading, and answers with its last line. Returns its calls by step."""
    calls = Counter()
    replies = {
        "write": lambda call: f"{asks(call, 'What about', 'Was gilt für')}\nAnswer: {passage(call)[1]}",
        "open": lambda call: asks(call, "Who is the inventor of", "Wer ist der Erfinder von"),
        "answer": lambda call: passage(call)[1],
        "alone": "None.",
        "holds": lambda call: "No" if re.search("inventor|Erfinder", call.prompt) else "Yes",
    } | changes

    def reply(call):
        calls[step := STEPS[call.body["messages"][0]["content"]]] += 1
        call.prompt = call.body["messages"][-1]["content"]
        return replies[step](call) if callable(replies[step]) else replies[step]

    server.script["answer"] = reply
    return calls


def chunks(path, count, text="Fact {} stands in this very chunk."):
    meta = [{"path": path, "headings": [str(number // 2)]} for number in range(count)]
    return [Document(content=text.format(f"{path} {number}"), meta=meta[number]) for number in range(count)]


def test_questions_spread_over_files_sections_tables_and_steps():
    every = [*chunks("big", 400), *(chunk for number in range(10) for chunk in chunks(f"small{number}", 4))]
    every += chunks("big", 1, "| Part | Size |\n|---|---|\n| {} | 3 |") + chunks("big", 1, "1. Open the lid of {}.")
    every += chunks("code", 9, "```\nprint('{} is only code, and no more.')\n```")
    every += chunks("links", 9, "For more about the lid of {}, see Opening the lid. Siehe auch Kapitel 3.")
    order = spread(every, "0")
    first = order[:30]
    assert len(order) == 442
    assert len({chunk.meta["path"] for chunk in first}) == 11
    assert 12 <= sum(chunk.meta["path"] == "big" for chunk in first) <= 18
    assert (first[1].content[0], first[3].content[0]) == ("|", "1")
    assert len({(chunk.meta["path"], *chunk.meta["headings"]) for chunk in first}) >= 28
    assert order == spread(every, "0") != spread(every, "1")


@pytest.mark.parametrize(
    "reply",
    [
        "Question: How long?\nAnswer: -5 °C",
        "Sure!\n\n**Frage:** How\nlong?\n\n**Antwort**: -5 °C\n\nQuestion: Why?\nAnswer: So.",
        "How long?\n- answer: -5 °C",
    ],
)
def test_a_reply_is_read_in_any_usual_layout(reply):
    assert labelled(reply) == ("How long?", "-5 °C")


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"write": "<think>Question: no</think>Question: How do I start my router afresh?\nAnswer: Hold red."}, None),
        ({"write": "I would rather not."}, "unusable_reply"),
        ({"write": Reply("Question: How do I restart it?\nAnswer: Hold the", finish="length")}, "unusable_reply"),
        ({"write": "Question: Wie setze ich den Router zurück?\nAnswer: Rote Taste"}, "wrong_language"),
        ({"write": "Question: Why hold the red button on the back?\nAnswer: To reset."}, "copied"),
        ({"write": "Question: What does the reset button do?\nAnswer: It resets."}, "gives_answer_away"),
        ({"write": "Question: How do I restart it?\nAnswer: " + "Hold. " * 41}, "long_reference"),
        ({"write": Reply("This exceeds the context length.", 400)}, "too_long"),
        ({"write": "Question: How do I update it?\nAnswer: The passage does not say."}, "not_standalone"),
        ({"write": "Question: How do I restart my Notewell box?\nAnswer: Hold red."}, "not_standalone"),
        ({"write": "Question: How do I restart this device?\nAnswer: Hold red."}, "not_standalone"),
        ({"write": "Question: How do I update a router?\nAnswer: Hold red.", "holds": "No."}, "not_answered"),
        ({"write": "Question: Which button does the passage name?\nAnswer: The red one."}, "not_standalone"),
    ],
)
def test_the_drafter_names_what_is_wrong(server, changes, problem):
    script(server, **changes)
    assert QuestionDrafter(ServerChatGenerator(server.url, "m")).run([Document(content=PASSAGE)])["problem"] == problem


@pytest.mark.parametrize(
    ("question", "points"),
    [
        ("How does the provided policy let users attach volumes?", True),
        ("What does the Java transactions example write first?", True),
        ("According to the documentation, who signs a request?", True),
        ("Which of the ports mentioned is open?", True),
        ("Which size is largest in the table?", True),
        ("Welche Taste wird im Abschnitt genannt?", True),
        ("Wie lange hält dieses Gerät?", True),
        ("Wer prüft die beschriebene Anlage?", True),
        ("What happens to the K2 above 40 °C?", False),
        ("Which cable is provided with the K2?", False),
        ("How do I set the text size in the document viewer?", False),
        ("Wie wird die Halle in Köln genannt?", False),
        ("Was gilt laut Artikel 5 der Satzung für Dieselmotoren?", False),
    ],
)
def test_pointing_at_the_passage_is_found(question, points):
    assert points_at_a_text(question) == points


def test_the_model_knows_the_file_and_its_language_and_checks_other_languages(server):
    asked = []
    reply = "Question: K2 M8?\nAnswer: 25"
    calls = script(server, write=lambda call: asked.append(call.prompt) or reply, answer="25", alone="ici")
    drafter = QuestionDrafter(ServerChatGenerator(server.url, "m"))
    table = Document(content="| M8 | 25 Nm |", meta={"path": "k2/montage.pdf", "language": "de"})
    assert (drafter.run([table])["problem"], calls["alone"]) == (None, 0)
    assert "k2/montage.pdf" in asked[0] and asked[0].endswith("Schreibe auf Deutsch.")
    french = Document(content="Pour réinitialiser le routeur, maintenez le bouton rouge pendant cinq secondes.")
    assert drafter.run([french])["problem"] == "not_standalone"


@pytest.mark.parametrize(
    ("again", "problem"),
    [("Man hält sie fünf Sekunden.", None), ("50 Sekunden", "not_answered"), ("5 Tage lang", "not_answered")],
)
def test_a_german_reference_must_be_found_again(server, again, problem):
    script(server, write="Frage: Wie lange dauert der Reset?\nAntwort: Volle 5 Sekunden", answer=again)
    chunk = Document(content="Halten Sie die rote Taste des Routers für 5 Sekunden, um ihn zurückzusetzen.")
    assert QuestionDrafter(ServerChatGenerator(server.url, "m")).run([chunk])["problem"] == problem


@pytest.mark.models
def test_a_real_model_drafts_the_same_with_its_prompts_kept():
    drafter = QuestionDrafter.from_dict(QuestionDrafter(LocalChatGenerator(SMALL_CHAT)).to_dict())
    first, second = (drafter.run([Document(content=PASSAGE)]) for _ in range(2))
    assert first == second
    assert "router" in first["question"].lower()


texts = st.text(st.characters(codec="utf-8", categories=["L", "N", "P", "S"]), min_size=1, max_size=6).map(
    lambda text: text.encode("cp1252", "replace").decode("cp1252")
)
awkward = st.builds(
    str.__add__,
    st.sampled_from(["", "=", "-", "'", "'=", "''+", "@", '["', "a;b", "1.10", "a\n", "a.md,", "#N/A"]),
    texts,
)


@pytest.mark.parametrize("suffix", [".csv", ".XLSX", ".jsonl"])
@settings(max_examples=40)
@given(question=awkward, reference=awkward, files=st.lists(awkward, max_size=2), passages=st.lists(awkward, max_size=2))
def test_any_text_reads_back_and_is_never_a_formula(suffix, question, reference, files, passages):
    row = Row("", question, reference, reference_documents=files, reference_contexts=passages, model_drafted=True)
    (path := Path(f"t{suffix}")).write_bytes(draft_bytes(path, [row]))
    (read,) = read_questions(path)
    read.id, read.tags = "", {}
    assert read == row
    if suffix == ".csv":
        lines = csv.reader(path.read_text(encoding="utf-8-sig").splitlines(keepends=True))
        assert not any(re.match(r"\s*[=+\-@]", cell) for line in lines for cell in line)
    elif suffix == ".XLSX":
        assert {cell.data_type for line in openpyxl.load_workbook(path).active for cell in line if cell.value} == {"s"}


def test_a_draft_runs_as_it_is(cli, server, home):
    script(server)
    done = cli("draft", "--count", 20, "--out", "t.xlsx", "--json", *graph_flags(server))
    assert (done.code, done.json["rows"], done.json["unanswerable"]) == (0, 20, 2)
    assert done.json["documents"] >= 12
    run = cli("eval", "t.xlsx", "--retrieval-only", "--out", "run", "--json", *graph_flags(server))
    assert (run.json["model_drafted"], run.json["stale"], run.json["metrics"]["mrr"]["skipped"]) == (20, [], 2)
    assert run.json["metrics"]["hit_rate"]["mean"] > 0.9
    assert "looks like a reference" not in run.err
    german = [row for row in read_rows("run") if row.get("reference_documents") == ["wartung.md"]]
    assert {row["user_input"][:8] for row in german} == {"Was gilt"}


def test_what_is_dropped_is_counted_and_replaced(cli, server, home):
    def write(call):
        last = "The moon is cheese." if calls["write"] == 1 else passage(call)[1]
        if calls["write"] in (2, 3) and "in English" in call.prompt:
            return f"Question: What are {'the ' * (calls['write'] - 2)}rules for the locker?\nAnswer: {last}"
        return f"{asks(call, 'What about', 'Was gilt für')}\nAnswer: {last}"

    def holds(_):
        return "Yes" if calls["write"] or calls["holds"] == 3 else "No"

    calls = script(server, write=write, holds=holds, answer=lambda call: f"The moon is cheese. {passage(call)[1]}")
    done = cli("draft", "--count", 5, "--unanswerable", 0.2, "--concurrency", 1, "--out", "t.csv", *graph_flags(server))
    assert len(read_questions("t.csv")) == 5
    assert "Dropped 3 drafts." in done.out
    for reason in ("does not support the reference", "nearly the same", "the manuals answer it"):
        assert re.search(f"1: .*{reason}", done.out)


def test_it_resumes_to_the_same_file_and_spares_an_edited_one(cli, server, home):
    command = ["draft", "--count", 8, "--unanswerable", 0, *graph_flags(server), "--out"]
    whole = script(server)
    assert cli(*command, "whole.csv", "--concurrency", 8).code == 0
    calls = script(server, holds=lambda _: "Yes" if calls["holds"] <= 5 else Reply("Gone.", 404))
    assert (cli(*command, "t.csv", "--concurrency", 1).code, Path("t.csv").exists()) == (3, False)
    with Path(".t.csv.journal").open("a") as journal:
        journal.write('["cut off by a ki')
    calls = script(server)
    assert cli(*command, "t.csv").code == 0
    assert (calls["write"], Path("t.csv").read_bytes()) == (whole["write"] - 5, Path("whole.csv").read_bytes())

    assert cli(*command, "t.csv", "--seed", 1).code == 0
    assert Path("t.csv").read_bytes() != Path("whole.csv").read_bytes()
    Path("t.csv").write_bytes(edited := Path("t.csv").read_bytes().replace(b"What about", b"Tell me of"))
    refused = cli(*command, "t.csv")
    assert (refused.code, "t.csv was edited" in refused.err, Path("t.csv").read_bytes()) == (2, True, edited)

    script(server, holds=lambda _: Path("new.csv").write_text("Made meanwhile.") and "Yes")
    assert (cli(*command, "new.csv").code, Path("new.csv").read_text()) == (2, "Made meanwhile.")


def test_real_questions_keep_their_wording_and_get_references(cli, server, home):
    code, price = "how long is a pickup code valid", "What does a locker cost?"
    follow_up = {"user_input": "And the code?", "judged_question": code, "history": [{"role": "user", "content": "Hi"}]}
    asked = [{"user_input": price}, {"user_input": "Thanks!"}, {"user_input": code}, follow_up]
    make_run("log", [record(number, 1, **row) for number, row in enumerate(asked)])
    script(
        server,
        alone=lambda call: "Thanks" if "Thanks" in call.prompt else "none",
        holds=lambda call: "Yes" if "72 hours" in call.prompt and code in call.prompt else "No",
        answer="72 hours",
    )
    done = cli("draft", "--from", "log", "--out", "t.jsonl", "--json", *graph_flags(server))
    assert (done.json["dropped"], "only 2 of the 50" in done.err) == ({"not_standalone": 1}, True)
    assert [
        (row.user_input, row.reference, row.reference_documents, row.unanswerable) for row in read_questions("t.jsonl")
    ] == [
        (code, "72 hours", ["pickup.md"], None),
        (price, "The documents do not contain an answer to this question.", [], True),
    ]


def test_a_model_that_cannot_draft_ends_soon(cli, server, home):
    calls = script(server, write="Hello.")
    done = cli("draft", "--count", 2, "--out", "t.csv", *graph_flags(server))
    assert (done.code, calls["write"], Path("t.csv").exists()) == (3, 18, False)
    assert "18: the model's reply" in done.err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--out t.xls", "End its name in .xlsx, .csv or .jsonl"),
        ("--out t.csv --count 0", "count should be greater than or equal to 1"),
        ("--out t.csv --count 10001", "at most 10,000"),
        ("--out t.csv --unanswerable 10", "unanswerable should be less than or equal to 1"),
        ("--out t.csv --from log --unanswerable 0.2", "Drop --unanswerable"),
        ("--out t.csv --from log", "log is not a run"),
        ("--out t.csv --pipeline evaluation", "Give a --pipeline that has both"),
        ("--out t.csv", "Run `craig index PATH` first"),
    ],
)
def test_bad_input_is_refused_before_any_model_loads(cli, flags, message):
    done = cli("draft", *flags.split())
    assert (done.code, list(Path().iterdir())) == (2, [])
    assert message in done.err
