"""Tables that are made by alignment alone."""

import bisect
import itertools
from collections import Counter

from .parts import Rule, Span, Table, joined, rows
from .records import with_own_rows
from .ruled import between_rules

Extent = tuple[float, float]
_HALF_LINE = 0.85  # in font sizes: lines that are closer stand side by side, as cells that are centred in their row do
_MOST_COLUMNS = 200  # more are the labels of a drawing
_MOST_TRIED = 200  # of a band that is no table, only so many last lines are tried as the start of one


def _cut_at_columns(lines: list[list[Span]]) -> list[list[Span]]:
    """A full cell comes as close to the next as a word does. It ends where that column starts in the rows around."""
    starts = [{round(span.left, 1) for span in row[1:]} for row in lines]
    result = []
    for number, row in enumerate(lines):
        near = Counter(start for others in starts[max(0, number - 3) : number + 4] for start in others)
        cut = []
        for span in row:
            places = [
                n
                for n, word in enumerate(span.words)
                if n and word.spaced and not word.fixed and near[round(word.left, 1)]
            ]
            pairs = itertools.pairwise([0, *places, len(span.words)])
            cut += [Span(span.words[start:end]) for start, end in pairs] if places else [span]
        result.append(cut)
    return result


def _with_row(extents: list[Extent], row: list[Span]) -> list[Extent]:
    """The columns' extents with this row's."""
    wider: list[Extent] = []
    for left, right in sorted([*extents, *((span.left, span.right) for span in row)]):
        if wider and left < wider[-1][1]:
            wider[-1] = (wider[-1][0], max(right, wider[-1][1]))
        else:
            wider.append((left, right))
    return wider


def _runs_across(extents: list[Extent], wider: list[Extent], lines: list[list[Span]]) -> bool:
    """Whether the last line joins two columns that are both filled in one of the lines before it."""
    if len({_column(wider, left) for left, _ in extents}) == len(extents):
        return False
    counts = ([len({_column(own, span.left) for span in row}) for own in (extents, wider)] for row in lines[:-1])
    return len(lines[-1]) == 1 or any(before != after for before, after in counts)


def _column(extents: list[Extent], left: float) -> int:
    return max(0, bisect.bisect(extents, (left, float("inf"))) - 1)


def _band(lines: list[list[Span]], start: int) -> tuple[int, list[Extent]]:
    """Where the rows that share their columns with the one at `start` end, and those columns."""
    first = lines[start]
    extents = kept = _with_row([], first)
    end, drawn, largest = start + 1, max(span.order for span in first), max(span.size for span in first)
    for number in range(start + 1, len(lines)):
        row, size = lines[number], lines[number][0].size
        pitch = row[0].base - lines[number - 1][0].base
        wider = _with_row(extents, row)
        if pitch > 3.6 * size or size > 1.15 * largest or len(wider) > _MOST_COLUMNS:
            break
        if _runs_across(extents, wider, lines[start : number + 1]):
            break
        if number == start + 1 and len({_column(wider, span.left) for span in row}) < len(row) > len(first) > 1:
            break  # the first row has cells above several columns
        extents = wider
        wrapped = row[0].order < drawn or (pitch < 1.35 * size and row[0].text[:1].islower())
        if len(row) > 1 or wrapped or pitch < _HALF_LINE * size or _column(extents, row[0].left):
            end, kept = number + 1, extents
        elif number - end > 3:
            break
        drawn = max(drawn, *(span.order for span in row))
    return end, kept


def _without_offset_headers(extents: list[Extent], lines: list[list[Span]]) -> list[Extent]:
    """A header at the left of its column and numbers at the right do not overlap, and are one column."""
    depth = 2 if len(lines) > 2 and all(span.bold for row in lines[:2] for span in row) else 1
    head = {_column(extents, span.left) for row in lines[:depth] for span in row}
    body = {_column(extents, span.left) for row in lines[depth:] for span in row}
    result: list[Extent] = []
    for number, extent in enumerate(extents):
        if number - 1 in head - body and number in body - head:
            result[-1] = (result[-1][0], extent[1])
        else:
            result.append(extent)
    return result


def _between(rules: list[Rule], top: float, bottom: float) -> list[Rule]:
    return rules[bisect.bisect(rules, (top, float("inf"))) : bisect.bisect(rules, (bottom,))]


def _records(lines: list[list[Span]], extents: list[Extent], rules: list[Rule]) -> list[list[Span]]:
    """The spans of each of the table's rows, which may take several lines."""
    drawn = sorted((span for row in lines for span in row), key=lambda span: (span.order, span.left))
    groups: list[list[Span]] = []
    for before, span in zip([None, *drawn], drawn, strict=False):
        step = _column(extents, span.left) - _column(extents, before.left) if before else -1
        drop = (span.base - before.base) / span.size if before else 0
        if (
            step < 0
            or (step == 0 and before and before.bold and not span.bold and not _column(extents, span.left))
            or (step == 0 and drop > (2.4 if _column(extents, span.left) or span.text[:1].islower() else 1.6))
            or (step > 0 and span.base > max(s.base for s in groups[-1]) + span.size)
        ):
            groups.append([])
        groups[-1].append(span)
    tops = [min(span.base for span in group) for group in groups]
    bottoms = [max(span.base for span in group) for group in groups]
    if len(groups) < 2 or any(top <= bottom for top, bottom in zip(tops[1:], bottoms, strict=False)):
        groups = lines  # not drawn cell by cell
    records = [list(groups[0])]
    for above, group in itertools.pairwise(groups):
        top, bottom = min(span.base for span in group), max(span.base for span in above)
        filled = {_column(extents, span.left) for span in group}
        ruled = any(rule.start < group[0].right for rule in _between(rules, bottom, top))
        lower = all(span.text[:1].islower() for span in group) and not all(s.text[:1].islower() for s in records[-1])
        goes_on = (0 not in filled and len(filled) == 1) or (lower and len(records) > 1 and len(filled) < len(extents))
        if goes_on and not ruled and top - bottom < 1.45 * group[0].size:
            records[-1] += group
        else:
            records.append(list(group))
    return records


def _columns_in_a_group(lines: list[list[Span]], extents: list[Extent]) -> int:
    """How many columns each cell of the first line stands above, if that is several and the same for all. Else 0."""
    each, rest = divmod(len(extents) - 1, len(lines[0]))
    if rest or each < 2 or len(lines) < 3 or len(lines[1]) < len(extents) - 1:
        return 0
    groups = zip(lines[0], extents[1::each], extents[each::each], strict=True)
    return each * all(first[0] < (span.left + span.right) / 2 < last[1] for span, first, last in groups)


def _table(lines: list[list[Span]], extents: list[Extent], rules: list[Rule]) -> Table:
    grid: list[list[tuple[list[Span], int, int]]] = []
    first = lines[0][0]
    below = _with_row([], [span for row in lines[1:] for span in row])
    if each := _columns_in_a_group(lines, below):
        grid, lines, extents = [[([], 1, 1), *(([span], each, 1) for span in lines[0])]], lines[1:], below
    extents = _without_offset_headers(extents, lines)
    records = _records(lines, extents, rules)
    inner = {r for r in _between(rules, first.base, lines[-1][0].base) if r.start < extents[-1][0] < r.end}
    heights = sorted(rule.at for rule in inner)
    names = [bisect.bisect(heights, span.base) for row in lines for span in row if not _column(extents, span.left)]
    one_name_each = len(inner) > 1 and names == list(range(len(inner) + 1)) and len(records) > len(names)
    leave_it_out = len(inner) > 0.6 * len(records) and any(rule.start > extents[0][1] for rule in inner)
    if not each and (one_name_each or leave_it_out):
        # A cell of the first column spans the rows between the rules that cross it.
        borders = [extents[0][0] - 1, *((a[1] + b[0]) / 2 for a, b in itertools.pairwise(extents)), extents[-1][1] + 1]
        if ruled := between_rules([word for row in lines for span in row for word in span.words], inner, borders):
            return ruled
    for record in records:
        cells: list[list[Span]] = [[] for _ in extents]
        for span in record:
            cells[_column(extents, span.left)].append(span)
        grid.append([([joined(row) for row in rows(cell)], 1, 1) for cell in cells])
        for (own, _, _), (left, right) in zip(grid[-1], extents, strict=True):
            for line in own:
                line.room = right - left
    bottom = lines[-1][0].base
    return with_own_rows(Table(grid, extents[0][0], extents[-1][1], first.base, bottom, first.size, first.order))


def _cells_beside(lines: list[list[Span]]) -> float:
    """About how many rows have cells side by side."""
    close = sum(after[0].base - row[0].base < _HALF_LINE * row[0].size for row, after in itertools.pairwise(lines))
    return sum(len(row) > 1 for row in lines) + close / 2


def _starts_table(band: list[list[Span]]) -> bool:
    """A single span does so only as the top of a cell that is taller than its neighbour."""
    first, second = band[0][0], band[1][0]
    is_top = second.base - first.base < _HALF_LINE * first.size or first.order > min(s.order for r in band for s in r)
    return len(band[0]) > 1 or is_top


def lines_and_tables(column: list[Span | Table], rules: list[Rule]) -> list[Span | Table]:
    """A column from top to bottom."""
    lines = _cut_at_columns(rows(part for part in column if isinstance(part, Span)))
    found: list[Span | Table] = [part for part in column if isinstance(part, Table)]
    start = 0
    while start < len(lines):
        end, extents = _band(lines, start) if _cells_beside(lines[start : start + 3]) >= 1 else (start + 1, [])
        band = lines[start:end]
        is_code = all(word.fixed for row in band for span in row for word in span.words) and len(band) < 3
        if _cells_beside(band) >= 2 and len(extents) > 1 and _starts_table(band) and not is_code:
            found.append(_table(band, extents, rules))
        else:
            end = max(start + 1, end - _MOST_TRIED)
            found += map(joined, lines[start:end])
        start = end
    return sorted(found, key=lambda part: part.base)
