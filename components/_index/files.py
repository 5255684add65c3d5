"""Finding the files under the given paths, and telling whether they changed."""

import contextlib
import hashlib
import os
import re
import stat
from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from pathlib import Path

from .._core.digest import digest
from .._core.home import time_file
from .._readers.formats import READERS
from ..errors import InputError
from ..permissions import create_file
from . import mirror

_NO_MANUALS = ("node_modules", "lost+found")
# These are named one by one. Pictures, code and the like are only counted.
_OTHER_DOCUMENTS = re.compile(
    r"\.(?:rtfd?|epub|mobi|chm|djvu|o?xps|ps|tiff?|tex|dita|dbk|docbook|wiki|mediawiki|textile|org|ipynb"
    r"|[dp]ot[xm]?|ppsm|xlsb|xlt[xm]?|vsd[xm]?|pub|one|mpp|wp[ds]|od[gm]|ot[tsp]|fod[tsp]|sx[wci]|pages|numbers|indd"
    r"|g(?:doc|sheet|slides)|pst|ost|mbox|emlx|oft|zip|7z|rar)"
)


@dataclass
class Scan:
    """Files by absolute path."""

    hashes: dict[str, str] = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)  # files or folders that are there but cannot be read
    ignored: Counter[str] = field(default_factory=Counter)  # by their endings
    mirrors: dict[str, mirror.About] = field(default_factory=dict)
    pages: dict[str, mirror.Page] = field(default_factory=dict)  # each counts as a file that lies in its mirror
    gone: set[str] = field(default_factory=set)  # pages that their source has confirmed as deleted

    def path_of(self, source: str, roots: Set[str]) -> str:
        """A page's own, or else that from the outermost indexed folder that holds the file."""
        if page := self.pages.get(source):
            return page.path
        root = min(holders(source, roots), key=len, default=source)
        return Path(source).name if root == source else Path(source).relative_to(root).as_posix()


def absolute(path: str | Path) -> str:
    return os.fsencode(Path(path).expanduser().resolve()).decode(errors="replace")


def as_typed(path: str | Path) -> str:
    """Absolute, with no link followed."""
    return os.fsencode(os.path.normpath(Path(path).expanduser().absolute())).decode(errors="replace")


def spellings(path: str | Path) -> set[str]:
    """A file's `source` has the links followed up to its root, and not below."""
    typed = Path(as_typed(path))
    return {absolute(path), *(str(Path(absolute(up), typed.relative_to(up))) for up in typed.parents)}


def inode(folder: str) -> str | None:
    """What a folder keeps when it is renamed. A new folder may get that of a deleted one, so it proves nothing."""
    try:
        found = Path(folder).stat()
    except OSError:
        return None
    return f"{found.st_dev}:{found.st_ino}" if stat.S_ISDIR(found.st_mode) else None


def within(path: str, root: str) -> bool:
    return path == root or path.startswith(root.rstrip(os.sep) + os.sep)


def holders(path: str, roots: Set[str]) -> set[str]:
    """The roots that it is within. A shell's `*.md` may name thousands, so they are looked up."""
    return {place for place in (path, *map(str, Path(path).parents)) if place in roots} if roots else set()


def _is_fit(name: str, suffix: str, suffixes: list[str], scan: Scan, *, named: bool = False) -> bool:
    if suffix in suffixes:
        return True
    if named or _OTHER_DOCUMENTS.fullmatch(suffix):
        scan.problems[name] = "its type is not supported; save it as .docx or .pdf, or add to indexer.converters"
    else:
        scan.ignored[suffix] += 1
    return False


def _too_large(megabytes: float) -> str:
    return f"it is larger than {megabytes:g} MB; split it, or raise indexer.max_file_megabytes"


def _look_at(file: Path, megabytes: float, suffixes: list[str], scan: Scan, *, named: bool) -> None:
    name = os.fsencode(file).decode(errors="replace")
    if not _is_fit(name, file.suffix.lower(), suffixes, scan, named=named):
        return
    try:
        if name != str(file):
            scan.problems[name] = "its name is not valid UTF-8; rename it"
        elif not file.is_file():
            scan.problems[name] = "it is a broken link or no regular file"
        elif file.stat().st_size > megabytes * 1e6:
            scan.problems[name] = _too_large(megabytes)
        else:
            with file.open("rb") as stream:
                scan.hashes[name] = hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError as error:
        scan.problems[name] = f"it cannot be read ({error.strerror})"


def _look_into(root: str, megabytes: float, suffixes: list[str], scan: Scan) -> None:
    with mirror.Mirror.opened(Path(root)) as copy:
        about, pages, gone = copy.about(), copy.pages(), copy.gone()
    scan.mirrors[root] = about

    def source_of(page: str) -> str:
        return str(Path(root, digest([about.address, page], 32)))

    scan.gone.update(map(source_of, gone))
    for page in sorted(pages.values(), key=lambda page: page.path):
        scan.pages[source := source_of(page.id)] = page
        if not _is_fit(source, page.suffix, suffixes, scan):
            continue
        if not page.hash or page.size > megabytes * 1e6:
            scan.problems[source] = page.problem or _too_large(megabytes)
        else:
            scan.hashes[source] = digest([page.hash, page.url, page.title], 64)


def readable(converted: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*READERS, *converted]))


def scan_paths(roots: list[str], megabytes: float, converted: Iterable[str]) -> Scan:
    """Hidden files and folders, `node_modules` and Word's lock files are passed over."""
    scan, suffixes = Scan(), readable(converted)

    def unlistable(error: OSError) -> None:
        scan.problems[str(error.filename)] = f"the folder cannot be read ({error.strerror})"

    for root in roots:
        if not Path(root).exists():
            raise InputError(f"There is no file or folder {root}. Correct the path, or drop its chunks with --forget.")
        if root.endswith(mirror.SUFFIX) and Path(root).is_file():
            _look_into(root, megabytes, suffixes, scan)
            continue
        if not Path(root).is_dir():
            _look_at(Path(root), megabytes, suffixes, scan, named=True)
            continue
        seen: set[Path] = set()
        for folder, folders, files in os.walk(root, onerror=unlistable, followlinks=True):
            real = Path(folder).resolve()
            if real in seen or (real != Path(folder) and within(str(real), root)):  # reached by a link as well
                folders.clear()
                continue
            seen.add(real)
            folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NO_MANUALS)
            for name in sorted(files):
                if not name.startswith((".", "~$")):
                    _look_at(Path(folder, name), megabytes, suffixes, scan, named=False)
    return scan


def note_update(index: Path) -> None:
    """A local index is in line with its files as of now."""
    with contextlib.suppress(OSError):
        create_file(time_file(index), like=index)
        time_file(index).touch()
