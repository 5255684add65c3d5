"""OpenAI's chat API, as compatible servers have it: addresses, keys and the parts of a reply."""

from typing import Any
from urllib.parse import urlsplit


def completions_url(base: str) -> str:
    """Where an OpenAI-compatible server takes chats. `/v1` is added to a bare host, and a query stays at the end."""
    address = urlsplit(base)
    path = address.path.rstrip("/").removesuffix("/chat/completions") if address.path.strip("/") else "/v1"
    return address._replace(path=f"{path}/chat/completions").geturl()


def key_of(secret: Any) -> str:
    """Empty where none is set."""
    return str((secret and secret.resolve_value()) or "").strip()


def key_headers(key: str, *address: str) -> dict[str, str]:
    """Azure's addresses with an `api-version` take a key in a header of their own."""
    azure = {"api-key": key} if any("api-version" in part for part in address) else {}
    return {"Authorization": f"Bearer {key}", **azure} if key else {}


def content_text(content: Any) -> Any:
    """A message's content, which may be a list of typed parts, as one text."""
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content if part.get("type") == "text")
    return content


def calls_a_tool(choice: dict[str, Any]) -> bool:
    """Whatever text comes with that announces the call, and is no answer."""
    message = choice.get("message") or choice.get("delta")
    return isinstance(message, dict) and bool(message.get("tool_calls") or message.get("function_call"))
