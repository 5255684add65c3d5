"""Which chunks each sentence of an answer cites."""

import bisect
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .citations import SOURCES, any_marks, source_list_at
from .sentences import sentences

_LEFT_OF_MARKS = re.compile(rf"\((?:{SOURCES}|see|siehe|vgl\.):?[ ,;]*+\)|^\W{{0,3}}{SOURCES}[^\w\n]*+$", re.I | re.M)
_NEXT_CLAUSE = re.compile(r" *+(?:;|,? *+(?:and|but|while|whereas|und|aber|während)) ")
_ITEM = re.compile(r"[-*+•]|\(?\d{1,2}[.)]")
_WORDS_OF_A_CLAUSE = 3


@dataclass
class _Sentence:
    start: int
    end: int
    inside: list[int] = field(default_factory=list)  # what its marks cite
    after: list[int] = field(default_factory=list)  # and those after its end


def _blanked(text: str, spans: Sequence[tuple[int, int]]) -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = (letter if letter == "\n" else " " for letter in text[start:end])
    return "".join(letters)


def _clauses(bare: str, start: int, end: int, marks: list[int]) -> Iterator[_Sentence]:
    """In "A is so [1], and B is so [2]", each clause stands for itself. `marks` are where these end."""
    first, last = bisect.bisect(marks, start), bisect.bisect(marks, end)
    for at, following in itertools.pairwise(marks[first : last + 1]):
        joint = _NEXT_CLAUSE.match(bare, at, min(end, following))
        parts = (bare[start:at], bare[joint.end() : min(end, following)]) if joint else ("",)
        if joint and all(len(part.split()) >= _WORDS_OF_A_CLAUSE for part in parts):
            yield _Sentence(start, at)
            start = joint.end()
    yield _Sentence(start, end)


def _sentences_of(bare: str, marks: list[int]) -> Iterator[_Sentence]:
    for line in re.finditer(r"[^\n]+", bare):
        end = line.start()
        for sentence in sentences(line[0]):
            start = bare.index(sentence, end)
            end = start + len(sentence)
            if any(map(str.isalnum, sentence)):
                yield from _clauses(bare, start, end, marks)


def _place_marks(bare: str, found: list[_Sentence], marks: dict[tuple[int, int], list[int]]) -> None:
    starts, breaks = [each.start for each in found], [at.start() for at in re.finditer("\n", bare)]
    for (at, _), listed in marks.items():
        place, line = max(0, bisect.bisect(starts, at) - 1), bisect.bisect(breaks, at)
        own, is_last = found[place], place == len(found) - 1
        is_below = line > bisect.bisect(breaks, own.start)
        if is_below and not is_last and bisect.bisect(breaks, starts[place + 1]) == line:
            found[place + 1].inside += listed
        elif is_below:  # a line of marks only repeats those of a sentence that has its own
            own.after += [] if own.inside else listed
        elif at < own.end or (bare[own.end - 1].isalnum() and (not is_last or _ITEM.match(bare, own.start))):
            own.inside += listed
        else:
            own.after += listed


def cited_sentences(text: str, chunks: Sequence[str], question: str = "") -> list[tuple[str, list[int]]]:
    """Each sentence without its marks, and the numbers that it cites, also of chunks that do not exist.

    A mark inside a sentence is that sentence's, and one in a lead-in is its list's. A mark after a sentence's end is
    also that of the unmarked sentences before it: in its paragraph, or at the answer's end in all of it.
    """
    marks = {match.span(): listed for match, listed in any_marks(text, chunks, question)}
    bare = _blanked(text, [*marks, (source_list_at(text), len(text))])
    bare = _blanked(bare, [match.span() for match in _LEFT_OF_MARKS.finditer(bare)])
    if not (found := list(_sentences_of(bare, [end for _, end in marks]))):
        return []
    _place_marks(bare, found, marks)
    gaps = [bare[one.end : other.start] for one, other in itertools.pairwise(found)]
    opens_paragraph = [True, *(gap.count("\n") > 1 for gap in gaps)]
    cited, carried, ends_all = [list[int]() for _ in found], list[int](), True
    for place, each in reversed(list(enumerate(found))):
        if each.inside or each.after:
            carried, ends_all = list(dict.fromkeys(each.after)), place == len(found) - 1
        cited[place] = list(dict.fromkeys(each.inside + carried))
        carried = [] if opens_paragraph[place] and not ends_all else carried
    paired, of_lead, follows_lead = [], list[int](), False
    for place, each in enumerate(found):
        sentence = re.sub(r" (?=[.,;:!?](?: |$))", "", " ".join(bare[each.start : each.end].split()))
        if opens_paragraph[place] and not (follows_lead or _ITEM.match(sentence)):
            of_lead = []
        if follows_lead := sentence.endswith(":") and place < len(found) - 1:
            of_lead = cited[place]
        else:
            paired.append((sentence, cited[place] or of_lead))
    return paired
