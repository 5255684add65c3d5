"""Writing the server's log, so that no state of its files or its disk holds up an answer.

Files are opened for each write and locked meanwhile. So they can be rotated, and replicas can share them.
"""

import contextlib
import datetime
import logging
import queue
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple, Self

from filelock import FileLock

from haystack_integrations.components.craig.errors import CraigError
from haystack_integrations.components.craig.permissions import create_file, make_folder

from .._runs.doubt import counted
from .._runs.folder import INFO, RESULTS, Run
from .._runs.info import RunDescription
from .._runs.log_folders import FEEDBACK, is_vacant, places_for_a_run, runs_of
from .._runs.settings import in_words
from .._runs.writer import append_lines, changes_between, line_of, new_run, write_info
from .retention import remove_older

logger = logging.getLogger(__name__)
_MOST_WAITING, _LOCK_SECONDS, _OPENING_SECONDS, _STALL_SECONDS = 1000, 30, 2, 5
_DAY, _HOUR = 86400, 3600
_NOUNS = {RESULTS: "record", FEEDBACK: "rating"}
_OURS = re.compile(r"(results|feedback)\.jsonl([.-][0-9]+(\.(gz|bz2|xz|zst))?)?")  # also as logrotate names them


class _Entry(NamedTuple):
    file: str
    value: Mapping[str, Any]
    is_kept: Future[bool]
    since: float


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    create_file(folder / ".lock")
    with FileLock(folder / ".lock", timeout=_LOCK_SECONDS, poll_interval=0.005):
        yield


class Log:
    """Open it with `with`. All work is done on its own thread. `on_drop` hears of each entry that is not kept."""

    def __init__(self, folder: str | Path, description: RunDescription, days: float | None = None) -> None:
        self._folder, self._description, self._days = Path(folder).expanduser().resolve(), description, days
        self.on_drop: Callable[[str, str], None] = lambda _what, _cause: None
        self._failure: str | None = None
        self._run: Path | None = None
        self._dropped: Counter[str] = Counter()
        self._waiting: queue.SimpleQueue[_Entry | None] = queue.SimpleQueue()
        self._unwritten: dict[Future[bool], _Entry] = {}
        self._has_begun = threading.Event()
        self._thread = threading.Thread(target=self._work, name="craig-log", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self._has_begun.wait(_OPENING_SECONDS)
        return self

    def __exit__(self, *_error: object) -> None:
        self._waiting.put(None)
        self._thread.join(_STALL_SECONDS)
        self._settle(list(self._unwritten.values()), "log_stalled", "its disk did not answer in time")
        if self._dropped:
            told = " and ".join(counted(count, noun) for noun, count in self._dropped.items())
            logger.warning("In all, %s could not be written to the log %s.", told, self._folder)

    @property
    def problem(self) -> str | None:
        is_stalled = any(
            time.monotonic() > entry.since + _STALL_SECONDS for entry in list(self._unwritten.values())[:1]
        )
        return "its disk does not answer" if is_stalled else self._failure

    @property
    def waiting(self) -> int:
        return len(self._unwritten)

    def add(self, file: str, value: Mapping[str, Any]) -> Future[bool]:
        """Its result tells whether the value is on disk."""
        entry = _Entry(file, value, Future(), time.monotonic())
        entry.is_kept.set_running_or_notify_cancel()  # so that a caller who stops waiting does not cancel it
        self._unwritten[entry.is_kept] = entry
        if self.waiting > _MOST_WAITING:
            self._settle([entry], "log_stalled", "too many entries are waiting for its disk")
        else:
            self._waiting.put(entry)
        return entry.is_kept

    def _settle(self, entries: list[_Entry], cause: str | None = None, why: object = None) -> None:
        for entry in entries:
            if not self._unwritten.pop(entry.is_kept, None):  # it was given up at the end
                continue
            if cause:
                self._dropped[noun := _NOUNS[entry.file]] += 1
                self.on_drop(noun, cause)
                told = f"its {noun} is not in the log ({why}). Lost so far: {self._dropped[noun]}"
                logger.error("%s: %s.", entry.value["id"], told, extra={"id": entry.value["id"]})
            entry.is_kept.set_result(not cause)

    def _open(self) -> Path:
        """The run that has our settings, if need be a new one. Replicas that start together find the same."""
        ours, earlier = new_run(self._folder, self._description), runs_of(self._folder)
        for place in places_for_a_run(self._folder):
            if found := next((run for run in runs_of(self._folder) if not changes_between(run, ours)), None):
                if found.path != self._folder:
                    logger.info("The log goes on in %s, which has these settings.", found.path)
                return found.path
            if is_vacant(place):
                make_folder(place)
                with _locked(place):
                    if not is_vacant(place):
                        continue
                    write_info(Run(place, ours.info | {"log": [self._folder.name, place.name]}))
                    create_file(place / RESULTS)
                break
        if place != self._folder:
            why = "is no run that can be read"
            why = f"has other settings ({in_words(changes_between(earlier[-1], ours))})" if earlier else why
            logger.warning("The log begins a new run in %s, as %s %s.", place, (earlier or [ours])[-1].path, why)
        return place

    def _write(self, file: str, entries: list[_Entry]) -> None:
        try:
            if self._run is None or not (self._run / INFO).exists():
                self._run = self._open()
            with _locked(self._run):
                now = {"logged": datetime.datetime.now(datetime.UTC).isoformat(timespec="microseconds")}
                lines = b"".join(line_of({**entry.value, **now}) for entry in entries)
                create_file(self._run / file, like=self._run / RESULTS)
                append_lines(self._run / file, lines)
        except Exception as error:  # or the thread would end, and every later entry with it
            why = getattr(error, "strerror", None) or getattr(error.__context__, "strerror", None) or error
            if not self._failure:
                logger.error("The log %s cannot be written (%s). Answers go on, but are not kept.", self._folder, why)
            self._failure = str(why)
            self._settle(entries, "log_failed", why)
        else:
            if self._failure and file == RESULTS:  # a short rating may still fit on a full disk
                logger.warning("The log %s can be written again.", self._folder)
                self._failure = None
            self._settle(entries)

    def _expire(self, days: float) -> None:
        for run in (run for run in runs_of(self._folder) if run.info.get("kind") == "serve"):
            for file in (file for file in run.path.glob("*.jsonl*") if _OURS.fullmatch(file.name)):
                try:
                    with _locked(run.path):
                        removed = remove_older(file, time.time() - days * _DAY, is_rotated=file.name not in _NOUNS)
                except (OSError, CraigError) as error:
                    logger.error("Old entries could not be removed from %s: %s", file, error)
                else:
                    if removed:
                        logger.info("Removed from %s: %s older than %g days.", file, counted(removed, "line"), days)

    def _work(self) -> None:
        self._write(RESULTS, [])
        due, taken = 0.0, list[_Entry | None]()
        while None not in taken:
            if self._days and time.monotonic() >= due:
                self._expire(self._days)
                due = time.monotonic() + max(1, min(_HOUR, self._days * _DAY / 10))
            self._has_begun.set()
            taken = []
            with contextlib.suppress(queue.Empty):
                taken.append(self._waiting.get(timeout=max(0, due - time.monotonic()) if self._days else None))
            taken += [self._waiting.get() for _ in range(self._waiting.qsize())]
            for file in _NOUNS:
                if entries := [entry for entry in taken if entry and entry.file == file]:
                    self._write(file, entries)
