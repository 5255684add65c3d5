"""Reading test sets as people keep them, and writing drafts. Haystack is not imported."""

from .._text.words import question_key, terms
from ._cells import guarded
from ._rows import Row, read_questions, read_rows
from ._writing import draft_bytes

__all__ = ["Row", "draft_bytes", "guarded", "question_key", "read_questions", "read_rows", "terms"]
