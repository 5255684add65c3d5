"""Further metrics from ragas, by their class's name."""

import inspect
from typing import Any

from ragas.embeddings.base import BaseRagasEmbedding
from ragas.llms.base import InstructorBaseRagasLLM
from ragas.metrics import collections

from haystack_integrations.components.evaluators.ragas import RagasEvaluator

from .. import checks
from .._core.loop import wait
from ..errors import InputError
from ..judges._contract import Model
from ..models._any_embedder import embed
from ..records import new_evidence
from .metric import ExtraMetric, Scored
from .session import PARTS, Session

_KINDS = {"response": "ragas-on-response", "retrieved_contexts": "ragas-on-chunks"}


class _SessionModels(InstructorBaseRagasLLM, BaseRagasEmbedding):
    """A session's judge and embedder, as ragas' metrics take them."""

    def __init__(self, session: Session) -> None:
        BaseRagasEmbedding.__init__(self)
        self._session = session

    async def agenerate(self, prompt: str, response_model: type[Model]) -> Model:
        return await self._session.complete(prompt, response_model)

    def generate(self, prompt: str, response_model: type[Model]) -> Model:
        return wait(self.agenerate(prompt, response_model))

    async def aembed_text(self, text: str, **kwargs: Any) -> list[float]:
        return await self._session.vectors([text])[0]

    def embed_text(self, text: str, **kwargs: Any) -> list[float]:
        return embed(self._session.embedder, [text], queries=True)[0]


class RagasMetric(ExtraMetric):
    """A class of `ragas.metrics.collections`, made anew for each sample with that sample's judge."""

    def __init__(self, name: str, description: Any) -> None:
        fields = {"type": description} if isinstance(description, str) else description
        kind = str(fields.get("type")).rsplit(".", 1)[-1]
        try:
            self._class = getattr(collections, checks.one_of("ragas metric", kind, collections.__all__))
        except InputError as error:
            raise InputError(
                f"extra_metrics.{name}: {error} For a metric of your own, write {{function: module.name}} or "
                "{rubric: text}."
            ) from None
        self._name, self._description = name, description
        arguments: Any = fields.get("init_parameters") or {}
        self._arguments = checks.checked(f"extra_metrics.{name}.init_parameters", arguments, dict[str, Any])
        self._takes = inspect.signature(self._class).parameters
        inputs = inspect.signature(self._class.ascore).parameters.values()
        required = [p.name for p in inputs if p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD][1:]
        if unknown := [part for part in required if part not in PARTS]:
            raise InputError(f"extra_metrics.{name} needs {', '.join(unknown)}, which a run lacks. Remove the metric.")
        self.needs = tuple(required)
        self.kinds = ("ragas", *(_KINDS[part] for part in required if part in _KINDS))
        self.prompts_judge, self.uses_embedder = "llm" in self._takes, "embeddings" in self._takes

    def identity(self) -> Any:
        return self._description

    def check(self, session: Session) -> None:
        self._build(session)

    def _build(self, session: Session) -> Any:
        models = {part: _SessionModels(session) for part in ("llm", "embeddings") if part in self._takes}
        try:
            return self._class(name=self._name, **models, **self._arguments)
        except (TypeError, ValueError, ImportError) as error:
            raise InputError(f"extra_metrics.{self._name} cannot be built: {error}") from error

    async def score(self, session: Session) -> Scored:
        metric, sample = self._build(session), session.sample
        output = await RagasEvaluator([metric]).run_async(
            query=sample.user_input,
            response=sample.response,
            documents=None if sample.retrieved_contexts is None else list(session.chunks),
            reference=sample.reference,
        )
        return output["result"][metric.name].value, new_evidence("scored")
