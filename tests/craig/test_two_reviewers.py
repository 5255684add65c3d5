"""Two people correct the same runs, each in a browser that keeps their storage. Page, file and gate must agree."""

import json
import shutil
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys

import craig
from craig._reviews.applying import apply_reviews
from tests.support.browser import download, export, open_page, resize, start_chromium
from tests.support.runs import judged, make_run, write_reviews

RUNS = ("a", "b")


class Reviewer:
    def __init__(self, browser, name):
        self.browser, self.name, self._saved = browser, name, 0

    def open(self, *runs, reviews=()):
        """A report, with the first three rows opened."""
        self._runs, self._given = runs or RUNS, list(reviews)
        page = craig.report(*self._runs, out=f"{self.name}.html", reviews=self._given)
        self.find = open_page(self.browser, page, "#sort=test+set&open=q0&open=q1&open=q2")
        self.agrees_with_the_gate()

    def within(self, row, selector):
        return self.find(".detail")[row].find_elements("css selector", selector)

    def press(self, row, selector, place=-1):
        self.within(row, selector)[place].send_keys(Keys.SPACE)
        self.agrees_with_the_gate()

    def type(self, row, selector, text):
        self.within(row, selector)[0].send_keys(Keys.CONTROL, "a", Keys.NULL, text)
        self.agrees_with_the_gate()

    def save(self):
        self.browser.execute_script("document.getElementById('reviewer').value = arguments[0]", self.name)
        self._saved += 1
        return shutil.move(download(self.browser, "save", "reviews.json"), f"{self.name}{self._saved}.json")

    def conflicts(self):
        return [place for place, row in enumerate(self.find(".row")) if "reviews conflict" in row.text]

    def agrees_with_the_gate(self):
        """On every score and conflict, by the file that it would save: alone, and beside those it was built with."""
        saved = [self.save()] if self.find("#pending")[0].is_displayed() else self._given
        shown = {(row["run"], row["id"]): row for row in export(self.browser)}
        for files in (saved, [*self._given, *saved]):
            runs, outcome = apply_reviews(list(map(craig.load_run, self._runs)), files)
            assert sorted({int(conflict["id"][1:]) for conflict in outcome.conflicts}) == self.conflicts()
            for run, record in ((each, row) for each in runs for row in each.records()):
                row, scores = shown[run.path.name, record["id"]], record["scores"] | {"overall": record["overall"]}
                assert {name: float(row[name]) if row[name] else None for name in scores} == pytest.approx(scores)
                assert row["reference"] == record["reference"]


@pytest.fixture
def ana(browser):
    """The runs share their first row's answer and chunks, and with them its verdicts."""
    make_run("a", [judged(n, [1, 0]) for n in range(12)])
    make_run("b", [judged(n, [1, 0], response="New." if n else "Response.") for n in range(12)], top_k=8)
    return Reviewer(browser, "Ana")


def opinions(file):
    stored = json.loads(Path(file).read_text(encoding="utf-8"))
    return sorted(
        (said["by"], said["verdict"]) for run in stored["runs"] for said in run["corrections"] if "verdict" in said
    )


def gate(*files):
    return craig.gate(*RUNS, reviews=list(files))


@pytest.mark.slow
def test_a_round_of_two_reviewers_through_two_rebuilds(ana):
    with start_chromium() as second:
        resize(second, 1400)
        bo = Reviewer(second, "Bo")
        ana.open(), ana.press(1, ".flip"), ana.type(2, ".reference", "Hers.")
        bo.open(), bo.press(1, ".confirm"), bo.type(2, ".reference", "His.")
        first = [ana.save(), bo.save()]

        for each in (ana, bo):
            each.open(reviews=first)
            assert (each.conflicts(), each.find("#pending")[0].is_displayed()) == ([1, 2], False)
            each.type(0, ".note", "Seen.")
            assert opinions(each.save()) == [("Ana", 1), ("Bo", 0)]
        ana.press(1, ".flip")
        bo.press(2, ".use")
        again = [ana.save(), bo.save()]
        assert json.loads(Path(again[0]).read_text(encoding="utf-8"))["withdrawn"][1]["was"]["by"] == "Bo"

        for each in (ana, bo):
            each.open(reviews=again)
            assert (each.conflicts(), each.find("#pending")[0].is_displayed()) == ([], False)
            assert "Overruled. Bo: unsupported" in each.find(".detail")[1].text
            assert each.within(2, ".reference")[0].get_property("value") == "His."
        for result in (gate(*again), gate(*first, *again)):
            assert (result.reviews.flipped, result.reviews.conflicts, len(result.reviews.remarks)) == (1, [], 2)
        assert second.get_log("browser") == []


def test_two_opposite_decisions_are_a_conflict_again(ana):
    said = (("Cy", 1), ("Bo", 0))
    rivals = [write_reviews(f"{by}0.json", by, b=[("q2", {"reference": by})]) for by, _ in said]
    files, decided = [write_reviews(f"{by}.json", by, b=[("q1", "faithfulness", 2, value)]) for by, value in said], []
    for place, button in enumerate((".flip", ".confirm")):
        ana.open(reviews=files + rivals), ana.press(1, button), ana.press(2, ".use", place)
        decided.append(ana.save())
        ana.browser.execute_script("localStorage.clear()")
    assert [len(gate(*given).reviews.conflicts) for given in (decided[:1], decided[1:], decided)] == [0, 0, 2]


@pytest.mark.parametrize("keeps_storage", [True, False])
def test_typing_the_original_reference_again_withdraws_its_correction(ana, keeps_storage):
    ana.open(), ana.type(1, ".reference", "REFERENCE.")
    first = ana.save()
    if not keeps_storage:
        ana.browser.execute_script("localStorage.clear()")
    ana.open(reviews=[first]), ana.type(1, ".reference", "Reference.")
    assert [gate(*files).metrics["overall"]["pairs"] for files in ([first], [ana.save()], [first, ana.save()])] == [
        11,
        12,
        12,
    ]


def test_a_released_file_that_gives_the_original_reference_corrects_nothing(ana):
    file = write_reviews("r.json", "Bo", b=[("q1", {"reference": "Reference."})])
    ana.open(reviews=[file])
    assert gate(file).metrics["overall"]["pairs"] == 12


def test_a_flip_in_one_runs_report_holds_for_both_where_they_share_the_verdict(ana):
    ana.open("b"), ana.press(0, ".flip"), ana.type(1, ".reference", "Other.")
    ana.open()
    assert ("1.00 ✎ → 1.00 ✎" in ana.find(".row")[0].text, "left out ✎ → left out ✎" in ana.find(".row")[1].text) == (
        True,
        True,
    )
    ana.press(0, ".withdraw", 0)
    ana.open("b")
    assert "✎" not in ana.find(".row")[0].text


def test_a_withdrawn_note_leaves_the_file_and_another_runs_page_gets_no_words(ana):
    file = write_reviews("r.json", "Bo", b=[("q1", {"note": "A secret."}), ("q1", {"reference": "His own."})])
    ana.open(reviews=[file]), ana.press(1, ".withdraw"), ana.press(1, ".withdraw")
    saved = Path(ana.save())
    assert ("A secret." in saved.read_text(), "His own." in saved.read_text()) == (False, True)
    other = craig.report(make_run("z", [judged(0, [1])]), out="z.html", reviews=saved)
    assert "His own." not in other.read_text(encoding="utf-8")


def test_a_double_click_discards_nothing_and_discarding_can_be_undone(ana):
    ana.open(), ana.press(1, ".flip")
    ActionChains(ana.browser).double_click(ana.find("#discard")[0]).perform()
    assert "✎" in ana.find(".row")[1].text
    ana.find("#discard")[0].send_keys(Keys.SPACE)
    ana.browser.refresh()
    assert "✎" not in ana.find(".row")[1].text
    ana.find("#undo")[0].click()
    ana.browser.refresh()
    assert ("✎" in ana.find(".row")[1].text, ana.find("#undo")[0].is_displayed()) == (True, False)
    ana.agrees_with_the_gate()
