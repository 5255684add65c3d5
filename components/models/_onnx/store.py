"""Keeping converted models beside Hugging Face's cache. A folder there is either whole or absent."""

import atexit
import functools
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from ..._digest import digest

logger = logging.getLogger(__name__)
_FORMAT = 1  # raise when a conversion gives other files
_REFUSED = "not_converted.txt"


class UnconvertibleError(Exception):
    """The network cannot be traced, and another try would not change that."""


@functools.cache
def _scratch() -> str:
    atexit.register(shutil.rmtree, folder := tempfile.mkdtemp(prefix="craig-"), ignore_errors=True)
    return folder


def place_of(source: Path, variant: str) -> Path:
    """Each variant of a model has a folder, with one inside it that is named after all that the result depends on."""
    from huggingface_hub import constants

    from_hub = source.parent.name == "snapshots"  # its name is a commit, wherever the cache has been copied
    files = [] if from_hub else [file for file in sorted(source.rglob("*")) if file.is_file()]
    state = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    name = source.parents[1].name.removeprefix("models--") if from_hub else source.name
    identity = digest(source.name if from_hub else str(source.resolve()), 12)
    made_by = digest([_FORMAT, version("torch"), version("transformers"), state], 12)
    return Path(constants.HF_ASSETS_CACHE, "craig", f"{name}-{identity}-{variant}", made_by)


def _fill(place: Path, model: str, convert: Callable[[Path], None]) -> None:
    with FileLock(place.parent.with_name(f"{place.parent.name}.lock")):
        if place.is_dir():  # another process was first
            return
        print(f"Converting {model} for this processor, needed once.", file=sys.stderr)
        shutil.rmtree(place.parent, ignore_errors=True)  # what is out of date, and what a killed process left
        (work := place.with_name("unfinished")).mkdir(parents=True)
        try:
            try:
                convert(work)
            except UnconvertibleError as error:
                shutil.rmtree(work)
                work.mkdir()
                (work / _REFUSED).write_text(str(error), encoding="utf-8")
            for file in filter(Path.is_file, work.iterdir()):
                with file.open("r+b") as written:
                    os.fsync(written.fileno())
            work.rename(place)
        finally:
            shutil.rmtree(work, ignore_errors=True)


def converted(model: str, source: Path, variant: str, convert: Callable[[Path], None]) -> Path | None:
    """The folder that `convert` has filled, now or earlier. None for a model that cannot be converted."""
    if not (place := place_of(source, variant)).is_dir():
        try:
            place.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=place.parents[1]).close()
        except OSError:
            logger.warning(
                "%s cannot be written, so %s is converted at every start. Set HF_ASSETS_CACHE to a folder that can.",
                *(place.parents[1], model),
            )
            place = Path(_scratch(), *place.parts[-2:])
        _fill(place, model, convert)
    if (place / _REFUSED).exists():
        reason = (place / _REFUSED).read_text(encoding="utf-8")
        told = "%s could not be converted (%s), so it runs in floats, which is slower. To try again, delete %s."
        logger.warning(told, model, reason, place)
        return None
    return place
