"""Giving each request an id, a line in standard error, and its place in the metrics."""

import logging
import re
import time
import uuid
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .._core.json_lines import log_fields
from .metrics import Metrics

logger = logging.getLogger(__name__)
_ROUTES = {"/v1/chat/completions": "chat", "/v1/feedback": "feedback", "/v1/models": "models"}
_UNCOUNTED = ("/health", "/health/ready", "/metrics")
BROKEN_OFF = "craig.broken_off"  # in a scope: the errors that ended its stream
_CLIENT_LEFT = 499  # as nginx calls it


@dataclass
class Observed:
    app: ASGIApp
    metrics: Metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in _UNCOUNTED:
            return await self.app(scope, receive, send)
        given, start = Headers(scope=scope).get("x-request-id", ""), time.perf_counter()
        request_id = given if re.fullmatch(r"[\w.:-]{1,128}", given, re.A) else uuid.uuid4().hex
        log_fields.set(fields := {"request_id": request_id})
        scope[BROKEN_OFF] = []
        begun = status = _CLIENT_LEFT

        async def noting(message: Message) -> None:
            nonlocal begun, status
            if message["type"] == "http.response.start":
                begun = message["status"]
                message = {**message, "headers": [*message["headers"], (b"x-request-id", request_id.encode())]}
            elif not message.get("more_body"):
                status = 502 if scope[BROKEN_OFF] else begun
            await send(message)

        try:
            await self.app(scope, receive, noting)
        finally:
            route, seconds = _ROUTES.get(scope["path"], "other"), time.perf_counter() - start
            self.metrics.note_request(route, status, seconds)
            about = {"route": route, "status": status, "seconds": round(seconds, 3)}
            name = " ".join(reversed(fields.values()))
            logger.info("%s %s: %d after %.2f s", name, route, status, seconds, extra=about)
