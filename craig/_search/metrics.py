"""Hit rate, MRR and nDCG. Haystack's evaluators compute them, once each chunk is matched with its source."""

from typing import Any

from haystack_integrations.components.craig.records import SEARCH_METRICS, Evidence, Record, new_evidence
from haystack_integrations.components.craig.testsets import Row

from .._core.row_records import NO_CHUNKS
from .passages import stands_for
from .sources import Files, Sources, has_sources


def _matches(record: Record, row: Row, files: Files | None, whole_files: list[str]) -> list[list[str]] | None:
    """For each chunk, the row's passages and `whole_files` that it stands for. None where that cannot be told."""
    chunks, places = record["retrieved_contexts"], {source["number"]: source for source in record["sources"]}
    paths = [str(places[n]["path"] or "") if n in places else "" for n in range(1, len(chunks) + 1)]
    if chunks and not any(paths) and not row.reference_contexts:
        return None
    files, found, whole = files or Files(paths), [], set(whole_files)
    for number, (chunk, path) in enumerate(zip(chunks, paths, strict=True), start=1):
        named = [name for name in row.reference_documents if path in files.find(name)]
        passages = row.reference_contexts if named or not (path and row.reference_documents) else []
        titled = "title" in places.get(number, ())
        quoted = [passage for passage in passages if stands_for(chunk, passage, row.reference or "", titled=titled)]
        found.append(quoted + [name for name in named if name in whole])
    return found


def search_scores(expected: list[str], matches: list[list[str]]) -> dict[str, float]:
    """Each source counts once. A chunk that holds several stands for them all, so finding it first is perfect."""
    from haystack import Document
    from haystack.components.evaluators import DocumentMRREvaluator, DocumentNDCGEvaluator, DocumentRecallEvaluator

    missing, found = set(expected), []
    truth = []
    for rank, sources in enumerate(matches):
        found.append(Document(content=f"chunk {rank}"))
        if not missing.isdisjoint(sources):
            truth.append(found[-1])
            missing.difference_update(sources)
    truth += [Document(content=f"missing {number}") for number in range(len(missing))]
    evaluators: tuple[Any, ...] = DocumentRecallEvaluator(), DocumentMRREvaluator(), DocumentNDCGEvaluator()
    return {
        name: min(1.0, float(evaluator.run([truth], [found])["score"])) if found else 0.0
        for name, evaluator in zip(SEARCH_METRICS, evaluators, strict=True)
    }


def _judged(record: Record, row: Row, sources: Sources) -> tuple[dict[str, float], Evidence]:
    if not has_sources(row) or row.id in sources.unclear:
        return {}, new_evidence("skipped", sources.unclear.get(row.id, "The row has no source to find."))
    if error := record.get("error"):
        return {}, new_evidence("failed", f"There is no search to score. {error}", cause="no_answer")
    if record.get("chunks_unknown"):
        return {}, new_evidence("skipped", NO_CHUNKS, cause="no_chunks")
    whole_files = sources.unquoted.get(row.id, []) if row.reference_contexts else row.reference_documents
    if (matches := _matches(record, row, sources.files, whole_files)) is None:
        return {}, new_evidence("skipped", "The chunks do not name their files in meta.path or meta.file_path.")
    ranks = ", ".join(str(rank) for rank, own in enumerate(matches, start=1) if own) or "none"
    sought = "passage" if row.reference_contexts else "document"
    reason = f"Of the {len(matches)} chunks, these are from a reference {sought}: {ranks}."
    return search_scores(row.reference_contexts + whole_files, matches), new_evidence("scored", reason)


def add_search_scores(record: Record, row: Row, sources: Sources) -> None:
    """A user's own metric of the same name is left as it is."""
    scores, evidence = _judged(record, row, sources)
    for name in SEARCH_METRICS:
        if name not in record["scores"]:
            record["scores"][name], record["evidence"][name] = scores.get(name), evidence.copy()
    if scores.get("hit_rate") == 0 and record["response"] is None and record["scores"].get("context_recall") is None:
        message = "No chunk is from the reference's source."
        record["diagnosis"].append({"code": "retrieval_failed", "stage": "retriever", "message": message})
