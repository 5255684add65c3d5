"""Letting several variants of a graph share the work of each stage."""

import asyncio
import contextlib
import contextvars
import time
from collections.abc import MutableMapping
from dataclasses import replace
from typing import Any

from haystack import Document

from .._digest import digest
from .._serialisation import output_settings, recordable
from ..evaluator import AnswerEvaluator
from ..generator import AnswerGenerator
from ..models.ranker import LocalRanker
from ..rephraser import QueryRephraser
from ..retriever import ContextRetriever
from ._stages import Stages

# The time that the search under way would have spent on the steps that others have already taken.
_spared: contextvars.ContextVar[list[float]] = contextvars.ContextVar("spared")


def _plain(value: Any) -> Any:
    """What a stage reads of its input. A chunk's score is left out, as it differs between searches."""
    if isinstance(value, Document):
        return [value.id, value.content, value.meta]
    return [_plain(item) for item in value] if isinstance(value, list) else value


def _share_outputs(part: Any, store: MutableMapping[str, Any]) -> None:
    run, settings = part.run_async, recordable(part).to_dict()
    turn: Any = contextlib.nullcontext()
    if isinstance(part, ContextRetriever):  # one search at a time, or its seconds would hold the wait for others
        settings["index"], turn = part.describe_index(), asyncio.Lock()

    async def run_once(**inputs: Any) -> dict[str, Any]:
        key = digest([settings, {name: _plain(value) for name, value in inputs.items()}], 32)
        if (output := store.get(key)) is None:
            spared: list[float] = []
            _spared.set(spared)
            async with turn:
                output = await run(**inputs)
            if spared:
                output["retrieval"]["seconds"] += sum(spared)
            store[key] = output
        elif isinstance(part, AnswerGenerator):  # with this search's scores
            scores = {document.id: document.score for document in inputs["documents"]}
            output["documents"] = [replace(seen, score=scores.get(seen.id)) for seen in output["documents"]]
        return dict(output)

    part.run_async = run_once


def _share_step(retriever: ContextRetriever, name: str, settings: Any, store: MutableMapping[str, Any]) -> None:
    step = getattr(retriever, name)

    def step_once(*arguments: Any) -> Any:
        key, spared = digest([name, settings, arguments], 32), _spared.get([])
        if kept := store.get(key):
            spared.append(kept[1])
            return kept[0]
        start, before = time.perf_counter(), len(spared)
        result = step(*arguments)
        store[key] = result, time.perf_counter() - start + sum(spared[before:])
        return result

    setattr(retriever, name, step_once)


def _share_rankings(ranker: Any, store: MutableMapping[str, Any]) -> None:
    """Our ranker scores each chunk by itself, so searches that find the same chunk share its score."""
    run, settings = ranker.run, ranker.to_dict()

    def run_on_new(query: str, documents: list[Document], top_k: int | None = None) -> dict[str, list[Document]]:
        keys = {document.content: digest([settings, query, document.content], 32) for document in documents}
        if new := [Document(content=text) for text, key in keys.items() if key not in store]:
            start, scored = time.perf_counter(), run(query, new)["documents"]
            seconds = time.perf_counter() - start
            store.update({keys[document.content]: (document.score, seconds / len(new)) for document in scored})
        known = {text: store[key] for text, key in keys.items()}
        _spared.get([]).append(sum(known[text][1] for text in known.keys() - {document.content for document in new}))
        scored = [replace(document, score=known[document.content][0]) for document in documents]
        return {"documents": sorted(scored, key=lambda document: -(document.score or 0))[:top_k]}

    ranker.run = run_on_new


def share_work(stages: Stages, store: MutableMapping[str, Any]) -> None:
    """From now on, `run_async` of the pipeline looks in the store before it rephrases, searches, answers or judges.

    The usage of the first three stays what they cost alone. The store must keep copies, as one that pickles does.
    """
    for _, part in stages._parts:
        if isinstance(part, QueryRephraser | ContextRetriever | AnswerGenerator):
            _share_outputs(part, store)
        if isinstance(part, ContextRetriever):
            embedder, index = output_settings(part.embedder), [str(part._connection), part.describe_index()]
            _share_step(part, "_embed", embedder, store)
            _share_step(part, "_find", [embedder, index], store)
            if type(part.reranker) is LocalRanker:
                _share_rankings(part.reranker, store)
        if isinstance(part, AnswerEvaluator):
            part._replies = store, digest(part.yardstick())
