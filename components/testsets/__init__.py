"""Reading test sets as people keep them, and writing drafts. Haystack is not imported."""

from .._readers.links import without_addresses
from .._text.words import question_key, terms
from ._cells import guarded
from ._limits import MOST_ROWS
from ._rows import Row, Rows, name_of, read_questions, read_rows
from ._writing import draft_bytes

__all__ = [
    "MOST_ROWS",
    "Row",
    "Rows",
    "draft_bytes",
    "guarded",
    "name_of",
    "question_key",
    "read_questions",
    "read_rows",
    "terms",
    "without_addresses",
]
