"""Finding each sentence of a verdict's passage in the chunks. The judge joins lines of several, and drops markup."""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from haystack_integrations.components.craig.records import Estimate, Verdict

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\W\da-zäöüß])")
_FEWEST_WORDS = 0.3  # of a line that the judge made from a table's cell


class Quote(NamedTuple):
    text: str
    chunk: int | None = None  # from 1; None where no chunk has it
    start: int = 0
    end: int = 0


@functools.lru_cache(maxsize=256)
def _words(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The words between blanks, and where each stands."""
    found = list(_WORD.finditer(text))
    return f" {' '.join(word[0].casefold() for word in found)} ", [word.span() for word in found]


def _as_written(text: str, chunks: list[tuple[int, str]]) -> Quote | None:
    for number, chunk in chunks:
        if (start := chunk.find(text)) >= 0:
            end = start + len(text)
            if not (chunk[start - 1 : start].isalnum() or chunk[end : end + 1].isalnum()):
                return Quote(text, number, start, end)
    sought, own = _words(text)
    for number, chunk in chunks if own else ():
        joined, spans = _words(chunk)
        if (at := joined.find(sought)) >= 0:
            first = joined.count(" ", 0, at)
            return Quote(text, number, spans[first][0], spans[first + len(own) - 1][1])
    return None


def _nearest_line(text: str, chunks: list[tuple[int, str]]) -> Quote:
    sought, best, most = _WORD.findall(text.casefold()), Quote(text), 0.0
    for number, chunk in chunks if sought else ():
        headers = set(_words(chunk)[0].split())
        for line in re.finditer(r"\S[^\n]*", chunk):
            held = set(_WORD.findall(line[0].casefold()))
            # A cell's sentence begins with its row, and has words of the table's header besides.
            fit = sum(1 if word in held else 0.5 * (word in headers) for word in sought) + (sought[0] in held)
            if fit > most and fit >= _FEWEST_WORDS * len(sought):
                best, most = Quote(text, number, *line.span()), fit
    return best


def quotes(verdict: Verdict | Estimate, chunks: Sequence[str]) -> list[Quote]:
    """A passage that names no chunk is from the other answer, and stays whole."""
    if not (passage := verdict.get("passage")) or not verdict.get("chunk"):
        return [Quote(passage)] if passage else []
    # The judge counts only chunks that are not blank. Where several have a sentence, its own comes first.
    numbered = [(number, chunk) for number, chunk in enumerate(chunks, start=1) if chunk.strip()]
    numbered = numbered[verdict["chunk"] - 1 : verdict["chunk"]] + numbered
    found: list[Quote] = []
    for line in filter(None, map(str.strip, passage.splitlines())):
        if whole := _as_written(line, numbered):
            found.append(whole)
        else:
            parts = _SENTENCE_END.split(line)
            found += [_as_written(part, numbered) or _nearest_line(part, numbered) for part in parts]
    return found
