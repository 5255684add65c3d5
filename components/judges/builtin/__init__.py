"""A judge in which a small chat model reads each statement, and a trained head tells from its states what holds."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, cast

from haystack import tracing
from haystack.utils import Secret
from pydantic import BeforeValidator

from ..._core.loop import wait
from ..._core.versions import VERSIONS
from ...checks import Text, UrlWithQuery, checked_settings
from ...errors import InputError
from ...models.local._hub import revisions
from ...models.local._runtime import Kind, Precision, arithmetic
from ...models.local._states import HEADS_MODEL
from ...records import Estimate, Record, Turn, Verdict
from ...rephraser import QueryRephraser
from ...rephraser._head import method_digest
from .._base import Judge
from .._task import JudgeTask, Question, Sentence
from ._answerable import estimate
from ._chat_model import LocalChatModel, ServerChatModel
from ._heads import read_heads, shipped
from ._kinds import Sorter
from ._lessons import METRICS, Adaptation, Label, adapt
from ._matching import match, split
from ._models import Models
from ._questions import questions
from ._support import verify
from ._thresholds import GRANITE, Thresholds

_NO_HEADS = "only Granite 3.3 2B in this process has heads. On a server, or with another model, its Yes or No decides."


def _span(step: str) -> contextlib.AbstractContextManager[Any]:
    return tracing.tracer.trace("craig.judge.call", tags={"haystack.component.name": f"judge: {step}"})


class BuiltinJudge(Judge):
    """Judges English and German answers with a small chat model, in this process or on a server with `logprobs`.

    ```python
    AnswerEvaluator(judge=BuiltinJudge())  # the default
    AnswerEvaluator(judge=BuiltinJudge(url="http://localhost:11434/v1", model="granite3.3:2b"))
    ```
    """

    languages = ("en", "de")

    @checked_settings
    def __init__(
        self,
        *,
        model: Text = "ibm-granite/granite-3.3-2b-instruct",
        url: UrlWithQuery | None = None,
        api_key: Secret | None = Secret.from_env_var("CRAIG_JUDGE_API_KEY", strict=False),
        fitted: bool | None = None,
        head: Annotated[Text, BeforeValidator(str)] | None = None,
        entailment_model: Text = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
        similarity_model: Text = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        ranking_model: Text = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        precision: Precision = "auto",
        device: str | None = None,
    ) -> None:
        """
        :param model: The chat model that reads: a Hugging Face name or a folder, or its name on the server.
        :param url: An OpenAI-compatible server that runs `model`. The small models still run here.
        :param api_key: Sent to that server as a bearer key where it is set.
        :param fitted: Whether to use what was fitted for Granite 3.3 2B, or to let the model's own Yes or No decide.
            By default the model's name tells. The heads apply only in this process, as a server shows no inner states.
        :param head: A file that `craig calibrate --fit` wrote, in place of the shipped heads.
        :param entailment_model: A classifier with the labels entailment and contradiction, as one input of a head.
        :param similarity_model: A sentence-transformers model that finds the passage for a statement.
        :param ranking_model: A cross-encoder that finds the lines to read for an estimate. No score depends on it.
        :param precision: `auto`, `int8`, `bfloat16` or `float32`. Only `float32` is the same on every machine.
        :param device: A torch device. By default a GPU where there is one.
        """
        self.model = model
        self.url = url
        self.api_key = api_key
        self.fitted = fitted
        self.head = head
        self.entailment_model = entailment_model
        self.similarity_model = similarity_model
        self.ranking_model = ranking_model
        self.precision = precision
        self.device = device
        self._thresholds = GRANITE if (HEADS_MODEL.search(model) if fitted is None else fitted) else Thresholds()
        chat_model = (
            ServerChatModel(self.url, model, self.api_key) if self.url else LocalChatModel(model, precision, device)
        )
        heads = shipped() if self._thresholds is GRANITE and not self.url else None
        if self.head:
            if not heads:
                raise InputError(f"head is set, but {_NO_HEADS} Remove it.")
            heads = read_heads(self.head)
        self._models = Models(chat_model, heads, entailment_model, similarity_model, ranking_model, precision, device)
        self._rephraser = QueryRephraser(chat_model.for_follow_ups())
        self._sorter = Sorter(self._models, self._thresholds)

    @property
    def has_heads(self) -> bool:
        """Whether trained heads decide, and so its verdicts have a `probability`."""
        return self._models.heads is not None

    def warm_up(self) -> None:
        """Load the models, downloading them if need be."""
        self._models.load()
        self._sorter.learnt  # noqa: B018 (computed once)

    def identity(self) -> dict[str, Any]:
        """The method's version, the heads, the models, any server, and the arithmetic on this machine."""
        here: dict[Kind, str] = {} if self.url else {"chat_model": self.model}
        trained = {}
        if heads := self._models.heads:
            here["classifier"] = self.entailment_model
            trained = {"heads": heads.digest, "entailment_model": self.entailment_model}
        return {
            "type": "builtin",
            "method": VERSIONS["builtin_judge"],
            "model": self.model,
            "on_server": bool(self.url),
            **({"url": self.url} if self.url else {}),
            "fitted": self._thresholds is GRANITE,
            **trained,
            "follow_ups": method_digest(),
            "similarity_model": self.similarity_model,
            "precision": arithmetic(here, self.precision, self.device) if here else None,
        } | super().identity()

    def revisions(self) -> dict[str, str]:
        """Of the models that run here. One on a server is asked about a fixed sample, and its server about it."""
        chat_model = self._models.chat_model
        read_by = (
            wait(chat_model.weights()).revisions() if isinstance(chat_model, ServerChatModel) else revisions(self.model)
        )
        return read_by | revisions(self.similarity_model, *[self.entailment_model] * bool(self._models.heads))

    async def resolve(self, history: list[Turn], task: JudgeTask) -> str:
        """As a `QueryRephraser` with the judge's own model does."""
        with _span("resolve"):
            output = await self._rephraser.run_async(task.question, cast("list[Any]", history))
        account = output["rephrasing"]
        task.meter.calls += account["usage"]["calls"]
        task.meter.add_tokens(account)
        if account["status"] == "fallback":
            task.notes["resolve"] = f"The question was judged as it stands. {account['reason']}"
        return str(output["question"])

    async def kinds(self, text: str, task: JudgeTask) -> list[Sentence]:
        """A sentence that declines and also advises is a claim."""
        with _span("kinds"):
            return await task._once(("sorted", id(self), text), lambda: self._sorter.sort(text, task))

    async def statements(self, text: str, task: JudgeTask) -> list[str]:
        """The text's claims, or all its sentences if it makes none."""
        sentences = await self.kinds(text, task)
        return [part.text for part in sentences if part.kind == "claim"] or [part.text for part in sentences]

    async def verify(self, statements: list[str], chunks: list[str], task: JudgeTask) -> list[Verdict]:
        """Each verdict names the lines that come nearest to its statement, and their chunk."""
        with _span("verify"):
            return await verify(statements, chunks, self._models, task)

    async def split_reference(self, statements: list[str], task: JudgeTask) -> list[str]:
        """A sentence that lists steps or items becomes one fact for each."""
        with _span("split"):
            return await split(statements, self._models, task)

    async def classify(self, response: list[str], reference: list[str], task: JudgeTask) -> list[Verdict]:
        """A missing statement says whether the response contradicts it."""
        with _span("classify"):
            return await match(response, reference, self._models, task)

    async def estimate_recall(self, chunks: list[str], task: JudgeTask) -> Estimate:
        """Names the passage that was read, and its chunk."""
        with _span("estimate"):
            return await estimate(chunks, self._models, self._thresholds, task)

    async def questions(self, response: str, count: int, task: JudgeTask) -> list[Question]:
        """At most `count`, in the response's language. The first is the user's own, if the response deals with it."""
        # The evaluator, which also sees the chunks, may have sorted them already.
        sentences = await task._once(("kinds", response), lambda: self.kinds(response, task))
        with _span("question"):
            return await questions(sentences, count, self._models, self._thresholds, task)

    @contextlib.contextmanager
    def learning(self, metric: str) -> Iterator[Callable[[Sequence[tuple[Record, Label]]], Adaptation]]:
        """Gives a function that adapts the metric's head to records with labels. `craig.calibrate` shows its use.

        What is judged meanwhile is kept in memory, so that it need not be read again.
        """
        if not self._models.heads:
            raise InputError(f"There is no head to fit: {_NO_HEADS}")
        if metric not in METRICS:
            raise InputError(f"No head decides {metric}. Fit one to labels for {', '.join(METRICS)}.")
        self._models.noted = {}
        try:
            yield lambda labelled: wait(adapt(metric, labelled, self._models))
        finally:
            self._models.noted = None
