"""Turning the rows that DeepEval and Langfuse export into plain cells."""

import contextlib
import logging
import re
from collections.abc import Collection, Iterator
from typing import Any

from ..errors import InputError
from . import _cells as cells
from ._fields import BORROWED, FIELD_OF, Columns, normal
from ._nested import RawRow

logger = logging.getLogger(__name__)

_METADATA = ("metadata", "additionalmetadata", "customcolumnkeyvalues")
_LANGFUSE_COLUMNS = ("id", "status", "input", "expectedoutput", "metadata")
# The keys under which an object holds its text: those of the first set, or else of the second.
_KEYS = {
    "user_input": (
        {name for name, field in FIELD_OF.items() if field == "user_input"} | {"userquestion", "userquery"},
        {"input", "text", "prompt", "content", "message", "messages", "usermessage"},
    ),
    "reference": (
        {name for name, field in FIELD_OF.items() if field in ("reference", "response")} | {"expectedoutput"},
        {"expected", "output", "text", "content"},
    ),
}
# DeepEval joins chunks with a bar. One between spaces, or in the rule of a Markdown table, is part of a chunk.
_JOINT = re.compile(r"(?<=[^\s|])(?<!-[-:])\||\|(?=[^\s|])(?![-:]-)")
_SOURCE_MARK = re.compile(r"\Adeepeval_source=.*?,deepeval_context=")


def _chunks(value: Any) -> list[str]:
    chunks = cells.as_chunks(value)
    if isinstance(value, str) and chunks == [cells.as_text(value)]:
        chunks = _JOINT.split(chunks[0])
    return [_SOURCE_MARK.sub("", chunk) for chunk in chunks]


def _spread(header: str, value: Any) -> dict[str, Any]:
    """An object's values as columns of their own, named `header.key`."""
    if not isinstance(value, dict):
        return {header: value}
    return {name: cell for key, item in value.items() for name, cell in _spread(f"{header}.{key}", item).items()}


def _conversation(header: str, messages: list[Any]) -> tuple[str, dict[str, Any]]:
    """The last message is the question. A system prompt or a tool's result is no turn, and becomes a tag."""
    turns, others = [], dict[str, Any]()
    for message in messages:
        role, text = cells.role_of(message), cells.as_message_text(message.get("content"))
        if role in ("user", "assistant"):
            turns += [{"role": role, "content": text}] if text else []
        else:
            others[f"{header}.{message.get('role', role)}"] = text
    if not turns or turns[-1]["role"] != "user":
        raise ValueError("the messages do not end with one of the user's; end them with the question")
    return turns[-1]["content"], others | ({"history": turns[:-1]} if turns[:-1] else {})


def _unwrap(header: str, value: Any, field: str) -> tuple[Any, dict[str, Any]]:
    """The question or reference inside a value, and the rest as further columns."""
    items = value if isinstance(value, list) else [value]
    if items and all(isinstance(item, dict) and ("role" in item or cells.role_of(item)) for item in items):
        if field == "user_input":
            return _conversation(header, items)
        if len(items) == 1:
            return cells.as_message_text(items[0].get("content")), {}
    if isinstance(value, list) and len(value) == 1:
        return _unwrap(header, value[0], field)
    if not isinstance(value, dict):
        return value, {}
    if not (keys := [key for key in value if value[key] not in ([], {})]):
        return None, {}
    keys = next(filter(None, ([key for key in value if normal(str(key)) in names] for names in _KEYS[field])), keys)
    if len(keys) > 1:
        raise ValueError(
            f"any of the keys {', '.join(map(str, keys[:12]))} may hold the {field}; "
            f"choose one, as with --column {field}={header}.{keys[0]}"
        )
    text, others = _unwrap(f"{header}.{keys[0]}", value[keys[0]], field)
    for key, item in value.items():
        if field == "user_input" and normal(str(key)) in ("history", "chathistory", "verlauf"):
            others["history"] = item
        elif key != keys[0]:
            others |= _spread(f"{header}.{key}", item)
    return text, others


class _Export:
    """What one file's headers tell about its cells."""

    def __init__(self, headers: Collection[str], columns: Columns, *, tabular: bool) -> None:
        self.names = {header: normal(header) for header in headers}
        self.fields, self.tabular = columns.fields(headers), tabular
        self.chosen = columns.chosen
        names, exported = set(self.names.values()), columns.asks_in_input(headers)
        # A --column such as `input.text` names a key inside a column.
        self.opened = {normal(key.partition(".")[0]) for key in self.chosen.values() if normal(key) not in names}
        self.langfuse = exported and not names & {"actualoutput", "retrievalcontext"}
        self.spreads_metadata = exported and normal(self.chosen.get("user_input", "")) != "input"
        self.quotes_all = tabular and "datasetid" in names  # as older releases of Langfuse do

    def cells(self, header: str, value: Any) -> dict[str, Any]:
        if self.fields[header] == "reference" and "reference" in self.chosen and isinstance(value, str):
            with contextlib.suppress(ValueError):
                return self._cells(header, value)
            return {header: value}  # the column was named, so all of its text is meant
        return self._cells(header, value)

    def _cells(self, header: str, value: Any) -> dict[str, Any]:
        name, field = self.names[header], self.fields[header]
        spread = field is None and (name in self.opened or (self.spreads_metadata and name in _METADATA))
        if spread or (self.langfuse and (name in _LANGFUSE_COLUMNS or self.quotes_all)):
            value = None if self.tabular and value == "null" else cells.as_value(value)
        if spread:  # where other rows hold an object, a plain text is itself the question or reference
            plain = self.chosen.get(BORROWED.get(name, ""), header)
            return _spread(header if isinstance(value, dict) else plain, value)
        if field in _KEYS and BORROWED.get(name) == field:
            text, others = _unwrap(header, value, field)
            return {header: text, **others}
        if field and BORROWED.get(name) == field:
            if field not in self.chosen and (value is None or (self.tabular and not value.strip())):
                return {}  # nothing was recorded
            return {header: _chunks(value) if field == "retrieved_contexts" else value}
        return {header: value}


def plain_rows(
    rows: list[RawRow], headers: Collection[str], name: str, columns: Columns, *, tabular: bool
) -> Iterator[RawRow]:
    """The rows with one value in each cell, less Langfuse's archived items. Those of other files pass unchanged."""
    export = _Export(headers, columns, tabular=tabular)
    header_of = {field: header for header, field in export.fields.items() if field}
    chunks, response = header_of.get("retrieved_contexts", ""), header_of.get("response", "")
    retrieves = tabular and any(record.get(chunks) for _, record in rows)
    statuses = [header for header in headers if normal(header) == "status"]
    archived = 0
    for place, record in rows:
        if export.langfuse and any(normal(str(record.get(header))) == "archived" for header in statuses):
            archived += 1
            continue
        plain: dict[str, Any] = {}
        for header, value in record.items():
            try:
                plain |= export.cells(header, value)
            except ValueError as error:
                raise InputError(f"{name}, {place}, column '{header}': {error}.") from None
        if retrieves and plain.get(response) and normal(chunks) in BORROWED:
            plain.setdefault(chunks, [])  # a table has the same blank for "none found" and "not recorded"
        yield place, plain
    if archived:
        logger.warning("%s: archived items are left out (%d of %d).", name, archived, len(rows))
