"""The top of the page: why the candidate ships or not, in plain words."""

from haystack_integrations.components.craig.records import format_score

from .._gate.decision import Comparison, Rules
from .._runs.doubt import counted
from .pivotal import MOST_FLIPS

_BECAUSE = {
    "no failed rows": "some rows could not be scored",
    "enough questions": "there are too few questions to tell",
    "overall without brevity": "its score may owe too much to shorter answers",
}


def _objection(name: str, result: Comparison) -> str:
    if name in _BECAUSE:
        return _BECAUSE[name]
    metric, _, kind = name.partition(" ")
    score, found = f"the {metric.replace('_', ' ')} score", result.metrics.get(metric)
    if kind == "floor":
        return f"{score} is below its floor"
    if kind == "within the margin":
        return f"it may lose too much in {score}"
    if kind != "is better" or not found or found["finding"] == "worse":
        return f"{score} is clearly worse"
    if found["interval"] and found["interval"][0] > 0:  # the permutation test disagrees
        return "this gain comes from so few of the questions that it could still be chance"
    return "this gain could be chance" if found["difference"] >= 0.0005 else "that is no gain"


def in_plain_words(result: Comparison, rules: Rules) -> str:
    found = result.metrics[result.metric]
    scores = (
        f"On the same {counted(found['pairs'], 'question')}, the {result.metric.replace('_', ' ')} score went from "
        f"{format_score(found['baseline'])} in the baseline to {format_score(found['candidate'])} in the candidate."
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


def how_firm(fewest: int | None, marked: int) -> str:
    if fewest is None:
        return f"Flipping up to {MOST_FLIPS} of the verdicts that weigh most does not turn the decision."
    return (
        f"The decision would turn if the judge were wrong in {'' if fewest == marked else f'{fewest} of '}the "
        f"{counted(marked, 'verdict')} marked “could change the decision”. Their questions come first in the table."
    )
