"""Processor time of each parser on its worst awkward text, at 20,000 characters and at ten times that.

Then the time to refuse a test set of one row too many, and of five times as many.
"""

import contextlib
import gc
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import openpyxl

from benchmarks.common import show
from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig.testsets import read_rows
from haystack_integrations.components.craig.testsets._limits import MOST_ROWS
from tests.components.text.awkward import PARSERS, SHAPES, awkward, forget

USUAL = 20_000  # the longest question that the server takes
_ROWS = {  # what stands before the rows, each row, and what stands after
    "csv": ("question,reference\n", "{0},{1}\n", ""),
    "tsv": ("question\treference\n", "{0}\t{1}\n", ""),
    "json": ("[", '{{"question": "{0}", "reference": "{1}"}},', "{}]"),
    "jsonl": ("", '{{"question": "{0}", "reference": "{1}"}}\n', ""),
    "yaml": ("", "- question: {0}\n  reference: {1}\n", ""),
    "xlsx": ("", '<row r="{2}"><c r="A{2}" t="inlineStr"><is><t>{0}</t></is></c></row>', "</sheetData>"),
}


def _seconds(work: Callable[[Any], Any], given: Any) -> float:
    forget()
    start = time.process_time()
    with contextlib.suppress(InputError):
        work(given)
    return time.process_time() - start


def _test_set(file: Path, count: int) -> Path:
    head, row, tail = _ROWS[file.suffix[1:]]
    rows = (row.format(f"How large is fuse {n}?", f"Fuse {n} has 16 A. " * 3, n) for n in range(2, count + 2))
    text = head + "".join(rows) + tail
    if file.suffix != ".xlsx":
        file.write_text(text)
        return file
    book = openpyxl.Workbook()
    book.active.append(["question"])
    book.create_sheet("Notes").append(["Ask the electrician."])
    book.save(empty := file.with_stem("empty"))
    with zipfile.ZipFile(empty) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for member in source.namelist():
            part = source.read(member).decode()
            target.writestr(member, part.replace(tail, text) if member.endswith("sheet1.xml") else part)
    return file


def main() -> None:
    for name, parse in PARSERS.items():
        parse("It weighs 5 kg on 3 May.")  # loads the tables
        gc.freeze()  # or a full collection of the libraries' objects would fall on one of the texts
        worst = max(SHAPES, key=lambda shape: _seconds(parse, awkward(shape, 10 * USUAL)))
        usual, long = (min(_seconds(parse, awkward(worst, size)) for _ in range(3)) for size in (USUAL, 10 * USUAL))
        show(name, shape=worst, usual=usual, ten_times=long, ratio=long / usual)
    with tempfile.TemporaryDirectory() as folder:
        for ending in _ROWS:
            file = Path(folder, f"rows.{ending}")
            first, second = (_seconds(read_rows, _test_set(file, count)) for count in (MOST_ROWS + 1, 5 * MOST_ROWS))
            show(f"refusing {ending}", one_too_many=first, five_times=second)


if __name__ == "__main__":
    main()
