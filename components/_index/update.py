"""Bringing a collection in line with the files."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from haystack import Document
from haystack.dataclasses import SparseEmbedding

from .._digest import digest
from .._language.words import language
from .._lifecycle import call_if_present
from .._reading.blocks import UnreadableError
from ..models._embedding import embed
from .bm25 import chunk_vector
from .collection import Collection, StoredFile
from .files import Scan, holders, relative
from .listing import chunk_id
from .reading import Chunker
from .report import IndexReport

# Chunks embedded together. The embedder sorts them by length, so more of them means less padding.
_BATCH = 512


@dataclass
class Update:
    """One pass from `old` into `target`, which are the same collection unless the index is built anew."""

    embedder: Any
    chunker: Chunker
    old: Collection
    target: Collection
    report: IndexReport
    reuse_vectors: bool
    _pending: list[Document] = field(default_factory=list)
    _outdated: list[Any] = field(default_factory=list)

    def run(self, scan: Scan, roots: set[str], forget: set[str], progress: Callable[[int, int], None]) -> None:
        manifest, stored = self.target.manifest, self.old.files()
        every_root = {root for root in (*manifest.roots, *roots) if not holders(root, forget)}
        manifest.roots = sorted(every_root)
        paths = {source: relative(source, every_root) for source in scan.hashes}
        arrived = {path for source, path in paths.items() if source not in stored}
        for done, (source, path) in enumerate(paths.items()):
            progress(done, len(paths))
            version, before = self.chunker.version(path, scan.hashes[source]), stored.get(source)
            if before and before.version == version and self.target is self.old:
                self.report["unchanged"] += 1
                self._warn(path, before.warnings)
                continue
            try:
                documents = self._read(source, path, version)
            except (UnreadableError, OSError) as error:
                scan.problems[source] = str(error)
                continue
            self.report["updated" if before else "added"] += bool(documents or before)
            self._replace(stored.pop(source, None), documents)

        vanished, named = {root for root in every_root if not Path(root).exists()}, roots | forget
        for source, before in stored.items():
            present = source in scan.hashes or holders(source, scan.problems.keys())
            # A folder that was moved comes back under another name, and must not be there twice.
            moved = before.path in arrived and holders(source, vanished)
            if not present and (moved or holders(source, named)):
                self.report["removed"] += 1
                self._replace(before, [])
            elif self.target is not self.old:
                kept = self.old.documents(before)
                self._replace(None, kept if self.reuse_vectors else [replace(d, embedding=None) for d in kept])
        self._flush()
        progress(len(paths), len(paths))
        self.report["skipped"] = [
            {"path": relative(source, every_root), "reason": reason, "kept_old_chunks": source in stored}
            for source, reason in scan.problems.items()
        ]
        self._seal()

    def _read(self, source: str, path: str, version: str) -> list[Document]:
        content, chunks = self.chunker.read(Path(source))
        self._warn(path, content.warnings)
        lang = language(" ".join(part.text for part in chunks[:20])) or "en"
        shared = {"source": source, "source_version": version, "chunk_count": len(chunks), "path": path}
        return [
            Document(
                id=chunk_id(source, version, number),
                content=part.text,
                meta={
                    "language": lang,
                    "folder": path.rpartition("/")[0],
                    **content.meta,
                    **shared,
                    "title": part.title,
                    "headings": part.headings,
                    "anchor": part.anchor,
                    "page": part.page,
                    **({"source_warnings": content.warnings} if content.warnings and not number else {}),
                },
                sparse_embedding=SparseEmbedding(*chunk_vector(part.text, language(part.text) or lang)),
            )
            for number, part in enumerate(chunks)
        ]

    def _warn(self, path: str, reasons: list[str]) -> None:
        self.report["warnings"] += [{"path": path, "reason": reason} for reason in reasons]

    def _replace(self, before: StoredFile | None, documents: list[Document]) -> None:
        """Queue a file's new chunks, with the vectors of those whose text has not changed."""
        if before and documents and self.reuse_vectors:
            vectors = {document.content: document.embedding for document in self.old.documents(before)}
            documents = [replace(document, embedding=vectors.get(document.content)) for document in documents]
        if before and self.target is self.old:
            self._outdated += before.points
        self._pending += documents
        if len(self._pending) >= _BATCH:
            self._flush()

    def _flush(self) -> None:
        if not self._pending and not self._outdated:
            return
        texts = [document.content or "" for document in self._pending if document.embedding is None]
        if texts:
            call_if_present("warm_up", self.embedder)
        vectors = iter(embed(self.embedder, texts, queries=False) if texts else [])
        documents = [d if d.embedding is not None else replace(d, embedding=next(vectors)) for d in self._pending]
        if self.target.manifest.complete:
            self.target.manifest.complete = False
            self.target.save_manifest()
        self.target.write(documents, self._outdated)
        self.report["embedded"] += len(texts)
        self._pending, self._outdated = [], []

    def _seal(self) -> None:
        manifest, files = self.target.manifest, self.target.files()
        manifest.contents = digest(sorted(file.version or "" for file in files.values()))
        manifest.chunks = self.report["chunks"] = sum(len(file.points) for file in files.values())
        gone = {root for root in manifest.roots if not Path(root).exists()}
        empty = gone.difference(*(holders(source, gone) for source in files))
        manifest.roots = [root for root in manifest.roots if root not in empty]
        manifest.complete = True
        self.target.save_manifest()
        self.target.publish()
