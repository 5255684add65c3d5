"""Running a graph's indexer, with a shortcut for a local index that is up to date."""

import contextlib
import json
import math
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from .._core.digest import digest
from .._core.home import index_file, index_folder
from .._core.versions import VERSIONS
from .._index.files import absolute, as_typed, note_update, scan_paths
from .._index.report import IndexReport
from .._readers.converters import by_suffix
from ..checks import NonNegative, checked
from ..permissions import create_file
from ._description import GraphDescription
from ._parts import settings_of

__all__ = ["IndexReport", "update_index"]


class _LastReport:
    """A note beside the index, valid while the settings, the files and the index are as when it was written.

    Without it the same result is worked out from the chunks, which takes importing Haystack.
    """

    def __init__(self, settings: dict[str, Any], paths: Sequence[str | Path], groups: Any) -> None:
        roots, limit = [absolute(path) for path in paths], settings.get("max_file_megabytes")
        megabytes = math.inf if limit is None else checked("max_file_megabytes", limit, NonNegative)
        scan = scan_paths(roots, megabytes, by_suffix(settings.get("converters")))
        self._folder = index_folder(settings.get("home"), settings.get("path"))
        self.index = index_file(self._folder, settings.get("collection", "manuals"))
        self._file = self._folder / f"{digest([settings, roots, list(map(as_typed, paths)), groups])}.stamp"
        self._inputs = [version("craig-haystack"), VERSIONS["readers"], scan.hashes, scan.problems, scan.ignored]
        self._unfit = len(scan.problems)

    def _key(self) -> str:
        stored, has_format_1 = self.index.stat(), any(self._folder.glob(f"collection/{self.index.stem}__*"))
        return digest([self._inputs, stored.st_ino, stored.st_size, stored.st_mtime_ns, has_format_1])

    def read(self) -> IndexReport | None:
        try:
            note = json.loads(self._file.read_text(encoding="utf-8"))
            report: IndexReport = note["report"]
            return report if note["key"] == self._key() else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def write(self, report: IndexReport) -> None:
        """Not after a file failed to be read, or with a warning of another root. Either may pass by itself."""
        if len(report["skipped"]) > self._unfit or any(Path(told["path"]).is_absolute() for told in report["warnings"]):
            return
        unchanged = report["added"] + report["updated"] + report["unchanged"]
        again = {**report, "added": 0, "updated": 0, "removed": 0, "embedded": 0, "unchanged": unchanged}
        again["rights_changed"] = 0
        with contextlib.suppress(OSError):
            create_file(self._file, like=self.index)
            self._file.write_text(json.dumps({"key": self._key(), "report": again}), encoding="utf-8")


def update_index(
    graph: GraphDescription,
    paths: Sequence[str | Path],
    *,
    rebuild: bool = False,
    forget: Sequence[str | Path] = (),
    progress: Callable[[int, int], None] | None = None,
    prune: bool = False,
    groups: list[str] | dict[str, list[str]] | None = None,
) -> IndexReport:
    """`DocumentIndexer.run` for the graph's indexer. Where nothing has changed, it is not even built."""
    alone = GraphDescription(graph.data, graph.name)
    alone.keep_only("DocumentIndexer")
    ((name, part),) = alone.components("DocumentIndexer")
    settings = settings_of(part)
    names_files = any(Path(path).expanduser().is_file() for path in paths)  # one beside them may be gone
    last = None if settings.get("url") or rebuild or forget or names_files else _LastReport(settings, paths, groups)
    if last and (unchanged := last.read()):
        note_update(last.index)
        return unchanged
    indexer: Any = alone.build().get_component(name)
    with contextlib.closing(indexer):
        report: IndexReport = indexer.run(list(paths), rebuild, list(forget), progress, prune, groups)["report"]
    if last:
        last.write(report)
    return report
