"""Hit rates of the retrieval settings, beside a stock pipeline of all-MiniLM-L6-v2 over 200-word chunks."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from haystack import Document
from haystack.components.preprocessors import DocumentSplitter

from benchmarks.common import KEPT, arguments, rows, show
from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer, LocalEmbedder, LocalRanker
from haystack_integrations.components.craig._text.words import squash

Search = Callable[[str], list[Document]]
ENGLISH_RANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"


def hit_rates(search: Search, questions: list[dict[str, Any]]) -> dict[str, float]:
    start = time.perf_counter()
    found = [search(row["user_input"]) for row in questions]
    seconds = (time.perf_counter() - start) / len(questions)
    pages = [
        [d.meta["path"] in row["reference_documents"] for d in hits] for row, hits in zip(questions, found, strict=True)
    ]
    texts = [
        any(squash(row["reference"]) in squash(d.content or "") for d in hits)
        for row, hits in zip(questions, found, strict=True)
    ]
    figures = {"page first": np.mean([any(p[:1]) for p in pages]), "page in five": np.mean([any(p) for p in pages])}
    return {
        name: round(float(value), 3)
        for name, value in (figures | {"text in five": np.mean(texts), "seconds": seconds}).items()
    }


def stock(corpus: Path) -> Search:
    files = [
        Document(content=f.read_text(), meta={"path": f.relative_to(corpus).as_posix()}) for f in corpus.rglob("*.md")
    ]
    chunks = DocumentSplitter(split_by="word", split_length=200).run(files)["documents"]
    encoder = LocalEmbedder("sentence-transformers/all-MiniLM-L6-v2")._encoder()
    vectors = np.array(encoder([chunk.content for chunk in chunks]))
    return lambda query: [chunks[place] for place in np.argsort(-vectors @ encoder([query])[0])[:5]]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=["aws_docs", "xquad_en", "xquad_de"])
    parser.add_argument(
        "--settings", nargs="+", default=["stock", "dense", "bm25", "hybrid", "english reranker", "default"]
    )
    parser.add_argument("--every", type=int, default=4, help="take every Nth xquad question")
    given = parser.parse_args()
    for name in given.sets:
        corpus, where = given.data / name / "corpus", {"home": str(KEPT / name)}
        DocumentIndexer(**where).run([corpus])
        questions = rows(given.data, name)[:: given.every if name.startswith("xquad") else 1]
        for setting in given.settings:
            ranker = {"default": LocalRanker(), "english reranker": LocalRanker(ENGLISH_RANKER)}.get(setting)
            retriever = ContextRetriever(
                reranker=ranker, search=setting if setting in ("dense", "bm25") else "hybrid", **where
            )
            retriever.warm_up()
            search = stock(corpus) if setting == "stock" else lambda query, r=retriever: r.run(query)["documents"]
            show(f"{name}, {len(questions)} questions, {setting}", **hit_rates(search, questions))
            retriever.close()


if __name__ == "__main__":
    main()
