"""Writing a table as Markdown rows that each stand alone."""

import re
from dataclasses import dataclass, replace

from .._language.words import squash
from .blocks import Block, UnreadableError

_MOST_CELLS = 2_000_000
_MOST_REPEATED = 20_000  # characters that one spanning cell may add
RULE = "|---"


@dataclass(frozen=True, slots=True, eq=False)
class Cell:
    text: str
    columns: int = 1
    rows: int = 1
    header: bool = False


_EMPTY = Cell("")


def _check_size(cells: int) -> None:
    if cells > _MOST_CELLS:
        raise UnreadableError(f"a table in it has more than {_MOST_CELLS:,} cells; split it")


def _grid(rows: list[list[Cell]]) -> list[list[Cell]]:
    """A spanning cell stands in every place that it covers."""
    places: list[dict[int, Cell]] = [{} for _ in rows]
    starts, size = set(), 0
    for number, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in places[number]:
                column += 1
            starts.add(column)
            covered = places[number : number + cell.rows]
            _check_size(size := size + len(covered) * cell.columns)
            too_long = len(cell.text) * (len(covered) * cell.columns - 1) > _MOST_REPEATED
            again = replace(cell, text=cell.text[:60] + "…") if too_long and len(cell.text) > 60 else cell
            for below in covered:
                below.update(dict.fromkeys(range(column, column + cell.columns), again))
            places[number][column] = cell
            column += cell.columns
    _check_size(len(starts) * len(rows))
    columns = sorted(starts)
    grid = [[row.get(column, _EMPTY) for column in columns] for row in places]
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


def table(rows: list[list[Cell]], page: int | None = None) -> list[Block]:
    """The table, after the lines of any title that spans it."""
    grid = _grid(rows)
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
