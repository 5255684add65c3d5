"""Cutting a page into the columns that are read one after another.

A table has columns too. What tells them apart is the order in which the file draws them, and whether lines read on.
"""

import itertools
import statistics
from collections import Counter
from collections.abc import Iterator

from .parts import Span, Table, rows, starts_item

Part = Span | Table
_DEEPEST = 12


def _bottom(part: Part) -> float:
    return part.bottom if isinstance(part, Table) else part.base


def _texts(parts: list[Part]) -> list[str]:
    return [" ".join(part.text for part in row if isinstance(part, Span)) for row in rows(parts)]


def _prose_share(parts: list[Part]) -> float:
    lines = rows(parts)
    long = (
        any(isinstance(part, Span) and len(part.text) > 22 and part.text.count(" ") > 1 for part in row)
        for row in lines
    )
    return sum(long) / len(lines)


def _reads_on(parts: list[Part]) -> bool:
    later = _texts(parts)[1:]
    return _prose_share(parts) > 0.6 and sum(text[:1].islower() for text in later) >= max(1, 0.3 * len(later))


def _as_columns(left: list[Part], right: list[Part]) -> list[list[Part]] | None:
    """The two sides of a gap in reading order, or None if they are to be read across."""
    on_left = set(map(id, left))
    drawn = sorted([*left, *right], key=lambda part: part.order)
    runs = [list(run) for _, run in itertools.groupby(drawn, lambda part: id(part) in on_left)]
    counts = len(rows(left)), len(rows(right))
    if min(counts) < 2 and not any(isinstance(part, Table) for part in drawn):
        return None
    if len(runs) > 2 and sum(counts) < 5 * len(runs):
        widths = [max(part.right for part in side) - min(part.left for part in side) for side in (left, right)]
        by_line = len(runs) > 1.5 * min(counts) and 0.6 < widths[0] / (widths[1] or 1) < 1.6
        return [left, right] if by_line and _reads_on(left) and _reads_on(right) else None
    in_step = len(rows(drawn)) == max(counts)
    listed = any(map(starts_item, _texts(right)))
    narrow = max(part.right for part in left) - min(part.left for part in left) < 11 * left[0].size
    texts = _texts(left)
    wraps = texts[0][:1].isupper() and sum(text[:1].islower() for text in texts) > 0.3 * counts[0]
    if in_step and narrow and not listed and not wraps and _prose_share(left) < 0.4 and max(counts) <= 30:
        return None
    stacked = id(runs[0][0]) in on_left and all(
        min(part.base for part in below) > max(map(_bottom, above))
        for above, below in zip(runs[1::2], runs[2::2], strict=False)
    )
    return runs if stacked else [left, right]


def _whole_and_pieces(lines: list[list[Part]]) -> Iterator[list[list[Part]]]:
    """The lines, and then their pieces between the widest empty band: a table below may share the columns' gap."""
    yield lines
    gaps = [(after[0].base - max(map(_bottom, row))) / after[0].size for row, after in itertools.pairwise(lines)]
    if len(gaps) > 4 and max(gaps) > 1.6 * statistics.median(gaps):
        cut = gaps.index(max(gaps)) + 1
        yield from (piece for piece in (lines[:cut], lines[cut:]) if len(piece) > 3)


def _beside(lines: list[list[Part]], edge: float) -> Iterator[tuple[list[Part], list[Part]]]:
    """The parts to the left and right of each stretch in which nothing crosses the gap before `edge`."""

    def is_clear(row: list[Part]) -> bool:
        return not any(part.left < edge - 1.5 * part.size and part.right > edge - 0.4 * part.size for part in row)

    stretches = [list(stretch) for clear, stretch in itertools.groupby(lines, is_clear) if clear]
    for stretch in (piece for whole in stretches for piece in _whole_and_pieces(whole)):
        parts = [part for row in stretch for part in row]
        right = [part for part in parts if part.right > edge - 0.4 * part.size]
        if not right:
            continue
        # A line above or below the right column belongs to the left one only if it is drawn with it.
        top, bottom = min(part.base for part in right) - right[0].size, max(map(_bottom, right)) + right[0].size
        start, end = min(part.order for part in right), max(part.order for part in right)
        left = [part for part in parts if part.right <= edge - 0.4 * part.size and _bottom(part) > top]
        lowest = bottom
        for part in left:
            close = part.base - lowest < 0.7 * part.size and part.order > start
            lowest = max(lowest, _bottom(part) + part.size) if close or part.order < end else lowest
        if left := [part for part in left if part.base < lowest]:
            yield left, right


def columns(parts: list[Part], depth: int = 0) -> list[list[Part]]:
    lines = rows(parts)
    margin = min((part.left for part in parts), default=0)
    edges = Counter(round(part.left) for part in parts if part.left > margin + 5 * part.size)
    found = [
        (len(left) + len(right), -edge, ordered)
        for edge, _ in (edges.most_common(8) if depth < _DEEPEST else ())
        for left, right in _beside(lines, edge)
        if (ordered := _as_columns(left, right))
    ]
    if not found:
        return [parts] if parts else []
    ordered = max(found, key=lambda option: option[:2])[2]
    taken = {id(part) for column in ordered for part in column}
    top = min(part.base for column in ordered for part in column)
    above = [part for part in parts if id(part) not in taken and part.base <= top]
    below = [part for part in parts if id(part) not in taken and part.base > top]
    return [column for region in (above, *ordered, below) for column in columns(region, depth + 1)]
