"""The real Open WebUI in a browser, with nginx between it and `craig serve`. CRAIG_TEST_OPEN_WEBUI is its program."""

import contextlib
import json
import os
import subprocess
from types import SimpleNamespace

import httpx
import pytest

from tests.support.api import serve_command
from tests.support.browser import resize, start_chromium
from tests.support.folders import write
from tests.support.model_server import ModelServer, Reply
from tests.support.nginx import nginx
from tests.support.open_webui import PROGRAM, Chat, open_webui
from tests.support.parts import CRAIG, ROOT, scripted_graph, wait_until
from tests.support.site import Site

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not PROGRAM, reason="needs CRAIG_TEST_OPEN_WEBUI")]
KEY, HEADERS = "key-of-open-webui", {"X-Forwarded-Groups": "{{USER_GROUPS}}", "X-Craig-Client": "open-webui"}
USERS = {"hanna": ["HR", "staff"], "ivo": ["it"], "uma": ["Büro"], "guest": []}
DOOR, PARKING = "The front door of the office is painted red.", "Visitors park behind the building."
GERMAN = "Die Tür zur Straße schließt um 18 Uhr – „außer“ freitags."
PATHS = r"Copy C:\temp\_x\*.log to \\srv\share for $5 or $6, then call __init__ with <name>."
SECRETS = {"hr": "The director earns 90,000 euros.", "it": "The password is in the safe.", "büro": "Kaffee ist oben."}
TASKS = json.dumps({"title": "A scripted title", "tags": ["Office"], "follow_ups": ["Where do visitors park?"]})
LONG = "Word by word [1]. " * 200
FAILED = "A model server or the index failed."


def pass_groups(text):
    return text.replace('X-Forwarded-Groups ""', "X-Forwarded-Groups $http_x_forwarded_groups")


def index(site, flags):
    write("docs/door.md", f"# Door\n\n{DOOR}"), write("docs/tür.md", f"# Öffnungszeiten\n\n{GERMAN}")
    write("docs/paths.txt", PATHS)
    write("docs/embeds.txt", f'Embedded things\n\n![a]({site.url}/a.png)\n\n<iframe src="{site.url}/b"></iframe>')
    for group, secret in SECRETS.items():
        write(f"docs/{group}.md", f"---\ngroups: [{group}]\n---\n{secret}")
    site.publish(parking=PARKING)
    for source in (["docs"], ["--sitemap", f"{site.url}/sitemap.xml"]):
        subprocess.run([*CRAIG, "index", *source, *flags], check=True, capture_output=True)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("open-webui")
    with contextlib.ExitStack() as stack:
        start = stack.enter_context
        model, site, browser = start(ModelServer()), start(Site()), start(start_chromium())
        with contextlib.chdir(folder):
            index(site, flags := scripted_graph(model))
        flags += ["--log", "log", "--groups-header", "X-Forwarded-Groups"]
        _, client = start(serve_command(*flags, cwd=folder, env=os.environ | {"CRAIG_API_KEY": KEY}))
        api = f"http://127.0.0.1:{start(nginx(client.base_url.port, edit=pass_groups))}/v1"
        admin = start(open_webui(folder / "open-webui", api, KEY))
        admin.connect(KEY, HEADERS), admin.publish("craig")
        admin.add_function(ROOT / "deploy/open_webui_feedback.py", url=api, key=KEY)
        tokens = {name: admin.add_user(name, *groups) for name, groups in USERS.items()}
        resize(browser, 1200)
        list_all = {"source": "performance.setResourceTimingBufferSize(1e6)"}  # its own scripts fill the usual 250
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", list_all)
        yield SimpleNamespace(
            start=start, folder=folder, model=model, site=site, browser=browser, admin=admin, tokens=tokens
        )


@pytest.fixture
def stack(running):
    """The model answers with `reply` or, without one, from the first chunk. No page may load from another host."""

    def answer(call):
        return TASKS if "<chat_history>" in call.prompt else running.reply or call.fair

    def chat(user="guest", **params):
        return Chat(running.browser, running.admin.url, running.tokens[user], **params)

    running.chat, running.reply, running.model.token_delay, running.model.script = chat, None, 0, {"answer": answer}
    running.model.calls.clear()
    yield running
    loaded = running.browser.execute_script("return performance.getEntriesByType('resource').map(each => each.name)")
    assert [url for url in loaded if not url.startswith(running.admin.url)] == []


def logged(stack, name="results.jsonl"):
    texts = [file.read_text("utf-8") for file in (stack.folder / "log").rglob(name)]
    return [json.loads(line) for text in texts for line in text.split("\n")[:-1]]


def record_of(stack, question):
    wait_until(lambda: any(row["user_input"] == question for row in logged(stack)))
    return [row for row in logged(stack) if row["user_input"] == question][-1]


def test_each_chip_opens_its_chunk_and_a_wikis_page_is_linked(stack):
    stack.reply, chat = "Behind the building [1], and not at the door [2].", stack.chat()
    question = "Do visitors park behind the building, or at the front door?"
    assert "5 Sources" in chat.ask(question)
    assert chat.find("#response-message-model-name")[0].text == "craig"
    links = []
    for place, chunk in enumerate(record_of(stack, question)["retrieved_contexts"][:2]):
        with chat.source(place) as dialog:
            assert chunk.splitlines()[-1] in dialog.text
            links += [link.get_attribute("href") for link in dialog.find_elements("tag name", "a")[:1]]
    assert links == [f"{stack.site.url}/parking"]
    stack.browser.refresh()
    chat.wait(lambda: "5 Sources" in chat.answer)


@pytest.mark.parametrize(
    ("question", "text"),
    [("Wann schließt die Tür zur Straße?", GERMAN), ("Copy a log to srv share", PATHS), ("Embedded things", "![a](")],
    ids=["German", "paths", "pictures"],
)
def test_a_chunk_is_shown_as_it_is_and_loads_nothing(stack, question, text):
    stack.reply, chat = "Größe [1]", stack.chat()
    stack.site.requests.clear()
    assert chat.ask(question).startswith("Größe")
    with chat.source(0) as dialog:
        chat.wait(lambda: text in dialog.text)
    assert stack.site.requests == []


def test_a_follow_up_has_a_clean_history_and_tasks_are_not_logged(stack):
    chat = stack.chat()
    chat.ask(first := "Which colour is the front door of the office painted?")
    chat.wait(lambda: "A scripted title" in stack.browser.title)
    chat.wait(lambda: chat.find('[aria-label="Follow up: Where do visitors park?"]'))
    wait_until(lambda: any("broad tags" in call.prompt for call in stack.model.calls))
    chat.ask(second := "And who may park?")
    assert [turn["content"] for turn in record_of(stack, second)["history"]] == [first, f"{DOOR} [1]"]
    assert [row for row in logged(stack) if "### Task" in row["user_input"]] == []


def test_an_answer_arrives_in_pieces_and_can_be_stopped_and_regenerated(stack):
    stack.reply, stack.model.token_delay, chat, lengths = LONG, 0.1, stack.chat(), set()
    before = stack.model.abandoned
    chat.send("Is the front door of the office red?")
    chat.wait(lambda: lengths.add(len(chat.answer)) or len(lengths) > 5)
    chat.press("Stop")
    wait_until(lambda: stack.model.abandoned > before)
    stack.reply, stack.model.token_delay = None, 0
    chat.press("Regenerate"), chat.choose("Try Again")
    chat.wait(lambda: DOOR in chat.answer and "5 Sources" in chat.answer)


def test_without_streaming_the_answer_comes_whole(stack):
    assert stack.chat(stream_response=False).ask("Is the front door of the office painted?") == f"{DOOR} [1]"


@pytest.mark.parametrize("user", USERS)
def test_a_user_finds_the_pages_of_their_groups(stack, user):
    stack.chat(user).ask(question := f"{user} asks: {' '.join(SECRETS.values())}")
    chunks = " ".join(record_of(stack, question)["retrieved_contexts"])
    assert [group for group in SECRETS if SECRETS[group] in chunks] == [name.lower() for name in USERS[user][:1]]


@pytest.mark.parametrize("route", ["api", "openai"])
def test_a_user_cannot_name_their_own_groups(stack, route):
    def is_told(user):
        body = {"model": "craig", "messages": [{"role": "user", "content": "The director earns?"}], "groups": ["hr"]}
        headers = {"Authorization": f"Bearer {stack.tokens[user]}", "X-Forwarded-Groups": "hr"}
        url = f"{stack.admin.url}/{route}/chat/completions"
        return "90,000" in httpx.post(url, json=body, headers=headers, timeout=60).raise_for_status().text

    assert [is_told("hanna"), is_told("guest")] == [True, False]


@pytest.mark.parametrize("stream", [True, False])
def test_thumbs_and_comments_reach_the_log(stack, stream):
    chat = stack.chat(stream_response=stream)
    chat.ask(question := f"Is the door red, with streaming {stream}?")
    name = record_of(stack, question)["id"]

    def ratings():
        return [(row["rating"], row.get("comment")) for row in logged(stack, "feedback.jsonl") if row["id"] == name]

    chat.press("Good Response")
    wait_until(ratings, 20)
    stack.browser.refresh()
    chat.press("Bad Response"), chat.comment("Sie ist grün.")
    wait_until(lambda: ratings()[-1] == ("down", "Sie ist grün."), 20)
    assert ratings()[0] == ("up", None)


def test_a_wrong_key_leaves_no_model_and_the_connections_check_says_why(stack):
    reply = stack.admin.client.post("openai/verify", json={"url": stack.admin.api, "key": "wrong"})
    assert "Send the API key" in reply.text
    stack.admin.connect("wrong", HEADERS)
    try:
        assert stack.admin.client.get("api/models").json()["data"] == []
    finally:
        stack.admin.connect(KEY, HEADERS)


def test_a_failure_before_the_answer_is_readable(stack):
    stack.reply, chat = Reply("Out of memory.", status=500), stack.chat()
    chat.send("Is the door red?")
    chat.wait(lambda: chat.answer.startswith(FAILED))


def test_a_failure_within_the_answer_is_readable(stack):
    stack.reply, stack.model.token_delay, chat = LONG, 0.1, stack.chat()
    chat.send("Is the door red?")
    chat.wait(lambda: "Word by word" in chat.answer)
    stack.model.stop()
    try:
        chat.wait(lambda: FAILED in chat.answer)
        assert (chat.answer.startswith("Word by word"), "{" in chat.answer) == (True, False)
    finally:
        stack.model = stack.start(ModelServer(stack.model.server_port))
