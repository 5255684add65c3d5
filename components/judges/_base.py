"""The interface of a judge: what it is asked, and how it is written down."""

import asyncio
import functools
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from pathlib import PurePath
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from haystack.utils import Secret

from .._core.code_digest import code_digest
from .._core.serialisation import (
    KEYS,
    Serialisable,
    constructor,
    full_name,
    is_component,
    is_data,
    output_settings,
    setting_names,
)
from .._text.claims import claims, short_answer
from ..errors import InputError, JudgeError
from ..records import Estimate, Turn, Verdict
from ._contract import CheckedJudge, Model
from ._task import JudgeTask, Kind, Question, Sentence

T = TypeVar("T")
Reply: TypeAlias = T | Awaitable[T]
_NO_BEARING_ON_VERDICTS = {*KEYS, "timeout", "max_retries", "device", "batch_size"}


def _is_ours(cls: type) -> bool:
    return cls.__module__.startswith(str(__package__))


def _noting_attributes(build: Callable[..., None]) -> Callable[..., None]:
    """A constructor may keep something else than its argument under that name, which is then no change of a setting."""

    @functools.wraps(build)
    def noting(judge: "Judge", /, *arguments: Any, **named: Any) -> None:
        build(judge, *arguments, **named)
        vars(judge)["_as_built"] = {name: value for name, value in vars(judge).items() if name in judge._given}

    return noting


class Judge(Serialisable, ABC):
    """The base of every judge. Write `verify` and `questions`; the other steps build on them, and can be replaced.

    ```python
    class Literal(Judge):
        def verify(self, statements, chunks, task):
            return [Verdict(statement=s, verdict=s in " ".join(chunks), reason="Searched.") for s in statements]

        def questions(self, response, count, task):
            return [Question(response)]
    ```

    A step is a plain method, which runs in a thread, or an `async def`, which must not block. Several run at once.
    One that raises or replies with nonsense fails the scores that need it, and nothing else.
    """

    languages: ClassVar[tuple[str, ...] | None] = None  # if set, verdicts on text in any other language are unsure
    _given: dict[str, Any]
    _as_built: Mapping[str, Any] = {}

    def __init_subclass__(cls, **named: Any) -> None:
        super().__init_subclass__(**named)
        for name in () if _is_ours(cls) else vars(cls).keys() & {"__init__", "__post_init__"}:
            setattr(cls, name, _noting_attributes(vars(cls)[name]))

    def __new__(cls, *arguments: Any, **named: Any) -> Self:
        judge = super().__new__(cls)
        names, parts = setting_names(cls), constructor(cls).parameters
        defaults = {name: parts[name].default for name in names}
        vars(judge)["_given"] = defaults | dict(zip(names, arguments, strict=False)) | named  # also when it is frozen
        return judge

    def warm_up(self) -> None:
        """Load what the judge needs. Called before its first step."""

    def close(self) -> None:
        """Release what `warm_up` took."""

    def resolve(self, history: list[Turn], task: JudgeTask) -> Reply[str | None]:
        """`task.question` in words that need no history, or as it is if it needs none. The other steps get that.

        By default None, which leaves the question as it was typed and marks the scores as unsure.
        """
        return None

    def kinds(self, text: str, task: JudgeTask) -> Reply[list[Sentence]]:
        """The sentences of a response or a reference, each with what it does. Only claims are judged further.

        By default a sentence declines if `questions` finds both the whole text and that sentence noncommittal.
        """

        async def by_questions(judge: CheckedJudge) -> list[Sentence]:
            parts = claims(task.question, text) or [text]
            try:
                declining = [question.noncommittal for question in await judge.questions(text, task.question_count)]
                if len(parts) == 1 or not any(declining):
                    declining = [all(declining)] * len(parts)
                else:
                    each = await asyncio.gather(*(judge.questions(short_answer(part)[1], 1) for part in parts))
                    declining = [questions[0].noncommittal for questions in each]
            except JudgeError as error:  # relevancy fails with it; the other scores stand, and show their doubt
                task.notes["kinds"] = f"The judge could not tell whether the text declines ({error.cause})."
                return [Sentence(part, unsure=not place) for place, part in enumerate(parts)]
            kind: Kind = "refusal" if all(declining) else "caveat"
            return [Sentence(part, kind if flag else "claim") for part, flag in zip(parts, declining, strict=True)]

        return by_questions(CheckedJudge(self, task))

    def statements(self, text: str, task: JudgeTask) -> Reply[list[str]]:
        """What a response or a reference asserts, as statements that each stand alone. By default its sentences."""
        return claims(task.question, text)

    @abstractmethod
    def verify(self, statements: list[str], chunks: list[str], task: JudgeTask) -> Reply[list[Verdict]]:
        """One verdict for each statement: 1 if the chunks support it, else 0. This gives faithfulness."""

    def attribute(self, reference: str, chunks: list[str], task: JudgeTask) -> Reply[list[Verdict]]:
        """The reference's statements, each with whether the chunks support it. This gives context recall."""

        async def by_verifying(judge: CheckedJudge) -> list[Verdict]:
            return await judge.verify(await judge.statements(reference), chunks)

        return by_verifying(CheckedJudge(self, task))

    def split_reference(self, statements: list[str], task: JudgeTask) -> Reply[list[str]]:
        """A reference's statements as the facts that an answer can give one by one. By default as they are."""
        return statements

    def classify(self, response: list[str], reference: list[str], task: JudgeTask) -> Reply[list[Verdict]]:
        """The statements of both, compared for answer correctness. By default each side is verified by the other.

        Each of the response's gets the `label` TP with verdict 1, or FP with 0. Those of the reference that the
        response lacks get FN with 0.
        """

        async def by_verifying(judge: CheckedJudge) -> list[Verdict]:
            said, expected = await asyncio.gather(
                judge.verify(response, ["\n".join(reference)]), judge.verify(reference, ["\n".join(response)])
            )
            for verdict in (*said, *expected):
                verdict.pop("chunk", None)
            return classified(said, expected)

        return by_verifying(CheckedJudge(self, task))

    @abstractmethod
    def questions(self, response: str, count: int, task: JudgeTask) -> Reply[list[Question]]:
        """About `count` questions that the response answers, written from it alone. This gives relevancy."""

    def estimate_recall(self, chunks: list[str], task: JudgeTask) -> Reply[Estimate | None]:
        """How likely it is that the chunks answer `task.question`, which has no reference. By default no estimate."""
        return None

    def complete(self, prompt: str, shape: type[Model], task: JudgeTask) -> Reply[Model]:
        """Answer any prompt with an instance of `shape`. Only rubrics and some of ragas' further metrics need this."""
        raise JudgeError("this metric needs an LLM judge", cause="unsupported")

    def identity(self) -> dict[str, Any]:
        """All that can change a verdict. Your class's `type`, `settings` and `code` count besides what you return."""
        ours = next(cls for cls in type(self).__mro__ if _is_ours(cls))
        if type(self) is ours:
            return {}
        passed_over = {*_NO_BEARING_ON_VERDICTS, *setting_names(ours)}
        settings = {name: value for name, value in self._settings().items() if name not in passed_over}
        return {
            "type": type(self).__name__,
            "settings": {name: _comparable(value) for name, value in settings.items() if not isinstance(value, Secret)},
            "code": code_digest(type(self)),
        }

    def revisions(self) -> dict[str, str]:
        """The revision of each model's weights by its name, where that is known."""
        return {}

    def _settings(self) -> dict[str, Any]:
        """The arguments as given, but for those whose attribute has since been set to something that YAML holds."""
        settings = dict(self._given)
        for name in settings.keys() & vars(self).keys():
            value = vars(self)[name]
            replaced = name not in self._as_built or value is not self._as_built[name]
            reveals_key = isinstance(settings[name], Secret) and not isinstance(value, Secret | None)
            if replaced and _writable(value) and not reveals_key:
                settings[name] = value
        return {name: str(value) if isinstance(value, PurePath) else value for name, value in settings.items()}

    def to_dict(self) -> dict[str, Any]:
        """The class's full name and the constructor's arguments."""
        for name, value in self._settings().items():
            if not _writable(value):
                raise InputError(
                    f"The setting '{name}' of {type(self).__name__} is a {full_name(type(value))}, which YAML cannot "
                    "hold. Take plain data, a Secret or a component, and make the object in warm_up."
                )
        return super().to_dict()

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The inverse of `to_dict`."""
        if not _is_ours(cls) and (stray := sorted(data.keys() - {"type", "init_parameters"})):
            raise InputError(f"'{stray[0]}' stands beside the type of {cls.__name__}. Put it under init_parameters.")
        return super().from_dict(data)


def whole_identity(judge: Judge) -> dict[str, Any]:
    """With what an `identity` would lose that does not call `super()`."""
    return Judge.identity(judge) | judge.identity()


def classified(response: list[Verdict], reference: list[Verdict]) -> list[Verdict]:
    """The reply of `classify`, from verdicts on each side's statements. The reference's count where they fail."""
    said: list[Verdict] = [{**verdict, "label": "TP" if verdict["verdict"] else "FP"} for verdict in response]
    return said + [{**verdict, "label": "FN"} for verdict in reference if not verdict["verdict"]]


def _writable(value: object) -> bool:
    return is_data(value) or is_component(value) or isinstance(value, Secret | Serialisable | PurePath)


def _comparable(value: Any) -> Any:
    if isinstance(value, Judge):
        return whole_identity(value)
    if is_component(value):
        return output_settings(value)
    if is_data(value):
        return value
    if isinstance(value, list | tuple):
        return [_comparable(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _comparable(item) for key, item in value.items()}
    return code_digest(value)
