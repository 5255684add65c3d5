"""How OpenAI-compatible servers differ. A request that one refuses is respelled, and what worked is remembered."""

import logging
import re
import weakref
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from .._failures import ChatError

logger = logging.getLogger(__name__)
T = TypeVar("T")
Body = dict[str, Any]

_UNSUPPORTED = re.compile(r"support|deprecated|allowed|permitted|unknown|unrecogni[sz]ed|unexpected", re.I)
# Ollama cuts a prompt to its window or, in later releases, to half of it, give or take the tokens that it keeps.
_WINDOWS = sorted({*(2**power for power in range(9, 19)), *range(1024, 65537, 1024), *range(1000, 65001, 1000)})
_SLACK = 4


def _without(name: str) -> Callable[[Body], Body]:
    return lambda body: {key: value for key, value in body.items() if key != name}


def _completion_tokens(body: Body) -> Body:
    return _without("max_tokens")(body) | {"max_completion_tokens": body["max_tokens"]}


def _json_mode(body: Body) -> Body:
    return body | {"response_format": {"type": "json_object"}}


def _system_as_user(body: Body) -> Body:
    instructions = [turn["content"] for turn in body["messages"] if turn["role"] == "system"]
    turns = [turn for turn in body["messages"] if turn["role"] != "system"]
    if instructions and turns and turns[0]["role"] == "user":
        instructions.append(turns.pop(0)["content"])
    return body | {"messages": [{"role": "user", "content": "\n\n".join(instructions)}] * bool(instructions) + turns}


@dataclass(frozen=True)
class _Change:
    field: str
    respell: Callable[[Body], Body]
    wording: re.Pattern[str]  # of a refusal that names no `param`
    loss: str = ""  # what the user is warned of

    def apply(self, body: Body) -> Body:
        return self.respell(body) if self.field in body else body

    def answers(self, error: ChatError) -> bool:
        """For a change with a loss, the field must be called unsupported, not merely out of range."""
        is_named = error.param == self.field if error.param else self.wording.search(error.said)
        return bool(is_named) and (not self.loss or bool(_UNSUPPORTED.search(" ".join([*error.codes, error.said]))))


_FORMAT = re.compile(r"response_format|json|schema|grammar|structured|guided", re.I)
_ONE_CHOICE = _Change("n", _without("n"), re.compile(r"\bn\b|n_cmpl|choices?\b|best_of", re.I))
# These are also tried, one at a time, after a refusal that gives no reason.
_GUESSES = (
    _Change("response_format", _json_mode, _FORMAT),
    _Change("response_format", _without("response_format"), _FORMAT),
    _ONE_CHOICE,
    _Change("messages", _system_as_user, re.compile(r"system|developer|\broles?\b", re.I)),
    _Change("stream_options", _without("stream_options"), re.compile(r"stream_options|include_usage")),
)
_CHANGES = (
    _Change("max_tokens", _completion_tokens, re.compile(r"max_(completion_)?tokens")),  # Ollama ignores the new name
    _Change("temperature", _without("temperature"), re.compile(r"temperature"), "samples at its own"),
    _Change("seed", _without("seed"), re.compile(r"\bseed\b"), "may reply otherwise each time"),
    *_GUESSES,
)


def _respelled(body: Body, changes: set[_Change]) -> Body:
    for change in _CHANGES:
        body = change.apply(body) if change in changes else body
    return body


def window_near(tokens: int) -> int | None:
    return next((window for window in _WINDOWS if abs(tokens - window) <= _SLACK), None)


def is_too_few(tokens: int, prompt: str) -> bool:
    """Every word takes at least one token. No window has 32 or fewer: such a server does not count."""
    return 32 < tokens < 0.95 * len(prompt.split())


@dataclass(eq=False)
class Dialect:
    """What is known of one model on one server. Use it on the private loop."""

    name: str
    _changes: set[_Change] = field(default_factory=set)
    _accepted: set[_Change] = field(default_factory=set)  # the server has taken a request without these
    _cuts_to: dict[int, int] = field(default_factory=dict)

    @property
    def honours_n(self) -> bool:
        return _ONE_CHOICE not in self._changes

    def note_one_choice(self) -> None:
        """Ollama ignores `n`."""
        self._changes.add(_ONE_CHOICE)

    async def ask(self, body: Body, send: Callable[[Body], Awaitable[T]]) -> T:
        """Send the request in the first form that the server takes."""
        changes, guess = set(self._changes), set[_Change]()
        guesses, failure = [change for change in _GUESSES if change not in self._accepted], None
        while True:
            request = _respelled(body, changes | guess)
            possible = [change for change in _CHANGES if change.apply(request) != request]
            try:
                reply = await send(request)
            except ChatError as error:
                if not error.refused:
                    raise
                if named := next((change for change in possible if change.answers(error)), None):
                    changes, guess, failure = {*changes, *guess, named}, set(), None
                    continue
                failure, base = failure or error, _respelled(body, changes)
                guesses = [change for change in guesses if change.apply(base) != base]
                if not guesses or error.param not in ("", "messages"):
                    raise failure from None
                guess = {guesses.pop(0)}
            else:  # only now is it clear that the changes were the mend
                for change in (changes | guess) - self._changes:
                    if change.loss:
                        logger.warning("%s takes no %s of ours, so it %s.", self.name, change.field, change.loss)
                self._changes |= changes | guess
                self._accepted |= {change for change in possible if change.field != "response_format"}
                return reply

    async def has_cut(self, prompt: str, tokens: int, count: Callable[[str], Awaitable[int]]) -> bool:
        """Whether the server dropped part of a prompt that it counted as `tokens`, as Ollama does unasked.

        A count at a usual window may be honest. The server is then given a filler of over twice that size to `count`,
        once: only one that cuts reports the same number again.
        """
        if (window := window_near(tokens)) is None:
            return is_too_few(tokens, prompt)
        if is_too_few(tokens, prompt):
            self._cuts_to[window] = tokens
        elif window not in self._cuts_to:
            self._cuts_to[window] = await count("the " * (2 * window + 64))
        return self._cuts_to[window] == tokens


_of_servers: weakref.WeakValueDictionary[tuple[str, str], Dialect] = weakref.WeakValueDictionary()
_of_users: weakref.WeakKeyDictionary[object, Dialect] = weakref.WeakKeyDictionary()


def dialect_of(user: Any) -> Dialect:
    """Of a chat generator or a chatbot. All that name the same address and model share it, while they exist."""
    address, model = str(getattr(user, "url", None) or getattr(user, "api_base_url", "")), str(user.model)
    _of_users[user] = _of_servers.setdefault((address, model), Dialect(model))
    return _of_users[user]
