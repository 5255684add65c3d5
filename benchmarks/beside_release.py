"""The default graph beside a release's, in one run: `cold` starts, the `speed` of writing, or its `quality`."""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import craig
from benchmarks.common import (
    KEPT,
    arguments,
    indexed,
    keep_model_outputs,
    release_environment,
    rows,
    show,
    write_questions,
)

FOLDER = KEPT / "beside_release"
GATED, TIMED, COLD = {"aws_docs": 32, "xquad_de": 16}, 6, 3


def drawn(data: Path, name: str) -> list[dict[str, Any]]:
    random.Random(0).shuffle(found := rows(data, name))
    return found[: GATED[name]]


def answers(home: Path, questions: Path, out: Path, variables: dict[str, str]) -> list[dict[str, Any]]:
    command = [sys.executable, Path(__file__).with_name("write_answers.py"), home, questions, out]
    subprocess.run(command, env=os.environ | variables, check=True)
    return [json.loads(line) for line in out.read_text(encoding="utf-8").splitlines()]


def cold(data: Path, versions: dict[str, dict[str, str]]) -> None:
    """Run each version once before, so that its models are downloaded and converted."""
    home, seconds = indexed(data, "aws_docs"), dict.fromkeys(versions, 0.0)
    for row in drawn(data, "aws_docs")[-COLD:]:
        for name, variables in versions.items():
            ask = ["ask", row["user_input"], "--reference", row["reference"], "--json", *home]
            command, start = [sys.executable, "-P", "-m", "craig", *ask], time.perf_counter()
            with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE) as process:
                record, taken = json.loads(next(process.stdout or iter([]))), time.perf_counter() - start
                gigabytes = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e9
            seconds[name] += taken
            stages = {stage: used["seconds"] for stage, used in record["usage"].items()}
            show(f"{row['id']}, {name}", seconds=taken, peak_gigabytes=gigabytes, overall=record["overall"], **stages)
    show("cold", ratio=seconds["candidate"] / seconds["release"])


def speed(data: Path, versions: dict[str, dict[str, str]]) -> None:
    home = indexed(data, "aws_docs")[1]
    questions = write_questions(FOLDER / "timed.jsonl", drawn(data, "aws_docs")[-TIMED:])
    seconds = {}
    for name, variables in versions.items():
        (out := FOLDER / f"timed-{name}.jsonl").unlink(missing_ok=True)
        seconds[name] = [row["seconds"] for row in answers(home, questions, out, variables)]
        show(name, mean_seconds=statistics.fmean(seconds[name]), median_seconds=statistics.median(seconds[name]))
    ratios = [ours / theirs for ours, theirs in zip(seconds["candidate"], seconds["release"], strict=True)]
    show("writing", ratio=sum(seconds["candidate"]) / sum(seconds["release"]), median=statistics.median(ratios))


def quality(data: Path, versions: dict[str, dict[str, str]]) -> None:
    """Today's judge scores both. Answers and scores are kept, so delete the candidate's after a change."""
    for name in GATED:
        home, questions = indexed(data, name)[1], FOLDER / f"{name}.jsonl"
        write_questions(questions, drawn(data, name), "reference")
        for version, variables in versions.items():
            written = answers(home, questions, FOLDER / f"{name}-{version}.jsonl", variables)
            show(f"{name}, {version}", chunks=statistics.fmean(len(row["retrieved_contexts"]) for row in written))
    keep_model_outputs((pipeline := craig.load_pipeline("evaluation")).get_component("evaluator").judge)
    for name in GATED:
        runs = [craig.score(pipeline, FOLDER / f"{name}-{v}.jsonl", FOLDER / f"{name}-{v}").path for v in versions]
        subprocess.run([sys.executable, "-m", "craig", "gate", *runs, "--policy", "no-worse"], check=False)


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("part", choices=["cold", "speed", "quality"])
    parser.add_argument("--release", default="c217820", metavar="COMMIT")
    given = parser.parse_args()
    globals()[given.part](given.data, {"release": release_environment(given.release), "candidate": {}})
