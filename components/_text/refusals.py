"""The usual wordings of refusals and pleasantries, for tidying a model's reply where no judge is at hand.

Nothing here may decide a score: what a sentence does is for the judge to say.
"""

import re

from .sentences import sentences
from .words import squash, words

_SOURCE = (
    r"(?:documents?|documentation|passages?|contexts?|texts?|sources?|manuals?|chunks?|excerpts?|information"
    r"|knowledge base|materials?|docs)"
)
_GIVEN = r"(?:provided|given|available|supplied|retrieved|above|current)"
_THE_SOURCE = rf"(?:(?:the|these|those|this|your|my|our) )?(?:{_GIVEN} )?{_SOURCE}(?: (?:you )?{_GIVEN})?"
_NOT = r"(?: not|n't)"
_HEDGE = r"(?:\w+ly )?"
_ANSWER = r"(?:information|answers?|details?|mention|data|knowledge|indication)"
_TELL = r"(?:say|mention|specify|state|answer|address|discuss|describe|explain|indicate|cover|detail|tell)"
_HOLD = r"(?:contain|provide|include|have|give|offer|hold|list)"
_TOLD = r"(?:mentioned|specified|stated|provided|covered|found|addressed|given|described|documented|answered|contained)"
_QUELLE = (
    r"(?:dokument(?:e|en|ation)?|unterlagen|passagen?|kontext|text(?:e|en|stellen?)?|quellen?|handbuch|handbücher\w?"
    r"|abschnitte?n?|auszügen?|informationen|wissensbasis)"
)
_ANGABE = r"(?:information(?:en)?|angaben?|antwort|hinweise?|auskunft|aussagen?|details)"

_DECLINES = re.compile(
    "|".join(
        (
            rf"\b(?:i|we) (?:\w+ly )?(?:do|did){_NOT} (?:know|see|have (?:\w+ ){{0,3}}(?:{_ANSWER}|access|context))",
            rf"\b(?:i|we)(?: am|'m| are| was)? (?:can(?:not|'t| not)|could{_NOT}|unable to|not able to"
            rf"|did{_NOT}) {_HEDGE}"
            r"(?:answer|find|determine|say|tell|help|confirm|locate|assist"
            rf"|(?:provide|give) (?:\w+ ){{0,4}}(?:{_ANSWER}|that|this|it)\b)",
            r"\bi(?: am|'m)? (?:can(?:not|'t)|unable to|not able to) (?:provide|give)",
            r"\bi(?: am|'m) (?:not (?:sure|certain|aware)|unsure)|\b(?:i|we) (?:have|found) no (?:\w+ )?"
            rf"(?:{_ANSWER}|idea)",
            rf"(?:^|, |\bbut |\bthat |\bas ){_THE_SOURCE} (?:do|does|did){_NOT} {_HEDGE}(?:(?:seem|appear) to )?"
            rf"(?:{_TELL}|{_HOLD} (?:\w+ ){{0,3}}{_ANSWER})",
            rf"\b(?:{_GIVEN} {_SOURCE}|{_SOURCE} {_GIVEN}|passages?|excerpts?|the context|the documents"
            r"|the documentation)"
            rf" (?:do|does|did){_NOT} {_HEDGE}{_HOLD}",
            rf"\b{_SOURCE}(?: {_GIVEN})? (?:(?:holds?|contains?|gives?|provides?|has|have|offers?|makes?) no "
            rf"(?:\w+ )?{_ANSWER}"
            r"|says? nothing)",
            rf"\bnone of {_THE_SOURCE} {_HEDGE}(?:{_TELL}|{_HOLD})",
            r"(?:^|\bthere(?: is|'s| are) )(?:no|not enough|insufficient) (?:\w+ )?(?:information|mention|answer)"
            rf"(?:$| (?:in {_THE_SOURCE}|on|about|of|to|regarding|(?:is )?(?:available|provided|found|given))\b)",
            rf"(?:\bnot|n't|\bcannot be) (?:be )?{_HEDGE}(?:{_TOLD} |available |included |listed )?(?:anywhere )?"
            rf"(?:in|by) {_THE_SOURCE}(?:$|[,;])",
            r"(?:^|, )unable to answer\b|\b(?:not possible|impossible) to answer\b",
            r"\b(?:cannot|can't|can not) be answered\b",
            rf"\b(?:cannot|can't) be determined (?:from|based on) {_THE_SOURCE}",
            r"^(?:unanswerable|not answerable|no idea|unbeantwortbar|nicht beantwortbar|keine ahnung)$",
            r"\bich wei(?:ß|ss) (?:\w+ ){0,2}nicht|\bwei(?:ß|ss) ich (?:leider )?nicht|\bich bin (?:mir )?"
            r"(?:\w+ )?nicht sicher",
            r"\b(?:ich (?:kann|konnte)|(?:kann|konnte) ich)\b.{0,120}\b(?:nicht|keine?|nichts)\b.{0,80}"
            r"\b(?:beantworten|sagen|finden|geben|helfen|weiterhelfen|machen|entnehmen|nennen)",
            rf"\b(?:ich habe|habe ich|ich finde|finde ich|mir liegen|liegen mir)\b.{{0,80}}\b(?:keine "
            rf"(?:\w+ )?{_ANGABE}|nichts)",
            rf"\b{_QUELLE}\b.{{0,60}}\b(?:keine(?:rlei)? (?:\w+ )?{_ANGABE}\b|(?:steht|sagt|sagen) "
            rf"(?:\w+ ){{0,2}}nichts)",
            rf"\bkeine (?:\w+ )?{_ANGABE}\b.{{0,100}}\b(?:in den|im|in der) (?:\w+ )?{_QUELLE}\b",
            rf"\b(?:in den|im|in der|aus den|aus dem|aus der) (?:\w+ )?{_QUELLE}\b.{{0,80}}\bnicht (?:\w+ )?"
            r"(?:erwähnt|genannt|angegeben|beschrieben|enthalten|hervor|beantwortet|zu finden|behandelt)",
            r"\b(?:steht|stehen|findet sich|ist|wird) (?:\w+ )?(?:nicht|nichts) (?:in den|im|in der) "
            rf"(?:\w+ )?{_QUELLE}\b",
            rf"^(?:die|das|der) (?:\w+ )?{_QUELLE} (?:\w+ ){{0,3}}?(?:nenn|erwähn|sag|beantwort|beschreib)"
            rf"(?:en|t|et) .{{0,40}}\b(?:nicht|nichts|keine?n?)\b",
            rf"(?:^|\b(?:es gibt|gibt es|es liegen|dazu liegen) (?:\w+ )?)keine (?:\w+ )?(?:{_ANGABE}|passage)"
            r"(?:$|,| (?:auf|über|zu[mr]?|da(?:zu|rauf|rüber)|hierzu|vor|vorhanden|verfügbar|gefunden|möglich)\b)",
            r"\b(?:frage|das)\b.{0,80}\bnicht (?:beantworten|beantwortet werden)",
        )
    )
)
_PLEASANTRY = re.compile(
    r"^(?:(?:sure|certainly|of course|okay|hello|hi|thanks|thank you|great question|good question|good luck|enjoy"
    r"|you're welcome|(?:i'm |i am )?(?:sorry|afraid)|i apologi[sz]e|unfortunately|however|gerne?|natürlich|hallo|danke"
    r"|leider|(?:es |das )?tut mir leid|entschuldigung|gute frage|viel erfolg)$"
    r"|(?:i )?hope (?:this|that)|(?:please )?(?:let me know|feel free)|(?:sure, )?i(?:'d|'m| would| am)"
    r"(?: be)? (?:happy|glad)"
    r"|if you (?:have|need) (?:any |more |further |other |additional )+(?:questions|help|assistance|information)"
    r"|thanks? (?:you )?for|ich hoffe|vielen dank|(?:bei|für) (?:weitere\w* )?(?:rück)?fragen"
    r"|(?:wenn|falls) (?:sie|du) (?:noch )?(?:weitere )?fragen)"
)
# Advice on where else to look belongs to a refusal, but is a claim in an answer.
_REFERRAL = re.compile(
    r"^(?:for (?:more|further|the most|this|that|such|accurate)|i (?:would )?(?:recommend|suggest)"
    r"|it(?:'s| is) (?:best|recommended) to (?:check|consult|contact|refer|ask)"
    r"|(?:please |you (?:may|might|could|would|should|can|will) (?:\w+ to )?)?"
    r"(?:check|consult|contact|refer|ask|try|visit|look|reach out|rephrase|provide more|clarify)\b"
    rf"|(?:they|it|{_THE_SOURCE}) (?:only |mainly |primarily )?(?:discuss|focus|talk|deal|cover|describe)"
    rf"|(?:sie|(?:die|das|der) (?:\w+ )?{_QUELLE}) (?:behandel|beschreib|befass|bezieh)"
    rf"|(?:die|das|der) (?:\w+ )?{_QUELLE} (?:geben|gibt|enthalten|enthält|bieten|liefern) keine"
    r"|(?:bitte )?(?:wende|kontaktiere|frage|versuche|prüfe|schaue|formuliere)n?\b|ich empfehle)"
)
# A number or an address is something to check, however politely it is wrapped.
_CHECKABLE = re.compile(r"\d|@|://")
# The first half of "It lasts 72 hours and the documents say no more", but not of "As for version 2, I don't know".
_FACT_FIRST = re.compile(
    r"((?:the|an?|it|der|die|das|eine?|es) [^,\d]*+\d[^,]*?)(?:,| and| und) (.*)", re.IGNORECASE | re.DOTALL
)
_TURN = re.compile(r"(?:[,;]\s*|\s)(?:but|however|although|though|aber|jedoch|allerdings)\b,?\s+|;\s+", re.I)


def _normal(sentence: str) -> str:
    bare = re.sub(r"[*_\"]|^\s*\[\w+\]", "", sentence.replace("’", "'"))
    return squash(bare).lower().strip(" .!,:()[]")


def declines(sentence: str) -> bool:
    """Whether the sentence says that an answer is not known."""
    return bool(_DECLINES.search(_normal(sentence[:600])))


def is_pleasantry(sentence: str) -> bool:
    return bool(_PLEASANTRY.match(_normal(sentence))) and not _CHECKABLE.search(sentence)


def substance(sentence: str) -> str:
    """What the sentence claims once caveats and pleasantries are gone; often all of it or nothing."""
    if not declines(sentence):
        return "" if is_pleasantry(sentence) else sentence
    fact = _FACT_FIRST.fullmatch(sentence)
    clauses = list(fact.groups()) if fact and not _TURN.search(sentence) else _TURN.split(sentence)
    kept = [clause for clause in clauses if not (declines(clause) or is_pleasantry(clause)) and len(words(clause)) > 2]
    return ", ".join(kept) if any(map(declines, clauses)) else ""


def is_refusal(text: str) -> bool:
    """Whether the text declines and claims nothing else. A partial answer with a caveat is no refusal."""
    parts = [sentence for line in text.splitlines() for sentence in sentences(line)]
    if not any(map(declines, parts)):
        return False
    claims = (_normal(substance(part)) for part in parts if not part.endswith("?"))
    return all(not claim or _REFERRAL.match(claim) for claim in claims)
