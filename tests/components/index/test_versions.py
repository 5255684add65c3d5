"""The embedder's revision and the tokeniser's version, as the index and the yardstick record them."""

import contextlib
import shutil
from pathlib import Path

import pytest

import craig
from haystack_integrations.components.craig import (
    AnswerEvaluator,
    ContextRetriever,
    DocumentIndexer,
    InputError,
    LocalEmbedder,
)
from haystack_integrations.components.craig._core.versions import VERSIONS
from haystack_integrations.components.craig.models.local import _hub
from tests.support.parts import MANUAL, SMALL_EMBEDDER


def retriever(model=SMALL_EMBEDDER, **settings):
    return contextlib.closing(ContextRetriever(LocalEmbedder(model), **settings))


def test_every_default_model_is_pinned():
    def models(value):
        for key, inner in value.items() if isinstance(value, dict) else ():
            yield from [inner] if key.endswith("model") and inner else models(inner)

    named = {model for name in ("rag", "indexing") for model in models(craig.load_pipeline(name).to_dict())}
    assert (len(named), {len(commit) for commit in _hub.revisions(*named).values()}) == (5, {40})
    assert _hub.revisions(*named).keys() == named


@pytest.mark.models
def test_the_pinned_commit_is_the_one_that_is_loaded():
    model = LocalEmbedder().model
    assert _hub.locate(model).name == _hub.revisions(model)[model]


def test_another_revision_is_refused_and_the_recorded_one_can_be_asked_for(home):
    with retriever() as latest:
        commit = latest.describe_index()["embedding_revision"]
    assert commit == _hub.locate(SMALL_EMBEDDER).name
    other = f"{SMALL_EMBEDDER}@{'0' * 40}"
    with retriever(other) as changed, pytest.raises(InputError, match=f"embedded with {SMALL_EMBEDDER}@{commit}"):
        changed.describe_index()
    with pytest.raises(InputError, match="--rebuild"):
        DocumentIndexer(LocalEmbedder(other)).run([MANUAL])
    with retriever(f"{SMALL_EMBEDDER}@{commit}") as pinned:
        assert pinned.run("pickup code")["documents"][0].meta["path"] == "pickup.md"


def test_another_tokeniser_is_a_warning(home, monkeypatch, caplog):
    with retriever() as same:
        assert (same.describe_index()["bm25_tokeniser"], caplog.text) == (VERSIONS["tokeniser"], "")
    monkeypatch.setitem(VERSIONS, "tokeniser", VERSIONS["tokeniser"] + 1)
    with retriever() as newer:
        assert newer.run("pickup code")["documents"]
    assert caplog.text.count("--rebuild") == 1


def test_other_weights_in_a_folder_are_another_yardstick():
    Path("a").mkdir()
    Path("a/model.safetensors").write_bytes(bytes(10_000_000))
    shutil.copytree("a", "b")
    shutil.copytree("a", "c")
    Path("c/model.safetensors").write_bytes(bytes(6_000_000) + b"\1" * 100_000 + bytes(3_900_000))
    found = [AnswerEvaluator(embedder=LocalEmbedder(name)).yardstick()["revisions"][name] for name in "abc"]
    assert found[0] == found[1] != found[2]
