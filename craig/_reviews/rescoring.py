"""The verdicts that a person can flip, and the scores that follow. `_report/review.js` does so in the page."""

import copy
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self, cast

from haystack_integrations.components.craig.diagnosis import THRESHOLDS, diagnose
from haystack_integrations.components.craig.formulas import factual, overall, share
from haystack_integrations.components.craig.records import CITATION_SUPPORT, WEIGHTS, Evidence, Record, new_evidence

from .._runs.doubt import listed_unsure, unsure_behind, unsure_in
from .._runs.info import RunDescription, components_of, search_metrics_of, weights_of

# For a score without verdicts, as after a refusal: what a high one says.
_AS_A_WHOLE = {
    "answer_correctness": "The response is right.",
    "context_recall": "The chunks hold what the reference says.",
    "answer_relevancy": "The response addresses the question.",
    "faithfulness": "The chunks support the response.",
}
WITHOUT_REFERENCE = ("answer_relevancy", "faithfulness", CITATION_SUPPORT)
_CORRECTED = "A person corrected the reference, and the judge has not read the new one."
Decisions = Mapping[tuple[str, int], int | None]  # by metric and place; None where people disagree


def open_verdicts(record: Record, metric: str) -> list[dict[str, Any]]:
    """The judge's verdicts, and those that its evidence only implies, which are labelled `covered` or `whole`."""
    score, evidence = record["scores"].get(metric), record["evidence"].get(metric)
    if score is None or evidence is None:
        return []
    if not (verdicts := cast("list[dict[str, Any]]", evidence["verdicts"])):
        if metric not in WEIGHTS:
            return []
        holds = int(evidence.get("factual", score) >= min(0.5, THRESHOLDS[metric]))
        unsure = bool(unsure_behind(evidence))
        return [{"statement": _AS_A_WHOLE[metric], "verdict": holds, "label": "whole", "unsure": unsure}]
    if metric == "answer_correctness":
        missing = Counter(verdict["statement"] for verdict in verdicts if verdict.get("label") == "FN")
        covered = (Counter(evidence.get("reference_statements", ())) - missing).elements()
        return [*verdicts, *({"statement": statement, "verdict": 1, "label": "covered"} for statement in covered)]
    is_a_share = math.isclose(score, share(verdict["verdict"] for verdict in verdicts), abs_tol=1e-6)
    return verdicts if metric in WEIGHTS or is_a_share else []


def _is_of_reference(verdict: Mapping[str, Any]) -> bool:
    return verdict.get("label") in ("FN", "covered")


@dataclass(frozen=True)
class Rescorer:
    """What a run's scores were computed with."""

    weights: dict[str, float]
    factuality: str
    factual_weight: float
    thresholds: dict[str, float]
    searched: frozenset[str]

    @classmethod
    def of(cls, info: RunDescription) -> Self:
        yardstick, parts = info["yardstick"], components_of(info).values()
        limits = [
            p.get("init_parameters", {}).get("thresholds") for p in parts if "ScoreAggregator" in str(p.get("type"))
        ]
        return cls(
            weights_of(info),
            yardstick.get("factuality", "f1"),
            yardstick.get("factual_weight", 0.75),
            THRESHOLDS | (limits[-1] or {} if limits else {}),
            frozenset(search_metrics_of(info)),
        )

    def _factual(self, verdicts: list[dict[str, Any]], values: list[int]) -> float:
        true = sum(value for verdict, value in zip(verdicts, values, strict=True) if not _is_of_reference(verdict))
        return factual(true, values.count(0), self.factuality)

    def score(self, metric: str, judged: float, verdicts: list[dict[str, Any]], values: list[int]) -> float:
        """The score with these values for the `open_verdicts`."""
        if values == (before := [verdict["verdict"] for verdict in verdicts]):
            return judged
        if metric != "answer_correctness" or verdicts[0].get("label") == "whole":
            return share(values)
        gain = self._factual(verdicts, values) - self._factual(verdicts, before)
        return min(1.0, max(0.0, judged + self.factual_weight * gain))

    def _restate(self, evidence: Evidence, metric: str, verdicts: list[dict[str, Any]], values: list[int]) -> None:
        """What the gate reads besides the score, after a flip."""
        if verdicts[0].get("label") == "whole":
            if "refusal" in evidence and values[0] and not evidence.get("unanswerable"):
                evidence["refusal"] = False
            if metric == "answer_correctness":
                evidence |= {"factual": float(values[0]), "coverage": float(values[0])}
                if values[0] and "contradicted" in evidence:
                    evidence["contradicted"] = 0.0
        elif metric == "answer_correctness":
            evidence["factual"] = self._factual(verdicts, values)
            if expected := [pair for pair in zip(verdicts, values, strict=True) if _is_of_reference(pair[0])]:
                evidence["coverage"] = share(value for _, value in expected)
                if "contradicted" in evidence:
                    against = [not value and verdict.get("contradicted", False) for verdict, value in expected]
                    evidence["contradicted"] = share(against)

    def _decide(self, record: Record, metric: str, decided: dict[int, int | None]) -> None:
        verdicts, evidence = open_verdicts(record, metric), record["evidence"][metric]
        before = [verdict["verdict"] for verdict in verdicts]
        values = [value if (said := decided.get(place)) is None else said for place, value in enumerate(before)]
        record["scores"][metric] = self.score(metric, record["scores"][metric] or 0.0, verdicts, values)
        if values != before:
            self._restate(evidence, metric, verdicts, values)
        unlisted = unsure_behind(evidence) - listed_unsure(evidence) if evidence["verdicts"] else 0
        for place, said in decided.items():
            verdicts[place] |= {"verdict": values[place], "unsure": said is None}
        evidence["unsure"] = unlisted + sum(verdict.get("unsure", False) for verdict in verdicts)

    def rests_on_reference(self, metric: str, evidence: Evidence) -> bool:
        """A user's own metric may, for all that a run tells."""
        free = metric in WITHOUT_REFERENCE and not evidence.get("unanswerable")
        return not free and metric not in self.searched

    def corrected(self, record: Record, decisions: Decisions, reference: str | None = None) -> Record:
        """A copy. With another reference, the scores that rest on it are skipped."""
        new = copy.deepcopy(record)
        for metric in {metric for metric, _ in decisions}:
            self._decide(new, metric, {place: said for (name, place), said in decisions.items() if name == metric})
        if reference is not None:
            new["reference"] = reference
            for flag in ("unanswerable", "stale", "model_drafted"):
                cast("dict[str, Any]", new).pop(flag, None)
            for metric, evidence in record["evidence"].items():
                if evidence["status"] == "scored" and self.rests_on_reference(metric, evidence):
                    new["scores"][metric] = None
                    new["evidence"][metric] = new_evidence("skipped", _CORRECTED, cause="reference_corrected")
        if new["scores"] != record["scores"] or unsure_in(new) != unsure_in(record):
            earlier = " ".join(turn["content"] for turn in new.get("history", []))
            asked = {"original": new["user_input"], "query": new["rephrased_query"] or new["user_input"]}
            new["overall"] = overall(new["scores"], self.weights)
            new["diagnosis"] = [finding for finding in record["diagnosis"] if finding["code"] == "leak"]
            new["diagnosis"] += diagnose(new["scores"], new["evidence"], asked | {"history": earlier}, self.thresholds)
        return new
