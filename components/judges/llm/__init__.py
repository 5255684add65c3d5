"""A judge that puts ragas' prompts to a chat model and checks every reply."""

import asyncio
import contextlib
import copy
import functools
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from haystack.utils import Secret
from pydantic import BaseModel, Field, ValidationError

from ..._core.digest import digest
from ..._core.home import home_path
from ..._core.lifecycle import call_if_present, close_model
from ..._core.loop import wait
from ..._core.serialisation import output_settings
from ..._core.usage import Meter
from ..._core.versions import VERSIONS
from ..._text.words import language
from ...checks import Component, Count, CountOrZero, NonNegative, PathText, Positive, checked_settings
from ...errors import CraigError, JudgeError
from ...models.chat import LocalChatGenerator
from ...models.local._hub import revisions
from ...models.server import GENERATOR_KEY
from ...models.server._weights import listed_weights
from ...records import Estimate, Turn, Verdict
from .._base import Judge
from .._contract import Model
from .._probe import PASSAGE, STATEMENTS, Probe, Weights
from .._task import JudgeTask, Question
from . import _replies as readers
from ._cache import ReplyCache
from ._calls import PROBE, JudgeCalls, Limits
from ._json import BadReplyError, json_values

T = TypeVar("T")
# Questions are sampled, or all three would be the same. vLLM also refuses n > 1 at temperature 0.
_QUESTION_TEMPERATURE = 0.3
_TOO_LONG = ("context_length", "prompt_truncated")
_SMALLEST_PART = 400
_MOST_MESSAGES, _LONGEST_MESSAGE = 12, 1000  # of a history
_IN_GERMAN = "The answer is in German. Write your output in German too."


@dataclass(frozen=True)
class _Request(Generic[T]):
    step: str
    render: Callable[[list[str]], str]
    shape: type[BaseModel]
    read: Callable[[Any], T]
    count: int = 1

    def parse(self, reply: str) -> T:
        answers, errors = [], []
        for value in json_values(reply):
            try:
                answers.append(self.read(value))
            except BadReplyError as error:
                errors.append(error)
        if not answers:
            raise errors[-1]
        if any(answer != answers[0] for answer in answers):
            raise BadReplyError("the reply held several different answers; send one JSON object only")
        return answers[0]


def _halves(chunks: list[str], error: JudgeError, task: JudgeTask) -> tuple[list[str], list[str]]:
    """For another try, if the error says that the chunks were too long. Else it is raised again."""
    if error.cause not in _TOO_LONG or (len(chunks) == 1 and len(chunks[0]) < 2 * _SMALLEST_PART):
        raise error
    task.notes[str(error.step)] = f"The chunks were judged in parts ({error.cause}). {error}"
    if len(chunks) == 1:
        middle, overlap = len(chunks[0]) // 2, _SMALLEST_PART // 2
        return [chunks[0][: middle + overlap]], [chunks[0][middle - overlap :]]
    return chunks[: len(chunks) // 2], chunks[len(chunks) // 2 :]


class LLMJudge(Judge):
    """Any Haystack chat generator as the judge. Check it against your own labels with `craig calibrate`.

    ```python
    judge = LLMJudge(ServerChatGenerator(url="http://localhost:8000/v1", model="openai/gpt-oss-20b"))
    AnswerEvaluator(judge=judge)
    ```
    """

    @checked_settings
    def __init__(
        self,
        chat_generator: Component,
        *,
        prompts: dict[str, Any] | None = None,
        temperature: NonNegative = 0.0,
        seed: CountOrZero = 0,
        attempts: Count = 3,
        max_tokens: Count = 2048,
        max_tokens_cap: Count = 8192,
        max_concurrency: Count = 8,
        timeout: Positive = 120.0,
        deadline: Positive = 300.0,
        retries: CountOrZero = 3,
        check_truncation: bool = True,
        cache: bool = True,
        cache_megabytes: Annotated[float, Field(ge=0.1)] = 256,
        home: PathText | None = None,
    ) -> None:
        """
        :param chat_generator: The model.
        :param prompts: Replacements by step (`statements`, `classify`, `attribute`, `verify`, `question`,
            `estimate`, `resolve`), each with an `instruction`, `examples`, or both.
        :param temperature: For verdicts. Questions are generated at 0.3 or more.
        :param seed: Sent to OpenAI-compatible servers.
        :param attempts: How often to ask before an unusable reply becomes a failed score.
        :param max_tokens: Room for a reply. It doubles while the reply is cut off.
        :param max_tokens_cap: The most room.
        :param max_concurrency: Requests in flight, over all samples.
        :param timeout: Seconds for one request.
        :param deadline: Seconds for one request with all its retries.
        :param retries: Further tries after a timeout, a lost connection, 429 or 5xx.
        :param check_truncation: Distrust a reply whose token count shows that the server cut the prompt.
        :param cache: Keep accepted replies on disk.
        :param cache_megabytes: Beyond this the oldest replies go.
        :param home: The folder that holds the cache. By default `CRAIG_HOME`, else `.craig`.
        """
        if getattr(chat_generator, "api_key", None) is GENERATOR_KEY:  # the judge's server may be another party's
            chat_generator = copy.copy(chat_generator)
            chat_generator.api_key = Secret.from_env_var("CRAIG_JUDGE_API_KEY", strict=False)
        self.chat_generator = chat_generator
        self.prompts = prompts or {}
        self.temperature = temperature
        self.seed = seed
        self.attempts = attempts
        self.max_tokens = max_tokens
        self.max_tokens_cap = max_tokens_cap
        self.max_concurrency = max_concurrency
        self.timeout = timeout
        self.deadline = deadline
        self.retries = retries
        self.check_truncation = check_truncation
        self.cache = cache
        self.cache_megabytes = cache_megabytes
        self.home = home
        from ._prompts import Prompts  # they are ragas', which takes seconds to import

        self._prompts = Prompts(self.prompts)
        room = min(max_tokens, max_tokens_cap)
        limits = Limits(max_concurrency, timeout, deadline, retries, room, max_tokens_cap, check_truncation)
        self._calls = JudgeCalls(chat_generator, limits)
        self._probe = Probe(self._weights)
        self._replies: ReplyCache | None = None
        self._in_flight: dict[str, asyncio.Task[list[str]]] = {}
        self._waiting: Counter[str] = Counter()

    def warm_up(self) -> None:
        """Ready the model and open the cache."""
        call_if_present("warm_up", self.chat_generator)
        if self.cache and self._replies is None:
            self._replies = ReplyCache(home_path(self.home, "cache"), self.cache_megabytes)

    def close(self) -> None:
        """Release the cache and the model's connections."""
        call_if_present("close", self._replies)
        close_model(self.chat_generator)
        self._replies = None

    @functools.cached_property
    def _model(self) -> dict[str, Any]:
        return output_settings(self.chat_generator)

    def identity(self) -> dict[str, Any]:
        """The method's version, the model and its settings and address, and the prompts."""
        return {
            "type": "llm",
            "method": VERSIONS["llm_judge"],
            "model": dict(self._model),
            "prompts": self._prompts.identity(),
            "temperature": self.temperature,
            "seed": self.seed,
        } | super().identity()

    def revisions(self) -> dict[str, str]:
        """A local model's commit. Any other model is asked about a fixed sample, and its server about the model."""
        if isinstance(self.chat_generator, LocalChatGenerator):
            return revisions(self.chat_generator.model)

        async def anew() -> Weights:
            return await self._probe.begin(anew=True)

        call_if_present("warm_up", self.chat_generator)
        return wait(anew()).revisions()

    async def _weights(self) -> Weights:
        if isinstance(self.chat_generator, LocalChatGenerator):
            return Weights(None, reply=str(self.revisions()))
        request = self._verifying(STATEMENTS, PASSAGE)
        sampling = {"temperature": 0, "seed": 0, "n": 1}
        try:
            (reply,) = await self._calls.complete(PROBE, request.render([]), request.shape, sampling, Meter())
        except CraigError:
            return Weights(await listed_weights(self.chat_generator))
        verdicts = None
        with contextlib.suppress(BadReplyError):
            verdicts = "".join(str(verdict["verdict"]) for verdict in request.parse(reply))
        return Weights(await listed_weights(self.chat_generator), verdicts, reply)

    async def _draw(
        self, request: _Request[Any], prompt: str, count: int, first_seed: int, task: JudgeTask
    ) -> list[str]:
        """`count` replies: from one call where the server honours `n`."""
        temperature = max(self.temperature, _QUESTION_TEMPERATURE * (request.step == "question"))

        def call(n: int, offset: int) -> Awaitable[list[str]]:
            sampling = {"temperature": temperature, "seed": first_seed + offset, "n": n}
            return self._calls.complete(request.step, prompt, request.shape, sampling, task.meter)

        replies = await call(count, 0) if self._calls.honours_n else []
        others = await asyncio.gather(*(call(1, offset) for offset in range(len(replies), count)))
        return replies + [texts[0] for texts in others]

    async def _fetch(self, request: _Request[Any], key: str, task: JudgeTask) -> list[str]:
        """Replies that pass the checks, asking again with the reason."""
        weights = self._replies and self._probe.begin()  # beside the request, so that it takes no round of its own
        accepted: list[str] = []
        remarks: list[str] = []
        for attempt in range(self.attempts):
            seed = self.seed + attempt * request.count
            for reply in await self._draw(request, request.render(remarks), request.count - len(accepted), seed, task):
                try:
                    request.parse(reply)
                    accepted.append(reply)
                except BadReplyError as error:
                    remarks = [f"An earlier reply to this was refused: {error}. Reply with the JSON alone."]
                    message = f"{error} (asked {attempt + 1} times)"
                    failure = JudgeError(message, cause=error.cause, step=request.step, raw_reply=reply)
            if len(accepted) == request.count:
                if weights and (mark := (await weights).mark) and self._replies:
                    self._replies.put(key, [mark, *accepted])
                return accepted
        raise failure

    async def _ask(self, request: _Request[T], task: JudgeTask) -> list[T]:
        settings = [VERSIONS["llm_judge"], self._model, self.temperature, self.seed, self.check_truncation]
        key = digest([*settings, request.count, request.render([])], 64)
        if self._replies and (kept := self._replies.get(key)) and kept[0] == (await self._probe.begin()).mark:
            task.meter.cached += 1
            return [request.parse(reply) for reply in kept[1:]]
        if key in self._in_flight:
            task.meter.cached += 1
        else:
            self._in_flight[key] = asyncio.create_task(self._fetch(request, key, task))
        self._waiting[key] += 1
        try:
            return [request.parse(reply) for reply in await asyncio.shield(self._in_flight[key])]
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:  # the last to leave ends the request
                del self._waiting[key]
                self._in_flight.pop(key).cancel()

    def _request(
        self, step: str, fields: dict[str, Any], read: Callable[[Any], T], about: str = "", count: int = 1
    ) -> _Request[T]:
        # ragas' examples are English, and draw a judge into English whatever the answer's language.
        in_german = [_IN_GERMAN] if language(about) == "de" else []
        return _Request(
            step,
            lambda remarks: self._prompts.render(step, fields, in_german + remarks),
            self._prompts.shape(step),
            read,
            count,
        )

    async def resolve(self, history: list[Turn], task: JudgeTask) -> str:
        """From the latest messages."""
        latest = [f"{turn['role']}: {turn['content'][:_LONGEST_MESSAGE]}" for turn in history[-_MOST_MESSAGES:]]
        fields = {"conversation": latest, "last_message": task.question}
        return (await self._ask(self._request("resolve", fields, readers.read_follow_up), task))[0] or task.question

    async def statements(self, text: str, task: JudgeTask) -> list[str]:
        """The model's breakdown, once it covers the text and adds nothing."""
        question = task.question
        fields = {"question": question, "answer": text}
        request = self._request("statements", fields, lambda v: readers.read_statements(v, question, text), text)
        return (await self._ask(request, task))[0]

    async def classify(self, response: list[str], reference: list[str], task: JudgeTask) -> list[Verdict]:
        """Both sides in one request."""
        question = task.question
        fields = {"question": question, "answer": response, "ground_truth": reference}
        request = self._request("classify", fields, lambda v: readers.read_classes(v, question, response, reference))
        return (await self._ask(request, task))[0]

    async def attribute(self, reference: str, chunks: list[str], task: JudgeTask) -> list[Verdict]:
        """The breakdown and the verdicts in one request."""
        question = task.question

        def request(context: str) -> _Request[list[Verdict]]:
            fields = {"question": question, "context": context, "answer": reference}
            return self._request(
                "attribute", fields, lambda v: readers.read_attributions(v, question, reference), reference
            )

        return await self._in_parts(request, chunks, task)

    async def verify(self, statements: list[str], chunks: list[str], task: JudgeTask) -> list[Verdict]:
        """All statements in one request."""
        return await self._in_parts(functools.partial(self._verifying, statements), chunks, task)

    def _verifying(self, statements: list[str], context: str) -> _Request[list[Verdict]]:
        fields = {"context": context, "statements": statements}
        return self._request("verify", fields, lambda v: readers.read_verdicts(v, statements))

    async def _in_parts(
        self, request: Callable[[str], _Request[list[Verdict]]], chunks: list[str], task: JudgeTask
    ) -> list[Verdict]:
        """Judge against all chunks, or against halves where the server cannot read them at once."""
        try:
            return (await self._ask(request("\n".join(chunks)), task))[0]
        except JudgeError as error:
            first, second = _halves(chunks, error, task)
        verdicts = await self._in_parts(request, first, task)
        if doubted := [verdict["statement"] for verdict in verdicts if not verdict["verdict"]]:
            again = iter(await LLMJudge.verify(self, doubted, second, task))
            verdicts = [verdict if verdict["verdict"] else next(again) for verdict in verdicts]
        return verdicts

    async def estimate_recall(self, chunks: list[str], task: JudgeTask) -> Estimate:
        """The model's rating in five grades. Of chunks that are too long for the server, the best part counts."""
        fields = {"question": task.question, "passages": "\n".join(chunks)}
        try:
            return (await self._ask(self._request("estimate", fields, readers.read_estimate), task))[0]
        except JudgeError as error:
            halves = _halves(chunks, error, task)
        found = [await LLMJudge.estimate_recall(self, half, task) for half in halves]
        return max(found, key=lambda estimate: estimate["value"] or 0)

    async def questions(self, response: str, count: int, task: JudgeTask) -> list[Question]:
        """`count` samples of the same request."""
        request = self._request("question", {"response": response}, readers.read_question, response, count)
        questions = await self._ask(request, task)
        if language(response) == "de" and any(language(question.text) == "en" for question in questions):
            task.notes["question"] = (
                "The judge asked in English about a German answer. Only a multilingual embedder scores that fairly."
            )
        return questions

    async def complete(self, prompt: str, shape: type[Model], task: JudgeTask) -> Model:
        """The reply is checked against the schema only."""

        def read(value: Any) -> Model:
            try:
                return shape.model_validate(value)
            except ValidationError as error:
                raise BadReplyError(f"the JSON does not fit the schema: {error.errors()[0]['msg']}") from None

        request = _Request(shape.__name__, lambda remarks: "\n".join([*remarks, prompt]), shape, read)
        return (await self._ask(request, task))[0]
