"""The gate's result as tables, Markdown and JUnit XML."""

import html
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from haystack_integrations.components.craig.records import format_score

from .._reviews.outcome import Outcome
from .._runs.answers import TITLES, format_measure
from .._runs.doubt import doubt_in_words
from .._runs.settings import brief, contrast
from .._show.blocks import Block, Line, Table
from .result import Answers, Change, Check, GateResult, LengthChange
from .statistics import FEWEST_QUESTIONS

_FORMATTING = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])")
# GitHub and GitLab find these in the rendered text, where no escape reaches. A space of no width after them does:
# mentions, numbered items, labels, addresses and emoji; and at a text's start, headings and lists.
_REFERENCE = re.compile(
    r"""@|[#!%&~$^](?=[\w"])|GH-(?=\d)|www(?=\.)|:(?=//|[a-z_+-][\w+-]{0,50}:)|^(?=[#+-]+(?: |$)|\d+[.)] )""", re.I
)
# Also those that turn the direction of writing, with which a cell could show another text than it holds.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def signed_interval(difference: float, interval: list[float] | None) -> str:
    """Three decimals, since a difference that matters is often below 0.01 at one end."""
    return f"{difference:+.3f}" + (f" (95%: {interval[0]:+.3f} to {interval[1]:+.3f})" if interval else "")


def _score_row(name: str, found: Change) -> list[str]:
    difference = signed_interval(found["difference"], found["interval"])
    return [name, format_score(found["baseline"]), format_score(found["candidate"]), difference, found["finding"]]


def _points(value: float, interval: list[float] | None) -> str:
    ends = f" (95%: {interval[0] * 100:+.1f} to {interval[1] * 100:+.1f})" if interval else ""
    return f"{value * 100:+.1f} points{ends}"


def _answer_rows(answers: Answers) -> Iterator[list[str]]:
    def means(name: str, found: Change | LengthChange) -> list[str]:
        return [TITLES[name], format_measure(name, found["baseline"]), format_measure(name, found["candidate"])]

    for name, share in (("coverage", answers.get("coverage")), ("contradicted", answers.get("contradicted"))):
        if share:
            points = _points(share["difference"], share["interval"])
            yield [*means(name, share), points, share["finding"]]
    if words := answers.get("words"):
        yield [*means("words", words), f"{words['ratio'] - 1:+.1%}", words["finding"]]
        if (words["ratio"] < 1 or words["finding"] == "longer") and "length_neutral" in answers:
            yield _score_row("overall, length taken out", answers["length_neutral"])


def review_tables(outcome: Outcome) -> list[Table]:
    changed = [
        [
            row["run"],
            brief(row["user_input"]),
            row["metric"],
            format_score(row["judge"]),
            "left out" if row["corrected"] is None else format_score(row["corrected"]),
            ", ".join(row["by"]),
        ]
        for row in outcome.changed
    ]
    conflicts = [
        [row["run"] or "any", brief(row["user_input"]), brief(row["about"]), "; ".join(row["opinions"])]
        for row in outcome.conflicts
    ]
    remarks = [[row["run"], brief(row["user_input"]), row["note"], row["by"]] for row in outcome.remarks]
    found = [
        (["Changed by a person in", "Question", "Score", "Judge", "Corrected", "By"], changed),
        (["Reviews conflict in", "Question", "About", "Opinions"], conflicts),
        (["Noted in", "Question", "Note", "By"], remarks),
    ]
    return [Table(header, rows) for header, rows in found if rows]


def score_tables(result: GateResult) -> list[Table]:
    scores = [_score_row(name, found) for name, found in result.metrics.items()]
    moved = [
        [brief(row["user_input"]), format_score(row["baseline"]), format_score(row["candidate"])]
        for row in result.moved
    ]
    found = [
        (["Score", "Baseline", "Candidate", "Difference", "Finding"], scores),
        (["Answers", "Baseline", "Candidate", "Difference", "Finding"], list(_answer_rows(result.answers))),
        (["Question that moved most", "Baseline", "Candidate"], moved),
    ]
    return [Table(header, rows) for header, rows in found if rows]


def tables(result: GateResult) -> list[Table]:
    """Headers and rows, for any medium. Tables without rows are left out."""
    changed = [[change["setting"], *contrast(change)] for change in result.settings]
    settings = [Table(["Setting that differs", "Baseline", "Candidate"], changed)] if changed else []
    return score_tables(result) + settings + (review_tables(result.reviews) if result.reviews else [])


def sensitivity(result: GateResult) -> str:
    if (gain := result.detectable_gain) is None:
        return "One question is too few to detect any gain."
    count, name = result.metrics[result.metric]["pairs"], result.metric
    if count < FEWEST_QUESTIONS:
        return f"With fewer than {FEWEST_QUESTIONS} questions, the gate accepts no gain."
    return (
        f"With these {count} questions, the smallest {name} gain that the gate can be relied on to see is {gain:.3f}: "
        "it would see that four times in five. To see smaller gains, add questions."
    )


def unsure_verdicts(result: GateResult) -> str:
    return " ".join(f"The {run} has {doubt_in_words(found)}." for run, found in result.unsure.items())


def inert_markdown(text: str) -> str:
    """Users' text with no power to format, link, mention or embed."""
    text = _FORMATTING.sub(r"\\\g<0>", _REFERENCE.sub("\\g<0>\u200b", _CONTROL.sub("", " ".join(text.split()))))
    return html.escape(text, quote=False).replace("\u200b", "&#8203;")


def verdict_blocks(verdict: str, reasons: list[str], notes: list[str]) -> Iterator[Block]:
    yield Line(f"Verdict: {verdict}", "bold green" if verdict == "ship" else "bold red")
    yield from (Line(reason, indent=2) for reason in reasons)
    yield from (Line(note, "yellow", 2) for note in notes)


def blocks(result: GateResult) -> Iterator[Block]:
    yield from tables(result)
    yield Line(unsure_verdicts(result))
    yield Line(sensitivity(result) + "\n")
    yield from verdict_blocks(result.verdict, result.reasons, result.notes)


def markdown_head(verdict: str, reasons: list[str], notes: list[str]) -> list[str]:
    lines = [f"## Gate: {verdict}", "", *(f"- {inert_markdown(reason)}" for reason in reasons), ""]
    return lines + [f"> {inert_markdown(note)}\n" for note in notes]


def markdown(result: GateResult) -> str:
    lines = markdown_head(result.verdict, result.reasons, result.notes)
    for header, rows in tables(result):
        cells = [list(map(inert_markdown, row)) for row in (header, *rows)]
        lines += ["| " + " | ".join(row) + " |" for row in (cells[0], ["---"] * len(header), *cells[1:])] + [""]
    return "\n".join([*lines, unsure_verdicts(result), inert_markdown(sensitivity(result)), ""])


def junit(checks: list[Check]) -> str:
    failures = sum(not check["passed"] for check in checks)
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", name="craig gate", tests=str(len(checks)), failures=str(failures), errors="0"
    )
    for check in checks:
        case = ElementTree.SubElement(suite, "testcase", classname="craig.gate", name=check["name"])
        if check["passed"]:
            ElementTree.SubElement(case, "system-out").text = check["message"]
        else:
            ElementTree.SubElement(case, "failure", message=check["message"])
    ElementTree.indent(root)
    return _NOT_IN_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode", xml_declaration=True)) + "\n"
