import json
from pathlib import Path

import openpyxl
import pytest

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig._core.digest import digest
from haystack_integrations.components.craig.testsets import Row, question_key, read_rows
from haystack_integrations.components.craig.testsets._rows import rows_by_question

TYPED = {
    True: [True, 1, 1.0, "TRUE", "Yes", " ja ", "WAHR", "x", "X", "1", "1.0", "1,0", "✔️"],
    False: [False, 0, 0.0, "FALSE", "no", "Nein", "falsch", "0", "0.0"],
    None: [None, "", " "],
}


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "json", "yaml"])
def test_yes_and_no_as_people_type_them(suffix):
    cells, name = [cell for typed in TYPED.values() for cell in typed], f"t.{suffix}"
    texts = ["" if cell is None else cell for cell in cells]
    if suffix == "xlsx":
        book = openpyxl.Workbook()
        for row in (["Frage", "Unbeantwortbar"], *(["Wo?", cell] for cell in cells)):
            book.active.append(row)
        book.save(name)
    elif suffix == "json":
        written(name, json.dumps([{"question": "Wo?", "unanswerable": cell} for cell in cells]))
    elif suffix == "yaml":
        written(name, "".join(f"- question: Wo?\n  unanswerable: {text}\n" for text in texts))
    else:
        written(name, "Frage;Unanswerable\n" + "".join(f"Wo?;{text}\n" for text in texts))
    rows = read_rows(name)
    assert [row.unanswerable for row in rows] == [flag for flag, typed in TYPED.items() for _ in typed]
    assert not any(row.tags for row in rows)


def test_another_header_can_be_named():
    assert read_rows(written("t.csv", "question,Offen\nWo?,x\n"), {"unanswerable": "Offen"})[0].unanswerable


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question,unanswerable\nWo?,maybe\n", r"t\.csv, row 2, column 'unanswerable': 'maybe'.*write true or false"),
        ("question,unanswerable\nWo?,2\n", "neither yes nor no"),
        ("question,unanswerable,unbeantwortbar\nWo?,no,ja\n", "both give the unanswerable"),
        ("question,reference,unanswerable\nWo?,Da.,yes\nWo?,Da.,no\n", "row 3.*marked otherwise in t.csv, row 2"),
    ],
)
def test_what_is_unclear_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        rows_by_question(written("t.csv", text))


def test_an_unanswerable_row_is_looked_up_without_a_reference():
    found = rows_by_question(written("t.csv", "question,reference,unanswerable\nWer?,,yes\nWo?,Da.,no\nWie?,,no\n"))
    expected = {question_key("Wer?"): (None, True), question_key("Wo?"): ("Da.", False)}
    assert {key: (row.reference, row.unanswerable) for key, row in found.items()} == expected


def test_references_that_differ_in_case_and_spacing_alone_are_looked_up_as_one():
    (row,) = rows_by_question(written("t.csv", "question,reference\nWo?,Im Flur.\nwo?,im  FLUR.\n")).values()
    assert row.reference == "Im Flur."


def test_only_a_row_that_says_it_gets_another_digest():
    digests = [Row("1", "Wo?", "Da.", unanswerable=flag).digest() for flag in (None, True, False)]
    assert (digests[0], len(set(digests))) == (digest(["1", "Wo?", [], "Da."]), 3)
