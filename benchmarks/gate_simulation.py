"""How often the gate ships a change that does nothing, one that gains 0.05, and one that only shortens answers."""

import json
import tempfile
from pathlib import Path

import numpy as np

import craig
from craig._gate.decision import policy_checks
from craig._gate.statistics import change
from haystack_integrations.components.craig.records import WEIGHTS, Record, new_evidence

from .common import show

LEVELS = np.array([0, 0.5, 0.75, 1])
SHARES = np.array([0.2, 0.1, 0.15, 0.55])
MEAN = float(LEVELS @ SHARES)
REDRAWN = 0.3  # the share of questions whose scores a change stirs up, for better or worse
EXPECTED = 4  # statements in a reference


def scores(draw: np.random.Generator, size: int) -> np.ndarray:
    """Four metrics per question. Half the time they agree, as they do when retrieval fails."""
    own, common = draw.choice(LEVELS, (size, 4), p=SHARES), draw.choice(LEVELS, (size, 1), p=SHARES)
    return np.where(draw.random((size, 1)) < 0.5, common, own)


def rates(size: int, gain: float, trials: int, policy: str = "better") -> dict[str, float]:
    """The share of trials that the gate ships, and the share with a higher raw mean."""
    draw, weights = np.random.default_rng(size), np.array(list(WEIGHTS.values()))
    shipped = higher = 0
    for _ in range(trials):
        before = scores(draw, size)
        after = np.where(draw.random((size, 1)) < REDRAWN, scores(draw, size), before)
        moved = draw.random((size, 1)) < (gain / (1 - MEAN) if gain > 0 else -gain / MEAN)
        after = np.where(moved, float(gain > 0), after)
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


def _record(number: int, answer: list[float]) -> Record:
    covered, extra, words, recall, relevancy, faithfulness = answer
    values = [2 * covered / (covered + extra + EXPECTED), recall, relevancy + 0.1 / (1 + extra), faithfulness]
    evidence = {name: new_evidence("scored") for name in WEIGHTS}
    evidence["answer_correctness"]["coverage"] = covered / EXPECTED
    return {
        "id": str(number),
        "user_input": f"Question {number}?",
        "reference": "Reference.",
        "response": "word " * int(words * max(1, covered + extra)),
        "retrieved_contexts": [],
        "rephrased_query": None,
        "sources": [],
        "scores": dict(zip(WEIGHTS, values, strict=True)),
        "overall": float(np.dot(values, list(WEIGHTS.values()))),
        "evidence": evidence,
        "diagnosis": [],
        "usage": {},
    }


def _write_run(folder: Path, answers: np.ndarray) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "run.json").write_text(json.dumps({"format_version": 1, "yardstick": {"weights": WEIGHTS}}))
    lines = [json.dumps(_record(number, answer)) + "\n" for number, answer in enumerate(answers.tolist())]
    (folder / "results.jsonl").write_text("".join(lines))
    return folder


def shortening_rates(size: int, cut: float, trials: int, redrawn: float = REDRAWN) -> dict[str, float]:
    """The share of trials that ship when the candidate drops `cut` of the extra statements, and covers no more."""
    draw = np.random.default_rng(size)
    shipped = allowed = 0
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(trials):
            before = _answers(draw, size)
            after = np.where(draw.random((size, 1)) < redrawn, _answers(draw, size), before)
            after[:, 1] = draw.binomial(after[:, 1].astype(int), 1 - cut)
            found = craig.gate(_write_run(Path(folder, "a"), before), _write_run(Path(folder, "b"), after))
            shipped += found.verdict == "ship"
            allowed += all(check["passed"] for check in found.checks if check["name"] != "overall without brevity")
    return {"gate": shipped / trials, "allow_shorter": allowed / trials}


if __name__ == "__main__":
    for questions in (20, 50, 200):
        show(f"{questions} questions, no effect", **rates(questions, 0, 2000))
        show(f"{questions} questions, gain of 0.05", **rates(questions, 0.05, 500))
        show(f"{questions} questions, loss of 0.02 under no-worse", **rates(questions, -0.02, 1000, "no-worse"))
        for cut in (0.2, 1.0):
            show(f"{questions} questions, {cut:.0%} of the extra detail cut", **shortening_rates(questions, cut, 500))
