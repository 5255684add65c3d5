"""Reading JSON, JSON Lines and YAML. Numbers, dates and words such as `No` stay as they were written."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from ..errors import InputError
from ._fields import Columns
from ._limits import MOST_DEPTH, MOST_MEGABYTES, MOST_ROWS, MOST_VALUES, check_row_count

logger = logging.getLogger(__name__)

RawRow = tuple[str, dict[str, Any]]  # where it stands, and its cells by header


def _unique(pairs: list[tuple[Any, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if str(key) in found:
            raise ValueError(f"the key '{key}' appears twice")
        found[str(key)] = value
    return found


class _TextLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    yaml_implicit_resolvers = {  # noqa: RUF012 - PyYAML's own class attribute
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }
    yaml_constructors = yaml.SafeLoader.yaml_constructors | {
        f"tag:yaml.org,2002:{kind}": yaml.SafeLoader.construct_yaml_str
        for kind in ("bool", "int", "float", "timestamp")
    }

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        try:
            _unique([(key.value, None) for key, _ in node.value] if isinstance(node, yaml.MappingNode) else [])
        except ValueError as error:
            raise yaml.MarkedYAMLError(problem=str(error), problem_mark=node.start_mark) from None
        return super().construct_mapping(node, deep)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_unique, parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False
)
_TOO_DEEP = f"it is nested more than {MOST_DEPTH} levels deep"
_TOO_MANY = f"it holds more than {MOST_VALUES:,} values"
_LIST_OF_OBJECTS, _COMMA = re.compile(r"\[\s*(?=\{)"), re.compile(r"\s*,\s*")


def bounded(value: Any) -> Any:
    """The value, unless it is too deep or, through YAML aliases, too large. Raises ValueError."""
    level, seen = [value], 0
    for _ in range(MOST_DEPTH):
        groups = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        if (seen := seen + sum(map(len, groups))) > MOST_VALUES:
            raise ValueError(_TOO_MANY)
        if not (level := [item for group in groups for item in group]):
            return value
    raise ValueError(_TOO_DEEP)


def parse_json(text: str) -> Any:
    try:
        return bounded(_DECODER.decode(text))
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None


def _rows_in(value: dict[str, Any], name: str, columns: Columns) -> Iterable[Any]:
    """The rows of an object: its columns side by side, the list that it holds, or itself."""
    lists = {key: item for key, item in value.items() if isinstance(item, list)}
    rank = columns.header_rank(lists)
    if rank == 2 or (rank and 1 < len(lists) == len(value)):
        if len({len(item) for item in lists.values()}) > 1:
            raise InputError(f"{name}: the columns {', '.join(lists)} differ in length. Give each a value per row.")
        return (dict(zip(lists, cells, strict=True)) for cells in zip(*lists.values(), strict=True))
    objects = {key: [row for row in item if isinstance(row, dict)] for key, item in lists.items()}
    tables = columns.surest(objects)
    if rank or (tables and columns.header_rank(value) > max(map(columns.header_rank, objects[tables[0]]))):
        return [value]
    if len(tables) > 1:
        raise InputError(f"{name} holds several lists of questions ({', '.join(tables)}). Keep one per file.")
    meta = value.get("meta")
    if isinstance(meta, dict) and (pages := meta.get("totalPages", meta.get("total_pages"))) not in (None, "0", "1"):
        logger.warning("%s holds one of %s pages of items. To use all, put the pages' items in one list.", name, pages)
    return lists[tables[0]] if tables else next(iter(lists.values())) if len(lists) == len(value) == 1 else [value]


def _raw_rows(values: list[Any], name: str, columns: Columns) -> Iterator[RawRow]:
    """Rows from a list of objects, an object around one, an object of columns, or single objects."""
    value = values[0] if len(values) == 1 else values
    if isinstance(value, dict):
        value = _rows_in(value, name, columns)
    elif not isinstance(value, list):
        raise InputError(f"{name} must hold a list of rows, each with a question.")
    for number, row in enumerate(value, start=1):
        if row is not None and not isinstance(row, dict):
            raise InputError(
                f'{name}, row {number}: expected an object such as {{"question": ...}}, not {str(row)[:40]!r}.'
            )
        yield f"row {number}", {str(key): cell for key, cell in (row or {}).items()}


def _count_rows(text: str, name: str, columns: Columns) -> None:
    """Steps through each list of objects, as the decoder would read all of it before it returns."""
    if text.count("{") <= MOST_ROWS:
        return
    count, gap = 0, _LIST_OF_OBJECTS.search(text)
    while gap:
        try:
            row, end = _DECODER.raw_decode(text, gap.end())
        except (ValueError, RecursionError):  # reading the file names the place
            return
        check_row_count(count := count + bool(isinstance(row, dict) and columns.header_rank(row)), name)
        if not (gap := _COMMA.match(text, end)):
            count, gap = 0, _LIST_OF_OBJECTS.search(text, end)


def read_json(text: str, name: str, columns: Columns) -> Iterator[RawRow]:
    """One JSON value, or several in a row as in JSON Lines."""
    _count_rows(text, name, columns)
    space, values, lines = re.compile(r"[\s\ufeff]*"), [], []
    start, end, line, count = 0, 0, 1, 0
    while (gap := space.match(text, end)) and gap.end() < len(text):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        try:
            value, end = _DECODER.raw_decode(text, start)
            values.append(bounded(value))
        except json.JSONDecodeError as error:
            at = line if values and text[start] == "{" and "\n" in text[start : error.pos + 1] else error.lineno
            raise InputError(f"{name}, line {at}: not valid JSON ({error.msg}). Correct that line.") from None
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{name}, line {line}: {_TOO_DEEP if isinstance(error, RecursionError) else error}. Simplify it."
            ) from None
        lines.append(line)
        check_row_count(count := count + bool(value), name)
    records = _raw_rows(values, name, columns)
    return ((f"line {at}", row) for at, (_, row) in zip(lines, records, strict=True)) if len(values) > 1 else records


@dataclass(slots=True)
class _Open:
    """A list or an object of YAML, up to where the parser is."""

    anchor: str | None
    before: tuple[int, int]  # the file's values and characters
    is_questions: bool = False  # a column of them
    rows: int = 0


def _measure_yaml(text: str, name: str, columns: Columns) -> None:
    """Before loading, which takes ten times as long, spells out aliases, and overflows its stack on deep nesting."""
    held, sizes = [_Open(None, (0, 0))], dict[str | None, tuple[int, int]]()
    values, characters, last, is_long = 0, 0, "", False
    for event in yaml.parse(text, _TextLoader):
        if isinstance(event, yaml.ScalarEvent):
            last, sizes[event.anchor] = event.value, (1, len(event.value))
            values, characters = values + 1, characters + len(last)
            if held[-1].is_questions and last.strip() not in ("", "null", "~"):
                held[-1].rows += 1
                check_row_count(held[-1].rows, name)
            elif is_long and columns.header_rank([last]):
                check_row_count(max(each.rows for each in held), name)
        elif isinstance(event, yaml.CollectionStartEvent):
            held[-1].rows += 1
            is_long = is_long or held[-1].rows > MOST_ROWS
            is_questions = isinstance(event, yaml.SequenceStartEvent) and bool(columns.header_rank([last]))
            held.append(_Open(event.anchor, (values, characters), is_questions))
            if len(held) > MOST_DEPTH + 1:
                raise ValueError(_TOO_DEEP)
        elif isinstance(event, yaml.CollectionEndEvent):
            ended = held.pop()
            sizes[ended.anchor] = values - ended.before[0], characters - ended.before[1]
        elif isinstance(event, yaml.AliasEvent):
            size = sizes.get(event.anchor, (0, 0))
            values, characters = values + size[0], characters + size[1]
            if characters > MOST_MEGABYTES * 1e6:
                raise ValueError(f"with its aliases spelt out, it is larger than {MOST_MEGABYTES} MB")
        if values > 2 * MOST_VALUES:  # each may have a key
            raise ValueError(_TOO_MANY)


def read_yaml(text: str, name: str, columns: Columns) -> Iterator[RawRow]:
    try:
        _measure_yaml(text, name, columns)
        values = bounded([value for value in yaml.load_all(text, _TextLoader) if value is not None])
    except InputError:
        raise
    except yaml.YAMLError as error:
        raise InputError(yaml_problem(name, error)) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name}: {_TOO_DEEP if isinstance(error, RecursionError) else error}. Simplify it.") from None
    return _raw_rows(values, name, columns)


def yaml_problem(name: str, error: yaml.YAMLError) -> str:
    mark = getattr(error, "problem_mark", None)
    place = f"{name}, line {mark.line + 1}" if mark else name
    return f"{place}: not valid YAML ({getattr(error, 'problem', None) or error}). Correct it there."
