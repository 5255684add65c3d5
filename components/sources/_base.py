"""What the sources share: their common settings, and a run."""

import asyncio
import contextlib
import mimetypes
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from haystack import component
from haystack.utils import Secret

from .._core.digest import digest
from .._core.home import home_path
from .._core.serialisation import Serialisable
from .._index.mirror import SUFFIX, About, Mirror
from .._readers.converters import by_suffix
from .._readers.formats import READERS
from ..errors import InputError, ServiceError
from ..rights import checked_groups
from ._following import ODD_REPLY, Following, Progress, Wiki, as_site_error
from ._site import Site, SiteError

TYPES = mimetypes.MimeTypes()  # Python's own table, and not this machine's
_LEAST_MEGABYTES = 50  # of a reply. A list may be longer than any file


def mirror_file(home: str | None, kind: object, address: str, name: str | None = None) -> Path:
    readable = re.sub(r"[^\w.-]+", "-", name or urlsplit(address).netloc or address)[:60].lstrip(".")
    return home_path(home, "sources") / f"{readable}-{digest([type(kind).__name__, address, name], 8)}{SUFFIX}"


def path_for(url: str) -> str:
    return unquote(urlsplit(url).path).strip("/") or "index"


def groups_setting(groups: list[str] | None) -> list[str] | None:
    return None if groups is None else checked_groups("groups", groups, at_least_one=True)


def value_of(secret: Secret | None) -> str | None:
    try:
        return ((secret and secret.resolve_value()) or "").strip() or None
    except ValueError as error:
        raise InputError(f"{error}. Set it for the source.") from None


class Source(Serialisable):
    """A subclass says how its wiki is visited. Haystack reads the settings from the subclass's own constructor."""

    _variables: str  # that hold its credentials
    _wanted = "the address of the wiki's front page"

    def __init__(
        self,
        url: str,
        groups: list[str] | None,
        file_types: list[str] | None,
        max_file_megabytes: float,
        name: str | None,
        home: str | None,
    ) -> None:
        self.url = url
        self.groups = groups_setting(groups)
        self.file_types = file_types
        self.max_file_megabytes = max_file_megabytes
        self.name = name
        self.home = home

    def _address(self) -> str:
        """The same for the usual spellings of the `url`."""
        return self.url.rstrip("/")

    def _has_credentials(self) -> bool:
        return bool(self._authorization())

    def _authorization(self) -> str | None:
        return None

    def _visit(self, site: Site) -> Wiki:
        raise NotImplementedError

    @property
    def mirror(self) -> Path:
        """The file that holds its pages."""
        return mirror_file(self.home, self, self._address(), self.name)

    def _follow(self, site: Site, progress: Progress, prune: bool) -> None:
        wiki, is_private = self._visit(site), self._has_credentials()
        about = About(self._address(), self.groups, is_private and not wiki.tells_rights, is_private)
        types = READERS if self.file_types is None else by_suffix(dict.fromkeys(self.file_types))
        with Mirror.opened(self.mirror, writing=True) as mirror:
            if mirror.about().has_logged_in and not (is_private or prune):
                raise InputError(
                    f"{self.url} was last read with credentials, and now there are none. Set {self._variables}, or "
                    "add --prune to keep only its public pages."
                )
            Following(mirror, wiki, types, self.max_file_megabytes * 1e6, prune, self._variables).run(about, progress)

    @component.output_types(paths=list[str | Path])
    def run(self, prune: bool = False, progress: Progress | None = None) -> dict[str, Any]:
        """
        :param prune: Remove every page that is not listed, without asking the server about it.
        :param progress: Called with the pages fetched and the pages to fetch.
        :returns: The `paths` for the indexer.
        """
        megabytes = max(self.max_file_megabytes, _LEAST_MEGABYTES)
        with contextlib.closing(Site(self.url, self._authorization(), megabytes)) as site:
            try:
                self._follow(site, progress or (lambda _done, _total: None), prune)
            except InputError:
                raise
            except (SiteError, *ODD_REPLY) as error:
                failure = as_site_error(error)
                mend = f" Check {self._variables}." * failure.is_refused + f" Give {self._wanted}." * failure.is_missing
                raise ServiceError(f"{self.url} {failure}.{mend} Its pages stay as they were.") from None
        return {"paths": [self.mirror]}

    @component.output_types(paths=list[str | Path])
    async def run_async(self, prune: bool = False, progress: Progress | None = None) -> dict[str, Any]:
        """Like `run`."""
        return await asyncio.to_thread(self.run, prune, progress)
