import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig._language.exact import aligned, mismatch, unknown_values

KEPT = "Backups are kept for 30 days. Logs are kept for 90 days."
PLANS = "Plan: Basic, Storage: 5 GB, Upload: 1 GB\nPlan: Team, Storage: 50 GB, Upload: 2 GB"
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
    assert mismatch(statement, passage) is None
    assert aligned(statement, passage) == passage
    assert "hour and" in one or unknown_values(statement, passage) == []


@pytest.mark.parametrize(
    ("statement", "passage", "reason"),
    [
        ("It costs €20.", "The fee is $20.", "it gives €20 where the passage gives $20"),
        ("It works from 5 to 40 °C.", "Use it at -5 to 40 °C.", "-5 to 40 °C"),
        ("Lagern Sie es bei 18 °C.", "Bei −18 °C lagern.", "−18 °C"),
        ("It works from 5 to 50 °C.", "Use it at 5–40 °C.", "5–40 °C"),
        ("Files may have up to 25 GB.", "Files may have up to 25 MB.", "25 MB"),
        ("The maximum size is 20 MB.", "Files may have up to 25 MB.", "25 MB"),
        ("Wait 30 min.", "Wait 30 s.", "30 s"),
        ("The output is 5 A.", "The output is 5 V.", "5 V"),
        ("The timeout is 20 minutes.", "900 seconds", "900 seconds"),
        ("The link expires after 48 hours.", "The link expires after 24 hours.", "24 hours"),
        ("Die Garantie gilt drei Jahre.", "The warranty lasts 24 months.", "24 months"),
        ("It starts on January 16, 2026.", "Start: 15.01.2026", "15.01.2026"),
        ("Es erschien im März 2026.", "Released 2026-01-15.", "2026-01-15"),
        ("It came out in 2025.", "Released 2026-01-15.", "2026-01-15"),
        ("It runs at 3 pm.", "Es läuft um 14:00 Uhr.", "14:00 Uhr"),
        ("Files go to /var/locker/uploads/.", "They are in /srv/locker/uploads/.", "/srv/locker/uploads/"),
        ("Write to help@example.com.", "Write to hello@example.com.", "hello@example.com"),
        ("See https://example.com/docs/v2.", "See https://example.com/docs/v3.", "v3"),
        ("It shows E7.", "The display shows E9.", "E9"),
        ("Set `max_retries`.", "Set max_tries to 3.", "max_tries"),
        ("It needs version 2.4.", "It needs version 2.5.", "2.5"),
        ("Der Abstand beträgt mindestens 30 m.", "Der Abstand beträgt maximal 30 m.", "an upper limit"),
        ("Der Abstand beträgt höchstens 30 m.", "Der Abstand darf nicht unter 30 m liegen.", "as a lower limit"),
        ("Use at least 8 characters.", "Use not more than 8 characters.", "an upper limit"),
        ("Orders over €50 ship free.", "Orders under €50 ship free.", "an upper limit"),
        ("Backups are kept for 90 days.", KEPT, "30 days"),
        ("Backups are deleted after 90 days.", KEPT, "30 days"),
        ("Backups are kept for 90 days and logs for 30 days.", KEPT, "30 days"),
        ("Der Wert ist bei Alu 160 Nm.", "Der Wert ist bei Stahl 160 Nm und bei Alu 140 Nm.", "140 Nm"),
        ("The PT-20 lifts 3 t.", "Model: PT-20, Lifts: 2 t, Mast: 4 m\nModel: PT-30, Lifts: 3 t, Mast: 5 m", "2 t"),
        ("You have 5 attempts.", "You have three attempts.", "three"),
        ("Teams have 5 seats.", "Families have 5 seats. Teams have 20 seats.", "20"),
        ("Order part 7041-118.", "Order part 7041-126.", "7041-126"),
        ("The Basic plan has 50 GB of storage.", PLANS, "5 GB"),
        ("Der Filter hält 6 Monate.", "Der Filter hält 3 Monate, die Bürste hält 6 Monate.", "3 Monate"),
    ],
)
def test_sure_conflicts_are_named(statement, passage, reason):
    assert reason in (mismatch(statement, passage) or "")


@pytest.mark.parametrize(
    ("statement", "passage"),
    [
        ("Backups are deleted after 30 days.", KEPT),
        ("Protocols are kept for 90 days.", KEPT),
        ("Backups and logs are kept for 30 and 90 days respectively.", KEPT),
        ("Logs are kept 60 days longer than backups.", KEPT),
        ("Backups are not kept for 90 days.", KEPT),
        ("The Team plan has 50 GB of storage.", PLANS),
        ("The upload timeout can be 60 s.", "The upload timeout is 30 s. It can be raised to 60 s."),
        ("It is 3 miles long.", "It is 5 km long."),
        ("Bake at 180 °C.", "Bake at 350 °F."),
        ("It weighs about 300 g.", "It weighs 285 g."),
        ("It weighs over 250 g.", "It weighs 285 g."),
        ("You can invite 3 guests.", "You can invite up to 5 guests."),
        ("Es dauert 15 Minuten.", "Es dauert eine Viertelstunde. Warten Sie 7 Sekunden."),
        ("It works at 5 °C.", "Use it at -5 to 40 °C."),
        ("You can upload 10 MB.", "Files may have up to 25 MB."),
        ("Files of 30 MB are refused.", "Files may have up to 25 MB."),
        ("Files over 25 MB are refused.", "Files may have at most 25 MB."),
        ("Der Abstand beträgt mindestens 30 m.", "Der Abstand darf nicht unter 30 m liegen."),
        ("Die Länge beträgt maximal 30 m.", "Die Länge darf 30 m nicht überschreiten."),
        ("Three seats cost $60.", "A seat costs $20."),
        ("It costs $240 a year.", "It costs $20 per month."),
        ("You get 20 % off.", "Discount: -20 %"),
        ("It takes 30 minutes.", "Es dauert eine halbe Stunde. Warten Sie 10 Sekunden."),
        ("It runs every 24 hours.", "It runs daily and takes 5 minutes."),
        ("The timeout is 15 minutes.", "timeout_seconds = 900\nThe delay is 7 s."),
        ("Support is open for 8 hours.", "Open from 9:00 to 17:00. Replies take 3 days."),
        ("It starts in January 2026.", "Start: 15.01.2026"),
        ("It ends on 14 February 2026.", "It starts on 15 January 2026 and runs for 30 days."),
        ("It is closed on 27 December.", "Closed 24 December to 31 December."),
        ("Files are in /srv/locker.", "They are in /srv/locker/uploads/."),
        ("Yours is /srv/locker/uploads/a.txt.", "They are in /srv/locker/uploads/."),
        ("E7 is a fault.", "E1 to E9 are faults."),
        ("Version 2.6 works.", "It needs version 2.5 or later."),
        ("2. Wait 30 s (passage 3).", "Wait 30 s."),
    ],
)
def test_what_may_be_right_is_not_vetoed(statement, passage):
    assert mismatch(statement, passage) is None


def test_the_questions_values_are_no_conflict():
    assert mismatch("The job takes 45 s.", "The timeout is 30 s.")
    assert mismatch("The job takes 45 s.", "The timeout is 30 s.", "What if my job takes 45 seconds?") is None


@pytest.mark.parametrize(
    ("statement", "passage"),
    [
        ("It is 15 minutes.", "It is 900 seconds, or 15 minutes."),
        ("It is 16 minutes.", "It is 900 seconds."),
        ("It starts in January 2026.", "Start: 15.01.2026"),
        ("Bake at 375 °C.", "Bake at 375 degrees."),
        ("It has 30 parts.", "It takes 30 days."),
        ("It takes 1 to 2 hours.", "It takes 120 minutes."),
    ],
)
def test_aligning_never_changes_what_is_said(statement, passage):
    assert aligned(statement, passage) == statement


def test_unknown_values_are_given_as_written():
    statement = "1. Passage 2 says that E7 clears after 15 minutes, 4 tries or on 3 May 2026, for €5."
    assert unknown_values(statement, "E9 clears after 900 seconds, for 5 Euro.") == ["E7", "4", "3 May 2026"]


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


@given(TEXTS, TEXTS, TEXTS)
def test_no_input_raises(statement, passage, question):
    assert mismatch(statement, passage, question) != ""
    assert isinstance(aligned(statement, passage), str)
    assert all(value in statement for value in unknown_values(statement, passage))


@given(TEXTS)
def test_a_text_agrees_with_itself(text):
    assert (mismatch(text, text), aligned(text, text), unknown_values(text, text)) == (None, text, [])


@given(st.integers(1, 5000))
def test_converted_durations_agree(minutes):
    assert aligned(f"Wait {minutes} minutes.", f"{minutes * 60:,} seconds") == f"Wait {minutes * 60:,} seconds."


@pytest.mark.parametrize("piece", ["1", "1,", "1 ", "1.", "-", " ", "a", "a_", "/a", "5 m, ", "not ", "May 1 ", "day "])
def test_long_awkward_input_is_read_quickly(piece):
    mismatch("5 m", "6 m")
    text = piece * (20_000 // len(piece)) + " 7 days"
    start = time.process_time()
    for statement, passage in ((text, "It is 5 days."), ("It is 5 days.", text), (text, text)):
        mismatch(statement, passage), aligned(statement, passage), unknown_values(statement, passage)
    assert time.process_time() - start < 3
