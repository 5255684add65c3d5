"""The component that keeps an index in line with files and folders."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Self, cast

from haystack import component
from haystack.core.serialization import component_to_dict
from haystack.utils import Secret, deserialize_component_inplace
from pydantic import Field

from ._core.lifecycle import call_if_present
from ._core.serialisation import Serialisable
from ._core.versions import VERSIONS
from ._index.files import Scan, absolute, as_typed, holders, readable, scan_paths, spellings
from ._index.manifest import CollectionName, Manifest
from ._index.mirror import with_addresses
from ._index.place import Place, Writing
from ._index.plan import Plan
from ._index.qdrant.connection import Connection
from ._index.reading import Chunker
from ._index.report import ChunkPreview, FilePreview, IndexReport, empty_report
from ._index.restrictions import Restrictions, checked_restrictions
from ._index.stores import Writable
from ._readers.blocks import UnreadableError
from ._readers.converters import checked_converters
from .checks import Component, Count, NonNegative, PathText, Url, checked, checked_settings
from .errors import InputError
from .models._any_embedder import fits, probe_vector
from .models.embedder import LocalEmbedder
from .models.local._window import fits_without_loading

Progress = Callable[[int, int], None]


def _listed(paths: list[str | Path] | str | Path) -> list[str | Path]:
    return [paths] if isinstance(paths, str | Path) else paths


@component
class DocumentIndexer(Serialisable):
    """Reads texts, PDFs, slides, workbooks, web pages and e-mails into an index, embedding only what changed.

    ```python
    DocumentIndexer().run(paths=["manuals/"])["report"]
    ```
    """

    @checked_settings
    def __init__(
        self,
        embedder: Component | None = None,
        *,
        chunk_size: Annotated[int, Field(ge=100)] = 800,
        max_file_megabytes: NonNegative = 50,
        collection: CollectionName = "manuals",
        home: PathText | None = None,
        path: PathText | None = None,
        url: Url | None = None,
        api_key: Secret | None = Secret.from_env_var("CRAIG_QDRANT_API_KEY", strict=False),
        shard_number: Count | None = None,
        replication_factor: Count | None = None,
        converters: Mapping[str, Any] | None = None,
    ) -> None:
        """
        :param embedder: Any Haystack embedder. By default a local one.
        :param chunk_size: The most characters of a chunk, besides its heading path.
        :param max_file_megabytes: Larger files are skipped.
        :param collection: The index's name.
        :param home: The folder whose `index` is written. By default `CRAIG_HOME`, else `.craig`.
        :param path: The index's folder, instead of the home's.
        :param url: A Qdrant server, instead of a local folder.
        :param api_key: That server's key.
        :param shard_number: Shards of a new collection on a server.
        :param replication_factor: Copies of each shard.
        :param converters: A Haystack converter for each file type that it is to read, such as
            `{".json": JSONConverter(content_key="text")}`. It takes the place of our reader for that type.
        """
        self.embedder = LocalEmbedder() if embedder is None else embedder
        self.chunk_size = chunk_size
        self.max_file_megabytes = max_file_megabytes
        self.collection = collection
        self.home = home
        self.path = path
        self.url = url
        self.api_key = api_key
        self.shard_number = shard_number
        self.replication_factor = replication_factor
        self.converters = checked_converters(converters)
        self._connection = Connection(self.home, self.path, url, api_key)

    def _settings(self) -> dict[str, Any]:
        described = {suffix: component_to_dict(part, suffix) for suffix, part in self.converters.items()}
        return Serialisable._settings(self) | {"converters": described or None}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The inverse of `to_dict`."""
        settings = data.get("init_parameters") or {}
        converters = checked("converters", settings.get("converters") or {}, dict[str, Any])
        for suffix, part in converters.items():
            if not isinstance(part, dict) or "type" not in part:
                raise InputError(f"converters: that for {suffix} has no `type`. Add its class's full name.")
            converters[suffix] = {"type": part["type"], "init_parameters": dict(part.get("init_parameters") or {})}
            deserialize_component_inplace(converters, suffix)
        # Haystack's decorator makes the class anew, so a bare `super()` would name the wrong one.
        return super(DocumentIndexer, cls).from_dict(data | {"init_parameters": settings | {"converters": converters}})  # noqa: UP008

    def warm_up(self) -> None:
        """Nothing is loaded ahead: when no file has changed, no model is needed."""

    def close(self) -> None:
        """Release the index."""
        self._connection.close()
        call_if_present("close", self.embedder, *self.converters.values())

    @component.output_types(report=dict[str, Any])
    def run(
        self,
        paths: list[str | Path],
        rebuild: bool = False,
        forget: list[str | Path] | None = None,
        progress: Progress | None = None,
        prune: bool = False,
        groups: list[str] | dict[str, list[str]] | None = None,
    ) -> dict[str, Any]:
        """
        :param paths: Files, folders, and what a source gives. Chunks of files that are gone from these folders are
            removed. Where a whole folder or a large share of one is gone, the update is refused.
        :param rebuild: Index everything anew, also what earlier calls added. The old index serves until then.
        :param forget: Files and folders whose chunks are to be removed.
        :param progress: Called with the files done and the files in all.
        :param prune: Remove whatever is gone from the `paths`, and any indexed folder that they are a version of.
        :param groups: Who may read the `paths`, or each path of a dictionary. It holds until the path gets other
            groups, and `["*"]` lifts it.
        :returns: A `report` of the files added, updated, unchanged, removed and skipped.
        """
        named = {as_typed(path): absolute(path) for path in _listed(paths)}
        gone = {str(path): spellings(path) for path in _listed(forget or [])}
        if not self.url and (self.shard_number or self.replication_factor):
            raise InputError("shard_number and replication_factor are for a Qdrant server. Drop them, or give its url.")
        given, place = checked_restrictions(groups, list(named)), Place(self._connection, self.collection)
        plan = Plan(named, self._scan(list(named.values())), set(named.values()), prune)
        if place.is_known_to_be_empty():
            self._check_finds_files(plan.scan, named)
        cluster = {"shard_number": self.shard_number, "replication_factor": self.replication_factor}
        with place.writing(cluster) as writing:
            try:
                return {"report": self._update(writing, plan, gone, given, progress, rebuild=rebuild)}
            except InputError as error:
                roots = [*named.values(), *(writing.old.manifest.roots if writing.old else ())]
                error.args = (with_addresses(str(error), roots),)
                raise

    @component.output_types(report=dict[str, Any])
    async def run_async(
        self,
        paths: list[str | Path],
        rebuild: bool = False,
        forget: list[str | Path] | None = None,
        progress: Progress | None = None,
        prune: bool = False,
        groups: list[str] | dict[str, list[str]] | None = None,
    ) -> dict[str, Any]:
        """Like `run`."""
        return await asyncio.to_thread(self.run, paths, rebuild, forget, progress, prune, groups)

    def preview(self, path: str | Path) -> FilePreview:
        """The chunks that a file would give, and what would be left out. No index is opened, and no model loaded."""
        source = absolute(path)
        if not Path(source).is_file():
            raise InputError(f"There is no file {path}. Name one file, not a folder.")
        try:
            if problem := self._scan([source]).problems.get(source):
                raise UnreadableError(problem)
            chunker = Chunker(self.chunk_size, self.converters, fits_without_loading(self.embedder))
            content, chunks, locks = chunker.read(Path(source))
        except (UnreadableError, OSError) as error:
            raise InputError(f"{path} cannot be indexed: {error}.") from error
        parts = [cast("ChunkPreview", part._asdict()) for part in chunks]
        groups = locks[-1]["groups"] if locks else None
        return {"path": str(path), "chunks": parts, "groups": groups, "warnings": content.warnings}

    def _scan(self, roots: list[str]) -> Scan:
        return scan_paths(roots, self.max_file_megabytes, self.converters)

    def _check_finds_files(self, scan: Scan, named: Mapping[str, str]) -> None:
        if not scan.hashes:
            why = "".join(
                f" {scan.path_of(name, set())}: {reason}." for name, reason in list(scan.problems.items())[:5]
            )
            why += "".join(f" Note that {told}." for about in scan.mirrors.values() for told in about.warnings[:3])
            kinds = f" It takes {', '.join(readable(self.converters))} files." * (len(scan.mirrors) < len(named))
            places = ", ".join(scan.mirrors[root].address if root in scan.mirrors else root for root in named.values())
            raise InputError(f"There is nothing to index in {places}.{kinds}{why}")

    def _update(
        self,
        writing: Writing,
        plan: Plan,
        gone: dict[str, set[str]],
        given: Restrictions,
        progress: Progress | None,
        *,
        rebuild: bool,
    ) -> IndexReport:
        from ._index.update import Update

        chunker, scan = Chunker(self.chunk_size, self.converters, partial(fits, self.embedder)), plan.scan
        if old := writing.old:
            if not rebuild:
                self._check(old.manifest)
            plan.stored = old.files()
            old.manifest.adopt({source: file.path for source, file in plan.stored.items()})
            plan.forget(old.manifest, gone)
            plan.settle(old.manifest, chunker, self._scan if rebuild else None)
        if not old or (plan.named and not (scan.problems or scan.gone or plan.prune)):
            self._check_finds_files(scan, plan.named)
        plan.restrict(given)
        target = self._target(writing, plan, rebuild=rebuild)
        report = empty_report(plan.scan.ignored)
        update = Update(self.embedder, chunker, self.collection, old or target, target, plan, report, not rebuild)
        update.run(progress or (lambda _done, _total: None))
        return report

    def _target(self, writing: Writing, plan: Plan, *, rebuild: bool) -> Writable:
        """A new collection where all is read anew, so that the old one answers even after a kill."""
        old = writing.old
        if old and not rebuild and not (plan.roots and old.manifest.readers < VERSIONS["readers"]):
            return old
        probe = probe_vector(self.embedder)
        wanted = Manifest.new(self.embedder, self._recipe(), probe)
        if not old:
            wanted.roots = wanted.unfinished = sorted(plan.roots)
            wanted.groups = plan.restrictions
        elif rebuild:
            wanted.links, wanted.inodes = old.manifest.links, old.manifest.inodes
        else:
            wanted = replace(old.manifest, readers=VERSIONS["readers"], complete=False)
            more = self._scan([root for root in wanted.roots if Path(root).exists()])
            stored = {source for source in plan.stored if not holders(source, plan.leaving)}
            plan.scan.hashes |= {name: hashed for name, hashed in more.hashes.items() if name in stored}
            plan.scan.pages |= {name: page for name, page in more.pages.items() if name in plan.scan.hashes}
        target = writing.create(wanted, len(probe))
        if not old:
            target.publish()  # so that after a kill, a query finds it and says that it is incomplete
        return target

    def _recipe(self) -> dict[str, Any]:
        prefix = getattr(self.embedder, "document_prefix", getattr(self.embedder, "prefix", ""))
        return {"chunk_size": self.chunk_size, "document_prefix": prefix}

    def _check(self, recorded: Manifest) -> None:
        recorded.check_embedder(self.embedder, self.collection)
        recorded.warn_of_other_words(self.collection)
        for name, value in self._recipe().items():
            if recorded.recipe.get(name) != value:
                raise InputError(
                    f"The index '{self.collection}' was built with {name} {recorded.recipe.get(name)!r}, not "
                    f"{value!r}. "
                    "Set it back, add --rebuild, or give the new setting its own collection."
                )
