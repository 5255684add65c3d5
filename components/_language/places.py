"""The words around a value: whether it is a limit, and what it belongs to."""

import bisect
import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from .quantities import Value, either, table
from .sentences import sentences
from .values import values_in
from .words import terms

_CLAUSE = re.compile(r"[,;] | (?:and|but|while|whereas|und|aber|während) ")


@functools.cache
def cue_pattern(name: str, form: str = "{}") -> re.Pattern[str]:
    listed = [
        cue for line in table("cues.txt") if line.startswith(f"{name}: ") for cue in line[len(name) + 2 :].split(", ")
    ]
    cues = either(listed).replace(r"\*", r"\w{0,30}") + r"|\w{1,9}n['’]t" * (name == "not")
    return re.compile(form.format(rf"(?<![\w@/.])(?:{cues})(?![^\W\d]|\.[a-z]{{2}})"), re.I)


def has_cue(cue: str, text: str) -> bool:
    for found in cue_pattern(cue).finditer(text):
        rest = text[found.start() : found.end() + 30]
        bounds = [cue_pattern(side, r"\S+(?: be| to)? {}") for side in ("above", "below")]
        if cue != "not" or not any(
            p.match(rest) for p in (*bounds, cue_pattern("most after"), cue_pattern("least after"))
        ):
            return True
    return False


def singles_out(own: set[str], rival: tuple[str, ...], holder: tuple[str, ...]) -> bool:
    in_rival, in_holder = set(rival), set(holder)
    for_rival, for_holder, in_both = in_rival - in_holder, in_holder - in_rival, in_rival & in_holder
    if not for_rival or not for_holder:
        return False
    if any(a == b or (min(len(a), len(b)) > 3 and (a in b or b in a)) for a in own - in_rival for b in for_holder):
        return False
    frames = [[key for key, _ in itertools.groupby(w if w in in_both else "" for w in ws)] for ws in (rival, holder)]
    if frames[0] == frames[1] and any(frames[0]) and (for_rival <= own or (for_rival & own and own <= in_rival)):
        return True
    # Where the two are worded differently, a word that neither has may be a synonym for the holder's.
    return own <= in_rival and (len(own & for_rival) > 1 or own == in_rival)


def around(value: Value, text: str) -> tuple[str, str]:
    start, end = value.span if value.span and value.role != "listed" else (value.start, value.end)
    return re.split(r"\n|[,;!?] |\d", text[max(0, start - 60) : start])[-1], text[end : end + 40]


def bound_of(value: Value, text: str) -> str:
    """`most` or `least` for a limit. `above` or `below` may also tell what happens beyond one."""
    before, after = around(value, text)
    for side in ("most", "least"):
        if cue_pattern(f"{side} after", r"(?: [^\W\d]+)?? {}").match(after):
            return side
    for side, turned in (("most", "above"), ("least", "below"), ("above", "most"), ("below", "least")):
        if found := cue_pattern(side, r"{}\.?(?: of| von)?:? ?$").search(before):
            return turned if cue_pattern("not", "{}(?: be| to)? $").search(before[: found.start()]) else side
    linked = before.endswith(": ") or cue_pattern("link", "{} $").search(before)
    sides = [
        side for side in ("most", "least") if linked and cue_pattern(side, r"{}\S*(?: \S+){{0,3}} $").search(before)
    ]
    return sides[0] if len(sides) == 1 else ""


@dataclass(frozen=True)
class Place:
    """A value with the words of its clause or cell, and of those parts of its sentence that have no such value."""

    value: Value
    words: tuple[str, ...]
    sentence: str


def _places(text: str, kind: str, lang: str) -> Iterator[Place]:
    end, alike = 0, [value for value in values_in(text) if value.kind == kind]
    starts = [value.start for value in alike]
    for sentence in (sentence for line in text.splitlines() for sentence in sentences(line)):
        start = text.index(sentence, end)
        end = start + len(sentence)
        if not (here := alike[bisect.bisect_left(starts, start) : bisect.bisect_left(starts, end)]):
            continue
        rest = sentence
        for value in here:
            rest = rest[: value.start - start] + "\0" * len(value.text) + rest[value.end - start :]
        cuts = [0, *(cut.end() for cut in _CLAUSE.finditer(rest)), len(rest)]
        clauses = [(a, b, "\0" in rest[a:b], terms(rest[a:b], lang)) for a, b in itertools.pairwise(cuts)]
        apart = all(words for _, _, valued, words in clauses if valued)  # not so in "30 and 90 days respectively"
        first = next(words for _, _, valued, words in clauses if valued)
        for value in here:
            own = [words for a, b, valued, words in clauses if a <= value.start - start < b or not (valued and apart)]
            # A shorter clause leaves out the start of the first: "Tighten steel rims to 160 Nm, alloy rims to 140 Nm."
            left_out = first[: -len(own[0])] if len(own) == 1 else []
            yield Place(value, tuple(itertools.chain(left_out, *own)), sentence)


@functools.lru_cache(maxsize=64)
def places_of(text: str, kind: str, lang: str) -> dict[int, Place]:
    """By where their value starts."""
    return {place.value.start: place for place in _places(text, kind, lang)}
