"""Standard error as one JSON object for each line."""

import contextvars
import datetime
import json
import logging

# The ids of the request at work, which every line within it gets.
log_fields: contextvars.ContextVar[dict[str, str]] = contextvars.ContextVar("log_fields")
_EXTRAS = ("id", "part", "route", "status", "seconds", "scores")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.datetime.fromtimestamp(record.created, datetime.UTC).isoformat(timespec="milliseconds")
        line = {"time": time, "level": record.levelname.lower(), "message": super().format(record)}
        extras = {name: getattr(record, name) for name in _EXTRAS if hasattr(record, name)}
        return json.dumps(line | log_fields.get({}) | extras, default=str)
