"""What the evidence of a score says besides its verdicts: doubts, a retraction, and the response's length."""

from .._text.other_languages import other_language
from ..records import Evidence
from .metric import Metric
from .session import Session

_TELLING = 8  # words


def _unmeasured_language(session: Session) -> str | None:
    if session.judge.languages is None:
        return None
    # Without its question, a short response is often only a foreign name.
    asked = session.task.question if len(session.response.split()) < _TELLING else ""
    texts = f"{asked}\n{session.response}", *session.chunks[:1]
    return next(filter(None, (other_language(text, session.judge.languages) for text in texts)), None)


async def add_remarks(evidence: Evidence, metric: Metric, session: Session) -> None:
    """For a metric that was scored."""
    if "correctness" in metric.kinds:
        evidence["words"] = sum(any(map(str.isalnum, word)) for word in session.response.split())
    unlisted = evidence.pop("unsure", 0)
    if "kinds" in metric.steps and session.response:
        sentences = await session.kinds(session.response)
        unlisted += sum(sentence.unsure for sentence in sentences)
        refusals = [sentence.text for sentence in sentences if sentence.kind == "refusal"]
        if refusals and any(sentence.kind == "claim" for sentence in sentences):
            evidence["retraction"] = refusals[0]
        notes = [
            f"Read as a {sentence.kind}{', with doubt' * sentence.unsure}: {sentence.text}"
            for sentence in sentences
            if sentence.kind != "claim" or sentence.unsure
        ]
        if notes:
            evidence["notes"] = notes
    if metric.uses_judge and (doubt := session.task.notes.get("resolve")):
        evidence["notes"] = [*evidence.get("notes", []), doubt]
        unlisted += 1
    if metric.steps and (language := _unmeasured_language(session)):
        evidence["unmeasured_language"] = language
        evidence["verdicts"] = [{**verdict, "unsure": True} for verdict in evidence["verdicts"]]
        unlisted = max(unlisted, not evidence["verdicts"])
    if unsure := unlisted + sum(verdict.get("unsure", False) for verdict in evidence["verdicts"]):
        evidence["unsure"] = unsure
