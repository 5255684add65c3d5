import io

import pytest
from fpdf.enums import EncryptionMethod
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, NumberObject, TextStringObject

from haystack_integrations.components.craig._readers.blocks import UnreadableError
from haystack_integrations.components.craig._readers.pdf import reader
from tests.support.documents import Pdf, body, chunks, content, texts

LEFT = [
    "The north gate opens for every lorry",
    "that the porter has entered in the",
    "book before its driver must never",
]
RIGHT = [
    "leave the yard with open doors. The",
    "south gate is for visitors who come",
    "on foot or by bicycle in daytime.",
]
PLANS = [["Tier", "Chat", "Visit"], ["Small", "yes", ""], ["Large", "", "weekly"], ["Huge", "yes", "daily"]]
PLANS_READ = "| Tier | Chat | Visit |\n|---|---|---|\n| Small | yes |  |\n| Large |  | weekly |\n| Huge | yes | daily |"


def rewritten(document, change):
    writer = PdfWriter(clone_from=io.BytesIO(document.data))
    change(writer)
    writer.write(data := io.BytesIO())
    return data.getvalue()


def entries(**values):
    def value(given):
        return (
            given if not isinstance(given, str) else NameObject(given) if given[0] == "/" else TextStringObject(given)
        )

    return DictionaryObject({NameObject(f"/{name}"): value(given) for name, given in values.items()})


def test_a_file_that_opens_without_a_password_is_read():
    document = Pdf().new("Keep it dry.")
    document.set_encryption("owner", encryption_method=EncryptionMethod.RC4)
    assert body(document.data, ".pdf") == "Keep it dry."


def test_text_printed_twice_for_boldness_is_read_once():
    lines = [f"Shelf {n} holds 55 kg." for n in range(8)]
    assert body(Pdf().new(*lines).lines(*lines, x=60.3).data, ".pdf").split() == " ".join(lines).split()


def test_scripts_symbols_and_struck_text():
    document = Pdf().new()
    document.write_html("It lasts 10<sup>5</sup> turns in H<sub>2</sub>O for <s>40</s> 60 euros at 5 ")
    document.set_font("symbol", size=10)
    document.write(text="m")
    assert body(document.data, ".pdf") == "It lasts 10^5 turns in H₂O for ~~40~~ 60 euros at 5 µ"


def test_form_values_stand_beside_their_labels():
    def fill(writer):
        box = ArrayObject(map(FloatObject, (105, 688, 200, 702)))
        field = entries(Subtype="/Widget", FT="/Tx", T="a", V="every 400 hours", Rect=box, F=NumberObject(4))
        added = writer.add_annotation(0, field)
        writer.root_object[NameObject("/AcroForm")] = entries(Fields=ArrayObject([added.indirect_reference]))

    found = body(rewritten(Pdf().new("Oil it:", "Sign here."), fill), ".pdf")
    assert found.split() == ["Oil", "it:", "every", "400", "hours", "Sign", "here."]


def test_bookmarks_head_every_page_whether_or_not_the_page_spells_them():
    document = Pdf()
    for title, lines in (("Pump A", ["Pump A", "Use 2 bar."]), (None, ["Drain it."]), ("Pump B", ["Use 3 bar."])):
        document.new(*lines)
        if title:
            document.start_section(title)
    found = [(part.page, part.headings, part.text.partition("\n\n")[2]) for part in chunks(document.data, ".pdf")]
    assert found == [(1, ["Pump A"], "Use 2 bar."), (2, ["Pump A"], "Drain it."), (3, ["Pump B"], "Use 3 bar.")]


def test_a_long_number_on_a_bookmarked_page_is_read():
    document = Pdf().new("Serials", "1234567890" * 6)
    document.start_section("Serials")
    assert texts(document.data, ".pdf") == ["Serials\n\n" + "1234567890" * 6]


def test_without_bookmarks_larger_lines_are_headings():
    document = Pdf().new(*LEFT[:2], y=180)
    document.set_font_size(16)
    assert chunks(document.lines("Gates").data, ".pdf")[0].headings == ["Gates"]


def test_a_sentence_goes_on_past_running_headers_and_page_numbers():
    document = Pdf()
    document.set_title("Microsoft Word - yard.docx")
    for number, lines in enumerate((LEFT, RIGHT), start=1):
        document.new("Yard rules, issue 4", y=40).lines(*lines).lines("Never smoke near the fuel pumps.", y=780)
        document.lines(f"Seite {number} von 2", y=810)
    first, second = texts(document.data, ".pdf")
    assert "must never leave the yard with open doors." in first
    assert first.startswith("file\n\n")
    assert second == "file\n\nThe south gate is for visitors who come on foot or by bicycle in daytime."
    assert "Never smoke near the fuel pumps." in first
    assert not any(word in first for word in ("issue", "Seite"))


def test_a_running_header_may_name_the_chapter():
    document = Pdf()
    for chapter in ("Gates", "Lights"):
        document.set_font_size(10)
        document.new(*RIGHT).set_font_size(8)
        document.lines(f"Yard rules | {chapter}", y=40)
    assert "Yard" not in body(document.data, ".pdf")


def test_content_near_an_edge_is_not_taken_for_a_running_header():
    document = Pdf()
    for number in (1, 2, 3):
        document.new(f"Step {number}", "Torque 5 Nm", y=50, pitch=30).lines(str(number), y=790)
        document.lines(f"Note on bolt M{number}", x=80, y=790)
    found = body(document.data, ".pdf")
    assert [found.count(text) for text in ("Step", "Torque 5 Nm", "Note on bolt")] == [3, 3, 3]


@pytest.mark.parametrize("drawn", ["by column", "right first", "by line"])
def test_columns_are_read_one_after_another(drawn):
    document = Pdf().new()
    places = [(x, 150 + 13 * n, line) for x, lines in ((60, LEFT), (300, RIGHT)) for n, line in enumerate(lines)]
    order = {"by column": places, "right first": places[3:] + places[:3], "by line": sorted(places, key=lambda p: p[1])}
    for place in order[drawn]:
        document.text(*place)
    assert body(document.data, ".pdf").split() == " ".join(LEFT + RIGHT).split()


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("Sie ist in der Bedienungs-", "anleitung zu finden.", "Bedienungsanleitung"),
        ("Das gilt für den Ein-", "und Ausgang.", "Ein- und Ausgang"),
        ("Das ist die alte E-Mail-", "Adresse des Lagers.", "E-Mail-Adresse"),
        ("It is part of the main-", "tenance of the unit.", "maintenance"),
        ("The disk of the unit is read-", "only from then on.", "read-only"),
        ("It is for the type XR-", "200 and no other.", "XR-200"),
    ],
)
def test_a_hyphen_at_a_lines_end(first, second, joined):
    assert f" {joined}" in body(Pdf().new(first, second).data, ".pdf")


@pytest.mark.parametrize("borders", ["ALL", "NONE", "INTERNAL", "HORIZONTAL_LINES", "MINIMAL"])
def test_a_table_keeps_its_columns(borders):
    document = Pdf().new("These are the plans that can be booked for a site, with what they include:", y=20)
    with document.table(PLANS, borders_layout=borders, text_align="LEFT"):
        pass
    assert body(document.data, ".pdf").endswith(f"include:\n\n{PLANS_READ}")


@pytest.mark.parametrize("borders", ["ALL", "NONE", "MINIMAL"])
def test_wrapped_cells_stay_whole_and_a_header_is_carried_to_the_next_page(borders):
    document = Pdf().new()
    rows = [["Code", "Remedy"], *([f"E{n}", f"Open valve {n} and wait until the tank is empty"] for n in range(40))]
    with document.table(rows, borders_layout=borders, width=260, text_align="LEFT", line_height=13, repeat_headings=0):
        pass
    found = texts(document.data, ".pdf")
    assert all("| Code | Remedy |" in text for text in found)
    assert all(any(f"| {code} | {remedy} |" in text for text in found) for code, remedy in rows)


def test_numbers_at_the_right_stay_under_headers_at_the_left():
    document = Pdf().new()
    rows = [["Part", "Count", "Price"], ["Seal", "4", "1.20"], ["Hose", "1200", ""], ["Pump", "", "1480.00"]]
    with document.table(rows[:1], borders_layout="NONE", text_align="LEFT", width=190) as table:
        for name, *numbers in rows[1:]:
            row = table.row([name])
            for number in numbers:
                row.cell(number, align="R")
    assert body(document.data, ".pdf").endswith("| Seal | 4 | 1.20 |\n| Hose | 1200 |  |\n| Pump |  | 1480.00 |")


def test_rules_that_leave_out_a_column_make_its_cell_span():
    document = Pdf().new("Zone", pitch=20).lines("Town", "Kiel", "Jever", "Ulm", x=200, pitch=20)
    document.lines("North", y=180).lines("South", y=210)
    for y, left in ((156, 55), (176, 195), (196, 55)):
        document.line(left, y, 260, y)
    assert body(document.data, ".pdf").endswith("| North | Kiel |\n| North | Jever |\n| South | Ulm |")


def test_a_table_that_ends_early_lends_no_header_to_the_next_page():
    document = Pdf()
    for rows in ([["Volts", "Fuse"], ["230", "10 A"]], [["Colour", "Finish"], ["Grey", "Matt"]]):
        with document.new().table(rows, first_row_as_headings=False):
            pass
    assert "Volts" not in texts(document.data, ".pdf")[1]


def test_a_large_initial_belongs_to_its_word():
    document = Pdf().new("ever reach into the tool while", "the wheel turns.", x=82)
    document.set_font_size(30)
    assert body(document.lines("N", y=163).data, ".pdf") == "Never reach into the tool while the wheel turns."


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_turned_page_reads_the_same(angle):
    document = Pdf().new()
    with document.rotation(angle, 300, 420):
        document.lines(*LEFT, x=200, y=400)
    assert body(document.data, ".pdf") == " ".join(LEFT)


def test_a_font_that_names_no_characters_gives_advice_and_no_rubbish(monkeypatch):
    monkeypatch.setattr(reader, "has_ocr", lambda: False)

    def scramble(writer):
        names = ArrayObject([NumberObject(0), *(NameObject(f"/q{n}x") for n in range(256))])
        for font in writer.pages[0]["/Resources"]["/Font"].values():
            font.get_object().update(entries(BaseFont="/AAAAAA+Own", Encoding=entries(Differences=names)))

    with pytest.raises(UnreadableError, match=r"page 1: a font .* install craig-haystack\[ocr\]"):
        content(rewritten(Pdf().new("\x01\x02\x03 \x04\x05$%"), scramble), ".pdf")
