"""What the gate finds."""

from dataclasses import dataclass, field
from typing import TypedDict

from .._reviews.outcome import Outcome
from .._runs.doubt import Doubt
from .._runs.provenance import StaleRow
from .._runs.settings import Difference


class Change(TypedDict):
    """Candidate minus baseline, for one score. With fewer than two pairs there is no interval."""

    pairs: int
    baseline: float
    candidate: float
    difference: float
    interval: list[float] | None  # 95%, also with rare total losses or gains
    noise: float | None  # the largest difference that Student's paired test puts down to chance
    finding: str  # better, worse or unclear
    detectable_gain: float | None


class LengthChange(TypedDict):
    """The answers' mean length in words."""

    pairs: int
    baseline: float
    candidate: float
    ratio: float  # candidate over baseline, as the geometric mean over the questions
    interval: list[float] | None  # of the ratio, by Student's test
    finding: str  # shorter, longer or similar


class Answers(TypedDict, total=False):
    """What answer correctness mixes, taken apart. What the runs do not tell is left out."""

    coverage: Change
    contradicted: Change  # `better` means less
    words: LengthChange
    length_neutral: Change  # the overall score with coverage for correctness, and relevancy as reached or not


class Check(TypedDict):
    name: str
    passed: bool
    message: str


class Mover(TypedDict):
    """A question whose deciding score moved."""

    id: str
    user_input: str
    baseline: float
    candidate: float


@dataclass(frozen=True, repr=False)
class GateResult:
    verdict: str  # ship or shelve
    reasons: list[str]
    policy: str
    baseline: str
    candidate: str
    questions: int  # a conversation counts as one
    metrics: dict[str, Change]
    checks: list[Check]
    settings: list[Difference]
    moved: list[Mover]
    detectable_gain: float | None
    answers: Answers = field(default_factory=Answers)
    unsure: dict[str, Doubt] = field(default_factory=dict)  # of `baseline` and `candidate`
    notes: list[str] = field(default_factory=list)  # worth knowing, but no part of the verdict
    metric: str = "overall"  # the score that decides
    model_drafted: int = 0  # of the questions
    stale: list[StaleRow] = field(default_factory=list)
    manuals_differ: bool = False
    questions_needed: int | None = None  # where more questions that score as these do would meet the policy
    reviews: Outcome | None = None  # what people's corrections changed
