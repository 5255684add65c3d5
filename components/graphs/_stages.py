"""Finding our components in a pipeline, whatever they are called."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any, TypeVar

from haystack import Document, Pipeline, SuperComponent
from haystack.marshal import YamlMarshaller

from .._core.digest import digest
from .._core.serialisation import best_description, output_settings, recordable, without_keys
from .._core.shared_work import Store
from ..aggregator import ScoreAggregator
from ..chatbot import Chatbot
from ..errors import InputError
from ..evaluator import AnswerEvaluator
from ..generator import AnswerGenerator
from ..judges.builtin import BuiltinJudge
from ..models.server._health import ChatServer as ChatServer
from ..rephraser import QueryRephraser
from ..retriever import ContextRetriever

T = TypeVar("T")


def _walk(pipeline: Pipeline) -> Iterator[tuple[str, Any]]:
    """Its components, then those inside them, under the name of the one that holds them."""
    yield from pipeline.walk()
    for name, part in pipeline.walk():
        if isinstance(part, SuperComponent):
            yield from ((name, inner) for _, inner in _walk(part.pipeline))


def _store_of(part: Any) -> Any:
    store = getattr(part, "document_store", None) or getattr(part, "_document_store", None)
    return store if hasattr(store, "filter_documents") else None


def _digest_of(document: Document) -> str:
    return digest([document.content, sorted(map(repr, document.meta.items()))])


def _searches(part: Any) -> bool:
    """Whether it brings in documents that it was not given."""
    takes, gives = part.__haystack_input__, part.__haystack_output__
    return "documents" in gives and "documents" not in takes and not isinstance(part, SuperComponent)


def recorded_yaml(pipeline: Pipeline) -> str:
    """Unlike `dumps`, it takes a key that was given as a value, or a lambda, and leaves it out."""
    with contextlib.suppress(Exception):
        return YamlMarshaller().marshal(without_keys(recordable(pipeline).to_dict()))
    parts = {name: without_keys(best_description(part)) for name, part in pipeline.walk()}
    return YamlMarshaller().marshal({"components": parts})


def describe_index(pipeline: Pipeline) -> dict[str, Any] | None:
    """What is searched, as far as that can be seen. `contents` changes with the documents."""
    parts = [part for _, part in _walk(pipeline)]
    retriever = next((part for part in parts if isinstance(part, ContextRetriever)), None)
    found = retriever.describe_index() if retriever else {}
    stores = {id(store): store for part in parts if (store := _store_of(part)) is not None}
    others = [store.filter_documents() for store in stores.values()]
    if retriever and "contents" not in found:
        others.append(retriever.chunks(whoever_may_read=True))
    if others:
        documents = sorted(_digest_of(document) for each in others for document in each)
        found["contents"] = digest([found.get("contents"), documents])
    return found or None


@contextlib.contextmanager
def holding_indexes(pipelines: list[Pipeline]) -> Iterator[None]:
    """Meanwhile, they search one version of each local index, whatever updates are made."""
    with contextlib.ExitStack() as held:
        for part in (part for pipeline in pipelines for _, part in _walk(pipeline)):
            if isinstance(part, ContextRetriever):
                held.enter_context(part.holding_index())
        yield


def scores_itself(pipeline: Pipeline) -> bool:
    """Whether it has an evaluator or an aggregator of ours."""
    return any(isinstance(part, AnswerEvaluator | ScoreAggregator) for _, part in _walk(pipeline))


class Stages:
    """The `retriever`, `generator`, `evaluator` and `aggregator` of a pipeline, also inside a `ScoredRAG`.

    All but the aggregator may be None. The evaluator is ours or ragas-haystack's.
    """

    QUESTION_SOCKETS = ("query", "question", "text")

    def __init__(self, pipeline: Pipeline | SuperComponent) -> None:
        self.pipeline = pipeline.pipeline if isinstance(pipeline, SuperComponent) else pipeline
        self._parts = list(_walk(self.pipeline))
        self.retriever = self._first(ContextRetriever)
        self.generator = self._first(AnswerGenerator)
        self.evaluator = self._first(AnswerEvaluator) or self._stock_evaluator()
        if (aggregator := self._first(ScoreAggregator)) is None:
            raise InputError("The pipeline has no ScoreAggregator. Add one after its evaluator.")
        self.aggregator = aggregator

    def _first(self, kind: type[T]) -> T | None:
        return next((part for _, part in self._parts if isinstance(part, kind)), None)

    def _stock_evaluator(self) -> Any:
        from haystack_integrations.components.evaluators.ragas import RagasEvaluator

        return self._first(RagasEvaluator)

    def name_of(self, stage: object) -> str | None:
        """The component through which the pipeline reaches the stage's sockets."""
        return next((name for name, part in self._parts if part is stage), None)

    def narrowing(self) -> set[str]:
        """The components to give further filters to. None if another retriever would ignore them or drop its own."""
        searching = [(name, part) for name, part in self._parts if _searches(part)]
        return {name for name, _ in searching} if all(isinstance(p, ContextRetriever) for _, p in searching) else set()

    def answering_servers(self) -> list[ChatServer]:
        """The chat servers without which no question is answered, as far as they can be seen."""
        parts = (part for _, part in self._parts if not isinstance(part, QueryRephraser) or part.when == "always")
        found = (ChatServer.of(getattr(part, "chat_generator", part)) for part in parts)
        return list({(server.url, server.model): server for server in found if server}.values())

    def judging_server(self) -> ChatServer | None:
        """Likewise for the scores."""
        if isinstance(judge := getattr(self.evaluator, "judge", None), BuiltinJudge):
            return ChatServer(judge.url, judge.model, judge.api_key) if judge.url else None
        return ChatServer.of(getattr(judge, "chat_generator", None))

    def share_work(self, store: Store) -> None:
        """From now on, our components look in the store before they rephrase, search, answer or judge.

        The usage of the first three stays what they cost alone.
        """
        for _, part in self._parts:
            if isinstance(part, QueryRephraser | ContextRetriever | AnswerGenerator | AnswerEvaluator):
                part.share_work(store)

    def describe_index(self) -> dict[str, Any] | None:
        """What its pipeline searches."""
        return describe_index(self.pipeline)

    @property
    def is_transparent(self) -> bool:
        """Whether its settings and `describe_index` tell all that its answers come from. A user's code may not."""
        return all(
            type(part).__module__.startswith(("haystack.", "haystack_integrations."))
            and not isinstance(part, Chatbot)
            and not getattr(part, "tools", None)
            and (isinstance(part, ContextRetriever) or _store_of(part) is not None or not _searches(part))
            for _, part in self._parts
        )

    def yardstick(self, *, revisions: bool = True) -> dict[str, Any]:
        """The evaluator's yardstick and the relative weights, with an `id` that stands for all of it."""
        total = sum(self.aggregator.weights.values())
        weights = {name: round(weight / total, 9) for name, weight in self.aggregator.weights.items() if weight}
        if isinstance(self.evaluator, AnswerEvaluator):
            found = self.evaluator.yardstick(revisions=revisions) | {"weights": weights}
        else:
            found = {"evaluator": self.evaluator and output_settings(self.evaluator), "weights": weights}
        try:
            json.dumps(found, sort_keys=True, allow_nan=False, default=str)
        except (TypeError, ValueError) as error:
            raise InputError(
                f"The judge's settings cannot be recorded ({error}). Return other 'settings' from its identity()."
            ) from None
        return {"id": digest(found), **found}

    def to_yaml(self) -> str:
        """For the record."""
        return recorded_yaml(self.pipeline)
