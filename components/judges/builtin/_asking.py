"""What exactly the model is shown for a statement. Training and judging share it, so that they cannot drift apart."""

import re

from ..._text.claims import short_answer
from ..._text.respelling import aligned
from . import _prompts as prompts
from ._passages import Passages
from ._prompts import Asked
from ._tables import with_named_rows

# Where a new fact may begin. A head decides whether one does.
_JOINT = re.compile(r"(?<=[,;]) |(?<![,;]) (?=(?:and|und|sowie) )")
_MOST_JOINTS = 50
_LONGEST = 2000  # characters. Sentences are cut far shorter, so only a text without any word can reach it


def bare(statement: str) -> str:
    return short_answer(statement)[1][:_LONGEST]


def wording(text: str) -> str:
    """Equal for texts that are the same word for word. Case counts after the first letter, as `-r` is not `-R`."""
    return text[:1].lower() + text[1:].rstrip(".,;!")


def as_text(statements: list[str]) -> str:
    return "\n".join(map(bare, statements))


def about_support(statements: list[str], passages: Passages, question: str) -> list[Asked]:
    """A value that is only written otherwise, as `15 minutes` for `900 seconds`, is spelt as in the passage."""
    found = []
    for statement, text in zip(statements, passages.to_read(statements), strict=True):
        passage, premise = with_named_rows(text, question, bare(statement)), passages.nearest(statement).core
        found.append(prompts.is_supported(passage, premise, question, aligned(bare(statement), passage)))
    return found


def about_facts(facts: list[str], response: Passages, question: str) -> list[Asked]:
    pairs = zip(facts, response.to_read(facts), strict=True)
    return [prompts.is_stated(text, question, aligned(bare(fact), text)) for fact, text in pairs]


def clauses(statement: str) -> list[str]:
    return _JOINT.split(bare(statement), _MOST_JOINTS)


def about_joints(parts: list[str]) -> list[Asked]:
    """For each of a sentence's clauses after the first."""
    return [prompts.is_new_fact(" ".join(parts[:place]), part) for place, part in enumerate(parts) if place]
