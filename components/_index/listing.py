"""Reading out what a collection holds, with no search."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from haystack import Document
from qdrant_client import models

from .._core.digest import digest
from .connection import Connection
from .limits import Limits

PATHS = ["meta.path", "meta.file_path"]  # ours, and that of Haystack's converters


def chunk_id(source: str, version: str, number: int) -> str:
    return digest([source, version, number], 32)


def payloads(
    connection: Connection, name: str, limits: Limits, fields: list[str], condition: models.Filter | None = None
) -> Iterator[tuple[Any, dict[str, Any]]]:
    """The id of each point, and these fields of its payload."""
    offset: Any = None
    while True:
        with connection.use() as client:
            points, offset = client.scroll(name, condition, limit=limits.page, offset=offset, with_payload=fields)
        yield from ((point.id, point.payload or {}) for point in points)
        if offset is None:
            return


def in_files(paths: list[str], limits: Limits) -> models.Filter | None:
    """None where the server would refuse the filter."""
    if len(paths) > (limits.values or len(paths)) or (limits.needs_indexes and not limits.indexes.keys() >= {*PATHS}):
        return None
    return models.Filter(should=[models.FieldCondition(key=key, match=models.MatchAny(any=paths)) for key in PATHS])


def path_of(meta: dict[str, Any]) -> str:
    return str(meta.get("path") or meta.get("file_path") or "")


def are_whole(connection: Connection, name: str, limits: Limits, hits: list[Document]) -> bool:
    """Whether the file of each hit is there with all the chunks of that version, and with no others."""
    ours = {hit.meta["source"]: hit.meta for hit in hits if "source_version" in hit.meta}
    condition = in_files([meta["path"] for meta in ours.values()], limits)
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for _, payload in payloads(connection, name, limits, ["meta.source", "meta.source_version"], condition):
        meta = payload.get("meta", {})
        found[meta.get("source")][meta.get("source_version")] += 1
    return all(found[source] == {meta["source_version"]: meta["chunk_count"]} for source, meta in ours.items())


def chunks_in_order(
    connection: Connection, name: str, limits: Limits, condition: models.Filter | None
) -> list[Document]:
    """File by file. A chunk's place in its file is known from its id; another indexer's are sorted by their text."""
    files: dict[tuple[str, str, str], list[Document]] = defaultdict(list)
    for point, payload in payloads(connection, name, limits, ["id", "content", "meta"], condition):
        chunk = Document(id=payload.get("id", str(point)), content=payload.get("content"), meta=payload.get("meta", {}))
        files[path_of(chunk.meta), str(chunk.meta.get("source")), chunk.meta.get("source_version", "")].append(chunk)
    found = []
    for (_, source, version), chunks in sorted(files.items()):
        places = {chunk_id(source, version, number): number for number in range(chunks[0].meta.get("chunk_count", 0))}
        found += sorted(chunks, key=lambda chunk: (places.get(chunk.id, 0), chunk.content or ""))
    return found
