"""How far a run's questions can be trusted: which a model drafted, and whose source has changed since."""

from collections.abc import Sequence
from typing import TypedDict

from .doubt import counted

_NAMED = 3


class StaleRow(TypedDict):
    id: str
    user_input: str
    reason: str


def provenance_notes(drafted: int, total: int, stale: Sequence[StaleRow]) -> list[str]:
    notes = []
    if drafted:
        notes.append(f"{drafted} of the {total} questions {'is' if drafted == 1 else 'are'} model-drafted.")
    if stale:
        named = " ".join(f"'{row['user_input']}': {row['reason']}" for row in stale[:_NAMED])
        more = f" And {len(stale) - _NAMED} more." if len(stale) > _NAMED else ""
        notes.append(f"{counted(len(stale), 'stale reference')}, to check against the manuals. {named}{more}")
    return notes
