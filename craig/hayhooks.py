"""A pipeline wrapper for a Hayhooks server that you already run."""

import os
from typing import Any

from fastapi import HTTPException
from hayhooks import BasePipelineWrapper
from starlette.datastructures import Headers

from haystack_integrations.components.craig.graphs import Stages

from ._ask.asker import Asker
from ._load.loading import load_pipeline
from ._serve.protocol import MODEL, ApiError, Exchange
from ._serve.service import Service, for_client

__all__ = ["CraigWrapper"]


class CraigWrapper(BasePipelineWrapper):  # type: ignore[misc]
    """Serves the graph named by `CRAIG_PIPELINE`, by default `rag`. Subclass it in a `pipeline_wrapper.py`:

    ```python
    from craig.hayhooks import CraigWrapper


    class PipelineWrapper(CraigWrapper):
        pass
    ```
    """

    score_wait: float | None = None  # seconds, as `craig serve --score-wait`

    def setup(self) -> None:
        self.pipeline = load_pipeline(os.environ.get("CRAIG_PIPELINE") or "rag")
        self._service = Service(Asker(Stages(self.pipeline)), wait=self.score_wait)
        self._service.asker.warm_up()

    async def run_api_async(
        self, question: str, reference: str | None = None, filters: dict[str, Any] | None = None
    ) -> dict[str, Any]:
        """Answer a question, and return its record with the scores and their evidence."""
        body: dict[str, Any] = {
            "model": MODEL,
            "messages": [{"role": "user", "content": question}],
            "reference": reference,
        }
        try:
            return for_client(await self._service.answer(Exchange.parse(body | {"filters": filters})))
        except ApiError as error:
            raise HTTPException(error.status, str(error)) from None

    async def run_chat_completion_async(
        self, model: str, messages: list[dict[str, Any]], body: dict[str, Any], headers: Headers | None = None
    ) -> Any:
        """Only the sources and the answer stream. The last chunk carries the scores, or an error."""
        try:
            exchange = Exchange.parse({**body, "model": model, "messages": messages}, headers)
            if exchange.stream:
                return await self._service.stream(exchange)
            return exchange.completion(await self._service.outcome(exchange))
        except ApiError as error:
            raise HTTPException(error.status, str(error)) from None
