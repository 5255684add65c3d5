"""Taking the query out of a rephrasing model's reply, and checking that it is still the user's question."""

import re
from collections import defaultdict
from collections.abc import Iterator

from .._text.outline import plain
from .._text.reasoning import without_reasoning
from .._text.refusals import declines, is_pleasantry
from .._text.sentences import sentences
from .._text.words import language, negated, numbers, share, terms, words

_TALK = re.compile(
    r"\b(?:re-?writ\w+|re-?phras\w+|reformulat\w+|stand-?alone|self-contained|quer(?:y|ies)|question|conversation|history"
    r"|unchanged|no changes?|sure|output|note|explanation|umformul\w+|umgeschrieben\w*|eigenständig\w*"
    r"|suchanfrage|anfrage|frage"
    r"|unverändert|verlauf)\b",
    re.I,
)
_QUOTED = re.compile(r"[\"“„«]([^\"“”„«»]{8,})[\"”“»]")
_IDENTIFIER = re.compile(r"--?[A-Za-z][\w-]+|\w+(?:[-_./:]\w+)*")
_NO_PLAIN_WORD = re.compile(r"^-|_|\w\w[./]\w\w|^(?=.*\d).*[A-Za-z]|\w[A-Z]")
# These stand for a thing, as pronouns do, and are there to be replaced.
_DA_WORD = re.compile(r"\b(?:dar?|hier)(?:an|auf|aus|bei|durch|für|gegen|in|mit|nach|über|um|unter|von|vor|zu)\b", re.I)
_PART_OF_A_WORD, _LONGEST_PART = 4, 100  # letters
_QUOTES = "\"'“”„«» "


def _talks(text: str, user_words: set[str]) -> bool:
    """Whether the text speaks about the task. The user's own words never count as that."""
    return any(not set(words(match[0])) <= user_words for match in _TALK.finditer(text))


def extract_query(reply: str, question: str) -> tuple[str | None, bool]:
    """The query in a reply, and whether chatter had to be removed around it."""
    text, user_words = without_reasoning(reply), set(words(question))
    kept, chatter = [], False
    for line in filter(None, map(plain, text.splitlines())):
        line = re.sub(r"^(?:[-*>]|\d\.)\s+", "", line)
        if _talks(line, user_words) and (quoted := _QUOTED.findall(line)) and not _talks(quoted[-1], user_words):
            line, chatter = quoted[-1], True
        label, colon, rest = line.partition(": ")
        if colon and _talks(label, user_words):
            line, chatter = ("" if re.match("note|explanation", label, re.I) else rest), True
        parts = sentences(line)
        useful = [p for p in parts if not (_talks(p, user_words) or is_pleasantry(p) or p.endswith(":"))]
        chatter |= len(useful) < len(parts)
        if useful:
            kept.append(" ".join(useful))
    if not kept:
        return None, True
    best = max(kept, key=lambda line: (line.rstrip(_QUOTES).endswith("?"), share(user_words, set(words(line)))))
    if best[0] in _QUOTES and best[-1] in _QUOTES:
        best = best.strip(_QUOTES)
    if "?" in best and question.rstrip().endswith("?") and not best.endswith("?"):  # an answer or a remark follows
        best, chatter = best[: best.rindex("?") + 1], True
    return best, chatter or len(kept) > 1


def _identifiers(text: str) -> set[str]:
    """Tokens such as E42, db.t2.medium, --force, max_size, IMAP or CloudWatch."""
    return set(filter(_NO_PLAIN_WORD.search, _IDENTIFIER.findall(text)))


def _parts(wholes: set[str], known: set[str]) -> Iterator[tuple[str, str]]:
    """Each of `wholes` with each long stem of `known` that stands in it."""
    lengths: dict[str, set[int]] = defaultdict(set)
    for stem in known:
        if _PART_OF_A_WORD <= len(stem) <= _LONGEST_PART:
            lengths[stem[:_PART_OF_A_WORD]].add(len(stem))
    for whole in wholes:
        for at in range(len(whole)):
            parts = (whole[at : at + length] for length in lengths.get(whole[at : at + _PART_OF_A_WORD], ()))
            yield from ((whole, part) for part in parts if part in known)


def found_in(stems: set[str], others: set[str]) -> set[str]:
    """A long stem also counts as a part of a German compound, and as one."""
    rest = stems - others
    return stems & others | {whole for whole, _ in _parts(rest, others)} | {part for _, part in _parts(others, rest)}


def draws_on(query: str, question: str, history: str) -> bool:
    """Whether the rewrite has taken a word from the chat that the question lacks."""
    lang = language(question) or language(history) or "en"
    added = set(terms(query, lang)) - set(terms(question, lang))
    return bool(found_in(added, set(terms(history, lang))))


def objection(query: str, question: str, history: str, every_word: bool = False) -> str | None:
    """Why the rewrite cannot stand for the question, if there is a reason."""
    lowered = query.lower()
    kept = set(_IDENTIFIER.findall(lowered))
    missed = (name for name in sorted(_identifiers(question)) if name.lower() not in kept)
    if name := next((name for name in missed if name.lower() not in lowered), None):
        return f"it lost {name}"
    if lost := sorted(numbers(question) - numbers(query)):
        return f"it lost the number {lost[0]}"
    if invented := sorted(numbers(query) - numbers(f"{question} {history}")):
        return f"it added the number {invented[0]}"
    lang = language(question) or language(history)
    if {lang, language(query)} == {"en", "de"}:
        return "it changed the language"
    last, asked_before = sentences(question)[-1], history.partition("\n")[0]
    if (
        declines(query)
        or (negated(query) and not negated(f"{question} {asked_before}"))
        or (negated(last) and not negated(query))
    ):
        return "it changed the meaning"
    lang = lang or "en"
    asked, searched = set(terms(_DA_WORD.sub("", last), lang)), set(terms(query, lang))
    # A follow-up may add to the user's words but hardly swap them. Without history, dropping filler is the job.
    missing = len(asked - found_in(asked, searched))
    if missing > len(asked) / 2 or (history and missing > (0 if every_word else 1)):
        return "it lost the question's own words"
    if not searched or len(found_in(searched, set(terms(f"{question} {history}", lang)))) < len(searched) / 2:
        return "it is mostly words that nobody used"
    if len(words(query)) > 2 * len(words(question)) + 20:
        return "it is far longer than the question"
    return None
