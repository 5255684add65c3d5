"""Several rows that stand between two rules, and so look like one row of wrapped cells."""

import itertools
import re

from .parts import Span, Table, starts_item

Cell = tuple[list[Span], int, int]


def _shape(line: Span) -> str:
    """Of a short value with a number. Others have none."""
    is_value = re.fullmatch(r"[^\W\d]{0,4} ?\W{0,2}\d[\d\W]*(?:\S{1,7})?", line.text) and line.text[-1] not in ",-–/("
    return re.sub(r"[^\W\d]+", "a", re.sub(r"[\d\W]+", "0", line.text)) if is_value else ""


def _is_new_value(before: Span, line: Span) -> bool:
    """Whether a line was begun on purpose, and not because the one before it was full."""
    if starts_item(line.text) or line.text[:1] in "([" or before.text.endswith((",", "-", "/", ":")):
        return False
    first = itertools.takewhile(lambda word: word is line.words[0] or not word.spaced, line.words)
    needed = before.right - before.left + max(word.right for word in first) - line.left + 0.5 * line.size
    return needed < before.room or (bool(_shape(line)) and _shape(line) == _shape(before))


def _starts(lines: list[Span]) -> list[float]:
    return [line.base for before, line in itertools.pairwise(lines) if _is_new_value(before, line)]


def is_drawn_by_line(cells: list[list[Span]]) -> bool:
    """Wrapped text is drawn cell by cell."""
    drawn = sorted((line.order, number) for number, lines in enumerate(cells) for line in lines)
    return len(list(itertools.groupby(number for _, number in drawn))) > len(cells) + 1


def _rows(row: list[Cell], *, is_first: bool) -> list[list[Cell]] | None:
    """The rows that it holds, or None if its cells hold several values that cannot be paired."""
    starts = [_starts(lines) if down == 1 else [] for lines, _, down in row]
    several = [place for place, own in enumerate(starts) if own]
    values = [place for place in several if all(map(_shape, row[place][0]))]
    if len(several) < 2 or (is_first and len(values) < 2):
        return [row]
    cuts, slack = max(starts, key=len), 0.4 * row[several[0]][0][0].size
    in_step = [all(any(abs(start - cut) < slack for cut in cuts) for start in starts[place]) for place in several]
    same = all(len(starts[place]) == len(cuts) for place in several)
    if not (all(in_step) and (same or is_drawn_by_line([lines for lines, _, _ in row]))):
        return None if len(values) > 1 else [row]
    rows: list[list[Cell]] = [[] for _ in range(len(cuts) + 1)]
    for place, (lines, across, down) in enumerate(row):
        own = [sum(line.base > cut - slack for cut in cuts) for line in lines]
        is_between = len(lines) == 1 and all(abs(lines[0].base - line.base) > slack for line in row[several[0]][0])
        if not starts[place] and (place < several[0] or down > 1 or is_between or len({*own}) > 1):
            rows[0].append((lines, across, down + len(cuts)))
            continue
        for number, cells in enumerate(rows):
            cells.append(([line for line, at in zip(lines, own, strict=True) if at == number], across, 1))
    return rows


def with_own_rows(table: Table) -> Table:
    rows: list[list[Cell]] = []
    spanning: list[tuple[list[Cell], int, int]] = []  # each cell that reaches down, and the row past its last
    for number, row in enumerate(table.rows):
        spanning = [span for span in spanning if span[2] > number]
        found = _rows(row, is_first=not number) if sum(len(lines) > 1 for lines, _, _ in row) > 1 else [row]
        if found is None:
            table.doubtful, found = True, [row]
            for before, line in (pair for lines, _, _ in row for pair in itertools.pairwise(lines)):
                before.words[-1].text += ";" * _is_new_value(before, line)
                before.text = before.written()
        for cells, place, _ in spanning:
            cells[place] = (*cells[place][:2], cells[place][2] + len(found) - 1)
        spanning += [(found[0], place, number + down) for place, (_, _, down) in enumerate(row) if down > 1]
        rows += found
    table.rows = rows
    return table
