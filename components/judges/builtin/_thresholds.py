"""The numbers for the checks that the whole model answers with Yes or No. Verdicts on statements need none."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Thresholds:
    """As it stands, for a model that was not measured: its own choice between Yes and No decides."""

    on_topic: float = 0.0
    declines_all: float = 0.0
    # The log-odds that chunks answer a question: weights for the chat model's and the cross-encoder's, and a constant.
    answerable: tuple[float, float, float] = (0.2, 0.3, 0.0)

    def answers(self, yes_odds: float, relevance: float) -> float:
        return self.answerable[0] * yes_odds + self.answerable[1] * relevance + self.answerable[2]


GRANITE = Thresholds(on_topic=-6.0, declines_all=-10.0, answerable=(0.22, 0.26, 0.95))
