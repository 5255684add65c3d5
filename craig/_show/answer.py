"""One answer with its sources, scores and evidence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from haystack_integrations.components.craig.diagnosis import codes_of
from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.records import (
    Estimate,
    Record,
    Source,
    Verdict,
    format_estimate,
    format_score,
    link_to,
    validate_record,
)

from .._runs.answers import answer_measures, in_a_line
from .._runs.doubt import counted, listed_unsure, unsure_behind
from .._runs.quotes import quotes
from .blocks import Bar, Block, Folded, Line, Statement, View

_LABELS = {"TP": "correct", "FP": "not in the reference", "FN": "missing"}


def source_line(source: Source) -> str:
    place = f"{source['path'] or 'chunk'}" + (f"#{source['anchor']}" if source.get("anchor") else "")
    page = (f", page {source['page']}" if source.get("page") else "") + " (OCR)" * bool(source.get("ocr"))
    heading = source["headings"][-1] if source.get("headings") else ""
    return f"[{source['number']}] {place}{page}  {heading}".rstrip() + (
        f"  {link}" if (link := link_to(source)) else ""
    )


def _score(name: str, value: float | None, remark: str = "", style: str = "", unsure: int = 0) -> Block:
    label = name.replace("_", " ")
    if value is None:
        return Line(f"{label:<19} {remark}", "red" if remark.startswith("failed") else "dim", 2)
    return Bar(label, value, format_score(value), f"? {counted(unsure)}" if unsure else "", style)


def _label(verdict: Verdict) -> str:
    if verdict.get("label") == "criterion":
        return "met" if verdict["verdict"] else "not met"
    if verdict.get("label") == "FN" and verdict.get("contradicted"):
        return "contradicted"
    return _LABELS.get(verdict.get("label", ""), "supported" if verdict["verdict"] else "unsupported")


def _quoted(read: Verdict | Estimate, record: Record) -> list[str]:
    return [
        f"[{quote.chunk}] “{quote.text}”" if quote.chunk else f"The judge read: {quote.text}"
        for quote in quotes(read, record["retrieved_contexts"])
    ]


def statement(verdict: Verdict, record: Record) -> Statement:
    if verdict.get("unsure"):
        said, style = f"? {_label(verdict)} (unsure)", "yellow"
    else:
        said, style = (f"✓ {_label(verdict)}", "green") if verdict["verdict"] else (f"✗ {_label(verdict)}", "red")
    return Statement(said, verdict["statement"], style, [*filter(None, [verdict["reason"]]), *_quoted(verdict, record)])


def _evidence(name: str, record: Record) -> Iterator[Block]:
    evidence = record["evidence"][name]
    yield Line(f"\n{name.replace('_', ' ').capitalize()}", "bold")
    yield from (Line(remark, indent=2) for remark in (evidence["reason"], *evidence.get("notes", ())) if remark)
    yield from (statement(verdict, record) for verdict in evidence["verdicts"])
    if unlisted := unsure_behind(evidence) - listed_unsure(evidence):
        yield Line(f"? The score rests on {counted(unlisted)} not listed here.", "yellow", 2)
    if retraction := evidence.get("retraction"):
        yield Line(f"The response also says that there is no answer: “{retraction}”", "yellow", 2)
    for question, cosine in zip(evidence["questions"], evidence["cosines"], strict=False):
        yield Line(f"{format_score(cosine)}  {question}", indent=2)
    if "factual" in evidence and evidence["cosines"]:
        factual, cosine = evidence["factual"], evidence["cosines"][0]
        yield Line(f"Factual part {format_score(factual)}, cosine {format_score(cosine)}.", indent=2)
    if name == "answer_correctness" and (measures := answer_measures(record)):
        yield Line(in_a_line(measures), indent=2)
    if reply := evidence.get("raw_reply"):
        yield Line(f"The judge replied: {reply[:600]}", "dim", 2)


def _diagnosis(record: Record) -> Iterator[Block]:
    yield Line("\nDiagnosis", "bold")
    for finding in record["diagnosis"]:
        yield Line(f"{finding['code']} ({finding['stage']}): {finding['message']}", "yellow", 2)
    if codes_of(record) == ["healthy"]:
        yield Line("healthy", "green", 2)
    elif not record["diagnosis"]:
        yield Line("partly scored: the available scores show no fault", indent=2)


def after_the_answer(record: Record, *, with_evidence: bool) -> Iterator[Block]:
    if record.get("cut_off"):
        yield Line("\nThe answer was cut off. Raise the generator's max_tokens, or check its server's log.", "yellow")
    if (searched := record["rephrased_query"]) and searched.split() != record["user_input"].split():
        yield Line(f"\nSearched for: {searched}", "dim")
    if reason := record.get("rephrasing", {}).get("reason"):
        yield Line(f"\n{reason}", "dim")
    if "follow_up" in record:
        yield Line(f"\nJudged as: {record.get('judged_question')}", "dim")
    if record["sources"]:
        yield Line("\nSources", "bold")
    chunks = dict(enumerate(record["retrieved_contexts"] or (), 1))
    for source in record["sources"]:
        line = source_line(source)
        if not source["path"] and (text := " ".join(chunks.get(source["number"], "")[:200].split())):
            line += f"  “{text[:60]}{'...' * (len(text) > 60)}”"
        yield Line(line + "  (cited)" * source["cited"], "" if source["cited"] else "dim", 2)
    yield Line("\nScores", "bold")
    for name, evidence in record["evidence"].items():
        remark = f"{evidence['status']}: {evidence['reason']}"
        yield _score(name, record["scores"].get(name), remark, unsure=unsure_behind(evidence))
    yield _score("overall", record["overall"], "none: it needs every weighted score", "bold")
    for name in record.get("estimates", {}):
        estimate = record["evidence"][name]["estimate"]
        yield Line("\nEstimate (no score, as there is no reference)", "bold")
        yield Line(
            f"{name.replace('_', ' '):<19} {format_estimate(estimate['value'])}  {estimate['reason']}", "italic", 2
        )
        yield from (Line(text, "dim", 6) for text in _quoted(estimate, record) if with_evidence)
    yield from _diagnosis(record)
    for name, evidence in record["evidence"].items():
        if with_evidence and evidence["status"] != "skipped":
            yield from _evidence(name, record)


@dataclass(frozen=True, repr=False)
class Explanation(View):
    """What `explain` returns."""

    record: Record

    def blocks(self) -> Iterator[Block]:
        record = self.record
        yield from (Line(f"{turn['role']}: {turn['content']}", "dim") for turn in record.get("history", ()))
        yield Line(f"Question: {record['user_input']}", "bold")
        yield Line(f"Answer: {record['response'] or '(none)'}")
        if record["reference"]:
            yield Line(f"Reference: {record['reference']}")
        yield from after_the_answer(record, with_evidence=True)
        if chunks := [Line(f"[{n}] {text}", "dim") for n, text in enumerate(record["retrieved_contexts"], start=1)]:
            yield Folded("The chunks", chunks)


def record_in(given: Any) -> Record:
    """A record, also from the aggregator's output or that of a whole pipeline."""
    outputs = [given, *given.values()] if isinstance(given, Mapping) and "evidence" not in given else []
    found = next((output["record"] for output in outputs if isinstance(output, Mapping) and "record" in output), given)
    try:
        return validate_record(found)
    except InputError as error:
        raise InputError(
            f"This is no record: {error}. Give run.record(ID), one of run.records(), or the output of a pipeline with "
            "a ScoreAggregator."
        ) from None


def explain(record: Record | Mapping[str, Any]) -> Explanation:
    """One answer with each verdict beside its evidence. A notebook shows it as HTML, and `print` as text.

    :param record: One of a run's records, or the output of a pipeline that has a `ScoreAggregator`.
    """
    return Explanation(record_in(record))
