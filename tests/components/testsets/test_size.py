import io
import json
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pytest

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig.testsets import _limits, _nested, _tables, _workbook, read_rows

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
    "t.yaml": "- question: Q?\n" * 100 + "- [",
}


@pytest.fixture
def low_limit(monkeypatch):
    for module in (_limits, _nested, _tables, _workbook):
        monkeypatch.setattr(module, "MOST_ROWS", MOST)


@pytest.mark.parametrize("name", [*TOO_LONG, "t.xlsx"])
def test_a_file_past_the_row_limit_is_not_read_to_its_end(name, low_limit):
    if name in TOO_LONG:
        Path(name).write_text(TOO_LONG[name])
    else:
        workbook([["question"], *[["Q?"]] * 100], "</sheetData>", "<broken")
    with pytest.raises(InputError, match=f"^{name} has more than 5 rows. Split it.$"):
        read_rows(name)


def test_a_workbook_far_past_the_row_limit_is_not_parsed(low_limit, monkeypatch):
    long = [[f"Q{n}?"] for n in range(100)]
    assert len(read_rows(workbook(ROWS, log=long))) == 2
    workbook([["question"], *long], empty=[])
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(InputError, match="more than 5 rows"):
        read_rows("t.xlsx")


def test_blank_rows_do_not_count(low_limit):
    Path("t.csv").write_text("question,x\n" + "Q?,x\n,\n\n" * MOST)
    Path("t.json").write_text(json.dumps([{"input": {"question": "Q?"}}, {}] * MOST))
    workbook([["question"], *[["Q?"], *[[" "]] * 30] * MOST])
    assert [len(read_rows(name)) for name in ("t.csv", "t.json", "t.xlsx")] == [MOST] * 3
