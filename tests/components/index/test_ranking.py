"""Fusing the searches, and what the reranker is given and told."""

from haystack import Document

from haystack_integrations.components.craig._index.ranking import passages, weighed
from tests.support.folders import retriever, update, write

QUESTION = "What is the limit of the pump?"


def hit(text, page, score=1.0, **meta):
    return Document(content=text, score=score, meta={"source": page, "chunk_count": 4, **meta})


def test_the_only_chunk_with_a_word_comes_first_whatever_its_meaning():
    write("docs/a.txt", "Code ZX-4471 and many other words besides it."), write("docs/b.txt", "What is it?")
    write("docs/c.txt", "Nothing."), update("docs")
    with retriever(search="hybrid") as searching:
        assert searching.run("What is ZX-4471?")["documents"][0].meta["path"] == "a.txt"


def test_the_reranker_reads_the_folder_and_the_likeliest_rows_and_no_address():
    rows = "".join(f"\n| {part} | {number} bar |" for number, part in enumerate(["Hose", "Tank", "Seal", "Pump"]))
    chunk = hit(
        f"Parts\n\nSee this (https://example.com/a).\n| Part | Limit |\n|---|---|{rows}", "a", folder="x9-guide"
    )
    assert passages(QUESTION, [chunk])[0].splitlines() == [
        "x9 guide > Parts",
        "",
        "See this.",
        "Part: Pump, Limit: 3 bar.",
        "Part: Hose, Limit: 0 bar.",
        "Part: Tank, Limit: 1 bar.",
    ]


def test_between_equals_the_search_the_pages_words_and_variety_decide():
    def order(*hits):
        sums = weighed(QUESTION, list(hits), [0.0] * len(hits))
        return sorted(range(len(hits)), key=lambda place: -sums[place])

    assert order(hit("pump", "a", 0.5), hit("pump", "b")) == [1, 0]
    assert order(hit("pump", "a"), hit("pump", "b"), hit("limit", "b"))[0] == 1
    assert order(hit("pump", "a"), hit("pump", "a"), hit("pump", "b")) == [0, 2, 1]


def test_a_manual_in_one_file_wins_where_the_reranker_prefers_it():
    book, page = weighed(QUESTION, [hit("pump", "a", chunk_count=50_000), hit("pump", "b", chunk_count=1)], [2.0, 0.0])
    assert book > page
