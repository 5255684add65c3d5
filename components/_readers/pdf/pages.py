"""Reading one page: its words, form values and drawn lines."""

import bisect
import ctypes
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium

from ..._text.words import squash
from ..blocks import UnreadableError
from .characters import UNKNOWN, Characters, turned
from .parts import Rule, Sheet, Span, Word, spans
from .ruled import merged, ruled_tables

Frame = Callable[[float, float], tuple[float, float]]
_CHOICES = (pdfium.FPDF_FORMFIELD_COMBOBOX, pdfium.FPDF_FORMFIELD_LISTBOX)
_MOST_OBJECTS = 50_000  # more make a drawing, whose lines are no table's
_MOST_CHARACTERS, _MOST_VALUES = 200_000, 2_000  # each value is compared with each word


@dataclass
class _Drawing:
    horizontal: list[Rule] = field(default_factory=list)
    vertical: list[Rule] = field(default_factory=list)
    pictured: float = 0.0  # the area of images
    shapes: int = 0


@dataclass
class ReadPage:
    sheet: Sheet
    frame: Frame
    needs_ocr: bool
    unreadable: bool  # a font has no map to Unicode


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


def _drawing(page: Any, frame: Frame) -> _Drawing:
    drawing, filled, stroked = _Drawing(), ctypes.c_int(), ctypes.c_int()
    kinds = (pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE)
    for part in itertools.islice(page.get_objects(kinds), _MOST_OBJECTS):
        matrix, outer = part.get_matrix(), part.container
        while outer is not None:
            matrix, outer = matrix.multiply(outer.get_matrix()), outer.container
        if part.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            drawing.pictured += abs(matrix.a * matrix.d - matrix.b * matrix.c)
            continue
        pdfium.FPDFPath_GetDrawMode(part.raw, filled, stroked)
        for run in _corners(part.raw):
            drawing.shapes += 1
            points = [frame(*matrix.on_point(*point)) for point in run] if len(run) > 1 else []
            for group in itertools.pairwise(points) if stroked.value else [points] * (len(points) > 3):
                xs, ys = sorted(x for x, _ in group), sorted(y for _, y in group)
                if ys[-1] - ys[0] < 2.5 < xs[-1] - xs[0]:
                    drawing.horizontal.append(Rule((ys[0] + ys[-1]) / 2, xs[0], xs[-1]))
                elif xs[-1] - xs[0] < 2.5 < ys[-1] - ys[0]:
                    drawing.vertical.append(Rule((xs[0] + xs[-1]) / 2, ys[0], ys[-1]))
    return drawing


def _string(function: Any, *arguments: Any) -> str:
    buffer = ctypes.create_string_buffer(length := function(*arguments, None, 0))
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), length)
    return squash(buffer.raw.decode("utf-16-le", "replace").rstrip("\0"))


def _shown_text(form: Any, annotation: Any) -> str:
    """What a form's field or a typed note shows on the page."""
    kind = pdfium.FPDFAnnot_GetSubtype(annotation)
    if pdfium.FPDFAnnot_GetFlags(annotation) & (pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW):
        return ""
    if kind == pdfium.FPDF_ANNOT_FREETEXT:
        return _string(pdfium.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if kind != pdfium.FPDF_ANNOT_WIDGET:
        return ""
    if not form:
        return _string(pdfium.FPDFAnnot_GetStringValue, annotation, b"V")
    field_kind = pdfium.FPDFAnnot_GetFormFieldType(form, annotation)
    if field_kind in (pdfium.FPDF_FORMFIELD_CHECKBOX, pdfium.FPDF_FORMFIELD_RADIOBUTTON):
        return "☑" if pdfium.FPDFAnnot_IsChecked(form, annotation) else "☐"
    chosen = [
        _string(pdfium.FPDFAnnot_GetOptionLabel, form, annotation, option)
        for option in range(pdfium.FPDFAnnot_GetOptionCount(form, annotation) if field_kind in _CHOICES else 0)
        if pdfium.FPDFAnnot_IsOptionSelected(form, annotation, option)
    ]
    if pdfium.FPDFAnnot_GetFormFieldFlags(form, annotation) & pdfium.FPDF_FORMFLAG_TEXT_PASSWORD:
        return ""
    return ", ".join(chosen) or _string(pdfium.FPDFAnnot_GetFormFieldValue, form, annotation)


def _add_values(page: Any, number: int, frame: Frame, words: list[Word]) -> None:
    """Put each value beside its label, as if it were typed there."""
    form, box = page.pdf.formenv.raw if page.pdf.formenv else None, pdfium.FS_RECTF()
    most = len(words) + _MOST_VALUES
    for index in range(pdfium.FPDFPage_GetAnnotCount(page.raw)):
        annotation = pdfium.FPDFPage_GetAnnot(page.raw, index)
        text = _shown_text(form, annotation)
        pdfium.FPDFAnnot_GetRect(annotation, box)
        pdfium.FPDFPage_CloseAnnot(annotation)
        if not text:
            continue
        if len(words) == most:
            raise UnreadableError(f"page {number} has more than {_MOST_VALUES:,} form values and notes; flatten it")
        xs, ys = zip(frame(box.left, box.top), frame(box.right, box.bottom), strict=True)
        (left, right), (top, bottom) = sorted(xs), sorted(ys)
        beside = [n for n, word in enumerate(words) if top < word.base - 0.3 * word.size < bottom]
        line = min((words[n].base for n in beside), default=top + 10, key=lambda base: abs(base - top - 12))
        beside = [n for n in beside if abs(words[n].base - line) < 2]
        before = [n for n in beside if words[n].left < left] or [n for n, w in enumerate(words) if w.base < line - 2]
        place = beside[0] if beside and words[beside[0]].left >= left else max(before, default=-1) + 1
        size = words[beside[0]].size if beside else 10.0
        words.insert(place, Word(text, left, min(right, left + 0.5 * size * len(text) + size), line, size))


def _lower_drop_caps(words: list[Word]) -> None:
    """Give a large initial back to its word."""
    for letter in [word for word in words if len(word.text) == 1 and word.text.isupper() and word.size > 16][:20]:
        beside = [
            word
            for word in words
            if -1 < word.left - letter.right < word.size < letter.size / 1.8
            and -1 < letter.base - word.base < letter.size
        ]
        if beside and (first := min(beside, key=lambda word: word.base)).text[0].islower():
            first.text, first.left = letter.text + first.text, letter.left
            words.remove(letter)


def _strike(words: list[Word], rules: list[Rule]) -> list[Rule]:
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


def read_page(page: Any, number: int) -> ReadPage:
    text_page = page.get_textpage()
    if text_page.count_chars() > _MOST_CHARACTERS:
        raise UnreadableError(f"page {number} has more than {_MOST_CHARACTERS:,} characters; export smaller pages")
    characters = Characters(text_page)
    amounts = {turns: sum(len(word.text) for word in characters.words[turns]) for turns in range(4)}
    turns = max(amounts, key=amounts.__getitem__)
    box = page.get_bbox()
    (left, right), (top, bottom) = map(
        sorted, zip(turned(box[0], box[1], turns), turned(box[2], box[3], turns), strict=True)
    )

    def frame(x: float, y: float) -> tuple[float, float]:
        across, down = turned(x, y, turns)
        return across, down - top

    def legible(words: list[Word]) -> list[Word]:
        """Among readable text, an unknown character stays as a sign, so that micrometres do not become metres."""
        mostly_lost = characters.unreadable > 0.3 * sum(amounts.values())
        return [word for word in words if word.text.strip(UNKNOWN)] if mostly_lost else words

    words = legible(characters.words.pop(turns))
    for word in words:
        word.base -= top
    _lower_drop_caps(words)
    _add_values(page, number, frame, words)
    drawing = _drawing(page, frame)
    horizontal = _strike(words, merged(drawing.horizontal))
    asides: list[Span] = [span for others in characters.words.values() for span in spans(legible(others))]
    for span in asides:
        span.aside = True
    sheet = Sheet(number, bottom - top, ruled_tables(words, horizontal, merged(drawing.vertical)), horizontal, asides)
    count, pictured = sum(len(word.text) for word in words), drawing.pictured / ((right - left) * (bottom - top) or 1)
    scanned = (count < 100 and pictured > 0.5) or (not words and not asides and (pictured or drawing.shapes > 50))
    return ReadPage(sheet, frame, bool(scanned), bool(characters.unreadable))
