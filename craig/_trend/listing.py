"""A folder's runs in the order in which they were made, each with what changed since the one before."""

import datetime
import itertools
from pathlib import Path
from typing import TypedDict

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import format_score

from .._core.row_records import pairing_key
from .._runs.folder import INFO, Run, load_run, shown_metrics
from .._runs.settings import Difference, differences, foremost, settings_of_run, yardstick_differences
from .._runs.summary import EstimateSummary, MetricSummary


class Entry(TypedDict):
    run: str  # its path
    name: str  # from the folder
    created: str | None
    rows: int
    expected_rows: int | None
    failed_rows: int
    is_whole: bool  # it has every row, and none failed. Another's means say little
    metrics: dict[str, MetricSummary]
    estimates: dict[str, EstimateSummary]
    settings: list[Difference]  # that changed; `baseline` is the run before
    yardstick_changed: bool
    yardstick: list[Difference]
    testset: str | None
    testset_changed: bool


class Unreadable(TypedDict):
    run: str
    problem: str


class Best(TypedDict):
    """Of the whole runs that can be compared with the latest, the one with the highest mean."""

    name: str
    metric: str
    mean: float
    among: int


class Listing(TypedDict):
    runs: list[Entry]
    unreadable: list[Unreadable]
    best: Best | None


def _made(run: Run) -> tuple[float, float, Path]:
    """`created` has whole seconds, so the file's own time parts runs that share one."""
    written = (run.path / INFO).stat().st_mtime
    try:
        return datetime.datetime.fromisoformat(run.info.get("created", "")).timestamp(), written, run.path
    except ValueError:
        return written, written, run.path


def _same_questions(first: Run, second: Run) -> bool:
    """A run of `craig score` has its answers in the test set's id, so unequal ids settle nothing."""
    ids = [(run.info.get("testset") or {}).get("id") for run in (first, second)]
    if ids[0] and ids[0] == ids[1]:
        return True
    old, new = (set(map(pairing_key, run.records())) for run in (first, second))
    sizes = {(run.info.get("testset") or {}).get("rows") for run in (first, second)}
    return old == new or (len(sizes) == 1 and (old < new or new < old))  # one was interrupted


def _entry(run: Run, before: Run | None, folder: Path) -> Entry:
    summary, testset = run.summary(), run.info.get("testset") or {}
    yardstick = yardstick_differences(before, run) if before else []
    settings = differences(settings_of_run(before), settings_of_run(run)) if before else []
    return {
        "run": str(run.path),
        "name": run.path.relative_to(folder).as_posix() if run.path != folder else folder.resolve().name,
        "created": run.info.get("created"),
        "rows": summary["rows"],
        "expected_rows": testset.get("rows"),
        "failed_rows": summary["failed_rows"],
        "is_whole": summary["rows"] >= max(1, testset.get("rows", 0)) and not summary["failed_rows"],
        "metrics": {name: summary["metrics"][name] for name in shown_metrics(run, summary)},
        "estimates": summary["estimates"],
        "settings": foremost(settings),
        "yardstick_changed": bool(yardstick),
        "yardstick": yardstick,
        "testset": testset.get("name"),
        "testset_changed": before is not None and not _same_questions(before, run),
    }


def list_runs(folder: Path) -> tuple[Listing, list[Run]]:
    """A damaged run is named, and does not hide the others."""
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}. Give the one that holds your runs.")
    listing = Listing(runs=[], unreadable=[], best=None)
    opened: list[Run] = []
    for path in sorted(file.parent for file in folder.rglob(INFO)):
        try:
            opened.append(load_run(path))
        except InputError as error:
            listing["unreadable"].append({"run": str(path), "problem": str(error)})
    before = None
    for run in sorted(opened, key=_made):
        try:
            listing["runs"].append(_entry(run, before, folder))
            before = run
        except InputError as error:
            listing["unreadable"].append({"run": str(run.path), "problem": str(error)})
    if not listing["runs"]:
        problem = (
            listing["unreadable"][0]["problem"]
            if listing["unreadable"]
            else f"Make one with `craig eval TESTSET --out {folder / 'NAME'}`."
        )
        raise InputError(f"{folder} holds no run that can be read. {problem}")
    listing["best"] = _best(listing)
    return listing, opened


def stretches(runs: list[Entry]) -> list[int]:
    """For each run, a number that is equal for neighbours that can be compared."""
    return list(itertools.accumulate(int(run["yardstick_changed"] or run["testset_changed"]) for run in runs))


def _best(listing: Listing) -> Best | None:
    whole = [(run, at) for run, at in zip(listing["runs"], stretches(listing["runs"]), strict=True) if run["is_whole"]]
    latest = [run for run, at in whole if at == whole[-1][1]]
    for metric in metrics_of(listing):
        means = [
            (mean, run["name"])
            for run in latest
            if (found := run["metrics"].get(metric)) and (mean := found["mean"]) is not None
        ]
        if means[1:]:
            highest, name = max(means, key=lambda each: round(each[0], 9))
            return Best(name=name, metric=metric, mean=highest, among=len(means))
    return None


def best_in_words(best: Best) -> str:
    return (
        f"The best run is {best['name']}, whose {best['metric'].replace('_', ' ')} score is "
        f"{format_score(best['mean'])}. That is among the {best['among']} finished runs that can be compared with "
        "the latest. The gate tells whether its lead is more than chance."
    )


def metrics_of(listing: Listing) -> list[str]:
    """Those that any run has scored, the overall one first."""
    names = dict.fromkeys(name for run in listing["runs"] for name, found in run["metrics"].items() if found["scored"])
    return sorted(names, key=lambda name: name != "overall")
