"""Finding where an answer ends. Small models run on: they refuse after all, repeat themselves or ask on."""

import re
from collections.abc import Sequence

from .._text.claims import polarity
from .._text.no_answer import NO_ANSWER
from .._text.refusals import is_refusal
from .._text.words import language, negated, numbers, share, terms

_STARTS = {
    "refusal": tuple(NO_ANSWER.values()),
    "repeat": ("Answer", "Antwort", "**Answer", "**Antwort"),
    "question": ("Question:",),
    "bracket": ("[",),
}
_KIND = {start: kind for kind, starts in _STARTS.items() for start in starts}
_SUSPECT = re.compile(rf"(?<!\s)(\s++)({'|'.join(map(re.escape, _KIND))})")
_GAP = re.compile(r"(?<!\s)\s++")
_LONGEST_START = max(map(len, _KIND))
_LONGEST_LINE, _LONGEST_REFUSAL = 600, 300  # characters
_FINISHED = re.compile(r"(?:[^\d\s]|\S \d+|\w\d)[.!)]\W{0,3}\Z|[\]】]\.?\Z")  # but not a list's number
_LONGEST_LABEL = 40
_LABEL = re.compile(rf"[\w *()]{{1,{_LONGEST_LABEL - 1}}}:")  # such as "Answer in one sentence:"
_NEARLY_ALL = 0.75


def is_repeat(run_on: str) -> bool:
    return run_on.startswith(_STARTS["repeat"])


def _settled(text: str) -> int:
    """Where the white space begins that more text may yet turn into the start of a run-on."""
    near = (gap for gap in _GAP.finditer(text) if len(text) - gap.end() < _LONGEST_START)
    return next((gap.start() for gap in near if any(s.startswith(text[gap.end() :]) for s in _KIND)), len(text))


class Ending:
    """Takes an answer in pieces, and passes on its own text, unchanged. How it was cut into pieces does not matter."""

    def __init__(self, question: str, chunks: Sequence[str]) -> None:
        self._question, self._chunks = question, chunks
        self._passed: list[str] = []
        self.size = 0
        self._held: list[str] = []
        self._harmless: set[str] = set()  # kinds that this answer has used for itself, which keeps the time linear
        self.reached = False

    @property
    def text(self) -> str:
        return "".join(self._passed)

    @property
    def run_on(self) -> str:
        return "".join(self._held).strip() if self.reached else ""

    def _pass(self, text: str) -> None:
        if text:
            self._passed.append(text)
            self.size += len(text)

    def _repeats(self, line: str, before: str) -> bool:
        lang = language(before) or "en"
        line, before = (re.sub(r"\[\d\d?\]", "", text) for text in (line, before))
        said, known = set(terms(line, lang)), set(terms(f"{before} {self._question}", lang))
        says, rest = polarity(line.strip(" *"))
        if says is not None and not terms(rest, lang):  # a bare yes or no
            opening = polarity(before)[0]
            return says == (not negated(before) if opening is None else opening)
        same = negated(line) == negated(before) and numbers(line) <= numbers(before)
        return same and bool(said) and share(said, known) >= _NEARLY_ALL

    def _has_refused(self) -> bool:
        return self.size <= _LONGEST_REFUSAL and self.text.endswith(".") and is_refusal(self.text)

    def _fills_the_citations_place(self, line: str) -> bool:
        """With a mark or a remark, after a refusal."""
        if not (self._has_refused() and re.fullmatch(r"\[[^\]]*\]?\s*", line)):
            return False
        return line[1:2].isdigit() or not any(line.strip() in chunk for chunk in self._chunks)

    def _is_finished(self, kind: str, gap: str) -> bool:
        self._harmless.add(kind)
        before = self.text
        ends_line = "\n" in gap and before[-1] not in ":?"
        return not before.count("```") % 2 and (ends_line or bool(_FINISHED.search(before[-20:])))

    def _runs_on(self, gap: str, start: str, line: str) -> bool:
        if (kind := _KIND[start]) == "bracket":
            return self._fills_the_citations_place(line)
        if kind == "repeat":
            label = _LABEL.match(line)
            return bool(label and self._is_finished(kind, gap) and self._repeats(line[label.end() :], self.text))
        if not self._is_finished(kind, gap):
            return False
        return not any(start in chunk for chunk in self._chunks) and (kind == "refusal" or "\n" in gap)

    def _needs_more(self, start: str, line: str) -> bool:
        """Whether the rest of the line decides. An ordinary citation is not kept waiting for it."""
        if _KIND[start] != "bracket":
            return _KIND[start] == "repeat" and (len(line) < _LONGEST_LABEL or bool(_LABEL.match(line)))
        return self._has_refused()

    def add(self, piece: str, *, last: bool = False) -> str:
        """The text that is now known to be the answer's. White space around the whole answer is left out."""
        self._held.append(piece)
        if self.reached or not (last or piece.strip()):
            return ""
        text, first, done = "".join(self._held), len(self._passed), 0
        text = text if self.size else text.lstrip()
        end = len(text.rstrip()) if last else _settled(text)
        for found in _SUSPECT.finditer(text):
            gap, start = found.groups()
            if _KIND[start] in self._harmless or found.start() >= end:
                continue
            self._pass(text[done : found.start()])
            done = found.start()
            line, broken, _ = text[found.end(1) : found.end(1) + _LONGEST_LINE].partition("\n")
            if not (broken or last or len(line) == _LONGEST_LINE) and self._needs_more(start, line):
                break
            if self._runs_on(gap, start, line):
                self.reached = True
                break
        else:
            self._pass(text[done:end])
            done = max(done, end)
        self._held = [text[done:]]
        return "".join(self._passed[first:])
