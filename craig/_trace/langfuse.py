"""Langfuse's SDK, connected by the same rule as the models and Qdrant."""

import gzip
import logging
import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import httpx
from haystack import tracing
from langfuse import Langfuse, __version__
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import SpanExporter, SpanExportResult

from haystack_integrations.components.craig.connections import http_client
from haystack_integrations.tracing.langfuse import DefaultSpanHandler, LangfuseSpan, LangfuseTracer

logger = logging.getLogger(__name__)


class _Exporter(SpanExporter):
    """The SDK's own takes no client of ours, and would follow `HTTP_PROXY`."""

    def __init__(self, http: httpx.Client, host: str, keys: tuple[str, str]) -> None:
        path = os.environ.get("LANGFUSE_OTEL_TRACES_EXPORT_PATH") or "api/public/otel/v1/traces"
        self._http, self._url, self._keys, self._has_failed = http, f"{host.rstrip('/')}/{path}", keys, False
        self._headers = {
            "Content-Type": "application/x-protobuf",
            "Content-Encoding": "gzip",
            "x-langfuse-ingestion-version": "4",
            "x-langfuse-public-key": keys[0],
            "x-langfuse-sdk-name": "python",
            "x-langfuse-sdk-version": __version__,
        }

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        body = gzip.compress(encode_spans(spans).SerializePartialToString())
        try:
            reply = self._http.post(self._url, content=body, headers=self._headers, auth=self._keys)
            problem = None if reply.is_success else f"status {reply.status_code}"
        except httpx.HTTPError as error:
            problem = str(error) or type(error).__name__
        if problem and not self._has_failed:
            logger.warning("Langfuse takes no traces (%s). Check LANGFUSE_HOST, its keys and its version.", problem)
        self._has_failed = bool(problem)
        return SpanExportResult.FAILURE if problem else SpanExportResult.SUCCESS


class _Handler(DefaultSpanHandler):
    """The default looks for tokens in a stock generator's output, and only where content is traced."""

    def handle(self, span: LangfuseSpan, component_type: str | None) -> None:
        super().handle(span, component_type)
        if call := span.get_data().get("craig.call"):
            tokens = {"input": call["prompt_tokens"], "output": call["completion_tokens"]}
            span.raw_span().update(model=call["model"], usage_details=tokens)


class _Tracer(LangfuseTracer):
    """Haystack does not count a pipeline's inputs and outputs as content, though they hold the question."""

    def trace(  # type: ignore[override]
        self, operation_name: str, tags: dict[str, Any] | None = None, parent_span: tracing.Span | None = None
    ) -> AbstractContextManager[tracing.Span]:
        if not tracing.tracer.is_content_tracing_enabled:
            tags = {name: value for name, value in (tags or {}).items() if not name.endswith("put_data")}
        return super().trace(operation_name, tags, parent_span)


def connect(host: str, keys: tuple[str, str]) -> Langfuse:
    """The client, with Haystack's tracing switched on."""
    os.environ.setdefault("LANGFUSE_MEDIA_UPLOAD_ENABLED", "false")
    http = http_client(host)
    langfuse = Langfuse(
        public_key=keys[0],
        secret_key=keys[1],
        base_url=host,
        httpx_client=http,
        span_exporter=_Exporter(http, host, keys),
    )
    tracing.tracer.is_content_tracing_enabled = (
        os.environ.get("HAYSTACK_CONTENT_TRACING_ENABLED", "true").lower() == "true"
    )
    tracer = _Tracer(langfuse, name="craig", span_handler=_Handler())
    tracer.enforce_flush = False  # or every span would wait for the network
    tracing.enable_tracing(tracer)
    return langfuse
