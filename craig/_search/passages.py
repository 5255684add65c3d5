"""Comparing passages, however the manuals were cut into chunks."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from haystack import Document

# Words, and the signs that change a fact. Markup, quotes and spacing do not count.
_TOKEN = re.compile(r"[^\W_]+|[%€$£<>≤≥±°]|(?<!\w)-(?=\d)|[.!?](?!\S)")
_RUN = 3  # words
_SHARED = 0.4  # a passage that is cut in two leaves at least this much in one of its parts
_FEWEST_RUNS = 5


def _body(chunk: str, *, titled: bool) -> str:
    return (titled and chunk.partition("\n\n")[2]) or chunk


def body_of(chunk: "Document") -> str:
    """Its text without the heading path that our indexer puts first."""
    return _body(chunk.content or "", titled="source_version" in chunk.meta)


def heading_of(chunk: "Document") -> str:
    return (chunk.content or "").removesuffix(body_of(chunk)).strip()


def path_of(chunk: "Document") -> str:
    return str(chunk.meta.get("path") or chunk.meta.get("file_path") or "")


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text))


def _runs(text: str, size: int) -> set[tuple[str, ...]]:
    words = [token for token in _tokens(text.casefold()) if token.isalnum()]
    return set(zip(*(words[start:] for start in range(size)), strict=False))


def overlaps(chunk: str, passage: str, *, titled: bool) -> bool:
    """Whether much of the shorter of the two stands in the other."""
    size = next((size for size in range(_RUN, 0, -1) if _runs(passage, size)), 1)
    wanted, own = _runs(passage, size), _runs(_body(chunk, titled=titled), size)
    needed = max(_SHARED * min(len(wanted), len(own)), min(len(wanted), _FEWEST_RUNS), 1)
    return len(wanted & _runs(chunk, size)) >= needed


def wording(texts: Iterable[str]) -> str:
    """Texts in the form that `stands_in` searches."""
    return f" {' '.join(token for text in texts for token in _tokens(text))} "


def stands_in(passage: str, wordings: list[str]) -> bool:
    """Whether each line is there word for word. Lines are sought singly, since chunks repeat a table's header."""
    lines = (wording([line]) for line in passage.splitlines())
    return all(any(line in text for text in wordings) for line in lines if line.strip())
