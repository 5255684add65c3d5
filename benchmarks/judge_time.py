"""The processor time that the built-in judge takes for four scores on five chunks, over that of a release.

Each runs in a process of its own, after one sample that warms it up.
"""

import argparse
import json
import os
import subprocess
import sys

from benchmarks.common import own_set, release_environment, show

WORK = """
import json, sys, time
import craig

pipeline, spent = craig.load_pipeline("evaluation"), []
for sample in json.load(sys.stdin):
    start = time.process_time()
    assert pipeline.run({"evaluator": sample})["aggregator"]["record"]["overall"] is not None
    spent.append(time.process_time() - start)
print(sum(spent[1:]) / len(spent[1:]))
"""


def main(release: str, size: int) -> None:
    names = {"query": "question", "documents": "chunks", "reference": "reference", "response": "right"}
    samples = [{ours: item[name] for ours, name in names.items()} for item in own_set("how_tos_unseen")[: size + 1]]

    def seconds(variables: dict[str, str]) -> float:
        command, given = [sys.executable, "-P", "-c", WORK], json.dumps(samples).encode()
        return float(subprocess.check_output(command, input=given, env=os.environ | variables))

    ours, theirs = seconds({}), seconds(release_environment(release))
    show("seconds for a sample", ours=ours, release=theirs, ratio=ours / theirs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default="60bc0f5", metavar="COMMIT")
    parser.add_argument("--size", type=int, default=6, help="samples")
    main(**vars(parser.parse_args()))
