"""The report, in headless Chromium."""

from pathlib import Path

import pytest
from selenium.webdriver.support.select import Select

from tests.support.browser import HOSTILE, export, open_report
from tests.support.parts import graph_flags, scored
from tests.support.runs import answer, doubtful, make_run, record


def test_doubt_coverage_and_length_are_shown_filtered_and_exported(browser):
    before = [answer(0, 2, 6, released=True), *(answer(n, 3, 4, released=True) for n in range(1, 12))]
    after = [doubtful(0), *(answer(n, 3, 0) for n in range(1, 12))]
    before[0]["unanswerable"] = after[0]["unanswerable"] = False
    find = open_report(browser, make_run("a", before), make_run("b", after))
    assert all(part in find("#verdict")[0].text for part in ("shelve", "only from shorter answers", "--allow-shorter"))
    assert [line.text for line in find("#answers tr")[1:]] == [
        "Reference covered 73% 73%",
        "Reference contradicted – 2%",
        "Length in words 70.8 30",
        "The judge's doubt no verdict marked unsure 3 unsure verdicts in 1 row",
    ]
    Select(find("#unsure")[0]).select_by_visible_text("With unsure verdicts (1)")
    assert (len(find(".row")), len(find(".row .doubt")), "0 → 3" in find(".row")[0].text) == (1, 2, True)
    find(".row")[0].click()
    assert [found.text for found in find(".statement.unsure b")] == ["supported (unsure)", "unsupported (unsure)"]
    shown = ("contradicted Logs", "1 unsure verdict not listed", "contradicted: 25%", "words: 80", "as answerable")
    assert all(part in find(".detail")[0].text for part in shown)
    assert [list(row.values())[-6:] for row in export(browser)] == [
        ["false", "0.5", "", "80", "0", ""],
        ["false", "0.5", "0.25", "30", "3", "answer_correctness: Codes expire. | faithfulness: Doors lock."],
    ]
    assert browser.get_log("browser") == []


def test_a_row_opens_to_its_evidence(browser, make_evaluator):
    find = open_report(browser, make_run("a", [scored(make_evaluator())]))
    find(".row")[0].click()
    text = find(".detail")[0].text
    assert all(
        part in text for part in ("missing Passwords expire", "unsupported Attachments", "supported IMAP", "[2] chunk")
    )
    assert (len(find(".stage")), len(find("figure"))) == (5, 5)
    assert browser.execute_script("return performance.getEntriesByType('resource')") == browser.get_log("browser") == []


def test_a_users_metrics_are_shown_like_the_four(browser, make_evaluator, server):
    server.script["other"] = {"reason": "None is named.", "met": False}
    metrics = {"next_step": {"rubric": "It names a step."}, "short": lambda response: (0.5, HOSTILE)}
    find = open_report(browser, make_run("a", [scored(make_evaluator({"extra_metrics": metrics}))]))
    assert [header.text.lower() for header in find("#rows th")][-3:-1] == ["next step", "short"]
    find(".row")[0].click()
    assert all(part in find(".detail")[0].text for part in ("not met It names a step.", "None is named.", HOSTILE))
    assert (len(find("figure")), browser.get_log("browser")) == (7, [])


def test_a_search_shows_its_ranks_and_counts_drafted_rows(browser, cli, server, home):
    row = '{"user_input": "How long is a code valid?", "reference_documents": ["pickup.md"], "model_drafted": true}'
    Path("t.jsonl").write_text(row)
    flags = [*graph_flags(server), "--retrieval-only", "--metrics", "mrr"]
    assert cli("eval", "t.jsonl", *flags, "--out", "run").code == 0
    find = open_report(browser, "run")
    assert [title.text for title in find("figcaption")] == ["hit rate", "MRR", "NDCG"]
    assert "MRR" in [header.text for header in find("#rows th")]
    find(".row")[0].click()
    assert "pickup.md" in find(".detail")[0].text
    assert ("is model-drafted" in find("body")[0].text, browser.get_log("browser")) == (True, [])


@pytest.mark.slow
def test_two_runs_of_1000_rows_sort_and_filter(browser):
    weak = [{"code": "weak_generation", "stage": "generator", "message": "Weak."}]
    after = [
        record(n, 0.975 if n % 50 else n / 1e5, tags={"team": "ab"[n % 100 > 0]}, diagnosis=[] if n % 50 else weak)
        for n in range(1000)
    ]
    before = [record(n, 0.5, tags=row["tags"]) for n, row in enumerate(after)]
    find = open_report(browser, make_run("a", before), make_run("b", after))
    assert find("#verdict h2")[0].text == "Verdict: ship"
    assert (len(find(".row")), find("#count")[0].text) == (100, "1–100 of 1000")
    assert "0.50 → 0.98" in find(".row")[1].text
    option = find("#diagnosis option[value=weak_generation]")[0]
    browser.execute_async_script("loading.then(arguments[0])")
    assert option.text == "weak_generation (20)"
    option.click()
    Select(find("#tag")[0]).select_by_value("team: a")
    assert find("#count")[0].text == "1–10 of 10"
    for _ in range(2):
        find("#rows th")[1].click()
    find(".row")[0].click()
    assert find(".row")[0].text.startswith("Question 900?")
    assert [side.text for side in find(".detail h3")] == ["a", "b"]


def test_markup_and_formulas_stay_text(browser):
    fields = dict.fromkeys(("user_input", "response", "reference", "id"), HOSTILE)
    rows = [record(0, value, **fields, tags={HOSTILE: HOSTILE}, retrieved_contexts=[HOSTILE]) for value in (0, 1)]
    find = open_report(browser, make_run("<b>a", rows[:1], top_k="<img>"), make_run("b", rows[1:]))
    find(".row")[0].click()
    assert find(".detail")[0].text.count(HOSTILE) == 6
    assert (find("img"), browser.title) == ([], "<b>a vs b · craig report")
    exported = export(browser)
    assert [(row["response"], row["overall"]) for row in exported] == [(f"'{HOSTILE}", "0"), (f"'{HOSTILE}", "1")]
