"""Sites with a sitemap, and what all sources share."""

import datetime
import gzip
import time
from pathlib import Path

import pytest
from haystack import Document, Pipeline
from haystack.dataclasses import ByteStream

from haystack_integrations.components.craig import (
    ConfluenceSource,
    DocumentIndexer,
    InputError,
    MediaWikiSource,
    ServiceError,
    SitemapSource,
    StreamSource,
)
from tests.support.documents import Pdf
from tests.support.folders import fill, follow, found, hits, update
from tests.support.parts import free_port, scripted_embedder, scripted_graph
from tests.support.site import Site, sitemap


@pytest.fixture
def site():
    with Site() as running:
        yield running


def sync(site, **inputs):
    return follow(SitemapSource(f"{site.url}/sitemap.xml"), **inputs)


@pytest.mark.parametrize("date", ["", "2020-01-31", "2020-01-31T10:00:00Z"])
def test_edits_moves_and_deletions_are_followed_and_nothing_else_is_sent(site, date):
    site.publish(date, a="A.", b="B.", c="C.", d="D.")
    assert (sync(site)["added"], site.sent()) == (4, list("abcd"))
    assert (sync(site)["unchanged"], len(site.requests), site.sent()) == (4, 2 if date else 6, [])
    site.publish(date.replace("2020", "2021"), a="A.", b="New.", e="C.")
    site.routes |= {"/c": (301, {"Location": "/e"}, ""), "/d": (410, {}, "")}
    assert (sync(site)["removed"], found()) == (2, ["A.", "C.", "New."])
    assert sorted(hit.meta["url"] for hit in hits()) == [f"{site.url}/{name}" for name in "abe"]


def test_a_page_that_changes_twice_on_one_day_is_followed(site):
    for text in ("One.", "Two."):
        site.publish(str(datetime.date.today()), a=text), sync(site)
        assert found() == [text]


def test_a_page_that_is_only_missing_from_the_sitemap_stays_until_it_is_pruned(site):
    site.publish(a="A.", b="B."), sync(site), site.publish()
    assert ("--prune" in sync(site)["warnings"][0]["reason"], found()) == (True, ["A.", "B."])
    site.publish(a="A."), sync(site, prune=True)
    assert found() == ["A."]


@pytest.mark.parametrize("reply", [(503, {}, ""), (404, {}, ""), "<html>Maintenance</html>", sitemap("/a")[:-9], ""])
def test_a_sitemap_that_fails_changes_nothing(site, reply):
    site.publish(a="A.", b="B."), sync(site)
    site.routes |= {"/sitemap.xml": sitemap(f"{site.url}/part.xml", kind="sitemapindex"), "/part.xml": reply}
    del site.routes["/b"]
    with pytest.raises(ServiceError, match=r"part\.xml.*stay as they were"):
        sync(site)
    assert found() == ["A.", "B."]


def test_a_lost_copy_and_a_short_sitemap_delete_nothing_in_bulk(site):
    site.publish(a="A.", b="B.", c="C.", d="D."), sync(site), SitemapSource(site.url).mirror.unlink()
    site.publish(a="A.")
    for _ in range(2):
        with pytest.raises(InputError, match="has lost 3 of its 4"):
            sync(site)


@pytest.mark.parametrize(
    "reply", [(401, {}, ""), (302, {"Location": "/login"}, ""), (307, {"Location": "/a"}, ""), "<input type=password>"]
)
def test_a_page_that_is_now_refused_or_diverted_is_closed_and_kept(site, reply):
    site.publish(a="A.", b="B."), sync(site)
    site.routes |= {"/b": reply, "/login": "Sign in with your company."}
    report = sync(site)
    assert (report["closed"], report["failed"], found()) == (1, 1, ["A."])
    site.publish(a="A.", b="B.")
    assert (sync(site)["embedded"], found()) == (0, ["A.", "B."])


@pytest.mark.parametrize(
    "page",
    [
        "<header>Site</header><div>Cookies<main><p>Text.</p><div id=comments>Wrong!</div></main></div><p>Imprint",
        "<header>Site <input type=password></header><aside>Recent</aside><p>Text.</p><footer>Imprint</footer>",
        "<div role=main><p>Text.<span class=mw-editsection>[edit]</span></p></div><h2>Navigation</h2>",
    ],
)
@pytest.mark.parametrize("name", ["Node.js", "Report.pdf"])
def test_only_a_pages_own_part_is_read_whatever_its_name(site, page, name):
    site.routes = {"/sitemap.xml": sitemap(f"{site.url}/wiki/{name}", "http://[bad/x"), f"/wiki/{name}": page}
    follow(SitemapSource(f"{site.url}/wiki"))
    assert [hit.content.partition("\n\n")[2] for hit in hits()] == ["Text."]


def test_a_page_that_has_moved_for_good_gets_its_new_address(site):
    site.publish("2020-01-31", a="")
    site.routes |= {"/a": (301, {"Location": "/b"}, ""), "/b": "B."}
    for _ in range(2):
        sync(site)
        assert [hit.meta["url"] for hit in hits()] == [f"{site.url}/b"]


def test_the_site_is_found_through_robots_txt_and_its_rules_are_kept(site):
    names = ("docs/a", "docs/door.pdf", "docs/t%C3%BCr.php", "docs/private/b", "docs/logo.png", "blog/c")
    site.routes = {f"/{name}": "<p>Text.</p>" for name in names} | {
        "/robots.txt": f"User-agent: *\nCrawl-delay: 0.05\nDisallow: /*/private\nSitemap: {site.url}/all.xml",
        "/all.xml": sitemap(f"{site.url}/all.xml", f"{site.url}/part.xml.gz", kind="sitemapindex"),
        "/part.xml.gz": gzip.compress(sitemap(*(f"{site.url}/{name}" for name in names)).encode()),
        "/docs/door.pdf": (200, {"Content-Type": "application/octet-stream"}, Pdf().new("Door.").data),
        "/docs/t%C3%BCr.php": (200, {"Content-Type": "text/html; charset=iso-8859-2"}, "Tür ő.".encode("iso-8859-2")),
    }
    start, report = time.monotonic(), follow(SitemapSource(f"{site.url}/docs/"))
    assert time.monotonic() - start > 0.05 * 4
    assert (found(), report["ignored"], report["failed"]) == (["Door.", "Text.", "Tür ő."], 1, 0)
    assert "robots.txt" in report["skipped"][0]["reason"]


def test_no_other_host_is_asked_and_the_token_stays_with_its_own(site, monkeypatch):
    monkeypatch.setenv("CRAIG_SITEMAP_TOKEN", "secret"), monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:9")
    with Site() as other:
        site.publish(a="A.")
        site.routes["/sitemap.xml"] = sitemap(f"{site.url}/a", f"{site.url}/away", f"{other.url}/b")
        site.routes["/away"] = (302, {"Location": f"{other.url}/b"}, "")
        report = sync(site, groups=["*"])
        assert (other.requests, found()) == ([], ["A."])
    assert [other.url in told["reason"] for told in (*report["skipped"], *report["warnings"])] == [True, True]
    assert {headers["Authorization"] for *_, headers in site.requests} == {"Bearer secret"}


def test_retry_after_is_waited_for(site):
    site.publish(a="A.")
    replies = iter([(429, {"Retry-After": 1}, ""), "A."])
    site.routes["/a"], start = lambda: next(replies), time.monotonic()
    assert (sync(site)["added"], time.monotonic() - start >= 1) == (1, True)


def test_a_server_that_keeps_failing_is_left_in_peace(site):
    site.publish(**{f"p{number}": "Fact." for number in range(30)}), sync(site), site.sent()
    site.routes |= {f"/p{number}": (503, {}, "") for number in range(30)}
    assert (sync(site)["failed"], len({path for path, *_ in site.requests}), len(found())) == (30, 12, 30)


def test_a_reply_is_not_unpacked_beyond_the_limit(site):
    site.publish(a="A.", b="")
    site.routes["/b"] = (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(51_000_000), 1))
    assert "more than 50 MB" in sync(site)["skipped"][0]["reason"]


def test_a_rebuild_needs_no_site(site):
    site.publish(a="A."), sync(site, groups=["it"]), fill("docs", 1), site.routes.clear()
    assert (update("docs", rebuild=True)["chunks"], len(found()), len(found("it"))) == (2, 1, 2)


def test_the_command_goes_on_when_one_source_fails_and_forgets_one_when_told(site, cli, server):
    site.publish(a="A."), fill("docs", 1)
    graph, dead = scripted_graph(server), f"http://127.0.0.1:{free_port()}"
    outcome = cli("index", "docs", "--sitemap", site.url, "--mediawiki", dead, "--confluence", dead, *graph, "--json")
    assert (outcome.code, outcome.json["added"], outcome.err.count(f"{dead} cannot be reached")) == (3, 2, 2)
    assert f"{site.url}/a" in cli("search", "a", *graph).out
    site.routes["/a"] = (500, {}, "")
    assert cli("index", "--sitemap", site.url, *graph).code == 3
    assert cli("index", "--forget", "--sitemap", site.url, *graph, "--json").json["chunks"] == 1
    assert not list(Path(".craig/sources").glob("*" + SitemapSource(site.url).mirror.name))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "Name a file or folder"),
        (["https://wiki.example.com"], "--mediawiki"),
        (["--sitemap", "wiki.example.com"], "full address"),
        (["--confluence", "https://me:secret@wiki.example.com"], "no password"),
        (["docs", "--groups", ""], "--open"),
        (["docs", "--groups", "hr", "--open"], "Give one"),
    ],
)
def test_the_command_names_what_is_wrong(cli, flags, cause):
    outcome = cli("index", *flags)
    assert (outcome.code, cause in outcome.err, "secret" in outcome.err) == (2, True, False)


def test_sources_feed_the_indexer_in_a_saved_graph(site, server, cli):
    site.publish(a="A.")
    pipeline = Pipeline()
    pipeline.add_component("indexer", DocumentIndexer(scripted_embedder(server)))
    for name, source in {"site": SitemapSource(site.url, groups=["IT"]), "other": StreamSource("other")}.items():
        pipeline.add_component(name, source)
        pipeline.connect(f"{name}.paths", "indexer.paths")
    Path("wiki.yaml").write_text(pipeline.dumps())
    streams = [ByteStream(b"B.", {"file_name": "b.txt", "groups": "hr"})]
    report = Pipeline.loads(pipeline.dumps()).run({"other": {"streams": streams}})["indexer"]["report"]
    assert (report["added"], report["restricted"]) == (2, 2)
    site.publish(a="New.")
    assert cli("index", "--pipeline", "wiki.yaml", "--json").json["updated"] == 1


@pytest.mark.parametrize("kind", [MediaWikiSource, ConfluenceSource, SitemapSource])
def test_a_source_is_saved_with_its_settings_and_no_secret(kind, monkeypatch):
    for name in ("MEDIAWIKI_PASSWORD", "CONFLUENCE_TOKEN", "SITEMAP_TOKEN"):
        monkeypatch.setenv(f"CRAIG_{name}", "hunter2")
    (pipeline := Pipeline()).add_component("wiki", kind("https://example.com", groups=["it"], file_types=["pdf"]))
    assert Pipeline.loads(pipeline.dumps()).to_dict() == pipeline.to_dict()
    assert "hunter2" not in pipeline.dumps()


def test_another_components_files_and_texts_are_kept_until_they_are_pruned():
    door = ByteStream(Pdf().new("Door.").data, {"url": "https://example.com/sites/it/Door%20A"}, "application/pdf")
    notes = [Document(content=text, meta={"file_path": "notes.json", "groups": ["hr"]}) for text in ("One.", "Two.")]
    source = StreamSource("sharepoint")
    with pytest.raises(InputError, match="does not tell who may read"):
        update(*source.run([door], notes)["paths"])
    update(*source.run([door])["paths"], groups=["*"])
    assert [(hit.meta["path"], hit.meta["url"]) for hit in hits()] == [("sites/it/Door A", door.meta["url"])]
    assert any(hit.content.endswith("One.\n\nTwo.") for hit in hits("hr"))
    assert update(*source.run([door], prune=True)["paths"])["removed"] == 1
    with pytest.raises(InputError, match="tell its pages apart"):
        source.run([ByteStream(b"")])
