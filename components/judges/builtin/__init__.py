"""A judge in which a small chat model reads each statement, and code checks what is exact."""

import contextlib
import logging
import re
from typing import Any

from haystack import tracing
from haystack.utils import Secret

from ... import checks
from ..._loop import wait
from ...models._hub import revisions
from ...models._runtime import Kind, arithmetic, check_precision
from ...records import Estimate, Verdict
from .._base import Judge
from .._task import JudgeTask, Question, Sentence
from ._answerable import estimate
from ._fit import GRANITE, Fit
from ._kinds import Sorter
from ._matching import match
from ._models import Models
from ._questions import questions
from ._readers import LocalReader, ServerReader
from ._support import read, verdict_on

logger = logging.getLogger(__name__)
# Raise when a change to prompts, passages or thresholds can change a score. `tests/golden` fails if that is forgotten.
_METHOD = 2
_MEASURED = re.compile(r"granite\W?3\.3\W2b", re.I)  # as Hugging Face, Ollama and GGUF files name it
_FORMER_QUESTION_MODEL = "google/flan-t5-base"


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

    def __init__(
        self,
        *,
        model: str = "ibm-granite/granite-3.3-2b-instruct",
        url: str | None = None,
        api_key: Secret | None = Secret.from_env_var("CRAIG_JUDGE_API_KEY", strict=False),
        fitted: bool | None = None,
        entailment_model: str = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
        similarity_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        ranking_model: str = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        question_model: str | None = None,
        precision: str = "auto",
        device: str | None = None,
    ) -> None:
        """
        :param model: The chat model that reads: a Hugging Face name or a folder, or its name on the server.
        :param url: An OpenAI-compatible server that runs `model`. The small models still run here.
        :param api_key: Sent to that server as a bearer key where it is set.
        :param fitted: Whether to use the thresholds fitted for Granite 3.3 2B, or to let the model's own Yes or No
            decide. By default the model's name tells.
        :param entailment_model: A classifier with the labels entailment and contradiction.
        :param similarity_model: A sentence-transformers model that finds the passage for a statement.
        :param ranking_model: A cross-encoder that finds the lines to read for an estimate. No score depends on it.
        :param question_model: Has no effect, as `model` writes the questions. Saved graphs may still name it.
        :param precision: `auto`, `int8`, `bfloat16` or `float32`. Only `float32` is the same on every machine.
        :param device: A torch device. By default a GPU where there is one.
        """
        self.model = checks.text("model", model)
        self.url = None if url is None else checks.http_url("url", url, query=True)
        self.api_key = checks.secret("api_key", api_key)
        self.fitted = None if fitted is None else checks.flag("fitted", fitted)
        self.entailment_model = checks.text("entailment_model", entailment_model)
        self.similarity_model = checks.text("similarity_model", similarity_model)
        self.ranking_model = checks.text("ranking_model", ranking_model)
        self.question_model = question_model
        self.precision = check_precision(precision)
        self.device = device
        if question_model not in (None, _FORMER_QUESTION_MODEL):
            logger.warning("question_model has no effect, as the judge's `model` writes the questions. Remove it.")
        self._fit = GRANITE if (_MEASURED.search(model) if fitted is None else fitted) else Fit()
        reader = ServerReader(self.url, model, self.api_key) if self.url else LocalReader(model, precision, device)
        self._models = Models(reader, entailment_model, similarity_model, ranking_model, precision, device)
        self._sorter = Sorter(self._models, self._fit)

    def warm_up(self) -> None:
        """Load the models, downloading them if need be."""
        self._models.load()
        self._sorter.learnt  # noqa: B018 (computed once)

    def identity(self) -> dict[str, Any]:
        """The method's version, the models, their server if they have one, and the arithmetic on this machine."""
        here: dict[Kind, str] = {"classifier": self.entailment_model}
        if not self.url:
            here["chat_model"] = self.model
        return {
            "type": "builtin",
            "method": _METHOD,
            "model": self.model,
            "on_server": bool(self.url),
            **({"url": self.url} if self.url else {}),
            "fitted": self._fit is GRANITE,
            "entailment_model": self.entailment_model,
            "similarity_model": self.similarity_model,
            "precision": arithmetic(here, self.precision, self.device),
        } | super().identity()

    def revisions(self) -> dict[str, str]:
        """Of the models that run here. One on a server is asked about a fixed sample, and its server about it."""
        reader = self._models.reader
        read_by = wait(reader.weights()).revisions() if isinstance(reader, ServerReader) else revisions(self.model)
        return read_by | revisions(self.entailment_model, self.similarity_model)

    async def kinds(self, text: str, task: JudgeTask) -> list[Sentence]:
        """A sentence that declines and also advises is a claim."""
        with _span("kinds"):
            return await task._once(("sorted", id(self), text), lambda: self._sorter.sort(text, task))

    async def statements(self, text: str, task: JudgeTask) -> list[str]:
        """The text's claims, or all its sentences if it makes none."""
        sentences = await self.kinds(text, task)
        return [part.text for part in sentences if part.kind == "claim"] or [part.text for part in sentences]

    async def verify(self, statements: list[str], chunks: list[str], task: JudgeTask) -> list[Verdict]:
        """Each verdict names the passage that was read, and its chunk."""
        with _span("verify"):
            readings = await read(statements, chunks, self._models, self._fit, task)
        return [verdict_on(reading, self._fit) for reading in readings]

    async def classify(self, response: list[str], reference: list[str], task: JudgeTask) -> list[Verdict]:
        """A missing statement says whether the response contradicts it."""
        with _span("classify"):
            return (await match(response, reference, self._models, self._fit, task))(self._fit)

    async def estimate_recall(self, chunks: list[str], task: JudgeTask) -> Estimate:
        """Names the passage that was read, and its chunk."""
        with _span("estimate"):
            return await estimate(chunks, self._models, self._fit, task)

    async def questions(self, response: str, count: int, task: JudgeTask) -> list[Question]:
        """At most `count`, in the response's language. The first is the user's own, if the response deals with it."""
        # The evaluator, which also sees the chunks, may have sorted them already.
        sentences = await task._once(("kinds", response), lambda: self.kinds(response, task))
        with _span("question"):
            return await questions(sentences, count, self._models, self._fit, task)
