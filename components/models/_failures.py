"""Telling a chat server's failures apart: by status, then by error code, and only then by wording."""

import json
import re
from typing import Any

from ..connections import may_pass
from ..errors import ServiceError

_REFUSING = (400, 415, 422, 501)
_TOO_LONG_CODES = {"context_length_exceeded", "string_above_max_length", "exceed_context_size_error"}
_FINAL_CODES = {
    "content_filter",
    "content_policy_violation",
    "insufficient_quota",
    "invalid_api_key",
    "model_not_found",
}
# vLLM and TGI have no code for it, and some releases of llama.cpp send theirs with status 500.
_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|maximum model length|max_model_len|prompt is too long|too many tokens", re.I
)
# llama.cpp answers 500 for whatever its chat template or its grammar throws.
_THROWN_AT_THE_REQUEST = re.compile(
    r"jinja|template|\broles?\b|response_format|schema|grammar|\bchoices?\b|n_cmpl", re.I
)
_LONGEST_MESSAGE = 4000


def _details(body: Any) -> dict[str, Any]:
    """OpenAI's error object. Ollama may send a bare text in its place, and FastAPI a list."""
    try:
        body = json.loads(body) if isinstance(body, str) else body
    except (ValueError, RecursionError):
        return {"message": body}
    error = body.get("error", body.get("detail", body)) if isinstance(body, dict) else body
    if isinstance(error, list) and error and isinstance(first := error[0], dict):
        place = first.get("loc")
        return {
            "message": first.get("msg", error),
            "param": place[1] if isinstance(place, list) and place[1:] else None,
        }
    return {"message": error, **error} if isinstance(error, dict) else {"message": error}


class ChatError(ServiceError):
    """A failed chat call. `status` is the HTTP status, or None where there was no reply."""

    def __init__(
        self,
        message: str,
        status: int | None = None,
        retry_after: str | None = None,
        body: Any = None,
        *,
        final: bool = False,
    ) -> None:
        """`body` is the server's own account. After a `final` failure, nothing is tried again."""
        super().__init__(message)
        details = _details(body)
        self.status, self.retry_after = status, retry_after
        self.said = str(details["message"] or "")[:_LONGEST_MESSAGE]
        self.param = re.split(r"[.\[]", str(details.get("param") or ""))[0]  # the request's field that is at fault
        self.codes = {str(details.get("code")), str(details.get("type"))}
        self._final = final or bool(self.codes & _FINAL_CODES)

    @property
    def too_long(self) -> bool:
        if self._final or self.status not in (None, *_REFUSING, 413, 500):
            return False
        return self.status == 413 or bool(self.codes & _TOO_LONG_CODES or _TOO_LONG.search(self.said))

    @property
    def refused(self) -> bool:
        """Whether the server may take the request in another form."""
        if self._final or self.too_long:
            return False
        return self.status in _REFUSING or (self.status == 500 and bool(_THROWN_AT_THE_REQUEST.search(self.said)))

    @property
    def passing(self) -> bool:
        """Whether the same request may succeed later."""
        return may_pass(self.status) and not self._final and not self.too_long


def hide_key(message: str, generator: object) -> str:
    """Servers quote a rejected key in their error bodies."""
    secret = getattr(generator, "api_key", None)
    try:
        key = secret.resolve_value() if secret else None
    except (ValueError, AttributeError):
        key = None
    return message.replace(key.strip(), "[key]") if key and key.strip() else message


def is_cut_off(finish_reason: object) -> bool:
    """A token limit, or the server's own stop: vLLM's `abort` and `error`, or a content filter."""
    return finish_reason in ("length", "model_length", "max_tokens", "abort", "error", "content_filter")
