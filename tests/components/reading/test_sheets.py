import csv
import io
import random

import pytest
from openpyxl.styles import Font

from haystack_integrations.components.craig._readers.blocks import UnreadableError
from tests.support.documents import body, content, texts
from tests.support.office import as_bytes, book

HEAD = "| Part | Price |\n|---|---|\n"
PARTS = [["Part", "Price"], ["Seal", 4], ["Hose", 9]]
LAYOUTS = {
    "empty rows": (book([], PARTS[0], [], PARTS[1], [], [], PARTS[2]), HEAD + "| Seal | 4 |\n| Hose | 9 |"),
    "empty column": (book(*([None, a, None, b] for a, b in PARTS)), HEAD + "| Seal | 4 |\n| Hose | 9 |"),
    "stacked": (
        book(*PARTS[:2], [], ["Rooms"], ["Room", "Seats"], ["Hall", 80]),
        HEAD + "| Seal | 4 |\n\nRooms\n\n| Room | Seats |\n|---|---|\n| Hall | 80 |",
    ),
    "stacked texts": (
        book(["Who", "Does"], ["Porter", "Keys"], [], ["Room", "Floor"], ["Hall", "Ground"], bold=[1, 4]),
        "| Who | Does |\n|---|---|\n| Porter | Keys |\n\n| Room | Floor |\n|---|---|\n| Hall | Ground |",
    ),
    "side by side": (
        book([*PARTS[0], None, "Land", "Tax"], [*PARTS[1], None, "Malta", 18], PARTS[2]),
        HEAD + "| Seal | 4 |\n| Hose | 9 |\n\n| Land | Tax |\n|---|---|\n| Malta | 18 |",
    ),
    "two header rows": (
        book(["Site", "Hours"], [None, "From", "To"], ["Ulm", 8, 12], bold=[1], merged=["A1:A2", "B1:C1"]),
        "| Site | Hours From | Hours To |\n|---|---|---|\n| Ulm | 8 | 12 |",
    ),
    "merged down": (
        book(["Site", "Day", "From"], ["Ulm", "Mon", 8], [None, "Tue", 9], merged=["A2:A3"]),
        "| Site | Day | From |\n|---|---|---|\n| Ulm | Mon | 8 |\n| Ulm | Tue | 9 |",
    ),
    "room within a record": (
        book([*PARTS[0], None, "Shelf", "Stock"], [*PARTS[1], None, "Top", 18]),
        "| Part | Price | Shelf | Stock |\n|---|---|---|---|\n| Seal | 4 | Top | 18 |",
    ),
    "a word among numbers": (
        book(*PARTS[:2], [], ["Tap", "open"], PARTS[2], bold=[1]),
        HEAD + "| Seal | 4 |\n| Tap | open |\n| Hose | 9 |",
    ),
    "lines above the header": (
        book(["Client", "Mill"], *PARTS[:2], bold=[2]),
        f"| Client | Mill |\n\n{HEAD}| Seal | 4 |",
    ),
    "groups not merged": (
        book(["Site", 2025, None, 2026], [None, "In", "Out", "In", "Out"], ["Ulm", 1, 2, 3, 4], bold=[1, 2]),
        "| Site | 2025 In | 2025 Out | 2026 In | 2026 Out |\n|---|---|---|---|---|\n| Ulm | 1 | 2 | 3 | 4 |",
    ),
    "units": (book(PARTS[0], [None, "EUR"], PARTS[1]), "| Part | Price EUR |\n|---|---|\n| Seal | 4 |"),
    "no header": (
        book(*([f"Room {n}", "East"] for n in (1, 2, 3))),
        "| Room 1 | East |\n| Room 2 | East |\n| Room 3 | East |",
    ),
    "total": (book(*PARTS[:2], [], ["Sum", 4], bold=[1, 4]), HEAD + "| Seal | 4 |\n| Sum | 4 |"),
    "form": (book(["Owner:", "Stores"], ["Due:", "May"]), "| Owner: | Stores |\n| Due: | May |"),
    "remark": (book(*PARTS[:2], [], ["Without tax."]), HEAD + "| Seal | 4 |\n\nWithout tax."),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_value_stands_under_its_own_header(name):
    sheet, shown = LAYOUTS[name]
    assert body(as_bytes(sheet), ".xlsx") == shown


def test_each_chunk_of_a_long_table_has_its_title():
    rows = [
        row
        for model in ("Alpha", "Beta")
        for row in ([model], PARTS[0], *([f"{model[0]}{n}", n] for n in range(99)), [])
    ]
    found = texts(as_bytes(book(*rows)), ".xlsx")
    assert len(found) > 3
    assert all((name in text) == (f"| {name[0]}" in text) for text in found for name in ("Alpha", "Beta"))


def test_rows_that_a_filter_hides_are_read_and_struck_values_are_marked():
    found = book(*PARTS)
    found.active.auto_filter.ref, found.active.row_dimensions[3].hidden = "A1:B3", True
    found.active.auto_filter.add_filter_column(0, ["Seal"])
    found.active["B2"].font = Font(strike=True)
    assert body(as_bytes(found), ".xlsx") == HEAD + "| Seal | ~~4~~ |\n| Hose | 9 |"


def test_a_formula_without_a_value_is_named():
    (warning,) = content(as_bytes(book(*PARTS, ["Sum", "=B2+B3"])), ".xlsx").warnings
    assert warning == "sheet “Data”: the formulas in B4 have no value; open the file and save it"


def test_a_far_cell_costs_no_time():
    found = book(*PARTS)
    found.active["XFD1048576"] = "end"
    assert body(as_bytes(found), ".xlsx").endswith("| Hose | 9 |\n\nend")


@pytest.mark.parametrize(
    "text",
    [
        "Teil;Preis\nTür;1,5\nÖl;2,25",
        "sep=;\r\nTeil;Preis\r\nTür;1,5\r\n;\r\nÖl;2,25\r\n",
        'Teil, Preis\n\nTür, "1,5"\nÖl, "2,25"',
        "Teil\tPreis\t\nTür\t1,5\t\nÖl\t2,25\t",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_every_way_of_saving_a_csv_gives_the_same_table(text, encoding):
    assert body(text.encode(encoding), ".csv") == "| Teil | Preis |\n|---|---|\n| Tür | 1,5 |\n| Öl | 2,25 |"


def test_seeded_csv_files_keep_each_cell_in_its_place():
    signs = ["", " a,b", " c;d", ' 5"', "\ne", " ü", " 1,5"]
    for seed in range(100):
        chance, stream = random.Random(seed), io.StringIO()
        width = chance.randint(2, 5)
        rows = [[f"h{x}" for x in range(width)]]
        rows += [[f"v{y}{x}{chance.choice(signs)}" for x in range(width)] for y in range(chance.randint(1, 6))]
        csv.writer(stream, delimiter=chance.choice(",;\t")).writerows(
            [["Stock, in May"], []] * chance.randint(0, 1) + rows
        )
        lines = content(stream.getvalue(), ".csv").blocks[-1].text.split("\n")
        assert [line[2:-2].split(" | ") for line in lines[:1] + lines[2:]] == [
            [c.replace("\n", " ") for c in r] for r in rows
        ], seed


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Part,Price,Stock\nSeal,4,1\nHose, long,9,2", "line 3 has more cells than the 3 above it"),
        ("Part,Price\nSeal,4,50\nHose,9,20", "line 2 has more cells than the 2 above it"),
        ('Part,Price\n"Seal,4\nHose,9', "line 2: a quote is not closed"),
        ("a,b\n" * 1_000_001, "2,000,000 cells"),
    ],
    ids=["shifted", "decimal", "quote", "long"],
)
def test_a_csv_whose_cells_would_shift_is_refused(text, reason):
    with pytest.raises(UnreadableError, match=reason):
        content(text, ".csv")


def test_one_column_keeps_its_decimal_commas():
    assert body("Betrag\n1,50\n2,75\n", ".csv").split() == ["Betrag", "1,50", "2,75"]
