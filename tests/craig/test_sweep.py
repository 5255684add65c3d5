"""`craig sweep`: shared work, the choice and its confirmation, resuming, and what it writes."""

import contextlib
import csv
import json
import random
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import craig
from craig._cli.sweeping import listed_values
from craig._sweep.choice import choosing_part
from craig._sweep.planning import Request
from craig._sweep.sweeping import decide
from haystack_integrations.components.craig import ContextRetriever, LocalRanker
from haystack_integrations.components.craig._index import search
from haystack_integrations.components.craig.testsets import question_key
from tests.support.model_server import Reply
from tests.support.parts import MANUAL, SMALL_EMBEDDER, graph_flags, read_rows, write_rows
from tests.support.runs import make_run

WRONG_FILES = "retriever.filters={field: meta.language, operator: '==', value: de}"


def questions(count):
    """Each asks for a sentence of the English manual in its own words."""
    files = [file for file in sorted(MANUAL.glob("*.md")) if " the " in file.read_text()]
    lines = [(file.name, line) for file in files for line in file.read_text().splitlines() if line.endswith(".")]
    rows = [{"user_input": line, "reference": line, "reference_documents": name} for name, line in lines[:count]]
    assert len(rows) == count
    return write_rows("t.jsonl", rows)


@pytest.fixture
def searches(monkeypatch):
    asked, find = [], search.find
    monkeypatch.setattr(search, "find", lambda *place, **query: asked.append(query) or find(*place, **query))
    return asked


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("3, 8,3", [3, 8]),
        ("null,0.5,true", [None, 0.5, True]),
        ("gpt-oss:20b,http://host:1/v1", ["gpt-oss:20b", "http://host:1/v1"]),
        ("{a: 1, b: ['x, ]', y]},[1, 2]", [{"a": 1, "b": ["x, ]", "y"]}, [1, 2]]),
        ("\"Be brief, please.\",Don't guess.,It's fine.", ["Be brief, please.", "Don't guess.", "It's fine."]),
    ],
)
def test_values_are_split_at_their_own_commas(text, values):
    assert listed_values("key", text) == values


@given(st.lists(st.text(st.characters(codec="ascii", min_codepoint=32, max_codepoint=126)), min_size=1, unique=True))
def test_any_quoted_texts_come_back(texts):
    assert listed_values("key", ",".join(map(json.dumps, texts))) == texts


@given(st.integers(0, 80), st.integers(0, 5))
def test_the_questions_are_divided_by_their_text_alone(count, seed):
    questions = [f"Question {number}?" for number in range(count)]
    part = choosing_part(questions, seed)
    assert part == choosing_part([question.upper() for question in reversed(questions)] * 2, seed)
    assert len(part) <= count / 2
    assert count <= 10 or (part and count - len(part) >= 10)


def decided(*runs):
    request = Request(Path("t"), Path("sweep"), {}, "overall", None, False, 0, {}, {}, None)
    made = [craig.load_run(make_run(f"run{number}", scores)) for number, scores in enumerate(runs)]
    return decide(request, [{"k": number} for number in range(len(runs))], made)


def by_part(choosing, confirming):
    chosen = choosing_part((f"Question {number}?" for number in range(30)), 0)
    return [choosing if question_key(f"Question {number}?") in chosen else confirming for number in range(30)]


def test_a_lead_on_the_choosing_questions_is_not_enough():
    result = decided([0.5] * 30, by_part(1.0, 0.5), by_part(0.6, 0.9))
    assert (result["winner"], result["best"], result["gate"]["questions"]) == (False, {"k": 0}, 18)
    assert [run["role"] for run in result["runs"]] == ["baseline", "candidate", ""]
    assert "no clear winner" in result["conclusion"]


def test_one_that_trails_the_baseline_when_chosen_does_not_win():
    assert decided([0.5] * 30, by_part(0.4, 0.9))["best"] == {"k": 0}


def test_a_true_gain_is_confirmed_and_the_gate_can_repeat_that():
    draw = random.Random(0)
    result = decided(*([level + draw.random() / 5 for _ in range(30)] for level in (0.5, 0.5, 0.75, 0.3)))
    assert (result["winner"], result["best"]) == (True, {"k": 2})
    assert craig.gate("sweep/baseline", "sweep/candidate").to_dict() == result["gate"]


def test_a_sweep_of_searches_finds_the_winner_and_writes_it_down(cli, server, home, searches):
    command = ["sweep", questions(20), "--retrieval-only", "--metric", "mrr", "--out", "sweep", *graph_flags(server)]
    command += ["--set", WRONG_FILES, "--vary", "retriever.filters=current,null", "--vary", "retriever.top_k=5,2"]
    planned = cli(*command, "--dry-run")
    assert "4 runs with the baseline, of 20 questions each: 80 searches, no answers, nothing to judge." in planned.err
    assert (searches, Path("sweep").exists()) == ([], False)

    result = cli(*command, "--json").json
    assert (result["winner"], result["best"]) == (True, {"retriever.filters": None, "retriever.top_k": 5})
    assert (len(searches), server.calls) == (40, [])  # top_k only cuts the list
    assert cli("gate", "sweep/baseline", "sweep/candidate", "--metric", "mrr").code == 0
    with Path("sweep/table.csv").open(encoding="utf-8-sig") as table:
        assert [(row["role"], row["hit_rate"]) for row in csv.DictReader(table)][::2] == [
            ("candidate", "1.0"),
            ("baseline", "0.0"),
        ]
    page = Path("sweep/sweep.html").read_text()
    assert (page.count("<circle"), "<script" in page, "://" in page) == (4, False, False)
    assert all(part in page for part in ("divided at random", "ordered by Choosing", "In a tie", "grey: the other"))

    Path("sweep/best.yaml").write_text(edited := Path("sweep/best.yaml").read_text() + "# Ours.\n")
    again = cli(*command, "--metrics", "mrr")
    assert (Path("sweep/best.yaml").read_text(), "--pipeline sweep/best.new.yaml" in again.out) == (edited, True)
    assert ("80 of the 80 rows are already done" in again.err, len(searches)) == (True, 40)
    assert "The winner is retriever.filters=null, retriever.top_k=5." in again.out
    assert cli("eval", "t.jsonl", "--pipeline", "sweep/best.new.yaml", "--out", "whole").code == 0
    assert {(r["scores"]["hit_rate"], r["overall"] is None) for r in read_rows("whole")} == {(1, False)}


def test_each_search_answer_and_verdict_is_made_once_also_across_an_outage(cli, server, home, searches):
    command = ["sweep", questions(6), "--out", "sweep", "--json", "--concurrency", 1, *graph_flags(server)]
    command += ["--set", "evaluator.judge.cache=false", "--vary", "generator.chat_generator.model=a,b"]
    command += ["--set", "retriever.search=dense", "--vary", "retriever.candidates=20,30"]
    server.script["answer"] = lambda call: Reply("Gone.", 404) if call.body["model"] == "b" else call.fair
    assert cli(*command).code == 3
    server.script.clear()
    done = cli(*command)
    assert (done.code, done.json["work"]["searches"], len(searches)) == (0, 12, 12)
    assert done.json["best"] == {"generator.chat_generator.model": "writer", "retriever.candidates": 20}
    assert "No winner can be confirmed" in done.err
    assert len(server.steps("answer")) == 3 * 6 + 5
    verdicts = [call.prompt for call in server.calls if call.step in ("attribute", "verify", "classify")]
    assert len(verdicts) == len(set(verdicts)) == 3 * 6
    assert len({json.dumps(run["scores"]) for run in done.json["runs"]}) == 1


def test_reranking_is_shared_and_changes_no_result(cli, server, home, monkeypatch):
    pairs, log_odds = [], LocalRanker.log_odds

    def counting(self, query, texts):
        pairs.extend((query, text) for text in texts)
        return log_odds(self, query, texts)

    monkeypatch.setattr(LocalRanker, "log_odds", counting)
    flags = [
        questions(2),
        "--retrieval-only",
        "--metrics",
        "mrr",
        *graph_flags(server)[:-2],
        "--set",
        "retriever.candidates=6",
    ]
    flags += ["--set", "retriever.reranker.model=cross-encoder/ms-marco-MiniLM-L6-v2"]
    runs = cli("sweep", *flags, "--vary", "retriever.top_k=2", "--out", "sweep", "--json").json["runs"]
    assert len(pairs) == len(set(pairs)) == 12
    assert cli("eval", *flags, "--set", "retriever.top_k=2", "--out", "alone").code == 0
    assert [r["sources"] for r in read_rows(runs[1]["run"])] == [r["sources"] for r in read_rows("alone")]


def test_a_shared_reranking_still_tells_the_generator_which_chunks_to_leave_out(cli, server, home):
    flags = [questions(2), "--metrics", "mrr", *graph_flags(server)[:-2], "--set", "generator.margin=0"]
    flags += ["--set", "retriever.reranker.model=cross-encoder/ms-marco-MiniLM-L6-v2"]
    done = cli("sweep", *flags, "--metric", "mrr", "--vary", "retriever.top_k=4", "--out", "sweep", "--json")
    assert [len(row["sources"]) for run in done.json["runs"] for row in read_rows(run["run"])] == [2] * 4


@pytest.mark.models
def test_each_chunking_gets_one_index_of_its_own(cli, server):
    Path("manual").mkdir()
    shutil.copy(MANUAL / "api.md", "manual")
    cli("index", "manual", "--set", f"indexer.embedder.model={SMALL_EMBEDDER}")
    command = ["sweep", questions(2), "--retrieval-only", "--metric", "mrr", "--json", *graph_flags(server)]
    command += ["--vary", "indexer.chunk_size=100,800", "--vary", "retriever.search=hybrid,bm25"]
    done = cli(*command, "--out", "sweep")
    assert (done.json["best"]["indexer.chunk_size"], done.json["work"]["indexes"]) == (800, 1)
    assert len(list(Path("sweep/indexes").iterdir())) == 1
    sizes = [craig.load_run(run["run"]).info["index"]["recipe"]["chunk_size"] for run in done.json["runs"]]
    assert sizes == [800, 100, 100, 800]
    with contextlib.closing(ContextRetriever(allow_model_mismatch=True)) as usual:
        assert usual.describe_index()["recipe"]["chunk_size"] == 800
    Path("manual/new.md").write_text("A new page.")
    assert "are not those that your index holds" in cli(*command, "--out", "later").err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--vary retriever.top_k=1,2,3 --vary retriever.candidates=4,5 --max-combinations 5", "6 combinations"),
        ("--vary retriever.topk=1,2", "Did you mean 'top_k'"),
        ("--vary retriever.top_k=1,many", "top_k should be a valid integer"),
        ("--vary retriever.top_k=1,,2", "an empty value"),
        ("--vary retriever.top_k=5", "nothing to compare"),
        ("--vary evaluator.factuality=ratio", "part of the yardstick"),
        ("--vary indexer.collection=a,b", "has no place in a sweep"),
        ("--vary retriever.collection=other", "There is no index 'other'"),
        ('--vary retriever.filters=null,{"product":"K2"}', "The filters are not valid"),
        ("--vary retriever.top_k=1 --set indexer.chunk_size=300", "built with chunk_size 800"),
        ("--vary generator.prompt=Brief. --retrieval-only", "no effect on the search"),
        ("--vary retriever.top_k=1 --retrieval-only --metric faithfulness", "needs answers"),
        ("--vary retriever.top_k=1 --metric mmr", "Did you mean 'mrr'"),
        ("--vary retriever.top_k=1 --metrics faithfulness,mrr", "--metrics leaves out answer_correctness"),
        ("--vary retriever.top_k=1 --out .craig", "is not a sweep"),
    ],
)
def test_what_cannot_work_is_refused_before_any_work(cli, server, home, searches, flags, message):
    done = cli("sweep", questions(2), "--out", "sweep", *graph_flags(server), *flags.split())
    assert (done.code, searches, Path("sweep").exists()) == (2, [], False)
    assert message in done.err


def test_a_sweep_by_ranks_names_the_column_that_a_plain_test_set_lacks(cli, server, home):
    Path("plain.csv").write_text("question,reference\nHow long is a pickup code valid?,72 hours")
    how = ["--retrieval-only", "--metric", "mrr", "--vary", "retriever.search=bm25", "--out", "sweep"]
    done = cli("sweep", "plain.csv", *how, *graph_flags(server))
    assert (done.code, "reference_documents" in done.err, "needs a reference column" in done.err) == (2, True, False)
