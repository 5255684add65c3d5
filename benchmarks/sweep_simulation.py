"""How often a sweep names a winner among settings that are all alike, and how often it finds a true one."""

import numpy as np

from benchmarks.common import show
from craig._gate.checks import policy_checks
from craig._gate.statistics import change
from craig._sweep.choice import choosing_part, is_ahead, leader

RECIPROCAL_RANKS = np.array([1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 0])
SHARES = np.array([0.6, 0.12, 0.06, 0.04, 0.03, 0.15])
REDRAWN = 0.3  # the share of questions whose rank a setting stirs up, for better or worse


def rates(size: int, settings: int, gain: float, trials: int) -> dict[str, float]:
    """The last setting has the gain. `best_of_all` gates the best mean on all the questions, with no division."""
    draw, questions = np.random.default_rng([size, settings]), [str(number) for number in range(size)]
    named = best_of_all = 0

    def ships(baseline: np.ndarray, candidate: np.ndarray) -> bool:
        found = {"mrr": change(baseline.tolist(), candidate.tolist())}
        return all(check["passed"] for check in policy_checks(found, "better", 0.02, "mrr"))

    def counts(place: int) -> bool:
        return not gain or place == settings

    for trial in range(trials):
        common, *own = draw.choice(RECIPROCAL_RANKS, (settings + 2, size), p=SHARES)
        runs = np.where(draw.random((settings + 1, size)) < REDRAWN, own, common)
        runs[-1] = np.where(draw.random(size) < gain / (1 - RECIPROCAL_RANKS @ SHARES), 1, runs[-1])
        chooses = np.isin(questions, list(choosing_part(questions, trial)))
        place = leader(means := runs[:, chooses].mean(axis=1).tolist())
        named += counts(place) and is_ahead(means[place], means[0]) and ships(*runs[[0, place]][:, ~chooses])
        place = leader(runs.mean(axis=1).tolist())
        best_of_all += counts(place) and ships(runs[0], runs[place])
    return {"sweep": named / trials, "best_of_all": best_of_all / trials}


def main() -> None:
    for size in (40, 100, 300):
        for settings in (6, 64):
            show(f"{size} questions, {settings} settings, no effect", **rates(size, settings, 0, 2000))
        show(f"{size} questions, one of 6 settings gains 0.15", **rates(size, 6, 0.15, 500))


if __name__ == "__main__":
    main()
