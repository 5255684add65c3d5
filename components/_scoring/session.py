"""Scoring one sample: each question goes to the judge or the embedder once, however many metrics need the answer."""

import asyncio
from dataclasses import dataclass
from typing import Any

from .._text.claims import short_answer
from .._text.no_answer import is_no_answer
from .._text.words import language, share, terms
from ..errors import CraigError, JudgeError
from ..judges._base import Judge
from ..judges._contract import CheckedJudge, Model
from ..judges._task import JudgeTask, Question, Sentence
from ..models._any_embedder import cosine, embed
from ..records import Estimate, Verdict

_MOST_WORDS, _ALL_WORDS = 0.6, 0.9


@dataclass(frozen=True)
class Sample:
    """What is scored, under ragas' names. None means not given, which differs from blank or empty."""

    user_input: str
    response: str | None = None
    reference: str | None = None
    retrieved_contexts: list[str] | None = None
    unanswerable: bool | None = None  # as the test set or the caller said it


PARTS = tuple(part for part in Sample.__annotations__ if part != "unanswerable")


@dataclass(frozen=True)
class Options:
    """The evaluator's settings that the four metrics read."""

    factuality: str
    factual_weight: float
    noncommittal: str
    question_count: int


@dataclass
class Session:
    """`given` is the sample as it came. `sample` has no citation marks and no blank chunks."""

    given: Sample
    sample: Sample
    options: Options
    judge: Judge
    embedder: Any
    task: JudgeTask
    judge_failure: JudgeError | None = None  # why the judge cannot be asked

    def __post_init__(self) -> None:
        self.response, self.reference = self.sample.response or "", self.sample.reference or ""
        self.chunks = self.sample.retrieved_contexts or []
        self._once = self.task._once
        self._chunks_stems: dict[str, set[str]] = {}  # by language
        # None until the judge has read the reference, which it does only where a score depends on that.
        self.unanswerable = self.sample.unanswerable
        if self.unanswerable is None and (not self.reference or is_no_answer(self.reference)):
            self.unanswerable = bool(self.reference)

    @property
    def _checked(self) -> CheckedJudge:
        if self.judge_failure:
            raise self.judge_failure
        return CheckedJudge(self.judge, self.task)

    def end(self) -> None:
        """Cancel what no metric waits for."""
        self._once.cancel()

    def kinds(self, text: str) -> "asyncio.Task[list[Sentence]]":
        async def sort() -> list[Sentence]:
            sentences = await self._checked.kinds(text)
            return [await self._as_fact(sentence) for sentence in sentences] if text == self.response else sentences

        return self._once(("kinds", text), sort)

    async def _as_fact(self, sentence: Sentence) -> Sentence:
        """What the chunks themselves say is a claim, however it sounds."""
        said = short_answer(sentence.text)[1]
        if sentence.kind not in ("refusal", "caveat") or is_no_answer(said) or self._in_chunks(said) < _ALL_WORDS:
            return sentence
        (verdict,) = await self._checked.verify([said], self.chunks)
        return Sentence(sentence.text) if verdict["verdict"] else sentence

    def _in_chunks(self, text: str) -> float:
        """The share of the text's words that they have. One or two would be there by chance."""
        lang = language(text) or "en"
        stems = set(terms(text, lang))
        if not self.chunks or len(stems) <= 2:
            return 0.0
        if lang not in self._chunks_stems:
            self._chunks_stems[lang] = set(terms(" ".join(self.chunks), lang))
        return share(stems, self._chunks_stems[lang])

    async def declines(self, text: str) -> bool:
        """Whether the text says that there is no answer, and claims nothing."""
        kinds = {sentence.kind for sentence in await self.kinds(text)}
        return "claim" not in kinds and kinds != {"pleasantry"}

    async def claims_nothing(self) -> bool:
        """Whether the response is blank, a refusal or mere courtesy."""
        return not self.response or all(sentence.kind != "claim" for sentence in await self.kinds(self.response))

    async def is_unanswerable(self) -> bool:
        if self.unanswerable is None:
            self.unanswerable = await self.declines(self.reference) and not await self._reference_is_in_the_chunks()
        return self.unanswerable

    async def _reference_is_in_the_chunks(self) -> bool:
        """Then it is a fact, however it sounds. A judge may also call "the manual does not say" supported."""
        if self._in_chunks(self.reference) < _MOST_WORDS:
            return False
        return any(verdict["verdict"] for verdict in await self.attributions())

    def claims(self) -> "asyncio.Task[list[str]]":
        """The response's statements, without its caveats and pleasantries."""

        async def statements() -> list[str]:
            sentences = await self.kinds(self.response)
            kept = [short_answer(sentence.text)[1] for sentence in sentences if sentence.kind == "claim"]
            return await self.statements("\n\n".join(kept) if 0 < len(kept) < len(sentences) else self.response)

        return self._once("claims", statements)

    def statements(self, text: str) -> "asyncio.Task[list[str]]":
        return self._once(("statements", text), lambda: self._checked.statements(text))

    def facts(self) -> "asyncio.Task[list[str]]":
        """What the reference expects of an answer."""

        async def split() -> list[str]:
            return await self._checked.split_reference(await self.statements(self.reference))

        return self._once("facts", split)

    def classes(self) -> "asyncio.Task[list[Verdict]]":
        async def classify() -> list[Verdict]:
            said, expected = await self.claims(), await self.facts()
            return await self._checked.classify(said, expected)

        return self._once("classify", classify)

    def attributions(self) -> "asyncio.Task[list[Verdict]]":
        return self._once("attribute", lambda: self._checked.attribute(self.reference, self.chunks))

    def verdicts(self) -> "asyncio.Task[list[Verdict]]":
        async def verify() -> list[Verdict]:
            return await self._checked.verify(await self.claims(), self.chunks)

        return self._once("verify", verify)

    async def verify(self, statements: list[str], chunks: list[str]) -> list[Verdict]:
        return await self._checked.verify(statements, chunks)

    async def estimate(self) -> Estimate | None:
        return await self._checked.estimate(self.chunks)

    async def questions(self) -> list[Question]:
        return await self._checked.questions(self.response, self.options.question_count)

    async def complete(self, prompt: str, shape: type[Model]) -> Model:
        return await self._checked.complete(prompt, shape)

    def vectors(self, texts: list[str]) -> "list[asyncio.Task[list[float]]]":
        """Start embedding the texts, the new ones in one batch."""
        new = tuple(text for text in dict.fromkeys(texts) if ("vector", text) not in self._once)

        async def batch() -> list[list[float]]:
            try:
                return await asyncio.to_thread(embed, self.embedder, list(new), queries=True)
            except CraigError as error:
                raise JudgeError(str(error), cause="unavailable", step="embed") from None

        def pick(text: str) -> "asyncio.Task[list[float]]":
            async def one() -> list[float]:
                return (await self._once(("batch", new), batch))[new.index(text)]

            return self._once(("vector", text), one)

        return [pick(text) for text in texts]

    async def cosines(self, text: str, others: list[str]) -> list[float]:
        first, *rest = await asyncio.gather(*self.vectors([text, *others]))
        return [cosine(first, vector) for vector in rest]
