"""Words, stems, numbers and the language of a text."""

import functools
import re
import threading
import unicodedata
from pathlib import Path
from typing import Literal

import Stemmer

_STOP_WORDS = {
    lang: frozenset(Path(__file__).with_name(f"stop_words_{lang}.txt").read_text(encoding="utf-8").split())
    for lang in ("en", "de")
}
_ENGLISH, _GERMAN = _STOP_WORDS["en"], _STOP_WORDS["de"]
_MOSTLY_GERMAN = frozenset({"die", "war", "man", "hat", "bin", "pro", "des", "mit"})  # one may be English, two hardly
_SHARED = (_ENGLISH & _GERMAN) | _MOSTLY_GERMAN
_NUMBER_WORDS = {
    word: str(value)
    for names in (
        "two three four five six seven eight nine ten eleven twelve",
        "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    )
    for value, word in enumerate(names.split(), start=2)
}
_WORD = re.compile(r"(?:(?<![^\s(:=])-)?\d+(?:[.,]\d+)*|[^\W\d_]+\d*")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
_UMLAUTS = frozenset("äöüß")
_NEGATION = re.compile(
    r"\b(?:not(?! only)|no|never|none|nor|neither|cannot|without|unable|nicht(?! nur)|kein\w*|nie|niemals|ohne|weder)\b"
    r"|n['’]t\b",
    re.I,
)
_MANY_MARKS = re.compile(r"((?:[^\w\x00-\u02ff]|[\uff9e\uff9f]){30,200})")
_stemmers = threading.local()  # a stemmer keeps state between calls


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """An endless run of combining marks is taken in parts, as the time to sort it grows with its square."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, part) for part in _MANY_MARKS.split(text))


def is_number(word: str) -> bool:
    return not word[0].isalpha()


def _plain_word(token: str) -> str:
    if token.isalnum():
        return _NUMBER_WORDS.get(token, token)
    return token.replace(",", "").replace(".", "") if _GROUPED.fullmatch(token) else token.replace(",", ".")


@functools.lru_cache(maxsize=16)  # most callers ask several things about one text
def _words(text: str) -> tuple[str, ...]:
    text = normalised("NFKC", text).lower().replace("−", "-").replace("can't", "can not")
    return tuple(map(_plain_word, _WORD.findall(re.sub(r"n['’]t\b", " not", text).replace("cannot", "can not"))))


def words(text: str) -> list[str]:
    """Lower-case words, with `1,000`, `1.000` and `two` written as plain digits."""
    return list(_words(text))


def language(text: str) -> str | None:
    """`en` or `de`, or None where the text does not tell."""
    every = words(text)
    found = [word for word in every if word not in _SHARED]
    english = sum(map(_ENGLISH.__contains__, found))
    german = sum(1 if word in _GERMAN else 0 if _UMLAUTS.isdisjoint(word) else 0.5 for word in found)
    german += 0.25 * (len(_MOSTLY_GERMAN.intersection(every)) > 1)
    return None if english == german else "en" if english > german else "de"


@functools.lru_cache(maxsize=50_000)
def stem(word: str, lang: str) -> str:
    if not hasattr(_stemmers, lang):
        setattr(_stemmers, lang, Stemmer.Stemmer({"en": "english", "de": "german"}[lang]))
    return str(getattr(_stemmers, lang).stemWord(word))


def terms(text: str, lang: str | None = None) -> list[str]:
    """The stems of the content words, in order. Pass one language to compare texts."""
    lang = lang or language(text) or "en"
    return [stem(word, lang) for word in words(text) if word not in _STOP_WORDS[lang]]


def numbers(text: str) -> set[str]:
    return {word for word in words(text) if is_number(word)}


def negated(text: str) -> bool:
    return bool(_NEGATION.search(text))


def share(part: set[str], whole: set[str]) -> float:
    """How much of `part` lies in `whole`; 1 for an empty part."""
    return len(part & whole) / len(part) if part else 1.0


def squash(text: str) -> str:
    """The text with every run of white space made one blank."""
    return " ".join(text.split())


def question_key(question: str) -> str:
    """Equal for questions that differ only in case, spacing and the final mark."""
    return squash(normalised("NFKC", question)).casefold().rstrip("?!. ")
