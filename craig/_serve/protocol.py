"""OpenAI's chat format, in and out. The replies' type is fastapi-openai-compat's, as in Hayhooks."""

import json
import re
import time
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from fastapi_openai_compat import ChatCompletion
from haystack.dataclasses import ChatMessage
from pydantic import BaseModel, ConfigDict, ValidationError

from haystack_integrations.components.craig.checks import LONGEST_QUESTION
from haystack_integrations.components.craig.records import Record, Source, Turn
from haystack_integrations.components.craig.testsets import Row

from .front_ends import is_task, keeps_only_usage, source_events

Body = TypeVar("Body", bound=BaseModel)
MODEL = "craig"
_INSTRUCTING = ("system", "developer")
_EXTRAS = ("scores", "overall", "estimates", "diagnosis", "sources", "retrieved_contexts")
_MEANT_AS_FILTERS = ("filters", "filter", "metadata_filter", "metadata_filters")
_ERROR_TYPES = {401: "authentication_error", 429: "rate_limit_error"}


class ApiError(Exception):
    def __init__(self, status: int, message: str, code: str | None = None, param: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code = status, code
        kind = _ERROR_TYPES.get(status, "invalid_request_error" if status < 500 else "server_error")
        self.body = {"error": {"message": message, "type": kind, "param": param, "code": code}}


class _Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: Any = None
    refusal: str | None = None

    def text(self, place: int, *, whole: bool) -> str:
        """Unless it must be `whole`, pictures, sounds and files are passed over."""
        if self.content is None or isinstance(self.content, str):
            return self.content or self.refusal or ""
        if isinstance(self.content, list) and all(isinstance(part, dict) for part in self.content):
            texts = [part.get("text", part.get("refusal")) for part in self.content]
            if not whole or all(isinstance(text, str) for text in texts):
                return "\n".join(text for text in texts if isinstance(text, str))
        raise ApiError(400, f"messages[{place}].content must be text, or a list of text parts.", param="messages")


class _Request(BaseModel):
    """The fields that count. As in OpenAI's API, null stands for a field that is left out."""

    model_config = ConfigDict(extra="allow")

    model: str
    messages: list[_Message]
    stream: bool | None = None
    stream_options: Any = None
    n: Any = None
    reference: str | None = None
    filters: dict[str, Any] | None = None

    def check_filters(self) -> None:
        """An answer from chunks that the client has excluded is worse than none."""
        for name, value in (self.model_extra or {}).items():
            if value and name.lower() in _MEANT_AS_FILTERS:
                raise ApiError(400, "Send filters under the name `filters`, in Haystack's form.", param=name)
        if len(json.dumps(self.filters, ensure_ascii=False)) > LONGEST_QUESTION:
            raise ApiError(413, f"filters may have {LONGEST_QUESTION:,} characters.", "request_too_large", "filters")


def trace_id_of(completion_id: str) -> str | None:
    """So any replica finds an answer's trace. None for an id that is not of our form."""
    found = re.fullmatch("chatcmpl-([0-9a-f]{32})", completion_id)
    return found[1] if found else None


def validated(form: type[Body], body: bytes | dict[str, Any], mend: str = "") -> Body:
    try:
        return form.model_validate_json(body) if isinstance(body, bytes) else form.model_validate(body)
    except ValidationError as error:
        problem = error.errors()[0]
        param = ".".join(map(str, problem["loc"])) or None
        raise ApiError(400, f"{param or 'The body'}: {problem['msg']}.{mend}", param=param) from None


@dataclass(frozen=True)
class Exchange:
    """One request, and the replies that belong to it."""

    row: Row
    instructions: str | None
    filters: dict[str, Any] | None
    model: str
    stream: bool
    usage_chunk: bool
    is_task: bool  # a front end's own request, which is neither searched nor scored
    id_in_usage: bool
    created: int = field(default_factory=lambda: int(time.time()))

    @classmethod
    def parse(
        cls, body: bytes | dict[str, Any], headers: Mapping[str, str] | None = None, groups: list[str] | None = None
    ) -> "Exchange":
        """The asker's `groups` never come from the body."""
        request = validated(_Request, body)
        request.check_filters()
        last = max((place for place, message in enumerate(request.messages) if message.role == "user"), default=None)
        turns = [(message.role, message.text(at, whole=at == last)) for at, message in enumerate(request.messages)]
        chat: list[Turn] = [
            {"role": role, "content": text}
            for role, text in turns
            if role == "user" or (role == "assistant" and text.strip())
        ]
        instructions = "\n".join(text for role, text in turns if role in _INSTRUCTING)
        task = is_task(request.model, headers or {}, chat)
        if not chat:
            chat, instructions = [{"role": "user", "content": instructions}], ""
        if chat[-1]["role"] != "user" or not chat[-1]["content"].strip():
            raise ApiError(400, "The last message must be the user's question, and not be empty.", param="messages")
        if request.n not in (None, 1):
            raise ApiError(400, "Only one choice can be generated. Leave n out.", param="n")
        question, reference, options = chat.pop()["content"], request.reference or "", request.stream_options
        if max(len(question), len(reference), len(instructions)) > LONGEST_QUESTION:
            limit = f"{LONGEST_QUESTION:,} characters"
            raise ApiError(
                413, f"A question, a reference and the system messages may each have {limit}.", "request_too_large"
            )
        return cls(
            row=Row(
                f"chatcmpl-{uuid.uuid4().hex}", question, reference.strip() or None, history=chat, groups=groups or None
            ),
            instructions=instructions or None,
            filters=request.filters or None,
            model=request.model,
            stream=bool(request.stream),
            usage_chunk=isinstance(options, dict) and bool(options.get("include_usage")),
            is_task=task,
            id_in_usage=keeps_only_usage(headers or {}),
        )

    def task_messages(self) -> list[ChatMessage]:
        """The task, after as many of the latest messages as the limit on a question leaves room for."""
        turns, room = [ChatMessage.from_user(self.row.user_input)], LONGEST_QUESTION - len(self.row.user_input)
        for turn in reversed(self.row.history):
            if (room := room - len(turn["content"]) - 1) < 0:
                break
            turns.append(
                (ChatMessage.from_user if turn["role"] == "user" else ChatMessage.from_assistant)(turn["content"])
            )
        return ([ChatMessage.from_system(self.instructions)] if self.instructions else []) + turns[::-1]

    def _reply(
        self, kind: Literal["chat.completion", "chat.completion.chunk"], choices: list[Any], **more: Any
    ) -> ChatCompletion:
        if self.id_in_usage and "usage" in more:
            more["usage"] = more["usage"] | {"completion_id": self.row.id}
        numbered: list[Any] = [{"index": 0, "finish_reason": None, **choice} for choice in choices]
        return ChatCompletion(
            id=self.row.id, object=kind, created=self.created, model=self.model, choices=numbered, **more
        )

    def completion(self, outcome: "Outcome") -> ChatCompletion:
        choice = {"message": {"role": "assistant", "content": outcome.text}, "finish_reason": outcome.finish_reason}
        return self._reply("chat.completion", [choice], **outcome.fields)

    def chunk(self, text: str, **more: Any) -> ChatCompletion:
        return self._reply("chat.completion.chunk", [{"delta": {"role": "assistant", "content": text}}], **more)

    def source_chunks(self, sources: list[Source], texts: list[str]) -> list[ChatCompletion]:
        """Other clients see chunks without text."""
        return [self.chunk("", event=event) for event in source_events(sources, texts)]

    def error_chunk(self, error: ApiError) -> ChatCompletion:
        return self._reply("chat.completion.chunk", [], **error.body)

    def last_chunks(self, outcome: "Outcome") -> list[ChatCompletion]:
        """The very last one carries the usage and the scores."""
        end = [{"delta": {"role": "assistant", "content": ""}, "finish_reason": outcome.finish_reason}]
        if not self.usage_chunk:
            return [self._reply("chat.completion.chunk", end, **outcome.fields)]
        return [self._reply("chat.completion.chunk", end), self._reply("chat.completion.chunk", [], **outcome.fields)]


def _usage(*stages: Mapping[str, Any]) -> dict[str, int]:
    usage = {name: sum(stage.get(name) or 0 for stage in stages) for name in ("prompt_tokens", "completion_tokens")}
    return usage | {"total_tokens": sum(usage.values())}


@dataclass(frozen=True)
class Outcome:
    """What a reply tells the client."""

    text: str | None
    finish_reason: str
    fields: dict[str, Any]

    @classmethod
    def of_record(cls, record: Record) -> "Outcome":
        """The judge's tokens are not the client's."""
        usage = _usage(*(record["usage"].get(stage, {}) for stage in ("rephraser", "generator")))
        fields = {"usage": usage, **{name: record.get(name) for name in _EXTRAS}}
        return cls(record["response"], "length" if record.get("cut_off") else "stop", fields)

    @classmethod
    def of_task(cls, reply: ChatMessage) -> "Outcome":
        fields = {"usage": _usage(reply.meta.get("usage") or {}), **dict.fromkeys(_EXTRAS)}
        return cls(reply.text or "", "length" if reply.meta.get("finish_reason") == "length" else "stop", fields)
