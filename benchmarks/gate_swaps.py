"""Gates all 20 swaps of `evouna`'s five systems, beside people's ratings of the same answers.

Only correctness is scored, as the set has no chunks. Nothing was fitted on it, so every question is used.
"""

import itertools
import json
import shutil
import statistics
from pathlib import Path
from typing import Any

import craig
from benchmarks.common import KEPT, arguments, keep_model_outputs, rows, show
from benchmarks.figures import figure
from craig._calibrate.agreement import accuracy
from craig._gate.statistics import change
from haystack_integrations.components.craig.records import WEIGHTS


def main(data: Path) -> None:
    only = {f"aggregator.weights.{name}": float(name == "answer_correctness") for name in WEIGHTS}
    pipeline = craig.load_pipeline("evaluation", only | {"evaluator.metrics": ["answer_correctness"]})
    evaluator: Any = pipeline.get_component("evaluator")
    keep_model_outputs(evaluator.judge)
    folder, found, runs, people = KEPT / "evouna", rows(data, "evouna"), {}, {}
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for system in dict.fromkeys(row["system"] for row in found):
        own = [row | {"id": str(place)} for place, row in enumerate(found) if row["system"] == system]
        (file := folder / f"{system}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in own))
        runs[system] = craig.score(pipeline, file, folder / system)
        people[system] = statistics.fmean(row["correct"] for row in own)
        covered = {r["id"]: r["evidence"]["answer_correctness"]["coverage"] for r in runs[system].records()}
        summary = runs[system].summary()
        agreement = figure(accuracy, [covered[row["id"]] for row in own], [row["correct"] for row in own])
        means = summary["answers"] | {"correctness": summary["metrics"]["overall"]["mean"]}
        show(system, people=people[system], **means, coverage_against_people=agreement)
    rated = {system: [row["correct"] * 1.0 for row in found if row["system"] == system] for system in runs}
    by_people = {
        (a, b) for a, b in itertools.permutations(runs, 2) if change(rated[a], rated[b])["finding"] == "better"
    }
    for allowed in (False, True):
        shipped = [
            (old, new)
            for old, new in itertools.permutations(runs, 2)
            if craig.gate(runs[old], runs[new], allow_shorter=allowed).verdict == "ship"
        ]
        show(
            "with --allow-shorter" if allowed else "by default",
            shipped=[f"{old} > {new} ({people[new] - people[old]:+.3f})" for old, new in shipped],
            rated_worse=sum(people[new] < people[old] for old, new in shipped),
            of_those_that_people_would_ship=f"{len(by_people.intersection(shipped))} of {len(by_people)}",
        )


if __name__ == "__main__":
    main(arguments(__doc__).parse_args().data)
