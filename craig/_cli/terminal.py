"""Printing. Results go to standard output and progress to standard error. Users' text is never read as markup."""

import contextlib
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from .._core.files import as_line

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LOG_SECONDS = 15


def printable(text: str) -> str:
    """Without the control characters through which a document could drive the terminal."""
    return _CONTROL.sub("", text)


def _console() -> Console:
    return Console(highlight=False, width=None if sys.stdout.isatty() else 120)


def width() -> int:
    return _console().width


def say(text: str = "", style: str = "", indent: int = 0) -> None:
    line = Text(printable(text), style)
    if indent and sys.stdout.isatty():
        _console().print(Padding(line, (0, 0, 0, indent), expand=False))
    else:
        _console().print(Text(" " * indent) + line, soft_wrap=True)


def note(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def say_json(value: Any) -> None:
    print(as_line(value), flush=True)


def say_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in header:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    _console().print(table)
    say()


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar from the first report on; in a log, a line now and then."""
    columns = SpinnerColumn("line"), label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task, last = bar.add_task(label), -float("inf")

    def report(done: int, total: int) -> None:
        nonlocal last
        if sys.stderr.isatty():
            bar.update(task, completed=done, total=total)
            bar.start()
        elif done == total or time.monotonic() > last + _LOG_SECONDS:
            last = time.monotonic()
            note(f"{label} {done}/{total}")

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
