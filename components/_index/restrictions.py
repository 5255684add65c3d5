"""Which paths were indexed with groups, and which locks a file gets from outside."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..errors import InputError
from ..rights import EVERYONE, OF_FILE, OF_SOURCE, Lock, checked_groups, lock
from .files import Scan, absolute, holders

Restrictions = dict[str, list[str]]  # the groups that may read what lies in a path
Given = Sequence[str] | Mapping[str, Sequence[str]] | None


def checked_restrictions(groups: Given, roots: Sequence[str]) -> Restrictions:
    """A list is for all the `roots`."""
    if groups is None:
        return {}
    if not isinstance(groups, Mapping) and not roots:
        raise InputError("groups say who may read the paths that are indexed, and none is named. Name one.")
    by_path = groups if isinstance(groups, Mapping) else dict.fromkeys(roots, groups)
    return {absolute(path): checked_groups("groups", names, at_least_one=True) for path, names in by_path.items()}


def followed(earlier: Restrictions, moved: Mapping[str, str], twins: Mapping[str, str]) -> Restrictions:
    """A restriction goes along with its folder or file, and also stays with its path, should something come back.

    `moved` has roots, and `twins` single files.
    """
    found = dict(earlier)
    for path, groups in earlier.items():
        for root in holders(path, moved.keys()):
            found[moved[root] + path.removeprefix(root)] = groups
    missing = {path for path in earlier if not Path(path).exists()}
    for old, new in twins.items():
        for path in holders(old, missing):
            found.setdefault(new.removesuffix(old.removeprefix(path)), earlier[path])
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
