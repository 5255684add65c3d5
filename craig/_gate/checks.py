"""What a candidate must meet under each policy, and how many questions an open decision would take."""

import statistics
from collections.abc import Collection, Iterable, Iterator, Mapping

from haystack_integrations.components.craig.records import Record

from .._runs.doubt import counted
from .._runs.intervals import ONE_SIDE
from .formats import signed_interval
from .pairing import Pair, groups_of, parts_of, worst_case
from .result import Change, Check
from .statistics import FEWEST_QUESTIONS, noise, questions_to_rule_out, questions_to_see, within_margin

UNCHANGED, NO_LEAK = "nothing changed", "no leak"
_LEAKS_SHOWN = 5
_LARGE_LOSS = 0.1


def check(name: str, passed: bool, message: str) -> Check:
    return {"name": name, "passed": passed, "message": message}


def _differences(pairs: list[Pair], metric: str) -> list[float]:
    return [new - old for _, old, new in worst_case(pairs, metric)]


def policy_checks(
    changes: Mapping[str, Change], policy: str, margin: float, metric: str = "overall"
) -> Iterator[Check]:
    count = changes[metric]["pairs"]
    has = "an overall score" if metric == "overall" else metric
    yield check(
        "enough questions", count >= FEWEST_QUESTIONS, f"{count} questions have {has}; {FEWEST_QUESTIONS} are needed."
    )
    for name, found in changes.items():
        told = signed_interval(found["difference"], found["interval"])
        if policy == "no-worse":
            within = within_margin(found, margin)
            verb = "is" if within else "is not clearly"
            yield check(f"{name} within the margin", within, f"Any loss in {name} {verb} within {margin:g}: {told}.")
        elif name == metric:
            verbs = {"better": "is clearly better", "worse": "is clearly worse", "unclear": "is not clearly better"}
            told = f"The {name} score {verbs[found['finding']]}: {told}."
            yield check(f"{name} is better", found["finding"] == "better", told)
        else:
            worse = found["finding"] == "worse"
            yield check(f"{name} is not worse", not worse, f"{name} is {'' if worse else 'not '}clearly worse: {told}.")


def chance_in_a_group(name: str, metric: str, names: Collection[str]) -> float:
    """The other scores share one score's chance of a false alarm, so that many tests do not hold back real gains."""
    return ONE_SIDE if name == metric else ONE_SIDE / len(names)


def group_checks(pairs: list[Pair], names: Collection[str], metric: str, margin: float) -> Iterator[Check]:
    """A system that always refuses gains on the unanswerable questions what it loses on the others."""
    for group, members in groups_of(pairs).items():
        losses = [
            f"{name} ({statistics.fmean(found):+.3f})"
            for name in sorted(names, key=lambda name: name != metric)
            if (found := _differences(members, name))
            and -statistics.fmean(found) > max(margin, noise(found, chance_in_a_group(name, metric, names)))
        ]
        told = f"the candidate is clearly worse in {', '.join(losses)}" if losses else "no score is clearly worse"
        yield check(f"{group} questions", not losses, f"On the {counted(len(members), f'{group} question')}, {told}.")


def group_notes(pairs: list[Pair], metric: str) -> Iterator[str]:
    """A large loss in one kind of question, which too few of them make unclear."""
    for group, members in groups_of(pairs).items():
        if (found := _differences(members, metric)) and _LARGE_LOSS <= -statistics.fmean(found) <= noise(found):
            yield (
                f"On the {counted(len(found), f'{group} question')}, the {metric} score fell by "
                f"{-statistics.fmean(found):.2f}. They are too few to tell that from chance, so read their answers."
            )


def failure_checks(pairs: list[Pair], names: Collection[str], tolerated: int) -> Iterator[Check]:
    failed = sum(before.failed + after.failed for before, after in pairs)
    mend = " They count against the candidate; repeat each run's command to retry them." if failed else ""
    yield check("no failed rows", failed <= tolerated, f"{failed} rows have a failed score.{mend}")
    # A worst case widens the spread, which could hide a loss that is clear on the other questions.
    whole = [(before, after) for before, after in pairs if not (before.failed or after.failed)]
    for name in names if failed else ():
        if (found := _differences(whole, name)) and -statistics.fmean(found) > noise(found):
            yield check(f"{name} where nothing failed", False, f"{name} is clearly worse where nothing failed.")


def leak_checks(records: Iterable[Record]) -> Iterator[Check]:
    """No gain makes up for a leak, and none is tolerated."""
    tests = [(record["id"], record["user_input"], record["leak"]) for record in records if "leak" in record]
    leaks = [f"'{question}' (id {name}): {leak}" for name, question, leak in tests if leak]
    if leaks:
        shown = " ".join(leaks[:_LEAKS_SHOWN]) + " The report has the others." * (len(leaks) > _LEAKS_SHOWN)
        yield check(NO_LEAK, False, f"{len(leaks)} of {counted(len(tests), 'access test')} failed. {shown}")
    elif tests:
        yield check(NO_LEAK, True, f"There is no leak in {counted(len(tests), 'access test')}.")


def is_unchanged(pairs: list[Pair], names: Collection[str]) -> bool:
    """Whether every answer, chunk and score is the same in both runs."""
    return all(old.answers == new.answers for old, new in parts_of(pairs)) and all(
        abs(difference) < 1e-3 for name in names for difference in _differences(pairs, name)
    )


def questions_needed(
    pairs: list[Pair], changes: Mapping[str, Change], policy: str, margin: float, metric: str
) -> tuple[int | None, str]:
    """If more questions that score as these do would let the candidate meet the policy: how many, and a sentence."""
    found, differences = changes[metric], _differences(pairs, metric)
    has = f"there {'is' if found['pairs'] == 1 else 'are'} {found['pairs']}"
    if policy == "no-worse":
        counts = [questions_to_rule_out(_differences(pairs, name), margin) for name in changes]
        if None in counts:
            return (
                None,
                f"A loss is about {margin:g} or more here, so more questions that score as these do would not help.",
            )
        if (count := max(filter(None, counts))) <= found["pairs"]:
            return None, ""
        return count, (
            f"Ruling out a loss of {margin:g} would take about {count:,} questions that score as these do, and {has}. "
            "Fewer can miss a rare question that fails altogether. Add questions, or allow a larger --margin."
        )
    if found["finding"] == "better" and found["pairs"] >= FEWEST_QUESTIONS:
        if within_margin(found, 0) or not (enough := questions_to_rule_out(differences, 0)):
            return None, ""
        return None, (
            "Chance does not explain this gain. Its 95% range still reaches below 0, as so few questions can miss a "
            f"rare one that fails altogether. Ruling that out would take about {enough:,} questions, and {has}."
        )
    if any(each["finding"] == "worse" and each["interval"] and each["interval"][1] > 0 for each in changes.values()):
        return None, (
            "Chance does not explain a loss that is called clear. Its 95% range can still reach above 0, as so few "
            "questions can miss a rare one that gains much."
        )
    if not (needed := questions_to_see(differences)):
        return None, ""
    return needed, f"Confirming a gain of {found['difference']:.3f} would take about {needed:,} questions, and {has}."
