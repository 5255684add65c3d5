"""The file that a report saves, and what ties its corrections to a run and an answer."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, NotRequired

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from haystack_integrations.components.craig.checks import field_problem
from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import Record

from .._core.files import digest
from .._runs.folder import Run

FORMAT_VERSION = 1
_MOST_MEGABYTES = 50
Files = str | Path | Iterable[str | Path]
Bit = Annotated[int, Field(ge=0, le=1)]


@with_config(ConfigDict(extra="forbid"))
class Correction(TypedDict):
    """One thing that a person said about a row: a `verdict`, a `reference` or a `note`."""

    id: NotRequired[str]  # the same in every copy of it, for other rows and in other files
    row: str
    question: str
    answer: str  # its `answer_digest`
    by: Annotated[str, Field(default="")]
    metric: NotRequired[str]
    number: NotRequired[Annotated[int, Field(ge=1)]]  # among the metric's `open_verdicts`
    statement: NotRequired[str]
    judge: NotRequired[Bit]
    verdict: NotRequired[Bit]  # the person's, which may be the judge's
    reference: NotRequired[Annotated[str, Field(pattern=r"\S")]]
    note: NotRequired[str]


class RunReview(TypedDict):
    name: str
    id: str
    corrections: list[Correction]


class Withdrawal(TypedDict):
    """A correction that someone who saw it has taken back or decided against. It counts in no file beside this one."""

    id: str
    was: NotRequired[Correction]  # where it was another person's verdict or reference


class _File(TypedDict):
    format_version: int
    runs: list[RunReview]
    withdrawn: NotRequired[list[Withdrawal]]


def run_id(run: Run) -> str:
    """The same after the folder was moved or renamed, or has gained rows."""
    info: dict[str, Any] = dict(run.info)
    if isinstance(revisions := info["yardstick"].get("revisions"), dict):  # a server's may be added as it resumes
        lasting = {name: value for name, value in revisions.items() if not name.startswith("server.")}
        info["yardstick"] = info["yardstick"] | {"revisions": lasting}
    return digest([info.get(name) for name in ("uuid", "created", "pipeline", "answered_by", "yardstick", "testset")])


def answer_digest(record: Record) -> str:
    return digest([record["user_input"], record["response"], record["retrieved_contexts"]])


def paths_of(files: Files | None) -> list[Path]:
    return [Path(files)] if isinstance(files, str | Path) else [Path(file) for file in files or ()]


def add_once(corrections: list[Correction], new: Correction) -> None:
    """A person may have saved it under two names."""
    if not any({**known, "by": ""} == {**new, "by": ""} for known in corrections):
        corrections.append(new)


def _read(file: Path) -> _File:
    """A correction without a name is credited to the file, and one without an id gets one from its content."""

    def damaged(problem: object) -> InputError:
        return InputError(f"{file} is no file of reviews: {problem}. Save it again with the report's Save corrections.")

    try:
        if file.stat().st_size > _MOST_MEGABYTES * 1e6:
            raise damaged(f"it is larger than {_MOST_MEGABYTES} MB")
        stored = json.loads(file.read_bytes())
    except OSError as error:
        raise InputError(f"{file} cannot be read ({error.strerror}). Check the path.") from None
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise damaged(f"it is not valid JSON ({error})") from None
    if (
        isinstance(stored, dict)
        and isinstance(version := stored.get("format_version"), int)
        and version > FORMAT_VERSION
    ):
        raise InputError(
            f"{file} has format {version}, and this release reads up to {FORMAT_VERSION}. Upgrade craig-haystack."
        )
    try:
        content = TypeAdapter(_File).validate_python(stored)
    except ValidationError as error:
        raise damaged(field_problem(error)) from None
    for run, correction in ((each, said) for each in content["runs"] for said in each["corrections"]):
        lacking = {"metric", "number", "statement", "judge", "verdict"} - correction.keys()
        if 0 < len(lacking) < 5:
            raise damaged(f"a verdict on the row '{correction['row']}' has no field '{min(lacking)}'")
        if len(correction.keys() & {"verdict", "reference", "note"}) != 1:
            raise damaged(f"a correction of the row '{correction['row']}' needs one of verdict, reference and note")
        correction["by"] = correction["by"].strip() or file.name
        correction.setdefault("id", digest([run["id"], run["name"], correction]))
    return content


def withdrawn_in(files: Files | None) -> list[Withdrawal]:
    found = [entry for file in paths_of(files) for entry in _read(file).get("withdrawn", [])]
    return list({entry["id"]: entry for entry in sorted(found, key=lambda entry: "was" in entry)}.values())


def read_reviews(files: Files) -> list[tuple[Path, list[RunReview]]]:
    """Each file's reviews, with the corrections that no file has withdrawn."""
    contents = [(file, _read(file)) for file in paths_of(files)]
    gone = {entry["id"] for _, content in contents for entry in content.get("withdrawn", [])}
    for review in (review for _, content in contents for review in content["runs"]):
        review["corrections"] = [said for said in review["corrections"] if said["id"] not in gone]
    return [(file, [review for review in content["runs"] if review["corrections"]]) for file, content in contents]
