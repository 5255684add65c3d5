"""Answering requests, and knowing whether that can be done."""

import asyncio
import contextlib
import copy
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from typing import Any

from fastapi_openai_compat import ChatCompletion
from haystack.dataclasses import ChatMessage, StreamingChunk

from haystack_integrations.components.craig.checks import Positive, checked
from haystack_integrations.components.craig.errors import CraigError, InputError, QuestionError, causes
from haystack_integrations.components.craig.records import WEIGHTS, Record, sources_of

from .._ask.asker import Asker
from .._trace import tracing
from .feedback import Ratings
from .health import PATIENCE, IndexWatch, ModelWatch
from .log import Log
from .metrics import Metrics
from .protocol import ApiError, Exchange, Outcome, trace_id_of
from .scoring import Scoring

logger = logging.getLogger(__name__)
_LAST_SCORES_SECONDS, _FIRST_CHECK_SECONDS = 20, 2
_CAUSES = {"Retriever": "search", "Ranker": "search", "Embedder": "search", "Generator": "model", "Rephraser": "model"}
OnText = Callable[[StreamingChunk], Awaitable[None]]


def _cause(error: Exception) -> str:
    """By the component that failed, which Haystack names in the error that it had wrapped around this one."""
    wrappers = (error, *causes(error.__context__))
    kinds = [kind.__name__ for each in wrappers if (kind := getattr(each, "component_type", None))]
    return next((cause for kind in kinds for ending, cause in _CAUSES.items() if kind.endswith(ending)), "pipeline")


def _for_the_client(error: Exception, in_log: str) -> ApiError:
    """The error itself may name an address or a folder, or quote another server. That is for the operator."""
    if isinstance(error, InputError):
        return ApiError(503, f"The server cannot answer at present. {in_log}")
    if isinstance(error, CraigError):
        return ApiError(502, f"A model server or the index failed. {in_log}", "upstream_error")
    return ApiError(500, f"The pipeline failed. {in_log}")


def for_client(record: Record) -> dict[str, Any]:
    """Without what a failed judge has said, for the same reason."""
    told, shown = f"It failed. The server's log has the cause, under {record['id']}.", copy.deepcopy(record)
    for evidence in shown["evidence"].values():
        evidence.pop("notes", None)
        is_only_late = evidence.get("cause") == "late" and "step" not in evidence  # then the reason is the server's own
        if evidence["status"] == "failed" and not is_only_late:
            evidence |= {"reason": told, "raw_reply": None}
        if "estimate" in evidence and evidence["estimate"]["value"] is None:
            evidence["estimate"]["reason"] = told
    return dict(shown)


class Service:
    """What both `craig serve` and the Hayhooks wrapper do with a request."""

    def __init__(
        self, asker: Asker, scoring: str = "inline", log: Log | None = None, patience: float | None = None, **how: Any
    ) -> None:
        """`how` is for `Scoring`."""
        self.asker, self._log, stages = asker, log, asker.stages
        self.metrics = metrics = Metrics(getattr(stages.evaluator, "metric_names", WEIGHTS))
        patience = PATIENCE if patience is None else checked("--model-patience", patience, Positive)
        self._scoring, self.ratings = Scoring(stages, metrics, log, patience, scoring, **how), Ratings(metrics, log)
        if self._scoring.skips_some:
            asker.check_can_skip_scores()
        self._index = index = IndexWatch(stages.retriever)
        self._model = ModelWatch("model", stages.answering_servers(), patience, gives_up=True)
        self._watches = index, self._model, self._scoring.watch
        parts: dict[str, Any] = {each.name: each for each in self._watches} | ({"log": log} if log else {})
        for name, part in parts.items():
            metrics.up.labels(name).set_function(lambda part=part: part.problem is None)  # type: ignore[misc]
        metrics.index_age.set_function(lambda: time.time() - index.updated)
        metrics.index_chunks.set_function(lambda: index.chunks)
        if log:
            metrics.queues.labels("log").set_function(lambda: log.waiting)
            log.on_drop = lambda what, cause: metrics.dropped.labels(what, cause).inc()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        watching = [asyncio.create_task(each.watch()) for each in self._watches]
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._model.is_checked.wait(), _FIRST_CHECK_SECONDS)
            yield
            await self._scoring.finish(_LAST_SCORES_SECONDS)
        finally:
            for task in watching:
                task.cancel()

    async def parts_down(self) -> list[str]:
        """One that has not been checked yet is among them."""
        await self._index.check()
        down = [each.name for each in self._watches if each.problem or not each.is_checked.is_set()]
        return down + ["log"] * bool(self._log and self._log.problem)

    def hurry(self) -> None:
        """Finished answers go out as they are, and the others end with an error."""
        self._scoring.is_hurried = True
        self._model.stop()

    @contextlib.asynccontextmanager
    async def _answering(self, exchange: Exchange) -> AsyncIterator[Callable[[], None]]:
        try:
            async with self._model.waiting() as has_replied:
                yield has_replied
        except QuestionError as error:
            raise ApiError(400, str(error)) from None
        except ApiError as error:
            is_stalled = error.status == 504
            logger.error("%s: %s", exchange.row.id, self._model.problem if is_stalled else error)
            self.metrics.errors.labels("model" if is_stalled else "shutdown").inc()
            raise
        except Exception as error:
            logger.error("%s: %s", exchange.row.id, error)
            self.metrics.errors.labels(cause := "model" if exchange.is_task else _cause(error)).inc()
            (self._index if cause == "search" else self._model).is_doubted = True
            raise _for_the_client(error, f"The server's log has the cause, under {exchange.row.id}.") from None

    async def outcome(self, exchange: Exchange, on_text: OnText | None = None) -> Outcome:
        """A task gets the model's plain reply. With another generator than ours, that is empty."""
        if not exchange.is_task:
            return Outcome.of_record(await self.answer(exchange, on_text))
        if (generator := self.asker.stages.generator) is None:
            return Outcome.of_task(ChatMessage.from_assistant(""))
        async with self._answering(exchange) as has_replied:
            outcome = Outcome.of_task(await generator.reply_async(exchange.task_messages()))
            has_replied()
        self.metrics.note_usage({"task": outcome.fields["usage"]})
        return outcome

    async def answer(self, exchange: Exchange, on_text: OnText | None = None) -> Record:
        async def pass_on(piece: StreamingChunk) -> None:
            if piece.meta.get("documents") != []:  # without chunks, the refusal is not the model's
                self._model.heard()
            if on_text:
                await on_text(piece)

        is_drawn, row = self._scoring.draw(), exchange.row
        in_graph = is_drawn and self._scoring.mode == "inline" and self.asker.needs_scores
        with tracing.query_trace(row.user_input, None, trace_id_of(row.id)) as attach:
            async with self._answering(exchange) as has_replied:
                record = await self.asker.answer(
                    row,
                    on_text=pass_on if on_text else None,
                    instructions=exchange.instructions,
                    filters=exchange.filters,
                    scored=in_graph,
                )
                if record["usage"].get("generator", {}).get("calls"):
                    has_replied()
            self.ratings.make_room()
            self.metrics.note_usage({n: used for n, used in record["usage"].items() if in_graph or n != "evaluator"})
            if in_graph:
                await self._scoring.keep(record, attach)
                return record
            attach(record)
            return await self._scoring.scored(record, attach) if is_drawn else record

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
