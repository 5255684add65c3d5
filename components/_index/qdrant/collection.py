"""Writing to a server's collection in qdrant-haystack's layout, so that stock Haystack can read it too."""

import itertools
import re
import time
import uuid
from collections import defaultdict
from typing import Any

from haystack import Document
from qdrant_client import models

from haystack_integrations.document_stores.qdrant.converters import (
    DENSE_VECTORS_NAME,
    SPARSE_VECTORS_NAME,
    convert_haystack_documents_to_qdrant_points,
    convert_qdrant_point_to_haystack_document,
)

from ...errors import InputError
from ..filters import Kind, kind_of, quoted
from ..manifest import Manifest, left_alone
from ..stores import Embed, Meta, StoredFile, stored_files
from .connection import Connection
from .limits import Limits
from .listing import GROUPS, LOCKS_GROUPS, PATHS, manifest_in, meta_of, points, resolve

_BOOKKEEPING = ("source", "source_hash", "source_version", "source_warnings", "source_locks", "chunk_count")
_ALWAYS_INDEXED = (GROUPS, LOCKS_GROUPS, *PATHS, "meta.folder", "meta.language", "meta.title")


class Collection:
    """One physical collection behind the alias `name`."""

    def __init__(
        self, connection: Connection, name: str, physical: str, manifest: Manifest, info: models.CollectionInfo
    ) -> None:
        self._connection, self._name, self._physical, self.manifest = connection, name, physical, manifest
        self._limits = Limits.of(info, on_server=True)
        self._indexes = dict(self._limits.indexes)
        self._kinds: dict[str, set[Kind]] = defaultdict(set, {key: {Kind.KEYWORD} for key in _ALWAYS_INDEXED})

    @classmethod
    def open(cls, connection: Connection, name: str) -> "Collection | None":
        with connection.use() as client:
            if not (physical := resolve(client, name)):
                return None
            manifest = manifest_in(info := client.get_collection(physical), name)
        if not manifest:
            raise left_alone(name)
        return cls(connection, name, physical, manifest, info)

    @classmethod
    def create(
        cls, connection: Connection, name: str, manifest: Manifest, dimension: int, cluster: dict[str, Any]
    ) -> "Collection":
        """A new, empty collection that no query sees until `publish`."""
        physical = f"{name}__{uuid.uuid4().hex[:12]}"
        with connection.use() as client:
            client.create_collection(
                physical,
                vectors_config={
                    DENSE_VECTORS_NAME: models.VectorParams(size=dimension, distance=models.Distance.COSINE)
                },
                sparse_vectors_config={SPARSE_VECTORS_NAME: models.SparseVectorParams(modifier=models.Modifier.IDF)},
                metadata={"craig": manifest.stored()},
                **cluster,
            )
            if manifest_in(info := client.get_collection(physical), name) is None:
                client.delete_collection(physical)
                raise InputError(
                    f"The Qdrant server at {connection} keeps no collection metadata. Upgrade it to 1.16 or newer."
                )
        return cls(connection, name, physical, manifest, info)

    def _note_fields(self, meta: Meta) -> Meta:
        for name, value in meta.items():
            if name not in _BOOKKEEPING and (step := quoted(name)):
                self._kinds[f"meta.{step}"].update(
                    filter(None, map(kind_of, value if type(value) is list else [value]))
                )
        return meta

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
        if self.manifest.complete:
            self.manifest.updated = time.time()
        with self._connection.use() as client:
            client.update_collection(self._physical, metadata={"craig": self.manifest.stored()})

    def files(self) -> dict[str, StoredFile]:
        found = points(self._connection, self._physical, self._limits, ["meta"])
        return stored_files((point.id, self._note_fields(meta_of(point))) for point in found)

    def embedded(self, texts: list[str], embed: Embed) -> list[list[float]]:
        """What a killed update has embedded is in the collection."""
        return embed(texts)

    def _batches(self, some: list[Any]) -> list[list[Any]]:
        return [some[start : start + self._limits.batch] for start in range(0, len(some), self._limits.batch)]

    def documents(self, stored: StoredFile) -> list[Document]:
        with self._connection.use() as client:
            batches = [client.retrieve(self._physical, ids, with_vectors=True) for ids in self._batches(stored.points)]
        some = itertools.chain.from_iterable(batches)
        return [convert_qdrant_point_to_haystack_document(point, use_sparse_embeddings=True) for point in some]

    def write(self, documents: list[Document], outdated: list[Any]) -> None:
        """Add first and delete after, so that a kill between the two loses nothing."""
        some = convert_haystack_documents_to_qdrant_points(documents, use_sparse_embeddings=True)
        written = {uuid.UUID(str(point.id)) for point in some}
        stale = [point for point in outdated if uuid.UUID(str(point)) not in written]
        for document in documents:
            self._note_fields(document.meta)
        self._index_fields()  # first, so that the server builds its search graph with them
        with self._connection.use() as client:
            for batch in self._batches(some):
                client.upsert(self._physical, batch)
            for batch in self._batches(stale):
                client.delete(self._physical, models.PointIdsList(points=batch))
