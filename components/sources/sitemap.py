"""Following any site by its sitemap, as sitemaps.org defines it. Protego reads its robots.txt."""

import contextlib
import datetime
import gzip
import io
import re
import time
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin, urlsplit

import httpx
from haystack import component
from haystack.utils import Secret
from lxml import etree
from protego import Protego

from .._core.decoding import decode
from .._index.mirror import Page
from .._readers.blocks import UnreadableError
from .._readers.formats import READERS
from .._readers.front_matter import TEXTS
from .._readers.text import decoded, page_text
from ..checks import Names, NonNegative, PathText, Text, UrlWithQuery, checked_settings
from ._base import TYPES, Source, path_for, value_of
from ._site import AGENT, Reply, Site, SiteError, authorization
from ._web_page import own_part

_MOST_SITEMAPS = 50_000  # as the protocol has it
_VALIDATORS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}
_PAGES = (".html", ".htm", ".xhtml")
_USUAL_NAMES = ("sitemap.xml", "sitemap_index.xml")
_UNLISTED = "it is no longer in the sitemap, and stays as long as the site serves it; --prune removes it"


def _version(lastmod: str) -> str | None:
    """A date with no time says nothing until that day is over everywhere."""
    yesterday = datetime.datetime.now(datetime.UTC).date() - datetime.timedelta(days=1)
    return lastmod if "T" in lastmod or (len(lastmod) == len("2026-01-31") and lastmod < str(yesterday)) else None


def _id(url: str) -> str:
    return str(httpx.URL(url).copy_with(fragment=None))


def _page(url: str, lastmod: str) -> Page:
    parts = urlsplit(url := _id(url))
    path = path_for(url)
    suffix = PurePosixPath(path).suffix.lower()
    is_media = TYPES.types_map[True].get(suffix, "").startswith(("image", "audio", "video", "application/zip"))
    is_file = suffix not in _PAGES and (suffix in READERS or is_media)
    page = Page(url, path + f"?{parts.query}" * bool(parts.query), url, _version(lastmod))
    return replace(page, suffix=suffix, download=url) if is_file else page


def _bare(url: str) -> str:
    """Equal for the spellings of one page, between which sites redirect."""
    return re.sub(r"(?:/index)?(?:\.html?)?/?$", "", unquote(urlsplit(url).path).lower(), count=1)


def _joined(sitemap: str, url: str) -> str:
    """One that is no address stays as it is."""
    with contextlib.suppress(ValueError):
        return urljoin(sitemap, url)
    return url


def _suffix(page: Page, reply: Reply) -> str:
    """An article may be named `Report.pdf`, and a server may call any file binary."""
    kind = reply.headers.get("content-type", "").partition(";")[0].strip().lower()
    if "html" in kind and (not page.download or reply.data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")):
        return ".html"
    return page.suffix if page.download or not kind else TYPES.guess_extension(kind) or ".bin"


def _entries(data: bytes, most_bytes: float) -> tuple[bool, list[tuple[str, str]]]:
    """Whether it lists further sitemaps, and each address with its date. Raises `ValueError` for anything else."""
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(int(most_bytes)) if data[:2] == b"\x1f\x8b" else data
        if (text := data.removeprefix(b"\xef\xbb\xbf").lstrip()).startswith(b"http"):
            return False, [(line.strip(), "") for line in decode(text).splitlines()]
        root = etree.fromstring(text, etree.XMLParser(resolve_entities=False))
    except (etree.XMLSyntaxError, OSError, EOFError, zlib.error) as error:
        raise ValueError(f"it is cut short or no valid XML: {error}") from None
    if (kind := etree.QName(root).localname) not in ("urlset", "sitemapindex"):
        raise ValueError(f"it begins with <{kind}>")
    found = [((entry.findtext("{*}loc") or "").strip(), (entry.findtext("{*}lastmod") or "").strip()) for entry in root]
    return kind == "sitemapindex", found


class _Visit:
    tells_rights = False

    def __init__(self, site: Site, url: str) -> None:
        self._site, self._url = site, url
        self.warnings: list[str] = []
        self._robots, self._not_before = Protego.parse(""), 0.0
        self._listed: dict[str, Page] = {}

    def _get(self, url: str, headers: dict[str, str] | None = None) -> Reply:
        time.sleep(max(0.0, self._not_before - time.monotonic()))
        try:
            return self._site.request(url, headers)
        finally:
            self._not_before = time.monotonic() + (self._robots.crawl_delay(AGENT) or 0)

    def _usual_place(self, folder: str) -> str:
        places = [base + name for base in dict.fromkeys([folder, f"{self._site.origin}/"]) for name in _USUAL_NAMES]
        for place in places:
            try:
                self._get(place)
                return place
            except SiteError as error:
                if not error.is_missing:
                    raise
        raise SiteError("names no sitemap in its robots.txt, and has none in the usual places", 404)

    def _first_sitemaps(self) -> tuple[list[str], str]:
        """And how their pages must begin, where the address is that of a part of the site."""
        parts = urlsplit(self._url)
        name = parts.path.rpartition("/")[2].lower()
        if parts.query or name.endswith((".xml", ".gz", ".txt")) or name.partition(".")[0] == "sitemap":
            return [self._url], ""
        folder = self._url.rstrip("/") + "/"
        named = [url for url in self._robots.sitemaps if self._site.is_home(url)]
        return [url for url in named if url.startswith(folder)] or named or [self._usual_place(folder)], folder

    def pages(self) -> Iterator[Page]:
        try:
            self._robots = Protego.parse(self._get(f"{self._site.origin}/robots.txt").data.decode(errors="replace"))
        except SiteError as error:
            if not 400 <= (error.status or 0) < 429:
                raise
        (sitemaps, folder), elsewhere = self._first_sitemaps(), []
        seen = set(sitemaps)
        for sitemap in sitemaps:
            try:
                has_sitemaps, entries = _entries(self._get(sitemap).data, self._site.most_bytes)
            except ValueError as error:
                raise SiteError(f"has no sitemap at {sitemap} ({error}). Give the sitemap's own address") from None
            except SiteError as error:
                raise SiteError(f"{error} for {sitemap}" if error.status else str(error), error.status) from None
            for url, lastmod in ((_joined(sitemap, url), lastmod) for url, lastmod in entries if url):
                if not self._site.is_home(url):
                    elsewhere.append(url)
                elif not has_sitemaps and f"{_id(url)}/".startswith(folder and _id(folder)):
                    self._listed[_id(url)] = _page(url, lastmod)
                elif has_sitemaps and url not in seen and len(seen) < _MOST_SITEMAPS:
                    seen.add(url)
                    sitemaps.append(url)
        if elsewhere:
            self.warnings.append(
                f"its sitemap lists {len(elsewhere)} addresses that are not on {self._site.origin}, such as "
                f"{elsewhere[0]}, and they are not fetched"
            )
        return iter(self._listed.values())

    def look_up(self, page: Page) -> Page:
        """Fetching it will tell."""
        return replace(page, version=None, locks=[], warning=_UNLISTED)

    def fetch(self, page: Page) -> tuple[Page, bytes | None]:
        if not self._robots.can_fetch(page.id, AGENT):
            raise SiteError(f"forbids it in robots.txt; allow it there for the user agent {AGENT}", 400)
        reply = self._get(page.id, page.validators)
        moved = _id(reply.url) if _id(reply.url) != page.id else None
        if moved and reply.is_diverted and _bare(moved) != _bare(page.id):  # as to a login, or during maintenance
            raise SiteError(f"leads on to {moved} for now", 403)
        if moved in self._listed:
            raise SiteError(f"leads on to {moved}, which is indexed in its place", 410)
        page = replace(page, url=moved or page.id, moved_to=moved)
        if reply.status == httpx.codes.NOT_MODIFIED:
            return page, None
        validators = {asks: reply.headers[told] for told, asks in _VALIDATORS.items() if told in reply.headers}
        suffix, data = _suffix(page, reply), reply.data
        with contextlib.suppress(UnreadableError):  # the reader will say so
            if suffix == ".html":
                data = own_part(page_text(data, reply.charset)).encode("utf-8-sig", "replace")
            elif reply.charset and suffix in TEXTS:
                data = decoded(data, reply.charset).encode("utf-8-sig")
        return replace(page, suffix=suffix, validators=validators), data


@component
class SitemapSource(Source):
    """Follows the pages and files that a site's sitemap lists. Connect its `paths` to those of a `DocumentIndexer`.

    ```python
    DocumentIndexer().run(**SitemapSource("https://docs.example.com/sitemap.xml").run())
    ```
    """

    _variables, _wanted = "CRAIG_SITEMAP_TOKEN", "the sitemap's own address"

    @checked_settings
    def __init__(
        self,
        url: UrlWithQuery,
        *,
        user: Secret | None = Secret.from_env_var("CRAIG_SITEMAP_USER", strict=False),
        token: Secret | None = Secret.from_env_var("CRAIG_SITEMAP_TOKEN", strict=False),
        groups: Names | None = None,
        file_types: Names | None = None,
        max_file_megabytes: NonNegative = 50,
        name: Text | None = None,
        home: PathText | None = None,
    ) -> None:
        """
        :param url: The address of the sitemap, of the site, or of a folder on it.
        :param user: For HTTP's basic authentication.
        :param token: A bearer token, or that user's password.
        :param groups: Who may read its pages. A site with a token needs them, or `["*"]` for everyone.
        :param file_types: The endings of the attachments to fetch. By default all that our readers take.
        :param max_file_megabytes: Larger attachments are skipped.
        :param name: Tells two sources apart that have the same address.
        :param home: The folder whose `sources` holds the copy. By default `CRAIG_HOME`, else `.craig`.
        """
        Source.__init__(self, url, groups, file_types, max_file_megabytes, name, home)
        self.user = user
        self.token = token

    def _address(self) -> str:
        return self.url.removesuffix("/sitemap.xml").rstrip("/")

    def _authorization(self) -> str | None:
        return authorization(value_of(self.user), value_of(self.token))

    def _visit(self, site: Site) -> _Visit:
        return _Visit(site, self.url)
