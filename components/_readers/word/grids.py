"""Keeping values in their columns, in tables and in lines that are aligned by tabs."""

import itertools

from ..blocks import TooDeepError
from ..packages import DEEPEST_TABLE, Element
from .styles import new_element, number, value


def _widen(cell: Element, columns: int) -> None:
    space, holder = cell.tag.removesuffix("tc"), cell.find("{*}tcPr")
    holder = new_element(space, "tcPr", cell) if holder is None else holder
    holder.insert(0, new_element(space, "gridSpan", val=str(number(holder.find("{*}gridSpan"), 1) + columns)))


def fill_gaps(root: Element) -> None:
    """Rows that start late and cells that are merged in the older way become spans."""
    if any(len(list(table.iterancestors("{*}tbl"))) >= DEEPEST_TABLE for table in root.iter("{*}tbl")):
        raise TooDeepError("tables", DEEPEST_TABLE)
    for gap in list(root.iter("{*}gridBefore")):
        if number(gap, 0):
            gap.getparent().addnext(cell := new_element(gap.tag.removesuffix("gridBefore"), "tc"))
            _widen(cell, number(gap, 0) - 1)
    for merge in list(root.iter("{*}hMerge")):
        cell = merge.getparent().getparent()
        before = next(cell.itersiblings("{*}tc", preceding=True), None)
        if value(merge) != "restart" and before is not None:
            _widen(before, 1)
            before.extend(cell.findall("{*}p"))
            cell.getparent().remove(cell)


def _columns(paragraph: Element) -> int:
    is_plain = paragraph.tag.endswith("}p") and paragraph.find("{*}pPr/{*}pStyle") is None
    return len(paragraph.findall("{*}r/{*}tab")) + 1 if is_plain else 0


def mark_tab_columns(root: Element) -> None:
    """Neighbouring paragraphs become a table, where the first has text between all of its tabs."""
    for body in root.iter("{*}body"):
        space = body.tag.removesuffix("body")
        for is_tabbed, run in itertools.groupby(list(body), lambda paragraph: _columns(paragraph) > 1):
            lines = list(run)
            if not is_tabbed or len(lines) < 2 or _columns(lines[0]) < max(3, *map(_columns, lines)):
                continue
            parts = lines[0].iter("{*}t", "{*}tab")
            if not all(map(str.strip, "".join("\t" if p.text is None else p.text for p in parts).split("\t"))):
                continue
            lines[0].addprevious(table := new_element(space, "tbl"))
            for line in lines:
                _as_row(line, new_element(space, "tr", table), space)
                body.remove(line)


def _as_row(line: Element, row: Element, space: str) -> None:
    paragraph = new_element(space, "p", new_element(space, "tc", row))
    for child in list(line):
        if child.find("{*}tab") is None:
            paragraph.append(child)
            continue
        for part in list(child):
            if part.tag == f"{space}tab":
                paragraph = new_element(space, "p", new_element(space, "tc", row))
            else:
                new_element(space, "r", paragraph).append(part)
