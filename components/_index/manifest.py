"""What an index records about itself, in its collection's metadata."""

import logging
import re
from dataclasses import asdict, dataclass, field, fields
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from .._reading.readers import READERS_VERSION
from ..errors import InputError
from ..models._embedding import model_name, model_revision
from .bm25 import TOKENISER

if TYPE_CHECKING:
    from qdrant_client import QdrantClient

logger = logging.getLogger(__name__)
FORMAT_VERSION = 1


def _stemmer() -> str:
    return ".".join(version("PyStemmer").split(".")[:2])


@dataclass
class Manifest:
    embedding_model: str
    recipe: dict[str, Any]  # the other settings that shape the vectors: chunk size and prefixes
    format_version: int = FORMAT_VERSION
    complete: bool = False
    roots: list[str] = field(default_factory=list)  # the files and folders that were indexed
    contents: str = ""  # a digest of every file's path and bytes, and of what read it
    chunks: int = 0
    # An index from before these were recorded has the defaults.
    embedding_revision: str | None = None
    bm25_tokeniser: int = 1
    stemmer: str | None = None  # PyStemmer's version
    readers: int = 1

    @classmethod
    def new(cls, embedder: object, recipe: dict[str, Any]) -> "Manifest":
        versions: dict[str, Any] = {"bm25_tokeniser": TOKENISER, "stemmer": _stemmer(), "readers": READERS_VERSION}
        return cls(model_name(embedder), recipe, embedding_revision=model_revision(embedder), **versions)

    def check_embedder(self, embedder: object, collection: str) -> None:
        """Refuse vectors of another model, or of another revision where both are known."""
        built_with, name = self.embedding_model, model_name(embedder)
        if built_with == name:
            if not self.embedding_revision or (revision := model_revision(embedder)) in (None, self.embedding_revision):
                return
            built_with, name = f"{name}@{self.embedding_revision}", f"{name}@{revision}"
        raise InputError(
            f"The index '{collection}' was embedded with {built_with}, but the embedder is {name}. Set the embedder "
            "back, or run `craig index PATH --rebuild` with the new one, or give it its own collection."
        )

    def warn_of_other_words(self, collection: str) -> None:
        """Most words keep their stems from one version to the next, so the index still serves."""
        if self.bm25_tokeniser != TOKENISER or self.stemmer not in (None, _stemmer()):
            logger.warning(
                "The index '%s' was built with another version of the BM25 tokeniser or its stemmer, so a search may "
                "miss some words. Run `craig index PATH --rebuild`.",
                collection,
            )

    def as_metadata(self) -> dict[str, Any]:
        return {"craig": asdict(self)}

    def save(self, client: "QdrantClient", collection: str) -> None:
        client.update_collection(collection, metadata=self.as_metadata())


def check_name(collection: Any) -> str:
    if not isinstance(collection, str) or not re.fullmatch(r"\w[\w.-]{0,99}", collection):
        raise InputError(f"collection must be a name of letters, digits, '.', '-' and '_', not {collection!r}.")
    return collection


def resolve(client: "QdrantClient", name: str) -> str | None:
    """The collection that a name stands for. Ours are aliases, so that a rebuild can switch in one step."""
    for alias in client.get_aliases().aliases:
        if alias.alias_name == name:
            return alias.collection_name
    return name if client.collection_exists(name) else None


def read_manifest(info: Any, name: str) -> Manifest | None:
    """The manifest in a collection's info; None for a collection that something else wrote."""
    stored = (info.config.metadata or {}).get("craig")
    if stored is None:
        return None
    if stored["format_version"] > FORMAT_VERSION:
        raise InputError(
            f"The index '{name}' has format {stored['format_version']}, and this release reads up to "
            f"{FORMAT_VERSION}. Upgrade craig-haystack."
        )
    return Manifest(**{part.name: stored[part.name] for part in fields(Manifest) if part.name in stored})
