"""Telling citation marks such as `[2]` from brackets that are a part of the text, such as `argv[0]` or a key `[9]`."""

import itertools
import re
from collections.abc import Iterator, Sequence

SOURCES = r"(?:Source|Reference|Citation|Quelle|Passage)(?:s|n|\(s\))?"
_LABEL = r"(?:source|passage|document|doc|chunk|quelle|dokument)s?:?\s?"
_CODE_OR_MARK = re.compile(
    r"(?P<code>```.*?(?:```|\Z)|`[^`\n]*`?)"
    rf"|\[\^?(?P<label>{_LABEL})?(?P<numbers>\d{{1,2}}(?: ?[,;–-] ?(?:{_LABEL})?\d{{1,2}}){{0,30}})\]"
    r"(?:\(https?://[^\s()]{1,500}\)|(?!\())"
    r"|【(?P<wide>\d{1,2})(?:[†:][^】\n]{0,200})?】",
    re.I | re.S,
)
_WORD_BEFORE = re.compile(r"(?<!\w)(\w+)( ?)\Z")
_NAMED = re.compile(r"(?<!\w)(\w++ ?)\[\d")
_AFTER_A_SENTENCE = re.compile(r"[.!?][\"'“”)*]{0,2}\s*\Z")
_GOES_ON = re.compile(r"(?:\[\d\d?\]){0,5}(?: ?[\w=+*/<>]|\.\w)")
_IN_MID_SENTENCE = re.compile(r" [a-zäöü]")
_TITLE_OF_SOURCES = re.compile(rf"\W{{0,6}}{SOURCES}\W{{0,6}}", re.I)
_LISTED_SOURCE = re.compile(r"^\s*+(?:$|(?:[-*•] )?\[\^?\d{1,2}\])")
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
            # A model also counts a little past its last chunk. That is no key or value if no chunk writes one so.
            is_stray = not (names or goes_on) and bool(word[2]) and 0 < min(listed) <= len(chunks) + 2
            is_mark = (could_cite or is_stray) and word[0].lower() not in names and not is_index
        else:
            is_mark = could_cite
        last_end, last_is_mark = match.end(), is_mark
        if is_mark:
            yield match, listed


def has_marks(text: str) -> bool:
    """Whether anything outside code looks like one."""
    return any(not match["code"] for match in _CODE_OR_MARK.finditer(text))


def any_marks(text: str, chunks: Sequence[str], question: str) -> Iterator[tuple[re.Match[str], list[int]]]:
    """Also those that name no chunk, unless they read as a part of the text, as in "hold [9] down"."""
    known = "\n".join((question, *chunks))
    quoted = {match[0] for match in _CODE_OR_MARK.finditer(known)}
    for match, listed in _marks(text, (), known):
        if min(listed) <= len(chunks) or not (match[0] in quoted or _IN_MID_SENTENCE.match(text, match.end())):
            yield match, listed


def source_list_at(text: str) -> int:
    """Where a closing list such as "Sources:", "[1] mail.md" begins. Without one, at the text's end."""
    lines = text.rstrip().split("\n")
    listed = len(list(itertools.takewhile(_LISTED_SOURCE.match, reversed(lines))))
    if 0 < listed < len(lines) - 1 and _TITLE_OF_SOURCES.fullmatch(lines[-listed - 1]):
        return len("\n".join(lines[: -listed - 1]))
    return len(text)


def cited_in(text: str, chunks: Sequence[str], question: str = "") -> list[int]:
    """The numbers of the cited chunks, in order of first use. A range cites each chunk in it."""
    cited = (number for _, listed in _marks(text, chunks, question) for number in listed)
    return [number for number in dict.fromkeys(cited) if 1 <= number <= len(chunks)]


def without_citations(text: str, chunks: Sequence[str] = (), question: str = "") -> str:
    """The text that is judged. A mark is no claim, and neither is a closing list of marks or sources."""
    text, parts, end = text[: source_list_at(text)], [], 0
    for match, _ in _marks(text, chunks, question):
        parts.append(re.sub(r"[ \t]\Z", "", text[end : match.start()]))
        end = match.end()
    if not parts:
        return text
    bare = _LEFT_DANGLING.sub("", "".join(parts) + text[end:])
    bare = re.sub(r"\(?\b(?:Sources?|References?|Citations?|Quellen?|Passages?):[ \t,;.]*+\)?\s*+$", "", bare)
    return re.sub(r"[ \t]?\([ ,;]*\)(?=[.\s]|$)" if "()" not in text else r"\Z", "", bare).strip().lstrip(", ")
