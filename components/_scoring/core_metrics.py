"""The four metrics: what each asks of the judge, and its evidence. A special case may have settled one before."""

from .. import formulas
from ..records import Verdict, new_evidence
from .metric import Metric, Scored
from .session import Session


def scored_share(verdicts: list[Verdict]) -> Scored:
    """A score that is the share of the verdicts that hold."""
    evidence = new_evidence("scored", statements=[verdict["statement"] for verdict in verdicts], verdicts=verdicts)
    return formulas.share(verdict["verdict"] for verdict in verdicts), evidence


class _AnswerCorrectness(Metric):
    needs = ("reference", "response")
    steps = ("kinds", "statements", "classify")
    kinds = ("correctness",)
    uses_embedder = True

    async def score(self, session: Session) -> Scored:
        cosines = await session.cosines(session.response, [session.reference])
        verdicts, expected, options = await session.classes(), await session.facts(), session.options
        true = sum(verdict["label"] == "TP" for verdict in verdicts)
        factual = formulas.factual(true, len(verdicts) - true, options.factuality)
        missing = [verdict for verdict in verdicts if verdict["label"] == "FN"]
        evidence = new_evidence(
            "scored",
            statements=await session.claims(),
            reference_statements=expected,
            verdicts=verdicts,
            cosines=cosines,
            factual=factual,
            coverage=1 - len(missing) / len(expected),
            refusal=False,
        )
        if all("contradicted" in verdict for verdict in missing):
            evidence["contradicted"] = sum(verdict["contradicted"] for verdict in missing) / len(expected)
        return formulas.correctness(factual, cosines[0], options.factual_weight), evidence


class _ContextRecall(Metric):
    needs = ("reference", "retrieved_contexts")
    steps = ("attribute",)
    kinds = ("recall",)

    async def score(self, session: Session) -> Scored:
        return scored_share(await session.attributions())


class _AnswerRelevancy(Metric):
    needs = ("response",)
    steps = ("question",)
    kinds = ("relevancy",)
    uses_embedder = True

    async def score(self, session: Session) -> Scored:
        questions = await session.questions()
        texts, flags = [question.text for question in questions], [question.noncommittal for question in questions]
        cosines = await session.cosines(session.sample.user_input, texts)
        evidence = new_evidence("scored", questions=texts, noncommittal=flags, cosines=cosines)
        evidence["unsure"] = sum(question.unsure for question in questions)
        if (any if session.options.noncommittal == "any" else all)(flags):
            return 0.0, {**evidence, "reason": "The judge found the response noncommittal."}
        return formulas.relevancy(cosines), evidence


class _Faithfulness(Metric):
    needs = ("response", "retrieved_contexts")
    steps = ("kinds", "statements", "verify")
    kinds = ("faithfulness",)

    async def score(self, session: Session) -> Scored:
        value, evidence = scored_share(await session.verdicts())
        return value, {**evidence, "refusal": False}


CORE: dict[str, Metric] = {
    "answer_correctness": _AnswerCorrectness(),
    "context_recall": _ContextRecall(),
    "answer_relevancy": _AnswerRelevancy(),
    "faithfulness": _Faithfulness(),
}
