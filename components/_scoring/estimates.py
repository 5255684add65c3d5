"""Context recall for a question that has no reference: the judge's estimate of whether the chunks can answer it."""

import time

from .._core.user_code import as_failure
from ..records import Estimate
from .session import Session


async def _asked(session: Session) -> Estimate | None:
    if not session.chunks:
        return Estimate(value=0.0, reason="No chunks were retrieved.")
    try:
        return await session.estimate()
    except Exception as error:  # as with a score, the answer and the other scores stand
        failure = as_failure(error, "estimate")
        return Estimate(value=None, reason=f"The estimate failed ({failure.cause}): {failure}")


async def estimate_recall(session: Session) -> Estimate | None:
    """None where there is a reference, where no chunks were given, or where the judge makes no estimates."""
    if session.sample.reference is not None or session.sample.retrieved_contexts is None:
        return None
    start = time.perf_counter()
    if (found := await _asked(session)) is None:
        return None
    if note := session.task.notes.get("estimate"):
        found["reason"] += f" {note}"
    found["seconds"] = time.perf_counter() - start
    return found
