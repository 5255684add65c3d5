"""Finding one's way in the report, in headless Chromium: keys, addresses, narrow windows and what a row shows."""

import base64
import shutil
import unicodedata
from pathlib import Path

import pytest
import yaml
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from craig._core.row_records import unanswered
from craig._report.gaps import topics
from haystack_integrations.components.craig.records import WEIGHTS
from haystack_integrations.components.craig.testsets import Row
from tests.support.browser import export, open_page, open_report, resize
from tests.support.parts import ROOT, scored, wait_until
from tests.support.runs import judged, make_run, record

INVENTS = [{"code": "hallucination", "stage": "generator", "message": "Invented."}]


def ids(browser):
    return browser.execute_script("return [...document.querySelectorAll('.row .id')].map((id) => id.textContent)")


def two_runs(count=12):
    before = [record(n, 0.5, diagnosis=INVENTS if n < 6 else []) for n in range(count)]
    after = [record(n, 0.6 + n / 1e3, diagnosis=INVENTS if n == 7 else []) for n in range(count)]
    return make_run("old", before), make_run("new", after, top_k=8)


def test_keys_move_on_from_a_row(browser):
    find = open_report(browser, make_run("a", [0.5] * 100))
    find(".row")[0].send_keys(Keys.TAB)
    assert browser.switch_to.active_element == find(".row")[1]
    top = browser.execute_script("return scrollY")
    ActionChains(browser).send_keys(Keys.PAGE_DOWN).perform()
    wait_until(lambda: browser.execute_script("return scrollY") > top, 10)
    ActionChains(browser).send_keys(Keys.SPACE, Keys.TAB).perform()
    assert (len(find(".detail")), browser.switch_to.active_element.text) == (1, "Flip")


def test_a_view_survives_a_reload_a_colleague_and_going_back(browser):
    find = open_report(browser, *two_runs(250))
    find("#search")[0].send_keys("question 1")
    for _ in range(2):
        find("#rows th button")[1].send_keys(Keys.ENTER)
    find(".below .next")[0].click()
    find(".row")[2].click()
    shown, address = (ids(browser), find("#count")[0].text, find(".detail")[0].text), browser.current_url
    assert (shown[0][2], shown[1]) == ("q111", "101–133 of 133")
    copy, leave = shutil.copy("report.html", "sent.html"), lambda: (browser.get("about:blank"), browser.back())
    for step in (browser.refresh, leave, lambda: open_page(browser, copy, address[address.index("#") :])):
        step()
        assert (ids(browser), find("#count")[0].text, find(".detail")[0].text) == shown
        assert (find("#search")[0].get_property("value"), len(export(browser))) == ("question 1", 2 * 133)
    assert [float(row["change"]) for row in export(browser)[:2]] == [0.341, 0.341]
    find = open_page(browser, copy, "#sort=test+set&open=q230")
    assert (find("#count")[0].text, browser.switch_to.active_element.text[:12]) == ("201–250 of 250", "Question 230")


@pytest.mark.parametrize("width", [375, 768, 1024])
def test_a_narrow_window_stacks_and_wraps(browser, make_evaluator, width):
    row = scored(make_evaluator(), response=f"See https://{'x' * 200}.") | {"id": "y" * 90}
    resize(browser, width)
    find = open_report(
        browser, make_run("a" * 80, [row], judge="j" * 200), make_run("b", [row], top_k="z" * 200, judge="j" * 200)
    )
    find(".row")[0].click()
    find(".flip")[0].click()
    browser.execute_script("document.getElementById('yardstick').open = true")
    baseline, candidate = (side.rect for side in find(".side"))
    assert (baseline["x"], baseline["y"] + baseline["height"] <= candidate["y"]) == (candidate["x"], True)
    overflow = "return [...document.querySelectorAll('html, .card')].map((e) => e.scrollWidth - e.clientWidth)"
    assert browser.execute_script(overflow) == [0] * (1 + len(find(".card")))


def test_each_quoted_sentence_has_its_chunk_and_is_marked_there(browser):
    row = judged(0, [1], retrieved_contexts=["😀 Intro. Doors **lock** at night.", "Other.", "Keys\nare lent. End."])
    row["evidence"]["faithfulness"]["verdicts"][0] |= {"passage": "Doors lock at night.\nKeys are lent.", "chunk": 3}
    find = open_report(browser, make_run("a", [row]))
    find(".row")[0].click()
    assert [quote.text for quote in find(".quote")] == ["[1] “Doors lock at night.”", "[3] “Keys are lent.”"]
    for link in find(".quote button"):
        link.click()
    assert [mark.text for mark in find("mark")] == ["Doors **lock** at night", "Keys\nare lent"]


def test_the_top_says_what_was_compared_and_shows_a_diff_of_prompts(browser, cli):
    def graph(ending):
        prompt = "Answer from the passages alone, and cite each of them by its number. " * 2 + ending
        return yaml.safe_dump({"components": {"generator": {"type": "a.G", "init_parameters": {"prompt": prompt}}}})

    runs = (
        make_run("old", [0.5] * 10, pipeline=graph("Be brief.")),
        make_run("new", [0.6] * 10, pipeline=graph("Be kind.")),
    )
    find = open_report(browser, *runs)
    assert all(part in find("header")[0].text for part in ("stand, is the run old", "change, is the run new"))
    assert "from 0.50 in the baseline to 0.60 in the candidate. Ship" in find(".lead")[0].text
    assert [piece.text for piece in find(".diff del, .diff ins")] == ["brief", "kind"]
    assert all(ending in cli("gate", *runs).out for ending in ("Be brief.", "Be kind."))
    assert "Keep the baseline: the overall score is clearly worse" in open_report(browser, *runs[::-1])(".lead")[0].text


def test_a_diagnosis_is_that_of_the_chosen_run(browser):
    find = open_report(browser, *two_runs())
    Select(find("#diagnosis")[0]).select_by_value("hallucination")
    assert ids(browser) == ["q7"]
    for run, count in (("baseline", 6), ("either", 7)):
        Select(find("#run")[0]).select_by_value(run)
        assert (len(ids(browser)), Select(find("#diagnosis")[0]).first_selected_option.text) == (
            count,
            f"hallucination ({count})",
        )


def test_the_search_takes_all_words_however_they_are_typed(browser):
    questions = [unicodedata.normalize("NFD", "Wie heiß wird die Lötstation?"), "LÖTSTATION", "Heiß?"]
    find = open_report(browser, make_run("a", [record(n, 1, user_input=text) for n, text in enumerate(questions)]))
    for typed, found in ((" Lötstation ", ["q0", "q1"]), ("lötstation  HEISS", ["q0"])):
        find("#search")[0].send_keys(Keys.CONTROL, "a", Keys.NULL, typed)
        assert ids(browser) == found


def test_a_row_that_was_cut_off_or_has_an_error_says_so(browser):
    rows = [record(0, 1, cut_off=True), unanswered(Row("q1", "Why?"), WEIGHTS, "The server is down.")]
    find = open_report(browser, make_run("a", rows))
    assert [badge.text for badge in find(".row .badge")] == ["cut off", "error"]
    for row in find(".row"):
        row.click()
    assert all(part in find("#rows")[0].text for part in ("The answer was cut off", "Error: The server is down."))
    assert [(row["cut_off"], row["error"]) for row in export(browser)] == [("true", ""), ("", "The server is down.")]


def test_estimates_look_unlike_scores_and_lead_to_the_pages_to_write(browser, make_evaluator):
    evaluator = make_evaluator()
    questions = [
        "Where can visitors park?",
        "VPN setup on Android?",
        "IMAP port?",
        "vpn setup on android",
        "VPN setup for Linux?",
    ]
    rows = [scored(evaluator, query=text, reference=None) | {"id": f"q{n}"} for n, text in enumerate(questions)]
    assert [len(base64.b64decode(row["evidence"]["context_recall"].get("topic", ""))) for row in rows] == [
        64,
        64,
        0,
        64,
        64,
    ]
    find = open_report(browser, make_run("a", rows))
    assert [item.text.splitlines() for item in find("#gaps li")] == [
        ["VPN setup on Android? asked 3 times", "Also: VPN setup for Linux?"],
        ["Where can visitors park? asked once"],
    ]
    assert [cell.text for cell in find("td.estimate")][1:3] == ["~0%", "~100%"]
    assert (export(browser)[2]["estimated_context_recall"], export(browser)[2]["context_recall"]) == ("1", "")
    find("#gaps a")[0].click()
    wait_until(lambda: ids(browser) == ["q1", "q3", "q4"], 10)
    find(".row")[0].click()
    assert find(".estimated")[0].text.startswith("Estimate, not a score: ~0%")


@pytest.mark.parametrize("release", sorted(file.parent for file in (ROOT / "tests/releases").glob("*/program.py")))
def test_a_releases_runs_open_and_can_be_reviewed(browser, release):
    for run in ("run_with_failures", "run_judged_again"):
        find = open_report(browser, Path(release, run), Path(release, run))
        browser.execute_script("document.querySelectorAll('.row').forEach((row) => row.click())")
        find(".flip")[0].click()
        assert (len(find(".side")), "✎" in find(".row")[0].text) == (18, True)


def test_a_link_lands_on_the_row_opened_last_or_on_the_table_whose_headings_stay(browser):
    open_report(browser, *two_runs(250))
    top = "return Math.round(document.querySelector(arguments[0]).getBoundingClientRect().top)"
    find = open_page(browser, "report.html", "#open=q3&open=q160")
    assert (browser.switch_to.active_element.text[:12], browser.execute_script(top, "#rows th")) == ("Question 160", 0)
    assert browser.execute_script(top, "[aria-expanded=true]") >= find("#rows th")[0].rect["height"]
    open_page(browser, "report.html", "#search=question")
    assert browser.execute_script(top, "#questions") == 0


def test_a_list_of_tags_gives_one_tag_for_each_item(browser):
    find = open_report(browser, make_run("a", [record(0, 1, tags={"team": '["ops", "dev"]', "key": "[9]x"})]))
    assert [option.text for option in find("#tag option")[1:]] == ["key: [9]x (1)", "team: dev (1)", "team: ops (1)"]


def test_a_large_report_is_packed_and_has_every_row(browser):
    filler = "Each chunk is long. " * 200
    rows = [judged(n, [1, n % 2], retrieved_contexts=[f"Chunk {n // 2} 😀. {filler * 2}"]) for n in range(900)]
    rows[-1]["evidence"]["faithfulness"]["verdicts"][0] |= {"passage": "Chunk 449 😀.", "chunk": 1}
    rows[-2]["evidence"]["faithfulness"]["verdicts"][0] |= {"unsure": True}
    find = open_report(browser, make_run("a", rows))
    assert (ids(browser)[:2], find("#count")[0].text) == (["q898", "q0"], "1–100 of 900")
    assert (len(export(browser)), Path("report.html").stat().st_size < 1.3e6) == (900, True)
    find = open_page(browser, "report.html", "#open=q400")
    wait_until(lambda: find(".detail"), 20)
    find = open_page(browser, "report.html", "#open=q899")
    wait_until(lambda: find(".quote"), 20)
    assert (find(".quote")[0].text, find("#count")[0].text) == ("[1] “Chunk 449 😀.”", "801–900 of 900")


def test_an_access_tests_question_is_no_page_to_write():
    rows = [
        record(1, 1, unanswerable=True, **more) for more in ({}, {"withheld": ["pay.md"]}, {"forbidden": ["90,000"]})
    ]
    assert [topic["rows"] for topic in topics(rows, 0.5)["topics"]] == [[0]]
