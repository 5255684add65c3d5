"""Writing files so that a kill or a full disk leaves the old content whole."""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.permissions import create_file, make_folder


def as_line(value: Any) -> str:
    """JSON on one line for every reader: Unicode's own line breaks are escaped too."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, default=str)
    return text.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}) if not text.isascii() else text


def digest(value: Any) -> str:
    """A short name for anything that JSON holds, the same in every process."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def write_whole(path: str | Path, content: str | Iterable[bytes]) -> Path:
    """Replace the file in one step. It keeps its mode, and a new one is private."""
    path = Path(path)
    parts = [content.encode(errors="replace")] if isinstance(content, str) else content
    try:
        if path.is_symlink() or (path.exists() and not path.is_file()):  # such as /dev/stdout: never replace it
            if not path.exists():
                create_file(path.resolve())
            path.write_bytes(b"".join(parts))
            return path
        make_folder(path.parent)
        draft = path.with_name(f".{path.name}.draft")
        try:
            draft.unlink(missing_ok=True)
            create_file(draft, like=path)
            with draft.open("wb") as stream:
                stream.writelines(parts)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"{path} cannot be written ({error.strerror}). Free some space, or choose another path."
        ) from None
    return path
