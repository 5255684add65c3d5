"""A Confluence site on loopback, Cloud or Data Center: its content, its rules of access and its HTTP server."""

import base64
import contextlib
import copy
import html
import itertools
import json
import re
import threading
import uuid
from collections import namedtuple
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.confluence_center import Center
from tests.support.confluence_cloud import Cloud

Request = namedtuple("Request", "method path query headers")
INNERMOST_MACRO = re.compile(
    r'<ac:structured-macro[^>]*?ac:name="([\w-]+)"[^>]*?(?:/>|>((?:(?!<ac:structured-macro).)*?)</ac:structured-macro>)',
    re.DOTALL,
)


@dataclass
class Space:
    id: int
    key: str
    name: str
    groups: list
    users: list
    anonymous: bool = False
    licensed: bool = False  # Cloud: open to all licensed users, who are the members of `access_groups`.
    admin: bool = True  # The account administers the space, and so may view it.
    status: str = "current"
    type: str = "global"


@dataclass
class Content:
    id: str
    type: str
    space: str
    title: str
    parent: str | None
    when: str
    body: str | bytes = ""
    view: str | None = None
    status: str = "current"
    version: int = 1
    media_type: str = ""
    users: list = field(default_factory=list)
    groups: list = field(default_factory=list)


class Confluence:
    account, email, token = "craig", "craig@example.com", "secret-token"

    def __init__(self, cloud=False):
        self.cloud, self.context = cloud, "/wiki" if cloud else "/confluence"
        self.spaces, self.content, self.members, self.users = {}, {}, {}, {self.account}
        self.requests, self.media_requests, self.media = [], [], {}
        self.fault = lambda path, query: None
        self.cap = 50  # The most entries in any list, whatever limit was asked for.
        self.short_pages = False  # Hidden content is dropped after a page of results is cut, which may leave it empty.
        self.next_skips = False  # An offset's next link advances by the limit asked for, not by the cap.
        self.site_anonymous = False  # The global permission that lets visitors in without a login.
        self.rejects_bad_token = False  # 401, where otherwise the caller counts as anonymous.
        self.superuser = False  # The account passes every permission and restriction.
        self.permissions_status = None  # Data Center: 404 before 9.1, or 403 or 500 for every space.
        self.roles = False  # Cloud: space permissions name a role, and role assignments name its holders.
        self.access_groups = {"user": ["confluence-users"]} if cloud else {}  # Cloud: groups by accessType.
        self.index = None
        self.lock = threading.RLock()
        self._ids, self._clock = itertools.count(65601), itertools.count()

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            self.origin = stack.enter_context(_serving(self._answer, self.requests))
            if self.cloud:
                self.media_url = stack.enter_context(_serving(self._answer_media, self.media_requests))
            self.url = self.origin + self.context
            self._servers = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._servers.close()

    def add_space(self, key, name=None, groups=(), users=(), **options):
        self.spaces[key] = Space(next(self._ids), key, name or key, list(groups), list(users), **options)
        return self.spaces[key]

    def add_page(self, space, title, body="", parent=None, type="page", **options):
        """Returns the id. `body` is in storage format, and `view`, if given, replaces its rendering."""
        assert self.cloud or type in ("page", "blogpost", "attachment")
        assert type != "blogpost" or parent is None
        id = ("att" if self.cloud and type == "attachment" else "") + str(next(self._ids))
        with self.lock:
            self.content[id] = Content(id, type, space, title, parent, self._now(), body, **options)
        return id

    def add_folder(self, space, title, parent=None, type="folder"):
        """Also makes a whiteboard, a database or an embed."""
        return self.add_page(space, title, parent=parent, type=type)

    def attach(self, page, name, data, media_type="application/octet-stream"):
        """A name that the page has already makes a new version of that file. The page's own version stays."""
        for file in self.children(page, "attachment"):
            if file.title == name and file.status == "current":
                self.edit(file.id, data)
                return file.id
        return self.add_page(self.content[page].space, name, data, page, "attachment", media_type=media_type)

    def edit(self, id, body, view=None):
        item = self.content[id]
        item.body, item.view, item.version, item.when = body, view, item.version + 1, self._now()

    def rename(self, id, title):
        self.content[id].title = title
        self.edit(id, self.content[id].body, self.content[id].view)

    def move(self, id, parent=None, space=None):
        """Takes the descendants along and makes no new version."""
        item = self.content[id]
        item.parent, item.space = parent, self.content[parent].space if parent else space or item.space
        for child in self.children(id):
            self.move(child.id, id)

    def trash(self, id, status="trashed"):
        """Child pages move up a level, out from under the page's restrictions. Attachments share its fate."""
        self.content[id].status = status
        for child in self.children(id):
            if child.type != "attachment":
                child.parent = self.content[id].parent
            elif child.status == "current":
                child.status = status

    def archive(self, id):
        self.trash(id, "archived")

    def restrict(self, id, users=(), groups=()):
        """Replaces the read restriction and makes no new version. The account too is shut out unless it is named."""
        self.content[id].users, self.content[id].groups = list(users), list(groups)

    def set_members(self, group, users):
        self.members[group] = list(users)

    def freeze_index(self):
        """CQL matches the content as it is now, until `index` is set to None."""
        self.index = copy.deepcopy(self.content)

    def may_read(self, user_name, groups, page_id):
        """By Atlassian's "Page restrictions" and "Space permissions overview". None is a visitor without a login.

        A reader needs the space's view permission, and must be named, in person or by a group, in the restriction of
        the page and in that of every ancestor. The status of the page plays no part.
        """
        item = self.content[page_id]
        return self.may_enter(user_name, groups, item.space) and all(
            user_name in level.users or set(groups) & set(level.groups)
            for level in [*self.ancestors(item), item]
            if level.users or level.groups
        )

    def may_enter(self, user_name, groups, key):
        space = self.spaces[key]
        if user_name is None:
            return space.anonymous and self.site_anonymous
        # What a space grants to anonymous users it grants to everyone with a login, even on a closed site.
        allowed = set(space.groups).union(*(self.access_groups.values() if space.licensed else ()))
        return space.anonymous or user_name in self.space_users(space) or bool(set(groups) & allowed)

    def space_users(self, space):
        return list(dict.fromkeys(space.users + [self.account] * space.admin))

    def groups_of(self, user):
        return [group for group, users in self.members.items() if user in users]

    def all_groups(self):
        holders = [*self.spaces.values(), *self.content.values()]
        return sorted(set(self.members).union(*self.access_groups.values(), *(holder.groups for holder in holders)))

    def all_users(self):
        holders = [*self.spaces.values(), *self.content.values()]
        return sorted(self.users.union(*self.members.values(), *(holder.users for holder in holders)))

    def user_id(self, name):
        """The accountId on Cloud, the userKey on Data Center."""
        id = uuid.uuid5(uuid.NAMESPACE_OID, f"user {name}")
        return f"712020:{id}" if self.cloud else id.hex

    def group_id(self, name):
        return str(uuid.uuid5(uuid.NAMESPACE_OID, f"group {name}"))

    def ancestors(self, item):
        return [*self.ancestors(self.content[item.parent]), self.content[item.parent]] if item.parent else []

    def children(self, id, type=None):
        return [item for item in self.content.values() if item.parent == id and type in (None, item.type)]

    def render(self, item, sees, within=()):
        """Turns the macros of "Confluence Storage Format" into HTML, with the caller's rights (`sees`)."""
        if item.view is not None:
            return item.view

        def macro(match):
            name, inner = match[1], match[2] or ""
            body = _first(r"<ac:rich-text-body>(.*)</ac:rich-text-body>", inner)
            if name in ("include", "excerpt-include"):
                title = html.unescape(_first(r'ri:content-title="(.*?)"', inner))
                wanted = (_first(r'ri:space-key="(.*?)"', inner) or item.space, title, "current")
                for other in self.content.values():
                    if (other.space, other.title, other.status) == wanted and other.id not in within and sees(other):
                        # Nothing in the HTML tells the included text from the page's own.
                        return self.render(other, sees, (*within, item.id))
                return '<div class="error"><span class="error">Unable to render {include}</span></div>'
            if name == "children":
                shown = [page for page in self.children(item.id, "page") if page.status == "current" and sees(page)]
                link = f'<li><a href="{self.context}/pages/viewpage.action?pageId={{}}">{{}}</a></li>'
                links = "".join(link.format(page.id, html.escape(page.title)) for page in shown)
                return f'<ul class="childpages-macro">{links}</ul>'
            if name in ("code", "noformat"):
                code = html.escape(_first(r"<!\[CDATA\[(.*)\]\]>", inner))
                return (
                    '<div class="code panel pdl"><div class="codeContent panelContent pdl">'
                    f'<pre class="syntaxhighlighter-pre">{code}</pre></div></div>'
                )
            if name in ("info", "note", "tip", "warning"):
                css = "confluence-information-macro"
                return (
                    f'<div class="{css} {css}-{name.replace("info", "information")}">'
                    f'<span class="aui-icon aui-icon-small {css}-icon"></span>'
                    f'<div class="{css}-body">{body}</div></div>'
                )
            return f'<div class="conf-macro output-block" data-macro-name="{name}">{body}</div>'

        text, found = item.body, True
        while found:
            text, found = INNERMOST_MACRO.subn(macro, text)
        text = re.sub(r"<ac:link\b.*?</ac:link>", _link, text, flags=re.DOTALL)
        image = rf'<img class="confluence-embedded-image" src="{self.url}/download/attachments/{item.id}/\1">'
        text = re.sub(r'<ac:image[^>]*><ri:attachment ri:filename="(.*?)".*?</ac:image>', image, text)
        text = re.sub(r"<t([hd])>", r'<t\1 class="confluenceT\1">', text)
        table = r'<div class="table-wrap"><table class="confluenceTable">\1</table></div>'
        return re.sub(r"<table>(.*?)</table>", table, text, flags=re.DOTALL)

    def _now(self):
        return f"{datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=next(self._clock)):%Y-%m-%dT%H:%M:%S}.000Z"

    def _answer(self, request):
        if fault := self.fault(request.path, request.query):
            return fault
        basic = base64.b64encode(f"{self.email}:{self.token}".encode()).decode()
        given = request.headers.get("Authorization")
        user = self.account if given == (f"Basic {basic}" if self.cloud else f"Bearer {self.token}") else None
        with self.lock:
            return (Cloud if self.cloud else Center)(self, request, user).answer()

    def _answer_media(self, request):
        if fault := self.fault(request.path, request.query):
            return fault
        data = self.media.get((request.path, request.query.get("token")))
        return (401, {}, b"") if data is None else (200, {"Content-Type": "application/octet-stream"}, data)


def rate_limited(seconds=1):
    """An answer for `fault`."""
    return 429, {"Retry-After": str(seconds), "X-RateLimit-Remaining": "0"}, {"message": "Rate limit exceeded"}


def _first(pattern, text):
    return match[1] if (match := re.search(pattern, text, re.DOTALL)) else ""


def _link(match):
    label = html.escape(_first(r"<!\[CDATA\[(.*)\]\]>", match[0])) or _first(r'ri:content-title="(.*?)"', match[0])
    return f'<a href="#" data-linked-resource-type="page">{label}</a>'


@contextlib.contextmanager
def _serving(answer, log):
    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            url, query = urlsplit(self.path), {}
            for name, value in parse_qsl(url.query):
                query[name] = f"{query[name]},{value}" if name in query else value
            log.append(request := Request(self.command, url.path, query, self.headers))
            status, headers, body = answer(request)
            if not isinstance(body, str | bytes):
                headers, body = {"Content-Type": "application/json", **headers}, json.dumps(body)
            body = body.encode() if isinstance(body, str) else body
            with contextlib.suppress(ConnectionError):
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

        do_GET = do_POST = do_PUT = do_DELETE = respond  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()
