"""Printing. Results go to standard output and progress to standard error. Users' text is never read as markup."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TimeRemainingColumn
from rich.text import Text

from .._core.files import as_line
from .._show.blocks import Block, Table, flattened, printable, rich_table

_LOG_SECONDS = 15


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
    _console().print(rich_table(header, rows))
    say()


def show(blocks: Iterable[Block]) -> None:
    for block in flattened(blocks):
        say_table(*block) if isinstance(block, Table) else say(*block)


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
