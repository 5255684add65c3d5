"""Reading runs as people have corrected them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from haystack_integrations.components.craig.records import Record

from .._core.row_records import pairing_key
from .._runs.folder import Run
from .file import Correction, Files
from .matching import corrections_of
from .outcome import Outcome
from .rescoring import Rescorer
from .sharing import share_corrections


@dataclass(frozen=True, repr=False)
class ReviewedRun(Run):
    """Reads as the run would, had the judge agreed with the people."""

    judged: Run
    corrected: Mapping[str, Record]  # by id
    corrections: Mapping[str, list[Correction]]

    def records(self) -> Iterator[Record]:
        return (self.corrected.get(record["id"], record) for record in self.judged.records())


def _decisions(run: Run, corrections: list[Correction], outcome: Outcome) -> dict[tuple[str, int], int | None]:
    by_verdict: dict[tuple[str, int], list[Correction]] = defaultdict(list)
    for correction in corrections:
        if "verdict" in correction:
            by_verdict[correction["metric"], correction["number"] - 1].append(correction)
    return {place: outcome.settle_verdict(run, said) for place, said in by_verdict.items()}


def apply_reviews(runs: Sequence[Run], files: Files, *, borrow: bool = False) -> tuple[list[ReviewedRun], Outcome]:
    """Where people disagree, the judge's word stands. `borrow` is that of `corrections_of`."""
    outcome, corrections = Outcome(), corrections_of(runs, files, borrow=borrow)
    proposed = share_corrections(runs, corrections)
    originals = defaultdict(list)
    for record in (record for run in runs if proposed for record in run.records()):
        originals[pairing_key(record)].append(record["reference"] or "")
    references = {key: outcome.settle_reference(said, originals[key]) for key, said in proposed.items()}
    reviewed = []
    for run, by_row in zip(runs, corrections, strict=True):
        rescorer, corrected = Rescorer.of(run.info), {}
        for record in run.records() if by_row else ():
            if said := by_row.get(record["id"]):
                reference = references.get(pairing_key(record))
                corrected[record["id"]] = rescorer.corrected(record, _decisions(run, said, outcome), reference)
                outcome.add_row(run, record, corrected[record["id"]], said)
        reviewed.append(ReviewedRun(run.path, run.info, run, corrected, by_row))
    return reviewed, outcome
