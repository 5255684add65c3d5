"""Who may read a chunk.

A chunk has any number of *locks*, and each lock is a list of groups. An asker needs one group of every lock, so a
further lock can only narrow the readers. A chunk without a lock is open.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, TypedDict

from .errors import InputError

__all__ = ["EVERYONE", "checked_groups", "group_names", "may_read"]

EVERYONE = "*"  # among the groups that may read something
NOBODY = "(closed)"  # a group that no asker can have
FIELDS = ("groups", "gruppen")  # of front matter, in any letter case
OF_FILE, OF_SOURCE = "file", "source"


class Lock(TypedDict):
    by: str  # OF_FILE for front matter, OF_SOURCE for a wiki's own rights, or the path that was indexed with groups
    groups: list[str]


def _normal(name: object) -> str:
    return unicodedata.normalize("NFC", str(name)).strip().lower()


def group_names(value: Any) -> list[str]:
    """From a list, or from a text with commas or semicolons. Letter case does not count. Raises `ValueError`."""
    if isinstance(value, str):
        if "=" in value:  # everybody would share the pieces of `cn=hr,dc=example`
            raise ValueError("a name with '=' cannot stand between commas; use the group's short name, such as hr")
        value = re.split(r"[,;\n]", value)
    names = value if isinstance(value, list | tuple | Set) else [value]
    if any(type(name) is bool or not isinstance(name, str | int) for name in names):
        raise ValueError("expected names of groups, such as [hr, finance]; put one such as 'no' in quotes")
    return sorted(set(map(_normal, names)) - {"", NOBODY})


def checked_groups(setting: str, value: Any, *, at_least_one: bool = False) -> list[str]:
    """`group_names`, with an `InputError` that names the setting."""
    try:
        names = group_names([] if value is None else value)
    except ValueError as error:
        raise InputError(f"{setting}: {error}.") from None
    if at_least_one and not names:
        raise InputError(f"{setting} names no group. Name one, or '{EVERYONE}' for everyone.")
    return names


def lock(by: str, groups: Iterable[str]) -> list[Lock]:
    """None where everyone may read. Without a group, nobody may."""
    names = group_names(list(groups))
    return [] if EVERYONE in names else [Lock(by=by, groups=names or [NOBODY])]


def locks_of(meta: Mapping[str, Any]) -> list[Lock]:
    """Another indexer's chunk, and one of format 1, has at most such fields."""
    if "source_locks" in meta:
        return list(meta["source_locks"])
    named = [value for name, value in meta.items() if name.lower() in FIELDS and value not in (None, [])]
    try:
        return [each for value in named for each in lock(OF_FILE, group_names(value))]
    except ValueError:
        return lock(OF_FILE, [])


def with_locks(meta: Mapping[str, Any], locks: Sequence[Lock]) -> dict[str, Any]:
    """The last lock is the chunk's `groups`, which people see and filter by."""
    rest = {name: value for name, value in meta.items() if name not in ("groups", "source_locks")}
    return rest | ({"groups": locks[-1]["groups"], "source_locks": list(locks)} if locks else {})


def opens(locks: Iterable[Lock], groups: Set[str]) -> bool:
    return not any(groups.isdisjoint(each["groups"]) for each in locks)


def may_read(meta: Mapping[str, Any], groups: Iterable[str] | None) -> bool:
    """Whether an asker with these groups may read the chunk that has this `meta`, or this source of a record."""
    further = [Lock(by=OF_SOURCE, groups=names) for names in meta.get("outer_groups", [])]
    return opens([*locks_of(meta), *further], set(checked_groups("groups", groups)))
