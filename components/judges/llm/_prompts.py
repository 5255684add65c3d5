"""ragas' prompts and ours for estimates and follow-ups, with the user's replacements."""

import copy
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from ragas.metrics.collections.answer_correctness.util import CorrectnessClassifierPrompt, StatementGeneratorPrompt
from ragas.metrics.collections.answer_relevancy.util import AnswerRelevancePrompt
from ragas.metrics.collections.context_recall.util import ContextRecallPrompt
from ragas.metrics.collections.faithfulness.util import NLIStatementPrompt
from ragas.prompt.metrics.base_prompt import BasePrompt

from ... import checks
from ..._core.digest import digest
from ...errors import InputError
from ._replies import BEST_RATING


class AnswerabilityInput(BaseModel):
    question: str
    passages: str


class AnswerabilityOutput(BaseModel):
    reason: str
    rating: int = Field(ge=0, le=BEST_RATING)


class _AnswerabilityPrompt(BasePrompt[AnswerabilityInput, AnswerabilityOutput]):
    input_model, output_model = AnswerabilityInput, AnswerabilityOutput
    instruction = (
        "Rate whether the passages hold the answer to the question. Use nothing that you know yourself. "
        "4: they give the whole answer. 3: they give most of it, or it follows from them. 2: they give a part of it. "
        "1: they are on the topic, but lack what is asked. 0: they are about something else. "
        "Give the reason in one short sentence."
    )
    examples = [  # noqa: RUF012 - ragas' own class attribute
        (
            AnswerabilityInput(question="How heavy is the scanner?", passages="The scanner is 40 cm wide and grey."),
            AnswerabilityOutput(reason="They describe the scanner, but not its weight.", rating=1),
        ),
        (
            AnswerabilityInput(question="Who signs off trips?", passages="Travel needs the team lead's approval."),
            AnswerabilityOutput(reason="They name the team lead.", rating=4),
        ),
    ]


class FollowUpInput(BaseModel):
    conversation: list[str]
    last_message: str


class FollowUpOutput(BaseModel):
    stands_alone: bool
    question: str


class _FollowUpPrompt(BasePrompt[FollowUpInput, FollowUpOutput]):
    input_model, output_model = FollowUpInput, FollowUpOutput
    instruction = (
        "Decide whether the user's last message can be understood without the conversation. Users often change the "
        "topic. If it can, copy it. If it points back or leaves its subject out, write it as a question that stands "
        "alone: put in what it refers to, change nothing else, and keep its language. Never answer it."
    )
    examples = [  # noqa: RUF012 - ragas' own class attribute
        (
            FollowUpInput(
                conversation=["user: How do I descale the kettle?", "assistant: Boil it with citric acid."],
                last_message="How often should I do that?",
            ),
            FollowUpOutput(stands_alone=False, question="How often should I descale the kettle?"),
        ),
        (
            FollowUpInput(
                conversation=["user: Was kostet die Jahreskarte?", "assistant: Sie kostet 90 Euro."],
                last_message="Und wer gießt die Rosen?",
            ),
            FollowUpOutput(stands_alone=True, question="Und wer gießt die Rosen?"),
        ),
    ]


_STOCK: dict[str, Any] = {
    "statements": StatementGeneratorPrompt,
    "classify": CorrectnessClassifierPrompt,
    "attribute": ContextRecallPrompt,
    "verify": NLIStatementPrompt,
    "question": AnswerRelevancePrompt,
    "resolve": _FollowUpPrompt,
    "estimate": _AnswerabilityPrompt,
}


class Prompts:
    """The prompts, by step."""

    def __init__(self, replacements: dict[str, Any]) -> None:
        self._prompts = {step: kind() for step, kind in _STOCK.items()}
        for step, change in replacements.items():
            prompt = self._prompts[checks.one_of("prompt", step, _STOCK)]
            parts: dict[str, Any] = (
                {"instruction": change}
                if isinstance(change, str)
                else checks.checked(f"prompts.{step}", change, dict[str, Any])
            )
            for part in parts:
                checks.one_of(f"part of prompts.{step}", part, ["instruction", "examples"])
            instruction = parts.get("instruction", prompt.instruction)
            prompt.instruction = checks.checked(f"prompts.{step}", instruction, checks.Text)
            if "examples" in parts:
                try:
                    prompt.examples = [
                        (prompt.input_model(**example["input"]), prompt.output_model(**example["output"]))
                        for example in parts["examples"]
                    ]
                except (ValidationError, KeyError, TypeError):
                    raise InputError(
                        f"Each of prompts.{step}.examples needs an input with {list(prompt.input_model.model_fields)} "
                        f"and an output with {list(prompt.output_model.model_fields)}."
                    ) from None

    def render(self, step: str, fields: dict[str, Any], remarks: list[str]) -> str:
        """ragas' text. Remarks follow the instruction, so that the prompt still ends with its input."""
        prompt = copy.copy(self._prompts[step])
        prompt.instruction = "\n".join([prompt.instruction, *remarks])
        return str(prompt.to_string(prompt.input_model(**fields)))

    def shape(self, step: str) -> type[BaseModel]:
        shape: type[BaseModel] = self._prompts[step].output_model
        return shape

    def identity(self) -> dict[str, str]:
        """Of those that decide a score."""
        return {
            step: digest([prompt.instruction, [[part.model_dump() for part in pair] for pair in prompt.examples]])
            for step, prompt in self._prompts.items()
            if step != "estimate"
        }
