"""What a reranker reads of a chunk, and what it cannot know of it.

Among thousands of pages, it finds a dozen chunks equally good. The weights that decide between them are log-odds, and
were chosen as docs/benchmarks.md says.
"""

import math
import re
from collections import Counter, defaultdict

from haystack import Document

from .._readers.links import without_addresses
from ..records import path_in
from .bm25 import query_vector, rarity

_OF_THE_SEARCH, _OF_THE_PAGES_WORDS, _OF_THE_PAGES_LENGTH = 2.5, 2.0, 0.8
_CHUNKS_OF_A_PAGE = (4, 40)  # beyond these, length tells nothing, or a manual in one file would always lose
_OF_A_REPEAT, _MOST_REPEATS = 0.5, 2
_ROWS = 3
_LONGEST_FOLDER = 100


def _terms(text: str) -> set[int]:
    return set(query_vector(text)[0])


def _page(hit: Document) -> str:
    return str(hit.meta.get("source") or path_in(hit.meta) or hit.id)


def _folder(hit: Document) -> str:
    """It often names the product, which a page need not."""
    return re.sub(r"[-_/]+", " ", str(hit.meta.get("folder") or "")[-_LONGEST_FOLDER:])


def _passage(hit: Document, asked: set[int]) -> str:
    """Rerankers have learnt from prose. So a table is cut to its likeliest rows, each with the header's words."""
    lines, prose, rows, header = without_addresses(hit.content or "").split("\n"), [], [], list[str]()
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        cells = [cell.strip() for cell in line.strip("|").split(" | ")]
        if following.startswith("|---"):
            header = cells
        elif not (header and line.startswith("|")):
            prose.append(line)
        elif not line.startswith("|---"):
            names = header if len(header) == len(cells) else [""] * len(cells)
            said = (f"{name}: {cell}" if name else cell for name, cell in zip(names, cells, strict=True) if cell)
            rows.append(", ".join(said) + ".")
    rows.sort(key=lambda row: -len(asked & _terms(row)))
    return " > ".join(filter(None, [_folder(hit), "\n".join(prose + (rows[:_ROWS] or [", ".join(header)])).rstrip()]))


def passages(query: str, hits: list[Document]) -> list[str]:
    asked = _terms(query)
    return [_passage(hit, asked) for hit in hits]


def _priors(query: str, hits: list[Document]) -> list[float]:
    """For each hit, what to add to the reranker's log-odds. The highest is 0.

    A hit gains by its score in the search, and by the share of the query's words that its page's hits have together. A
    long page has more chances to fit by accident, and loses for that.
    """
    asked, pages = _terms(query), list(map(_page, hits))
    found = [asked & _terms(f"{_folder(hit)} {hit.content}") for hit in hits]
    times = Counter(term for own in found for term in own)
    weights = {term: rarity(count, len(hits)) for term, count in times.items()}
    on_page: dict[str, set[int]] = defaultdict(set)
    for page, own in zip(pages, found, strict=True):
        on_page[page] |= own
    best, (fewest, most) = max(abs(hit.score or 0) for hit in hits) or 1, _CHUNKS_OF_A_PAGE
    sums = [
        _OF_THE_SEARCH * (hit.score or 0) / best
        + _OF_THE_PAGES_WORDS * math.fsum(map(weights.__getitem__, on_page[page])) / (sum(weights.values()) or 1)
        - _OF_THE_PAGES_LENGTH * math.log(min(max(hit.meta.get("chunk_count", 1), fewest), most))
        for hit, page in zip(hits, pages, strict=True)
    ]
    return [each - max(sums) for each in sums]


def weighed(query: str, hits: list[Document], log_odds: list[float]) -> list[float]:
    """The reranker's log-odds with all else. A page's further chunks lose a little, which leaves room for others."""
    sums = [own + prior for own, prior in zip(log_odds, _priors(query, hits), strict=True)]
    earlier: Counter[str] = Counter()
    for place in sorted(range(len(hits)), key=lambda place: -sums[place]):
        sums[place] -= _OF_A_REPEAT * min(earlier[page := _page(hits[place])], _MOST_REPEATS)
        earlier[page] += 1
    return sums
