"""OpenAI's chat format, in and out. The types are fastapi-openai-compat's, as in Hayhooks."""

import time
import uuid
from dataclasses import dataclass, field
from typing import Any, Literal

from fastapi_openai_compat import ChatCompletion, ChatRequest
from pydantic import ValidationError

from haystack_integrations.components.craig.records import Record, Turn
from haystack_integrations.components.craig.testsets import Row

MODEL = "craig"
_LONGEST_TEXT = 20_000
_EXTRAS = ("scores", "overall", "estimates", "diagnosis", "sources", "retrieved_contexts")
_ERROR_TYPES = {401: "authentication_error", 429: "rate_limit_error"}


class ApiError(Exception):
    def __init__(self, status: int, message: str, code: str | None = None, param: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        kind = _ERROR_TYPES.get(status, "invalid_request_error" if status < 500 else "server_error")
        self.body = {"error": {"message": message, "type": kind, "param": param, "code": code}}


def _text(message: dict[str, Any], place: int) -> str:
    content = message.get("content")
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list) and all(isinstance(p, dict) and isinstance(p.get("text"), str) for p in content):
        return "\n".join(part["text"] for part in content)
    raise ApiError(400, f"messages[{place}].content must be text, or a list of text parts.", param="messages")


@dataclass(frozen=True)
class Exchange:
    """One request, and the replies that belong to it."""

    row: Row
    instructions: str | None
    model: str
    stream: bool
    usage_chunk: bool
    created: int = field(default_factory=lambda: int(time.time()))

    @classmethod
    def parse(cls, body: bytes | dict[str, Any]) -> "Exchange":
        try:
            request = (
                ChatRequest.model_validate_json(body) if isinstance(body, bytes) else ChatRequest.model_validate(body)
            )
        except ValidationError as error:
            problem = error.errors()[0]
            param = ".".join(map(str, problem["loc"])) or None
            raise ApiError(400, f"{param or 'The body'}: {problem['msg']}.", param=param) from None
        extra = request.model_extra or {}
        turns = [(message.get("role"), _text(message, place)) for place, message in enumerate(request.messages)]
        if not all(role in ("system", "developer", "user", "assistant", "tool", "function") for role, _ in turns):
            raise ApiError(400, "Each message needs the role system, user or assistant.", param="messages")
        chat: list[Turn] = [
            {"role": str(role), "content": text} for role, text in turns if role in ("user", "assistant")
        ]
        if not chat or chat[-1]["role"] != "user" or not chat[-1]["content"].strip():
            raise ApiError(400, "The last message must be the user's question, and not be empty.", param="messages")
        if extra.get("n") not in (None, 1):
            raise ApiError(400, "Only one choice can be generated. Leave n out.", param="n")
        question, reference = chat.pop()["content"], extra.get("reference")
        if not isinstance(reference, str | None):
            raise ApiError(400, "reference must be text.", param="reference")
        if max(len(question), len(reference or "")) > _LONGEST_TEXT:
            raise ApiError(413, f"A question or reference may have {_LONGEST_TEXT:,} characters.", "request_too_large")
        options = extra.get("stream_options")
        return cls(
            row=Row(f"chatcmpl-{uuid.uuid4().hex}", question, (reference or "").strip() or None, history=chat),
            instructions="\n".join(text for role, text in turns if role in ("system", "developer")) or None,
            model=request.model,
            stream=request.stream,
            usage_chunk=isinstance(options, dict) and bool(options.get("include_usage")),
        )

    def _reply(
        self, kind: Literal["chat.completion", "chat.completion.chunk"], choices: list[Any], **more: Any
    ) -> ChatCompletion:
        numbered: list[Any] = [{"index": 0, "finish_reason": None, **choice} for choice in choices]
        return ChatCompletion(
            id=self.row.id, object=kind, created=self.created, model=self.model, choices=numbered, **more
        )

    def completion(self, record: Record) -> ChatCompletion:
        choice = {"message": {"role": "assistant", "content": record["response"]}, "finish_reason": _finish(record)}
        return self._reply("chat.completion", [choice], **_results(record))

    def chunk(self, text: str) -> ChatCompletion:
        return self._reply("chat.completion.chunk", [{"delta": {"role": "assistant", "content": text}}])

    def last_chunks(self, record: Record) -> list[ChatCompletion]:
        """The very last one carries the usage and the scores."""
        end = [{"delta": {"role": "assistant", "content": ""}, "finish_reason": _finish(record)}]
        if not self.usage_chunk:
            return [self._reply("chat.completion.chunk", end, **_results(record))]
        return [self._reply("chat.completion.chunk", end), self._reply("chat.completion.chunk", [], **_results(record))]


def _finish(record: Record) -> str:
    return "length" if record.get("cut_off") else "stop"


def _results(record: Record) -> dict[str, Any]:
    """The extra fields, and the tokens spent on the answer. The judge's are not the client's."""
    stages = [record["usage"].get(stage, {}) for stage in ("rephraser", "generator")]
    usage = {
        "prompt_tokens": sum(stage.get("prompt_tokens") or 0 for stage in stages),
        "completion_tokens": sum(stage.get("completion_tokens") or 0 for stage in stages),
    }
    return {"usage": usage | {"total_tokens": sum(usage.values())}, **{name: record.get(name) for name in _EXTRAS}}
