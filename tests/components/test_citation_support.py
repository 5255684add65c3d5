"""Which statements cite which chunks, and whether those support them."""

import pytest
from haystack import Pipeline
from hypothesis import given
from hypothesis import strategies as st

import craig
from haystack_integrations.components.craig import AnswerEvaluator, InputError
from haystack_integrations.components.craig._text.citations import cited_in
from haystack_integrations.components.craig._text.cited_sentences import cited_sentences
from tests.support.parts import scored, scoring_pipeline, scripted_embedder
from tests.support.recorded import recorded_judge
from tests.support.runs import make_run

CHUNKS = ["IMAP uses port 143.", " ", "POP3 uses port 110.", "Backups run at night. Press the key [9]."]
WITH_CITATIONS = {"extra_metrics": ["citation_support"]}


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("One is so [1]. Two is so [3][4].", [[1], [3, 4]]),
        ("One is so. Two is so [3].", [[], [3]]),
        ("One is so [1]. Two is so.", [[1], []]),
        ("One is so. [1] Two is so. [3]", [[1], [3]]),
        ("One is so.[1] Two is so.", [[1], []]),
        ("One is so. Two is so. [1] [3]", [[1, 3], [1, 3]]),
        ("One is so [1]. Two is so. Three is so. [3]", [[1], [3], [3]]),
        ("One is so.\n\nTwo is so. [1]\n\nThree is so.", [[], [1], []]),
        ("One is so.\n\nTwo is so.\n\nSources: [1], [3]", [[1, 3], [1, 3]]),
        ("According to [3], one is so. Two is so.", [[3], []]),
        ("[1] One is so.\n[3] Two is so.", [[1], [3]]),
        ("Do this [4]:\n\n1. Open it.\n2. Close it [1].\n\nThat is all.", [[4], [1], []]),
        ("- One\n- Two [3]\n- Three", [[], [3], []]),
        ("Eins gilt z. B. hier [1-3]. Zwei 【4†x】 auch.", [[1, 2, 3], [4]]),
        ("One is so [7]. Press the key [9].", [[7], []]),
        ("Read `a[1]` and argv[1] now.", [[]]),
        ("[1]", []),
        ("One is so [3], and two is so [1].", [[3], [1]]),
        ("Eins ist so [3]; zwei ist so. [1]", [[3], [1]]),
        ("It is 143 [1] and 993 [3].", [[1, 3]]),
        ("One is so [1]. Two is so [3].\n\n**Sources:**\n\n[1] one.md\n- [3] two.md", [[1], [3]]),
        ("One is so.\nQuellen:\n[1] one.md\n[3] two.md", [[1, 3]]),
        ("One is so [1]. Two is so [1].\n\nSources: [1], [3]", [[1], [1]]),
        ("One is so. (Source: [1]) Two is so. (Source: [3])", [[1], [3]]),
        ("One is 110[7]. Two is so [7][8], as said. Hold knob [7] down.", [[7], [7, 8], []]),
        ("One is so [1](https://a.example/1). Two is so [Source: 3]. Three is so [Doc 1, Doc 4].", [[1], [3], [1, 4]]),
        ("- One\n- Two [3]", [[], [3]]),
    ],
)
def test_which_sentences_a_mark_covers(text, cited):
    assert [numbers for _, numbers in cited_sentences(text, CHUNKS)] == cited


@given(
    st.lists(st.sampled_from(["Port", "is so", ".", ":", " ", "\n", "[1]", "[3]", "- ", "`", "Sources:"]), max_size=25)
)
def test_no_sentence_cites_what_the_text_does_not(parts):
    text = "".join(parts)
    found = {number for _, numbers in cited_sentences(text, CHUNKS) for number in numbers}
    assert found <= set(cited_in(text, CHUNKS))


@pytest.fixture(params=["llm", pytest.param("builtin", marks=pytest.mark.models)])
def evaluator(request, make_evaluator, server):
    if request.param == "llm":
        return make_evaluator(WITH_CITATIONS)
    return AnswerEvaluator(recorded_judge(), scripted_embedder(server), **WITH_CITATIONS)


def test_it_is_the_share_of_cited_statements_that_hold_and_names_the_right_chunk(evaluator):
    response = "IMAP uses port 143 [1]. POP3 uses port 110 [4]. Backups run at night [7]. "
    response += "Passwords expire yearly [1]. Mail is stored."
    found = scored(evaluator, response=response, documents=CHUNKS, metrics=["citation_support"])
    verdicts = found["evidence"]["citation_support"]["verdicts"]
    assert [(v["verdict"], v["cited"], v.get("supported_by")) for v in verdicts] == [
        (1, [1], None),
        (0, [4], 3),
        (0, [7], 4),
        (0, [1], None),
    ]
    assert (found["scores"]["citation_support"], "is supported by [3]" in verdicts[1]["reason"]) == (0.25, True)
    assert [finding["code"] for finding in found["diagnosis"]] == ["wrong_citation"]
    assert ("[3] “POP3 uses port 110.”" in str(craig.explain(found))) == ("passage" in verdicts[1])


def test_marks_that_are_swapped_within_a_sentence_are_found_and_a_list_of_sources_is_no_claim(make_evaluator):
    response = "IMAP uses port 143 [3] and POP3 uses port 110 [1].\n\nSources:\n[1] imap.md\n[3] pop.md"
    found = scored(make_evaluator(WITH_CITATIONS), response=response, documents=CHUNKS)
    verdicts = found["evidence"]["citation_support"]["verdicts"]
    assert [(v["statement"], v["supported_by"]) for v in verdicts] == [
        ("IMAP uses port 143", 1),
        ("POP3 uses port 110.", 3),
    ]
    assert len(found["evidence"]["faithfulness"]["verdicts"]) == 1


def test_its_floor_is_held_by_all_of_the_candidates_answers(make_evaluator):
    evaluator = make_evaluator(WITH_CITATIONS)
    right, wrong, none = (scored(evaluator, response=f"IMAP uses port 143{mark}.") for mark in (" [1]", " [2]", ""))

    def run(name, *rows):
        return make_run(name, [row | {"id": str(n), "user_input": f"{n // 2}?"} for n, row in enumerate(rows)])

    runs = run("a", right, right, none, none), run("b", right, none, wrong, wrong)
    result = craig.gate(*runs, floors={"citation_support": 0.9})
    assert (result.metrics["citation_support"]["pairs"], "citation_support is 0.500" in result.reasons[-1]) == (1, True)
    assert "No answer has" in craig.gate("a", run("c", *[none] * 4), floors={"citation_support": 0.9}).reasons[-1]


def test_a_reworded_statement_keeps_its_sentences_marks(server, make_evaluator):
    server.script["statements"] = {"statements": ["IMAP uses port 143.", "IMAP is fetched at night."]}
    found = scored(
        make_evaluator(WITH_CITATIONS),
        response="IMAP uses port 143 [1]. It is fetched at night [4].",
        documents=CHUNKS,
        reference=None,
    )
    assert [verdict["cited"] for verdict in found["evidence"]["citation_support"]["verdicts"]] == [[1], [4]]


def test_it_stays_out_of_the_overall_score_and_skips_what_cites_nothing(make_evaluator):
    evaluator = make_evaluator(WITH_CITATIONS)
    right, wrong, none = (scored(evaluator, response=f"IMAP uses port 143{mark}.") for mark in (" [1]", " [2]", ""))
    assert [each["scores"]["citation_support"] for each in (right, wrong, none)] == [1, 0, None]
    assert right["overall"] == wrong["overall"] == none["overall"]
    assert scored(evaluator, response="I don't know. [1]")["evidence"]["citation_support"]["status"] == "skipped"
    result = craig.gate(make_run("a", [right]), make_run("b", [none]))
    assert "0 in the baseline and 1 in the candidate" in " ".join(result.notes)


@pytest.mark.parametrize(
    "setting", [["citation_support"], {"citation_support": "citation_support"}, {"citation_support": {}}]
)
def test_it_is_named_in_python_or_yaml(make_evaluator, setting):
    loaded = Pipeline.loads(scoring_pipeline(make_evaluator({"extra_metrics": setting})).dumps())
    assert loaded.get_component("evaluator").yardstick()["extra_metrics"] == {"citation_support": "citation_support"}
    loaded.close()


def test_a_misspelt_name_is_told(make_evaluator):
    with pytest.raises(InputError, match=r"citations_support is unknown. Write extra_metrics: \[citation_support\]"):
        make_evaluator({"extra_metrics": ["citations_support"]})
