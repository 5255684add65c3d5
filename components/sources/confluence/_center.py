"""Confluence Data Center. It tells a space's permissions from version 9.1, and only to that space's admins."""

from collections.abc import Iterator
from urllib.parse import quote

from ...rights import EVERYONE
from ._api import KINDS, RESTRICTIONS, Client, Edition, Item, Json, Space, is_whole, user


def _space(found: Json) -> Space:
    return Space(found["key"], found["key"], found.get("status", "current") == "current")


def _attachment(found: Json, owner: Json) -> Item:
    about = found["id"], "attachment", found["title"], found["version"]["number"], found["_links"]["download"]
    size = found["extensions"].get("fileSize", 0)
    return Item(*about, found["status"] == "current", owner=(owner["type"], owner["id"]), size=size)


class Center(Edition):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._ancestors: dict[str, list[str]] = {}

    def spaces(self) -> Iterator[Space]:
        return map(_space, self.client.results("rest/api/space", status="current"))

    def space(self, item: Item) -> Space:
        return _space(self.client.get(f"rest/api/space/{quote(item.space)}"))

    def _page(self, found: Json, space: str) -> Item:
        self._note_restriction(found)
        self._ancestors[found["id"]] = [above["id"] for above in found["ancestors"]]
        about = found["id"], found["type"], found["title"], found["version"]["number"], found["_links"]["webui"]
        return Item(*about, found["status"] == "current", space)

    def items(self, spaces: list[Space], *, with_rights: bool) -> Iterator[Item]:
        expand = "version,ancestors,children.attachment.version" + f",{RESTRICTIONS}" * with_rights
        for space in spaces:
            for kind in KINDS:
                for found in self.client.results("rest/api/content", spaceKey=space.key, type=kind, expand=expand):
                    yield self._page(found, space.id)
                    listed, path = found["children"]["attachment"], f"rest/api/content/{found['id']}/child/attachment"
                    files = listed["results"] if is_whole(listed) else self.client.results(path, expand="version")
                    yield from (_attachment(file, found) for file in files)

    def item(self, kind: str, name: str) -> Item:
        found = self.client.get(f"rest/api/content/{name}", expand="version,ancestors,space,container")
        if kind == "attachment":
            return _attachment(found, found["container"])
        return self._page(found, found["space"]["key"])

    def body(self, kind: str, name: str) -> str:
        return str(self.client.get(f"rest/api/content/{name}", expand="body.storage")["body"]["storage"]["value"])

    def readers(self, space: Space) -> list[str]:
        found = []
        for granted in self.client.get(f"rest/api/space/{quote(space.key)}/permissions"):
            operation, subject = granted["operation"], granted["subject"]
            if (operation["operationKey"], operation["targetType"]) != ("read", "space"):
                continue
            if subject["type"] == "anonymous":
                found.append(EVERYONE)
            elif subject["type"] == "group":
                found.append(subject["name"])
            elif subject["type"] == "user":
                found.append(user(self.person("key", subject["userKey"]).get("username", subject["userKey"])))
        return found

    def ancestors(self, page: Item) -> list[str]:
        return self._ancestors[page.id]
