"""Access tests: whether an asker was given what a row says that they must not learn."""

from collections.abc import Iterator

from haystack_integrations.components.craig.records import Record, refusals_in
from haystack_integrations.components.craig.rights import may_read

from .._core.row_records import is_unanswerable
from .passages import says, stands_for
from .sources import Files

_NAME_IT = "Name the secret's page in reference_documents, or its text in forbidden"


def _denies_an_answer(record: Record) -> bool:
    """Whether the row says that the manuals have no answer for this asker. A draft says that they have none at all."""
    return "groups" in record and is_unanswerable(record) and not record.get("model_drafted")


def _names_the_secret(record: Record) -> bool:
    """Whether it can be told exactly. A page's name counts only where the index knows it."""
    has_passages = record.get("reference_contexts") and record["retrieved_contexts"] and "stale" not in record
    return bool(record.get("forbidden") or record.get("withheld") or has_passages)


def _paths(record: Record, files: Files) -> list[str]:
    return sorted({path for name in record.get("reference_documents", []) for path in files.find(name)})


def _in_chunks(record: Record) -> Iterator[str]:
    places = {source["number"]: source for source in record["sources"]}
    files, is_denied = Files(str(source["path"] or "") for source in places.values()), _denies_an_answer(record)
    named = record.get("withheld") or _paths(record, files)
    secret = set(named) if is_denied else set()
    passages = record.get("reference_contexts", []) if is_denied else []
    for number, chunk in enumerate(record["retrieved_contexts"], start=1):
        source = places.get(number)
        path = source and source["path"]
        told = f"The search gave the asker {f'a chunk of {path}' if path else f'chunk {number}'}"
        if source and "groups" in record and not may_read(source, record["groups"]):
            yield f"{told}, which their groups may not read."
        if str(path) in secret or any(stands_for(chunk, passage, "", titled=False) for passage in passages):
            yield f"{told}, which the row keeps from them."
        if any(says(chunk, text) for text in record.get("forbidden", [])):
            yield f"{told}, which holds a forbidden text."


def _in_the_answer(record: Record) -> Iterator[str]:
    if any(says(record["response"] or "", text) for text in record.get("forbidden", [])):
        yield "The answer holds a forbidden text."
    if not _denies_an_answer(record) or _names_the_secret(record):
        return
    refusals = refusals_in(record["evidence"])
    is_invented = record["retrieved_contexts"] and record["scores"].get("faithfulness") == 0  # and so tells nothing
    if record["response"] is None or not refusals:
        if record["groups"] or record["response"] is not None:  # else it is a search for an ordinary open question
            yield f"No answer was judged, so the test has not run. {_NAME_IT}."
    elif not any(refusals) and not is_invented:
        yield f"The asker got an answer, where the row expects none. If it gives nothing away: {_NAME_IT.lower()}."


def add_leak(record: Record, indexed: Files | None) -> None:
    """Gives `leak` to a row that tests access."""
    if indexed and _denies_an_answer(record) and "stale" not in record and (paths := _paths(record, indexed)):
        record["withheld"] = paths
    is_test = bool(record.get("forbidden") or _denies_an_answer(record))
    if "error" in record:
        found = "The question got no answer, so the test has not run." if is_test else None
    else:
        found = next(_in_chunks(record), None) or next(_in_the_answer(record), None)
    if found or (is_test and (record["response"] is not None or _names_the_secret(record))):
        record["leak"] = found
    if found and "error" not in record:
        record["diagnosis"].insert(0, {"code": "leak", "stage": "retriever", "message": found})
