"""Callers share the models' thread."""

import asyncio
import threading

import pytest

from haystack_integrations.components.craig.models.local._model_thread import as_one_caller, compute_async, make_way


async def behind_a_held_thread(*callers):
    """Run the callers' jobs once all of the first ones are waiting."""
    release = threading.Event()
    tasks = [asyncio.create_task(work) for work in (compute_async(release.wait), *callers)]
    for _ in range(5):
        await asyncio.sleep(0)
    release.set()
    return (await asyncio.gather(*tasks, return_exceptions=True))[1:]


def test_a_caller_with_many_jobs_takes_turns():
    order = []

    async def caller(name, jobs):
        as_one_caller()
        await asyncio.gather(*(compute_async(lambda: order.append(name)) for _ in range(jobs)))

    asyncio.run(behind_a_held_thread(caller("a", 5), caller("b", 2)))
    assert "".join(order) == "ababaaa"


def test_a_long_job_makes_way_for_short_ones_but_not_for_a_long_one():
    order = []

    def long(name):
        for _ in range(3):
            make_way()
            order.append(name)
        return name

    async def chain():
        for _ in range(2):
            await compute_async(lambda: order.append("s"))

    jobs = compute_async(lambda: long("a")), compute_async(lambda: long("b")), chain(), compute_async(lambda: 1 / 0)
    first, second, _, failure = asyncio.run(behind_a_held_thread(*jobs))
    assert (first, second, type(failure)) == ("a", "b", ZeroDivisionError)
    assert ("".join(order).replace("s", ""), order[0], order.count("s")) == ("aaabbb", "s", 2)


def test_a_long_job_ends_when_its_caller_leaves():
    passes = []

    def endless():
        while len(passes) < 10_000_000:
            make_way()
            passes.append(None)

    async def leave():
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(compute_async(endless), 0.05)
        return await compute_async(lambda: (make_way(), len(passes))[1])

    assert asyncio.run(leave()) == len(passes) < 10_000_000
