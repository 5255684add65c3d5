"""
title: Craig feedback
description: Passes the thumbs and comments on Craig's answers on to its server.
required_open_webui_version: 0.12.4
"""

import asyncio
from typing import Any

import httpx
from open_webui.models.chats import Chats
from open_webui.models.feedbacks import Feedbacks
from pydantic import BaseModel, Field

_RATINGS = {"1": "up", "-1": "down"}
_LONGEST_COMMENT = 2000


class Event:
    """Open WebUI calls `event` for all that happens in it, and logs what that raises."""

    class Valves(BaseModel):
        url: str = Field("http://127.0.0.1:8080/v1", description="The address of the OpenAI connection to Craig.")
        key: str = Field("", description="That connection's key.", json_schema_extra={"input": {"type": "password"}})

    def __init__(self) -> None:
        self.valves = self.Valves()
        self._in_order = asyncio.Lock()
        self._sent: dict[str, str] | None = None  # one click makes two events, and an answer's ratings are limited

    async def event(self, event: dict[str, Any]) -> None:
        if event["event"] not in ("feedback.created", "feedback.updated"):
            return
        async with self._in_order:
            if (body := await _rating(event["subject"]["id"])) in (None, self._sent):
                return
            headers = {"Authorization": f"Bearer {self.valves.key}"} if self.valves.key else {}
            async with httpx.AsyncClient(headers=headers, timeout=10) as client:
                reply = await client.post(f"{self.valves.url.rstrip('/')}/feedback", json=body)
            if not reply.is_success:
                raise RuntimeError(f"Craig did not take the rating: {reply.status_code} {reply.text[:300]}")
            self._sent = body


async def _rating(feedback_id: str) -> dict[str, str] | None:
    """None unless it is a thumb on one of Craig's answers, in a chat of the user who gave it."""
    if not (feedback := await Feedbacks.get_feedback_by_id(feedback_id)):
        return None
    given, place = feedback.data or {}, feedback.meta or {}
    if not (chat := await Chats.get_chat_by_id_and_user_id(place.get("chat_id"), feedback.user_id)):
        return None
    message = await Chats.get_message_by_id_and_message_id(chat.id, place.get("message_id")) or {}
    answer_id = (message.get("usage") or {}).get("completion_id")  # Open WebUI keeps a reply's usage, but not its id
    if not (answer_id and (rating := _RATINGS.get(str(given.get("rating"))))):
        return None
    comment = ": ".join(filter(None, [(given.get("reason") or "").replace("_", " "), given.get("comment")]))
    return {"id": answer_id, "rating": rating} | ({"comment": comment[:_LONGEST_COMMENT]} if comment else {})
