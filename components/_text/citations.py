"""Telling citation marks such as `[2]` from brackets that are a part of the text, such as `argv[0]` or a key `[9]`."""

import bisect
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from .sentences import sentences

_LABEL = r"(?P<label>(?:source|passage|document|doc|chunk|quelle|dokument)s?\s?)?"
_CODE_OR_MARK = re.compile(
    r"(?P<code>```.*?(?:```|\Z)|`[^`\n]*`?)"
    rf"|\[\^?{_LABEL}(?P<numbers>\d{{1,2}}(?: ?[,;–-] ?\d{{1,2}}){{0,30}})\](?!\()"
    r"|【(?P<wide>\d{1,2})(?:[†:][^】\n]{0,200})?】",
    re.I | re.S,
)
_WORD_BEFORE = re.compile(r"(?<!\w)(\w+)( ?)\Z")
_NAMED = re.compile(r"(?<!\w)(\w++ ?)\[\d")
_AFTER_A_SENTENCE = re.compile(r"[.!?][\"'“”)*]{0,2}\s*\Z")
_GOES_ON = re.compile(r"(?:\[\d\d?\]){0,5}(?: ?[\w=+*/<>]|\.\w)")
_ENDS_A_SENTENCE = re.compile(r"[.!]?(?:\n|\Z)|[.!] ")
_ONLY_LEADS_TO_MARKS = re.compile(r"\W{0,3}(?:Source|Reference|Citation|Quelle|Passage)(?:s|n|\(s\))?\W*+", re.I)
_ITEM = re.compile(r"[-*+•]|\(?\d{1,2}[.)]")
_LEFT_DANGLING = re.compile(
    r",? ?\b(?:according to|as (?:stated|mentioned|described|shown) in|as per|laut|siehe)"
    r"(?: passages?)?(?: and)?(?=[,.])",
    re.I,
)


def _numbers(listed: str) -> list[int]:
    spans = (re.findall(r"\d+", part) for part in re.split("[,;]", listed))
    return [number for span in spans for number in range(int(min(span, key=int)), int(max(span, key=int)) + 1)]


def _marks(text: str, chunks: Sequence[str], question: str) -> Iterator[tuple[re.Match[str], list[int]]]:
    """Each citation with its numbers. Without chunks, any number may name one."""
    known = "\n".join((question, *chunks))
    quoted = {match[0] for match in _CODE_OR_MARK.finditer(known.replace("`", ""))}
    names = {name.lower() for name in _NAMED.findall(known) if not name.strip().isdigit()}
    last_end, last_is_mark = -2, False
    for match in _CODE_OR_MARK.finditer(text):
        if match["code"]:
            continue
        listed, before = _numbers(match["numbers"] or match["wide"]), text[max(0, match.start() - 40) : match.start()]
        word, goes_on = _WORD_BEFORE.search(before), _GOES_ON.match(text, match.end())
        could_cite = min(listed) > 0 and (not chunks or min(listed) <= len(chunks))
        if match["wide"] or match["label"]:
            is_mark = True
        elif match[0] in quoted and (len(listed) > 1 or "^" in match[0]):  # a list of values, or a footnote
            is_mark = False
        elif match.start() - last_end <= (last_is_mark and before.endswith(" ")):  # [1] [2], or matrix[0][1]
            is_mark = last_is_mark
        elif _AFTER_A_SENTENCE.search(before):
            is_mark = could_cite or not (min(listed) == 0 or goes_on)
        elif word:  # the chunks put such brackets after this word, or it is an index
            is_index = goes_on and not word[2] and not word[1].isdigit()
            is_mark = could_cite and word[0].lower() not in names and not is_index
        else:
            is_mark = could_cite
        last_end, last_is_mark = match.end(), is_mark
        if is_mark:
            yield match, listed


def has_marks(text: str) -> bool:
    """Whether anything outside code looks like one."""
    return any(not match["code"] for match in _CODE_OR_MARK.finditer(text))


def _invented_marks(text: str, known: str) -> Iterator[tuple[re.Match[str], list[int]]]:
    """Brackets that end a sentence as a mark would, and that neither the chunks nor the question have."""
    for match in _CODE_OR_MARK.finditer(text):
        is_apart = text[match.start() - 1 : match.start()] == " " and _ENDS_A_SENTENCE.match(text, match.end())
        if match["numbers"] and is_apart and 0 not in (listed := _numbers(match["numbers"])) and match[0] not in known:
            yield match, listed


def _sentences_of(text: str) -> Iterator[tuple[int, int]]:
    """Where each begins and ends. A list's item is one or more."""
    for line in re.finditer(r"[^\n]+", text):
        end = line.start()
        for sentence in sentences(line[0]):
            start = text.index(sentence, end)
            end = start + len(sentence)
            if any(map(str.isalnum, sentence)) and not _ONLY_LEADS_TO_MARKS.fullmatch(sentence):
                yield start, end


def cited_sentences(text: str, chunks: Sequence[str], question: str = "") -> list[tuple[str, list[int]]]:
    """Each sentence without its marks, and the numbers that it cites, also of chunks that do not exist.

    A mark inside a sentence is that sentence's, and one in a lead-in is its list's. A mark after a sentence's end is
    also that of the unmarked sentences before it: in its paragraph, or at the answer's end in all of it.
    """
    found = (*_invented_marks(text, "\n".join((question, *chunks))), *_marks(text, chunks, question))
    marks = sorted({match.span(): listed for match, listed in found}.items())
    bare = "".join(text[a:b] + " " * (c - b) for (_, a), (b, c) in pairwise([(0, 0), *dict(marks), (len(text),) * 2]))
    spans = list(_sentences_of(bare))
    starts, cited = [start for start, _ in spans], [list[int]() for _ in spans]
    covered = range(0)
    for (at, _), listed in marks if spans else ():
        place = max(0, bisect.bisect(starts, at) - 1)
        after = bare[spans[place][1] : at]
        if "\n" in after and place + 1 < len(spans) and "\n" not in bare[at : starts[place + 1]]:
            covered = range(place + 1, place + 2)  # it opens the next line
        elif at < spans[place][1] or (
            bare[spans[place][1] - 1].isalnum() and not after.strip(" ") and spans[place + 1 :]
        ):
            covered = range(place, place + 1)
        elif not (covered and covered[-1] == place):
            first, ends_all = place, place == len(spans) - 1
            while first and not cited[first - 1]:
                if not ends_all and bare.count("\n", spans[first - 1][1], starts[first]) > 1:
                    break
                first -= 1
            covered = range(first, place + 1)
        for each in covered:
            cited[each] += [number for number in listed if number not in cited[each]]
    paired: list[tuple[str, list[int]]] = []
    of_lead: list[int] = []
    for place, (start, end) in enumerate(spans):
        sentence = " ".join(bare[start:end].split())
        if sentence.endswith(":") and place + 1 < len(spans):
            of_lead = cited[place]
            continue
        if paired and bare.count("\n", spans[place - 1][1], start) > 1 and not _ITEM.match(sentence):
            of_lead = of_lead if bare[spans[place - 1][1] - 1] == ":" else []
        paired.append((sentence, cited[place] or of_lead))
    return paired


def cited_in(text: str, chunks: Sequence[str], question: str = "") -> list[int]:
    """The numbers of the cited chunks, in order of first use. A range cites each chunk in it."""
    cited = (number for _, listed in _marks(text, chunks, question) for number in listed)
    return [number for number in dict.fromkeys(cited) if 1 <= number <= len(chunks)]


def without_citations(text: str, chunks: Sequence[str] = (), question: str = "") -> str:
    """The text that is judged. A mark is no claim, and neither is a closing line that only lists marks."""
    parts, end = [], 0
    for match, _ in _marks(text, chunks, question):
        parts.append(re.sub(r"[ \t]\Z", "", text[end : match.start()]))
        end = match.end()
    if not parts:
        return text
    bare = _LEFT_DANGLING.sub("", "".join(parts) + text[end:])
    bare = re.sub(r"\(?\b(?:Sources?|References?|Citations?|Quellen?|Passages?):[ \t,;.]*+\)?\s*+$", "", bare)
    return re.sub(r"[ \t]?\([ ,;]*\)(?=[.\s]|$)" if "()" not in text else r"\Z", "", bare).strip().lstrip(", ")
