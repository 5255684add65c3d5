"""`craig eval`, `craig score` and `craig calibrate`."""

import contextlib
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import Any

from haystack_integrations.components.craig import Chatbot
from haystack_integrations.components.craig.graphs import GraphDescription
from haystack_integrations.components.craig.records import format_score

from .. import InputError, Run, calibrate, evaluate, score
from .._runs.folder import shown_metrics
from .._runs.settings import brief
from .._show.run import remarks, span, summary_blocks
from .options import load, overrides
from .terminal import note, progress_bar, say, say_json, say_table, show

_SCORING = ("AnswerEvaluator", "ScoreAggregator")


def _make_run(make: Callable[..., Run], pipeline: Any, arguments: Namespace) -> int:
    with contextlib.closing(pipeline), progress_bar("Questions") as bar:
        run = make(
            pipeline,
            arguments.file,
            arguments.out,
            columns=dict(arguments.column),
            concurrency=arguments.concurrency,
            progress=bar,
        )
    summary = run.summary()
    if arguments.json:
        say_json({"run": str(run.path), **summary})
    else:
        show(summary_blocks(summary, shown_metrics(run, summary)))
        say(f"{summary['rows']} rows are in {run.path}. To look closer: craig report {run.path} --out report.html")
    for remark in remarks(summary):
        note(remark)
    if summary["failed_rows"]:
        failed = f"{summary['failed_rows']} of {summary['rows']} rows failed"
        note(f"{failed}; the same command retries them. {summary['commonest_failure']}")
    return 3 if summary["failed_rows"] else 0


def _chatbot(arguments: Namespace) -> Chatbot:
    """Takes its own --set options out of the arguments."""
    for name in ("llm_url", "llm_model", "qdrant_url", "retrieval_only"):
        if getattr(arguments, name):
            raise InputError(f"--{name.replace('_', '-')} is for a graph, and a target answers in its place. Drop it.")
    own = {key: value for key, value in overrides(arguments).items() if key.partition(".")[0] == "target"}
    arguments.set = [(key, value) for key, value in arguments.set if key not in own]
    given = {name: value for name in ("url", "model") if (value := getattr(arguments, f"target_{name}")) is not None}
    if not arguments.target and "url" not in given:
        raise InputError("--target-model names a chatbot on a server. Add --target-url.")
    chatbot = Chatbot.from_file(arguments.target, **given) if arguments.target else Chatbot(**given)
    graph = GraphDescription({"components": {"target": chatbot.to_dict()}})
    graph.override(own)
    return Chatbot.from_dict(graph.data["components"]["target"])


def run_eval(arguments: Namespace) -> int:
    if all(getattr(arguments, name) is None for name in ("target", "target_url", "target_model")):
        make = partial(evaluate, retrieval_only=arguments.retrieval_only, repeats=arguments.repeats)
        return _make_run(make, load(arguments, "rag"), arguments)
    chatbot = _chatbot(arguments)

    def ask(scorer: Any, *files: str, **how: Any) -> Run:
        return evaluate(chatbot, *files, scorer=scorer, repeats=arguments.repeats, **how)

    return _make_run(ask, load(arguments, "evaluation", _SCORING), arguments)


def run_score(arguments: Namespace) -> int:
    return _make_run(partial(score, reviews=arguments.reviews), load(arguments, "evaluation", _SCORING), arguments)


def run_calibrate(arguments: Namespace) -> int:
    metrics = [arguments.metric] if arguments.metric else arguments.metrics or [None]
    if len(metrics) > 1:
        raise InputError("Labels are for one metric. Name it with --metric.")
    how: dict[str, Any] = {
        "metric": metrics[0],
        "label": arguments.label,
        "invert": arguments.invert,
        "columns": dict(arguments.column),
        "reviews": arguments.reviews,
        "fit": arguments.fit,
    }
    with contextlib.closing(load(arguments, "evaluation", _SCORING)) as pipeline, progress_bar("Rows") as bar:
        result = calibrate(pipeline, arguments.file, **how, progress=bar)
    if arguments.json:
        say_json(result)
    else:
        counts = ", ".join(f"{result.get(status)} {status}" for status in ("scored", "skipped", "failed"))
        say(f"{result['metric']} against {result['labels']} labels: {counts}\n", "bold")
        say_table(
            ["Agreement", "Value", "95% interval"],
            (
                [name, format_score(found["value"]), span(found["interval"])]
                for name, found in result["agreement"].items()
            ),
        )
        best = result["best_threshold"]
        say(
            f"The best threshold is {format_score(best['threshold'])}. It sorts {best['accuracy']:.0%} of these rows "
            "as the labels do.\n"
        )
        if result["disagreements"]:
            say_table(
                ["Worst disagreement", "Label", "Score", "Response", "Rejected statement"],
                (
                    [
                        row["id"],
                        f"{row['label']:g}",
                        format_score(row["score"]),
                        brief(row["response"]),
                        brief(" ".join(row["rejected"])),
                    ]
                    for row in result["disagreements"]
                ),
            )
        if fit := result.get("fit"):
            say(f"Fitting on {fit['labels']} labels for {fit['questions']} questions\n", "bold")
            say_table(
                ["On questions left out", "Shipped head", "Adapted head"],
                ([name, format_score(old), format_score(fit["after"][name])] for name, old in fit["before"].items()),
            )
            say(fit["reason"])
    return 3 if result["failed"] else 0
