"""Confluence's stand-in, as Data Center and as Cloud."""

import random

import pytest

from haystack_integrations.components.craig import ConfluenceSource, InputError, ServiceError
from haystack_integrations.components.craig._readers.formats import read
from haystack_integrations.components.craig.sources.confluence._storage import as_html
from tests.support.confluence import Confluence, rate_limited
from tests.support.folders import follow, found, hits

GROUPS, USERS = ["hr", "it", "board"], ["ann", "bob", "cy"]


@pytest.fixture(params=["center", "cloud"])
def wiki(request, monkeypatch):
    with Confluence(cloud=request.param == "cloud") as running:
        monkeypatch.setenv("CRAIG_CONFLUENCE_TOKEN", running.token)
        monkeypatch.setenv("CRAIG_CONFLUENCE_USER", running.email * running.cloud)
        running.cap, running.next_skips = 2, True
        running.add_space("IT", groups=["staff"])
        yield running


def sync(wiki, **inputs):
    wiki.requests.clear()
    return follow(ConfluenceSource(wiki.url), **inputs)


def bodies(wiki):
    return sum("storage" in str(asked.query) or "download" in asked.path for asked in wiki.requests)


def macro(name, inner):
    return f'<ac:structured-macro ac:name="{name}">{inner}</ac:structured-macro>'


def test_edits_moves_and_deletions_are_followed_and_nothing_else_is_fetched(wiki):
    wiki.add_space("OPS", groups=["staff"])
    pages = [wiki.add_page("IT", f"Page {number}", f"<p>Fact {number}.</p>") for number in range(5)]
    wiki.add_page("IT", "News", "<p>News.</p>", type="blogpost"), wiki.add_page("IT", "Draft", "No.", status="draft")
    files = [wiki.attach(pages[0], f"nötes {number}.txt", b"Note %d." % number) for number in range(3)]
    wiki.attach(pages[0], "logo.png", b"png"), wiki.attach(pages[0], "old.rtf", b"rtf")
    report = sync(wiki)
    assert (report["added"], report["ignored"], bodies(wiki)) == (9, 1, 9)
    assert [file["path"] for file in report["skipped"]] == ["IT/Page 0/old.rtf"]
    assert (sync(wiki)["unchanged"], bodies(wiki)) == (9, 0)

    wiki.edit(pages[1], "<p>Changed.</p>"), wiki.move(pages[2], space="OPS"), wiki.trash(pages[3])
    wiki.archive(pages[4]), wiki.trash(files[0]), wiki.edit(files[1], b"New note.")
    report = sync(wiki)
    assert (report["removed"], report["embedded"], bodies(wiki)) == (3, 2, 2)
    assert found("staff") == ["Changed.", "Fact 0.", "Fact 2.", "New note.", "News.", "Note 2."]
    moved = next(hit.meta for hit in hits("staff") if "Fact 2" in hit.content)
    assert (moved["path"], moved["url"].startswith(wiki.url), "OPS" in moved["url"]) == ("OPS/Page 2", True, True)
    assert not any("Authorization" in asked.headers for asked in wiki.media_requests)
    assert bool(wiki.media_requests) == wiki.cloud


@pytest.mark.parametrize("seed", range(2))
def test_each_person_finds_all_and_only_what_confluence_shows_them(wiki, seed):
    draw, wiki.superuser, wiki.roles, wiki.site_anonymous = random.Random(seed), True, bool(seed), True
    wiki.short_pages = bool(seed)

    def some():
        return {"groups": draw.sample(GROUPS, draw.randint(0, 3)), "users": draw.sample(USERS, draw.randint(0, 2))}

    nodes, texts = {}, {}
    for key in "ABC":
        wiki.add_space(key, **some(), anonymous=key == "A", licensed=wiki.cloud and key == "B")
        for number in range(5):
            parent = draw.choice([None, *(node for node in nodes if nodes[node] == key)])
            if wiki.cloud and number == 1:
                nodes[wiki.add_folder(key, "Folder", parent)] = key
                continue
            nodes[page := wiki.add_page(key, f"P{number}", f"Fact {key}{number}", parent)] = key
            texts[f"Fact {key}{number}"] = page
        wiki.attach(page, "file.txt", f"File {key}".encode())
        texts[f"File {key}"] = page
    for turn in range(4):
        for node in draw.sample(sorted(nodes), 5):
            wiki.restrict(node, **draw.choice([some(), {}]))
        wiki.move(draw.choice(sorted(nodes)))
        wiki.spaces["C"].groups = some()["groups"]
        assert bool(sync(wiki)["embedded"]) == (not turn)
        for user in (None, *USERS):
            groups = draw.sample([*GROUPS, "confluence-users"], draw.randint(0, 3)) if user else []
            named = [f"user:{wiki.user_id(user) if wiki.cloud else user}"] if user else []
            assert found(*groups, *named) == sorted(t for t, page in texts.items() if wiki.may_read(user, groups, page))


@pytest.mark.parametrize("status", [403, 404, 500])
def test_a_space_whose_permissions_cannot_be_read_is_closed(wiki, status):
    wiki.add_page("IT", "A", "Fact."), sync(wiki)
    wiki.fault = lambda path, _: (status, {}, {}) if "permissions" in path else None
    report = sync(wiki)
    assert (report["closed"], report["chunks"], found("staff")) == (1, 1, [])
    assert "space_groups" in report["warnings"][0]["reason"]
    assert follow(ConfluenceSource(wiki.url, space_groups={"it": ["crew"]}))["embedded"] == 0
    assert (found("staff"), found("crew")) == ([], ["Fact."])
    wiki.fault = lambda *_: None
    follow(ConfluenceSource(wiki.url, space_groups={"it": ["crew"]}))
    assert (found("staff"), found("crew")) == (["Fact."], [])


def test_a_page_below_one_whose_restrictions_cannot_be_read_is_closed(wiki):
    wiki.add_page("IT", "Child", "Below.", wiki.add_page("IT", "Draft", status="draft"))
    wiki.add_page("IT", "A", "Fact.")
    assert ("nobody can find it" in sync(wiki)["warnings"][0]["reason"], found("staff")) == (True, ["Fact."])


def test_a_page_that_the_account_may_no_longer_read_goes(wiki):
    page = wiki.add_page("IT", "A", "Secret.")
    wiki.attach(page, "a.txt", b"Secret too."), wiki.add_page("IT", "B", "Fact."), sync(wiki)
    wiki.restrict(page, groups=["board"]), sync(wiki)
    assert found("staff", "board") == ["Fact."]


def test_old_text_is_not_opened_when_its_new_version_cannot_be_fetched(wiki):
    page = wiki.add_page("IT", "A", "Secret.")
    wiki.restrict(page, users=[wiki.account], groups=["hr"]), sync(wiki)
    wiki.edit(page, "Harmless."), wiki.restrict(page)
    wiki.fault = lambda _, query: (503, {}, {}) if "storage" in str(query) else None
    assert (sync(wiki)["failed"], found("staff"), found("staff", "hr")) == (1, [], ["Secret."])
    wiki.fault = lambda *_: None
    assert (sync(wiki)["failed"], found("staff")) == (0, ["Harmless."])


def is_listing(path, query):
    return path.endswith("/pages") or (path.endswith("/content") and query["type"] == "page")


@pytest.mark.parametrize("reply", [(500, {}, {}), (200, {}, {}), (200, {}, "<html>Log in</html>"), rate_limited(0)])
def test_a_listing_that_fails_changes_nothing(wiki, reply):
    pages = [wiki.add_page("IT", f"P{number}", f"Fact {number}.") for number in range(3)]
    sync(wiki), wiki.trash(pages[0])
    wiki.fault = lambda path, query: reply if is_listing(path, query) else None
    with pytest.raises(ServiceError, match="stay as they were"):
        sync(wiki)
    assert len(found("staff")) == 3


@pytest.mark.parametrize("short", [is_listing, lambda path, _: path.endswith(("/space", "/spaces"))])
def test_a_listing_that_comes_back_short_deletes_nothing(wiki, short):
    wiki.attach(wiki.add_page("IT", "A", "Fact."), "a.txt", b"Note."), sync(wiki)
    wiki.fault = lambda path, query: (200, {}, {"results": [], "_links": {}}) if short(path, query) else None
    assert (sync(wiki)["unchanged"], found("staff")) == (2, ["Fact.", "Note."])


def test_pages_that_vanish_in_bulk_are_closed_and_come_back_with_no_embedding(wiki):
    for number in range(10):
        wiki.add_page("IT", f"P{number}", f"Fact {number}.")
    sync(wiki)
    wiki.spaces["IT"].admin = False
    assert (sync(wiki)["closed"], found("staff")) == (10, [])
    wiki.spaces["IT"].admin = True
    assert (sync(wiki)["embedded"], len(found("staff"))) == (0, 10)
    wiki.spaces["IT"].admin = False
    assert sync(wiki, prune=True)["chunks"] == 0


def test_a_token_that_is_wrong_or_missing_is_no_empty_wiki(wiki, monkeypatch):
    wiki.add_page("IT", "A", "Fact."), sync(wiki)
    wiki.site_anonymous = True
    monkeypatch.setenv("CRAIG_CONFLUENCE_TOKEN", "expired")
    with pytest.raises(ServiceError, match=r"does not know the token.*CRAIG_CONFLUENCE_TOKEN"):
        sync(wiki)
    monkeypatch.delenv("CRAIG_CONFLUENCE_TOKEN")
    with pytest.raises(InputError, match="last read with credentials"):
        sync(wiki)
    assert found("staff") == ["Fact."]


def test_a_rate_limit_is_waited_for(wiki):
    wiki.add_page("IT", "A", "Fact.")
    wiki.fault = lambda *_: rate_limited(0) if len(wiki.requests) % 2 else None
    assert (sync(wiki)["added"], found("staff")) == (1, ["Fact."])


def test_one_space_is_named_by_its_address_or_its_key(wiki):
    wiki.add_space("HR", groups=["staff"]), wiki.add_page("HR", "A", "Of HR."), wiki.add_page("IT", "A", "Of IT.")
    follow(ConfluenceSource(f"{wiki.url}/spaces/HR/overview"))
    assert found("staff") == ["Of HR."]
    with pytest.raises(InputError, match=f"{wiki.url} looks like another version of {wiki.url}/spaces/HR,"):
        follow(ConfluenceSource(f"{wiki.url}/dashboard.action", spaces=["hr"]))


def test_a_mistyped_key_deletes_nothing(wiki):
    wiki.add_page("IT", "A", "Fact."), sync(wiki)
    report = follow(ConfluenceSource(wiki.url, spaces=["ITT"]))
    assert (report["chunks"], report["warnings"][0]["reason"]) == (
        1,
        "the account sees no space with the key ITT; it sees IT",
    )
    assert (sync(wiki)["embedded"], found("staff")) == (0, ["Fact."])


def test_an_open_page_does_not_bring_in_a_restricted_one(wiki):
    wiki.restrict(wiki.add_page("IT", "Pay", "Secret."), users=[wiki.account])
    link = '<ac:parameter ac:name=""><ac:link><ri:page ri:content-title="Pay"/></ac:link></ac:parameter>'
    only = '<ac:parameter ac:name="group">hr</ac:parameter><ac:rich-text-body>Secret.</ac:rich-text-body>'
    wiki.add_page("IT", "Open", f"<p>Fact.</p>{macro('include', link)}{macro('show-if', only)}")
    assert ["show-if" in sync(wiki)["warnings"][0]["reason"] for _ in range(2)] == [True, True]
    assert [hit.content for hit in hits("staff")] == ["Open\n\nFact.\n\n(see Pay)"]


@pytest.mark.parametrize(
    ("storage", "text"),
    [
        (
            macro("code", "<ac:plain-text-body><![CDATA[if a < b:\n  x]]></ac:plain-text-body>"),
            "```\nif a < b:\n  x\n```",
        ),
        (macro("warning", "<ac:rich-text-body><p>Hot&nbsp;oil</p></ac:rich-text-body>"), "Warning\nHot oil"),
        ('<p>See <ac:link><ri:page ri:content-title="Pump" /></ac:link>.</p>', "See Pump."),
        ('<p>Ask <ac:link><ri:user ri:userkey="7" /></ac:link>.</p>', "Ask Ann."),
        ('<ac:link><ri:page ri:content-title="A"/><ac:link-body>here</ac:link-body></ac:link>', "here"),
        (
            macro("view-file", '<ac:parameter ac:name="name"><ri:attachment ri:filename="a.pdf"/></ac:parameter>'),
            "a.pdf",
        ),
        (
            macro("card", '<ac:parameter ac:name="label">Test</ac:parameter><ac:rich-text-body>22</ac:rich-text-body>'),
            "Test\n22",
        ),
        (macro("html", "<ac:plain-text-body><![CDATA[<style>b{}</style><b>On</b>]]></ac:plain-text-body>"), "On"),
        ('<p>Due <time datetime="2026-01-31" /> <ac:emoticon ac:name="tick" /></p>', "Due 2026-01-31 ✓"),
        (
            macro(
                "status",
                '<ac:parameter ac:name="colour">Red</ac:parameter><ac:parameter ac:name="title">LATE</ac:parameter>',
            ),
            "LATE",
        ),
        (
            "<ac:task-list><ac:task><ac:task-id>7</ac:task-id><ac:task-status>complete</ac:task-status>"
            "<ac:task-body>Oil it</ac:task-body></ac:task></ac:task-list>",
            "- [x] Oil it",
        ),
        (
            "<ac:layout-cell>One</ac:layout-cell><ac:layout-cell>Two<ac:placeholder>Type</ac:placeholder></ac:layout-cell>",
            "One\nTwo",
        ),
    ],
    ids=lambda value: value[-12:],
)
def test_storage_format_reads_as_it_is_shown(storage, text):
    assert (
        "\n".join(
            block.text
            for block in read(as_html(storage, lambda *_: {"displayName": "Ann"})[0].encode(), ".html").blocks
        )
        == text
    )
