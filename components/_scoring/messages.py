"""Finding the answer among chat messages."""

from collections.abc import Sequence

from haystack.dataclasses import ChatMessage

from ..errors import InputError


def answer_in(messages: Sequence[ChatMessage]) -> str:
    """Of a conversation, such as an agent's, the last message. Of a generator's alternative replies, the first."""
    are_replies = all(message.is_from("assistant") and not message.tool_calls for message in messages)
    if are_replies:
        return (messages[0].text or "") if messages else ""
    last = messages[-1]
    if not last.is_from("assistant") or last.tool_calls:
        what = "a tool call" if last.tool_calls else f"a {last.role.value} message"
        raise InputError(f"The response ends in {what}, so there is no answer to score. Let the agent run to its end.")
    return last.text or ""
