"""CSV and TSV files."""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Iterator

from ..._text.delimited import QuoteError, allow_cells_up_to, numbered_rows
from ..blocks import Content, Growth, UnreadableError
from ..tables import Cell, check_size
from .layout import Sheet, workbook

_SEPARATORS = "\t;|,"  # where several fit, the comma is more likely a decimal mark
_SAMPLE = 200  # rows


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Tab-separated files often do not quote."""
    is_bare = separator == "\t" and re.search(r'(?:^|\t)"[^"\t\n]*+(?:\t|"[^"\t\n])', text, re.M)
    quoting = csv.QUOTE_NONE if is_bare else csv.QUOTE_MINIMAL
    try:
        yield from numbered_rows(io.StringIO(text), separator, strict=strict, quoting=quoting)
    except QuoteError as error:
        if strict:
            mend = 'write a quote inside a cell as ""'
            raise UnreadableError(f"line {error.line}: a quote is not closed, or text follows it; {mend}") from None


def _widths(text: str, separator: str) -> Counter[int]:
    return Counter(len(cells) for _, cells in itertools.islice(_rows(text, separator), _SAMPLE) if len(cells) > 1)


def _separator(text: str) -> str:
    """That which gives the most rows one width. `csv.Sniffer` is misled by titles and decimal commas."""
    if re.fullmatch(r"[^,\n]*+(?:\n++-?\d[\d.]*+(?:,\d++)?)++", text.strip()):  # one column of numbers
        return "\t"
    fits = {mark: max(_widths(text, mark).values(), default=0) for mark in _SEPARATORS}
    return next(mark for mark in fits if fits[mark] >= 0.8 * max(fits.values()))


def read_delimited(text: str) -> Content:
    allow_cells_up_to(len(text))
    stated = re.match(r'"?sep=(.)"?\n', text)  # Excel's own note
    text = "\n" + text[stated.end() :] if stated else text
    separator = stated[1] if stated else _separator(text)
    check_size(text.count(separator) + text.count("\n"))
    widths, sheet, above = _widths(text, separator), Sheet(""), list[str]()
    usual = max(widths, key=widths.__getitem__, default=1)
    for number, (line, cells) in enumerate(_rows(text, separator, strict=True)):
        filled = [place for place, cell in enumerate(cells) if cell.strip()]
        if len(above) > 1 and filled and filled[-1] >= len(above):
            # A header may be wider than the title above it.
            is_record = any(cell.strip().isdigit() for cell in cells) and not re.search(r"\d", "".join(above))
            if len(above) == usual or is_record:
                mend = f"put double quotes around text that holds “{separator}”"
                raise UnreadableError(f"line {line} has more cells than the {len(above)} above it; {mend}")
        above = max(above, cells, key=len) if filled else []
        for place in filled:
            sheet.put(number, place, Cell(cells[place].strip()))
    return workbook([sheet], Growth(len(text)))
