"""`craig init`, `craig index` and `craig chunks`."""

from argparse import Namespace
from pathlib import Path
from typing import Any, cast

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.graphs import IndexReport, shipped_graphs, update_index

from .._core.files import write_whole
from .._load.loading import describe_indexer
from .options import options, overrides
from .terminal import note, progress_bar, say, say_json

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


def index(source: str, settings: dict[str, Any], arguments: Namespace, **inputs: Any) -> IndexReport:
    with progress_bar("Indexing") as bar:
        report = update_index(describe_indexer(source, settings, options(arguments)), **inputs, progress=bar)
    for file in report["skipped"]:
        note(f"Skipped {file['path']}: {file['reason']}.{' Its old chunks stay.' * file['kept_old_chunks']}")
    for warning in report["warnings"]:
        note(f"Warning for {warning['path']}: {warning['reason']}.")
    return report


def run_index(arguments: Namespace) -> int:
    paths = {"paths": [], "forget": arguments.paths} if arguments.forget else {"paths": arguments.paths}
    how = {"rebuild": arguments.rebuild, "prune": arguments.prune}
    report = index(arguments.pipeline or "indexing", overrides(arguments), arguments, **paths, **how)
    if arguments.json:
        say_json(report)
    else:
        counts = ", ".join(f"{report.get(name)} {name}" for name in ("added", "updated", "unchanged", "removed"))
        kinds = f" ({', '.join(report['ignored_types'])})" if report["ignored_types"] else ""
        others = f", {report['ignored']} of other types passed over{kinds}" if report["ignored"] else ""
        say(f"Files: {counts}, {len(report['skipped'])} skipped{others}.")
        say(f"Chunks: {report['embedded']} embedded, {report['chunks']} in the index.")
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
    for warning in preview["warnings"]:
        note(f"Warning for {arguments.file}: {warning}.")
    return 0
