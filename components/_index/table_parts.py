"""Cutting a long table so that every value keeps its column's header, its row's name and its group."""

from collections.abc import Iterator
from dataclasses import dataclass

from .._readers.blocks import Block
from .._readers.tables import RULE, cells_of, names_a_group, row_line
from .._text.sentences import pieces, sentences

_DEEPEST_GROUP = 3


def packed(parts: list[str], joint: str, size: int) -> list[str]:
    packs: list[str] = []
    for part in parts:
        if packs and len(packs[-1]) + len(joint) + len(part) <= size:
            packs[-1] += joint + part
        else:
            packs.append(part)
    return packs


def cut(line: str, size: int) -> list[str]:
    """At the ends of sentences where it can be."""
    return [line] if len(line) <= size else packed([p for s in sentences(line) for p in pieces(s, size)], " ", size)


def _short(text: str, size: int) -> str:
    return text if len(text) <= size else text[: size - 1] + "…"


@dataclass
class _Group:
    names: list[str]  # the outermost first
    rows: list[list[str]]


def _groups(rows: list[list[str]]) -> list[_Group]:
    """Names that follow one another take the place of as many inner ones."""
    groups, waiting = [_Group([], [])], list[str]()
    for row, below in zip(rows, [*rows[1:], None], strict=True):
        if len(row) == 1 and below and names_a_group(row[0]) and len(waiting) < _DEEPEST_GROUP:
            waiting.append(row[0])
            continue
        if waiting:
            groups.append(_Group(groups[-1].names[: -len(waiting)] + waiting, []))
            waiting = []
        groups[-1].rows.append(row)
    return groups


class _Cutter:
    def __init__(self, header: list[str], rows: list[list[str]], size: int) -> None:
        self._size, self._header, self._groups = size, header, _groups(rows)
        self._width = max(map(len, rows))
        firsts = [row[0] for row in rows if len(row) > 1]
        # The columns that name a row stand in every piece of it.
        self._keys = 2 if self._width > 3 and (len(set(firsts)) < len(firsts) or "".join(firsts).isdigit()) else 1

    def _name(self, text: str) -> str:
        return _short(text, self._size // 4)

    def _cells(self, row: list[str], columns: range) -> list[str]:
        if len(row) == 1:
            return row
        return [*map(self._name, row[: min(self._keys, columns.start)]), *row[columns.start : columns.stop]]

    def _head(self, columns: range) -> list[str]:
        names = [*map(self._name, self._cells(self._header, columns))]
        return [row_line(names), RULE * len(names) + "|"] if names else []

    def _halves(self, columns: range) -> list[range]:
        middle = (max(columns.start, self._keys) + columns.stop) // 2
        is_cut = max(columns.start, self._keys) < middle
        return [range(columns.start, middle), range(middle, columns.stop)] if is_cut else []

    def _strips(self, columns: range) -> list[range]:
        """Runs of columns whose header leaves room for rows."""
        rows = (row_line(self._cells(row, columns)) for group in self._groups for row in group.rows)
        room = self._size - len("\n".join(self._head(columns)))
        fits = room >= 0.3 * self._size or all(len(row) < room for row in rows)
        halves = [] if fits else self._halves(columns)
        return [strip for half in halves for strip in self._strips(half)] or [columns]

    def _long_row(self, row: list[str], names: list[str], columns: range) -> Iterator[str]:
        """Fewer columns at a time, and at last one cell in pieces."""
        above, cells = [*self._head(columns), *names], self._cells(row, columns)
        text = "\n".join([*above, row_line(cells)])
        if len(text) <= self._size:
            yield text
        elif len(row) > 1 and (halves := self._halves(columns)):
            for half in halves:
                yield from self._long_row(row, names, half)
        else:
            keys = [*map(self._name, cells[:-1])]
            room = self._size - len("\n".join([*above, row_line([*keys, ""])]))
            if room < self._size // 6:  # only in chunks that are too small for a header
                yield from (part for line in text.split("\n") for part in cut(line, self._size))
                return
            for key in cells[:-1] if columns.start == 0 else ():
                yield from cut(key, self._size) if key != self._name(key) else ()
            yield from ("\n".join([*above, row_line([*keys, part])]) for part in cut(cells[-1], room))

    def parts(self) -> Iterator[str]:
        names = dict.fromkeys([*self._header, *(name for group in self._groups for name in group.names)])
        yield from (part for name in names if name != self._name(name) for part in cut(name, self._size))
        for columns in self._strips(range(self._width)):
            head, text, shown = self._head(columns), "", list[str]()
            for group in self._groups:
                above = [row_line([self._name(name)]) for name in group.names]
                for row in (row for row in group.rows if not columns.start or any(row[columns.start : columns.stop])):
                    line = row_line(self._cells(row, columns))
                    more = "\n".join([text, *(name for name in above if name not in shown), line])
                    if not text or len(more) > self._size:
                        yield from [text] * bool(text)
                        more = "\n".join([*head, *above, line])
                    text, shown = more, above
                    if len(text) > self._size:
                        yield from self._long_row(row, above, columns)
                        text = ""
            yield from [text] * bool(text)


def table_parts(block: Block, size: int) -> list[str]:
    """Parts of at most `size`. The caption stands before the table already, so only the later ones get it."""
    lines = block.text.split("\n")
    has_header = len(lines) > 2 and lines[1].startswith(RULE)
    caption = f"{_short(block.caption, size // 5)}\n\n" if block.caption else ""
    header, rows = cells_of(lines[0]) if has_header else [], [*map(cells_of, lines[2 * has_header :])]
    first, *rest = _Cutter(header, rows, size - len(caption)).parts()
    return [first, *(caption + part for part in rest)]
