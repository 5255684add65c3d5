"""The progress bar of the Python functions."""

import contextlib
import sys
from collections.abc import Iterator

from tqdm import tqdm

from haystack_integrations.components.craig.errors import InputError

from .workers import Progress


@contextlib.contextmanager
def shown(progress: Progress | bool | None) -> Iterator[Progress | None]:
    """A user's own function is passed on. None shows a bar only where a person watches: in a notebook or terminal."""
    if progress is None:
        progress = hasattr(sys.stderr, "parent_header") or (sys.stderr is not None and sys.stderr.isatty())
    if not isinstance(progress, bool):
        if not callable(progress):
            raise InputError(f"progress must be True, False or a function of two numbers, not {progress!r:.80}.")
        yield progress
        return
    with contextlib.ExitStack() as stack:
        bar = None

        def report(done: int, total: int) -> None:
            nonlocal bar
            if bar is None:  # it is plain text, which every notebook shows with no widget installed
                bar = stack.enter_context(tqdm(desc="Questions", total=total, initial=done, unit="question"))
            bar.update(done - bar.n)

        yield report if progress else None
