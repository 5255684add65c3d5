"""Noticing that the index, the model or the judge is out.

A slow model must not be taken for a dead one, and an idle one must not be kept busy. So a model is asked to write only
where there is cause for doubt, and it gets more time the slower it has been.
"""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import AsyncIterator
from concurrent.futures import Future
from typing import Any

from haystack_integrations.components.craig import ContextRetriever
from haystack_integrations.components.craig.graphs import ChatServer

from .._core.threads import ends_within, in_own_thread
from .protocol import ApiError

logger = logging.getLogger(__name__)
# Seconds, all for a model that has always been quick.
INTERVAL = 2.0  # between two checks, and of silence before a model is asked to write
FOR_LISTING, FOR_WRITING = 3.0, 10.0
GIVING_UP = 30.0  # of silence, before waiting requests are ended
FOR_THE_INDEX = 5.0
_FADING = 0.9  # of the longest silence, with each reply


class _Part:
    def __init__(self, name: str) -> None:
        self.name = name
        self.problem: str | None = None
        self.is_checked = asyncio.Event()

    def _found(self, problem: str | None) -> None:
        if problem and not self.problem:
            logger.error("The %s is down. %s", self.name, problem, extra={"part": self.name})
        elif self.problem and not problem:
            logger.warning("The %s is back.", self.name, extra={"part": self.name})
        self.problem = problem
        self.is_checked.set()

    async def check(self) -> None:
        raise NotImplementedError

    async def watch(self) -> None:
        while True:
            try:
                await self.check()
            except Exception as error:  # such as a key's variable that is not set
                self._found(str(error))
            await asyncio.sleep(INTERVAL)


class IndexWatch(_Part):
    """It looks on a thread of its own, as under load the shared ones are all searching."""

    def __init__(self, retriever: ContextRetriever | None) -> None:
        super().__init__("index")
        self._retriever, self._since = retriever, 0.0
        self._look: Future[dict[str, Any]] | None = None
        self.chunks = self.updated = math.nan

    def _state(self) -> dict[str, Any]:
        return self._retriever.describe_index() | {"updated": self._retriever.updated()} if self._retriever else {}

    async def check(self) -> None:
        if self._look is None:
            self._look, self._since = in_own_thread(self._state), time.monotonic()
        if not await ends_within(look := self._look, 0.5):
            if time.monotonic() > self._since + FOR_THE_INDEX:
                self._found(f"It has not answered for {FOR_THE_INDEX:g} seconds.")
            return
        self._look, state = None, {} if look.exception() else look.result()
        self.chunks, self.updated = state.get("chunks", math.nan), state.get("updated") or math.nan
        self._found(str(look.exception() or "It is empty." * (self.chunks == 0)) or None)


class ModelWatch(_Part):
    """Without `servers`, the model runs in this process and is taken to be up."""

    def __init__(self, name: str, servers: list[ChatServer], *, gives_up: bool) -> None:
        super().__init__(name)
        self._servers, self._gives_up, self._has_failed = servers, gives_up, False
        self._is_stopped = False
        self._waiting: dict[asyncio.Timeout, float] = {}  # since when, the oldest first
        self._silent_since = self._last_heard = self._longest = 0.0
        self._harmless: dict[tuple[str, str], str] = {}  # what is amiss with a list, although its server writes

    def heard(self) -> None:
        """The model has written something."""
        now = time.monotonic()
        self._longest = max(self._longest, now - max(self._last_heard, next(iter(self._waiting.values()), now)))
        self._silent_since = self._last_heard = now

    def doubt(self) -> None:
        self._has_failed = True

    def stop(self) -> None:
        """All work ends with a 503, now and from now on."""
        self._is_stopped = True
        self._end(list(self._waiting))

    def _end(self, clocks: list[asyncio.Timeout]) -> None:
        for clock in clocks:
            if not clock.expired():
                clock.reschedule(0)

    def _silence(self) -> float:
        return time.monotonic() - self._silent_since if self._waiting else 0

    def _is_given_up(self) -> bool:
        return self._gives_up and bool(self.problem) and self._silence() > GIVING_UP + 4 * self._longest

    @contextlib.asynccontextmanager
    async def waiting(self) -> AsyncIterator[None]:
        """Around work that needs the model. It ends with a 504 once the model is given up.

        The oldest never does: a slow server that takes one call at a time looks like a stalled one until it replies.
        """
        if not self._waiting and not self.problem:
            self._silent_since = time.monotonic()
        clock = asyncio.timeout(0 if self._is_stopped or self._is_given_up() else None)
        self._waiting[clock] = time.monotonic()
        try:
            async with clock:
                yield
        except TimeoutError:
            if not clock.expired():
                raise
            if self._is_stopped:
                raise ApiError(503, "The server is stopping. Try again.") from None
            raise ApiError(504, "The model server does not answer. Try again later.", "upstream_error") from None
        finally:
            del self._waiting[clock]
            self._longest *= _FADING

    async def _problem_of(self, server: ChatServer, *, is_doubted: bool) -> str | None:
        began, seconds, name = time.monotonic(), FOR_WRITING, (server.url, server.model)
        try:
            amiss = await server.listing(FOR_LISTING)
        except TimeoutError:
            amiss, seconds = "unreachable", FOR_LISTING
        if amiss is None:
            self._harmless.pop(name, None)
        if not is_doubted and amiss == self._harmless.get(name):
            return None
        try:
            problem = await server.problem(seconds + 2 * self._longest)
        except TimeoutError:
            silent = f"The model server at {server.url} has been silent for {time.monotonic() - began:.0f} seconds."
            return None if self._last_heard > began else f"{silent} Check its load and its log."
        if not problem and amiss and amiss != "unreachable":
            self._harmless[name] = amiss
        return problem

    async def check(self) -> None:
        is_doubted = bool(self.problem) or self._has_failed or self._silence() > INTERVAL + self._longest
        self._has_failed = False
        problems = await asyncio.gather(*(self._problem_of(each, is_doubted=is_doubted) for each in self._servers))
        problem = next(filter(None, problems), None)
        if (is_doubted and not problem) or not (self._waiting or self.problem):
            self._silent_since = time.monotonic()
        self._found(problem)
        if self._is_given_up():
            self._end(list(self._waiting)[1:])
