"""How far a run can be trusted: which questions a model drafted, whose source has changed, and if it had chunks."""

from collections.abc import Sequence
from typing import TypedDict

from haystack_integrations.components.craig.records import Record

from .doubt import counted

_NAMED = 3


class StaleRow(TypedDict):
    id: str
    user_input: str
    reason: str


def found_chunks(record: Record) -> set[bool]:
    """Whether its search found any. Empty where that is not known."""
    return set() if record.get("error") or record.get("chunks_unknown") else {bool(record["retrieved_contexts"])}


def nothing_retrieved(run: str) -> str:
    return (
        f"Nothing was ever retrieved in {run}, so its scores say nothing of the answers. Check that the document "
        "store holds documents, that the filters match some, and that the chunks reach the evaluator."
    )


def provenance_notes(drafted: int, total: int, stale: Sequence[StaleRow]) -> list[str]:
    notes = []
    if drafted:
        notes.append(f"{drafted} of the {total} questions {'is' if drafted == 1 else 'are'} model-drafted.")
    if stale:
        named = " ".join(f"'{row['user_input']}': {row['reason']}" for row in stale[:_NAMED])
        more = f" And {len(stale) - _NAMED} more." if len(stale) > _NAMED else ""
        notes.append(f"{counted(len(stale), 'stale reference')}, to check against the manuals. {named}{more}")
    return notes
