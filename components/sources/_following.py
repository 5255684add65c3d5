"""Bringing a mirror in line with its wiki. A page goes only when the wiki says of that very page that it is gone."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Protocol

from .._index.mirror import About, Mirror, Page
from ._site import Site, SiteError

CLOSED: list[list[str]] = [[]]
Progress = Callable[[int, int], None]
# What a reply of another shape than the API's raises while it is read.
ODD_REPLY = (KeyError, IndexError, TypeError, AttributeError, ValueError)
_BULK = 10  # so many pages that go at once, and half of all, may be a wiki that is broken


class Wiki(Protocol):
    """One visit to a wiki or a site."""

    warnings: list[str]
    tells_rights: bool

    def pages(self) -> Iterable[Page]:
        """With their versions and rights, and not yet their text."""

    def look_up(self, page: Page) -> Page | None:
        """One that the list lacks, as it is now. None where it is gone."""

    def fetch(self, page: Page) -> tuple[Page, bytes | None]:
        """None where its `validators` show that it has not changed."""


def as_site_error(error: Exception) -> SiteError:
    if isinstance(error, SiteError):
        return error
    return SiteError(f"sent a reply that is not its API's ({type(error).__name__}: {error!s:.60}). Check the address")


def attachment(site: Site, page: Page) -> bytes:
    """A server may send its login form in place of the file, and call that a success."""
    data = site.request(str(page.download), elsewhere=True).data
    if page.size and len(data) != page.size:
        raise SiteError(f"sent {len(data):,} bytes for its {page.size:,}; check that the account may download files")
    return data


def _unfetched(page: Page, problem: str, *, has_failed: bool = False) -> Page:
    return replace(page, hash=None, validators={}, problem=problem, has_failed=has_failed)


@dataclass
class Following:
    mirror: Mirror
    wiki: Wiki
    file_types: Collection[str]
    most_bytes: float
    prune: bool
    credentials: str  # their variables
    _gone: dict[str, Page] = field(default_factory=dict)

    def _looked_up(self, page: Page) -> Page | None:
        try:
            return None if self.prune else self.wiki.look_up(page)
        except (SiteError, *ODD_REPLY) as error:
            if (failure := as_site_error(error)).is_missing:
                return None
            is_closed = self.wiki.tells_rights or failure.is_refused
            told = f"it is no longer listed, and the server {failure}"
            stays = "It is closed" if is_closed else "It stays"
            return replace(page, locks=CLOSED if is_closed else page.locks, warning=f"{told}. {stays} for now")

    def _planned(self, page: Page, old: Page | None) -> tuple[Page, bool]:
        """Its entry for now, and whether to fetch it."""
        if page.download and page.suffix not in self.file_types:
            return _unfetched(page, "its type is not fetched; add it to the source's file_types"), False
        if page.size > self.most_bytes:
            most = f"{self.most_bytes / 1e6:g} MB"
            return _unfetched(page, f"it is larger than {most}; raise the source's max_file_megabytes"), False
        if not old or not old.hash or page.version not in (None, old.version):
            return _unfetched(page, "fetching it was interrupted; index its source again", has_failed=True), True
        page = replace(page, hash=old.hash, size=old.size, suffix=old.suffix, validators=old.validators)
        page = replace(page, url=old.moved_to or page.url, moved_to=old.moved_to, left_out=old.left_out)
        if page.version is None:  # it stays closed until the server has answered
            return replace(page, locks=old.locks), True
        return page, False

    def _fetch(self, page: Page, old: Page | None) -> None:
        try:
            fetched, data = self.wiki.fetch(page)
        except (SiteError, *ODD_REPLY) as error:
            failure = as_site_error(error)
            # A page that has always been refused is no failure, or no run would end well.
            is_news = failure.status == 401 or (failure.is_refused and bool(old and old.hash))
            closed = f", so nobody can find it; check {self.credentials}" * failure.is_refused
            has_failed = is_news or not 400 <= (failure.status or 0) <= 413
            page = _unfetched(page, f"the server {failure}{closed}", has_failed=has_failed)
            self.mirror.update([replace(page, locks=CLOSED) if failure.is_refused or failure.is_missing else page])
            if failure.is_missing and old:
                self._gone[page.id] = page
        else:
            self.mirror.update([fetched]) if data is None else self.mirror.store(fetched, data)

    def run(self, about: About, progress: Progress) -> None:
        """Raises `SiteError`, with nothing changed, where the pages cannot be listed."""
        known, listed = self.mirror.pages(), {page.id: page for page in self.wiki.pages()}
        for name in sorted(known.keys() - listed.keys()):
            if page := self._looked_up(known[name]):
                listed[name] = page
            else:
                self._gone[name] = known[name]
        planned = [self._planned(page, known.get(page.id)) for page in listed.values()]
        closed = [replace(page, locks=CLOSED) for page in self._gone.values()]
        self.mirror.update([*closed, *(page for page, _ in planned)], about=about)

        # Pages that failed last time go last, or a few that always fail would keep the others from their turn.
        due = [replace(page, locks=listed[page.id].locks) for page, is_due in planned if is_due]
        due.sort(key=lambda page: page.id in known and known[page.id].has_failed)
        for done, page in enumerate(due):
            progress(done, len(due))
            self._fetch(page, known.get(page.id))
        if due:
            progress(len(due), len(due))

        warnings = list(dict.fromkeys(self.wiki.warnings))
        if not self.prune and len(self._gone) >= max(_BULK, len(known) / 2):
            warnings.append(
                f"{len(self._gone)} of its {len(known)} pages are gone at once, which may be a fault of the server or "
                "of the account. Nobody can find them now, and --prune removes them"
            )
            self._gone = {}
        self.mirror.update([], self._gone, replace(about, warnings=warnings))
