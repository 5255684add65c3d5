"""The HTTP side: routes, the key, limits, and cancelling when a client leaves."""

import asyncio
import contextlib
from dataclasses import dataclass

from fastapi import FastAPI, Request
from fastapi_openai_compat import create_models_router
from prometheus_client.exposition import choose_encoder
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from .._core.json_lines import log_fields
from .access import Access
from .protocol import MODEL, ApiError, Exchange
from .requests import BROKEN_OFF, Observed
from .service import Service

_BODY_SECONDS = 30
_OWNER = "craig-haystack"
_GROUPS = "craig.groups"  # the asker's, in a request's scope
_OPEN_ROUTES = ("/health", "/health/ready")
# Without its judge, a replica still gives good answers, so that does not take it out of service.
_NEEDED = {"index": "The index cannot be searched, or is empty.", "model": "The model server does not answer."}
_ERROR_HEADERS = {"invalid_api_key": {"WWW-Authenticate": "Bearer"}, "rate_limit_exceeded": {"Retry-After": "1"}}
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-cache"),
    (b"x-accel-buffering", b"no"),
]


@dataclass(frozen=True)
class Limits:
    concurrency: int = 32
    queue: int = 64
    body_bytes: int = 1_000_000


def _failure(error: ApiError) -> Response:
    return JSONResponse(error.body, error.status, _ERROR_HEADERS.get(error.code or ""))


@dataclass
class _Guard:
    app: ASGIApp
    access: Access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "http" and scope["path"] not in _OPEN_ROUTES and not self.access.is_scraper(scope):
            try:
                scope = {**scope, _GROUPS: self.access.groups(scope)}
            except ApiError as error:
                app = _failure(error)
        await app(scope, receive, send)


async def _body(request: Request, most: int) -> bytes:
    too_large = ApiError(413, f"A request may have {most:,} bytes.", "request_too_large")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for part in request.stream():
                body += part
                if len(body) > most:
                    raise too_large
    except TimeoutError:
        raise ApiError(408, f"The request did not arrive within {_BODY_SECONDS} seconds.") from None
    return bytes(body)


class _Completions:
    """The chat route. fastapi-openai-compat's own sends no [DONE], and keeps working for a client that has left."""

    def __init__(self, service: Service, limits: Limits) -> None:
        self._service, self._limits = service, limits
        self._slots = asyncio.Semaphore(limits.concurrency)
        self._admitted = 0
        queues = service.metrics.queues
        queues.labels("answering").set_function(lambda: min(self._admitted, limits.concurrency))
        queues.labels("waiting").set_function(lambda: max(self._admitted - limits.concurrency, 0))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._admitted += 1
        try:
            if self._admitted > self._limits.concurrency + self._limits.queue:
                raise ApiError(429, "The server is busy. Try again shortly.", "rate_limit_exceeded")
            body = await _body(Request(scope, receive), self._limits.body_bytes)
            exchange = Exchange.parse(body, Headers(scope=scope), scope[_GROUPS])
            log_fields.get()["id"] = exchange.row.id
            work = asyncio.create_task(self._respond(exchange, scope, receive, send))
            left = asyncio.ensure_future(receive())  # after the body, only a disconnect can arrive
            try:
                await asyncio.wait([work, left], return_when=asyncio.FIRST_COMPLETED)
                if work.done():
                    work.result()
            finally:
                work.cancel()
                left.cancel()
        except ApiError as error:
            await _failure(error)(scope, receive, send)
        except ClientDisconnect:
            pass
        finally:
            self._admitted -= 1

    async def _respond(self, exchange: Exchange, scope: Scope, receive: Receive, send: Send) -> None:
        async def event(data: str, *, more: bool = True) -> None:
            await send({"type": "http.response.body", "body": f"data: {data}\n\n".encode(), "more_body": more})

        async with self._slots:
            if not exchange.stream:
                reply = exchange.completion(await self._service.outcome(exchange))
                await Response(reply.model_dump_json(exclude_unset=True), media_type="application/json")(
                    scope, receive, send
                )
                return
            async with contextlib.aclosing(await self._service.stream(exchange)) as chunks:
                await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
                async for chunk in chunks:
                    if error := getattr(chunk, "error", None):
                        scope[BROKEN_OFF].append(error)
                    await event(chunk.model_dump_json(exclude_unset=True))
                await event("[DONE]", more=False)


def create_app(service: Service, access: Access, limits: Limits) -> ASGIApp:
    app = FastAPI(openapi_url=None, lifespan=lambda _app: service.running())
    app.include_router(create_models_router(list_models=lambda: [MODEL], owned_by=_OWNER))
    app.router.routes.append(Route("/v1/chat/completions", _Completions(service, limits), methods=["POST"]))

    @app.exception_handler(HTTPException)
    async def no_such_route(_request: Request, error: HTTPException) -> Response:
        return _failure(
            ApiError(
                error.status_code,
                f"{error.detail}. Use POST /v1/chat/completions, POST /v1/feedback or GET /v1/models.",
            )
        )

    @app.get("/v1/models/{name:path}")
    async def model(name: str) -> Response:
        return JSONResponse({"id": name, "object": "model", "created": 0, "owned_by": _OWNER})

    @app.post("/v1/feedback")
    async def feedback(request: Request) -> Response:
        try:
            return JSONResponse(await service.ratings.take(await _body(request, limits.body_bytes)))
        except ApiError as error:
            return _failure(error)
        except ClientDisconnect:
            return Response(status_code=499)

    @app.get("/metrics")
    async def metrics(request: Request) -> Response:
        encode, content_type = choose_encoder(request.headers.get("accept", ""))
        return Response(encode(service.metrics.registry), headers={"Content-Type": content_type})

    @app.api_route("/health", methods=["GET", "HEAD"])
    async def health() -> Response:
        return JSONResponse({"status": "ok"})

    @app.api_route("/health/ready", methods=["GET", "HEAD"])
    async def ready() -> Response:
        down = await service.parts_down()
        if lacking := [told for part, told in _NEEDED.items() if part in down]:
            return _failure(ApiError(503, " ".join(lacking)))
        return JSONResponse({"status": "ready"} | ({"down": down} if down else {}))

    return Observed(_Guard(app, access), service.metrics)
