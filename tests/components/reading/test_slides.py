import io

import pptx
import pytest
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.util import Cm

from tests.support.documents import body, content
from tests.support.office import as_bytes, slide

ARRANGEMENTS = {
    "drawn backwards": ([("Last", 2, 9), ("First", 2, 5)], "First\n\nLast"),
    "two columns": (
        [("Buy", 1, 5), ("Rent", 12, 5), ("900 once\nNo service", 1, 7), ("24 a month\nWith service", 12, 7)],
        "Buy\n\n900 once\n\nNo service\n\nRent\n\n24 a month\n\nWith service",
    ),
    "a grid with gaps": (
        [("Basic", 9, 5), ("Pro", 17, 5), ("Users", 1, 7), ("50", 17, 7), ("Fee", 1, 9), ("10", 9, 9), ("20", 17, 9)],
        "|  | Basic | Pro |\n|---|---|---|\n| Users |  | 50 |\n| Fee | 10 | 20 |",
    ),
    "names and values": (
        [("Mass", 1, 5), ("Width", 1, 7), ("4 kg", 12, 5), ("2 m", 12, 7)],
        "| Mass | 4 kg |\n| Width | 2 m |",
    ),
}


@pytest.mark.parametrize("name", ARRANGEMENTS)
def test_boxes_are_read_as_they_are_arranged(name):
    boxes, shown = ARRANGEMENTS[name]
    slide(deck := pptx.Presentation(), "Title", *boxes)
    assert body(as_bytes(deck), ".pptx") == shown


def test_a_group_takes_its_place_and_a_body_has_its_levels():
    deck = pptx.Presentation()
    shapes = deck.slides.add_slide(deck.slide_layouts[1]).shapes
    shapes[1].text = "Tools\nSpanner"
    shapes[1].text_frame.paragraphs[1].level = 1
    shapes.add_group_shape().shapes.add_textbox(Cm(2), Cm(3), Cm(8), Cm(1)).text = "Bring <these>:"
    assert body(as_bytes(deck), ".pptx") == "Bring <these>:\n\n- Tools\n  - Spanner"


def test_a_table_and_a_chart_keep_each_value_with_its_names():
    shapes = slide(deck := pptx.Presentation(), "Stock").shapes
    table = shapes.add_table(3, 3, Cm(1), Cm(5), Cm(20), Cm(3)).table
    for cell, text in zip(
        table.iter_cells(), ["Site", "Part", "Count", "Ulm", "Seal", "", "", "Hose", "2"], strict=True
    ):
        cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    values = CategoryChartData(number_format="0%")
    values.categories = ["May", "June"]
    values.add_series("In time", (0.9, 0.75))
    shapes.add_chart(XL_CHART_TYPE.LINE, Cm(1), Cm(10), Cm(20), Cm(6), values)
    assert body(as_bytes(deck), ".pptx").split("\n\n") == [
        "| Site | Part | Count |\n|---|---|---|\n| Ulm | Seal |  |\n| Ulm | Hose | 2 |",
        "|  | In time |\n|---|---|\n| May | 90% |\n| June | 75% |",
    ]


def test_a_slide_of_pictures_is_named():
    Image.new("L", (8, 8)).save(picture := io.BytesIO(), "png")
    slide(deck := pptx.Presentation()).shapes.add_picture(picture, 0, 0)
    assert content(as_bytes(deck), ".pptx").warnings == ["slide 1: it holds only pictures, which are not read"]
