import asyncio
import inspect
import threading
import time

import pytest

from haystack_integrations.components.craig._core.user_code import call


def test_a_coroutine_that_arrives_after_an_interrupt_is_closed():
    started, interrupted = threading.Event(), threading.Event()
    late = asyncio.sleep(0)

    def step():
        started.set()
        interrupted.wait(10)
        return late

    async def interrupt():
        task = asyncio.create_task(call("kinds", step))
        await asyncio.to_thread(started.wait, 10)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(interrupt())
    interrupted.set()
    deadline = time.monotonic() + 10
    while inspect.getcoroutinestate(late) != inspect.CORO_CLOSED and time.monotonic() < deadline:
        time.sleep(0.01)
    assert inspect.getcoroutinestate(late) == inspect.CORO_CLOSED
