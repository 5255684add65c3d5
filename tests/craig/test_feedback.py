"""From a user's thumb to the log, the report and a drafted row."""

import json
from pathlib import Path

import pytest

from craig._serve import feedback
from craig._serve.access import Access
from haystack_integrations.components.craig.testsets import read_questions
from tests.craig.test_draft import script
from tests.support.api import replica
from tests.support.browser import HOSTILE, export, open_report
from tests.support.folders import write
from tests.support.runs import make_run, record

pytestmark = pytest.mark.usefixtures("manual")
CODE, DOOR = "How long is a pickup code valid?", "Which colour has the front door?"
ID = f"chatcmpl-{'a' * 32}"


def stored(run):
    return [json.loads(line) for line in Path(run, "feedback.jsonl").read_text().splitlines()]


def test_a_rating_needs_the_key_and_a_proper_form():
    with replica(log="log", access=Access("key", metrics_key="scraper")) as api:
        for key in ("wrong", "scraper"):
            sent = api.http.post(
                "/v1/feedback", json={"id": ID, "rating": "up"}, headers={"Authorization": f"Bearer {key}"}
            )
            assert sent.status_code == 401
        refused = [
            api.rate("../etc"),
            api.rate(ID, "sideways"),
            api.rate(ID, comment="x" * 2001),
            api.rate(ID, reference="x" * 20_001),
            api.rate(ID, referenz="72 Stunden"),
        ]
        assert [(reply.status_code, reply.json()["error"]["param"]) for reply in refused] == [
            (400, name) for name in ("id", "rating", "comment", "reference", "referenz")
        ]
        assert [api.http.post("/v1/feedback", content=body).status_code for body in (b"{", b" " * 10**6 * 2)] == [
            400,
            413,
        ]
        taken = api.rate(ID, comment=" Zwei\nZeilen\u2028ü ", reference=None).json()
    assert taken == {"id": ID, "object": "feedback", "rating": "down", "stored": True}
    assert [each | {"logged": 0} for each in stored("log")] == [
        {"id": ID, "rating": "down", "comment": "Zwei\nZeilen\u2028ü", "logged": 0}
    ]


def test_ratings_are_limited_and_a_repeated_one_counts_once(monkeypatch):
    monkeypatch.setattr(feedback, "MOST_PER_MINUTE", 11)
    with replica() as api:
        assert [api.rate(ID).status_code for _ in range(11)] == [200] * 10 + [429]
        assert [api.rate(ID[:-1] + digit).status_code for digit in "01"] == [200, 429]
        assert api.rate(api.ask().json()["id"], "up").json()["stored"] is False
        assert [api.metric("feedback_total", rating=rating) for rating in ("down", "up")] == [2, 1]
        assert [api.metric("errors_total", cause=cause) for cause in ("busy", "too_many_ratings")] == [0, 2]


@pytest.mark.parametrize(("second", "source"), [("logs/a", "logs/a"), ("logs/b", "logs/a"), ("logs/b", "logs")])
def test_a_thumb_down_at_another_replica_becomes_the_first_row_with_its_proposed_answer(
    cli, server, manual, second, source
):
    with replica(log="logs/a") as one, replica(log=second) as two:
        for _ in range(3):
            two.rate(one.ask(DOOR).json()["id"], "up")
        name = one.ask(CODE).json()["id"]
        one.rate(name, "up"), two.rate(name, comment="=Too vague", reference="It is valid for 72 hours.")
    script(server, holds="Yes", answer="painted red")
    done = cli("draft", "--from", source, "--count", 1, "--out", "t.xlsx", *manual)
    (row,) = read_questions("t.xlsx")
    assert (row.user_input, row.reference, row.reference_documents) == (
        CODE,
        "It is valid for 72 hours.",
        ["pickup.md"],
    )
    assert (row.model_drafted, "Comment: =Too vague" in row.tag("feedback")) == (True, True)
    server.script.clear()
    assert ("Rated down by users: 1" in done.out, cli("eval", "t.xlsx", "--out", "run", *manual).code) == (True, 0)


def test_no_disliked_question_is_dropped_in_any_run_of_the_log_unless_its_page_is_restricted(cli, server, manual):
    write("docs/hr/pay.md", "# Pay\n\nA director earns much.")
    cli("index", "docs/hr", "--groups", "hr", *manual)
    with replica(log="log") as api:
        api.rate(api.ask("Thanks!").json()["id"])
        api.ask(DOOR), api.rate(ID)
    with replica({"retriever.top_k": 1}, log="log", access=Access("key", {"hr": ["hr"]})) as api:
        for proposal in ("A week.", "A month."):
            api.rate(api.ask(CODE).json()["id"], reference=proposal)
        api.http.headers["Authorization"] = "Bearer hr"
        api.rate(api.ask("What does a director earn?").json()["id"], reference="90,000")
    script(
        server, alone=lambda call: "Thanks" if "Thanks" in call.prompt else "none", holds="Yes", answer="painted red"
    )
    cli("draft", "--from", "log", "--out", "t.csv", *manual)
    rows = read_questions("t.csv")
    assert [(row.user_input, row.reference) for row in rows] == [
        (CODE, "A month."),
        ("Thanks!", None),
        (DOOR, "painted red"),
    ]
    assert [row.tag("feedback").splitlines()[:2] for row in rows[:1]] == [
        [
            "Rated down 2 times. The reference is a user's, and the judge found no passage that supports it.",
            "Also proposed: A week.",
        ]
    ]
    assert (rows[0].unanswerable, "Write a reference" in rows[1].tag("feedback")) == (None, True)


def test_disliked_questions_beyond_the_count_are_mentioned(cli, server, manual, caplog):
    with replica(log="logs/a") as api:
        for question in (CODE, DOOR):
            api.rate(api.ask(question).json()["id"], " Down", reference="Red.")
    assert (
        "1 further disliked question"
        in cli("draft", "--from", "logs", "--count", 1, "--out", "t.csv", *manual).err + caplog.text
    )
    assert "Name one inside it: logs/a." in cli("report", "logs", "--out", "r.html").err


def test_the_report_shows_ratings_beside_the_judge_with_disagreements_first(browser):
    fault, failed = ([{"code": code, "stage": "", "message": ""}] for code in ("hallucination", "score_failed"))
    cases = [("up", []), ("down", fault), ("down", failed), ("up", fault), ("down", [])]
    make_run("log", [record(n, 1, id=f"chatcmpl-{n}", diagnosis=found) for n, (_, found) in enumerate(cases)])
    given = [{"id": f"chatcmpl-{n}", "rating": rating} for n, (rating, _) in enumerate(cases)]
    given += [given[-1] | {"comment": HOSTILE, "reference": "Mine."}, {"id": ID, "rating": "up"}]
    write("log/feedback.jsonl", "{damaged\n" + "\n".join(map(json.dumps, given)))
    find = open_report(browser, "log")
    shown = [
        [cell.text.split("\n")[0] for cell in line.find_elements("tag name", "td")[1:]] for line in find("#ratings tr")
    ]
    assert shown[1:] == [
        ["downdisagree", "no fault found", HOSTILE],
        ["updisagree", "hallucination", ""],
        ["down", "hallucination", ""],
        ["down", "no scores", ""],
        ["up", "no fault found", ""],
    ]
    assert "does not hold: 1" in find("#ratings")[0].text
    assert [each.text for each in find("#rows .id")[:2]] == ["chatcmpl-3", "chatcmpl-4"]
    find("#ratings a")[0].click()
    assert ("Proposed answer: Mine." in find(".detail")[0].text, browser.title == "hacked") == (True, False)
    assert export(browser)[1]["user_comment"] == f"'{HOSTILE}"


def test_only_open_webui_gets_the_id_in_the_usage_and_its_escaped_umlauts_name_a_group(cli, manual):
    write("docs/office/key.md", "# Key\n\nThe key lies under the mat.")
    cli("index", "docs/office", "--groups", "Büro", *manual)
    with replica(access=Access("key", header="X-Groups")) as api:
        replies = []
        for headers in ({"X-Groups": "x%2CB%C3%BCro"}, {"X-Groups": "B%C3%BCro", "X-Craig-Client": "open-webui"}):
            api.http.headers.update(headers)
            replies.append(api.ask("Where is the key?").json())
    assert ["under the mat" in str(reply) for reply in replies] == [False, True]
    assert [reply["usage"].get("completion_id") for reply in replies] == [None, replies[1]["id"]]
