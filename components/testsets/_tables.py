"""Reading CSV and TSV, and finding the header and rows of any table."""

import collections
import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

from .._text.delimited import QuoteError, allow_cells_up_to, numbered_rows
from ..errors import InputError
from ._cells import unguarded
from ._fields import Columns, normal
from ._limits import MOST_ROWS
from ._nested import RawRow

HEADER_WITHIN = 50
Line = tuple[int, list[str]]


def find_header(lines: Iterable[Line], columns: Columns) -> Line | None:
    """The widest row near the top that names a question column. A title may stand above it."""
    found = [line for line in itertools.islice(lines, HEADER_WITHIN) if columns.header_rank(line[1])]
    return max(
        found,
        key=lambda line: (sum(map(bool, columns.fields(line[1]).values())), columns.header_rank(line[1])),
        default=None,
    )


def rows_below(header: Line, lines: Iterable[Line], name: str, *, delimited: bool) -> Iterator[RawRow]:
    names = [cell.strip() for cell in header[1]]
    filled = collections.Counter(normal(cell) or cell for cell in names if cell)
    if twice := [cell for cell in names if cell and filled[normal(cell) or cell] > 1]:
        raise InputError(f"{name}, row {header[0]}: the column '{twice[0]}' appears twice. Rename or remove one.")
    width = max(place for place, cell in enumerate(names) if cell) + 1
    for number, cells in lines:
        if number <= header[0] or [cell.strip() for cell in cells] == names:
            continue
        if delimited and any(cell.strip() for cell in cells[max(width, len(names) - 1) :]):
            raise InputError(
                f"{name}, row {number}: there are more cells than the header's {width} columns. "
                "Put double quotes around text that holds the separator, or name the column."
            )
        yield f"row {number}", {column: cell for column, cell in zip(names, cells, strict=False) if column}


def read_delimited(text: str, name: str, columns: Columns) -> Iterator[RawRow]:
    allow_cells_up_to(len(text))
    stream = io.StringIO(text)

    def lines(delimiter: str, *, strict: bool, quoting: Any = csv.QUOTE_MINIMAL) -> Iterator[Line]:
        try:
            yield from numbered_rows(stream, delimiter, strict=strict, quoting=quoting)
        except QuoteError as error:
            mend = 'Write a quote inside a cell as "".'
            raise InputError(f"{name}, row {error.line}: a quote is not closed, or text follows it. {mend}") from None

    order = "\t,;|" if name.lower().endswith(".tsv") else ",;\t|"
    headers = {mark: header for mark in order if (header := find_header(lines(mark, strict=False), columns))}
    if not headers:
        raise columns.no_question_column(name, re.split("[,;\t]", text.strip().partition("\n")[0]))
    delimiter = max(headers, key=lambda mark: len(headers[mark][1]))
    header, quoting = headers[delimiter], int(csv.QUOTE_MINIMAL)
    if delimiter == "\t":  # tab-separated files often do not quote
        filled = (line for line in lines(delimiter, strict=True) if any(line[1]))
        try:
            collections.deque(itertools.islice(filled, HEADER_WITHIN + MOST_ROWS), maxlen=0)
        except InputError:
            quoting = csv.QUOTE_NONE
            bare = itertools.islice(lines(delimiter, strict=True, quoting=quoting), HEADER_WITHIN + MOST_ROWS)
            if any(cell.startswith('"') and cell.count('"') % 2 for _, cells in bare for cell in cells):
                raise
    below = lines(delimiter, strict=True, quoting=quoting)
    if "model_drafted" in header[1] or {"section", "reference_contexts"} <= set(header[1]):  # a file that we wrote
        below = ((number, [*map(unguarded, cells)]) for number, cells in below)
    return rows_below(header, below, name, delimited=True)
