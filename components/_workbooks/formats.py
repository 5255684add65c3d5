"""A workbook's cell as its number format shows it (ECMA-376, part 1, 18.8.31).

The libraries that do this need a compiler, or misread fractions, durations and currencies.
"""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

_LONGEST_FORMAT = 255
_TOKEN = re.compile(r'"[^"]*+"?|[\\_*].|\[[^\]]*+\]?|general|e[+-]|.', re.I | re.S)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) ?(-?\d{1,20}(?:\.\d{1,20})?)\]")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_BLANK = {"0": "0", "#": "", "?": ""}  # what each place for a digit shows without one
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, and a language after it
        return token[2:-1].partition("-")[0]
    return {'"': token.strip('"'), "\\": token[1:], "_": " ", "*": "", "[": ""}.get(token[0], token)


def _sections(form: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(form[:_LONGEST_FORMAT]):
        sections.append([]) if token == ";" else sections[-1].append(token)
    return sections


def _section_for(value: Decimal, sections: list[list[str]]) -> tuple[list[str], bool]:
    """And whether a minus sign must stand before it."""
    usual = [(">" if sections[2:] else ">=", "0"), ("<", "0")]
    for place, tokens in enumerate(sections[:3]):
        stated = next(filter(None, map(_CONDITION.fullmatch, tokens)), None)
        if not stated and place == min(len(sections), 3) - 1:
            break
        sign, limit = stated.groups() if stated else usual[place]
        if _COMPARE.get(sign, operator.ne)(value, Decimal(limit)):
            return tokens, value < 0 and not (sign.startswith("<") and Decimal(limit) <= 0)
    else:
        return ["general"], value < 0
    return tokens, value < 0 and (place != 1 or any(map(_CONDITION.fullmatch, sections[0])))


def _rounded(value: Decimal, places: int) -> tuple[str, str]:
    whole, _, rest = f"{value.quantize(Decimal(1).scaleb(-places), context=_EXACT):f}".partition(".")
    return whole.lstrip("0"), rest


def _whole(tokens: list[str], digits: str) -> str:
    """The digits fill their places from the right, and the first place takes all that are left."""
    places = [at for at, token in enumerate(tokens) if token in _BLANK]
    shown = [_literal(token) for token in tokens]
    if not places:
        return "".join(shown) + digits
    if "," in tokens[places[0] : places[-1]]:
        padded = digits.rjust(tokens.count("0"), "0")
        grouped = ",".join(padded[max(0, end - 3) : end] for end in range(len(padded) % 3 or 3, len(padded) + 1, 3))
        return "".join([*shown[: places[0]], grouped, *shown[places[-1] + 1 :]])
    for at in reversed(places):
        taken = len(digits) if at == places[0] else 1
        shown[at], digits = digits[-taken:] or _BLANK[tokens[at]], digits[:-taken]
    return "".join(shown)


def _decimal(tokens: list[str], value: Decimal) -> str:
    last = max(at for at, token in enumerate(tokens) if token in _BLANK)
    while tokens[last + 1 : last + 2] == [","]:  # each counts in thousands
        value, tokens = value.scaleb(-3), tokens[: last + 1] + tokens[last + 2 :]
    point = tokens.index(".") if "." in tokens[: last + 1] else len(tokens)
    whole, rest = _rounded(value, sum(token in _BLANK for token in tokens[point:]))
    digits = iter(rest.rstrip("0"))
    after = "".join(
        next(digits, _BLANK[token]) if token in _BLANK else _literal(token) for token in tokens[point + 1 :]
    )
    return _whole(tokens[:point], whole) + "." * after[:1].isdigit() + after


def _scientific(tokens: list[str], at: int, value: Decimal) -> str:
    before, _, after = "".join(token for token in tokens[:at] if token in (*_BLANK, ".")).partition(".")
    step = len(before) if "#" in before else 1  # engineers count in thousands
    power = value.adjusted() // step * step if value else 0
    if len(_rounded(value.scaleb(-power), len(after))[0]) > step:
        power += step
    sign = "-" if power < 0 else "+" * tokens[at].endswith("+")
    return (
        _decimal(tokens[:at], value.scaleb(-power)) + tokens[at][0] + sign + _whole(tokens[at + 1 :], str(abs(power)))
    )


def _fraction(tokens: list[str], value: Decimal) -> str | None:
    shape = "".join(token if len(token) == 1 else " " for token in tokens)
    if not (found := re.search(r"(?<![#0?,])([#0?,]++ ++)?[#0?]++/([1-9]\d{0,8}|[#0?]{1,9})", shape)):
        return None
    if found[2][0] in _BLANK:
        above, below = Fraction(value).limit_denominator(10 ** len(found[2]) - 1).as_integer_ratio()
    else:
        above, below = int(_rounded(value * int(found[2]), 0)[0] or 0), int(found[2])
    whole, above = divmod(above, below) if found[1] else (0, above)
    text = " ".join([str(whole)] * bool(whole) + [f"{above}/{below}"] * bool(above)) or "0"
    return "".join([*map(_literal, tokens[: found.start()]), text, *map(_literal, tokens[found.end() :])])


def _number(value: float, form: str) -> str:
    exact = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    if not exact.is_finite() or exact.adjusted() > 308:
        return str(value)
    tokens, is_negative = _section_for(exact, _sections(form))
    plain = str(abs(value)) if isinstance(value, int) else f"{abs(value):.15g}"
    size = exact.copy_abs().scaleb(2 * ("%" in tokens), _EXACT)
    power = next((at for at, token in enumerate(tokens) if token.lower() in ("e+", "e-")), len(tokens))
    if not any(token in _BLANK for token in tokens[:power]):
        text = "".join(plain if token.lower() in ("general", "@") else _literal(token) for token in tokens)
    else:
        text = _scientific(tokens, power, size) if tokens[power:] else _fraction(tokens, size) or _decimal(tokens, size)
    is_negative |= exact < 0 and "[red]" in map(str.lower, tokens) and not re.search(r"[-−(]", text)  # red is its sign
    is_zero = any(token in _BLANK for token in tokens) and not re.search("[1-9]", text)
    # A format that hides the number would leave the row without it, in silence.
    return "-" * (is_negative and not is_zero) + (" ".join(text.split()) or plain)


def _clock(seconds: float, form: str) -> str:
    """A time of day, or a duration, in which the first unit takes all that is larger."""
    tokens = _sections(re.sub(r"(?i)\[(h+|m+|s+)\]", r"\1", re.sub("(?i)am/pm|a/p", "\0", form[:_LONGEST_FORMAT])))[0]
    shape = "".join(token.lower() if len(token) == 1 else " " for token in tokens)
    tenths = re.search(r"(?<=s)\.(0{1,3})", shape)
    whole, rest = _rounded(Decimal(f"{abs(seconds):.6f}"), len(tenths[1]) if tenths else 0)
    left, shown = int(whole or 0), [_literal(token) for token in tokens]
    for unit in re.finditer("h+|m+|s+", shape):
        count, left = divmod(left, _SECONDS[unit[0][0]])
        count = count % 12 or 12 if "\0" in tokens and unit[0][0] == "h" else count
        shown[unit.start() : unit.end()] = [str(count).zfill(len(unit[0])), *[""] * (len(unit[0]) - 1)]
    if tenths:
        shown[tenths.start(1) : tenths.end(1)] = rest
    text = "".join(shown).replace("\0", "PM" if seconds >= 43200 else "AM")
    return "-" * (seconds < 0) + " ".join(text.split())


def _date(value: datetime.datetime, form: str) -> str:
    """In one spelling, since the sheet's depends on its reader's language. It says no more than the sheet does."""
    shape = re.sub("am/pm|a/p", "", "".join(token for token in _sections(form.lower())[0] if len(token) == 1))
    if name := {"ddd": "%a", "dddd": "%A", "mmm": "%b", "mmmm": "%B"}.get(shape):
        return value.strftime(name)
    if "h" in shape and not {"d", "y"} & {*shape}:
        return _clock(value.hour * 3600 + value.minute * 60 + value.second, form)
    if "h" in shape:
        return value.isoformat(" ", "seconds" if "s" in shape else "minutes").removesuffix(" 00:00:00")
    return value.date().isoformat()[: 10 if "d" in shape or "y" not in shape else 7 if "m" in shape else 4]


def shown(value: Any, form: str) -> str:
    """With a point before the decimals, as the file does not say which mark its owner sees."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and form == "General":
        return str(value)
    if isinstance(value, int | float):
        return _number(value, form or "general")
    if isinstance(value, datetime.datetime):
        return _date(value, form)
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    if isinstance(value, datetime.timedelta):
        return _clock(value.total_seconds(), form if re.search("(?i)[hs]|\\[m", form) else "h:mm:ss")
    text = str(value).replace("_x000D_", "").replace("\r\n", "\n")
    around = next((tokens for tokens in _sections(form) if "@" in tokens), ["@"]) if "@" in form else ["@"]
    return "".join(text if token == "@" else _literal(token) for token in around)
