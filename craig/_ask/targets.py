"""Asking a chatbot that is not a graph, and scoring what it says."""

import asyncio
import contextlib
import contextvars
import copy
import dataclasses
import functools
import inspect
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import yaml
from haystack import Document, GeneratedAnswer
from haystack.dataclasses import ChatMessage
from haystack.utils import Secret

from haystack_integrations.components.craig import Chatbot, InputError, Record, ServiceError
from haystack_integrations.components.craig.checks import whole_characters
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.records import Turn, sources_of
from haystack_integrations.components.craig.testsets import Row

from .._core.files import digest
from .._trace import tracing
from .judging import evaluator_of, judge

_threads = ThreadPoolExecutor(64, thread_name_prefix="craig-target")  # the loop's own few would cap `concurrency`
_RESPONSE_KEYS = ("response", "answer")
_CHUNK_KEYS = ("retrieved_contexts", "contexts", "chunks", "documents")
_OF_A_CHUNK = ("content", "text", "page_content", "path")
_RETURNS = "Return the answer's text, (text, chunks), or a dictionary with response and retrieved_contexts."


def _as_document(chunk: Any) -> Document:
    if isinstance(chunk, Document):
        return chunk
    named = {key: chunk.get(key) if isinstance(chunk, Mapping) else getattr(chunk, key, None) for key in _OF_A_CHUNK}
    path = named.pop("path")
    for text in (chunk, *named.values()):
        if isinstance(text, str):
            return Document(content=whole_characters(text), meta={"path": str(path)} if path else {})
    raise ServiceError(f"The function returned a chunk that is no text or Document: {chunk!r:.80}.")


def _parts(result: Any) -> tuple[str, list[Document] | None]:
    text, chunks = result, None
    if isinstance(result, Mapping):
        text, chunks = (next((result[k] for k in keys if k in result), None) for keys in (_RESPONSE_KEYS, _CHUNK_KEYS))
    elif isinstance(result, tuple | list) and len(result) == 2:
        text, chunks = result
    if isinstance(text, GeneratedAnswer):
        chunks = text.documents if chunks is None else chunks
        text = text.data
    if isinstance(text, ChatMessage) and text.tool_calls:
        raise ServiceError("The function returned a tool call, and no answer. Run the tool, and return what follows.")
    text = text.text if isinstance(text, ChatMessage) else text
    if not isinstance(text, str) or not isinstance(chunks, list | tuple | str | None):
        raise ServiceError(f"The function returned {result!r:.80}. {_RETURNS}")
    return text, None if chunks is None else [
        _as_document(c) for c in ([chunks] if isinstance(chunks, str) else chunks)
    ]


class FunctionTarget:
    """A user's function, with the methods of a `Chatbot`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, signature = function, inspect.signature(function)
        further = list(signature.parameters.values())[1:]
        required = [
            p for p in further if p.default is p.empty and p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)
        ]
        self._history_by_place = bool(required)
        self.takes_history = bool(required) or any(p.name == "history" or p.kind is p.VAR_KEYWORD for p in further)
        try:
            self._called(signature.bind, "", [])
        except TypeError:
            raise InputError("The function must take the question, and may take the history second.") from None

    def _called(self, function: Callable[..., Any], question: str, history: list[Turn]) -> Any:
        if self._history_by_place:
            return function(question, history)
        return function(question, history=history) if self.takes_history else function(question)

    def warm_up(self) -> None:
        """There is nothing to check."""

    def to_dict(self) -> dict[str, Any]:
        """Its name, and a digest of its own text and of a partial's plain arguments. What it calls is not followed."""
        inner, given = self._function, []
        while isinstance(inner, functools.partial):
            given += [
                value for value in (*inner.args, *inner.keywords.values()) if isinstance(value, str | int | float)
            ]
            inner = inner.func
        named, source = inner if hasattr(inner, "__qualname__") else type(inner), None
        with contextlib.suppress(OSError, TypeError):  # at a prompt there is none
            source = inspect.getsource(named)
        return {"type": "function", "init_parameters": {"name": named.__qualname__, "source": digest([source, given])}}

    async def run_async(self, query: str, history: list[Turn]) -> dict[str, Any]:
        def call() -> Any:
            try:
                return self._called(self._function, query, [turn.copy() for turn in history])
            except StopIteration as error:  # a future cannot carry it
                raise RuntimeError("StopIteration") from error

        start = time.perf_counter()
        try:
            result = await asyncio.wrap_future(_threads.submit(contextvars.copy_context().run, call))
            result = await result if inspect.isawaitable(result) else result
        except Exception as error:
            raise ServiceError(f"The function raised {type(error).__name__}: {error}") from None
        text, documents = _parts(result)
        meta = {"usage": {"calls": 1, "seconds": time.perf_counter() - start}}
        return {"answer": GeneratedAnswer(text, query, documents or [], meta), "documents": documents}


class TargetAsker:
    """Like an `Asker`, with the target in place of all that stands before the evaluator."""

    def __init__(self, target: Chatbot | Callable[..., Any], stages: Stages) -> None:
        self._target = target if isinstance(target, Chatbot) else FunctionTarget(target)
        self._stages, self._evaluator = stages, evaluator_of(stages)

    def check(self, rows: list[Row]) -> None:
        """Refuse what would fail, or go wrong in silence, for every row."""
        if not self._target.takes_history and any(row.history for row in rows):
            mend = 'Write "${history}" in its request' if isinstance(self._target, Chatbot) else "Add that parameter"
            raise InputError(f"The test set has a history, but the target takes none. {mend}.")
        self._target.warm_up()

    def to_yaml(self) -> str:
        """For the record. A key that was given as a value is left out."""
        target = self._target
        if isinstance(target, Chatbot) and target.api_key and target.api_key.type.value != "env_var":
            target = copy.copy(target)
            target.api_key = Secret.from_env_var("KEY_GIVEN_IN_CODE")
        return yaml.safe_dump({"components": {"target": target.to_dict()}}, allow_unicode=True)

    def warm_up(self) -> None:
        tracing.client()
        self._evaluator.warm_up()

    async def ask(self, row: Row, session: str | None = None) -> Record:
        with tracing.query_trace(row.user_input, session) as attach:
            output = await self._target.run_async(row.user_input, row.history)
            answer, documents = output["answer"], output["documents"]
            chunks = None if documents is None else [document.content or "" for document in documents]
            record = await judge(
                self._stages, dataclasses.replace(row, response=answer.data, retrieved_contexts=chunks)
            )
            if "reasoning" in record and not record["response"]:
                raise ServiceError("The function returned reasoning, and no answer. Raise its model's limit of tokens.")
            record["sources"] = sources_of(answer.documents)
            record["cut_off"] = answer.meta.get("cut_off", False)
            record["usage"] = {"target": answer.meta["usage"]} | record["usage"]
            attach(record)
        return record
