import io
import json
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.xml.constants import SHEET_MAIN_NS

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig.testsets import _limits, _nested, _tables, _workbook, read_rows
from haystack_integrations.components.craig.testsets._fields import Columns
from tests.components.text.timing import seconds

ROWS = [["question", "reference", "topic"], ["A?", "a", "fuses"], ["B?", "b"]]


def workbook(rows, old="", new="", **sheets):
    """With one replacement in the first sheet's XML, as openpyxl would take long to write what is tested here."""
    book = openpyxl.Workbook()
    for sheet, held in [(book.active, rows), *((book.create_sheet(title), held) for title, held in sheets.items())]:
        for row in held:
            sheet.append(row)
    book.save(data := io.BytesIO())
    with zipfile.ZipFile(data) as source, zipfile.ZipFile("t.xlsx", "w") as target:
        for member in source.namelist():
            text = source.read(member).decode()
            if member.endswith("sheet1.xml"):
                assert old in text
                text = text.replace(old, new)
            target.writestr(member, text)
    return "t.xlsx"


def merged(area):
    return "</sheetData>", f'</sheetData><mergeCells><mergeCell ref="{area}"/></mergeCells>'


STRAY = {
    "last row": ("</sheetData>", '<row r="1048576"><c r="B1048576" s="0"/></row></sheetData>'),
    "last column": ('</row><row r="2"', '<c r="XFD1" s="0"/></row><row r="2"'),
    "note in the corner": ("</sheetData>", '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'),
    "merged column": merged("E1:E1048576"),
    "merged row": merged("A5:XFD5"),
    "merged rest": merged("A4:XFD1048576"),
    "small dimension": ('ref="A1:C3"', 'ref="A1"'),
    "large dimension": ('ref="A1:C3"', 'ref="A1:XFD1048576"'),
}


@pytest.mark.parametrize("kind", STRAY)
def test_empty_cells_cost_nothing(kind):
    plain = read_rows(workbook(ROWS))
    name = workbook(ROWS, *STRAY[kind])
    tracemalloc.start()
    try:
        assert read_rows(name) == plain
        assert tracemalloc.get_traced_memory()[1] < 5e6
    finally:
        tracemalloc.stop()


def test_a_merged_value_belongs_to_each_filled_row():
    assert [row.tags for row in read_rows(workbook(ROWS, *merged("C2:C1048576")))] == [{"topic": "fuses"}] * 2
    rows = read_rows(workbook(ROWS, *merged("A2:A9")))
    assert [(row.user_input, row.reference) for row in rows] == [("A?", "a"), ("A?", "b")]


def test_a_sheet_with_an_input_cell_yields_to_one_with_questions():
    assert len(read_rows(workbook(ROWS, legend=[["Input"], ["What a customer types"]]))) == 2


MOST = 5
LINES = [json.dumps({"question": f"Q{n}?"}) for n in range(100)]
# Each ends in a fault that a reader would report first, if it read that far.
TOO_LONG = {
    "t.csv": "question\n" + "Q?\n" * 100 + '"open',
    "t.tsv": "question\tx\n" + "Q?\tx\n" * 100 + '"open',
    "t.jsonl": "\n".join(LINES) + "\n{",
    "t.json": "[" + ", ".join(LINES),
    "page.json": '{"data": [' + ", ".join(LINES),
    "second.json": '{"authors": [{"name": "A"}], "data": [' + ", ".join(LINES),
    "columns.yaml": "question:\n" + "- Q?\n" * 100 + "- [",
    "documents.yaml": "---\nquestion: Q?\n" * 100 + "x: [",
    "t.yaml": "- question: Q?\n" * 100 + "- [",
}


@pytest.fixture
def low_limit(monkeypatch):
    for module in (_limits, _nested, _tables):
        monkeypatch.setattr(module, "MOST_ROWS", MOST)


@pytest.mark.parametrize("name", [*TOO_LONG, "t.xlsx"])
def test_a_file_past_the_row_limit_is_not_read_to_its_end(name, low_limit):
    if name in TOO_LONG:
        Path(name).write_text(TOO_LONG[name])
    else:
        workbook([["question"], *[["Q?"]] * 100], "</sheetData>", "<broken")
    with pytest.raises(InputError, match=f"^{name} has more than 5 rows. Split it.$"):
        read_rows(name)


def test_a_workbook_past_the_row_limit_is_parsed_no_further_than_its_header(low_limit, monkeypatch):
    assert len(read_rows(workbook(ROWS, log=[[f"Q{n}?"] for n in range(100)]))) == 2
    parsed, parse = [], _workbook.Parser.parse_row
    monkeypatch.setattr(_workbook.Parser, "parse_row", lambda *row: parsed.append(row) or parse(*row))
    with pytest.raises(InputError, match="more than 5 rows"):
        read_rows(workbook([["Title"], ["id", "question"], *[[1, "Q?"]] * (MOST + 1)], notes=[["Ask Ann."]]))
    assert len(parsed) == 2


def test_shared_texts_are_read_as_far_as_they_are_needed(low_limit):
    """As Excel writes them. The second is in two styles and has a reading aid, and the third is blank."""
    texts = "<si><t>question</t></si><si><r><t>Wh</t></r><r><t>y?</t></r><rPh><t>x</t></rPh></si><si><t> </t></si>"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"

    def write(numbers):
        rows = (f'<row r="{r}"><c r="A{r}" t="s"><v>{n}</v></c></row>' for r, n in enumerate(numbers, start=2))
        workbook([["Title"]], "</sheetData>", "".join(rows) + "</sheetData>")
        with zipfile.ZipFile("t.xlsx") as source, zipfile.ZipFile("shared.xlsx", "w") as target:
            for member in set(source.namelist()) - {"xl/sharedStrings.xml"}:
                named = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
                target.writestr(member, source.read(member).decode().replace("</Types>", named))
            target.writestr("xl/sharedStrings.xml", f'<sst xmlns="{SHEET_MAIN_NS}">{texts}<si><t>unread')
        return "shared.xlsx"

    assert [row.user_input for row in read_rows(write([0, *[1, 2] * MOST]))] == ["Why?"] * MOST
    with pytest.raises(InputError, match="more than 5 rows"):
        read_rows(write([0, *[1] * (MOST + 1), 3]))


def test_thousands_of_empty_columns_are_left_out():
    header = ["question", *(f"Column{n}" for n in range(2000)), "reference"]
    (sheet,) = _workbook._read_sheets(
        Path(workbook([header, {1: "A?", 2002: "a"}])).read_bytes(), "", Columns()
    ).values()
    assert len(sheet.columns()) < 200
    assert [(row.user_input, row.reference) for row in read_rows("t.xlsx")] == [("A?", "a")]


@pytest.mark.parametrize("name", ["t.csv", "t.jsonl", "t.xlsx"])
def test_the_limit_on_values_holds_for_the_whole_file(name, monkeypatch):
    monkeypatch.setattr(_limits, "MOST_VALUES", 9)
    Path("t.csv").write_text("question,x\n" + "Q?,x\n" * 5)
    Path("t.jsonl").write_text('{"question": "Q?", "x": "x"}\n' * 5)
    workbook([["question", "x"], *[["Q?", "x"]] * 5])
    with pytest.raises(InputError, match="more than 9 values"):
        read_rows(name)


@pytest.mark.parametrize(
    ("first", "doubled", "problem"),
    [
        ("{k: v}", "{{<<: [*a{0}, *a{0}]}}", "more than 5,000,000 values"),
        ("x" * 50_000, "[*a{0}, *a{0}]", "larger than 100 MB"),
    ],
    ids=["merges", "a long text"],
)
def test_aliases_count_as_what_they_stand_for(first, doubled, problem):
    lines = [f"a0: &a0 {first}", *(f"a{n + 1}: &a{n + 1} {doubled.format(n)}" for n in range(40))]
    Path("t.yaml").write_text("\n".join(["question: Q?", *lines]))
    with pytest.raises(InputError, match=problem):
        seconds(lambda: read_rows("t.yaml"), 2)


def test_blank_rows_do_not_count(low_limit):
    Path("t.csv").write_text("question,x\n" + "Q?,x\n,\n\n" * MOST)
    Path("t.json").write_text(json.dumps([{"input": {"question": "Q?"}}, {}] * MOST))
    workbook([["question"], *[["Q?"], *[[" "]] * 30] * MOST])
    assert [len(read_rows(name)) for name in ("t.csv", "t.json", "t.xlsx")] == [MOST] * 3
