"""Holding corrections against the runs that they are for, and reading those runs as corrected."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import Record

from .._row_records import pairing_key
from .._runs.folder import Run
from .._runs.settings import brief
from .file import Correction, Files, RunReview, answer_digest, paths_of, read_reviews, run_id
from .outcome import Outcome
from .rescoring import WITHOUT_REFERENCE, Formulas, open_verdicts

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReviewedRun(Run):
    """Reads as the run would, had the judge agreed with the people."""

    judged: Run
    corrected: Mapping[str, Record]  # by id
    corrections: Mapping[str, list[Correction]]

    def records(self) -> Iterator[Record]:
        return (self.corrected.get(record["id"], record) for record in self.judged.records())


def _runs_of(review: RunReview, runs: Sequence[Run]) -> list[int]:
    """Copies of a run have its id, so among them the name decides."""
    alike = [side for side, run in enumerate(runs) if review["id"] in (run_id(run), run.info.get("reviewed_run"))]
    return [side for side in alike if len(alike) == 1 or review["name"] == runs[side].path.resolve().name]


def _by_run(files: list[Path], runs: Sequence[Run]) -> list[list[tuple[Path, Correction]]]:
    found: list[list[tuple[Path, Correction]]] = [[] for _ in runs]
    for file in files:
        reviews = [(review, _runs_of(review, runs)) for review in read_reviews(file)]
        for review, sides in reviews:
            for side in sides:
                found[side] += [(file, correction) for correction in review["corrections"]]
            if not sides and len(runs) == 1 and any(others for _, others in reviews):  # saved from a comparison
                logger.warning("%s also reviews the run '%s'. That part is left out.", file, review["name"])
            elif not sides:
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
            problem = f"the judge's verdict on '{brief(correction['statement'])}' has changed since"
    if problem:
        raise InputError(
            f"{file} reviews the row '{correction['row']}' ('{brief(correction['question'])}') of {run.path}, but "
            f"{problem}. Review that row again in a new report, or take it out of the file."
        )


def _checked(run: Run, given: list[tuple[Path, Correction]], records: dict[str, Record]) -> dict[str, list[Correction]]:
    """By row, each once. What `craig score --reviews` has worked into the run is left out."""
    worked_in = {
        correction["row"]
        for _, correction in given
        if "reviewed_run" in run.info and correction["row"] in records
        if correction.get("reference", "") == records[correction["row"]]["reference"]
    }
    found: dict[str, list[Correction]] = defaultdict(list)
    for file, correction in given:
        if (
            correction["row"] in worked_in
            and "note" not in correction
            and correction.get("metric") not in WITHOUT_REFERENCE
        ):
            continue
        _check(file, correction, run, records.get(correction["row"]))
        if correction not in found[correction["row"]]:
            found[correction["row"]].append(correction)
    return dict(found)


def _decisions(run: Run, corrections: list[Correction], outcome: Outcome) -> dict[tuple[str, int], int | None]:
    by_verdict: dict[tuple[str, int], list[Correction]] = defaultdict(list)
    for correction in corrections:
        if "verdict" in correction:
            by_verdict[correction["metric"], correction["number"] - 1].append(correction)
    return {place: outcome.settle_verdict(run, said) for place, said in by_verdict.items()}


def apply_reviews(runs: Sequence[Run], files: Files) -> tuple[list[ReviewedRun], Outcome]:
    """A corrected reference holds for its question in every run. Where people disagree, the judge's word stands."""
    outcome, given = Outcome(), _by_run(paths_of(files), runs)
    corrections: list[dict[str, list[Correction]]] = []
    proposed: dict[tuple[str, ...], list[Correction]] = defaultdict(list)
    for run, own in zip(runs, given, strict=True):
        named = {correction["row"] for _, correction in own}
        records = {record["id"]: record for record in run.records() if record["id"] in named} if own else {}
        corrections.append(_checked(run, own, records))
        for row, said in corrections[-1].items():
            proposed[pairing_key(records[row])] += [correction for correction in said if "reference" in correction]
    references = {key: outcome.settle_reference(said, key[1]) for key, said in proposed.items() if said}

    reviewed = []
    for run, by_row in zip(runs, corrections, strict=True):
        formulas, corrected = Formulas.of(run.info), {}
        for record in run.records() if by_row or references else ():
            said, reference = by_row.get(record["id"], []), references.get(pairing_key(record))
            if said or reference:
                corrected[record["id"]] = formulas.corrected(record, _decisions(run, said, outcome), reference)
                outcome.add_row(run, record, corrected[record["id"]], said)
        reviewed.append(ReviewedRun(run.path, run.info, run, corrected, by_row))
    return reviewed, outcome
