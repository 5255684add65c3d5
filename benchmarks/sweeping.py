"""A sweep's time beside that of separate commands, and a sweep for a better default on nine times the pages."""

import itertools
import tarfile
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.common import KEPT, arguments, craig_json, indexed, rows, show, write_questions

BY_RANKS = ["--retrieval-only", "--metrics", "mrr"]
GRIDS = {
    "reranked": {"retriever.search": ["hybrid", "dense", "bm25"], "retriever.candidates": ["10", "20"]},
    "not reranked": {
        "retriever.search": ["hybrid", "dense", "bm25"],
        "retriever.top_k": ["5", "10"],
    },
}
FOR_A_DEFAULT = {
    "retriever.search": ["hybrid", "bm25", "dense"],
    "retriever.candidates": ["20", "40"],
    "retriever.reranker": ["current", "null"],
}


def varied(grid: dict[str, list[str]]) -> list[str]:
    return [f"--vary={key}={','.join(values)}" for key, values in grid.items()]


def speed(name: str, testset: Path, flags: list[Any]) -> None:
    """The baseline is one of the six."""
    grid, flags = GRIDS[name], [*flags, *BY_RANKS, *["--set=retriever.reranker=null"] * (name == "not reranked")]
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        runs = craig_json("sweep", testset, *flags, *varied(grid), "--out", Path(folder, "sweep"))["runs"]
        middle, alone = time.perf_counter(), {}
        for values in itertools.product(*grid.values()):
            settings = [f"--set={key}={value}" for key, value in zip(grid, values, strict=True)]
            run = craig_json("eval", testset, *flags, *settings, "--out", Path(folder, "-".join(values)))
            alone[values] = run["metrics"]["mrr"]["mean"]
        sweep, separate = middle - start, time.perf_counter() - middle
    same = alone == {tuple(map(str, run["values"].values())): run["mean"] for run in runs}
    show(name, sweep_seconds=sweep, separate_seconds=separate, ratio=sweep / separate, same_scores=same)


def better_default(data: Path, testset: Path) -> None:
    kept = KEPT / "aws_docs_extra"
    with tarfile.open(data / "aws_docs/corpus_extra.tar.gz") as archive:
        archive.extractall(kept, filter="data")
    craig_json("index", data / "aws_docs/corpus", kept / "corpus_extra", "--home", kept)
    result = craig_json("sweep", testset, *BY_RANKS, *varied(FOR_A_DEFAULT), "--home", kept, "--out", kept / "sweep")
    for run in result["runs"]:
        figures = {name: run[name] for name in ("choosing", "confirming", "seconds")}
        show(Path(run["run"]).name, **figures, **run["scores"])
    print(result["conclusion"])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--parts", nargs="+", default=[*GRIDS, "default"], choices=[*GRIDS, "default"])
    parser.add_argument("--every", type=int, default=2, help="rerank for every Nth question when timing")
    given = parser.parse_args()
    for part in given.parts:
        questions = rows(given.data, "aws_docs")[:: given.every if part == "reranked" else 1]
        testset = write_questions(KEPT / "aws_docs/people.jsonl", questions, "reference_documents")
        if part == "default":
            better_default(given.data, testset)
        else:
            speed(part, testset, indexed(given.data, "aws_docs"))


if __name__ == "__main__":
    main()
