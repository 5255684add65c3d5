"""Who finds which chunk."""

import contextlib
import random
import shutil
from pathlib import Path

import pytest

from haystack_integrations.components.craig import DocumentIndexer, InputError
from tests.support.folders import WHERE, WordEmbedder, fill, found, hits, retriever, update, write
from tests.support.qdrant_server import QdrantServer

GROUPS = ["hr", "it", "board", "büro"]
WIDENING = [
    None,
    {"field": "meta.groups", "operator": "in", "value": GROUPS},
    {"field": "meta.groups", "operator": "!=", "value": None},
    {"operator": "OR", "conditions": [{"field": "meta.path", "operator": op, "value": "x"} for op in ("==", "!=")]},
    {"operator": "NOT", "conditions": [{"field": "meta.groups", "operator": "==", "value": None}]},
]


@pytest.mark.parametrize("seed", range(3))
def test_each_asker_finds_all_and_only_what_they_may_read(anywhere, seed):
    draw, folders = random.Random(seed), ["a", "a/inner", "b"]
    of_folders, of_pages = {}, {f"{folder}/{number}.md": None for folder in folders for number in range(3)}

    def some():
        return draw.sample(GROUPS, draw.randint(1, 2))

    def readable(asker):
        def locks(page):
            return [of_pages[page], *(groups for folder, groups in of_folders.items() if page.startswith(f"{folder}/"))]

        return sorted(page for page in of_pages if all(set(lock) & asker for lock in locks(page) if lock))

    for turn in range(6):
        for page in draw.sample(sorted(of_pages), 3) if turn else of_pages:
            of_pages[page] = draw.choice([None, None, some()])
            write(
                page, (f"---\ngroups: [{', '.join(of_pages[page])}]\n---\n" if of_pages[page] else "") + f"Fact {page}"
            )
        given = {folder: draw.choice([some(), ["*"]]) for folder in draw.sample(folders, draw.randint(0, 2))}
        of_folders |= {folder: None if groups == ["*"] else groups for folder, groups in given.items()}
        assert update("a", "b", groups=given)["embedded"] == (0 if turn else 9)
        for search in ("dense", "bm25", "hybrid"):
            with retriever(search=search, top_k=9, candidates=9) as searching:
                for asker in (set(), set(some()), set(some() + some())):
                    groups, filters = [name.upper() for name in asker], draw.choice(WIDENING)
                    texts = [
                        sorted(chunk.content.rpartition(" ")[2] for chunk in chunks)
                        for chunks in (
                            searching.run("fact", groups=groups)["documents"],
                            searching.chunks(groups=groups),
                            searching.run("fact", filters, groups=groups)["documents"],
                        )
                    ]
                    assert texts[0] == texts[1] == readable(asker)
                    assert set(texts[2]) <= set(texts[0])


def test_closed_chunks_do_not_crowd_out_open_ones(anywhere):
    fill("hr", 30), write("all/far.txt", "Nothing alike."), write("hr/two.md", "---\ngroups: board\n---\nFact.")
    update("hr", groups=["hr"]), update("all")
    with retriever(top_k=1, candidates=1) as searching:
        for groups in ([], ["board"]):
            assert [hit.meta["path"] for hit in searching.run("two fact", groups=groups)["documents"]] == ["far.txt"]


@pytest.mark.parametrize("has_indexes", [True, False])
def test_a_strict_server_keeps_the_rights(monkeypatch, has_indexes):
    with QdrantServer(unindexed_filtering_retrieve=False, condition_max_size=2) as qdrant:
        monkeypatch.setitem(WHERE, "url", qdrant.url)
        fill("hr", 1), fill("all", 1), update("hr", groups=["hr"]), update("all")
        if not has_indexes:
            qdrant.indexes.clear()
        assert [len(found(*groups)) for groups in ([], ["it"], GROUPS)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("name", "head"),
    [
        ("a.md", "---\ngroups: [HR, board]\n---"),
        ("a.md", "---\ngroups: hr, board\n---"),
        ("a.md", "---\nGroups: hr; board\n---"),
        ("a.md", "\ufeff\n---\r\ntitle: Pay\r\nGruppen:\r\n  - hr\r\n---"),
        ("a.md", '+++\ngroups = ["hr"]\n+++'),
        ("a.md", f"---\nnote: {'x' * 19_995}\ngroups: hr\n---"),
        ("a.md", "---\ngroups: hr\nsource_locks: []\n---"),
        ("a.txt", "---\ngroups: hr\n---"),
        ("a.html", "---\ngroups: hr\n---"),
        ("a.csv", "---\ngroups: hr\n---"),
    ],
    ids=range(10),
)
def test_front_matter_restricts_however_it_is_written(name, head):
    write(f"docs/{name}", f"{head}\n\nFact."), update("docs")
    assert [bool(found(*groups)) for groups in ([], ["it"], ["*"], ["hr"])] == [False, False, False, True]
    write(f"docs/{name}", f"{head.replace('hr', 'it').replace('HR', 'it')}\n\nFact.")
    assert (update("docs")["embedded"], found("hr"), len(found("it"))) == (0, [], 1)


@pytest.mark.parametrize(
    "head",
    [
        "---\ngroups:\n---",
        "---\ngroups: []\n---",
        "---\ngroups: [hr\n---",
        "---\ntitle: a: b\ngroups: hr\n---",
        "---\ngroups:hr\n---",
        "---\ngroups: hr\n",
        "---\ntitle: Pay\n\ngroups: hr\n--",
        "---\ngroups: board\ngroups: hr\n---",
        "---\ngroups: {hr: read}\n---",
        "---\naccess:\n  groups: hr\n---",
        "---\ngroups: cn=hr,dc=example\n---",
    ],
)
def test_rights_that_cannot_be_read_close_the_page(head):
    write("docs/a.md", f"{head}\n\nFact.")
    report = update("docs")
    assert (report["closed"], found("hr", "dc", "(closed)"), found()) == (1, [], [])
    assert "nobody can find it" in report["warnings"][0]["reason"]


def test_a_page_that_only_speaks_of_groups_stays_open():
    write("docs/a.md", "---\ngroup: Runner\n---\ngroups: wheel"), write("docs/b.md", "# Users\n\ngroups: wheel")
    assert update("docs")["restricted"] == 0


@pytest.mark.parametrize(
    "later",
    [
        lambda: update("docs/hr"),
        lambda: update("docs"),
        lambda: update("docs", rebuild=True),
        lambda: update("docs", groups=["*"]),
        lambda: update("docs/hr/0.txt"),
        lambda: (write("docs/hr/new.txt", "New."), update("docs")),
        lambda: (shutil.move("docs/hr", "docs/people"), write("docs/people/0.txt", "New."), update("docs")),
        lambda: (shutil.move("docs", "moved"), update("moved")),
        lambda: (shutil.copytree("docs/hr", "v2"), update("v2", prune=True)),
        lambda: (
            Path("links").mkdir(),
            Path("links/x").symlink_to(Path("docs/hr").resolve()),
            update("links", "docs/hr"),
        ),
        lambda: (update("docs"), shutil.move("docs/hr", "docs/2025"), fill("docs/hr", 3, "New"), update("docs")),
        lambda: (update("docs"), shutil.move("docs/hr", "docs/new"), fill("docs/new", 3), update("docs", prune=True)),
        lambda: (update("docs"), shutil.move("docs/hr", "old"), update("docs", prune=True), update("old")),
        lambda: (update(forget=["docs/hr"]), update("docs")),
    ],
)
def test_a_restriction_holds_until_it_is_lifted(later):
    fill("docs/hr", 3), write("docs/open.txt", "Open."), update("docs/hr", groups=["hr"])
    later()
    assert set(found()) <= {"Open."}
    assert len(found("hr")) >= 3


@pytest.mark.parametrize(("old", "new"), [(["staff"], ["board"]), (["*"], ["board"]), (["hr"], ["*"])])
def test_files_that_move_into_an_indexed_folder_take_its_rights(old, new):
    write("inbox/memo.txt", "Memo."), fill("board", 1), update("inbox", "board", groups={"inbox": old, "board": new})
    shutil.move("inbox/memo.txt", "board")
    assert len(update("board")["warnings"]) == (old != ["*"])
    assert (len(found(*new)), len(found(*old))) == (2, 2 * (new == ["*"]))


@pytest.mark.parametrize("named", ["docs", "docs/hr"])
def test_a_link_keeps_its_groups_when_it_gets_another_target(named):
    fill("v1", 2), fill("v2", 2), write("docs/open.txt", "Open."), (link := Path("docs/hr")).symlink_to("../v1")
    update("docs/hr", groups=["hr"]), link.unlink(), link.symlink_to("../v2"), update(named, prune=True)
    assert (set(found()) <= {"Open."}, "Fact 0 of v2." in found("hr")) == (True, True)


def test_new_rights_reach_a_file_that_can_no_longer_be_read(anywhere):
    fill("docs", 2), update("docs"), Path("docs/0.txt").write_bytes(b"\0\1 binary")
    report = update("docs", groups=["hr"])
    assert (report["rights_changed"], report["embedded"], found(), len(found("hr"))) == (2, 0, [], 2)
    assert hits("hr")[0].meta["groups"] == ["hr"]


def test_other_rights_are_another_index_to_a_run():
    def contents(groups):
        update("docs", groups=groups)
        with retriever() as searching:
            return searching.describe_index()["contents"]

    fill("docs", 1)
    assert contents(None) != contents(["hr"]) != contents(["*"]) == contents(None)


@pytest.mark.parametrize("groups", [[], [" "], [None], "cn=hr,dc=example"])
def test_groups_that_name_nobody_are_refused(groups):
    fill("docs", 1)
    with contextlib.closing(DocumentIndexer(WordEmbedder())) as indexer, pytest.raises(InputError, match=r"^groups"):
        indexer.run(["docs"], groups=groups)
