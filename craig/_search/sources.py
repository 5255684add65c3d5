"""Finding the files and passages that a test set names in the index, and telling which have changed."""

import itertools
import logging
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from haystack_integrations.components.craig.testsets import Row

from .passages import FileText, path_of

if TYPE_CHECKING:
    from haystack_integrations.components.craig import ContextRetriever

logger = logging.getLogger(__name__)
_NAMED = 20  # stale rows in the log
_LONGEST_PATH = 4096  # characters, as on Linux


def _endings(path: str) -> list[str]:
    """The path, and what is left of it as folders are taken off its front."""
    parts = PurePosixPath(unicodedata.normalize("NFC", path).casefold().replace("\\", "/")).parts
    return ["/".join(parts[start:]) for start in range(len(parts))]


class Files:
    """Finds a file as people name it: in any letter case, with more or fewer folders, an anchor, or no ending."""

    def __init__(self, paths: Iterable[str], indexed_folders: Iterable[str] = ()) -> None:
        self._paths, self._roots = set(paths), {name for folder in indexed_folders for name in _endings(folder)[-1:]}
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
        name = name[:_LONGEST_PATH]
        for spelling in (name, name.partition("#")[0]):
            endings = _endings(spelling)
            if endings and (found := self._whole.get(endings[0]) or self._ends.get(endings[0])):
                return sorted(found)
            for longer, ending in itertools.pairwise(endings):
                # A name as common as index.md may also be that of a file in a folder that is gone.
                if ending in self._whole and (ending not in self._ends or longer.partition("/")[0] in self._roots):
                    return sorted(self._whole[ending])
        return []


@dataclass
class Sources:
    """What the index says about a test set's sources, by the rows' ids. Without an index, nothing."""

    files: Files | None = None
    stale: dict[str, str] = field(default_factory=dict)  # why
    unclear: dict[str, str] = field(default_factory=dict)  # why the row's search cannot be scored
    unquoted: dict[str, list[str]] = field(default_factory=dict)  # its documents that hold none of its passages


def has_sources(row: Row) -> bool:
    return bool(row.reference_documents or row.reference_contexts) and not row.unanswerable


def names_a_secret(row: Row) -> bool:
    """Whether its sources are what its asker must not find."""
    return bool(row.reference_documents or row.reference_contexts) and bool(row.unanswerable) and row.groups is not None


def _unclear(rows: Sequence[Row], files: Files) -> dict[str, str]:
    names = [name for row in rows for name in row.reference_documents]
    if names and not any(map(files.find, names)) and not any(row.model_drafted for row in rows):
        why = (
            f"None of the reference_documents, such as '{names[0]}', is a file of the index. Name them by their paths."
        )
        logger.warning("%s Until then, the search is not scored by them.", why)
        return {row.id: why for row in rows if row.reference_documents}
    found = {}
    for row in rows:
        for name in row.reference_documents:
            if len(paths := files.find(name)) > 1:
                found[row.id] = f"'{name}' can mean {paths[0]} or {paths[1]}. Write it as one of those."
                logger.warning("%s: %s Until then, its search is not scored.", row.place, found[row.id])
    return found


def _texts(rows: Sequence[Row], files: Files, retriever: "ContextRetriever") -> dict[str, FileText]:
    """Of the files that the rows' passages may stand in."""
    named = [row.reference_documents for row in rows if row.reference_contexts]
    paths = sorted({path for names in named for name in names for path in files.find(name)}) if all(named) else None
    return {
        path: FileText(chunks)
        for path, chunks in itertools.groupby(retriever.chunks(paths, whoever_may_read=True), path_of)
    }


def check_sources(rows: Sequence[Row], retriever: "ContextRetriever | None") -> Sources:
    """Names each stale row in a warning."""
    if retriever is None or not (rows := [row for row in rows if has_sources(row) or names_a_secret(row)]):
        return Sources()
    files = Files(retriever.files(), retriever.indexed_paths())
    sources = Sources(files, unclear=_unclear(list(filter(has_sources, rows)), files))
    rows = [row for row in rows if row.id not in sources.unclear]
    texts = _texts(rows, files, retriever)
    for row in rows:
        if gone := [name for name in row.reference_documents if not files.find(name)]:
            sources.stale[row.id] = f"{gone[0]} is not in the index."
            continue
        named = {name: files.find(name)[0] for name in row.reference_documents}
        holders = [{path for path in named.values() or texts if texts[path].holds(p)} for p in row.reference_contexts]
        if not all(holders):
            place = " or ".join(named) or "the index"
            sources.stale[row.id] = f"Its passage no longer stands in {place} as it is quoted."
        elif holders:
            sources.unquoted[row.id] = [name for name, path in named.items() if not any(path in own for own in holders)]
    for row in [row for row in rows if row.id in sources.stale][:_NAMED]:
        logger.warning("%s: the reference of '%s' is stale. %s", row.place, row.user_input, sources.stale[row.id])
    return sources
