"""Writing a table as Markdown rows that each stand alone."""

import bisect
import re
from dataclasses import dataclass, replace

from .._text.words import squash
from .blocks import Block, Growth, UnreadableError

_MOST_CELLS = 2_000_000
_MOST_REPEATED = 20_000  # characters that one spanning cell may add
RULE = "|---"
FILLED_CELLS = "tables' spanning and missing cells"


@dataclass(frozen=True, slots=True, eq=False)
class Cell:
    text: str
    columns: int = 1
    rows: int = 1
    header: bool = False


_EMPTY = Cell("")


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
        if len(columns) * len(rows) > _MOST_CELLS:
            raise UnreadableError(f"a table in it has more than {_MOST_CELLS:,} cells; split it")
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


def _header_rows(grid: list[list[Cell]]) -> int:
    first = grid[0]
    marked = next((n for n, row in enumerate(grid) if not all(c.header or not c.text for c in row)), len(grid))
    if 0 < marked < len(grid):
        return marked
    names_and_values = len(first) == 2 and (first[0].text.endswith(":") or re.match(r"\W*\d", first[1].text))
    is_step = re.fullmatch(r"1\.?", first[0].text) or any(c.text.endswith(".") and c.text.count(" ") > 3 for c in first)
    if len(grid) == 1 or names_and_values or is_step or (first[0].header and not first[-1].header):
        return 0
    grouped = any(cell.columns > 1 for cell in first) and (first[0].rows == 2 or not first[0].text)
    return 2 if grouped and len(grid) > 2 else 1


def _is_one_cell(row: list[Cell]) -> bool:
    return len(row) > 1 and row[0] is row[-1]


def _line(texts: list[str]) -> str:
    return "| " + " | ".join(squash(text).replace("|", r"\|") for text in texts) + " |"


def table(rows: list[list[Cell]], growth: Growth, page: int | None = None) -> list[Block]:
    """The table, after the lines of any title that spans it."""
    grid = _grid(rows, growth)
    titles = next((number for number, row in enumerate(grid) if not _is_one_cell(row)), len(grid))
    blocks, grid = [Block(row[0].text, page=page) for row in grid[:titles]], grid[titles:]
    if not grid:
        return blocks
    depth = _header_rows(grid)
    names = [" ".join(dict.fromkeys(cell.text for cell in column)) for column in zip(*grid[:depth], strict=True)]
    lines = [_line(names), RULE * len(names) + "|"] if depth else []
    lines += [_line([cell.text for cell in (row[:1] if _is_one_cell(row) else row)]) for row in grid[depth:]]
    return [*blocks, Block("\n".join(lines), "table", page=page)]


def in_one_line(block: Block) -> str:
    """A block as the text of a cell."""
    if block.kind == "table":
        rows = (line[2:-2] for line in block.text.split("\n") if not line.startswith(RULE))
        return "; ".join(row.replace(" | ", ", ").replace(r"\|", "|") for row in rows)
    return block.text.partition("\n")[2].removesuffix("```") if block.kind == "code" else block.text
