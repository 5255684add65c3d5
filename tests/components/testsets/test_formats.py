"""A workbook's cell reads as its sheet shows it."""

import datetime
import random
from decimal import ROUND_HALF_UP, Decimal

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from haystack_integrations.components.craig._workbooks.formats import shown
from haystack_integrations.components.craig.testsets import read_rows

EUROS = '_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-;_-* "-"??\\ "€"_-;_-@_-'
CELLS = [
    (1 / 6, "0.0%", "16.7%"),
    (49.9, '"$"#,##0.00', "$49.90"),
    (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
    (-5, EUROS, "-5.00 €"),
    ("Free", EUROS, "Free"),
    (12, '0" kg"', "12 kg"),
    (3, 'General" bar"', "3 bar"),
    ("A4", '"Size "@', "Size A4"),
    (2.1, "0.00", "2.10"),
    (1.005, "0.00", "1.01"),
    (2.5, "0", "3"),
    (0.5, "0.0#", "0.5"),
    (-0.001, "0.00", "0.00"),
    (-5, "0.0;[Red](0.0)", "(5.0)"),
    (-18, "0.00;[Red]0.00", "-18.00"),
    (datetime.datetime(2024, 12, 24), "dddd", "Tuesday"),
    (0, '[=1]"ja";[=0]"nein"', "nein"),
    (7, '[=1]"ja";[=0]"nein"', "7"),
    (1500000, '0.0,," M"', "1.5 M"),
    (1067, "00000", "01067"),
    (123456789, "000-00-0000", "123-45-6789"),
    (12345678, "0.00E+00", "1.23E+07"),
    (0.00047, "##0.0E+0", "470.0E-6"),
    (9.999, "0.00E+00", "1.00E+01"),
    (0.375, "# ?/?", "3/8"),
    (2.5, '# ?/4\\"', '2 2/4"'),
    (5, ";;;", "5"),
    (0.1 + 0.2, "General", "0.3"),
    (datetime.timedelta(hours=36), "[h]:mm", "36:00"),
    (datetime.timedelta(minutes=90), '[mm]" min"', "90 min"),
    (datetime.time(8, 30), 'h:mm" Uhr"', "8:30 Uhr"),
    (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
    (datetime.time(0, 2, 3, 400000), "mm:ss.0", "02:03.4"),
    (datetime.datetime(2024, 2, 1, 9, 30), "dd.mm.yyyy", "2024-02-01"),
    (datetime.datetime(2024, 2, 1, 9, 30), "m/d/yy h:mm", "2024-02-01 09:30"),
    (datetime.datetime(2024, 2, 1), "mmm yyyy", "2024-02"),
]


def test_references_are_what_the_sheet_shows():
    book = openpyxl.Workbook()
    book.active.append(["question", "reference"])
    for number, (value, form, _) in enumerate(CELLS, start=2):
        book.active.append([f"Question {number}?", value])
        book.active.cell(number, 2).number_format = form
    book.save("t.xlsx")
    assert [row.reference for row in read_rows("t.xlsx")] == [text for *_, text in CELLS]


@given(st.integers(-(10**12), 10**12), st.integers(0, 5))
def test_fixed_decimals_are_rounded_and_grouped(thousandths, places):
    rounded = (Decimal(thousandths) / 1000).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    assert shown(thousandths / 1000, f"#,##0.{'0' * places}".rstrip(".")) == f"{rounded + 0:,f}"


@pytest.mark.parametrize(
    "value", [0, -7, 1e-300, 1.5e300, 10**400, "Text", datetime.time(1), datetime.datetime(2024, 1, 1)]
)
def test_no_format_raises_or_blanks_a_number(value):
    draw, pieces = random.Random(0), [*'0#?.,%/;@"\\_*[] hmsdy1', "E+", "[<5]", "[$€]", "[h]", "General", "AM/PM"]
    for _ in range(1500):
        text = shown(value, "".join(draw.choices(pieces, k=draw.randint(1, 9))))
        assert text if isinstance(value, int | float) else isinstance(text, str)
