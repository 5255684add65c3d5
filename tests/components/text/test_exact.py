import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig._text.respelling import aligned, has_values

EQUAL = [
    ("$1200.50", "$1,200.50"),
    ("5 Euro", "5,00 Euro"),
    ("5 €", "EUR 5"),
    ("50 cents", "0,50 €"),
    ("1.000", "1,000"),
    ("1 000 km", "1000 km"),
    ("2026-01-15", "January 15, 2026"),
    ("15.01.2026", "15. Januar 2026"),
    ("01/15/2026", "15th of January 2026"),
    ("15 minutes", "900 seconds"),
    ("15 Minuten", "0.25 h"),
    ("90 minutes", "1 hour and 30 minutes"),
    ("1 1/2 hours", "anderthalb Stunden"),
    ("five", "5"),
    ("fünf Tagen", "five days"),
    ("twenty-one days", "3 Wochen"),
    ("2 pm", "14:00 Uhr"),
    ("1.5 million", "1.500.000"),
    ("1,5 Mio. Euro", "€1.5m"),
    ("50 %", "50 percent"),
    ("1 GB", "1024 MB"),
    ("1 year", "12 Monate"),
    ("−5 °C", "23 °F"),
    ("–5 °C", "‑5 Grad Celsius"),
    ("5-40 °C", "5 °C bis 40 °C"),
    ("5–40 °C", "5 to 40 degrees Celsius"),
]


@pytest.mark.parametrize(("one", "other"), EQUAL + [pair[::-1] for pair in EQUAL])
def test_equal_values_agree_and_take_the_passages_spelling(one, other):
    statement, passage = f"It is {one} here.", f"It is {other} here."
    assert aligned(statement, passage) == passage


@pytest.mark.parametrize(
    ("statement", "passage"),
    [
        ("It is 15 minutes.", "It is 900 seconds, or 15 minutes."),
        ("It is 16 minutes.", "It is 900 seconds."),
        ("It costs €20.", "The fee is $20."),
        ("Lagern Sie es bei 18 °C.", "Bei −18 °C lagern."),
        ("Files may have up to 25 GB.", "Files may have up to 25 MB."),
        ("It starts on January 16, 2026.", "Start: 15.01.2026"),
        ("It runs at 3 pm.", "Es läuft um 14:00 Uhr."),
        ("It starts in January 2026.", "Start: 15.01.2026"),
        ("Bake at 375 °C.", "Bake at 375 degrees."),
        ("It has 30 parts.", "It takes 30 days."),
        ("It takes 1 to 2 hours.", "It takes 120 minutes."),
    ],
)
def test_aligning_never_changes_what_is_said(statement, passage):
    assert aligned(statement, passage) == statement


def test_a_lists_number_and_a_sources_are_no_values():
    assert [has_values(text) for text in ("1. See passage 2 for one.", "It shows E7.", "Until 3 May")] == [0, 1, 1]


PIECES = [
    *" .,-–/:%$€\n\0²½٣İſ",
    " ",
    " to ",
    "at least ",
    "not ",
    "May",
    " pm",
    " m",
    " °C",
    " days",
    "E",
    "five",
    "v",
]
TEXTS = st.text(max_size=40) | st.lists(
    st.sampled_from(PIECES + [text for pair in EQUAL for text in pair]) | st.integers(0, 3000).map(str), max_size=14
).map("".join)


@given(TEXTS, TEXTS)
def test_no_input_raises(statement, passage):
    assert isinstance(aligned(statement, passage), str)


@given(TEXTS)
def test_a_text_agrees_with_itself(text):
    assert aligned(text, text) == text


@given(st.integers(1, 5000))
def test_converted_durations_agree(minutes):
    assert aligned(f"Wait {minutes} minutes.", f"{minutes * 60:,} seconds") == f"Wait {minutes * 60:,} seconds."


@pytest.mark.parametrize("piece", ["1", "1,", "1 ", "1.", "-", " ", "a", "a_", "/a", "5 m, ", "not ", "May 1 ", "day "])
def test_long_awkward_input_is_read_quickly(piece):
    aligned("5 m", "6 m")
    text = piece * (20_000 // len(piece)) + " 7 days"
    start = time.process_time()
    for statement, passage in ((text, "It is 5 days."), ("It is 5 days.", text), (text, text)):
        aligned(statement, passage)
    assert time.process_time() - start < 3
