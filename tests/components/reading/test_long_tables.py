"""In every chunk of a table, each value has its column's header, its row's name and its group."""

import random
import re

import pytest

from tests.support.documents import body, chunks, docx, texts, word_table
from tests.support.invented import markdown

HEADER = ["Part", "Check", "Replace"]


def grouped():
    return [(model, [[f"{model[0]}{n}", f"{n} h", f"{9 * n} h"] for n in range(70)]) for model in ("Alpha", "Beta")]


def lines(rows, tag="td"):
    return "".join(f"<tr><{tag}>" + f"<{tag}>".join(row) for row in rows)


FLAT = [HEADER, *(row for model, rows in grouped() for row in ([model, "", ""], *rows))]
GROUPS = {
    "header cells.html": "<table>"
    + lines([HEADER], "th")
    + "".join(f"<tr><th colspan=3>{m}{lines(r)}" for m, r in grouped()),
    "own headers.html": "<table>"
    + "".join(f"<tr><td colspan=3>{m}{lines([HEADER], 'th')}{lines(r)}" for m, r in grouped()),
    "captions.html": "".join(f"<table><caption>{m}</caption>{lines([HEADER, *r])}</table>" for m, r in grouped()),
    "not merged.md": markdown([("table", FLAT)]),
    "not merged.docx": docx(word_table(*FLAT)),
    "not merged.csv": "\n".join(map(",".join, FLAT)),
}


@pytest.mark.parametrize("name", GROUPS)
def test_each_row_stands_under_its_own_group(name):
    found, count = texts(GROUPS[name], name[name.index(".") :]), 0
    assert len(found) > 3
    for text in found:
        assert "| Part | Check | Replace |" in text
        for row in re.finditer(r"\| ([AB])\d", text):
            assert re.findall("Alpha|Beta", text[: row.start()])[-1][0] == row[1]
            count += 1
    assert count == 140


def test_a_row_without_values_and_a_remark_head_nothing():
    rows = [["Seal", "1 h", "2 h"], ["Hose", "", ""], *grouped()[0][1]]
    page = f"<table>{lines([HEADER, *rows[:2]])}<tr><td colspan=3>This holds for new seals only.{lines(rows[2:])}"
    assert [body(page, ".html").count(text) for text in ("Hose", "new seals")] == [1, 1]


def test_seeded_tables_of_any_width_keep_each_value_with_its_names():
    for seed in range(60):
        chance = random.Random(seed)
        width, size = chance.randint(2, 40), chance.choice([400, 800])
        header = [f"h{x}" + " wide" * chance.randint(0, 9) for x in range(width)]
        rows = [
            [f"r{y}c{x}" + " long" * chance.choice([0] * 30 + [5, 200]) * bool(x) for x in range(width)]
            for y in range(20)
        ]
        seen = set()
        for part in chunks(markdown([("table", [header, *rows])]), size=size):
            text = part.text.partition("\n\n")[2]
            assert len(text) <= size, seed
            for table in text.split("\n\n"):
                names, _, *own = (line[2:-2].split(" | ") for line in table.split("\n"))
                for cells in own:
                    for name, cell in zip(names, cells, strict=True):
                        if found := re.match(r"r(\d+)c(\d+)", cell):
                            assert (name, cells[0]) == (header[int(found[2])], f"r{found[1]}c0"), seed
                            seen.add(found[0])
        assert len(seen) == 20 * width, seed
