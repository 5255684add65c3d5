"""Removing the old lines of a log's file."""

import datetime
import json
from collections.abc import Iterable
from pathlib import Path

from .._core.files import write_whole


def _logged(line: bytes) -> float | None:
    try:
        return datetime.datetime.fromisoformat(json.loads(line)["logged"]).timestamp()
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _old_part(lines: Iterable[bytes], limit: float) -> tuple[int, int]:
    """Its lines and bytes. A line that does not tell its time is as old as the next one that does."""
    old, size = (0, 0), 0
    for number, line in enumerate(lines, start=1):
        size += len(line)
        if (logged := _logged(line)) is not None:
            if logged >= limit:
                break
            old = number, size
    return old


def remove_older(file: Path, limit: float, *, is_rotated: bool = False) -> int:
    """How many lines were removed. A rotated copy may be compressed, so it goes whole, once its last line is old."""
    with file.open("rb") as lines:
        if file.stat().st_mtime < limit:
            count = sum(1 for _ in lines)
            if is_rotated:
                file.unlink()
            elif count:
                file.write_bytes(b"")
            return count
        count, size = (0, 0) if is_rotated else _old_part(lines, limit)
        if count:
            lines.seek(size)
            write_whole(file.resolve(), lines)
    return count
