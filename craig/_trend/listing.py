"""A folder's runs in the order in which they were made, each with what changed since the one before."""

import datetime
from pathlib import Path
from typing import TypedDict

from haystack_integrations.components.craig.errors import InputError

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


class Listing(TypedDict):
    runs: list[Entry]
    unreadable: list[Unreadable]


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
    return set(map(pairing_key, first.records())) == set(map(pairing_key, second.records()))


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
    listing = Listing(runs=[], unreadable=[])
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
    return listing, opened


def metrics_of(listing: Listing) -> list[str]:
    """Those that any run has scored, the overall one first."""
    names = dict.fromkeys(name for run in listing["runs"] for name, found in run["metrics"].items() if found["scored"])
    return sorted(names, key=lambda name: name != "overall")
