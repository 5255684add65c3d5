"""A folder that is away is no deletion, one that has moved is no new folder, and a kill is no success."""

import contextlib
import shutil
from pathlib import Path

import pytest
import yaml
from haystack import Document, component

from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer, InputError
from haystack_integrations.components.craig import retriever as retrieving
from haystack_integrations.components.craig._index import reading
from tests.support.folders import (
    WHERE,
    Killed,
    WordEmbedder,
    fill,
    found,
    held,
    killed_after,
    on_a_server,
    update,
    write,
)
from tests.support.model_server import word_vector
from tests.support.parts import scripted_embedder


def empty(folder):
    shutil.rmtree(folder)
    Path(folder).mkdir()


def link(name, target):
    Path(name).unlink(missing_ok=True)
    Path(name).symlink_to(Path(target).resolve())


MISHAPS = {
    "the mount is away": lambda: empty("docs"),
    "a note stands in its place": lambda: (empty("docs"), write("docs/README.txt", "Not mounted.")),
    "a mount inside is away": lambda: empty("docs/share"),
    "a subfolder is gone": lambda: shutil.rmtree("docs/share"),
    "a link dangles": lambda: shutil.move("elsewhere", "unmounted"),
    "a third is gone": lambda: [Path(f"docs/{number}.txt").unlink() for number in range(12)],
    "an export gave blank pages": lambda: [write(f"docs/{number}.txt", "\n") for number in range(30)],
    "a copy broke off": lambda: [write(f"docs/{number}.txt", "") for number in range(30)],
}


@pytest.mark.parametrize("rebuild", [False, True])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_files_that_vanish_in_bulk_stay_until_pruned(mishap, rebuild):
    fill("docs", 30), fill("docs/share", 2), fill("elsewhere", 1), link("docs/linked", "elsewhere")
    update("docs")
    before = found()
    MISHAPS[mishap]()
    with pytest.raises(InputError, match=r"docs\S* has lost \d+ of its \d+ indexed files.*--prune"):
        update("docs", rebuild=rebuild)
    assert (len(before), found()) == (33, before)
    update("docs", rebuild=rebuild, prune=True)
    assert found() == [text for text in held("docs", "docs/linked") if text.strip()]


@pytest.fixture
def index(cli, server):
    """The command, with an embedder on a server."""
    indexer = DocumentIndexer(scripted_embedder(server)).to_dict()
    Path("indexing.yaml").write_text(yaml.safe_dump({"components": {"indexer": indexer}, "connections": []}))
    return lambda *more: cli("index", *more, "--pipeline", "indexing.yaml", "--json")


def test_the_command_refuses_an_empty_mount_and_forgets_it_when_told(index):
    fill("docs", 3), index("docs"), empty("docs")
    assert [index("docs", *flags).code for flags in ([], ["--strict"], ["--rebuild"])] == [2, 2, 2]
    mistyped = index("dcos", "--forget")
    assert (mistyped.code, "holds nothing of dcos" in mistyped.err) == (2, True)
    assert (index("docs", "--forget").json["removed"], index("docs").code) == (3, 2)


def test_ordinary_deletions_and_renames_need_no_flag():
    fill("docs", 8), fill("docs/old", 4), write("docs/pump/v1.txt", "It takes 5 bar.")
    update("docs")
    Path("docs/0.txt").unlink(), Path("docs/1.txt").unlink(), Path("docs/pump/v1.txt").unlink()
    write("docs/pump/v2.txt", "It takes 6 bar.")
    shutil.move("docs/old", "docs/new")
    assert (update("docs")["embedded"], found()) == (1, held("docs"))


def test_a_file_that_a_shells_pattern_names_no_more_is_removed():
    fill("docs", 4)
    update(*Path("docs").glob("*.txt"))
    Path("docs/0.txt").unlink()
    assert (update(*Path("docs").glob("*.txt"))["removed"], found()) == (1, held("docs"))


@pytest.mark.parametrize("how", ["a link", "a rename"])
def test_a_pattern_follows_its_folder_and_leaves_no_withdrawn_page(how):
    fill("v1", 5), link("current", "v1")
    update(*Path("current" if how == "a link" else "v1").glob("*.txt"))
    (shutil.copytree if how == "a link" else shutil.move)("v1", "v2"), link("current", "v2"), Path("v2/4.txt").unlink()
    update(*Path("current" if how == "a link" else "v2").glob("*.txt"))
    assert found() == held("v2")


def test_the_command_sees_a_deletion_beside_files_that_are_unchanged(index):
    fill("docs", 9), index(*Path("docs").iterdir()), index("docs/0.txt")
    for number in (1, 2, 3):
        Path(f"docs/{number}.txt").unlink()
    assert index("docs/0.txt").json["removed"] == 3


def test_a_few_files_in_common_make_no_other_version():
    fill("docs", 9), fill("nas", 9), update("docs", "nas")
    Path("own").mkdir(), shutil.copy("docs/0.txt", "own"), shutil.copy("nas/0.txt", "docs/copy.txt")
    update("own", prune=True), shutil.move("nas", "unmounted"), update("docs", prune=True)
    assert found() == held("docs", "own", "unmounted")


@pytest.mark.parametrize("rebuild", [False, True])
def test_a_renamed_folder_leaves_no_withdrawn_page(rebuild):
    fill("a", 4), update("a"), shutil.move("a", "b")
    Path("b/0.txt").unlink()
    update("b", rebuild=rebuild)
    assert found() == held("b")


@pytest.mark.parametrize("rebuild", [False, True])
def test_a_link_that_points_to_a_new_version_replaces_the_old(rebuild):
    fill("v1", 4), fill("v2", 3, "Other"), link("current", "v1"), update("current"), link("current", "v2")
    update("current", rebuild=rebuild)
    assert found() == held("v2")
    Path("v3").mkdir(), link("current", "v3")
    with pytest.raises(InputError, match="v3 has lost 3 of its 3"):
        update("current", rebuild=rebuild)
    assert update(forget=["current"])["chunks"] == 0


@pytest.mark.parametrize(
    "change",
    [
        lambda: (shutil.copytree("a", "b"), write("b/0.txt", "Changed.")),
        lambda: (fill("b", 4, "Other"), shutil.move("a", "unmounted")),
        lambda: (shutil.move("a", "b"), [file.unlink() for file in Path("b").iterdir()], write("b/new.txt", "New.")),
    ],
    ids=["an edited copy", "the same names while it is away", "renamed and rewritten"],
)
def test_what_may_be_another_version_is_asked_about(change):
    fill("a", 4), update("a")
    before = found()
    change()
    with pytest.raises(InputError, match=r"b looks like another version of .*a,.*--prune"):
        update("b")
    assert found() == before
    update("b", prune=True)
    assert found() == held("b")


def test_two_folders_with_the_same_file_names_stand_side_by_side():
    fill("en", 4), fill("de", 4), shutil.copytree("en", "copy")
    update("en"), update("de"), update("en", "copy")
    assert found() == held("en", "de", "copy")


def test_a_rebuild_waits_for_a_folder_that_is_away():
    fill("a", 2), write("b/own.txt", "Own."), update("a", "b"), shutil.move("a", "unmounted")
    assert "is missing, and its chunks stay" in update("b")["warnings"][0]["reason"]
    with pytest.raises(InputError, match="a has lost 2 of its 2"):
        update("b", rebuild=True, prune=True)
    assert found() == held("unmounted", "b")


@pytest.fixture
def qdrant():
    with on_a_server():
        yield


@pytest.mark.parametrize("is_first", [False, True])
def test_an_interrupted_folder_keeps_a_servers_index_incomplete_until_it_is_finished(is_first, qdrant):
    fill("a", 2), write("b/own.txt", "Own.")
    if not is_first:
        update("a"), write("a/0.txt", "New value.")
    with pytest.raises(Killed), killed_after(2):
        update("a")
    assert "interrupted" in update("b")["warnings"][0]["reason"]
    with pytest.raises(InputError, match=r"incomplete.*craig index \S*/a`"):
        found()
    update("a")
    assert found() == held("a", "b")


def test_an_open_retriever_refuses_only_a_file_that_is_on_the_server_in_two_versions(qdrant, monkeypatch):
    monkeypatch.setattr(retrieving, "_RECHECK_SECONDS", 0)
    write("a/pump.txt", "The pump takes 5 bar."), write("a/door.txt", "The door is red."), update("a")
    with contextlib.closing(ContextRetriever(WordEmbedder(), **WHERE, search="bm25")) as retriever:
        retriever.warm_up()
        write("a/pump.txt", "The pump takes 6 bar.")
        with pytest.raises(Killed), killed_after(2):
            update("a")
        assert len(retriever.run("door")["documents"]) == 1
        with pytest.raises(InputError, match="incomplete"):
            retriever.run("pump")


@component
class LogReader:
    @component.output_types(documents=list[Document])
    def run(self, sources: list[str]):
        return {"documents": [Document(content=Path(sources[0]).read_text())]}


def test_a_file_whose_converter_is_left_out_keeps_its_chunks():
    fill("a", 3), write("a/pump.log", "It ran.")
    DocumentIndexer(WordEmbedder(), converters={".log": LogReader()}).run(["a"])
    assert ([file["path"] for file in update("a")["skipped"]], "It ran." in found()) == (["pump.log"], True)


def test_a_file_that_failed_to_be_read_once_is_read_the_next_time(index, monkeypatch):
    def unreadable(*_):
        raise OSError("the network is down")

    fill("docs", 1), index("docs"), write("docs/0.txt", "New.")
    with monkeypatch.context() as outage:
        outage.setattr(reading, "read", unreadable)
        assert len(index("docs").json["skipped"]) == 1
    assert index("docs").json["updated"] == 1


def test_other_weights_behind_an_embedders_name_are_refused(server):
    fill("docs", 2)
    indexer, retriever = DocumentIndexer(scripted_embedder(server)), ContextRetriever(scripted_embedder(server))
    with contextlib.closing(indexer), contextlib.closing(retriever):
        indexer.run(["docs"])
        server.embed = lambda text: word_vector(text)[::-1]
        write("docs/0.txt", "New.")
        for attempt in (lambda: retriever.run("fact"), lambda: indexer.run(["docs"])):
            with pytest.raises(InputError, match=r"another model.*--rebuild"):
                attempt()
        indexer.run(["docs"], rebuild=True)
        assert retriever.run("new")["documents"][0].content.endswith("New.")
