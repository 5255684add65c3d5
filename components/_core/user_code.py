"""Calling a user's judge or metric, so that nothing it does can cost the answer or stall the other scores."""

import asyncio
import contextvars
import inspect
import logging
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from ..errors import JudgeError, ServiceError

logger = logging.getLogger(__name__)
# Not the loop's own few threads: a function that waits for one of our components would starve the work it waits for.
_threads = ThreadPoolExecutor(32, thread_name_prefix="craig-user")


def _place(error: BaseException) -> str:
    """The last line that ran in the file which we called."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(Path(__file__).parents[1])]
    lines = [frame.lineno for frame in theirs if frame.filename == theirs[0].filename]
    return f" ({Path(theirs[0].filename).name}, line {lines[-1]})" if lines else ""


def as_failure(error: BaseException, step: str) -> JudgeError:
    logger.debug("The step '%s' failed", step, exc_info=error)
    if isinstance(error, JudgeError):
        error.step = error.step or step
        return error
    cause, place = ("unavailable", "") if isinstance(error, ServiceError) else ("error", _place(error))
    return JudgeError(f"{type(error).__name__}: {error}{place}", cause=cause, step=step)


def _discard(work: Future[Any]) -> None:
    """A plain function may return a coroutine, which warns if it is dropped unclosed."""
    if not work.cancelled() and not work.exception() and inspect.iscoroutine(result := work.result()):
        result.close()


async def _in_thread(function: Callable[[], Any]) -> Any:
    work = _threads.submit(contextvars.copy_context().run, function)
    try:
        return await asyncio.wrap_future(work)
    except asyncio.CancelledError:
        work.add_done_callback(_discard)
        raise


async def call(step: str, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
    """The result of an `async def`, or of a plain function run in a thread. Every failure is a `JudgeError`."""

    def blocking() -> Any:
        try:
            return function(*arguments, **named)
        except BaseException as error:  # a future cannot carry StopIteration
            raise as_failure(error, step) from None

    try:
        if inspect.iscoroutinefunction(function):
            result = function(*arguments, **named)
        else:
            result = await _in_thread(blocking)
        return await result if inspect.isawaitable(result) else result
    except (Exception, SystemExit, KeyboardInterrupt) as error:  # the last two would end the loop that all share
        raise as_failure(error, step) from None
    except asyncio.CancelledError as error:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise as_failure(error, step) from None
