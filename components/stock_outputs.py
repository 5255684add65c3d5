"""Reading what Haystack's generators, agents and `AnswerBuilder` put out: the answer, its chunks and its cost."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from haystack import Document, GeneratedAnswer
from haystack.dataclasses import ChatMessage

from .checks import whole_characters
from .errors import InputError
from .models._failures import is_cut_off
from .records import PLACE_KEYS, Turn, Usage

__all__ = ["StockAnswer", "calls_in", "is_cut_off", "read_answer", "read_history", "tool_chunks", "usage_of"]

Message = ChatMessage | dict[str, str]
TEXT_KEYS = ("content", "text", "page_content")
_PLACE_KEYS = ("path", "file_path", *PLACE_KEYS)
_NO_TEXT = ("id", "type", "url", "source")
_NUMBERED = re.compile(r"^\[(\d+)\]", re.M)
_DEEPEST = 4  # levels of a tool's result in which documents are sought
_TOKENS = {"prompt_tokens": "input_tokens", "completion_tokens": "output_tokens"}  # with other makers' names


@dataclass(frozen=True)
class StockAnswer:
    """`meta` has `usage`, `finish_reason` and `citations` as our generator's answer does, where they are known."""

    text: str
    documents: list[Document] | None = None
    query: str | None = None
    meta: dict[str, Any] = field(default_factory=dict)
    history: list[Turn] = field(default_factory=list)


def read_history(messages: Sequence[Message] | None) -> list[Turn]:
    """What the user and the assistant said."""
    turns = []
    for place, turn in enumerate(messages or [], start=1):
        if isinstance(turn, ChatMessage):
            turns.append(Turn(role=turn.role.value, content=turn.text or ""))
        elif isinstance(turn, dict) and isinstance(turn.get("content"), str) and "role" in turn:
            turns.append(Turn(role=turn["role"], content=turn["content"]))
        else:
            raise InputError(f"Turn {place} of the history must be a ChatMessage, or have a role and a content.")
    return [turn for turn in turns if turn["role"] in ("user", "assistant") and turn["content"].strip()]


def _count(usage: Any, name: str) -> int | None:
    found = usage.get(name, usage.get(_TOKENS[name])) if isinstance(usage, dict) else None
    return found if isinstance(found, int) else None


def usage_of(metas: Sequence[dict[str, Any]]) -> Usage:
    """Of one call for each reply's `meta`. Tokens that no reply tells of are left out."""
    counts = {name: [n for meta in metas if (n := _count(meta.get("usage"), name)) is not None] for name in _TOKENS}
    return cast(Usage, {"calls": len(metas)} | {name: sum(known) for name, known in counts.items() if known})


def _documents_in(value: Any, depth: int = 0) -> Iterator[Document]:
    if isinstance(value, Document):
        yield value
    elif isinstance(value, dict) and any(isinstance(value.get(key), str) for key in TEXT_KEYS):
        meta = value | value["meta"] if isinstance(value.get("meta"), dict) else value
        score = value["score"] if isinstance(value.get("score"), int | float) else None
        place = {key: meta[key] for key in _PLACE_KEYS if key in meta}
        others = [item for key, item in value.items() if isinstance(item, str) and key not in (*_PLACE_KEYS, *_NO_TEXT)]
        is_haystacks = "embedding" in value and "content" in value  # its other texts are its flattened `meta`
        text = value["content"] if is_haystacks else "\n".join(others)
        yield Document(content=whole_characters(text), meta=place, score=score)
    elif isinstance(value, list | dict) and depth < _DEEPEST:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _documents_in(item, depth + 1)


def _passages(text: str) -> list[str]:
    """A text that numbers its passages from [1] on is cut into them, so that an answer's marks name the right ones."""
    _, *parts = _NUMBERED.split(text)
    is_numbered = parts and parts[::2] == [str(number + 1) for number in range(len(parts) // 2)]
    return [part.strip() for part in parts[1::2]] if is_numbered else [text]


def _result_chunks(result: Any) -> list[Document]:
    """The documents in a tool's result, or else all of its text."""
    text = result if isinstance(result, str) else "\n".join(getattr(part, "text", "") for part in result)
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = text
    if documents := list(_documents_in(value)):
        return documents
    if isinstance(value, dict) and all(isinstance(item, list) for item in value.values()):
        value = [item for items in value.values() for item in items]
    is_texts = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return [
        Document(content=whole_characters(part)) for part in (value if is_texts else _passages(text)) if part.strip()
    ]


def tool_chunks(messages: Sequence[ChatMessage]) -> list[Document]:
    """All that an agent's tools gave it, each text once. A tool's error is no chunk."""
    found: dict[str | None, Document] = {}
    for result in (result for message in messages for result in message.tool_call_results if not result.error):
        for document in _result_chunks(result.result):
            found.setdefault(document.content, document)
    return list(found.values())


def _last_question(messages: Sequence[ChatMessage]) -> int:
    return max((place for place, message in enumerate(messages) if message.is_from("user")), default=-1)


def calls_in(messages: Sequence[ChatMessage]) -> list[dict[str, Any]]:
    """The `meta` of each reply since the user's last message."""
    return [message.meta for message in messages[_last_question(messages) + 1 :] if message.is_from("assistant")]


def _from_messages(messages: Sequence[ChatMessage]) -> StockAnswer:
    """Of a conversation, such as an agent's, the last message. Of a generator's alternative replies, the first."""
    if all(message.is_from("assistant") and not message.tool_calls for message in messages):
        messages = messages[:1]
    last = messages[-1]
    if not last.is_from("assistant") or last.tool_calls:
        what = "a tool call" if last.tool_calls else f"a {last.role.value} message"
        raise InputError(f"The response ends in {what}, so there is no answer to score. Let the agent run to its end.")
    asked = _last_question(messages)
    return StockAnswer(
        last.text or "",
        tool_chunks(messages) if any(message.tool_call_results for message in messages) else None,
        messages[asked].text if asked >= 0 else None,
        {"usage": usage_of(calls_in(messages)), "finish_reason": last.meta.get("finish_reason")},
        read_history(messages[: max(asked, 0)]),
    )


def _from_answer(answer: GeneratedAnswer) -> StockAnswer:
    """`AnswerBuilder` may keep only the cited documents. Blank ones take the others' places, for the marks' sake."""
    documents = list(answer.documents)
    meta = {name: value for name, value in answer.meta.items() if name in ("usage", "finish_reason", "citations")}
    numbered = {document.meta.get("source_index"): document for document in documents}
    if documents and len(numbered) == len(documents) and all(type(number) is int for number in numbered):
        last = max(number or 0 for number in numbered)
        documents = [numbered.get(number, Document(content="")) for number in range(1, last + 1)]
        if any("referenced" in document.meta for document in documents):
            meta["citations"] = [number for number, document in numbered.items() if document.meta.get("referenced")]
    if isinstance(meta.get("usage"), dict) and "calls" not in meta["usage"]:
        meta["usage"] = usage_of([meta])
    return StockAnswer(answer.data, documents or None, answer.query, meta)


def read_answer(output: Any) -> StockAnswer:
    """From a text, a `ChatMessage`, a `GeneratedAnswer`, or a list of one of these."""
    items = list(output) if isinstance(output, list | tuple) else [output]
    if items and all(isinstance(item, ChatMessage) for item in items):
        return _from_messages(items)
    if not items or isinstance(items[0], str):
        return StockAnswer(items[0] if items else "")
    if not isinstance(items[0], GeneratedAnswer):
        raise InputError(
            f"The response must be a text, messages or answers, not of the type {type(items[0]).__name__}."
        )
    # A builder that is given an agent's messages makes an answer of each.
    if len(items) > 1 and isinstance(messages := items[0].meta.get("all_messages"), list):
        is_chat = any(isinstance(m, ChatMessage) and (m.tool_calls or not m.is_from("assistant")) for m in messages)
        items = items[-1:] if is_chat else items
    return _from_answer(items[0])
