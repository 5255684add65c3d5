"""The one definition of a result, for components, runs, gate, report and server.

All are plain dictionaries, as they are stored. Neither Haystack, ragas nor torch is imported.
"""

import functools
from collections.abc import Collection, Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired, Unpack
from urllib.parse import quote

from pydantic import ConfigDict, Field, SkipValidation, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict  # pydantic reads typing's own only from Python 3.12

from .checks import field_problem
from .errors import InputError

if TYPE_CHECKING:
    from haystack import Document

__all__ = [
    "CITATION_SUPPORT",
    "SEARCH_METRICS",
    "WEIGHTS",
    "Estimate",
    "Evidence",
    "Finding",
    "Record",
    "Rephrasing",
    "Source",
    "Status",
    "Turn",
    "Usage",
    "Verdict",
    "failures",
    "format_estimate",
    "format_score",
    "link_to",
    "new_evidence",
    "path_in",
    "refusals_in",
    "score_statuses",
    "sources_of",
    "validate_record",
]

WEIGHTS = {"answer_correctness": 0.5, "context_recall": 0.25, "answer_relevancy": 0.125, "faithfulness": 0.125}
SEARCH_METRICS = ("hit_rate", "mrr", "ndcg")
PLACE_KEYS = ("title", "headings", "page", "anchor", "ocr", "url")  # of a source, besides its path
CITATION_SUPPORT = "citation_support"
Score = Annotated[float, Field(ge=0, le=1)]
Status = Literal["scored", "skipped", "failed"]


class Verdict(TypedDict):
    """Whether one statement holds, and why."""

    statement: str
    verdict: Annotated[int, Field(ge=0, le=1)]
    reason: Annotated[str, Field(default="")]
    passage: NotRequired[str]  # the text that decided
    chunk: NotRequired[int]  # where its best line stands, from 1
    # Against a reference: a right statement, a wrong one, or one that the response lacks. Or a rubric's criterion.
    label: NotRequired[Literal["TP", "FP", "FN", "criterion"]]
    probability: NotRequired[float]  # that it holds, where a trained head tells
    unsure: NotRequired[bool]  # it lies near the judge's threshold, or the judge was not measured on its language
    contradicted: NotRequired[bool]  # of an FN: the response says otherwise. Absent where the judge does not tell
    cited: NotRequired[list[int]]  # of citation support: the chunks that the statement's marks name
    supported_by: NotRequired[int]  # and another chunk that supports it, where those do not


class Estimate(TypedDict):
    """What stands in for a score that needs a reference. It enters neither `scores` nor `overall`."""

    value: Score | None  # None where it failed
    reason: Annotated[str, Field(default="")]
    passage: NotRequired[str]  # the text that was read
    chunk: NotRequired[int]  # where its best line stands, from 1
    seconds: NotRequired[float]


class _EvidenceDetails(TypedDict, total=False):
    estimate: Estimate  # of a metric that was skipped for want of a reference
    topic: str  # of a question that went unanswered: its embedding, as signed bytes in Base64
    reference_statements: list[str]
    noncommittal: list[bool]  # for each of the questions
    factual: float  # the factual part of answer correctness
    coverage: float  # the share of the reference's statements that the response gives
    contradicted: float  # the share that it contradicts, where the judge tells
    words: int  # the response's length
    unsure: int  # how many of the judge's verdicts behind this score are unsure, listed or not
    refusal: bool  # the response declines to answer
    retraction: str  # the sentence in which a response that answers also says that there is no answer
    unanswerable: bool  # the documents hold no answer, by the test set or the reference
    unmeasured_language: str  # the sample's language, where it is neither English nor German
    notes: list[str]
    step: str  # where a failure happened
    cause: str  # its short code. Of a skipped metric: `no_chunks`, `no_citations` or `reference_corrected`
    raw_reply: str | None  # and what the judge last replied
    seconds: float


class Evidence(_EvidenceDetails):
    """How one score came about, or why there is none."""

    status: Status
    reason: Annotated[str | None, Field(default=None)]
    statements: Annotated[list[str], Field(default_factory=list)]
    verdicts: Annotated[list[Verdict], Field(default_factory=list)]
    questions: Annotated[list[str], Field(default_factory=list)]
    cosines: Annotated[list[float], Field(default_factory=list)]


class _AnyEvidence(_EvidenceDetails, total=False):
    statements: list[str]
    verdicts: list[Verdict]
    questions: list[str]
    cosines: list[float]


class Source(TypedDict):
    """A retrieved chunk. The place comes from its `meta`, where another indexer may have put any value."""

    number: int  # what a citation mark names
    path: Annotated[SkipValidation[str | None], Field(default=None)]
    title: NotRequired[SkipValidation[str]]
    headings: NotRequired[SkipValidation[list[str]]]
    page: NotRequired[SkipValidation[int]]
    anchor: NotRequired[SkipValidation[str]]
    ocr: NotRequired[SkipValidation[bool]]  # its text was read from a scan
    url: NotRequired[SkipValidation[str]]  # of its page
    groups: NotRequired[list[str]]  # that may read it
    outer_groups: NotRequired[list[list[str]]]  # a reader also needs one of each of these, as of its folder
    score: Annotated[float | None, Field(default=None)]
    cited: Annotated[bool, Field(default=False)]


class Finding(TypedDict):
    """One entry of the diagnosis."""

    code: str
    stage: str
    message: str


class Usage(TypedDict, total=False):
    """What one stage cost. Another maker's generator may leave parts out, or add its own."""

    calls: int
    cached: int
    prompt_tokens: int | float | None
    completion_tokens: int | float | None
    seconds: float


class Rephrasing(TypedDict, total=False):
    """How the searched query came about."""

    status: str
    reason: str
    raw_reply: str


class Turn(TypedDict):
    """One earlier message of a conversation."""

    role: str
    content: str


@with_config(ConfigDict(extra="allow", allow_inf_nan=False, strict=True))
class Record(TypedDict):
    """One question with its answer, scores and evidence: the aggregator's `record`, and a line of a run."""

    id: str
    user_input: str
    reference: str | None
    unanswerable: NotRequired[bool]  # as the test set said it
    reference_documents: NotRequired[list[str]]  # the files that hold the answer
    reference_contexts: NotRequired[list[str]]  # the passages that do
    model_drafted: NotRequired[bool]  # a model wrote the row, and nobody has marked it as checked
    groups: NotRequired[list[str]]  # the asker's
    forbidden: NotRequired[list[str]]  # texts that the asker must not learn
    withheld: NotRequired[list[str]]  # the `reference_documents` of an access test, as the index names them
    leak: NotRequired[str | None]  # of an access test: why it has not passed, or None
    stale: NotRequired[str]  # how the index no longer holds the reference's source
    response: str | None  # None where the graph gave no answer, or only searched
    reasoning: NotRequired[str]  # what stood before a finished answer, in `<think>` or the like. It is not judged
    cut_off: NotRequired[bool]  # by its token limit, or by its server
    retrieved_contexts: list[str]
    chunks_unknown: NotRequired[bool]  # the answer came without chunks, which differs from a search that found none
    rephrased_query: Annotated[str | None, Field(default=None)]  # what was searched
    judged_question: NotRequired[str]  # what was answered and judged
    follow_up: NotRequired[str]  # the question as the evaluator got it, where its judge resolved it otherwise
    rephrasing: NotRequired[Rephrasing]
    sources: Annotated[list[Source], Field(default_factory=list)]
    scores: dict[str, Score | None]
    overall: Score | None
    estimates: NotRequired[dict[str, Score | None]]  # keyed as `scores` is
    evidence: dict[str, Evidence]
    diagnosis: list[Finding]
    usage: Annotated[dict[str, Usage], Field(default_factory=dict)]
    history: NotRequired[list[Turn]]
    conversation: NotRequired[str]  # its name in the test set
    turn: NotRequired[int]  # in it, from 1
    script: NotRequired[str]  # a digest of its questions, by which runs are paired
    repeat: NotRequired[int]  # from 1, where each question was asked several times
    tags: NotRequired[dict[str, str]]
    error: NotRequired[str]  # why there is no answer
    trace_id: NotRequired[str | None]
    logged: NotRequired[str]  # when a server has written it into its log, in UTC


@functools.cache
def _validator() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def validate_record(value: object) -> Record:
    """The record, with keys that it does not know kept. Raises an `InputError` that names the first bad field."""
    if not isinstance(value, dict):
        raise InputError(f"a record must be an object, not {' '.join(str(value).split())[:40]!r}")
    try:
        record = _validator().validate_python(
            value | {"id": str(value["id"])} if type(value.get("id")) is int else value
        )
    except ValidationError as error:
        raise InputError(field_problem(error)) from None
    for name, score in record["scores"].items():
        if name in record["evidence"] and (score is None) == (record["evidence"][name]["status"] == "scored"):
            status, shown = record["evidence"][name]["status"], "null" if score is None else score
            raise InputError(f"field 'scores.{name}' is {shown}, but its evidence says '{status}'")
    return record


def new_evidence(status: Status, reason: str | None = None, **details: Unpack[_AnyEvidence]) -> Evidence:
    """Evidence whose four lists are there, if only empty."""
    return {
        "status": status,
        "reason": reason,
        "statements": [],
        "verdicts": [],
        "questions": [],
        "cosines": [],
        **details,
    }


def path_in(meta: Mapping[str, Any]) -> str:
    """A chunk's file, as our indexer or Haystack's converters name it."""
    return str(meta.get("path") or meta.get("file_path") or "")


def sources_of(documents: Sequence["Document"], cited: Collection[int] = ()) -> list[Source]:
    """One source per chunk, in rank order."""
    sources: list[Source] = []
    for number, document in enumerate(documents, start=1):
        meta, score = document.meta, None if document.score is None else float(document.score)
        place: Any = {name: meta[name] for name in PLACE_KEYS if meta.get(name)}
        if locks := [lock["groups"] for lock in meta.get("source_locks", [])]:
            place |= {"groups": locks[-1]} | ({"outer_groups": locks[:-1]} if locks[1:] else {})
        source = Source(
            number=number, path=meta.get("path") or meta.get("file_path"), score=score, cited=number in cited
        )
        sources.append(source | place)
    return sources


def link_to(source: Source) -> str | None:
    """The address of its place on its page. None unless that is on the web, so it is safe to link to."""
    if not isinstance(url := source.get("url"), str) or not url.lower().startswith(("http://", "https://")):
        return None
    place = source.get("anchor") or (f"page={source['page']}" if source.get("page") else "")
    return quote(url + f"#{place}" * bool(place and "#" not in url), safe="%/:?#[]@!$&()*+,;=", errors="replace")


def estimates_of(evidence: Mapping[str, Evidence]) -> dict[str, float | None]:
    """A record's `estimates`."""
    return {name: found["estimate"]["value"] for name, found in evidence.items() if "estimate" in found}


def refusals_in(evidence: Mapping[str, Evidence]) -> list[bool]:
    """Whether the response declines, by each metric that tells. Empty where no judge has read it."""
    return [found["refusal"] for found in evidence.values() if "refusal" in found]


def failures(record: Record) -> list[Evidence]:
    """The evidence of each metric that failed."""
    return [evidence for evidence in record["evidence"].values() if evidence["status"] == "failed"]


def score_statuses(record: Record) -> dict[str, tuple[Status, float | None]]:
    """The status and value of each metric, and last of `overall`."""
    found: dict[str, tuple[Status, float | None]] = {}
    for name, value in record["scores"].items():
        evidence = record["evidence"].get(name)
        found[name] = ("scored" if value is not None else evidence["status"] if evidence else "failed"), value
    missing: Status = "failed" if any(status == "failed" for status, _ in found.values()) else "skipped"
    found["overall"] = (missing if record["overall"] is None else "scored"), record["overall"]
    return found


def format_score(score: float | None) -> str:
    """Two decimals, halves rounded up. The first rounding keeps 0.975 from being 0.97499..."""
    return "-" if score is None else str(Decimal(f"{score:.6f}").quantize(Decimal("0.01"), ROUND_HALF_UP))


def format_estimate(estimate: float | None) -> str:
    """A percentage with a tilde, so that it cannot pass for a score."""
    return "-" if estimate is None else f"~{round(float(format_score(estimate)) * 100)}%"
