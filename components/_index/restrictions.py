"""Which paths were indexed with groups, and which locks a file gets from outside."""

import os
from collections.abc import Iterator, Mapping, Sequence, Set
from pathlib import Path

from ..errors import InputError
from ..rights import EVERYONE, OF_FILE, OF_SOURCE, Lock, checked_groups, lock
from .files import Scan, absolute, as_typed, holders, inode, within
from .manifest import Manifest

Restrictions = dict[str, list[str]]  # the groups that may read what lies in a path
Given = Sequence[str] | Mapping[str, Sequence[str]] | None


def checked_restrictions(groups: Given, paths: Sequence[str]) -> Restrictions:
    """A list is for all the `paths`."""
    if groups is None:
        return {}
    if not isinstance(groups, Mapping) and not paths:
        raise InputError("groups say who may read the paths that are indexed, and none is named. Name one.")
    by_path = groups if isinstance(groups, Mapping) else dict.fromkeys(paths, groups)
    checked = {path: checked_groups("groups", names, at_least_one=True) for path, names in by_path.items()}
    # A link keeps its groups when it gets another target.
    return {spelled(path): names for spelled in (absolute, as_typed) for path, names in checked.items()}


def _new_places(
    path: str, scan: Scan, moved: Mapping[str, str], twins: Mapping[str, str], mark: str | None
) -> Iterator[str]:
    yield from (moved[root] + path.removeprefix(root) for root in holders(path, moved.keys()))
    for old, new in twins.items():
        if within(old, path) and not Path(old).exists():
            tail = old.removeprefix(path)
            yield new.removesuffix(tail) if new.endswith(tail) else str(Path(new).parent)
    if mark and mark != inode(path):  # its files may all have changed
        folders = {str(up) for source in scan.hashes for up in Path(source).parents}
        yield from (folder for folder in folders if inode(folder) == mark)


def followed(
    manifest: Manifest, stored: Set[str], scan: Scan, moved: Mapping[str, str], twins: Mapping[str, str]
) -> Restrictions:
    """The restrictions for the new places of restricted paths. `moved` has roots, and `twins` single files.

    A place that the index knows has rights of its own, and files that are moved there take those.
    """
    earlier, found = manifest.groups, Restrictions()
    known = {*earlier, *stored, *(str(up) for source in stored for up in Path(source).parents)} if earlier else set()
    for path, groups in earlier.items():
        for place in () if EVERYONE in groups else _new_places(path, scan, moved, twins, manifest.inodes.get(path)):
            if place not in known and groups not in map(
                (earlier | found).get, holders(place, earlier.keys() | found.keys())
            ):
                found[place] = sorted(set(groups) & set(found.get(place, groups)))  # of two places, it may be none
    return found


def check_are_said(restrictions: Restrictions, scan: Scan) -> None:
    for root, about in scan.mirrors.items():
        if about.needs_groups and not holders(root, restrictions.keys()):
            raise InputError(
                f"{about.address} is not public, and does not tell who may read its pages. Nothing was indexed. Add "
                f"--groups with those who may, or --open for everyone who may ask (in Python, groups=['{EVERYONE}'])."
            )


def outer_locks(source: str, restrictions: Restrictions, scan: Scan, kept: Sequence[Lock] | None) -> list[Lock]:
    """`kept` are the locks of chunks that stay although their file could not be read. Such text is never opened."""
    paths = holders(source, restrictions.keys())
    if restrictions:  # a link may lead into a restricted folder
        paths |= holders(os.path.realpath(source), restrictions.keys())
        paths |= restrictions.keys() & {each["by"] for each in kept or ()}
    found = [each for path in sorted(paths) for each in lock(path, restrictions[path])]
    found += [each for each in kept or () if each["by"] == OF_SOURCE]
    for groups in page.locks if (page := scan.pages.get(source)) else ():
        found += [each for each in lock(OF_SOURCE, groups) if each not in found]
    return found


def own_locks(locks: Sequence[Lock]) -> list[Lock]:
    return [each for each in locks if each["by"] == OF_FILE]
