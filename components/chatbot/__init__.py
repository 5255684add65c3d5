"""The component that asks a chatbot over HTTP."""

import asyncio
import json
from collections.abc import Awaitable
from pathlib import Path
from typing import Annotated, Any, Self

import httpx
import yaml
from haystack import Document, GeneratedAnswer, component
from haystack.utils import Secret
from pydantic import BeforeValidator

from .. import checks
from .._core.decoding import decode
from .._core.loop import on_loop, wait
from .._core.serialisation import Serialisable, setting_names
from .._core.usage import Meter
from ..checks import CountOrZero, Positive, Text, UrlWithQuery, checked_settings
from ..connections import RetryPolicy, TooLargeError, is_distrusted
from ..errors import InputError
from ..graphs._yaml import parse_yaml
from ..models._failures import ChatError, is_cut_off
from ..models.server._dialect import dialect_of
from ..models.server._http import HINTS, TOO_LARGE, read_text, send, unreachable
from ..models.server._openai import completions_url
from ..records import Turn
from ..rights import checked_groups
from ..testsets._nested import bounded, yaml_problem
from ._reply import ReplyReader, UnreadableError
from ._request import RequestTemplate, asks

_OUTPUTS: dict[str, Any] = {"answer": GeneratedAnswer, "response": str, "documents": list[Document] | None}


def _without_places(url: Any) -> Any:
    if "${" in str(url):
        raise ValueError("takes no ${...}. Put it under `query` in a --target file")
    return url


@component
class Chatbot(Serialisable):
    """Asks a chatbot that is no Haystack graph, and hands on what it says, unaltered, with its chunks.

    ```python
    Chatbot("http://localhost:8000/v1", "craig")  # OpenAI's chat format
    Chatbot("http://localhost:9000/ask", request={"q": "${question}"}, response="data.text", chunks="data.hits[].text")
    ```

    In `request`, `query` and `headers`, `${NAME}` in capitals is an environment variable. The first two also take
    `${question}`, `${history}`, `${messages}` and `${model}`. `response`, `chunks` and `files` are JMESPath.
    """

    @checked_settings
    def __init__(
        self,
        url: Annotated[UrlWithQuery, BeforeValidator(_without_places)],
        model: Text | None = None,
        *,
        api_key: Secret | None = Secret.from_env_var("CRAIG_TARGET_API_KEY", strict=False),
        request: dict[Any, Any] | list[Any] | None = None,
        query: dict[Any, Any] | None = None,
        headers: dict[str, Any] | None = None,
        response: Text | None = None,
        chunks: Text | None = None,
        files: Text | None = None,
        timeout: Positive = 300.0,
        deadline: Positive = 600.0,
        retries: CountOrZero = 3,
    ) -> None:
        """
        :param url: An OpenAI-compatible server's base address. For another API, the whole address.
        :param model: The chatbot's name on that server.
        :param api_key: Sent as a bearer key where it is set.
        :param request: The JSON body of a POST. By default OpenAI's, with the history before the question.
        :param query: The parameters after the address. With the question and no `request`, they go by GET.
        :param headers: Further headers.
        :param response: The path to the answer's text. `@` is the whole reply. Of a stream, the path to each piece.
        :param chunks: The path to the chunks. By default `retrieved_contexts`, if the reply has it.
        :param files: The path to the chunks' file names, in their order. They give hit rate, MRR and nDCG.
        :param timeout: Seconds for one request.
        :param deadline: Seconds for one question with all its retries.
        :param retries: Further tries after a timeout, a lost connection, 429 or 5xx.
        """
        self.url = url
        self.model = model
        self.api_key = api_key
        self.request, self.query, self.headers = request, query, headers
        self.response, self.chunks, self.files = response, chunks, files
        self.timeout = timeout
        self.deadline = deadline
        self.retries = retries
        self._is_openai = request is None and not asks(query)
        if response is None and not self._is_openai:
            raise InputError("response is missing. Give the path to the answer in the reply, such as data.answer.")
        body = {"model": "${model}", "messages": "${messages}"} if self._is_openai else request
        self._template = RequestTemplate(self.url, body, query, headers, self.model, self.api_key)
        self._reader = ReplyReader(response, chunks, files)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The inverse of `to_dict`."""
        # Not Haystack's way, which would take a request's field named `type` for a class to load.
        given = dict(data.get("init_parameters") or {})
        for name in given:
            checks.one_of("setting of Chatbot", name, setting_names(cls))
        if "url" not in given:
            raise InputError("url is missing. Add the chatbot's address.")
        if isinstance(given.get("api_key"), dict):
            given["api_key"] = Secret.from_dict(given["api_key"])
        return cls(**given)

    @classmethod
    def from_file(cls, file: str | Path, **settings: Any) -> Self:
        """From a YAML file of the constructor's arguments. `settings` replace the file's."""
        try:
            given = json.loads(json.dumps(bounded(parse_yaml(decode(Path(file).read_bytes()))), default=str))
            if not isinstance(given, dict):
                raise InputError("it must hold settings such as url, request and response.")
            return cls.from_dict({"init_parameters": given | settings})
        except InputError as error:
            raise InputError(f"{file}: {error}") from None
        except yaml.YAMLError as error:
            raise InputError(yaml_problem(str(file), error) + ' Put quotes around a "${name}".') from None
        except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
            raise InputError(f"{file} cannot be read: {getattr(error, 'strerror', error)}.") from None

    @property
    def takes_history(self) -> bool:
        """Whether the request has a place for earlier messages."""
        return self._template.takes_history

    @property
    def takes_groups(self) -> bool:
        """Whether the request has a place for the asker's groups."""
        return self._template.takes_groups

    def warm_up(self) -> None:
        """Check that the environment has the variables that the request names."""
        self._template.filled("", [], [])

    @component.output_types(**_OUTPUTS)
    def run(self, query: str, history: list[Turn] | None = None, groups: list[str] | None = None) -> dict[str, Any]:
        """
        :param query: The question.
        :param history: The earlier messages, each a `role` and a `content`.
        :param groups: The asker's, for the place `${groups}`.
        :returns: The `answer`, its text as `response`, and its `documents`, which are None if the reply names none.
        """
        return wait(self._answer(query, history or [], checked_groups("groups", groups)))

    @component.output_types(**_OUTPUTS)
    async def run_async(
        self, query: str, history: list[Turn] | None = None, groups: list[str] | None = None
    ) -> dict[str, Any]:
        """Like `run`."""
        return await on_loop(self._answer(query, history or [], checked_groups("groups", groups)))

    async def _answer(self, query: str, history: list[Turn], groups: list[str]) -> dict[str, Any]:
        meter, request = Meter(), self._template.filled(checks.question(query), history, groups)

        def attempt() -> Awaitable[str]:
            if not self._is_openai:
                return self._fetch(request, meter)
            return dialect_of(self).ask(request["body"], lambda body: self._fetch(request | {"body": body}, meter))

        try:
            raw = await RetryPolicy(self.deadline, self.retries).call_async(attempt)
        except TimeoutError:
            raise self._error("did not answer within its deadline", " Check its load, or raise `deadline`.") from None
        try:
            text, documents, meta = self._reader.read(self._template.without_keys(raw, in_error=False))
        except UnreadableError as error:
            raise self._error(str(error), "", 200) from None
        meter.add_tokens(meta)
        told = {"usage": meter.read(), "cut_off": is_cut_off(meta.get("finish_reason"))}
        answer = GeneratedAnswer(text, query, documents or [], meta | told)
        return {"answer": answer, "response": text, "documents": documents}

    async def _fetch(self, request: dict[str, Any], meter: Meter) -> str:
        meter.calls += 1
        url = completions_url(self.url) if self._is_openai else self.url
        try:
            async with asyncio.timeout(self.timeout), send(url, **request) as got:
                text = await read_text(got)
        except TimeoutError:
            raise self._error("did not answer within its timeout", " Check its load, or raise `timeout`.") from None
        except TooLargeError:
            raise self._error(*TOO_LARGE, 200) from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise self._error(*unreachable(url, error), final=is_distrusted(error)) from None
        if not got.is_success:
            status = got.status_code
            hint = HINTS.get(status, "") if self._is_openai or status != 404 else " Check the address."
            raise self._error(f"answered {status}: {text}", hint, status, got.headers.get("Retry-After"), text)
        return text

    def _error(self, problem: str, hint: str, *details: Any, final: bool = False) -> ChatError:
        said = " ".join(self._template.without_keys(problem, in_error=True).split())[:500].rstrip(".:")
        return ChatError(f"The chatbot at {self.url} {said}.{hint}", *details, final=final)
