"""The embedded default on `aws_docs`: scores, time per stage and peak memory."""

import json
import resource
import statistics
from pathlib import Path

import craig
from haystack_integrations.components.craig import DocumentIndexer

from .common import KEPT, arguments, rows, show


def main(data: Path, every: int) -> None:
    home = str(KEPT / "aws_docs")
    DocumentIndexer(home=home).run([data / "aws_docs/corpus"])
    (questions := KEPT / "aws_questions.json").write_text(json.dumps(rows(data, "aws_docs")[::every]))
    run = craig.evaluate(craig.load_pipeline("rag", home=home), questions, KEPT / f"aws_run_{every}")
    summary, usage = run.summary(), [record["usage"] for record in run.records()]
    for name, found in summary["metrics"].items():
        show(name, **found)
    show("diagnoses", **summary["diagnoses"])
    show("median seconds", **{stage: statistics.median(row[stage]["seconds"] for row in usage) for stage in usage[0]})
    show(
        "speed",
        scoring_over_writing=statistics.median(
            row["evaluator"]["seconds"] / row["generator"]["seconds"] for row in usage
        ),
        peak_gigabytes=resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9,
    )


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--every", type=int, default=4, metavar="N", help="take every Nth question")
    main(**vars(parser.parse_args()))
