"""One private event loop for all network calls.

Async HTTP clients belong to the loop that first used them. Keeping them all on a loop that never closes lets
`run` work twice, from several threads and inside a caller's running loop, with no patch of asyncio. It also
gives limits on concurrent requests a single place to live.
"""

import asyncio
import functools
import os
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")
_THREAD = "craig-network"
_starting = threading.Lock()


@functools.cache
def _loop_of_process(_pid: int) -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name=_THREAD, daemon=True).start()
    return loop


def _loop() -> asyncio.AbstractEventLoop:
    with _starting:
        return _loop_of_process(os.getpid())


def wait(work: Coroutine[Any, Any, T]) -> T:
    """Run on the private loop and block. An interrupt cancels the work."""
    if threading.current_thread().name == _THREAD:  # it would wait for itself
        work.close()
        raise RuntimeError("An `async def` of a judge or metric must await a component's run_async, not call its run.")
    future = asyncio.run_coroutine_threadsafe(work, _loop())
    try:
        return future.result()
    finally:
        future.cancel()


async def on_loop(work: Coroutine[Any, Any, T], loop: asyncio.AbstractEventLoop | None = None) -> T:
    """Await work on another loop, by default the private one. Cancelling the caller cancels the work."""
    target = loop or _loop()
    if asyncio.get_running_loop() is target:
        return await work
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, target))
