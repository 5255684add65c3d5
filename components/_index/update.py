"""Bringing a collection in line with the files."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from haystack import Document
from haystack.dataclasses import SparseEmbedding

from .._core.digest import digest
from .._core.lifecycle import call_if_present
from .._readers.blocks import UnreadableError
from .._text.words import language
from ..models._any_embedder import embed
from ..rights import NOBODY, OF_FILE, OF_SOURCE, Lock, with_locks
from .bm25 import chunk_vector
from .files import holders, inode
from .plan import Plan
from .reading import Chunker
from .report import IndexReport
from .restrictions import outer_locks, own_locks
from .stores import StoredFile, Writable, chunk_id

# Chunks embedded together. The embedder sorts them by length, so more of them means less padding.
_BATCH = 512


def _groups(locks: list[Lock]) -> list[list[str]]:
    return sorted(map(list, {tuple(each["groups"]) for each in locks}))


def _state(file: StoredFile) -> str:
    """What a search can find of it, and for whom."""
    return digest([file.version, _groups(file.locks)]) if file.locks else file.version or ""


@dataclass
class Update:
    """One pass from `old` into `target`, which are the same collection unless the index is built anew."""

    embedder: Any
    chunker: Chunker
    name: str
    old: Writable
    target: Writable
    plan: Plan
    report: IndexReport
    reuse_vectors: bool
    _pending: list[Document] = field(default_factory=list)
    _outdated: list[Any] = field(default_factory=list)
    _has_begun: bool = False

    def run(self, progress: Callable[[int, int], None]) -> None:
        scan, stored, every_root = self.plan.scan, dict(self.plan.stored), self._note_roots()
        paths = {source: scan.path_of(source, every_root) for source in scan.hashes}
        scope = self.plan.roots | self.plan.leaving
        going = {
            source
            for source in stored.keys() - scan.hashes.keys()
            if holders(source, scope) and not holders(source, scan.problems.keys())
        }
        came_from = {new: stored[source] for source, new in self.plan.twins.items()}
        emptied, current = set[str](), set[str]()
        for done, (source, path) in enumerate(paths.items()):
            progress(done, len(paths))
            name = path + page.suffix if (page := scan.pages.get(source)) else path
            version, before = self.chunker.version(name, scan.hashes[source]), stored.get(source)
            if before and self.target is self.old and before.version in self.chunker.current(name, scan.hashes[source]):
                current.add(source)
                self.report["unchanged"] += 1
                self._warn(path, before.warnings)
                continue
            try:
                documents = self._read(source, path, version)
            except (UnreadableError, OSError) as error:
                scan.problems[source] = str(error)
                continue
            if before and not documents:
                emptied.add(source)
                continue
            self.report["updated" if before else "added"] += bool(documents)
            self._replace(stored.pop(source, None), self._with_vectors(documents, before or came_from.get(source)))

        if (objection := self.plan.objection_to(emptied)) and self.target is not self.old:
            raise objection
        for source in () if objection else emptied:
            self.report["updated"] += 1
            self._replace(stored.pop(source), [])
        for source, before in stored.items():
            if source in going:
                self.report["removed"] += 1
                self._replace(before, [])
            else:
                self._keep(source, before, is_current=source in current)
        self._flush()
        progress(len(paths), len(paths))
        self.report["skipped"] = [
            {"path": scan.path_of(source, every_root), "reason": reason, "kept_old_chunks": source in stored}
            for source, reason in scan.problems.items()
        ]
        self.report["failed"] = sum(page.has_failed for page in scan.pages.values())
        self._warn_of_moved_rights(every_root)
        for about in scan.mirrors.values():
            self._warn(about.address, about.warnings)
        for page in scan.pages.values():
            self._warn(page.path, list(filter(None, [page.warning, page.left_out])))
        self._seal()
        if objection:
            raise objection

    def _warn_of_moved_rights(self, roots: set[str]) -> None:
        plan = self.plan
        for path, groups in plan.carried.items():
            told = f"it has come from a restricted place, so it is for {', '.join(groups) or 'nobody'}"
            self._warn(path, [f"{told}; name it with --groups or --open to change that"])
        for old, new in plan.twins.items():
            had = _groups([each for each in plan.stored[old].locks if each["by"] not in (OF_FILE, OF_SOURCE)])
            now = _groups(outer_locks(new, plan.restrictions, plan.scan, None)) if had else []
            if (lost := [groups for groups in had if groups not in now]) and not Path(old).exists():
                told = f"it has left a folder for {', '.join(lost[0])}, and has the rights of its new one"
                self._warn(plan.scan.path_of(new, roots), [told])

    def _note_roots(self) -> set[str]:
        """What the next update must know, should this one be killed. It is saved before the first chunk is written."""
        manifest, plan = self.target.manifest, self.plan
        roots = {root for root in manifest.roots if not holders(root, plan.leaving)} | plan.roots
        links = manifest.links | dict(plan.named)
        manifest.links = {typed: root for typed, root in links.items() if typed != root and root in roots}
        # A restricted folder that is gone may turn up in another place, once.
        taken = set(map(inode, plan.carried))
        waiting = {path for path in plan.restrictions if manifest.inodes.get(path, "") not in taken}
        manifest.inodes |= {root: found for root in plan.roots | waiting if (found := inode(root))}
        manifest.inodes = {root: found for root, found in manifest.inodes.items() if root in roots | waiting}
        manifest.roots, manifest.leaving = sorted(roots), sorted(plan.leaving)
        manifest.unfinished = sorted({*manifest.unfinished, *plan.roots})
        manifest.groups = plan.restrictions
        return roots

    def _read(self, source: str, path: str, version: str) -> list[Document]:
        content, chunks, own = self.chunker.read(Path(source), page := self.plan.scan.pages.get(source))
        self._warn(path, content.warnings)
        lang = language(" ".join(part.text for part in chunks[:20])) or "en"
        shared = {"source": source, "source_version": version, "chunk_count": len(chunks), "path": path}
        shared |= {"source_hash": self.plan.scan.hashes[source]} | ({"url": page.url} if page and page.url else {})
        locks = outer_locks(source, self.plan.restrictions, self.plan.scan, None) + own
        return [
            Document(
                id=chunk_id(source, version, number),
                content=part.text,
                meta={
                    "language": lang,
                    "folder": path.rpartition("/")[0],
                    **with_locks(content.meta, locks),
                    **shared,
                    "title": part.title,
                    "headings": part.headings,
                    "anchor": part.anchor,
                    "page": part.page,
                    **({"ocr": True} if part.ocr else {}),
                    **({"source_warnings": content.warnings} if content.warnings and not number else {}),
                },
                sparse_embedding=SparseEmbedding(*chunk_vector(part.text, language(part.text) or lang)),
            )
            for number, part in enumerate(chunks)
        ]

    def _keep(self, source: str, before: StoredFile, *, is_current: bool) -> None:
        """Chunks that stay get today's rights, with no reading and no embedding."""
        kept = None if is_current else before.locks
        locks = outer_locks(source, self.plan.restrictions, self.plan.scan, kept) + own_locks(before.locks)
        is_relocked = locks != before.locks or not before.is_locked_alike
        self.report["rights_changed"] += _groups(locks) != _groups(before.locks)
        if is_relocked or self.target is not self.old:
            chunks = [replace(chunk, meta=with_locks(chunk.meta, locks)) for chunk in self.old.documents(before)]
            self._replace(None, chunks if self.reuse_vectors else [replace(chunk, embedding=None) for chunk in chunks])

    def _warn(self, path: str, reasons: list[str]) -> None:
        self.report["warnings"] += [{"path": path, "reason": reason} for reason in reasons]

    def _with_vectors(self, documents: list[Document], earlier: StoredFile | None) -> list[Document]:
        """Those of the chunks whose text has not changed."""
        if not (earlier and documents and self.reuse_vectors):
            return documents
        vectors = {document.content: document.embedding for document in self.old.documents(earlier)}
        return [replace(document, embedding=vectors.get(document.content)) for document in documents]

    def _replace(self, before: StoredFile | None, documents: list[Document]) -> None:
        if before and self.target is self.old:
            self._outdated += before.points
        self._pending += documents
        if len(self._pending) >= _BATCH:
            self._flush()

    def _embed(self, texts: list[str]) -> list[list[float]]:
        call_if_present("warm_up", self.embedder)
        if self.reuse_vectors and not self.report["embedded"]:
            self.target.manifest.check_vectors(self.embedder, self.name)
        self.report["embedded"] += len(texts)
        return embed(self.embedder, texts, queries=False)

    def _flush(self) -> None:
        if not self._pending and not self._outdated:
            return
        texts = [document.content or "" for document in self._pending if document.embedding is None]
        vectors = iter(self.target.embedded(texts, self._embed) if texts else [])
        documents = [d if d.embedding is not None else replace(d, embedding=next(vectors)) for d in self._pending]
        if not self._has_begun:
            self._has_begun, self.target.manifest.complete = True, False
            self.target.save_manifest()
        self.target.write(documents, self._outdated)
        self._pending, self._outdated = [], []

    def _seal(self) -> None:
        manifest, files = self.target.manifest, self.target.files()
        manifest.contents = digest(sorted(_state(file) for file in files.values()))
        self.report["restricted"] = sum(bool(file.locks) for file in files.values())
        self.report["closed"] = sum([NOBODY] in _groups(file.locks) for file in files.values())
        manifest.chunks = self.report["chunks"] = sum(len(file.points) for file in files.values())
        gone = {root for root in manifest.roots if not Path(root).exists()}
        empty = gone.difference(*(holders(source, gone) for source in files))
        manifest.roots = [root for root in manifest.roots if root not in empty]
        done = self.plan.roots | self.plan.leaving
        unfinished = {path for path in manifest.unfinished if not holders(path, done)}
        unfinished |= {name for name, file in files.items() if not file.version and not holders(name, unfinished)}
        manifest.unfinished, manifest.leaving, manifest.complete = sorted(unfinished), [], not unfinished
        self.target.save_manifest()
        self.target.publish()
        for root in sorted(gone - empty):
            self._warn(root, ["it is missing, and its chunks stay; `craig index --forget` removes them"])
        for path in manifest.unfinished:
            self._warn(path, ["its update was interrupted, so searches are refused until it is indexed or forgotten"])
