"""Running a graph over many rows."""

import contextlib
import hashlib
import logging
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from haystack import Pipeline

from haystack_integrations.components.craig import Chatbot, InputError, Record, ScoredRAG
from haystack_integrations.components.craig.checks import Count, checked
from haystack_integrations.components.craig.graphs import Stages, without_answers
from haystack_integrations.components.craig.records import WEIGHTS
from haystack_integrations.components.craig.testsets import Row, read_questions

from .._ask.asker import Asker
from .._ask.judging import evaluator_of, judge
from .._ask.targets import TargetAsker
from .._core.files import digest
from .._core.row_records import unanswered
from .._load.loading import load_pipeline
from .._search.metrics import add_search_scores
from .._search.sources import Sources, check_sources, has_sources
from .._trace import tracing
from .folder import Run
from .info import RunDescription, TestsetInfo
from .provenance import found_chunks, nothing_retrieved
from .workers import Job, Progress, usual_concurrency, work_through
from .writer import RunWriter

logger = logging.getLogger(__name__)


def describe_run(stages: Stages, kind: str) -> RunDescription:
    index = None if kind == "score" else stages.describe_index()
    return {
        "kind": kind,
        "pipeline": stages.to_yaml(),
        "yardstick": stages.yardstick(),
        "index": index,
        "testset": None,
    }


def _digest_of_all(hashes: list[str]) -> str:
    return hashlib.sha256("".join(sorted(hashes)).encode()).hexdigest()[:16]


def _describe_rows(
    name: str, jobs: Iterable[Job], *, with_answers: bool
) -> tuple[TestsetInfo, dict[str, dict[str, str]]]:
    """And each row's tags, by its id."""
    tags, hashes, sources = {}, [], []
    for row, _ in jobs:
        tags[row.id] = row.tags
        hashes.append(row.digest(with_answer=with_answers))
        if has_sources(row) or row.model_drafted:
            sources.append(digest([row.id, row.reference_documents, row.reference_contexts, bool(row.model_drafted)]))
    return {"name": name, "id": _digest_of_all(hashes), "rows": len(tags), "sources": _digest_of_all(sources)}, tags


def fill(
    stages: Stages,
    out: str | Path,
    description: RunDescription,
    name: str,
    jobs: Callable[[], Iterable[Job]],
    concurrency: int | None,
    progress: Progress | None,
    sources: Sources | None = None,
    target: TargetAsker | None = None,
    *,
    once: bool = False,
) -> Run:
    """With `sources`, the search is scored too. A `target` answers in place of the graph.

    `once` refuses a finished run, where the answers may have changed although no setting has.
    """
    concurrency = usual_concurrency(stages) if concurrency is None else checked("concurrency", concurrency, Count)
    judging, asker = description["kind"] == "score", target or Asker(stages)
    metrics = [*getattr(stages.evaluator, "metric_names", WEIGHTS), *stages.aggregator.weights]
    description["testset"], tags = _describe_rows(name, jobs(), with_answers=judging)
    with RunWriter(out, description) as writer:
        session, done = f"{writer.run.path.resolve().name} {writer.run.info.get('created', '')}", len(writer.finished)
        if once and done == len(tags):
            raise InputError(
                f"{writer.run.path} is finished, and whether the system that answered has changed since cannot be "
                "seen from here. Choose a new folder to ask again, or open that run with craig.load_run."
            )
        if done == len(tags) and not judging:
            logger.warning("%s is finished, so its answers are kept. For new ones, choose a new folder.", out)

        async def answer(row: Row, earlier: Record | None) -> Record:
            if judging:
                with tracing.query_trace(row.user_input, session) as attach:
                    attach(record := await judge(stages, row, earlier))
                return record
            try:
                return await asker.ask(row, session)
            except Exception as error:  # one bad row must not cost the others
                return unanswered(row, metrics, str(error))

        async def work(row: Row, earlier: Record | None) -> Record:
            record = await answer(row, earlier)
            if description.get("retrieval_only"):
                record["response"] = None
            if sources:
                add_search_scores(record, row, sources)
            return record

        def keep(record: Record) -> None:
            nonlocal done
            writer.add(record)
            done += 1
            if progress:
                progress(done, len(tags))

        def open_jobs() -> Iterator[Job]:
            # Rows that failed go last, or a few that always fail would stop every resumed run at its start.
            yield from (job for job in jobs() if job[0].id not in writer.finished and job[0].id not in writer.failed)
            yield from (job for job in jobs() if job[0].id in writer.failed) if writer.failed else ()

        if done < len(tags):
            evaluator_of(stages).warm_up() if judging else asker.warm_up()
            if progress:
                progress(done, len(tags))
            work_through(stages, open_jobs(), work, keep, concurrency)
            writer.note_weights(stages.yardstick())
        writer.finish(tags)
    searches = (found for record in writer.run.records() for found in found_chunks(record))
    if next(searches, True) is False and not any(searches):
        logger.warning("%s", nothing_retrieved(str(writer.run.path)))
    return writer.run


def check_search_can_be_scored(rows: list[Row], stages: Stages, testset: str | Path) -> None:
    evaluator = evaluator_of(stages)
    wants_estimates = "context_recall" in (evaluator.metrics or ())
    if not any(row.reference for row in rows) and not evaluator.extra_metrics and not wants_estimates:
        evaluator.metrics = []  # the judge would be loaded for nothing
    if evaluator.metrics == [] and not any(map(has_sources, rows)):
        if any(row.reference for row in rows):
            raise InputError(
                f"Hit rate, MRR and nDCG need a column reference_documents or reference_contexts, and {testset} has "
                "neither. Add one, or score the search by context_recall instead."
            )
        raise InputError(
            f"{testset} has nothing to score a search by. Context recall needs a reference column; hit rate, MRR and "
            "nDCG need reference_documents or reference_contexts. Add one, or name yours with --column FIELD=HEADER. "
            "Or estimate context recall with --metrics context_recall."
        )


def run_rows(
    stages: Stages,
    rows: list[Row],
    out: str | Path,
    *,
    name: str,
    sources: Sources,
    retrieval_only: bool,
    concurrency: int | None,
    progress: Progress | None,
    once: bool = False,
) -> Run:
    """`evaluate`, for rows and a graph that have been checked."""
    description = describe_run(stages, "eval") | ({"retrieval_only": True} if retrieval_only else RunDescription())
    jobs: list[Job] = [(row, None) for row in rows]
    searched = sources if any(map(has_sources, rows)) else None
    return fill(stages, out, description, name, lambda: jobs, concurrency, progress, searched, once=once)


def _evaluate_target(
    target: Chatbot | Callable[..., Any],
    stages: Stages,
    rows: list[Row],
    out: str | Path,
    name: str,
    concurrency: int | None,
    progress: Progress | None,
) -> Run:
    asker = TargetAsker(target, stages)
    asker.check(rows)
    description = describe_run(stages, "score") | RunDescription(kind="eval", answered_by=asker.to_yaml())
    jobs: list[Job] = [(row, None) for row in rows]
    sources = Sources() if any(map(has_sources, rows)) else None
    return fill(stages, out, description, name, lambda: jobs, concurrency, progress, sources, asker, once=True)


def evaluate(
    pipeline: Pipeline | ScoredRAG | Chatbot | Callable[..., Any],
    testset: str | Path,
    out: str | Path,
    *,
    columns: dict[str, str] | None = None,
    concurrency: int | None = None,
    progress: Progress | None = None,
    retrieval_only: bool = False,
    scorer: Pipeline | ScoredRAG | None = None,
) -> Run:
    """Run a pipeline or any chatbot over a test set, into a run folder. Called again, it resumes and retries.

    :param pipeline: Any pipeline with a `ScoreAggregator`, or a `ScoredRAG`. The question goes to every open input
        named `query`, `question` or `text`; `reference`, `unanswerable` and `history` go to inputs of those names.
        Or a `Chatbot`, or a function, plain or async, of the question and, if it likes, the `history`. That returns
        the answer's text, `(text, chunks)`, or a dictionary with `response` and `retrieved_contexts`.
    :param testset: A file of questions, with their references where there are any.
    :param out: The run's folder.
    :param columns: The file's own headers by field, such as `{"reference": "Lösung"}`.
    :param concurrency: Questions at once.
    :param progress: Called with the rows done and the rows in all.
    :param retrieval_only: Search and score the search, with no answer written.
    :param scorer: For a chatbot or a function, the pipeline whose evaluator and aggregator score it. By default
        `load_pipeline("evaluation")`.
    """
    rows = read_questions(testset, columns)
    with contextlib.ExitStack() as stack:
        if isinstance(pipeline, Chatbot) or callable(pipeline):
            if retrieval_only:
                raise InputError("A chatbot's search cannot run alone. Drop --retrieval-only.")
            stages = Stages(
                stack.enter_context(contextlib.closing(load_pipeline("evaluation"))) if scorer is None else scorer
            )
            return _evaluate_target(pipeline, stages, rows, out, Path(testset).name, concurrency, progress)
        if scorer is not None:
            raise InputError("scorer is for a chatbot or a function. A pipeline is scored by its own evaluator.")
        stages = Stages(pipeline)
        if retrieval_only:
            stages = Stages(stack.enter_context(contextlib.closing(without_answers(stages.pipeline))))
            check_search_can_be_scored(rows, stages, testset)
        history = any(row.history for row in rows)
        Asker(stages).check_answers_questions(history=history, retrieval_only=retrieval_only)
        return run_rows(
            stages,
            rows,
            out,
            name=Path(testset).name,
            sources=check_sources(rows, stages.retriever),
            retrieval_only=retrieval_only,
            concurrency=concurrency,
            progress=progress,
            once=not stages.is_transparent,
        )
