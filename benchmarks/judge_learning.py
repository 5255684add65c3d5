"""What `craig calibrate --fit` gains from 50 and from 200 labels of `summedits`, which the shipped heads never saw.

The labels come from some documents, and the gain is measured on the others.
"""

import random
from pathlib import Path
from typing import Any
from unittest import mock

import craig
from benchmarks.common import KEPT, arguments, rows, show, write_questions
from benchmarks.figures import figure, new_words
from benchmarks.judge_agreement import Bench
from craig._calibrate import fitting
from craig._calibrate.agreement import accuracy, auc
from craig._calibrate.fitting import _objection
from haystack_integrations.components.craig.judges.builtin._heads import read_heads

SIZES, TESTED = (50, 200), 130


def note_only(*arguments: Any, **named: Any) -> None:
    """A head is measured even where the command would not write it."""
    show("the command", objects=_objection(*arguments, **named))


def main(data: Path) -> None:
    found = sorted(rows(data, "summedits"), key=lambda row: (len(row["retrieved_contexts"][0]), row["group"]))
    found = found[: max(SIZES) + TESTED + 20]  # the shortest documents, which are the quickest to read
    documents = list(dict.fromkeys(row["group"] for row in found))
    for row in found:  # the set has no questions, and `--fit` leaves out by question
        row["user_input"] = f"What does document {documents.index(row['group'])} say?"
    random.Random(0).shuffle(documents)
    found.sort(key=lambda row: documents.index(row["group"]))
    taught = found[: max(SIZES)]
    tested = [row for row in found if row["group"] not in {row["group"] for row in taught}]
    labels, groups, bench = [row["supported"] for row in tested], [row["group"] for row in tested], Bench(data)

    def measure(name: str, **more: Any) -> None:
        verdicts = [bench.judged("faithfulness", row)["evidence"]["faithfulness"]["verdicts"] for row in tested]
        lowest = [min((v.get("probability", v["verdict"]) for v in each), default=0) for each in verdicts]
        show(name, **more, **{each.__name__: figure(each, lowest, labels, groups) for each in (accuracy, auc)})

    words = [-len(row["response"].split()) for row in tested]
    new = [-new_words(row["response"], *row["retrieved_contexts"]) for row in tested]
    show("baselines", length=figure(auc, words, labels, groups), new_words=figure(auc, new, labels, groups))
    measure("the shipped head", rows=len(tested), documents=len(set(groups)))
    for size in SIZES:
        chosen = sorted(random.Random(0).sample(taught, size), key=lambda row: row["group"])
        file = write_questions(KEPT / "labels.jsonl", chosen, "response", "retrieved_contexts", "supported")
        with mock.patch.object(fitting, "_objection", note_only):
            fit = craig.calibrate(bench.pipeline, file, label="supported", fit=KEPT / f"head_{size}")["fit"]
        bench.judge._models.heads = read_heads(fit["written"])
        measure(f"{size} labels", before=fit["before"], after=fit["after"])


if __name__ == "__main__":
    main(arguments(__doc__).parse_args().data)
