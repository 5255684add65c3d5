"""`craig init`, `craig index` and `craig chunks`."""

from argparse import Namespace
from pathlib import Path
from typing import Any, cast

from haystack_integrations.components.craig.errors import CraigError, InputError, ServiceError
from haystack_integrations.components.craig.graphs import GraphDescription, IndexReport, shipped_graphs, update_index
from haystack_integrations.components.craig.rights import EVERYONE

from .._core.files import write_whole
from .._load.loading import describe_indexer
from .options import groups, options, overrides
from .terminal import note, progress_bar, say, say_json
from .waiting import step

SAMPLE = Path(__file__).parent.parent / "sample"


def run_init(arguments: Namespace) -> int:
    folder = Path(arguments.folder)
    files = {f"{name}.yaml": text for name, text in shipped_graphs().items()}
    for file in (SAMPLE / "testset.csv", *sorted(SAMPLE.glob("manual/*.md"))):
        files[file.relative_to(SAMPLE).as_posix()] = file.read_text(encoding="utf-8")
    kept = [name for name in files if (folder / name).exists()]
    written = [str(write_whole(folder / name, text)) for name, text in files.items() if name not in kept]
    if arguments.json:
        say_json({"written": written, "kept": kept})
        return 0
    say(
        f"Wrote {len(written)} files to {folder}: four graphs, testset.csv and its manual."
        if not kept
        else f"Wrote {len(written)} files to {folder}, and left {len(kept)} that were already there."
    )
    say(f"Next:\n  craig index {folder / 'manual'} --pipeline {folder / 'indexing.yaml'}")
    say(f"  craig eval {folder / 'testset.csv'} --pipeline {folder / 'rag.yaml'} --out runs/baseline")
    return 0


def index(graph: GraphDescription, **inputs: Any) -> IndexReport:
    with progress_bar("Indexing") as bar:
        report = update_index(graph, **inputs, progress=bar)
    for file in report["skipped"]:
        note(f"Skipped {file['path']}: {file['reason']}.{' Its old chunks stay.' * file['kept_old_chunks']}")
    for warning in report["warnings"]:
        note(f"Warning for {warning['path']}: {warning['reason']}.")
    return report


def _readers(arguments: Namespace) -> list[str] | None:
    given = groups(arguments)
    if sum([given is not None, arguments.open, arguments.forget]) > 1:
        raise InputError("--groups, --open and --forget each say something else of these paths. Give one of them.")
    if given == []:
        raise InputError("--groups names no group. Name one, or give --open to let everyone read.")
    return [EVERYONE] if arguments.open else given


def _sources(graph: GraphDescription) -> list[Any]:
    parts = dict(list(graph.data["components"].items())[1:])
    sources: list[Any] = [part for _, part in GraphDescription({"components": parts}).build().walk()] if parts else []
    if len({source.mirror for source in sources}) < len(sources):
        raise InputError("Two sources have the same address. Drop one, or give each its own `name`.")
    return sources


def _fetched(sources: list[Any], *, prune: bool) -> tuple[list[Path], list[CraigError]]:
    """One source that fails does not hold up the others."""
    paths, failures = [], []
    for source in sources:
        step(f"Listing the pages of {source.url}")
        try:
            with progress_bar("Fetching") as bar:
                paths += source.run(prune, bar)["paths"]
        except CraigError as error:
            failures.append(error)
    return paths, failures


def _say_report(report: IndexReport) -> None:
    counts = ", ".join(f"{report.get(name)} {name}" for name in ("added", "updated", "unchanged", "removed"))
    kinds = f" ({', '.join(report['ignored_types'])})" if report["ignored_types"] else ""
    others = f", {report['ignored']} of other types passed over{kinds}" if report["ignored"] else ""
    say(f"Files: {counts}, {len(report['skipped'])} skipped{others}.")
    say(f"Chunks: {report['embedded']} embedded, {report['chunks']} in the index.")
    if report["restricted"] or report["rights_changed"]:
        closed = f", {report['closed']} of them closed to all" * bool(report["closed"])
        say(f"Rights: {report['rights_changed']} changed, {report['restricted']} restricted in the index{closed}.")


def run_index(arguments: Namespace) -> int:
    graph = describe_indexer(arguments.pipeline or "indexing", overrides(arguments), options(arguments))
    readers, sources, failures = _readers(arguments), _sources(graph), list[CraigError]()
    if not (arguments.paths or sources):
        raise InputError("Name a file or folder, or a wiki with --mediawiki, --confluence or --sitemap.")
    if address := next((path for path in arguments.paths if path.startswith(("http://", "https://"))), None):
        raise InputError(f"{address} is no path. Put --mediawiki, --confluence or --sitemap before it.")
    if arguments.forget:
        paths, forget = [], [*arguments.paths, *(source.mirror for source in sources)]
    else:
        mirrors, failures = _fetched(sources, prune=arguments.prune)
        paths, forget = [*arguments.paths, *mirrors], []
    for failure in failures[:-1]:
        note(f"Error: {failure}")
    if not (paths or forget):
        raise failures[-1]
    report = index(graph, paths=paths, forget=forget, rebuild=arguments.rebuild, prune=arguments.prune, groups=readers)
    for source in sources if arguments.forget else ():
        source.mirror.unlink(missing_ok=True)
    say_json(report) if arguments.json else _say_report(report)
    if failures:
        raise failures[-1]
    if report["failed"]:
        raise ServiceError(f"{report['failed']} of the pages could not be fetched. The same command tries them again.")
    if arguments.strict and (files := {file["path"] for file in (*report["skipped"], *report["warnings"])}):
        raise InputError(
            f"{len(files)} file{'s were' if len(files) > 1 else ' was'} not indexed whole, as named above. "
            "Mend what is named, or leave out --strict."
        )
    return 0


def run_chunks(arguments: Namespace) -> int:
    graph = describe_indexer(arguments.pipeline or "indexing", overrides(arguments), options(arguments))
    ((_, indexer),) = graph.build().walk()
    preview = cast("Any", indexer).preview(arguments.file)
    if arguments.json:
        say_json(preview)
    for number, chunk in enumerate(() if arguments.json else preview["chunks"], start=1):
        place = f", page {chunk['page']}" if chunk["page"] else f", #{chunk['anchor']}" if chunk["anchor"] else ""
        say(f"── Chunk {number} of {len(preview['chunks'])}{place}", "bold")
        say(f"{chunk['text']}\n")
    if preview["groups"] and not arguments.json:
        say(f"Its front matter lets only these groups read it: {', '.join(preview['groups'])}")
    for warning in preview["warnings"]:
        note(f"Warning for {arguments.file}: {warning}.")
    return 0
