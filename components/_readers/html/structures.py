"""Lists and tables, from the blocks of their items and cells."""

import re
import textwrap
from dataclasses import dataclass, field

from ..blocks import Block, Growth
from ..notation import numeral
from ..tables import Cell, in_one_line, table

_CSS_NUMERALS = {
    **dict.fromkeys(("lower-alpha", "lower-latin"), "a"),
    **dict.fromkeys(("upper-alpha", "upper-latin"), "A"),
    "lower-roman": "i",
    "upper-roman": "I",
    "decimal": "1",
    "none": "none",
}
# docutils, Asciidoctor and our office readers name the style in a class.
_CLASS_NUMERALS = {name.replace("-", ""): style for name, style in _CSS_NUMERALS.items() if "-" in name}


def whole_number(text: str | None, default: int) -> int:
    found = re.match(r"\s*(-?\d{1,9})", text or "")
    return int(found[1]) if found else default


class Counting:
    """The markers of one list."""

    def __init__(self, tag: str, attributes: dict[str, str], length: int) -> None:
        css = re.search(r"list-style(?:-type)?\s*:\s*([\w-]+)", attributes.get("style", ""))
        classes = [_CLASS_NUMERALS[name] for name in attributes.get("class", "").split() if name in _CLASS_NUMERALS]
        by_tag = attributes.get("type", classes[0] if classes else "1") if tag == "ol" else "-"
        self._style = _CSS_NUMERALS.get(css[1] if css else "", by_tag)
        self._bullet = attributes.get("data-bullet", "-")[:1]
        self._step = -1 if "reversed" in attributes else 1
        self._next = whole_number(attributes.get("start"), length if self._step < 0 else 1)

    def marker(self, value: str | None) -> str:
        number = whole_number(value, self._next)
        self._next = number + self._step
        return {"-": f"{self._bullet} ", "none": ""}.get(self._style, f"{numeral(number, self._style)}. ")


def item(marker: str, blocks: list[Block]) -> list[Block]:
    """The marker before the first line, and the other lines indented."""
    if blocks and blocks[0].kind == "heading" and blocks[0].text:
        return [
            Block(marker.lstrip("-+* ") + blocks[0].text, "heading", blocks[0].level, blocks[0].anchor),
            *blocks[1:],
        ]
    indented = [Block(textwrap.indent(block.text, "  ")) if block.kind == "prose" else block for block in blocks]
    if blocks and blocks[0].kind == "prose":
        return [Block(marker + indented[0].text[2:]), *indented[1:]]
    return [Block(marker.strip())] * bool(blocks and marker.strip("-+* ")) + indented


def close_together(blocks: list[Block]) -> list[Block]:
    """Neighbouring prose as the lines of one block."""
    runs: list[list[Block]] = []
    for block in blocks:
        if runs and block.kind == runs[-1][0].kind == "prose":
            runs[-1].append(block)
        else:
            runs.append([block])
    return [Block("\n".join(block.text for block in run)) if len(run) > 1 else run[0] for run in runs]


@dataclass
class Rows:
    """The cells of one table, each with its blocks."""

    rows: list[list[tuple[Cell, list[Block]]]] = field(default_factory=list)

    def add(self, blocks: list[Block], attributes: dict[str, str], header: bool) -> None:
        columns = min(1000, max(1, whole_number(attributes.get("colspan"), 1)))
        rows = max(0, whole_number(attributes.get("rowspan"), 1)) or 65534
        self.rows[-1].append((Cell(" ".join(map(in_one_line, blocks)).strip(), columns, rows, header), blocks))

    def _only_lays_out(self) -> bool:
        cells = [pair for row in self.rows for pair in row]
        if all(len(row) < 2 for row in self.rows):
            return True
        if any(cell.header for cell, _ in cells):
            return False
        return any(
            any(block.kind == "heading" for block in blocks[:-1])
            or (len(self.rows) == 1 and any(block.kind != "prose" for block in blocks))
            or (len(self.rows) <= 3 and len(blocks) > 3 and len(cell.text) > 600)
            for cell, blocks in cells
        )

    def blocks(self, role: str | None, caption: list[Block], growth: Growth) -> list[Block]:
        if role in ("presentation", "none") or self._only_lays_out():
            return [block for row in self.rows for _, blocks in row for block in blocks]
        return table([[cell for cell, _ in row] for row in self.rows], growth, None, " ".join(b.text for b in caption))
