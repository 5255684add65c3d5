"""How good drafted rows are, and whether they rank search settings as people's questions do."""

from collections import Counter
from pathlib import Path
from typing import Any

from scipy.stats import kendalltau

from craig._files import digest
from haystack_integrations.components.craig.testsets import Row, read_questions

from .common import KEPT, arguments, craig_json, indexed, own_set, rows, show, write_questions

COUNTS = {"aws_docs": 40, "xquad_de": 20}
WEAK_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"  # made for paraphrases, not for search
# With the baseline, which is the default search, these are six settings: BM25 has no use for an embedder.
SETTINGS = [
    *("--vary", "retriever.reranker=null"),
    *("--vary", "retriever.search=hybrid,dense,bm25"),
    *("--vary", f"retriever.embedder.model=current,{WEAK_EMBEDDER}"),
]


def quality(name: str, drafted: list[Row]) -> None:
    """By the labels beside this file. A row that has none, as on another processor, is printed for reading."""
    labels, found = own_set("drafted_rows"), Counter[str]()
    for row in drafted:
        key = digest([row.user_input, row.reference])
        found[label := next((label for label, keys in labels.items() if key in keys), "unread")] += 1
        if label == "unread":
            source = f"{row.tag('section')}\n{' '.join(row.reference_contexts)}" if row.reference_contexts else ""
            print(f"--- {key}\nQ: {row.user_input}\nA: {row.reference}\n{source}")
    show(f"{name}, {len(drafted)} rows", share_good=found["good"] / len(drafted), **found)


def mean_ranks(testset: Path, home: list[Any], out: Path) -> dict[str, float]:
    runs = craig_json("sweep", testset, "--retrieval-only", "--metric", "mrr", *SETTINGS, *home, "--out", out)["runs"]
    means = {}
    for run in runs:
        reranker, search, embedder = run["values"].values()
        weak = ", weak embedder" * (embedder == WEAK_EMBEDDER and search != "bm25")
        means["default" if reranker else f"{search}{weak}"] = round(run["mean"], 3)
    return means


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=list(COUNTS))
    parser.add_argument("--rows-only", action="store_true", help="leave the ranking out")
    given = parser.parse_args()
    for name in given.sets:
        home, kept = indexed(given.data, name), KEPT / name
        show(name, **craig_json("draft", "--count", COUNTS[name], "--out", kept / "testset.xlsx", *home))
        quality(name, read_questions(kept / "testset.xlsx"))
        if given.rows_only:
            continue
        asked = rows(given.data, name)[:: 8 if name.startswith("xquad") else 1]
        people = write_questions(kept / "people.jsonl", asked, "reference_documents", "reference_contexts")
        ours, theirs = (mean_ranks(file, home, kept / f"ranks-{file.stem}") for file in (kept / "testset.xlsx", people))
        show(f"{name}, MRR by drafted questions", **ours)
        show(f"{name}, MRR by {len(asked)} of people's", **theirs)
        show(name, tau=float(kendalltau(list(ours.values()), [theirs[setting] for setting in ours]).statistic))


if __name__ == "__main__":
    main()
