"""Writing to a collection in qdrant-haystack's layout, so that stock Haystack can read it too."""

import itertools
import re
import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from haystack import Document
from qdrant_client import models

from haystack_integrations.document_stores.qdrant.converters import (
    DENSE_VECTORS_NAME,
    SPARSE_VECTORS_NAME,
    convert_haystack_documents_to_qdrant_points,
    convert_qdrant_point_to_haystack_document,
)

from ..errors import InputError
from .connection import Connection
from .filters import Kind, kind_of, quoted
from .limits import Limits
from .listing import PATHS, payloads
from .manifest import Manifest, read_manifest, resolve

_BOOKKEEPING = ("source", "source_hash", "source_version", "source_warnings", "chunk_count")
_ALWAYS_INDEXED = (*PATHS, "meta.folder", "meta.language", "meta.title")


@dataclass
class StoredFile:
    """A file's chunks, as the collection holds them. They are the only record of what was indexed."""

    path: str = ""
    hash: str | None = None  # of its bytes
    points: list[Any] = field(default_factory=list)
    versions: Counter[tuple[str, int]] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)

    @property
    def version(self) -> str | None:
        """None where a kill left the file half written, or in two versions."""
        whole = [version for (version, expected), found in self.versions.items() if found == expected]
        return whole[0] if whole and len(self.versions) == 1 else None


class Collection:
    """One physical collection behind the alias `name`."""

    def __init__(
        self, connection: Connection, name: str, physical: str, manifest: Manifest, info: models.CollectionInfo
    ) -> None:
        self._connection, self._name, self._physical, self.manifest = connection, name, physical, manifest
        self._limits = Limits.of(info, on_server=bool(connection.url))
        self._indexes = dict(self._limits.indexes)
        self._kinds: dict[str, set[Kind]] = defaultdict(set, {key: {Kind.KEYWORD} for key in _ALWAYS_INDEXED})

    @classmethod
    def open(cls, connection: Connection, name: str) -> "Collection | None":
        with connection.use(create=True) as client:
            if not (physical := resolve(client, name)):
                return None
            manifest = read_manifest(info := client.get_collection(physical), name)
        if not manifest:
            raise InputError(
                f"The collection '{name}' was not built by craig, and is left alone. Choose another collection."
            )
        return cls(connection, name, physical, manifest, info)

    @classmethod
    def create(
        cls, connection: Connection, name: str, manifest: Manifest, dimension: int, cluster: dict[str, Any]
    ) -> "Collection":
        """A new, empty collection that no query sees until `publish`."""
        physical = f"{name}__{uuid.uuid4().hex[:12]}"
        with connection.use(create=True) as client:
            client.create_collection(
                physical,
                vectors_config={
                    DENSE_VECTORS_NAME: models.VectorParams(size=dimension, distance=models.Distance.COSINE)
                },
                sparse_vectors_config={SPARSE_VECTORS_NAME: models.SparseVectorParams(modifier=models.Modifier.IDF)},
                metadata=manifest.as_metadata(),
                **cluster,
            )
            if read_manifest(info := client.get_collection(physical), name) is None:
                client.delete_collection(physical)
                raise InputError(
                    f"The Qdrant server at {connection} keeps no collection metadata. Upgrade it to 1.16 or newer."
                )
        return cls(connection, name, physical, manifest, info)

    def _note_fields(self, meta: dict[str, Any]) -> None:
        for name, value in meta.items():
            if name not in _BOOKKEEPING and (step := quoted(name)):
                self._kinds[f"meta.{step}"].update(
                    filter(None, map(kind_of, value if type(value) is list else [value]))
                )

    def _index_fields(self) -> None:
        """A server filters slowly by a field without a payload index, and in strict mode not at all."""
        for key, kinds in self._kinds.items():
            if kinds and key not in self._indexes and len(self._indexes) < self._limits.most_indexes:
                self._indexes[key] = next(iter(kinds)) if len(kinds) == 1 else Kind.KEYWORD
                with self._connection.use() as client:
                    client.create_payload_index(self._physical, key, self._indexes[key])

    def publish(self) -> None:
        """Point the name at this collection in one step, then drop its predecessor and unfinished rebuilds."""
        self._index_fields()
        with self._connection.use() as client:
            if (current := resolve(client, self._name)) != self._physical:
                alias = models.CreateAlias(collection_name=self._physical, alias_name=self._name)
                unlink = [models.DeleteAliasOperation(delete_alias=models.DeleteAlias(alias_name=self._name))]
                client.update_collection_aliases(
                    [*unlink * bool(current), models.CreateAliasOperation(create_alias=alias)]
                )
            for other in client.get_collections().collections:
                if other.name != self._physical and re.fullmatch(
                    rf"{re.escape(self._name)}__[0-9a-f]{{12}}", other.name
                ):
                    client.delete_collection(other.name)

    def save_manifest(self) -> None:
        with self._connection.use() as client:
            self.manifest.save(client, self._physical)

    def files(self) -> dict[str, StoredFile]:
        found: dict[str, StoredFile] = defaultdict(StoredFile)
        fields = ["meta"] if self._connection.url else [f"meta.{name}" for name in ("path", *_BOOKKEEPING)]
        for point, payload in payloads(self._connection, self._physical, self._limits, fields):
            self._note_fields(meta := payload.get("meta", {}))
            if "source_version" in meta:  # not a chunk that the user's own pipeline added
                stored = found[meta["source"]]
                stored.path, stored.hash = meta["path"], meta.get("source_hash")
                stored.points.append(point)
                stored.warnings += meta.get("source_warnings", [])
                stored.versions[meta["source_version"], meta["chunk_count"]] += 1
        return dict(found)

    def _batches(self, points: list[Any]) -> list[list[Any]]:
        return [points[start : start + self._limits.batch] for start in range(0, len(points), self._limits.batch)]

    def documents(self, stored: StoredFile) -> list[Document]:
        with self._connection.use() as client:
            batches = [client.retrieve(self._physical, ids, with_vectors=True) for ids in self._batches(stored.points)]
        points = itertools.chain.from_iterable(batches)
        return [convert_qdrant_point_to_haystack_document(point, use_sparse_embeddings=True) for point in points]

    def write(self, documents: list[Document], outdated: list[Any]) -> None:
        """Add first and delete after, so that a kill between the two loses nothing."""
        points = convert_haystack_documents_to_qdrant_points(documents, use_sparse_embeddings=True)
        written = {uuid.UUID(str(point.id)) for point in points}
        stale = [point for point in outdated if uuid.UUID(str(point)) not in written]
        for document in documents:
            self._note_fields(document.meta)
        self._index_fields()  # first, so that the server builds its search graph with them
        with self._connection.use() as client:
            for batch in self._batches(points):
                client.upsert(self._physical, batch)
            for batch in self._batches(stale):
                client.delete(self._physical, models.PointIdsList(points=batch))
