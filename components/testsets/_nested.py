"""Reading JSON, JSON Lines and YAML. Numbers, dates and words such as `No` stay as they were written."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from ..errors import InputError
from ._fields import Columns
from ._limits import MOST_DEPTH, MOST_ROWS, MOST_VALUES, check_row_count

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

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        try:
            _unique([(key.value, None) for key, _ in node.value])
        except ValueError as error:
            raise yaml.MarkedYAMLError(problem=str(error), problem_mark=node.start_mark) from None
        return super().construct_mapping(node, deep)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_unique, parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False
)
_TOO_DEEP = f"it is nested more than {MOST_DEPTH} levels deep"


def bounded(value: Any) -> Any:
    """The value, unless it is too deep or, through YAML aliases, too large. Raises ValueError."""
    level, seen = [value], 0
    for _ in range(MOST_DEPTH):
        groups = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        if (seen := seen + sum(map(len, groups))) > MOST_VALUES:
            raise ValueError(f"it holds more than {MOST_VALUES:,} values")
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
    """Steps through the first list of objects, as the decoder would read all of it before it returns."""
    if text.count("{") <= MOST_ROWS:
        return
    count, comma = 0, re.compile(r"\s*,\s*")
    gap = re.search(r"\[\s*(?=\{)", text)
    while gap:
        try:
            row, end = _DECODER.raw_decode(text, gap.end())
        except (ValueError, RecursionError):  # reading the file names the place
            return
        check_row_count(count := count + bool(isinstance(row, dict) and columns.header_rank(row)), name)
        gap = comma.match(text, end)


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


def read_yaml(text: str, name: str, columns: Columns) -> Iterator[RawRow]:
    try:
        held = [0]  # how many lists and objects each open one holds so far
        for event in yaml.parse(text, _TextLoader):  # first, because deep nesting overflows the loader's stack
            if isinstance(event, yaml.CollectionStartEvent):
                held[-1:] = held[-1] + 1, 0
            elif isinstance(event, yaml.CollectionEndEvent):
                held.pop()
            elif isinstance(event, yaml.ScalarEvent) and max(held) > MOST_ROWS and columns.header_rank([event.value]):
                check_row_count(max(held), name)
            if len(held) > MOST_DEPTH + 1:
                raise ValueError(_TOO_DEEP)
        values = bounded([value for value in yaml.load_all(text, _TextLoader) if value is not None])
    except InputError:
        raise
    except yaml.YAMLError as error:
        raise InputError(yaml_problem(name, error)) from None
    except ValueError as error:
        raise InputError(f"{name}: {error}. Simplify it.") from None
    return _raw_rows(values, name, columns)


def yaml_problem(name: str, error: yaml.YAMLError) -> str:
    mark = getattr(error, "problem_mark", None)
    place = f"{name}, line {mark.line + 1}" if mark else name
    return f"{place}: not valid YAML ({getattr(error, 'problem', None) or error}). Correct it there."
