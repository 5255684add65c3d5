"""Taking what any other Haystack component has fetched."""

import asyncio
import hashlib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from haystack import Document, component
from haystack.dataclasses import ByteStream

from .._core.serialisation import Serialisable
from .._index.mirror import About, Mirror, Page
from .._readers.formats import READERS
from ..checks import Names, PathText, Text, checked_settings
from ..errors import InputError
from ..rights import group_names
from ._base import TYPES, groups_setting, mirror_file, path_for

_PLACES = ("url", "web_url", "file_path", "path", "file_name")


def _page(meta: dict[str, Any], mime_type: str | None) -> Page:
    if not (place := next((str(meta[key]) for key in _PLACES if meta.get(key)), None)):
        raise InputError(
            f"A StreamSource must tell its pages apart. Give each one of {', '.join(_PLACES)} in its meta."
        )
    url = place if place.startswith(("http://", "https://")) else None
    path = path_for(url) if url else place
    suffix = PurePosixPath(str(meta.get("file_name") or path)).suffix.lower()
    if suffix not in READERS:
        kind = (mime_type or meta.get("content_type") or "").partition(";")[0]
        suffix = TYPES.guess_extension(kind) or suffix
    try:
        locks = [group_names(meta["groups"] or [])] if "groups" in meta else []
    except ValueError as error:
        return Page(place, path, url, None, suffix=suffix, locks=[[]], warning=f"nobody can find it: {error}")
    return Page(place, path, url, None, suffix=suffix, locks=locks)


@component
class StreamSource(Serialisable):
    """Keeps the files or texts that another component has fetched, for a `DocumentIndexer` to read.

    Each is known by the `url`, `web_url`, `file_path`, `path` or `file_name` in its `meta`. Its `groups` there say who
    may read it.

    ```python
    DocumentIndexer().run(**StreamSource("intranet", groups=["staff"]).run(streams=streams))
    ```
    """

    @checked_settings
    def __init__(self, name: Text, *, groups: Names | None = None, home: PathText | None = None) -> None:
        """
        :param name: Of this source, such as `sharepoint`.
        :param groups: Who may read its pages, or `["*"]` for everyone. Needed unless each page names its own.
        :param home: The folder whose `sources` holds the copy. By default `CRAIG_HOME`, else `.craig`.
        """
        self.name = name
        self.groups = groups_setting(groups)
        self.home = home

    @property
    def mirror(self) -> Path:
        """The file that holds its pages."""
        return mirror_file(self.home, self, self.name)

    @component.output_types(paths=list[str | Path])
    def run(
        self, streams: list[ByteStream] | None = None, documents: list[Document] | None = None, prune: bool = False
    ) -> dict[str, Any]:
        """
        :param streams: Files, which go through our readers.
        :param documents: Texts, which are read as Markdown. Those of one file are joined.
        :param prune: These are all that there are, so remove the earlier ones that are not among them.
        :returns: The `paths` for the indexer.
        """
        parts: dict[str, list[tuple[Page, bytes]]] = defaultdict(list)
        for document in documents or ():
            page = replace(_page(document.meta, None), suffix=".md", title=document.meta.get("title"))
            parts[page.id].append((page, (document.content or "").encode(errors="replace")))
        for stream in streams or ():
            page = _page(stream.meta, stream.mime_type)
            parts[page.id] = [(page, stream.data)]
        if prune and not parts:
            raise InputError(f"The source '{self.name}' got nothing, so prune would empty it. Check what feeds it.")
        with Mirror.opened(self.mirror, writing=True) as mirror:
            known, about = mirror.pages(), About(self.name, self.groups, needs_groups=True)
            mirror.update([], about=about)
            for name, own in parts.items():
                data = b"\n\n".join(part for _, part in own)
                locks = {tuple(lock) for each, _ in own for lock in each.locks}
                page = replace(own[0][0], locks=list(map(list, sorted(locks))), size=len(data))
                if known.get(name) != replace(page, hash=hashlib.sha256(data).hexdigest()):
                    mirror.store(page, data)
            mirror.update([], known.keys() - parts.keys() if prune else ())
            mirror.update([], about=replace(about, needs_groups=not all(p.locks for p in mirror.pages().values())))
        return {"paths": [self.mirror]}

    @component.output_types(paths=list[str | Path])
    async def run_async(
        self, streams: list[ByteStream] | None = None, documents: list[Document] | None = None, prune: bool = False
    ) -> dict[str, Any]:
        """Like `run`."""
        return await asyncio.to_thread(self.run, streams, documents, prune)
