"""Answering requests, and scoring them inline, in the background or not at all."""

import asyncio
import contextlib
import contextvars
import copy
import logging
import random
from collections.abc import AsyncGenerator, Callable, Iterator
from typing import Any

from fastapi_openai_compat import ChatCompletion
from haystack.dataclasses import ChatMessage, StreamingChunk

from haystack_integrations.components.craig.checks import Count, Share, checked, one_of
from haystack_integrations.components.craig.errors import CraigError, InputError, QuestionError
from haystack_integrations.components.craig.records import (
    Record,
    failures,
    format_estimate,
    format_score,
    score_statuses,
    sources_of,
)

from .._ask.asker import Asker
from .._ask.judging import judge
from .._core.row_records import answered_row
from .._runs.writer import RunWriter
from .._trace import tracing
from .protocol import ApiError, Exchange, Outcome

logger = logging.getLogger(__name__)
_BACKGROUND_WORKERS = 2


@contextlib.contextmanager
def _as_api_errors(exchange: Exchange) -> Iterator[None]:
    """Any other error may name an address or a folder, or quote another server. That is for the operator."""
    try:
        yield
    except QuestionError as error:
        raise ApiError(400, str(error)) from None
    except Exception as error:
        logger.error("%s: %s", exchange.row.id, error)
        in_log = f"The server's log has the cause, under {exchange.row.id}."
        if isinstance(error, InputError):
            raise ApiError(503, f"The server cannot answer at present. {in_log}") from None
        if isinstance(error, CraigError):
            raise ApiError(502, f"A model server or the index failed. {in_log}", "upstream_error") from None
        raise ApiError(500, f"The pipeline failed. {in_log}") from None


def for_client(record: Record) -> dict[str, Any]:
    """Without what a failed judge has said, for the same reason."""
    told, shown = f"It failed. The server's log has the cause, under {record['id']}.", copy.deepcopy(record)
    for evidence in shown["evidence"].values():
        evidence.pop("notes", None)
        if evidence["status"] == "failed":
            evidence |= {"reason": told, "raw_reply": None}
        if "estimate" in evidence and evidence["estimate"]["value"] is None:
            evidence["estimate"]["reason"] = told
    return dict(shown)


class Service:
    """What both `craig serve` and the Hayhooks wrapper do with a request."""

    def __init__(
        self, asker: Asker, scoring: str = "inline", share: float = 1.0, queue: int = 100, log: RunWriter | None = None
    ) -> None:
        self.asker, self._log = asker, log
        self._scoring = one_of("way of scoring", scoring, ["inline", "background", "off"])
        self._share = checked("--score-share", share, Share)
        self._queue_size = checked("--score-queue", queue, Count)
        self._later: set[asyncio.Task[None]] = set()
        self._workers = asyncio.Semaphore(_BACKGROUND_WORKERS)

    async def outcome(self, exchange: Exchange, on_text: Callable[[Any], Any] | None = None) -> Outcome:
        """A task gets the model's plain reply. With another generator than ours, that is empty."""
        if not exchange.is_task:
            return Outcome.of_record(await self.answer(exchange, on_text))
        if (generator := self.asker.stages.generator) is None:
            return Outcome.of_task(ChatMessage.from_assistant(""))
        with _as_api_errors(exchange):
            return Outcome.of_task(await generator.reply_async(exchange.task_messages()))

    async def answer(self, exchange: Exchange, on_text: Callable[[Any], Any] | None = None) -> Record:
        is_drawn = random.random() < self._share
        inline = is_drawn and self._scoring == "inline"
        with tracing.query_trace(exchange.row.user_input, None) as attach:
            with _as_api_errors(exchange):
                record = await self.asker.answer(
                    exchange.row,
                    on_text=on_text,
                    instructions=exchange.instructions,
                    filters=exchange.filters,
                    scored=inline,
                )
            if inline:
                await self._keep(record, attach)
            elif is_drawn and self._scoring == "background":
                self._score_later(record, attach)
        return record

    def _score_later(self, record: Record, attach: tracing.Report) -> None:
        async def work() -> None:
            async with self._workers:
                await self._keep(await judge(self.asker.stages, answered_row(record), record), attach)

        if len(self._later) >= self._queue_size:
            logger.warning("%s is not scored: the queue of %d is full.", record["id"], self._queue_size)
            return
        task = asyncio.create_task(work(), context=contextvars.copy_context())  # the context keeps it in its trace
        self._later.add(task)
        task.add_done_callback(self._later.discard)

    async def _keep(self, record: Record, attach: tracing.Report) -> None:
        attach(record)
        scores = (f"{name}={format_score(value)}" for name, (_, value) in score_statuses(record).items())
        guesses = (f"estimated_{name}={format_estimate(value)}" for name, value in record.get("estimates", {}).items())
        logger.info("%s %s", record["id"], " ".join([*scores, *guesses]))
        estimates = [found["estimate"] for found in record["evidence"].values() if "estimate" in found]
        failed = [found["reason"] for found in failures(record)] + [
            e["reason"] for e in estimates if e["value"] is None
        ]
        for reason in dict.fromkeys(failed):
            logger.warning("%s: %s", record["id"], reason)
        if self._log:
            try:
                await asyncio.to_thread(self._log.add, record)
            except CraigError as error:  # a full disk must not cost the answer
                logger.warning("%s", error)

    async def _chunks(self, exchange: Exchange) -> AsyncGenerator[ChatCompletion, None]:
        pieces: asyncio.Queue[StreamingChunk | None] = asyncio.Queue()
        work = asyncio.create_task(self.outcome(exchange, pieces.put))
        work.add_done_callback(lambda _: pieces.put_nowait(None))
        has_begun = False
        try:
            while (piece := await pieces.get()) is not None:
                found = [] if has_begun else piece.meta.get("documents", [])
                for chunk in exchange.source_chunks(sources_of(found), [each.content or "" for each in found]):
                    yield chunk
                has_begun = True
                yield exchange.chunk(piece.content)
            outcome = await work
            last = exchange.last_chunks(outcome)
            if not has_begun:  # a task, or a graph with another generator than ours
                sources, texts = (outcome.fields[name] or [] for name in ("sources", "retrieved_contexts"))
                last = [*exchange.source_chunks(sources, texts), exchange.chunk(outcome.text or ""), *last]
            for chunk in last:
                yield chunk
        finally:
            work.cancel()

    async def stream(self, exchange: Exchange) -> AsyncGenerator[ChatCompletion, None]:
        """The sources, the answer as it is written, then its scores. Closing the stream cancels the work.

        It returns with the first chunk, so that a failure before that can have its HTTP status. A later one is the
        stream's last chunk.
        """
        chunks = self._chunks(exchange)
        first = await anext(chunks)

        async def whole() -> AsyncGenerator[ChatCompletion, None]:
            async with contextlib.aclosing(chunks):
                yield first
                try:
                    async for chunk in chunks:
                        yield chunk
                except ApiError as error:
                    yield exchange.error_chunk(error)

        return whole()

    async def finish(self, seconds: float) -> None:
        """Give the background scores a while to end."""
        if self._later:
            await asyncio.wait(self._later, timeout=seconds)
