"""The LLM judge's calls, tokens, time and throughput beside stock ragas-haystack, against a fixed-latency server."""

import asyncio
import contextlib
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from haystack import Pipeline
from openai import AsyncOpenAI, DefaultAsyncHttpxClient
from ragas.embeddings import OpenAIEmbeddings
from ragas.llms import llm_factory
from ragas.metrics import collections

import craig
from benchmarks.common import sample, show
from haystack_integrations.components.craig import ScoreAggregator
from haystack_integrations.components.evaluators.ragas import RagasEvaluator
from tests.support.model_server import ModelServer
from tests.support.parts import scripted_evaluator

LATENCY, LIMIT, ROWS = 0.5, 8, 64


def stock(server: ModelServer, embeddings_server: ModelServer) -> RagasEvaluator:
    def client(url: str) -> AsyncOpenAI:
        # Stock `run` crashes on a connection that is kept alive.
        return AsyncOpenAI(
            base_url=url, api_key="unused", http_client=DefaultAsyncHttpxClient(headers={"Connection": "close"})
        )

    llm, embeddings = (
        llm_factory("judge", client=client(server.url)),
        OpenAIEmbeddings(client(embeddings_server.url), "e"),
    )
    return RagasEvaluator(
        [
            collections.AnswerCorrectness(llm, embeddings),
            collections.ContextRecall(llm),
            collections.AnswerRelevancy(llm, embeddings),
            collections.Faithfulness(llm),
        ]
    )


def measure(server: ModelServer, work: Callable[[int], Any], numbers: range) -> dict[str, float]:
    """The median time over the numbered samples, and the last one's calls."""
    times = []
    for number in numbers:
        server.calls.clear()
        start = time.perf_counter()
        work(number)
        times.append(time.perf_counter() - start)
    tokens = sum(len(message["content"]) for call in server.calls for message in call.body["messages"]) // 4
    return {"calls": len(server.calls), "depth": server.depth(), "tokens": tokens, "seconds": statistics.median(times)}


def one_sample(server: ModelServer, ours: Any, theirs: RagasEvaluator) -> None:
    found = {
        "stock run": measure(server, lambda n: theirs.run(**sample(n)), range(3)),
        "stock run_async": measure(server, lambda n: asyncio.run(theirs.run_async(**sample(n))), range(3)),
        "our run": measure(server, lambda n: ours.run(**sample(n)), range(3)),
        "our run_async": measure(server, lambda n: asyncio.run(ours.run_async(**sample(n))), range(3, 6)),
        "response changed": measure(
            server, lambda n: ours.run(**sample(n) | {"response": "It uses port 1."}), range(1)
        ),
        "nothing changed": measure(server, lambda n: ours.run(**sample(n)), range(1)),
    }
    for name, figures in found.items():
        show(name, **figures)
    show(
        "ours over stock",
        tokens=found["our run"]["tokens"] / found["stock run"]["tokens"],
        run=found["our run"]["seconds"] / found["stock run"]["seconds"],
        run_async=found["our run_async"]["seconds"] / found["stock run_async"]["seconds"],
    )


def throughput(server: ModelServer, ours: Any, theirs: RagasEvaluator, folder: Path) -> None:
    samples = [sample(100 + number) for number in range(ROWS)]
    names = {"query": "user_input", "documents": "retrieved_contexts"}
    (folder / "rows.json").write_text(json.dumps([{names.get(k, k): v for k, v in row.items()} for row in samples]))
    pipeline = Pipeline()
    pipeline.add_component("evaluator", ours)
    pipeline.add_component("aggregator", ScoreAggregator())
    pipeline.connect("evaluator", "aggregator")

    async def stock_at_the_limit() -> None:
        # The best that stock can do: a metric makes one call at a time, so LIMIT metrics at once keep LIMIT in flight.
        slots = asyncio.Semaphore(LIMIT)

        async def one(metric: Any, row: dict[str, Any]) -> None:
            async with slots:
                await RagasEvaluator([metric]).run_async(**row)

        await asyncio.gather(*(one(metric, row) for row in samples for metric in theirs.metrics))

    server.peak = 0
    mine = measure(server, lambda _: craig.score(pipeline, folder / "rows.json", folder / "run"), range(1))
    peak, other = server.peak, measure(server, lambda _: asyncio.run(stock_at_the_limit()), range(1))
    allowed = mine["calls"] * LATENCY / LIMIT
    show("throughput", of_the_limit=allowed / mine["seconds"], over_stock=other["seconds"] / mine["seconds"], peak=peak)


def main() -> None:
    with ModelServer(latency=LATENCY) as server, ModelServer() as embeddings, tempfile.TemporaryDirectory() as folder:
        ours = scripted_evaluator(server, cache=True, home=folder, max_concurrency=LIMIT)
        with contextlib.closing(ours):
            one_sample(server, ours, stock(server, embeddings))
            throughput(server, ours, stock(server, embeddings), Path(folder))


if __name__ == "__main__":
    main()
