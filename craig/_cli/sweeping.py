"""`craig sweep`."""

import contextlib
import re
from argparse import Namespace
from pathlib import Path
from typing import Any

from .. import InputError
from .._gate.decision import deciding_metric
from .._gate.statistics import FEWEST_QUESTIONS
from .._runs.doubt import counted
from .._sweep.planning import Plan, Request
from .._sweep.result import SweepResult, Work, caption, table
from .._sweep.sweeping import sweep
from .._sweep.variants import Baseline, check_size
from .comparing import checks_of
from .options import options, overrides, value_of
from .terminal import note, progress_bar, say, say_json, say_table

# Quoted text counts only where a value begins, so that an apostrophe in a word opens nothing.
_SIGNS = re.compile(r"""(?:^|(?<=[,:\[{]))\s*(?:"(?:[^"\\]|\\.)*"|'[^']*')|[,\[\]{}]""")


def listed_values(key: str, text: str) -> list[Any]:
    """Split at each comma outside brackets and quotes."""
    parts, start, depth = [], 0, 0
    for sign in _SIGNS.finditer(text):
        depth += (sign[0] in ("[", "{")) - (sign[0] in ("]", "}"))
        if sign[0] == "," and not depth:
            parts.append(text[start : sign.start()].strip())
            start = sign.end()
    parts.append(text[start:].strip())
    if not all(parts):
        raise InputError(f"--vary {key} has an empty value. Write them as {key}=A,B, and null for none.")
    return [value_of(part) for part in dict.fromkeys(parts)]


def _request(arguments: Namespace) -> Request:
    vary: dict[str, list[Any]] = {}
    for key, text in arguments.vary:
        vary.setdefault(key, []).extend(listed_values(key, text))
    check_size(vary, arguments.max_combinations)
    only_one = arguments.metrics[0] if arguments.metrics and len(arguments.metrics) == 1 else None
    return Request(
        testset=Path(arguments.file),
        out=Path(arguments.out),
        vary=vary,
        metric=deciding_metric(arguments.metric or only_one, retrieval_only=arguments.retrieval_only),
        metrics=arguments.metrics,
        retrieval_only=arguments.retrieval_only,
        seed=arguments.seed,
        gate_options=checks_of(arguments),
        columns=dict(arguments.column),
        concurrency=arguments.concurrency,
    )


def _work_in_words(work: Work) -> str:
    parts = [f"{work['indexes']} more {'index' if work['indexes'] == 1 else 'indexes'} to build"] * bool(
        work["indexes"]
    )
    parts.append(f"{work['searches']:,} searches")
    parts.append(f"at most {work['answers']:,} answers" if work["answers"] else "no answers")
    parts.append(f"at most {work['scorings']:,} rows to judge" if work["scorings"] else "nothing to judge")
    told = (
        f"{work['runs']} runs with the baseline, of {counted(work['questions'], 'question')} each: {', '.join(parts)}."
    )
    if work["finished"]:
        told += f" {work['finished']:,} of the {work['runs'] * work['questions']:,} rows are already done."
    if work["telling"] <= FEWEST_QUESTIONS:
        told += (
            f" No winner can be confirmed: that takes {FEWEST_QUESTIONS} scored questions, besides those that choose."
        )
    return told


def _say_result(result: SweepResult) -> None:
    say_table(*table(result))
    say(caption(result) + "\n")
    say(result["conclusion"], "bold green" if result["winner"] else "bold")
    for remark in result["gate"]["notes"]:
        say(remark, "yellow")
    files = result["files"]
    say(f"\nThe plot is in {files['sweep.html']}, and the table in {files['table.csv']}.")
    say(f"To use the {'winner' if result['winner'] else 'baseline'}: --pipeline {files['best.yaml']}")
    if indexing := files.get("best-indexing.yaml"):
        say(f"It has its own index. To update that: craig index PATH --pipeline {indexing}")


def run_sweep(arguments: Namespace) -> int:
    request, given = _request(arguments), options(arguments)
    baseline = Baseline(arguments.pipeline or "rag", overrides(arguments), given, request.out)
    with contextlib.closing(baseline):
        plan = Plan(request, baseline)
        note(_work_in_words(work := plan.work()))
        result = None if arguments.dry_run else sweep(plan, progress_bar)
    if arguments.json:
        say_json(dict(result or {}) | {"work": work})
    elif result:
        _say_result(result)
    failing = [run for run in result["runs"] if run["failed_rows"]] if result else []
    for run in failing:
        failed = f"{counted(run['failed_rows'], 'row')} failed in {run['run']}"
        note(f"{failed}; the same command retries them. {run['commonest_failure']}")
    return 3 if failing else 0
