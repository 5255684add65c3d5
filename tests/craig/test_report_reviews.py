"""Correcting the judge in the report, in headless Chromium."""

import json
import random

import pytest
from selenium.webdriver import ActionChains, Keys

import craig
from craig._reviews.applying import apply_reviews
from tests.support.browser import HOSTILE, download, export, open_report
from tests.support.parts import scored
from tests.support.runs import doubtful, judged, make_run, write_reviews


def save(browser):
    return download(browser, "save", "reviews.json")


def test_from_a_flipped_verdict_to_another_gate_result(browser, cli):
    make_run("a", [judged(n, [1, 1] if n == 7 else [1, 0]) for n in range(11)])
    make_run("b", [judged(n, [1, 0] if n == 7 else [1, 1] if n < 7 else [1, 0], response="New.") for n in range(11)], 8)
    options = {"metric": "faithfulness", "policy": "no-worse", "margin": 0.3, "floors": {"faithfulness": 0.85}}
    find = open_report(browser, "a", "b", **options)
    assert all(
        part in find("#verdict")[0].text for part in ("shelve", "below its floor", "wrong in any one of the 4 verdicts")
    )
    assert [row.text[:11] for row in find(".row")[:5]] == [
        "Question 7?",
        "Question 8?",
        "Question 9?",
        "Question 10",
        "Question 0?",
    ]
    find(".row")[0].send_keys(Keys.ENTER)
    find(".statement:has(.pivotal) .flip")[0].send_keys(Keys.SPACE)
    assert browser.switch_to.active_element.get_attribute("aria-pressed") == "true"
    find(".note")[0].send_keys(HOSTILE)
    find("#reviewer")[0].send_keys("Ana")
    browser.refresh()
    assert ("1.00 → 1.00 ✎" in find(".row")[0].text, find(".note")[0].get_property("value")) == (True, HOSTILE)
    assert "2 corrections" in find("#pending")[0].text
    flags = ["--metric", "faithfulness", "--margin", "0.3", "--floor", "faithfulness=0.85"]
    assert (cli("gate", "a", "b", *flags).code, cli("gate", "a", "b", *flags, "--reviews", save(browser)).code) == (
        1,
        0,
    )

    find = open_report(browser, "a", "b", reviews="reviews.json", **options)
    assert (find("#verdict h2")[0].text, find("#pending")[0].is_displayed()) == ("Verdict: ship", False)
    next(row for row in find(".row") if "reviewed" in row.text).click()
    assert all(part in find(".detail")[0].text for part in ("Flipped by Ana", "The judge gave 0.50", f"Ana: {HOSTILE}"))
    assert (find("img"), sum("faithfulness" in row["changed_by_a_person"] for row in export(browser))) == ([], 1)


@pytest.mark.parametrize("factuality", ["f1", "ratio"])
def test_the_page_and_the_gate_compute_the_same_scores(browser, make_evaluator, factuality):
    sample, draws = scored(make_evaluator({"factuality": factuality})), random.Random(0)
    rows = [sample | {"id": f"q{n}", "user_input": f"{n}?"} for n in range(12)]
    find = open_report(browser, make_run("a", rows, yardstick={"factuality": factuality}))
    browser.execute_script("document.querySelectorAll('.row').forEach((row) => row.click())")
    count = len(find(".flip"))
    flip = "for (const place of arguments[0]) document.querySelectorAll('.flip')[place].click()"
    browser.execute_script(flip, draws.sample(range(count), count // 3))
    find(".reference")[0].send_keys(" And more.")
    (run,), outcome = apply_reviews([craig.load_run("a")], save(browser))
    assert (outcome.flipped >= count // 3, outcome.references) == (True, 1)  # some take a counterpart along
    for shown, record in zip(export(browser), run.records(), strict=True):
        expected = record["scores"] | {"overall": record["overall"]}
        assert {name: float(shown[name]) if shown[name] else None for name in expected} == pytest.approx(expected)


def test_unsure_verdicts_come_first_and_a_confirmed_one_is_sure(browser):
    find = open_report(browser, make_run("a", [judged(0, [1]), doubtful(1)]))
    find(".row")[0].click()
    assert (find(".row .id")[0].text, len(find(".statement.unsure"))) == ("q1", 2)
    find(".statement.unsure .confirm")[0].click()
    assert (len(find(".statement.unsure")), "Confirmed by you" in find(".detail")[0].text) == (1, True)
    ActionChains(browser).send_keys(Keys.ENTER).perform()  # takes it back
    assert (len(find(".statement.unsure")), find("#pending")[0].is_displayed()) == (2, False)


def test_what_both_runs_share_is_corrected_in_both(browser):
    find = open_report(browser, make_run("a", [judged(0, [0])]), make_run("b", [judged(0, [0])], 8))
    find(".row")[0].click()
    find(".flip")[-1].click()
    find(".reference")[0].send_keys(" More.")
    assert [len(run["corrections"]) for run in json.loads(save(browser).read_text())["runs"]] == [2, 2]
    assert all(part in find(".row")[0].text for part in ("1.00 ✎ → 1.00 ✎", "left out ✎ → left out ✎"))
    for _ in range(2):
        find("#discard")[0].click()
    browser.refresh()
    assert "✎" not in find(".row")[0].text


def test_a_conflict_is_shown_and_a_reader_settles_it(browser):
    make_run("a", [judged(0, [0, 1])])
    files = [
        write_reviews(f"{by}.json", by, a=[("q0", "faithfulness", 1, said)]) for by, said in (("Ana", 1), ("Bo", 0))
    ]
    find = open_report(browser, "a", reviews=files)
    find(".row")[0].click()
    assert ("reviews conflict" in find(".row")[0].text, "Ana: it holds" in find("#reviews")[0].text) == (True, True)
    assert "Ana: supported; Bo: unsupported" in find(".statement.unsure")[0].text
    find(".statement.unsure .flip")[0].click()
    outcome = apply_reviews([craig.load_run("a")], save(browser))[1]
    assert (outcome.flipped, outcome.conflicts) == (1, [])


def test_a_corrected_reference_holds_for_a_repeat_of_its_question(browser):
    find = open_report(browser, make_run("a", [judged(0, [1]), judged(0, [1], id="again"), judged(1, [1])]))
    find(".row")[0].click()
    find(".reference")[0].send_keys(" More.")
    assert ["left out" in row.text for row in find(".row")] == [True, True, False]
    browser.execute_script("localStorage.clear()")
    find = open_report(browser, "a", reviews=write_reviews("r.json", "Ana", a=[("q0", {"reference": "New."})]))
    assert ["left out" in row.text for row in find(".row")] == [True, True, False]


def test_one_flip_mends_one_mistake_of_correctness(browser, make_evaluator):
    texts = {"response": "It is port 143. Mail is fetched hourly.", "reference": "It is port 143. Mail arrives hourly."}
    found = scored(make_evaluator(), **texts)
    find = open_report(browser, make_run("a", [found]))
    find(".row")[0].click()

    def press(button, label):
        next(each for each in find(".statement") if each.text.startswith(label)).find_element(
            "css selector", button
        ).click()
        return export(browser)[0]["answer_correctness"]

    judged_so, mended = (pytest.approx(found["scores"]["answer_correctness"] + gain) for gain in (0, 0.75 / 2))
    assert float(press(".flip", "unsupported Mail is")) == mended
    assert "with its counterpart" in find(".detail")[0].text
    assert float(press(".flip", "supported Mail is")) == judged_so
    press(".flip", "missing Mail arrives")
    assert float(press(".withdraw", "covered Mail arrives")) == judged_so
    press(".flip", "missing Mail arrives")
    assert float(press(".flip", "supported Mail is")) == mended  # that makes it the reader's own
    (run,), outcome = apply_reviews([craig.load_run("a")], save(browser))
    assert (outcome.flipped, next(run.records())["scores"]["answer_correctness"]) == (2, mended)


def test_a_flip_shows_no_outdated_diagnosis_and_says_whether_it_is_saved(browser):
    invents = [{"code": "hallucination", "stage": "generator", "message": "Invented."}]
    find = open_report(browser, make_run("a", [judged(0, [0], diagnosis=invents)]))
    find(".row")[0].click()
    find(".statement.bad .flip")[0].click()
    assert ("hallucination" in find("#questions")[0].text, "changed_by_you" in find(".row")[0].text) == (False, True)
    assert (len(find(".unsaved")), find("#unsaved")[0].text) == (2, "1 not saved yet.")
    save(browser)
    assert (find(".unsaved"), find("#unsaved")[0].text) == ([], "All are saved.")
    find = open_report(browser, "a", reviews="reviews.json")
    assert find(".row td")[-1].text == "healthy"
    find(".row")[0].click()
    find(".withdraw")[0].click()
    assert (find(".row td")[-1].text, find("#unsaved")[0].text) == ("changed_by_you", "1 not saved yet.")
