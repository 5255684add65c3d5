"""Reading Markdown-like text as sentences that stand alone: list items and table rows get their context."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .sentences import pieces, sentences
from .words import squash

_LONGEST = 500
_LONGEST_REPEATED = 200  # of a lead-in or a column's name, which comes with every item or row
_BULLET = re.compile(r"\s*(?:[-*+•–▪·]|\(?\d{1,2}[.)]|(?:Step|Schritt) \d+[:.])\s+")
_NUMBER_IN_LINE = re.compile(r"(?:^\s*|(?<=[:.!?])\s+)\(?(\d{1,2})[.)]\s")
_HEADING = re.compile(r"\s*#{1,6}\s++(.*)")
_STEP = re.compile(r"\d+")
_TICKS = dict.fromkeys("✓✔☑✅", "Yes") | dict.fromkeys("✗✘✖❌☐", "No")
_RULE = re.compile(r"[\s|:=_*-]+")


class Cell(NamedTuple):
    row: str
    column: str
    value: str


@dataclass(frozen=True)
class Unit:
    """One sentence, list item, table row or line of code."""

    text: str
    kind: str = "sentence"  # or: item, row, code, heading, lead
    lead: str = ""  # the line that introduces its list, table or code
    step: str = ""  # an item's number
    cells: tuple[Cell, ...] = ()  # a row's values


def plain(text: str) -> str:
    """Inline Markdown as it reads."""
    text = re.sub(r"!?\[([^\[\]]*)\]\([^()\s]*(?:\([^()]*\))?\)", r"\1", text)
    text = re.sub(r"\\([\\`*_{}\[\]()#+.!|-])", r"\1", text)
    text = re.sub(r"\*\*+|`+|</?(?:a|b|i|br|p|em|strong|code|span)\b[^<>]*>", "", text)
    return squash(re.sub(r"(?<![\w*])[*_]([^\s*_][^*_]*)[*_](?![\w*])", r"\1", text))


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def cells_of(line: str) -> list[str]:
    cells = (plain(cell) for cell in re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|")))
    return [_TICKS.get(cell.rstrip("\ufe0f"), cell) for cell in cells]


def _row(header: list[str], cells: list[str]) -> str:
    if len(cells) == 2 and len(header) in (0, 2) and all(len(name) < 15 for name in header):
        return ": ".join(cells) + (f" ({header[1]})" if header and header[1] else "")
    named = zip(itertools.chain(header, itertools.repeat("")), cells, strict=False)
    return ", ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)


def _values(header: list[str], cells: list[str]) -> tuple[Cell, ...]:
    if len(header) != len(cells):
        return ()
    name = f"{header[0]} {cells[0]}".strip()[:100]
    return tuple(Cell(name, column, value) for column, value in zip(header[1:], cells[1:], strict=True) if value)


def _items(line: str) -> list[str]:
    """A line as several, where a numbered list runs on in it: "Do this: 1. Open it. 2. Close it."."""
    starts: list[int] = []
    count = 0
    for mark in _NUMBER_IN_LINE.finditer(line):
        if mark[1] == "1" and (not mark.start() or line[mark.start() - 1] == ":"):
            first, count = mark.start(), 1
        elif count and int(mark[1]) == count + 1 and line[mark.start() - 1] != ":":
            count += 1
            starts += [first, mark.start()] if count == 2 else [mark.start()]
    return [line[start:end] for start, end in itertools.pairwise([0, *starts, len(line)])]


def _unwrapped(text: str) -> list[str]:
    """Lines, with those that a PDF or an editor broke in mid-sentence joined again, and a list's items apart."""
    lines: list[list[str]] = []  # each in its pieces
    in_code = may_go_on = False
    for line in text.splitlines():
        in_code ^= line.lstrip().startswith(("```", "~~~"))
        if may_go_on and not in_code and line.lstrip()[:1].isalnum() and not _BULLET.match(line):
            last = line.strip()
            lines[-1][-1:] = lines[-1][-1].rstrip(), last
        else:
            lines += [[part] for part in ([line] if in_code or "|" in line else _items(line))]
            last = lines[-1][0].rstrip()
            may_go_on = len(last) > 50 and last[0] != "#"
        may_go_on = may_go_on and (last[-1].isalnum() or last[-1] == ",") and " > " not in last
    return [" ".join(parts) for parts in lines]


def _units(text: str) -> Iterator[Unit]:
    lines = _unwrapped(text)
    lead, in_code = "", False
    header: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if line.lstrip().startswith(("```", "~~~")) and line.count("```") < 2:
            in_code = not in_code
        elif not line.strip() or is_rule(line):
            continue
        elif in_code:
            yield Unit(squash(line), "code", lead)
        elif "|" in line and "|" in following and is_rule(following):
            header = [name[:_LONGEST_REPEATED] for name in cells_of(line)]
        elif line.lstrip().startswith("|") or (header and "|" in line):
            cells = cells_of(line)
            yield Unit(_row(header, cells), "row", lead, cells=_values(header, cells))
        elif heading := _HEADING.fullmatch(line):
            lead, header = "", []
            yield Unit(plain(heading[1]), "heading")
        else:
            bullet = _BULLET.match(line)
            parts = sentences(plain(line[bullet.end() :] if bullet else line.lstrip("> ")))
            if not bullet:
                lead, header = "", []
            for place, part in enumerate(parts):
                if part.endswith(":") and place == len(parts) - 1:
                    lead = part
                    yield Unit(part, "lead")
                elif bullet and not place:
                    yield Unit(part, "item", lead, "".join(_STEP.findall(bullet[0])))
                else:
                    yield Unit(part)


def outline(text: str) -> list[Unit]:
    """The units of a text in reading order. None is longer than a model's window, and no text is left out."""
    return [
        Unit(part, unit.kind, unit.lead[-_LONGEST_REPEATED:], unit.step, unit.cells if part == unit.text else ())
        for unit in _units(text)
        for part in pieces(unit.text, _LONGEST)
        if any(character.isalnum() for character in part)
    ]
