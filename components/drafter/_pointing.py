"""Words with which a question points at a text that only its writer can see."""

import re

_TEXT = (
    r"(?:text|section|paragraph|excerpt|snippet|context|article|document|documentation|table|list|information|steps)"
)
_TOLD = r"(?:provided|given|following|above|below|described|shown|listed|stated|discussed|outlined|specified)"
_SCHRIFT = r"(?:text|textes|abschnitts?|absatz|auszug|artikels?|kontext|beispiels?|tabelle|dokuments?)"
_POINTING = re.compile(
    "|".join(
        (
            r"\b(?:this|these|here|mentioned|aforementioned)\b",
            rf"\b(?:the|as) {_TOLD}\b|\b(?:above|below)[,?]",
            r"\bthe (?:\S+ ){0,4}example\b",
            rf"\b(?:according to|based on|per|{_TOLD} in) the {_TEXT}\b|\b{_TEXT} (?:says?|states?|describes?)\b",
            rf"\b(?:in|from) the {_TEXT}[,?]|\b{_TEXT} {_TOLD}[,?]",
            r"\b(?:dies(?:e[mnrs]?)?|hier|obige[mnrs]?|folgende[mnrs]?|erwähnt\w*)\b",
            r"(?<!so )\b(?:genannte|beschriebene|angegebene|gezeigte)[mnrs]?\b",
            rf"\b(?:im|laut|gemäß|nach dem|aus dem|in der) (?:de[mrs] )?{_SCHRIFT}\b(?! \d)",
        )
    ),
    re.I,
)


def points_at_a_text(question: str) -> bool:
    """For English and German. It errs towards yes, since a drafted question is easily replaced."""
    return bool(_POINTING.search(question))
