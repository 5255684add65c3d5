import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from scipy import stats

import craig
from benchmarks.gate_simulation import rates
from craig._gate.formats import inert_markdown
from craig._gate.statistics import change
from craig._runs.summary import summarise
from tests.support.runs import make_run, record

BASE = [0.3 + 0.4 * random.Random(n).random() for n in range(30)]
BETTER = [value + 0.05 + 0.1 * (n % 2) for n, value in enumerate(BASE)]
NOISY = [value + (0.22 if n % 2 else -0.2) for n, value in enumerate(BASE)]


def verdict(before, after, **options):
    return craig.gate(make_run("a", before), make_run("b", after), **options)


@pytest.mark.parametrize("size", [10, 22, 56])
def test_the_interval_of_a_hit_rate_holds_the_true_rate_also_near_the_ends(size):
    runs = ([record(n, float(n < hits)) for n in range(size)] for hits in range(size + 1))
    intervals = [summarise(run)["metrics"]["overall"]["interval"] for run in runs]
    assert intervals[-1] == pytest.approx(list(stats.binomtest(size, size).proportion_ci()))
    for rate in (0.02, 0.1, 0.5, 0.8, 0.9, 0.95, 0.98):
        held = [hits for hits, (low, high) in enumerate(intervals) if low <= rate <= high]
        assert stats.binom.pmf(held, size, rate).sum() >= 0.95


def test_a_clear_gain_ships_in_every_format(cli):
    shuffled = [record(n, value, id=f"other{n}") for n, value in reversed(list(enumerate(BETTER)))]
    make_run("a", BASE), make_run("b", shuffled, top_k=8)
    outcome = cli("gate", "a", "b", "--json", "--markdown", "g.md", "--junit", "g.xml")
    expected = stats.ttest_rel(BETTER, BASE).confidence_interval()
    assert (outcome.code, outcome.json["verdict"]) == (0, "ship")
    found = outcome.json["metrics"]["overall"]
    assert [found["difference"] - found["noise"], found["difference"] + found["noise"]] == pytest.approx(list(expected))
    assert found["interval"][0] < 0 < expected.low < expected.high < found["interval"][1]
    assert "Ruling that out would take about 39 questions" in outcome.json["notes"][-1]
    assert "| retriever.top_k | 5 | 8 |" in Path("g.md").read_text()
    assert ElementTree.parse("g.xml").find("testsuite").get("failures") == "0"
    assert all(
        text in cli("gate", "a", "b").out for text in ("+0.100", "moved most", "smallest overall gain", "Verdict: ship")
    )
    assert cli("gate", "b", "a").code == cli("gate", "a", "b", "--floor", "faithfulness=0.9").code == 1


@pytest.mark.parametrize(
    ("after", "options", "expected"),
    [
        (NOISY, {}, "shelve"),
        (BASE, {}, "shelve"),
        ([{"*": v + 0.2, "faithfulness": v - 0.1} for v in BASE], {}, "shelve"),
        (BASE, {"policy": "no-worse"}, "ship"),
        (NOISY, {"policy": "no-worse"}, "shelve"),
        ([v - 0.03 for v in BASE], {"policy": "no-worse"}, "shelve"),
        ([v - 0.03 for v in BASE], {"policy": "no-worse", "margin": 0.05}, "shelve"),
        ([v - 0.03 for v in BASE], {"policy": "no-worse", "margin": 0.15}, "ship"),
        ([None, *BETTER[1:]], {}, "shelve"),
        ([None, *BETTER[1:]], {"max_failed": 1}, "ship"),
        ([None, *({"*": v + 0.29, "faithfulness": v - 0.03} for v in BASE[1:])], {"max_failed": 1}, "shelve"),
        ([None] * 8 + BETTER[8:], {"max_failed": 8}, "shelve"),
    ],
)
def test_policies(after, options, expected):
    assert verdict(BASE, after, **options).verdict == expected


@pytest.mark.parametrize("policy", ["better", "no-worse"])
@pytest.mark.parametrize("numbers", [[0], range(9), [0, 1, 2] * 10])
def test_too_few_questions_never_pass(policy, numbers):
    runs = [[record(n, value, id=f"r{place}") for place, n in enumerate(numbers)] for value in (0.1, 0.9)]
    assert verdict(*runs, policy=policy).verdict == "shelve"


@pytest.mark.parametrize(
    ("values", "info", "message"),
    [
        (BETTER, {"judge": "b"}, "judge: a vs b.*craig score a"),
        (BETTER[:-1], {}, "differ in their questions"),
        ([record(0, 1, reference="Other."), *BETTER[1:]], {}, "references"),
        (BETTER, {"format_version": 2}, "format 2"),
        ([record(0, 1, overall=float("nan")), *BETTER[1:]], {}, "line 1 is damaged"),
    ],
)
def test_runs_that_cannot_be_compared(values, info, message):
    with pytest.raises(craig.InputError, match=message):
        craig.gate(make_run("a", BASE), make_run("b", values, **info))


def test_the_pytest_helper_and_inert_markdown():
    hostile = "<img src=x> | [a](http://b) @all?"
    (
        make_run("a", [record(0, 1, user_input=hostile), *BASE[1:]]),
        make_run("b", [record(0, 0, user_input=hostile), *BASE[1:]]),
    )
    with pytest.raises(AssertionError, match="Gate: shelve") as failure:
        craig.assert_ships("a", "b")
    assert r"&lt;img src=x&gt; \| \[a\](http:&#8203;//b) @&#8203;all?" in str(failure.value)


@pytest.mark.parametrize("size", [20, 50, 200])
def test_a_change_with_no_effect_rarely_ships(size):
    found = rates(size, 0, 300)
    assert found["gate"] <= 0.05 < 0.4 < found["raw_means"]


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), min_size=2, max_size=30))
def test_swapping_the_runs_mirrors_the_interval(pairs):
    before, after = zip(*pairs, strict=True)
    forward, backward = change(before, after), change(after, before)
    assert forward["interval"] == pytest.approx([-end for end in reversed(backward["interval"])])
    assert forward["interval"][0] < forward["interval"][1]
    assert forward["finding"] != "better" or backward["finding"] == "worse"


def test_no_question_is_live_in_markdown():
    """GitHub and GitLab look for mentions and numbered items in the rendered text."""
    pieces = [*"#@!&%~$*_`[]()<>|\\:-+.1a ", "www.a.example", "https://a.example", "GH-12", ":smile:", "#12", "@name"]
    live = re.compile(r"[@#!%&~$]\w|www\.|://|GH-\d|:[a-z]+:")
    parser, draw = MarkdownIt("commonmark").enable(["table", "strikethrough"]), random.Random(0)
    for text in ("".join(draw.choices(pieces, k=draw.randint(1, 8))) + "x" for _ in range(3000)):
        for frame, blocks in (("- {}", 7), ("> {}", 5), ("| {} |\n| --- |", 9)):
            tokens = parser.parse(frame.format(inert_markdown(text)))
            (inline,) = (token for token in tokens if token.type == "inline")
            assert ({child.type for child in inline.children}, len(tokens)) == ({"text"}, blocks)
            shown = "".join(child.content for child in inline.children)
            assert (shown.replace("\u200b", ""), live.search(shown)) == (" ".join(text.split()), None)


def test_junit_stays_xml_whatever_a_metric_is_called(cli):
    rows = [record(number, 0.5) for number in range(12)]
    for row in rows:
        row["scores"]["a\x07"], row["evidence"]["a\x07"] = 0.5, row["evidence"]["faithfulness"]
    cli("gate", make_run("a", rows), make_run("b", rows), "--junit", "g.xml")
    assert any("a\ufffd" in case.get("name") for case in ElementTree.parse("g.xml").iter("testcase"))


def test_references_in_another_letter_case_are_one_question():
    rows = [record(n, 0.5, user_input="Where?", reference=text) for n, text in enumerate(["Im Flur.", "IM  FLUR."] * 6)]
    assert craig.gate(make_run("a", rows), make_run("b", rows[::2])).questions == 1


def test_too_few_questions_promise_no_detectable_gain():
    told = craig.gate(make_run("a", [0.1, 0.2]), make_run("b", [0.8, 1.0])).to_markdown()
    assert ("accepts no gain" in told, "can be relied on" in told) == (True, False)
