"""Runs on a local index, and also on the Qdrant server named in CRAIG_TEST_QDRANT_URL."""

import asyncio
import contextlib
import os
import shutil
import subprocess
import uuid
from pathlib import Path

import pytest
from haystack import Document, Pipeline

from haystack_integrations.components.craig import (
    ContextRetriever,
    DocumentIndexer,
    InputError,
    LocalEmbedder,
    ServiceError,
)
from haystack_integrations.components.craig._core.versions import VERSIONS
from haystack_integrations.components.craig._index import manifest, reading
from haystack_integrations.components.craig._index.qdrant.connection import Connection
from haystack_integrations.components.craig._readers.formats import READERS
from haystack_integrations.components.craig._readers.pdf import reader
from haystack_integrations.components.craig.models.local._hub import locate
from haystack_integrations.components.embedders.sentence_transformers import (
    SentenceTransformersDocumentEmbedder,
    SentenceTransformersTextEmbedder,
)
from haystack_integrations.document_stores.qdrant import QdrantDocumentStore
from tests.support.documents import Pdf, scan_into
from tests.support.parts import CRAIG, SMALL_EMBEDDER, free_port

pytestmark = pytest.mark.models
SERVER = os.environ.get("CRAIG_TEST_QDRANT_URL")
OTHER_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"  # of the same dimension
FILES = {
    "mail.md": "---\nproduct: mail\n---\n# Mail\n\nIMAP uses port 143.\n\n## Limits\n\nAttachments may have 20 MB.",
    "de/türen.txt": "Die Schlösser werden mit Graphit geschmiert.",
    "errors.md": "# Errors\n\nCode ZX-4471 means that a fan is blocked.",
}


class Index:
    def __init__(self, url):
        self.where = {"url": url, "collection": f"test-{uuid.uuid4().hex}"}
        self.flags = [
            "--set",
            f"retriever.collection={self.where['collection']}",
            *(["--qdrant-url", url] if url else []),
        ]
        for name, text in FILES.items():
            self.write(f"docs/{name}", text)

    def write(self, name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")

    def update(self, *paths, model=SMALL_EMBEDDER, settings=None, **inputs):
        return DocumentIndexer(LocalEmbedder(model), **self.where | (settings or {})).run(
            list(paths or ["docs"]), **inputs
        )["report"]

    def retriever(self, model=SMALL_EMBEDDER, **settings):
        return contextlib.closing(ContextRetriever(LocalEmbedder(model), **self.where | settings))

    def search(self, query="anything", **settings):
        with self.retriever(**{"top_k": 5000, **settings}) as retriever:
            return retriever.run(query)["documents"]

    def paths(self, *query, **settings):
        return [document.meta["path"] for document in self.search(*query, **settings)]

    @contextlib.contextmanager
    def client(self):
        with (
            contextlib.closing(Connection(None, None, self.where["url"], None)) as connection,
            connection.use() as client,
        ):
            yield client

    def stock_store(self, **settings):
        place = {"url": self.where["url"]} if self.where["url"] else {"path": ".craig/index"}
        return contextlib.closing(QdrantDocumentStore(**place, embedding_dim=384, progress_bar=False, **settings))


@pytest.fixture(params=[None, *filter(None, [SERVER])], ids=lambda url: "server" if url else "local")
def index(request):
    made = Index(request.param)
    yield made
    if request.param:
        with made.client() as client:
            for found in client.get_collections().collections:
                if found.name.startswith(made.where["collection"]):
                    client.delete_collection(found.name)


def counts(report):
    return [report[name] for name in ("added", "updated", "unchanged", "removed", "embedded", "chunks")]


def test_only_what_changed_is_embedded(index, monkeypatch):
    assert counts(index.update()) == [3, 0, 0, 0, 4, 4]
    with monkeypatch.context() as no_model:
        no_model.delattr(LocalEmbedder, "_encoder")
        assert counts(index.update()) == [0, 0, 3, 0, 0, 4]
        assert counts(index.update("docs/mail.md")) == [0, 0, 1, 0, 0, 4]
    index.write("docs/mail.md", FILES["mail.md"].replace("20 MB", "50 MB"))
    assert counts(index.update()) == [0, 1, 2, 0, 1, 4]
    assert [document.content[-6:] for document in index.search() if " MB" in document.content] == ["50 MB."]


def test_new_readers_read_every_file_again_while_the_old_chunks_answer(index, monkeypatch):
    index.write("docs2/relay.rst", "Relay\n=====\n\nIt lasts 10\\ :sup:`6` cycles.")
    with monkeypatch.context() as earlier:
        earlier.setitem(VERSIONS, "readers", 1)
        earlier.setitem(READERS, ".rst", READERS[".txt"])
        index.update("docs", "docs2")
    old = {document.content for document in index.search()}

    def killed(done, total):
        if done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        index.update("docs", progress=killed)
    assert {document.content for document in index.search()} == old
    index.write("docs2/unasked.txt", "Not named, and so not added.")
    assert counts(index.update("docs")) == [0, 4, 0, 0, int(bool(index.where["url"])), 5]
    assert {document.content for document in index.search()} - old == {"Relay\n\nIt lasts 10^6 cycles."}
    assert counts(index.update("docs")) == [0, 0, 3, 0, 0, 5]


def test_each_document_is_indexed_or_named_and_other_files_are_counted(index):
    for name, text in {"prices.csv": "Part,Price\nSeal,4", "old.rtf": "a", "scan.TIF": "a", "logo.png": "a"}.items():
        index.write(f"docs/{name}", text)
    report = index.update()
    assert (report["added"], report["ignored"], report["ignored_types"]) == (4, 1, [".png"])
    assert [file["path"] for file in report["skipped"]] == ["old.rtf", "scan.TIF"]


def test_scans_are_read_once_ocr_is_there_and_stay_where_it_is_not(index, monkeypatch):
    def update(*, ocr):
        for module in (reader, reading):
            monkeypatch.setattr(module, "has_ocr", lambda: ocr)
        report = index.update()
        found = [document.meta["page"] for document in index.search() if document.meta.get("ocr")]
        return report["updated"], len(report["warnings"]), found

    Path("docs/door.pdf").write_bytes(scan_into(Pdf().new("Typed."), Pdf().new("The door is checked on Mondays.")).data)
    assert [update(ocr=ocr) for ocr in (False, True, False)] == [(0, 1, []), (1, 0, [2]), (0, 0, [2])]


def test_deletions_touch_only_the_given_folders(index):
    index.write("docs2/mail.md", "Another folder.")
    index.update("docs", "docs2")
    Path("docs/errors.md").unlink()
    Path("docs2/mail.md").unlink()
    assert counts(index.update("docs")) == [0, 0, 2, 1, 0, 4]
    assert counts(index.update("docs2", prune=True)) == [0, 0, 0, 1, 0, 3]
    assert index.update("docs/mail.md", forget=["docs/de"])["removed"] == 1


def test_a_moved_folder_is_not_doubled(index):
    index.update()
    shutil.move("docs", "moved")
    assert index.update("moved")["chunks"] == 4


def test_a_folder_that_is_away_keeps_its_chunks(index):
    index.write("docs2/mail.md", "Another folder.")
    index.update("docs", "docs2")
    shutil.move("docs", "unmounted")
    assert index.update("docs2")["chunks"] == 5


def test_unreadable_files_are_named_and_keep_their_chunks(index):
    index.update()
    Path("docs/errors.md").write_bytes(b"\x00\x01 binary bytes")
    index.write("docs/huge.txt", "word " * 500)
    for rebuild in (False, True):
        report = index.update(settings={"max_file_megabytes": 0.001}, rebuild=rebuild)
        assert {file["path"]: file["kept_old_chunks"] for file in report["skipped"]} == {
            "errors.md": True,
            "huge.txt": False,
        }
        assert index.paths("blocked fan")[0] == "errors.md"


def test_words_stems_and_filters(index):
    index.update()
    assert index.paths("ZX-4471", search="bm25") == ["errors.md"]
    assert index.paths("Wie pflege ich das Schloss?", search="bm25") == ["de/türen.txt"]
    assert index.paths("the attachment", search="bm25") == ["mail.md"]
    assert index.paths("email", search="dense")[0] == "mail.md"
    assert set(index.paths("fan", filters={"field": "meta.product", "operator": "==", "value": "mail"})) == {"mail.md"}
    with pytest.raises(InputError, match="filters"):
        index.search(filters={"product": "mail"})


def test_another_model_is_refused_until_a_rebuild(index):
    index.write("more/extra.md", "Extra text.")
    index.update("docs", "more")
    for attempt in (lambda: index.search(model=OTHER_EMBEDDER), lambda: index.update(model=OTHER_EMBEDDER)):
        with pytest.raises(InputError, match=f"{SMALL_EMBEDDER}.*{OTHER_EMBEDDER}.*--rebuild"):
            attempt()
    with pytest.raises(InputError, match="chunk_size 800, not 300"):
        index.update(settings={"chunk_size": 300})
    assert len(index.search(model=OTHER_EMBEDDER, allow_model_mismatch=True)) == 5
    assert index.update("docs", model=OTHER_EMBEDDER, rebuild=True)["chunks"] == 5
    assert len(index.search(model=OTHER_EMBEDDER)) == 5


def test_collections_stand_side_by_side(index):
    other = {"collection": index.where["collection"] + "-b"}
    index.update()
    index.update("docs/errors.md", model=OTHER_EMBEDDER, settings=other)
    assert (len(index.search()), len(index.search(model=OTHER_EMBEDDER, **other))) == (4, 1)


def kill_while_indexing(index, *flags):
    """kill -9 once some of 700 files are written, and before all are."""
    for number in range(700):
        index.write(f"docs/many/{number}.txt", f"Shelf {number} holds parts.")
    script = f"""
import os, sys
from craig._cli.main import main
from haystack_integrations.components.craig._index.update import Update
flush = Update._flush
Update._flush = lambda update: (flush(update), os.kill(os.getpid(), 9))
main({["index", "docs", "--set", f"indexer.embedder.model={SMALL_EMBEDDER}", *index.flags, *flags]})
"""
    assert subprocess.run([CRAIG[0], "-c", script], capture_output=True, check=False).returncode == -9


def test_a_killed_index_says_so_and_is_finished_later(index):
    kill_while_indexing(index)
    with pytest.raises(InputError, match="incomplete"):
        index.search()
    report = index.update()
    assert (report["chunks"], report["embedded"], len(index.search())) == (704, 704 - 512, 704)


def test_a_killed_rebuild_leaves_the_old_index(index):
    index.update()
    kill_while_indexing(index, "--rebuild")
    assert len(index.search()) == 4
    shutil.rmtree("docs/many")
    index.update(rebuild=True)
    if index.where["url"]:
        with index.client() as client:
            kept = [found.name for found in client.get_collections().collections]
    else:
        kept = [file.name for file in Path(".craig/index").glob("*.sqlite*")]
    assert sum(name.startswith(index.where["collection"]) for name in kept) == 1


def test_a_query_never_creates_an_index(index):
    with pytest.raises(InputError, match="craig index"):
        index.search()
    with pytest.raises(InputError, match="no file or folder"):
        index.update("dcos")
    assert not Path(".craig").exists()


def test_yaml_cannot_make_a_query_delete(index):
    index.update()
    with index.retriever() as retriever, pytest.raises(InputError, match="recreate_index"):
        ContextRetriever.from_dict({**retriever.to_dict(), "init_parameters": {"recreate_index": True}})
    assert len(index.search()) == 4


def test_sync_async_and_two_components_share_one_index(index):
    index.update()
    pipeline = Pipeline()
    for name in ("first", "second"):
        pipeline.add_component(name, ContextRetriever(LocalEmbedder(SMALL_EMBEDDER), **index.where))
    with contextlib.closing(Pipeline.loads(pipeline.dumps())) as loaded:
        outputs = [loaded.run({"query": "mail"}), asyncio.run(loaded.run_async({"query": "mail"}))]
        assert [len(output[name]["documents"]) for output in outputs for name in ("first", "second")] == [4] * 4
        index.write("docs/new.md", "New.")
        index.update()
        assert len(loaded.run({"query": "mail"})["first"]["documents"]) == 5


def test_a_newer_format_is_refused(index, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(manifest, "FORMAT_VERSION", 99)
        index.update()
    for attempt in (index.search, index.update):
        with pytest.raises(InputError, match="format 99"):
            attempt()


def test_a_users_own_collection_is_searched_with_a_notice_and_left_alone(index, caplog):
    stock = SentenceTransformersDocumentEmbedder(model=str(locate(SMALL_EMBEDDER)), progress_bar=False)
    documents = stock.run([Document(content="IMAP uses port 143."), Document(content="Bananas are yellow.")])[
        "documents"
    ]
    with index.stock_store(index=index.where["collection"]) as store:
        store.write_documents(documents)
    assert index.search("fruit")[0].content == "Bananas are yellow."
    assert "cannot be checked" in caplog.text
    with pytest.raises(InputError, match="left alone"):
        index.update(rebuild=True)


def test_stock_embedders_work_with_our_index(index):
    model = {"model": str(locate(SMALL_EMBEDDER)), "progress_bar": False}
    DocumentIndexer(SentenceTransformersDocumentEmbedder(**model), **index.where).run(["docs"])
    with contextlib.closing(ContextRetriever(SentenceTransformersTextEmbedder(**model), **index.where)) as retriever:
        assert retriever.run("blocked fan")["documents"][0].meta["path"] == "errors.md"
    if index.where["url"]:
        with index.stock_store(index=index.where["collection"], use_sparse_embeddings=True) as store:
            assert store.count_documents() == 4


def test_an_unreachable_server_is_a_service_error():
    retriever = ContextRetriever(url=f"http://127.0.0.1:{free_port()}")
    with contextlib.closing(retriever), pytest.raises(ServiceError, match="Qdrant server"):
        retriever.warm_up()
