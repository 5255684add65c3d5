"""Paragraphs from lines, and sentences and tables that go on in the next column or on the next page."""

import itertools
import re
import statistics
from dataclasses import dataclass, replace

from ..._text.sentences import sentences
from ..blocks import Block, Growth
from ..tables import Cell, table
from .headings import Heading, Item
from .hyphens import Joiner
from .parts import Sheet, Span, Table, starts_item

_ENDS = re.compile(r"[.!?:;][\"'”“»«)\]]*+(?:\^\S{1,80}+)?$")


@dataclass
class _Paragraph:
    text: str
    page: int
    last: Span
    is_open: bool  # its last line is full, or it is the only one


@dataclass
class _Rows:
    rows: list[list[Cell]]
    page: int
    ends_page: bool


def _has_columns(line: Span) -> bool:
    """As a row has, of a table that was not recognised."""
    return any(after.left - word.right > 3 * line.size for word, after in itertools.pairwise(line.words))


def _names_numbers(row: list[Cell], above: list[Cell], below: list[Cell]) -> bool:
    """Whether a row has words wherever the rows around it have numbers, as a new table's header does."""
    if not len(row) == len(above) == len(below):
        return False
    places = [n for n in range(1, len(row)) if above[n].text[:1].isdigit() and below[n].text[:1].isdigit()]
    return len(places) > 1 and all(row[n].text[:1].isalpha() for n in places)


class Flow:
    def __init__(self, joiner: Joiner, body_size: float) -> None:
        self._joiner, self._body_size = joiner, body_size
        self._parts: list[_Paragraph | _Rows | Block] = []
        self.doubtful: list[int] = []  # pages

    def add_page(self, items: list[Item], sheet: Sheet) -> None:
        page, asides = sheet.number, sheet.asides
        tables = [item for item in items if isinstance(item, Table)]
        self.doubtful += [page] * any(found.doubtful for found in tables)
        for line in (*items, *(line for found in tables for line in found.lines)):
            if isinstance(line, Span) and any(word.address for word in line.words):  # only now, as they take no room
                line.text = line.written(addresses=True)
        for in_column, column in itertools.groupby(items, lambda item: item is not None):
            parts = list(column) if in_column else []
            right = max((part.right for part in parts if isinstance(part, Span)), default=0)
            first = True
            for is_text, run in itertools.groupby(parts, lambda part: isinstance(part, Span)):
                for part in (
                    self._paragraphs([line for line in run if isinstance(line, Span)], right, page) if is_text else run
                ):
                    if isinstance(part, Heading):
                        self._parts.append(Block(part.text, "heading", min(part.level, 20), page=page))
                    elif isinstance(part, Table):
                        self._add_table(part, sheet, first)
                    elif isinstance(part, _Paragraph) and not (first and self._continue(part)):
                        self._parts.append(part)
                    # A line in small type at the top is a header that does not repeat.
                    first = first and isinstance(part, _Paragraph) and part.last.size < 0.9 * self._body_size
        if asides:
            self._parts.append(_Paragraph("\n".join(span.text for span in asides), page, asides[-1], False))

    def _paragraphs(self, lines: list[Span], right: float, page: int) -> list[_Paragraph]:
        pitches = [(after.base - line.base) / line.size for line, after in itertools.pairwise(lines)]
        usual = statistics.median_low([pitch for pitch in pitches if 0.9 < pitch < 2.6] or [1.2])
        found, margin = [], min((line.left for line in lines if line.words[0].fixed), default=0)
        texts: list[str] = []
        for line, after, pitch in itertools.zip_longest(lines, lines[1:], pitches):
            width = (line.right - line.left) / (right - line.left or 1)
            if after is None or pitch > 1.25 * usual or abs(after.size - line.size) > 0.08 * line.size:
                found.append(_Paragraph("".join([*texts, line.text]), page, line, width > 0.7))
                texts = []
                continue
            text, joint = self._joiner.joint(line.text, after.text)
            room = right - line.right > after.words[0].right - after.left + 1.5 * line.size
            reads_on = not _ENDS.search(text) and (after.text[:1].islower() or (width > 0.7 and not room))
            reads_on = reads_on and not (room and line.bold and not after.bold)
            is_code = line.words[-1].fixed and after.words[0].fixed and line.words[0].fixed
            is_row = _has_columns(line) and (_has_columns(after) or not after.text[:1].islower())
            stands = is_code or is_row or starts_item(after.text)
            if stands or (joint and not reads_on and (room or line.bold != after.bold)):
                indent = round((after.left - margin) / (0.6 * after.size)) if is_code else 0
                text, joint = line.text, "\n" + " " * min(indent, 40)
            texts += [text, joint]
        return found

    def _continue(self, paragraph: _Paragraph) -> bool:
        """Give a sentence's end to the paragraph that it began in, past any footnotes. True if nothing is left."""
        for before in self._parts[:-8:-1]:
            if not isinstance(before, _Paragraph) or before.page < paragraph.page - 1:
                return False
            if abs(before.last.size - paragraph.last.size) < 0.05 * before.last.size and not before.last.aside:
                break
        else:
            return False
        lower, split = paragraph.text[:1].islower(), before.text.endswith("-")
        is_prose = before.is_open and before.last.text.count(" ") > 2 and before.last.bold == paragraph.last.bold
        if _ENDS.search(before.text) or starts_item(paragraph.text):
            return False
        if not (lower or split or is_prose) or before.last.words[0].fixed != paragraph.last.words[0].fixed:
            return False
        end = sentences(paragraph.text.partition("\n")[0])[0]
        before.text = "".join(self._joiner.joint(before.text, end)) + end
        paragraph.text = paragraph.text[len(end) :].strip()
        if not paragraph.text:
            before.last, before.is_open = paragraph.last, paragraph.is_open and len(before.text) < 5000
        return not paragraph.text

    def _add_table(self, found: Table, sheet: Sheet, first: bool) -> None:
        def cell(lines: list[Span], across: int, down: int) -> Cell:
            text = self._joiner.joined([line.text for line in lines])
            return Cell(text, across, down, bool(lines) and all(line.bold for line in lines))

        rows = [list(itertools.starmap(cell, row)) for row in found.rows]
        before = self._parts[-1] if self._parts else None
        if first and isinstance(before, _Rows) and before.page == sheet.number - 1 and before.ends_page:
            rows = self._go_on(before.rows, rows, all(line.bold for lines, _, _ in found.rows[0] for line in lines))
        if rows:
            self._parts.append(_Rows(rows, sheet.number, found.bottom > 0.7 * sheet.height))

    def _go_on(self, earlier: list[list[Cell]], rows: list[list[Cell]], starts_bold: bool) -> list[list[Cell]]:
        """The rows under the table's header, less the rest of a row that the page's end cut."""
        header = [replace(cell, rows=1) for cell in earlier[0]]
        repeats = [cell.text for cell in header] == [cell.text for cell in rows[0]]
        fits = sum(cell.columns for cell in header) == sum(cell.columns for cell in rows[0])
        is_new = starts_bold or (len(rows) > 1 and _names_numbers(rows[0], earlier[-1], rows[1]))
        if not fits or (is_new and not repeats):
            return rows
        rows = rows[repeats:]
        is_rest = rows and not rows[0][0].text and any(cell.text[:1].islower() and " " in cell.text for cell in rows[0])
        if is_rest and len(rows[0]) == len(earlier[-1]):
            pairs = zip(earlier[-1], rows.pop(0), strict=True)
            earlier[-1] = [replace(cell, text=self._joiner.joined([cell.text, rest.text])) for cell, rest in pairs]
        return [header, *rows] if rows else []

    def blocks(self, growth: Growth) -> list[Block]:
        blocks = []
        for part in self._parts:
            if isinstance(part, _Rows):
                blocks += table(part.rows, growth, part.page)
            else:
                blocks.append(part if isinstance(part, Block) else Block(part.text, page=part.page))
        return blocks
