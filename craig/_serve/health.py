"""Noticing that the index, the model or the judge is out.

An idle model must not be kept busy, so it is asked to write only where there is cause for doubt. A slow one that takes
one call at a time looks like a stalled one. So silence is shown early, but requests are ended only on more evidence.
"""

import asyncio
import contextlib
import copy
import logging
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from typing import Any

from haystack_integrations.components.craig import ContextRetriever, InputError
from haystack_integrations.components.craig.graphs import ChatServer

from .._core.threads import ends_within, in_own_thread
from .protocol import ApiError

logger = logging.getLogger(__name__)
INTERVAL = 2.0  # seconds between two checks, and of silence before a model is asked to write
PATIENCE = 10.0  # seconds of silence before a model is down
_GIVING_UP, _LONGEST_PROBE = 3, 30  # times the patience
_FOR_LISTING, _FOR_A_FURTHER_PROBE, _FOR_THE_INDEX, _GLANCE = 3.0, 5.0, 5.0, 0.5
_REMEMBERED_REPLIES = 20


class _Part:
    def __init__(self, name: str) -> None:
        self.name = name
        self.problem: str | None = None
        self.is_checked = asyncio.Event()
        self.is_doubted = False  # a request has failed in a way that may be this part's fault

    def _found(self, problem: str | None) -> None:
        if problem and problem != self.problem:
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
        """Only a search shows whether an embedder on a server is back."""
        if (retriever := self._retriever) is None:
            return {}
        if self.is_doubted:
            (plain := copy.copy(retriever)).reranker = None
            with contextlib.suppress(InputError):  # such as a hit in a file that is being updated
                plain.run("manual", top_k=1)
            self.is_doubted = False
        return retriever.describe_index() | {"updated": retriever.updated()}

    async def check(self) -> None:
        if self._look is None:
            self._look, self._since = in_own_thread(self._state), time.monotonic()
        if not await ends_within(look := self._look, _GLANCE):
            if time.monotonic() > self._since + _FOR_THE_INDEX:
                self._found(f"It has not answered for {_FOR_THE_INDEX:g} seconds.")
            return
        self._look, state = None, {} if look.exception() else look.result()
        self.chunks, self.updated = state.get("chunks", math.nan), state.get("updated") or math.nan
        self._found(str(look.exception() or "It is empty." * (self.chunks == 0)) or None)


class _Probes:
    """The first stays open for a slow server's reply. Further ones notice a server that has taken its place."""

    def __init__(self, server: ChatServer, patience: float) -> None:
        self._server, self._patience = server, patience
        self.open: set[asyncio.Task[str | None]] = set()
        self._since = 0.0
        self._harmless: str | None = None  # what is amiss with its list, although it writes
        self.amiss: str | None = None
        self.problem: str | None = None

    def close(self) -> None:
        while self.open:
            self.open.pop().cancel()

    async def check(self, doubted_since: float | None, last_heard: float) -> bool:
        """Whether the model has written a reply to a probe."""
        began = time.monotonic()
        if self.problem or not self.open:
            self.amiss = await self._server.listing(_FOR_LISTING)
            self._harmless = self._harmless if self.amiss else None
        if not self.open and (doubted_since or self.problem or self.amiss != self._harmless):
            self._since = doubted_since or began
            self.open.add(asyncio.create_task(self._server.problem(_LONGEST_PROBE * self._patience)))
        elif self.problem and len(self.open) == 1:
            self.open.add(asyncio.create_task(self._server.problem(_FOR_A_FURTHER_PROBE)))
        if not self.open:
            return False
        done, self.open = await asyncio.wait(self.open, timeout=_GLANCE, return_when=asyncio.FIRST_COMPLETED)
        replies = [probe.result() for probe in done if not isinstance(probe.exception(), TimeoutError)]
        if replies or last_heard > self._since:
            self.close()
            self.problem = replies[0] if replies else None
        elif time.monotonic() > self._since + self._patience:
            self.problem = (
                f"The model server at {self._server.url} has been silent for {self._patience:g} seconds. "
                "If it is only slow, raise --model-patience."
            )
        has_written = bool(replies) and not self.problem
        if has_written and self.amiss not in (ChatServer.SILENT, ChatServer.UNREACHABLE):
            self._harmless = self.amiss
        return has_written


class ModelWatch(_Part):
    """Without `servers`, the model runs in this process and is taken to be up."""

    def __init__(self, name: str, servers: list[ChatServer], patience: float, *, gives_up: bool) -> None:
        super().__init__(name)
        self._probes = [_Probes(server, patience) for server in servers]
        self._limit = _GIVING_UP * patience if gives_up else math.inf
        self._waiting: set[asyncio.Timeout] = set()
        self._took: deque[float] = deque(maxlen=_REMEMBERED_REPLIES)
        self._silent_since = self._last_heard = 0.0
        self._is_stopped = False

    def heard(self) -> None:
        """The model has written something."""
        self._silent_since = self._last_heard = time.monotonic()

    def stop(self) -> None:
        """All work ends with a 503, now and from now on."""
        self._is_stopped = True
        self._end_all()

    def _end_all(self) -> None:
        for clock in self._waiting:
            if not clock.expired():
                clock.reschedule(0)

    def _is_given_up(self) -> bool:
        """After a long silence of a model that has always been quicker, or whose list of models is silent too."""
        is_quick = bool(self._took) and max(self._took) < self._limit
        is_gone = any(probes.amiss == ChatServer.SILENT for probes in self._probes)
        return bool(self.problem) and time.monotonic() > self._silent_since + self._limit and (is_quick or is_gone)

    @contextlib.asynccontextmanager
    async def waiting(self) -> AsyncIterator[Callable[[], None]]:
        """Around work that may need the model. It ends with a 504 once the model is given up.

        Call what it yields if the model has done its part. Work that got by without it says nothing of its health.
        """
        began = time.monotonic()

        def has_replied() -> None:
            self.heard()
            self._took.append(time.monotonic() - began)

        if not self._waiting and not self.problem:
            self._silent_since = began
        self._waiting.add(clock := asyncio.timeout(0 if self._is_stopped or self._is_given_up() else None))
        try:
            async with clock:
                yield has_replied
        except TimeoutError:
            if not clock.expired():
                raise
            if self._is_stopped:
                raise ApiError(503, "The server is stopping. Try again.") from None
            raise ApiError(504, "The model server does not answer. Try again later.", "upstream_error") from None
        finally:
            self._waiting.remove(clock)

    async def check(self) -> None:
        now = time.monotonic()
        is_silent = self._waiting and not self.problem and now > self._silent_since + INTERVAL
        since = self._silent_since if is_silent else now if self.is_doubted else None
        self.is_doubted = False
        written = await asyncio.gather(*(probes.check(since, self._last_heard) for probes in self._probes))
        problem = next((probes.problem for probes in self._probes if probes.problem), None)
        if self.problem and not problem:  # it may only have been slow
            self._took.append(time.monotonic() - self._silent_since)
        if (any(written) and not problem) or not (self._waiting or self.problem):
            self._silent_since = time.monotonic()
        if problem or self.is_checked.is_set() or not any(probes.open for probes in self._probes):
            self._found(problem)
        if self._is_given_up():
            self._end_all()

    async def watch(self) -> None:
        try:
            await super().watch()
        finally:
            for probes in self._probes:
                probes.close()
