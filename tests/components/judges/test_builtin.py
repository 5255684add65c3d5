"""What the default judge makes of answers. `tests/support/recorded.py` says how its large model takes part."""

import asyncio
from pathlib import Path

import pytest
import yaml

from haystack_integrations.components.craig import AnswerEvaluator
from haystack_integrations.components.craig._text.words import language
from tests.support.parts import SAMPLE, scored
from tests.support.recorded import recorded_judge

pytestmark = pytest.mark.models
ROWS = yaml.safe_load(Path(__file__).with_name("verdicts.yaml").read_text(encoding="utf-8"))
CHUNK = "The M1 must not be stored in frost. The M2 may be stored in frost."


@pytest.fixture(scope="module")
def evaluator():
    return AnswerEvaluator(recorded_judge())


@pytest.fixture
def judged(evaluator):
    def judge(query, chunk, reference, response, **more):
        return scored(evaluator, query=query, documents=[chunk], reference=reference, response=response, **more)

    return judge


def rows(kind):
    return [*ROWS[kind], *(pytest.param(row, marks=pytest.mark.xfail(strict=True)) for row in ROWS[f"missed_{kind}"])]


def codes(record):
    return [finding["code"] for finding in record["diagnosis"]]


@pytest.mark.parametrize("row", rows("healthy"), ids=lambda row: row[3][:40])
def test_a_right_answer_is_healthy(judged, row):
    record = judged(*row)
    assert (record["scores"]["faithfulness"], record["scores"]["context_recall"], codes(record)) == (1, 1, [])
    assert record["scores"]["answer_correctness"] >= 0.75
    assert record["scores"]["answer_relevancy"] >= 0.4
    assert record["evidence"]["answer_correctness"]["coverage"] == 1


@pytest.mark.parametrize("row", rows("wrong"), ids=lambda row: row[3][:40])
def test_a_false_twin_is_wrong_and_unsupported(judged, row):
    record = judged(*row, metrics=["faithfulness", "answer_correctness"])
    found = record["evidence"]["answer_correctness"]
    assert (record["scores"]["faithfulness"], found["factual"], found["coverage"], found["contradicted"]) == (
        0,
        0,
        0,
        1,
    )


@pytest.mark.parametrize(
    ("reference", "response"),
    [
        ("The answer to given question is not present in context", "I could not find that anywhere in the manual."),
        ("The manual says nothing about the colour.", "Sorry, I have no information on that. Please ask your support."),
        ("Dazu steht nichts im Handbuch.", "Darüber schweigen sich die Unterlagen leider aus."),
    ],
)
def test_a_right_refusal_scores_1_in_any_words(judged, reference, response):
    record = judged("What colour is the M9?", CHUNK, reference, response)
    assert (set(record["scores"].values()), codes(record)) == ({1}, [])


def test_a_fact_that_sounds_like_a_refusal_is_a_fact(judged):
    fact = "Messages cannot be answered while the terminal is restarting."
    record = judged("Can I reply during a restart?", fact, fact, "I don't know.")
    assert (record["scores"]["context_recall"], codes(record)) == (1, ["weak_generation"])
    assert record["overall"] < 0.35


@pytest.mark.parametrize(
    "response",
    [
        "The manual does not cover a restart. Try pressing the green key twice.",
        "The manual does not cover a restart, but pressing the green key twice usually works.",
    ],
)
def test_advice_in_a_refusal_is_a_claim(judged, response):
    record = judged("How do I restart it?", CHUNK, None, response, unanswerable=True)
    assert (record["scores"]["faithfulness"], codes(record)) == (0, ["hallucination"])


def test_a_polite_instruction_is_checked(judged):
    chunk = "Rinse the tank with cold water. Never put it in the dishwasher."
    response = "Rinse the tank with cold water. Feel free to put the tank in the dishwasher."
    record = judged("How do I clean the tank?", chunk, "Rinse it with cold water.", response)
    assert (record["scores"]["faithfulness"], codes(record)) == (0.5, ["hallucination"])


@pytest.mark.parametrize("response", ["A snapshot costs 7 euros.", "Snapshots are free of charge.", "Thanks a lot!"])
def test_a_short_invention_is_unsupported(judged, response):
    chunk = "Snapshots\n\nSnapshots are kept for 14 days. Only an operator can restore a snapshot."
    record = judged("What does a snapshot cost?", chunk, None, response, metrics=["faithfulness"])
    assert record["scores"]["faithfulness"] == 0


@pytest.mark.parametrize(
    ("question", "chunk", "response"),
    [
        (
            "What does a snapshot cost?",
            "Snapshots\n\nSnapshots are kept for 14 days. Only an operator can restore a snapshot.",
            "Snapshots are encrypted.",
        ),
        (
            "What is the fuse for?",
            "The fuse of the heater circuit sits behind the front panel. "
            "Replace a blown fuse with one of the same type.",
            "The fuse protects the heater circuit from overload.",
        ),
        (
            "What does the firewall do?",
            "The firewall of the office network is updated each night. Only operators may change the firewall rules.",
            "The firewall rules filter traffic in the office network.",
        ),
    ],
)
def test_a_plausible_invention_fails_or_is_unsure(judged, question, chunk, response):
    record = judged(question, chunk, None, response, metrics=["faithfulness"])
    assert record["scores"]["faithfulness"] == 0 or record["evidence"]["faithfulness"]["unsure"] == 1


def test_a_plausible_addition_is_unsupported(judged):
    chunk = "Descale the boiler every three months."
    response = f"{chunk} Regular descaling prevents limescale damage, saves energy and extends the appliance's life."
    record = judged("How often is the boiler descaled?", chunk, None, response, metrics=["faithfulness"])
    assert [verdict["verdict"] for verdict in record["evidence"]["faithfulness"]["verdicts"]] == [1, 0]


@pytest.mark.parametrize(
    "refusal", ["The documents do not contain an answer to this question.", "I cannot tell how long a token is valid."]
)
def test_an_answer_that_is_taken_back_is_named(judged, refusal):
    fact = "A token is valid for 8 hours."
    record = judged("How long is a token valid?", fact, "8 hours", f"{fact}\n\n{refusal}")
    assert codes(record) == ["self_contradiction"]
    assert refusal in record["diagnosis"][0]["message"]


@pytest.mark.parametrize(
    ("query", "chunk", "response", "code"),
    [
        ("パスワードの有効期間は？", "パスワードは90日間有効です。", "パスワードは90日間有効です。", "ja"),
        (
            "Combien de temps dure la garantie ?",
            "La garantie dure deux ans.",
            "Elle couvre aussi les dégâts des eaux.",
            "fr",
        ),
    ],
)
def test_another_language_is_flagged_and_not_blamed(judged, query, chunk, response, code):
    record = judged(query, chunk, None, response, metrics=["faithfulness"])
    found = record["evidence"]["faithfulness"]
    assert (codes(record), found["unmeasured_language"], found["unsure"]) == (["unmeasured_language"], code, 1)
    assert record["scores"]["faithfulness"] == (chunk == response)


def test_a_partial_answer_covers_part_and_contradicts_nothing(judged):
    reference = "Switch the pump off at the main switch. Then close the valve on the supply line."
    found = judged("How do I shut it down?", reference, reference, "Switch the pump off at the main switch.")
    assert [found["evidence"]["answer_correctness"][key] for key in ("coverage", "contradicted", "words")] == [
        0.5,
        0,
        8,
    ]


STEPS = "Rotate the key\n\n```\nkeytool pause\nkeytool new --slot 2\nkeytool push /etc/gate/keys\nkeytool resume\n```"
IN_BRIEF = "Pause with keytool pause, make a new key in slot 2, push it and resume."


def test_steps_retold_in_one_sentence_are_healthy(judged):
    response = (
        "First run `keytool pause`, then create a key in slot 2, push it with `keytool push`, and finally resume."
    )
    record = judged("How do I rotate the key?", STEPS, IN_BRIEF, response)
    found = record["evidence"]["answer_correctness"]
    assert (codes(record), record["scores"]["faithfulness"], found["coverage"]) == ([], 1, 1)
    assert len(found["reference_statements"]) == 4


def test_one_false_step_fails_alone_and_is_found(judged):
    response = "1. `keytool pause`\n2. `keytool new --slot 2`\n3. `keytool push /var/www/public`\n4. `keytool resume`"
    record = judged("How do I rotate the key?", STEPS, None, response, metrics=["faithfulness"])
    assert [verdict["verdict"] for verdict in record["evidence"]["faithfulness"]["verdicts"]] == [1, 1, 0, 1]
    assert (codes(record), "/var/www/public" in record["diagnosis"][0]["message"]) == (["hallucination"], True)


@pytest.mark.parametrize(
    ("reference", "response", "coverage"),
    [
        ("Drain the tank, undo the clamp and lift the lid.", "Undo the clamp and lift the lid.", 2 / 3),
        ("Tank leeren, Schelle lösen und Deckel abheben.", "Lösen Sie die Schelle.", 1 / 3),
        ("If the lid sticks, turn it between 10 and 20 degrees.", "Turn a stuck lid by 10 to 20 degrees.", 1),
    ],
)
def test_a_reference_counts_by_its_facts(judged, reference, response, coverage):
    record = judged("How do I open the tank?", "", reference, response, metrics=["answer_correctness"])
    found = record["evidence"]["answer_correctness"]
    assert (found["coverage"], found["contradicted"]) == (pytest.approx(coverage), 0)


def test_true_detail_beyond_the_reference_is_healthy(judged):
    chunk = (
        "The gate opens at 6:30. It closes at 22:00. Lorries use the left lane. The porter keeps a list of visitors."
    )
    response = (
        "The gate opens at 6:30 and closes at 22:00. Lorries take the left lane. Visitors are listed by the porter."
    )
    record = judged("When does the gate open?", chunk, "6:30", response)
    assert (codes(record), record["evidence"]["answer_correctness"]["coverage"]) == ([], 1)


def test_a_statement_gains_nothing_from_a_right_neighbour(judged):
    fact = "The team lead approves every report."
    record = judged("Who approves reports?", fact, fact, f"{fact} The canteen is closed on Fridays.")
    assert [verdict["label"] for verdict in record["evidence"]["answer_correctness"]["verdicts"]] == ["TP", "FP"]


def test_a_short_reference_must_be_found_where_it_answers_the_question(judged):
    table = "| Resource | Limit |\n| --- | --- |\n| Session timeout | 600 seconds |\n| Upload size | 20 MB |"
    records = [
        judged("What is the session timeout?", chunk, "600 seconds", None, metrics=["context_recall"])
        for chunk in (table, "Bread is baked for 600 seconds.", table.replace("600", "45"))
    ]
    assert [record["scores"]["context_recall"] for record in records] == [1, 0, 0]


def test_a_short_reference_is_sought_where_it_stands(judged):
    chunk = (
        "The speed of an export job in Atlas Reporting depends on the number of rows that Atlas Reporting has to read."
        "\n\n- Parallel export jobs - 40\n- Rows per export job - 9000"
    )
    asked = "What is the limit on the number of parallel export jobs in Atlas Reporting?"
    assert judged(asked, chunk, "40", None, metrics=["context_recall"])["scores"]["context_recall"] == 1


def test_the_end_of_long_chunks_is_read_and_named(evaluator):
    filler = " ".join(f"Shelf {n} holds ordinary spare parts." for n in range(250))
    sample = {"query": "When is the alarm code reset?", "response": "The alarm code is reset on Fridays."}
    chunks = [filler, f"{filler} Every Friday, the alarm code is reset."]
    found, lacking = (scored(evaluator, **sample, documents=d, metrics=["faithfulness"]) for d in (chunks, chunks[:1]))
    (verdict,) = found["evidence"]["faithfulness"]["verdicts"]
    assert (verdict["verdict"], verdict["chunk"], verdict["passage"]) == (
        1,
        2,
        "Every Friday, the alarm code is reset.",
    )
    assert lacking["scores"]["faithfulness"] == 0


@pytest.mark.parametrize(
    ("response", "own", "other"),
    [
        ("The filter is replaced every six months.", "How often is the filter replaced?", "Who may open the housing?"),
        (
            "Der Filter wird alle sechs Monate vom Hausmeister gewechselt.",
            "Wie oft wird der Filter gewechselt?",
            "Welche Farbe hat das Gehäuse?",
        ),
        ("Alle sechs Monate.", "Wie oft wird der Filter gewechselt?", "Welche Farbe hat das Gehäuse?"),
    ],
)
def test_relevancy_asks_in_the_answers_language(judged, response, own, other):
    records = [judged(query, "", None, response, metrics=["answer_relevancy"]) for query in (own, other)]
    assert records[0]["scores"]["answer_relevancy"] > 0.7 > 0.4 > records[1]["scores"]["answer_relevancy"]
    asked = [question for record in records for question in record["evidence"]["answer_relevancy"]["questions"]]
    assert {language(question) for question in asked} == {language(own)}


def test_repeating_the_question_is_not_relevant(judged):
    assert (
        judged("Who signs it?", "", None, "Who signs it?", metrics=["answer_relevancy"])["scores"]["answer_relevancy"]
        == 0
    )


def test_a_sample_scores_the_same_alone_and_among_others(evaluator):
    async def among_others():
        others = [SAMPLE | {"response": f"Port {n} is closed on the mail server."} for n in range(2)]
        return await asyncio.gather(*(evaluator.run_async(**sample) for sample in (*others, SAMPLE)))

    together = {name: result.value for name, result in asyncio.run(among_others())[-1]["result"].items()}
    assert together == scored(evaluator)["scores"]
