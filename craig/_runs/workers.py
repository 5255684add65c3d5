"""Working through many rows, a few at a time."""

import asyncio
import contextlib
import contextvars
import itertools
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from haystack import Pipeline, SuperComponent

from haystack_integrations.components.craig import LLMJudge, LocalChatGenerator, Record, ServiceError
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.records import failures
from haystack_integrations.components.craig.testsets import Row

from .playing import EARLIER_TURN_FAILED

Progress = Callable[[int, int], None]
Job = tuple[Row, Record | None]  # with the earlier record, when a run is judged again
_OUTAGES_IN_A_ROW = 5
_MOST_CLIENTS = 10  # in one component, such as an agent with its tools


def usual_concurrency(stages: Stages) -> int:
    """Enough questions at once to keep a server busy, and one where they would only queue for this machine."""
    if stages.generator and isinstance(stages.generator.chat_generator, LocalChatGenerator):
        return 1
    judge = getattr(stages.evaluator, "judge", None)
    return 2 * judge.max_concurrency if isinstance(judge, LLMJudge) else 4


def run_to_end(work: Coroutine[Any, Any, None]) -> None:
    """`asyncio.run`, also from a notebook, whose own loop is running. An interrupt cancels the work."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        is_in_a_loop = False
    else:
        is_in_a_loop = True
    if not is_in_a_loop:
        return asyncio.run(work)
    interrupt: Future[None] = Future()

    async def until_interrupted() -> None:
        task = asyncio.ensure_future(work)
        asyncio.wrap_future(interrupt).add_done_callback(lambda _: task.cancel())
        await task

    with ThreadPoolExecutor(1) as thread:
        try:
            return thread.submit(contextvars.copy_context().run, asyncio.run, until_interrupted()).result()
        finally:
            interrupt.cancel()


def _outage(record: Record) -> str | None:
    """Why a server or the graph is to blame for the record's failure, if one is."""
    reasons = (failure["reason"] for failure in failures(record) if failure.get("cause") in ("unavailable", "rejected"))
    return next(reasons, None) or record.get("error")


def work_through(
    pipelines: Sequence[Pipeline],
    jobs: Iterator[Iterable[Job]],
    work: Callable[[Row, Record | None], Awaitable[Record]],
    keep: Callable[[Record], None],
    concurrency: int,
) -> None:
    """Do the jobs, those that come together one after another, and stop when a server seems dead."""
    outages = 0

    async def worker() -> None:
        nonlocal outages
        for row, earlier in itertools.chain.from_iterable(jobs):
            record = await work(row, earlier)
            keep(record)
            if record.get("error") != EARLIER_TURN_FAILED:
                outages = outages + 1 if (reason := _outage(record)) else 0
                if outages >= _OUTAGES_IN_A_ROW:
                    raise ServiceError(
                        f"Stopped after {outages} questions in a row failed. {reason} The same command resumes."
                    )

    async def all_workers() -> None:
        await _disconnect(pipelines)
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(concurrency):
                    workers.create_task(worker())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            await _disconnect(pipelines)

    run_to_end(all_workers())


async def _disconnect(pipelines: Sequence[Pipeline]) -> None:
    """Stock components keep async clients that serve only the loop which first used them: the caller's, or ours."""
    for _, part in (found for pipeline in pipelines for found in pipeline.walk()):
        if isinstance(part, SuperComponent):  # its own `close_async` would close the index and the cache as well
            await _disconnect([part.pipeline])
        elif hasattr(part, "close_async"):
            for _ in range(_MOST_CLIENTS):
                with contextlib.suppress(RuntimeError):  # a client of a closed loop is let go only by the next try
                    await part.close_async()
                    break
