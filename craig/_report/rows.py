"""The rows as the page's scripts read them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from haystack_integrations.components.craig.diagnosis import codes_of
from haystack_integrations.components.craig.records import Record, link_to

from .._core.row_records import pairing_key, tag_values
from .._reviews.file import answer_digest
from .._reviews.rescoring import Rescorer, open_verdicts
from .._reviews.sharing import is_shared
from .._runs.answers import answer_measures, in_a_line
from .._runs.doubt import unsure_behind, unsure_in
from .._runs.feedback import Feedback
from .._runs.folder import Run
from .._runs.quotes import quotes
from .pivotal import Flip
from .ratings import DISAGREE, disagree

_SHOWN = (
    *("id", "user_input", "reference", "response", "rephrased_query", "rephrasing", "history"),
    *("scores", "overall", "estimates", "unanswerable", "cut_off", "error", "chunks_unknown"),
    *("reasoning", "reference_documents", "model_drafted", "stale", "conversation", "turn", "repeat"),
)
_OF_A_SOURCE = ("path", "page", "ocr", "headings", "cited")
_OF_EVIDENCE = ("status", "reason", "notes", "questions", "cosines", "factual", "retraction", "raw_reply", "seconds")


Records = list[Record | None]  # of one row, from each run


def _thread(row: Records) -> object:
    first = next(filter(None, row))
    return (first["script"], first.get("conversation"), first.get("repeat")) if "script" in first else id(row)


def in_threads(rows: list[Records]) -> list[Records]:
    """Each conversation's turns together, in the place of its first."""
    found: dict[object, list[Records]] = defaultdict(list)
    for row in rows:
        found[_thread(row)].append(row)
    return [row for thread in found.values() for row in thread]


def _tags(record: Record) -> list[str]:
    """One for each item of a list."""
    tags = ((name, tag) for name, tag in record.get("tags", {}).items() if name != "reference_contexts")
    groups = [f"groups: {name}" for name in record.get("groups", [])]
    return [f"{name}: {value}" for name, tag in tags for value in tag_values(tag) or [tag]] + groups


class RowData:
    """Many records share a chunk, so only the first row with it brings its text."""

    def __init__(self, runs: Sequence[Run], marked: Collection[Flip], feedback: Mapping[str, Feedback]) -> None:
        self._feedback = feedback
        self._chunks: dict[str, int] = {}
        self._questions: dict[tuple[str, ...], int] = {}
        self._formulas = [Rescorer.of(run.info) for run in runs]
        self._marked = {(side, *rest) for flip in marked for side, *rest in flip.places}

    @staticmethod
    def _quoted(found: Any, record: Record) -> dict[str, Any]:
        """A quote that its chunk has letter for letter is only a place."""
        chunks = record["retrieved_contexts"]
        kept = {name: value for name, value in found.items() if name not in ("passage", "chunk")}
        parts = [
            (0, *quote[1:]) if quote.chunk and chunks[quote.chunk - 1][quote.start : quote.end] == quote.text else quote
            for quote in quotes(found, chunks)
        ]
        return kept | ({"quotes": parts} if parts else {})

    def _evidence(self, record: Record, metric: str, side: int) -> dict[str, Any]:
        evidence: Any = record["evidence"][metric]
        shown = {name: _short(evidence[name]) for name in _OF_EVIDENCE if evidence.get(name) not in (None, [])}
        verdicts = open_verdicts(record, metric)
        shown["open"] = bool(verdicts)
        shown["verdicts"] = [
            self._quoted(verdict, record)
            | ({"pivotal": True} if (side, record["id"], metric, at) in self._marked else {})
            for at, verdict in enumerate(verdicts or evidence["verdicts"])
        ]
        shown["unlisted"] = unsure_behind(evidence) - sum(verdict.get("unsure", False) for verdict in shown["verdicts"])
        shown["by_reference"] = self._formulas[side].rests_on_reference(metric, evidence)
        return shown | ({"estimate": self._quoted(evidence["estimate"], record)} if "estimate" in evidence else {})

    def _chunk(self, text: str) -> int | str:
        if text in self._chunks:
            return self._chunks[text]
        self._chunks[text] = len(self._chunks)
        return text

    def _record(self, judged: Record, corrected: Record, side: int) -> dict[str, Any]:
        shown: dict[str, Any] = {name: value for name in _SHOWN if (value := judged.get(name)) is not None}
        shown["usage"] = {stage: _short(used.get("seconds", 0)) for stage, used in judged["usage"].items()}
        shown["sources"] = [{name: v for name, v in each.items() if name in _OF_A_SOURCE} for each in judged["sources"]]
        for source, each in zip(shown["sources"], judged["sources"], strict=True):
            source |= {"link": link} if (link := link_to(each)) else {}
        shown["evidence"] = {metric: self._evidence(judged, metric, side) for metric in judged["evidence"]}
        shown["chunks"] = list(map(self._chunk, judged["retrieved_contexts"]))
        shown["digest"], shown["diagnosis"] = answer_digest(judged), corrected["diagnosis"]
        shown["codes"] = codes_of(corrected)
        shown["answer"] = answer_measures(corrected)
        shown["answer_line"] = in_a_line(shown["answer"])
        if judged["id"] in self._feedback:
            shown["feedback"] = self._feedback[judged["id"]]
        if "follow_up" in judged:
            shown["judged_question"] = judged.get("judged_question")
        return shown | ({"diagnosed": corrected["scores"]} if corrected["scores"] != judged["scores"] else {})

    def _rated(self, row: Records) -> list[str]:
        """Its tags from users' ratings."""
        rated = [(record, given) for record in row if record and (given := self._feedback.get(record["id"]))]
        return [*{f"rated {given['rating']}" for _, given in rated}, *{DISAGREE for pair in rated if disagree(*pair)}]

    def _urgencies(self, rows: list[Records]) -> list[int]:
        """Not by corrections, so that a row keeps its place while it is reviewed. A thread's rows share one."""
        marked, found = {place[:2] for place in self._marked}, dict[object, int]()
        for row in rows:
            is_marked = any(record and (side, record["id"]) in marked for side, record in enumerate(row))
            own = 4 * is_marked + 2 * (DISAGREE in self._rated(row)) + any(map(unsure_in, filter(None, row)))
            found[_thread(row)] = max(own, found.get(_thread(row), 0))
        return [found[_thread(row)] for row in rows]

    def rows(self, judged: list[Records], corrected: list[Records]) -> Iterator[dict[str, Any]]:
        """The most urgent first. Verdicts and scores are the judge's, as the page applies the corrections itself."""
        urgencies = self._urgencies(judged)
        for place in sorted(range(len(judged)), key=lambda place: -urgencies[place]):
            pairs, first = zip(judged[place], corrected[place], strict=True), next(filter(None, judged[place]))
            yield {
                "place": place,
                "urgency": urgencies[place],
                "records": [old and new and self._record(old, new, side) for side, (old, new) in enumerate(pairs)],
                "tags": _tags(first) + self._rated(judged[place]),
                "shared": [metric for metric in first["scores"] if is_shared(judged[place], metric)],
                "question": self._questions.setdefault(pairing_key(first), len(self._questions)),  # equal for repeats
            }


def _short(value: Any) -> Any:
    """Of a figure that is only shown, the further digits would be a good part of the page."""
    if isinstance(value, list):
        return list(map(_short, value))
    return round(value, 4) if isinstance(value, float) else value
