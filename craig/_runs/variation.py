"""How much the answers to one question differ when it is asked several times."""

import math
import statistics
import textwrap
from collections import defaultdict
from dataclasses import dataclass, field
from typing import TypedDict

from haystack_integrations.components.craig.records import Record, format_score, score_statuses

from .._core.files import digest
from .._core.row_records import pairing_key
from .doubt import counted

_NAMED = 3


class Unsteady(TypedDict):
    id: str
    user_input: str
    metric: str  # whose scores lie furthest apart
    lowest: float
    highest: float


class Variation(TypedDict):
    repeats: int
    questions: int
    with_other_answers: int  # of the questions, those that did not get the same text every time
    spread: dict[str, float]  # by score, the standard deviation among one question's repeats, pooled over the questions
    least_steady: list[Unsteady]


@dataclass
class _Asked:
    id: str
    text: str
    answers: set[str] = field(default_factory=set)
    scores: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))


class Repeated:
    """Takes a run's records one by one."""

    def __init__(self) -> None:
        self._questions: dict[tuple[str, ...], _Asked] = {}
        self._repeats = 0

    def add(self, record: Record) -> None:
        if "repeat" not in record:
            return
        self._repeats = max(self._repeats, record["repeat"])
        asked = self._questions.setdefault(pairing_key(record), _Asked(record["id"], record["user_input"]))
        if record["response"] is not None:
            asked.answers.add(digest(record["response"].split()))
        for name, (_, value) in score_statuses(record).items():
            asked.scores[name] += [] if value is None else [value]

    def variation(self) -> Variation | None:
        """None for a run without repeats."""
        if not self._questions:
            return None
        variances: dict[str, list[float]] = defaultdict(list)
        unsteady: list[Unsteady] = []
        for asked in self._questions.values():
            known = {name: values for name, values in asked.scores.items() if values[1:]}
            for name, values in known.items():
                variances[name].append(statistics.variance(values))
            widths = {name: max(values) - min(values) for name, values in known.items()}
            if max(widths.values(), default=0) >= 0.005:
                name = "overall" if "overall" in known else max(widths, key=widths.__getitem__)
                ends = min(known[name]), max(known[name])
                unsteady.append(
                    Unsteady(id=asked.id, user_input=asked.text, metric=name, lowest=ends[0], highest=ends[1])
                )
        return {
            "repeats": self._repeats,
            "questions": len(self._questions),
            "with_other_answers": sum(len(asked.answers) > 1 for asked in self._questions.values()),
            "spread": {name: math.sqrt(statistics.fmean(each)) for name, each in variances.items()},
            "least_steady": sorted(unsteady, key=lambda found: found["lowest"] - found["highest"])[:_NAMED],
        }


def variation_in_words(found: Variation) -> str:
    told = (
        f"Each question was asked {found['repeats']} times. The answers vary for {found['with_other_answers']} of "
        f"{counted(found['questions'], 'question')}."
    )
    for each in found["least_steady"][:1]:
        told += (
            f" The least steady is '{textwrap.shorten(each['user_input'], 80)}', whose {each['metric']} score goes "
            f"from {format_score(each['lowest'])} to {format_score(each['highest'])}."
        )
    return told
