import csv
import datetime
import io
import json
from pathlib import Path

import openpyxl
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig.testsets import read_questions, read_rows

CLEAN = [
    {"user_input": "Größe, in cm?", "reference": "1.10", "retrieved_contexts": ["a; b", "it's"], "topic": "x"},
    {"user_input": "Wi-Fi?", "reference": "No", "retrieved_contexts": ["one"], "topic": "y"},
]


def read(name, content, columns=None):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_rows(name, columns)


def table(header=tuple(CLEAN[0]), delimiter=",", chunks=json.dumps, above=()):
    out = io.StringIO()
    rows = [[row["user_input"], row["reference"], chunks(row["retrieved_contexts"]), row["topic"]] for row in CLEAN]
    csv.writer(out, delimiter=delimiter).writerows([*above, header, rows[0], [], ["", "", "", ""], rows[1]])
    return out.getvalue()


def workbook(*rows, second_sheet=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if second_sheet:
        book.create_sheet("other").append(second_sheet)
    book.save(data := io.BytesIO())
    return data.getvalue()


FORMS = {
    "plain.csv": table(),
    "german.csv": table((" FRAGE ", "Referenz", "Retrieved Context", "topic"), ";").encode("cp1252"),
    "old.tsv": table(("question", "ground_truth", "contexts", "topic"), "\t").encode("utf-16"),
    "title.csv": table(above=[["Test set, spring"], []], delimiter=";").encode("utf-8-sig"),
    "fenced.csv": f"```csv\r\n{table()}```\r\n",
    "fenced.json": f"```json\n{json.dumps(CLEAN)}\n```",
    "python.csv": table(chunks=repr),
    "numpy.csv": table(chunks=lambda chunks: "[" + "\n ".join(map(repr, chunks)) + "]"),
    "plain_cell.csv": table(chunks=lambda chunks: chunks[0] if len(chunks) == 1 else json.dumps(chunks)),
    "list.json": json.dumps(CLEAN, indent=2).replace('"1.10"', "1.10"),
    "wrapped.json": json.dumps({"name": "set", "samples": CLEAN}),
    "columns.json": json.dumps({name: [row[name] for row in CLEAN] for name in CLEAN[0]}),
    "bare.yaml": yaml.safe_dump(CLEAN).replace("'No'", "No").replace("'1.10'", "1.10"),
    "book.xlsx": workbook(["Title"], *csv.reader(io.StringIO(table()))),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_reads_as_the_clean_file(name):
    clean = read("clean.jsonl", "\n".join(map(json.dumps, CLEAN)))
    assert (clean[0].reference, clean[0].retrieved_contexts, clean[0].tags) == (
        "1.10",
        ["a; b", "it's"],
        {"topic": "x"},
    )
    assert read(name, FORMS[name]) == clean


def test_numbers_and_dates_in_a_workbook():
    cells = [900, 900.0, 0.1 + 0.2, datetime.date(2024, 2, 1), 0]
    rows = read("t.xlsx", workbook(["question", "reference"], *(["Q?", cell] for cell in cells)))
    assert [row.reference for row in rows] == ["900", "900", "0.3", "2024-02-01", "0"]
    assert len({row.id for row in rows}) == 5


def test_own_columns_ids_and_history():
    text = 'Nr,Anliegen,Lösung,history\n007,And then?,Done,"[{""role"": ""user"", ""content"": ""Hi""}]"\n'
    (row,) = read("t.csv", text, {"user_input": "anliegen", "reference": "Lösung", "id": "Nr"})
    assert (row.id, row.user_input, row.reference, row.history) == (
        "007",
        "And then?",
        "Done",
        [{"role": "user", "content": "Hi"}],
    )


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefghij", "bcdefghijk", strict=True)
)
FAULTS = {
    "no_column.csv": ("topic,text\na,b", "no question column.*--column"),
    "blank.csv": ("question,reference\nA?,a\n,b", "row 3, column 'question'"),
    "comma.csv": ("question,reference\nA?,a, b", "row 2: there are more cells"),
    "quote.csv": ('question,reference\nA?,"a\nB?,b', "row 2: a quote"),
    "quote.tsv": ('question\treference\nA?\t"a\nb"\nB?\t"Save" button', "row 4: a quote"),
    "two.csv": ("question,reference,ground_truth\nA?,a,b", "row 2.*'reference' and 'ground_truth'"),
    "ids.csv": ("id,question\n1,A?\n1,B?", "row 3, column 'id'"),
    "list.csv": ("question,contexts\nA?,\"['a', 'b\"", "row 2, column 'contexts'"),
    "empty.csv": ("question\n", "no questions"),
    "line.jsonl": ('{"question": "A?"}\n{"question": \n{"question": "C?"}', "line 2"),
    "twice.json": ('[{"question": "A?", "question": "B?"}]', "appears twice"),
    "several.json": ('[{"question": "A?", "reference": ["a", "b"]}]', "row 1, column 'reference'"),
    "deep.json": ("[" * 100_000, "nested"),
    "deep.yaml": ("[" * 100_000, "nest"),
    "bomb.yaml": (BOMB, "more than 5,000,000"),
    "formula.xlsx": (workbook(["question", "reference"], ["A?", "=1+1"]), "row 2, column 'reference'"),
    "sheets.xlsx": (workbook(["question"], ["A?"], second_sheet=["question"]), "several sheets"),
    "broken.xlsx": ("rubbish", "not a readable workbook"),
    "set.xls": ("", "unknown type"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_names_its_place(name):
    with pytest.raises(InputError, match=f"{name}.*{FAULTS[name][1]}"):
        read(name, FAULTS[name][0])


def test_a_lone_answer_column_is_not_guessed_to_be_the_reference():
    read("t.csv", "question,answer\nA?,a")
    with pytest.raises(InputError, match="--column reference="):
        read_questions("t.csv")
    assert read_questions("t.csv", {"reference": "answer"})[0].reference == "a"


TEXT = st.text(st.sampled_from("aä1 ,;\t\"'\n=#|"), min_size=1, max_size=12).map(str.strip).filter(bool)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_what_a_spreadsheet_writes_is_read_back(pairs, delimiter, encoding):
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows([("question", "reference"), *pairs])
    assert [(row.user_input, row.reference) for row in read("t.csv", out.getvalue().encode(encoding))] == pairs
