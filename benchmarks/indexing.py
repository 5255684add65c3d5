"""Indexing time beside embedding alone, and a run with nothing changed."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.common import arguments, show
from haystack_integrations.components.craig import DocumentIndexer, LocalEmbedder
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
    corpus = arguments(__doc__).parse_args().data / "aws_docs/corpus"
    with tempfile.TemporaryDirectory() as folder:
        (first, memory), (again, _) = (command("-m", "craig", "index", corpus, "--home", folder) for _ in range(2))
        alone = embed_alone(corpus, Path(folder))
    show(
        "indexing", seconds=first, megabytes=memory, over_embedding_alone=first / alone, again_over_first=again / first
    )


if __name__ == "__main__":
    main()
