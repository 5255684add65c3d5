"""The component that finds chunks in an index."""

import asyncio
import contextlib
import json
import logging
import time
from collections.abc import Iterator
from typing import Any, Literal

from haystack import Document, component
from haystack.utils import Secret

from . import checks
from ._core.activity import announce
from ._core.lifecycle import call_if_present
from ._core.serialisation import Serialisable, output_settings, recordable
from ._core.shared_work import SharedWork, Store
from ._core.usage import Meter
from ._index.manifest import CollectionName
from ._index.place import Place
from ._index.qdrant.connection import Connection
from ._index.ranking import passages, weighed
from ._index.stores import Scope, Searchable, in_reading_order
from .checks import Component, Count, PathText, Url, checked, checked_settings
from .errors import InputError
from .models._any_embedder import embed, model_name
from .models.embedder import LocalEmbedder
from .models.ranker import LocalRanker, ranked
from .records import path_in
from .rights import checked_groups, locks_of, opens

logger = logging.getLogger(__name__)
# A server's index can be rebuilt with another model while this process runs.
_RECHECK_SECONDS = 2


@component
class ContextRetriever(Serialisable):
    """Searches an index by meaning and by words, and reranks the hits. It never creates an index or changes its chunks.

    ```python
    ContextRetriever(reranker=LocalRanker()).run(query="Which port does IMAP use?")["documents"]
    ```
    """

    @checked_settings
    def __init__(
        self,
        embedder: Component | None = None,
        reranker: Component | None = None,
        *,
        top_k: Count = 5,
        search: Literal["hybrid", "dense", "bm25"] = "hybrid",
        candidates: Count = 20,
        filters: dict[str, Any] | None = None,
        collection: CollectionName = "manuals",
        home: PathText | None = None,
        path: PathText | None = None,
        url: Url | None = None,
        api_key: Secret | None = Secret.from_env_var("CRAIG_QDRANT_API_KEY", strict=False),
        allow_model_mismatch: bool = False,
        allow_incomplete: bool = False,
    ) -> None:
        """
        :param embedder: Any Haystack embedder, with the model that built the index. By default a local one.
        :param reranker: Any Haystack ranker, or None.
        :param top_k: How many chunks to return.
        :param search: `hybrid`, `dense` or `bm25`.
        :param candidates: How many hits the reranker sees.
        :param filters: Haystack metadata filters that every query obeys.
        :param collection: The index's name. Indexes with other settings can stand beside it.
        :param home: The folder whose `index` is searched. By default `CRAIG_HOME`, else `.craig`.
        :param path: The index's folder, instead of the home's.
        :param url: A Qdrant server, instead of a local folder.
        :param api_key: That server's key.
        :param allow_model_mismatch: Search even though another model built the index. The hits will be poor.
        :param allow_incomplete: Search even though indexing has not finished.
        """
        self.embedder = LocalEmbedder() if embedder is None else embedder
        self.reranker = reranker
        self.top_k = top_k
        self.search = search
        self.candidates = candidates
        self.filters = json.loads(json.dumps(filters, default=str)) or None  # dates as text
        self.collection = collection
        self.home = home
        self.path = path
        self.url = url
        self.api_key = api_key
        self.allow_model_mismatch = allow_model_mismatch
        self.allow_incomplete = allow_incomplete
        self._connection = Connection(self.home, self.path, url, api_key)
        self._index: Searchable | None = None
        self._holders = 0
        self._checked_at = 0.0
        self._probed: list[float] | None = None
        self._warm = False
        self._vectors = self._hits = self._log_odds = self._results = SharedWork()
        self._turn: contextlib.AbstractAsyncContextManager[None] = contextlib.nullcontext()

    def _open(self) -> Searchable:
        """The collection as it is now, once it is known to fit this retriever."""
        is_recent = self.url and time.monotonic() < self._checked_at + _RECHECK_SECONDS
        if self._index and (is_recent or (self._holders and not self.url)):
            return self._index
        if self._index is None:
            announce("Opening the index")
        index = Place(self._connection, self.collection).searchable()
        manifest, first = index.manifest, self._index is None
        if manifest is None:
            if first:
                logger.warning(
                    "The collection '%s' was not built by craig, so its embedding model cannot be checked and it is "
                    "searched by vector only. Make sure that it was %s.",
                    self.collection,
                    model_name(self.embedder),
                )
        else:
            if not self.allow_model_mismatch:
                manifest.check_embedder(self.embedder, self.collection)
            if first and not manifest.complete and not self.allow_incomplete:
                raise manifest.incomplete(self.collection)
            if first and self.search != "dense":
                manifest.warn_of_other_words(self.collection)
        self._index, self._checked_at = index, time.monotonic()
        return index

    @contextlib.contextmanager
    def holding_index(self) -> Iterator[None]:
        """Meanwhile, a local index is searched as it is now, whatever updates are made."""
        self._open()
        self._holders += 1
        try:
            yield
        finally:
            self._holders -= 1

    def describe_index(self) -> dict[str, Any]:
        """What the index records about itself. Loads no model, and raises what a search of that index would."""
        manifest = self._open().manifest
        if self.filters:
            from ._index.filters import condition_of

            condition_of(self.filters)
        return {"collection": self.collection, **(manifest.described() if manifest else {})}

    def updated(self) -> float | None:
        """When an update of the index last finished, changes or not, in seconds since 1970. None if that is unknown."""
        return self._open().updated()

    def indexed_paths(self) -> list[str]:
        """The files and folders that the index was made from."""
        manifest = self._open().manifest
        return list(manifest.roots) if manifest else []

    def indexed_groups(self) -> dict[str, list[str]]:
        """The paths that were indexed with groups, as the indexer's `groups` takes them."""
        manifest = self._open().manifest
        return dict(manifest.groups) if manifest else {}

    def files(self) -> list[str]:
        """The `path` of every file in the index, whatever the `filters` and the rights are."""
        return sorted(set(map(path_in, self._open().metas())) - {""})

    def chunks(
        self, files: list[str] | None = None, groups: list[str] | None = None, *, whoever_may_read: bool = False
    ) -> list[Document]:
        """The chunks of these `files`, or else all that a search can find, in reading order. Loads no model.

        :param groups: The asker's. Without them, only open chunks are given.
        :param whoever_may_read: For the operator: also those that the `groups` may not read.
        """
        asker, wanted = set(checked_groups("groups", groups)), set(files or ())
        return in_reading_order(
            chunk
            for chunk in ([] if files == [] else self._open().chunks(self.filters, files))
            if whoever_may_read or opens(locks_of(chunk.meta), asker)
            if files is None or wanted & {str(chunk.meta.get(key)) for key in ("path", "file_path")}
        )

    def warm_up(self) -> None:
        """Check the index, then load the models."""
        if not self._warm:
            self._open().warm_up()
            call_if_present("warm_up", self.embedder, self.reranker)
            self._warm = True

    def share_work(self, store: Store) -> None:
        """Keep each step of a search in the store, and take those that other retrievers have put there."""
        embedder, index = output_settings(self.embedder), [str(self._connection), self.describe_index()]
        self._vectors = SharedWork(store, ["vector", embedder])
        self._hits = SharedWork(store, ["hits", embedder, index])
        self._log_odds = SharedWork(store, ["log-odds", self.reranker and output_settings(self.reranker)])
        self._results = SharedWork(store, [recordable(self).to_dict(), index])
        self._turn = asyncio.Lock()  # one search at a time, or its seconds would hold the wait for others

    def close(self) -> None:
        """Release the index."""
        self._connection.close()
        call_if_present("close", self.embedder, self.reranker)
        self._index, self._probed, self._warm = None, None, False

    def _embed(self, query: str, meter: Meter) -> list[float]:
        return self._vectors.once(query, lambda: embed(self.embedder, [query], queries=True)[0], meter)

    def _find(self, query: str, scope: Scope, meter: Meter) -> list[Document]:
        from ._index.search import find

        index = self._open()
        search = self.search if index.manifest else "dense"
        vector, words = None if search == "bm25" else self._embed(query, meter), None if search == "dense" else query
        if vector is not None and len(vector) != index.dimension:
            raise InputError(
                f"The index '{self.collection}' holds vectors of {index.dimension} numbers, but "
                f"{model_name(self.embedder)} makes {len(vector)}. Use the model that built the index."
            )
        if vector is not None and (built := index.manifest) and built.probe != self._probed:
            if not self.allow_model_mismatch:
                built.check_vectors(self.embedder, self.collection)
            self._probed = built.probe
        return find(index, scope, vector=vector, words=words)

    def _search(self, query: str, filters: Any, groups: list[str], wanted: int, meter: Meter) -> list[Document]:
        scope = Scope(filters, frozenset(groups), max(wanted, self.candidates))
        hits = self._hits.once(
            [query, self.search, filters, groups, scope.least], lambda: self._find(query, scope, meter), meter
        )
        if self.reranker is None or not hits:
            return hits[:wanted]
        if type(self.reranker) is not LocalRanker:
            return list(self.reranker.run(query=query, documents=hits, top_k=wanted)["documents"][:wanted])
        score, pairs = self.reranker.log_odds, [(query, text) for text in passages(query, hits)]
        odds = self._log_odds.once_each(pairs, lambda new: score(query, [text for _, text in new]), meter)
        return ranked(hits, weighed(query, hits, odds), wanted)

    def _check_are_whole(self, documents: list[Document]) -> None:
        """A retriever that is open goes on during an update, but not with a file that is there in two versions."""
        index = self._index
        if not index or not index.manifest or index.manifest.complete or self.allow_incomplete:
            return
        if not index.are_whole(documents):
            raise index.manifest.incomplete(self.collection)

    @component.output_types(documents=list[Document], retrieval=dict[str, Any])
    def run(
        self,
        query: str,
        filters: dict[str, Any] | None = None,
        top_k: int | None = None,
        groups: list[str] | None = None,
    ) -> dict[str, Any]:
        """
        :param query: What to search for.
        :param filters: Applied on top of the setting.
        :param top_k: Replaces the setting for this call.
        :param groups: The asker's. Without them, only open chunks are found.
        :returns: The `documents`, best first, and the stage's usage as `retrieval`.
        """
        query, wanted = checks.question(query), self.top_k if top_k is None else checked("top_k", top_k, Count)
        asker = checked_groups("groups", groups)
        self.warm_up()
        announce("Searching")
        meter, both = Meter(), {"operator": "AND", "conditions": [self.filters, filters]}
        filters = both if self.filters and filters else filters or self.filters
        documents = self._results.once(
            [query, filters, asker, wanted], lambda: self._search(query, filters, asker, wanted, meter), meter
        )
        self._check_are_whole(documents)
        meter.calls += 1
        return {"documents": documents, "retrieval": meter.read()}

    @component.output_types(documents=list[Document], retrieval=dict[str, Any])
    async def run_async(
        self,
        query: str,
        filters: dict[str, Any] | None = None,
        top_k: int | None = None,
        groups: list[str] | None = None,
    ) -> dict[str, Any]:
        """Like `run`."""
        async with self._turn:
            return await asyncio.to_thread(self.run, query, filters, top_k, groups)
