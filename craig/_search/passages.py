"""Comparing passages, however the manuals were cut into chunks."""

import functools
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from haystack import Document

# Numbers, words, and the signs that change a fact. Markup, quotes and spacing do not count.
_TOKEN = re.compile(r"(?:(?<!\w)-)?\d+(?:[.,]\d+)*|[^\W\d_]+|[%€$£<>≤≥±°\u2600-\u27bf]|[.!?](?!\S)")
_FENCE, _RULE = re.compile(r"\s*```"), re.compile(r"\| ?:?---")
_MORE_ACCENTS = re.compile(r"([\u0300-\u036f]{30})[\u0300-\u036f]+")  # sorting them would take quadratic time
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
    return _TOKEN.findall(unicodedata.normalize("NFKC", _MORE_ACCENTS.sub(r"\1", text)))


@functools.lru_cache(maxsize=256)
def _words(text: str) -> list[str]:
    return [token for token in _tokens(text.casefold()) if token[-1].isalnum()]


def _runs(words: list[str], size: int) -> set[tuple[str, ...]]:
    return set(zip(*(words[start:] for start in range(size)), strict=False))


def stands_for(chunk: str, passage: str, reference: str, *, titled: bool) -> bool:
    """Whether much of the shorter of chunk and passage stands in the other, and that is the part with the answer.

    The answer lies where the passage has the reference's words, and most surely where it has them only once.
    """
    quoted, found = _words(passage), _words(chunk)
    size = max(1, min(_RUN, len(quoted)))
    wanted, own = _runs(quoted, size), _runs(_words(_body(chunk, titled=titled)), size)
    needed = max(_SHARED * min(len(wanted), len(own)), min(len(wanted), _FEWEST_RUNS), 1)
    times = Counter(quoted)
    weights = {word: 1 / times[word] ** 2 for word in times.keys() & _words(reference)}
    answers = not weights or sum(weights[word] for word in weights.keys() & found) > sum(weights.values()) / 2
    return answers and len(wanted & _runs(found, size)) >= needed


def _spaced(text: str) -> str:
    return "".join(f"{token} " for token in _tokens(text))


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    """The tokens of each line, and whether it is a table's header."""
    for line, following in itertools.pairwise([*text.splitlines(), ""]):
        if not _FENCE.match(line):
            yield _spaced(line), bool(_RULE.match(following))


class FileText:
    """A file as it was before it was cut: its chunks in order, without the headers that a table's parts repeat."""

    def __init__(self, chunks: Iterable["Document"]) -> None:
        lines, header = [" "], None
        self._headings: set[str] = set()
        for chunk in chunks:
            self._headings.update(map(_spaced, [heading_of(chunk), *heading_of(chunk).split(" > ")]))
            for line, is_header in _lines(body_of(chunk)):
                lines += [] if is_header and line == header else [line]
                header = line if is_header else header
        self._text = "".join(lines)

    def holds(self, passage: str) -> bool:
        """Word for word and in one piece, from each heading or table's header to the next."""
        pieces: list[list[str]] = [[]]
        for line, is_header in _lines(passage):
            if line and (is_header or line in self._headings):
                pieces += [[line] * is_header, []]
            else:
                pieces[-1].append(line)
        return any(map(any, pieces)) and all(f" {''.join(piece)}" in self._text for piece in pieces)
