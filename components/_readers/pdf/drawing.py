"""A page's drawn lines and pictures."""

import bisect
import ctypes
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium

from .covered import placed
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
        for run in _corners(part):
            drawing.shapes += 1
            points = [frame(*matrix.on_point(*point)) for point in run] if len(run) > 1 else []
            for group in itertools.pairwise(points) if stroked.value else [points] * (len(points) > 3):
                xs, ys = sorted(x for x, _ in group), sorted(y for _, y in group)
                if ys[-1] - ys[0] < 2.5 < xs[-1] - xs[0]:
                    drawing.horizontal.append(Rule((ys[0] + ys[-1]) / 2, xs[0], xs[-1]))
                elif xs[-1] - xs[0] < 2.5 < ys[-1] - ys[0]:
                    drawing.vertical.append(Rule((xs[0] + xs[-1]) / 2, ys[0], ys[-1]))
    return drawing


def strike(words: list[Word], rules: list[Rule]) -> list[Rule]:
    """Mark the words that a line runs through, and return the other lines."""
    used = set()
    levels = [list(level) for _, level in itertools.groupby(rules, lambda rule: rule.at)]
    heights = [level[0].at for level in levels]
    for word in words if rules else ():
        low, high = (bisect.bisect_left(heights, word.base - share * word.size) for share in (0.45, 0.15))
        for level in levels[low:high]:  # its lines do not overlap, so only one can pass the word's middle
            rule = level[bisect.bisect(level, (word.left + word.right) / 2, key=lambda rule: rule.start) - 1]
            if min(rule.end, word.right) - max(rule.start, word.left) > 0.6 * (word.right - word.left) > 0:
                word.struck = True
                used.add(rule)
    return [rule for rule in rules if rule not in used]
