"""The component that scores an answer."""

import asyncio
import copy
import logging
import threading
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, Literal

from haystack import Document, GeneratedAnswer, component
from haystack.dataclasses import ChatMessage
from ragas.metrics.result import MetricResult

from . import checks
from ._core.activity import announce
from ._core.digest import digest
from ._core.lifecycle import call_if_present
from ._core.loop import on_loop, wait
from ._core.serialisation import Serialisable, output_settings
from ._core.shared_work import Store
from ._core.user_code import as_failure
from ._core.versions import VERSIONS
from ._scoring.core_metrics import CORE
from ._scoring.extras import by_name, extra_metric, written
from ._scoring.inputs import read_inputs, resolve, without_marks
from ._scoring.metric import Metric
from ._scoring.outcomes import Result, outcome
from ._scoring.session import Options, Sample, Session
from ._scoring.topic import add_topic
from ._text.words import question_key
from .checks import Component, Count, Names, PathText, Share, checked, checked_settings
from .errors import CraigError, InputError, JudgeError, ServiceError
from .judges._base import Judge, whole_identity
from .judges._task import JudgeTask
from .judges.builtin import BuiltinJudge
from .judges.llm import LLMJudge
from .models._any_embedder import embed, model_name, model_revision, probe_vector
from .models.embedder import LocalEmbedder
from .models.local._model_thread import as_one_caller
from .records import Turn, new_evidence
from .stock_outputs import Message
from .testsets._rows import Row, rows_by_question

logger = logging.getLogger(__name__)
_SCORING_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_warming = threading.RLock()
Response = list[ChatMessage] | list[GeneratedAnswer] | str


def _as_judge(judge: Any) -> Judge:
    if judge is None or isinstance(judge, Judge):
        return BuiltinJudge() if judge is None else judge
    if isinstance(judge, type) or not hasattr(judge, "run"):
        raise InputError(
            "judge must be a Haystack component that chats, or an instance of a Judge (in YAML: "
            f"{{type: module.Class, init_parameters: ...}}), not {judge!r}."
        )
    return LLMJudge(judge)


@component
class AnswerEvaluator(Serialisable):
    """Scores an answer with ragas' answer correctness, context recall, answer relevancy and faithfulness.

    Its `query`, `response`, `documents`, `reference` and `result` are those of ragas-haystack's `RagasEvaluator`. A
    metric that is skipped or fails has the value None and a reason; the `Evidence` is in the result's
    `traces["output"]["evidence"]`. Without a reference, that of context recall holds an `estimate`.

    ```python
    result = AnswerEvaluator().run(
        query="Which port does IMAP use?",
        response="IMAP uses port 143.",
        documents=["Mail is fetched over IMAP on port 143."],
        reference="Port 143.",
    )["result"]
    result["faithfulness"].value
    ```
    """

    @checked_settings
    def __init__(
        self,
        judge: Any = None,
        embedder: Component | None = None,
        *,
        metrics: Names | None = None,
        extra_metrics: dict[str, Any] | list[str] | None = None,
        factuality: Literal["f1", "ratio"] = "f1",
        factual_weight: Share = 0.75,
        noncommittal: Literal["any", "all"] = "any",
        question_count: Count = 3,
        testset: PathText | None = None,
        testset_columns: dict[str, Any] | None = None,
    ) -> None:
        """
        :param judge: A `BuiltinJudge` (the default), an `LLMJudge` or a chat generator to make one from, or
            your own `Judge`.
        :param embedder: Any Haystack embedder, for the cosines. By default a multilingual local one.
        :param metrics: The metrics to compute; the others are skipped. By default all.
        :param extra_metrics: Further scores by name. Each is a function, or `{function: module.name}`; a
            `{rubric: criteria}` for an LLM judge; or a class of `ragas.metrics.collections`, as its name or as `type`
            and `init_parameters`. A list gives names alone, such as `["citation_support"]`.
        :param factuality: `f1`, as in ragas, or `ratio`, which is TP / (TP + FP + FN).
        :param factual_weight: The factual part's share of answer correctness. The cosine has the rest.
        :param noncommittal: Relevancy is 0 when `any` generated question is noncommittal, or only when `all` are.
        :param question_count: How many questions relevancy generates.
        :param testset: A test set in which to look up the reference of a question that comes without one.
        :param testset_columns: That file's own headers by field, such as `{reference: Lösung}`.
        """
        self.judge = _as_judge(judge)
        if embedder is None:
            embedder = LocalEmbedder(_SCORING_MODEL, precision="float32")
        self.embedder = embedder
        self.extra_metrics = by_name(extra_metrics)
        self.factuality = factuality
        self.factual_weight = factual_weight
        self.noncommittal = noncommittal
        self.question_count = question_count
        self.testset = testset
        self.testset_columns = testset_columns or {}
        self._extras = {name: extra_metric(name, entry) for name, entry in self.extra_metrics.items()}
        self._metrics: dict[str, Metric] = {**CORE, **self._extras}
        self.metrics = self._checked(metrics)
        self._rows: dict[str, Row] | None = None
        self._replies: tuple[Store, str] | None = None  # a store, and this judge's name in it
        self._warm = False
        self._judge_failure: JudgeError | None = None
        for name, extra in self._extras.items():
            if extra.prompts_judge and type(self.judge).complete is Judge.complete:
                raise InputError(f"extra_metrics.{name} needs an LLM judge. Set one, for instance with --judge-url.")
            extra.check(self._session(Sample(""), JudgeTask("")))

    @property
    def metric_names(self) -> list[str]:
        """The four, then the extra ones."""
        return list(self._metrics)

    def _checked(self, metrics: Sequence[str] | None) -> list[str] | None:
        metrics = checked("metrics", metrics, Names | None)
        return None if metrics is None else [checks.one_of("metric", name, self._metrics) for name in metrics]

    def _chosen(self, metrics: list[str] | None) -> dict[str, Metric]:
        wanted = self.metrics if metrics is None else self._checked(metrics)
        return {name: metric for name, metric in self._metrics.items() if wanted is None or name in wanted}

    def read_testset(self) -> None:
        """Check and read the test set, if there is one. `warm_up` does this too, and then loads the models."""
        if self.testset and self._rows is None:
            self._rows = rows_by_question(self.testset, self.testset_columns)

    def warm_up(self) -> None:
        """Read the test set and load the models. A model that will not load fails the scores, not the answer."""
        self._warm_up(self._chosen(None))

    def _warm_up(self, metrics: dict[str, Metric]) -> None:
        self.read_testset()
        if self._warm or not any(metric.uses_judge for metric in metrics.values()):
            return
        with _warming:
            if self._warm:
                return
            try:
                call_if_present("warm_up", self.judge)
                self._judge_failure = None
            except (Exception, SystemExit) as error:
                ours = type(self.judge).warm_up in (BuiltinJudge.warm_up, LLMJudge.warm_up)
                if ours and isinstance(error, InputError):
                    raise
                # Our models load when they are needed, so the steps that can do without this one still work.
                if not (ours and isinstance(error, ServiceError)):
                    self._judge_failure = as_failure(error, "warm_up")
                    return
                logger.warning("%s", error)
            try:
                if any(metric.uses_embedder for metric in metrics.values()):
                    call_if_present("warm_up", self.embedder)
            except ServiceError as error:
                logger.warning("%s", error)
            self._warm = True

    def share_work(self, store: Store) -> None:
        """Keep each of the judge's replies in the store, and take those that were given under the same yardstick."""
        self._replies = store, digest(self.yardstick())

    def close(self) -> None:
        """Release the judge's cache and connections."""
        call_if_present("close", self.judge, self.embedder)
        self._warm = False

    def yardstick(self, *, revisions: bool = True) -> dict[str, Any]:
        """All that decides a score. Runs can be compared only where it is equal.

        :param revisions: With false, no server is asked about its weights.
        """
        return {
            "rules": VERSIONS["scoring"],
            "ragas": version("ragas"),
            "judge": whole_identity(self.judge),
            "embedder": output_settings(self.embedder),
            "revisions": self.judge.revisions() | self._embedder_revision() if revisions else {},
            "extra_metrics": {name: extra.identity() for name, extra in self._extras.items()},
            "factuality": self.factuality,
            "factual_weight": self.factual_weight,
            "noncommittal": self.noncommittal,
            "question_count": self.question_count,
        }

    def _embedder_revision(self) -> dict[str, Any]:
        """For another embedder than ours, a part of a fixed sentence's vector."""
        if isinstance(self.embedder, LocalEmbedder):
            return {model_name(self.embedder): revision} if (revision := model_revision(self.embedder)) else {}
        try:
            return {"server.vector": [round(float(value), 3) for value in probe_vector(self.embedder)[:32]]}
        except CraigError:
            return {}

    def vectors(self, texts: list[str]) -> list[list[float]]:
        """What its cosines are computed from."""
        call_if_present("warm_up", self.embedder)
        return embed(self.embedder, texts, queries=True)

    def to_dict(self) -> dict[str, Any]:
        """Every setting, with a function as its full name."""
        twin = copy.copy(self)
        twin.extra_metrics = {name: written(name, entry) for name, entry in self.extra_metrics.items()}
        return Serialisable.to_dict(twin)

    @component.output_types(result=dict[str, MetricResult])
    def run(
        self,
        query: str | None = None,
        response: Response | None = None,
        documents: list[Document | str] | None = None,
        reference: str | None = None,
        metrics: list[str] | None = None,
        unanswerable: bool | None = None,
        history: list[Message] | None = None,
        rephrasing: dict[str, Any] | None = None,
    ) -> dict[str, dict[str, MetricResult]]:
        """
        :param query: The question.
        :param response: The answer to score: a text, a generator's replies, an agent's messages, or the answers of an
            `AnswerBuilder`. Reasoning at its start is taken off.
        :param documents: The chunks that the answer was written from. By default those of an `AnswerBuilder`'s
            answer, or what an agent's tools returned.
        :param reference: The expected answer. A blank one counts as none.
        :param metrics: Replaces the setting for this call.
        :param unanswerable: Whether the documents hold no answer. By default the judge reads that from the reference.
        :param history: The messages before the question, oldest first. The judge resolves a follow-up with them.
        :param rephrasing: The rephraser's account. With a history, the judge starts from its `original` question.
        """
        self._warm_up(chosen := self._chosen(metrics))
        return wait(
            self._score(read_inputs(query, response, documents, history), reference, unanswerable, chosen, rephrasing)
        )

    @component.output_types(result=dict[str, MetricResult])
    async def run_async(
        self,
        query: str | None = None,
        response: Response | None = None,
        documents: list[Document | str] | None = None,
        reference: str | None = None,
        metrics: list[str] | None = None,
        unanswerable: bool | None = None,
        history: list[Message] | None = None,
        rephrasing: dict[str, Any] | None = None,
    ) -> dict[str, dict[str, MetricResult]]:
        """Like `run`."""
        chosen = self._chosen(metrics)
        if not self._warm:
            await asyncio.to_thread(self._warm_up, chosen)
        return await on_loop(
            self._score(read_inputs(query, response, documents, history), reference, unanswerable, chosen, rephrasing)
        )

    def _task(self, question: str, history: list[Turn]) -> JudgeTask:
        task = JudgeTask(question, question_count=self.question_count, history=history)
        task._replies = self._replies and (self.judge, *self._replies)
        return task

    def _session(self, given: Sample, task: JudgeTask, failure: JudgeError | None = None) -> Session:
        options = Options(self.factuality, self.factual_weight, self.noncommittal, self.question_count)
        return Session(given, without_marks(given), options, self.judge, self.embedder, task, failure)

    async def _score(
        self,
        inputs: dict[str, Any],
        reference: str | None,
        unanswerable: bool | None,
        chosen: dict[str, Metric],
        rephrasing: dict[str, Any] | None,
    ) -> dict[str, dict[str, MetricResult]]:
        checked("unanswerable", unanswerable, bool | None)
        announce("Scoring the answer")
        as_one_caller()
        task = self._task(inputs["query"], inputs.get("history", []))
        failure = self._judge_failure
        if task.history and not failure and any(metric.uses_judge for metric in chosen.values()):
            failure = await resolve(self.judge, task, (rephrasing or {}).get("original"))
        if task.question != inputs["query"]:
            inputs |= {"query": task.question, "follow_up": inputs["query"]}
        if reference is None or not str(reference).strip():
            rows = self._rows or {}
            row = rows.get(question_key(task.question)) or rows.get(question_key(inputs.get("follow_up", "")))
            reference = row.reference if row else None
            unanswerable = row.unanswerable if row and unanswerable is None else unanswerable
        inputs["reference"] = None if reference is None else checks.whole_characters(str(reference))
        if unanswerable is not None:
            inputs["unanswerable"] = unanswerable
        chunks = None if "chunks_unknown" in inputs else [document.content or "" for document in inputs["documents"]]
        given = Sample(task.question, inputs["response"], inputs["reference"], chunks, unanswerable)
        session = self._session(given, task, failure)
        try:
            outcomes = await asyncio.gather(*(outcome(name, metric, session) for name, metric in chosen.items()))
            found = dict(zip(chosen, outcomes, strict=True))
            await add_topic({name: evidence for name, (_, evidence) in found.items()}, session)
        finally:
            session.end()
        for _, evidence in outcomes:
            if session.unanswerable and evidence["status"] != "skipped":
                evidence["unanswerable"] = True
        usage = session.task.meter.read()
        results: dict[str, MetricResult] = {}
        for name in self._metrics:
            value, evidence = found.get(name) or (None, new_evidence("skipped", "The metric was not selected."))
            traces = {"input": inputs, "output": {"evidence": evidence, "usage": usage}}
            results[name] = Result(value, evidence["reason"], traces)
        return {"result": results}
