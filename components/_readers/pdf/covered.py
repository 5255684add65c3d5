"""Text that the file holds and the page does not show, as under a white patch with a corrected value.

Places tell which text may be hidden. Whether it is, PDFium tells: the page looks the same without it.
"""

import ctypes
import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

Box = tuple[float, float, float, float]  # left, bottom, right and top, as the file has them
MOST_OBJECTS = 50_000  # more make a drawing
MOST_PIXELS = 200_000_000
_MOST_COVERS, _MOST_ROUNDS = 2_000, 4
_LONGER_SIDE = 1_600  # pixels
_PATCHES = (pdfium.FPDF_ANNOT_SQUARE, pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_STAMP, pdfium.FPDF_ANNOT_POLYGON)


def _address(pointer: Any) -> int:
    return ctypes.cast(pointer, ctypes.c_void_p).value or 0


def objects(holder: Any, matrix: Any = None, depth: int = 0) -> Iterator[tuple[Any, int, Any]]:
    """Each with its kind and the matrix of the forms around it, in the order of drawing."""
    count, get = (
        (pdfium.FPDFFormObj_CountObjects, pdfium.FPDFFormObj_GetObject)
        if depth
        else (pdfium.FPDFPage_CountObjects, pdfium.FPDFPage_GetObject)
    )
    for index in range(count(holder)):
        kind = pdfium.FPDFPageObj_GetType(part := get(holder, index))
        if kind != pdfium.FPDF_PAGEOBJ_FORM:
            yield part, kind, matrix
        elif depth < 15:
            yield from objects(part, placed(part, matrix), depth + 1)


def placed(part: Any, outer: Any) -> Any:
    pdfium.FPDFPageObj_GetMatrix(part, own := pdfium.FS_MATRIX())
    matrix = pypdfium2.PdfMatrix.from_raw(own)
    return matrix.multiply(outer) if outer else matrix


def can_be_drawn(parts: list[tuple[Any, int, Any]]) -> bool:
    """To draw a page, PDFium unpacks its pictures whole."""
    width, height = ctypes.c_uint(), ctypes.c_uint()
    pictures = (part for part, kind, _ in parts if kind == pdfium.FPDF_PAGEOBJ_IMAGE)
    sizes = (
        width.value * height.value for part in pictures if pdfium.FPDFImageObj_GetImagePixelSize(part, width, height)
    )
    return sum(sizes) <= MOST_PIXELS


def is_brushed(path: Any) -> bool:
    """Whether its line is too wide for a rule."""
    pdfium.FPDFPageObj_GetStrokeWidth(path, width := ctypes.c_float())
    matrix = placed(path, None)
    return bool(width.value * math.hypot(matrix.a, matrix.b) > 5)


def _bounds(part: Any, matrix: Any) -> Box:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    pdfium.FPDFPageObj_GetBounds(part, left, bottom, right, top)
    box = (left.value, bottom.value, right.value, top.value)
    return matrix.on_rect(*box) if matrix else box


def _is_clipped_away(part: Any) -> bool:
    """Text that is only cut short, as in a narrow cell, stays whole."""
    clip, x, y = pdfium.FPDFPageObj_GetClipPath(part), ctypes.c_float(), ctypes.c_float()
    for path in range(min(pdfium.FPDFClipPath_CountPaths(clip), 10) if clip else 0):
        if (count := pdfium.FPDFClipPath_CountPathSegments(clip, path)) in (4, 5):
            segments = (pdfium.FPDFClipPath_GetPathSegment(clip, path, index) for index in range(count))
            xs, ys = zip(
                *((x.value, y.value) for s in segments if pdfium.FPDFPathSegment_GetPoint(s, x, y)), strict=True
            )
            left, bottom, right, top = _bounds(part, None)
            if left > max(xs) + 2 * (top - bottom) or right < min(xs) or bottom > max(ys) or top < min(ys):
                return True
    return False


def _patches(page: Any) -> Iterator[Box]:
    """Comments that lie on the page."""
    box = pdfium.FS_RECTF()
    for index in range(min(pdfium.FPDFPage_GetAnnotCount(page.raw), _MOST_COVERS)):
        annotation = pdfium.FPDFPage_GetAnnot(page.raw, index)
        if pdfium.FPDFAnnot_GetSubtype(annotation) in _PATCHES and pdfium.FPDFAnnot_GetRect(annotation, box):
            yield box.left, min(box.bottom, box.top), box.right, max(box.bottom, box.top)
        pdfium.FPDFPage_CloseAnnot(annotation)


def _overlapping(boxes: Any, box: Any, least: float) -> Any:
    """Which of the boxes share a part of their height with one."""
    across = np.minimum(boxes[:, 2], box[2]) - np.maximum(boxes[:, 0], box[0])
    down = np.minimum(boxes[:, 3], box[3]) - np.maximum(boxes[:, 1], box[1])
    return (across > 1) & (down > least * (boxes[:, 3] - boxes[:, 1]))


class Covered:
    def __init__(self, page: Any, parts: list[tuple[Any, int, Any]]) -> None:
        self._page, self._scale = page, _LONGER_SIDE / max(*page.get_size(), 1)
        self._changes: dict[int, Any] = {}  # for each doubtful text, the pixels that differ without it
        self._moved: dict[int, tuple[float, float]] = {}
        texts = [
            (place, part, matrix)
            for place, (part, kind, matrix) in enumerate(parts)
            if kind == pdfium.FPDF_PAGEOBJ_TEXT
        ]
        self._clipped = {_address(part) for _, part, _ in texts if _is_clipped_away(part)}
        covers = list(itertools.islice(self._covers(parts, texts[0][0]), _MOST_COVERS)) if texts else []
        self._places = np.array([box for _, box in covers])
        if not covers or not can_be_drawn(parts):
            return
        places, boxes = np.array([text[0] for text in texts]), np.array([_bounds(*text[1:]) for text in texts])
        doubtful = np.zeros(len(texts), bool)
        for place, box in covers:
            doubtful |= (places < place) & _overlapping(boxes, box, 0.6)
        # A scan's text is invisible on purpose.
        invisible = pdfium.FPDF_TEXTRENDERMODE_INVISIBLE
        waiting = [
            n
            for n in np.flatnonzero(doubtful)[:_MOST_COVERS]
            if pdfium.FPDFTextObj_GetTextRenderMode(texts[n][1]) != invisible
        ]
        whole = self._picture() if waiting else None
        doubted = waiting
        for _ in range(_MOST_ROUNDS):  # texts in one place, such as two corrections, are taken away one at a time
            chosen: list[int] = []
            for number in waiting:
                chosen += [number] * (not _overlapping(boxes[chosen], boxes[number], 0.3).any())
            self._compare([texts[number][1] for number in chosen], whole)
            waiting = sorted({*waiting} - {*chosen})
        for number in doubted:
            if later := int(_overlapping(boxes[number + 1 :], boxes[number], 0.6).sum()):
                self._move(texts[number][1], texts[number][2], min(later, 2))

    def _move(self, part: Any, outer: Any, steps: int) -> None:
        """A little, or PDFium would drop each letter of the new text that stands on the same letter of the old."""
        _, bottom, _, top = _bounds(part, None)
        down = -0.125 * steps * (top - bottom)
        pdfium.FPDFPageObj_Transform(part, 1, 0, 0, 1, 0, down)
        self._moved[_address(part)] = (outer.c * down, outer.d * down) if outer else (0, down)

    def _covers(self, parts: list[tuple[Any, int, Any]], first: int) -> Iterator[tuple[int, Box]]:
        filled, stroked, half = ctypes.c_int(), ctypes.c_int(), self._page.get_width() * self._page.get_height() / 2
        for place, (part, kind, matrix) in enumerate(parts[first:], first):
            is_path = kind == pdfium.FPDF_PAGEOBJ_PATH and pdfium.FPDFPath_GetDrawMode(part, filled, stroked)
            if kind == pdfium.FPDF_PAGEOBJ_IMAGE or (is_path and (filled.value or is_brushed(part))):
                left, bottom, right, top = box = _bounds(part, matrix)
                if min(right - left, top - bottom) > 3 and (is_path or (right - left) * (top - bottom) < half):
                    yield place, box  # a larger picture is a scan above its own text
        yield from ((len(parts), box) for box in _patches(self._page))

    def _picture(self) -> Any:
        return self._page.render(scale=self._scale, grayscale=True).to_numpy().astype(np.int16)

    def _compare(self, texts: list[Any], whole: Any) -> None:
        if not texts:
            return
        for part in texts:
            pdfium.FPDFPageObj_SetIsActive(part, False)
        changed = np.abs(self._picture() - whole) > 8
        for part in texts:
            pdfium.FPDFPageObj_SetIsActive(part, True)
            self._changes[_address(part)] = changed

    def __bool__(self) -> bool:
        return bool(self._clipped or self._changes)

    def hides(self, text_page: Any, index: int) -> bool:
        part = _address(pdfium.FPDFText_GetTextObject(text_page, index))
        if (changed := self._changes.get(part)) is None:
            return part in self._clipped
        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        pdfium.FPDFText_GetCharBox(text_page, index, left, right, bottom, top)
        (height, width), x, y, corners = changed.shape[:2], ctypes.c_int(), ctypes.c_int(), []
        across, up = self._moved.get(part, (0, 0))
        middle = ((left.value + right.value) / 2 - across, (bottom.value + top.value) / 2 - up)
        if not ((self._places[:, :2] < middle) & (self._places[:, 2:] > middle)).all(axis=1).any():
            return False
        for point in ((left.value - across, top.value - up), (right.value - across, bottom.value - up)):
            pdfium.FPDF_PageToDevice(self._page.raw, 0, 0, width, height, 0, *point, x, y)
            corners.append((max(0, x.value), max(0, y.value)))
        (x0, x1), (y0, y1) = map(sorted, zip(*corners, strict=True))
        thin, flat = x1 - x0 < 3, y1 - y0 < 3  # the picture may have such a letter a pixel aside
        pixels = changed[max(0, y0 - flat) : y1 + 1 + flat, max(0, x0 - thin) : x1 + 1 + thin]
        return bool(pixels.size and pixels.mean() < 0.08)  # a patch may leave the tip of a letter
