"""A local index of 100,000 chunks beside Qdrant's client on the same folder: opening, searching, and a live update.

The chunks are those of `aws_docs` with its extra pages, repeated under other names with slightly moved vectors.
"""

import contextlib
import itertools
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from haystack import Document
from qdrant_client import QdrantClient, models

from benchmarks.common import arguments, rows, show
from benchmarks.retrieval import EXTRA, indexed
from haystack_integrations.components.craig import ContextRetriever, LocalEmbedder
from haystack_integrations.components.craig._index.bm25 import query_vector
from haystack_integrations.components.craig._index.local.draft import Draft
from haystack_integrations.document_stores.qdrant import converters

DENSE, SPARSE = converters.DENSE_VECTORS_NAME, converters.SPARSE_VECTORS_NAME


def copies(real: Draft) -> Iterator[Document]:
    draw, files = np.random.default_rng(0), real.files()
    for number, stored in itertools.product(range(100), files.values()):
        for chunk in real.documents(stored):
            vector = (np.array(chunk.embedding) + draw.normal(0, 0.002, len(chunk.embedding or ()))).tolist()
            names = {key: f"{chunk.meta[key]}.{number}" for key in ("source", "path")}
            yield replace(chunk, id=f"{chunk.id}{number}", embedding=vector, meta=chunk.meta | names)


def write_format_1(client: QdrantClient, real: Draft, count: int) -> None:
    client.create_collection(
        "manuals",
        {DENSE: models.VectorParams(size=384, distance=models.Distance.COSINE)},
        {SPARSE: models.SparseVectorParams(modifier=models.Modifier.IDF)},
        metadata={"craig": real.manifest.stored() | {"format_version": 1, "chunks": count}},
    )
    chunks = itertools.islice(copies(real), count)
    while batch := list(itertools.islice(chunks, 5000)):
        client.upsert(
            "manuals", converters.convert_haystack_documents_to_qdrant_points(batch, use_sparse_embeddings=True)
        )


def timed(work: Callable[..., Any], *inputs: Any) -> float:
    start = time.perf_counter()
    work(*inputs)
    return time.perf_counter() - start


def qdrant_seconds(folder: Path, questions: list[str]) -> tuple[float, float]:
    """To open the folder, and for a search with the query's embedding."""
    start, embedder = time.perf_counter(), LocalEmbedder()
    with contextlib.closing(QdrantClient(path=str(folder))) as client:
        opening = time.perf_counter() - start

        def search(query: str) -> None:
            indices, values = query_vector(query)
            asked = {
                DENSE: embedder.run(query)["embedding"],
                SPARSE: models.SparseVector(indices=indices, values=values),
            }
            both = [models.Prefetch(query=vector, using=name, limit=40) for name, vector in asked.items()]
            client.query_points("manuals", models.FusionQuery(fusion=models.Fusion.RRF), prefetch=both, limit=20)

        return opening, statistics.median(timed(search, query) for query in questions[:15])


def in_a_new_process(home: str) -> dict[str, float]:
    """The whole of `craig search`. A child's own peak of memory is read, since it inherits that which wait4 tells."""
    words = ["search", "pump", "--home", home, "--set", "retriever.reranker=null"]
    script = f"from craig._cli.main import main; main({words}); print(open('/proc/self/status').read())"
    start, told = time.perf_counter(), subprocess.check_output([sys.executable, "-c", script], text=True)
    return {"seconds": time.perf_counter() - start, "megabytes": int(told.partition("VmHWM:")[2].split()[0]) / 1024}


def during_an_update(retriever: ContextRetriever, home: Path, questions: list[str], animals: str) -> dict[str, float]:
    (page := home / f"{animals}.md").write_text(f"The {animals} are fed at noon.")
    start, times, asked = time.perf_counter(), [], itertools.cycle(questions)
    update = [sys.executable, "-m", "craig", "index", str(page), "--home", str(home)]
    with subprocess.Popen(update, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            times.append(timed(retriever.run, next(asked)))
    seconds = time.perf_counter() - start
    assert retriever.run(f"When are {animals} fed?")["documents"][0].meta["path"] == page.name
    return {"update_seconds": seconds, "searches": len(times), "slowest_seconds": max(times)}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--chunks", type=int, default=100_000)
    given = parser.parse_args()
    warnings.simplefilter("ignore")
    questions, kept = [row["user_input"] for row in rows(given.data, "aws_docs")], indexed(given.data, EXTRA)[1]["home"]
    with tempfile.TemporaryDirectory() as home:
        real, folder = Draft.of_published(Path(kept, "index/manuals.sqlite").resolve(), "manuals"), Path(home, "index")
        with contextlib.closing(real), contextlib.closing(QdrantClient(path=str(folder))) as client:
            write_format_1(client, real, given.chunks)
        opening, searching = qdrant_seconds(folder, questions)
        show("Qdrant's client", open_seconds=opening, search_milliseconds=1000 * searching)
        for name in ("a new process, which converts the index", "a later one"):
            show(name, **in_a_new_process(home))
        with contextlib.closing(ContextRetriever(home=home)) as retriever:
            own = timed(retriever.warm_up), statistics.median(timed(retriever.run, query) for query in questions)
            size = (folder / "manuals.sqlite").stat().st_size / 1e6
            show("ours", open_seconds=own[0], search_milliseconds=1000 * own[1], file_megabytes=size)
            show("ours over Qdrant's client", opening=own[0] / opening, searching=own[1] / searching)
            for name, animals in (("adds a page and removes format 1", "quokkas"), ("adds another", "wombats")):
                show(f"while another process {name}", **during_an_update(retriever, Path(home), questions, animals))


if __name__ == "__main__":
    main()
