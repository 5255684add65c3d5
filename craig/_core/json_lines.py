"""Standard error as one JSON object for each line."""

import contextlib
import contextvars
import datetime
import io
import json
import logging
import os
import sys
from collections.abc import Iterator

logger = logging.getLogger(__name__)
# The ids of the request at work, which every line within it gets.
log_fields: contextvars.ContextVar[dict[str, str]] = contextvars.ContextVar("log_fields")
_EXTRAS = ("id", "part", "route", "status", "seconds", "scores")


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.datetime.fromtimestamp(record.created, datetime.UTC).isoformat(timespec="milliseconds")
        line = {"time": time, "level": record.levelname.lower(), "message": super().format(record)}
        extras = {name: getattr(record, name) for name in _EXTRAS if hasattr(record, name)}
        return json.dumps(line | log_fields.get({}) | extras, default=str)


class _Printed(io.TextIOBase):
    def write(self, text: str) -> int:
        if text.strip():
            logger.info("%s", text.strip())
        return len(text)


@contextlib.contextmanager
def in_json() -> Iterator[None]:
    """Also what is printed there, as by a library."""
    (handler := logging.StreamHandler(sys.stderr)).setFormatter(_Formatter())
    logging.basicConfig(handlers=[handler], force=True)
    logging.raiseExceptions = False  # a report of a failed write would be logged in turn
    logger.setLevel(logging.INFO)
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    with contextlib.redirect_stderr(_Printed()):
        yield
