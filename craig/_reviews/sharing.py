"""What several rows have in common, so that a correction of one is one of the others."""

from collections import defaultdict
from collections.abc import Sequence

from haystack_integrations.components.craig.records import Record

from .._core.row_records import pairing_key
from .._runs.folder import Run
from .file import Correction, add_once, answer_digest
from .matching import ByRow
from .rescoring import open_verdicts


def side_by_side(runs: Sequence[Run]) -> list[list[Record | None]]:
    """Each question's record from each run."""
    rows: dict[tuple[tuple[str, ...], int], list[Record | None]] = {}
    for side, run in enumerate(runs):
        repeats: dict[tuple[str, ...], int] = defaultdict(int)
        for record in run.records():
            key = pairing_key(record)
            repeats[key] += 1
            rows.setdefault((key, repeats[key]), [None] * len(runs))[side] = record
    return list(rows.values())


def is_shared(records: Sequence[Record | None], metric: str) -> bool:
    """Whether two runs were judged on the same texts. Correcting one alone would tilt their comparison."""
    first, second = records[0], records[-1]
    if len(records) < 2 or not (first and second):
        return False
    same_response = (first["response"] or "").split() == (second["response"] or "").split()
    same_chunks = first["retrieved_contexts"] == second["retrieved_contexts"]
    needs = {"context_recall": same_chunks, "answer_correctness": same_response, "answer_relevancy": same_response}
    if not needs.get(metric, same_response and same_chunks):
        return False
    ours, theirs = ([(v["statement"], v["verdict"]) for v in open_verdicts(each, metric)] for each in (first, second))
    return ours == theirs


def _give(record: Record, by_row: ByRow, corrections: list[Correction]) -> None:
    for correction in corrections:
        own = correction.copy()
        own.update({"row": record["id"], "question": record["user_input"], "answer": answer_digest(record)})
        add_once(by_row.setdefault(record["id"], []), own)


def share_corrections(runs: Sequence[Run], corrections: list[ByRow]) -> dict[tuple[str, ...], list[Correction]]:
    """Gives a shared verdict to the other run's row, and a reference to every row of its question.

    Returns the references by question.
    """
    references: dict[tuple[str, ...], list[Correction]] = defaultdict(list)
    every: list[tuple[Record, ByRow]] = []
    for records in side_by_side(runs) if any(corrections) else ():
        present = [(record, by_row) for record, by_row in zip(records, corrections, strict=True) if record]
        said = [correction for record, by_row in present for correction in by_row.get(record["id"], ())]
        references[pairing_key(present[0][0])] += [correction for correction in said if "reference" in correction]
        for record, by_row in present:
            _give(record, by_row, [c for c in said if "verdict" in c and is_shared(records, c["metric"])])
        every += present
    for record, by_row in every:
        _give(record, by_row, references[pairing_key(record)])
    return {key: said for key, said in references.items() if said}
