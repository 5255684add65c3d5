"""Hit rates of the retrieval settings, beside a stock pipeline of all-MiniLM-L6-v2 over 200-word chunks."""

import contextlib
import tarfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from haystack import Document, component
from haystack.components.preprocessors import DocumentSplitter

from benchmarks.common import KEPT, arguments, own_set, rows, show
from craig._sweep.choice import choosing_part
from haystack_integrations.components.craig import ContextRetriever, DocumentIndexer, LocalEmbedder, LocalRanker
from haystack_integrations.components.craig._text.words import question_key, squash

Search = Callable[[str], list[Document]]
Questions = list[dict[str, Any]]
EXTRA, ENGLISH_RANKER = "aws_docs_extra", "cross-encoder/ms-marco-MiniLM-L6-v2"


@component
class PlainRanker:
    """The reranker alone, on the chunks as they are."""

    @component.output_types(documents=list[Document])
    def run(self, query: str, documents: list[Document], top_k: int) -> dict[str, list[Document]]:
        return LocalRanker().run(query, documents, top_k)


def indexed(data: Path, name: str) -> tuple[list[Path], dict[str, Any]]:
    """A set's folders, and where their index is kept."""
    folders, where = [data / name.removesuffix("_extra") / "corpus"], {"home": str(KEPT / name)}
    if name == EXTRA:
        folders.append(KEPT / name / "corpus_extra")
        if not folders[1].exists():
            with tarfile.open(data / "aws_docs/corpus_extra.tar.gz") as archive:
                archive.extractall(KEPT / name, filter="data")
    DocumentIndexer(**where).run(list(folders))
    return folders, where


def parts(data: Path, name: str, every: int, *, own: bool) -> Iterator[tuple[str, Questions]]:
    """The questions of `aws_docs` are divided as `craig sweep` divides them."""
    questions = rows(data, name.removesuffix("_extra"))
    yield "all", questions[:: every if name.startswith("xquad") else 1]
    if name == EXTRA:
        choosing = choosing_part([row["user_input"] for row in questions], 0)
        yield "confirming", [row for row in questions if question_key(row["user_input"]) not in choosing]
    if name == EXTRA and own:
        written: Any = own_set("aws_questions")
        yield "model-written", [{"user_input": text, "reference_documents": pages} for text, pages in written.items()]


def hit_rates(search: Search, questions: Questions) -> dict[str, float]:
    start = time.perf_counter()
    found = [(row, search(row["user_input"])) for row in questions]
    seconds = (time.perf_counter() - start) / len(questions)
    pages = [[hit.meta["path"] in row["reference_documents"] for hit in hits] for row, hits in found]
    texts = [
        any(squash(row["reference"]) in squash(hit.content or "") for hit in hits)
        for row, hits in found
        if "reference" in row
    ]
    figures = {"page first": np.mean([any(p[:1]) for p in pages]), "page in five": np.mean([any(p) for p in pages])}
    figures |= {"text in five": np.mean(texts)} if texts else {}
    return {name: round(float(value), 3) for name, value in (figures | {"seconds": seconds}).items()}


def stock(folders: list[Path]) -> Search:
    files = [
        Document(content=file.read_text(), meta={"path": file.relative_to(folder).as_posix()})
        for folder in folders
        for file in folder.rglob("*.md")
    ]
    chunks = DocumentSplitter(split_by="word", split_length=200).run(files)["documents"]
    encoder = LocalEmbedder("sentence-transformers/all-MiniLM-L6-v2")._encoder()
    vectors = np.array(encoder([chunk.content for chunk in chunks]))
    return lambda query: [chunks[place] for place in np.argsort(-vectors @ encoder([query])[0])[:5]]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=["aws_docs", EXTRA, "xquad_en", "xquad_de"])
    parser.add_argument(
        "--settings", nargs="+", default=["stock", "dense", "bm25", "hybrid", "plain", "english", "default"]
    )
    parser.add_argument("--every", type=int, default=4, help="take every Nth xquad question")
    parser.add_argument("--own", action="store_true", help="also ask the model-written questions")
    given = parser.parse_args()
    for name in given.sets:
        folders, where = indexed(given.data, name)
        for setting in given.settings:
            ranker = {"default": LocalRanker(), "plain": PlainRanker(), "english": LocalRanker(ENGLISH_RANKER)}.get(
                setting
            )
            kind = setting if setting in ("dense", "bm25") else "hybrid"
            with contextlib.closing(ContextRetriever(reranker=ranker, search=kind, **where)) as retriever:
                retriever.run("Are the models loaded?")
                search = stock(folders) if setting == "stock" else lambda query, r=retriever: r.run(query)["documents"]
                for part, questions in parts(given.data, name, given.every, own=given.own):
                    show(f"{name}, {part}, {len(questions)} questions, {setting}", **hit_rates(search, questions))


if __name__ == "__main__":
    main()
