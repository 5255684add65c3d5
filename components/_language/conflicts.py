"""The ways in which one value can conflict with a passage, and the readings that excuse it."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from .dates import day_number
from .places import Place, around, bound_of, cue_pattern, has_cue, places_of, singles_out
from .quantities import Value, units
from .values import SHAPES, implied_in, is_close, is_equal, plain_name, rounds_to, values_in
from .words import language, terms

_RATE = re.compile(r"\b(?:per|each|every|pro|je|jede[mnrs]?)\b|/[^\W\d]", re.I)


def _written(value: Value, text: str) -> str:
    return text[slice(*value.span)] if value.span and value.role != "listed" else value.text


@dataclass(frozen=True)
class Comparison:
    """One value of the statement against the passage."""

    value: Value
    statement: str
    passage: str
    question: str
    lang: str

    def reason(self) -> str | None:
        value, given = self.value, values_in(self.passage)
        if equal := [other for other in given if is_equal(value, other)]:
            return self.turned(equal) or self.misplaced(equal)
        alike = [other for other in given if other.kind == value.kind]
        if self.says("not") or self.says("example"):
            return None
        if value.kind in SHAPES:
            rival = self.other_name(alike)
        else:
            rival = self.other_time(alike) if value.kind in ("date", "clock") else self.other_amount(alike)
        if rival is None:
            return None
        return f"it gives {_written(value, self.statement)} where the passage gives {_written(rival, self.passage)}"

    def says(self, cue: str) -> bool:
        """Whether the statement has such a word, apart from the "no" of "no more than"."""
        return has_cue(cue, self.statement)

    def place(self, value: Value, text: str) -> Place:
        return places_of(text, value.kind, self.lang).get(value.start) or Place(value, (), "")

    def same_words(self, other: Value) -> bool:
        own = self.place(self.value, self.statement).words
        return bool(own) and set(own) == set(self.place(other, self.passage).words)

    def counts_the_same(self, other: Value) -> bool:
        """Whether the same word follows two plain numbers, and so serves as their unit."""
        pairs = ((self.value, self.statement), (other, self.passage))
        own, theirs = (
            terms(around(value, text)[1].removeprefix(" ").split(" ")[0], self.lang) for value, text in pairs
        )
        return bool(own) and own == theirs and not (self.value.role or other.role)

    def unclaimed(self, others: Sequence[Value]) -> list[Value]:
        return [other for other in others if not any(is_equal(own, other) for own in values_in(self.statement))]

    def turned(self, equal: list[Value]) -> str | None:
        own, theirs = bound_of(self.value, self.statement), {bound_of(other, self.passage) for other in equal}
        upper = ("most", "below")
        if not own or "" in theirs or any((side in upper) == (own in upper) for side in theirs):
            return None
        places = [self.place(self.value, self.statement), self.place(equal[0], self.passage)]
        if any(place.value.role or has_cue("not", place.sentence) for place in places):
            return None
        bounds = [cue_pattern(side) for side in ("most", "least", "above", "below")]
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
        if value.kind in SHAPES or value.role or self.says("not") or self.says("example"):
            return None
        places, held = places_of(self.passage, value.kind, self.lang), {other.start for other in equal}
        holders = [place for start, place in places.items() if start in held]
        if len(holders) < len(equal) or any(map(cue_pattern("refers").search, {place.sentence for place in holders})):
            return None
        own = set(self.place(value, self.statement).words)
        for start, rival in places.items():
            if start in held or (value.kind == "number" and not self.counts_the_same(rival.value)):
                continue
            if all(singles_out(own, rival.words, holder.words) for holder in holders):
                open_ended = rival.value.role or bound_of(rival.value, self.passage) in ("most", "least")
                if (open_ended and self.allows(rival.value)) or rounds_to(value, rival.value) or self.says("total"):
                    return None
                return f"it gives {value.text} where the passage gives {_written(rival.value, self.passage)} for this"
        return None

    def allows(self, other: Value) -> bool:
        """Whether the value may be a case within or beyond the range or limit that `other` belongs to."""
        own, theirs = bound_of(self.value, self.statement), bound_of(other, self.passage)
        if own in ("most", "least") and own == theirs:
            return False
        if other.role in ("low", "high") and self.value.units:
            unit = self.value.units[0]
            ends = [n for end in values_in(self.passage) if end.span == other.span for n in end.read_in(unit)]
            return not ends or any(min(ends) <= number <= max(ends) for number in self.value.numbers)
        if theirs in ("most", "least"):
            return True
        # "After 30 days" against "after 60 days" is a conflict, and "over 20" against "25" is none.
        same = (
            around(self.value, self.statement)[0].lower().split()[-1:]
            == around(other, self.passage)[0].lower().split()[-1:]
        )
        return bool(own or theirs) and not (same and self.same_words(other))

    def other_name(self, alike: list[Value]) -> Value | None:
        value, own = self.value, plain_name(self.value.text)
        if own in self.passage.lower() and value.kind != "code":
            return None
        if any(own.startswith(f"{plain_name(other.text)}{mark}") for other in alike for mark in "/\\?#.-"):
            return None
        for other in self.unclaimed(alike):
            pair = (plain_name(other.text), own)
            if re.search(r"[<{*$]|\.x", other.text + value.text) or bound_of(other, self.passage) in ("most", "least"):
                return None
            if value.kind in ("code", "version"):
                spanned = re.search(rf"{re.escape(other.text)} ?(?:[–-]|to|through|bis) ?\S{{0,6}}\d", self.passage)
                if spanned or bound_of(other, self.passage) or bound_of(value, self.statement):
                    return None
                if value.kind == "version" or len({re.sub(r"\d+", "0", name) for name in pair}) == 1:
                    return other
            elif len({re.sub(r"[\W_]", "", name) for name in pair}) > 1 and SequenceMatcher(None, *pair).ratio() > 0.75:
                return other
        return None

    def other_time(self, alike: list[Value]) -> Value | None:
        value, given = self.value, [*values_in(self.passage), *values_in(self.question)]
        dated = value.kind == "date"

        def points(time: Value) -> list[float]:
            if not dated:
                return list(time.numbers)
            return [day_number((day[0] if value.days[0][0] else 0, *day[1:])) for day in time.days]

        own = points(value)
        starts = [other for other in given if other.kind == value.kind]
        bare = [number for other in given if other.kind == "number" for number in other.numbers]
        if is_close(bare, [day[2] for day in value.days] if dated else [hour % 12 for hour in own]):
            return None  # an end of "15 to 20 January" or "9 to 5 pm"
        size, margin = (86400, 2 if value.days[0][2] else 31 if value.days[0][1] else 366) if dated else (3600, 0)
        waits = {
            n * v.units[0].sizes[0] / size
            for v in (*given, *implied_in(self.passage))
            if v.kind == "second"
            for n in v.numbers
        }
        gaps = [abs(a - b) for a in own for start in starts for b in points(start)]
        if is_close(gaps, [wait for wait in waits if wait > margin / 2], margin):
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
        value, given = self.value, values_in(self.passage)
        before = around(value, self.statement)[0]
        rough = 0.25 if cue_pattern("roughly", r"{}\.? ?$").search(before) else 0
        for other in (*given, *implied_in(self.passage)):
            # Tables round what they convert between systems: 350 °F is 180 °C.
            converted = other.units[:1] != value.units[:1] and value.kind not in ("second", "bit")
            if is_equal(value, other) or (
                other.role != "implied" and rounds_to(value, other, rough or 0.05 * converted)
            ):
                return None
        free = self.unclaimed(given)
        for other in free:
            if other.kind == value.kind and is_close(value.numbers, [-number for number in other.numbers]):
                # "-20 %" may be "20 % off", and 5 °C lies within "-5 to 40 °C".
                sure = value.kind in ("kelvin", "radian") if not other.role else value.role == other.role
                return other if sure or self.same_words(other) or bound_of(value, self.statement) == "least" else None
        if value.role in ("listed", "part"):
            return None
        if not value.units:
            counts = (
                other for other in self.unclaimed(alike) if self.counts_the_same(other) and self.same_words(other)
            )
            return None if rough or value.step > 1 else next((o for o in counts if not self.allows(o)), None)
        for other in free:
            if other.units and is_close(value.numbers, other.numbers):
                money = value.kind.isupper() and other.kind.isupper()
                if money or (other.kind == value.kind and not self.derived(alike, False)):
                    return other
                if not alike and self.same_words(other):
                    return other
        attributive = cue_pattern("article", "{} $").search(before)
        if attributive or self.says("total") or any(self.allows(other) for other in alike) or self.derived(alike, True):
            return None
        own, rivals = set(self.place(value, self.statement).words), self.unclaimed(alike)
        known = places_of(self.passage, value.kind, self.lang)
        places = [known[rival.start] for rival in rivals if rival.start in known]
        return max(places, key=lambda place: len(own.intersection(place.words))).value if places else None

    def derived(self, alike: list[Value], freely: bool) -> bool:
        """Whether one step of arithmetic leads to the value; unless `freely`, one with a number that is not given."""
        value, unit = self.value, self.value.units[0]
        asked = [other for other in (*values_in(self.question), *values_in(self.statement)) if other is not value]
        known = [*asked, *values_in(self.passage)] if freely else asked
        amounts = {n for other in (*alike, *known) for n in other.read_in(unit)}
        factors = {n for other in known if other.kind != value.kind for n in other.numbers if n}
        factors |= {
            1 + sign * n / 100 for v in known if v.kind == "dimensionless" for n in v.numbers for sign in (1, -1)
        }
        factors |= {n / 100 for other in known if other.kind == "dimensionless" for n in other.numbers}
        if _RATE.search(self.statement) or implied_in(self.statement):
            periods = [
                {v.units[0] for v in (*values_in(t), *implied_in(t)) if v.kind == "second"}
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
        return is_close(value.numbers, results, min(value.step / 2, abs(value.numbers[0]) / 100))
