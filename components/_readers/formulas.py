"""Formulas in one line, from MathML and from Word's equations."""

import re
from typing import Any

from .._text.words import squash
from .blocks import TooDeepError

# By the name of a MathML element or of Word's. The parts are numbered in the order in which the file has them.
_LAYOUTS = {
    **dict.fromkeys(("mfrac", "f"), "{0}/{1}"),
    **dict.fromkeys(("msup", "mover", "sSup", "limUpp"), "{0}^{1}"),
    **dict.fromkeys(("msub", "munder", "sSub", "limLow"), "{0}_{1}"),
    **dict.fromkeys(("msubsup", "munderover", "sSubSup"), "{0}_{1}^{2}"),
    "sPre": "_{0}^{1} {2}",
    "mroot": "{0}^(1/{1})",
    "func": "{0} {1}",
}
_DEEPEST_PART = 200
_ONE_FACTOR = re.compile(r"\d+|\w(?:_\w+)?")
_JOINTS = {"mtable": "; ", "mtr": ", ", "m": "; ", "mr": ", ", "eqArr": "; ", "oMathPara": "; "}


def _grouped(part: str) -> str:
    return part if re.fullmatch(r"[-−]?[\w.,]*|.|\([^()]*\)", part) else f"({part})"


def _joined(parts: list[str], joint: str = "") -> str:
    """A blank keeps `x^2` and `y`, or `2` and `1/3`, from running together."""
    text = [""]
    for part in filter(None, parts):
        apart = text[-1][-1:].isalnum() and part[0].isalnum() and re.search(r"[/^_]", text[-1] + part)
        text += [(joint or " " * bool(apart)) * (len(text) > 1), part]
    return "".join(text)


def _laid_out(name: str, parts: list[str]) -> str:
    layout = _LAYOUTS.get(name)
    if (
        name in ("mfrac", "f")
        and len(parts) == 2
        and re.fullmatch(r"\w+", parts[1])
        and not _ONE_FACTOR.fullmatch(parts[1])
    ):
        return f"{_grouped(parts[0])}/({parts[1]})"
    if layout and layout.count("{") == len(parts):
        return layout.format(*map(_grouped, parts))
    return _joined(parts, _JOINTS.get(name, ""))


def mathml(node: Any, depth: int = 0) -> str:
    if depth > _DEEPEST_PART:
        raise TooDeepError("formulas' parts", _DEEPEST_PART)
    if node.tag in ("annotation", "annotation-xml", "mphantom"):
        return ""
    parts = [mathml(child, depth + 1) for child in node.iter() if child.is_element_node]
    if not parts:
        text = squash(re.sub("[\u2061-\u2064]", " ", node.text()))
        return f" {text} " if node.tag == "mtext" or text in ("=", "") else text
    if node.tag == "mfenced":
        return f"{node.attrs.sget('open', '(')}{', '.join(parts)}{node.attrs.sget('close', ')')}"
    return "√" + _grouped(_joined(parts)) if node.tag == "msqrt" else _laid_out(node.tag, parts)


def word_equation(element: Any) -> str:
    def setting(name: str, default: str) -> str:
        found = element.find(f"*/{{*}}{name}")
        return default if found is None else str(next(iter(found.attrib.values()), default))

    name = element.tag.rpartition("}")[2]
    if name in ("t", "del", "moveFrom"):
        return element.text or "" if name == "t" else ""
    parts = [word_equation(child) for child in element.iterchildren("{*}*") if not child.tag.endswith("Pr")]
    if name == "d":
        return setting("begChr", "(") + setting("sepChr", "|").join(parts) + setting("endChr", ")")
    if name == "rad" and parts:
        return _laid_out("mroot", parts[::-1]) if len(parts) == 2 and parts[0] else "√" + _grouped(parts[-1])
    if name == "nary" and len(parts) == 3:
        limits = "".join(mark + _grouped(part) for mark, part in zip("_^", parts, strict=False) if part)
        return f"{setting('chr', '∫')}{limits} {parts[2]}"
    if name in ("acc", "bar"):
        return _joined(parts) + setting("chr", "\u0302" if name == "acc" else "\u0305")
    return _laid_out(name, parts)
