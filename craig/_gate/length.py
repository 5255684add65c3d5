"""Keeping the length of the answers from deciding.

Answer correctness counts true detail that the reference lacks as false, and short answers get a higher relevancy. So a
shorter candidate must meet the policy a second time, on scores that neither of these moves. A longer one may meet it on
those scores instead.
"""

import math
import statistics
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from .._runs.answers import format_measure
from .checks import check, group_checks, policy_checks
from .formats import signed_interval
from .pairing import Pair, worst_case
from .questions import Question, Repeats, mean_of_known
from .result import Answers, Change, Check, LengthChange
from .statistics import FEWEST_QUESTIONS, change, noise, within_margin

LONGER = "longer answers"
_NOTABLY_FEWER = 0.1
_RELEVANT = 0.4  # the diagnosis' usual limit for an answer that is off topic
_ALLOW = "To accept that, add --allow-shorter (in Python, allow_shorter=True)."


def _known(pairs: Sequence[Pair], name: str) -> list[tuple[float, float]]:
    values = [(before.measure(name), after.measure(name)) for before, after in pairs]
    return [(old, new) for old, new in values if old is not None and new is not None]


def _change(values: Sequence[tuple[float, float]]) -> Change | None:
    return change([old for old, _ in values], [new for _, new in values]) if values else None


def _contradiction_change(pairs: Sequence[Pair]) -> Change | None:
    """Less is better here, so the finding is that of the opposite change."""
    values = _known(pairs, "contradicted")
    found, opposite = _change(values), _change([(new, old) for old, new in values])
    return {**found, "finding": opposite["finding"]} if found and opposite else None


def _length_change(pairs: Sequence[Pair]) -> LengthChange | None:
    """By log ratios, so that a few long answers do not decide it. A blank answer counts as one word."""
    if not (words := _known(pairs, "words")):
        return None
    logs = [math.log(max(new, 1) / max(old, 1)) for old, new in words]
    mean, interval = statistics.fmean(logs), None
    if len(logs) > 1:
        interval = [math.exp(mean - noise(logs)), math.exp(mean + noise(logs))]
    finding = "similar"
    if mean <= math.log(1 - _NOTABLY_FEWER) + 1e-9 or (interval and interval[1] < 1):
        finding = "shorter"
    elif -mean <= math.log(1 - _NOTABLY_FEWER) + 1e-9 or (interval and interval[0] > 1):
        finding = "longer"
    return {
        "pairs": len(words),
        "baseline": statistics.fmean(old for old, _ in words),
        "candidate": statistics.fmean(new for _, new in words),
        "ratio": math.exp(mean),
        "interval": interval,
        "finding": finding,
    }


def _neutral_part(question: Question, metric: str, if_failed: float) -> float | None:
    def of(rows: Repeats) -> float | None:
        values = rows.values.get(metric, [])
        if metric == "answer_correctness":
            values = [*rows.measures.get("given", []), *(value for value in values if value is None)]
        elif metric == "answer_relevancy":
            values = [None if value is None else float(value >= _RELEVANT) for value in values]
        return mean_of_known(if_failed if value is None else value for value in values)

    return question.mean(of)


def _neutral_pair(pair: Pair, weights: Mapping[str, float], metric: str, names: Collection[str]) -> Pair:
    """A failed score counts as 1 in the baseline and 0 in the candidate. A part that one run lacks is left out."""
    before, after = pair
    found = {name: (_neutral_part(before, name, 1.0), _neutral_part(after, name, 0.0)) for name in {*weights, *names}}
    known = {name: (old, new) for name, (old, new) in found.items() if old is not None and new is not None}
    parts = [(weight, *known[name]) for name, weight in weights.items() if name in known]
    known.pop(metric, None)
    if parts and before.value(metric, 1.0) is not None and after.value(metric, 0.0) is not None:
        shares, olds, news = zip(*parts, strict=True)
        known[metric] = statistics.fmean(olds, shares), statistics.fmean(news, shares)
    old, new = (
        Question([replace(question.parts[0], values={name: [both[side]] for name, both in known.items()})])
        for side, question in enumerate(pair)
    )
    return old, new


def _score_change(pairs: list[Pair], name: str) -> Change | None:
    return _change([(old, new) for _, old, new in worst_case(pairs, name)])


def compare_answers(pairs: Sequence[Pair], weights: Mapping[str, float], metric: str = "overall") -> Answers:
    """`weights` are those of the parts of the deciding `metric`, all above 0."""
    found: Answers = {}
    if coverage := _change(_known(pairs, "coverage")):
        found["coverage"] = coverage
    if contradicted := _contradiction_change(pairs):
        found["contradicted"] = contradicted
    if words := _length_change(pairs):
        found["words"] = words
    if neutral := _score_change([_neutral_pair(pair, weights, metric, ()) for pair in pairs], metric):
        found["length_neutral"] = neutral
    return found


def _is(answers: Answers, length: str) -> bool:
    return "words" in answers and answers["words"]["finding"] == length


def _could_explain(answers: Answers, overall: Change) -> bool:
    """Whether the gain is clear by less than the share of words lost, which is about the most that brevity can add.

    Without this, a cut too slight to count as shorter tips chance gains over the line, and up to 7% of them ship.
    """
    if "words" not in answers or overall["noise"] is None:
        return False
    return overall["difference"] - overall["noise"] < 1 - answers["words"]["ratio"]


def _figures(answers: Answers) -> str:
    words = answers["words"]
    share, direction = abs(words["ratio"] - 1), "shorter" if words["ratio"] < 1 else "longer"
    told = f"The candidate's answers are {f'{share:.0%}' if share >= 0.01 else 'slightly'} {direction}"
    new, old = (format_measure("words", mean) for mean in (words["candidate"], words["baseline"]))
    # The share is that of the typical answer. A few long ones can pull the means the other way.
    if new != old and (words["candidate"] < words["baseline"]) == (direction == "shorter"):
        told += f" (on average {new} words against {old})"
    if coverage := answers.get("coverage"):
        return f"{told} and cover {coverage['candidate']:.0%} of the reference against {coverage['baseline']:.0%}."
    return f"{told}, and the runs do not tell how much of the reference they cover."


def brevity_checks(answers: Answers, overall: Change, policy: str, margin: float) -> Iterator[Check]:
    """One check for a shorter candidate. None where `better` finds no gain, as there is then none to explain."""
    applies = _is(answers, "shorter")
    if policy == "better":
        applies = overall["finding"] == "better" and (applies or _could_explain(answers, overall))
    if not applies:
        return
    neutral = answers.get("length_neutral")
    if neutral is None or neutral["pairs"] < min(FEWEST_QUESTIONS, overall["pairs"]):
        passed, told = False, "Shorter answers score higher, and too few questions can be compared without that effect."
    else:
        difference = signed_interval(neutral["difference"], neutral["interval"])
        if policy == "no-worse":
            passed = within_margin(neutral, margin)
            verb = "is" if passed else "is not clearly"
            told = f"With length taken out of the overall score, any loss {verb} within {margin:g}: {difference}."
        elif passed := neutral["finding"] == "better":
            told = f"With length taken out, the overall score is still clearly better: {difference}."
        else:
            told = (
                "As far as these questions show, the gain comes only from shorter answers: with length taken out, "
                f"the overall score is not clearly better: {difference}."
            )
    message = f"{_figures(answers)} {told}" + ("" if passed else f" {_ALLOW}")
    yield {"name": "overall without brevity", "passed": passed, "message": message}


def _harm(answers: Answers, faithfulness: Change | None, margin: float) -> str | None:
    """Why more words may be worse ones. With length taken out, no other score would show it."""
    coverage, contradicted = answers["coverage"], answers.get("contradicted")
    if contradicted and contradicted["pairs"] < coverage["pairs"]:  # some judges tell only where nothing is missing
        contradicted = None
    if contradicted and (contradicted["finding"] == "worse" or contradicted["difference"] > margin + 1e-9):
        return f"They contradict more of it: {contradicted['candidate']:.0%} against {contradicted['baseline']:.0%}."
    if faithfulness and (faithfulness["finding"] == "worse" or faithfulness["difference"] < -margin - 1e-9):
        return f"They invent more: faithfulness is {faithfulness['difference']:+.3f}."
    if not faithfulness and not (contradicted and coverage["finding"] == "better"):
        return "Without faithfulness, they must cover clearly more, and be known to contradict no more."
    return None


def longer_checks(
    pairs: list[Pair],
    answers: Answers,
    changes: Mapping[str, Change],
    weights: Mapping[str, float],
    metric: str,
    policy: str,
    margin: float,
) -> list[Check] | None:
    """The policy's checks with length taken out. None unless the candidate is longer and all its coverage is known."""
    if not _is(answers, "longer") or "coverage" not in answers:
        return None
    neutral = [_neutral_pair(pair, weights, metric, changes) for pair in pairs]
    found = {name: each for name in changes if (each := _score_change(neutral, name))}
    if any(name not in found or found[name]["pairs"] < each["pairs"] for name, each in changes.items()):
        return None
    _, *of_scores = policy_checks(found, policy, margin, metric)
    of_scores += group_checks(neutral, found, metric, margin * (policy == "no-worse"))
    harm = _harm(answers, changes.get("faithfulness"), margin)
    fine = (
        "Their faithfulness is no lower."
        if "faithfulness" in changes
        else "They contradict no more of it. Whether they invent more is not known, as faithfulness was not scored."
    )
    return [
        *(each | {"message": f"With length taken out: {each['message']}"} for each in of_scores),
        check(LONGER, harm is None, f"{_figures(answers)} {harm or fine}"),
    ]


def length_notes(answers: Answers, *, allow_shorter: bool) -> list[str]:
    """What a reader should know about length, where it does not change the verdict."""
    if allow_shorter and (_is(answers, "shorter") or _is(answers, "longer")):
        return [f"{_figures(answers)} A gain from brevity counts, as --allow-shorter is set."]
    return []
