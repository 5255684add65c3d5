"""Reading one cell as text, yes or no, a list of chunks, or a chat history. Each raises ValueError with the mend."""

import ast
import json
import re
import warnings
from typing import Any

from .._text.words import normalised
from ..rights import group_names
from ._limits import LONGEST_CELL
from ._nested import bounded, parse_json

_PYTHON_TEXT = re.compile(r"""'(?:[^'\\]++|\\.)*+'?|"(?:[^"\\]++|\\.)*+"?""", re.S)  # an open one takes the rest
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
_ROLES = {"user": "user", "human": "user", "assistant": "assistant", "ai": "assistant", "system": "system"}
_YES = ("true", "t", "yes", "y", "wahr", "ja", "j", "x", "✓", "✔", "☑", "✅")
_NO = ("false", "f", "no", "n", "falsch", "nein", "☐")


def _short(text: str) -> str:
    if len(text) > LONGEST_CELL:
        raise ValueError(f"the text is longer than {LONGEST_CELL:,} characters; shorten it")
    return text


def as_text(value: Any) -> str:
    if isinstance(value, list) and len(value) <= 1:  # ragas once kept the reference in a list
        value = value[0] if value else None
    if isinstance(value, list | dict):
        raise ValueError("expected one text, not several values; join them or choose one")
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return normalised("NFC", _short(text).encode(errors="replace").decode()).replace("\xa0", " ").strip("\x00").strip()


def as_tag(value: Any) -> str:
    if not isinstance(value, list | dict):
        return as_text(value)
    try:
        return json.dumps(value, ensure_ascii=False, default=str)
    except TypeError:  # a key that only Python can spell
        return str(value)


def as_flag(value: Any) -> bool | None:
    """Yes or no, in English or German. None where the cell is blank."""
    text = as_text(value)
    word = text.casefold().removesuffix("\ufe0f")  # the mark that makes a tick an emoji
    if not word:
        return None
    if word in _YES or re.fullmatch(r"1([.,]0+)?", word):
        return True
    if word in _NO or re.fullmatch(r"0([.,]0+)?", word):
        return False
    raise ValueError(f"{text[:40]!r} is neither yes nor no; write true or false, or leave the cell blank")


def as_list(value: Any) -> list[Any]:
    """A list, its JSON, its Python or NumPy text, or one plain cell."""
    if isinstance(value, list | dict):
        return value if isinstance(value, list) else [value]
    text = as_text(value)
    if not re.match(r"""\[\s*(?:["'{]|\[\s*["'\[]|\]$)""", text):
        return [text] if text else []
    try:
        try:
            return list(parse_json(text))
        except json.JSONDecodeError:
            with warnings.catch_warnings(action="ignore"):  # about backslashes in Windows paths
                # NumPy prints no commas, and Python would join such neighbours into one text.
                if re.fullmatch(r"\[[\s,]*\]", _PYTHON_TEXT.sub("", text)):
                    return [ast.literal_eval(part.replace("\n", "\\n")) for part in _PYTHON_TEXT.findall(text)]
                return list(bounded(ast.literal_eval(text)))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise ValueError(
            'it begins like a list but is not one, or is cut off; write it as ["first", "second"]'
        ) from None


def as_value(value: Any) -> Any:
    """The object, list or quoted text that a cell spells, in JSON or as Python prints it. Other cells are kept."""
    text = _short(value).replace("\xa0", " ").strip() if isinstance(value, str) else ""
    if not re.match(r"""\"|\{\s*["'}]|\[\s*["'{\]]""", text):
        return value
    try:
        return parse_json(text) if not text.startswith('"') else as_value(parse_json(text))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" or text.startswith('"'):  # prose that opens with a quote or with code
            return value
    try:
        with warnings.catch_warnings(action="ignore"):
            return bounded(ast.literal_eval(text))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        if not re.match(r"""(\[\s*)?\{\s*\"""", text):
            return value
        raise ValueError("it begins like JSON but is not, or is cut off; correct it, or write the plain text") from None


def as_chunks(value: Any) -> list[str]:
    def content(item: Any) -> Any:
        named = [key for key in ("content", "page_content", "text") if isinstance(item, dict) and key in item]
        return item[named[0]] if named else item

    return [chunk for item in as_list(value) if (chunk := as_text(content(item)))]


def as_groups(value: Any) -> list[str]:
    items = as_list(value)
    return group_names(items[0].strip("[]") if isinstance(value, str) and items == [as_text(value)] else items)


def as_texts(value: Any) -> list[str]:
    """A list, or one cell with a line break or semicolon between them."""
    parts = (
        re.split(r"[\n;]", as_text(value)) if isinstance(value, str) and as_list(value) == [as_text(value)] else value
    )
    return as_chunks(parts)


def as_paths(value: Any) -> list[str]:
    """File names: a list, or one cell with a line break, semicolon or bar between them, or a comma after an ending."""
    items = as_list(value)
    if len(items) == 1 and isinstance(value, str) and items[0] == as_text(value):
        items = re.split(r"[\n;|]", re.sub(r"(\.[A-Za-z]{2,8}),", r"\1;", items[0]))
    return [path for item in items if (path := as_text(item))]


def guarded(text: str) -> str:
    """With an apostrophe before what a spreadsheet would run, so that `unguarded` gives the text back."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _FORMULA.match(text) else text


def role_of(message: dict[str, Any]) -> str | None:
    return _ROLES.get(str(message.get("role", message.get("type"))).lower())


def as_message_text(content: Any) -> str:
    """A message's content: a text, or a list of parts."""
    if not isinstance(content, list) or not any(isinstance(part, dict) for part in content):
        return as_text(content)
    if not all(isinstance(part, dict) and "text" in part for part in content):
        raise ValueError("a message has a part that is not text, such as an image; remove it")
    return "\n".join(as_text(part["text"]) for part in content)


def as_history(value: Any) -> list[dict[str, str]]:
    """Messages with a role and a content. Bare texts are the user's."""
    turns = []
    for item in as_list(value):
        turn = item if isinstance(item, dict) else {"role": "user", "content": item}
        role = role_of(turn)
        if role is None or "content" not in turn:
            raise ValueError("each message needs a role (user or assistant) and a content")
        turns.append({"role": role, "content": as_text(turn["content"])})
    return turns
