"""What Data Center's and Cloud's REST APIs have in common."""

import abc
import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from atlassian.confluence.server import Server

from .._site import Site, SiteError

KINDS = ("page", "blogpost")
RESTRICTIONS = "restrictions.read.restrictions.user,restrictions.read.restrictions.group"
PAGE_SIZE = 100
_GATEWAY = "https://api.atlassian.com"  # for tokens with scopes
Json = dict[str, Any]


@dataclass(frozen=True)
class Space:
    id: str
    key: str
    is_current: bool


@dataclass(frozen=True)
class Item:
    """A page, a blog post or an attachment."""

    id: str
    kind: str
    title: str
    version: int
    link: str  # below the wiki's address. Of an attachment, where it is downloaded
    is_current: bool
    space: str = ""  # its id
    owner: tuple[str, str] | None = None  # the kind and id of an attachment's page
    size: int = 0


@dataclass
class Client:
    """Both editions are asked through atlassian-python-api's plain `get`, as its listings end in silence on a fault."""

    site: Site
    base: str
    web: str = field(init=False)  # the address under which people see the wiki
    _api: Any = field(init=False)

    def __post_init__(self) -> None:
        self.web, self._api = self.base, Server(self.base, session=self.site.session)

    def get(self, path: str, **values: Any) -> Any:
        return self._api.get(f"{self.base}/{path}", params=values, absolute=True)

    def results(self, path: str, **values: Any) -> Iterator[Json]:
        """Only the query of a `next` link is taken. Where the server has capped the limit, its offset may skip some."""
        asked, seen = {"limit": PAGE_SIZE, **values}, []
        while asked not in seen:
            seen.append(asked)
            reply = self.get(path, **asked)
            if self.site.origin == _GATEWAY:
                self.web = reply["_links"].get("base", self.web)
            yield from reply["results"]
            if not (link := reply["_links"].get("next")):
                return
            start, asked = int(asked.get("start", 0)), asked | dict(parse_qsl(urlsplit(link).query))
            if "start" in asked and "cursor" not in asked:
                asked["start"] = min(int(asked["start"]), start + (len(reply["results"]) or reply["limit"]))
        raise SiteError("sent a list that has no end")


def is_whole(listed: Json) -> bool:
    """Of a list inside another object, which has no `next` link."""
    return len(listed["results"]) < int(listed.get("limit", PAGE_SIZE))


def user(name: str) -> str:
    """A right that one person has is that of a group of this name."""
    return f"user:{name}"


class Edition(abc.ABC):
    def __init__(self, client: Client) -> None:
        self.client = client
        self._restrictions: dict[str, list[str]] = {}
        self._people: dict[tuple[str, str], Json] = {}

    def person(self, key: str, value: str) -> Json:
        """By `key`, `accountId` or `username`. Empty where the account may not look."""
        if (key, value) not in self._people:
            self._people[key, value] = {}
            with contextlib.suppress(SiteError):
                self._people[key, value] = dict(self.client.get("rest/api/user", **{key: value}))
        return self._people[key, value]

    @abc.abstractmethod
    def spaces(self) -> Iterator[Space]: ...

    @abc.abstractmethod
    def space(self, item: Item) -> Space: ...

    @abc.abstractmethod
    def items(self, spaces: list[Space], *, with_rights: bool) -> Iterator[Item]:
        """The current pages and blog posts of these spaces, and at least their attachments."""

    @abc.abstractmethod
    def item(self, kind: str, name: str) -> Item: ...

    @abc.abstractmethod
    def body(self, kind: str, name: str) -> str:
        """In storage format."""

    @abc.abstractmethod
    def readers(self, space: Space) -> list[str]: ...

    @abc.abstractmethod
    def ancestors(self, page: Item) -> list[str]:
        """Their ids, from the top."""

    @staticmethod
    def _named(kinds: Json) -> list[str]:
        people = (user(each.get("accountId") or each["username"]) for each in kinds["user"]["results"])
        return [*people, *(each["name"] for each in kinds["group"]["results"])]

    def _note_restriction(self, content: Json) -> None:
        """One that came with a list saves a request."""
        kinds = content.get("restrictions", {}).get("read", {}).get("restrictions", {})
        if all(kind in kinds and is_whole(kinds[kind]) for kind in ("user", "group")):
            self._restrictions[content["id"]] = self._named(kinds)

    def restriction(self, name: str) -> list[str]:
        """Those to whom the content itself is restricted. Empty where it is not."""
        found, start = list[str](), 0
        while name not in self._restrictions:
            asked = {"start": start, "limit": PAGE_SIZE, "expand": "restrictions.user,restrictions.group"}
            kinds = self.client.get(f"rest/api/content/{name}/restriction/byOperation/read", **asked)["restrictions"]
            more = [each for each in self._named(kinds) if each not in found]
            found += more
            start += max(len(kinds[kind]["results"]) for kind in ("user", "group"))
            if not more or all(is_whole(kinds[kind]) for kind in ("user", "group")):
                self._restrictions[name] = found
        return self._restrictions[name]
