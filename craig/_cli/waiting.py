"""Showing what is happening whenever a command has been silent for a while.

The components announce each slow step in a log. A terminal gets a line that gives way to any other output, and a
pipe gets each step's name once.
"""

import contextlib
import itertools
import logging
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, TextIO

from .._show.blocks import printable

_ACTIVITY = logging.getLogger("haystack_integrations.components.craig.activity")
_TICK, _PATIENCE_OF_A_TERMINAL, _PATIENCE_OF_A_PIPE = 0.1, 0.7, 1.8  # seconds


class _Status(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.guard = threading.RLock()
        self.listener: Callable[[str], None] | None = None
        self.begin(sys.stderr)

    def begin(self, stream: TextIO) -> None:
        self._stream, self._step, self._said = stream, "", set[str]()
        self._drawn = self._mid_line = False
        self._quiet_since = self._step_since = time.monotonic()

    def emit(self, record: logging.LogRecord) -> None:
        if self.listener:
            self.listener(record.getMessage())
        self.step(record.getMessage())

    def step(self, name: str) -> None:
        """An empty name means that nobody is waiting."""
        with self.guard:
            if not self._step or not name:
                self.clear()
                self._said.clear()
                self._quiet_since = time.monotonic()
            if name != self._step:
                self._step, self._step_since = printable(name), time.monotonic()

    def clear(self) -> None:
        if self._drawn:
            print("\r\x1b[K", end="", file=self._stream, flush=True)
        self._drawn = False

    def saw(self, text: str, stream: TextIO) -> None:
        """Of output on its way to the user."""
        self.clear()
        self._quiet_since = time.monotonic()
        if stream is self._stream or stream.isatty():
            self._mid_line = not text.endswith("\n")

    def draw(self, frame: str) -> None:
        with self.guard:
            now, on_screen = time.monotonic(), self._stream.isatty()
            patience = _PATIENCE_OF_A_TERMINAL if on_screen else _PATIENCE_OF_A_PIPE
            if not self._step or self._mid_line or now < self._quiet_since + patience:
                return
            if on_screen:
                line = f"{frame} {self._step} ({now - self._step_since:.0f} s)"
                print(
                    f"\r{line[: shutil.get_terminal_size().columns - 1]}\x1b[K", end="", file=self._stream, flush=True
                )
                self._drawn = True
            elif self._step not in self._said:
                print(f"{self._step}...", file=self._stream, flush=True)
                self._said.add(self._step)
                self._quiet_since = now


_status = _Status()
step = _status.step


class _Watched:
    """A stream that takes the status line away before it writes."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with _status.guard:
            if text:
                _status.saw(text, self._stream)
            return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def showing_waits(first_step: str) -> Iterator[None]:
    done = threading.Event()

    def watch() -> None:
        frames = itertools.cycle("|/-\\")
        with contextlib.suppress(OSError, ValueError):  # the stream was closed
            while not done.wait(_TICK):
                _status.draw(next(frames))

    streams: Any = _Watched(sys.stdout), _Watched(sys.stderr)
    _status.begin(sys.stderr)
    _ACTIVITY.setLevel(logging.DEBUG)
    _ACTIVITY.propagate = False
    _ACTIVITY.addHandler(_status)
    step(first_step)
    threading.Thread(target=watch, name="craig-status", daemon=True).start()
    try:
        with contextlib.redirect_stdout(streams[0]), contextlib.redirect_stderr(streams[1]):
            yield
    finally:
        done.set()
        _ACTIVITY.removeHandler(_status)
        _ACTIVITY.setLevel(logging.NOTSET)
        _ACTIVITY.propagate = True
        step("")


@contextlib.contextmanager
def on_step(listener: Callable[[str], None]) -> Iterator[None]:
    _status.listener = listener
    try:
        yield
    finally:
        _status.listener = None


def show_no_more() -> None:
    """For a server, whose steps are for its clients to wait for."""
    _ACTIVITY.removeHandler(_status)
    step("")
