"""A page's drawn lines and pictures."""

import bisect
import ctypes
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import pypdfium2.raw as pdfium

from .covered import is_brushed, placed
from .parts import Frame, Rule, Word


@dataclass
class Drawing:
    horizontal: list[Rule] = field(default_factory=list)
    vertical: list[Rule] = field(default_factory=list)
    pictured: float = 0.0  # the area of images
    shapes: int = 0


def _corners(path: Any) -> Iterator[list[tuple[float, float]]]:
    """The points of each run of straight lines."""
    x, y = ctypes.c_float(), ctypes.c_float()
    points: list[tuple[float, float]] = []
    for index in range(min(pdfium.FPDFPath_CountSegments(path), 20_000)):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if pdfium.FPDFPathSegment_GetType(segment) != pdfium.FPDF_SEGMENT_LINETO:
            yield points
            points = []
        points.append((x.value, y.value))
        if pdfium.FPDFPathSegment_GetClose(segment):
            points.append(points[0])
    yield points


def drawn(parts: list[tuple[Any, int, Any]], frame: Frame) -> Drawing:
    drawing, filled, stroked = Drawing(), ctypes.c_int(), ctypes.c_int()
    for part, kind, outer in parts:
        if kind not in (pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE):
            continue
        matrix = placed(part, outer)
        if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            drawing.pictured += abs(matrix.a * matrix.d - matrix.b * matrix.c)
            continue
        pdfium.FPDFPath_GetDrawMode(part, filled, stroked)
        for run in () if stroked.value and not outer and is_brushed(part) else _corners(part):
            drawing.shapes += 1
            points = [frame(*matrix.on_point(*point)) for point in run] if len(run) > 1 else []
            for group in itertools.pairwise(points) if stroked.value else [points] * (len(points) > 3):
                xs, ys = sorted(x for x, _ in group), sorted(y for _, y in group)
                if ys[-1] - ys[0] < 2.5 < xs[-1] - xs[0]:
                    drawing.horizontal.append(Rule((ys[0] + ys[-1]) / 2, xs[0], xs[-1]))
                elif xs[-1] - xs[0] < 2.5 < ys[-1] - ys[0]:
                    drawing.vertical.append(Rule((xs[0] + xs[-1]) / 2, ys[0], ys[-1]))
    return drawing


def _cut_at(word: Word, rule: Rule) -> list[Word]:
    """A struck value may touch the one that replaces it. Digits are all of one width."""
    step = (word.right - word.left) / len(word.text)
    ends = {min(len(word.text), max(0, round((end - word.left) / step))) for end in (rule.start, rule.end)}
    if not (word.text[0].isdigit() and any(0 < end < len(word.text) and word.text[end].isdigit() for end in ends)):
        return [word]
    return [
        replace(
            word,
            text=word.text[a:b],
            left=word.left + a * step,
            right=word.left + b * step,
            spaced=word.spaced and not a,
        )
        for a, b in itertools.pairwise(sorted({0, *ends, len(word.text)}))
    ]


def strike(words: list[Word], rules: list[Rule]) -> list[Rule]:
    """Mark the words that a line runs through, and return the other lines."""
    used, marked = set(), []
    levels = [list(level) for _, level in itertools.groupby(rules, lambda rule: rule.at)]
    heights = [level[0].at for level in levels]
    for whole in words if rules else ():
        own = [whole]
        low, high = (bisect.bisect_left(heights, whole.base - share * whole.size) for share in (0.45, 0.15))
        for level in levels[low:high]:  # its lines do not overlap
            rule = level[bisect.bisect(level, whole.right - 0.3 * whole.size, key=lambda rule: rule.start) - 1]
            for word in (own := _cut_at(whole, rule) if len(own) == 1 else own):
                if min(rule.end, word.right) - max(rule.start, word.left) > 0.6 * (word.right - word.left) > 0:
                    word.struck = True
                    used.add(rule)
        marked += own
    words[:] = marked or words
    return [rule for rule in rules if rule not in used]
