"""Confluence's content as pages. A reader needs the space, and every restriction from the top down to the page."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import quote

from ..._index.mirror import Page
from .._following import CLOSED, ODD_REPLY, as_site_error, attachment
from .._site import Site, SiteError
from ._api import Client, Edition, Item, Space
from ._center import Center
from ._cloud import Cloud
from ._storage import as_html


class Visit:
    tells_rights = True

    def __init__(
        self, site: Site, base: str, keys: list[str] | None, space_groups: Mapping[str, list[str]], *, logs_in: bool
    ) -> None:
        """Without a login, only what everyone may read is seen, and so no rights are asked for."""
        self._client, self._logs_in = Client(site, base), logs_in
        self._keys = None if keys is None else {key.lower(): key for key in keys}
        self._told = {key.lower(): groups for key, groups in space_groups.items()}
        self._readers: dict[str, list[str]] = {}
        self._unknown: list[str] = []  # of the keys
        self.warnings: list[str] = []
        self._edition: Edition = Center(self._client)
        self._spaces: dict[str, Space] = {}
        self._pages: dict[str, Page | None] = {}

    def _is_wanted(self, space: Space) -> bool:
        return space.is_current and (self._keys is None or space.key.lower() in self._keys)

    def _space_readers(self, space: Space) -> list[str]:
        if (key := space.key.lower()) not in self._readers:
            try:
                self._readers[key] = self._edition.readers(space)
            except (SiteError, *ODD_REPLY) as error:
                self._readers[key] = self._told.get(key, [])
                self.warnings += [
                    f"nobody can find the pages of the space {space.key}, because when asked for its permissions the "
                    f"server {as_site_error(error)}. Data Center tells them from version 9.1, to the space's admins. "
                    "Else name its readers in space_groups"
                ] * (key not in self._told)
        return self._readers[key]

    def _page(self, item: Item) -> Page | None:
        if item.space not in self._spaces:
            self._spaces[item.space] = self._edition.space(item)
        if not (item.is_current and (space := self._spaces[item.space]).is_current):
            return None
        if not self._is_wanted(space):
            if self._unknown:  # a key may be mistyped
                raise SiteError(f"has it in the space {space.key}, and has no space {self._unknown[0]}", 403)
            return None
        url = self._client.web + item.link
        page = Page(f"{item.kind}:{item.id}", f"{space.key}/{item.title}", url, str(item.version), item.title)
        if not self._logs_in:
            return page
        try:
            restrictions = [self._edition.restriction(name) for name in (*self._edition.ancestors(item), item.id)]
        except (SiteError, *ODD_REPLY) as error:
            asked = "when asked for its restrictions or those of a page above it"
            return replace(
                page, locks=CLOSED, warning=f"nobody can find it, because {asked} the server {as_site_error(error)}"
            )
        return replace(page, locks=[self._space_readers(space), *filter(None, restrictions)])

    def _attachment(self, item: Item, owner: Page | None) -> Page | None:
        if not (owner and item.is_current and item.owner):
            return None
        url = f"{self._client.web}/download/attachments/{item.owner[1]}/{quote(item.title)}"
        file = Page(f"{item.kind}:{item.id}", f"{owner.path}/{item.title}", url, str(item.version), locks=owner.locks)
        suffix, download = PurePosixPath(item.title).suffix.lower(), self._client.base + item.link
        return replace(file, suffix=suffix, download=download, size=item.size)

    def pages(self) -> Iterator[Page]:
        account = self._client.get("rest/api/user/current")
        if self._logs_in and account["type"] != "known":  # it would answer with empty lists
            raise SiteError("does not know the token", 401)
        if "accountId" in account or ".atlassian." in self._client.site.origin:
            self._edition = Cloud(self._client)
        self._spaces = {space.id: space for space in self._edition.spaces()}
        spaces = list(filter(self._is_wanted, self._spaces.values()))
        seen = sorted(space.key.lower() for space in self._spaces.values())
        self._unknown = [key for lower, key in (self._keys or {}).items() if lower not in seen]
        for key in (*self._unknown, *(key.upper() for key in self._told if key not in seen)):
            self.warnings.append(
                f"the account sees no space with the key {key}; it sees {', '.join(seen[:20]).upper()}"
            )
        if not (seen or self._logs_in):
            self.warnings.append("no space is public; set CRAIG_CONFLUENCE_TOKEN")
        items = list(self._edition.items(spaces, with_rights=self._logs_in))
        self._pages = {item.id: self._page(item) for item in items if not item.owner}
        files = [self._attachment(item, self._pages.get(item.owner[1])) for item in items if item.owner]
        return filter(None, [*self._pages.values(), *files])

    def _page_by_id(self, kind: str, name: str) -> Page | None:
        if name not in self._pages:
            self._pages[name] = self._page(self._edition.item(kind, name))
        return self._pages[name]

    def look_up(self, page: Page) -> Page | None:
        """Confluence says the same of a page that is deleted, and of one that the account may no longer read."""
        kind, _, name = page.id.partition(":")
        if kind != "attachment":
            return self._page_by_id(kind, name)
        item = self._edition.item(kind, name)
        return self._attachment(item, item.owner and self._page_by_id(*item.owner))

    def fetch(self, page: Page) -> tuple[Page, bytes]:
        if page.download:
            return page, attachment(self._client.site, page)
        html, left_out = as_html(self._edition.body(*page.id.split(":", 1)), self._edition.person)
        return replace(page, left_out=left_out), html.encode("utf-8-sig", "replace")
