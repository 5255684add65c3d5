"""Hit rate, MRR and nDCG, runs that only search, and references that have gone stale."""

import json
import math
import shutil
from pathlib import Path

import pytest
from haystack import Document, Pipeline
from haystack.components.builders import ChatPromptBuilder
from haystack.dataclasses import ChatMessage
from hypothesis import given
from hypothesis import strategies as st

import craig
from craig._search.metrics import search_scores
from craig._search.passages import FileText, body_of, stands_for
from craig._search.sources import Files
from haystack_integrations.components.craig import ContextRetriever, ScoreAggregator, ScoredRAG, ServerChatGenerator
from haystack_integrations.components.craig._index.chunks import chunk
from haystack_integrations.components.craig._readers.formats import read
from haystack_integrations.components.craig.graphs import without_answers
from haystack_integrations.components.craig.records import new_evidence
from haystack_integrations.components.craig.testsets import read_rows as read_testset
from tests.support.parts import (
    MANUAL,
    SMALL_EMBEDDER,
    graph_flags,
    judge_flags,
    read_rows,
    scripted_evaluator,
    small_graph,
    write_rows,
)
from tests.support.runs import make_run, record

CODE = {"user_input": "How long is a pickup code valid?", "reference": "A pickup code is valid for 72 hours."}
PASSAGE = "The recipient gets a pickup code with six digits. A pickup code is valid for 72 hours."
KEYPAD = "After five wrong codes in a row, the keypad is locked for 10 minutes."
INDEXING = ["--set", f"indexer.embedder.model={SMALL_EMBEDDER}"]


@pytest.mark.parametrize(
    ("expected", "matches", "scores"),
    [
        ("a", [[], [], ["a"]], (1, 1 / 3, 0.5)),
        ("a", [["a"], ["a"], ["a"]], (1, 1, 1)),
        ("a", [[], []], (0, 0, 0)),
        ("a", [], (0, 0, 0)),
        ("ab", [[], ["b"]], (1, 0.5, (1 / math.log2(3)) / (1 + 1 / math.log2(3)))),
        ("ab", [["a", "b"], []], (1, 1, 1)),
    ],
)
def test_the_three_scores(expected, matches, scores):
    assert tuple(search_scores(list(expected), matches).values()) == pytest.approx(scores)


@given(st.lists(st.lists(st.sampled_from("abc"), unique=True, max_size=1), max_size=8))
def test_a_useless_first_chunk_never_helps(matches):
    before, after = search_scores(list("abc"), matches), search_scores(list("abc"), [[], *matches])
    assert after["hit_rate"] == before["hit_rate"] == any(matches)
    assert all(0 <= after[name] < before[name] <= 1 or before[name] == after[name] == 0 for name in ("mrr", "ndcg"))


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("Geräte/Router.PDF", ["geräte/router.pdf"]),
        ("Gera\u0308te\\router.pdf#page=3", ["geräte/router.pdf"]),
        ("./manuals/geräte/router.pdf", ["geräte/router.pdf"]),
        ("router", ["geräte/router.pdf"]),
        ("index.md", ["index.md"]),
        ("faq.md", ["a/faq.md", "b/faq.md"]),
        ("c/faq.md", []),
        ("gone/index.md", []),
        ("manuals/index.md", ["index.md"]),
        ("outer.pdf", []),
    ],
)
def test_files_are_found_as_people_name_them(name, found):
    assert (
        Files(["geräte/router.pdf", "index.md", "a/index.md", "a/faq.md", "b/faq.md"], ["/srv/Manuals"]).find(name)
        == found
    )


@pytest.mark.parametrize(
    "cell", ["a b.md; c.pdf", "a b.md\nc.pdf", "a b.md, c.pdf", "a b.md|c.pdf", "['a b.md', 'c.pdf']"]
)
def test_several_documents_in_one_cell(cell):
    Path("t.csv").write_text(f'Frage,Reference Documents\nWo?,"{cell}"\n')
    (row,) = read_testset("t.csv")
    assert row.reference_documents == ["a b.md", "c.pdf"]
    assert row.tag("reference_documents") == cell


def test_sources_of_another_shape_stay_a_tag(caplog):
    (row,) = read_testset(write_rows("t.jsonl", [CODE | {"reference_contexts": [{"page": "iv"}]}]))
    assert (row.reference_contexts, row.tag("reference_contexts")) == ([], '[{"page": "iv"}]')
    assert "t.jsonl, row 1, column 'reference_contexts'" in caplog.text


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (f"{KEYPAD} {PASSAGE} {KEYPAD}", True),
        ("A *pickup* code is valid for 72 hours.", True),
        ("The recipient gets a pickup code with six digits.", False),
        ("A reminder is sent after 72 hours.", False),
        ("for 72 hours", False),
    ],
)
def test_a_chunk_counts_if_it_is_the_part_of_the_passage_that_answers(text, counts):
    assert stands_for(f"Pickup\n\n{text}", PASSAGE, "The code lasts 72 hours.", titled=True) == counts


SETTINGS = """# Settings

Store it dry. Keep **it** at -5 °C. It takes a while to cool down, so plan for that and start early in the day.

Required: Yes

| Option | On | Remark |
|---|---|---|
| Fan | ✓ | It runs whenever the door is shut. It stops at night. It is cleaned once a year, by the service alone. |
| Lamp | ✓ | It is dim. |

```sh
start --first-of-many-options --second-of-many-options
start --third-of-many-options --fourth-of-many-options
```

Required: No

Timeout: 5
"""


def chunks_of(text, size):
    parts = chunk(read(text.encode(), ".md"), "", size, lambda _: True)
    return [Document(content=part.text, meta={"source_version": "1"}) for part in parts]


@given(st.integers(100, 600), st.integers(100, 600))
def test_another_chunking_makes_nothing_stale(drafted_at, indexed_at):
    text = FileText(chunks_of(SETTINGS, indexed_at))
    assert text.holds(SETTINGS)
    assert all(text.holds(body_of(part)) for part in chunks_of(SETTINGS, drafted_at))


@pytest.mark.parametrize(
    "change",
    ["-5>5", "-5>-50", "°C.>°C or less.", "Keep>Never keep", ": Yes>: No", "Lamp | ✓>Lamp | ✗", ": 5>: 5.5", "On>Off"],
)
def test_any_change_of_a_fact_is_noticed(change):
    (passage,) = map(body_of, chunks_of(SETTINGS, 800))
    assert not FileText(chunks_of(SETTINGS.replace(*change.split(">")), 800)).holds(passage)


def test_sources_as_people_correct_them(cli, server, home, caplog):
    def ranks(name, *rows):
        testset = write_rows(f"{name}.jsonl", [CODE | row for row in rows])
        done = cli(
            "eval", testset, "--retrieval-only", "--metrics", "mrr", "--out", name, "--json", *graph_flags(server)
        )
        return [r["scores"]["mrr"] for r in read_rows(name)], done.json["stale"]

    elsewhere = (MANUAL / "wartung.md").read_text().strip().splitlines()[-1]
    assert ranks("added", {"reference_documents": "wartung.md; pickup.md", "reference_contexts": elsewhere}) == (
        [1],
        [],
    )
    assert ranks("links", {"reference_documents": "https://wiki.example/page?id=4"}) == ([None], [])
    assert "None of the reference_documents" in caplog.text


def test_a_run_that_only_searches(cli, server, home):
    rows = [
        CODE | {"reference_documents": "PICKUP.md"},
        CODE | {"id": "passage", "reference_documents": ["pickup.md"], "reference_contexts": [KEYPAD]},
        CODE | {"id": "elsewhere", "reference_documents": ["wartung.md"]},
        CODE | {"id": "no source"},
    ]
    done = cli("eval", write_rows("t.jsonl", rows), "--retrieval-only", "--out", "run", "--json", *graph_flags(server))
    assert (done.code, done.json["no_overall_reason"], server.steps("answer")) == (0, None, [])
    records = read_rows("run")
    rank = 1 + next(n for n, text in enumerate(records[1]["retrieved_contexts"]) if KEYPAD in text)
    assert rank > 1
    assert [r["scores"]["mrr"] for r in records] == [1, 1 / rank, 0, None]
    assert {(r["response"], r["overall"], r["scores"]["context_recall"]) for r in records} == {(None, None, 1)}

    assert cli("score", "run", "--out", "again", *judge_flags(server)).code == 0
    assert [(r["response"], r["scores"]) for r in read_rows("again")] == [(None, r["scores"]) for r in records]
    assert cli("gate", "run", "again", "--json").json["metric"] == "context_recall"

    assert "made with --retrieval-only" in cli("eval", "t.jsonl", "--out", "run", *graph_flags(server)).err
    assert cli("eval", "t.jsonl", "--out", "whole", *graph_flags(server)).code == 0
    assert [r["scores"]["mrr"] for r in read_rows("whole")] == [1, 1 / rank, 0, None]
    assert "Only one of the runs has answers" in cli("gate", "run", "whole").err

    rows[0]["reference_documents"] = "api.md"
    again = cli("eval", write_rows("t.jsonl", rows), "--retrieval-only", "--out", "run", *graph_flags(server))
    assert (again.code, "testset.sources" in again.err) == (2, True)


def test_ranks_alone_ask_no_model(cli, server, home):
    flags = ["--retrieval-only", "--out", "run", *graph_flags(server)]
    bare = cli("eval", write_rows("t.jsonl", [{"user_input": "Where?"}]), *flags)
    assert (bare.code, "nothing to score a search by" in bare.err) == (2, True)
    done = cli(
        "eval", write_rows("t.jsonl", [CODE | {"reference_documents": "wartung.md"}]), "--metrics", "mrr", *flags
    )
    assert (done.code, server.calls) == (0, [])
    assert "retrieval_failed" in done.out
    assert "faithfulness" not in done.out
    assert "--metric: hit_rate, mrr, ndcg" in cli("gate", "run", "run").err


def test_any_graph_can_search_alone(server, home):
    own = Pipeline()
    own.add_component("search", ContextRetriever(search="bm25", allow_model_mismatch=True))
    own.add_component("prompt", ChatPromptBuilder([ChatMessage.from_user("{{ documents }}")], ["documents"]))
    own.add_component("llm", ServerChatGenerator(server.url, "writer"))
    own.add_component("judge", scripted_evaluator(server))
    own.add_component("sum", ScoreAggregator())
    for ends in ("search prompt.documents", "prompt llm.messages", "llm judge.response", "judge sum.result"):
        own.connect(*ends.split())
    own.connect("search.documents", "judge.documents")
    assert sorted(dict(without_answers(own).walk())) == ["judge", "search", "sum"]
    with small_graph(server) as inner:
        outer = Pipeline()
        outer.add_component("rag", ScoredRAG(inner))
        run = craig.evaluate(outer, write_rows("t.jsonl", [CODE]), "run", retrieval_only=True)
    assert (run.summary()["metrics"]["context_recall"]["mean"], server.steps("answer")) == (1, [])


@pytest.mark.models
def test_changed_manuals_are_named_and_can_be_gated(cli, server):
    Path("manual").mkdir()
    for name in ("pickup.md", "garantie.md"):
        shutil.copy(MANUAL / name, "manual")
    rows = [
        CODE | {"reference_documents": "pickup.md", "reference_contexts": PASSAGE, "model_drafted": True},
        {"user_input": "When is the keypad locked?", "reference": KEYPAD, "reference_contexts": KEYPAD},
        {"user_input": "Wie lange gilt die Garantie?", "reference": "36 Monate", "reference_documents": "garantie.md"},
    ]

    def run(name, *indexing):
        assert cli("index", "manual", *INDEXING, *indexing).code == 0
        return cli(
            "eval", write_rows("t.jsonl", rows), "--retrieval-only", "--out", name, "--json", *graph_flags(server)
        )

    assert run("before", "--set", "indexer.chunk_size=100").json["stale"] == []
    Path("manual/pickup.md").write_text(Path("manual/pickup.md").read_text().replace("72 hours", "96 hours"))
    Path("manual/garantie.md").unlink()
    after = run("after", "--rebuild")
    assert [(row["user_input"], row["reason"]) for row in after.json["stale"]] == [
        (CODE["user_input"], "Its passage no longer stands in pickup.md as it is quoted."),
        ("Wie lange gilt die Garantie?", "garantie.md is not in the index."),
    ]
    gated = cli("gate", "before", "after", "--json").json
    assert (gated["manuals_differ"], gated["model_drafted"], len(gated["stale"])) == (True, 1, 2)
    cli("report", "after", "--out", "one.html")
    for text in (cli("gate", "before", "after").out, Path("one.html").read_text()):
        assert "1 of the 3 questions is model-drafted." in text
        assert "2 stale references" in text

    rows[0] = json.loads(json.dumps(rows[0]).replace("72", "96"))
    assert len(run("mended").json["stale"]) == 1
    told = cli("gate", "before", "mended")
    assert (told.code, "The manuals differ" in told.out, "Left out: 1 question" in told.out) == (1, True, True)
    assert cli("gate", "after", "mended").code == 2


def searched(number, value, rank, document="a.md"):
    made = record(number, value, reference_documents=[document])
    made["scores"]["mrr"], made["evidence"]["mrr"] = 1 / rank, new_evidence("scored")
    return made


def test_the_search_decides_only_where_it_is_named():
    make_run("before", [searched(n, 0.5, 1) for n in range(12)])
    make_run("after", [searched(n, 0.8, 2) for n in range(12)])
    by_answers = craig.gate("before", "after")
    assert (by_answers.verdict, by_answers.metrics["mrr"]["finding"]) == ("ship", "worse")
    assert craig.gate("before", "after", floors={"mrr": 0.9}).verdict == "shelve"
    assert craig.gate("before", "after", metric="mrr").reasons[0].startswith("The mrr score is clearly worse")
    assert "context_recall is clearly worse" in " ".join(craig.gate("after", "before", metric="mrr").reasons)
    with pytest.raises(craig.InputError, match="Did you mean 'mrr'"):
        craig.gate("before", "after", metric="mmr")


@pytest.mark.parametrize("earlier", [lambda n: record(n, 0.5), lambda n: searched(n, 0.5, 1, "other.md")])
def test_runs_that_name_other_sources_or_none_are_still_gated(earlier):
    make_run("before", [earlier(n) for n in range(12)])
    result = craig.gate("before", make_run("after", [searched(n, 0.8, 2) for n in range(12)]))
    assert (result.verdict, "mrr" in result.metrics) == ("ship", False)
    assert "leave out 12 questions" in result.notes[0]


def test_a_passage_holds_with_or_without_the_addresses_of_its_links():
    text = FileText(chunks_of("Use [the form](https://a.example/f) in time.", 800))
    passages = ("the form in time", "form (https://a.example/f) in", "form (https://a.example/old) in")
    assert list(map(text.holds, passages)) == [True, True, False]
