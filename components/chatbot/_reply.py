"""Finding the answer and its chunks in a chatbot's reply."""

import json
import logging
import re
from typing import Any

import jmespath
from haystack import Document
from jmespath.exceptions import JMESPathError

from .. import checks
from .._text.reasoning import split_reasoning
from ..errors import InputError
from ..models._failures import is_cut_off
from ..models.server._openai import calls_a_tool, content_text
from ..records import PLACE_KEYS
from ..stock_outputs import TEXT_KEYS
from ._stream import DONE, events_in, joined

logger = logging.getLogger(__name__)
_MESSAGE = "not_null(choices[0].message.content, choices[0].message.refusal, choices[0].message && '')"
# Of a stream's event, in OpenAI's format, in Ollama's, and under the names that simple APIs use.
_PIECE = "not_null(choices[0].delta.content, message.content, answer, response, text, content)"
_ASIDE = re.compile("status|progress|think|thought|reason|tool|source", re.I)  # kinds of event that are not the answer
# As `craig serve` gives them, and Azure OpenAI on a user's data.
_CHUNKS = "not_null(retrieved_contexts, choices[0].message.context.citations, choices[0].delta.context.citations)"
_SOURCES = "not_null(sources, choices[0].message.context.citations, choices[0].delta.context.citations)"
_PLACE_KEYS = ("path", *PLACE_KEYS)
_LIST_OF_A_PROJECTION = re.compile(r"(.+?)\[\*?\]\.([\w.\"]+)")


class UnreadableError(Exception):
    """Says what the chatbot did, and the mend."""


def _checked(setting: str, path: str | None) -> str | None:
    if path is None:
        return None
    path = re.sub(r"^\$(?:\.|(?=\[))", "", path)  # the simplest paths of JSONPath are the same
    try:
        jmespath.compile(path)
    except JMESPathError:
        raise InputError(f"{setting}: '{path}' is no JMESPath. Write it like data.sources[].text.") from None
    return path


def _find(path: str, reply: Any) -> Any:
    try:
        return jmespath.search(path, reply)
    except JMESPathError as error:
        raise UnreadableError(f"sent a reply on which the path {path} fails: {error}") from None


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)[:200]


def _chunk_text(chunk: Any) -> str:
    found = [chunk.get(key) for key in TEXT_KEYS] if isinstance(chunk, dict) else [chunk]
    if (text := next((part for part in found if isinstance(part, str)), None)) is None:
        raise UnreadableError(f"sent a chunk that is no text. Lead the path `chunks` to the text in {_shown(chunk)}")
    return checks.whole_characters(text)


class ReplyReader:
    def __init__(self, response: str | None, chunks: str | None, files: str | None) -> None:
        self._response, self._chunks = _checked("response", response), _checked("chunks", chunks)
        self._files = _checked("files", files)
        self._warned: set[str] = set()

    def _warn(self, setting: str, path: str | None, reply: Any) -> None:
        """Once. A path may be mistyped, or this reply may rightly have nothing there."""
        if path and setting not in self._warned:
            self._warned.add(setting)
            logger.warning("The path of %s, %s, finds none in the reply %s", setting, path, _shown(reply))

    def read(self, raw: str) -> tuple[str, list[Document] | None, dict[str, Any]]:
        """The text, the chunks unless the reply has none, and what OpenAI's format tells besides."""
        if (events := events_in(raw)) is not None:
            return self._read_stream(events)
        try:
            reply = json.loads(raw)
        except (ValueError, RecursionError):
            reply = None
        if self._response == "@" and not isinstance(reply, str):
            return raw, None, {}
        if reply is None:
            raise UnreadableError(f"sent no JSON. Check the address, or for plain text write response: '@'. {raw:.200}")
        meta = self._meta(reply)
        return self._answer(self._text(reply), reply, meta), self._documents(reply), meta

    def _read_stream(self, events: list[Any]) -> tuple[str, list[Document] | None, dict[str, Any]]:
        """The path `response` leads to the piece in each event. The chunks are those of the last that has any."""
        objects, meta = [event for event in events if isinstance(event, dict)], dict[str, Any]()
        for event in objects:
            if event.get("error") or "error" in (event.get("event"), event.get("type")):
                raise UnreadableError(f"broke off its stream with an error: {_shown(event)}")
            meta |= {name: value for name, value in self._meta(event).items() if value}
        said = (
            events if self._response else [e for e in objects if not _ASIDE.search(f"{e.get('type')} {e.get('event')}")]
        )
        found = (_find(self._response or _PIECE, event) for event in said if event != DONE)
        if not (pieces := [piece for piece in found if isinstance(piece, str)]):
            mend = "Lead `response` in a --target file to the text in"
            raise UnreadableError(f"sent a stream in which no text was found. {mend} {_shown(events[:3])}")
        is_open = any("choices" in event for event in objects) and "finish_reason" not in meta and DONE not in events
        if is_open or (objects and objects[-1].get("done") is False):
            raise UnreadableError("broke off its stream. Check its log")
        listing = [event for event in objects if _find(self._chunks or _CHUNKS, event) is not None]
        with_chunks = next((e for e in reversed(listing) if _find(self._chunks or _CHUNKS, e)), [{}, *listing][-1])
        return self._answer(joined(list(filter(None, pieces))), {}, meta), self._documents(with_chunks), meta

    def _meta(self, reply: Any) -> dict[str, Any]:
        choice = _find("choices[0]", reply) or reply  # Ollama's own API has the message at the top
        if isinstance(choice, dict) and calls_a_tool(choice) and "_call" not in (self._response or ""):
            raise UnreadableError("sent a tool call, and no answer. Ask it where it runs its tools itself")
        usage = _find("usage", reply)
        counts = {name: count for name, count in usage.items() if type(count) is int} if isinstance(usage, dict) else {}
        return {"usage": counts, "finish_reason": _find("choices[0].finish_reason || done_reason", reply)}

    def _answer(self, text: str, reply: Any, meta: dict[str, Any]) -> str:
        text = checks.whole_characters(text)
        reasoning, answer = split_reasoning(text)
        reasoning = reasoning or _find("choices[0].message.[reasoning_content, reasoning][?@]", reply)
        if not answer.strip() and (reasoning or is_cut_off(meta.get("finish_reason"))):
            raise UnreadableError("stopped before its answer began. Raise its limit of tokens, or check its log")
        return text

    def _text(self, reply: Any) -> str:
        text = _find(self._response or _MESSAGE, reply)
        if isinstance(text, list) and text and all(isinstance(part, dict) and "type" in part for part in text):
            text = content_text(text)
        if isinstance(text, list) and len(text) == 1:  # what a filter finds is a list
            text = text[0]
        if type(text) in (str, int, float):
            return str(text)
        problem = f"no text at the path {self._response}" if self._response else "no chat completion"
        raise UnreadableError(f"sent {problem}. Check the address, and `response` in a --target file: {_shown(reply)}")

    def _documents(self, reply: Any) -> list[Document] | None:
        if (found := _find(self._chunks or _CHUNKS, reply)) is None:
            self._warn("chunks", self._chunks, reply)
            return None
        # JMESPath leaves out the items that lack the field, so a mistyped one would pass for a search with no result.
        listed = _LIST_OF_A_PROJECTION.fullmatch(self._chunks or "")
        if found == [] and listed and (items := _find(listed[1], reply)):
            raise UnreadableError(f"sent chunks without {self._chunks}. Correct that path for {_shown(items)}")
        texts = [_chunk_text(chunk) for chunk in (found if isinstance(found, list) else [found])]
        return [
            Document(content=text, meta=meta) for text, meta in zip(texts, self._places(reply, len(texts)), strict=True)
        ]

    def _places(self, reply: Any, count: int) -> list[dict[str, Any]]:
        listed = _LIST_OF_A_PROJECTION.fullmatch(self._files or "")
        items = _find(listed[1] if listed else self._files or _SOURCES, reply)
        items = items if isinstance(items, list) and len(items) == count else [None] * count
        if not self._files:
            sources = [{"path": item.get("filepath")} | item if isinstance(item, dict) else {} for item in items]
            return [{key: source[key] for key in _PLACE_KEYS if source.get(key)} for source in sources]
        names = [_find(listed[2], item) for item in items] if listed else items
        if count and not any(isinstance(name, str) for name in names):
            self._warn("files", self._files, reply)
        return [{"path": name} if isinstance(name, str) else {} for name in names]
