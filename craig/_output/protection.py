"""No output replaces an input, a run or another output."""

from collections.abc import Iterable
from pathlib import Path

from haystack_integrations.components.craig.errors import InputError

from .._reviews.file import Files, paths_of
from .._runs.folder import INFO, RESULTS, Run
from .._runs.log_folders import FEEDBACK


def is_same_file(first: str | Path, second: str | Path) -> bool:
    """Also through a link, or in another letter case where the disk ignores that."""
    try:
        return Path(first).samefile(second)
    except OSError:
        return Path(first).resolve() == Path(second).resolve()


def _objection(out: Path, runs: list[Run], reviews: Files | None) -> str | None:
    folder = out.resolve().parent
    places = [run.path for run in runs] + [folder] * ((folder / INFO).is_file() and (folder / RESULTS).is_file())
    if any(is_same_file(out, place / name) for place in places for name in (INFO, RESULTS, FEEDBACK)):
        return "is part of the run"
    if any(is_same_file(out, file) for file in paths_of(reviews)):
        return "holds the reviews"
    if out.is_file() and any(out.resolve().name == (run.info.get("testset") or {}).get("name") for run in runs):
        return "has the name of the run's test set"
    return None


def check_outputs(outputs: Iterable[str | Path | None], runs: Iterable[Run], reviews: Files | None = None) -> None:
    """For a command that reads these runs and reviews. Any other run is safe too."""
    files, read = [Path(out) for out in outputs if out], list(runs)
    for place, out in enumerate(files):
        if objection := _objection(out, read, reviews):
            raise InputError(f"{out} {objection}. Write to another file.")
        is_stream = out.exists() and not out.is_file()  # such as /dev/stdout
        if not is_stream and any(is_same_file(out, other) for other in files[:place]):
            raise InputError(f"{out} is named for two outputs. Give each its own file.")
