"""Users' ratings beside the judge's view of the same answers."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from haystack_integrations.components.craig.records import Record

from .._runs.doubt import unsure_in
from .._runs.feedback import Feedback

MOST_LISTED = 200
DISAGREE = "user and judge disagree"
_NO_VIEW = {"score_failed", "unmeasured_language"}


def _faults(record: Record) -> list[str] | None:
    """None where the judge has no view, which is no agreement either."""
    codes = list(dict.fromkeys(finding["code"] for finding in record["diagnosis"]))
    is_judged = any(score is not None for score in record["scores"].values()) and _NO_VIEW.isdisjoint(codes)
    return [code for code in codes if code not in _NO_VIEW] or ([] if is_judged else None)


def disagree(record: Record, given: Feedback) -> bool:
    return (faults := _faults(record)) is not None and bool(faults) == (given["rating"] == "up")


def _entry(record: Record, given: Feedback) -> dict[str, Any]:
    faults = _faults(record)
    view = "no scores" if faults is None else ", ".join(faults) or "no fault found"
    return {
        **given,
        "question": record.get("judged_question", record["user_input"]),
        "response": record["response"] or "",
        "view": view + " (unsure)" * bool(unsure_in(record)),
        "faithfulness": record["scores"].get("faithfulness"),
        "disagree": disagree(record, given),
    }


def rated(records: Iterable[Record | None], feedback: Mapping[str, Feedback]) -> dict[str, Any]:
    """Disagreements first, then thumbs down, then those with words. Among equals, the latest."""
    entries = [_entry(record, feedback[record["id"]]) for record in records if record and record["id"] in feedback]
    entries.sort(
        key=lambda e: (
            e["disagree"],
            e["rating"] == "down",
            bool(e.get("comment") or e.get("reference")),
            e.get("logged", ""),
        ),
        reverse=True,
    )
    return {
        "listed": entries[:MOST_LISTED],
        "left": len(entries[MOST_LISTED:]),
        "counts": Counter(entry["rating"] for entry in entries),
        "disagreements": sum(entry["disagree"] for entry in entries),
    }
