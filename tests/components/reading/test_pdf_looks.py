"""A PDF reads as its page looks, whatever else the file holds."""

import io

import matplotlib
import pytest
from pypdf import PdfReader, PdfWriter, Transformation

from tests.support.documents import Pdf, body, chunks, content, texts

PROSE = [f"Line {n} says how the unit is cleaned after a long day of" for n in range(9)]
COVERED = "page 1: text that is covered, or outside the page, is left out"


def patched(*values, opacity=1):
    document = Pdf().new(f"The limit is {values[0]} bar at most.")
    left = 60 + document.get_string_width("The limit is ")
    for value in values[1:]:
        with document.local_context(fill_color=(255, 255, 255), fill_opacity=opacity):
            document.rect(left - 1, 140, 13, 13, "F")
        document.text(left, 150, value)
    return document.data


@pytest.mark.parametrize("values", [("16", "10"), ("45", "28"), ("16", "18", "10")])
def test_a_value_under_a_patch_gives_way_to_its_correction(values):
    assert body(patched(*values), ".pdf") == f"The limit is {values[-1]} bar at most."
    assert content(patched(*values), ".pdf").warnings == [COVERED]


def test_text_under_a_highlight_stays():
    found = content(patched("16", "", opacity=0.4), ".pdf")
    assert (found.blocks[0].text, found.warnings) == ("The limit is 16 bar at most.", [])


def test_text_outside_the_page_or_its_frame_is_left_out_and_a_long_line_stays_whole():
    document = Pdf().new("Shown.").lines("Runs over the edge of the page.", x=540, y=300).lines("Beside it.", x=700)
    with document.rect_clip(0, 0, 10, 10):
        document.lines("Clipped.", y=400)
    assert body(document.data, ".pdf") == "Shown.\n\nRuns over the edge of the page."
    assert content(document.data, ".pdf").warnings == [COVERED]


@pytest.mark.parametrize(("shade", "y"), [(0, 215), (215, 215), (215, 500)])
def test_a_level_watermark_joins_no_line_and_heads_nothing(shade, y):
    document = Pdf()
    for _ in range(2):
        document.new(*PROSE)
        with document.local_context(font_size_pt=70, text_color=(shade,) * 3):
            document.text(90, y, "SAMPLE")
    assert all(not part.headings for part in chunks(document.data, ".pdf"))
    found = " ".join(body(document.data, ".pdf").split())
    assert (found.count("SAMPLE"), [found.count(line) for line in PROSE]) == (1, [2] * 9)


@pytest.mark.parametrize(("angle", "drawn"), [(90, True), (270, True), (90, False), (45, False)])
def test_turned_headers_stand_above_their_columns(angle, drawn):
    document = Pdf().new("Door", "Yard", "Vault", y=196, pitch=20)
    for x, name, marks in ((150, "Guest", ("X", "")), (180, "Night watch", ("X", "X"))):
        start = (x, 125) if angle == 270 else (x + 6, 196)
        with document.rotation(angle, *start):
            document.text(*start, name)
        document.lines(*marks, x=x, y=216, pitch=20)
    for x in (55, 140, 170, 200) * drawn:
        document.line(x, 120, x, 242)
    for y in (120, 202, 222, 242) * drawn:
        document.line(55, y, 200, y)
    assert (
        body(document.data, ".pdf")
        == "| Door | Guest | Night watch |\n|---|---|---|\n| Yard | X | X |\n| Vault |  | X |"
    )


def table(*rows, borders="ALL"):
    document = Pdf().new()
    with document.table(rows, borders_layout=borders, text_align="LEFT", v_align="TOP", line_height=13, padding=3):
        pass
    return document.data


@pytest.mark.parametrize("borders", ["ALL", "HORIZONTAL_LINES"])
def test_several_rows_between_two_rules_are_rows(borders):
    data = table(
        ["Fan", "Speed", "Noise"],
        ["F1", "900\n1400", "31 dB\n44 dB"],
        ["F2", "800\n1200", "29 dB\n40 dB"],
        borders=borders,
    )
    assert body(data, ".pdf").endswith("| F1 | 1400 | 44 dB |\n| F2 | 800 | 29 dB |\n| F2 | 1200 | 40 dB |")


def test_a_header_of_two_lines_and_wrapped_cells_are_one_row_each():
    long = "Open the valve on the left and wait until the tank is quite empty"
    data = table(["Code", "First\nstep", "Next\nstep"], ["E1", long, long])
    assert body(data, ".pdf") == f"| Code | First step | Next step |\n|---|---|---|\n| E1 | {long} | {long} |"


def test_values_that_cannot_be_paired_stay_apart_with_a_warning():
    found = content(table(["Fan", "Speed", "Noise"], ["F1", "900\n1400\n2000", "31 dB\n44 dB"]), ".pdf")
    assert found.blocks[0].text.endswith("| F1 | 900; 1400; 2000 | 31 dB; 44 dB |")
    assert found.warnings == ["page 1: a table's cells hold several values, which are not paired"]


def with_bold(*lines, size=10):
    document = Pdf().new(*PROSE, y=100).lines(*PROSE, y=300)
    document.set_font(style="B", size=size)
    return document.lines(*lines, y=260, pitch=1.2 * size)


@pytest.mark.parametrize(
    ("lines", "headings"),
    [
        (["2 Model T9"], ["2 Model T9"]),
        (["Spare parts"], ["Spare parts"]),
        (["How to clean the filter with-", "out any tools"], ["How to clean the filter without any tools"]),
        (["Never open it while it runs."], []),
        (["Warning"], []),
        (["Table 3: Sizes"], []),
    ],
)
def test_a_bold_line_is_a_heading_unless_it_is_a_sentence_or_a_label(lines, headings):
    assert chunks(with_bold(*lines).data, ".pdf")[-1].headings == headings


def test_a_heading_without_a_bookmark_stands_below_those_with_one():
    document = with_bold("Spare parts", size=12)
    document.start_section("Care")
    assert chunks(document.data, ".pdf")[-1].headings == ["Care", "Spare parts"]


@pytest.mark.parametrize(("stated", "title"), [("Kettle K2 manual", "Spare parts"), ("Unit manual", "Unit manual")])
def test_a_stated_title_counts_only_if_the_text_has_its_words(stated, title):
    document = with_bold("Spare parts")
    document.set_title(stated)
    assert chunks(document.data, ".pdf")[0].title == title


def test_a_running_header_that_names_each_section_is_left_out():
    document = Pdf()
    for number, name in enumerate(("Gates", "Lights in the yard and on the roof", "Locks"), start=1):
        document.set_font_size(10)
        document.new(*PROSE).lines(f"1.{number}. {name.upper()[:22]}", y=40).set_font_size(14)
        document.lines(f"1.{number} {name}", y=110)
    assert not any(word in body(document.data, ".pdf") for word in ("GATES", "LIGHTS", "LOCKS"))


@pytest.mark.parametrize(("gap", "shown"), [(1.5, "Press Start now"), (0.2, "PressStartnow")])
def test_a_narrow_blank_at_a_change_of_font_parts_two_words(gap, shown):
    document, left = Pdf().new(), 60
    for text, style in (("Press", ""), ("Start", "B"), ("now", "")):
        document.set_font(style=style)
        left += document.lines(text, x=left).get_string_width(text) + gap
    assert body(document.data, ".pdf") == shown


def test_two_pages_on_one_sheet_are_read_one_after_the_other():
    pages = [[f"{side} {line}" for line in PROSE] for side in ("left", "right")]
    writer = PdfWriter()
    sheet = writer.add_blank_page(842, 595)
    for place, page in enumerate(PdfReader(io.BytesIO(Pdf().new(*pages[0]).new(*pages[1]).data)).pages):
        sheet.merge_transformed_page(page, Transformation().scale(0.7).translate(421 * place, 0))
    writer.write(data := io.BytesIO())
    assert body(data.getvalue(), ".pdf").split() == " ".join(pages[0] + pages[1]).split()


def test_hebrew_is_read_from_the_right_with_a_warning():
    document = Pdf()
    document.add_font("sans", fname=f"{matplotlib.get_data_path()}/fonts/ttf/DejaVuSans.ttf")
    document.set_font("sans")
    data = document.new(f"{'בר'[::-1]} 10 {'הלחץ הוא'[::-1]}").data
    assert texts(data, ".pdf") == ["file\n\nהלחץ הוא 10 בר"]
    assert "right to left" in content(data, ".pdf").warnings[0]


def test_a_struck_value_that_touches_the_new_one():
    document = Pdf().new("It is 1610 bar.")
    left = 60 + document.get_string_width("It is ")
    document.line(left, 147, left + document.get_string_width("16"), 147)
    assert body(document.data, ".pdf") == "It is ~~16~~ 10 bar."


def test_a_bold_name_in_a_table_without_lines_heads_its_group():
    document = Pdf().new()
    for number, row in enumerate(["Name Phone", "Sales", "Desk 101", "Yard 102", "Stores", "Gate 201", "Dock 202"]):
        document.set_font(style="" if row[-1].isdigit() else "B")
        for place, text in enumerate(row.split()):
            document.text(60 + 80 * place, 150 + 13 * number, text)
    assert body(document.data, ".pdf").endswith("| Yard | 102 |\n| Stores |\n| Gate | 201 |\n| Dock | 202 |")
