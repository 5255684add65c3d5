"""What code can settle about a statement and a passage. A mismatch vetoes the model, so any doubt means silence."""

import functools
import itertools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from .dates import dates, day_number
from .quantities import Value, either, implied, quantities, table, units
from .sentences import sentences
from .words import language, terms

_MOST_VALUES = 200  # among more, nearly any number is the sum of two others
_TOKEN = re.compile(r"""[^\s"'`“”„‘’()\[\],;|=]+""")
_SHAPES = {
    "url": re.compile(r"(?:https?://|www\.).+"),
    "address": re.compile(r"[\w.+-]+@[\w-]+\.[\w.-]+"),
    "path": re.compile(r"(?:[~.]{0,2}/|[A-Z]:\\)[^\W\d].*|~?/\..+"),
    "version": re.compile(r"[vV]\d+(?:\.\d+)+|(?!\d{1,3}(?:\.\d{3})+$)\d+(?:\.\d+){2,}"),
    "name": re.compile(r"--[a-z][\w-]+|[A-Za-z][A-Za-z\d.]*_[\w.]+|[A-Za-z][\w-]+\.[a-z]{2,4}"),
    "code": re.compile(r"(?!EUR|USD|CHF|GBP)[A-Z]{1,5}-?\d[A-Z\d]*(?:-[A-Z\d]+)*|\d{4,}(?:-\d{3})+"),
}
_VERSION = re.compile(r"(?:(?<=[Vv]ersion )|(?<=[Ff]irmware ))\d{1,9}(?:\.\d{1,9}){1,4}")
_OWN_FORMAT = re.compile(
    r"^ {0,8}\(?\d{1,2}[.)](?= )|\[\d{1,2}\]|\b(?:passage|step|source|context|schritt|quelle|abschnitt)[sne]? ?\d{1,2}"
    r"(?:(?:,? and |,? und |, | & )\d\b){0,9}\b",
    re.I | re.M,
)
_CLAUSE = re.compile(r"[,;] | (?:and|but|while|whereas|und|aber|während) ")
_RATE = re.compile(r"\b(?:per|each|every|pro|je|jede[mnrs]?)\b|/[^\W\d]", re.I)


@functools.cache
def _cue(name: str, form: str = "{}") -> re.Pattern[str]:
    listed = [
        cue for line in table("cues.txt") if line.startswith(f"{name}: ") for cue in line[len(name) + 2 :].split(", ")
    ]
    cues = either(listed).replace(r"\*", r"\w{0,30}") + r"|\w{1,9}n['’]t" * (name == "not")
    return re.compile(form.format(rf"(?<![\w@/.])(?:{cues})(?![^\W\d]|\.[a-z]{{2}})"), re.I)


def _identifiers(text: str) -> Iterator[Value]:
    for found in _VERSION.finditer(text):
        yield Value(*found.span(), found[0], "version")
    for found in _TOKEN.finditer(text):
        token = found[0].lstrip("*<").rstrip(".:!?*>")
        shape = len(token) < 300 and next((shape for shape, form in _SHAPES.items() if form.fullmatch(token)), "")
        if shape:
            start = found.start() + found[0].index(token)
            yield Value(start, start + len(token), token, shape)


@functools.lru_cache(maxsize=256)
def _values(text: str) -> tuple[Value, ...]:
    rest, found = list(text), []
    named = list(_identifiers(text))
    # A date may be a part of a path, and looks like a version.
    ordered = [*(v for v in named if v.kind != "version"), *dates(text), *(v for v in named if v.kind == "version")]
    for value in ordered:
        if "\0" not in rest[value.start : value.end]:
            rest[value.start : value.end] = "\0" * len(value.text)
            found.append(value)
    found += quantities(_OWN_FORMAT.sub(lambda own: "\0" * len(own[0]), "".join(rest)))
    return tuple(sorted(found, key=lambda value: value.start))


@functools.lru_cache(maxsize=256)
def _implied(text: str) -> tuple[Value, ...]:
    ends = {value.end for value in _values(text)}
    return tuple(value for value in implied(text) if value.end not in ends)


def _name(text: str) -> str:
    text = re.sub(r"^(?:https?://)?(?:www\.)?|^v(?=\d)", "", text.lower()).rstrip("/\\")
    return re.sub(r"(?<=[a-z])-?0*(?=\d)|(?:\.0){1,3}$", "", re.sub(r"^v(?=\d)", "", text))


def _close(these: Sequence[float], those: Sequence[float], margin: float = 0.0) -> bool:
    return any(math.isclose(a, b, abs_tol=margin + 1e-9) for a in these for b in those)


def _equal(one: Value, other: Value) -> bool:
    if one.kind in _SHAPES or other.kind in _SHAPES:
        return _name(one.text) == _name(other.text)
    if one.days and other.days:
        pairs = itertools.product(one.days, other.days)
        return any(all(a == b or not a * b for a, b in zip(*pair, strict=True)) for pair in pairs)
    if one.units and other.units:
        return any(_close(one.numbers, other.read_in(unit)) for unit in one.units)
    if one.kind != other.kind and "number" not in (one.kind, other.kind):
        return False
    these, those = (value.numbers or [day[0] for day in value.days if day[0]] for value in (one, other))
    return other.role != "implied" and _close(these, those)


def _rounds(value: Value, other: Value, slack: float = 0.0) -> bool:
    """Whether `value` is `other` to its own precision, or within a share of it."""
    margin = max(value.step / 2, slack * abs(value.numbers[0])) if value.units else 0
    return any(_close(value.numbers, other.read_in(unit), margin) for unit in value.units)


def _around(value: Value, text: str) -> tuple[str, str]:
    start, end = value.span if value.span and value.role != "listed" else (value.start, value.end)
    return re.split(r"\n|[,;!?] |\d", text[max(0, start - 60) : start])[-1], text[end : end + 40]


def _bound(value: Value, text: str) -> str:
    """`most` or `least` for a limit. `above` or `below` may also tell what happens beyond one."""
    before, after = _around(value, text)
    for side in ("most", "least"):
        if _cue(f"{side} after", r"(?: [^\W\d]+)?? {}").match(after):
            return side
    for side, turned in (("most", "above"), ("least", "below"), ("above", "most"), ("below", "least")):
        if found := _cue(side, r"{}\.?(?: of| von)?:? ?$").search(before):
            return turned if _cue("not", "{}(?: be| to)? $").search(before[: found.start()]) else side
    linked = before.endswith(": ") or _cue("link", "{} $").search(before)
    sides = [side for side in ("most", "least") if linked and _cue(side, r"{}\S*(?: \S+){{0,3}} $").search(before)]
    return sides[0] if len(sides) == 1 else ""


@dataclass(frozen=True)
class _Place:
    """A value with the words of its clause or cell, and of those parts of its sentence that have no such value."""

    value: Value
    words: tuple[str, ...]
    sentence: str


def _places(text: str, kind: str, lang: str) -> Iterator[_Place]:
    end, alike = 0, [value for value in _values(text) if value.kind == kind]
    for sentence in (sentence for line in text.splitlines() for sentence in sentences(line)):
        start = text.index(sentence, end)
        end = start + len(sentence)
        if not (here := [value for value in alike if start <= value.start < end]):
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
            yield _Place(value, tuple(itertools.chain(left_out, *own)), sentence)


@dataclass(frozen=True)
class _Comparison:
    """One value of the statement against the passage."""

    value: Value
    statement: str
    passage: str
    question: str
    lang: str

    def reason(self) -> str | None:
        value, given = self.value, _values(self.passage)
        if equal := [other for other in given if _equal(value, other)]:
            return self.turned(equal) or self.misplaced(equal)
        alike = [other for other in given if other.kind == value.kind]
        if self.says("not") or self.says("example"):
            return None
        if value.kind in _SHAPES:
            rival = self.other_name(alike)
        else:
            rival = self.other_time(alike) if value.kind in ("date", "clock") else self.other_amount(alike)
        if rival is None:
            return None
        return f"it gives {_written(value, self.statement)} where the passage gives {_written(rival, self.passage)}"

    def says(self, cue: str) -> bool:
        """Whether the statement has such a word, apart from the "no" of "no more than"."""
        return _cued(cue, self.statement)

    def place(self, value: Value, text: str) -> _Place:
        found = (place for place in _places(text, value.kind, self.lang) if place.value is value)
        return next(found, _Place(value, (), ""))

    def same_words(self, other: Value) -> bool:
        own = self.place(self.value, self.statement).words
        return bool(own) and set(own) == set(self.place(other, self.passage).words)

    def counts_the_same(self, other: Value) -> bool:
        """Whether the same word follows two plain numbers, and so serves as their unit."""
        pairs = ((self.value, self.statement), (other, self.passage))
        own, theirs = (
            terms(_around(value, text)[1].removeprefix(" ").split(" ")[0], self.lang) for value, text in pairs
        )
        return bool(own) and own == theirs and not (self.value.role or other.role)

    def unclaimed(self, others: Sequence[Value]) -> list[Value]:
        return [other for other in others if not any(_equal(own, other) for own in _values(self.statement))]

    def turned(self, equal: list[Value]) -> str | None:
        own, theirs = _bound(self.value, self.statement), {_bound(other, self.passage) for other in equal}
        upper = ("most", "below")
        if not own or "" in theirs or any((side in upper) == (own in upper) for side in theirs):
            return None
        places = [self.place(self.value, self.statement), self.place(equal[0], self.passage)]
        if any(place.value.role or _cued("not", place.sentence) for place in places):
            return None
        bounds = [_cue(side) for side in ("most", "least", "above", "below")]
        cued = {t for p in places for cue in bounds for word in cue.findall(p.sentence) for t in terms(word, self.lang)}
        mine, others = (set(place.words) - cued for place in places)
        # "Files over 25 MB are refused" restates "at most 25 MB", so only two limits may differ in their other words.
        limits = {own, *theirs} == {"most", "least"}
        akin = not others or 2 * len(mine & others) >= len(mine) or language(self.statement) not in (None, self.lang)
        if (limits and akin) or (mine and mine == others):
            names = ("a lower", "an upper") if own not in upper else ("an upper", "a lower")
            return f"it gives {self.value.text} as {names[0]} limit where the passage gives it as {names[1]} limit"
        return None

    def misplaced(self, equal: list[Value]) -> str | None:
        value = self.value
        if value.kind in _SHAPES or value.role or self.says("not") or self.says("example"):
            return None
        places = list(_places(self.passage, value.kind, self.lang))
        holders = [place for place in places if place.value in equal]
        if len(holders) < len(equal) or any(_cue("refers").search(place.sentence) for place in holders):
            return None
        own = set(self.place(value, self.statement).words)
        for rival in places:
            if rival in holders or (value.kind == "number" and not self.counts_the_same(rival.value)):
                continue
            if all(_singles_out(own, rival.words, holder.words) for holder in holders):
                open_ended = rival.value.role or _bound(rival.value, self.passage) in ("most", "least")
                if (open_ended and self.allows(rival.value)) or _rounds(value, rival.value) or self.says("total"):
                    return None
                return f"it gives {value.text} where the passage gives {_written(rival.value, self.passage)} for this"
        return None

    def allows(self, other: Value) -> bool:
        """Whether the value may be a case within or beyond the range or limit that `other` belongs to."""
        own, theirs = _bound(self.value, self.statement), _bound(other, self.passage)
        if own in ("most", "least") and own == theirs:
            return False
        if other.role in ("low", "high") and self.value.units:
            unit = self.value.units[0]
            ends = [n for end in _values(self.passage) if end.span == other.span for n in end.read_in(unit)]
            return not ends or any(min(ends) <= number <= max(ends) for number in self.value.numbers)
        if theirs in ("most", "least"):
            return True
        # "After 30 days" against "after 60 days" is a conflict, and "over 20" against "25" is none.
        same = (
            _around(self.value, self.statement)[0].lower().split()[-1:]
            == _around(other, self.passage)[0].lower().split()[-1:]
        )
        return bool(own or theirs) and not (same and self.same_words(other))

    def other_name(self, alike: list[Value]) -> Value | None:
        value, own = self.value, _name(self.value.text)
        if own in self.passage.lower() and value.kind != "code":
            return None
        if any(own.startswith(f"{_name(other.text)}{mark}") for other in alike for mark in "/\\?#.-"):
            return None
        for other in self.unclaimed(alike):
            pair = (_name(other.text), own)
            if re.search(r"[<{*$]|\.x", other.text + value.text) or _bound(other, self.passage) in ("most", "least"):
                return None
            if value.kind in ("code", "version"):
                spanned = re.search(rf"{re.escape(other.text)} ?(?:[–-]|to|through|bis) ?\S{{0,6}}\d", self.passage)
                if spanned or _bound(other, self.passage) or _bound(value, self.statement):
                    return None
                if value.kind == "version" or len({re.sub(r"\d+", "0", name) for name in pair}) == 1:
                    return other
            elif len({re.sub(r"[\W_]", "", name) for name in pair}) > 1 and SequenceMatcher(None, *pair).ratio() > 0.75:
                return other
        return None

    def other_time(self, alike: list[Value]) -> Value | None:
        value, given = self.value, [*_values(self.passage), *_values(self.question)]
        dated = value.kind == "date"

        def points(time: Value) -> list[float]:
            if not dated:
                return list(time.numbers)
            return [day_number((day[0] if value.days[0][0] else 0, *day[1:])) for day in time.days]

        own = points(value)
        starts = [other for other in given if other.kind == value.kind]
        bare = [number for other in given if other.kind == "number" for number in other.numbers]
        if _close(bare, [day[2] for day in value.days] if dated else [hour % 12 for hour in own]):
            return None  # an end of "15 to 20 January" or "9 to 5 pm"
        size, margin = (86400, 2 if value.days[0][2] else 31 if value.days[0][1] else 366) if dated else (3600, 0)
        waits = [
            n * v.units[0].sizes[0] / size
            for v in (*given, *_implied(self.passage))
            if v.kind == "second"
            for n in v.numbers
        ]
        gaps = [abs(a - b) for a in own for start in starts for b in points(start)]
        if _close(gaps, [wait for wait in waits if wait > margin / 2], margin):
            return None
        for first, second in itertools.pairwise(alike):
            inside = (
                second.start - first.end < 12 and min(points(first)) <= max(own) and min(own) <= max(points(second))
            )
            if inside:
                return None
        if any(self.allows(other) for other in alike):
            return None
        return next((o for o in self.unclaimed(alike) if not dated or bool(o.days[0][1]) or value.days[0][0]), None)

    def other_amount(self, alike: list[Value]) -> Value | None:
        value, given = self.value, _values(self.passage)
        before = _around(value, self.statement)[0]
        rough = 0.25 if _cue("roughly", r"{}\.? ?$").search(before) else 0
        for other in (*given, *_implied(self.passage)):
            # Tables round what they convert between systems: 350 °F is 180 °C.
            converted = other.units[:1] != value.units[:1] and value.kind not in ("second", "bit")
            if _equal(value, other) or (other.role != "implied" and _rounds(value, other, rough or 0.05 * converted)):
                return None
        free = self.unclaimed(given)
        for other in free:
            if other.kind == value.kind and _close(value.numbers, [-number for number in other.numbers]):
                # "-20 %" may be "20 % off", and 5 °C lies within "-5 to 40 °C".
                sure = value.kind in ("kelvin", "radian") if not other.role else value.role == other.role
                return other if sure or self.same_words(other) or _bound(value, self.statement) == "least" else None
        if value.role in ("listed", "part"):
            return None
        if not value.units:
            counts = (
                other for other in self.unclaimed(alike) if self.counts_the_same(other) and self.same_words(other)
            )
            return None if rough or value.step > 1 else next((o for o in counts if not self.allows(o)), None)
        for other in free:
            if other.units and _close(value.numbers, other.numbers):
                money = value.kind.isupper() and other.kind.isupper()
                if money or (other.kind == value.kind and not self.derived(alike, False)):
                    return other
                if not alike and self.same_words(other):
                    return other
        attributive = _cue("article", "{} $").search(before)
        if attributive or self.says("total") or any(self.allows(other) for other in alike) or self.derived(alike, True):
            return None
        own, rivals = set(self.place(value, self.statement).words), self.unclaimed(alike)
        places = [place for place in _places(self.passage, value.kind, self.lang) if place.value in rivals]
        return max(places, key=lambda place: len(own.intersection(place.words))).value if places else None

    def derived(self, alike: list[Value], freely: bool) -> bool:
        """Whether one step of arithmetic leads to the value; unless `freely`, one with a number that is not given."""
        value, unit = self.value, self.value.units[0]
        asked = [other for other in (*_values(self.question), *_values(self.statement)) if other is not value]
        known = [*asked, *_values(self.passage)] if freely else asked
        amounts = {n for other in (*alike, *known) for n in other.read_in(unit)}
        factors = {n for other in known if other.kind != value.kind for n in other.numbers if n}
        factors |= {
            1 + sign * n / 100 for v in known if v.kind == "dimensionless" for n in v.numbers for sign in (1, -1)
        }
        factors |= {n / 100 for other in known if other.kind == "dimensionless" for n in other.numbers}
        if _RATE.search(self.statement) or _implied(self.statement):
            periods = [
                {v.units[0] for v in (*_values(t), *_implied(t)) if v.kind == "second"}
                for t in (self.statement, self.passage)
            ]
            factors |= {x / y for a, b in itertools.product(*periods) if a != b for x in a.sizes for y in b.sizes}
        results = [result for a in amounts for by in factors if by for result in (a * by, a / by)]
        if freely:
            results += [result for a, b in itertools.combinations(amounts, 2) for result in (a + b, abs(a - b))]
            results.append(sum(other.read_in(unit)[0] for other in alike))
            # A table may give its unit in a header, and a setting in its name.
            bare = [n for other in known if other.kind == "number" for n in other.numbers]
            sizes = {size for meant in units().values() if meant[0].kind == unit.kind for size in meant[0].sizes}
            results += [n * size / unit.sizes[0] for n in bare for size in sizes]
            if value.kind == "dimensionless":
                results += [100 - a for a in amounts] + [100 * a / b for a in factors for b in factors if b]
            if value.kind == "second" and sum(other.kind in ("date", "clock") for other in known) > 1:
                return True
        return _close(value.numbers, results, min(value.step / 2, abs(value.numbers[0]) / 100))


def _cued(cue: str, text: str) -> bool:
    for found in _cue(cue).finditer(text):
        rest = text[found.start() : found.end() + 30]
        bounds = [_cue(side, r"\S+(?: be| to)? {}") for side in ("above", "below")]
        if cue != "not" or not any(p.match(rest) for p in (*bounds, _cue("most after"), _cue("least after"))):
            return True
    return False


def _singles_out(own: set[str], rival: tuple[str, ...], holder: tuple[str, ...]) -> bool:
    for_rival, for_holder = set(rival) - set(holder), set(holder) - set(rival)
    if not for_rival or not for_holder:
        return False
    if any(a == b or (min(len(a), len(b)) > 3 and (a in b or b in a)) for a in own - set(rival) for b in for_holder):
        return False
    frames = [
        [key for key, _ in itertools.groupby(w if w in rival and w in holder else "" for w in ws)]
        for ws in (rival, holder)
    ]
    if frames[0] == frames[1] and any(frames[0]) and (for_rival <= own or (for_rival & own and own <= set(rival))):
        return True
    # Where the two are worded differently, a word that neither has may be a synonym for the holder's.
    return own <= set(rival) and (len(own & for_rival) > 1 or own == set(rival))


def _written(value: Value, text: str) -> str:
    return text[slice(*value.span)] if value.span and value.role != "listed" else value.text


def mismatch(statement: str, passage: str, question: str = "") -> str | None:
    """Why the statement surely conflicts with the passage, or None."""
    stated = _values(statement)
    if not stated or len(stated) > _MOST_VALUES / 10 or len(_values(passage) + _values(question)) > _MOST_VALUES:
        return None
    lang = language(passage) or language(statement) or "en"
    for value in stated:
        asked = any(_equal(value, other) for other in _values(question))
        if not asked and (reason := _Comparison(value, statement, passage, question, lang).reason()):
            return reason
    return None


def _wholes(text: str) -> dict[tuple[int, int], list[Value]]:
    found: dict[tuple[int, int], list[Value]] = {}
    for value in _values(text)[:_MOST_VALUES]:
        if value.kind not in _SHAPES and value.role != "listed":
            found.setdefault(value.span or (value.start, value.end), []).append(value)
    return found


def _respells(own: list[Value], theirs: list[Value]) -> bool:
    # The last reading of a sum's first part is the whole sum.
    own, theirs = ([replace(v[0], numbers=v[0].numbers[-1:])] if v[0].role == "part" else v for v in (own, theirs))
    return len(own) == len(theirs) and all(map(_says_as_much, own, theirs))


def _says_as_much(own: Value, other: Value) -> bool:
    if own.days and other.days and own.days[0].count(0) != other.days[0].count(0):
        return False
    if own.units and other.units:  # "375 degrees" says less than "375 °C"
        return (other.kind != "radian" or own.kind == "radian") and _equal(own, other)
    return own.kind == other.kind and own.text.lower() != "one" and _equal(own, other)


def aligned(statement: str, passage: str) -> str:
    """The statement with its quantities and dates spelt as the passage spells the same ones."""
    given, parts, done = _wholes(passage), [], 0
    for (start, end), own in _wholes(statement).items():
        spellings = [passage[slice(*span)] for span, theirs in given.items() if _respells(own, theirs)]
        if spellings and start >= done and statement[start:end].lower() not in map(str.lower, spellings):
            parts += [statement[done:start], spellings[0]]
            done = end
    return "".join([*parts, statement[done:]])


def unknown_values(statement: str, text: str) -> list[str]:
    """The statement's numbers, quantities, dates and identifiers, as written, that equal nothing in the text."""
    given = {
        (v.kind, v.text, v.numbers): v for v in (*_values(text), *(replace(v, numbers=(1,)) for v in _implied(text)))
    }
    stated = {value.text: value for value in _values(statement)[:_MOST_VALUES] if value.text.lower() != "one"}
    return [written for written, value in stated.items() if not any(_equal(value, other) for other in given.values())]
