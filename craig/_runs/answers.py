"""What an answer gives of its reference, and at what length. Answer correctness alone does not tell these apart."""

import re

from haystack_integrations.components.craig.records import Record

from .._core.row_records import is_unanswerable

TITLES = {"coverage": "reference covered", "contradicted": "reference contradicted", "words": "length in words"}
_CITATION_MARK = re.compile(r"\[\^?(?:[^\W\d]+ ?)?\d{1,2}(?:\s*[,;–-]\s*\d{1,2})*\]|【[^】\n]{0,200}】")


def share_given(record: Record) -> float | None:
    """How much of what was expected the response gives. For an unanswerable question, that is a refusal."""
    evidence = record["evidence"].get("answer_correctness")
    if evidence is None or evidence["status"] != "scored":
        return None
    if "coverage" in evidence:
        return evidence["coverage"]
    if is_unanswerable(record):
        return float(evidence["refusal"]) if "refusal" in evidence else None
    if evidence.get("refusal"):
        return 0.0
    if expected := evidence.get("reference_statements"):
        return max(0.0, 1 - sum(verdict.get("label") == "FN" for verdict in evidence["verdicts"]) / len(expected))
    return None


def _words(record: Record) -> int | None:
    if record["response"] is None:
        return None
    evidence = record["evidence"].get("answer_correctness")
    if evidence and "words" in evidence:
        return evidence["words"]
    return sum(any(map(str.isalnum, word)) for word in _CITATION_MARK.sub("", record["response"]).split())


def answer_measures(record: Record) -> dict[str, float]:
    """Those of `TITLES` that can be known. Where the evidence does not state one, it is derived.

    An unanswerable question has nothing to cover.
    """
    evidence = record["evidence"].get("answer_correctness")
    contradicted = evidence.get("contradicted") if evidence else None
    of_reference = {} if is_unanswerable(record) else {"coverage": share_given(record), "contradicted": contradicted}
    found = of_reference | {"words": _words(record)}
    return {name: value for name, value in found.items() if value is not None}


def format_measure(name: str, value: float) -> str:
    """Shares as percentages, so that they do not pass for scores."""
    return f"{value:.1f}".removesuffix(".0") if name == "words" else f"{value:.0%}"


def in_a_line(measures: dict[str, float]) -> str:
    """Such as "Reference covered: 50%; length in words: 12.", or nothing."""
    parts = "; ".join(f"{TITLES[name]}: {format_measure(name, value)}" for name, value in measures.items())
    return parts and f"{parts.capitalize()}."
