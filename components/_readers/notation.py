"""How plain text shows what a page shows by position or shape: scripts, struck text, list numbers and symbols."""

import itertools
import re
from collections.abc import Sequence

from mammoth.docx.dingbats import dingbats

RAISED, LOWERED, STRUCK = "^", "_", "~"
Piece = tuple[str, str]  # a text and its marks, the outermost first

_UNIT = re.compile(r"(?<![^\W\d])(?:[kdcmµμn]?m|s|ft|in)$")
_ATOM = re.compile(r"[-−–+]?[^\W_]+|\[[^\[\]]+\]|\([^()]+\)")
_FRACTION = re.compile(r"(?<![^\W\d])(?<!10) ?\^(\d\d?)[/⁄]_?(\d\d?)\b")  # set with a raised numerator
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
# The dingbat fonts map to look-alikes that few fonts and no tokeniser know.
_COMMON = str.maketrans("🗹🗷🗵⮽⌧🞎🞏🞐□❑❒🗸🗶🗴🡪🡺⮚⚫◼❖⋅", "☑☒☒☒☒☐☐☐☐☐☐✓✗✗→→➢●■•·")
_SYMBOL_FONTS = {name.lower().replace(" ", ""): name for name, _ in dingbats}


def script(mark: str, text: str, before: str, after: str = "") -> str:
    """A superscript or subscript in a form that cannot run into its base: `10^6`, `m²`, `H₂O`, `V_max`."""
    ordinal = before[-1:].isdigit() and text in ("st", "nd", "rd", "th")
    if ordinal or not any(map(str.isalnum, text)):
        return text
    if mark == RAISED and text in ("2", "3") and _UNIT.search(before[-4:]):
        return "²" if text == "2" else "³"
    if mark == LOWERED and text.isdigit() and before[-1:].isalpha():
        return text.translate(_SUBSCRIPTS)
    return f"{mark}{text}" if _ATOM.fullmatch(text) and not after[:1].isalnum() else f"{mark}({text})"


def written(pieces: Sequence[Piece]) -> str:
    runs = [(mark, list(run)) for mark, run in itertools.groupby(pieces, lambda piece: piece[1][:1])]
    parts = [""]
    for place, (mark, run) in enumerate(runs):
        text = written([(text, marks[1:]) for text, marks in run]) if mark else "".join(text for text, _ in run)
        if mark and (core := text.strip()):
            lead, _, trail = text.partition(core)
            after = trail or (runs[place + 1][1][0][0] if place + 1 < len(runs) else "")
            struck = f"{' ' * (lead or parts[-1])[-1:].isalnum()}~~{core}~~{' ' * after[:1].isalnum()}"
            text = lead + (struck if mark == STRUCK else script(mark, core, lead or parts[-1], after)) + trail
        parts.append(text)
    return _FRACTION.sub(_fraction, "".join(parts)) if len(runs) > 1 else parts[-1]


def _fraction(found: re.Match[str]) -> str:
    return f" {found[1]}/{found[2]}" if int(found[1]) < int(found[2]) else found[0]


def numeral(number: int, style: str) -> str:
    """A list's number in one of HTML's styles: 1, a, A, i or I."""
    if style in ("a", "A") and 0 < number < 1000:
        return chr(ord(style) + (number - 1) % 26) * ((number + 25) // 26)
    if style in ("i", "I") and 0 < number < 4000:
        return _roman(number) if style == "I" else _roman(number).lower()
    return str(number)


def _roman(number: int) -> str:
    digits = ("", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac")  # in a place's signs for one, five and ten
    places = zip(f"{number:04}", ("M??", "CDM", "XLC", "IVX"), strict=True)
    return "".join(digits[int(digit)].translate(str.maketrans("abc", signs)) for digit, signs in places)


def symbol_font(name: str) -> str | None:
    """The font among Symbol, Webdings and the Wingdings that a font's name means."""
    plain = name.lower().replace(" ", "").rpartition("+")[2]
    return _SYMBOL_FONTS.get(plain.partition(",")[0].partition("-")[0].removesuffix("mt"))


def symbol(font: str | None, character: str) -> str:
    """What a symbol font shows for a character: Symbol's `W` is an omega."""
    point = ord(character)
    shown = dingbats.get((font, point - 0xF000 if 0xF000 <= point <= 0xF0FF else point))
    return character if shown is None else chr(shown).translate(_COMMON).replace("μ", "µ")
