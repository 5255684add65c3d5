"""What the server tells Prometheus. A label's value is a name from the code or the graph, never a user's text."""

import itertools
from collections.abc import Collection, Mapping

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from haystack_integrations.components.craig.diagnosis import CODES, codes_of
from haystack_integrations.components.craig.records import Record, Usage, refusals_in, score_statuses

from .._runs.doubt import unsure_behind

_SECONDS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40, 80, 160, 320)
_TENTHS = [tenth / 10 for tenth in range(11)]
_CAUSES_BY_STATUS = {401: "unauthorized", 403: "unauthorized", 413: "too_large", 429: "busy", 499: "client_left"}
_CAUSES = (
    *_CAUSES_BY_STATUS.values(),
    "bad_request",
    "model",
    "search",
    "pipeline",
    "judge",
    "shutdown",
    "too_many_ratings",
)
_DROPS = {
    "scores": ("queue_full", "shutdown", "error"),
    **dict.fromkeys(("record", "rating"), ("log_failed", "log_stalled")),
}


class Metrics:
    """Known series begin at 0, or Prometheus would miss their first rise."""

    def __init__(self, scores: Collection[str]) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, about: str, **known: Collection[str]) -> Counter:
            made = Counter(f"craig_{name}_total", about, list(known), registry=registry)
            for values in itertools.product(*known.values()) if known else ():
                made.labels(*values)
            return made

        def histogram(name: str, about: str, buckets: Collection[float], label: str, *known: str) -> Histogram:
            made = Histogram(f"craig_{name}", about, [label], buckets=[*buckets], registry=registry)
            for value in known:
                made.labels(value)
            return made

        names, stages = [*scores, "overall"], ("rephraser", "retriever", "generator", "evaluator")
        self._requests = counter("requests", "Requests.", route=("chat", "feedback"), status=["200"])
        self._request_seconds = histogram("request_seconds", "Time to a reply's end.", _SECONDS, "route", "chat")
        self.errors = counter("errors", "Requests and scorings that failed.", cause=_CAUSES)
        self._stage_seconds = histogram("stage_seconds", "Time in each stage.", _SECONDS, "stage", *stages)
        self._tokens = counter("tokens", "Tokens read and written.", stage=stages, kind=("prompt", "completion"))
        self._score = histogram("score", "Scores, from 0 to 1.", _TENTHS, "metric", *names)
        self._outcomes = counter("scorings", "How scores ended.", metric=names, status=("scored", "skipped", "failed"))
        self._unsure = counter("unsure_scores", "Scores that rest on an unsure verdict.", metric=scores)
        self._estimate = histogram("estimate", "Estimates, which are no scores.", _TENTHS, "metric", "context_recall")
        self._diagnoses = counter("diagnoses", "Findings about scored answers.", code=CODES)
        self._answers = counter("judged_answers", "Answers, as the judge read them.", outcome=("answered", "declined"))
        self.late = counter("late_scores", "Replies that went out before their inline scores were ready.")
        self.feedback = counter("feedback", "Users' ratings.", rating=("up", "down"))
        self.dropped = counter("dropped", "What was not computed or not kept.", what=(), cause=())
        for what, causes in _DROPS.items():
            for cause in causes:
                self.dropped.labels(what, cause)
        self.queues = Gauge("craig_queue_length", "What is at work or waiting.", ["queue"], registry=registry)
        self.up = Gauge("craig_part_up", "Whether a part of the service works.", ["part"], registry=registry)
        self.index_age = Gauge("craig_index_age_seconds", "Time since an update last finished.", registry=registry)
        self.index_chunks = Gauge("craig_index_chunks", "Chunks in the index.", registry=registry)

    def note_request(self, route: str, status: int, seconds: float) -> None:
        """The cause of a failure of the server's own is counted where it is known."""
        self._requests.labels(route, str(status)).inc()
        if status == 200:
            self._request_seconds.labels(route).observe(seconds)
        elif (route, status) == ("feedback", 429):
            self.errors.labels("too_many_ratings").inc()
        elif 400 <= status < 500:
            self.errors.labels(_CAUSES_BY_STATUS.get(status, "bad_request")).inc()

    def note_usage(self, usage: Mapping[str, Usage]) -> None:
        for stage, used in usage.items():
            if "seconds" in used:
                self._stage_seconds.labels(stage).observe(used["seconds"])
            self._tokens.labels(stage, "prompt").inc(max(0, used.get("prompt_tokens") or 0))
            self._tokens.labels(stage, "completion").inc(max(0, used.get("completion_tokens") or 0))

    def note_scores(self, record: Record) -> None:
        for name, (status, value) in score_statuses(record).items():
            self._outcomes.labels(name, status).inc()
            if value is not None:
                self._score.labels(name).observe(value)
                if name in record["evidence"] and unsure_behind(record["evidence"][name]):
                    self._unsure.labels(name).inc()
        for name, estimate in record.get("estimates", {}).items():
            if estimate is not None:
                self._estimate.labels(name).observe(estimate)
        for code in codes_of(record):
            self._diagnoses.labels(code).inc()
        if refusals := refusals_in(record["evidence"]):
            self._answers.labels("declined" if any(refusals) else "answered").inc()
