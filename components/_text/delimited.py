"""The rows of CSV text, for test sets and for the index alike."""

import csv
from collections.abc import Iterator
from typing import IO, Any


class QuoteError(Exception):
    """A quote is not closed, or text follows it."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


def allow_cells_up_to(length: int) -> None:
    """The whole process shares the csv module's limit, so it is only ever raised, and no reader may rely on it."""
    csv.field_size_limit(max(csv.field_size_limit(), length))


def numbered_rows(stream: IO[str], delimiter: str, *, strict: bool, quoting: Any) -> Iterator[tuple[int, list[str]]]:
    """Each row from the stream's start, with the number of its first line."""
    stream.seek(0)
    reader = csv.reader(stream, delimiter=delimiter, quoting=quoting, strict=strict, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise QuoteError(start) from None
