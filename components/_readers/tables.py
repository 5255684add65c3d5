"""Writing a table as Markdown rows that each stand alone."""

import bisect
import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .._text.words import squash
from .blocks import Block, Growth, UnreadableError

_MOST_CELLS = 2_000_000
_MOST_REPEATED = 20_000  # characters that one spanning cell may add
_LONGEST_NAME = 150  # of a group of rows
_NUMBER = re.compile(r"\W*+\d[\W\d]*+")
RULE = "|---"
FILLED_CELLS = "tables' spanning and missing cells"


@dataclass(frozen=True, slots=True, eq=False)
class Cell:
    text: str
    columns: int = 1
    rows: int = 1
    header: bool = False


_EMPTY = Cell("")


def check_size(cells: int) -> None:
    if cells > _MOST_CELLS:
        raise UnreadableError(f"a table in it has more than {_MOST_CELLS:,} cells; split it")


def _starts(rows: list[list[Cell]]) -> tuple[list[list[int]], list[int]]:
    """The column at which each cell starts, past those that reach down from above, and all of these columns."""
    starts: list[list[int]] = []
    columns: set[int] = set()
    spanning: list[tuple[int, int, int]] = []  # the first column, and the column and the row past the last
    for number, row in enumerate(rows):
        spanning = [span for span in spanning if span[2] > number]
        ahead, column = sorted(spanning, reverse=True), 0
        starts.append([])
        for cell in row:
            while ahead and ahead[-1][0] <= column:
                column = max(column, ahead.pop()[1])
            starts[-1].append(column)
            spanning.append((column, column := column + cell.columns, number + cell.rows))
        columns.update(starts[-1])
        check_size(len(columns) * len(rows))
    return starts, sorted(columns)


def _grid(rows: list[list[Cell]], growth: Growth) -> list[list[Cell]]:
    """A spanning cell stands in every place that it covers."""
    starts, columns = _starts(rows)
    growth.add(len(" | ") * (len(columns) * len(rows) - sum(map(len, rows))), FILLED_CELLS)
    grid = [[_EMPTY] * len(columns) for _ in rows]
    for number, row in enumerate(rows):
        for cell, start in zip(row, starts[number], strict=True):
            left, right = bisect.bisect_left(columns, start), bisect.bisect_left(columns, start + cell.columns)
            covered = grid[number : number + cell.rows]
            too_long = len(cell.text) * (len(covered) * cell.columns - 1) > _MOST_REPEATED
            again = replace(cell, text=cell.text[:60] + "…") if too_long and len(cell.text) > 60 else cell
            growth.add(len(again.text) * (len(covered) * (right - left) - 1), FILLED_CELLS)
            for below in covered:
                below[left:right] = [again] * (right - left)
            grid[number][left] = cell
    return [row for row in grid if any(cell.text for cell in row)]


def _is_one_cell(row: list[Cell]) -> bool:
    return len(row) > 1 and row[0] is row[-1]


def _is_header(row: list[Cell]) -> bool:
    return all(cell.header or not cell.text for cell in row) and not _is_one_cell(row)


def _has_second_row(grid: list[list[Cell]]) -> bool:
    """Whether the header goes on, with the names below those of groups of columns, or with units."""
    if len(grid) < 3 or _is_one_cell(grid[1]):
        return False
    first, second, third = grid[:3]
    has_groups, is_open = any(cell.columns > 1 for cell in first), second[0] is first[0] or not second[0].text
    if has_groups and (is_open or not (first[0].text or first[1].header)):
        return True
    numbers = [place for place, cell in enumerate(third) if place and _NUMBER.fullmatch(cell.text)]
    names_them = bool(numbers) and all(
        second[place].text and not re.search(r"\d", second[place].text) for place in numbers
    )
    return names_them and (has_groups or is_open or not all(first[place].text for place in numbers))


def _header_rows(grid: list[list[Cell]]) -> int:
    first = grid[0]
    marked = next((number for number, row in enumerate(grid) if not _is_header(row)), len(grid))
    if 0 < marked < len(grid):
        return max(marked, 1 + _has_second_row(grid))
    names_and_values = len(first) == 2 and (first[0].text.endswith(":") or re.match(r"\W*\d", first[1].text))
    is_step = re.fullmatch(r"1\.?", first[0].text) or any(c.text.endswith(".") and c.text.count(" ") > 3 for c in first)
    shapes = [re.sub(r"\d+", "0", row[0].text) for row in grid[:3]]
    counts_on = "0" in shapes[0] and shapes == shapes[:1] * 3  # as "Room 1" does above "Room 2"
    if len(grid) == 1 or counts_on or names_and_values or is_step or (first[0].header and not first[-1].header):
        return 0
    return 1 + _has_second_row(grid)


def names_a_group(text: str) -> bool:
    """Whether a row that is one cell heads the rows below it. A sentence is a remark on those above."""
    return len(text) <= _LONGEST_NAME and not (text.endswith((".", "!")) and text.count(" ") > 2)


def _with_groups(grid: list[list[Cell]]) -> list[list[Cell]]:
    """People often type a group's name into the first cell and merge nothing. A row without values looks the same.

    So it is a group's only if the table's first values stand under such a row, or if it is a header cell.
    """
    alone = [len(row) > 1 and all(cell is row[0] or not cell.text for cell in row) for row in grid]
    above_values = [own and not below for own, below in itertools.pairwise(alone)]
    row_headers = any(row[0].header and not own and not _is_header(row) for row, own in zip(grid, alone, strict=True))
    start = next((number for number, row in enumerate(grid) if number and not _is_header(row[1:])), 1)
    is_grouped = any(alone[1 : start + 1]) and sum(above_values[1:]) > 1
    return [
        [row[0]] * len(row) if own and row[0].rows == 1 and (is_grouped or (row[0].header and not row_headers)) else row
        for row, own in zip(grid, alone, strict=True)
    ]


def _under_each_header(grid: list[list[Cell]]) -> list[list[list[Cell]]]:
    """A second header starts a table of its own, with the titles above it. A row of totals is none."""
    starts, has_values = [0], False
    for number, row in enumerate(grid[:-1]):
        is_header = _is_header(row) and not any(_NUMBER.fullmatch(cell.text) for cell in row)
        if is_header and has_values and not _is_header(grid[number + 1]):
            starts.append(next(above for above in range(number, 0, -1) if not _is_one_cell(grid[above - 1])))
            has_values = False
        has_values = has_values or not (_is_header(row) or _is_one_cell(row))
    return [grid[start:end] for start, end in itertools.pairwise([*starts, len(grid)])]


def row_line(texts: Iterable[str]) -> str:
    return "| " + " | ".join(texts) + " |"


def cells_of(line: str) -> list[str]:
    return line[2:-2].split(" | ")


def _line(texts: list[str]) -> str:
    return row_line(squash(text).replace("|", r"\|") for text in texts)


def _names(header: list[list[Cell]]) -> list[str]:
    """A name above several columns often stands in the first of them alone."""
    columns = [[cell.text for cell in column] for column in zip(*header, strict=True)]
    first = next((column for column in columns[1:] if column[-1]), [""])
    for before, column in itertools.pairwise(columns[1:]) if len(header) == 2 and first[0] else ():
        column[0] = column[0] or before[0] * (bool(column[1]) and before[1] not in ("", before[0]))
    return [" ".join(dict.fromkeys(column)) for column in columns]


def _blocks(grid: list[list[Cell]], page: int | None, caption: str) -> list[Block]:
    count = next((number for number, row in enumerate(grid) if not _is_one_cell(row)), len(grid))
    titles, grid = grid[:count], grid[count:]
    if not grid:
        return [Block(row[0].text, page=page) for row in titles]
    depth = _header_rows(grid)
    body = grid[depth:]
    groups = [number for number, row in enumerate(body) if _is_one_cell(row) and names_a_group(row[0].text)]
    if titles and groups and groups[0]:  # it names the first group, and not the others
        body.insert(0, titles.pop())
    names = _names(grid[:depth])
    lines = [_line(names), RULE * len(names) + "|"] if depth else []
    lines += [_line([cell.text for cell in (row[:1] if _is_one_cell(row) else row)]) for row in body]
    caption = ", ".join(
        text for text in (caption[:_LONGEST_NAME], *(row[0].text for row in titles)) if text and names_a_group(text)
    )
    found = Block("\n".join(lines), "table", page=page, caption=squash(caption))
    return [*(Block(row[0].text, page=page) for row in titles), found]


def table(rows: list[list[Cell]], growth: Growth, page: int | None = None, caption: str = "") -> list[Block]:
    """The table, after the lines of any title that spans it."""
    parts = _under_each_header(_with_groups(_grid(rows, growth)))
    return [block for part in parts for block in _blocks(part, page, caption)]


def in_one_line(block: Block) -> str:
    """A block as the text of a cell."""
    if block.kind == "table":
        rows = (cells_of(line) for line in block.text.split("\n") if not line.startswith(RULE))
        return "; ".join(", ".join(row).replace(r"\|", "|") for row in rows)
    return block.text.partition("\n")[2].removesuffix("```") if block.kind == "code" else block.text
