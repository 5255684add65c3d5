"""32 clients send requests to `craig serve`, on a fixed-latency model.

- `load`: beside the same graph run directly, and then beside a client that sends the slowest requests allowed.
- `watching`: with metrics, a scrape each second and a rating of every answer, in turns with a server that has none.
- `restart`: through nginx to two replicas, which are restarted in turn.
- `outages`: with no other client, the time until readiness fails once the model dies or stalls.
"""

import argparse
import asyncio
import contextlib
import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import aiohttp  # the clients must cost the shared cores as little as possible
import psutil

import craig
from benchmarks.common import model_server, show
from craig._serve.app import Limits
from haystack_integrations.components.craig import DocumentIndexer, LocalEmbedder
from haystack_integrations.components.craig.checks import LONGEST_QUESTION
from tests.components.text.awkward import SHAPES, awkward
from tests.support.api import Api
from tests.support.model_server import ModelServer, Reply
from tests.support.nginx import nginx
from tests.support.parts import CRAIG, SMALL_EMBEDDER, free_port, listens, process, read_rows, wait_until

CLIENTS, REQUESTS, DIRECT, SHELVES, LATENCY = 32, 2000, 640, 64, 0.5
SETTINGS = {
    "retriever.embedder.model": SMALL_EMBEDDER,
    "retriever.search": "bm25",
    "retriever.reranker": None,
    "retriever.top_k": 1,
    "evaluator.metrics": ["context_recall", "faithfulness"],
    "evaluator.judge.cache": False,
    "evaluator.judge.max_concurrency": 4 * CLIENTS,
}
RESTARTS = 4  # of each replica
WITHOUT_METRICS = [
    sys.executable,
    "-c",
    "from craig._cli.main import program; from craig._serve.metrics import Metrics as M\n"
    "M.note_request = M.note_usage = M.note_scores = lambda *_: None; program()",
]
Ask = Callable[[str, str], Awaitable[tuple[str, dict[str, float]]]]


async def load(ask: Ask, count: int) -> dict[str, float]:
    """Each request has its own shelf and reference, so a reply given to another request shows."""
    numbers, wrong, times = iter(range(count)), 0, []

    async def client() -> None:
        nonlocal wrong
        for number in numbers:
            shelf, findable = number % SHELVES, number % 3 > 0
            start = time.perf_counter()
            text, scores = await ask(
                f"Request r{number}: shelf {shelf}?", f"Shelf {shelf} holds {'parts' if findable else 'cake'}."
            )
            times.append(time.perf_counter() - start)
            wrong += re.findall(r"Shelf (\d+)", text) != [str(shelf)] or scores["context_recall"] != findable

    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    return {"requests": len(times), "wrong": wrong, "mean_seconds": statistics.fmean(times), "longest": max(times)}


def slowest_requests() -> list[bytes]:
    """Each awkward shape as the question, the reference and the system message, with a history that fills the body."""
    bodies = []
    for shape in SHAPES:
        text = f"Shelf 1 {awkward(shape, LONGEST_QUESTION)}"[:LONGEST_QUESTION]
        system, turn = {"role": "system", "content": text}, {"role": "user", "content": text}
        turns = Limits.body_bytes // len(json.dumps(system) + ", ") - 3
        bodies.append(json.dumps({"model": "craig", "messages": [system, *[turn] * turns], "reference": text}).encode())
    return bodies


async def beside_a_slow_client(port: int, pid: int) -> dict[str, float]:
    others, times = asyncio.create_task(through_http(port, pid)), []
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        for body in itertools.takewhile(lambda _: not others.done(), itertools.cycle(slowest_requests())):
            start = time.perf_counter()
            async with http.post(f"http://127.0.0.1:{port}/v1/chat/completions", data=body):
                times.append(time.perf_counter() - start)
    return await others | {"slow_requests": len(times), "longest_slow": max(times)}


async def completion(http: aiohttp.ClientSession, question: str, reference: str) -> Any:
    body = {"model": "craig", "messages": [{"role": "user", "content": question}], "reference": reference}
    async with http.post("/v1/chat/completions", json=body) as response:
        return await response.json()


async def rate(http: aiohttp.ClientSession, reply: Any) -> None:
    body = {"id": reply["id"], "rating": "down", "comment": "That is too short. " * 5, "reference": "It holds cake."}
    await (await http.post("/v1/feedback", json=body)).read()


async def through_http(port: int, pid: int) -> dict[str, float]:
    memory = []
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True) as http:

        async def ask(question: str, reference: str) -> tuple[str, dict[str, float]]:
            reply = await completion(http, question, reference)
            if question.startswith(("Request r400:", f"Request r{REQUESTS - 1}:")):
                memory.append(psutil.Process(pid).memory_info().rss / 1e6)
            return reply["choices"][0]["message"]["content"], reply["scores"]

        return await load(ask, REQUESTS) | {"megabytes_at_400": memory[0], "megabytes_at_end": memory[1]}


@contextlib.contextmanager
def serving(flags: list[str], port: int, command: list[str] = CRAIG) -> Iterator[subprocess.Popen[bytes]]:
    with process([*command, "serve", "--port", port, *flags], stderr=subprocess.DEVNULL) as api:
        wait_until(lambda: listens(port))
        yield api


def flags_for(options: dict[str, Any]) -> list[str]:
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    return flags + [f"--set={name}={json.dumps(value)}" for name, value in SETTINGS.items()]


def measure_load(options: dict[str, Any]) -> None:
    pipeline = craig.load_pipeline("rag", SETTINGS, **options)
    pipeline.warm_up()

    async def directly(question: str, reference: str) -> tuple[str, dict[str, float]]:
        output = (await pipeline.run_async({"query": question, "reference": reference}))["aggregator"]
        return output["answer"].data, output["scores"]

    show("directly", **(direct := asyncio.run(load(directly, DIRECT))))
    pipeline.close()
    with serving(flags_for(options), port := free_port()) as api:
        show("served", **(served := asyncio.run(through_http(port, api.pid))))
        show("beside a slow client", **(beside := asyncio.run(beside_a_slow_client(port, api.pid))))
    show("server", added_time=served["mean_seconds"] / direct["mean_seconds"] - 1)
    show("slow client", added_time=beside["mean_seconds"] / served["mean_seconds"] - 1)


async def throughput(port: int, *, watched: bool) -> tuple[float, float]:
    """Requests a second, and the longest wait for readiness."""
    waits = []
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True) as http:

        async def watch() -> None:
            while True:
                await asyncio.sleep(1)
                start = time.perf_counter()
                await (await http.get("/health/ready")).read()
                waits.append(time.perf_counter() - start)
                await (await http.get("/metrics")).read() if watched else None

        async def ask(question: str, reference: str) -> tuple[str, dict[str, float]]:
            reply = await completion(http, question, reference)
            await rate(http, reply) if watched else None
            return reply["choices"][0]["message"]["content"], reply["scores"]

        watching, start = asyncio.create_task(watch()), time.perf_counter()
        assert not (await load(ask, DIRECT))["wrong"]
        assert watching.cancel()
        return DIRECT / (time.perf_counter() - start), max(waits)


def measure_watching(options: dict[str, Any]) -> None:
    """Also with a model that takes no time, where the server's own work is all that counts."""
    for latency in (LATENCY, 0):
        with model_server(latency) as url, contextlib.ExitStack() as stack:
            ports, found = {False: free_port(), True: free_port()}, {False: [], True: []}
            for watched, port in ports.items():
                flags = flags_for(options | {"llm_url": url, "judge_url": url, "log": f"{options['home']}/{port}"})
                stack.enter_context(serving(flags, port, CRAIG if watched else WITHOUT_METRICS))
            for watched in [False, True, True, False] * 2:
                found[watched].append(asyncio.run(throughput(ports[watched], watched=watched)))
        plain, watched = ([round(speed, 1) for speed, _ in found[side]] for side in (False, True))
        show(f"model at {latency} s", plain=plain, watched=watched, cost=1 - sum(watched) / sum(plain))
        show("readiness", longest_seconds=max(wait for _, wait in found[True]))


async def through_restarts(port: int, restarts: Callable[[], None]) -> Counter[str]:
    restarting, counts = asyncio.create_task(asyncio.to_thread(restarts)), Counter[str]()
    key = {"Authorization": f"Bearer {os.environ['CRAIG_API_KEY']}"}
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", headers=key, raise_for_status=True) as http:

        async def client() -> None:
            while not restarting.done():
                try:
                    reply = await completion(http, "Shelf 1?", "Shelf 1 holds parts.")
                    counts.update(answers=1, unscored=reply["scores"]["faithfulness"] is None)
                    await rate(http, reply)
                except aiohttp.ClientError:
                    counts["lost"] += 1

        await asyncio.gather(restarting, *(client() for _ in range(CLIENTS)))
    return counts


def measure_restart(options: dict[str, Any]) -> None:
    """Also without the line that lets nginx send a POST to the other replica, which it does not by default."""
    os.environ["CRAIG_API_KEY"] = "key"
    for name, edit in (("shipped", None), ("no-retry", lambda text: text.replace(" non_idempotent", ""))):
        flags, ports = flags_for(options | {"log": (log := f"{options['home']}/{name}")}), [free_port(), free_port()]
        with contextlib.ExitStack() as stack:
            running = {port: stack.enter_context(serving(flags, port)) for port in ports}

            def restarts(flags: list[str] = flags, running: dict[int, Any] = running) -> None:
                for port in [*running] * RESTARTS:
                    time.sleep(3)
                    running[port].terminate(), running[port].wait()
                    running[port] = stack.enter_context(serving(flags, port))

            counts = asyncio.run(through_restarts(stack.enter_context(nginx(*ports, edit=edit)), restarts))
        show(name, restarts=2 * RESTARTS, **{"lost": 0, **counts}, logged=len(read_rows(log)))
    del os.environ["CRAIG_API_KEY"]


def measure_outages(options: dict[str, Any]) -> None:
    for outage in ("dead", "stalled"):
        with (
            ModelServer() as model,
            serving(flags_for(options | {"llm_url": model.url}), port := free_port()),
            (api := Api(port)).http,
            ThreadPoolExecutor() as threads,
        ):
            api.ask("Shelf 1?")
            model.stop() if outage == "dead" else model.script.update({"*": Reply("Late.", delay=600)})
            start, _ = time.perf_counter(), threads.submit(api.ask, "Shelf 1?")
            wait_until(lambda api=api: api.ready() == 503)
            show(outage, seconds=time.perf_counter() - start)
            model.stop()


def main() -> None:
    parts = {"load": measure_load, "watching": measure_watching, "restart": measure_restart, "outages": measure_outages}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    with model_server(LATENCY) as url, tempfile.TemporaryDirectory() as home:
        for shelf in range(SHELVES):
            Path(home, f"{shelf}.txt").write_text(f"Shelf {shelf} holds parts.")
        DocumentIndexer(LocalEmbedder(SMALL_EMBEDDER), home=home).run([home])
        for name in [only] if only else parts:
            parts[name]({"home": home, "llm_url": url, "llm_model": "m", "judge_url": url, "judge_model": "j"})


if __name__ == "__main__":
    main()
