"""`draft`: attempts until there are enough rows, and the file."""

import asyncio
import itertools
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
from haystack import Document, Pipeline

from haystack_integrations.components.craig import InputError, QuestionDrafter, ScoredRAG, ServiceError
from haystack_integrations.components.craig.checks import Count, CountOrZero, Share, checked
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.rights import checked_groups
from haystack_integrations.components.craig.testsets import draft_bytes, question_key

from .._ask.judging import evaluator_of
from .._core.files import digest
from .._runs.doubt import counted
from .._runs.folder import Run
from .._runs.info import components_of
from .._runs.settings import essentials
from .._runs.workers import Progress, run_to_end, usual_concurrency
from .._search.passages import path_of
from .asked import Dislike, asked_in
from .attempts import REASONS, Attempt, Attempts, as_row, disliked_row
from .choosing import spread
from .journal import Journal

logger = logging.getLogger(__name__)
MOST_ROWS = 10_000
_QUESTIONS_PER_CHUNK = 3
_TRIES_PER_ROW, _SPARE_TRIES = 4, 10
# Cosines of two questions from which they are the same, and from which they are if they also share their reference.
_SAME, _SIMILAR = 0.93, 0.8
_WORTH_A_RETRY = ("judge_failed", "too_long")  # once the server has been mended

Task = tuple[Any, Callable[[], Awaitable[Attempt]]]  # what decides the attempt, and how to make it


class DraftSummary(TypedDict):
    file: str
    rows: int
    asked_for: int
    unanswerable: int
    documents: int  # that are the source of a row
    dropped: dict[str, int]  # by reason
    disliked: int  # rows whose answer users had rated down


class _Draft:
    """Rows are taken in the order of their tasks, so that neither a kill nor concurrency changes the result."""

    def __init__(
        self, attempts: Attempts, journal: Journal, settings: str, at_once: int, progress: Callable[[int], None]
    ) -> None:
        self._attempts, self._journal, self._settings = attempts, journal, settings
        self._at_once, self._progress = at_once, progress
        self.kept: list[Attempt] = []
        self.dropped: Counter[str] = Counter()
        self._vectors: list[np.ndarray] = []

    async def _made(self, task: Task) -> Attempt:
        kept = self._journal.entries.get(key := digest([self._settings, task[0]]))
        if not kept or kept["problem"] in _WORTH_A_RETRY:
            self._journal.add(key, await task[1]())
        attempt: Attempt = self._journal.entries[key]
        return attempt

    def _keep_if_new(self, attempt: Attempt, *, anyway: bool = False) -> bool:
        vector = np.array(self._attempts.evaluator.vectors([attempt["question"]])[0])
        vector /= np.linalg.norm(vector) or 1
        for earlier, other in () if anyway else zip(self.kept, self._vectors, strict=True):
            if (cosine := float(vector @ other)) >= _SIMILAR:
                same_reference = question_key(earlier["reference"]) == question_key(attempt["reference"])
                if cosine >= _SAME or (same_reference and attempt["source"]):
                    return False
        self.kept.append(attempt)
        self._vectors.append(vector)
        return True

    async def take(self, tasks: Iterable[Task], until: int, *, every: bool = False) -> list[Attempt]:
        """Work through the tasks until there are that many rows. Returns every attempt. With `every`, all are kept."""
        made, waiting = [], iter(tasks)
        while batch := list(itertools.islice(waiting, min(self._at_once, until - len(self.kept)))):
            for attempt in await asyncio.gather(*map(self._made, batch), return_exceptions=True):
                if isinstance(attempt, BaseException):  # the others have finished, and are in the journal
                    raise attempt
                made.append(attempt)
                is_unfit = attempt["problem"] and not every
                if is_unfit or not await asyncio.to_thread(self._keep_if_new, attempt, anyway=every):
                    self.dropped[attempt["problem"] or "duplicate"] += 1
                self._progress(len(self.kept))
        return made

    async def from_dislikes(self, dislikes: list[Dislike], until: int) -> None:
        def task(dislike: Dislike) -> Task:
            if dislike.proposal:
                made = partial(self._attempts.proposed, dislike.question, dislike.proposal)
                return [dislike.question, dislike.proposal], made
            return dislike.question, partial(self._attempts.real, dislike.question)

        await self.take(map(task, dislikes), until, every=True)

    async def from_chunks(self, chunks: list[Document], until: int, *, unanswerable: bool) -> None:
        """A chunk gets a second question only when all have had one."""
        write = self._attempts.unanswerable if unanswerable else self._attempts.answerable
        tries = _TRIES_PER_ROW * (until - len(self.kept)) + _SPARE_TRIES
        asked: dict[str, list[str]] = defaultdict(list)
        for _ in range(_QUESTIONS_PER_CHUNK):
            tasks = (
                (
                    [unanswerable, path_of(chunk), chunk.content, asked[chunk.id]],
                    partial(write, chunk, [*asked[chunk.id]]),
                )
                for chunk in chunks[:tries]
            )
            for chunk, attempt in zip(chunks, await self.take(tasks, until), strict=False):
                asked[chunk.id].append(attempt["question"])
                tries -= 1


def _parts(stages: Stages, groups: list[str]) -> Attempts:
    if not stages.retriever or not stages.generator:
        raise InputError(
            "Drafting reads the index of a ContextRetriever, and writes with the model of an AnswerGenerator. "
            "Give a --pipeline that has both."
        )
    return Attempts(QuestionDrafter(stages.generator.chat_generator), stages.retriever, evaluator_of(stages), groups)


def dropped_in_words(dropped: dict[str, int]) -> list[str]:
    return [f"{count}: {REASONS[reason]}" for reason, count in dropped.items()]


def draft(
    pipeline: Pipeline | ScoredRAG,
    out: str | Path,
    *,
    count: int = 50,
    seed: int = 0,
    unanswerable: float | None = None,
    from_run: str | Path | Run | None = None,
    groups: list[str] | None = None,
    concurrency: int | None = None,
    progress: Progress | None = None,
) -> DraftSummary:
    """Write a test set from the pipeline's index, with its generator's model and its judge. Called again, it resumes.

    :param out: An `.xlsx`, `.csv` or `.jsonl` file. One that a person has edited is never replaced.
    :param count: The rows to write. There are fewer where the manuals or the run give no more.
    :param seed: Chooses the passages.
    :param unanswerable: The share of questions that the manuals do not answer, by default 0.1.
    :param from_run: Take the questions of this run or log, the disliked ones first, and draft only their references.
    :param groups: Also read the pages that these groups may. Without any, only open pages are read.
    :param concurrency: Attempts at once.
    :param progress: Called with the rows kept and the rows asked for.
    """
    if checked("count", count, Count) > MOST_ROWS:
        raise InputError(f"count must be at most {MOST_ROWS:,}, not {count:,}.")
    if from_run is not None and unanswerable is not None:
        raise InputError("With --from, the index decides which questions are unanswerable. Drop --unanswerable.")
    share = 0.1 if unanswerable is None else checked("unanswerable", unanswerable, Share)
    checked("seed", seed, CountOrZero)
    draft_bytes(out, [])  # refuses an unknown type at once
    stages = Stages(pipeline)
    attempts = _parts(stages, asker := checked_groups("groups", groups))
    at_once = usual_concurrency(stages) if concurrency is None else checked("concurrency", concurrency, Count)
    asked = None if from_run is None else asked_in(from_run, str(seed), asker)
    settings = components_of({"pipeline": stages.to_yaml()}) | {"index": attempts.retriever.describe_index()}
    settings |= {"groups": asker} if asker else {}
    chunks = [] if asked else attempts.retriever.chunks(groups=asker)
    if not asked and not (worth_asking := spread(chunks, str(seed))):
        raise InputError("The index holds no passage to ask about. Check --groups and the retriever's filters.")
    journal = Journal(Path(out))

    def report(rows: int) -> None:
        if progress:
            progress(rows, count)

    work = _Draft(attempts, journal, digest([essentials(settings), version("craig-haystack")]), at_once, report)

    async def fill() -> None:
        if asked:
            await work.from_dislikes(asked.disliked, count)
            await work.take(((question, partial(attempts.real, question)) for question in asked.others), count)
            return
        await work.from_chunks(spread(chunks, f"{seed} unanswerable"), int(count * share + 0.5), unanswerable=True)
        await work.from_chunks(worth_asking, count, unanswerable=False)

    report(0)
    run_to_end(fill())
    dropped = dict(work.dropped.most_common())
    if not work.kept:
        role = "judge" if next(iter(dropped)).startswith("judge") else "llm"
        raise ServiceError(
            f"No row passed the checks, so {out} was not written. Dropped were {'; '.join(dropped_in_words(dropped))}. "
            f"Check that model, or try a stronger one with --{role}-url and --{role}-model."
        )
    first = [disliked_row(*pair, asker) for pair in zip(asked.disliked if asked else [], work.kept, strict=False)]
    if left := len(asked.disliked[count:]) if asked else 0:
        logger.warning("Left out: %s. Raise --count.", counted(left, "further disliked question"))
    rest = (as_row(attempt, asker) for attempt in work.kept[len(first) :])
    rows = first + sorted(rest, key=lambda row: bool(row.unanswerable))
    journal.write_draft(draft_bytes(out, rows))
    return {
        "file": str(out),
        "rows": len(rows),
        "asked_for": count,
        "unanswerable": sum(bool(row.unanswerable) for row in rows),
        "documents": len({path for row in rows for path in row.reference_documents}),
        "dropped": dropped,
        "disliked": len(first),
    }
