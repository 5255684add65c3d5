"""Finding the titles and tables on a sheet. It says only which cell holds what."""

import bisect
import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from ..._text.words import squash
from ..blocks import Block, Content, Growth, parts_of_a_file
from ..links import address_after
from ..tables import Cell, check_size, names_a_group, table

Row = dict[int, Cell]  # by column; a cell in bold type is marked as a header
Rows = dict[int, Row]
_VALUE = re.compile(r"\W{0,3}\d[\d\W]*[^\W\d]{0,4}\W?")  # a number with its unit, or a date
_YEAR = re.compile(r"(?:19|20)\d\d")
_MOST_GAPS = 20
LAST_COLUMN = 16_384


@dataclass
class Sheet:
    name: str
    rows: Rows = field(default_factory=dict)  # the filled cells that are shown
    hidden: bool = False
    warnings: list[str] = field(default_factory=list)
    boxes: list[Block] = field(default_factory=list)  # text that floats above the cells

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell.text.strip():
            self.rows.setdefault(row, {})[column] = cell

    def merge(self, row: int, column: int, down: int, across: int) -> None:
        if cell := self.rows.get(row, {}).get(column):
            self.rows[row][column] = replace(cell, rows=down or cell.rows, columns=across or cell.columns)

    def link(self, row: int, column: int, address: str) -> None:
        if cell := self.rows.get(row, {}).get(column):
            self.rows[row][column] = replace(cell, text=cell.text + address_after(cell.text, address))

    def hide(self, rows: set[int], columns: set[int]) -> None:
        """A merged cell shows as long as a part of it does."""
        if not (rows or columns):
            return
        shown: Rows = {}
        count = 0
        for number, row in self.rows.items():
            for at, cell in row.items():
                top = next((n for n in range(number, number + cell.rows) if n not in rows), None)
                left = next((n for n in range(at, at + cell.columns) if n not in columns), None)
                if top is None or left is None:
                    count += 1
                else:
                    spans = (cell.columns - left + at, cell.rows - top + number)
                    shown.setdefault(top, {})[left] = Cell(cell.text, *spans, cell.header)
        self.rows = shown
        self.warnings += [f"hidden rows or columns are left out ({count:,} cell{'s' * (count > 1)})"] * bool(count)


def struck(text: str) -> str:
    """A whole cell's text, unless a part of it is marked already."""
    return text if "~~" in text else f"~~{text}~~"


def _is_value(cell: Cell) -> bool:
    return bool(_VALUE.fullmatch(cell.text.strip()))


def _is_bold(row: Row) -> bool:
    return all(cell.header for cell in row.values())


def _are_apart(wide: Rows, left: list[int], right: list[int]) -> bool:
    """Whether the columns on the two sides of an empty one are two tables. Often it only makes room."""
    sides = [[number for number, row in wide.items() if not row.keys().isdisjoint(side)] for side in (left, right)]
    names, others = ([row[side[0]] for row in wide.values() if side[0] in row] for side in (left, right))
    if not {cell.text for cell in names[:2]}.isdisjoint(cell.text for cell in others[:2]):
        return True
    has_titles = next(iter(wide.values())).keys() == {left[0], right[0]}
    in_step = (sides[0][0], sides[0][-1]) == (sides[1][0], sides[1][-1])
    return sum(map(_is_value, others)) < len(others) / 2 and (has_titles or not in_step)


def _side_by_side(rows: Rows) -> list[Rows]:
    wide = {number: row for number, row in rows.items() if len(row) > 1}
    reach: dict[int, int] = {}
    for at, cell in (pair for row in wide.values() for pair in row.items()):
        reach[at] = max(reach.get(at, 0), at + cell.columns)
    columns = sorted(reach)
    ends = list(itertools.accumulate((reach[at] for at in columns), max))
    gaps = [place for place in range(1, len(columns)) if columns[place] > ends[place - 1]][:_MOST_GAPS]
    strips = [columns[start:end] for start, end in itertools.pairwise([0, *gaps, len(columns)])]
    pairs = (pair for pair in itertools.pairwise(strips) if min(map(len, pair)) > 1)
    starts = [right[0] for left, right in pairs if _are_apart(wide, left, right)]
    parts: list[Rows] = [{} for _ in range(len(starts) + 1)]
    for number, row in rows.items() if starts else ():
        for at, cell in row.items():
            parts[bisect.bisect(starts, at)].setdefault(number, {})[at] = cell
    return parts if starts else [rows]


def _starts_table(row: Row, below: Row, above: list[Row], *, apart: bool) -> bool:
    """Whether a row is a header, and not one more row of the table above it."""
    if any(_is_value(cell) and not _YEAR.fullmatch(cell.text) for cell in row.values()):
        return apart and not any(row.keys() & other.keys() for other in above[:5])
    if not below or not (apart or _is_bold(row) or len(above) < 6):
        return False
    last, recent = above[-1], above[1:][-20:]
    if any(at in other and other[at].text == cell.text for other in recent for at, cell in row.items()):
        return False
    numbers = [at for at in row.keys() & last.keys() if _is_value(last[at]) and not _YEAR.fullmatch(last[at].text)]
    is_wider = not row.keys() <= {at + n for other in above[:5] for at, c in other.items() for n in range(c.columns)}
    is_marked, has_header = _is_bold(row) and not _is_bold(below), any(map(_is_bold, above[:3]))
    if not apart:  # as below the lines that say whose sheet it is
        is_label = len(above) < 6 and any(":" in cell.text for cell in last.values()) and len(row) > len(last)
        return is_label or (is_marked and not _is_bold(last) and (is_wider or bool(numbers) or not has_header))
    repeats = [cell.text for cell in row.values()] == [cell.text for cell in above[0].values()]
    return (
        _is_bold(row)
        or is_wider
        or repeats
        or (not has_header and bool(numbers) and any(map(_is_value, below.values())))
    )


def _stacked(rows: Rows) -> list[Rows]:
    """Each table with the single cells above it. An empty row alone does not end a table."""
    parts: list[Rows] = [{}]
    above: list[Row] = []
    last, waiting = 0, list[int]()
    for number, row in rows.items():
        if len(row) == 1:
            waiting.append(number)
            continue
        if above and _starts_table(row, rows.get(number + 1, {}), above, apart=number > last + 1):
            has_gap = number > last + len(waiting) + 1
            own = [n for place, n in enumerate(waiting, 1) if has_gap and n == last + place]  # they touch the one above
            parts[-1] |= {n: rows[n] for n in own}
            waiting, above = waiting[len(own) :], []
            parts.append({})
        parts[-1] |= {n: rows[n] for n in (*waiting, number)}
        last, waiting = number, []
        above.append(row)
    parts[-1] |= {n: rows[n] for n in waiting}
    return parts


def _regions(rows: Rows, depth: int = 0) -> Iterator[Rows]:
    parts = [rows] if depth > 3 else _side_by_side(rows)
    parts = _stacked(rows) if len(parts) == 1 and depth <= 3 else parts
    for part in parts:
        yield from _regions(part, depth + 1) if len(parts) > 1 else [part]


def _cells(rows: Rows) -> list[list[Cell]]:
    """Without the empty rows and columns. Only the first rows and the names of groups stay headers."""
    numbers, columns = list(rows), sorted({at for row in rows.values() for at in row})
    check_size(len(numbers) * len(columns))
    grid, covered, in_header = [], [0] * len(columns), True
    first, second, *_ = [*rows.values(), {}]
    is_form = not _is_bold(first) and all(row and next(iter(row.values())).header for row in (first, second))
    for place, (number, row) in enumerate(rows.items()):
        in_header = in_header and _is_bold(row) and place < 4
        cells = []
        for index, at in enumerate(columns):
            if covered[index] > place:
                continue
            if cell := row.get(at):
                down = bisect.bisect_left(numbers, number + cell.rows) - place
                across = bisect.bisect_left(columns, at + cell.columns) - index
                covered[index : index + across] = [place + down] * across
                is_header = cell.header and (in_header or len(row) == 1 or (is_form and not place))
                cell = Cell(cell.text, across, down, is_header)
            cells.append(cell or Cell(""))
        grid.append(cells)
    return grid


def _texts(rows: Iterable[Row]) -> list[str]:
    return [cell.text.strip() for row in rows for cell in row.values()]


def _blocks(rows: Rows, growth: Growth) -> list[Block]:
    wide = [number for number, row in rows.items() if len(row) > 1]
    if not wide:
        return list(map(Block, _texts(rows.values())))
    first, last = wide[0], wide[-1]
    while first - 1 in rows and min(rows[first - 1]) > min(rows[wide[0]]):  # a header above some of the columns
        first -= 1
    while last + 1 in rows:
        last += 1
    above = _texts(row for number, row in rows.items() if number < first)
    below = _texts(row for number, row in rows.items() if number > last)
    grid = _cells({number: row for number, row in rows.items() if first <= number <= last})
    if len(above) == 1 and any(len(rows[number]) == 1 for number in rows if wide[0] < number < wide[-1]):
        grid.insert(0, [Cell(above.pop(), sum(cell.columns for cell in grid[0]))])  # it may name the first group
    caption = ", ".join(squash(text) for text in above[-3:] if names_a_group(text))
    return [*map(Block, above), *table(grid, growth, caption=caption), *map(Block, below)]


def workbook(sheets: Iterable[Sheet], growth: Growth) -> Content:
    blocks, warnings = list[Block](), list[str]()
    for sheet in sheets:
        if sheet.hidden:
            warnings.append(f"sheet “{sheet.name}”: it is hidden, and left out")
            continue
        warnings += [f"sheet “{sheet.name}”: {warning}" for warning in sheet.warnings]
        rows = {number: dict(sorted(row.items())) for number, row in sorted(sheet.rows.items())}
        if own := [*(block for region in _regions(rows) for block in _blocks(region, growth)), *sheet.boxes]:
            blocks += [Block(sheet.name, "heading", 2, sheet.name or None), *own]
    return parts_of_a_file(blocks, warnings)
