"""Follow-ups, conversations that are played turn by turn, and questions that are asked several times."""

import itertools
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import craig
from craig._runs.playing import played, repeated, threads
from craig._sweep.choice import scores_by_question
from haystack_integrations.components.craig import AnswerEvaluator, Judge, Question, Verdict
from haystack_integrations.components.craig.testsets import read_rows
from tests.support.browser import open_report
from tests.support.model_server import Reply
from tests.support.parts import scored, scoring_pipeline, scripted_embedder
from tests.support.runs import make_run, record

HISTORY = [{"role": "user", "content": "What is IMAP?"}, {"role": "assistant", "content": "A mail protocol."}]
FOLLOW_UP = {"question": "Which port does it use?", "history": HISTORY, "reference": "Port 143."}
ANSWERED = FOLLOW_UP | {"response": "Port 143.", "contexts": ["IMAP uses port 143."]}
CHATS = [
    {"question": "What is IMAP?", "conversation": "mail"},
    {"question": "What is NTP?", "conversation": 7},
    {"question": "Which port does it use?", "conversation": " Mail"},
    {"question": "Who is on call?"},
    {"question": "Which port does it use?", "conversation": 7},
    {"question": "Is it safe?", "conversation": "mail"},
]


@pytest.fixture
def scorer(make_evaluator):
    return scoring_pipeline(make_evaluator())


def test_the_judge_resolves_a_follow_up_whoever_answered_it(server, scorer):
    given = craig.score(scorer, [ANSWERED])
    asked = craig.evaluate(lambda question, history: ("Port 143.", ["IMAP uses port 143."]), [FOLLOW_UP], scorer=scorer)
    for run in (given, asked, craig.score(scorer, asked)):
        (found,) = run.records()
        assert (found["user_input"], found["judged_question"]) == (
            "Which port does it use?",
            "Which port does IMAP use?",
        )
    assert {call.fields["question"] for call in server.steps("attribute")} == {"Which port does IMAP use?"}
    assert [call.fields["last_message"] for call in server.steps("resolve")] == ["Which port does it use?"] * 3


def test_a_question_that_stands_alone_is_judged_as_typed(server, make_evaluator):
    server.script["resolve"] = {"stands_alone": True, "question": "How is IMAP mail fetched?"}
    found = scored(make_evaluator(), history=HISTORY)
    assert (found["judged_question"], "follow_up" in found) == ("How is mail fetched?", False)


def test_a_rephrasers_mistake_does_not_become_the_judged_question(server, make_evaluator):
    asked = {
        "query": "Which port does POP3 use?",
        "history": HISTORY,
        "rephrasing": {"original": FOLLOW_UP["question"]},
    }
    assert scored(make_evaluator(), **asked)["judged_question"] == "Which port does IMAP use?"
    found = scored(AnswerEvaluator(Literal(), scripted_embedder(server)), **asked)  # it has only the rephraser's word
    assert (found["judged_question"], "unsure" in found["evidence"]["context_recall"]) == (asked["query"], False)


def test_an_outage_while_resolving_fails_the_row(server, make_evaluator):
    server.script["resolve"] = Reply("Busy.", 503)
    assert scored(make_evaluator(retries=0), history=HISTORY)["evidence"]["faithfulness"]["step"] == "resolve"


class Literal(Judge):
    def verify(self, statements, chunks, task):
        return [Verdict(statement=text, verdict=1, reason=task.history[0]["content"]) for text in statements]

    def questions(self, response, count, task):
        return [Question(response)]


def test_a_follow_up_that_the_judge_cannot_resolve_shows_its_doubt(server, make_evaluator):
    server.script["resolve"] = "Hello."
    for evaluator in (make_evaluator(), AnswerEvaluator(Literal(), scripted_embedder(server))):
        evidence = scored(evaluator, history=HISTORY)["evidence"]["context_recall"]
        assert (evidence["status"], evidence["unsure"], "judged as it stands" in evidence["notes"][0]) == (
            "scored",
            1,
            True,
        )
    assert evidence["verdicts"][0]["reason"] == "What is IMAP?"


def numbering(failing=()):
    count = itertools.count(1)

    def ask(question, history):
        if (question, len(history)) in failing:
            raise ValueError("Down.")
        return f"Answer {next(count)}.", ["A chunk."]

    return ask


def check_threads(run):
    """Each turn's history is the run's own earlier turns."""
    said = {}
    for found in run.records():
        earlier = said.setdefault((found.get("conversation", found["id"]), found.get("repeat")), [])
        assert [turn["content"] for turn in found["history"]] == earlier
        earlier += [found["user_input"], found["response"]]
    return sorted(map(len, said.values()))


@pytest.mark.parametrize("repeats", [1, 2])
def test_a_conversation_is_played_with_the_systems_own_answers(scorer, repeats):
    run = craig.evaluate(numbering(), CHATS, scorer=scorer, repeats=repeats, concurrency=3)
    assert check_threads(run) == sorted([2, 4, 6] * repeats)
    ports = [r["judged_question"] for r in run.records() if "port" in r["user_input"]]
    assert ports == ["Which port does IMAP use?"] * repeats + ["Which port does NTP use?"] * repeats
    assert max(row.turn for row in read_rows(run.to_pandas())) == 3
    assert len(scores_by_question(run, "faithfulness")) == 3  # a sweep keeps each on one side


def test_a_conversation_resumes_at_its_first_unfinished_turn(server, scorer):
    failing = {("Which port does it use?", 2)}
    ask = numbering(failing)
    server.script["question"] = lambda call: "No JSON." if call.fields["response"] == "Answer 2." else call.fair
    run = craig.evaluate(ask, CHATS, "run", scorer=scorer, concurrency=1)
    assert "earlier turn" in run.record("Is it safe?")["error"]
    failing.clear()
    run = craig.evaluate(ask, CHATS, "run", scorer=scorer, concurrency=1)
    assert (check_threads(run), run.summary()["failed_rows"]) == ([2, 4, 6], 0)
    assert [
        run.record(text)["response"] == f"Answer {n}." for n, text in ((1, "What is IMAP?"), (2, "What is NTP?"))
    ] == [True, False]


def test_a_turn_is_asked_again_when_the_one_before_it_is(server, scorer):
    server.script["question"] = lambda call: "No JSON." if call.fields["response"] == "Answer 1." else call.fair
    ask = numbering()
    for _ in range(2):
        run = craig.evaluate(ask, CHATS, "run", scorer=scorer, concurrency=1)
    assert (check_threads(run), run.record("Is it safe?")["response"]) == ([2, 4, 6], "Answer 9.")


def test_finished_answers_are_each_others_history(scorer):
    rows = [row | {"response": f"Answer {n}.", "contexts": ["A chunk."]} for n, row in enumerate(CHATS)]
    assert check_threads(craig.score(scorer, rows)) == [2, 4, 6]


def test_a_system_without_history_is_told_of(scorer, caplog):
    assert craig.evaluate(lambda question: "Yes.", CHATS, scorer=scorer).summary()["rows"] == 6
    assert "takes no history" in caplog.text


def test_runs_pair_by_conversation_though_their_answers_differ_and_each_counts_once(scorer, browser):
    ask = numbering()
    runs = [craig.evaluate(ask, CHATS, name, scorer=scorer, repeats=n) for name, n in (("a", 1), ("b", 2))]
    result = craig.gate(*runs, metric="faithfulness")
    assert (result.questions, any("That is 2 of these 3" in note for note in result.notes)) == (3, True)
    find = open_report(browser, "a")
    shown = [line.text.splitlines()[:2] for line in find(".row td:first-child")]
    assert [badge.text for badge in find(".row.turn .badge")] == [
        *(f"mail, turn {n}" for n in (1, 2, 3)),
        "7, turn 1",
        "7, turn 2",
    ]
    assert shown[2][0] == "Is it safe?"
    find(".row")[2].click()
    assert [bubble.text.splitlines()[1] for bubble in find(".thread .user")] == [
        "What is IMAP?",
        "Which port does it use?",
    ]
    assert "Judged as: Is IMAP safe?" in find(".detail")[0].text


def turns(values, script="s", **more):
    return [record(n, value, script=script, conversation="c", turn=n + 1, **more) for n, value in enumerate(values)]


def test_one_long_conversation_is_no_proof():
    result = craig.gate(make_run("a", turns([0.2] * 30)), make_run("b", turns([0.9] * 30)))
    assert (result.verdict, result.questions, craig.load_run("b").summary()["metrics"]["overall"]["interval"]) == (
        "shelve",
        1,
        None,
    )


def test_a_loss_on_answerable_turns_is_not_hidden_by_unanswerable_ones():
    def chats(answerable, unanswerable):
        made = ((n, turn, value) for n in range(12) for turn, value in enumerate((answerable, unanswerable)))
        return [record(f"{n}-{t}", value, script=str(n), turn=t + 1, unanswerable=bool(t)) for n, t, value in made]

    result = craig.gate(make_run("a", chats(0.5, 0.0)), make_run("b", chats(0.1, 1.0)))
    assert (result.verdict, "12 answerable questions" in result.reasons[0]) == ("shelve", True)


def test_the_summary_shows_how_much_answers_vary_and_the_gate_takes_their_mean(cli, scorer):
    replies = itertools.cycle(["A chunk.", "Other words."])
    ask = lambda question: (next(replies) if question == "One?" else "A chunk.", ["A chunk."])  # noqa: E731
    run = craig.evaluate(ask, ["One?", "Two?"], "run", scorer=scorer, repeats=4, concurrency=1)
    found = run.summary()["variation"]
    assert (found["repeats"], found["questions"], found["with_other_answers"]) == (4, 2, 1)
    assert found["spread"]["faithfulness"] == pytest.approx((1 / 3 / 2) ** 0.5)
    assert all(part in repr(run) for part in ("Spread of repeats", "vary for 1 of 2 questions", "'One?'"))
    assert cli("gate", "run", "--floor", "faithfulness=0.75", "--json").json["means"] == {"faithfulness": 0.75}
    assert craig.score(scorer, run).summary()["variation"] == found
    with pytest.raises(craig.InputError, match="repeats: 4 vs 2"):
        craig.evaluate(ask, ["One?", "Two?"], "run", scorer=scorer, repeats=2)


@pytest.mark.parametrize(
    ("repeats", "told"), [(0, "repeats should be"), (2.5, "repeats should be"), (10**9, "more than 100,000")]
)
def test_bad_repeats_are_refused_at_once(repeats, told):
    with pytest.raises(craig.InputError, match=told):
        craig.evaluate(print, ["One?"], repeats=repeats)


def test_a_column_that_is_no_conversation_is_refused_or_stays_a_tag():
    with pytest.raises(craig.InputError, match="row 201: the conversation 'all' has more than 200 turns"):
        read_rows([{"question": f"{n}?", "conversation": "all"} for n in range(300)])
    Path("t.jsonl").write_text("\n".join(json.dumps({"question": q, "conversation": HISTORY}) for q in "AB"))
    assert [(row.conversation, "conversation" in row.tags) for row in read_rows("t.jsonl")] == [(None, True)] * 2


@given(st.lists(st.tuples(st.sampled_from("ABC"), st.sampled_from(["", "x", "y"])), min_size=1), st.integers(1, 3))
def test_every_row_is_played_once_after_those_of_its_conversation(cells, repeats):
    rows = repeated(read_rows([{"question": q, "conversation": name} for q, name in cells]), repeats)
    found = [row for thread in threads(rows) for row in played(thread, {})]
    assert sorted(row.id for row in found) == sorted({row.id for row in rows})
    assert all(len(row.history) == max(0, row.turn - 1) for row in found)
