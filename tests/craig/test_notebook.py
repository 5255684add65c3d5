"""Rows from lists and DataFrames, tables from runs, and how runs, decisions and answers show themselves."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import numpy as np
import pandas
import pytest
from haystack import Document
from haystack.dataclasses import ChatMessage
from hypothesis import given
from hypothesis import strategies as st
from nbclient import NotebookClient

import craig
from haystack_integrations.components.craig.testsets import read_rows
from tests.support.browser import HOSTILE, open_page
from tests.support.parts import ROOT, scored, scoring_pipeline, write_rows
from tests.support.runs import doubtful, judged, make_run, record


def test_a_dataframe_reads_as_its_file_would():
    table = pandas.DataFrame(
        {
            "Frage": ["Which port?", "Why?", None],
            "reference": [143, np.nan, np.nan],
            "contexts": [np.array(["A", "B"]), (Document(content="C"),), None],
            "history": [[ChatMessage.from_user("Hi")], pandas.NA, None],
            "unanswerable": pandas.array([False, True, None], dtype="boolean"),
            "due": pandas.to_datetime([None, "2024-02-01", None]),
            7: [["x", "y"], None, None],
        },
        index=pandas.Index(["a", "b", None], name="id"),
    )
    first, second = read_rows(table)
    assert (first.id, first.reference, first.retrieved_contexts, first.tags) == (
        "a",
        "143",
        ["A", "B"],
        {"7": '["x", "y"]'},
    )
    assert (first.history, first.unanswerable) == ([{"role": "user", "content": "Hi"}], False)
    assert (second.reference, second.retrieved_contexts, second.history, second.unanswerable) == (None, ["C"], [], True)


TEXTS = st.text(min_size=1).filter(lambda text: text.strip("\0").strip())


@given(st.lists(st.fixed_dictionaries({"question": TEXTS}, optional={"reference": TEXTS, "team": TEXTS}), min_size=1))
def test_a_list_a_dataframe_and_a_file_give_the_same_rows(rows):
    assert read_rows(iter(rows)) == read_rows(pandas.DataFrame(rows)) == read_rows(write_rows("t.jsonl", rows))


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ([], "list holds no questions"),
        (pandas.DataFrame(), "DataFrame holds no questions"),
        ([{"question": "A?"}, 5], "list, row 2 is of the type int"),
        ([{"question": "A?"}, {"question": " ", "reference": "B"}], "row 2, column 'question': the question is empty"),
        ([{"question": ["A?", "B?"]}], "row 1, column 'question': expected one text"),
        (pandas.DataFrame({"prompt": ["A?"]}), "no question column.*'prompt'"),
        (pandas.DataFrame([["A?", "B?"]], columns=["question"] * 2), "'question' twice"),
        ({"question": "A?"}, "cannot be of the type dict"),
        (None, "cannot be of the type NoneType"),
        (iter(lambda: "Again?", None), "more than 100,000 rows"),
    ],
)
def test_bad_rows_are_named(rows, told):
    with pytest.raises(craig.InputError, match=told):
        craig.evaluate(print, rows)


def test_rows_are_scored_inside_a_running_loop_with_a_bar_and_come_back_as_a_table(make_evaluator, capsys):
    rows = [
        {
            "question": "Port?",
            "reference": "It is 143.",
            "answer": "It is 143.",
            "contexts": ["It is 143."],
            "labels": ["a", "b"],
        },
        {"question": "Why?", "answer": "It rains.", "contexts": ["Sun."], "overall": "mine"},
    ]

    async def cell():
        return craig.score(scoring_pipeline(make_evaluator()), pandas.DataFrame(rows), progress=True)

    run = asyncio.run(cell())
    table = run.to_pandas()
    assert ("2/2" in capsys.readouterr().err, run.path.parent) == (True, Path(".craig/runs"))
    assert (list(table["faithfulness"]), list(table["overall"].isna())) == ([1, 0], [False, True])
    assert (table["diagnosis"][1].startswith("hallucination"), table["labels"][0], table["tag_overall"][1]) == (
        True,
        ["a", "b"],
        "mine",
    )
    assert {str(table[name].dtype) for name in ("answer_correctness", "context_recall", "overall")} == {"float64"}
    with pytest.raises(craig.InputError, match="no row whose id or question is 'How"):
        run.record("How?")


def test_pandas_stays_optional(monkeypatch):
    make_run("a", [0.5])
    program = "import craig, sys; print(craig.load_run('a'), craig.gate('a', 'a')); "
    program += "assert not {'pandas', 'haystack'} & sys.modules.keys()"
    assert (
        "Verdict: shelve"
        in subprocess.run([sys.executable, "-c", program], capture_output=True, check=True, text=True).stdout
    )
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(craig.InputError, match="pip install pandas"):
        craig.load_run("a").to_pandas()


def test_a_run_and_an_answer_print_as_short_text(make_evaluator):
    found = scored(make_evaluator())
    run = craig.load_run(make_run("a", [found], testset={"rows": 2}))
    assert (len(repr(run).splitlines()) < 30, "components" in repr(run), "It is incomplete" in str(run)) == (
        True,
        False,
        True,
    )
    assert {"Question: How is mail fetched?", "  ✗ unsupported: Attachments are deleted."} <= set(
        str(craig.explain(found)).splitlines()
    )


def shown(browser, view):
    Path("view.html").write_text(f"<meta charset=utf-8>{view._repr_html_()}", encoding="utf-8")
    find = open_page(browser, "view.html")
    browser.execute_script("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    return find


def test_statements_are_coloured_by_verdict_beside_their_evidence(browser):
    found = doubtful(0) | {"retrieved_contexts": ["Intro. Doors lock at night."]}
    found["evidence"]["faithfulness"]["verdicts"][0] |= {"passage": "Doors lock at night.", "chunk": 1}
    find = shown(browser, craig.explain(found))
    said, evidence = find(".craig-statement > :first-child"), find(".craig-statement > :last-child")
    colours = {each.text[0]: each.value_of_css_property("background-color") for each in said}
    assert (sorted(colours), len(set(colours.values()))) == (["?", "✓", "✗"], 3)
    assert (evidence[-1].text, evidence[-1].rect["y"]) == ("[1] “Doors lock at night.”", said[-1].rect["y"])


def test_users_text_stays_text_in_every_view(browser):
    fields = dict.fromkeys(("user_input", "response", "reference"), HOSTILE) | {"retrieved_contexts": [HOSTILE]}
    runs = make_run("<img src=x>", [judged(0, [0], **fields)]), make_run("b", [judged(0, [1], **fields)], top_k="<img>")
    for view in (
        craig.load_run(runs[0]),
        craig.gate(*runs),
        craig.gate(runs[0], floors={"overall": 1}),
        craig.explain(record(0, 1, **fields)),
    ):
        find = shown(browser, view)
        assert (find("img, script"), HOSTILE in find("body")[0].text) == ([], True)
    assert [each.text for each in shown(browser, craig.gate(*runs))(".craig-statement b")] == [
        "✗ unsupported:",
        "✓ supported:",
    ]


@pytest.mark.slow
def test_the_example_notebook_runs(server):
    notebook = nbformat.read(ROOT / "examples/notebook.ipynb", 4)
    (parameters,) = (cell for cell in notebook.cells if "parameters" in cell.metadata.get("tags", ()))
    parameters.source += f"""
from types import SimpleNamespace
from tests.support import parts, stock
server = SimpleNamespace(url={server.url!r})
make_generator = lambda: stock.generator(server)
extra = {{"extra_metrics": scorer.get_component("evaluator").extra_metrics}}
scorer = parts.scoring_pipeline(parts.scripted_evaluator(server, extra))"""
    folders = dict.fromkeys(("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"), str(Path.cwd()))
    NotebookClient(notebook, timeout=300).execute(env=os.environ | folders | {"PYTHONPATH": str(ROOT)})
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    drawn = [output["data"] for output in outputs if "data" in output]
    printed = "".join(output.get("text", "") for output in outputs)
    assert [sum(kind in data for data in drawn) for kind in ("text/html", "image/png")] == [4, 1]
    assert all(part in printed for part in ("3/3", "context_recall is", "Which ports does mail use?"))
