"""Putting questions to any pipeline that has our aggregator in it."""

from collections.abc import Callable
from typing import Any

from haystack_integrations.components.craig import AnswerEvaluator, InputError, LocalChatGenerator, Record
from haystack_integrations.components.craig.errors import QuestionError
from haystack_integrations.components.craig.graphs import Stages
from haystack_integrations.components.craig.testsets import Row

from .._core.errors import unwrapped
from .._core.row_records import with_row
from .._trace import tracing


class Asker:
    """Feeds a row to the pipeline's open inputs by their names, and returns the aggregator's record."""

    def __init__(self, stages: Stages) -> None:
        self.stages = stages
        self._sockets = stages.pipeline.inputs()

    def check_answers_questions(self, *, history: bool = False, retrieval_only: bool = False) -> None:
        """Refuse a graph that a question alone cannot run."""
        for name, sockets in self._sockets.items():
            needed = [s for s, about in sockets.items() if about["is_mandatory"] and s not in Stages.QUESTION_SOCKETS]
            unanswered = name == self.stages.name_of(self.stages.evaluator) and "response" in sockets
            if needed or (unanswered and not retrieval_only):
                raise InputError(
                    f"Nothing in the pipeline feeds {name}.{(needed or ['response'])[0]}, so it cannot answer "
                    "a question. Connect that input, or use `craig score` for finished answers."
                )
        if history and not any("history" in sockets for sockets in self._sockets.values()):
            raise InputError("The test set has a history, but the pipeline takes none. Add a QueryRephraser.")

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
        values = dict.fromkeys(Stages.QUESTION_SOCKETS, row.user_input) | {
            "reference": row.reference,
            "history": row.history,
        }
        data: dict[str, dict[str, Any]] = {
            name: {s: values[s] for s in sockets if values.get(s)} for name, sockets in self._sockets.items()
        }
        for name, sockets in self._sockets.items():
            if row.unanswerable is not None and "unanswerable" in sockets:
                data[name]["unanswerable"] = row.unanswerable
        if generator := stages.name_of(stages.generator):
            given = {"streaming_callback": on_text, "instructions": instructions}
            data[generator] |= {s: value for s, value in given.items() if s in self._sockets[generator]}
        if filters:
            searching = stages.narrowing()
            if not searching or any("filters" not in self._sockets.get(name, ()) for name in searching):
                raise QuestionError("This graph cannot apply a request's filters. Leave them out.")
            for name in searching:
                data[name]["filters"] = filters
        if not scored:
            data[str(stages.name_of(stages.evaluator))]["metrics"] = []
        aggregator = str(stages.name_of(stages.aggregator))
        with unwrapped():
            output = await stages.pipeline.run_async(data, include_outputs_from={aggregator})
        return with_row(output[aggregator]["record"], row)

    async def ask(self, row: Row, session: str | None = None, **how: Any) -> Record:
        """`answer`, as one trace."""
        with tracing.query_trace(row.user_input, session) as attach:
            record = await self.answer(row, **how)
            attach(record)
        return record
