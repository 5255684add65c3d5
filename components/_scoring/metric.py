"""What every metric is, whether it is one of the four, another of ragas', a function or a rubric."""

from abc import ABC, abstractmethod
from typing import Any

from ..records import Evidence
from .session import Session

Scored = tuple[Any, Evidence]  # the value is checked afterwards


class Metric(ABC):
    needs: tuple[str, ...] = ()  # the parts of a sample without which it is skipped
    steps: tuple[str, ...] = ()  # the judge's steps whose notes concern it
    kinds: tuple[str, ...] = ()  # which rows of the special cases apply
    uses_judge = True
    uses_embedder = False
    prompts_judge = False  # it needs the judge's `complete`

    @abstractmethod
    async def score(self, session: Session) -> Scored: ...


class ExtraMetric(Metric):
    """An entry of the evaluator's `extra_metrics`."""

    @abstractmethod
    def identity(self) -> Any:
        """All that decides its score besides the judge and the embedder, for the yardstick."""

    def check(self, session: Session) -> None:
        """Raise an `InputError` if its settings cannot work."""
