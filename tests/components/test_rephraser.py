import asyncio

import pytest
from haystack.dataclasses import ChatMessage

from haystack_integrations.components.craig import InputError, QueryRephraser, ServerChatGenerator
from tests.support.model_server import Reply

QUESTION = "Which protocols are supported for fetching emails?"
HISTORY = [ChatMessage.from_user("Which port does IMAP use?"), {"role": "assistant", "content": "Port 143."}]


def rephrase(server, reply, query=QUESTION, history=None, **settings):
    server.script["rephrase"] = reply
    return QueryRephraser(ServerChatGenerator(server.url, "m"), **{"when": "always", **settings}).run(query, history)


@pytest.mark.parametrize(
    "reply",
    [
        "A rewrite is not necessary, so the query remains: {}",
        "The conversation history indicates that no change is needed, so the original query stays:\n\n{}",
        'Sure! Here is the standalone question: "{}"',
        "**Rewritten:** {}\n\nNote: I kept the wording.",
        "<think>Perhaps: what is mail?</think>{}",
        "{} The answer is IMAP.",
        "```\n{}\n```",
        "Die Frage bleibt unverändert: {}",
        "No rewrite needed.",
        "I cannot help with that.",
        "Bananas ripen faster in paper bags.",
        "",
    ],
)
def test_chatter_never_reaches_the_search(server, reply):
    assert rephrase(server, reply.format(QUESTION))["query"] == QUESTION


def test_what_was_done_is_recorded(server):
    assert rephrase(server, f"The query remains: {QUESTION}")["rephrasing"]["status"] == "extracted"
    account = rephrase(server, "No rewrite needed.")["rephrasing"]
    assert (account["status"], account["raw_reply"]) == ("fallback", "No rewrite needed.")


def test_without_history_the_users_own_question_is_answered(server):
    asked = "hey, which protocols are supported for fetching emails pls"
    output = rephrase(server, QUESTION, asked)
    assert (output["query"], output["question"]) == (QUESTION, asked)


def test_a_follow_up_is_answered_in_its_standalone_form(server):
    output = rephrase(server, "Can I change the IMAP port?", "Can I change it?", HISTORY, when="history")
    assert output["query"] == output["question"] == "Can I change the IMAP port?"
    assert "Port 143." in server.calls[0].prompt


@pytest.mark.parametrize(
    ("query", "reply", "reason"),
    [
        ("Does db.t2.medium support it?", "Does the instance support IMAP?", "db.t2.medium"),
        ("Is it still so in version 6.2?", "Is the IMAP port still so in the version?", "6.2"),
        ("Kann ich den Port ändern?", "Can I change the port?", "language"),
        ("Why does it not work?", "Why does IMAP work?", "meaning"),
    ],
)
def test_a_rewrite_that_loses_something_is_dropped(server, query, reply, reason):
    output = rephrase(server, reply, query, HISTORY)
    assert output["query"] == query
    assert reason in output["rephrasing"]["reason"]


@pytest.mark.parametrize(
    ("query", "reply"),
    [
        ("How long is a pickup code valid?", "How long does a pickup code stay valid?"),
        ("describe the backups", "Describe the backups."),
        ("Wie lange gilt die Garantie?", "Die Frage bleibt unverändert: Wie lange gilt die Garantie genau?"),
    ],
)
@pytest.mark.parametrize("when", ["history", "always"])
def test_a_question_that_takes_nothing_from_the_chat_stays_as_typed(server, query, reply, when):
    output = rephrase(server, reply, query, HISTORY, when=when)
    assert (output["query"], output["question"], output["rephrasing"]["status"]) == (query, query, "unchanged")


@pytest.mark.parametrize(
    ("query", "reply", "is_taken", "keeps_every_word"),
    [
        ("Can I block it?", "Can IMAP be shut off safely?", False, False),
        ("Welche Regeln gelten dafür?", "Welche Regeln gelten für IMAP?", True, True),
        ("Wer öffnet die Sperre?", "Wer öffnet die Portsperre?", True, True),
        ("Which firewall rules concern it?", "Which firewall rules cover IMAP?", True, False),
    ],
)
def test_a_follow_up_keeps_the_users_words(server, query, reply, is_taken, keeps_every_word):
    assert rephrase(server, reply, query, HISTORY)["question"] == (reply if is_taken else query)
    assert rephrase(server, reply, query, HISTORY, minimal_edit=True)["query"] == (reply if keeps_every_word else query)


def test_a_rewrite_that_was_cut_off_is_dropped(server):
    output = rephrase(server, Reply("Can I change the IMAP", finish="abort"), "Can I change it?", HISTORY)
    assert (output["query"], output["rephrasing"]["status"]) == ("Can I change it?", "fallback")


def test_a_long_chat_keeps_its_first_message(server):
    rephrase(server, "", "Why?", [{"role": "user", "content": f"Turn{n}"} for n in range(9)], max_turns=3)
    assert [n for n in range(9) if f"Turn{n}" in server.calls[0].prompt] == [0, 7, 8]


def test_no_model_is_called_without_history(server):
    rephraser = QueryRephraser(ServerChatGenerator(server.url, "m"))
    output = asyncio.run(rephraser.run_async(" Which\n port? ", [ChatMessage.from_system("Be brief.")]))
    assert (output["query"], server.calls) == ("Which port?", [])
    with pytest.raises(InputError, match="empty"):
        rephraser.run("  ")
