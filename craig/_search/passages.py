"""Comparing passages, however the manuals were cut into chunks."""

import functools
import itertools
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from haystack_integrations.components.craig.records import path_in
from haystack_integrations.components.craig.testsets import without_addresses

if TYPE_CHECKING:
    from haystack import Document

# Numbers, words, and the signs that change a fact. Markup, quotes and spacing do not count.
_TOKEN = re.compile(r"(?:(?<!\w)-)?\d+(?:[.,]\d+)*|[^\W\d_]+|[%€$£<>≤≥±°\u2600-\u27bf]|[.!?](?!\S)")
_FENCE, _RULE = re.compile(r"\s*```"), re.compile(r"\| ?:?---")
_MORE_ACCENTS = re.compile(r"([\u0300-\u036f]{30})[\u0300-\u036f]+")  # sorting them would take quadratic time
_IN_A_NUMBER = [re.compile(rf"(?<=\d)(?:[.,]00?\b|{marks})") for marks in ("[.,]", r"[., ](?=\d{3}\b)")]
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
    return path_in(chunk.meta)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", _MORE_ACCENTS.sub(r"\1", text)))


@functools.lru_cache(maxsize=256)
def _words(text: str) -> list[str]:
    return [token for token in _tokens(text.casefold()) if token[-1].isalnum()]


def says(text: str, secret: str) -> bool:
    """Whether the secret's words stand in the text in a row. Letter case and separators in numbers do not count."""
    whole, part = (" ".join(_words(each.replace("'", " "))) for each in (text, secret))
    if not part:
        return secret in text
    # A space may also stand between two numbers, so it is read both ways.
    return any(f" {marks.sub('', part)} " in f" {marks.sub('', whole)} " for marks in _IN_A_NUMBER)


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


def _lines(text: str) -> Iterator[list[str]]:
    """The tokens of each line. A table's row has two parts: its first cell, and the others."""
    for line in text.splitlines():
        if not (_FENCE.match(line) or _RULE.match(line)):
            yield list(map(_spaced, line.partition(" | ")[::2] if line.startswith("| ") else [line]))


class FileText:
    """A file as it was before it was cut. A long row is cut into pieces that each repeat its first cell."""

    def __init__(self, chunks: Iterable["Document"]) -> None:
        self._headings: set[str] = set()
        self._rows: dict[str, list[str]] = defaultdict(list)
        texts = []
        for chunk in chunks:
            self._headings.update(map(_spaced, [heading_of(chunk), *heading_of(chunk).split(" > ")]))
            texts.append(body_of(chunk))
        whole, self._text = "\n".join(texts), ""
        # A passage may be quoted without the addresses of its links.
        for text in dict.fromkeys([whole, without_addresses(whole)]):
            lines = list(_lines(text))
            self._text += "| " + "".join(itertools.chain(*lines))
            for name, cells in (line for line in lines if len(line) == 2):
                self._rows[name] += [cells] * (cells not in self._rows[name][-1:])

    def holds(self, passage: str) -> bool:
        """Word for word and in one piece, from each heading or table's row to the next."""
        pieces, rows = [""], []
        for line in _lines(passage):
            rows += [line] * (len(line) == 2)
            if len(line) == 2 or (line[0] and line[0] in self._headings):
                pieces.append("")
            else:
                pieces[-1] += line[0]
        has_rows = all(name in self._rows and f" {cells}" in " " + "".join(self._rows[name]) for name, cells in rows)
        return has_rows and any([*pieces, *map(any, rows)]) and all(f" {piece}" in self._text for piece in pieces)
