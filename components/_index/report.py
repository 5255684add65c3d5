"""What indexing reports."""

from collections import Counter
from typing import TypedDict


class FileWarning(TypedDict):
    path: str
    reason: str


class SkippedFile(FileWarning):
    kept_old_chunks: bool


class ChunkPreview(TypedDict):
    text: str
    title: str
    headings: list[str]
    anchor: str | None
    page: int | None
    ocr: bool


class FilePreview(TypedDict):
    """What indexing a file would give."""

    path: str
    chunks: list[ChunkPreview]
    groups: list[str] | None  # that may read it, by its front matter
    warnings: list[str]


class IndexReport(TypedDict):
    """The indexer's `report`. `embedded` and `chunks` count chunks, and the other numbers files."""

    added: int
    updated: int
    unchanged: int
    removed: int
    embedded: int
    chunks: int
    rights_changed: int  # of the files that were not read again
    restricted: int  # of all files in the index, those that only some groups may read
    closed: int  # and of those, the ones that nobody may
    failed: int  # skipped pages that their server did not deliver
    ignored: int
    ignored_types: list[str]
    skipped: list[SkippedFile]
    warnings: list[FileWarning]


def empty_report(ignored: Counter[str]) -> IndexReport:
    """`ignored` counts the files of other types by their endings."""
    types = [suffix for suffix, _ in ignored.most_common() if suffix]
    return IndexReport(
        added=0,
        updated=0,
        unchanged=0,
        removed=0,
        embedded=0,
        chunks=0,
        rights_changed=0,
        restricted=0,
        closed=0,
        failed=0,
        ignored=ignored.total(),
        ignored_types=types,
        skipped=[],
        warnings=[],
    )
