"""Naming the stage that a pattern of scores points to."""

from collections.abc import Iterator, Mapping
from typing import Any

from ._text.words import language, share, terms
from .records import (
    CITATION_SUPPORT,
    SEARCH_METRICS,
    WEIGHTS,
    Evidence,
    Finding,
    Record,
    Verdict,
    estimates_of,
    format_estimate,
    format_score,
    refusals_in,
)

__all__ = ["CODES", "THRESHOLDS", "codes_of", "diagnose"]

THRESHOLDS = {
    "context_recall": 0.5,
    "answer_correctness": 0.5,
    "faithfulness": 0.6,
    "answer_relevancy": 0.4,
    "query_overlap": 0.6,
}
_LIMIT_OF_OTHERS = 0.5
CODES = (
    *("retrieval_failed", "hallucination", "wrong_citation", "self_contradiction", "weak_generation", "wrong_answer"),
    *("off_topic", "no_answer", "answer_not_used", "rephrasing_drift", "low_score", "unmeasured_language"),
    *("score_failed", "healthy", "partly_scored"),
)


def _query_overlap(rephrasing: Mapping[str, Any]) -> float:
    """The lower of two shares: the user's words that were searched, and the searched words that the chat had used."""
    lang = language(rephrasing["original"]) or "en"
    asked, searched, earlier = (set(terms(rephrasing.get(part, ""), lang)) for part in ("original", "query", "history"))
    return min(share(asked, searched), share(searched, asked | earlier))


def _refusal(estimate: float | None, limit: float, chunkless: bool) -> tuple[str, str, str]:
    """Whose fault one is, where context recall does not tell."""
    if chunkless or estimate is None:
        lack = (
            "Its chunks would tell whether the search found nothing."
            if chunkless
            else "A reference would tell whether the chunks held the answer."
        )
        return "no_answer", "retriever", f"The response declines. {lack}"
    guess = f"(estimated context recall {format_estimate(estimate)})"
    if estimate < limit:
        return "no_answer", "retriever", f"The response declines, and the search seems to have found nothing {guess}."
    return "answer_not_used", "generator", f"The response declines, but the chunks seem to hold the answer {guess}."


def _surely_false(evidence: Mapping[str, Evidence], metric: str) -> list[Verdict]:
    verdicts = evidence[metric].get("verdicts", []) if metric in evidence else []
    return [verdict for verdict in verdicts if not verdict["verdict"] and not verdict.get("unsure")]


def _only_says_more(scores: Mapping[str, float | None], evidence: Mapping[str, Evidence]) -> bool:
    """The response gives the whole reference, and the chunks support the rest, which correctness counts as false."""
    compared = evidence.get("answer_correctness")
    return scores.get("faithfulness") == 1 and compared is not None and compared.get("coverage") == 1


def _is_low(
    name: str, scores: Mapping[str, float | None], evidence: Mapping[str, Evidence], limits: Mapping[str, float]
) -> bool:
    if (value := scores.get(name)) is None or value >= limits.get(name, _LIMIT_OF_OTHERS):
        return False
    return name != "answer_correctness" or not _only_says_more(scores, evidence)


def _findings(
    scores: Mapping[str, float | None],
    evidence: Mapping[str, Evidence],
    rephrasing: Mapping[str, Any] | None,
    limits: Mapping[str, float],
) -> Iterator[tuple[str, str, str]]:
    def low(name: str) -> bool:
        return _is_low(name, scores, evidence, limits)

    def fine(name: str) -> bool:
        return scores.get(name) is not None and not low(name)

    def shown(name: str) -> str:
        return f"{name.replace('_', ' ')} {format_score(scores[name])}"

    flags = refusals_in(evidence)
    # ragas' own results carry no evidence. There, these two zeros are the mark of a refusal.
    refused = any(flags) if flags else scores.get("answer_relevancy") == 0 and not scores.get("faithfulness")
    unanswerable = any(found.get("unanswerable") for found in evidence.values())
    if language := next(filter(None, (found.get("unmeasured_language") for found in evidence.values())), None):
        message = f"The text seems to be in a language ({language}) on which the judge was not measured."
        yield "unmeasured_language", "evaluator", f"{message} Its scores are unsure, and no stage is blamed."
        return
    # A right answer that the chunks support shows that they held what was needed.
    missed = low("context_recall") and not (fine("answer_correctness") and fine("faithfulness"))

    if missed:
        yield "retrieval_failed", "retriever", f"The chunks lack what the reference says ({shown('context_recall')})."
    if unanswerable and not refused:
        yield "hallucination", "generator", "The response answers a question that the documents cannot answer."
    elif low("faithfulness") and not refused:
        yield (
            "hallucination",
            "generator",
            f"The response says things that the chunks do not ({shown('faithfulness')}).",
        )
    elif limits["faithfulness"] and (false := _surely_false(evidence, "faithfulness")):
        yield "hallucination", "generator", f"The chunks do not support this statement: {false[0]['statement']}"
    miscited = [verdict for verdict in _surely_false(evidence, CITATION_SUPPORT) if "cited" in verdict]
    invented = {verdict["statement"] for verdict in _surely_false(evidence, "faithfulness")}
    if miscited := [verdict for verdict in miscited if verdict["statement"] not in invented]:
        right = f", but [{number}] does" if (number := miscited[0].get("supported_by")) else ""
        yield "wrong_citation", "generator", f"What this cites does not support it{right}: {miscited[0]['statement']}"
    if retraction := next(filter(None, (found.get("retraction") for found in evidence.values())), None):
        yield "self_contradiction", "generator", f"The response answers, and also says that it cannot: {retraction}"
    if fine("context_recall") and low("answer_correctness") and not unanswerable:
        fault = "declines" if refused else "does not match the reference"
        yield (
            "weak_generation",
            "generator",
            f"The chunks hold the answer, but the response {fault} ({shown('answer_correctness')}).",
        )
    denied = [verdict for verdict in _surely_false(evidence, "answer_correctness") if verdict.get("contradicted")]
    if denied and limits["answer_correctness"] and fine("answer_correctness"):
        code, stage = ("weak_generation", "generator") if fine("context_recall") else ("wrong_answer", "unknown")
        yield code, stage, f"The response contradicts this part of the reference: {denied[0]['statement']}"
    if low("answer_relevancy") and not (refused or unanswerable or fine("answer_correctness")):
        yield "off_topic", "generator", f"The response does not address the question ({shown('answer_relevancy')})."
    chunkless = any(found.get("cause") == "no_chunks" for found in evidence.values())
    wrong = scores.get("context_recall") is None and low("answer_correctness") and not unanswerable
    if wrong:
        fault = f"The response {'declines' if refused else 'does not match the reference'}"
        lack = "Its chunks" if chunkless else "Context recall"
        yield "wrong_answer", "unknown", f"{fault} ({shown('answer_correctness')}). {lack} would tell why."
    if unexplained := refused and scores.get("context_recall") is None and not unanswerable and not wrong:
        yield (finding := _refusal(estimates_of(evidence).get("context_recall"), limits["context_recall"], chunkless))
        unexplained = finding[1] == "retriever"
    if (missed or unexplained) and rephrasing and _query_overlap(rephrasing) < limits["query_overlap"]:
        yield "rephrasing_drift", "rephraser", f"The searched query strayed from the question: {rephrasing['query']}"


def diagnose(
    scores: Mapping[str, float | None],
    evidence: Mapping[str, Evidence],
    rephrasing: Mapping[str, Any] | None,
    limits: Mapping[str, float],
) -> list[Finding]:
    """The findings, none for a healthy answer. A score that is missing is never read as a low one."""
    found = list(_findings(scores, evidence, rephrasing, limits))
    # The search's scores have no limit, as a right answer may come from other chunks than the test set names.
    low = [
        f"{name.replace('_', ' ')} {format_score(value)}"
        for name, value in scores.items()
        if name not in SEARCH_METRICS and _is_low(name, scores, evidence, limits)
    ]
    if low and not found:
        found.append(("low_score", "unknown", f"A score is low, and the others do not tell why ({', '.join(low)})."))
    if failed := ", ".join(name for name, about in evidence.items() if about["status"] == "failed"):
        found.append(("score_failed", "evaluator", f"No score for {failed}, so this diagnosis may be incomplete."))
    return [{"code": code, "stage": stage, "message": message} for code, stage, message in found]


def codes_of(record: Record) -> list[str]:
    """Those of its findings. Without any, a record is `healthy` only if it has all its scores."""
    is_whole = record["overall"] is not None and all(record["scores"].get(name) is not None for name in WEIGHTS)
    codes = list(dict.fromkeys(finding["code"] for finding in record["diagnosis"]))
    return codes or ["healthy" if is_whole else "partly_scored"]
