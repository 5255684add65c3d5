"""Scoring answers that are already written, from a file or a run."""

import logging
import os
from pathlib import Path

from haystack import Pipeline

from haystack_integrations.components.craig import InputError, ScoredRAG
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.records import CITATION_SUPPORT
from haystack_integrations.components.craig.testsets import Row, Rows, name_of, read_rows

from .._ask.judging import evaluator_of
from .._core.row_records import answered_row
from .._reviews.applying import apply_reviews
from .._reviews.file import Files, run_id
from .._search.sources import Sources
from .evaluating import new_folder, scoring_stages
from .folder import INFO, RESULTS, Run, load_run, whole_records
from .info import search_metrics_of
from .playing import played, threads
from .progress import shown
from .runner import describe_run, fill
from .workers import Job, Progress

logger = logging.getLogger(__name__)


def read_answers(answers: Rows, columns: dict[str, str] | None, metrics: list[str] | None) -> list[Row]:
    """Rows with all that the metrics need. A conversation's turns get the earlier ones as their history."""
    rows = read_rows(answers, columns)
    responses = {row.id: row.response for row in rows}
    turns = {row.id: row for thread in threads(rows) if thread[1:] for row in played(thread, responses)}
    rows = [turns.get(row.id, row) for row in rows]
    wanted = set(("faithfulness", "context_recall") if metrics is None else metrics)
    needs = {
        "response": bool(wanted - {"context_recall"}),
        "retrieved_contexts": bool(wanted & {"faithfulness", "context_recall", CITATION_SUPPORT}),
    }
    for field, needed in needs.items():
        if needed and (row := next((row for row in rows if getattr(row, field) is None), None)):
            raise InputError(
                f"{row.place} has no {field}. Fill it in, name its column with --column {field}=HEADER, "
                "or choose --metrics that do not need it."
            )
    return rows


def _opened(answers: Rows | Run) -> Rows | Run:
    path = Path(answers) if isinstance(answers, str | os.PathLike) else None
    if path and (path.is_dir() or (path.name == RESULTS and path.with_name(INFO).exists())):
        return load_run(path)
    return answers


def score(
    pipeline: Pipeline | ScoredRAG | None,
    answers: Rows | Run,
    out: str | Path | None = None,
    *,
    columns: dict[str, str] | None = None,
    concurrency: int | None = None,
    progress: Progress | bool | None = None,
    reviews: Files | None = None,
) -> Run:
    """Score finished answers with the pipeline's evaluator and aggregator. Called again with its `out`, it resumes.

    :param pipeline: Any pipeline with an `AnswerEvaluator` and a `ScoreAggregator`. Nothing else of it runs. With
        None, `load_pipeline("evaluation")`.
    :param answers: Rows with `response` and `retrieved_contexts`, as a file, a list or a DataFrame. Or a run to
        judge again.
    :param reviews: Files of corrections to the run. Its answers are judged against the corrected references.

    The other arguments are those of `evaluate`.
    """
    with scoring_stages(pipeline) as stages, shown(progress) as report:
        out, answers = new_folder() if out is None else out, _opened(answers)
        if isinstance(answers, Run):
            return _score_again(stages, answers, out, columns, concurrency, report, reviews)
        if reviews:
            raise InputError(
                f"Reviews are of a run, and {name_of(answers)} is none. Give the folder that the report was made from."
            )
        jobs: list[Job] = [(row, None) for row in read_answers(answers, columns, evaluator_of(stages).metrics)]
        searched = any(row.reference_contexts and row.retrieved_contexts is not None for row, _ in jobs)
        description, name = describe_run(stages, "score"), Path(name_of(answers)).name
        return fill(stages, out, description, name, lambda: jobs, concurrency, report, Sources() if searched else None)


def _score_again(
    stages: Stages,
    source: Run,
    out: str | Path,
    columns: dict[str, str] | None,
    concurrency: int | None,
    progress: Progress | None,
    reviews: Files | None,
) -> Run:
    evaluator, path = evaluator_of(stages), source.path
    description = describe_run(stages, "score")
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
