"""Reading rows that are given in Python: dictionaries, bare questions, or a table of pandas or Polars."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from ..errors import InputError
from ._limits import MOST_DEPTH, check_row_count
from ._nested import RawRow

_MEND = "Give a file, a DataFrame, or a list of dictionaries such as {'user_input': ..., 'reference': ...}."


def _plain(value: Any, depth: int = 0) -> Any:
    """The value as a JSON file would have it. Raises ValueError."""
    if depth > MOST_DEPTH:
        raise ValueError(f"it is nested more than {MOST_DEPTH} levels deep; flatten it")
    value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's arrays and numbers
    if isinstance(value, str | int | None):
        return value
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, float):  # one blank cell turns a column's 143 into 143.0
        return None if math.isnan(value) else int(value) if value.is_integer() else value
    if isinstance(value, Mapping):
        return {str(key): _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, depth + 1) for item in value]
    if hasattr(value, "role") and hasattr(value, "text"):  # Haystack's ChatMessage
        return {"role": value.role.value, "content": value.text or ""} if depth else value.text
    if hasattr(value, "data") and hasattr(value, "query"):  # its GeneratedAnswer
        return value.data
    return to_jsonable_python(value, fallback=str)


def _records(table: Any, name: str) -> Any:
    if hasattr(table, "iter_rows"):
        return table.iter_rows(named=True)
    if hasattr(table, "itertuples"):
        check_row_count(len(table), name)
        named = [level for level in table.index.names if level is not None and level not in table.columns]
        table = table.reset_index(named) if named else table
        if twice := [header for header, count in Counter(table.columns).items() if count > 1]:
            raise InputError(f"{name} has the column '{twice[0]}' twice. Drop or rename one.")
        return table.to_dict("records")
    if isinstance(table, Mapping | bytes) or not isinstance(table, Iterable):
        raise InputError(f"The rows cannot be of the type {type(table).__name__}. {_MEND}")
    return table


def read_given(table: Any, name: str) -> Iterator[RawRow]:
    for number, row in enumerate(_records(table, name), start=1):
        place, cells = f"row {number}", {}
        row = {"user_input": row} if isinstance(row, str) else row.model_dump() if hasattr(row, "model_dump") else row
        if not isinstance(row, Mapping):
            raise InputError(f"{name}, {place} is of the type {type(row).__name__}. {_MEND}")
        for header, value in row.items():
            try:
                cells[str(header)] = _plain(value)
            except ValueError as error:
                raise InputError(f"{name}, {place}, column '{header}': {error}.") from None
        yield place, cells
