"""Scoring and logging finished answers: inline, in the background or not at all."""

import asyncio
import contextvars
import copy
import logging
import random
import time

from haystack_integrations.components.craig import BuiltinJudge, LLMJudge, LocalChatGenerator
from haystack_integrations.components.craig.checks import Count, NonNegative, Share, checked, one_of
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.records import (
    Record,
    failures,
    format_estimate,
    format_score,
    new_evidence,
    score_statuses,
)

from .._ask.judging import evaluator_of, judge
from .._core.row_records import answered_row
from .._core.threads import ends_within
from .._runs.doubt import counted
from .._runs.folder import RESULTS
from .._trace import tracing
from .health import ModelWatch
from .log import Log
from .metrics import Metrics

logger = logging.getLogger(__name__)
_WAIT_FOR_A_SERVER, _WAIT_FOR_THIS_MACHINE = 10, 30  # seconds
_MOMENT = 1.0  # so long a reply waits for a judge that was down, and for the log's disk
_NEED_A_REFERENCE = ("answer_correctness", "context_recall")
_DROPS = {
    "queue_full": "too many answers were waiting for the judge",
    "shutdown": "the server stopped first",
    "error": "the evaluator failed",
}


def _pace(stages: Stages) -> tuple[int, float]:
    """The answers that are judged at once, and the usual wait. A judge on this machine takes time from the answers."""
    own = getattr(stages.evaluator, "judge", None)
    is_builtin = isinstance(own, BuiltinJudge) and not own.url
    if is_builtin or isinstance(getattr(own, "chat_generator", None), LocalChatGenerator):
        return 2, _WAIT_FOR_THIS_MACHINE
    return 2 * own.max_concurrency if isinstance(own, LLMJudge) else 32, _WAIT_FOR_A_SERVER


class Scoring:
    def __init__(
        self,
        stages: Stages,
        metrics: Metrics,
        log: Log | None,
        patience: float,
        mode: str = "inline",
        share: float = 1.0,
        queue: int = 100,
        wait: float | None = None,
    ) -> None:
        self._stages, self._metrics, self._log = stages, metrics, log
        self.mode = one_of("way of scoring", mode, ["inline", "background", "off"])
        self._share = checked("--score-share", share, Share) * (mode != "off")
        self._queue = checked("--score-queue", queue, Count)
        self.skips_some = mode != "inline" or share < 1
        workers, usual_wait = _pace(stages)
        self._wait = usual_wait if wait is None else checked("--score-wait", wait, NonNegative)
        self._workers = asyncio.Semaphore(workers)
        server = stages.judging_server() if self._share else None
        self.watch = ModelWatch("judge", [server] if server else [], patience, gives_up=False)
        self._pending: dict[asyncio.Task[Record], Record] = {}
        self._awaited, self.is_hurried = 0, False
        metrics.queues.labels("scoring").set_function(lambda: len(self._pending))

    def draw(self) -> bool:
        """Whether the next answer is scored."""
        return random.random() < self._share

    async def scored(self, record: Record, attach: tracing.Report) -> Record:
        """The record for the reply. Scores that come too late for that still reach the log, the trace and metrics."""
        if len(self._pending) - self._awaited >= self._queue:
            return self._dropped(record, "queue_full")
        task = asyncio.create_task(self._score(record, attach), context=contextvars.copy_context())
        self._pending[task] = record
        task.add_done_callback(lambda _: self._pending.pop(task, None))
        if self.mode != "inline":
            return record
        self._awaited += 1
        try:
            await self._wait_for({task}, self._wait)
        finally:
            self._awaited -= 1
        if task.done() and not task.cancelled():
            return task.result()
        self._metrics.late.inc()
        logger.warning("%s is answered before its scores. %s", record["id"], self.watch.problem or "The judge is slow.")
        why = "the judge is down" if self.watch.problem else "the judge had not finished in time"
        return self._unscored(record, "late", why)

    async def _wait_for(self, tasks: set[asyncio.Task[Record]], seconds: float, *, hurries: bool = True) -> None:
        """No longer than a moment for a judge that is down."""
        end = time.monotonic() + seconds
        while tasks and (left := end - time.monotonic()) > 0:
            _, tasks = await asyncio.wait(tasks, timeout=min(left, _MOMENT))
            if self.watch.problem or (hurries and self.is_hurried):
                return

    async def _score(self, record: Record, attach: tracing.Report) -> Record:
        try:
            async with self._workers, self.watch.waiting() as has_replied:
                scored = await judge(self._stages, answered_row(record), record)
                used = scored["usage"].get("evaluator", {})
                if used.get("completion_tokens") or (used.get("calls") and not failures(scored)):
                    has_replied()
        except Exception as error:
            logger.error("%s: %s", record["id"], error)
            return self._dropped(record, "error")
        if task := asyncio.current_task():  # or a shutdown during the write would log it again, as unscored
            self._pending.pop(task, None)
        self._metrics.note_usage({"evaluator": used})
        await self.keep(scored, attach)
        return scored

    def _unscored(self, record: Record, cause: str, why: str) -> Record:
        """Each score that was due has failed, so that the record cannot pass for a healthy one."""
        marked, evaluator = copy.deepcopy(record), evaluator_of(self._stages)
        for name in evaluator.metric_names if evaluator.metrics is None else evaluator.metrics:
            if record["reference"] is not None or name not in _NEED_A_REFERENCE:
                marked["evidence"][name] = new_evidence("failed", f"It has no score, as {why}.", cause=cause)
        message = f"This answer has no scores, as {why}."
        marked["diagnosis"].append({"code": "score_failed", "stage": "evaluator", "message": message})
        return marked

    def _dropped(self, record: Record, cause: str) -> Record:
        marked = self._unscored(record, cause, _DROPS[cause])
        self._metrics.dropped.labels("scores", cause).inc()
        self._metrics.note_scores(marked)
        logger.warning("%s is not scored, as %s.", record["id"], _DROPS[cause], extra={"id": record["id"]})
        if self._log:
            self._log.add(RESULTS, marked)
        return marked

    async def keep(self, record: Record, attach: tracing.Report) -> None:
        attach(record)
        self._metrics.note_scores(record)
        values = {name: value for name, (_, value) in score_statuses(record).items()}
        scores = (f"{name}={format_score(value)}" for name, value in values.items())
        guesses = (f"estimated_{name}={format_estimate(value)}" for name, value in record.get("estimates", {}).items())
        logger.info("%s %s", record["id"], " ".join([*scores, *guesses]), extra={"scores": values})
        estimates = [found["estimate"] for found in record["evidence"].values() if "estimate" in found]
        failed = [found["reason"] for found in failures(record)]
        if reasons := dict.fromkeys(failed + [found["reason"] for found in estimates if found["value"] is None]):
            self._metrics.errors.labels("judge").inc()
            self.watch.is_doubted = True
        for reason in reasons:
            logger.warning("%s: %s", record["id"], reason)
        if self._log:
            await ends_within(self._log.add(RESULTS, record), 0 if self._log.problem else _MOMENT)

    async def finish(self, seconds: float) -> None:
        """Give the scores a while to end. The answers that are left are logged without them."""
        await self._wait_for(set(self._pending), seconds, hurries=False)
        left = dict(self._pending)
        for task, record in left.items():
            task.cancel()
            self._dropped(record, "shutdown")
        if left:
            kept = " They are in the log, which `craig score` can judge." * bool(self._log)
            logger.warning("The server stops with %s not scored.%s", counted(len(left), "answer"), kept)
