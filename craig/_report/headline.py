"""The top of the page: why the candidate ships or not, in plain words."""

from haystack_integrations.components.craig.records import format_score

from .._gate.checks import UNCHANGED
from .._gate.decision import Comparison, Rules
from .._gate.length import LONGER
from .._runs.doubt import counted
from .pivotal import MOST_FLIPS, Search

_BECAUSE = {
    "no failed rows": "some rows could not be scored",
    "enough questions": "there are too few questions to tell",
    "overall without brevity": "its score may owe too much to shorter answers",
    LONGER: "its longer answers may contradict or invent more",
    "answerable questions": "it is clearly worse on the questions that the manuals answer",
    "unanswerable questions": "it is clearly worse on the questions that the manuals leave open",
}


def _is_without_length(result: Comparison) -> bool:
    return any(check["name"] == LONGER for check in result.checks)


def _objection(name: str, result: Comparison) -> str:
    if name in _BECAUSE:
        return _BECAUSE[name]
    metric, _, kind = name.partition(" ")
    score, found = f"the {metric.replace('_', ' ')} score", result.metrics.get(metric)
    if kind == "is better" and _is_without_length(result):
        return "with length taken out, its longer answers are not clearly better"
    if kind == "floor":
        return f"{score} is below its floor"
    if kind == "within the margin":
        return f"it may lose too much in {score}"
    if kind != "is better" or not found or found["finding"] == "worse":
        return f"{score} is clearly worse"
    if found["noise"] is not None and found["difference"] > found["noise"]:  # the permutation test disagrees
        return "this gain comes from so few of the questions that it could still be chance"
    return "this gain could be chance" if found["difference"] >= 0.0005 else "that is no gain"


def in_plain_words(result: Comparison, rules: Rules) -> str:
    found = result.metrics[result.metric]
    scores = (
        f"On the same {counted(found['pairs'], 'question')}, the {result.metric.replace('_', ' ')} score went from "
        f"{format_score(found['baseline'])} in the baseline to {format_score(found['candidate'])} in the candidate."
    )
    if result.verdict == "ship" and any(check["name"] == UNCHANGED for check in result.checks):
        return f"{scores} Ship the candidate: its settings, answers and scores are the baseline's."
    if result.verdict == "ship" and _is_without_length(result):
        found_to_be = "clearly better" if rules.policy == "better" else "no worse"
        return (
            f"{scores} Ship the candidate: the scores count extra detail against its longer answers, and with length "
            f"taken out it is {found_to_be}."
        )
    if result.verdict == "ship" and rules.policy == "no-worse":
        return f"{scores} Ship the candidate: none of its scores is likely to be more than {rules.margin:g} lower."
    if result.verdict == "ship":
        return (
            f"{scores} Ship the candidate: that gain is too steady to be chance, and no other score is clearly worse."
        )
    failed = [check["name"] for check in result.checks if not check["passed"]]
    failed.sort(key=lambda name: not name.startswith(f"{result.metric} "))
    objections = list(dict.fromkeys(_objection(name, result) for name in failed))
    return f"{scores} Keep the baseline: {', and '.join(objections[:2])}."


def how_firm(search: Search) -> str:
    """Only what the gate has been run on."""
    if not search.marked:
        return (
            f"A search among {counted(search.verdicts, 'verdict')} found no set of up to {MOST_FLIPS} that turns the "
            "decision when flipped. It cannot try every set, so there may be one."
        )
    which = "any one of " if search.is_one_enough else "all of "
    return (
        f"The decision would turn if the judge were wrong in {which * bool(search.marked[1:])}the "
        f"{counted(len(search.marked), 'verdict')} marked “could change the decision”. Other verdicts may turn it too. "
        "The marked questions come first in the table."
    )
