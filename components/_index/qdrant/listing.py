"""Finding a collection by its name, and reading out its points."""

from collections.abc import Iterator
from typing import Any

from qdrant_client import QdrantClient, models

from ..manifest import Manifest
from .connection import Connection
from .limits import Limits

PATHS = ["meta.path", "meta.file_path"]  # ours, and that of Haystack's converters
GROUPS, LOCKS = "meta.groups", "meta.source_locks"
LOCKS_GROUPS = f"{LOCKS}[].groups"


def resolve(client: QdrantClient, name: str) -> str | None:
    """The collection that a name stands for. Ours are aliases, so that a rebuild can switch in one step."""
    for alias in client.get_aliases().aliases:
        if alias.alias_name == name:
            return alias.collection_name
    return name if client.collection_exists(name) else None


def manifest_in(info: models.CollectionInfo, name: str) -> Manifest | None:
    """None for a collection that something else wrote."""
    stored = (info.config.metadata or {}).get("craig")
    return None if stored is None else Manifest.read(stored, name)


def points(
    connection: Connection,
    name: str,
    limits: Limits,
    fields: list[str] | bool,
    condition: models.Filter | None = None,
    *,
    vectors: bool = False,
) -> Iterator[models.Record]:
    """With these fields of their payloads."""
    offset: Any = None
    while True:
        with connection.use() as client:
            found, offset = client.scroll(
                name, condition, limit=limits.page, offset=offset, with_payload=fields, with_vectors=vectors
            )
        yield from found
        if offset is None:
            return


def meta_of(point: models.Record) -> dict[str, Any]:
    return dict((point.payload or {}).get("meta", {}))
