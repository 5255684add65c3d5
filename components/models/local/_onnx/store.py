"""Keeping converted models beside Hugging Face's cache. A folder there is either whole or absent."""

import atexit
import functools
import logging
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from ...._core.digest import digest
from ....errors import causes
from .._chat_model import INNER_DEPTHS

logger = logging.getLogger(__name__)
_CONVERTER = ("chat", "converting", "graph", "int8", "opening", "tracing")  # the modules that decide what is written
_REFUSED = "unconvertible.txt"
# torch and ONNX Runtime have no class of their own for it on a processor.
_NO_MEMORY = re.compile(r"out ?of ?memory|not enough memory|MemoryError|allocat|bad_alloc", re.I)


class UnconvertibleError(Exception):
    """The network does not convert, and another try would not change that."""


class ConversionError(Exception):
    """Converting failed for a cause that is not known, and may pass."""


def is_out_of_memory(error: BaseException) -> bool:
    return any(_NO_MEMORY.search(f"{type(cause).__name__}: {cause}") for cause in causes(error))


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
    code = [Path(__file__).with_stem(module).read_text(encoding="utf-8") for module in _CONVERTER]
    made_by = digest([code, INNER_DEPTHS, version("torch"), version("transformers"), state], 12)
    return Path(constants.HF_ASSETS_CACHE, "craig", f"{name}-{identity}-{variant}", made_by)


def _fill(place: Path, model: str, convert: Callable[[Path], None], *, must: bool, anew: bool) -> None:
    """What is there stays until its successor is whole."""
    with FileLock(place.parent.with_name(f"{place.parent.name}.lock")):
        if place.is_dir() and not anew:  # another process was first
            return
        print(f"Converting {model} for this processor, needed once.", file=sys.stderr)
        shutil.rmtree(work := place.with_name("unfinished"), ignore_errors=True)  # what a killed process left
        work.mkdir(parents=True)
        try:
            try:
                convert(work)
            except UnconvertibleError as error:
                if must:
                    raise
                shutil.rmtree(work)
                work.mkdir()
                (work / _REFUSED).write_text(str(error), encoding="utf-8")
            for file in filter(Path.is_file, work.iterdir()):
                with file.open("r+b") as written:
                    os.fsync(written.fileno())
            for outdated in set(place.parent.iterdir()) - {work}:
                shutil.rmtree(outdated, ignore_errors=True)
            work.rename(place)
        finally:
            shutil.rmtree(work, ignore_errors=True)


def converted(
    model: str, source: Path, variant: str, convert: Callable[[Path], None], *, must: bool = False, anew: bool = False
) -> Path | None:
    """The folder that `convert` has filled, now or earlier. None if the model does not convert, unless it `must`."""
    told = "%s could not be converted (%s), so it runs in floats, which is slower. %s"
    if not (place := place_of(source, variant)).is_dir() or anew:
        try:
            place.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=place.parents[1]).close()
        except OSError:
            logger.warning(
                "%s cannot be written, so %s is converted at every start. Set HF_ASSETS_CACHE to a folder that can.",
                *(place.parents[1], model),
            )
            place = Path(_scratch(), *place.parts[-2:])
        try:
            _fill(place, model, convert, must=must, anew=anew)
        except ConversionError as error:
            if must:
                raise
            logger.warning(told, model, error, "The next start tries again.")
            return None
    if (place / _REFUSED).exists():
        logger.warning(told, model, (place / _REFUSED).read_text(encoding="utf-8"), f"To try again, delete {place}.")
        return None
    return place
