"""The hidden file beside a draft. It lets drafting resume, and tells whether a person has edited the draft."""

import contextlib
import hashlib
import json
from pathlib import Path
from typing import Any

from haystack_integrations.components.craig.errors import InputError

from .._core.files import as_line, write_whole


def _key(content: bytes) -> str:
    return f"written {hashlib.sha256(content).hexdigest()}"


class Journal:
    """One line for each finished attempt, and one for each version of the draft that we wrote."""

    def __init__(self, draft: Path) -> None:
        self._draft, self._file = draft, draft.with_name(f".{draft.name}.journal")
        self.entries: dict[str, Any] = {}
        with contextlib.suppress(OSError):
            for line in self._file.read_bytes().splitlines():
                with contextlib.suppress(ValueError, TypeError):  # a kill may have cut it short
                    self.entries.update([json.loads(line)])
        self._check_is_ours()
        write_whole(self._file, "".join(as_line(entry) + "\n" for entry in self.entries.items()))

    def _check_is_ours(self) -> None:
        path = self._draft
        if path.exists() and not (path.is_file() and _key(path.read_bytes()) in self.entries):
            raise InputError(
                f"{path} was edited, or not written by `craig draft`, so it stays as it is. Give --out another name, "
                "or move that file away: what was drafted for this name is kept."
            )

    def add(self, key: str, value: Any) -> None:
        self.entries[key] = value
        try:
            with self._file.open("ab") as stream:
                stream.write((as_line([key, value]) + "\n").encode(errors="replace"))
        except OSError as error:
            raise InputError(
                f"{self._file} cannot be written ({error.strerror}). Mend that; the same command resumes."
            ) from None

    def write_draft(self, content: bytes) -> None:
        self._check_is_ours()
        self.add(_key(content), True)
        write_whole(self._draft, [content])
