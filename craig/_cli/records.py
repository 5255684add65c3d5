"""Showing one answer's sources, scores and evidence."""

from haystack_integrations.components.craig.diagnosis import codes_of
from haystack_integrations.components.craig.records import (
    Estimate,
    Record,
    Source,
    Verdict,
    format_estimate,
    format_score,
)

from .._runs.answers import answer_measures, in_a_line
from .._runs.doubt import counted, listed_unsure, unsure_behind
from .._runs.quotes import quotes
from .terminal import say

_BAR = 20
_LABELS = {"TP": "correct", "FP": "not in the reference", "FN": "missing"}


def source_line(source: Source) -> str:
    place = (source["path"] or "chunk") + (f"#{source['anchor']}" if source.get("anchor") else "")
    page = f", page {source['page']}" if source.get("page") else ""
    heading = source["headings"][-1] if source.get("headings") else ""
    return f"[{source['number']}] {place}{page}  {heading}".rstrip()


def _score_line(name: str, value: float | None, remark: str = "", style: str = "", unsure: int = 0) -> None:
    label = f"  {name.replace('_', ' '):<19} "
    if value is None:
        say(label + remark, "red" if remark.startswith("failed") else "dim")
    else:
        filled = round(value * _BAR)
        mark = f"  ? {counted(unsure)}" if unsure else ""
        say(f"{label}{format_score(value)}  {'█' * filled}{'░' * (_BAR - filled)}{mark}", style)


def _label(verdict: Verdict) -> str:
    if verdict.get("label") == "criterion":
        return "met" if verdict["verdict"] else "not met"
    if verdict.get("label") == "FN" and verdict.get("contradicted"):
        return "contradicted"
    return _LABELS.get(verdict.get("label", ""), "supported" if verdict["verdict"] else "unsupported")


def _say_passage(read: Verdict | Estimate, record: Record) -> None:
    for quote in quotes(read, record["retrieved_contexts"]):
        say(f"{f'[{quote.chunk}] ' if quote.chunk else ''}“{quote.text}”", "dim", 6)


def _say_verdict(verdict: Verdict) -> None:
    if verdict.get("unsure"):
        say(f"? {_label(verdict)} (unsure): {verdict['statement']}", "yellow", 2)
    else:
        mark, style = ("✓", "") if verdict["verdict"] else ("✗", "red")
        say(f"{mark} {_label(verdict)}: {verdict['statement']}", style, 2)
    say(verdict["reason"], "dim", 6)


def _explain(name: str, record: Record) -> None:
    evidence = record["evidence"][name]
    say(f"\n{name.replace('_', ' ').capitalize()}", "bold")
    for remark in filter(None, (evidence["reason"], *evidence.get("notes", ()))):
        say(remark, indent=2)
    for verdict in evidence["verdicts"]:
        _say_verdict(verdict)
        _say_passage(verdict, record)
    if unlisted := unsure_behind(evidence) - listed_unsure(evidence):
        say(f"? The score rests on {counted(unlisted)} not listed here.", "yellow", 2)
    if retraction := evidence.get("retraction"):
        say(f"The response also says that there is no answer: “{retraction}”", "yellow", 2)
    for question, cosine in zip(evidence["questions"], evidence["cosines"], strict=False):
        say(f"{format_score(cosine)}  {question}", indent=2)
    if "factual" in evidence and evidence["cosines"]:
        say(
            f"Factual part {format_score(evidence['factual'])}, cosine {format_score(evidence['cosines'][0])}.",
            indent=2,
        )
    if name == "answer_correctness" and (measures := answer_measures(record)):
        say(in_a_line(measures), indent=2)
    if reply := evidence.get("raw_reply"):
        say(f"The judge replied: {reply[:600]}", "dim", 2)


def say_record(record: Record, *, explain: bool) -> None:
    """Everything after the answer's text."""
    if record["cut_off"]:
        say("\nThe answer was cut off. Raise the generator's max_tokens, or check its server's log.", "yellow")
    if (record["rephrased_query"] or "").split() != record["user_input"].split():
        say(f"\nSearched for: {record['rephrased_query']}", "dim")
    if reason := record["rephrasing"].get("reason"):
        say(f"\n{reason}", "dim")
    if record["sources"]:
        say("\nSources", "bold")
    for source in record["sources"]:
        say(f"{'*' if source['cited'] else ' '} {source_line(source)}", "" if source["cited"] else "dim")
    say("\nScores", "bold")
    for name, value in record["scores"].items():
        evidence = record["evidence"][name]
        _score_line(name, value, f"{evidence['status']}: {evidence['reason']}", unsure=unsure_behind(evidence))
    _score_line("overall", record["overall"], "none: it needs every weighted score", "bold")
    for name in record.get("estimates", {}):
        estimate = record["evidence"][name]["estimate"]
        say("\nEstimate (no score, as there is no reference)", "bold")
        say(f"  {name.replace('_', ' '):<19} {format_estimate(estimate['value'])}  {estimate['reason']}", "italic")
        if explain:
            _say_passage(estimate, record)
    say("\nDiagnosis", "bold")
    for finding in record["diagnosis"]:
        say(f"{finding['code']} ({finding['stage']}): {finding['message']}", "yellow", 2)
    if codes_of(record) == ["healthy"]:
        say("healthy", "green", 2)
    elif not record["diagnosis"]:
        say("partly scored: the available scores show no fault", indent=2)
    for name, evidence in record["evidence"].items():
        if explain and evidence["status"] != "skipped":
            _explain(name, record)
