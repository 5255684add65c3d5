"""`craig ask` from a new process to the four scores, beside a plain program that only loads the same five models."""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from .common import arguments, indexed, rows, show

PLAIN = """
import haystack, qdrant_client, ragas
from sentence_transformers import CrossEncoder, SentenceTransformer
from transformers import pipeline

from haystack_integrations.components.craig import BuiltinJudge, LocalEmbedder
from haystack_integrations.components.craig.models.local._hub import locate

judge = BuiltinJudge()
kept = [SentenceTransformer(str(locate(model))) for model in (LocalEmbedder().model, judge.similarity_model)]
kept += [CrossEncoder(str(locate(model))) for model in (judge.ranking_model, judge.entailment_model)]
kept += [pipeline("text-generation", str(locate(judge.model)))]
print("{}", flush=True)
"""


def first_line(*words: Any) -> tuple[dict[str, Any], float, float]:
    """What a new process prints first, the seconds until then, and its peak memory in gigabytes."""
    start, command = time.perf_counter(), [sys.executable, "-P", *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        printed, seconds = json.loads(next(process.stdout or iter([]))), time.perf_counter() - start
        return printed, seconds, os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e9


def ask(row: dict[str, Any], home: list[Any]) -> dict[str, float]:
    record, seconds, gigabytes = first_line(
        "-m", "craig", "ask", row["user_input"], "--reference", row["reference"], "--json", *home
    )
    stages = {stage: used["seconds"] for stage, used in record["usage"].items()}
    return {"whole": seconds, "start": seconds - sum(stages.values()), **stages, "gigabytes": gigabytes}


def main(data: Path, size: int) -> None:
    home, questions = indexed(data, "aws_docs"), random.Random(0).sample(rows(data, "aws_docs"), size + 1)
    ask(questions.pop(), home)  # so that the models are downloaded and converted
    found = [ask(row, home) | {"plain": first_line("-c", PLAIN)[1]} for row in questions]
    medians = {name: statistics.median(one[name] for one in found) for name in found[0]}
    show("medians", **medians, start_over_plain=medians["start"] / medians["plain"])


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--size", type=int, default=3, help="questions")
    main(**vars(parser.parse_args()))
