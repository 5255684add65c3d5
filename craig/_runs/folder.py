"""Reading a run folder: `run.json` and `results.jsonl`."""

import functools
import json
import logging
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import Record, validate_record
from haystack_integrations.components.craig.testsets import question_key

from .._show.blocks import Block, Line, View
from .doubt import counted
from .info import RunInfo, read_info, weights_of
from .summary import Summary, summarise

if TYPE_CHECKING:
    from haystack.evaluation import EvaluationRunResult

logger = logging.getLogger(__name__)
INFO, RESULTS = "run.json", "results.jsonl"


@functools.cache
def _warn_once(message: str) -> None:
    logger.warning("%s", message)


def stored_records(file: Path, *, is_log: bool = False) -> Iterator[tuple[int, bytes, Record]]:
    """Each record with its offset and its line. A last line that a kill cut short is passed over.

    So is any damaged line of a server's log, with a warning, as nobody can repeat that.
    """
    if not file.exists():
        return
    with file.open("rb") as lines:
        offset, damaged = 0, []
        for number, line in enumerate(lines, start=1):
            problem = None
            try:
                if line.strip():
                    yield offset, line.rstrip(b"\r\n") + b"\n", validate_record(json.loads(line))
            except InputError as error:
                problem = str(error)
            except (ValueError, RecursionError) as error:
                problem = f"it is not valid JSON ({getattr(error, 'msg', error)})" if line.endswith(b"\n") else None
            if problem and not is_log:
                mend = "Correct it, or delete that line and repeat the run's command."
                raise InputError(f"{file}, line {number} is damaged: {problem}. {mend}")
            damaged += [number] * bool(problem)
            offset += len(line)
    if damaged:
        _warn_once(f"{file}: {counted(len(damaged), 'damaged line')} passed over, the first being line {damaged[0]}.")


@dataclass(frozen=True, repr=False)
class Run(View):
    """A run on disk. `info` is its `run.json`."""

    path: Path
    info: RunInfo

    def records(self) -> Iterator[Record]:
        """One `Record` per question, read and checked as they are needed."""
        stored = stored_records(self.path / RESULTS, is_log=self.info.get("kind") == "serve")
        return (record for _, _, record in stored)

    def record(self, row: str) -> Record:
        """The record with this id, or else the first with this question."""
        found = next((record for record in self.records() if record["id"] == str(row)), None)
        asked = (record for record in self.records() if question_key(record["user_input"]) == question_key(str(row)))
        if (found := found or next(asked, None)) is None:
            raise InputError(f"The run {self.path} has no row whose id or question is {row!r:.80}.")
        return found

    def to_pandas(self) -> Any:
        """A DataFrame with a row for each record: its texts, a column for each score, `diagnosis`, and each tag.

        A skipped or failed score is NaN. pandas must be installed.
        """
        from .frame import data_frame

        return data_frame(self.records())

    def blocks(self) -> list[Block]:
        from .._show.run import run_blocks

        try:
            return list(run_blocks(self))
        except InputError as error:
            return [Line(str(error), "red")]

    def summary(self) -> Summary:
        """Means with intervals, counts of scored, skipped and failed, coverage, length, doubt, diagnoses and cost."""
        summary = summarise(self.records(), weights_of(self.info))
        return summary | {"no_overall_reason": None} if self.info.get("retrieval_only") else summary

    def to_evaluation_result(self, name: str | None = None) -> "EvaluationRunResult":
        """The run as Haystack's `EvaluationRunResult`. A skipped or failed score is NaN, and not in the mean.

        :param name: By default the folder's. Two results that Haystack compares need different names.
        """
        from .evaluation_result import evaluation_result

        if not (records := list(self.records())):
            raise InputError(f"The run {self.path} has no rows. Repeat its command to finish it.")
        return evaluation_result(self.path.resolve().name if name is None else name, records)


@dataclass(frozen=True, repr=False)
class LoadedRun(Run):
    """For reading a run many times."""

    rows: Sequence[Record]

    def records(self) -> Iterator[Record]:
        return iter(self.rows)


def shown_metrics(run: Run, summary: Summary) -> list[str]:
    """A run that only searched leaves out the scores of answers."""
    every = not run.info.get("retrieval_only")
    return [
        name
        for name, found in summary["metrics"].items()
        if every or found["scored"] or (found["failed"] and name != "overall")
    ]


def whole_records(run: Run) -> Iterator[Record]:
    """The run's records. After the last, a run that lacks a row or holds one twice is an error."""
    ids = []
    for record in run.records():
        ids.append(record["id"])
        yield record
    expected = (run.info.get("testset") or {}).get("rows", 0)
    if twice := [id_ for id_, count in Counter(ids).items() if count > 1]:
        raise InputError(f"The run {run.path} holds a row twice (id '{twice[0]}'). Repeat its command to mend it.")
    if not ids or len(ids) < expected:
        raise InputError(
            f"The run {run.path} is incomplete ({len(ids)} of {expected} rows). Repeat its command to finish it."
        )


def load_run(run: "str | Path | Run") -> Run:
    """Open a run folder."""
    if isinstance(run, Run):
        return run
    if not isinstance(run, str | os.PathLike):
        raise InputError(f"A run must be a Run or the path of its folder, not {run!r:.80}.")
    path = Path(run).parent if Path(run).name in (INFO, RESULTS) else Path(run)
    return Run(path, read_info(path / INFO))
