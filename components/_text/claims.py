"""Breaking an answer into statements that can be judged one by one."""

import functools
import re

from .outline import Unit, outline
from .words import squash, terms, words

_SOURCES = r"(?:passages?|documents?|documentation|context|texts?|information|sources?|manual)"
_ATTRIBUTION = re.compile(
    rf",? ?\b(?:based on|according to|as (?:\w+ )?(?:stated|mentioned|described|noted|indicated|per)(?: in| by)?)"
    rf" (?:the )?(?:(?:provided|given) )?{_SOURCES}(?: provided| given)?(?: in (?:the )?(?:given )?passages?)?"
    r"(?: \d+(?:(?:,| and|, and) \d+)*)?(?=[,.:]|$),?"
    r"| ?\((?:see |from |source: |ref: |per )?(?:passages?|documents?|quelle) ?\d[^()]{0,30}\)"
    rf"|\b(?:the (?:provided |given )?{_SOURCES}|passage \d+) (?:also )?(?:state|say|mention|suggest|note)s? that "
    r"|^(?:laut|gemäß) (?:de[nmr] )?(?:\w+en )?(?:dokument\w*|passagen?|handbuch|text|kontext)\b,? "
    r"|^(?:sure|certainly|of course|gerne?|natürlich)[,!] |^(?:answer|antwort): "
    r"|^(?:the (?:correct |right )?answer is|die (?:richtige )?antwort (?:ist|lautet))(?::| that)? (?!not |nicht )",
    re.I,
)
_LABEL = re.compile(r"\[[^\d\[\]]{1,25}\]")  # such as "[Reference]" on a line of its own
_YES, _NO = ("yes", "ja", "true", "wahr"), ("no", "nein", "false", "falsch")
_POLARITY = re.compile(rf"({'|'.join(_YES + _NO)})(?:$|\s*[,.!:;–—]\s*|\s+-\s+)", re.I)
_SHORT_ANSWER = " → "
_AUXILIARY = re.compile(
    r"\b(?:is|are|was|were|has|have|can|must|will|does|do|ist|sind|war|waren|hat|haben|kann|muss|wird|werden|wurden?)\b"
)
_PREPOSITION = re.compile(r"(?:In|On|At|By|With|From|Under|Every|Only|Im|Am|An|Auf|Beim?|Mit|Von|Unter|Alle|Nur) ")


def polarity(statement: str) -> tuple[bool | None, str]:
    """Whether the statement opens with yes or no, and the rest of it."""
    opening = _POLARITY.match(statement)
    return (opening[1].lower() in _YES, statement[opening.end() :]) if opening else (None, statement)


def short_answer(statement: str) -> tuple[str, str]:
    """The question and the answer of a statement made of both; otherwise no question and the whole statement."""
    question, found, answer = statement.partition("?" + _SHORT_ANSWER)
    return (question + "?", answer) if found else ("", statement)


def alternatives(answer: str) -> list[str]:
    """The answers that "A or B" offers. In "10 or more", the "or" offers none."""
    return re.split(r" (?:or|oder) (?!more|less|fewer|higher|lower|later|newer|older|mehr|weniger|höher|neuer)", answer)


def _is_fragment(text: str) -> bool:
    """Whether the text is a phrase such as "900 seconds" that means nothing without its question."""
    if _AUXILIARY.search(text) or re.match(r"(?:It|They|You|We|Es|Sie|Er|Man) ", text):
        return len(terms(text)) < 2
    if text.endswith((".", "!")) and text[0].isupper():
        longest = 7 if _PREPOSITION.match(text) else 4
        return len(words(text)) <= longest and not re.search(r" [a-zäöü]{3,}(?:s|ed|t|en) ", text)  # looks like a verb
    return all(len(words(option)) <= 12 for option in alternatives(text))


def _tidy(unit: Unit) -> str:
    return unit.text if unit.kind == "code" else squash(_ATTRIBUTION.sub("", unit.text)).lstrip(", ")


def claims(question: str, answer: str) -> list[str]:
    """The answer's statements. A list item carries its lead-in, and a bare phrase its question."""
    return list(_claims(question, answer))


@functools.lru_cache(maxsize=32)  # each of a judge's steps asks for them
def _claims(question: str, answer: str) -> tuple[str, ...]:
    asked = squash(question).rstrip("?.! ")[-300:] + "?" + _SHORT_ANSWER
    units = outline(answer)
    leads = {lead: _tidy(Unit(lead)) for lead in {unit.lead for unit in units}}
    found: list[str] = []
    verdict = ""
    for unit in units:
        text = _tidy(unit)
        introduces = unit.kind == "heading" or (unit.kind == "lead" and unit is not units[-1])
        said, rest = polarity(text)
        if said is not None and not found and (introduces or not rest):
            verdict = words(text)[0].capitalize()
            continue
        if not words(text) or (len(units) > 1 and (introduces or text.endswith("?") or _LABEL.fullmatch(text))):
            continue
        lead, is_fragment = leads[unit.lead], _is_fragment(text)
        needs_context = is_fragment or unit.kind in ("code", "row")
        if verdict:
            found.append(f"{verdict}, {text}")
            verdict = ""
        elif lead and needs_context:
            found.append(f"{lead} {text}")
        elif is_fragment and said is None and (unit.kind in ("item", "code") or not found) and unit.kind != "row":
            found.append(asked + text)
        else:
            found.append(text)
    if verdict:
        found.append(asked + verdict)
    return tuple(dict.fromkeys(found))
