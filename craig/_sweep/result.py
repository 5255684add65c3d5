"""What a sweep finds, and its table."""

from typing import Any, TypedDict

from haystack_integrations.components.craig.records import format_score

from .variants import shown


class Work(TypedDict):
    """What a sweep has to do, with what is resumed still in it."""

    runs: int
    questions: int
    telling: int  # distinct questions that can have the deciding score
    indexes: int  # besides the user's
    searches: int
    answers: int  # at most, as are the scorings
    scorings: int
    finished: int  # rows that an earlier call left


class Outcome(TypedDict):
    """One run. The means are of the deciding score."""

    run: str
    role: str  # baseline, candidate or nothing
    values: dict[str, Any]
    mean: float | None
    interval: list[float] | None
    choosing: float | None
    confirming: float | None
    seconds: float  # for a question, without scoring it, as if the run had been made alone
    scores: dict[str, float | None]  # each metric's mean
    failed_rows: int
    commonest_failure: str | None


class SweepResult(TypedDict):
    best: dict[str, Any]  # the winner's values, or else the baseline's
    winner: bool
    conclusion: str
    metric: str
    questions: dict[str, int]  # choosing and confirming
    runs: list[Outcome]  # the baseline first
    gate: dict[str, Any]  # of the baseline and the candidate, on the confirming questions
    files: dict[str, str]


def table(result: SweepResult) -> tuple[list[str], list[list[str]]]:
    """Best first by the choosing questions."""
    header = [*result["best"], "Choosing", "Confirming", "All", "Seconds", "Role", "Run"]
    return header, [
        [
            *map(shown, run["values"].values()),
            *map(format_score, (run["choosing"], run["confirming"], run["mean"])),
            f"{run['seconds']:.2f}",
            run["role"],
            run["run"].rpartition("/")[2] + (f" ({run['failed_rows']} failed)" if run["failed_rows"] else ""),
        ]
        for run in ranked(result)
    ]


def ranked(result: SweepResult) -> list[Outcome]:
    return sorted(result["runs"], key=lambda run: -round(run["choosing"] or 0, 9))


def caption(result: SweepResult) -> str:
    counts = result["questions"]
    return (
        f"The questions were divided at random: {counts['choosing']} choose the best settings, and the other "
        f"{counts['confirming']} confirm them, as a winner always looks too good on the questions that chose it. "
        f"The table gives the mean {result['metric']} on each part and on all. Its rows are ordered by Choosing, so "
        "a lower row may have a higher mean on all. In a tie, the baseline comes first, and then the order of --vary. "
        "The candidate is the first row besides the baseline. Seconds are for one question, without its scoring."
    )
