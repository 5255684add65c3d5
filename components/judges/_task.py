"""What a judge's steps are handed, and the replies that only a judge gives."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable, MutableMapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from .._core.usage import Meter
from ..records import Turn

T = TypeVar("T")
Kind = Literal["claim", "refusal", "caveat", "pleasantry"]


class Once:
    """Work that is started once, however many wait for it."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[Any]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._tasks

    def __call__(self, key: Hashable, start: Callable[[], Coroutine[Any, Any, T]]) -> "asyncio.Task[T]":
        async def work() -> T:
            return await start()

        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(work())
            self._tasks[key].add_done_callback(lambda task: task.cancelled() or task.exception())
        return self._tasks[key]

    def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()


@dataclass
class JudgeTask:
    """The sample that is being judged, as all of a judge's steps share it."""

    question: str
    meter: Meter = field(default_factory=Meter)  # its `calls` and `add_tokens(reply.meta)` go into the record's usage
    notes: dict[str, str] = field(default_factory=dict)  # remarks for the evidence, by step
    question_count: int = 3
    history: list[Turn] = field(default_factory=list)  # the messages before the question, oldest first
    _once: Once = field(default_factory=Once, init=False, repr=False, compare=False)
    # Where replies are kept beyond this sample: the judge that they are from, the store, and the judge's name in it.
    _replies: tuple[Any, MutableMapping[str, Any], str] | None = field(default=None, init=False, repr=False)


@dataclass(frozen=True)
class Question:
    """A question that a response answers. `noncommittal` says that the response evades it or declines."""

    text: str
    noncommittal: bool = False
    unsure: bool = False


@dataclass(frozen=True)
class Sentence:
    """A sentence of an answer, and what it does. A `refusal` declines the question, and a `caveat` only a detail."""

    text: str
    kind: Kind = "claim"
    unsure: bool = False
