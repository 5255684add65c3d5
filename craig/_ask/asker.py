"""Putting questions to any pipeline that has our aggregator in it."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from haystack_integrations.components.craig import AnswerEvaluator, InputError, LocalChatGenerator, Record, ServiceError
from haystack_integrations.components.craig.errors import QuestionError
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.testsets import Row

from .._core.row_records import answered_row, with_row
from .._trace import tracing
from .judging import judge
from .running import OpenInputs, in_order

logger = logging.getLogger(__name__)
TAKE_HISTORY = "Add a QueryRephraser, or an input named history or messages"
TAKE_GROUPS = "Search with a ContextRetriever, or add an input named groups"


def check_history(rows: Sequence[Row], takes_history: bool, what: str, mend: str) -> None:
    """A conversation can still be played, as a test of how follow-ups fare without one."""
    if not takes_history and any(row.history for row in rows):
        raise InputError(f"The test set has a history, but the {what} takes none. {mend}.")
    if not takes_history and any(row.conversation for row in rows):
        logger.warning("The %s takes no history, so it gets each turn of a conversation alone. %s.", what, mend)


def check_groups(have_groups: bool, takes_groups: bool, what: str, mend: str) -> None:
    if have_groups and not takes_groups:
        raise InputError(
            f"Askers have groups here, but the {what} takes none, so it cannot respect their rights. {mend}."
        )


def _takes_metrics(stages: Stages) -> bool:
    is_ours = isinstance(stages.evaluator, AnswerEvaluator)
    return is_ours and "metrics" in stages.pipeline.inputs().get(str(stages.name_of(stages.evaluator)), ())


def _needs_scores(stages: Stages) -> bool:
    """Whether its answers cannot be judged afterwards: the evaluator cannot be told to wait, or its scores are read."""
    graph, ours = stages.pipeline.graph, {stages.name_of(stages.evaluator), stages.name_of(stages.aggregator)}
    return not _takes_metrics(stages) or any(graph.succ[name].keys() - ours for name in ours)


def _hides_chunks(stages: Stages) -> bool:
    """Whether the evaluator may get less than was found: from an agent, or a builder that keeps only the cited."""
    graph, evaluator = stages.pipeline.graph, stages.name_of(stages.evaluator)
    senders = {wire["to_socket"].name: sender for sender, _, wire in graph.in_edges(evaluator, data=True)}
    sender = senders.get("documents", senders.get("response"))
    outputs = stages.pipeline.outputs(include_components_with_connected_outputs=True).get(sender or "", {})
    return "last_message" in outputs or "answers" in outputs


class Asker:
    """Feeds a row to the pipeline's open inputs by their names, and returns the aggregator's record."""

    def __init__(self, stages: Stages) -> None:
        self.stages = stages
        self._inputs = OpenInputs(stages.pipeline)
        self._sockets = self._inputs.sockets
        self._aggregator = str(stages.name_of(stages.aggregator))
        # Our own stages tell what they cost, and every output that is kept is copied.
        others = set() if stages.generator and stages.retriever else set(stages.pipeline.graph)
        self._kept = (others - {stages.name_of(stages.evaluator)}) | {self._aggregator}
        self.needs_scores = _needs_scores(stages)
        self._is_judged_afterwards = not self.needs_scores and _hides_chunks(stages)

    def check_answers_questions(
        self, rows: Sequence[Row] = (), *, retrieval_only: bool = False, with_groups: bool = False
    ) -> None:
        """Refuse a graph that these rows cannot run. `with_groups` says that askers to come will have some."""
        self._inputs.check()
        evaluator = self.stages.name_of(self.stages.evaluator)
        if evaluator and "response" in self._sockets.get(evaluator, ()) and not retrieval_only:
            raise InputError(
                f"Nothing in the pipeline feeds {evaluator}.response, so it cannot answer a question. Connect that "
                "input, or use `craig score` for finished answers."
            )
        check_history(rows, self._inputs.takes_history(evaluator), "pipeline", TAKE_HISTORY)
        check_groups(with_groups or any(row.groups for row in rows), self._inputs.takes_groups, "pipeline", TAKE_GROUPS)

    def check_can_skip_scores(self) -> None:
        if not _takes_metrics(self.stages):
            raise InputError(
                "This graph cannot answer without scores, as that needs an AnswerEvaluator whose input `metrics` is "
                "open. Open it, or drop --scoring and --score-share."
            )

    def warm_up(self) -> None:
        """Find what is wrong with the index or the test set before the slow models load."""
        tracing.client()
        if self.stages.retriever:
            self.stages.retriever.describe_index()
        if isinstance(self.stages.evaluator, AnswerEvaluator):
            self.stages.evaluator.read_testset()
        if isinstance(model := getattr(self.stages.generator, "chat_generator", None), LocalChatGenerator):
            model.begin_loading()
        self.stages.pipeline.warm_up()

    async def answer(
        self,
        row: Row,
        *,
        on_text: Callable[[Any], Any] | None = None,
        instructions: str | None = None,
        filters: dict[str, Any] | None = None,
        scored: bool = True,
    ) -> Record:
        """Run the whole graph for one question. `filters` narrow those of the graph."""
        stages = self.stages
        data = self._inputs.data(row)
        if generator := stages.name_of(stages.generator):
            given = {"streaming_callback": on_text, "instructions": instructions}
            data[generator] |= {s: value for s, value in given.items() if s in self._sockets[generator]}
        if filters:
            searching = stages.narrowing()
            if not searching or any("filters" not in self._sockets.get(name, ()) for name in searching):
                raise QuestionError("This graph cannot apply a request's filters. Leave them out.")
            for name in searching:
                data[name]["filters"] = filters
        evaluator = str(stages.name_of(stages.evaluator))
        if "rephrasing" in self._sockets.get(evaluator, ()):
            data[evaluator]["rephrasing"] = {"original": row.user_input}
        if not scored or self._is_judged_afterwards:
            data[evaluator]["metrics"] = []
        ran = await self._inputs.run(data, self._kept)
        if "record" not in ran.outputs.get(self._aggregator, {}):
            raise ServiceError("The pipeline ended before its aggregator. Lead every route to the evaluator.")
        record = with_row(ran.outputs[self._aggregator]["record"], row)
        stock = {stage: used for stage, used in ran.usage.items() if getattr(stages, stage) is None}
        record["usage"] = in_order(record["usage"] | stock)
        if self._is_judged_afterwards:
            chunks = ran.chunks_before(evaluator, row.earlier_chunks)
            answered = replace(answered_row(record), retrieved_contexts=record["retrieved_contexts"] or None)
            return await judge(stages, answered, record, None if scored else [], chunks)
        return record

    async def ask(self, row: Row, session: str | None = None, **how: Any) -> Record:
        """`answer`, as one trace."""
        with tracing.query_trace(row.user_input, session) as attach:
            record = await self.answer(row, **how)
            attach(record)
        return record
