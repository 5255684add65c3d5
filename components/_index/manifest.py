"""What an index records about itself."""

import logging
import re
import shlex
from dataclasses import asdict, dataclass, field, fields
from importlib.metadata import version
from typing import Annotated, Any

from pydantic import AfterValidator

from .._core.versions import VERSIONS
from ..errors import InputError
from ..models._any_embedder import cosine, model_name, model_revision, probe_vector
from .files import holders

logger = logging.getLogger(__name__)
FORMAT_VERSION = 2  # a release that reads only format 1 knows no rights, and must not search this one
_SAME_MODEL = 0.7  # a prefix or other arithmetic moves a vector a little, and another model's points anywhere
_MOST_NAMED = 10
_INTERNAL = ("roots", "links", "inodes", "unfinished", "leaving", "probe", "groups", "updated")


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
    links: dict[str, str] = field(default_factory=dict)  # a root as it was typed, and where that led
    inodes: dict[str, str] = field(default_factory=dict)  # of the roots that are folders
    unfinished: list[str] = field(default_factory=list)  # the paths that an interrupted update was at
    leaving: list[str] = field(default_factory=list)  # the paths whose chunks it was to remove
    probe: list[float] | None = None  # a fixed text's vector, where the model is known by its name alone
    groups: dict[str, list[str]] = field(default_factory=dict)  # who may read what lies in a path
    updated: float | None = None  # when an update last finished, on a server

    @classmethod
    def read(cls, stored: dict[str, Any], name: str) -> "Manifest":
        if stored["format_version"] > FORMAT_VERSION:
            raise InputError(
                f"The index '{name}' has format {stored['format_version']}, and this release reads up to "
                f"{FORMAT_VERSION}. Upgrade craig-haystack."
            )
        return cls(**{part.name: stored[part.name] for part in fields(cls) if part.name in stored})

    @classmethod
    def new(cls, embedder: object, recipe: dict[str, Any], probe: list[float]) -> "Manifest":
        versions: dict[str, Any] = {
            "bm25_tokeniser": VERSIONS["tokeniser"],
            "stemmer": _stemmer(),
            "readers": VERSIONS["readers"],
        }
        revision = model_revision(embedder)
        vector = None if revision else [round(float(value), 5) for value in probe]
        return cls(model_name(embedder), recipe, embedding_revision=revision, probe=vector, **versions)

    def adopt(self, paths: dict[str, str]) -> None:
        """Fill in what an interrupted update of an earlier release has not recorded. `paths` are by source."""
        roots = set(self.roots)
        loose = {source.removesuffix(f"/{path}") for source, path in paths.items() if not holders(source, roots)}
        self.roots = sorted(roots | loose)
        if not (self.complete or self.unfinished or self.leaving):
            self.unfinished = self.roots

    def described(self) -> dict[str, Any]:
        """For a run's record, which needs no path of this machine."""
        return {name: value for name, value in vars(self).items() if name not in _INTERNAL}

    def incomplete(self, collection: str) -> InputError:
        mend = "the interrupted `craig index` command again"
        if 0 < len(self.unfinished) <= _MOST_NAMED:
            mend = f"`craig index {shlex.join(self.unfinished)}` to finish it, or add --forget"
        return InputError(
            f"The index '{collection}' is incomplete: indexing was interrupted or is still running. Run {mend}."
        )

    def check_vectors(self, embedder: object, collection: str) -> None:
        """Refuse other weights behind the same name. This calls the embedder."""
        if not self.probe or not any(self.probe):
            return
        vector = probe_vector(embedder)
        if len(vector) != len(self.probe) or cosine(vector, self.probe) < _SAME_MODEL:
            raise InputError(
                f"The index '{collection}' was embedded with another model than the one that now goes by the name "
                f"{model_name(embedder)}. Put that one back, or run `craig index PATH --rebuild`."
            )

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
        if self.bm25_tokeniser != VERSIONS["tokeniser"] or self.stemmer not in (None, _stemmer()):
            logger.warning(
                "The index '%s' was built with another version of the BM25 tokeniser or its stemmer, so a search may "
                "miss some words. Run `craig index PATH --rebuild`.",
                collection,
            )

    def stored(self) -> dict[str, Any]:
        return asdict(self) | {"format_version": FORMAT_VERSION}


def _collection_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,99}", name):
        raise ValueError(f"must be a name of letters, digits, '.', '-' and '_', not {name!r}")
    return name


CollectionName = Annotated[str, AfterValidator(_collection_name)]


def left_alone(name: str) -> InputError:
    return InputError(f"The collection '{name}' was not built by craig, and is left alone. Choose another collection.")
