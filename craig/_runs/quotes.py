"""Finding each sentence of a verdict's passage in the chunks. The judge joins lines of several, and drops markup."""

import functools
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from haystack_integrations.components.craig.records import Estimate, Verdict

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\W\da-zäöüß])")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]++")
_ROW = re.compile(r"[^:;]{1,60}: [^;]*+; ")  # as the built-in judge reads one: "Plan: Basic; Storage: 5 GB"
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
    """The chunk's words, where its lines stand, and which lines hold each word. A table's header is no such line."""
    every, holders = list(re.finditer(r"\S[^\n]*", chunk)), dict[str, list[int]]()
    rules = {place for place, line in enumerate(every) if _TABLE_RULE.fullmatch(line[0])}
    lines = [line for place, line in enumerate(every) if rules.isdisjoint((place, place + 1))] or every
    for place, line in enumerate(lines):
        for word in set(_WORD.findall(line[0].casefold())):
            holders.setdefault(word, []).append(place)
    return set(_words(chunk)[0].split()), [line.span() for line in lines], holders


def _nearest_line(text: str, chunks: list[tuple[int, str]]) -> Quote:
    """In the chunk's own words, for a line that the judge has reworded, as it does a table's row."""
    sought, best, most = Counter(_WORD.findall(text.casefold())), Quote(text), 0.0
    first = next(iter(sought), "")
    for number, chunk in chunks if sought else ():
        headers, spans, holders = _lines(chunk)
        # A row's sentence has words of the table's header besides its own.
        anywhere = {word: count / 2 * (word in headers) for word, count in sought.items()}
        fits = [sum(anywhere.values())] * len(spans)
        for word, count in sought.items():
            gain = count - anywhere[word] + (word == first)
            for place in holders.get(word, ()):
                fits[place] += gain
        if (fit := max(fits)) > most and fit >= _FEWEST_WORDS * sought.total():
            # Of the rows "Basic" and "Basic Plus", both have all the words of the first.
            start, end = min((span for span, own in zip(spans, fits, strict=True) if own == fit), key=_length)
            best, most = Quote(chunk[start:end], number, start, end), fit
    return best


def _length(span: tuple[int, int]) -> int:
    return span[1] - span[0]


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
        elif _ROW.match(line) and any("|" in chunk for _, chunk in numbered):
            row = _nearest_line(" ".join(cell.partition(": ")[2] for cell in line.split("; ")), numbered)
            found.append(row if row.chunk else Quote(line))
        else:
            parts, room = _SENTENCE_END.split(line), _MOST_SOUGHT - len(found)
            found += [_as_written(part, numbered) or _nearest_line(part, numbered) for part in parts[:room]]
            found += map(Quote, parts[room:])
    return list(dict.fromkeys(found))
