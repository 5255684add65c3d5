"""A local index that is searched while it is updated."""

import random
import threading
from pathlib import Path

import pytest
from haystack.dataclasses import SparseEmbedding

from haystack_integrations.components.craig import InputError
from haystack_integrations.components.craig._index import update as updating
from haystack_integrations.components.craig._index.bm25 import query_vector
from haystack_integrations.components.craig._index.stores import Scope
from tests.support.folders import Killed, fill, found, held, killed_after, on_a_server, retriever, update, write
from tests.support.model_server import word_vector


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(updating, "_BATCH", 2)


def publish(version):
    """One page also gets another name each time."""
    for old in Path("docs").glob("renamed*"):
        old.unlink()
    for name in ("a", "b", "c", f"renamed{version}"):
        write(f"docs/{name}.md", "".join(f"# Part {n}\n\nFact v{version}\n\n" for n in range(2 + version % 3)))


def test_a_search_sees_all_of_an_update_or_none():
    publish(0), update("docs")
    seen, is_over = [], threading.Event()
    with retriever(search="hybrid") as searching:

        def search():
            while not is_over.is_set():
                texts = [hit.content.rpartition("v")[2] for hit in searching.run("fact")["documents"]]
                seen.append((set(texts), len(texts)))

        threads = [threading.Thread(target=search) for _ in range(2)]
        for thread in threads:
            thread.start()
        try:
            for version in range(1, 7):
                publish(version), update("docs", rebuild=version == 4)
                assert searching.run("fact")["documents"][0].content.endswith(f"v{version}")
        finally:
            is_over.set()
            for thread in threads:
                thread.join()
    assert len({version for (version,), _ in seen}) > 1
    assert all(count == 4 * (2 + int(version) % 3) for (version,), count in seen)


def test_a_killed_update_changes_nothing_and_its_vectors_are_not_made_again():
    fill("a", 6), write("b/own.txt", "Own."), update("a")
    before = found()
    fill("a", 6, "Other")
    with pytest.raises(Killed), killed_after(1):
        update("a")
    assert found() == before
    assert (update("a")["embedded"], found()) == (2, held("a"))
    assert sorted(file.suffix for file in Path(".craig/index").iterdir()) == [".lock", ".sqlite", ".updated"]


def test_a_first_update_that_was_killed_is_no_index_until_it_is_finished():
    fill("a", 4), write("b/own.txt", "Own.")
    with pytest.raises(Killed), killed_after(2):
        update("a")
    assert "interrupted" in update("b")["warnings"][0]["reason"]
    with pytest.raises(InputError, match=r"incomplete.*craig index \S*/a`"):
        found()
    assert (update("a")["embedded"], found()) == (0, held("a", "b"))


def test_a_second_update_at_once_is_refused():
    fill("a", 1), update("a")

    def another(done, _total):
        with pytest.raises(InputError, match="Another process is updating"):
            update("a")

    assert update("a", progress=another)["unchanged"] == 1


def test_an_update_that_changes_nothing_writes_nothing():
    fill("a", 2), update("a")
    before = Path(".craig/index/manuals.sqlite").stat()
    update("a")
    assert Path(".craig/index/manuals.sqlite").stat().st_mtime_ns == before.st_mtime_ns


def test_a_run_keeps_the_version_that_it_began_with():
    fill("a", 1), update("a")
    with retriever() as searching:
        with searching.holding_index():
            fill("a", 1, "Other"), update("a")
            assert "Fact" in searching.run("fact")["documents"][0].content
        assert "Other" in searching.run("fact")["documents"][0].content


def test_removed_text_is_not_left_in_the_files():
    fill("a", 9), write("a/pay.txt", "The bonus is Zanzibar."), update("a")
    update(forget=["a/pay.txt"])
    assert not any(b"Zanzibar" in file.read_bytes() for file in Path(".craig/index").iterdir())


def test_a_damaged_file_is_named():
    fill("a", 1), update("a"), write(".craig/index/manuals.sqlite", "no database" * 20)
    for attempt in (found, lambda: update("a")):
        with pytest.raises(InputError, match=r"manuals\.sqlite cannot be read.*delete it"):
            attempt()


def test_the_scores_are_qdrants():
    draw, words = random.Random(0), [f"word{letter}" for letter in "abcdefghijklmnopqrst"]
    for number in range(40):
        write(f"a/{number}.txt", " ".join(draw.choices(words, k=draw.randint(3, 30))))
    queries = [" ".join(draw.sample(words, 3)) for _ in range(10)]

    def scores():
        update("a")
        with retriever() as searching:
            asked = [form for query in queries for form in (word_vector(query), SparseEmbedding(*query_vector(query)))]
            hits = (searching._open().best(query, Scope(None, frozenset(), 7), 7) for query in asked)
            return [score for found in hits for score in sorted(hit.score for hit in found)]

    local = scores()
    with on_a_server():
        assert local == pytest.approx(scores(), rel=1e-4)


@pytest.mark.parametrize(
    ("field", "value", "count"), [("meta.headings", "Two", 1), ("anchor", "one", 1), ("path", "a.md", 2)]
)
def test_a_filter_may_name_a_field_of_a_file_or_of_a_chunk(anywhere, field, value, count):
    write("a/a.md", "# One\n\nFact.\n\n# Two\n\nFact."), write("a/b.md", "Fact."), update("a")
    with retriever(filters={"field": field, "operator": "==", "value": value}) as searching:
        assert len(searching.run("fact")["documents"]) == len(searching.chunks()) == count
