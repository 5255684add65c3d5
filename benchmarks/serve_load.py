"""32 clients send 2,000 requests to `craig serve`, beside the same graph run directly, on a fixed-latency model.

Then they do so again, while one more sends the slowest requests that the limits allow, one after another.
"""

import asyncio
import itertools
import json
import re
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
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
from tests.support.parts import CRAIG, SMALL_EMBEDDER, free_port, listens, process, wait_until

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


async def through_http(port: int, pid: int) -> dict[str, float]:
    memory = []
    async with aiohttp.ClientSession(raise_for_status=True) as http:

        async def ask(question: str, reference: str) -> tuple[str, dict[str, float]]:
            body = {"model": "craig", "messages": [{"role": "user", "content": question}], "reference": reference}
            async with http.post(f"http://127.0.0.1:{port}/v1/chat/completions", json=body) as response:
                reply = await response.json()
            if question.startswith(("Request r400:", f"Request r{REQUESTS - 1}:")):
                memory.append(psutil.Process(pid).memory_info().rss / 1e6)
            return reply["choices"][0]["message"]["content"], reply["scores"]

        return await load(ask, REQUESTS) | {"megabytes_at_400": memory[0], "megabytes_at_end": memory[1]}


def main() -> None:
    with model_server(LATENCY) as url, tempfile.TemporaryDirectory() as home:
        for shelf in range(SHELVES):
            Path(home, f"{shelf}.txt").write_text(f"Shelf {shelf} holds parts.")
        DocumentIndexer(LocalEmbedder(SMALL_EMBEDDER), home=home).run([home])
        options: dict[str, Any] = {"home": home, "llm_url": url, "llm_model": "m", "judge_url": url, "judge_model": "j"}
        pipeline = craig.load_pipeline("rag", SETTINGS, **options)
        pipeline.warm_up()

        async def directly(question: str, reference: str) -> tuple[str, dict[str, float]]:
            output = (await pipeline.run_async({"query": question, "reference": reference}))["aggregator"]
            return output["answer"].data, output["scores"]

        show("directly", **(direct := asyncio.run(load(directly, DIRECT))))
        pipeline.close()
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        flags += [f"--set={name}={json.dumps(value)}" for name, value in SETTINGS.items()]
        with (
            Path(home, "log").open("w") as log,
            process([*CRAIG, "serve", "--port", port := free_port(), *flags], stderr=log) as api,
        ):
            wait_until(lambda: listens(port))
            show("served", **(served := asyncio.run(through_http(port, api.pid))))
            show("beside a slow client", **(beside := asyncio.run(beside_a_slow_client(port, api.pid))))
        show("server", added_time=served["mean_seconds"] / direct["mean_seconds"] - 1)
        show("slow client", added_time=beside["mean_seconds"] / served["mean_seconds"] - 1)


if __name__ == "__main__":
    main()
