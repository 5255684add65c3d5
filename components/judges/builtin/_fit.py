"""The numbers that turn the models' log-odds into verdicts. `benchmarks/fit_judge.py` fits the main ones."""

from dataclasses import dataclass

# A verdict whose log-odds lie this near to its threshold is unsure.
DOUBT = 2.0


@dataclass(frozen=True)
class Fit:
    """As it stands, for a model that was not measured: its own choice between Yes and No decides."""

    support: float = 0.0  # what a statement must reach against a text
    own_words: float = 0.0  # and one that is made of the text's own words
    contradiction: float = 0.0  # the weight there of the entailment model's "rules out"
    unfamiliar: float = 0.0  # and the cost there of each word that the text lacks
    new_words: float | None = None  # how many a statement may bring that the text lacks
    entailment: float = 0.0  # how many more for each unit of "implies"
    closeness: float = 0.0  # for each unit of cosine above the usual
    opening: float = 0.0  # and in an answer's first statement, as additions mostly follow the answer
    short_answer: float = 0.0  # against a reference that is a phrase
    sentence_answer: float = 0.0  # or one sentence
    yes: float = 0.0  # for a bare yes; below it, a bare no holds
    settles: float = 0.0  # the passage decides a yes-or-no question at all
    addresses: float = 0.0  # it deals with the question of a short answer that the reader doubts
    on_topic: float = 0.0
    declines_all: float = 0.0
    second_look: tuple[float, float] = (-8.0, 2.0)  # a first reading in this range is followed by a wider one
    # The log-odds that chunks answer a question: weights for the reader's and the cross-encoder's, and a constant.
    answerable: tuple[float, float, float] = (0.2, 0.3, 0.0)

    def answers(self, leaning: float, relevance: float) -> float:
        return self.answerable[0] * leaning + self.answerable[1] * relevance + self.answerable[2]


GRANITE = Fit(
    support=-7.0,
    own_words=-1.0,
    contradiction=0.5,
    unfamiliar=1.5,
    new_words=3.75,
    entailment=0.1,
    closeness=5.0,
    opening=1.0,
    short_answer=-4.0,
    sentence_answer=2.0,
    yes=-4.5,
    settles=-11.0,
    addresses=-9.0,
    on_topic=-6.0,
    declines_all=-10.0,
    second_look=(-12.0, -4.0),
    answerable=(0.22, 0.26, 0.95),
)
