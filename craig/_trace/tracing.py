"""Langfuse traces, sent only to a host that the user has named."""

import contextlib
import functools
import logging
import os
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from haystack_integrations.components.craig.checks import Url, checked
from haystack_integrations.components.craig.errors import InputError

if TYPE_CHECKING:
    from haystack_integrations.components.craig import Record

logger = logging.getLogger(__name__)
_FLUSH_SECONDS = 2
Report = Callable[["Record"], None]


@functools.cache
def client() -> Any:
    """The Langfuse client, with Haystack's tracing switched on; None where Langfuse is not configured."""
    host = os.environ.get("LANGFUSE_HOST")
    keys = os.environ.get("LANGFUSE_PUBLIC_KEY", ""), os.environ.get("LANGFUSE_SECRET_KEY", "")
    if not host or not all(keys):
        if host or any(keys):  # without a host, the SDK would send to Langfuse's cloud
            logger.warning("No traces are sent: set LANGFUSE_HOST, LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY.")
        return None
    try:
        from .langfuse import connect
    except ImportError:
        raise InputError(
            "Langfuse is configured but not installed. Install the `langfuse` extra, or unset LANGFUSE_*."
        ) from None
    return connect(checked("LANGFUSE_HOST", host, Url), keys)


@contextlib.contextmanager
def query_trace(question: str, session: str | None, trace_id: str | None = None) -> Iterator[Report]:
    """One trace. Yields a function that attaches a record's scores to it, also after the trace has ended."""
    if (langfuse := client()) is None:
        yield lambda _record: None
        return
    from haystack import tracing

    from haystack_integrations.components.craig.records import score_statuses
    from haystack_integrations.tracing.langfuse.tracer import tracing_context_var

    token = tracing_context_var.set({"session_id": session, "trace_id": trace_id})
    try:
        with tracing.tracer.trace("craig.query") as span:
            span.set_content_tag("craig.input", question)
            trace_id = langfuse.get_current_trace_id()

            def attach(record: "Record") -> None:
                record["trace_id"] = trace_id
                span.set_content_tag("craig.output", record["response"])
                for name, (_, value) in score_statuses(record).items():
                    if value is not None:
                        langfuse.create_score(name=name, value=value, trace_id=trace_id, data_type="NUMERIC")

            yield attach
    finally:
        tracing_context_var.reset(token)


def rate(trace_id: str, is_liked: bool, comment: str | None, reference: str | None) -> bool:
    """Send a user's rating as a score, in the place of an earlier one. False where Langfuse is not configured."""
    if (langfuse := client()) is None:
        return False
    from haystack import tracing

    texts = filter(None, [comment, reference and f"Proposed answer: {reference}"])
    langfuse.create_score(
        name="user_feedback",
        value=float(is_liked),
        trace_id=trace_id,
        score_id=f"{trace_id}-user_feedback",
        data_type="BOOLEAN",
        comment="\n\n".join(texts) or None if tracing.tracer.is_content_tracing_enabled else None,
    )
    return True


def flush() -> bool:
    """Send what is waiting, for a short while. False if Langfuse did not take it in time."""
    if not client.cache_info().currsize or client() is None:
        return True
    sender = threading.Thread(target=client().flush, daemon=True)
    sender.start()
    sender.join(_FLUSH_SECONDS)
    return not sender.is_alive()
