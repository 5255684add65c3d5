import csv
import json
from pathlib import Path

import pytest

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig.testsets import read_questions, read_rows

QUESTION, REFERENCE = 'Which fuse, for the "K2"?', "16 A,\nslow"


def save(name, rows, cell=lambda value: value if isinstance(value, str | None) else json.dumps(value)):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        if name.endswith(".csv"):
            csv.writer(file).writerows([rows[0], *(map(cell, row.values()) for row in rows)])
        else:
            file.write(json.dumps(rows) if name.endswith(".json") else "\n".join(map(json.dumps, rows)))
    return name


def fields(row):
    return row.user_input, row.reference, row.response, row.retrieved_contexts


def golden(**given):
    empty = dict.fromkeys(["actual_output", "expected_output", "retrieval_context", "context", "source_file"])
    return {"input": QUESTION, **empty, **given}


def item(given, expected=REFERENCE, **more):
    known = {"id": "i1", "datasetId": "d", "status": "ACTIVE", "metadata": None}
    return {**known, "input": given, "expectedOutput": expected, **more}


@pytest.mark.parametrize("name", ["t.json", "t.jsonl", "t.csv"])
def test_deepeval_goldens(name, caplog):
    chunks = ["Use 16 A.", "Fuses:\n| Model | A |\n|---|---|\n| K2 | 16 |\nAll are slow.", "Unplug it."]
    written = [*chunks[:2], f"deepeval_source=k2.md,deepeval_context={chunks[2]}"]
    joined = written if name == "t.json" else "|".join(written)
    answered = golden(actual_output="10 A", expected_output=REFERENCE, retrieval_context=joined, context="Ideal.")
    rows = read_rows(save(name, [answered, golden(context="Ideal.")]))
    assert list(map(fields, rows)) == [(QUESTION, REFERENCE, "10 A", chunks), (QUESTION, None, None, None)]
    assert (rows[0].tags, caplog.text) == ({"context": "Ideal."}, "")


@pytest.mark.parametrize(
    "chunks",
    [
        ["Use 16 A.\n", "Unplug it.", " Wait."],
        ["Run `k2 log | tail`.", "| Model | A |\n|:-:|--:|\n| K2 | 16 |", "Unplug it."],
        [],
    ],
)
def test_joined_chunks_are_parted(chunks):
    rows = [golden(actual_output="a", retrieval_context="|".join(held)) for held in (chunks, ["one"])]
    assert read_rows(save("t.csv", rows))[0].retrieved_contexts == [chunk.strip() for chunk in chunks]


def test_retrieval_context_wins_over_context_beside_any_question_column():
    (row,) = read_rows(save("t.csv", [{"question": "Q?", "context": "ideal", "retrieval_context": "a|b"}]))
    assert (row.retrieved_contexts, row.tags) == (["a", "b"], {"context": "ideal"})


def test_a_blank_in_a_named_column_is_a_blank_answer():
    save("t.csv", [golden()])
    (row,) = read_rows("t.csv", {"response": "actual_output", "retrieved_contexts": "retrieval_context"})
    assert (row.response, row.retrieved_contexts) == ("", [])


def test_camel_case_and_no_retrieval_context():
    row = {"input": "Q?", "actualOutput": "a", "expectedOutput": "r", "context": ["ideal"]}
    assert fields(read_rows(save("t.json", [row]))[0]) == ("Q?", "r", "a", None)
    assert read_rows("t.json", {"user_input": "input"})[0].retrieved_contexts is None
    assert read_rows("t.json", {"retrieved_contexts": "context"})[0].retrieved_contexts == ["ideal"]
    assert read_rows(save("t.json", [row | {"retrievalContext": ["a|b"]}]))[0].retrieved_contexts == ["a|b"]


def test_an_actual_output_is_never_suspected_to_be_the_reference():
    assert read_questions(save("t.csv", [golden(actual_output="10 A")]))[0].reference is None


VALUES = [
    (QUESTION, REFERENCE),
    (json.dumps(QUESTION), json.dumps(REFERENCE)),
    ({"question": QUESTION}, {"answer": REFERENCE}),
    (json.dumps({"text": QUESTION}), repr({"text": REFERENCE})),
    (json.dumps({"question": QUESTION}).replace(" ", "\xa0"), REFERENCE),
    ({"ticket": QUESTION}, {"resolution": REFERENCE}),
    ({"text": "Be brief.", "query": QUESTION}, {"answer": REFERENCE, "sources": ["k2.md"]}),
    ({"args": [], "kwargs": {"question": QUESTION}}, [REFERENCE]),
    ([{"role": "user", "content": QUESTION}], {"role": "assistant", "content": REFERENCE}),
    ({"messages": [{"type": "human", "content": [{"type": "text", "text": QUESTION}]}], "model": "m"}, REFERENCE),
]


@pytest.mark.parametrize("name", ["t.json", "t.jsonl", "t.csv"])
@pytest.mark.parametrize("values", VALUES)
def test_langfuse_items(name, values, caplog):
    (row,) = read_rows(save(name, [item(*values)]))
    assert (row.id, *fields(row), row.history, caplog.text) == ("i1", QUESTION, REFERENCE, None, None, [], "")


def test_a_csv_in_which_every_cell_is_json(caplog):
    items = [item(QUESTION, metadata={"topic": "fuses"}), item("Old?", status="ARCHIVED"), item("New?", None, id="i3")]
    first, last = read_rows(save("t.csv", items, json.dumps))
    assert (first.id, first.user_input, first.reference, last.reference) == ("i1", QUESTION, REFERENCE, None)
    assert first.tags == {"datasetId": "d", "status": "ACTIVE", "metadata.topic": "fuses"}
    assert "archived items are left out (1 of 3)" in caplog.text


def test_archived_in_any_letter_case():
    rows = [{"Input": "Old?", "Status": "Archived"}, {"Input": "New?", "Status": "Active"}]
    assert [row.user_input for row in read_rows(save("t.csv", rows))] == ["New?"]


@pytest.mark.parametrize("pages", [1, 3])
def test_a_page_of_the_api(pages, caplog):
    rows = [{"id": "i1", "input": {"question": "Q?", "lang": "en"}, "expected_output": "r", "media_references": []}]
    Path("t.json").write_text(json.dumps({"data": rows, "meta": {"page": 1, "totalPages": pages}}))
    (row,) = read_rows("t.json")
    assert (row.user_input, row.reference, row.tags["input.lang"]) == ("Q?", "r", "en")
    assert caplog.messages == [
        "t.json holds one of 3 pages of items. To use all, put the pages' items in one list."
    ] * (pages > 1)


def test_earlier_messages_are_the_history():
    turns = [{"role": "user", "content": "Which fuse?"}, {"role": "assistant", "content": "16 A."}]
    messages = [{"role": "system", "content": "Be brief."}, *turns, {"role": "user", "content": "Why?"}]
    (row,) = read_rows(save("t.jsonl", [item(messages)]))
    assert (row.user_input, row.history, row.tags["input.system"]) == ("Why?", turns, "Be brief.")
    assert read_rows(save("t.csv", [item({"question": "Why?", "chat_history": turns})]))[0].history == turns


@pytest.mark.parametrize("name", ["t.json", "t.csv"])
def test_an_ambiguous_object_names_its_mend(name):
    save(name, [item({"subject": "Fuse", "body": "Q?"}, {"short": "s", "long": "l"}), item("Plain?", "p", id="i2")])
    with pytest.raises(InputError, match=r"row \d, column 'input'.*subject, body.*--column user_input=input\.subject"):
        read_rows(name)
    with pytest.raises(InputError, match=r"--column reference=expectedOutput\.short"):
        read_rows(name, {"user_input": "input.body"})
    rows = read_rows(name, {"user_input": "input.body", "reference": "expectedOutput.long"})
    assert [(row.user_input, row.reference) for row in rows] == [("Q?", "l"), ("Plain?", "p")]


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ('{"question": "Q', "cut off"),
        ({}, "question is empty"),
        (["A?", "B?"], "one text"),
        ([{"role": "assistant", "content": "Hello."}], "end them with the question"),
        ([{"role": "user", "content": [{"type": "image_url"}]}], "not text"),
    ],
)
def test_an_input_without_a_question_is_refused(given, problem):
    with pytest.raises(InputError, match=f"t.csv, row 2, column 'input'.*{problem}"):
        read_rows(save("t.csv", [item(given)]))


@pytest.mark.parametrize("text", ['"Eco" means what?', '{"a": 1} fails, why?', "{'a': 1} too?", "[1] or [2]?"])
def test_prose_that_opens_like_json_is_kept(text):
    assert read_rows(save("t.csv", [item(text)]))[0].user_input == text


@pytest.mark.parametrize("name", ["t.json", "t.csv"])
def test_the_usual_names_win(name):
    own = {"question": "Q?", "reference": "r", "answer": "a", "context": "b|c"}
    tags = {"input": '{"x": "y"}', "expected_output": "e", "actual_output": "o", "status": "ARCHIVED", "metadata": "{}"}
    (row,) = read_rows(save(name, [tags | own]))
    assert (*fields(row), row.tags) == ("Q?", "r", "a", ["b|c"], tags)


def test_the_word_input_elsewhere_is_no_header():
    Path("t.csv").write_text("Input\nquestion,topic\nQ?,input")
    Path("t.json").write_text('{"cases": [{"question": "Q?", "topic": "input"}], "tools": [{"input": "x"}]}')
    for name in ("t.csv", "t.json"):
        assert [(row.user_input, row.tags) for row in read_rows(name)] == [("Q?", {"topic": "input"})]


def test_a_named_reference_column_may_hold_json_text():
    save("t.csv", [item("Q?", {"a": "1", "b": "2"})])
    assert read_rows("t.csv", {"reference": "expectedOutput"})[0].reference == '{"a": "1", "b": "2"}'


def test_expected_output_is_the_reference_beside_any_question_column():
    assert read_rows(save("t.csv", [{"question": "Q?", "Expected Output": "r"}]))[0].reference == "r"


@pytest.mark.parametrize(
    "header",
    ["gold_answer", "Expected", "idealResponse", "Musterlösung", "True answer (EN)", "refrence", "output", "GT"],
)
def test_an_unused_reference_is_named(header, caplog):
    read_rows(save("t.csv", [{"question": "Q?", header: "r"}]))
    (message,) = caplog.messages
    assert f"t.csv: the column '{header}'" in message
    assert f"reference={header}" in message
    read_rows("t.csv", {"reference": header})
    assert caplog.messages == [message]


def test_other_columns_are_not_named(caplog):
    others = ["reference_documents", "reference_id", "expected_tools", "preference", "resolution", "correct", "output"]
    read_rows(save("t.csv", [{"question": "Q?", "reference": "r", **dict.fromkeys([*others, "expected_output"], "x")}]))
    (message,) = caplog.messages
    assert "'expected_output'" in message
