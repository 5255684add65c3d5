"""`evaluate`: telling what kind of system is asked, and checking it against the rows."""

import contextlib
import datetime
import uuid
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from haystack import Pipeline, SuperComponent

from haystack_integrations.components.craig import Chatbot, InputError, ScoredRAG
from haystack_integrations.components.craig.graphs import Stages, scores_itself, without_answers
from haystack_integrations.components.craig.permissions import home_path
from haystack_integrations.components.craig.testsets import Rows, name_of, read_questions

from .._ask.asker import Asker
from .._ask.own_pipeline import as_pipeline
from .._ask.targets import TargetAsker
from .._load.loading import load_pipeline
from .._search.sources import Sources, check_sources
from .folder import Run
from .playing import repeated
from .progress import shown
from .runner import check_search_can_be_scored, run_rows
from .workers import Progress


def new_folder() -> Path:
    """For a run that was given none."""
    name = f"{datetime.datetime.now(datetime.UTC):%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:4]}"
    folder = home_path(None, "runs") / name
    return folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder


@contextlib.contextmanager
def scoring_stages(scorer: Pipeline | ScoredRAG | None) -> Iterator[Stages]:
    """The scorer's, or else those of the shipped graph."""
    if not isinstance(scorer, Pipeline | SuperComponent | None):
        raise InputError(f"What scores must be a Pipeline, or None for the default one, not a {type(scorer).__name__}.")
    with contextlib.ExitStack() as stack:
        yield Stages(stack.enter_context(contextlib.closing(load_pipeline("evaluation"))) if scorer is None else scorer)


def evaluate(
    pipeline: Pipeline | SuperComponent | Chatbot | Callable[..., Any] | Any,
    testset: Rows,
    out: str | Path | None = None,
    *,
    columns: dict[str, str] | None = None,
    concurrency: int | None = None,
    progress: Progress | bool | None = None,
    retrieval_only: bool = False,
    scorer: Pipeline | ScoredRAG | None = None,
    repeats: int = 1,
) -> Run:
    """Ask a pipeline or any chatbot each question, and score its answers. Called again with its `out`, it resumes.

    :param pipeline: Any Haystack pipeline, or an `Agent`. The question goes to every open input named `query`,
        `question`, `text` or `messages`, and earlier turns go to `history` or `messages`. Or a `Chatbot`, or a
        function, plain or async, of the question and, if it likes, `history` and `groups`. That returns the answer's
        text, `(text, chunks)`, or a dictionary with `response` and `retrieved_contexts`.
    :param testset: The questions, with their references where there are any: a file, a list or a DataFrame.
    :param out: The run's folder. By default a new one in `.craig/runs`.
    :param columns: The rows' own headers by field, such as `{"reference": "Lösung"}`.
    :param concurrency: Questions at once.
    :param progress: Whether to show a bar, by default in a notebook or a terminal. Or a function that is called with
        the rows done and the rows in all.
    :param retrieval_only: Search and score the search, with no answer written.
    :param scorer: For whatever has no evaluator of its own, the pipeline whose evaluator and aggregator score it. By
        default `load_pipeline("evaluation")`.
    :param repeats: How often each question is asked.
    """
    rows, name = read_questions(testset, columns), name_of(testset)
    with contextlib.ExitStack() as stack:
        run = partial(
            run_rows,
            rows=repeated(rows, repeats),
            out=new_folder() if out is None else out,
            name=Path(name).name,
            retrieval_only=retrieval_only,
            concurrency=concurrency,
            progress=stack.enter_context(shown(progress)),
        )
        if not isinstance(pipeline, Chatbot) and (isinstance(pipeline, type) or not callable(pipeline)):
            pipeline = stack.enter_context(as_pipeline(pipeline))
        if not (isinstance(pipeline, Pipeline) and scores_itself(pipeline)):
            if retrieval_only:
                raise InputError("The search can run alone only in a graph with an evaluator. Drop --retrieval-only.")
            stages = stack.enter_context(scoring_stages(scorer))
            (target := TargetAsker(pipeline, stages)).check(rows)
            return run(stages, sources=Sources(), once=True, target=target)
        if scorer is not None:
            raise InputError("This pipeline is scored by its own evaluator. Drop scorer.")
        stages = Stages(pipeline)
        if retrieval_only:
            stages = Stages(stack.enter_context(contextlib.closing(without_answers(stages.pipeline))))
            check_search_can_be_scored(rows, stages, name)
        Asker(stages).check_answers_questions(rows, retrieval_only=retrieval_only)
        return run(stages, sources=check_sources(rows, stages.retriever), once=not stages.is_transparent)
