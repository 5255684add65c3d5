import pytest
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig._core.decoding import decode
from haystack_integrations.components.craig._text.claims import claims
from haystack_integrations.components.craig._text.refusals import is_refusal
from haystack_integrations.components.craig._text.sentences import pieces, sentences


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (
            "The gateway sends all mail over TLS. Feel free to open it.",
            ["The gateway sends all mail over TLS.", "Feel free to open it."],
        ),
        ("Rocks are larger, heavier and easier to stack.", ["Rocks are larger, heavier and easier to stack."]),
        ("In the driver's door pocket.", ["Q? → In the driver's door pocket."]),
        ("Falsch", ["Q? → Falsch"]),
        ("It supports:\n- **IMAP**\n- POP3", ["It supports: IMAP", "It supports: POP3"]),
        ("Run this:\n```sh\nctl stop\n```", ["Run this: ctl stop"]),
        ("| Plan | Users | Price |\n|--|--|--|\n| Basic | 5 | 9 |", ["Plan: Basic, Users: 5, Price: 9"]),
        ("If you need further help, call 0900 999 now.", ["If you need further help, call 0900 999 now."]),
        ("Hier ist das Rauchen verboten.", ["Hier ist das Rauchen verboten."]),
        ("The limit is 5.\n\n[Reference]", ["The limit is 5."]),
        ("600 seconds", ["Q? → 600 seconds"]),
        ("The correct answer is 8 columns.", ["Q? → 8 columns."]),
        ("No.", ["Q? → No"]),
        ("No. It is not supported.", ["No, It is not supported."]),
        ("According to the documents, the limit is 5.", ["the limit is 5."]),
        (
            "Es gilt z. B. ab dem 3. Mai bzw. Juni. Danach ist Schluss damit.",
            ["Es gilt z. B. ab dem 3. Mai bzw. Juni.", "Danach ist Schluss damit."],
        ),
    ],
)
def test_statements_stand_alone(answer, expected):
    assert claims("Q?", answer) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I don't know.",
        "The documents do not contain an answer to this question.",
        "Unfortunately, the provided passages don't mention the price. Please contact support.",
        "This is not covered in the manual.",
        "There is no information about pricing in the given context.",
        "The price is not mentioned in the provided documents.",
        "Unanswerable",
        "Regarding version 6, I do not have that information.",
        "Die Dokumente enthalten keine Antwort auf diese Frage.",
        "Das weiß ich leider nicht.",
        "Es tut mir leid, diese Frage kann ich nicht beantworten.",
        "I don't know.\n[Explanation] The passages do not discuss backups. They cover updates, but not that.",
        "Die Dokumente enthalten keine Antwort. Die Informationen geben keine Regeln für das Löschen an.",
        "Dazu steht nichts im Handbuch.",
        "Der Preis wird in den Dokumenten nicht genannt.",
    ],
)
def test_refusals(text):
    assert is_refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        "No.",
        "No, you can't delete it.",
        "The document store does not contain duplicates.",
        "The log does not contain personal information.",
        "Uploaded documents do not contain macros.",
        "No information is sent to the vendor.",
        "No, we cannot provide refunds after 30 days.",
        "The server is unable to answer while it restarts.",
        "There is no information in the log file.",
        "Es gibt keine Antwort vom Server, wenn Port 443 gesperrt ist.",
        "The code is valid for 72 hours and the documents contain no information on extensions.",
        "Der Code gilt 72 Stunden, zur Verlängerung enthalten die Dokumente keine Angaben.",
        "The documents do not mention the fee. The warranty covers five years.",
        "The documents do not contain the price. Please pay 500 euros to the courier.",
        "If the port is not specified in the configuration, 143 is used.",
        "The limit is 5 users. The documents do not say why.",
        "I don't know the price, but the warranty lasts two years.",
        "Nein, das Gerät speichert keine Informationen.",
        "Die Frist beträgt 14 Tage. Zum Preis enthalten die Dokumente keine Angaben.",
    ],
)
def test_answers_are_no_refusals(text):
    assert not is_refusal(text)


@given(
    st.text(st.sampled_from([*"aB1 .,:!?\n|-*`#[]()", "No", "and"]).map(lambda part: part[0]), max_size=80),
    st.integers(5, 40),
)
def test_splitting_loses_no_character(text, limit):
    for parts in (sentences(text), pieces(text, limit)):
        assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(len(part) <= limit for part in pieces(text, limit))
    assert all(statement.strip() for statement in claims("Q?", text))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
def test_encodings(encoding):
    assert decode("Größe für Türen\r\nprüfen".encode(encoding)) == "Größe für Türen\nprüfen"


@pytest.mark.parametrize(
    "lines",
    [
        ["To free up space:", "1. Delete the old snapshots.", "2. Delete unused models.", "3. Wait for an hour."],
        ["So geht es:", "1) Öffnen Sie die Klappe. Sie rastet ein.", "2) Ziehen Sie den Filter heraus."],
        ["1. Open the lid of the printer.", "2. Pull the filter out."],
        ["Colours:", "1. Red.", "2. Green. Sizes:", "1. Small.", "2. Large."],
    ],
)
@pytest.mark.parametrize("gap", [" ", "  "])
def test_a_numbered_list_in_one_line_gives_the_statements_of_one_in_many(lines, gap):
    assert claims("How?", gap.join(lines)) == claims("How?", "\n".join(lines))


@pytest.mark.parametrize(
    "text", ["Die Kantine ist an diesen Tagen zu: 1. Mai, 2. Juni und 3. Oktober.", "Beginn: 1. Mai. Ende: 2. Juni."]
)
def test_german_dates_are_no_list(text):
    said = " ".join(claims("Wann?", text))
    assert "1. Mai" in said
    assert "2. Juni" in said
