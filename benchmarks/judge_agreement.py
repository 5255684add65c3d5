"""How well the built-in judge agrees with labels, on questions that nothing was fitted on.

Name sets to run only those. `NAME=N` takes a seeded sample of N rows, and `NAME=all` every held-out row.
"""

import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import craig
from craig._agreement import Statistic, accuracy, auc, estimate, pearson, spearman
from haystack_integrations.components.craig import JudgeTask, Record
from haystack_integrations.components.craig._loop import wait

from .common import arguments, drawn, is_held_out, keep_model_outputs, own_set, show

# The rows behind the published figures. None means all that are held out.
ROWS = {
    "manuals": None,
    "kinds": None,
    "memerag_de": None,
    "nq301": None,
    "clapnq": None,
    "ragtruth_qa": None,
    "mtrag": 50,
    "ragchecker_pairs": 25,
}


def figure(statistic: Statistic, scores: Sequence[float], labels: Sequence[float]) -> str:
    found: Any = estimate(statistic, scores, labels)
    low, high = found["interval"] or (float("nan"),) * 2
    return f"{statistic.__name__} {found['value']:.3f} ({low:.2f} to {high:.2f})"


class Bench:
    def __init__(self, data: Path, url: str | None = None) -> None:
        self.data, self.pipeline = data, craig.load_pipeline("evaluation", {"evaluator.judge.url": url})
        self.judge: Any = self.pipeline.get_component("evaluator").judge
        keep_model_outputs(self.judge)

    def record(self, **sample: Any) -> Record:
        record: Record = self.pipeline.run({"evaluator": sample})["aggregator"]["record"]
        if failed := [found["reason"] for found in record["evidence"].values() if found["status"] == "failed"]:
            raise SystemExit(failed[0])
        return record

    def score(self, metric: str, row: dict[str, Any], response: str = "response") -> float:
        given = {"response": row[response], "documents": row.get("retrieved_contexts")}
        record = self.record(query=row["user_input"], reference=row.get("reference"), metrics=[metric], **given)
        return record["scores"][metric] or 0.0

    def labelled(self, name: str, most: int | None) -> None:
        metric, statistic, label, file = {
            "ragtruth_qa": ("faithfulness", auc, "hallucinated", "dev"),
            "memerag_de": ("faithfulness", auc, "hallucinated", "dev"),
            "mtrag": ("faithfulness", spearman, "human_faithfulness", "dev"),
            "nq301": ("answer_correctness", accuracy, "correct", "dev"),
            "clapnq": ("context_recall", auc, "supported", "recall"),
        }[name]
        found = drawn(self.data, name, most, held_out=True, file=file)
        labels = [not row[label] if label == "hallucinated" else row[label] for row in found]
        scores = [self.score(metric, row | {"reference": None} if metric == "faithfulness" else row) for row in found]
        show(name, rows=len(found), **{metric: figure(statistic, scores, labels)})
        for other in {"baseline_ragas_faithfulness", "baseline_gpt4_correct"} & found[0].keys():
            show(name, **{other: figure(statistic, [row[other] for row in found], labels)})

    def ragchecker_pairs(self, most: int | None) -> None:
        found, gaps, theirs, votes = drawn(self.data, "ragchecker_pairs", most, held_out=True), [], [], []
        for row in found:
            a, b = (self.score("answer_correctness", row, f"response_{side}") for side in "ab")
            gap = row["baseline_ragchecker_b"]["overall"] - row["baseline_ragchecker_a"]["overall"]
            for vote in row["human_overall_votes"]:
                gaps.append(b - a), theirs.append(gap), votes.append(vote)
        ours, ragchecker = figure(pearson, gaps, votes), figure(pearson, theirs, votes)
        show("ragchecker_pairs", pairs=len(found), answer_correctness=ours, ragchecker=ragchecker)

    def manuals(self, most: int | None) -> None:
        right, wrong, items = [], [], own_set("manuals_unseen")[:most]
        for item in items:
            sample = {"query": item["question"], "documents": item["chunks"], "reference": item["reference"]}
            right.append(self.record(**sample, response=item["right"]))
            # Without relevancy, which could only add a finding.
            wrong.append(
                self.record(
                    **sample, response=item["wrong"], metrics=["answer_correctness", "context_recall", "faithfulness"]
                )
            )
        for lang in ("en", "de", None):
            good, bad = (
                [r for r, i in zip(side, items, strict=True) if lang in (None, i["language"])]
                for side in (right, wrong)
            )
            faithful = [(r["scores"]["faithfulness"] >= 0.6) == ok for ok, side in ((1, good), (0, bad)) for r in side]
            show(
                f"manuals, {lang or 'both languages'}",
                questions=len(good),
                right_healthy=statistics.fmean(not r["diagnosis"] for r in good),
                wrong_healthy=statistics.fmean(not r["diagnosis"] for r in bad),
                faithfulness_right=statistics.fmean(faithful),
                recall_1=statistics.fmean(r["scores"]["context_recall"] == 1 for r in good),
                relevant=statistics.fmean(r["scores"]["answer_relevancy"] >= 0.4 for r in good),
            )
        contradicted = (
            statistics.fmean(bool(r["evidence"]["answer_correctness"].get("contradicted")) for r in side)
            for side in (right, wrong)
        )
        show("manuals, said to contradict the reference", **dict(zip(("right", "wrong"), contradicted, strict=True)))
        verdicts = [
            (verdict.get("unsure", False), verdict["verdict"] != ok)
            for ok, side in ((1, right), (0, wrong))
            for record in side
            for metric in ("faithfulness", "answer_correctness")
            for verdict in record["evidence"][metric]["verdicts"]
            if verdict.get("label") != "FN"
        ]
        for unsure in (True, False):
            errors = [error for marked, error in verdicts if marked == unsure]
            show(f"manuals, {'unsure' if unsure else 'other'} verdicts", count=len(errors), mistaken=sum(errors))

    def kinds(self, most: int | None) -> None:
        """Each sentence follows a plain claim, as a caveat or a pleasantry would."""
        found, told = [item for item in own_set("sentence_kinds") if is_held_out(item["text"])][:most], []
        for item in found:
            text = f"The device weighs about twelve kilograms without its stand.\n\n{item['text']}"
            kinds = [part.kind for part in wait(self.judge.kinds(text, JudgeTask(item["question"])))][1:]
            told.append(((kinds or ["pleasantry"])[0], item["kind"]))
        show(
            "sentence kinds",
            sentences=len(told),
            kind_right=statistics.fmean(ours == label for ours, label in told),
            claim_or_not_right=statistics.fmean((ours == "claim") == (label == "claim") for ours, label in told),
        )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("sets", nargs="*", metavar="NAME[=N]", default=list(ROWS))
    parser.add_argument("--url", help="an OpenAI-compatible server that runs the judge's model")
    given = parser.parse_args()
    bench = Bench(given.data, given.url)
    for name, _, size in (choice.partition("=") for choice in given.sets):
        most = None if size == "all" else int(size) if size else ROWS[name]
        getattr(bench, name)(most) if hasattr(bench, name) else bench.labelled(name, most)


if __name__ == "__main__":
    main()
