"""Keeping what a model makes of our own fixed texts, so that a new process need not compute it again."""

import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..._core.digest import digest

_MOST_FILES = 16  # some chat templates hold the date


@dataclass(frozen=True)
class ArrayCache:
    """Nothing of a user's may go into it. Without a folder, it keeps nothing."""

    folder: Path | None = None
    part: str = ""  # of the model, where several share the folder

    def kept(self, key: object, make: Callable[[], np.ndarray]) -> np.ndarray:
        if self.folder is None:
            return make()
        file = self.folder / f"kept-{digest([self.part, key])}.npy"
        with contextlib.suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(file))
        values = make()
        with contextlib.suppress(OSError):
            for old in sorted(self.folder.glob("kept-*"), key=os.path.getmtime)[:-_MOST_FILES]:
                old.unlink()
            with file.with_suffix(f".{os.getpid()}").open("wb") as unfinished:
                np.save(unfinished, values)
                os.fsync(unfinished.fileno())
            Path(unfinished.name).replace(file)
        return values
