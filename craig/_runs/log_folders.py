"""Where a server's log lies. It is one run for each set of settings: `NAME`, then `NAME-2` and so on."""

import contextlib
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from haystack_integrations.components.craig.errors import InputError

from .folder import INFO, Run, load_run

FEEDBACK = "feedback.jsonl"


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def is_vacant(folder: Path) -> bool:
    """A new volume has `lost+found`."""
    if os.path.lexists(folder) and not folder.is_dir():
        return False
    return all(entry.name.startswith(".") or entry.name == "lost+found" for entry in _entries(folder))


def _later_folders(log: Path) -> list[Path]:
    numbered = re.escape(log.name) + "-[0-9]+"
    found = [entry for place in (log.parent, log) for entry in _entries(place) if re.fullmatch(numbered, entry.name)]
    return sorted(found, key=lambda folder: (len(folder.name), folder))


def runs_of(log: Path) -> list[Run]:
    """The folder's own run, and those that a server with this `--log` has begun later. Not copies or damaged ones."""
    log, found = log.resolve(), []
    for folder in (log, *_later_folders(log)):
        with contextlib.suppress(InputError):
            if (run := load_run(folder)).path == log or run.info.get("log") == [log.name, folder.name]:
                found.append(run)
    return found


def places_for_a_run(log: Path) -> Iterator[Path]:
    """Later ones stand inside the folder where beside it they would be lost, or among other people's files."""
    is_a_home = log.is_dir() and not (log / INFO).exists() and not is_vacant(log)
    is_enclosed = log.is_dir() and (os.path.ismount(log) or not os.access(log.parent, os.W_OK))
    yield log
    yield from ((log if is_a_home or is_enclosed else log.parent) / f"{log.name}-{n}" for n in itertools.count(2))


def neighbours(run: Path) -> list[Path]:
    """The folders with ratings beside, above and inside this one."""
    return [each for each in (run.parent, *_entries(run.parent), *_entries(run)) if os.path.isfile(each / FEEDBACK)]  # noqa: PTH113 - it never raises


def runs_in(source: str | Path | Run) -> list[Run]:
    """All runs of a log, or of a folder that holds the logs of several replicas."""
    if isinstance(source, Run):
        return [source]
    inner = [] if (Path(source) / INFO).exists() else [entry for entry in _entries(Path(source)) if entry.is_dir()]
    found = {run.path: run for log in (Path(source), *inner) for run in runs_of(log)}
    return list(found.values()) or [load_run(source)]
