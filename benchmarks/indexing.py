"""Indexing time beside embedding alone, a run with nothing changed, and the same on nine times the pages."""

import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.common import arguments, rows, show
from benchmarks.retrieval import hit_rates
from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer, LocalEmbedder, LocalRanker
from haystack_integrations.components.craig._index.chunks import chunk
from haystack_integrations.components.craig._readers.formats import read


def command(*words: Any) -> tuple[float, float]:
    """Seconds and peak megabytes of a fresh process."""
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *map(str, words)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{words} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def embed_alone(corpus: Path, scratch: Path) -> float:
    """Seconds that a fresh process takes to load the model and embed the same chunks."""
    fits = LocalEmbedder().fits
    texts = [
        c.text
        for f in corpus.rglob("*.md")
        for c in chunk(read(f.read_bytes(), ".md"), f.stem, DocumentIndexer().chunk_size, fits)
    ]
    (file := scratch / "chunks").write_text("\0".join(texts))
    script = (
        "from haystack_integrations.components.craig import LocalEmbedder\n"
        f"LocalEmbedder()._encoder()(open({str(file)!r}).read().split('\\0'), batch_size=16)"
    )
    return command("-c", script)[0]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--extra", action="store_true", help="then add corpus_extra.tar.gz")
    given = parser.parse_args()
    corpus = given.data / "aws_docs/corpus"
    with tempfile.TemporaryDirectory() as folder:
        home, extra = Path(folder, "home"), Path(folder, "extra")

        def index(*paths: Path) -> tuple[float, float]:
            return command("-m", "craig", "index", *paths, "--home", home)

        def search(size: str, seconds: float, megabytes: float) -> None:
            start, retriever = time.perf_counter(), ContextRetriever(reranker=LocalRanker(), home=str(home))
            chunks = retriever.describe_index()["chunks"]
            show(
                size,
                chunks=chunks,
                index_seconds=seconds,
                peak_megabytes=megabytes,
                open_seconds=time.perf_counter() - start,
            )
            retriever.warm_up()
            show(size, **hit_rates(lambda query: retriever.run(query)["documents"], rows(given.data, "aws_docs")))
            retriever.close()

        (first, memory), (again, _) = index(corpus), index(corpus)
        show("indexing", over_embedding_alone=first / embed_alone(corpus, Path(folder)), again_over_first=again / first)
        search("corpus", first, memory)
        if given.extra:
            with tarfile.open(given.data / "aws_docs/corpus_extra.tar.gz") as archive:
                archive.extractall(extra, filter="data")
            more, memory = index(extra)
            search("with the extra pages", first + more, memory)


if __name__ == "__main__":
    main()
