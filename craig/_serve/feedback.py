"""Taking a user's rating of an answer. Any replica can, as nothing is looked up: the log's readers join the two."""

import logging
import time
from collections import OrderedDict
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from haystack_integrations.components.craig.checks import LONGEST_QUESTION

from .._core.threads import ends_within
from .._runs.log_folders import FEEDBACK
from .._trace import tracing
from .log import Log
from .metrics import Metrics
from .protocol import ApiError, trace_id_of, validated

logger = logging.getLogger(__name__)
LONGEST_COMMENT = 2000
MOST_PER_ANSWER, MOST_PER_MINUTE = 10, 300  # and each minute, one more for each answer given in it
_REMEMBERED, _WRITING_SECONDS = 10_000, 5


class _Rating(BaseModel):
    """A field with a mistyped name is refused, since its text would be lost."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    id: str
    rating: Annotated[Literal["up", "down"], BeforeValidator(lambda given: str(given).strip().lower())]
    comment: Annotated[str, Field(max_length=LONGEST_COMMENT)] | None = None
    reference: Annotated[str, Field(max_length=LONGEST_QUESTION)] | None = None


class Ratings:
    def __init__(self, metrics: Metrics, log: Log | None) -> None:
        self._metrics, self._log = metrics, log
        self._earlier: OrderedDict[str, list[str]] = OrderedDict()
        self._minute_ends, self._room = 0.0, 0

    def make_room(self, more: int = 1) -> None:
        if time.monotonic() > self._minute_ends:
            self._minute_ends, self._room = time.monotonic() + 60, MOST_PER_MINUTE
        self._room += more

    def _admit(self, name: str) -> None:
        self.make_room(0)
        if len(self._earlier.get(name, ())) >= MOST_PER_ANSWER:
            raise ApiError(429, f"An answer may be rated {MOST_PER_ANSWER} times.", "too_many_ratings")
        if self._room <= 0:
            raise ApiError(429, "There are too many ratings. Try again in a minute.", "rate_limit_exceeded")
        self._room -= 1

    async def _store(self, log: Log, given: _Rating) -> None:
        is_kept = log.add(FEEDBACK, {name: value for name, value in given if value})
        if not (await ends_within(is_kept, _WRITING_SECONDS) and is_kept.result()):
            raise ApiError(503, "The rating cannot be kept at present. Send it again later.")

    async def take(self, body: bytes) -> dict[str, Any]:
        """A later rating of an answer takes the place of an earlier one."""
        given = validated(_Rating, body, " Send JSON in UTF-8, with id and rating, and perhaps comment and reference.")
        if not (trace_id := trace_id_of(given.id)):
            raise ApiError(400, "id must be the `id` of one of this service's chat completions.", param="id")
        self._admit(given.id)
        if self._log:
            await self._store(self._log, given)
        is_sent = tracing.rate(trace_id, given.rating == "up", given.comment, given.reference)
        if given.rating not in (earlier := self._earlier.setdefault(given.id, [])):
            self._metrics.feedback.labels(given.rating).inc()
        earlier.append(given.rating)
        if len(self._earlier) > _REMEMBERED:
            self._earlier.popitem(last=False)
        is_stored = bool(self._log) or is_sent
        lost = " That is only counted, as the server has no --log." * (not is_stored)
        logger.info("%s is rated %s.%s", given.id, given.rating, lost, extra={"id": given.id})
        return {"id": given.id, "object": "feedback", "rating": given.rating, "stored": is_stored}
