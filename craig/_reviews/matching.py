"""Finding the run and the row that each correction is for, or refusing it by name."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import Record

from .._runs.folder import Run
from .._runs.settings import brief
from .file import Correction, Files, RunReview, add_once, answer_digest, read_reviews, run_id
from .rescoring import WITHOUT_REFERENCE, open_verdicts

logger = logging.getLogger(__name__)
ByRow = dict[str, list[Correction]]


class _Given(NamedTuple):
    file: Path
    correction: Correction
    inherited: bool = False  # it was made on the run that `craig score --reviews` made this one from


def _runs_of(review: RunReview, runs: Sequence[Run]) -> list[int]:
    """Copies of a run have its id, so among them the name decides."""
    alike = [side for side, run in enumerate(runs) if review["id"] in (run_id(run), run.info.get("reviewed_run"))]
    return [side for side in alike if len(alike) == 1 or review["name"] == runs[side].path.resolve().name]


def _borrowed(review: RunReview, run: Run) -> list[Correction]:
    """Another run's corrected references, for this run's rows with the same id and question."""
    said = [correction for correction in review["corrections"] if "reference" in correction]
    answers = {(record["id"], record["user_input"]): answer_digest(record) for record in run.records()} if said else {}
    return [{**c, "answer": answer} for c in said if (answer := answers.get((c["row"], c["question"])))]


def _by_run(files: Files, runs: Sequence[Run], *, borrow: bool) -> list[list[_Given]]:
    found: list[list[_Given]] = [[] for _ in runs]
    for file, held in read_reviews(files):
        reviews = [(review, _runs_of(review, runs)) for review in held]
        for review, sides in reviews:
            for side in sides:
                found[side] += [
                    _Given(file, said, review["id"] != run_id(runs[side])) for said in review["corrections"]
                ]
            if sides:
                continue
            if borrow and (references := _borrowed(review, runs[0])):
                found[0] += [_Given(file, said) for said in references]
            elif len(runs) == 1 and any(others for _, others in reviews):  # saved from a comparison
                logger.warning("%s also reviews the run '%s'. That part is left out.", file, review["name"])
            else:
                raise InputError(
                    f"{file} reviews another run, '{review['name']}' (id {review['id']}), and not "
                    f"{' or '.join(str(run.path) for run in runs)}. Give that run, or take its entry out of the file."
                )
    return found


def _check(file: Path, correction: Correction, run: Run, record: Record | None) -> None:
    problem = None
    if record is None:
        problem = "the run no longer has it"
    elif answer_digest(record) != correction["answer"]:
        problem = "its answer has changed since"
    elif "verdict" in correction:
        named = open_verdicts(record, correction["metric"])[correction["number"] - 1 : correction["number"]]
        if [(v["statement"], v["verdict"]) for v in named] != [(correction["statement"], correction["judge"])]:
            problem = f"its {correction['metric']} has no such verdict on '{brief(correction['statement'])}'"
    if problem:
        raise InputError(
            f"{file} reviews the row '{correction['row']}' ('{brief(correction['question'])}') of {run.path}, but "
            f"{problem}. Review that row again in a new report, or take it out of the file."
        )


def _checked(run: Run, given: list[_Given]) -> ByRow:
    """Each once. A reference that the run was judged with is left out, and so are verdicts on the one before."""
    named = {each.correction["row"] for each in given}
    records = {record["id"]: record for record in run.records() if record["id"] in named} if given else {}
    worked_in = {
        said["row"]
        for _, said, inherited in given
        if inherited and said["row"] in records and said.get("reference", "") == records[said["row"]]["reference"]
    }
    found: ByRow = defaultdict(list)
    for file, said, inherited in given:
        lasts = "note" in said or said.get("metric") in WITHOUT_REFERENCE
        if inherited and said["row"] in worked_in and not lasts:
            continue
        _check(file, said, run, records.get(said["row"]))
        add_once(found[said["row"]], said)
    return dict(found)


def corrections_of(runs: Sequence[Run], files: Files, *, borrow: bool = False) -> list[ByRow]:
    """For each run. With `borrow`, one run also takes the references that were corrected in another."""
    return list(map(_checked, runs, _by_run(files, runs, borrow=borrow)))
