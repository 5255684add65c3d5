"""The gate: does the candidate ship?"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from haystack_integrations.components.craig.checks import CountOrZero, Share, checked, one_of
from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import CITATION_SUPPORT, SEARCH_METRICS, WEIGHTS

from .._runs.doubt import doubt
from .._runs.folder import Run
from .._runs.info import search_metrics_of, weights_of
from .._runs.provenance import StaleRow, provenance_notes
from .._runs.settings import differences, settings_of_run
from .._runs.summary import overall_last
from .._show.blocks import Block, View, as_html
from . import formats
from .checks import (
    UNCHANGED,
    check,
    failure_checks,
    group_checks,
    group_notes,
    is_unchanged,
    leak_checks,
    policy_checks,
    questions_needed,
)
from .floors import checked_floors, hold
from .length import LONGER, brevity_checks, compare_answers, length_notes, longer_checks
from .movers import moved_answers, movers
from .pairing import Pair, manuals_differ, pair, parts_of, worst_case
from .result import GateResult
from .statistics import change

_LIKES_BREVITY = ("overall", "answer_correctness", "answer_relevancy")


@dataclass(frozen=True, repr=False)
class Comparison(GateResult, View):
    """The gate's result. `to_dict` gives what `craig gate --json` prints."""

    def blocks(self) -> Iterator[Block]:
        return formats.blocks(self)

    def _repr_html_(self) -> str:
        return as_html([*self.blocks(), *moved_answers(self)])

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def to_markdown(self) -> str:
        """For a pull request."""
        return formats.markdown(self)

    def to_junit(self) -> str:
        """One test case per check."""
        return formats.junit(self.checks)


@dataclass(frozen=True)
class Rules:
    """The options of `gate`."""

    policy: str = "better"
    margin: float = 0.02
    floors: Mapping[str, float] | None = None
    max_failed: int = 0
    allow_shorter: bool = False
    metric: str | None = None
    same_judge: bool = False

    def __post_init__(self) -> None:
        one_of("policy", self.policy, ["better", "no-worse"])
        checked("margin", self.margin, Share)
        checked("max_failed", self.max_failed, CountOrZero)
        checked_floors(self.floors)


def deciding_metric(metric: str | None, *, retrieval_only: bool) -> str:
    return ("context_recall" if retrieval_only else "overall") if metric is None else metric


def _check_chunks(pairs: list[Pair], metric: str, scored: Collection[str], runs: tuple[Run, Run]) -> None:
    """Leaving out the answers that only one run gave without chunks could favour that run."""
    lacking = [[question.lacks_chunks(metric) for question in found] for found in pairs]
    if not any(first != second or (first and metric not in scored) for first, second in lacking):
        return
    counts = " and ".join(
        f"{n} in {run.path}" for run, n in zip(runs, map(sum, zip(*lacking, strict=True)), strict=True) if n
    )
    rest = [name for name in scored if not any(side.lacks_chunks(name) for p in pairs for side in p)]
    mend = (
        f"Compare the runs on the rest with --metric {rest[0]} (they have {', '.join(rest)}), or have"
        if rest
        else "Have"
    )
    raise InputError(
        f"The {metric} score needs chunks, and answers came with none ({counts}, of {len(pairs)} questions). "
        f"{mend} the target return its chunks."
    )


def _check_scored(metric: str, scored: Collection[str], known: Collection[str]) -> None:
    if metric in scored:
        return
    one_of("metric", metric, known)
    others = f" Or let another score decide, with --metric: {', '.join(scored)}." if scored else ""
    if metric == "overall":
        raise InputError(
            "No question has an overall score, because a weighted metric was skipped. Add references, or set that "
            "metric's weight to 0 (--set aggregator.weights.NAME=0) and judge both runs again with `craig score`."
            + others
        )
    needs = "reference_documents or reference_contexts" if metric in SEARCH_METRICS else "references"
    raise InputError(f"No question has {metric} in both runs. Make them with it, from rows with {needs}.{others}")


def binding_metrics(run: Run, names: Collection[str], metric: str) -> list[str]:
    """Better answers may well come from other chunks than the test set names, so there the search has no vote."""
    searched = search_metrics_of(run.info)
    advisory = set() if metric in searched or run.info.get("retrieval_only") else searched
    return [name for name in names if name not in advisory]


def _other_manuals(baseline: Run, candidate: Run) -> str:
    readers = {(run.info.get("index") or {}).get("readers", 1) for run in (baseline, candidate)}
    what = "The manuals differ between the runs" + (", or the way in which they were read" if len(readers) > 1 else "")
    return f"{what}. A change in the scores may come from that, and not from a setting."


def _conversations(pairs: list[Pair]) -> list[str]:
    count = sum(before.parts[0].is_turn for before, _ in pairs)
    told = f"A conversation counts as one question, with the mean of its turns. That is {count} of these {len(pairs)}."
    return [told] * bool(count)


def decide(first: Run, second: Run, pairs: list[Pair], left_out: list[str], rules: Rules) -> Comparison:
    """`gate`, for runs that have been paired."""
    policy, margin, allow_shorter = rules.policy, rules.margin, rules.allow_shorter
    metric = deciding_metric(rules.metric, retrieval_only=first.info.get("retrieval_only", False))
    names = overall_last(name for question, _ in pairs for part in question.parts for name in part.values)
    columns = {name: rows for name in names if (rows := worst_case(pairs, name))}
    _check_chunks(pairs, metric, columns, (first, second))
    _check_scored(metric, columns, overall_last([*WEIGHTS, *SEARCH_METRICS, *names, "overall"]))
    changes = {name: change([row[1] for row in rows], [row[2] for row in rows]) for name, rows in columns.items()}
    binding = {name: changes[name] for name in binding_metrics(first, changes, metric)}
    weights = weights_of(first.info) if metric == "overall" else {metric: 1.0}
    answers, settings = compare_answers(pairs, weights, metric), differences(*map(settings_of_run, (first, second)))

    checks, needed, outlook = list(failure_checks(pairs, binding, rules.max_failed)), None, ""
    enough, *of_scores = policy_checks(binding, policy, margin, metric)
    if policy == "no-worse" and not settings and is_unchanged(pairs, binding):
        checks += [enough, check(UNCHANGED, True, "Both runs have the same settings, answers and scores.")]
    else:
        of_scores += group_checks(pairs, binding, metric, margin * (policy == "no-worse"))
        needed, outlook = questions_needed(pairs, binding, policy, margin, metric)
        if not allow_shorter and metric in _LIKES_BREVITY:
            is_met = all(found["passed"] for found in of_scores)
            if not is_met and (instead := longer_checks(pairs, answers, binding, weights, metric, policy, margin)):
                of_scores, needed, outlook = instead, None, ""
            of_scores += brevity_checks(answers, changes[metric], policy, margin)
        checks += [enough, *of_scores]
    if rules.floors:
        for name in rules.floors:
            one_of("metric for a floor", name, dict.fromkeys([*changes, CITATION_SUPPORT]))
        held = hold(second.records(), rules.floors, "", weights_of(second.info)).checks
        checks += [found for found in held if found["name"].endswith(" floor")]
    checks += leak_checks(second.records())

    objections = [found["message"] for found in checks if not found["passed"]]
    drafted = sum(any(part.model_drafted for question in found for part in question.parts) for found in pairs)
    parts = parts_of(pairs)
    stale: list[StaleRow] = [
        {"id": after.id, "user_input": after.text, "reason": reason}
        for before, after in parts
        if (reason := after.stale or before.stale)
    ]
    return Comparison(
        verdict="shelve" if objections else "ship",
        reasons=objections
        or [c["message"] for c in checks if c["name"].startswith((f"{metric} ", "overall without", LONGER, UNCHANGED))],
        policy=policy,
        baseline=str(first.path),
        candidate=str(second.path),
        questions=len(pairs),
        metrics=changes,
        checks=checks,
        settings=settings,
        moved=movers(pairs, metric),
        detectable_gain=changes[metric]["detectable_gain"],
        answers=answers,
        unsure={
            "baseline": doubt([count for before, _ in parts for count in before.unsure]),
            "candidate": doubt([count for _, after in parts for count in after.unsure]),
        },
        notes=[
            *length_notes(answers, allow_shorter=allow_shorter),
            *([_other_manuals(first, second)] if manuals_differ(first, second) else []),
            *left_out,
            *_conversations(pairs),
            *provenance_notes(drafted, len(pairs), stale),
            *group_notes(pairs, metric),
            *([outlook] if outlook else []),
        ],
        metric=metric,
        model_drafted=drafted,
        stale=stale,
        manuals_differ=manuals_differ(first, second),
        questions_needed=needed,
    )


def compare(first: Run, second: Run, rules: Rules) -> Comparison:
    """`gate`, for runs that are open."""
    return decide(first, second, *pair(first, second, same_judge=rules.same_judge), rules)
