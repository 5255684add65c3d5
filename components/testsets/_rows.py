"""The one reader of test sets. It checks every row before it returns one."""

import logging
import os
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .._core.decoding import decode
from .._core.digest import digest
from .._text.words import question_key, squash
from ..errors import InputError
from ..records import Turn
from . import _cells as cells
from ._exports import plain_rows
from ._fields import Columns, looks_like_reference, normal
from ._given import read_given
from ._limits import MOST_MEGABYTES, MOST_TURNS, check_row_count, check_value_count
from ._nested import RawRow, read_json, read_yaml
from ._tables import read_delimited

logger = logging.getLogger(__name__)

Rows = str | Path | Iterable[Any]  # a file, a list of dictionaries or of questions, or a DataFrame
_TEXT_READERS: dict[str, Callable[[str, str, Columns], Iterator[RawRow]]] = {
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".txt": read_delimited,
    ".json": read_json,
    ".jsonl": read_json,
    ".ndjson": read_json,
    ".yaml": read_yaml,
    ".yml": read_yaml,
}
_CELL_READERS: dict[str, Callable[[Any], Any]] = {
    "retrieved_contexts": cells.as_chunks,
    "history": cells.as_history,
    "unanswerable": cells.as_flag,
    "model_drafted": cells.as_flag,
    "groups": cells.as_groups,
    "forbidden": cells.as_texts,
}
_SOURCE_READERS = {"reference_documents": cells.as_paths, "reference_contexts": cells.as_chunks}


@dataclass(slots=True)
class Row:
    """One question. `response` and `retrieved_contexts` are None where the file has no such column."""

    id: str
    user_input: str
    reference: str | None = None
    response: str | None = None
    retrieved_contexts: list[str] | None = None
    history: list[Turn] = field(default_factory=list)
    tags: dict[str, str] = field(default_factory=dict)
    place: str = field(default="", compare=False)
    unanswerable: bool | None = None  # None where the file does not say
    reference_documents: list[str] = field(default_factory=list)
    reference_contexts: list[str] = field(default_factory=list)
    model_drafted: bool | None = None
    groups: list[str] | None = None  # the asker's. None where the file has no such column
    forbidden: list[str] = field(default_factory=list)  # texts that the asker must not learn
    conversation: str | None = None  # its name, where it has several rows
    turn: int = 0  # in it, from 1
    script: str = ""  # a digest of its questions
    repeat: int = 0  # from 1, where the question is asked several times
    earlier_chunks: list[str] = field(default_factory=list)  # of the turn before, while a conversation is played

    def tag(self, header: str) -> str | None:
        """The cell of a further column, whatever the letter case and spacing of its header."""
        return next((value for name, value in self.tags.items() if normal(name) == normal(header)), None)

    def digest(self, *, with_answer: bool = False) -> str:
        """Changes whenever what is asked or expected does."""
        answer = [self.response, self.retrieved_contexts] if with_answer else []
        said = [] if self.unanswerable is None else [self.unanswerable]
        turn = [self.script, self.turn] if self.script else []
        rights = [self.groups, self.forbidden] if self.groups or self.forbidden else []
        return digest([self.id, self.user_input, self.history, self.reference, *answer, *said, *turn, *rights])


def name_of(rows: Rows) -> str:
    """For messages."""
    if isinstance(rows, str | os.PathLike):
        return str(rows)
    return "DataFrame" if hasattr(rows, "columns") else "list"


def _raw_rows(path: Path, columns: Columns) -> Iterator[RawRow]:
    name, suffix = str(path), path.suffix.lower()
    if not path.is_file():
        raise InputError(f"There is no file {name}. Check the path.")
    if suffix not in (*_TEXT_READERS, ".xlsx", ".xlsm"):
        raise InputError(f"{name} is of an unknown type. Save it as .csv, .tsv, .xlsx, .json, .jsonl or .yaml.")
    if path.stat().st_size > MOST_MEGABYTES * 1e6:
        raise InputError(f"{name} is larger than {MOST_MEGABYTES} MB. Split it.")
    try:
        data = path.read_bytes()
        text = None if suffix not in _TEXT_READERS or data.startswith(b"PK\x03\x04") else decode(data)
    except (OSError, ValueError) as error:
        raise InputError(f"{name} cannot be read: {error}.") from None
    if text is not None:
        if fenced := re.fullmatch(r"(\s*)```\w*[ \t]*(\r?\n.*\n)```\s*", text, re.S):  # as copied from a chat
            text = fenced[1] + fenced[2]
        return _TEXT_READERS[suffix](text, name, columns)
    from ._workbook import read_workbook  # openpyxl is slow to import

    return read_workbook(data, name, columns)


def _holds_something(value: Any) -> bool:
    return bool(value.strip()) if isinstance(value, str) else value not in (None, [])


def _filled(value: Any) -> bool:
    return value is False or bool(value)


def _sources(name: str, value: Any, where: str) -> dict[str, list[str]]:
    """Such a column is a tag too, and only that where it has another shape."""
    try:
        return {name: _SOURCE_READERS[name](value)}
    except ValueError as error:
        logger.warning("%s: %s. Until then, the row's search is not scored by it.", where, error)
        return {}


def _row(record: dict[str, Any], where: str, fields: dict[str, str | None]) -> Row:
    values: dict[str, Any] = {}
    headers: dict[str, str] = {}
    tags = {}
    for header, value in record.items():
        name = fields[header]
        try:
            if name is None or name == "conversation" or name in _SOURCE_READERS:
                if tag := cells.as_tag(value):
                    tags[header] = tag
                    if name in _SOURCE_READERS:
                        values |= _sources(name, value, f"{where}, column '{header}'")
                    elif name and not tag.startswith(("[", "{")):  # some exports keep the messages under this header
                        values[name] = tag
                continue
            if name == "response" and value is None:  # no answer was recorded, which differs from a blank one
                continue
            if normal(header) == "groundtruths":
                value = "\n".join(cells.as_chunks(value))
            read = _CELL_READERS[name](value) if name in _CELL_READERS else cells.as_text(value)
        except ValueError as error:
            raise InputError(f"{where}, column '{header}': {error}.") from None
        if _filled(read) and _filled(values.get(name)) and values[name] != read:
            raise InputError(
                f"{where}: the columns '{headers[name]}' and '{header}' both give the {name}. "
                f"Choose one with --column {name}=HEADER."
            )
        if _filled(read) or name not in values:
            values[name], headers[name] = read, header
    if not values.get("user_input"):
        raise InputError(
            f"{where}, column '{headers.get('user_input', 'user_input')}': the question is empty. Fill it in, "
            "or delete the row."
        )
    return Row(**{"id": "", **values, "reference": values.get("reference") or None}, tags=tags, place=where)


def _number_turns(rows: list[Row]) -> None:
    conversations: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if row.conversation:
            if (repeat := row.tag("repeat")) and repeat != "1":  # in the table of a run that has repeats
                row.conversation += f" #{repeat}"
            conversations[question_key(row.conversation)].append(row)
    for first, *later in conversations.values():
        if len(later) >= MOST_TURNS:
            raise InputError(
                f"{later[MOST_TURNS - 1].place}: the conversation '{first.conversation}' has more than {MOST_TURNS} "
                "turns. Split it, or rename the column if its rows are no conversation."
            )
        if not later:
            first.conversation = None
            continue
        script = digest([first.history, *(question_key(row.user_input) for row in (first, *later))], 12)
        for turn, row in enumerate((first, *later), start=1):
            row.conversation, row.turn, row.script = first.conversation, turn, script
            row.groups = row.groups or first.groups


def _give_ids(rows: list[Row]) -> None:
    """A row without an id is named after its question, so that the name survives sorting and new rows."""
    places: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for row in rows:
        if not row.id:
            asked, within = question_key(row.user_input), [row.script, row.turn] if row.script else row.history
            name = digest([asked, within, row.groups] if row.groups else [asked, within] if within else asked, 12)
            repeats[name] += 1
            row.id = name if repeats[name] == 1 else f"{name}-{repeats[name]}"
        if row.id in places:
            raise InputError(
                f"{row.place}, column 'id': '{row.id}' is also the id in {places[row.id]}. Make the ids unique."
            )
        places[row.id] = row.place


def _name_unused_references(rows: list[Row], fields: dict[str, str | None], source: str) -> None:
    loosely = not any(row.reference for row in rows)
    tags = {header: None for row in rows for header in row.tags if fields.get(header) is None}
    for header in tags:
        if looks_like_reference(header, loosely=loosely):
            logger.warning(
                "%s: the column '%s' looks like a reference, but is only a tag. To score against it, add --column %s.",
                source,
                header,
                shlex.quote(f"reference={header}"),
            )


def _read(source: Rows, columns: Columns) -> tuple[list[Row], dict[str, str | None]]:
    """The rows, and the field of each header."""
    records: list[RawRow] = []
    values, name = 0, name_of(source)
    file = Path(source) if isinstance(source, str | os.PathLike) else None
    for place, record in _raw_rows(file, columns) if file else read_given(source, name):
        if filled := sum(map(_holds_something, record.values())):
            records.append((place, record))
            check_row_count(len(records), name)
            check_value_count(values := values + filled, name)
    tabular = file is not None and _TEXT_READERS.get(file.suffix.lower()) not in (read_json, read_yaml)
    headers = {header: None for _, record in records for header in record}
    records = list(plain_rows(records, headers, name, columns, tabular=tabular))
    if not records:
        raise InputError(f"{name} holds no questions. Add a row for each.")
    plain = {header: None for _, record in records for header in record}
    fields = columns.fields(headers | plain)
    if "user_input" not in fields.values():
        raise columns.no_question_column(f"{name}, {records[0][0]}", records[0][1])
    rows = [_row(record, f"{name}, {place}", fields) for place, record in records]
    if absent := [header for wanted, header in columns.chosen.items() if wanted not in fields.values()]:
        raise InputError(f"{name} has no column '{absent[0]}'. Correct --column.")
    for row in rows if "groups" in fields.values() else ():
        row.groups = row.groups or []
    _number_turns(rows)
    _give_ids(rows)
    if "reference" not in columns.chosen:
        _name_unused_references(rows, fields, name)
    return rows, fields


def read_rows(source: Rows, columns: dict[str, str] | None = None) -> list[Row]:
    """Every row of a CSV, TSV, XLSX, JSON, JSON Lines or YAML file, a list or a DataFrame.

    `columns` maps fields to its headers. A column that looks like a reference, but is not used as one, is named in a
    logged warning.
    """
    return _read(source, Columns(columns))[0]


def read_questions(source: Rows, columns: dict[str, str] | None = None) -> list[Row]:
    """Rows to put to a pipeline. Here a lone `answer` column may mean the reference, which is not guessed."""
    rows, fields = _read(source, finder := Columns(columns))
    doubtful = "response" not in finder.chosen and "response" in map(finder.field, fields)
    answered = any(row.response and row.retrieved_contexts is None and not row.unanswerable for row in rows)
    if doubtful and answered and not any(row.reference for row in rows):
        raise InputError(
            f"{name_of(source)} has an answer column but no reference. If it holds the expected answers, add "
            "--column reference=HEADER; if it is to be ignored, --column response=HEADER."
        )
    return rows


def rows_by_question(path: str | Path, columns: dict[str, str] | None = None) -> dict[str, Row]:
    """The rows that have a reference or are unanswerable, by `question_key`.

    A follow-up is left out, as its wording alone does not say what it asks. So is a row with groups, whose reference
    is not for every asker.
    """
    rows: dict[str, Row] = {}
    for row in read_questions(path, columns):
        if (row.reference or row.unanswerable) and not row.history and row.turn < 2 and not row.groups:
            first = rows.setdefault(question_key(row.user_input), row)
            if squash(first.reference or "").casefold() != squash(row.reference or "").casefold():
                raise InputError(
                    f"{row.place}, column 'reference': the same question has another reference in "
                    f"{first.place}. Keep one."
                )
            if first.unanswerable != row.unanswerable:
                raise InputError(
                    f"{row.place}, column 'unanswerable': the same question is marked otherwise in "
                    f"{first.place}. Mark both alike."
                )
    return rows
