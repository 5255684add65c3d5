"""How good drafted rows are, and whether they rank search settings as people's questions do."""

from collections import Counter
from dataclasses import asdict
from statistics import fmean
from typing import Any

import numpy as np
from scipy.stats import kendalltau

from benchmarks.common import KEPT, arguments, craig_json, indexed, own_set, rows, show, write_questions
from craig import load_run
from craig._core.files import digest
from haystack_integrations.components.craig.testsets import Row, read_questions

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


def tau(first: np.ndarray, second: np.ndarray) -> float:
    """Each has a row for each setting, and a column for each question."""
    return float(kendalltau(first.mean(axis=1), second.mean(axis=1)).statistic)


def ranking(name: str, questions: list[dict[str, Any]], home: list[Any]) -> None:
    """One sweep over both kinds of question."""
    fields = "reference", "reference_documents", "reference_contexts", "model_drafted"
    testset = write_questions(KEPT / name / "both.jsonl", questions, *fields)
    how = ["--retrieval-only", "--metric", "mrr", "--out", KEPT / name / "ranks"]
    drafted: dict[str, list[float]] = {}
    people: dict[str, list[float]] = {}
    for run in craig_json("sweep", testset, *how, *SETTINGS, *home)["runs"]:
        reranker, search, embedder = run["values"].values()
        setting = (
            "default" if reranker else search + ", weak embedder" * (embedder == WEAK_EMBEDDER and search != "bm25")
        )
        records = sorted(load_run(run["run"]).records(), key=lambda record: record["user_input"])
        for kind, ranks in ((True, drafted), (False, people)):
            ranks[setting] = [r["scores"]["mrr"] for r in records if r.get("model_drafted", False) == kind]
    for setting in drafted:
        show(f"{name}, {setting}", drafted=fmean(drafted[setting]), people=fmean(people[setting]))
    ours, theirs = (np.array(list(ranks.values())) for ranks in (drafted, people))
    draw = np.random.default_rng(0)
    halves = [tau(*np.array_split(draw.permutation(theirs, axis=1), 2, axis=1)) for _ in range(1000)]
    show(name, tau=tau(ours, theirs), between_halves_of_people=fmean(halves))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=list(COUNTS))
    given = parser.parse_args()
    for name in given.sets:
        home, kept = indexed(given.data, name), KEPT / name
        show(name, **craig_json("draft", "--count", COUNTS[name], "--out", kept / "testset.xlsx", *home))
        quality(name, drafted := read_questions(kept / "testset.xlsx"))
        if name == "aws_docs":  # on xquad nearly every setting finds nearly everything
            ranking(name, [*(asdict(row) for row in drafted if not row.unanswerable), *rows(given.data, name)], home)


if __name__ == "__main__":
    main()
