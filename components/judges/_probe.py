"""Telling which weights a judge's server has. An address and a name stay the same when they are replaced."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from .._core.digest import digest

# No statement is a close call, so that a server's rounding does not change a verdict.
PASSAGE = "The lighthouse keeper winds the clock on Mondays. Her assistant cleans the lens on Fridays."
STATEMENTS = [
    "The lighthouse keeper winds the clock on Mondays.",
    "Her assistant cleans the lens on Fridays.",
    "The lighthouse keeper sells bicycles.",
    "Nobody ever cleans the lens.",
]
_SHORTEST, _LONGEST = 10, 300  # seconds between two probes
_SHARE_OF_TIME = 0.05


@dataclass(frozen=True)
class Weights:
    """What could be learnt of them. None where the server did not say."""

    listed: str | None
    verdicts: str | None = None  # on the `STATEMENTS`, as ones and zeros
    reply: str | None = None  # word for word. Two models differ there, but so may one model on a busy server

    def revisions(self) -> dict[str, str]:
        """For the yardstick."""
        return {f"server.{name}": value for name in ("listed", "verdicts") if (value := getattr(self, name))}

    @property
    def mark(self) -> str | None:
        """For the cache, where a false alarm costs only calls."""
        return None if self.reply is None else digest([self.listed, self.reply])


class Probe:
    """Asks again now and then, as a server may outlive its model. Use it on the private loop."""

    def __init__(self, ask: Callable[[], Awaitable[Weights]]) -> None:
        self._ask, self._valid_until = ask, 0.0
        self._task: asyncio.Task[Weights] | None = None

    async def _asked(self) -> Weights:
        start, found = time.monotonic(), await self._ask()
        pause = 0 if found.reply is None else (time.monotonic() - start) / _SHARE_OF_TIME
        self._valid_until = time.monotonic() + min(max(pause, _SHORTEST), _LONGEST)
        return found

    def begin(self, *, anew: bool = False) -> Awaitable[Weights]:
        if self._task is None or (self._task.done() and (anew or time.monotonic() > self._valid_until)):
            self._task = asyncio.create_task(self._asked())
        return asyncio.shield(self._task)
