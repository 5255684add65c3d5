"""One request to the stand-in, answered after Atlassian's "Confluence Data Center REST API" reference."""

import re
from urllib.parse import quote, quote_plus, unquote, urlencode


class RefusedError(Exception):
    """Takes the status and the message."""


def below(expand, name):
    """The expansions under `name`, or None if it was not asked for."""
    found = [path.partition(".")[2] for path in expand if path.partition(".")[0] == name]
    return found or None


class Center:
    routes = (
        (r"/rest/api/space", "spaces"),
        (r"/rest/api/space/([^/]+)", "one_space"),
        (r"/rest/api/space/([^/]+)/permissions(/anonymous)?", "permissions"),
        (r"/rest/api/space/([^/]+)/content/(page|blogpost)", "space_content"),
        (r"/rest/api/content", "contents"),
        (r"/rest/api/content/search", "search"),
        (r"/rest/api/content/(\d+)", "one_content"),
        (r"/rest/api/content/(\d+)/child/(page|attachment)", "child"),
        (r"/rest/api/content/(\d+)/restriction/byOperation", "by_operation"),
        (r"/rest/api/content/(\d+)/restriction/byOperation/(read|update)", "for_operation"),
        (r"/rest/api/user/current", "current_user"),
        (r"/rest/api/user", "one_user"),
        (r"/rest/api/user/memberof", "member_of"),
        (r"/rest/api/group", "groups"),
        (r"/rest/api/group/([^/]+)/member", "members"),
        (r"/download/attachments/(\d+)/([^/]+)", "download"),
    )

    def __init__(self, wiki, request, user):
        self.wiki, self.request, self.query, self.user = wiki, request, request.query, user
        self.path = request.path.removeprefix(wiki.context)
        self.superuser = bool(user) and wiki.superuser
        self.links = {"base": wiki.url, "context": wiki.context}

    def answer(self):
        try:
            self.admit()
            for pattern, name in self.routes:
                if match := re.fullmatch(self.wiki.context + pattern, self.request.path):
                    if self.request.method != "GET":
                        raise RefusedError(405, "Method Not Allowed")
                    found = getattr(self, name)(*(part and unquote(part) for part in match.groups()))
                    return found if isinstance(found, tuple) else (200, {}, found)
            raise RefusedError(404, "Not Found")
        except RefusedError as refusal:
            return refusal.args[0], {}, self.error(*refusal.args)

    def admit(self):
        if not self.user and self.wiki.rejects_bad_token:
            raise RefusedError(401, "Client must be authenticated to access this resource.")

    def error(self, status, message):
        return {"statusCode": status, "data": {"authorized": False, "valid": True, "errors": []}, "message": message}

    def values(self, name, default=""):
        return self.query.get(name, default).split(",")

    def number(self, name, default):
        if not (value := self.query.get(name, str(default))).isdecimal():
            raise RefusedError(400, f"Invalid value for {name}")
        return int(value)

    def enters(self, space):
        return self.superuser or self.wiki.may_enter(self.user, self.wiki.groups_of(self.user), space.key)

    def sees(self, item):
        """Every draft is someone else's."""
        groups = self.wiki.groups_of(self.user)
        return item.status != "draft" and (self.superuser or self.wiki.may_read(self.user, groups, item.id))

    def find(self, id, type=None, statuses=("current", "archived")):
        """Hidden and missing content get the same answer."""
        item = self.wiki.content.get(id)
        if not (item and self.sees(item) and item.status in statuses and type in (None, item.type)):
            raise RefusedError(404, f"No content found with id: ContentId{{id={id}}}")
        return item

    def pick(self, things, wanted, key=lambda thing: thing):
        for thing in things:
            if key(thing) == wanted:
                return thing
        raise RefusedError(404, f"Not found: {wanted}")

    def visible_spaces(self):
        return [space for space in self.wiki.spaces.values() if self.enters(space)]

    def select(self, type, statuses, space=None):
        items = self.wiki.content.values()
        return [item for item in items if item.type == type and item.status in statuses and space in (None, item.space)]

    def window(self, things, start, limit, keep):
        """The things of one page, and whether more follow."""
        things = things if self.wiki.short_pages else list(filter(keep, things))
        return list(filter(keep, things[start : start + limit])), 0 < limit < len(things) - start

    def paged(self, things, show, keep=bool, default=25):
        """By "Pagination in the REST API". The next link lacks the context path."""
        start, asked = self.number("start", 0), self.number("limit", default)
        limit = min(asked, self.wiki.cap)
        shown, more = self.window(things, start, limit, keep)
        links = {**self.links, "self": self.wiki.url + self.path}
        if more:
            following = start + (asked if self.wiki.next_skips else limit)
            links["next"] = f"{self.path}?{urlencode({**self.query, 'limit': limit, 'start': following})}"
        return {"results": list(map(show, shown)), "start": start, "limit": limit, "size": len(shown), "_links": links}

    def nested(self, things, show, start=0, limit=200):
        """A list inside another object. It has no next link: only size == limit hints at more."""
        limit = min(limit, self.wiki.cap)
        shown = things[start : start + limit]
        return {"results": list(map(show, shown)), "start": start, "limit": limit, "size": len(shown)}

    def user_json(self, name):
        if name is None:
            return {"type": "anonymous", "displayName": "Anonymous"}
        return {"type": "known", "username": name, "userKey": self.wiki.user_id(name), "displayName": name.title()}

    def group_json(self, name):
        return {"type": "group", "name": name}

    def space_json(self, space):
        fields = {name: getattr(space, name) for name in ("id", "key", "name", "type", "status")}
        return {**fields, "_links": {"webui": f"/{'spaces' if self.wiki.cloud else 'display'}/{space.key}"}}

    def content_links(self, item):
        if item.type == "attachment":
            return {
                "webui": f"/pages/viewpageattachments.action?pageId={item.parent}",
                "download": f"/download/attachments/{item.parent}/{quote(item.title)}?version={item.version}&api=v2",
            }
        if item.type == "page" and re.fullmatch(r"[A-Za-z0-9 ]+", item.title):
            return {"webui": f"/display/{item.space}/{quote_plus(item.title)}"}
        return {"webui": f"/pages/viewpage.action?pageId={item.id}"}

    def body_json(self, item, form):
        return {"value": item.body if form == "storage" else self.wiki.render(item, self.sees), "representation": form}

    def restriction_json(self, item, operation, expand, **window):
        """The content's own restriction, never an inherited one."""
        found = {"operation": operation}
        if kinds := below(expand, "restrictions"):
            lists = {"user": (item.users, self.user_json), "group": (item.groups, self.group_json)}
            found["restrictions"] = {
                kind: self.nested(names if operation == "read" else [], show, **window)
                for kind, (names, show) in lists.items()
                if kind in kinds
            }
        return found

    def operations_json(self, item, expand):
        asked = {operation: below(expand, operation) for operation in ("read", "update")}
        return {operation: self.restriction_json(item, operation, sub) for operation, sub in asked.items() if sub}

    def ancestor_json(self, item, expand):
        if below(expand, "restrictions") and not self.sees(item):
            # CONFCLOUD-77618: one unreadable ancestor fails the whole list.
            raise RefusedError(404, f"No content with id <ContentId{{id={item.id}}}> can be found")
        return self.content_json(item, expand)

    def content_json(self, item, expand):
        """By "Expansions in the REST API"."""
        wiki, file = self.wiki, item.type == "attachment"
        forms = () if file else ("storage", "view", "export_view")
        parts = {
            "space": lambda _: self.space_json(wiki.spaces[item.space]),
            "version": lambda _: {"number": item.version, "when": item.when, "minorEdit": False},
            "ancestors": lambda sub: [self.ancestor_json(up, sub) for up in wiki.ancestors(item) if not file],
            "container": lambda sub: self.content_json(wiki.content[item.parent], sub) if file else parts["space"](sub),
            "body": lambda sub: {form: self.body_json(item, form) for form in forms if form in sub},
            "restrictions": lambda sub: self.operations_json(item, sub),
            "children": lambda sub: {
                type: self.nested(
                    [child for child in wiki.children(item.id, type) if child.status == "current" and self.sees(child)],
                    lambda child, type=type: self.content_json(child, below(sub, type)),
                    limit=25,
                )
                for type in ("page", "attachment")
                if below(sub, type)
            },
        }
        found = {"id": item.id, "type": item.type, "status": item.status, "title": item.title}
        found |= {name: part(sub) for name, part in parts.items() if (sub := below(expand, name))}
        if file:
            found["metadata"] = {"mediaType": item.media_type}
            found["extensions"] = {"mediaType": item.media_type, "fileSize": len(item.body), "comment": ""}
        closed = {name: "" for name in parts if name not in found}
        return {**found, "_links": self.content_links(item), "_expandable": closed}

    def listing(self, items):
        return self.paged(items, lambda item: self.content_json(item, self.values("expand")), self.sees)

    def spaces(self):
        spaces = [
            space
            for space in self.visible_spaces()
            if space.key in self.values("spaceKey", space.key)
            and space.type in self.values("type", space.type)
            and space.status in self.values("status", space.status)
        ]
        return self.paged(spaces, self.space_json)

    def one_space(self, key):
        return self.space_json(self.pick(self.visible_spaces(), key, lambda space: space.key))

    def permissions(self, key, anonymous):
        """A bare array, not paged. A user comes as a key without a name (CONFSERVER-100505)."""
        wiki = self.wiki
        space = self.pick(self.visible_spaces(), key, lambda space: space.key)
        if wiki.permissions_status or not (self.superuser or (self.user and space.admin)):
            # CONFSERVER-99908: a caller who is no administrator gets 500, not 403.
            raise RefusedError(wiki.permissions_status or 500, "Cannot get the permissions of the space")
        subjects = [{"type": "anonymous"}] * space.anonymous
        if not anonymous:
            subjects += [{"type": "group", "name": name} for name in space.groups]
            subjects += [{"type": "user", "userKey": wiki.user_id(name)} for name in wiki.space_users(space)]
        return [
            {
                "operation": {"operationKey": verb, "targetType": target},
                "subject": subject,
                "spaceKey": key,
                "spaceId": space.id,
            }
            for subject in subjects
            for verb, target in (("create", "comment"), ("read", "space"))
        ]

    def space_content(self, key, type):
        self.one_space(key)
        return self.listing(self.select(type, ["current"], key))

    def statuses(self):
        return ["current", "trashed"] if self.query.get("status") == "any" else self.values("status", "current")

    def contents(self):
        if key := self.query.get("spaceKey"):
            self.one_space(key)
        if (type := self.query.get("type", "page")) not in ("page", "blogpost"):
            raise RefusedError(501, f"Cannot list content of type {type}")
        items = self.select(type, self.statuses(), key)
        return self.listing([item for item in items if item.title == self.query.get("title", item.title)])

    def matches(self):
        """Knows only `=` and `in` on type, space and id, joined by `and`."""
        wiki = self.wiki
        items = (wiki.content if wiki.index is None else wiki.index).values()
        cql = re.sub(r"(?i)\s+order by .*", "", self.query.get("cql", ""))
        for clause in re.split(r"(?i)\s+and\s+", cql.strip()):
            if not (match := re.fullmatch(r"""(?i)(type|space|id)\s*(?:=\s*(\S+)|in\s*\(([^()]*)\))""", clause)):
                raise RefusedError(400, f"Could not parse cql : {cql}")
            wanted = [value.strip(" \"'") for value in (match[2] or match[3]).split(",")]
            items = [item for item in items if getattr(item, match[1].lower()) in wanted]
        return [wiki.content[item.id] for item in items if item.status == wiki.content[item.id].status == "current"]

    def search(self):
        return self.listing(self.matches())

    def one_content(self, id):
        found = self.content_json(self.find(id, statuses=self.statuses()), self.values("expand", "space,version"))
        return {**found, "_links": {**found["_links"], **self.links}}

    def child(self, id, type):
        return self.listing([item for item in self.wiki.children(self.find(id).id, type) if item.status == "current"])

    def by_operation(self, id):
        both = ",".join(f"{verb}.restrictions.{kind}" for verb in ("read", "update") for kind in ("user", "group"))
        return self.operations_json(self.find(id), self.values("expand", both))

    def for_operation(self, id, operation):
        expand = self.values("expand", "restrictions.user,restrictions.group")
        window = {"start": self.number("start", 0), "limit": self.number("limit", 100)}
        return {**self.restriction_json(self.find(id), operation, expand, **window), "_links": self.links}

    def current_user(self):
        return self.user_json(self.user)

    def logged_in(self):
        if not self.user:
            raise RefusedError(403, "Not permitted to view users and groups")

    def named_user(self):
        self.logged_in()
        if "username" in self.query:
            return self.pick(self.wiki.all_users(), self.query["username"])
        return self.pick(self.wiki.all_users(), self.query.get("key"), self.wiki.user_id)

    def one_user(self):
        return self.user_json(self.named_user())

    def member_of(self):
        return self.paged(self.wiki.groups_of(self.named_user()), self.group_json, default=200)

    def groups(self):
        self.logged_in()
        return self.paged(self.wiki.all_groups(), self.group_json, default=200)

    def members(self, name):
        self.logged_in()
        self.pick(self.wiki.all_groups(), name)
        return self.paged(self.wiki.members.get(name, []), self.user_json, default=200)

    def download(self, page, name):
        if not self.user and not (page in self.wiki.content and self.sees(self.wiki.content[page])):
            # Outside the REST API a caller without a login ends at the login form, with status 200.
            return 200, {"Content-Type": "text/html"}, "<html><title>Log In - Confluence</title></html>"
        files = [file for file in self.wiki.children(self.find(page).id, "attachment") if file.status == "current"]
        file = self.pick(files, name, lambda file: file.title)
        return 200, {"Content-Type": file.media_type}, file.body
