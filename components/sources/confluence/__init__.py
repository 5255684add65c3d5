"""Following a Confluence, on Data Center or Cloud, with its rights."""

import re
from urllib.parse import unquote, urlsplit

from haystack import component
from haystack.utils import Secret

from ...checks import Names, NonNegative, PathText, Text, UrlWithQuery, checked_settings
from ...rights import checked_groups
from .._base import Source, value_of
from .._site import Site, authorization
from ._visit import Visit

_IN_A_SPACE = re.compile(r"/(?:spaces|display)/([^/]+)")
_OF_A_PAGE = re.compile(r"/pages/|/x/|/\w++\.action")


@component
class ConfluenceSource(Source):
    """Follows a Confluence's pages, blog posts and attachments, with who may read each.

    ```python
    DocumentIndexer().run(**ConfluenceSource("https://example.atlassian.net/wiki", spaces=["IT"]).run())
    ```
    """

    _variables = "CRAIG_CONFLUENCE_TOKEN (on Cloud, with CRAIG_CONFLUENCE_USER)"

    @checked_settings
    def __init__(
        self,
        url: UrlWithQuery,
        *,
        spaces: Names | None = None,
        space_groups: dict[str, Names] | None = None,
        user: Secret | None = Secret.from_env_var("CRAIG_CONFLUENCE_USER", strict=False),
        token: Secret | None = Secret.from_env_var("CRAIG_CONFLUENCE_TOKEN", strict=False),
        groups: Names | None = None,
        file_types: Names | None = None,
        max_file_megabytes: NonNegative = 50,
        name: Text | None = None,
        home: PathText | None = None,
    ) -> None:
        """
        :param url: The address of the wiki, or of one space.
        :param spaces: Their keys. By default all that the account may read.
        :param space_groups: Who may read a space, by its key, where Confluence does not tell the account that.
        :param user: On Cloud, the account's e-mail address.
        :param token: A personal access token, or on Cloud an API token.
        :param groups: A reader needs one of these, besides Confluence's own rights.
        :param file_types: The endings of the attachments to fetch. By default all that our readers take.
        :param max_file_megabytes: Larger attachments are skipped.
        :param name: Tells two sources apart that have the same address.
        :param home: The folder whose `sources` holds the copy. By default `CRAIG_HOME`, else `.craig`.
        """
        Source.__init__(self, url, groups, file_types, max_file_megabytes, name, home)
        self.spaces = spaces
        self.space_groups = space_groups and {
            key: checked_groups(f"space_groups.{key}", names, at_least_one=True) for key, names in space_groups.items()
        }
        self.user = user
        self.token = token

    def _base_and_space(self) -> tuple[str, str | None]:
        parts = urlsplit(self.url)
        path, *space = _IN_A_SPACE.split(parts.path.rstrip("/"), maxsplit=1)
        path = _OF_A_PAGE.split(path)[0]
        path = "/wiki" if (parts.hostname or "").endswith(".atlassian.net") else path
        return f"{parts.scheme}://{parts.netloc}{path}", unquote(space[0]) if space else None

    def _address(self) -> str:
        base, space = self._base_and_space()
        return f"{base}/spaces/{space}" if space else base

    def _authorization(self) -> str | None:
        return authorization(value_of(self.user), value_of(self.token))

    def _visit(self, site: Site) -> Visit:
        base, space = self._base_and_space()
        spaces = [space] if space else self.spaces
        return Visit(site, base, spaces, self.space_groups or {}, logs_in=self._has_credentials())
