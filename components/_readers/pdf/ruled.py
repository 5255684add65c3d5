"""Tables whose cells are drawn."""

import bisect
from collections import defaultdict

from .parts import Rule, Span, Table, Word, joined, rows, spans
from .records import is_drawn_by_line, with_own_rows

_NEAR = 3.0
_MOST_RULES = 400
Box = tuple[int, int, int, int]  # a cell's top, left, bottom and right, as indexes of its table's lines


def merged(rules: list[Rule]) -> list[Rule]:
    """Sorted, with the pieces and doubles of one line as one."""
    levels: list[list[Rule]] = []
    for rule in sorted(rules):
        if levels and rule.at - levels[-1][0].at <= _NEAR:
            levels[-1].append(rule)
        else:
            levels.append([rule])
    found: list[Rule] = []
    for level in levels:
        first = len(found)
        for _, start, end in sorted(level, key=lambda rule: rule.start):
            if len(found) > first and start <= found[-1].end + _NEAR:
                found[-1] = found[-1]._replace(end=max(end, found[-1].end))
            else:
                found.append(Rule(level[0].at, start, end))
    return found


def _covers(rule: Rule, place: float, slack: float = 0.0) -> bool:
    return rule.start - slack <= place <= rule.end + slack


def _grids(horizontal: list[Rule], vertical: list[Rule]) -> list[tuple[set[Rule], set[Rule]]]:
    """The groups of lines that cross one another, the smallest first."""
    grids: list[tuple[set[Rule], set[Rule]]] = []
    for down in vertical:
        across = {
            rule for rule in horizontal if _covers(rule, down.at, _NEAR + 1) and _covers(down, rule.at, _NEAR + 1)
        }
        touched = [grid for grid in grids if grid[0] & across]
        grids = [grid for grid in grids if not grid[0] & across]
        grids += [(across.union(*(g[0] for g in touched)), {down}.union(*(g[1] for g in touched)))] * bool(across)
    return sorted(grids, key=lambda grid: max(rule.end - rule.start for rule in grid[1]))


class _Axis:
    """The lines of a grid in one direction. Its ends count as lines, as many tables have no outer border."""

    def __init__(self, rules: set[Rule], crossing: set[Rule]) -> None:
        self._rules: dict[float, list[Rule]] = defaultdict(list)
        for rule in rules:
            self._rules[rule.at].append(rule)
        low, high = min(rule.start for rule in crossing), max(rule.end for rule in crossing)
        ends = [low] * (low < min(self._rules) - 2 * _NEAR) + [high] * (high > max(self._rules) + 2 * _NEAR)
        self.places = sorted([*self._rules, *ends])

    def around(self, place: float, along: float) -> tuple[int, int]:
        """The nearest lines that are drawn on either side of a point."""
        high = min(max(bisect.bisect(self.places, place), 1), len(self.places) - 1)
        low = high - 1
        while low > 0 and not any(_covers(rule, along) for rule in self._rules[self.places[low]]):
            low -= 1
        while high < len(self.places) - 1 and not any(_covers(r, along) for r in self._rules[self.places[high]]):
            high += 1
        return low, high


def _table(words: list[Word], ys: _Axis, xs: _Axis) -> Table | None:
    boxes: dict[Box, list[Word]] = defaultdict(list)
    x = 0.0
    for before, word in zip([None, *words], words, strict=False):
        # Text that is too long for its cell runs over the rule on its right.
        goes_on = before and not word.spaced and abs(word.left - before.right) < 0.05 * word.size
        x, y = x if goes_on else min((word.left + word.right) / 2, word.left + word.size), word.base - 0.3 * word.size
        (top, bottom), (left, right) = ys.around(y, x), xs.around(x, y)
        boxes[top, left, bottom, right].append(word)
    cells = {box: [joined(row) for row in rows(spans(inside))] for box, inside in boxes.items()}
    for (_, left, _, right), lines in cells.items():
        for line in lines:
            line.room = xs.places[right] - xs.places[left] - 1.3 * line.size
    tops, lefts = sorted({box[0] for box in cells}), sorted({box[1] for box in cells})
    last = [lines for box, lines in cells.items() if box[0] == tops[-1]]
    if len(lefts) < 2 or (len(tops) <= 2 and is_drawn_by_line(last)) or max(map(len, cells.values())) > 40:
        return None
    starts: dict[tuple[int, int], tuple[list[Span], int, int]] = {}
    covered: set[tuple[int, int]] = set()
    for (top, left, bottom, right), lines in sorted(cells.items()):
        down = range(bisect.bisect_left(tops, top), bisect.bisect_left(tops, bottom))
        across = range(bisect.bisect_left(lefts, left), bisect.bisect_left(lefts, right))
        places = {(row, column) for row in down for column in across}
        if places & covered:  # the lines are a drawing's
            return None
        covered |= places
        starts[down[0], across[0]] = (lines, len(across), len(down))
    grid = [
        [starts.get((row, n), ([], 1, 1)) for n in range(len(lefts)) if (row, n) in starts or (row, n) not in covered]
        for row in range(len(tops))
    ]
    first = min(words, key=lambda word: word.base)
    bottom_line = max(word.base for word in words)
    return with_own_rows(Table(grid, xs.places[0], xs.places[-1], first.base, bottom_line, first.size, words[0].order))


def between_rules(words: list[Word], horizontal: set[Rule], borders: list[float]) -> Table | None:
    """A table whose rows are drawn, and whose columns are known."""
    if len(horizontal) > _MOST_RULES:
        return None
    top, bottom = min(word.base - word.size for word in words), max(word.base + word.size / 2 for word in words)
    vertical = {Rule(at, top - 2 * _NEAR, bottom + 2 * _NEAR) for at in borders}
    return _table(words, _Axis(horizontal, vertical), _Axis(vertical, horizontal))


def ruled_tables(words: list[Word], horizontal: list[Rule], vertical: list[Rule]) -> list[Span | Table]:
    """The page's tables, and the words outside them as spans."""
    for place, word in enumerate(words):
        word.order = place
    tables = []
    for across, down in _grids(horizontal, vertical) if max(len(horizontal), len(vertical)) <= _MOST_RULES else ():
        ys, xs = _Axis(across, down), _Axis(down, across)
        inside = [
            word
            for word in words
            if ys.places[0] < word.base - 0.3 * word.size < ys.places[-1]
            and xs.places[0] < (word.left + word.right) / 2 < xs.places[-1]
        ]
        if inside and len(xs.places) > 2 and (table := _table(inside, ys, xs)):
            taken = set(map(id, inside))
            words = [word for word in words if id(word) not in taken]
            tables.append(table)
    return [*spans(words), *tables]
