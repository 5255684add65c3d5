"""What a question that went unanswered is about. The report groups such questions by it, and loads no model."""

import asyncio
import base64
import contextlib

import numpy as np

from ..errors import JudgeError
from ..records import Evidence
from .session import Session

# What any question shares with this one says nothing of its topic. With some embedders, that is most of the cosine.
_ANY_QUESTION = "How do I do that?"


def _went_unanswered(evidence: dict[str, Evidence], session: Session) -> bool:
    if (estimate := evidence["context_recall"].get("estimate")) and estimate["value"] is not None:
        return estimate["value"] < 0.5
    if not any(
        evidence[name]["status"] == "scored" for name in ("answer_correctness", "answer_relevancy") if name in evidence
    ):
        return False  # the embedder is not in use
    refused = any(found.get("refusal") for found in evidence.values())
    return bool(session.unanswerable or (refused and not session.reference))


async def add_topic(evidence: dict[str, Evidence], session: Session) -> None:
    """To the evidence of context recall, unless the embedder fails."""
    if "context_recall" not in evidence or not _went_unanswered(evidence, session):
        return
    with contextlib.suppress(JudgeError):
        asked, usual = map(np.array, await asyncio.gather(*session.vectors([session.sample.user_input, _ANY_QUESTION])))
        own = np.nan_to_num(asked - usual * (asked @ usual) / (usual @ usual or 1))
        packed = (own * 127 / (np.abs(own).max() or 1)).round().astype(np.int8)
        evidence["context_recall"]["topic"] = base64.b64encode(packed.tobytes()).decode()
