"""The form that every file is read into: headings, and the blocks of text under them."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

# A tab's label is a heading below all of the document's own, which ends with its tab.
TAB_LEVEL = 100
DEEPEST = 50
LONGEST_HEADING = 300  # a longer one is a paragraph
_SPARE, _TIMES = 1_000_000, 10


class UnreadableError(Exception):
    """A file that cannot be indexed. The message says why, and what to do."""


class EncryptedError(UnreadableError):
    def __init__(self) -> None:
        super().__init__("it is encrypted; save a copy without the password")


class TooDeepError(UnreadableError):
    def __init__(self, what: str = "lists, tables or quotes", limit: int = DEEPEST) -> None:
        super().__init__(f"its {what} are nested more than {limit:,} deep; flatten them")


class Growth:
    """Counts the characters that a file has once and shows many times, so that its text stays in step with it."""

    def __init__(self, length: int) -> None:
        self._left = _SPARE + _TIMES * length

    def add(self, characters: int, cause: str) -> None:
        self._left -= characters
        if self._left < 0:
            limit = f"{_TIMES} times its length and {_SPARE:,} characters"
            raise UnreadableError(f"its {cause} would add more than {limit}; use fewer")

    def repeated(self, text: str, cause: str) -> str:
        self.add(len(text), cause)
        return text


@dataclass(frozen=True, slots=True)
class Block:
    text: str  # a heading without text only ends the sections of its level and below
    kind: Literal["prose", "heading", "table", "code"] = "prose"
    level: int = 0
    anchor: str | None = None
    page: int | None = None  # or a slide's number
    caption: str = ""  # of a table: the title that stands before it, for its later chunks


@dataclass
class Content:
    """A whole file."""

    blocks: list[Block]
    title: str | None = None
    meta: dict[str, Any] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)  # each names a place, and what was left out there
    scanned: frozenset[int] = frozenset()  # the pages whose text comes from OCR


def parts_of_a_file(blocks: list[Block], warnings: list[str]) -> Content:
    """Slides or sheets, under headings of level 2. The file's name is their title, even if there is only one."""
    return Content([Block("", "heading", 1), *blocks], warnings=warnings)


def paragraphs(text: str, page: int | None = None) -> list[Block]:
    """Plain text, in which nothing is markup."""
    return [Block(part.strip(), page=page) for part in re.split(r"\n\s*\n", text) if part.strip()]


def code(text: str, language: str = "") -> Block:
    return Block(f"```{language}\n{text}\n```", "code")


def not_included(line: int, name: str) -> str:
    return f"line {line}: the included {name} is not read in this place"


def not_attached(name: str) -> str:
    return f"the attached {name} is not read; save it as a file of its own"


def page_ranges(numbers: list[int], unit: str = "page") -> str:
    """Such as `page 3` or `pages 3-5, 9`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return f"{unit}{'s' * (len(numbers) > 1)} " + ", ".join("-".join(map(str, run)) for run in runs)
