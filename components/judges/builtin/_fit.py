"""The numbers that turn the models' log-odds into verdicts. `benchmarks/fit_judge.py` fits them."""

from dataclasses import dataclass

# A verdict whose log-odds lie this near to its threshold is unsure.
DOUBT = 2.0


@dataclass(frozen=True)
class Fit:
    """As it stands, for a model that was not measured: its own choice between Yes and No decides."""

    entailment: float = 0.0  # the weight of the entailment model beside the reader
    support: float = 0.0  # what a statement must reach against chunks
    new_words: float | None = None  # and what one with many words that they lack must reach besides
    match: float = 0.0  # against another answer's statements
    overlap: float = 0.0  # the weight there of the words that both share
    short_answer: float = 0.0  # against a reference that is a phrase
    sentence_answer: float = 0.0  # or one sentence
    yes: float = 0.0  # for a bare yes; below it, a bare no holds
    settles: float = 0.0  # the passage decides a yes-or-no question at all
    on_topic: float = 0.0
    declines_all: float = 0.0
    second_look: tuple[float, float] = (-8.0, 2.0)  # a first reading in this range is followed by a wider one


GRANITE = Fit(
    entailment=0.5,
    support=-8.0,
    new_words=-12.0,
    match=-8.0,
    overlap=0.0,
    short_answer=-2.0,
    sentence_answer=0.0,
    yes=-4.5,
    settles=-11.0,
    on_topic=-6.0,
    declines_all=-10.0,
    second_look=(-14.0, 0.0),
)
