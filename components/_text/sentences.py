"""Splitting prose into sentences."""

import re

_ABBREVIATIONS = frozenset(
    [
        "e.g",
        "i.e",
        "vs",
        "mr",
        "mrs",
        "ms",
        "dr",
        "prof",
        "st",
        "jr",
        "sr",
        "inc",
        "ltd",
        "corp",
        "co",
        "fig",
        "approx",
        "u.s",
        "u.k",
        "a.m",
        "p.m",
        "gen",
        "sen",
        "mt",
        "cf",
        "z.b",
        "d.h",
        "u.a",
        "bzw",
        "ca",
        "ggf",
        "inkl",
        "exkl",
        "zzgl",
        "evtl",
        "vgl",
        "nr",
        "abs",
        "abb",
        "bspw",
        "sog",
        "mind",
        "max",
        "min",
        "mio",
        "mrd",
        "tel",
        "kap",
        "std",
        "i.d.r",
        "z.t",
        "u.u",
        "v.a",
        "chr",
        "geb",
        "engl",
    ]
)
_ORDINAL_NOUN = re.compile(
    r"(?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|Jahrhunderts?)\b"
)
_ORDINAL_ARTICLE = re.compile(r"\b(?:am|im|vom|zum|zur|beim|der|die|das|dem|den|des|jeden|jedem) \d{1,2}$", re.I)
_BOUNDARY = re.compile(r"""(?<![.!?])([.!?]++)["'”“’»«)*_]*+\s++(?=["'„“‘»«(*_`\[]*+[A-ZÄÖÜ0-9])""")


def _ends_sentence(before: str, after: str) -> bool:
    last = before.rsplit(None, 1)[-1].lstrip("(\"'„") if before.strip() else ""
    if last.lower() in _ABBREVIATIONS:
        return False
    if len(last) == 1 and last.isalpha():  # an initial, or half of "z. B."; but "230 V." and "5 s." end a sentence
        return bool(re.search(r"\d\s\w$", before)) and last not in "vn"
    if last.isdigit() and len(last) <= 2:
        return not (before.strip() == last or _ORDINAL_NOUN.match(after) or _ORDINAL_ARTICLE.search(before))
    return not (last == "No" and after[0].isdigit())


def sentences(text: str) -> list[str]:
    """The sentences of one paragraph."""
    found, start = [], 0
    for mark in _BOUNDARY.finditer(text):
        before = text[max(start, mark.start() - 40) : mark.start()]
        if mark[1] != "." or _ends_sentence(before, text[mark.end() : mark.end() + 20]):
            found.append(text[start : mark.end()].strip())
            start = mark.end()
    return [sentence for sentence in (*found, text[start:].strip()) if sentence]


def pieces(text: str, limit: int) -> list[str]:
    """Cut a text into parts of at most `limit` characters, at a clause or a blank where there is one."""
    found, start = [], 0
    while len(text) - start > limit:
        low, high = start + limit // 3, start + limit
        cut = next((at + 1 for mark in ("; ", ", ", " ") if (at := text.rfind(mark, low, high)) > 0), high)
        found.append(text[start:cut].strip())
        start = cut
    return [part for part in (*found, text[start:].strip()) if part]
