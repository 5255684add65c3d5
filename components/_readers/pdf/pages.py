"""Reading one page into spans and drawn tables."""

import itertools
import statistics
from dataclasses import dataclass
from typing import Any

from ..blocks import UnreadableError
from .annotations import add_addresses, add_values
from .characters import UNKNOWN, Characters, turned
from .covered import MOST_OBJECTS, Covered, can_be_drawn, objects
from .drawing import drawn, strike
from .parts import RIGHT_TO_LEFT, Frame, Sheet, Span, Word, spans
from .ruled import merged, ruled_tables
from .upright import as_table_text

_MOST_CHARACTERS = 200_000


@dataclass
class ReadPage:
    sheet: Sheet
    frame: Frame
    needs_ocr: bool
    unreadable: bool  # a font has no map to Unicode
    hides_text: bool
    leftward: bool  # it has text that runs from the right
    characters: int
    can_be_drawn: bool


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


def _watermarks(words: list[Word]) -> list[Word]:
    """Large words that are pale, or that lie across the text."""
    usual = statistics.median(word.size for word in words) if words else 0
    large = [word for word in words if word.size > 2 * usual or word.pale][:50]

    def is_behind_text(mark: Word) -> bool:
        below = (
            word for word in words if word.size < mark.size / 2 and mark.left < word.left < word.right < mark.right
        )
        return sum(0.1 < (mark.base - word.base) / mark.size < 0.6 for word in below) > 1

    found = {(round(word.base), word.size) for word in large if word.pale or is_behind_text(word)}
    return [word for word in large if (round(word.base), word.size) in found]


def read_page(page: Any, number: int) -> ReadPage:
    parts = list(itertools.islice(objects(page.raw), MOST_OBJECTS))
    covered, text_page = Covered(page, parts), page.get_textpage()
    if text_page.count_chars() > _MOST_CHARACTERS:
        raise UnreadableError(f"page {number} has more than {_MOST_CHARACTERS:,} characters; export smaller pages")
    characters = Characters(text_page, covered)
    amounts = {turns: sum(len(word.text) for word in characters.words[turns]) for turns in range(4)}
    # A table's upright headers may have more letters than its rows.
    turns = max(amounts, key=lambda turns: amounts[turns] * (3 if turns == page.get_rotation() // 90 else 1))
    mostly_lost = characters.unreadable > 0.3 * sum(amounts.values())
    box = page.get_bbox()
    (left, right), (top, bottom) = map(
        sorted, zip(turned(box[0], box[1], turns), turned(box[2], box[3], turns), strict=True)
    )

    def frame(x: float, y: float) -> tuple[float, float]:
        across, down = turned(x, y, turns)
        return across, down - top

    def legible(words: list[Word]) -> list[Word]:
        """Among readable text, an unknown character stays as a sign, so that micrometres do not become metres."""
        return [word for word in words if word.text.strip(UNKNOWN)] if mostly_lost else words

    def is_on_page(span: Span) -> bool:
        """A line that runs over the edge stays whole."""
        return span.right > left and span.left < right and 0 < span.base < bottom - top + span.size

    words = held = legible(characters.words.pop(turns))
    for word in words:
        word.base -= top
    if not all(left < word.left < right and 0 < word.base < bottom - top for word in words):
        words = [word for span in spans(words) if is_on_page(span) for word in span.words]
    hides_text = characters.hidden > 0 or len(words) < len(held)
    _lower_drop_caps(words)
    if marks := _watermarks(words):
        words = [word for word in words if not any(word is mark for mark in marks)]
    drawing = drawn(parts, frame)
    horizontal, vertical = strike(words, merged(drawing.horizontal)), merged(drawing.vertical)
    others = {(own - turns) % 4 if own < 4 else 4: spans(legible(found)) for own, found in characters.words.items()}
    in_tables, asides = as_table_text(others, frame, words, horizontal, vertical)
    asides = [
        span
        for span in asides
        if box[0] <= span.words[0].start[0] <= box[2] and box[1] <= span.words[0].start[1] <= box[3]
    ]
    asides += spans(marks)
    words = sorted(words + in_tables, key=lambda word: word.order) if in_tables else words
    add_addresses(page, frame, words)
    add_values(page, number, frame, words)
    for span in asides:
        span.aside = True
    sheet = Sheet(number, bottom - top, ruled_tables(words, horizontal, vertical), horizontal, asides)
    count, pictured = sum(len(word.text) for word in words), drawing.pictured / ((right - left) * (bottom - top) or 1)
    scanned = (count < 100 and pictured > 0.5) or (not words and not asides and (pictured or drawing.shapes > 50))
    leftward = any(RIGHT_TO_LEFT.search(word.text) for word in words)
    return ReadPage(
        sheet,
        frame,
        bool(scanned or mostly_lost),
        bool(characters.unreadable),
        hides_text,
        leftward,
        count,
        can_be_drawn(parts),
    )
