"""How often the gate ships changes whose true effect is known, and how often its 95% intervals hold that effect."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import craig
from benchmarks.common import show
from craig._gate.checks import policy_checks
from craig._gate.statistics import change
from craig._runs.folder import LoadedRun
from craig._runs.intervals import mean_interval
from haystack_integrations.components.craig.records import WEIGHTS, Record, new_evidence

LEVELS = np.array([0, 0.5, 0.75, 1])
SHARES = np.array([0.2, 0.1, 0.15, 0.55])
MEAN = float(LEVELS @ SHARES)
REDRAWN = 0.3  # the share of questions whose scores a change stirs up, for better or worse
EXPECTED = 4  # statements in a reference
SIZES = (10, 20, 40, 200)
Runs = tuple[np.ndarray, np.ndarray]  # the four scores of each question, in the baseline and in the candidate
Scenario = Callable[[np.random.Generator, int], Runs]


def scores(draw: np.random.Generator, size: int) -> np.ndarray:
    """Four metrics per question. Half the time they agree, as they do when retrieval fails."""
    own, common = draw.choice(LEVELS, (size, 4), p=SHARES), draw.choice(LEVELS, (size, 1), p=SHARES)
    return np.where(draw.random((size, 1)) < 0.5, common, own)


def stirred(gain: float) -> Scenario:
    def draw_runs(draw: np.random.Generator, size: int) -> Runs:
        before = scores(draw, size)
        after = np.where(draw.random((size, 1)) < REDRAWN, scores(draw, size), before)
        moved = draw.random((size, 1)) < (gain / (1 - MEAN) if gain > 0 else -gain / MEAN)
        return before, np.where(moved, float(gain > 0), after)

    return draw_runs


def rare_losses(share: float, others: float = 0.0) -> Scenario:
    """That share of the questions falls from 1 to 0. The others score 0.8, and gain `others`."""

    def draw_runs(draw: np.random.Generator, size: int) -> Runs:
        falls = np.tile(draw.random((size, 1)) < share, 4)
        return np.where(falls, 1.0, 0.8), np.where(falls, 0.0, 0.8 + others)

    return draw_runs


def refusing(share: float) -> Scenario:
    """The candidate refuses that share of the questions. Every second is unanswerable, and the baseline answers it."""

    def draw_runs(draw: np.random.Generator, size: int) -> Runs:
        is_open = np.arange(size)[:, None] % 2 == 1
        before = np.where(is_open, 0.0, scores(draw, size))
        return before, np.where(draw.random((size, 1)) < share, is_open, before)

    return draw_runs


def rates(size: int, gain: float, trials: int, policy: str = "better") -> dict[str, float]:
    """The share of trials that the gate ships, and the share with a higher raw mean."""
    draw, weights = np.random.default_rng(size), np.array(list(WEIGHTS.values()))
    shipped = higher = 0
    for _ in range(trials):
        before, after = stirred(gain)(draw, size)
        changes = {
            name: change(before[:, place].tolist(), after[:, place].tolist()) for place, name in enumerate(WEIGHTS)
        }
        changes["overall"] = change((before @ weights).tolist(), (after @ weights).tolist())
        shipped += all(check["passed"] for check in policy_checks(changes, policy, 0.02))
        higher += changes["overall"]["difference"] > 0
    return {"gate": shipped / trials, "raw_means": higher / trials}


def _answers(draw: np.random.Generator, size: int) -> np.ndarray:
    """Per question: statements covered, true extra ones, words a statement, recall, relevancy and faithfulness."""
    covered, recall, relevancy, faithfulness = scores(draw, size).T
    extra, words = draw.poisson(3, size), draw.integers(6, 15, size)
    return np.column_stack([covered * EXPECTED, extra, words, recall, 0.8 * relevancy, faithfulness])


def _record(number: int, values: list[float], **more: Any) -> Record:
    record: Any = {
        "id": str(number),
        "user_input": f"Question {number}?",
        "reference": "Reference.",
        "response": "Response.",
        "retrieved_contexts": ["Chunk."],
        "scores": dict(zip(WEIGHTS, values, strict=True)),
        "overall": float(np.dot(values, list(WEIGHTS.values()))),
        "evidence": {name: new_evidence("scored") for name in WEIGHTS},
        "diagnosis": [],
        "usage": {},
    }
    return record | more


def _answered(number: int, answer: list[float]) -> Record:
    covered, extra, words, recall, relevancy, faithfulness = answer
    values = [2 * covered / (covered + extra + EXPECTED), recall, relevancy + 0.1 / (1 + extra), faithfulness]
    record = _record(number, values, response="word " * int(words * max(1, covered + extra)))
    record["evidence"]["answer_correctness"]["coverage"] = covered / EXPECTED
    return record


def _gate(before: list[Record], after: list[Record], policy: str = "better") -> craig.Comparison:
    """Of two runs that differ in a setting."""
    info: Any = {"format_version": 1, "yardstick": {"weights": WEIGHTS}}
    first, second = (
        LoadedRun(Path(name), info | {"index": {"collection": name}}, rows)
        for name, rows in (("a", before), ("b", after))
    )
    return craig.gate(first, second, policy=policy)


def shortening_rates(size: int, cut: float, trials: int, redrawn: float = REDRAWN) -> dict[str, float]:
    """The share of trials that ship when the candidate drops `cut` of the extra statements, and covers no more."""
    draw = np.random.default_rng(size)
    shipped = allowed = 0
    for _ in range(trials):
        before = _answers(draw, size)
        after = np.where(draw.random((size, 1)) < redrawn, _answers(draw, size), before)
        after[:, 1] = draw.binomial(after[:, 1].astype(int), 1 - cut)
        found = _gate(*([_answered(*row) for row in enumerate(side.tolist())] for side in (before, after)))
        shipped += found.verdict == "ship"
        allowed += all(check["passed"] for check in found.checks if check["name"] != "overall without brevity")
    return {"gate": shipped / trials, "allow_shorter": allowed / trials}


def scenario_rates(
    scenario: Scenario, size: int, trials: int, policy: str = "better", *, mixed: bool = False
) -> dict[str, float]:
    """Shares of the trials, from the whole gate. With `mixed`, every second question is marked unanswerable.

    `student_*` is the simple baseline: Student's intervals, and no look at the two kinds of question.
    """
    draw, weights, counts = np.random.default_rng(size), np.array(list(WEIGHTS.values())), Counter[str]()
    old, new = (side @ weights for side in scenario(draw, 1_000_000))
    gain, mean = (new - old).mean(), new.mean()
    for _ in range(trials):
        runs = scenario(draw, size)
        rows = [[_record(n, row, unanswerable=mixed and n % 2 == 1) for n, row in enumerate(r.tolist())] for r in runs]
        found = _gate(*rows, policy)
        overall, of_mean = found.metrics["overall"], mean_interval((runs[1] @ weights).tolist())
        by_student = [check["passed"] for check in found.checks if "answerable" not in check["name"]]
        if policy == "no-worse":
            by_student = [each["difference"] - each["noise"] > -0.02 for each in found.metrics.values()]
        counts.update(
            ships=int(found.verdict == "ship"),
            student_ships=int(all(by_student)),
            holds=int(overall["interval"][0] <= gain <= overall["interval"][1]),
            student_holds=int(abs(overall["difference"] - gain) <= overall["noise"]),
            mean_holds=int(of_mean[0] <= mean <= of_mean[1]),
        )
    return {name: count / trials for name, count in counts.items()}


SCENARIOS = {
    "no effect": (stirred(0), "better", False),
    "no effect, half unanswerable": (stirred(0), "better", True),
    "gain of 0.05": (stirred(0.05), "better", False),
    "gain of 0.15": (stirred(0.15), "better", False),
    "gain of 0.05, half unanswerable": (stirred(0.05), "better", True),
    "gain of 0.15, half unanswerable": (stirred(0.15), "better", True),
    "always refuses, half unanswerable": (refusing(1), "better", True),
    "refuses half, half unanswerable": (refusing(0.5), "better", True),
    "5% fall to 0, the others gain as much": (rare_losses(0.05, 0.05 / 0.95), "better", False),
    "no-worse, loss of 0.02": (stirred(-0.02), "no-worse", False),
    "no-worse, 5% fall to 0": (rare_losses(0.05), "no-worse", False),
    "no-worse, 2% fall to 0": (rare_losses(0.02), "no-worse", False),
    "no-worse, no score moves": (rare_losses(0), "no-worse", False),
}


if __name__ == "__main__":
    for title, (drawn, rule, is_mixed) in SCENARIOS.items():
        for questions in SIZES:
            show(f"{title}, {questions} questions", **scenario_rates(drawn, questions, 1000, rule, mixed=is_mixed))
    for questions in SIZES:
        show(f"raw means, no effect, {questions} questions", **rates(questions, 0, 1000))
        for cut in (0.2, 1.0):
            show(f"{cut:.0%} of the extra detail cut, {questions} questions", **shortening_rates(questions, cut, 500))
