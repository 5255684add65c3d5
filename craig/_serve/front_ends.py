"""What chat front ends send besides questions, and the form in which Open WebUI shows sources."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from haystack_integrations.components.craig.records import Source, Turn, link_to

TASK_MODEL = "craig-tasks"
_TASK_HEADER = "x-craig-task"
_LOADS = re.compile(r"!\[|<(?:iframe|video|audio|file)\b|(?:```|~~~)\s*(?:mermaid|vega)", re.IGNORECASE)
_MARKUP = re.compile(
    r"(?P<kept>(?<!`)(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)|https?://[^\s<]+)|[\\*<$~]|(?<![^\W_])_|_(?![^\W_])",
    re.DOTALL,
)


def is_task(model: str, headers: Mapping[str, str], chat: Sequence[Turn]) -> bool:
    """Whether a front end asks for a title, tags or the like. `chat` is without the system messages.

    It can say so by the model or the header. Unless told to, Open WebUI says nothing, but wraps the chat that the
    task is about in one message of a fixed outline. LibreChat 0.7 sends a system message alone.
    """
    if model == TASK_MODEL or headers.get(_TASK_HEADER, "").strip() or not chat:
        return True
    text = chat[0]["content"]
    return len(chat) == 1 and text.startswith("### Task:") and "<chat_history>" in text and "</chat_history>" in text


def keeps_only_usage(headers: Mapping[str, str]) -> bool:
    """Open WebUI forgets a reply's id, which a rating needs, but stores its usage. Others expect numbers there."""
    return headers.get("x-craig-client", "").strip().lower() == "open-webui"


def _as_markdown(text: str) -> str:
    """Open WebUI renders a chunk, which garbles paths and names. Tables, lists, code and addresses keep their form.

    It would also load pictures and frames from any host. No escape stops that for sure, so such a chunk becomes code.
    """
    if _LOADS.search(text):
        fence = "```" + max(re.findall("`+", text), key=len, default="")
        return f"{fence}text\n{text}\n{fence}"
    return _MARKUP.sub(lambda part: part["kept"] or "\\" + part[0], text)


def source_events(sources: Sequence[Source], texts: Sequence[str]) -> list[dict[str, Any]]:
    """Open WebUI merges sources of one name, and takes `[2]` for the second. So a name that recurs gets its number."""
    events: dict[str, dict[str, Any]] = {}
    for source, text in zip(sources, texts, strict=False):
        name = " › ".join(map(str, [source["path"] or "Chunk", *source.get("headings", [])[-1:]]))
        name += f", page {source['page']}" if "page" in source else ""
        name += " (OCR)" * bool(source.get("ocr"))
        name = "./" * name.startswith("http") + name  # or Open WebUI would send it to Google, to get an icon
        name += f" ({source['number']})" * (name in events)
        link = {"url": url} if (url := link_to(source)) else {}
        data = {
            "source": {"id": name, "name": name, **link},
            "document": [_as_markdown(text)],
            "metadata": [{"source": name, "name": name}],
        }
        events[name] = {"type": "source", "data": data}
    return list(events.values())
