"""Telling by their content which of the indexed files and folders have moved."""

import os
from collections import Counter, defaultdict
from collections.abc import Mapping, Set
from pathlib import Path

from .files import Scan, holders, inode
from .manifest import Manifest
from .reading import Chunker
from .stores import StoredFile

_MOST_NAMESAKES = 100


def find_twins(stored: Mapping[str, StoredFile], scan: Scan, chunker: Chunker) -> dict[str, str]:
    """For each stored file that the scan lacks, a new one with the same bytes, if there is one."""
    by_hash: dict[str, list[str]] = defaultdict(list)
    by_name: dict[str, list[str]] = defaultdict(list)
    for source in sorted(scan.hashes.keys() - stored.keys()):
        by_hash[scan.hashes[source]].append(source)
        by_name[Path(source).name].append(source)
    twins = {}
    for source in stored.keys() - scan.hashes.keys() if by_hash else ():
        file = stored[source]
        if file.hash:
            found = by_hash.get(file.hash, [])
        else:  # its chunks record only a digest of its bytes and its path together
            recorded, named = {version for version, _ in file.versions}, by_name.get(Path(source).name, [])
            found = [new for new in named[:_MOST_NAMESAKES] if recorded & chunker.versions(file.path, scan.hashes[new])]
        if found:
            twins[source] = next((new for new in found[:_MOST_NAMESAKES] if new.endswith(os.sep + file.path)), found[0])
    return twins


def _new_place(root: str, files: list[str], twins: Mapping[str, str]) -> str | None:
    """Where most of the root's files now lie, unchanged and under the same names."""
    tails = {source: source.removeprefix(root) for source in files if source in twins}
    places = Counter(twins[old].removesuffix(tail) for old, tail in tails.items() if twins[old].endswith(tail))
    return next((place for place, count in places.most_common(1) if 2 * count > len(files)), None)


def _files_by_root(stored: Mapping[str, StoredFile], roots: Set[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for source in stored:
        found[min(holders(source, roots), key=len, default=source)].append(source)
    return found


def find_successors(
    manifest: Manifest,
    stored: Mapping[str, StoredFile],
    scan: Scan,
    named: Mapping[str, str],
    twins: Mapping[str, str],
    leaving: Set[str],
) -> tuple[dict[str, str], dict[str, str]]:
    """The indexed roots that have moved, each with its new place, and those of which only the user can tell.

    `named` has each path as typed and as resolved.
    """
    roots, known = set(named.values()), set(manifest.roots)
    meant = {manifest.links.get(typed, typed): root for typed, root in named.items()}
    successors = {old: root for old, root in meant.items() if old in known and not holders(old, roots)}
    linked, doubtful = set(successors), {}
    new = {root for root in roots if not holders(root, known)}
    fresh = {source for source in scan.hashes.keys() - stored.keys() if holders(source, new)}
    names, inodes = {Path(source).name: source for source in fresh}, {inode(root): root for root in new}
    is_linked = any(typed != root and root in new for typed, root in named.items())
    settled, around = {*roots, *leaving, *successors}, {str(up) for root in roots for up in Path(root).parents}
    for old, files in _files_by_root(stored, known).items():
        if holders(old, settled) or old in around:
            continue
        is_away, most = not any(Path(source).exists() for source in files), len(files) / 2
        if is_away and (place := _new_place(old, files, twins)) and holders(place, roots):
            successors[old] = place
            continue
        moved = [twins[source] for source in files if source in twins]
        copies = [source for source in moved if source in fresh]
        namesakes = [names[name] for source in files if (name := Path(source).name) in names]
        if is_away:
            itself = [inodes[mark]] if (mark := manifest.inodes.get(old)) and mark in inodes else []
            alike = copies or namesakes or itself or moved * (len(moved) > most)
        else:
            alike = copies if len(copies) > most else namesakes * (len(namesakes) > most and bool(copies or is_linked))
        if alike:
            doubtful[old] = min(holders(alike[0], roots), key=len)
    # A shell's `current/*.md` names single files. Those that have moved show where their folder has gone.
    folders = {
        Path(old).parent: Path(place).parent
        for old, place in successors.items()
        if old in stored and (old in linked or not Path(old).parent.exists())
    }
    for old in (known & stored.keys()) - settled - successors.keys() if folders else ():
        if (folder := folders.get(Path(old).parent)) and not (folder / Path(old).name).exists():
            successors[old] = str(folder / Path(old).name)
    return successors, {old: place for old, place in doubtful.items() if old not in successors}
