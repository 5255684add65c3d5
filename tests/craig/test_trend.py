"""`craig runs`."""

from pathlib import Path

import pytest

from tests.support.browser import open_page, resize
from tests.support.runs import make_run, record


@pytest.fixture(autouse=True)
def _runs():
    Path("runs/sweep").mkdir(parents=True)
    make_run("runs/z-first", [0.4, 0.6] * 5, created="2026-01-01T10:00:00+00:00")
    make_run("runs/sweep/<b>", [0.7] * 10, top_k=8, created="2026-01-02T10:00:00+00:00")
    make_run("runs/judged", [0.2] * 10, top_k=8, judge="b", created="2026-01-03T10:00:00+00:00")
    make_run("runs/more", [0.3] * 11, top_k=8, judge="b", created="2026-01-04T10:00:00+00:00", testset={"rows": 20})
    Path(make_run("runs/damaged", [1]), "results.jsonl").write_text("{\n")


def test_runs_are_listed_in_time_with_what_changed(cli):
    listing = cli("runs", "runs", "--json").json
    assert [(run["name"], run["yardstick_changed"], run["testset_changed"]) for run in listing["runs"]] == [
        ("z-first", False, False),
        ("sweep/<b>", False, False),
        ("judged", True, False),
        ("more", False, True),
    ]
    assert listing["runs"][1]["settings"] == [{"setting": "retriever.top_k", "baseline": 5, "candidate": 8}]
    outcome = cli("runs", "runs")
    shown = (
        "0.50",
        "(0.34 to 0.66)",
        "retriever.top_k: 5 → 8",
        "! judged",
        "yardstick changed: judge: a vs b",
        "11 of 20",
    )
    assert [part for part in shown if part not in outcome.out] == []
    assert (outcome.code, "damaged/results.jsonl, line 1" in outcome.err) == (0, True)


def test_many_scores_stay_whole_in_the_terminal(cli):
    names = [f"measurement{number}" for number in range(9)]
    rows = [record(number, 0.5) for number in range(10)]
    for row in rows:
        row["scores"] |= dict.fromkeys(names, 0.5)
        row["evidence"] |= dict.fromkeys(names, row["evidence"]["faithfulness"])
    Path("wide").mkdir()
    make_run("wide/first", rows)
    words = cli("runs", "wide").out.split()
    assert [words.count(name) for name in (*names, "faithfulness", "0.50")] == [1] * 10 + [14]


def test_the_trend_breaks_where_runs_cannot_be_compared(cli, browser):
    assert cli("runs", "runs", "--out", "trend.html").code == 0
    resize(browser, 375)
    find = open_page(browser, "trend.html")
    lines = [line.get_attribute("points").split() for line in find("figure:first-child polyline")]
    assert [[float(point.split(",")[1]) for point in line] for line in lines] == [[75, 45], [120]]
    assert (len(find("figure:first-child .yardstick")), "sweep/<b>" in find("#runs")[0].text) == (1, True)
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 375


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["none"], "no folder none"),
        (["runs/damaged"], "line 1"),
        (["runs", "--out", "runs/more/run.json"], "part of the run"),
    ],
)
def test_bad_input_is_named(cli, more, message):
    outcome = cli("runs", *more)
    assert (outcome.code, message in outcome.err) == (2, True)


def test_a_new_component_is_listed_before_the_settings_that_left(cli):
    chatbot = "components: {target: {type: a.Chatbot, init_parameters: {model: m}}}"
    make_run("runs/bot", [0.3] * 11, pipeline=chatbot, created="2026-01-05T10:00:00+00:00")
    changed = [change["setting"] for change in cli("runs", "runs", "--json").json["runs"][-1]["settings"]]
    assert changed == ["target.model", "target.type", "retriever.top_k", "retriever.type"]


def test_an_interrupted_run_is_neither_on_the_line_nor_the_best(cli, browser):
    Path("own").mkdir()
    for day, values in enumerate(([0.5] * 10, [0.7] * 10, [1.0] * 2, [0.6] * 10), start=1):
        make_run(f"own/{day}", values, created=f"2026-01-0{day}", kind="score", testset={"id": str(day), "rows": 10})
    assert "The best run is 2, whose overall score is 0.70" in cli("runs", "own", "--out", "trend.html").out
    find = open_page(browser, "trend.html")
    (line,) = find("figure:first-child polyline")
    assert (len(line.get_attribute("points").split()), len(find("figure:first-child .unfinished"))) == (3, 1)
    assert "among the 3 finished runs" in find("#best")[0].text
