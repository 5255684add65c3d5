"""The real questions of a run or a log, and what users said of their answers."""

import logging
import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.rights import may_read
from haystack_integrations.components.craig.testsets import question_key

from .._runs.doubt import counted
from .._runs.feedback import Feedback, feedback_on
from .._runs.folder import Run
from .._runs.log_folders import runs_in
from .._show.blocks import printable

logger = logging.getLogger(__name__)
_MOST_QUOTED, _LONGEST_QUOTE = 3, 2000


def _quoted(label: str, texts: Iterable[str | None]) -> list[str]:
    distinct = list(dict.fromkeys(filter(None, texts)))
    return [f"{label}: {printable(text[:_LONGEST_QUOTE])}" for text in distinct[:_MOST_QUOTED]]


class _Answer(NamedTuple):
    question: str
    response: str
    is_readable: bool


@dataclass
class Dislike:
    """A question whose answer was rated down."""

    question: str
    response: str
    ratings: list[Feedback] = field(default_factory=list)  # the latest first

    @property
    def proposal(self) -> str | None:
        return next(filter(None, (given.get("reference") for given in self.ratings)), None)

    def note(self, about_the_reference: str) -> str:
        """For the person who checks its row."""
        times = f" {len(self.ratings)} times" * (len(self.ratings) > 1)
        others = (given.get("reference") for given in self.ratings if given.get("reference") != self.proposal)
        return "\n".join(
            [
                f"Rated down{times}. {about_the_reference}",
                *_quoted("Comment", (given.get("comment") for given in self.ratings)),
                *_quoted("Also proposed", others),
                *_quoted("The answer was", [self.response]),
            ]
        )


class Asked(NamedTuple):
    """Each question once."""

    disliked: list[Dislike]  # those with a proposed answer first, then the most disliked, then the latest
    others: list[str]  # the most asked first


def asked_in(source: str | Path | Run, seed: str, groups: list[str]) -> Asked:
    """A follow-up is taken as it was understood.

    A question that found a page which these groups may not read is left out, as it may tell of that page.
    """
    runs = runs_in(source)
    answers = {
        (record["id"], run.path): _Answer(
            (record.get("judged_question", record["user_input"]) if record.get("history") else record["user_input"]),
            record["response"] or "",
            all(may_read(found, groups) for found in record["sources"]),
        )
        for run in runs
        for record in run.records()
    }
    asked = [answer.question.strip() for answer in answers.values() if answer.is_readable]
    if not asked:
        raise InputError(f"The run {runs[0].path} holds no questions for these --groups. Give --from another.")
    by_id = {name: answer for (name, _), answer in answers.items()}
    feedback, elsewhere = feedback_on([run.path for run in runs], by_id)
    down = [given for given in feedback.values() if given["rating"] == "down"]
    disliked: dict[str, Dislike] = {}
    for given in sorted(down, key=lambda given: given.get("logged", ""), reverse=True):
        if (answer := by_id[given["id"]]).is_readable:
            first = Dislike(answer.question.strip(), answer.response)
            disliked.setdefault(question_key(answer.question), first).ratings.append(given)
    if withheld := sum(not by_id[given["id"]].is_readable for given in down):
        logger.warning("Left out: %s from restricted pages. Name their --groups.", counted(withheld, "disliked answer"))
    if elsewhere:
        logger.warning("Left out: the ratings of %s that this log does not hold.", counted(elsewhere, "answer"))
    times = Counter(map(question_key, asked))
    others = sorted({question_key(question): question for question in sorted(asked)}.values())
    random.Random(seed).shuffle(others)
    return Asked(
        sorted(disliked.values(), key=lambda dislike: (not dislike.proposal, -len(dislike.ratings))),
        sorted((each for each in others if question_key(each) not in disliked), key=lambda q: -times[question_key(q)]),
    )
