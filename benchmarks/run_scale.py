"""Time and peak memory of `craig score` at 1,000 and 10,000 rows, against a server that answers at once."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.common import model_server, sample, show


def main() -> None:
    found = []
    with model_server(0) as url, tempfile.TemporaryDirectory() as folder:
        for count in (1_000, 10_000):
            rows = (sample(number) for number in range(count))
            lines = (
                json.dumps(
                    {
                        "question": r["query"],
                        "answer": r["response"],
                        "contexts": r["documents"],
                        "reference": r["reference"],
                    }
                )
                for r in rows
            )
            (file := Path(folder, f"{count}.jsonl")).write_text("\n".join(lines))
            command = [
                sys.executable,
                "-m",
                "craig",
                "score",
                file,
                "--out",
                f"{folder}/run{count}",
                "--home",
                f"{folder}/{count}",
            ]
            command += ["--judge-url", url, "--judge-model", "judge", "--metrics", "faithfulness,context_recall"]
            start = time.perf_counter()
            with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as scoring:
                _, status, usage = os.wait4(scoring.pid, 0)
            found.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
            show(f"{count} rows", seconds=found[-1][0], peak_megabytes=found[-1][1], status=status)
    show("ten times the rows", time=found[1][0] / found[0][0], memory=found[1][1] / found[0][1])


if __name__ == "__main__":
    main()
