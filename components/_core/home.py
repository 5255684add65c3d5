"""Where the index and the judge's cache lie."""

import os
from pathlib import Path


def home_path(home: str | None, name: str) -> Path:
    """A folder under the home: the given one, else CRAIG_HOME, else `.craig`."""
    return Path(str(home or "") or os.environ.get("CRAIG_HOME") or ".craig").expanduser().resolve() / name


def index_folder(home: str | None, path: str | None) -> Path:
    return Path(str(path)).expanduser().resolve() if path else home_path(home, "index")


def index_file(folder: Path, collection: str) -> Path:
    return folder / f"{collection}.sqlite"


def time_file(index: Path) -> Path:
    """Its time is that of the last update, which leaves the index's own file alone where nothing has changed."""
    return index.with_suffix(".updated")
