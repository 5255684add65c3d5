"""The numbers that Word shows before steps and headings. The file holds only the rules for them."""

import functools
import re

from ..blocks import Growth
from ..notation import numeral, symbol, symbol_font
from ..packages import Element
from .styles import Settings, Styles, is_on, number, value

_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


def _levels(holder: Element | None) -> dict[int, Element]:
    return {} if holder is None else {number(level, 0, "ilvl"): level for level in holder.iter("{*}lvl")}


def _bullet(level: Element | None) -> str:
    """A dash, unless the bullet says whether its item is ticked."""
    if level is None:
        return "-"
    font = symbol_font(value(level.find("{*}rPr/{*}rFonts"), "ascii"))
    shown = "".join(symbol(font, character) for character in value(level.find("{*}lvlText")))
    return shown if shown in tuple("☐☑☒✓✗") else "-"


class Numbering:
    def __init__(self, root: Element | None, styles: Styles, growth: Growth) -> None:
        parts = [] if root is None else root
        self._lists = {value(part, "numId"): part for part in parts if part.tag.endswith("}num")}
        self._rules = {value(part, "abstractNumId"): part for part in parts if part.tag.endswith("}abstractNum")}
        self._styles, self._growth = styles, growth
        self._levels = functools.cache(_levels)
        self._counts: dict[str, dict[int, int]] = {}  # lists with the same rules go on from one another
        self._restarted: set[tuple[str, int]] = set()

    def _rules_of(self, name: str, follow: bool = True) -> str:
        rules = value(self._lists[name].find("{*}abstractNumId"))
        link = value(self._rules[rules].find("{*}numStyleLink")) if rules in self._rules else ""
        linked = value(self._styles.settings(link, "pPr").get("numId"))
        return self._rules_of(linked, follow=False) if follow and linked in self._lists else rules

    def label(self, style: str, settings: Settings) -> tuple[str, int] | None:
        """The label and depth of a list's next paragraph, or None for one that is in no list."""
        name = value(settings.get("numId"))
        if name not in self._lists:
            return None
        rules = self._rules_of(name)
        levels = self._levels(self._rules.get(rules)) | self._levels(self._lists[name])
        of_style = (depth for depth, level in levels.items() if style and value(level.find("{*}pStyle")) == style)
        depth = min(8, number(settings.get("ilvl"), next(of_style, 0)))
        if depth not in levels or value(levels[depth].find("{*}numFmt")) == "bullet":
            self._restart_below(rules, depth, levels)
            return _bullet(levels.get(depth)), depth
        starts = {at: number(level.find("{*}start"), 0) for at, level in levels.items()}
        counts = self._counts.setdefault(rules, {})
        for override in self._lists[name].iter("{*}startOverride"):
            at = number(override.getparent(), 0, "ilvl")
            starts[at] = number(override, 1)
            if at == depth and (name, at) not in self._restarted:
                self._restarted.add((name, at))
                counts.pop(at, None)
        counts[depth] = counts.get(depth, starts[depth] - 1) + 1
        self._restart_below(rules, depth, levels)

        def shown(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            count = counts.setdefault(at, starts.get(at, 1)) if at <= depth else starts.get(at, 1)
            kind = value(levels[at if at in levels else depth].find("{*}numFmt"))
            if is_on(levels[depth].find("{*}isLgl")):
                return str(count)
            return {"none": "", "decimalZero": f"{count:02}"}.get(kind, numeral(count, _NUMERALS.get(kind, "1")))

        pattern = self._growth.repeated(value(levels[depth].find("{*}lvlText")), "lists' labels")
        return re.sub(r"%([1-9])", shown, pattern), depth

    def _restart_below(self, rules: str, depth: int, levels: dict[int, Element]) -> None:
        for at, level in levels.items():
            if at > depth and depth < number(level.find("{*}lvlRestart"), at):
                self._counts.get(rules, {}).pop(at, None)
