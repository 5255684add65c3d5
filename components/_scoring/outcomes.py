"""Running one metric so that it ends as scored, skipped or failed, and never as an exception or NaN."""

import math
import numbers
import time
from decimal import Decimal
from typing import Any, Self

import numpy as np
from haystack import tracing
from ragas.metrics.result import MetricResult

from .._core.user_code import as_failure
from ..errors import JudgeError
from ..records import Evidence, new_evidence
from .estimates import estimate_recall
from .metric import Metric
from .remarks import add_remarks
from .session import Session
from .special_cases import settle

_ROUNDING = 1e-6
_LONGEST_RAW = 20_000
_MISSING = {
    "reference": "There is no reference.",
    "response": "No response was given.",
    "retrieved_contexts": "No documents were given.",
}


class Result(MetricResult):
    """ragas' result, whose attribute forwarding sends `copy` and `pickle` into endless recursion."""

    def __deepcopy__(self, _memo: dict[int, Any]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.value, self.reason, self.traces)


def usable(value: Any) -> float | None:
    """The value as a score, or None if it is no number from 0 to 1."""
    try:
        number = float(value) if isinstance(value, numbers.Real | Decimal | np.bool_) else math.nan
    except OverflowError:
        return None
    return min(1.0, max(0.0, number)) if -_ROUNDING <= number <= 1 + _ROUNDING else None


async def _checked_score(metric: Metric, session: Session) -> tuple[float | None, Evidence]:
    raw, evidence = await settle(metric, session) or await metric.score(session)
    if evidence["status"] == "skipped":
        return None, evidence
    if (value := usable(raw)) is None:
        raise JudgeError(f"it gave {raw!r:.200}, not a number from 0 to 1", cause="out_of_range")
    await add_remarks(evidence, metric, session)
    return value, evidence


async def outcome(name: str, metric: Metric, session: Session) -> tuple[float | None, Evidence]:
    """The metric's value and evidence."""
    if missing := [part for part in metric.needs if getattr(session.sample, part) is None]:
        skipped = new_evidence("skipped", _MISSING[missing[0]])
        if missing[0] == "retrieved_contexts":
            skipped["cause"] = "no_chunks"
        elif "recall" in metric.kinds and (estimate := await estimate_recall(session)):
            skipped["estimate"] = estimate
        return None, skipped
    start = time.perf_counter()
    value: float | None
    with tracing.tracer.trace("craig.metric", tags={"haystack.component.name": name}) as span:
        try:
            value, evidence = await _checked_score(metric, session)
        except Exception as error:  # whatever goes wrong in a model or in ragas, the answer and other scores stand
            failure = as_failure(error, "score")
            step, cause, reply = str(failure.step), str(failure.cause), failure.raw_reply
            reason = f"{name} failed at the step '{step}' ({cause}): {failure}"
            reply = None if reply is None else str(reply)[:_LONGEST_RAW]
            value, evidence = None, new_evidence("failed", reason, step=step, cause=cause, raw_reply=reply)
        span.set_content_tag("haystack.component.output", {"value": value, **evidence})
    if notes := [str(session.task.notes[step]) for step in metric.steps if step in session.task.notes]:
        evidence["notes"] = [*evidence.get("notes", []), *notes]
    evidence["seconds"] = time.perf_counter() - start
    return value, evidence
