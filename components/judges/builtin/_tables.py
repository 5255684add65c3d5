"""Making tables legible for a small model, which loses count of columns, overlooks empty cells and mixes up rows."""

import itertools

from ..._text.outline import cells_of, is_rule
from ..._text.words import language, terms

_CROSSES = {"x", "X", "×"}
_BLANKS = {"", "-", "–", "—"}
_LONGEST_NAME = 60


def _ticks(columns: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """In columns that hold only marks, each cell as Yes or No. A cross means yes, unless the table also has ticks."""
    is_marked = [set(column) <= {"Yes", "No", *_CROSSES, *_BLANKS} for column in columns]
    marks = {cell for column in itertools.compress(columns, is_marked) for cell in column}
    meanings = dict.fromkeys(_CROSSES, "No" if "Yes" in marks else "Yes")
    if "No" not in marks and marks - _BLANKS:
        meanings |= dict.fromkeys(_BLANKS, "No")
    return [
        tuple(meanings.get(cell, cell) for cell in column) if marked else column
        for column, marked in zip(columns, is_marked, strict=True)
    ]


def _row(cells: list[tuple[str, str]]) -> str:
    """A "not" stands before its column's name: the model reads from left to right, and overlooks one that follows."""
    denied = [name for name, cell in cells[1:] if name and cell.lower() in ("no", "nein")]
    given = [f"{name}: {cell}" if name else cell for name, cell in cells if cell and name not in denied]
    return "; ".join([*given, *(f"not {name}" for name in denied)])


def _rows(header: list[str], rows: list[list[str]]) -> list[str]:
    columns = _ticks(list(itertools.zip_longest(*rows, fillvalue="")))
    names = [name[:_LONGEST_NAME] for name in (header[0] or "Row", *header[1:])] + [""] * len(columns)
    return [_row(list(zip(names, row, strict=False))) for row in zip(*columns, strict=True)]


def with_named_cells(text: str) -> str:
    """The text, with each row of a Markdown table as `Task: Cancel; Manager: Yes; not Clerk`."""
    found: list[str] = []
    for is_table, group in itertools.groupby(text.splitlines(), key=lambda line: "|" in line):
        lines = list(group)
        if is_table and len(lines) > 2 and is_rule(lines[1]):
            lines = _rows(cells_of(lines[0]), [cells_of(line) for line in lines[2:] if not is_rule(line)])
        found += lines
    return "\n".join(found)


def _first_column(line: str) -> str | None:
    return line.partition(": ")[0] if "; " in line and ": " in line else None


def _distinctive(texts: list[str], lang: str) -> list[set[str]]:
    stems = [set(terms(text, lang)) for text in texts]
    common = set.intersection(*stems)
    return [each - common for each in stems]


def with_named_rows(passage: str, question: str, statement: str) -> str:
    """The passage without the rows that neither text is about, in each table of which they name a first cell."""
    lang, found = language(passage) or "en", []
    asked, named = set(terms(question, lang)), set(terms(f"{question} {statement}", lang))
    for column, group in itertools.groupby(passage.split("\n"), _first_column):
        rows = list(group)
        keys = _distinctive([row.partition("; ")[0] for row in rows], lang) if column and rows[1:] else []
        if any(key & named for key in keys):
            hits = [len(stems & asked) for stems in _distinctive(rows, lang)]
            most = max(1, *hits)
            rows = [row for row, key, hit in zip(rows, keys, hits, strict=True) if key & named or hit == most]
        found += rows
    return "\n".join(found)
