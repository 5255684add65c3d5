"""What a sweep is asked to do, checked before any work starts."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from haystack_integrations.components.craig import AnswerEvaluator, InputError
from haystack_integrations.components.craig.checks import Share, checked, one_of
from haystack_integrations.components.craig.graphs import Stages, without_answers
from haystack_integrations.components.craig.records import SEARCH_METRICS, failures
from haystack_integrations.components.craig.testsets import Row, question_key, read_questions

from .._ask.asker import Asker
from .._core.files import digest
from .._runs.folder import RESULTS, stored_records
from .._runs.runner import check_search_can_be_scored
from .._search.sources import check_sources, has_sources
from .result import Work
from .variants import Baseline, Variant


@dataclass(frozen=True)
class Request:
    testset: Path
    out: Path
    vary: Mapping[str, Sequence[Any]]
    metric: str
    metrics: list[str] | None  # to compute
    retrieval_only: bool
    seed: int
    gate_options: Mapping[str, Any]
    columns: dict[str, str]
    concurrency: int | None


def _check_metric(metric: str, stages: Stages, rows: list[Row], *, retrieval_only: bool) -> None:
    """Refuse now what the gate would refuse after all the work."""
    names = [*getattr(stages.evaluator, "metric_names", stages.aggregator.weights), *SEARCH_METRICS, "overall"]
    needed = [name for name, weight in stages.aggregator.weights.items() if weight] if metric == "overall" else [metric]
    one_of("metric", metric, dict.fromkeys(names))
    chosen = getattr(stages.evaluator, "metrics", None)
    if retrieval_only and {"answer_correctness", "answer_relevancy", "faithfulness"}.intersection(needed):
        raise InputError(f"{metric} needs answers. Drop --retrieval-only, or name another --metric, such as mrr.")
    if metric in SEARCH_METRICS and metric not in getattr(stages.evaluator, "extra_metrics", ()):
        if not any(map(has_sources, rows)):
            raise InputError(
                f"{metric} needs reference_documents or reference_contexts, and no row has them. Add them."
            )
    elif {"answer_correctness", "context_recall"}.intersection(needed) and not any(row.reference for row in rows):
        other = ", or let the search decide with --metric mrr" if any(map(has_sources, rows)) else ""
        raise InputError(f"{metric} needs references, and no row has one. Add them{other}.")
    elif lacking := [name for name in needed if chosen is not None and name not in chosen]:
        raise InputError(f"The sweep needs {metric}, but --metrics leaves out {lacking[0]}. Add it, or give --metric.")


class Plan:
    def __init__(self, request: Request, baseline: Baseline) -> None:
        self.request, self.baseline = request, baseline
        self.rows = read_questions(request.testset, request.columns)
        self.variants = baseline.variants(request.vary)
        self._first, only = self.stages_of(self.variants[0]), request.retrieval_only
        floors = request.gate_options.get("floors", {})
        for name in (request.metric, *floors):
            _check_metric(name, self._first, self.rows, retrieval_only=only)
            checked(f"The floor of {name}", floors.get(name, 0), Share)
        Asker(self._first).check_answers_questions(self.rows, retrieval_only=only)
        self._writers = tuple(f"{name}." for name, _ in self.variants[0].graph.components("AnswerGenerator"))
        left_out = dict(baseline.stages.pipeline.walk()).keys() - dict(self._first.pipeline.walk()).keys()
        for key in request.vary if only else ():
            if key.startswith(self._writers) or key.partition(".")[0] in left_out:
                raise InputError(f"{key} has no effect on the search. Drop it, or drop --retrieval-only.")
        for variant in self.variants[1:]:
            if not variant.indexing:
                with contextlib.closing(variant.graph.build()) as pipeline:
                    if retriever := Stages(pipeline).retriever:
                        retriever.describe_index()  # refuses one that is missing or does not fit
        self.sources = check_sources(self.rows, baseline.stages.retriever)
        by_ranks = request.metric in SEARCH_METRICS
        scored = (row for row in self.rows if not by_ranks or (has_sources(row) and row.id not in self.sources.unclear))
        self._telling = len({row.script or question_key(row.user_input) for row in scored})
        if not self._telling:
            raise InputError(f"No row of {request.testset} can have {request.metric}. Mend what is named above.")

    def stages_of(self, variant: Variant) -> Stages:
        """A search that is swept by its ranks needs no judge, unless --metrics or --floor asks for one."""
        request, pipeline = self.request, variant.graph.build()
        stages = Stages(without_answers(pipeline) if request.retrieval_only else pipeline)
        if isinstance(evaluator := stages.evaluator, AnswerEvaluator):
            own, deciding = evaluator.metric_names, (request.metric, *request.gate_options.get("floors", ()))
            if request.metrics:
                known = dict.fromkeys([*own, *SEARCH_METRICS])
                evaluator.metrics = [name for name in request.metrics if one_of("metric", name, known) in own]
            elif request.retrieval_only and all(name in SEARCH_METRICS and name not in own for name in deciding):
                evaluator.metrics = []
        if request.retrieval_only:
            check_search_can_be_scored(self.rows, stages, request.testset)
        return stages

    def folder_of(self, variant: Variant) -> Path:
        return self.request.out / "runs" / variant.name

    def work(self) -> Work:
        variants, questions = self.variants, len(self.rows)
        searches = {
            digest({k: v for k, v in each.settings.items() if not k.startswith(self._writers)}) for each in variants
        }
        records = (record for each in variants for _, _, record in stored_records(self.folder_of(each) / RESULTS))
        judges = getattr(self._first.evaluator, "metrics", None) != []
        return {
            "runs": len(variants),
            "questions": questions,
            "telling": self._telling,
            "indexes": len({digest(each.settings["index"]) for each in variants if each.indexing}),
            "searches": len(searches) * questions,
            "answers": 0 if self.request.retrieval_only else len(variants) * questions,
            "scorings": len(variants) * questions if judges else 0,
            "finished": sum(not failures(record) for record in records),
        }
