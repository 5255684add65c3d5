"""Finding each sentence of a verdict's passage in the chunks. The judge joins lines of several, and drops markup."""

import functools
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from haystack_integrations.components.craig.records import Estimate, Verdict

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\W\da-zäöüß])")
_FEWEST_WORDS = 0.3  # of a line that the judge made from a table's cell
_MOST_SOUGHT = 100  # parts of a passage, as each is sought in every chunk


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


@functools.lru_cache(maxsize=256)
def _lines(chunk: str) -> tuple[set[str], list[tuple[int, int]], dict[str, list[int]]]:
    """The chunk's words, where its lines stand, and which lines hold each word."""
    lines, holders = list(re.finditer(r"\S[^\n]*", chunk)), dict[str, list[int]]()
    for place, line in enumerate(lines):
        for word in set(_WORD.findall(line[0].casefold())):
            holders.setdefault(word, []).append(place)
    return set(_words(chunk)[0].split()), [line.span() for line in lines], holders


def _nearest_line(text: str, chunks: list[tuple[int, str]]) -> Quote:
    sought, best, most = Counter(_WORD.findall(text.casefold())), Quote(text), 0.0
    first = next(iter(sought), "")
    for number, chunk in chunks if sought else ():
        headers, spans, holders = _lines(chunk)
        # A cell's sentence begins with its row, and has words of the table's header besides.
        anywhere = {word: count / 2 * (word in headers) for word, count in sought.items()}
        fits = [sum(anywhere.values())] * len(spans)
        for word, count in sought.items():
            gain = count - anywhere[word] + (word == first)
            for place in holders.get(word, ()):
                fits[place] += gain
        if (fit := max(fits)) > most and fit >= _FEWEST_WORDS * sought.total():
            best, most = Quote(text, number, *spans[fits.index(fit)]), fit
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
        if len(found) >= _MOST_SOUGHT:
            found.append(Quote(line))
        elif whole := _as_written(line, numbered):
            found.append(whole)
        else:
            parts, room = _SENTENCE_END.split(line), _MOST_SOUGHT - len(found)
            found += [_as_written(part, numbered) or _nearest_line(part, numbered) for part in parts[:room]]
            found += map(Quote, parts[room:])
    return found
