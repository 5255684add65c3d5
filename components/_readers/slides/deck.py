"""The order in which a slide's boxes are read. A file holds them in the order in which they were drawn."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from html import escape
from typing import NamedTuple

from ..._text.words import squash
from ..blocks import LONGEST_HEADING, Block, Content, Growth, page_ranges, parts_of_a_file
from ..html.reader import read_html
from ..tables import in_one_line

_SLACK = 0.1  # of a box's size: neighbours often overlap a little
_MOST_ARRANGED = 500  # more boxes are the labels of a drawing


class Box(NamedTuple):
    html: str
    left: float = 0
    top: float = 0
    width: float = 0
    height: float = 0

    def extent(self, *, across: bool) -> tuple[float, float]:
        start, size = (self.left, self.width) if across else (self.top, self.height)
        return start + _SLACK * size, start + (1 - _SLACK) * size


@dataclass
class Slide:
    title: str = ""  # HTML, like the notes
    boxes: list[Box] = field(default_factory=list)
    notes: str = ""
    hidden: bool = False
    warnings: list[str] = field(default_factory=list)
    has_picture: bool = False


def _strips(boxes: list[Box], *, across: bool) -> list[list[Box]]:
    """The columns or the rows that no box crosses."""
    strips: list[list[Box]] = []
    reach = float("-inf")
    for box in sorted(boxes, key=lambda box: box.extent(across=across)):
        start, end = box.extent(across=across)
        strips += [[]] * (start >= reach)
        strips[-1].append(box)
        reach = max(reach, end)
    return strips


def _sections(rows: list[list[Box]]) -> list[list[Box]]:
    """Neighbouring rows that have the same columns."""
    sections: list[list[Box]] = []
    count = 0
    for row in rows:
        own = len(_strips(row, across=True))
        together = len(_strips(sections[-1] + row, across=True)) if count > 1 else 0
        if together >= max(count, own, 1):
            sections[-1] += row
            count = together
        else:
            sections.append(list(row))
            count = own
    return sections


def _is_line(box: Box) -> bool:
    return box.html.count("<p") + box.html.count("<li") == 1


def _arranged(boxes: list[Box]) -> str:
    """Short boxes in a grid are a table, which keeps each with its row and its column. Others go by column."""
    rows, columns = _strips(boxes, across=False), _strips(boxes, across=True)
    if len(boxes) > _MOST_ARRANGED or len(rows) == len(columns) == 1:
        return "".join(box.html for box in sorted(boxes, key=lambda box: (box.top, box.left)))
    sections = _sections(rows)
    if len(columns) > 1 and len(sections) == 1:
        places = {id(box): place for place, column in enumerate(columns) for box in column}
        grid = [{places[id(box)]: box.html for box in row} for row in rows]
        is_grid = len(rows) > 1 and sum(map(len, grid)) == len(boxes) > 0.6 * len(rows) * len(columns)
        if is_grid and (all(map(_is_line, boxes)) or (len(rows) > 2 and all(map(_is_line, columns[0])))):
            cells = ("<td>".join(row.get(place, "") for place in range(len(columns))) for row in grid)
            return f"<table><tr><td>{'<tr><td>'.join(cells)}</table>"
        return "".join(map(_arranged, columns))
    return "".join(map(_arranged, sections if len(sections) > 1 else rows))


def deck(slides: Iterable[Slide], growth: Growth) -> Content:
    blocks, warnings, hidden = list[Block](), list[str](), list[int]()
    for number, slide in enumerate(slides, start=1):
        if slide.hidden:
            hidden.append(number)
            continue
        growth.add(len(slide.notes) + sum(len(box.html) for box in slide.boxes), "repeated slides")
        title = squash(" ".join(map(in_one_line, read_html(slide.title, growth).blocks)))
        is_text = len(title) > LONGEST_HEADING - 20
        body = f"<p>{escape(title)}</p>" * is_text + _arranged([box for box in slide.boxes if box.html])
        notes = read_html(slide.notes, growth).blocks
        own = read_html(body, growth).blocks + [Block("Speaker notes:")] * bool(notes) + notes
        if own or title:
            blocks.append(
                Block(f"Slide {number}" + f": {title}" * bool(title and not is_text), "heading", 2, page=number)
            )
            blocks += (replace(block, page=number, level=block.level and block.level + 2) for block in own)
        elif slide.has_picture:
            slide.warnings.append("it holds only pictures, which are not read")
        warnings += [f"slide {number}: {warning}" for warning in slide.warnings]
    return parts_of_a_file(blocks, [f"{page_ranges(hidden, 'slide')}: hidden, and left out"] * bool(hidden) + warnings)
