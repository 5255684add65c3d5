"""Working through many rows, a few at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from haystack import Pipeline, SuperComponent

from haystack_integrations.components.craig import LLMJudge, LocalChatGenerator, Record, ServiceError
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.records import failures
from haystack_integrations.components.craig.testsets import Row

Progress = Callable[[int, int], None]
Job = tuple[Row, Record | None]  # with the earlier record, when a run is judged again
_OUTAGES_IN_A_ROW = 5


def usual_concurrency(stages: Stages) -> int:
    """Enough questions at once to keep a server busy, and one where they would only queue for this machine."""
    if stages.generator and isinstance(stages.generator.chat_generator, LocalChatGenerator):
        return 1
    judge = getattr(stages.evaluator, "judge", None)
    return 2 * judge.max_concurrency if isinstance(judge, LLMJudge) else 4


def run_to_end(work: Coroutine[Any, Any, None]) -> None:
    """`asyncio.run`, also from a notebook, whose own loop is running."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, work).result()
    return asyncio.run(work)


def _outage(record: Record) -> str | None:
    """Why a server or the graph is to blame for the record's failure, if one is."""
    reasons = (failure["reason"] for failure in failures(record) if failure.get("cause") in ("unavailable", "rejected"))
    return next(reasons, None) or record.get("error")


def work_through(
    stages: Stages,
    jobs: Iterator[Job],
    work: Callable[[Row, Record | None], Awaitable[Record]],
    keep: Callable[[Record], None],
    concurrency: int,
) -> None:
    """Do the jobs, and stop when a server seems dead."""
    outages = 0

    async def worker() -> None:
        nonlocal outages
        for row, earlier in jobs:
            record = await work(row, earlier)
            keep(record)
            outages = outages + 1 if (reason := _outage(record)) else 0
            if outages >= _OUTAGES_IN_A_ROW:
                raise ServiceError(
                    f"Stopped after {outages} questions in a row failed. {reason} The same command resumes."
                )

    async def all_workers() -> None:
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(concurrency):
                    workers.create_task(worker())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            await _disconnect(stages.pipeline)

    run_to_end(all_workers())


async def _disconnect(pipeline: Pipeline) -> None:
    """Stock components keep async clients that would be stuck with this loop once it has closed."""
    for _, part in pipeline.walk():
        if isinstance(part, SuperComponent):  # its own `close_async` would close the index and the cache as well
            await _disconnect(part.pipeline)
        elif hasattr(part, "close_async"):
            await part.close_async()
