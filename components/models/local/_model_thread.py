"""The one thread on which local models load and run, shared so that no caller holds up the others for long.

Each model uses every core, so two at once are slower than one after the other. Tokenizers are not thread-safe.
Loading happens there too: once a second thread has used torch, OpenMP's threads sleep between operations, and
generating takes twice as long.
"""

import asyncio
import contextvars
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")

LONG = 2048  # tokens; a chat model's job that reads more makes way for others
# A request is a chain of jobs, so a long job waits a moment for the next link, but not without end.
_LINGER, _LONGEST_WAY = 0.2, 60.0

_caller: contextvars.ContextVar[object] = contextvars.ContextVar("caller", default=None)
_worker = ThreadPoolExecutor(1, thread_name_prefix="craig-model")
_changed = threading.Condition()


class _PostponedError(BaseException):
    """Ends a long job that began inside another. It has no result yet, and starts over in its own turn."""


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    caller: object = field(default_factory=lambda: _caller.get() or object())
    future: Future[Any] = field(default_factory=Future)  # stays pending while it runs, so that it can be cancelled
    is_long: bool = False


_waiting: dict[object, deque[_Job]] = {}  # by caller, in the order of their turns
_running: list[_Job] = []


def as_one_caller() -> None:
    """The jobs that this task starts from now on take turns with other callers', however many they are."""
    _caller.set(object())


def _queue(job: _Job) -> Future[Any]:
    with _changed:
        _waiting.setdefault(job.caller, deque()).append(job)
        _changed.notify()
    _worker.submit(_run_next)
    return job.future


def _take(is_fit: Callable[[_Job], bool]) -> _Job | None:
    with _changed:
        if job := next((job for jobs in _waiting.values() for job in jobs if is_fit(job)), None):
            (others := _waiting.pop(job.caller)).remove(job)
            _waiting.update({job.caller: others} if others else {})
        return job


def _run(job: _Job) -> None:
    _running.append(job)
    try:
        result = None if job.future.cancelled() else job.work()
        if job.future.set_running_or_notify_cancel():
            job.future.set_result(result)
    except _PostponedError:
        _queue(job)
    except BaseException as error:
        if job.future.set_running_or_notify_cancel():
            job.future.set_exception(error)
    finally:
        _running.pop()


def _run_next() -> None:
    if job := _take(lambda _: True):  # a long job may have run it already
        _run(job)


def make_way() -> None:
    """For a long job, before each of its passes: lets other callers' short jobs run. Ends one whose caller has left."""
    if not _running or not _is_model_thread():
        return
    (mine := _running[-1]).is_long = True
    if len(_running) > 1:
        raise _PostponedError
    end, linger = time.monotonic() + _LONGEST_WAY, 0.0
    while time.monotonic() < end:
        with _changed:
            job = _changed.wait_for(lambda: _take(lambda one: one.caller != mine.caller and not one.is_long), linger)
        if job is None:
            break
        _run(job)
        linger = _LINGER
    if mine.future.cancelled():
        raise CancelledError


def _is_model_thread() -> bool:
    return threading.current_thread().name.startswith("craig-model")


def compute(work: Callable[[], T]) -> T:
    """Run on the model thread."""
    return work() if _is_model_thread() else _queue(_Job(work)).result()


async def compute_async(work: Callable[[], T]) -> T:
    result: T = await asyncio.wrap_future(_queue(_Job(work)))
    return result
