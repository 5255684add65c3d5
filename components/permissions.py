"""Who may read what is stored: its owner alone, or in a container the owner's group."""

import contextlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path

from ._core.home import home_path

__all__ = ["create_file", "home_path", "kept_private", "make_folder"]

_SHARED_FOLDER = stat.S_ISGID | stat.S_IWGRP


def _file_mode(folder: Path) -> int:
    """A container's user id may change between starts. OpenShift keeps it in group 0, and Kubernetes marks a volume."""
    in_container = hasattr(os, "getuid") and os.getgid() == 0 != os.getuid()
    return 0o660 if in_container or folder.stat().st_mode & _SHARED_FOLDER == _SHARED_FOLDER else 0o600


def _set_mode(path: Path, file_mode: int) -> None:
    """Whoever may read a folder may enter it. Some disks have no modes."""
    with contextlib.suppress(OSError):
        to_enter = (file_mode & 0o444) >> 2 | path.stat().st_mode & stat.S_ISGID
        path.chmod(file_mode | to_enter if path.is_dir() else file_mode)


def make_folder(folder: Path) -> None:
    """With its parents. One that exists stays as it is."""
    if not folder.is_dir():
        if folder.parent != folder:
            make_folder(folder.parent)
        folder.mkdir(0o700, exist_ok=True)
        _set_mode(folder, _file_mode(folder.parent))


def create_file(file: Path, like: Path | None = None) -> None:
    """An empty one, unless it exists. If it is to replace `like`, it gets that file's mode and owners."""
    with contextlib.suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)
        old = like.stat() if like and like.exists() else None
        if old and hasattr(os, "chown"):
            for owners in ((-1, old.st_gid), (old.st_uid, -1)):
                with contextlib.suppress(OSError):
                    os.chown(file, *owners)
        _set_mode(file, stat.S_IMODE(old.st_mode) if old else _file_mode(file.parent))


@contextlib.contextmanager
def kept_private(folder: Path, main_file: str) -> Iterator[None]:
    """For a folder that a library fills. What is new gets the mode of its `main_file`, which the user may have set."""
    make_folder(folder)
    before = {path: stat.S_IMODE(path.lstat().st_mode) for path in folder.rglob("*")}
    usual = before.get(folder / main_file, _file_mode(folder)) & folder.stat().st_mode
    try:
        yield
    finally:
        for path in folder.rglob("*"):
            with contextlib.suppress(OSError):
                if path not in before:
                    _set_mode(path, usual)
                elif stat.S_IMODE(path.lstat().st_mode) != before[path]:  # the library has replaced it
                    path.chmod(before[path])
