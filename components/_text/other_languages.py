"""Telling when a text is in none of the languages that are expected."""

import functools
from typing import Any

_READ = 1000  # characters
# How much likelier, as a natural logarithm, another language must be. Names, code and tables stay below this.
_CLEAR_LEAD = 20.0


@functools.cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)


@functools.lru_cache(maxsize=256)
def other_language(text: str, expected: tuple[str, ...]) -> str | None:
    """The ISO 639 code of the text's language, where that is clearly not an expected one."""
    ranked = [entry for entry in _identifier().rank(text[:_READ]) if entry[0] != "pcm"]  # English with Nigerian names
    (language, best), scores = ranked[0], dict(ranked)
    return str(language) if best - max(scores[code] for code in expected) > _CLEAR_LEAD else None
