"""Hit rate, MRR and nDCG. Haystack's evaluators compute them, once each chunk is matched with its source."""

from typing import Any

from haystack_integrations.components.craig.records import Evidence, Record, new_evidence
from haystack_integrations.components.craig.testsets import Row

from .passages import overlaps
from .sources import Files, Sources, has_sources

SEARCH_METRICS = ("hit_rate", "mrr", "ndcg")


def _matches(record: Record, row: Row, files: Files | None) -> list[list[str]] | None:
    """For each chunk, the sources that it stands for. None where that cannot be told."""
    chunks = record["retrieved_contexts"]
    places = {source["number"]: source for source in record["sources"]}
    paths = [str(places[n]["path"] or "") if n in places else "" for n in range(1, len(chunks) + 1)]
    if chunks and not any(paths) and not row.reference_contexts:
        return None
    files = files or Files(paths)
    named = [[name for name in row.reference_documents if path in files.find(name)] for path in paths]
    if not row.reference_contexts:
        return named
    return [
        [text for text in row.reference_contexts if overlaps(chunk, text, titled="title" in places.get(number, ()))]
        if names or not path or not row.reference_documents
        else []
        for number, (chunk, path, names) in enumerate(zip(chunks, paths, named, strict=True), start=1)
    ]


def search_scores(expected: list[str], matches: list[list[str]]) -> dict[str, float]:
    """Each source counts once. A chunk that holds several stands for them all, so finding it first is perfect."""
    from haystack import Document
    from haystack.components.evaluators import DocumentMRREvaluator, DocumentNDCGEvaluator, DocumentRecallEvaluator

    missing, found = dict.fromkeys(expected), []
    truth = []
    for rank, sources in enumerate(matches):
        found.append(Document(content=f"chunk {rank}"))
        if new := [source for source in sources if source in missing]:
            truth.append(found[-1])
            missing = {source: None for source in missing if source not in new}
    truth += [Document(content=f"missing {number}") for number in range(len(missing))]
    evaluators: tuple[Any, ...] = DocumentRecallEvaluator(), DocumentMRREvaluator(), DocumentNDCGEvaluator()
    return {
        name: min(1.0, float(evaluator.run([truth], [found])["score"])) if found else 0.0
        for name, evaluator in zip(SEARCH_METRICS, evaluators, strict=True)
    }


def _judged(record: Record, row: Row, files: Files | None) -> tuple[dict[str, float], Evidence]:
    if not has_sources(row):
        return {}, new_evidence("skipped", "The row names no source that could be found.")
    if error := record.get("error"):
        return {}, new_evidence("failed", f"There is no search to score. {error}", cause="no_answer")
    if (matches := _matches(record, row, files)) is None:
        return {}, new_evidence("skipped", "The chunks do not name their files in meta.path or meta.file_path.")
    ranks = ", ".join(str(rank) for rank, sources in enumerate(matches, start=1) if sources) or "none"
    sought = "passage" if row.reference_contexts else "document"
    reason = f"Of the {len(matches)} chunks, these are from a reference {sought}: {ranks}."
    return search_scores(row.reference_contexts or row.reference_documents, matches), new_evidence("scored", reason)


def add_search_scores(record: Record, row: Row, sources: Sources) -> None:
    """A user's own metric of the same name is left as it is."""
    scores, evidence = _judged(record, row, sources.files)
    if reason := sources.stale.get(row.id):
        record["stale"] = reason
    for name in SEARCH_METRICS:
        if name not in record["scores"]:
            record["scores"][name], record["evidence"][name] = scores.get(name), evidence.copy()
    if scores.get("hit_rate") == 0 and record["response"] is None and record["scores"].get("context_recall") is None:
        message = "No chunk is from the reference's source."
        record["diagnosis"].append({"code": "retrieval_failed", "stage": "retriever", "message": message})
