"""Fields. Most hold the text that they show; a few are drawn from their instruction alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..blocks import TooDeepError
from ..notation import symbol, symbol_font
from ..packages import Element, name_of
from .styles import coded, number, value

_DEEPEST_FIELD = 1_000  # mammoth looks through the open ones for every run


@dataclass
class _Field:
    start: Element
    instruction: list[str]
    in_result: bool = False
    has_result: bool = False


def _drawn(instruction: str, start: Element) -> str:
    kind, _, rest = instruction.strip().partition(" ")
    if kind.upper() == "SYMBOL" and (code := re.match(r"\s*(0x[0-9a-fA-F]{1,4}|[1-9][0-9]{0,4})", rest)):
        font = re.search(r'\\f\s*(?:"([^"]*)"|(\S+))', rest)
        return symbol(symbol_font(font[1] or font[2] or "") if font else None, coded(code[1], 0))
    if kind.upper() == "EQ":
        return re.sub(r"\\f\s*\(([^(),;]*)[,;]([^(),;]*)\)", r" \1/\2", rest, flags=re.I).rstrip()
    if (choices := start.find("*/{*}ddList")) is not None:
        entries = [value(entry) for entry in choices.iter("{*}listEntry")]
        return "".join(entries[number(choices.find("{*}result"), 0) :][:1])
    return rest.strip().partition(" ")[2] if kind.upper() == "MACROBUTTON" else ""


def drawn_fields(root: Element) -> Iterator[tuple[Element, str]]:
    """Each place and text of a field that has no result. A result within another's instruction is emptied."""
    fields: list[_Field] = []
    for part in list(root.iter("{*}fldChar", "{*}instrText", "{*}t", "{*}fldSimple")):
        name, kind = name_of(part), value(part, "fldCharType")
        if name == "fldSimple" and part.find(".//{*}t") is None:
            yield part, _drawn(value(part, "instr"), part)
        elif kind == "begin":
            fields.append(_Field(part, []))
            if len(fields) > _DEEPEST_FIELD:
                raise TooDeepError("fields", _DEEPEST_FIELD)
        elif not fields:
            continue
        elif name == "instrText":
            fields[-1].instruction.append(part.text or "")
        elif kind == "separate":
            fields[-1].in_result = True
        elif kind == "end" and not (field := fields.pop()).has_result:
            yield part, _drawn("".join(field.instruction), field.start)
        elif name == "t":
            fields[-1].has_result = True
            if len(fields) > 1 and not fields[-2].in_result:
                part.text = ""
