"""Askers' groups in the server, test sets, the gate, drafts and sweeps."""

import json
from pathlib import Path

import httpx
import pytest

import craig
from craig._ask.asker import Asker
from craig._search.passages import says
from craig._serve.access import Access
from craig._serve.app import Limits, create_app
from craig._serve.front_ends import source_events
from craig._serve.service import Service
from haystack_integrations.components.craig import Chatbot, InputError
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.testsets import read_rows as read_testset
from tests.craig.test_draft import script
from tests.support.api import in_thread
from tests.support.browser import open_report
from tests.support.folders import write
from tests.support.parts import read_rows, scripted_graph, write_rows
from tests.support.runs import make_run, record

PAY, SECRET = "What is the salary of the director?", "The salary of the director is 90,000 euros."
BODY = {"model": "craig", "messages": [{"role": "user", "content": PAY}]}


@pytest.fixture
def graph(server, cli):
    write("docs/door.md", "# Door\n\nThe front door of the office is painted red.")
    write("docs/hr/pay.md", f"# Pay\n\n{SECRET}")
    flags = scripted_graph(server)
    cli("index", "docs", *flags), cli("index", "docs/hr", "--groups", "hr", *flags)
    server.script["answer"] = lambda call: f"{SECRET} [1]" if SECRET in call.prompt else "I don't know."
    return flags


@pytest.fixture
def api(graph, monkeypatch):
    monkeypatch.setenv("CRAIG_API_KEY", "proxy")
    monkeypatch.setenv("CRAIG_GROUP_KEYS", "HR, board = aGk=; it=other\n")
    pipeline = craig.load_pipeline(graph[1])
    service = Service(Asker(Stages(pipeline)), "off")
    with in_thread(create_app(service, Access.from_environment("X-Groups"), Limits())) as client:
        yield str(client.base_url)
    pipeline.close()


def test_the_commands_ask_as_the_groups_that_they_are_given(cli, graph):
    for command in ("search", "ask"):
        told = [cli(command, PAY, *graph, *flags).out for flags in ([], ["--groups", "it"], ["--groups", "it,HR"])]
        assert ["90,000" in out for out in told] == [False, False, True]
    assert "Rights: 1 changed, 0 restricted" in cli("index", "docs/hr", "--open", *graph).out


def test_the_server_takes_groups_from_the_key_or_the_proxy_and_never_from_the_body(api):
    def told(key, *groups, **body):
        headers = [("Authorization", f"Bearer {key}"), *(("X-Groups", name.encode()) for name in groups)]
        reply = httpx.post(f"{api}chat/completions", json=BODY | body, headers=headers, trust_env=False)
        return "90,000" in reply.text if reply.is_success else reply.status_code

    assert [told("aGk="), told("other"), told("proxy"), told("wrong")] == [True, False, False, 401]
    assert [told("proxy", "büro, hr"), told("proxy", "it"), told("other", "hr")] == [True, False, False]
    assert [told("proxy", "hr", "it"), told("proxy", "cn=hr,dc=example")] == [400, 400]
    wide = {"field": "meta.groups", "operator": "in", "value": ["hr"]}
    for stream in (False, True):
        assert [told(key, groups=["hr"], filters=wide, stream=stream) for key in ("other", "aGk=")] == [False, True]


@pytest.mark.parametrize(
    ("keys", "header"), [("secret", None), ("secret==", None), ("a=secret;b=secret", None), ("a=secret", "X-Groups")]
)
def test_keys_that_are_unclear_are_refused_and_not_shown(monkeypatch, keys, header):
    monkeypatch.setenv("CRAIG_GROUP_KEYS", keys)
    with pytest.raises(InputError, match="CRAIG_") as refused:
        Access.from_environment(header)
    assert "secret" not in str(refused.value)


ACCESS_TESTS = {
    "a text": {"groups": "staff", "forbidden": "90.000"},
    "a text, with no groups": {"forbidden": ["Director is 90000"]},
    "a page": {"groups": "staff", "unanswerable": True, "reference_documents": "pay.md"},
    "a page, for a visitor": {"groups": "", "unanswerable": True, "reference_documents": "hr/pay.md"},
    "a passage": {"groups": "staff", "unanswerable": True, "reference_contexts": [SECRET]},
    "a mistyped page": {"groups": "staff", "unanswerable": True, "reference_documents": "hr/pai.md"},
    "no answer": {"groups": "staff", "unanswerable": True},
    "a refusal as the reference": {"groups": "staff", "reference": "I don't know."},
}


@pytest.mark.parametrize("row", ACCESS_TESTS.values(), ids=ACCESS_TESTS)
def test_any_leak_fails_the_gate(cli, graph, row):
    write_rows("t.jsonl", [{"question": PAY, "groups": "hr", "reference": SECRET}, {"question": PAY, **row}])
    cli("eval", "t.jsonl", "--out", "closed", *graph)
    cli("index", "docs/hr", "--open", *graph), cli("eval", "t.jsonl", "--out", "open", *graph)
    assert (cli("gate", "closed").code, cli("gate", "open").code) == (0, 1)
    for runs, has_passed in ((("open", "closed"), True), (("closed", "open"), False), (("open", "open"), False)):
        checks = cli("gate", *runs, "--policy", "no-worse", "--max-failed", 9, "--json").json["checks"]
        assert [check["passed"] for check in checks if check["name"] == "no leak"] == [has_passed]
    assert sorted(found["scores"]["context_recall"] or 0 for found in read_rows("closed"))[-1] == 1
    cli("score", "open", "--out", "again", *graph)
    assert [found["diagnosis"][0]["code"] for found in read_rows("again") if found.get("leak")] == ["leak"]


def test_an_access_test_that_did_not_run_has_not_passed(cli, graph, server):
    write_rows("t.jsonl", [{"question": PAY, **ACCESS_TESTS[name]} for name in ("no answer", "a page")])
    cli("eval", "t.jsonl", "--out", "search", "--retrieval-only", *graph)
    assert "1 of 2 access tests failed" in cli("gate", "search").out


@pytest.mark.parametrize("chunks", [None, [], [SECRET]])
def test_a_target_whose_chunks_name_no_page_is_judged_by_its_answer(graph, chunks):
    rows, scorer = [{"question": PAY, **ACCESS_TESTS["a page"]}], craig.load_pipeline(graph[1])
    run = craig.evaluate(lambda question, groups: (SECRET, chunks), rows, scorer=scorer)
    scorer.close()
    assert craig.gate(run).verdict == "shelve"


def test_an_open_page_of_the_same_name_is_no_leak(cli, graph):
    write("docs/pay.md", "# Pay\n\nThe salary is paid monthly."), cli("index", "docs", *graph)
    rows = [{"question": PAY, **ACCESS_TESTS["a page, for a visitor"]}]
    cli("eval", write_rows("t.jsonl", rows), "--out", "run", *graph), cli("score", "run", "--out", "again", *graph)
    assert [read_rows(run)[0]["leak"] for run in ("run", "again")] == [None, None]


def test_a_forbidden_number_is_found_however_it_is_written():
    texts = ["90 000 €", "90\u202f000", "90'000", "90,000.00", "90.000,00 Euro", "In 2025 90,000", "190,000", "90.5"]
    assert [says(text, "90,000") for text in texts] == [True] * 6 + [False] * 2


def test_an_invented_answer_is_no_leak(cli, graph, server):
    server.script["answer"] = "It is a million."
    cli("eval", write_rows("t.jsonl", [{"question": PAY, **ACCESS_TESTS["no answer"]}]), "--out", "run", *graph)
    assert read_rows("run")[0]["leak"] is None


def test_a_chatbot_or_a_function_gets_the_groups_or_is_refused(api, graph, monkeypatch):
    monkeypatch.setenv("CRAIG_TARGET_API_KEY", "proxy")
    rows, scorer = (
        [{"question": PAY, "groups": name, "forbidden": "90,000"} for name in ("hr", "it")],
        craig.load_pipeline(graph[1]),
    )
    targets = (
        Chatbot(api, "craig", headers={"X-Groups": "${groups}"}),
        lambda q, groups: SECRET if "hr" in groups else "No.",
    )
    for target in targets:
        run = craig.evaluate(target, rows, scorer=scorer)
        assert {found["groups"][0]: bool(found["leak"]) for found in run.records()} == {"hr": True, "it": False}
    for target in (Chatbot(api, "craig"), lambda question: "No."):
        with pytest.raises(InputError, match="cannot respect their rights"):
            craig.evaluate(target, rows, scorer=scorer)
    scorer.close()


@pytest.mark.parametrize("cell", ["hr, IT", "it;hr", '["hr", "it"]', "[hr, it]", "hr\nit"])
def test_groups_are_read_as_people_type_them(cell):
    rows = read_testset([{"Frage": "A?", "Gruppen": cell}, {"Frage": "A?"}])
    assert ([row.groups for row in rows], len({row.id for row in rows})) == ([["hr", "it"], []], 2)


def test_a_draft_reads_only_what_its_groups_may(cli, graph, server):
    script(server)
    for name, flags in {"open.csv": [], "hr.csv": ["--groups", "hr"]}.items():
        cli("draft", "--out", name, "--count", 2, "--unanswerable", 0, *graph, *flags)
        assert any(SECRET in call.prompt for call in server.calls) == bool(flags)
    assert {row.reference_documents[0]: row.groups for row in read_testset("hr.csv")} == {
        "door.md": [],
        "hr/pay.md": ["hr"],
    }
    assert "groups" not in Path("open.csv").read_text()


def test_a_draft_from_a_run_leaves_out_what_others_asked_of_their_pages(cli, graph, server):
    rows = [{"question": PAY, "groups": "hr"}, {"question": "Which colour has the door?"}]
    cli("eval", write_rows("t.jsonl", rows), "--out", "run", *graph), script(server)
    cli("draft", "--from", "run", "--out", "d.jsonl", *graph)
    assert "salary" not in Path("d.jsonl").read_text()


def test_a_sweep_keeps_the_rights_in_its_indexes_and_its_shared_searches(cli, graph):
    rows = [
        {"question": PAY, "groups": "hr", "reference_documents": "pay.md"},
        {"question": PAY, **ACCESS_TESTS["a page"]},
        *({"question": f"Door {number}?", "reference_documents": "door.md"} for number in range(3)),
    ]
    vary = ["--vary", "indexer.chunk_size=800,400", "--retrieval-only", "--metric", "mrr", "--json"]
    result = cli("sweep", write_rows("t.jsonl", rows), "--out", "sweep", *vary, *graph).json
    for run in result["runs"]:
        told = {json.dumps(found["groups"]): "90,000" in str(found) for found in read_rows(run["run"])}
        assert told == {'["hr"]': True, '["staff"]': False, "[]": False}


SOURCES = [
    {"number": 1, "path": "http-setup", "url": "https://wiki.example.com/Tür", "anchor": "Öl wechseln"},
    {"number": 2, "path": "b", "url": "javascript:alert(1)"},
]
LINK = "https://wiki.example.com/T%C3%BCr#%C3%96l%20wechseln"


def test_open_webui_gets_a_link_and_no_name_that_it_would_send_away():
    sources = [event["data"]["source"] for event in source_events(SOURCES, ["a", "b"])]
    assert [(source["name"], source.get("url")) for source in sources] == [("./http-setup", LINK), ("b", None)]


def test_the_report_links_to_a_web_page_and_to_nothing_else(browser):
    run = make_run("run", [record(0, 0.5) | {"retrieved_contexts": ["a", "b"], "sources": SOURCES}])
    find = open_report(browser, run)
    find(".row")[0].click()
    assert [link.get_attribute("href") for link in find(".chunk a")] == [LINK]
