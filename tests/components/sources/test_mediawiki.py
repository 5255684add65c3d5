"""A real MediaWiki is edited, and the index follows it."""

import subprocess
import time

import httpx
import pytest

from haystack_integrations.components.craig import InputError, MediaWikiSource, ServiceError
from haystack_integrations.components.craig.records import link_to, sources_of
from haystack_integrations.components.craig.sources import mediawiki
from tests.support.api import serve_command
from tests.support.documents import Pdf
from tests.support.folders import follow, found, hits
from tests.support.mediawiki import PASSWORD, USER, running
from tests.support.parts import CRAIG, scripted_graph

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    with running(tmp_path_factory.mktemp("wiki")) as wiki:
        yield wiki


@pytest.fixture
def wiki(installed):
    """With no pages."""
    (installed.folder / "private").unlink(missing_ok=True)
    for namespace in (0, 6, 12):
        for title in list(installed.admin.allpages(namespace=namespace, generator=False)):
            installed.do("delete", title=title)
    return installed


@pytest.fixture
def fetched(monkeypatch):
    titles, fetch = [], mediawiki._Visit.fetch
    monkeypatch.setattr(mediawiki._Visit, "fetch", lambda visit, page: titles.append(page.path) or fetch(visit, page))
    return titles


def test_edits_moves_and_deletions_are_followed_and_nothing_else_is_fetched(wiki, fetched):
    for number in range(5):
        wiki.edit(f"Page {number}", f"Fact {number}.")
    wiki.edit("Template:Limit", "5 bar")
    wiki.edit("Help:Pümpe & Co", "== Druck ändern ==\nAt most {{Limit}}, see [[Page 0|here]].")
    wiki.edit("Talk:Page 0", "Gossip."), wiki.upload("Door.pdf", Pdf().new("The door is red.").data)
    source = MediaWikiSource(wiki.url)
    assert follow(source)["added"] == 7
    assert found() == ["At most 5 bar, see here.", *(f"Fact {number}." for number in range(5)), "The door is red."]
    links = {source["path"]: link_to(source) for source in sources_of(hits())}
    assert links["Help:Pümpe & Co"].endswith("/Help:P%C3%BCmpe_%26_Co#Druck_.C3.A4ndern")
    assert {httpx.get(link, trust_env=False).status_code for link in links.values()} == {200}

    fetched.clear()
    assert (follow(source)["unchanged"], fetched) == (7, [])

    time.sleep(1)  # the wiki's clock counts seconds
    wiki.edit("Page 1", "Changed."), wiki.do("move", **{"from": "Page 2", "to": "Moved"})
    wiki.do("delete", title="Page 3"), wiki.do("move", **{"from": "Page 4", "to": "User:Admin/Draft"})
    wiki.edit("Template:Limit", "6 bar"), wiki.upload("Door.pdf", Pdf().new("The door is blue.").data), wiki.run_jobs()
    assert follow(source)["removed"] == 2
    assert sorted(fetched) == ["File:Door.pdf", "Help:Pümpe & Co", "Moved", "Page 1"]
    assert found() == ["At most 6 bar, see here.", "Changed.", "Fact 0.", "Fact 2.", "The door is blue."]
    assert {hit.meta["url"].rpartition("/")[2] for hit in hits() if "Fact 2" in hit.content} == {"Moved"}


def test_a_listing_that_comes_back_short_deletes_nothing(wiki, monkeypatch):
    wiki.edit("A", "Fact a."), wiki.edit("B", "Fact b."), follow(MediaWikiSource(wiki.url))
    wiki.edit("B", "Changed.")
    pages = mediawiki._Visit.pages
    monkeypatch.setattr(mediawiki._Visit, "pages", lambda visit: list(pages(visit))[:0])
    assert (follow(MediaWikiSource(wiki.url))["removed"], found()) == (0, ["Changed.", "Fact a."])


@pytest.mark.parametrize("tail", ["/", "/api.php", "/index.php/A", "/index.php?title=A"])
def test_any_address_of_the_wiki_is_the_same_source(wiki, tail):
    wiki.edit("A", "Fact a."), follow(MediaWikiSource(wiki.url))
    assert follow(MediaWikiSource(wiki.url + tail, namespaces=["main", 12]))["unchanged"] == 1


def test_a_private_wiki_needs_a_login_and_its_readers(wiki, monkeypatch):
    wiki.edit("A", "Fact a."), wiki.upload("Note.txt", b"A note."), (wiki.folder / "private").touch()
    source = MediaWikiSource(wiki.url)
    with pytest.raises(ServiceError, match=r"readapidenied.*CRAIG_MEDIAWIKI_PASSWORD"):
        follow(source)
    monkeypatch.setenv("CRAIG_MEDIAWIKI_USER", USER), monkeypatch.setenv("CRAIG_MEDIAWIKI_PASSWORD", "wrong")
    with pytest.raises(InputError, match="refused the login"):
        follow(source)
    monkeypatch.setenv("CRAIG_MEDIAWIKI_PASSWORD", PASSWORD)
    with pytest.raises(InputError, match=r"not public.*--groups.*--open"):
        follow(source)
    follow(source, groups=["staff"]), follow(source)
    assert (found(), found("staff")) == ([], ["A note.", "Fact a."])
    assert PASSWORD.encode() not in source.mirror.read_bytes()


def test_a_run_that_is_killed_changes_no_answer_and_resumes(wiki, server, cli, fetched):
    graph = scripted_graph(server)
    for version in ("Old", "New"):
        for number in range(5):
            wiki.edit(f"Page {number}", f"{version} fact {number}.")
        assert version == "New" or cli("index", "--mediawiki", wiki.url, *graph).code == 0
    script = f"""
import os
from craig._cli.main import main
from haystack_integrations.components.craig._index.mirror import Mirror
store = Mirror.store
Mirror.store = lambda mirror, page, data: (store(mirror, page, data), page.path == "Page 2" and os.kill(os.getpid(), 9))
main({["index", "--mediawiki", wiki.url, *graph]})
"""

    def texts():
        return {text[8:11] for text in cli("search", "fact", *graph, "--json").json["retrieved_contexts"]}

    assert subprocess.run([CRAIG[0], "-c", script], capture_output=True, check=False).returncode == -9
    assert texts() == {"Old"}
    fetched.clear()
    assert cli("index", "--mediawiki", wiki.url, *graph, "--json").json["updated"] == 5
    assert (fetched, texts()) == (["Page 3", "Page 4"], {"New"})


def test_one_command_changes_the_served_answer(wiki, server, cli, monkeypatch):
    graph = scripted_graph(server)
    monkeypatch.setenv("CRAIG_API_KEY", "key"), monkeypatch.setenv("CRAIG_GROUP_KEYS", "staff=other")
    wiki.edit("Pump", "The pump takes 5 bar."), wiki.edit("Door", "Doors are red.")
    cli("index", "--mediawiki", wiki.url, *graph)
    with serve_command(*graph, "--scoring", "off") as (_, client):

        def answers(*flags):
            assert cli("index", "--mediawiki", wiki.url, *graph, *flags).code == 0
            asked = {"model": "craig", "messages": [{"role": "user", "content": "What does the pump take?"}]}
            replies = (client.with_options(api_key=key).chat.completions.create(**asked) for key in ("key", "other"))
            return [
                "".join(filter(str.isdigit, reply.choices[0].message.content.partition("[")[0])) for reply in replies
            ]

        assert answers() == ["5", "5"]
        wiki.edit("Pump", "The pump takes 6 bar.")
        assert answers() == ["6", "6"]
        assert answers("--groups", "staff") == ["", "6"]
        wiki.do("delete", title="Pump")
        assert answers() == ["", ""]
