"""Following a MediaWiki through its Action API, with mwclient."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urljoin, urlsplit

import mwclient
from haystack import component
from haystack.utils import Secret
from selectolax.lexbor import LexborHTMLParser

from .._index.mirror import Page
from ..checks import Names, NonNegative, PathText, Text, UrlWithQuery, checked_settings, one_of
from ..connections import RetryPolicy
from ..errors import InputError
from ._base import Source, value_of
from ._following import attachment
from ._site import Site, SiteError

_FILES = 6
_NOT_MANUALS = (2, 8, 10, 14)  # users' pages, the interface, templates and categories
_ABOUT = {"prop": "info|imageinfo", "inprop": "url", "iiprop": "url|sha1|size"}
_FURNITURE = ".mw-editsection, .mw-cite-backlink, .navbox, #toc, .gallerybox img"
_STATUSES = {
    **dict.fromkeys(("readapidenied", "permissiondenied", "accessdenied"), 403),
    **dict.fromkeys(("nosuchpageid", "missingtitle"), 404),
}


class _RateLimitError(SiteError):
    passing, retry_after = True, 20  # the wiki counts by the minute, and does not say how long to wait


class _Visit:
    tells_rights = False

    def __init__(self, site: Site, source: "MediaWikiSource") -> None:
        self._site, self._source = site, source
        self.warnings: list[str] = []
        self._client: Any = None
        self._every_request: dict[str, Any] = {"formatversion": 2, "maxlag": 5}
        self._namespaces: list[int] = []

    def _folder_of_api(self) -> str:
        """Any page names the API in its head, for those who give the address of one."""
        folder = urlsplit(self._source._address()).path + "/"
        try:
            if self._site.request(f"{self._site.origin}{folder}api.php?format=json&action=query").data[:1] in b"{[":
                return folder
        except SiteError as error:
            if not error.is_missing:
                raise
        with contextlib.suppress(SiteError):
            if link := LexborHTMLParser(self._site.request(self._source.url).data).css_first("link[rel=EditURI]"):
                return urlsplit(link.attrs.sget("href")).path.removesuffix("api.php")
        raise SiteError("has no MediaWiki API. Give the address of api.php, as the wiki's Special:Version shows it")

    @contextlib.contextmanager
    def _as_site_errors(self) -> Iterator[None]:
        try:
            yield
        except mwclient.errors.LoginError as error:
            raise InputError(
                f"{self._source.url} refused the login: {error.info} Check {self._source._variables}."
            ) from None
        except mwclient.errors.APIError as error:
            kind = _RateLimitError if error.code == "ratelimited" else SiteError
            raise kind(f"answered {error.code}: {str(error.info).rstrip('.')}", _STATUSES.get(error.code)) from None
        except mwclient.errors.MaximumRetriesExceeded:
            raise SiteError("is too busy; try again later") from None
        except mwclient.errors.MwClientError:
            raise SiteError("sent a reply that is not MediaWiki's") from None

    def _get(self, action: str, **values: Any) -> Any:
        def once() -> Any:
            with self._as_site_errors():
                reply = self._client.raw_api(action, "GET", **self._every_request, **values)
                if error := reply.get("error"):
                    raise mwclient.errors.APIError(error["code"], error["info"], None)
                return reply

        return RetryPolicy().call(once)

    def _connect(self) -> None:
        scheme, host = urlsplit(self._site.origin)[:2]
        patience = {"max_retries": 5, "retry_timeout": 1}
        with self._as_site_errors():
            self._client = mwclient.Site(
                host, self._folder_of_api(), scheme=scheme, pool=self._site.session, do_init=False, **patience
            )
            if login := self._source._login():
                self._client.login(*login)
                self._every_request["assert"] = "user"  # a session that ends must not look like a smaller wiki

    def _chosen_namespaces(self) -> list[int]:
        found = self._get("query", meta="siteinfo", siprop="namespaces")["query"]["namespaces"].values()
        if (wanted := self._source.namespaces) is None:
            return [ns["id"] for ns in found if ns["id"] >= 0 and ns["id"] % 2 == 0 and ns["id"] not in _NOT_MANUALS]
        names = {str(ns.get(key) or "main").lower(): ns["id"] for ns in found for key in ("id", "name", "canonical")}
        names |= {"0": 0, "main": 0}
        return [names[one_of("namespace", str(name).lower().replace("_", " "), names)] for name in wanted]

    def _query(self, **values: Any) -> Iterator[Page]:
        """One page may be spread over several replies. The later ones have a file's older versions."""
        found: dict[int, dict[str, Any]] = {}
        following, seen = {"continue": ""}, []
        while following and following not in seen:
            seen.append(following)
            reply = self._get("query", **_ABOUT, **values, **following)
            for about in reply.get("query", {}).get("pages", []):
                found[about["pageid"]] = about | found.get(about["pageid"], {})
            following = reply.get("continue", {})
        if "pageids" in values and not found:  # a deleted page is named as missing
            raise SiteError("said nothing of it")
        return filter(None, map(self._page, found.values()))

    def _page(self, about: dict[str, Any]) -> Page | None:
        if about.get("missing") or about.get("redirect") or about["ns"] not in self._namespaces:
            return None
        name, title, url = str(about["pageid"]), about["title"], urljoin(self._site.origin, about["fullurl"])
        if about["ns"] != _FILES:
            is_text = about["contentmodel"] in ("wikitext", "markdown", "text")
            # `touched` also moves when a template on the page changes.
            return Page(name, title, url, f"{about['lastrevid']} {about['touched']}", title) if is_text else None
        if not (file := next((file for file in about.get("imageinfo", []) if "url" in file), None)):
            return None
        download, suffix = urljoin(self._site.origin, file["url"]), PurePosixPath(title).suffix.lower()
        return Page(name, title, download, file["sha1"], suffix=suffix, download=download, size=file["size"])

    def pages(self) -> Iterator[Page]:
        self._connect()
        self._namespaces = self._chosen_namespaces()
        for number in self._namespaces:
            yield from self._query(generator="allpages", gapnamespace=number, gaplimit="max")

    def look_up(self, page: Page) -> Page | None:
        return next(self._query(pageids=page.id), None)

    def fetch(self, page: Page) -> tuple[Page, bytes]:
        if page.download:
            try:
                return page, attachment(self._site, page)
            except SiteError as error:
                is_bot = error.is_refused and "@" in (self._source._login() or [""])[0]
                raise SiteError(f"{error}{' (a bot password opens no files)' * is_bot}", error.status) from None
        plain = dict.fromkeys(("disableeditsection", "disabletoc", "disablelimitreport"), 1)
        tree = LexborHTMLParser(self._get("parse", pageid=page.id, prop="text", **plain)["parse"]["text"])
        for node in reversed(tree.css(_FURNITURE)):
            node.decompose()
        for link in tree.css("a[href]:not(.external):not(.extiw):not([href^='#'])"):  # these pages are indexed too
            del link.attrs["href"]
        return page, (tree.html or "").encode("utf-8-sig")


@component
class MediaWikiSource(Source):
    """Follows a MediaWiki's pages and uploaded files. Connect its `paths` to those of a `DocumentIndexer`.

    ```python
    DocumentIndexer().run(**MediaWikiSource("https://wiki.example.com").run())
    ```
    """

    _variables = "CRAIG_MEDIAWIKI_USER and CRAIG_MEDIAWIKI_PASSWORD"

    @checked_settings
    def __init__(
        self,
        url: UrlWithQuery,
        *,
        namespaces: list[str | int] | None = None,
        user: Secret | None = Secret.from_env_var("CRAIG_MEDIAWIKI_USER", strict=False),
        password: Secret | None = Secret.from_env_var("CRAIG_MEDIAWIKI_PASSWORD", strict=False),
        groups: Names | None = None,
        file_types: Names | None = None,
        max_file_megabytes: NonNegative = 50,
        name: Text | None = None,
        home: PathText | None = None,
    ) -> None:
        """
        :param url: The address of the wiki, of one of its pages, or of its `api.php`.
        :param namespaces: Their names or numbers, such as `[Main, Help, File]`. By default all but talk pages, users'
            pages, templates, categories and the interface.
        :param user: For a wiki that needs a login.
        :param password: That user's, or a bot password.
        :param groups: Who may read its pages. A wiki with a login needs them, or `["*"]` for everyone.
        :param file_types: The endings of the attachments to fetch. By default all that our readers take.
        :param max_file_megabytes: Larger attachments are skipped.
        :param name: Tells two sources apart that have the same address.
        :param home: The folder whose `sources` holds the copy. By default `CRAIG_HOME`, else `.craig`.
        """
        Source.__init__(self, url, groups, file_types, max_file_megabytes, name, home)
        self.namespaces = namespaces
        self.user = user
        self.password = password

    def _address(self) -> str:
        return re.split(r"/(?:api|index)\.php|[?#]", self.url)[0].rstrip("/")

    def _login(self) -> tuple[str, str] | None:
        user, password = value_of(self.user), value_of(self.password)
        if bool(user) != bool(password):
            raise InputError(f"A login needs both {self._variables}. Set the other too.")
        return (user, password) if user and password else None

    def _has_credentials(self) -> bool:
        return bool(self._login())

    def _visit(self, site: Site) -> _Visit:
        return _Visit(site, self)
