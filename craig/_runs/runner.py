"""Running a graph over many rows."""

import hashlib
import itertools
import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from haystack_integrations.components.craig import InputError, Record
from haystack_integrations.components.craig.checks import Count, checked
from haystack_integrations.components.craig.graphs import Stages, holding_indexes
from haystack_integrations.components.craig.records import WEIGHTS
from haystack_integrations.components.craig.testsets import Row

from .._ask.asker import Asker
from .._ask.judging import evaluator_of, judge
from .._ask.targets import TargetAsker
from .._core.files import digest
from .._core.row_records import unanswered
from .._search.leaks import add_leak
from .._search.metrics import add_search_scores
from .._search.sources import Sources, has_sources, names_a_secret
from .._trace import tracing
from .folder import Run
from .info import RunDescription, TestsetInfo
from .playing import EARLIER_TURN_FAILED, played, threads
from .provenance import found_chunks, nothing_retrieved
from .workers import Job, Progress, usual_concurrency, work_through
from .writer import RunWriter

logger = logging.getLogger(__name__)


def describe_run(stages: Stages, kind: str, *, revisions: bool = True) -> RunDescription:
    index = None if kind == "score" else stages.describe_index()
    return {
        "kind": kind,
        "pipeline": stages.to_yaml(),
        "yardstick": stages.yardstick(revisions=revisions),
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
        if has_sources(row) or names_a_secret(row) or row.model_drafted:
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
    if not isinstance(out, str | Path):
        raise InputError(f"out must be the path of the run's folder, not {out!r:.80}.")
    judging, asker = description["kind"] == "score", target or Asker(stages)
    metrics = [*getattr(stages.evaluator, "metric_names", WEIGHTS), *stages.aggregator.weights]
    description["testset"], tags = _describe_rows(name, jobs(), with_answers=judging)
    asked = [] if judging else threads(row for row, _ in jobs())
    scores_search = any(has_sources(row) for thread in asked for row in thread)
    follows = {later.id: row.id for thread in asked for row, later in itertools.pairwise(thread)}
    with RunWriter(out, description, follows=follows) as writer:
        followed = set(follows.values())
        kept = [record for record in (writer.run.records() if followed else ()) if record["id"] in followed]
        responses = {record["id"]: record["response"] for record in kept}
        chunks = {record["id"]: record["retrieved_contexts"] for record in kept}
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
            if row.id in follows and follows[row.id] not in responses:
                return unanswered(row, metrics, EARLIER_TURN_FAILED)
            try:
                return await asker.ask(replace(row, earlier_chunks=chunks.pop(follows.get(row.id, ""), [])), session)
            except Exception as error:  # one bad row must not cost the others
                return unanswered(row, metrics, str(error))

        async def work(row: Row, earlier: Record | None) -> Record:
            record = await answer(row, earlier)
            if description.get("retrieval_only"):
                record["response"] = None
            if sources and row.id in sources.stale:
                record["stale"] = sources.stale[row.id]
            if sources and scores_search:
                add_search_scores(record, row, sources)
            add_leak(record, sources.files if sources else None)
            return record

        def keep(record: Record) -> None:
            nonlocal done
            writer.add(record)
            if record["id"] in followed and "error" not in record:
                responses[record["id"]], chunks[record["id"]] = record["response"], record["retrieved_contexts"]
            done += 1
            if progress:
                progress(done, len(tags))

        def open_jobs() -> Iterator[Iterable[Job]]:
            # Rows that failed go last, or a few that always fail would stop every resumed run at its start.
            for failed in (False, True) if writer.failed else (False,):
                for job in jobs() if judging else ():
                    if job[0].id not in writer.finished and (job[0].id in writer.failed) == failed:
                        yield [job]
                for thread in asked:
                    if any(row.id in writer.failed for row in thread) == failed:
                        yield ((row, None) for row in played(thread, responses) if row.id not in writer.finished)

        if done < len(tags):
            evaluator_of(stages).warm_up() if judging else asker.warm_up()
            pipelines = [] if judging else target.pipelines if target else [stages.pipeline]
            if progress:
                progress(done, len(tags))
            work_through(pipelines, open_jobs(), work, keep, concurrency)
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
    if evaluator.metrics == [] and not any(has_sources(row) or names_a_secret(row) or row.forbidden for row in rows):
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
    target: TargetAsker | None = None,
) -> Run:
    """`evaluate`, for rows and a graph that have been checked."""
    with holding_indexes(target.pipelines[1:] if target else [stages.pipeline]):
        description = describe_run(stages, "score" if target else "eval") | RunDescription(kind="eval")
        if retrieval_only:
            description["retrieval_only"] = True
        if (repeats := max(row.repeat for row in rows)) > 1:
            description["repeats"] = repeats
        if target:
            description["answered_by"], description["index"] = target.to_yaml(), target.describe_index()
        jobs: list[Job] = [(row, None) for row in rows]
        return fill(stages, out, description, name, lambda: jobs, concurrency, progress, sources, target, once=once)
