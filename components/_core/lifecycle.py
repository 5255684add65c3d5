"""Warming up and closing the parts that a component was given."""

import inspect
from typing import Any

from .loop import wait


def call_if_present(method: str, *parts: object) -> None:
    """Pass `warm_up` or `close` on to those parts that have it. A user's judge may write them as `async def`."""
    for part in parts:
        if hasattr(part, method) and inspect.iscoroutine(result := getattr(part, method)()):
            wait(result)


def close_model(model: Any) -> None:
    """Close a chat generator, with the async client that it opened on the private loop."""
    call_if_present("close", model)
    if hasattr(model, "close_async"):
        wait(model.close_async())
