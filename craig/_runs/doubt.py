"""Counting the verdicts of which the judge was unsure."""

from collections.abc import Sequence
from typing import TypedDict

from haystack_integrations.components.craig.records import Evidence, Record


class Doubt(TypedDict):
    """A run's unsure verdicts, and the rows that have any."""

    verdicts: int
    rows: int


def listed_unsure(evidence: Evidence) -> int:
    return sum(verdict.get("unsure", False) for verdict in evidence["verdicts"])


def unsure_behind(evidence: Evidence) -> int:
    """The unsure verdicts that a score rests on, listed or not."""
    return max(evidence.get("unsure", 0), listed_unsure(evidence))


def unsure_in(record: Record) -> int:
    return sum(map(unsure_behind, record["evidence"].values()))


def doubt(unsure_by_row: Sequence[int]) -> Doubt:
    return {"verdicts": sum(unsure_by_row), "rows": sum(map(bool, unsure_by_row))}


def counted(count: int, thing: str = "unsure verdict") -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def doubt_in_words(found: Doubt) -> str:
    if not found["verdicts"]:
        return "no verdict marked unsure"
    return f"{counted(found['verdicts'])} in {counted(found['rows'], 'row')}"
