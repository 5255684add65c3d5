"""CSV and TSV files."""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Iterator

from ..blocks import Content, Growth, UnreadableError
from ..tables import Cell, check_size
from .layout import Sheet, workbook

_SEPARATORS = "\t;|,"  # where several fit, the comma is more likely a decimal mark
_SAMPLE = 200  # rows


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each row with the number of its first line."""
    quotes = separator != "\t" or not re.search(r'(?:^|\t)"[^"\t\n]*+(?:\t|"[^"\t\n])', text, re.M)
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, strict=strict, skipinitialspace=True, quotechar='"' if quotes else None
    )
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        if strict:
            mend = 'write a quote inside a cell as ""'
            raise UnreadableError(f"line {start}: a quote is not closed, or text follows it; {mend}") from None


def _fit(text: str, separator: str) -> int:
    """How many of the first rows have one width. `csv.Sniffer` is misled by titles and decimal commas."""
    widths = Counter(len(cells) for _, cells in itertools.islice(_rows(text, separator), _SAMPLE) if len(cells) > 1)
    return max(widths.values(), default=0)


def read_delimited(text: str) -> Content:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    stated = re.match(r'"?sep=(.)"?\n', text)  # Excel's own note
    text = "\n" + text[stated.end() :] if stated else text
    fits = {mark: _fit(text, mark) for mark in _SEPARATORS}
    separator = stated[1] if stated else next(mark for mark in fits if fits[mark] >= 0.8 * max(fits.values()))
    check_size(text.count(separator) + text.count("\n"))
    sheet, width, previous = Sheet(""), 0, list[str]()
    for number, (line, cells) in enumerate(_rows(text, separator, strict=True)):
        filled = [place for place, cell in enumerate(cells) if cell.strip()]
        if width and len(previous) == width and filled and filled[-1] >= width:
            mend = f"put double quotes around text that holds “{separator}”"
            raise UnreadableError(f"line {line} has more cells than the {width} above it; {mend}")
        has_values = len(filled) > 1 and any(cell.strip()[:1].isdigit() for cell in cells)
        width = len(cells) if len(cells) == len(previous) and has_values and len(cells) > 1 else width * bool(filled)
        previous = cells
        for place in filled:
            sheet.put(number, place, Cell(cells[place].strip()))
    return workbook([sheet], Growth(len(text)))
