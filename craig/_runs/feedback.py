"""What users said of a server's answers: `feedback.jsonl` in a log, beside `results.jsonl`."""

import contextlib
import logging
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal, NotRequired

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from .doubt import counted
from .log_folders import FEEDBACK, neighbours

logger = logging.getLogger(__name__)


class Feedback(TypedDict):
    id: str  # the answer's
    rating: Literal["up", "down"]
    comment: NotRequired[str | None]
    reference: NotRequired[str | None]  # the answer that the user holds to be right
    logged: NotRequired[str]  # when, in UTC


def stored_feedback(folder: Path) -> Iterator[Feedback]:
    form, damaged = TypeAdapter(Feedback), 0
    with contextlib.suppress(FileNotFoundError), (folder / FEEDBACK).open("rb") as lines:
        for line in filter(bytes.strip, lines):
            try:
                yield form.validate_json(line)
            except ValidationError:
                damaged += 1
    if damaged:
        logger.warning("%s: %s passed over.", folder / FEEDBACK, counted(damaged, "damaged line"))


def feedback_on(folders: Collection[Path], ids: Collection[str]) -> tuple[dict[str, Feedback], int]:
    """The last rating of each of these runs' answers, and how many answers besides them are rated there.

    A rating lies in the run of the replica that took it, so the runs beside these are read too.
    """
    own = {folder.resolve() for folder in folders}
    found, others = list[Feedback](), set[str]()
    is_served = any(name.startswith("chatcmpl-") for name in ids)
    for folder in sorted(own.union(*map(neighbours, own if is_served else ()))):
        try:
            for given in stored_feedback(folder):
                if given["id"] in ids:
                    found.append(given)
                elif folder in own:
                    others.add(given["id"])
        except OSError as error:
            logger.warning("The ratings in %s cannot be read (%s).", folder / FEEDBACK, error.strerror)
    return {given["id"]: given for given in sorted(found, key=lambda given: given.get("logged", ""))}, len(others)
