"""Writing a run folder so that it survives any interruption."""

import contextlib
import datetime
import json
import os
import threading
import uuid
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from haystack_integrations.components.craig.errors import InputError, ServiceError
from haystack_integrations.components.craig.permissions import create_file, make_folder
from haystack_integrations.components.craig.records import Record, failures

from .._core.files import as_line, write_whole
from .folder import INFO, RESULTS, Run, load_run, stored_records
from .info import FORMAT_VERSION, RunDescription
from .settings import Difference, differences, in_words, settings_of_run, yardstick_differences


def line_of(record: Mapping[str, Any]) -> bytes:
    return (as_line(record) + "\n").encode(errors="replace")


def new_run(folder: str | Path, description: RunDescription) -> Run:
    """Nothing is written yet."""
    created = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    info = {"format_version": FORMAT_VERSION, "created": created, "craig_version": version("craig-haystack")}
    return Run(Path(folder), info | {"uuid": str(uuid.uuid4())} | json.loads(as_line(description)))


def write_info(run: Run) -> None:
    write_whole(run.path / INFO, json.dumps(run.info, indent=2, ensure_ascii=False) + "\n")


def changes_between(earlier: Run, later: Run) -> list[Difference]:
    """What keeps the one from being continued as the other. A server's run goes on over updates of its index."""

    def identity(run: Run) -> dict[str, Any]:
        testset = run.info.get("testset") or {}
        settings = settings_of_run(run) | ({"index": None} if run.info.get("kind") == "serve" else {})
        return settings | {
            "kind": run.info.get("kind"),
            "repeats": run.info.get("repeats", 1),
            "testset": testset.get("id"),
            "testset.sources": testset.get("sources"),
        }

    return differences(identity(earlier), identity(later)) or yardstick_differences(earlier, later)


def append_lines(file: Path, lines: bytes) -> None:
    """They are on disk, or not there at all. After a line that a kill has cut short, they begin on a new one."""
    with file.open("a+b", buffering=0) as stream:
        size = stream.seek(0, os.SEEK_END)
        stream.seek(max(0, size - 1))
        rest = memoryview(b"\n" * (size and stream.read(1) != b"\n") + lines)
        try:
            while rest:
                rest = rest[stream.write(rest) :]
            os.fsync(stream.fileno())
        except OSError:
            with contextlib.suppress(OSError):
                stream.truncate(size)
            raise


class RunWriter:
    """Holds the folder's lock while open. `finished` has the ids that need no work, `failed` those to try again."""

    def __init__(
        self,
        folder: str | Path,
        description: RunDescription,
        *,
        follows: Mapping[str, str] | None = None,
    ) -> None:
        """`follows` has the id of the turn before each later one, which is asked again whenever that is."""
        self.run = new_run(folder, description)
        self.finished: set[str] = set()
        self.failed: set[str] = set()
        self._follows = follows or {}
        self._file = self.run.path / RESULTS
        self._writing = threading.Lock()
        self._lock = FileLock(self.run.path / ".lock", timeout=0, thread_local=False)

    def __enter__(self) -> Self:
        folder = self.run.path
        try:
            if (
                folder.exists()
                and not (folder / INFO).exists()
                and any(not f.name.startswith(".") for f in folder.iterdir())
            ):
                raise InputError(f"{folder} holds other files and is not a run. Choose a new or empty folder.")
            make_folder(folder)
            create_file(folder / ".lock")
            self._lock.acquire()
        except Timeout:
            raise InputError(f"Another process is writing {folder}. Wait for it, or choose another folder.") from None
        except OSError as error:
            raise InputError(f"{folder} cannot be used as a run folder ({error.strerror}). Choose another.") from None
        try:
            # A folder with no answer in it, as after a mistyped address, starts afresh.
            if (folder / INFO).exists() and any(not r.get("error") for r in load_run(folder).records()):
                self._resume(load_run(folder))
            else:
                write_info(self.run)
            write_whole(self._file, self._lines_to_keep())
        except BaseException:
            self._lock.release()
            raise
        return self

    def __exit__(self, *_error: object) -> None:
        self._lock.release()

    def _resume(self, earlier: Run) -> None:
        if (searched := earlier.info.get("retrieval_only")) != self.run.info.get("retrieval_only"):
            made = f"{earlier.path} was made {'with' if searched else 'without'} --retrieval-only."
            raise InputError(f"{made} Repeat its command to resume it, or choose a new folder.")
        if changes := changes_between(earlier, self.run):
            if all(change["setting"].startswith("testset") for change in changes):
                raise InputError(
                    f"{earlier.path} was made with other settings ({in_words(changes)}): the test set has changed. "
                    "Choose a new folder."
                )
            if all(change["setting"].endswith(".code") for change in changes):
                raise InputError(
                    f"The code of your judge or metric has changed since {earlier.path} was made "
                    f"({in_words(changes)}), so its scores would not match the new ones. Choose a new folder."
                )
            raise InputError(
                f"{earlier.path} was made with other settings ({in_words(changes)}). "
                "Repeat its command to resume it, or choose a new folder."
            )
        self.run = earlier

    def _lines_to_keep(self) -> Iterator[bytes]:
        for _, line, record in stored_records(self._file):
            before = self._follows.get(record["id"])
            if failures(record) or (before and before not in self.finished):
                self.failed.add(record["id"])
            elif record["id"] not in self.finished:
                self.finished.add(record["id"])
                yield line

    def add(self, record: Record) -> None:
        """The record is on disk when this returns."""
        try:
            with self._writing:
                append_lines(self._file, line_of(record))
        except OSError as error:
            raise ServiceError(
                f"{self._file} cannot be written ({error.strerror}). Mend that; the same command resumes."
            ) from None

    def note_weights(self, yardstick: dict[str, Any]) -> None:
        """What the servers show after the work. It fills a gap, and a change leaves the run like no other."""
        recorded = self.run.info["yardstick"]
        now = {name: value for name, value in yardstick.get("revisions", {}).items() if name.startswith("server.")}
        revisions = now | (recorded.get("revisions") or {})
        for change in differences({"revisions": revisions}, {"revisions": revisions | now}):
            revisions[change["setting"].removeprefix("revisions.")] = f"changed during the run {uuid.uuid4()}"
        if now and revisions != recorded.get("revisions"):
            recorded["revisions"] = revisions
            write_info(self.run)

    def finish(self, tags: dict[str, dict[str, str]]) -> None:
        """Put the records in the order of `tags`, which has each row's as they now stand in the test set."""
        places = {r["id"]: (offset, r.get("tags", {})) for offset, _, r in stored_records(self._file)}

        def lines() -> Iterator[bytes]:
            with self._file.open("rb") as stream:
                for name in filter(places.__contains__, tags):
                    stream.seek(places[name][0])
                    line = stream.readline()
                    is_current = places[name][1] == tags[name]
                    yield line if is_current else line_of(json.loads(line) | {"tags": tags[name]})

        write_whole(self._file, lines())
