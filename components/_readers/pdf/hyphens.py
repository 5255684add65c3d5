"""Joining lines. A hyphen at a line's end may be the word's own, or only the typesetter's."""

import functools
import itertools
import re
from collections.abc import Container, Iterable

from ..._text.words import language

_WORD = re.compile(r"[^\W\d_]++(?:-[^\W\d_]++)*+")
_CONJUNCTIONS = ("und", "oder", "bzw", "sowie", "bis", "noch", "and", "or")


@functools.cache
def _english() -> Container[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker(language="en").word_frequency.dictionary)


class Joiner:
    """Decides by how the document spells the word elsewhere, and else by its language."""

    def __init__(self, lines: Iterable[str]) -> None:
        text = "\n".join(lines)
        self._spellings = set(_WORD.findall(text.lower()))
        self._is_english = language(text[:20_000]) != "de"

    def joint(self, line: str, following: str) -> tuple[str, str]:
        """The line as it is to stand, and what comes between it and the next: a blank or nothing."""
        if line.endswith("\xad"):
            return line[:-1], ""
        last = line.rpartition(" ")[2]
        is_address = last.endswith(("http:", "https:")) or (last[-1:] in "/._-" and re.search(r"https?://.", last))
        if is_address and re.match(r"[a-z/]\S*[/._-]\w", following):
            return line, ""
        if len(last) < 2 or last[-1] not in "-‐" or not last[-2].isalnum():
            return line, " "
        head, tail = re.search(r"(?<![^\W\d_])[^\W\d_]*+$", last[-60:-1]), re.match(r"[^\W\d_]*", following)
        start, end = head[0] if head else "", tail[0] if tail else ""
        if end in _CONJUNCTIONS and (start + end).lower() not in self._spellings:
            return line, " "  # as in "Ein- und Ausgang"
        return line[:-1] if start and end and self._is_one_word(last, start, end) else line, ""

    def _is_one_word(self, last: str, start: str, end: str) -> bool:
        whole = (start + end).lower()
        if whole in self._spellings or f"{start}-{end}".lower() in self._spellings:
            return whole in self._spellings and not (end.istitle() and f"{start}-{end}".lower() in self._spellings)
        if len(start) == 1 or (end[0].isupper() != start.isupper()) or re.search(r"[/\\@=]", last):
            return False
        if start.isupper():
            return len(start) > 3 and len(end) > 3
        if not self._is_english or (start.istitle() and whole not in _english() and end.lower() not in _english()):
            return True
        is_compound = "-" in last[:-1] or (start.lower() in _english() and end in _english() and len(end) > 1)
        return whole in _english() or not is_compound

    def joined(self, lines: list[str]) -> str:
        return "".join(["".join(self.joint(*pair)) for pair in itertools.pairwise(lines)] + lines[-1:])
