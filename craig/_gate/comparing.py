"""`gate`, and the assertions for tests."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import WEIGHTS

from .._reviews.applying import apply_reviews
from .._reviews.file import Files
from .._reviews.outcome import Outcome
from .._runs.folder import Run, load_run, whole_records
from .._runs.info import weights_of
from .._show.answer import record_in
from .._show.blocks import as_text
from .decision import Comparison, Rules, compare
from .floors import FloorResult, hold


def _one_run(run: Run, rules: Rules, reviews: Files | None = None) -> FloorResult:
    for name, value in vars(rules).items():
        if name not in ("floors", "max_failed") and value != getattr(Rules(), name):
            raise InputError(f"--{name.replace('_', '-')} is for comparing two runs. Name the second, or drop it.")
    (run,), outcome = apply_reviews([run], reviews or ())
    result = hold(whole_records(run), rules.floors or {}, str(run.path), weights_of(run.info), rules.max_failed)
    return replace(result, notes=outcome.notes() + result.notes) if reviews else result


def gate(
    baseline: str | Path | Run | None,
    candidate: str | Path | Run | None = None,
    *,
    policy: str = "better",
    margin: float = 0.02,
    floors: Mapping[str, float] | None = None,
    max_failed: int = 0,
    allow_shorter: bool = False,
    metric: str | None = None,
    reviews: Files | None = None,
    same_judge: bool = False,
) -> Comparison | FloorResult:
    """Compare two runs question by question, or hold one run to its `floors`.

    Raises `InputError` if the runs cannot be compared.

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
    if baseline is None or candidate is None:
        return _one_run(load_run(cast("Run", baseline if candidate is None else candidate)), rules, reviews)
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


def assert_ships(
    baseline: str | Path | Run | None, candidate: str | Path | Run | None = None, **options: Any
) -> Comparison | FloorResult:
    """For pytest: fails with the gate's report unless the verdict is `ship`. Takes the options of `gate`."""
    __tracebackhide__ = True
    result = gate(baseline, candidate, **options)
    if result.verdict != "ship":
        raise AssertionError(result.to_markdown())
    return result


def assert_scores(run_or_record: str | Path | Run | Mapping[str, Any], **floors: float) -> FloorResult:
    """For pytest: fails unless each named score reaches its floor, as in `assert_scores(run, faithfulness=0.8)`.

    Of a run, the mean counts. The failure shows the lowest answers, with the statements that failed. A score that
    failed, or that no answer has, fails too.

    :param run_or_record: A run or its folder, one record, or the output of a pipeline that has a `ScoreAggregator`.
    """
    __tracebackhide__ = True
    if isinstance(run_or_record, str | Path | Run):
        result = _one_run(load_run(run_or_record), Rules(floors=floors))
    else:
        result = hold([record := record_in(run_or_record)], floors, record["id"], WEIGHTS)
    if result.verdict != "ship":
        raise AssertionError(as_text(list(result.blocks())[1:]).strip())
    return result
