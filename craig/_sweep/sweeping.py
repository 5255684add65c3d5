"""Running a sweep: one run for each combination, with the stages' work shared, and the decision."""

import contextlib
import shutil
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from pathlib import Path
from typing import Any

import diskcache
from filelock import FileLock, Timeout

from haystack_integrations.components.craig import BuiltinJudge, InputError
from haystack_integrations.components.craig.graphs import Stages, update_index
from haystack_integrations.components.craig.permissions import create_file, kept_private, make_folder
from haystack_integrations.components.craig.rights import EVERYONE

from .._core.files import digest
from .._gate.checks import leak_checks
from .._gate.decision import Comparison, Rules, compare
from .._runs.folder import Run, shown_metrics
from .._runs.runner import run_rows
from .._runs.workers import Progress
from .._search.sources import check_sources
from . import choice
from .outputs import check_keeps, write_outputs
from .planning import Plan, Request
from .result import Outcome, SweepResult
from .variants import Baseline, Variant, in_words

Step = Callable[[str], contextlib.AbstractContextManager[Progress]]  # opens the report of a step, by its title
_MARK, _SHARED = ".sweep", ".shared"


@contextlib.contextmanager
def _folder(out: Path) -> Iterator[None]:
    try:
        if out.exists() and not (out / _MARK).exists() and any(not f.name.startswith(".") for f in out.iterdir()):
            raise InputError(f"{out} holds other files and is not a sweep. Choose a new or empty folder.")
        make_folder(out)
        for name in (_MARK, ".lock"):
            create_file(out / name)
        lock = FileLock(out / ".lock", timeout=0).acquire()
    except Timeout:
        raise InputError(f"Another process is writing {out}. Wait for it, or choose another folder.") from None
    except OSError as error:
        raise InputError(f"{out} cannot be used as a folder ({error.strerror}). Choose another.") from None
    with lock:
        yield


def _build_index(variant: Variant, usual: Baseline, progress: Progress) -> None:
    """From the files of the user's index, which must still be as they were indexed."""
    if not (variant.indexing and usual.stages.retriever):
        return
    paths = usual.stages.retriever.indexed_paths()
    if gone := [path for path in paths if not Path(path).exists()]:
        raise InputError(f"A further index is built from {gone[0]}, which is gone. Run `craig index` on its new place.")
    groups = {path: [EVERYONE] for path in paths} | usual.stages.retriever.indexed_groups()
    update_index(variant.indexing, paths, progress=progress, prune=True, groups=groups)
    if any(key.startswith(("indexer.converters", "indexer.max_file")) for key in variant.values):
        return
    with contextlib.closing(variant.graph.build()) as pipeline:
        if (own := Stages(pipeline).retriever) and own.describe_index()["contents"] != usual.index["contents"]:
            raise InputError(
                f"The files in {', '.join(paths)} are not those that your index holds, so more than the settings would "
                "differ. If they have changed, run `craig index` again. If you left some out with --forget, move them "
                "away. If the index has converters, repeat them with --set indexer.converters."
            )


def _run(plan: Plan, variant: Variant, store: MutableMapping[str, Any], step: Step, title: str) -> Run:
    request, stages, sources = plan.request, plan.stages_of(variant), plan.sources
    with contextlib.closing(stages.pipeline):
        if stages.retriever and stages.retriever.describe_index().get("contents") != plan.baseline.index.get(
            "contents"
        ):
            sources = check_sources(plan.rows, stages.retriever)
        stages.share_work(store)
        # A search that waits for the judge's turn on this machine would seem slow.
        judge = getattr(stages.evaluator, "judge", None)
        all_here = request.retrieval_only and isinstance(judge, BuiltinJudge) and not judge.url
        with step(f"{title}: questions") as progress:
            return run_rows(
                stages,
                plan.rows,
                plan.folder_of(variant),
                name=request.testset.name,
                sources=sources,
                retrieval_only=request.retrieval_only,
                concurrency=1 if request.concurrency is None and all_here else request.concurrency,
                progress=progress,
            )


def _outcome(values: dict[str, Any], run: Run, metric: str, choosing: set[str]) -> Outcome:
    summary, scores = run.summary(), choice.scores_by_question(run, metric)
    found = summary["metrics"][metric]
    seconds = sum(used.get("seconds", 0) for stage, used in summary["usage"].items() if stage != "evaluator")
    return {
        "run": run.path.as_posix(),
        "role": "",
        "values": values,
        "mean": found["mean"],
        "interval": found["interval"],
        "choosing": choice.mean_over(scores, choosing),
        "confirming": choice.mean_over(scores, scores.keys() - choosing),
        "seconds": seconds / summary["rows"],
        "scores": {name: summary["metrics"][name]["mean"] for name in shown_metrics(run, summary)},
        "failed_rows": summary["failed_rows"],
        "commonest_failure": summary["commonest_failure"],
    }


def _conclusion(baseline: Outcome, candidate: Outcome, verdict: Comparison) -> tuple[bool, str]:
    ahead = choice.is_ahead(candidate["choosing"], baseline["choosing"])
    tried, reasons = in_words(candidate["values"]), " ".join(verdict.reasons)
    if ahead and verdict.verdict == "ship":
        return True, f"The winner is {tried}. On the questions that had no part in choosing it: {reasons}"
    why = (
        f"The best of the others, {tried}, is not confirmed on the remaining questions. {reasons}"
        if ahead
        else "It is ahead of all others on the questions that choose."
    )
    return False, f"There is no clear winner, so the baseline stays: {in_words(baseline['values'])}. {why}"


def decide(request: Request, values: Sequence[dict[str, Any]], runs: Sequence[Run]) -> SweepResult:
    """`values` are those of each run. The baseline is the first."""
    metric = request.metric
    if not (scored := choice.scores_by_question(runs[0], metric)):
        raise InputError(f"No question has {metric} in {runs[0].path}. Its report says why. Name another --metric.")
    choosing = choice.choosing_part(scored, request.seed)
    outcomes = [_outcome(own, run, metric, choosing) for own, run in zip(values, runs, strict=True)]
    places = {"baseline": 0, "candidate": choice.leader([outcome["choosing"] for outcome in outcomes])}
    rests = {role: choice.write_rest(runs[place], choosing, request.out / role) for role, place in places.items()}
    for role, place in places.items():
        outcomes[place]["role"] = role
    verdict = compare(rests["baseline"], rests["candidate"], Rules(metric=metric, **request.gate_options))
    winner, conclusion = _conclusion(outcomes[0], outcomes[places["candidate"]], verdict)
    # The gate has not seen the questions that choose.
    leaks = [found["message"] for found in leak_checks(runs[places["candidate"]].records()) if not found["passed"]]
    if winner and leaks:
        winner, tried = False, in_words(values[places["candidate"]])
        conclusion = f"The baseline stays, because the best of the others, {tried}, leaks. {leaks[0]}"
    return {
        "best": values[places["candidate"] if winner else 0],
        "winner": winner,
        "conclusion": conclusion,
        "metric": metric,
        "questions": {"choosing": len(choosing), "confirming": len(scored) - len(choosing)},
        "runs": outcomes,
        "gate": verdict.to_dict(),
        "files": {role: str(run.path) for role, run in rests.items()},
    }


def sweep(plan: Plan, step: Step) -> SweepResult:
    """Called again, it resumes."""
    out, variants = plan.request.out, plan.variants
    with _folder(out):
        check_keeps(out, plan.request.testset)
        further = {digest(variant.settings["index"]): variant for variant in variants if variant.indexing}
        for number, variant in enumerate(further.values(), start=1):
            with step(f"Index {number} of {len(further)}: files") as progress:
                _build_index(variant, plan.baseline, progress)
        shared = out / _SHARED
        with kept_private(shared, "cache.db"), diskcache.Cache(str(shared), eviction_policy="none") as cache:
            store = diskcache.Index.fromcache(cache)
            runs = [
                _run(plan, variant, store, step, f"Run {number} of {len(variants)}")
                for number, variant in enumerate(variants, start=1)
            ]
        result = decide(plan.request, [variant.values for variant in variants], runs)
        best = next(variant for variant in variants if variant.values is result["best"])
        write_outputs(out, result, best, plan.baseline.source)
        if not any(outcome["failed_rows"] for outcome in result["runs"]):
            shutil.rmtree(shared, ignore_errors=True)
    return result
