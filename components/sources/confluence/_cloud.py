"""Confluence Cloud. Content comes from version 2 of its API, and restrictions, groups and files from version 1."""

import contextlib
from collections.abc import Iterator

from ...rights import EVERYONE
from .._following import ODD_REPLY
from .._site import SiteError
from ._api import KINDS, RESTRICTIONS, Client, Edition, Item, Json, Space, user


def _space(found: Json) -> Space:
    return Space(found["id"], found["key"], found["status"] == "current")


class Cloud(Edition):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._parents: dict[str, tuple[str, str] | None] = {}  # their kinds and ids. A folder can be one
        self._groups: dict[str, str] = {}

    def spaces(self) -> Iterator[Space]:
        return map(_space, self.client.results("api/v2/spaces", status="current"))

    def space(self, item: Item) -> Space:
        return _space(self.client.get(f"api/v2/spaces/{item.space}"))

    def _note_parent(self, found: Json, kind: str) -> None:
        parent = None if kind == "blogpost" else found["parentId"]
        self._parents[found["id"]] = parent and (found["parentType"], parent)

    def _item(self, found: Json, kind: str) -> Item:
        about, is_current = (
            (found["id"], kind, found["title"], found["version"]["number"]),
            found["status"] == "current",
        )
        if kind != "attachment":
            self._note_parent(found, kind)
            return Item(*about, found["_links"]["webui"], is_current, found["spaceId"])
        owner = ("page", found["pageId"]) if found.get("pageId") else ("blogpost", found.get("blogPostId", ""))
        link = f"/rest/api/content/{owner[1]}/child/attachment/{found['id']}/download"  # its own link takes no token
        return Item(*about, link, is_current, owner=owner, size=found.get("fileSize", 0))

    def items(self, spaces: list[Space], *, with_rights: bool) -> Iterator[Item]:
        for space in spaces:
            for kind in KINDS:
                listed = self.client.results(f"api/v2/spaces/{space.id}/{kind}s", status="current")
                yield from (self._item(found, kind) for found in listed)
        for found in self.client.results("api/v2/attachments", status="current") if spaces else ():
            yield self._item(found, "attachment")
        # The search lags behind, so it only saves requests: a page that it misses is asked about by itself.
        for space in spaces if with_rights else ():
            with contextlib.suppress(SiteError, *ODD_REPLY):
                query = f'space = "{space.key}" and type in (page, blogpost)'
                for found in self.client.results("rest/api/content/search", cql=query, expand=RESTRICTIONS):
                    self._note_restriction(found)

    def item(self, kind: str, name: str) -> Item:
        return self._item(self.client.get(f"api/v2/{kind}s/{name}"), kind)

    def body(self, kind: str, name: str) -> str:
        return str(self.client.get(f"api/v2/{kind}s/{name}", **{"body-format": "storage"})["body"]["storage"]["value"])

    def _holders(self, kind: str, name: str) -> list[str]:
        """What is not known grants nothing."""
        match kind.lower().replace("-", "_"), name.lower().replace("_", "-"):
            case "user", _:
                return [user(name)]
            case "group", _:
                if name not in self._groups:
                    self._groups[name] = name
                    with contextlib.suppress(SiteError):
                        self._groups[name] = self.client.get("rest/api/group/by-id", id=name)["name"]
                return [self._groups[name]]
            case "access_class" | "role", "anonymous" | "anonymous-users":
                return [EVERYONE]
            case "access_class", "all-licensed-users":
                return [group["name"] for group in self.client.results("rest/api/group", accessType="user")]
        return []

    def readers(self, space: Space) -> list[str]:
        principals = [
            (granted["principal"]["type"], granted["principal"]["id"])
            for granted in self.client.results(f"api/v2/spaces/{space.id}/permissions")
            if (granted["operation"]["key"], granted["operation"]["targetType"]) == ("read", "space")
        ]
        if any(kind == "role" and not self._holders(kind, name) for kind, name in principals):  # each role may read
            assigned = self.client.results(f"api/v2/spaces/{space.id}/role-assignments")
            principals += [(each["principal"]["principalType"], each["principal"]["principalId"]) for each in assigned]
        return [holder for principal in principals for holder in self._holders(*principal)]

    def ancestors(self, page: Item) -> list[str]:
        found, parent = list[str](), self._parents[page.id]
        while parent and parent[1] not in found:
            kind, name = parent
            found.append(name)
            if name not in self._parents:
                self._note_parent(self.client.get(f"api/v2/{kind}s/{name}"), kind)
            parent = self._parents[name]
        return found[::-1]
