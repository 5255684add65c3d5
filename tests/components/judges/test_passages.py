"""What the built-in judge's model is shown of the chunks. Words alone choose here: all vectors are the same."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig.judges.builtin._asking import about_support, clauses, wording
from haystack_integrations.components.craig.judges.builtin._passages import Passages
from haystack_integrations.components.craig.judges.builtin._tables import with_named_cells

TEXT = st.lists(
    st.sampled_from(["Fuse", "öl", "x" * 700, " ", "\n", ". ", "; ", ": ", "|", "|-|\n", "X", ", ", " and "])
)
FAULTS = "Faults\n|Code|Cause|\n|-|-|\n|F3|Blocked filter|\n|F8|Empty tank|\n|F9|Open lid|\nThen reset it."


def passages(texts, question=""):
    return Passages(texts, question, lambda found: np.ones((len(found), 1)))


def shown(statement, chunks, question=""):
    return about_support([statement], passages(chunks, question), question)[0]


def shelves(first):
    return " ".join(f"Shelf {number} holds spare parts." for number in range(first, first + 25))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("| Sell | X | |\n| Buy | x | X |", "Task: Sell; Guest: Yes; not Clerk"),
        ("|Sell|X||\n|Buy|x|X|", "Task: Sell; Guest: Yes; not Clerk"),
        ("Sell | ✓ | X\nBuy | ✓ | ✓", "Task: Sell; Guest: Yes; not Clerk"),
        ("| Sell | ✓ | – |\n| Buy | ✓ | ✓ |", "Task: Sell; Guest: Yes; not Clerk"),
        ("| Sell | ✗ | |\n| Buy | ✓ | ✓ |", "Task: Sell; not Guest"),
        ("| Sell | X | |\n| Buy | Y | 5 |", "Task: Sell; Guest: X"),
        ("| Sell | 1 | 2 | 3 |", "Task: Sell; Guest: 1; Clerk: 2; 3"),
    ],
)
def test_a_row_names_its_cells_and_spells_its_marks(rows, expected):
    assert with_named_cells(f"Rights\n| Task | Guest | Clerk |\n|---|---|---|\n{rows}").splitlines()[1] == expected


def test_a_pipe_in_a_command_is_no_table():
    assert with_named_cells(text := "ls | wc\nps | grep a\ndf | sort") == text


@pytest.mark.parametrize(
    ("question", "statement", "codes"),
    [
        ("What does F3 mean?", "The tank is empty.", ["F3"]),
        ("What does F3 mean?", "It is not the same as F9.", ["F3", "F9"]),
        ("Which code shows an empty tank?", "F9", ["F8", "F9"]),
        ("What can go wrong?", "The lid may be open.", ["F3", "F8", "F9"]),
    ],
)
def test_rows_that_neither_text_names_are_left_out(question, statement, codes):
    text = shown(statement, [FAULTS], question).text
    assert ([code for code in ("F3", "F8", "F9") if code in text], text.endswith("Then reset it.")) == (codes, True)


def test_of_long_chunks_only_the_parts_that_bear_on_a_statement_are_read():
    chunks = [
        shelves(100),
        f"Alarms\n{shelves(200)} {shelves(300)} The siren rings on Fridays.",
        "The porter has the key.",
    ]
    text = shown("The siren rings on Fridays, and the porter has the key.", chunks).text
    assert all(part in text for part in ("Alarms\n", "The siren rings", "The porter"))
    assert not any(part in text for part in ("Shelf 100", "Shelf 200"))


def test_a_long_answer_is_read_in_passages_of_bounded_size():
    statements = [f"On shelf {number} lie parts." for number in range(100, 600, 25)]
    texts = passages([shelves(first) for first in range(100, 600, 25)]).to_read(statements)
    assert all(f"Shelf {statement.split()[2]} " in text for statement, text in zip(statements, texts, strict=True))
    assert (max(map(len, texts)) < 6200, len(set(texts))) == (True, 3)


def test_a_value_is_spelt_as_in_the_passage():
    assert shown("It takes 15 minutes.", ["The job takes 900 seconds."]).branch.statement == " It takes 900 seconds."


def test_word_for_word_heeds_the_case_of_a_flag():
    assert wording("run ls -r.") == wording("Run ls -r") != wording("Run ls -R")


@given(st.lists(TEXT.map("".join), max_size=3), TEXT.map("".join))
def test_any_chunks_give_a_passage_and_name_one_of_them(chunks, statement):
    found = passages(chunks, statement)
    assert about_support([statement], found, "Why?")[0].pair[0]
    assert 1 <= found.nearest(statement).chunk <= max(1, len(chunks))
    assert " ".join(clauses(statement)) == statement[:2000]
