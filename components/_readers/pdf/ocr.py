"""Reading a scanned page with RapidOCR. Its models come in its package, so nothing is downloaded."""

import functools
import re
import statistics
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import rapidocr

from .parts import Rule, Sheet, Word
from .ruled import merged, ruled_tables

_LONGER_SIDE = 2_000  # pixels, which are 170 to the inch on A4
_SURE, _LEGIBLE = 0.85, 0.5
_MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}


class _Line(NamedTuple):
    corners: Any  # clockwise from the top left
    text: str
    score: float


@functools.cache
def engine() -> Any:
    folder = Path(rapidocr.__file__).parent / "models"
    files = {f"{step}.model_path": str(folder / name) for step, name in _MODELS.items()}
    return rapidocr.RapidOCR(params={"Global.log_level": "critical", "Global.text_score": 0.0, **files})


def _lines(picture: Any) -> list[_Line]:
    found = engine()(picture, use_det=True, use_cls=False, use_rec=True)
    return list(map(_Line, found.boxes, found.txts, found.scores)) if getattr(found, "txts", None) else []


def _certainty(lines: list[_Line]) -> float:
    return sum(line.score * len(line.text) for line in lines) / (sum(len(line.text) for line in lines) or 1)


def _turned(picture: Any, angle: float, ground: int) -> Any:
    height, width = picture.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    return (
        cv2.warpAffine(picture, turn, (width, height), flags=cv2.INTER_CUBIC, borderValue=(ground,) * 3)
        if angle
        else picture
    )


def _ink(picture: Any) -> Any:
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    return cv2.adaptiveThreshold(grey, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 25, 25)


def _level(picture: Any) -> Any:
    """Turned so that its lines run across, be it upside down. Then its ink is gathered in the fewest rows."""
    small = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    boxes = engine()(small, use_det=True, use_cls=False, use_rec=False).boxes
    if boxes is not None and np.ptp(boxes, axis=1).sum(axis=0).argmax():  # its lines are higher than wide
        picture, small = (cv2.rotate(own, cv2.ROTATE_90_COUNTERCLOCKWISE) for own in (picture, small))
    ink, angle = _ink(small), 0.0
    for step in (0.5, 0.05):
        angles = [angle + step * count for count in sorted(range(-16, 17), key=abs)]
        angle = max(angles, key=lambda own: _turned(ink, own, 0).sum(axis=1, dtype=float).var())
    return _turned(picture, angle, 255)


def _rules(picture: Any, scale: float, *, across: bool) -> list[Rule]:
    ink = _ink(picture if across else cv2.transpose(picture))
    runs = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((1, 60), np.uint8))
    boxes = cv2.connectedComponentsWithStats(runs)[2][1:].tolist()
    return merged([Rule((y + h / 2) / scale, x / scale, (x + w) / scale) for x, y, w, h, _ in boxes if h < 14])


def _words(lines: list[_Line], scale: float) -> list[Word]:
    """A box's height varies with its letters, so larger type must be clearly higher, or also wider."""
    heights = [float(line.corners[3, 1] - line.corners[0, 1]) / scale for line in lines]
    usual = statistics.median(height for line, height in zip(lines, heights, strict=True) for _ in line.text)
    widths = [float(line.corners[1, 0] - line.corners[0, 0]) / len(line.text) for line in lines]
    narrow = statistics.median(width for line, width in zip(lines, widths, strict=True) for _ in line.text)
    words = []
    for line, height, width in zip(lines, heights, widths, strict=True):
        is_wider = width > 1.25 * narrow and len(line.text) > 7 and not line.text.isupper() and height > 1.05 * usual
        size = 0.72 * (max(height, 1.2 * usual) if is_wider or (height > 1.3 * usual and len(line.text) > 3) else usual)
        left, right = (float(line.corners[side, 0].mean()) / scale for side in ([0, 3], [1, 2]))
        left, step = left + 0.15 * size, max(0.1, right - left - 0.3 * size) / len(line.text)
        base = float(line.corners[:, 1].mean()) / scale + 0.3 * size
        found = re.finditer(r"\S+", line.text)
        words += [Word(word[0], left + step * word.start(), left + step * word.end(), base, size) for word in found]
    return words


def recognise(page: Any, number: int) -> tuple[Sheet, bool]:
    """The page, and whether all of its lines were read with confidence."""
    scale = _LONGER_SIDE / max(*page.get_size(), 1)
    picture = _level(page.render(scale=scale).to_numpy()[:, :, :3].copy())
    lines = _lines(picture)
    if lines and _certainty(lines) < _SURE:
        other = cv2.rotate(picture, cv2.ROTATE_180)
        if _certainty(turned := _lines(other)) > _certainty(lines):
            picture, lines = other, turned
    is_sure = all(line.score >= _SURE for line in lines if len(line.text) > 3)
    lines = [line for line in lines if line.score >= _LEGIBLE]
    horizontal, vertical = _rules(picture, scale, across=True), _rules(picture, scale, across=False)
    parts = ruled_tables(_words(lines, scale), horizontal, vertical) if lines else []
    return Sheet(number, picture.shape[0] / scale, parts, horizontal), is_sure
