"""One request to the stand-in, answered after Atlassian's "Confluence Cloud REST API" references, v2 and v1."""

import base64
import uuid
from http import HTTPStatus
from urllib.parse import quote, quote_plus, urlencode

from tests.support.confluence_center import Center, RefusedError

VIEWER = "6f1c0a52-7d3e-4b7a-9c55-0d2f6e8b1a11"


class Cloud(Center):
    routes = (
        (r"/api/v2/spaces", "spaces"),
        (r"/api/v2/spaces/(\d+)", "one_space"),
        (r"/api/v2/spaces/(\d+)/permissions", "permissions"),
        (r"/api/v2/spaces/(\d+)/role-assignments", "role_assignments"),
        (r"/api/v2/spaces/(\d+)/(page|blogpost)s", "space_content"),
        (r"/api/v2/(page|blogpost|attachment)s", "contents"),
        (r"/api/v2/(page|blogpost|folder|whiteboard|database|embed|attachment)s/((?:att)?\d+)", "one_content"),
        (r"/api/v2/(page|folder|whiteboard|database|embed)s/(\d+)/ancestors", "ancestors"),
        (r"/api/v2/(page|blogpost)s/(\d+)/attachments", "attachments"),
        (r"/rest/api/content/search", "search"),
        (r"/rest/api/content/(\d+)/restriction/byOperation", "by_operation"),
        (r"/rest/api/content/(\d+)/restriction/byOperation/(read|update)", "for_operation"),
        (r"/rest/api/content/(\d+)/child/attachment/((?:att)?\d+)/download", "download"),
        (r"/rest/api/user/current", "current_user"),
        (r"/rest/api/user", "one_user"),
        (r"/rest/api/user/memberof", "member_of"),
        (r"/rest/api/group", "groups"),
        (r"/rest/api/group/by-id", "one_group"),
        (r"/rest/api/group/([^/]+)/membersByGroupId", "members"),
        (r"/rest/api/content(?:/\d+(?:/child/\w+)?)?", "gone"),
        (r"/rest/api/space(?:/[^/]+(?:/content(?:/\w+)?)?)?", "gone"),
        (r"/rest/api/group/(?:[^/]+/)?member", "gone"),
        (r"/download/attachments/.*", "browser_download"),
    )

    def admit(self):
        super().admit()
        if not self.user and not self.wiki.site_anonymous:
            raise RefusedError(403, "Current user not permitted to use Confluence")

    def error(self, status, message):
        if self.path.startswith("/api/v2/"):
            return {"errors": [{"status": status, "code": HTTPStatus(status).name, "title": message, "detail": None}]}
        return super().error(status, message)

    def gone(self):
        """Changelog entry CHANGE-2520."""
        raise RefusedError(410, "GoneException: This deprecated endpoint has been removed.")

    def browser_download(self):
        """Changelog entry CHANGE-2735: an attachment's own download link takes no API token."""
        return 401, {"WWW-Authenticate": f'OAuth realm="{self.wiki.url}"'}, ""

    def limit(self):
        if not 1 <= (limit := self.number("limit", 25)) <= 250:
            raise RefusedError(400, "The limit must be between 1 and 250")
        return min(limit, self.wiki.cap)

    def after_cursor(self, things, limit, keep, key):
        """The things of one page, and the next link or None. A cursor holds the key of the last thing passed."""
        things = sorted(things if self.wiki.short_pages else filter(keep, things), key=key)
        if "cursor" in self.query:
            try:
                last = int(base64.b64decode(self.query["cursor"]).removeprefix(b"after:"))
            except ValueError:
                raise RefusedError(400, "Provided value for 'cursor' is not the correct type.") from None
            things = [thing for thing in things if key(thing) > last]
        shown, more = self.window(things, 0, limit, keep)
        if not more:
            return shown, None
        cursor = base64.b64encode(f"after:{key(things[limit - 1])}".encode()).decode()
        return shown, f"{self.path}?{urlencode({**self.query, 'cursor': cursor})}"

    def cursored(self, things, show, keep=bool, key=None):
        """In v2 both `base` and `next` hold the context path."""
        shown, following = self.after_cursor(things, self.limit(), keep, key or _number)
        body = {"results": list(map(show, shown)), "_links": {"base": self.wiki.url}}
        if not following:
            return body
        body["_links"]["next"] = self.wiki.context + following
        return 200, {"Link": f'<{self.wiki.context}{following}>; rel="next"'}, body

    def search(self):
        """A v1 route: it ignores `start`, and its next link lacks the context path."""
        limit = min(self.number("limit", 25), self.wiki.cap)
        shown, following = self.after_cursor(self.matches(), limit, self.sees, _number)
        results = [self.content_json(item, self.values("expand")) for item in shown]
        links = {**self.links, **({"next": following} if following else {})}
        return {"results": results, "start": 0, "limit": limit, "size": len(results), "_links": links}

    def user_json(self, name):
        """No user name, and an address only where the profile shows it."""
        if name is None:
            return super().user_json(name)
        return {
            "type": "known",
            "accountId": self.wiki.user_id(name),
            "accountType": "atlassian",
            "email": self.wiki.email if name == self.user else "",
            "publicName": name.title(),
            "displayName": name.title(),
        }

    def group_json(self, name):
        return {"type": "group", "name": name, "id": self.wiki.group_id(name)}

    def content_links(self, item):
        if item.type == "attachment":
            return super().content_links(item)
        kind = {"page": "pages", "blogpost": "blog"}.get(item.type, item.type)
        return {"webui": f"/spaces/{item.space}/{kind}/{item.id}/{quote_plus(item.title)}"}

    def space_v2(self, space):
        return {**self.space_json(space), "id": str(space.id)}

    def content_v2(self, item, forms=("storage",)):
        """Lists cannot render. The real API also has atlas_doc_format."""
        wiki, links = self.wiki, self.content_links(item)
        parent = wiki.content.get(item.parent)
        version = {"number": item.version, "createdAt": item.when, "message": "", "minorEdit": False}
        found = {"id": item.id, "status": item.status, "title": item.title, "version": version, "_links": links}
        if item.type == "attachment":
            return found | {
                "blogPostId" if parent.type == "blogpost" else "pageId": parent.id,
                "mediaType": item.media_type,
                "fileSize": len(item.body),
                "fileId": _file_id(item),
                "webuiLink": links["webui"],
                "downloadLink": links["download"],
            }
        found["spaceId"] = str(wiki.spaces[item.space].id)
        if item.type != "blogpost":
            found |= {"parentId": item.parent, "parentType": parent and parent.type}
        if item.type not in ("page", "blogpost"):
            return found | {"type": item.type}
        if (form := self.query.get("body-format")) not in (None, *forms):
            raise RefusedError(400, f"Provided value {{{form}}} for 'body-format' is not the correct type.")
        return found | {"body": {form: self.body_json(item, form)} if form else {}}

    def spaces(self):
        spaces = [
            space
            for space in self.visible_spaces()
            if space.key in self.values("keys", space.key)
            and str(space.id) in self.values("ids", str(space.id))
            and space.type in self.values("type", space.type)
            and space.status in self.values("status", space.status)
        ]
        return self.cursored(spaces, self.space_v2)

    def space(self, id):
        return self.pick(self.visible_spaces(), int(id), lambda space: space.id)

    def one_space(self, id):
        return self.space_v2(self.space(id))

    def readers(self, space):
        wiki = self.wiki
        return (
            [("group", wiki.group_id(name)) for name in space.groups]
            + [("user", wiki.user_id(name)) for name in wiki.space_users(space)]
            + [("access_class", "anonymous-users")] * space.anonymous
            + [("access_class", "all-licensed-users")] * space.licensed
        )

    def numbered(self, rows):
        return self.cursored(list(enumerate(rows)), lambda row: row[1], key=lambda row: row[0])

    def permissions(self, id):
        """The reference has the types user, group and role. How an access class is spelt here is not documented."""
        readers = self.readers(self.space(id))
        if self.wiki.roles:
            readers = [("role", VIEWER)]
        rows = [
            {"principal": {"type": type, "id": who}, "operation": {"key": verb, "targetType": target}}
            for type, who in readers
            for verb, target in (("create", "comment"), ("read", "space"))
        ]
        return self.numbered({"id": str(900 + number), **row} for number, row in enumerate(rows))

    def role_assignments(self, id):
        readers = self.readers(self.space(id))
        if not self.wiki.roles:
            raise RefusedError(404, "Not Found")
        return self.numbered(
            {"principal": {"principalType": type.upper(), "principalId": who}, "roleId": VIEWER}
            for type, who in readers
        )

    def statuses(self):
        """Archived pages and attachments are listed unless `status` leaves them out."""
        return self.values("status", "current" if self.path.endswith("/blogposts") else "current,archived")

    def space_content(self, id, type):
        return self.cursored(self.select(type, self.statuses(), self.space(id).key), self.content_v2, self.sees)

    def contents(self, type):
        items = self.select(type, self.statuses())
        if type != "attachment":  # That list has no filter by id or space.
            items = [item for item in items if item.id in self.values("id", item.id)]
            if "space-id" in self.query:
                items = [item for item in items if str(self.wiki.spaces[item.space].id) in self.values("space-id")]
        return self.cursored(items, self.content_v2, self.sees)

    def one_content(self, type, id):
        """A trashed page still answers, with its status."""
        item = self.find(id, type, self.values("status", "current,archived,trashed"))
        found = self.content_v2(item, ("storage", "view", "export_view"))
        return {**found, "_links": {**found["_links"], "base": self.wiki.url}}

    def ancestors(self, type, id):
        """The nearest ones, highest first, with no next link: the rest are the ancestors of the first."""
        nearest = self.wiki.ancestors(self.find(id, type))[-self.limit() :]
        return {"results": [{"id": item.id, "type": item.type} for item in nearest], "_links": {"base": self.wiki.url}}

    def attachments(self, type, id):
        files = self.wiki.children(self.find(id, type).id, "attachment")
        return self.cursored([file for file in files if file.status in self.statuses()], self.content_v2)

    def download(self, page, id):
        """Redirects to the media server, which wants the token in the address and no credentials."""
        file = self.find("att" + id.removeprefix("att"), "attachment")
        if file.parent != page:
            raise RefusedError(404, "Not Found")
        path, token = f"/file/{_file_id(file)}/binary", uuid.uuid4().hex
        self.wiki.media[path, token] = file.body
        return 302, {"Location": f"{self.wiki.media_url}{path}?token={token}&name={quote(file.title)}"}, ""

    def named_user(self):
        self.logged_in()
        if "accountId" not in self.query:
            raise RefusedError(400, "accountId is required")
        return self.pick(self.wiki.all_users(), self.query["accountId"], self.wiki.user_id)

    def groups(self):
        """`accessType` picks the groups that give a licence or make an administrator."""
        self.logged_in()
        access = self.query.get("accessType")
        names = self.wiki.access_groups.get(access, []) if access else self.wiki.all_groups()
        return self.paged(names, self.group_json, default=200)

    def group(self, id):
        self.logged_in()
        return self.pick(self.wiki.all_groups(), id, self.wiki.group_id)

    def one_group(self):
        return self.group_json(self.group(self.query.get("id")))

    def members(self, id):
        return super().members(self.group(id))


def _number(thing):
    return int(str(thing.id).removeprefix("att"))


def _file_id(file):
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{file.id} {file.version}"))
