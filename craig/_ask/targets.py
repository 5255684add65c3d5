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
from haystack import Document, GeneratedAnswer, Pipeline
from haystack.dataclasses import ChatMessage
from haystack.utils import Secret

from haystack_integrations.components.craig import Chatbot, InputError, Record, ServiceError
from haystack_integrations.components.craig.checks import whole_characters
from haystack_integrations.components.craig.graphs import Stages, describe_index, recorded_yaml
from haystack_integrations.components.craig.records import Turn
from haystack_integrations.components.craig.stock_outputs import is_cut_off, read_answer
from haystack_integrations.components.craig.testsets import Row

from .._core.files import digest
from .._trace import tracing
from .asker import TAKE_GROUPS, TAKE_HISTORY, check_groups, check_history
from .judging import evaluator_of, judge
from .own_pipeline import PipelineTarget
from .running import in_order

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


def _is_stock(value: Any) -> bool:
    items = value if isinstance(value, list) and value else [value]
    return all(isinstance(item, ChatMessage | GeneratedAnswer) for item in items)


def _parts(result: Any) -> tuple[str, list[Document] | None, dict[str, Any]]:
    """The text, the chunks, and what a stock component tells of its answer."""
    text, chunks, meta = result, None, dict[str, Any]()
    if isinstance(result, Mapping):
        text, chunks = (next((result[k] for k in keys if k in result), None) for keys in (_RESPONSE_KEYS, _CHUNK_KEYS))
    elif isinstance(result, tuple | list) and len(result) == 2 and not _is_stock(result):
        text, chunks = result
    if isinstance(text, ChatMessage) and text.tool_calls:
        raise ServiceError("The function returned a tool call, and no answer. Run the tool, and return what follows.")
    if _is_stock(text):
        stock = read_answer(text)
        found = [] if stock.documents is None and isinstance(text, GeneratedAnswer) else stock.documents
        text, chunks, meta = stock.text, found if chunks is None else chunks, stock.meta
    if not isinstance(text, str) or not isinstance(chunks, list | tuple | str | None):
        raise ServiceError(f"The function returned {result!r:.80}. {_RETURNS}")
    listed = [chunks] if isinstance(chunks, str) else chunks
    return text, None if listed is None else list(map(_as_document, listed)), meta


class FunctionTarget:
    """A user's function, with the methods of a `Chatbot`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, signature = function, inspect.signature(function)
        further = list(signature.parameters.values())[1:]
        self.takes_groups = any(p.name == "groups" for p in further)
        further = [p for p in further if p.name != "groups"]
        required = [
            p for p in further if p.default is p.empty and p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)
        ]
        self._history_by_place = bool(required)
        self.takes_history = bool(required) or any(p.name == "history" or p.kind is p.VAR_KEYWORD for p in further)
        try:
            self._called(signature.bind, "", [], [])
        except TypeError:
            raise InputError("The function must take the question, and may take the history second.") from None

    def _called(self, function: Callable[..., Any], question: str, history: list[Turn], groups: list[str]) -> Any:
        function = functools.partial(function, groups=[*groups]) if self.takes_groups else function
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

    async def run_async(self, query: str, history: list[Turn], groups: list[str] | None) -> dict[str, Any]:
        def call() -> Any:
            try:
                return self._called(self._function, query, [turn.copy() for turn in history], groups or [])
            except StopIteration as error:  # a future cannot carry it
                raise RuntimeError("StopIteration") from error

        start = time.perf_counter()
        try:
            result = await asyncio.wrap_future(_threads.submit(contextvars.copy_context().run, call))
            result = await result if inspect.isawaitable(result) else result
        except Exception as error:
            raise ServiceError(f"The function raised {type(error).__name__}: {error}") from None
        text, documents, meta = _parts(result)
        meta["usage"] = {"calls": 1, **(meta.get("usage") or {}), "seconds": time.perf_counter() - start}
        return {"answer": GeneratedAnswer(text, query, documents or [], meta), "documents": documents}


class TargetAsker:
    """Like an `Asker`, with the target in place of all that stands before the evaluator."""

    def __init__(self, target: Chatbot | Pipeline | Callable[..., Any], stages: Stages) -> None:
        self._target: Chatbot | PipelineTarget | FunctionTarget
        if isinstance(target, Pipeline):
            self._target, self._what, self._mends = PipelineTarget(target), "pipeline", [TAKE_HISTORY, TAKE_GROUPS]
        elif isinstance(target, Chatbot):
            self._target, self._what = target, "chatbot"
            self._mends = ['Write "${history}" in its request', 'Write "${groups}" in one of its headers']
        else:
            self._target, self._what, self._mends = FunctionTarget(target), "function", ["Add that parameter"] * 2
        self.pipelines = [stages.pipeline, *([target] if isinstance(target, Pipeline) else [])]
        self._stages, self._evaluator = stages, evaluator_of(stages)

    def check(self, rows: list[Row]) -> None:
        """Refuse what would fail, or go wrong in silence, for every row."""
        check_history(rows, self._target.takes_history, self._what, self._mends[0])
        check_groups(any(row.groups for row in rows), self._target.takes_groups, self._what, self._mends[1])
        self._target.warm_up()

    def describe_index(self) -> dict[str, Any] | None:
        return describe_index(self._target.pipeline) if isinstance(self._target, PipelineTarget) else None

    def to_yaml(self) -> str:
        """For the record. A key that was given as a value is left out."""
        target = self._target
        if isinstance(target, PipelineTarget):
            return recorded_yaml(target.pipeline)
        if isinstance(target, Chatbot) and target.api_key and target.api_key.type.value != "env_var":
            target = copy.copy(target)
            target.api_key = Secret.from_env_var("KEY_GIVEN_IN_CODE")
        return yaml.safe_dump({"components": {"target": target.to_dict()}}, allow_unicode=True)

    def warm_up(self) -> None:
        tracing.client()
        self._evaluator.warm_up()

    async def ask(self, row: Row, session: str | None = None) -> Record:
        with tracing.query_trace(row.user_input, session) as attach:
            target = self._target
            output = await (
                target.ask(row)
                if isinstance(target, PipelineTarget)
                else target.run_async(row.user_input, row.history, row.groups)
            )
            answer, meta = output["answer"], output["answer"].meta
            answered = dataclasses.replace(row, response=answer.data, retrieved_contexts=None)
            record = await judge(self._stages, answered, documents=output["documents"])
            if "reasoning" in record and not record["response"]:
                raise ServiceError("The target returned reasoning, and no answer. Raise its model's limit of tokens.")
            for source in record["sources"] if "citations" in meta else ():
                source["cited"] = source["number"] in meta["citations"]
            record["cut_off"] = meta.get("cut_off", is_cut_off(meta.get("finish_reason")))
            record["usage"] = (
                in_order(meta["stages"] if "stages" in meta else {"target": meta["usage"]}) | record["usage"]
            )
            attach(record)
        return record
