"""Between a test set's rows and their records."""

import json
import unicodedata
from collections.abc import Iterable

from haystack_integrations.components.craig.records import Record, new_evidence
from haystack_integrations.components.craig.testsets import Row, question_key

NO_CHUNKS = "The answer came with no chunks, which this metric needs."


def with_row(record: Record, row: Row) -> Record:
    """The record with what only the row knows."""
    whole: Record = {
        **record,
        "id": row.id or record["id"],
        "user_input": row.user_input,
        "reference": row.reference or record["reference"],
        "history": row.history,
        "tags": row.tags,
    }
    if row.unanswerable is not None:
        whole["unanswerable"] = row.unanswerable
    if row.reference_documents:
        whole["reference_documents"] = row.reference_documents
    if row.reference_contexts:
        whole["reference_contexts"] = row.reference_contexts
    if row.model_drafted:
        whole["model_drafted"] = True
    if row.groups is not None:
        whole["groups"] = row.groups
    if row.forbidden:
        whole["forbidden"] = row.forbidden
    if row.conversation:
        whole["conversation"], whole["turn"], whole["script"] = row.conversation, row.turn, row.script
    if row.repeat:
        whole["repeat"] = row.repeat
    return whole


def unanswered(row: Row, metrics: Iterable[str], message: str) -> Record:
    """The record of a question for which the graph gave no answer."""
    scores: dict[str, float | None] = dict.fromkeys(metrics)
    reason = f"There is no answer to score. {message}"
    record: Record = {
        "id": row.id,
        "user_input": row.user_input,
        "reference": None,
        "response": None,
        "retrieved_contexts": [],
        "rephrased_query": None,
        "sources": [],
        "scores": scores,
        "overall": None,
        "estimates": {},
        "evidence": {name: new_evidence("failed", reason, cause="no_answer") for name in scores},
        "diagnosis": [{"code": "pipeline_failed", "stage": "pipeline", "message": message}],
        "usage": {},
        "error": message,
    }
    return with_row(record, row)


def answered_row(record: Record) -> Row:
    """A record's question and answer, to judge them again."""
    return Row(
        id=record["id"],
        user_input=record["user_input"],
        reference=record["reference"],
        response=record["response"],
        retrieved_contexts=None if record.get("chunks_unknown") else record["retrieved_contexts"],
        history=record.get("history", []),
        tags=record.get("tags", {}),
        unanswerable=record.get("unanswerable"),
        reference_documents=record.get("reference_documents", []),
        reference_contexts=record.get("reference_contexts", []),
        model_drafted=record.get("model_drafted"),
        groups=record.get("groups"),
        forbidden=record.get("forbidden", []),
        conversation=record.get("conversation"),
        turn=record.get("turn", 0),
        script=record.get("script", ""),
        repeat=record.get("repeat", 0),
    )


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def asking_key(record: Record) -> tuple[str, ...]:
    """Equal for the same question in the same conversation. Letter case and spacing do not count."""
    if "script" in record:  # its history holds the run's own answers
        return question_key(record["user_input"]), record["script"], str(record.get("turn"))
    turns = [part for turn in record.get("history", []) for part in (turn["role"], turn["content"])]
    return question_key(record["user_input"]), *map(_plain, turns)


def unit_key(record: Record) -> tuple[str, ...]:
    """Equal for rows that are one piece of evidence: the repeats of a question, or the turns of a conversation."""
    return ("", record["script"]) if "script" in record else asking_key(record)


def pairing_key(record: Record) -> tuple[str, ...]:
    """Equal where the reference, `unanswerable` and the asker's groups are the same too."""
    said = [str(record["unanswerable"])] if "unanswerable" in record else []
    return *asking_key(record), _plain(record["reference"] or ""), *said, *record.get("groups", [])


def tag_values(tag: str) -> list[str] | None:
    """The items of a tag that is a list of plain values."""
    try:
        items = json.loads(tag) if tag.startswith("[") else None
    except (ValueError, RecursionError):
        return None
    return None if items is None or any(isinstance(item, list | dict) for item in items) else list(map(str, items))


def is_unanswerable(record: Record) -> bool:
    """By the test set, or as the judge reads the reference."""
    return record.get("unanswerable") or any(found.get("unanswerable") for found in record["evidence"].values())
