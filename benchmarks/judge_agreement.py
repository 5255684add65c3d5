"""How well the built-in judge agrees with labels, on questions that nothing was fitted on.

Name sets to run only those. `NAME=N` takes a seeded sample of N rows, and `NAME=all` every held-out row.
"""

import statistics
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from scipy.special import logit

import craig
from benchmarks.common import arguments, drawn, is_held_out, keep_model_outputs, own_set, show
from benchmarks.figures import doubt, figure, mean, new_words
from craig._calibrate.agreement import accuracy, auc, pearson, spearman
from haystack_integrations.components.craig import JudgeTask, Record
from haystack_integrations.components.craig._core.loop import wait
from training.examples import wrong_parts

# The rows behind the published figures. None means all that are held out.
ROWS = {
    "manuals": None,
    "how_tos": None,
    "kinds": None,
    "memerag_de": None,
    "nq301": None,
    "clapnq": None,
    "ragtruth_qa": None,
    "mtrag": 50,
    "saf": 100,
    "ragchecker_pairs": 25,
}
# The measure, the statistic, the label and the file.
LABELLED = {
    "ragtruth_qa": ("faithfulness", auc, "hallucinated", "dev"),
    "memerag_de": ("faithfulness", auc, "hallucinated", "dev"),
    "mtrag": ("faithfulness", spearman, "human_faithfulness", "dev"),
    "nq301": ("answer_correctness", accuracy, "correct", "dev"),
    "saf": ("coverage", spearman, "grade", "dev"),
    "clapnq": ("context_recall", auc, "supported", "recall"),
}


def show_doubt(title: str, labelled: Iterable[tuple[Any, bool]]) -> None:
    """For verdicts, each with whether its statement holds."""
    found = [(logit(v.get("probability", v["verdict"])), holds, v.get("unsure", False)) for v, holds in labelled]
    show(f"{title}, verdicts", **doubt(*zip(*found, strict=True)))


class Bench:
    def __init__(self, data: Path, url: str | None = None, precision: str = "auto") -> None:
        settings = {"evaluator.judge.url": url, "evaluator.judge.precision": precision}
        self.data, self.pipeline = data, craig.load_pipeline("evaluation", settings)
        self.judge: Any = self.pipeline.get_component("evaluator").judge
        keep_model_outputs(self.judge)

    def record(self, **sample: Any) -> Record:
        record: Record = self.pipeline.run({"evaluator": sample})["aggregator"]["record"]
        if failed := [found["reason"] for found in record["evidence"].values() if found["status"] == "failed"]:
            raise SystemExit(failed[0])
        return record

    def judged(self, metric: str, row: dict[str, Any], response: str = "response") -> Record:
        given = {"response": row[response], "documents": row.get("retrieved_contexts")}
        reference = None if metric == "faithfulness" else row.get("reference")
        return self.record(query=row["user_input"], reference=reference, metrics=[metric], **given)

    def score(self, metric: str, row: dict[str, Any], response: str = "response") -> float:
        if metric == "coverage":
            return self.judged("answer_correctness", row, response)["evidence"]["answer_correctness"]["coverage"]
        return self.judged(metric, row, response)["scores"][metric] or 0.0

    def labelled(self, name: str, most: int | None) -> None:
        metric, statistic, label, file = LABELLED[name]
        found = drawn(self.data, name, most, held_out=True, file=file)
        found.sort(key=lambda row: row["user_input"])  # so that the answers to one question share a reading
        labels = [not row[label] if label == "hallucinated" else row[label] for row in found]
        asked = [row["user_input"] for row in found]
        scores = [self.score(metric, row) for row in found]
        show(name, rows=len(found), questions=len(set(asked)), **{metric: figure(statistic, scores, labels, asked)})
        for other in {"baseline_ragas_faithfulness", "baseline_gpt4_correct"} & found[0].keys():
            show(name, **{other: figure(statistic, [row[other] for row in found], labels, asked)})
        if metric == "faithfulness":
            words = [-len(row["response"].split()) for row in found]
            new = [-new_words(row["response"], row["user_input"], *row["retrieved_contexts"]) for row in found]
        else:
            texts = [row["retrieved_contexts"] if metric == "context_recall" else [row["response"]] for row in found]
            words = [len(" ".join(each).split()) for each in texts]
            new = [-new_words(row["reference"], *each) for row, each in zip(found, texts, strict=True)]
        if statistic is accuracy:
            statistic = auc
            show(name, **{metric: figure(auc, scores, labels, asked)})
        show(name, length=figure(statistic, words, labels, asked), new_words=figure(statistic, new, labels, asked))
        if name == "ragtruth_qa":
            verdicts = [(row, v) for row in found for v in self.judged(metric, row)["evidence"][metric]["verdicts"]]
            show_doubt(name, ((v, not wrong_parts(row, v["statement"].split("? → ")[-1])) for row, v in verdicts))

    def ragchecker_pairs(self, most: int | None) -> None:
        found, gaps, theirs, votes = drawn(self.data, "ragchecker_pairs", most, held_out=True), [], [], []
        words, new, asked = [], [], []
        for row in found:
            lacking = [new_words(row["reference"], row[f"response_{side}"]) for side in "ab"]
            a, b = (self.score("answer_correctness", row, f"response_{side}") for side in "ab")
            gap = row["baseline_ragchecker_b"]["overall"] - row["baseline_ragchecker_a"]["overall"]
            for vote in row["human_overall_votes"]:
                gaps.append(b - a), theirs.append(gap), votes.append(vote)
                words.append(len(row["response_b"].split()) - len(row["response_a"].split()))
                new.append(lacking[0] - lacking[1]), asked.append(row["user_input"])
        columns = {"answer_correctness": gaps, "ragchecker": theirs, "length": words, "new_words": new}
        show("ragchecker_pairs", pairs=len(found), **{n: figure(pearson, x, votes, asked) for n, x in columns.items()})

    def manuals(self, most: int | None, name: str = "manuals") -> None:
        right, wrong, items = [], [], own_set(f"{name}_unseen")[:most]
        for item in items:
            sample = {"query": item["question"], "documents": item["chunks"], "reference": item["reference"]}
            right.append(self.record(**sample, response=item["right"]))
            # Without relevancy, which could only add a finding.
            metrics = ["answer_correctness", "context_recall", "faithfulness"]
            wrong.append(self.record(**sample, response=item["wrong"], metrics=metrics))
        groups = dict.fromkeys(item[key] for key in ("language", "kind") for item in items if key in item)
        for group in (*groups, "all"):
            chosen = [place for place, item in enumerate(items) if group in ("all", item["language"], item.get("kind"))]
            good, bad = ([side[place] for place in chosen] for side in (right, wrong))
            show(
                f"{name}, {group}",
                questions=len(good),
                right_healthy=figure(mean, [not r["diagnosis"] for r in good], chosen),
                wrong_healthy=figure(mean, [not r["diagnosis"] for r in bad], chosen),
                recall_1=statistics.fmean(r["scores"]["context_recall"] == 1 for r in good),
                relevant=statistics.fmean(r["scores"]["answer_relevancy"] >= 0.4 for r in good),
            )
        both, labels = [*right, *wrong], [1] * len(right) + [0] * len(wrong)
        columns = {
            "faithfulness": [r["scores"]["faithfulness"] for r in both],
            "length": [-len(r["response"].split()) for r in both],
            "new_words": [-new_words(r["response"], r["user_input"], *r["retrieved_contexts"]) for r in both],
        }
        show(name, **{key: figure(auc, x, labels, [r["user_input"] for r in both]) for key, x in columns.items()})
        # Which statement of a longer wrong answer is the false one is not labelled.
        told = [
            (record["evidence"]["faithfulness"]["verdicts"], holds) for record, holds in zip(both, labels, strict=True)
        ]
        show_doubt(name, ((v, holds) for verdicts, holds in told if holds or len(verdicts) == 1 for v in verdicts))

    def how_tos(self, most: int | None) -> None:
        self.manuals(most, "how_tos")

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
