"""Asking any judge, and holding its replies to what was asked. Whatever else happens is a `JudgeError`."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, cast, get_args

import numpy as np
from pydantic import BaseModel, TypeAdapter, ValidationError

from .._core.digest import digest
from .._core.user_code import call
from .._text.claims import claims, short_answer
from .._text.no_answer import is_no_answer
from ..checks import field_problem
from ..errors import JudgeError
from ..records import Estimate, Verdict
from ._task import JudgeTask, Kind, Question, Sentence

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)
_VERDICT, _ESTIMATE = TypeAdapter(Verdict), TypeAdapter(Estimate)
_CLASSES = ["TP", "FP", "FN"]


class _NonsenseError(Exception):
    """Says what a reply should have been."""


def _is_bit(value: object) -> bool:
    return isinstance(value, int | float | np.bool_ | np.number) and value in (0, 1)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _items(reply: Any, kind: str, fits: Callable[[Any], bool]) -> list[Any]:
    if not isinstance(reply, list | tuple) or not all(map(fits, reply)):
        raise _NonsenseError(f"it must return a list of {kind}")
    return list(reply)


def _statements(reply: Any) -> list[str]:
    if not (statements := _items(reply, "texts", _is_text)):
        raise JudgeError("the text makes no statement", cause="no_statements", step="statements")
    return statements


def _verdicts(reply: Any, *, labelled: bool = False) -> list[Verdict]:
    kept = Verdict.__annotations__.keys() - (set() if labelled else {"label"})
    verdicts = []
    for item in _items(reply, "Verdicts", lambda item: isinstance(item, Mapping)):
        fields = {name: value for name, value in item.items() if name in kept and value is not None}
        if not _is_bit(fields.get("verdict")):
            raise _NonsenseError(f"a verdict must be 0 or 1, not {fields.get('verdict')!r:.60}")
        try:
            verdicts.append(_VERDICT.validate_python(fields | {"verdict": int(fields["verdict"])}))
        except ValidationError as error:
            raise _NonsenseError(f"in a Verdict, {field_problem(error)}") from None
    return verdicts


def _each_once(verdicts: list[Verdict], asked: list[str], *, all_needed: bool = True) -> list[Verdict]:
    judged, wanted = Counter(verdict["statement"] for verdict in verdicts), Counter(asked)
    if stray := next(iter(judged - wanted), None):
        raise _NonsenseError(f"{stray!r:.80} was not asked about, or was judged twice")
    if all_needed and judged != wanted:
        raise _NonsenseError(f"there is no verdict on {next(iter(wanted - judged))!r:.80}")
    return verdicts


@dataclass(frozen=True)
class CheckedJudge:
    """A `Judge` at work on one sample. It is handed copies, so that it cannot change what other steps see."""

    judge: Any
    task: JudgeTask

    async def _ask(self, step: str, method: str, read: Callable[[Any], T], *arguments: Any) -> T:
        if not self.task._replies or self.task._replies[0] is not self.judge or method == "complete":
            return await self._ask_anew(step, method, read, *arguments)
        _, store, judge = self.task._replies
        key = digest([judge, method, self.task.question, arguments], 32)
        if (kept := store.get(key)) is None:
            reply = await self._ask_anew(step, method, read, *arguments)
            store[key] = reply, self.task.notes.get(step)
            return reply
        self.task.meter.cached += 1
        self.task.notes.update({step: kept[1]} if kept[1] else {})
        return cast("T", kept[0])

    async def _ask_anew(self, step: str, method: str, read: Callable[[Any], T], *arguments: Any) -> T:
        reply = await call(step, getattr(self.judge, method), *arguments, self.task)
        try:
            return read(reply)
        except _NonsenseError as error:
            message = f"{type(self.judge).__name__}.{method} gave an unusable reply: {error}"
            raise JudgeError(message, cause="bad_reply", step=step, raw_reply=repr(reply)) from None

    async def resolve(self) -> str | None:
        def read(reply: Any) -> str | None:
            if reply is not None and not _is_text(reply):
                raise _NonsenseError("it must return a text, or None")
            return cast("str | None", reply)

        return await self._ask("resolve", "resolve", read, [turn.copy() for turn in self.task.history])

    async def kinds(self, text: str) -> list[Sentence]:
        """Our own fixed refusal is known without asking."""

        def is_fixed(sentence: str) -> bool:
            return is_no_answer(short_answer(sentence)[1])

        def read(reply: Any) -> list[Sentence]:
            found = _items(reply, "Sentences", lambda item: isinstance(item, Sentence))
            if not found or not all(_is_text(part.text) and part.kind in get_args(Kind) for part in found):
                raise _NonsenseError(f"it must return Sentences, each with a text and one of {get_args(Kind)}")
            return [Sentence(part.text, "refusal") if is_fixed(part.text) else part for part in found]

        if (parts := claims(self.task.question, text)) and all(map(is_fixed, parts)):
            return [Sentence(part, "refusal") for part in parts]
        return await self._ask("kinds", "kinds", read, text)

    async def statements(self, text: str) -> list[str]:
        return await self._ask("statements", "statements", _statements, text)

    async def split_reference(self, statements: list[str]) -> list[str]:
        return await self._ask("statements", "split_reference", _statements, [*statements])

    async def verify(self, statements: list[str], chunks: list[str]) -> list[Verdict]:
        return await self._ask(
            "verify", "verify", lambda reply: _each_once(_verdicts(reply), statements), [*statements], [*chunks]
        )

    async def attribute(self, reference: str, chunks: list[str]) -> list[Verdict]:
        def read(reply: Any) -> list[Verdict]:
            if not (verdicts := _verdicts(reply)):
                raise _NonsenseError("there is no verdict on the reference")
            return verdicts

        return await self._ask("attribute", "attribute", read, reference, [*chunks])

    async def classify(self, response: list[str], reference: list[str]) -> list[Verdict]:
        """The true statements first, then the false, then the missing."""

        def read(reply: Any) -> list[Verdict]:
            verdicts = _verdicts(reply, labelled=True)
            if any(v.get("label") not in _CLASSES or v["verdict"] != (v["label"] == "TP") for v in verdicts):
                raise _NonsenseError("each verdict needs the label TP with 1, or FP or FN with 0")
            _each_once([verdict for verdict in verdicts if verdict["label"] != "FN"], response)
            _each_once([verdict for verdict in verdicts if verdict["label"] == "FN"], reference, all_needed=False)
            return sorted(verdicts, key=lambda verdict: _CLASSES.index(verdict["label"]))

        return await self._ask("classify", "classify", read, [*response], [*reference])

    async def questions(self, response: str, count: int) -> list[Question]:
        def read(reply: Any) -> list[Question]:
            found = _items(reply, "Questions", lambda item: isinstance(item, Question))
            if not found or not all(_is_text(question.text) and _is_bit(question.noncommittal) for question in found):
                raise _NonsenseError("it must return at least one Question, each with a text and true or false")
            return [Question(q.text, bool(q.noncommittal), bool(q.unsure)) for q in found]

        # Relevancy and the default `kinds` ask the same.
        key = ("question", id(self.judge), response, count)
        return await self.task._once(key, lambda: self._ask("question", "questions", read, response, count))

    async def estimate(self, chunks: list[str]) -> Estimate | None:
        def read(reply: Any) -> Estimate | None:
            try:
                return None if reply is None else _ESTIMATE.validate_python(reply)
            except ValidationError as error:
                raise _NonsenseError(f"as an Estimate, {field_problem(error)}") from None

        return await self._ask("estimate", "estimate_recall", read, [*chunks])

    async def complete(self, prompt: str, shape: type[Model]) -> Model:
        def read(reply: Any) -> Model:
            try:
                return shape.model_validate(reply)
            except ValidationError as error:
                raise _NonsenseError(f"as a {shape.__name__}, {field_problem(error)}") from None

        return await self._ask(shape.__name__, "complete", read, prompt, shape)
