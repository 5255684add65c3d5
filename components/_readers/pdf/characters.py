"""A page's words, from PDFium's characters."""

import ctypes
import functools
import itertools
import math
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium

from ..._text.words import language
from ..notation import symbol, symbol_font
from .covered import Covered
from .parts import RIGHT_TO_LEFT, Word

UNKNOWN = "\ufffd"
_BOLD = re.compile(r"bold|black|heavy|demi|-medi|cmbx|sfbx", re.I)
_FIXED = re.compile(r"mono|courier|consol|menlo|typewriter|cmtt|sftt|nimbusmon", re.I)
_NO_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff]")
_TEX_LIGATURES = dict(zip("\x1b\x1c\x1d\x1e\x1f", ("ff", "fi", "fl", "ffi", "ffl"), strict=True))
_ACCENTS = dict(zip("¨´ˆ˜¸ˇ˚", "\u0308\u0301\u0302\u0303\u0327\u030c\u030a", strict=True))


def turned(x: float, y: float, turns: int) -> tuple[float, float]:
    """A point of the file in the frame in which text at that many quarter turns reads from left to right."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns % 4]


@dataclass(slots=True)
class _Style:
    """What the characters of one text object share."""

    font: str
    symbols: str | None
    bold: bool
    fixed: bool
    size: float
    turns: int  # 4 for text that runs at a slant
    pale: bool
    angle: float


@functools.lru_cache(maxsize=256)
def _looks(font: str) -> tuple[str | None, bool, bool]:
    return symbol_font(font), bool(_BOLD.search(font)), bool(_FIXED.search(font))


class Characters:
    def __init__(self, text_page: Any, covered: Covered) -> None:
        self._page, self._covered = text_page.raw, covered
        self.hidden = 0  # characters
        self._name, self._matrix = ctypes.create_string_buffer(128), pdfium.FS_MATRIX()
        self.words: dict[int, list[Word]] = defaultdict(list)  # by their direction
        self._unmapped: dict[str, list[Word]] = defaultdict(list)
        self._read()
        self.unreadable = sum(_blank_out(font, words) for font, words in self._unmapped.items())
        for turns, words in self.words.items():
            self.words[turns] = _from_the_left(_once(words))

    def _style(self, index: int) -> _Style:
        matrix = self._matrix
        pdfium.FPDFText_GetMatrix(self._page, index, matrix)
        pdfium.FPDFText_GetFontInfo(self._page, index, self._name, len(self._name), None)
        font, turns = self._name.value.decode(errors="replace"), math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        size = abs(pdfium.FPDFText_GetFontSize(self._page, index)) * math.hypot(matrix.c, matrix.d)
        direction = round(turns) % 4 if abs(turns - round(turns)) < 0.1 else 4
        pale, angle = size > 28 and self._is_pale(index), turns * math.pi / 2 * (direction == 4)
        return _Style(font, *_looks(font), size, direction, pale, angle)

    def _is_pale(self, index: int) -> bool:
        """White is not, as it stands on a dark ground."""
        *colour, opacity = values = [ctypes.c_uint() for _ in range(4)]
        pdfium.FPDFText_GetFillColor(self._page, index, *values)
        return opacity.value < 160 or 160 < min(part.value for part in colour) < 245

    def _read(self) -> None:
        page, box, x, y = self._page, pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        word: Word | None = None
        style: _Style | None = None
        spaced, last_edges, was_unmapped, base = True, (0.0, 0.0), False, 0.0
        may_hide, was_leftward = bool(self._covered), False
        for index in range(pdfium.FPDFText_CountChars(page)):
            character = chr(min(pdfium.FPDFText_GetUnicode(page, index), 0x10FFFF))
            if character in " \t\xa0\r\n":
                spaced = spaced or character not in "\r\n"
                continue
            if may_hide and self._covered.hides(page, index):
                self.hidden += 1
                continue
            pdfium.FPDFText_GetLooseCharBox(page, index, box)
            left, right = box.left, box.right
            # The font and the baseline are asked for only where the character's height tells of a change.
            if style is None or style.turns or (box.top, box.bottom) != last_edges:
                before, style, last_edges = style, self._style(index), (box.top, box.bottom)
                if style.size < 1.5:  # a font that draws its own glyphs may be scaled by any amount
                    style.size = max(1.5, round(box.top - box.bottom))
                pdfium.FPDFText_GetCharOrigin(page, index, x, y)
                base = turned(x.value, y.value, style.turns)[1]
                if style.turns == 4:
                    sine, cosine = math.sin(style.angle), math.cos(style.angle)
                    left, base = x.value * cosine + y.value * sine, x.value * sine - y.value * cosine
                    right = left + 0.6 * style.size
                if word and (before != style or abs(base - word.base) > 0.05 * style.size):
                    # A justified line may leave little of the blank between two words.
                    letters = word.text[-1].isalnum() and character.isalpha() and abs(word.size - style.size) < 1.1
                    widest = 0.11 if letters else 0.2
                    spaced = spaced or not -0.6 * style.size < left - word.right < widest * style.size
                    word = None
            if style.turns % 4:
                left, right = sorted((turned(left, box.top, style.turns)[0], turned(right, box.bottom, style.turns)[0]))
            unmapped = bool(pdfium.FPDFText_HasUnicodeMapError(page, index))
            if character in "\x02\ufffe" and pdfium.FPDFText_IsHyphen(page, index):
                character, unmapped = "-", was_unmapped
            elif style.symbols and (unmapped or "\uf000" <= character <= "\uf0ff" or style.symbols != "Symbol"):
                shown = symbol(style.symbols, character)
                character, unmapped = shown, unmapped and shown == character
            elif _NO_TEXT.match(character):
                unmapped = True
            leftward = character > "\u058f" and bool(RIGHT_TO_LEFT.match(character))
            if word and not spaced and style.turns < 4:
                reach = right - left if leftward else 0
                spaced = not word.left - 0.3 * style.size - reach < left < word.right + 0.25 * style.size
            if word and not spaced and unmapped == was_unmapped and leftward == was_leftward:
                word.text = character + word.text if leftward and left > word.left + 0.1 else word.text + character
                word.left, word.right = min(word.left, left) if leftward else word.left, max(word.right, right)
            else:
                word = Word(character, left, right, base, style.size, spaced, style.bold, style.fixed)
                word.order, word.pale, word.start = index, style.pale, (x.value, y.value)
                self.words[style.turns].append(word)
                if unmapped:
                    self._unmapped[style.font].append(word)
            spaced, was_unmapped, was_leftward = False, unmapped, leftward


def _blank_out(font: str, words: list[Word]) -> int:
    """How many characters of a font without a map to Unicode are lost.

    The codes are ASCII, and so read, in TeX's bitmap fonts, which have no name, and wherever they spell common words.
    """
    texts = [re.sub("[\x1b-\x1f](?=[a-z])", lambda code: _TEX_LIGATURES[code[0]], word.text) for word in words]
    whole = " ".join(texts)
    legible = len(_NO_TEXT.findall(whole)) < 0.05 * len(whole) and (not font or language(whole))
    for word, text in zip(words, texts, strict=True):
        word.text = _NO_TEXT.sub(UNKNOWN, text) if legible else UNKNOWN * len(word.text)
    return sum(word.text.count(UNKNOWN) for word in words)


def _once(words: list[Word]) -> list[Word]:
    """Without the second print that makes a word look bold, and with accents on their letters."""
    seen: dict[tuple[str, int], list[Word]] = defaultdict(list)
    kept = []
    for word in words:
        line = round(word.base / 4)
        nearby = (other for row in (line - 1, line, line + 1) for other in seen.get((word.text, row), ())[-50:])
        reach = min(0.15 * word.size, (word.right - word.left) / 2)
        if not any(abs(other.left - word.left) < reach and abs(other.base - word.base) < reach for other in nearby):
            seen[word.text, line].append(word)
            kept.append(word)
    for word in kept:
        if not word.text.isascii():
            text = word.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            text = re.sub("([¨´ˆ˜¸ˇ˚])([aeiouAEIOUcCnNsSzZ])", lambda pair: pair[2] + _ACCENTS[pair[1]], text)
            word.text = re.sub(
                "[ﬀ-ﬆ\ufb1d-\ufdcf\ufe70-\ufefc]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text
            )
    return kept


def _from_the_left(words: list[Word]) -> list[Word]:
    """PDFium gives the words of a line with Hebrew or Arabic in another order."""
    lines = (list(line) for _, line in itertools.groupby(words, lambda word: round(word.base)))
    mixed = ((line, any(RIGHT_TO_LEFT.search(word.text) for word in line if not word.text.isascii())) for line in lines)
    return [word for line, own in mixed for word in (sorted(line, key=lambda word: word.left) if own else line)]
