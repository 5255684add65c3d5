"""A source's copy of its pages: one SQLite file, which the source keeps current and the indexer reads.

With it, a second run fetches only what has changed, a killed one resumes, and a rebuild needs no wiki.
"""

import contextlib
import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from ..errors import InputError
from ..permissions import create_file, make_folder

SUFFIX = ".mirror"
_TABLES = """
PRAGMA secure_delete=ON;
CREATE TABLE IF NOT EXISTS about (about TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS pages (id TEXT PRIMARY KEY, page TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS bodies (id TEXT PRIMARY KEY, hash TEXT NOT NULL, data BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS gone (id TEXT PRIMARY KEY);
"""


@dataclass(frozen=True)
class Page:
    """A page or an attachment."""

    id: str  # it stays when the page is moved
    path: str
    url: str | None
    version: str | None  # None where only the server can tell whether it has changed
    title: str | None = None  # None where the file has its own
    suffix: str = ".html"
    locks: list[list[str]] = field(default_factory=list)  # a reader needs one group of each
    download: str | None = None  # of an attachment
    size: int = 0
    hash: str | None = None  # of the body, where this version has been fetched
    validators: dict[str, str] = field(default_factory=dict)  # headers that ask whether it has changed since
    problem: str | None = None  # why it has not been fetched
    has_failed: bool = False  # the server did not deliver it
    warning: str | None = None  # of this run
    moved_to: str | None = None  # where its address leads for good
    left_out: str | None = None  # what its body lacks


@dataclass(frozen=True)
class About:
    address: str = ""
    groups: list[str] | None = None  # the source's setting
    needs_groups: bool = False  # it is not public, and does not tell who may read it
    has_logged_in: bool = False
    warnings: list[str] = field(default_factory=list)


class Mirror:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    @classmethod
    @contextlib.contextmanager
    def opened(cls, file: Path, *, writing: bool = False) -> Iterator["Mirror"]:
        try:
            if writing:
                make_folder(file.parent)
                create_file(file)
            with contextlib.closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, timeout=60)) as database:
                database.executescript(_TABLES if writing else "")
                yield cls(database)
        except (sqlite3.Error, OSError) as error:
            raise InputError(
                f"{file}, the copy of a source's pages, cannot be used ({error}). Mend that, or delete the file and "
                "index that source again."
            ) from None

    def about(self) -> About:
        return next((About(**json.loads(text)) for (text,) in self._database.execute("SELECT * FROM about")), About())

    def pages(self) -> dict[str, Page]:
        return {name: Page(**json.loads(text)) for name, text in self._database.execute("SELECT * FROM pages")}

    def gone(self) -> set[str]:
        """The pages that the source has confirmed as deleted."""
        return {name for (name,) in self._database.execute("SELECT * FROM gone")}

    def body(self, page: Page) -> bytes | None:
        """None where the source has fetched another version in the meantime."""
        found = self._database.execute("SELECT data FROM bodies WHERE id = ? AND hash = ?", [page.id, page.hash])
        return next((data for (data,) in found), None)

    def _put(self, pages: Iterable[Page]) -> None:
        for page in pages:
            self._database.execute("REPLACE INTO pages VALUES (?, ?)", [page.id, json.dumps(asdict(page))])
            self._database.execute("DELETE FROM bodies WHERE id = ? AND hash IS NOT ?", [page.id, page.hash])
            self._database.execute("DELETE FROM gone WHERE id = ?", [page.id])

    def update(self, pages: Iterable[Page], gone: Iterable[str] = (), about: About | None = None) -> None:
        """All of it, or after a kill none of it."""
        with self._database as database:
            self._put(pages)
            for name in gone:
                database.execute("DELETE FROM pages WHERE id = ?", [name])
                database.execute("DELETE FROM bodies WHERE id = ?", [name])
                database.execute("REPLACE INTO gone VALUES (?)", [name])
            if about:
                database.execute("DELETE FROM about")
                database.execute("INSERT INTO about VALUES (?)", [json.dumps(asdict(about))])

    def store(self, page: Page, data: bytes) -> None:
        page = replace(page, hash=hashlib.sha256(data).hexdigest(), size=len(data), problem=None, has_failed=False)
        with self._database as database:
            self._put([page])
            database.execute("REPLACE INTO bodies VALUES (?, ?, ?)", [page.id, page.hash, data])


def with_addresses(message: str, roots: Iterable[str]) -> str:
    """People know a source by its address, and not by its mirror."""
    for root in roots:
        if root.endswith(SUFFIX) and root in message:
            with contextlib.suppress(InputError), Mirror.opened(Path(root)) as mirror:
                message = message.replace(root, mirror.about().address)
    return message
