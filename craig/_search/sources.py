"""Finding the files and passages that a test set names in the index, and telling which have changed."""

import logging
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.testsets import Row

from .passages import body_of, heading_of, path_of, stands_in, wording

if TYPE_CHECKING:
    from haystack_integrations.components.craig import ContextRetriever

logger = logging.getLogger(__name__)
_NAMED = 20  # stale rows in the log


def _endings(path: str) -> list[str]:
    """The path, and what is left of it as folders are taken off its front."""
    parts = PurePosixPath(unicodedata.normalize("NFC", path).casefold().replace("\\", "/")).parts
    return ["/".join(parts[start:]) for start in range(len(parts))]


class Files:
    """Finds a file as people name it: in any letter case, with more or fewer folders, an anchor, or no ending."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = set(paths)
        self._whole: dict[str, set[str]] = defaultdict(set)
        self._ends: dict[str, set[str]] = defaultdict(set)
        for path in self._paths:
            for spelling in (path, path.removesuffix(PurePosixPath(path).suffix)):
                for cut, ending in enumerate(_endings(spelling)):
                    (self._ends if cut else self._whole)[ending].add(path)

    def find(self, name: str) -> list[str]:
        """More than one where the name is ambiguous."""
        if name in self._paths:
            return [name]
        for spelling in (name, name.partition("#")[0]):
            for cut, ending in enumerate(_endings(spelling)):
                if found := self._whole.get(ending) or (not cut and self._ends.get(ending)):
                    return sorted(found)
        return []


@dataclass
class Sources:
    """What the index says about a test set's sources. Without an index, nothing."""

    files: Files | None = None
    stale: dict[str, str] = field(default_factory=dict)  # the reason, by the row's id


def has_sources(row: Row) -> bool:
    return bool(row.reference_documents or row.reference_contexts) and not row.unanswerable


def _indexed(row: Row, files: Files) -> dict[str, str | None]:
    found = {name: files.find(name) for name in row.reference_documents}
    for name, paths in found.items():
        if len(paths) > 1:
            raise InputError(
                f"{row.place}, column 'reference_documents': '{name}' can mean {paths[0]} or {paths[1]}. "
                "Write it as one of those."
            )
    return {name: next(iter(paths), None) for name, paths in found.items()}


def _wordings(retriever: "ContextRetriever", files: list[str] | None) -> dict[str, str]:
    """Each file's text, and after it its headings."""
    bodies: dict[str, list[str]] = defaultdict(list)
    headings: dict[str, dict[str, None]] = defaultdict(dict)
    for chunk in retriever.chunks(files):
        bodies[path_of(chunk)].append(body_of(chunk))
        headings[path_of(chunk)][heading_of(chunk)] = None
    return {path: wording([*texts, *headings[path]]) for path, texts in bodies.items()}


def check_sources(rows: Sequence[Row], retriever: "ContextRetriever | None") -> Sources:
    """Names each stale row in a warning."""
    if retriever is None or not (rows := [row for row in rows if has_sources(row)]):
        return Sources()
    files, stale = Files(retriever.files()), {}
    named = {row.id: _indexed(row, files) for row in rows}
    quoted = [named[row.id] for row in rows if row.reference_contexts]
    needed = sorted({path for paths in quoted for path in paths.values() if path}) if all(quoted) else None
    texts = _wordings(retriever, needed)
    for row in rows:
        paths = named[row.id]
        within = [texts.get(path or "", "") for path in paths.values()] or list(texts.values())
        if gone := [name for name, path in paths.items() if path is None]:
            stale[row.id] = f"{gone[0]} is not in the index."
        elif not all(stands_in(passage, within) for passage in row.reference_contexts):
            stale[row.id] = f"Its passage no longer stands in {' or '.join(paths) or 'the index'} as it is quoted."
    for row in [row for row in rows if row.id in stale][:_NAMED]:
        logger.warning("%s: the reference of '%s' is stale. %s", row.place, row.user_input, stale[row.id])
    return Sources(files, stale)
