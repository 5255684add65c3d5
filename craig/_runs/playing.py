"""The order in which rows are asked: each several times, and a conversation's turns one after another."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from haystack_integrations.components.craig.checks import Count, checked
from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.testsets import MOST_ROWS, Row

EARLIER_TURN_FAILED = "An earlier turn of its conversation got no answer."


def repeated(rows: list[Row], repeats: int) -> list[Row]:
    """Each row as often. The first time keeps its id."""
    if checked("repeats", repeats, Count) == 1:
        return rows
    if len(rows) * repeats > MOST_ROWS:
        raise InputError(f"{repeats:,} repeats of {len(rows):,} rows are more than {MOST_ROWS:,}. Ask fewer.")
    times = range(1, repeats + 1)
    every = [replace(row, id=f"{row.id}#{n}" if n > 1 else row.id, repeat=n) for row in rows for n in times]
    added = {row.id for row in every if row.repeat > 1}
    if taken := next((row for row in rows if row.id in added), None):
        raise InputError(f"{taken.place}, column 'id': '{taken.id}' is the id of another row's repeat. Change it.")
    return every


def threads(rows: Iterable[Row]) -> list[list[Row]]:
    """Each playing of a conversation, and each other row alone."""
    found: dict[object, list[Row]] = {}
    for row in rows:
        found.setdefault((row.conversation, row.repeat) if row.conversation else row.id, []).append(row)
    return list(found.values())


def played(thread: list[Row], responses: Mapping[str, str | None]) -> Iterator[Row]:
    """Each turn with the history that `responses` has by then, by id. A row that brings a history keeps it."""
    earlier = thread[0].history
    for row in thread:
        yield (row := replace(row, history=row.history or earlier))
        earlier = [*row.history, {"role": "user", "content": row.user_input}]
        if response := responses.get(row.id):
            earlier.append({"role": "assistant", "content": response})
