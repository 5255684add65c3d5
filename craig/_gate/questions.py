"""A run's scores by question. A question or a conversation is one unit of evidence, however many rows ask it."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from haystack_integrations.components.craig.records import failures, score_statuses

from .._core.files import digest
from .._core.row_records import is_unanswerable, pairing_key, unit_key
from .._runs.answers import answer_measures, share_given
from .._runs.doubt import unsure_in
from .._runs.folder import Run, whole_records
from .._runs.info import weights_of
from .._runs.provenance import found_chunks


def mean_of_known(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return statistics.fmean(known) if known else None


@dataclass
class Repeats:
    """A run's rows with one question and one reference."""

    id: str
    text: str
    unit: tuple[str, ...]
    is_turn: bool = False  # of a conversation
    failed: int = 0
    values: dict[str, list[float | None]] = field(default_factory=lambda: defaultdict(list))
    measures: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    unsure: list[int] = field(default_factory=list)  # verdicts, for each row
    answers: set[str] = field(default_factory=set)  # digests of each answer with its chunks
    sources: tuple[str, ...] = ()
    unanswerable: bool = False
    model_drafted: bool = False
    stale: str | None = None
    searches: set[bool] = field(default_factory=set)  # whether each found chunks
    excused: dict[str, str] = field(default_factory=dict)  # metrics that could not be had, each with its cause

    def value(self, metric: str, if_failed: float) -> float | None:
        return mean_of_known(if_failed if value is None else value for value in self.values.get(metric, ()))


@dataclass
class Question:
    """A question in one run, with a part for each reference that it comes with. Or a conversation with its turns."""

    parts: list[Repeats]

    def mean(self, of: Callable[[Repeats], float | None]) -> float | None:
        return mean_of_known(map(of, self.parts)) if self.parts[1:] else of(self.parts[0])

    def value(self, metric: str, if_failed: float) -> float | None:
        """None where the metric was skipped."""
        return self.mean(lambda part: part.value(metric, if_failed))

    def measure(self, name: str) -> float | None:
        """None where it is not known."""
        return self.mean(lambda part: mean_of_known(part.measures.get(name, ())))

    def lacks_chunks(self, metric: str) -> bool:
        return any(part.excused.get(metric) == "no_chunks" for part in self.parts)

    @property
    def failed(self) -> int:
        return sum(part.failed for part in self.parts)


def repeats_in(run: Run) -> dict[tuple[str, ...], Repeats]:
    """By `pairing_key`."""
    found: dict[tuple[str, ...], Repeats] = {}
    weighted = weights_of(run.info)
    for record in whole_records(run):
        rows = found.setdefault(pairing_key(record), Repeats(record["id"], record["user_input"], unit_key(record)))
        rows.is_turn = "script" in record
        rows.failed += bool(failures(record))
        rows.sources = (*record.get("reference_documents", ()), *record.get("reference_contexts", ()))
        rows.unanswerable |= is_unanswerable(record)
        rows.model_drafted |= record.get("model_drafted", False)
        rows.stale = record.get("stale", rows.stale)
        rows.searches |= found_chunks(record)
        rows.unsure.append(unsure_in(record))
        rows.answers.add(digest([record["response"], record["retrieved_contexts"]]))
        for name, measure in (answer_measures(record) | {"given": share_given(record)}).items():
            rows.measures[name] += [] if measure is None else [measure]
        for name, (status, value) in score_statuses(record).items():
            if status != "skipped":
                rows.values[name].append(value)
            elif name in record["evidence"] and (cause := record["evidence"][name].get("cause")):
                rows.excused[name] = cause
                if name in weighted:
                    rows.excused["overall"] = cause
    for rows in found.values():  # a question whose other repeats cite is judged by those
        rows.excused = {n: why for n, why in rows.excused.items() if why != "no_citations" or n not in rows.values}
    return found
