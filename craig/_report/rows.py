"""The rows as the page's scripts read them."""

from collections.abc import Collection, Sequence
from typing import Any

from haystack_integrations.components.craig.diagnosis import codes_of
from haystack_integrations.components.craig.records import Record

from .._core.row_records import pairing_key
from .._reviews.file import answer_digest
from .._reviews.rescoring import Rescorer, open_verdicts
from .._reviews.sharing import is_shared
from .._runs.answers import answer_measures, in_a_line
from .._runs.doubt import unsure_behind
from .._runs.folder import Run
from .._runs.quotes import quotes
from .pivotal import Flip

_SHOWN = (
    *("id", "user_input", "reference", "response", "rephrased_query", "rephrasing", "sources", "history", "tags"),
    *("scores", "overall", "estimates", "usage", "unanswerable", "cut_off", "error", "chunks_unknown"),
    *("reasoning", "reference_documents", "model_drafted", "stale"),
)
_OF_EVIDENCE = ("status", "reason", "notes", "questions", "cosines", "factual", "retraction", "raw_reply", "seconds")


class RowData:
    """`chunks` holds each chunk once, as many records share them."""

    def __init__(self, runs: Sequence[Run], marked: Collection[Flip]) -> None:
        self.chunks: dict[str, int] = {}
        self._questions: dict[tuple[str, ...], int] = {}
        self._formulas = [Rescorer.of(run.info) for run in runs]
        self._marked = {(side, *rest) for flip in marked for side, *rest in flip.places}

    @staticmethod
    def _quoted(found: Any, record: Record) -> dict[str, Any]:
        kept = {name: value for name, value in found.items() if name not in ("passage", "chunk")}
        return kept | ({"quotes": parts} if (parts := quotes(found, record["retrieved_contexts"])) else {})

    def _evidence(self, record: Record, metric: str, side: int) -> dict[str, Any]:
        evidence: Any = record["evidence"][metric]
        shown = {name: evidence[name] for name in _OF_EVIDENCE if evidence.get(name) not in (None, [])}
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

    def _record(self, judged: Record, corrected: Record, side: int) -> dict[str, Any]:
        shown: dict[str, Any] = {name: value for name in _SHOWN if (value := judged.get(name)) is not None}
        shown["evidence"] = {metric: self._evidence(judged, metric, side) for metric in judged["evidence"]}
        shown["chunks"] = [self.chunks.setdefault(text, len(self.chunks)) for text in judged["retrieved_contexts"]]
        shown["digest"], shown["diagnosis"] = answer_digest(judged), corrected["diagnosis"]
        shown["codes"] = codes_of(corrected)
        shown["answer"] = answer_measures(corrected)
        shown["answer_line"] = in_a_line(shown["answer"])
        return shown

    def row(self, judged: list[Record | None], corrected: list[Record | None]) -> dict[str, Any]:
        """Verdicts and scores are the judge's, as the page applies the corrections itself."""
        pairs = zip(judged, corrected, strict=True)
        records = [old and new and self._record(old, new, side) for side, (old, new) in enumerate(pairs)]
        first = next(filter(None, judged))
        return {
            "records": records,
            "shared": [metric for metric in first["scores"] if is_shared(judged, metric)],
            "question": self._questions.setdefault(pairing_key(first), len(self._questions)),  # equal for repeats
        }
