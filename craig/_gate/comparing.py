"""`gate` and `assert_ships`."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from haystack_integrations.components.craig.errors import InputError

from .._reviews.applying import apply_reviews
from .._reviews.file import Files
from .._reviews.outcome import Outcome
from .._runs.folder import Run, load_run
from .decision import Comparison, Rules, compare


def gate(
    baseline: str | Path | Run,
    candidate: str | Path | Run,
    *,
    policy: str = "better",
    margin: float = 0.02,
    floors: Mapping[str, float] | None = None,
    max_failed: int = 0,
    allow_shorter: bool = False,
    metric: str | None = None,
    reviews: Files | None = None,
    same_judge: bool = False,
) -> Comparison:
    """Compare two runs question by question. Raises `InputError` if they cannot be compared.

    :param policy: `better` ships when the overall score is clearly better and no metric clearly worse. `no-worse`
        ships when any loss is clearly within `margin`.
    :param floors: The lowest mean that the candidate may have, by metric or `overall`.
    :param max_failed: How many failed rows to tolerate. They count against the candidate in full.
    :param allow_shorter: Count a gain that comes only from shorter answers. Without it, a shorter candidate must also
        meet the policy with length taken out of the overall score.
    :param metric: The score that decides in place of the overall one. For runs without answers it is context recall.
    :param reviews: Files of corrections, saved from a report. The scores are recomputed with them.
    :param same_judge: Compare the runs although their judge's server has another address, or tells of another model.
    """
    rules = Rules(policy, margin, floors, max_failed, allow_shorter, metric, same_judge)
    runs = load_run(baseline), load_run(candidate)
    if not reviews:
        return compare(*runs, rules)
    (first, second), outcome = apply_reviews(runs, reviews)
    return with_reviews(compare(first, second, rules), outcome, runs, rules)


def with_reviews(result: Comparison, outcome: Outcome, as_judged: Sequence[Run], rules: Rules) -> Comparison:
    """Says what people changed, and whether that turned the verdict."""
    notes, (first, second) = outcome.notes(), as_judged
    with contextlib.suppress(InputError):
        if outcome.changed and (verdict := compare(first, second, rules).verdict) != result.verdict:
            notes.insert(1, f"On the judge's word alone, the verdict would be {verdict}.")
    return replace(result, reviews=outcome, notes=notes + result.notes)


def assert_ships(baseline: str | Path | Run, candidate: str | Path | Run, **options: Any) -> Comparison:
    """For pytest: fails with the gate's report unless the verdict is `ship`. Takes the options of `gate`."""
    __tracebackhide__ = True
    comparison = gate(baseline, candidate, **options)
    if comparison.verdict != "ship":
        raise AssertionError(comparison.to_markdown())
    return comparison
