"""The questions that a response answers."""

import asyncio
import math
import re

from haystack.dataclasses import ChatMessage

from ..._text.claims import short_answer
from ..._text.outline import plain
from ..._text.sentences import pieces
from ..._text.words import language, question_key
from .._task import JudgeTask, Question, Sentence
from . import _prompts as prompts
from ._models import Models
from ._support import DOUBT_OF_A_MODEL
from ._thresholds import Thresholds

_PART = 600  # characters that one question is written from
_LABEL = re.compile(r"^\w+: ")  # such as "Frage: "


async def _written(text: str, lang: str, models: Models, task: JudgeTask) -> str:
    messages = [ChatMessage.from_system(prompts.WRITE_QUESTION[lang]), ChatMessage.from_user(text)]
    asked, mark, _ = plain(await models.chat_model.write(messages, task.meter, task.question)).partition("?")
    return (_LABEL.sub("", asked) + mark).strip('"„“” ') or text


async def questions(
    sentences: list[Sentence], count: int, models: Models, thresholds: Thresholds, task: JudgeTask
) -> list[Question]:
    """The user's own question if the model finds it answered, and one written blind for each part of the response.

    "72 hours" answers no question but its own, so a phrase that is on topic gets that one alone.
    """
    claims = [short_answer(sentence.text) for sentence in sentences if sentence.kind == "claim"]
    said = " ".join(answer for _, answer in claims)
    if not claims or question_key(said) == question_key(task.question):
        return [Question(short_answer(sentences[0].text)[1], noncommittal=True)]
    parts = pieces(said, _PART)
    asked = prompts.REPLY.format(question=task.question[-300:], reply=parts[0])
    strength = (await models.yes_log_odds(prompts.ON_TOPIC, [asked], task))[0] - thresholds.on_topic
    unsure, own = abs(strength) < DOUBT_OF_A_MODEL, [task.question] * (strength > 0)
    room = 0 if own and all(question for question, _ in claims) else count - len(own)
    spread = parts[:: math.ceil(len(parts) / room)] if room else []
    lang = language(said) or language(task.question) or "en"
    written = await asyncio.gather(*(_written(part, lang, models, task) for part in spread))
    return [Question(text, unsure=unsure and not place) for place, text in enumerate(own + written)]
