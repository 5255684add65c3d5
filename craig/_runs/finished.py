"""Scoring answers that are already written, from a file or a run."""

import logging
from pathlib import Path

from haystack import Pipeline

from haystack_integrations.components.craig import InputError, ScoredRAG
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.testsets import Row, read_rows

from .._ask.judging import evaluator_of
from .._core.row_records import answered_row
from .._reviews.applying import apply_reviews
from .._reviews.file import Files, run_id
from .._search.sources import Sources
from .folder import INFO, RESULTS, Run, load_run, whole_records
from .info import search_metrics_of
from .runner import describe_run, fill
from .workers import Job, Progress

logger = logging.getLogger(__name__)


def read_answers(file: str | Path, columns: dict[str, str] | None, metrics: list[str] | None) -> list[Row]:
    """Rows with all that the metrics need."""
    rows = read_rows(file, columns)
    wanted = set(("faithfulness", "context_recall") if metrics is None else metrics)
    needs = {
        "response": bool(wanted - {"context_recall"}),
        "retrieved_contexts": bool(wanted & {"faithfulness", "context_recall"}),
    }
    for field, needed in needs.items():
        if needed and (row := next((row for row in rows if getattr(row, field) is None), None)):
            raise InputError(
                f"{row.place} has no {field}. Fill it in, name its column with --column {field}=HEADER, "
                "or choose --metrics that do not need it."
            )
    return rows


def score(
    pipeline: Pipeline | ScoredRAG,
    answers: str | Path,
    out: str | Path,
    *,
    columns: dict[str, str] | None = None,
    concurrency: int | None = None,
    progress: Progress | None = None,
    reviews: Files | None = None,
) -> Run:
    """Score finished answers with the pipeline's evaluator and aggregator. Called again, it resumes.

    :param pipeline: Any pipeline with an `AnswerEvaluator` and a `ScoreAggregator`. Nothing else of it runs.
    :param answers: A file whose rows hold `response` and `retrieved_contexts`, or a run to judge again.
    :param out: The new run's folder.
    :param columns: The file's own headers by field, such as `{"response": "Antwort des Bots"}`.
    :param concurrency: Rows at once.
    :param progress: Called with the rows done and the rows in all.
    :param reviews: Files of corrections to the run. Its answers are judged against the corrected references.
    """
    stages, path = Stages(pipeline), Path(answers)
    evaluator = evaluator_of(stages)
    description = describe_run(stages, "score")
    if not path.is_dir() and not (path.name == RESULTS and path.with_name(INFO).exists()):
        if reviews:
            raise InputError(
                f"Reviews are of a run, and {path} is none. Give the folder that the report was made from."
            )
        jobs: list[Job] = [(row, None) for row in read_answers(path, columns, evaluator.metrics)]
        searched = any(row.reference_contexts and row.retrieved_contexts is not None for row, _ in jobs)
        sources = Sources() if searched else None
        return fill(stages, out, description, path.name, lambda: jobs, concurrency, progress, sources)
    source = load_run(path)
    if columns:
        raise InputError(f"--column names a column of a file, and {path} is a run. Drop it.")
    if source.path.resolve() == Path(out).resolve():
        raise InputError(f"{out} is the run that is being judged. Give --out a new folder.")
    if missing := [record["id"] for record in whole_records(source) if record.get("error")]:
        raise InputError(f"The run {source.path} has no answer for '{missing[0]}'. Repeat its command first.")
    kept = (*evaluator.metric_names, *search_metrics_of(source.info))
    if lost := [name for name in next(source.records())["scores"] if name not in kept]:
        logger.warning(
            "%s has %s, which this pipeline does not compute. Its own --pipeline and --set are not carried over.",
            source.path,
            ", ".join(lost),
        )
    description |= {
        "answered_by": source.info.get("answered_by") or source.info.get("pipeline", ""),
        "index": source.info.get("index"),
    }
    if reviews:
        description["reviewed_run"] = run_id(source)
        (source,), _ = apply_reviews([source], reviews, borrow=True)
    if source.info.get("retrieval_only"):
        description["retrieval_only"] = True
    name = (source.info.get("testset") or {}).get("name", path.name)
    return fill(
        stages, out, description, name, lambda: ((answered_row(r), r) for r in source.records()), concurrency, progress
    )
