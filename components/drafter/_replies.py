"""Reading a drafted question and its answer out of a reply, and the exact checks of their wording."""

import math
import re
from collections.abc import Sequence

from .._text.other_languages import other_language
from .._text.words import language, numbers, share, squash, terms, words

_MARKS_AND_LABEL = re.compile(r"^[\s>#*_-]*+(?:(question|frage|answer|antwort)[*_]*+ ?:(?:\*\*|__)?)?", re.I | re.M)
YES_OR_NO = {"yes": True, "ja": True, "no": False, "nein": False}
_LONGEST_REFERENCE = 40  # words
_COPIED_WORDS, _COPIED_SHARE = 6, 0.7


def labelled(reply: str) -> tuple[str, str]:
    """The first question and the first answer, which may be empty. Text without a label counts as both."""
    labels = [match for match in _MARKS_AND_LABEL.finditer(reply) if match[1]]
    if not labels:
        return squash(reply), squash(reply)
    found: dict[bool, str] = {}
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(reply)], strict=True):
        found.setdefault(label[1][0].lower() == "a", squash(reply[label.end() : end]))
    return found.get(False, squash(reply[: labels[0].start()])), found.get(True, "")


def first_word(text: str) -> str:
    return next(iter(words(text)), "")


def language_of(text: str, of_file: str | None = None) -> str | None:
    """`en` or `de`, and None for any other. A table of numbers is in the language of its file."""
    if other_language(text, ("en", "de")):
        return None
    return language(text) or (of_file if of_file in ("en", "de") else None)


def is_copied(question: str, passage: str) -> bool:
    """Whether most of the question stands in the passage in one piece. A product's long name alone does not count."""
    asked, text = words(question), f" {' '.join(words(passage))} "
    size = max(_COPIED_WORDS, math.ceil(_COPIED_SHARE * len(asked)))
    if size > text.count(" "):
        return False
    return any(f" {' '.join(asked[start : start + size])} " in text for start in range(len(asked) - size + 1))


def brings_up(names: Sequence[str], text: str, known: str) -> bool:
    """Whether the text has one of the names, perhaps inflected, though the known text has not."""
    text, known = text.lower(), known.lower()
    return any(name in text and name not in known for name in map(str.lower, names))


def is_short(reference: str) -> bool:
    return len(reference.split()) <= _LONGEST_REFERENCE


def agree(reference: str, answer: str, lang: str) -> bool:
    """Whether the answer has the reference's numbers, and half of its words."""
    return numbers(reference) <= numbers(answer) and share(set(terms(reference, lang)), set(terms(answer, lang))) >= 0.5


def gives_away(question: str, reference: str) -> bool:
    """Whether the question already holds every word of its answer. A yes or a no is always news."""
    lang = language(question) or "en"
    said = set(terms(reference, lang))
    return bool(said) and first_word(reference) not in YES_OR_NO and said <= set(terms(question, lang))
