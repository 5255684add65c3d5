"""How often the built-in judge's verdicts are the same with 8-bit, 7-bit and float weights.

Processors without VNNI get the 7-bit weights. It takes one with VNNI to run all three.
"""

import itertools
import statistics
from pathlib import Path
from unittest import mock

from benchmarks.common import arguments, own_set, show
from benchmarks.judge_agreement import Bench
from haystack_integrations.components.craig.models.local import _runtime

QUESTIONS = 12
METRICS = ["answer_correctness", "context_recall", "faithfulness"]


def verdicts(data: Path, precision: str, weight_range: int) -> dict[tuple[int, str, str, str], int]:
    found = {}
    with mock.patch.object(_runtime, "weight_range", lambda: weight_range), mock.patch.object(_runtime, "_loaded", {}):
        bench = Bench(data, precision=precision)
        for number, item in enumerate(own_set("how_tos_unseen")[:QUESTIONS]):
            for side in ("right", "wrong"):
                sample = {"query": item["question"], "documents": item["chunks"], "reference": item["reference"]}
                evidence = bench.record(**sample, response=item[side], metrics=METRICS)["evidence"]
                facts = evidence["answer_correctness"]["reference_statements"]
                found |= {(number, side, "fact", fact): 1 for fact in facts}
                for metric in METRICS:
                    for verdict in evidence[metric]["verdicts"]:
                        kind = "fact" if verdict.get("label") == "FN" else metric
                        if kind != "answer_correctness" and (kind, side) != ("context_recall", "wrong"):
                            found[number, side, kind, verdict["statement"]] = verdict["verdict"]
    return found


def main(data: Path) -> None:
    """Where two split a reference otherwise, its facts are `unmatched`."""
    # `int8` computes as `auto` does, and keeps its outputs apart.
    kinds = {"8 bits": ("auto", 127), "7 bits": ("int8", 63), "float32": ("float32", 127)}
    found = {name: verdicts(data, *kind) for name, kind in kinds.items()}
    for (one, ours), (other, theirs) in itertools.combinations(found.items(), 2):
        same = [ours[key] == theirs[key] for key in ours.keys() & theirs.keys()]
        show(
            f"{one} and {other}",
            verdicts=len(same),
            same=statistics.fmean(same),
            unmatched=len(ours.keys() ^ theirs.keys()),
        )


if __name__ == "__main__":
    main(arguments(__doc__).parse_args().data)
