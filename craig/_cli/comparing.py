"""`craig gate` and `craig report`. Neither loads Haystack, ragas or a model."""

from argparse import Namespace
from typing import Any

from .. import InputError, gate, load_run, report
from .._core.files import write_whole
from .._output.protection import check_outputs
from .._runs.log_folders import runs_of
from .terminal import note, say, say_json, show

_PASSED_ON = ("metric", "reviews", "same_judge")


def checks_of(arguments: Namespace) -> dict[str, Any]:
    """The gate's options that hold under any policy."""
    try:
        floors = {name: float(value) for name, value in arguments.floor}
    except ValueError:
        raise InputError("--floor takes a number, such as --floor faithfulness=0.8.") from None
    return {"floors": floors, "max_failed": arguments.max_failed, "allow_shorter": arguments.allow_shorter}


def _policy(arguments: Namespace) -> dict[str, Any]:
    if arguments.margin is not None and arguments.policy == "better":
        raise InputError("--margin belongs to --policy no-worse. Drop one of the two.")
    chosen = (
        {"policy": arguments.policy or "better"}
        if arguments.margin is None
        else {"policy": "no-worse", "margin": arguments.margin}
    )
    return chosen | checks_of(arguments) | {name: getattr(arguments, name) for name in _PASSED_ON}


def run_gate(arguments: Namespace) -> int:
    policy, runs = (
        _policy(arguments),
        [load_run(run) for run in (arguments.baseline, arguments.candidate) if run is not None],
    )
    check_outputs([arguments.markdown, arguments.junit], runs, arguments.reviews)
    result = gate(*runs, **policy)
    if arguments.markdown:
        write_whole(arguments.markdown, result.to_markdown())
    if arguments.junit:
        write_whole(arguments.junit, result.to_junit())
    say_json(result.to_dict()) if arguments.json else show(result.blocks())
    return 0 if result.verdict == "ship" else 1


def run_report(arguments: Namespace) -> int:
    if arguments.candidate is None:
        for name in ("policy", "margin", "metric", "floor", "max_failed", "allow_shorter", "same_judge"):
            if getattr(arguments, name):
                raise InputError(f"--{name.replace('_', '-')} is for comparing two runs. Name the second, or drop it.")
    page = report(arguments.baseline, arguments.candidate, out=arguments.out, **_policy(arguments))
    if arguments.json:
        say_json({"report": str(page)})
    else:
        say(f"Wrote {page}")
    if later := [] if arguments.candidate else runs_of(load_run(arguments.baseline).path)[1:]:
        note(f"With other settings, this server's log goes on in {', '.join(str(run.path) for run in later)}.")
    return 0
