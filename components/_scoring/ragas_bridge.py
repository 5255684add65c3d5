"""A session as ragas' metrics see it: as their model and their embedder."""

from dataclasses import dataclass
from typing import Any

from ragas.embeddings.base import BaseRagasEmbedding
from ragas.llms.base import InstructorBaseRagasLLM

from haystack_integrations.components.evaluators.ragas import RagasEvaluator

from .._loop import wait
from ..judges._contract import Model
from ..models._embedding import embed
from .session import Session


class _Input(str):
    """Stands where ragas expects a prompt, and carries the prompt's typed input to the judge instead."""

    step: str
    fields: Any


@dataclass(frozen=True)
class _TypedPrompt:
    """Replaces a prompt attribute of a ragas metric."""

    step: str

    def to_string(self, fields: Any) -> str:
        prompt = _Input(self.step)
        prompt.step, prompt.fields = self.step, fields
        return prompt


class RagasModels(InstructorBaseRagasLLM, BaseRagasEmbedding):
    def __init__(self, session: Session) -> None:
        BaseRagasEmbedding.__init__(self)
        self._session = session
        self._questions_served = 0

    async def agenerate(self, prompt: str, response_model: type[Model]) -> Model:
        session = self._session
        if not isinstance(prompt, _Input):
            return await session.complete(prompt, response_model)
        reply: dict[str, Any]
        if prompt.step == "statements":
            text = prompt.fields.answer
            reply = {"statements": await (session.claims() if text == session.response else session.statements(text))}
        elif prompt.step == "classify":
            verdicts = await session.classes()
            reply = {label: [v for v in verdicts if v["label"] == label] for label in ("TP", "FP", "FN")}
        elif prompt.step == "attribute":
            reply = {"classifications": [{**v, "attributed": v["verdict"]} for v in await session.attributions()]}
        elif prompt.step == "verify":
            reply = {"statements": await session.verdicts()}
        else:
            question = (await session.questions())[self._questions_served]
            self._questions_served += 1
            reply = {"question": question.text, "noncommittal": int(question.noncommittal)}
        return response_model.model_validate(reply)

    def generate(self, prompt: str, response_model: type[Model]) -> Model:
        return wait(self.agenerate(prompt, response_model))

    async def aembed_text(self, text: str, **kwargs: Any) -> list[float]:
        return await self._session.vectors([text])[0]

    def embed_text(self, text: str, **kwargs: Any) -> list[float]:
        return embed(self._session.embedder, [text], queries=True)[0]


async def through_ragas(metric: Any, session: Session, **prompts: str) -> Any:
    """The metric's value, with the named prompt attributes routed to the judge's typed steps."""
    for attribute, step in prompts.items():
        setattr(metric, attribute, _TypedPrompt(step))
    sample = session.sample
    output = await RagasEvaluator([metric]).run_async(
        query=sample.user_input,
        response=sample.response,
        documents=None if sample.retrieved_contexts is None else list(session.chunks),
        reference=sample.reference,
    )
    return output["result"][metric.name].value
