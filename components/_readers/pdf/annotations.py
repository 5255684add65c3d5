"""What lies on a page besides its content: form values, typed notes and links."""

import ctypes
import itertools
from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium

from ..._text.words import squash
from ..blocks import UnreadableError
from ..links import address_after
from .parts import Frame, Word, letters

_CHOICES = (pdfium.FPDF_FORMFIELD_COMBOBOX, pdfium.FPDF_FORMFIELD_LISTBOX)
_MOST_VALUES = 2_000  # each is compared with each word


def _string(function: Any, *arguments: Any) -> str:
    buffer = ctypes.create_string_buffer(length := function(*arguments, None, 0))
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), length)
    return squash(buffer.raw.decode("utf-16-le", "replace").rstrip("\0"))


def _extents(box: Any, frame: Frame) -> tuple[list[float], list[float]]:
    xs, ys = zip(frame(box.left, box.top), frame(box.right, box.bottom), strict=True)
    return sorted(xs), sorted(ys)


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


def add_values(page: Any, number: int, frame: Frame, words: list[Word]) -> None:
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
        (left, right), (top, bottom) = _extents(box, frame)
        beside = [n for n, word in enumerate(words) if top < word.base - 0.3 * word.size < bottom]
        line = min((words[n].base for n in beside), default=top + 10, key=lambda base: abs(base - top - 12))
        beside = [n for n in beside if abs(words[n].base - line) < 2]
        before = [n for n in beside if words[n].left < left] or [n for n, w in enumerate(words) if w.base < line - 2]
        place = beside[0] if beside and words[beside[0]].left >= left else max(before, default=-1) + 1
        size = words[beside[0]].size if beside else 10.0
        words.insert(place, Word(text, left, min(right, left + 0.5 * size * len(text) + size), line, size))


def _links(page: Any, frame: Frame) -> Iterator[tuple[str, list[float], list[float]]]:
    """Each address, and the extents of its link across and down."""
    place, link, box = ctypes.c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    while pdfium.FPDFLink_Enumerate(page.raw, place, link):
        action = pdfium.FPDFLink_GetAction(link)
        if action and pdfium.FPDFAction_GetType(action) == pdfium.PDFACTION_URI:
            address = ctypes.create_string_buffer(pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, None, 0))
            pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, address, len(address))
            pdfium.FPDFLink_GetAnnotRect(link, box)
            yield address.value.decode(errors="replace"), *_extents(box, frame)


def add_addresses(page: Any, frame: Frame, words: list[Word]) -> None:
    """To the last word of each link, unless the page prints the address."""
    links = list(itertools.islice(_links(page, frame), _MOST_VALUES))
    printed, last = letters("".join(word.text for word in words)) if links else "", -9
    for address, (left, right), (top, bottom) in links:
        if letters(address.partition(":")[2].removeprefix("//www.")) in printed:
            continue
        on_line = (n for n, word in enumerate(words) if top < word.base - 0.3 * word.size < bottom)
        if inside := [n for n in on_line if words[n].left < right - 2 and words[n].right > left + 2]:
            shown = address_after(words[inside[-1]].text, address)
            if inside[0] - last <= 1 and words[last].address == shown:  # it goes on in this line
                words[last].address = ""
            words[last := inside[-1]].address = shown
