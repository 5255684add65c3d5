"""What to ask about, and in which order: chunks spread over the manuals."""

import itertools
import math
import random
import re
from collections import defaultdict
from collections.abc import Sequence

from haystack import Document

from .._search.passages import body_of, path_of

_FEWEST_WORDS = 6
_CODE = re.compile(r"^[ \t]*```.*?(?:^[ \t]*```|\Z)", re.M | re.S)
# A sentence that sends the reader elsewhere, or to a listing, states no fact.
_REFERS = re.compile(r"\b(?:see|refer to|following (?:\w+ ){0,2}(?:example|code|command|topic)s?|siehe)\b", re.I)
_SENTENCE_END = re.compile(r"(?<=[.!?|])\s+|\n")
_TABLE, _STEPS = re.compile(r"^\|.*\|\n\|", re.M), re.compile(r"^\d+[.)] ", re.M)
# Of every six questions, one is about a table and one about steps, as long as there are any.
_TURNS = (None, _TABLE, None, _STEPS, None, None)


def _has_facts(chunk: Document) -> bool:
    """Not code or cross-references alone, and no bare list of titles."""
    text = " ".join(itertools.filterfalse(_REFERS.search, _SENTENCE_END.split(_CODE.sub("", body_of(chunk)))))
    return len(text.split()) >= _FEWEST_WORDS and bool(re.search(r"[.!|:](?!\S)|\d", text))


def _by_section(chunks: list[Document], draw: random.Random) -> list[Document]:
    """One chunk of each section, before a second of any."""
    sections: dict[str, list[Document]] = defaultdict(list)
    for chunk in draw.sample(chunks, len(chunks)):
        sections[str(chunk.meta.get("headings") or chunk.meta.get("page"))].append(chunk)
    return [chunk for turn in itertools.zip_longest(*sections.values()) for chunk in turn if chunk]


def spread(chunks: Sequence[Document], seed: str) -> list[Document]:
    """The chunks worth asking about. Any beginning of the list is a fair sample.

    A file's share grows with the square root of its size, so that one long manual neither drowns the short ones nor
    counts as one of them.
    """
    files: dict[str, list[Document]] = defaultdict(list)
    for chunk in {body_of(chunk): chunk for chunk in chunks if _has_facts(chunk)}.values():
        files[path_of(chunk)].append(chunk)
    placed = []
    for path, own in files.items():
        draw = random.Random(f"{seed} {path}")
        start = draw.random()
        placed += [((start + turn) / math.sqrt(len(own)), chunk) for turn, chunk in enumerate(_by_section(own, draw))]
    ordered = [chunk for _, chunk in sorted(placed, key=lambda entry: entry[0])]
    queues = {kind: iter([c for c in ordered if kind is None or kind.search(body_of(c))]) for kind in set(_TURNS)}
    taken: dict[str, Document] = {}
    for kind in itertools.islice(itertools.cycle(_TURNS), len(ordered)):
        if found := next((c for c in itertools.chain(queues[kind], queues[None]) if c.id not in taken), None):
            taken[found.id] = found
    return list(taken.values())
