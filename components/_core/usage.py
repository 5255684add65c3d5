"""Counting the calls, tokens and seconds of a stage."""

import time
from collections.abc import Mapping
from typing import Any

from ..records import Usage


class Meter:
    """Starts its clock when made."""

    def __init__(self) -> None:
        self._start = time.perf_counter()
        self.calls = self.cached = self.prompt_tokens = self.completion_tokens = 0

    def add_tokens(self, reply_meta: Mapping[str, Any]) -> None:
        """Count the tokens in the `meta` of a chat generator's reply."""
        usage = reply_meta.get("usage") or {}
        self.prompt_tokens += usage.get("prompt_tokens") or 0
        self.completion_tokens += usage.get("completion_tokens") or 0

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._start

    def add_seconds(self, seconds: float) -> None:
        self._start -= seconds

    def read(self) -> Usage:
        return {
            "calls": self.calls,
            "cached": self.cached,
            "prompt_tokens": self.prompt_tokens,
            "completion_tokens": self.completion_tokens,
            "seconds": self.seconds,
        }
