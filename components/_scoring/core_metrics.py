"""The four metrics. ragas computes each score from the judge's verdicts, unless a special case has settled it."""

import statistics
from typing import Any

from ragas.metrics import collections as ragas

from ..records import Evidence, Verdict, new_evidence
from .metric import Metric, Scored
from .ragas_bridge import RagasModels, through_ragas
from .session import Session


def share_evidence(verdicts: list[Verdict]) -> Evidence:
    """For a score that is the share of verdicts that hold."""
    return new_evidence("scored", statements=[verdict["statement"] for verdict in verdicts], verdicts=verdicts)


class _RagasCorrectness(ragas.AnswerCorrectness):
    """ragas' metric with a choice of factual part, and a cosine that cannot go below 0."""

    ratio = False
    factual = 0.0

    def _compute_f1_score(self, classification: Any) -> float:
        true, wrong = len(classification.TP), len(classification.FP) + len(classification.FN)
        self.factual = true / (true + wrong) if self.ratio else super()._compute_f1_score(classification)
        return self.factual

    async def _calculate_similarity(self, response: str, reference: str) -> float:
        return max(0.0, await super()._calculate_similarity(response, reference))


class _AnswerCorrectness(Metric):
    needs = ("reference", "response")
    steps = ("kinds", "statements", "classify")
    kinds = ("correctness",)
    uses_embedder = True

    async def score(self, session: Session) -> Scored:
        cosines = await session.cosines(session.response, [session.reference])
        models, weight = RagasModels(session), session.options.factual_weight
        metric = _RagasCorrectness(llm=models, embeddings=models, weights=[weight, 1 - weight])
        metric.ratio = session.options.factuality == "ratio"
        value = await through_ragas(
            metric, session, statement_generator_prompt="statements", correctness_classifier_prompt="classify"
        )
        expected, verdicts = await session.facts(), await session.classes()
        missing = [verdict for verdict in verdicts if verdict["label"] == "FN"]
        evidence = new_evidence(
            "scored",
            statements=await session.claims(),
            reference_statements=expected,
            verdicts=verdicts,
            cosines=cosines,
            factual=metric.factual,
            coverage=1 - len(missing) / len(expected),
            refusal=False,
        )
        if all("contradicted" in verdict for verdict in missing):
            evidence["contradicted"] = sum(verdict["contradicted"] for verdict in missing) / len(expected)
        return value, evidence


class _ContextRecall(Metric):
    needs = ("reference", "retrieved_contexts")
    steps = ("attribute",)
    kinds = ("recall",)

    async def score(self, session: Session) -> Scored:
        value = await through_ragas(ragas.ContextRecall(llm=RagasModels(session)), session, prompt="attribute")
        return value, share_evidence(await session.attributions())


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
        if 0.0 in cosines:  # may come from a zero vector, which ragas would divide by
            value = statistics.fmean(cosines)
        else:
            models = RagasModels(session)
            metric = ragas.AnswerRelevancy(llm=models, embeddings=models, strictness=len(questions))
            value = await through_ragas(metric, session, prompt="question")
        return max(0.0, value), evidence


class _Faithfulness(Metric):
    needs = ("response", "retrieved_contexts")
    steps = ("kinds", "statements", "verify")
    kinds = ("faithfulness",)

    async def score(self, session: Session) -> Scored:
        metric = ragas.Faithfulness(llm=RagasModels(session))
        value = await through_ragas(
            metric, session, statement_generator_prompt="statements", nli_statement_prompt="verify"
        )
        return value, {**share_evidence(await session.verdicts()), "refusal": False}


CORE: dict[str, Metric] = {
    "answer_correctness": _AnswerCorrectness(),
    "context_recall": _ContextRecall(),
    "answer_relevancy": _AnswerRelevancy(),
    "faithfulness": _Faithfulness(),
}
