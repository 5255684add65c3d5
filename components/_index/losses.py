"""Telling deleted files from a disk that is away. Both look alike, so only a few missing files count as deleted."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Set
from pathlib import Path

from .files import Scan, holders

EMPTY = hashlib.sha256().hexdigest()  # what a copy that broke off leaves
_FEW = 3
_LARGE = ((_FEW, 1 / 2), (10, 1 / 5))  # at least so many of a folder's files, and such a share of them


def _has_vanished(counts: Counter[str], has_new_files: bool) -> bool:
    lost, total = counts["lost"], counts.total()
    is_replaced = has_new_files and total < _FEW
    if not counts["there"] and lost > counts["moved"] and not is_replaced:
        return True
    return any(lost >= least and lost >= share * total for least, share in _LARGE)


def vanished(
    stored: Iterable[str], scan: Scan, scope: Set[str], successors: Mapping[str, str], twins: Mapping[str, str]
) -> dict[str, str]:
    """The outermost folders in the `scope` that have lost all their files or a large share, each with a sentence."""
    folders: dict[str, Counter[str]] = defaultdict(Counter)
    for source in stored:
        old = max(holders(source, successors.keys()), key=len, default=None)
        place = successors[old] + source.removeprefix(old) if old else source
        if not (tops := holders(place, scope)):
            continue
        is_there = scan.hashes.get(place, EMPTY) != EMPTY or holders(place, scan.problems.keys())
        state = "there" if is_there else "moved" if source in twins else "lost"
        top = min(tops, key=len)
        for folder in map(str, Path(place).parents):
            folders[folder][state] += 1
            if len(folder) <= len(top):
                break
    filled = {str(up) for source, hashed in scan.hashes.items() if hashed != EMPTY for up in Path(source).parents}
    found = {folder for folder, counts in folders.items() if _has_vanished(counts, folder in filled)}
    return {
        folder: f"{folder} has lost {folders[folder]['lost']} of its {folders[folder].total()} indexed files."
        for folder in sorted(found)
        if holders(folder, found) == {folder}
    }
