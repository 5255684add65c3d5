"""Work that may hang, on a thread that neither other work nor the program's end waits for."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


def in_own_thread(work: Callable[[], T]) -> Future[T]:
    """The future cannot be cancelled."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


async def ends_within(work: Future[Any], seconds: float) -> bool:
    """It goes on if it does not."""
    await asyncio.wait([waiter := asyncio.wrap_future(work)], timeout=seconds)
    if not waiter.cancel():
        waiter.exception()  # or asyncio would report it as overlooked
    return work.done()
