"""Filters, in a local index and over HTTP, and a server's strict mode and rate limits."""

import contextlib
import datetime
import random
from pathlib import Path

import pytest
from haystack import Document
from haystack.utils.filters import document_matches_filter
from qdrant_client.local.payload_filters import check_filter

from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer, InputError, ServiceError
from haystack_integrations.components.craig._index.filters import condition_of
from tests.support.model_server import ModelServer
from tests.support.parts import scripted_embedder
from tests.support.qdrant_server import QdrantServer

STRICT = {
    "unindexed_filtering_retrieve": False,
    "max_query_limit": 25,
    "upsert_max_batchsize": 16,
    "write_rate_limit": 12,
    "read_rate_limit": 10,
    "condition_max_size": 2,
}
PAGES = {
    "a.md": "version: 2.1\nreleased: 2024-03-01\nproduct line: mail\nfloor: 1\npublic: true\ntags: [x, y]",
    "b.md": "version: 2.5\nreleased: 2025-06-30\nproduct line: fax\nfloor: 2\npublic: false\ntags: [y]",
    "c.md": "floor: 3",
}


class Index:
    def __init__(self, folder, embedding, url=None):
        self.docs, self._embedding, self._where = Path(folder, "docs"), embedding, {"url": url, "home": str(folder)}
        self.docs.mkdir()
        for name, fields in PAGES.items():
            self.write(name, f"---\n{fields}\n---\nThe door of {name} opens.")

    def write(self, name, text):
        (self.docs / name).write_text(text, encoding="utf-8")

    def update(self, **inputs):
        with contextlib.closing(DocumentIndexer(scripted_embedder(self._embedding), **self._where)) as indexer:
            return indexer.run([self.docs], **inputs)["report"]

    def retriever(self, **settings):
        return contextlib.closing(ContextRetriever(scripted_embedder(self._embedding), **self._where, **settings))

    def found(self, **settings):
        with self.retriever(**settings) as retriever:
            return "".join(sorted(document.meta["path"][0] for document in retriever.run("door")["documents"]))


@pytest.fixture(scope="module", params=["local", "server", "strict"])
def filled(request, tmp_path_factory):
    with ModelServer() as embedding, QdrantServer(**STRICT if request.param == "strict" else {}) as qdrant:
        index = Index(tmp_path_factory.mktemp("index"), embedding, None if request.param == "local" else qdrant.url)
        index.update()
        yield index


@pytest.mark.parametrize(
    ("field", "operator", "value", "found"),
    [
        ("meta.path", "in", [], ""),
        ("meta.path", "not in", [], "abc"),
        ("meta.version", "==", 2.1, "a"),
        ("meta.version", "==", "2.1", "a"),
        ("meta.version", "!=", 2.1, "bc"),
        ("meta.version", "in", [2.1, 2.5], "ab"),
        ("meta.version", "==", None, "c"),
        ("meta.released", "==", datetime.date(2024, 3, 1), "a"),
        ("meta.released", ">=", datetime.date(2025, 1, 1), "b"),
        ("meta.released", "<", "2025-01-01", "a"),
        ("meta.product line", "==", "fax", "b"),
        ('meta."product line"', "==", "fax", "b"),
        ("floor", ">", 1.5, "bc"),
        ("meta.floor", "==", 2.0, "b"),
        ("meta.floor", "in", [1, 3], "ac"),
        ("meta.public", "==", False, "b"),
        ("meta.tags", "==", "y", "ab"),
    ],
)
def test_a_filter_finds_the_same_everywhere(filled, field, operator, value, found):
    assert filled.found(filters={"field": field, "operator": operator, "value": value}) == found


@pytest.mark.parametrize(
    ("filters", "cause"),
    [
        ({"field": "meta.a", "operator": ">", "value": "soon"}, "'soon' is no number"),
        ({"field": "meta.a", "operator": "==", "value": [1]}, "use 'in'"),
        ({"field": "meta.a", "operator": "in", "value": "x"}, "needs a list"),
        ({"field": "meta..a", "operator": "==", "value": 1}, "cannot address"),
        ({"field": "meta.a", "operator": "=", "value": 1}, "one of the operators"),
        ({"field": "meta.a", "operator": "=="}, "needs its value"),
        ({"operator": "OR", "conditions": []}, "needs a list of conditions"),
    ],
)
def test_a_bad_filter_names_its_cause(filters, cause):
    with pytest.raises(InputError, match=cause):
        condition_of(filters)


def test_random_filters_match_as_haystacks_do():
    draw, values = random.Random(0), {"n": [0, 1, 2, 2.5, -3.0], "a b": ["x", "y", "ü z", ""]}

    def term(depth):
        if depth and draw.random() < 0.6:
            operator = draw.choice(["AND", "OR", "NOT"])
            return {"operator": operator, "conditions": [term(depth - 1) for _ in range(1 + (operator != "NOT"))]}
        name = draw.choice(list(values))
        operator = draw.choice(["==", "!=", "in", "not in", *[">", ">=", "<", "<="] * (name == "n")])
        value = draw.sample(values[name], draw.randint(0, 3)) if "in" in operator else draw.choice(values[name])
        return {"field": f"meta.{name}", "operator": operator, "value": value}

    for filters in (term(3) for _ in range(600)):
        meta = {name: draw.choice(options) for name, options in values.items() if draw.random() < 0.9}
        expected = document_matches_filter(filters, Document(meta=meta))
        assert check_filter(condition_of(filters), {"meta": meta}, 1, {}) == expected, (filters, meta)


def test_an_index_lives_its_whole_life_in_strict_mode(server, tmp_path):
    with QdrantServer(**STRICT) as qdrant:
        index = Index(tmp_path, server, qdrant.url)
        index.write("long.md", "".join(f"# Part {number}\n\nText {number}.\n\n" for number in range(60)))
        assert index.update()["chunks"] == 63
        with index.retriever() as retriever:
            assert retriever.files() == [*PAGES, "long.md"]
            assert [len(retriever.chunks(files)) for files in (None, ["long.md"], list(PAGES))] == [63, 60, 3]
        index.write("long.md", "# Part 0\n\nText 0.\n\n# Part 1\n\nText 1.")
        assert (index.update()["embedded"], index.update(rebuild=True)["chunks"], index.found()) == (0, 5, "abcll")
        with pytest.raises(InputError, match="strict mode allows 25 hits"):
            index.found(candidates=26)


def test_an_older_collection_gets_its_payload_indexes_with_the_next_update(server, tmp_path):
    on_the_floor = {"field": "meta.floor", "operator": "==", "value": 3}
    with QdrantServer(**STRICT) as qdrant:
        (index := Index(tmp_path, server, qdrant.url)).update()
        qdrant.indexes.clear()
        with index.retriever() as retriever:
            assert len(retriever.chunks(["a.md"])) == 1
        with pytest.raises(ServiceError, match=r"Index required.*meta\.floor.*`craig index` adds"):
            index.found(filters=on_the_floor)
        assert (index.update()["unchanged"], index.found(filters=on_the_floor)) == (3, "c")


@pytest.mark.parametrize("headers", [{"Retry-After": 0}, {}])
def test_a_rate_limit_is_waited_for(server, tmp_path, headers):
    with QdrantServer(max_payload_index_count=3) as qdrant:
        qdrant.busy, qdrant.busy_headers = lambda _: len(qdrant.requests) % 2, headers
        index = Index(tmp_path, server, qdrant.url)
        assert (index.update()["chunks"], index.found()) == (3, "abc")
        qdrant.busy = bool
        with pytest.raises(ServiceError, match=r"answered 429.*Rate limiting"):
            index.found()


def test_a_local_index_refuses_a_servers_settings(server, tmp_path):
    docs = Index(tmp_path, server).docs
    with pytest.raises(InputError, match="for a Qdrant server"):
        DocumentIndexer(scripted_embedder(server), shard_number=2).run([docs])
