"""Format 1 lay in a folder of Qdrant's client, where a user's own collections may lie too."""

import contextlib
import itertools
import json
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..._core.activity import announce
from ...errors import InputError
from ..manifest import Manifest
from ..qdrant.connection import Connection
from .draft import Draft

_BATCH = 1000


def in_qdrants_folder(folder: Path) -> dict[str, dict[str, Any] | None]:
    """Each collection's name, with its manifest if it is ours. Qdrant's client would load all their points for it."""
    try:
        listed = json.loads((folder / "meta.json").read_bytes())
        names = {physical: alias for alias, physical in listed["aliases"].items()}
        return {
            names.get(physical, physical): (about.get("metadata") or {}).get("craig")
            for physical, about in listed["collections"].items()
        }
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"The index in {folder} cannot be opened ({error}). Check the folder, or delete it and index again."
        ) from None


@contextlib.contextmanager
def _opened(folder: Path) -> Iterator[Connection]:
    with contextlib.closing(Connection(None, str(folder), None, None)) as connection:
        with warnings.catch_warnings(action="ignore"), connection.use():  # it advises against large collections
            pass
        yield connection


def migrate(file: Path, name: str, stored: dict[str, Any]) -> None:
    """Copy the collection into its file, with its vectors."""
    from haystack_integrations.document_stores.qdrant import converters

    from ..qdrant.limits import Limits
    from ..qdrant.listing import points

    manifest = Manifest.read(stored, name)
    announce("Converting the index to its new format, once")
    with _opened(file.parent) as connection:
        with connection.use() as client:
            vectors: Any = client.get_collection(name).config.params.vectors
        found = points(connection, name, Limits(), True, vectors=True)
        chunks = (converters.convert_qdrant_point_to_haystack_document(point, True) for point in found)
        size = vectors[converters.DENSE_VECTORS_NAME].size
        with contextlib.closing(Draft(file, manifest, size, like=file.with_name("meta.json"))) as draft:
            while batch := list(itertools.islice(chunks, _BATCH)):
                draft.write(batch, [])
            draft.publish()


def drop_format_1(folder: Path, name: str) -> None:
    """After the first update, the old copy would keep text that has since been removed or restricted."""
    own = re.compile(rf"{re.escape(name)}(__[0-9a-f]{{12}})?")
    if any(manifest and own.fullmatch(found) for found, manifest in in_qdrants_folder(folder).items()):
        with _opened(folder) as connection, connection.use() as client:
            for collection in client.get_collections().collections:
                if own.fullmatch(collection.name):
                    client.delete_collection(collection.name)
