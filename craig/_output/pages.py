"""Rendering the offline pages, which share one style."""

import difflib
import re
from importlib import resources
from typing import Any

import jinja2
from markupsafe import Markup

from haystack_integrations.components.craig.records import format_score

from .._runs.settings import Difference

_MOST_PIECES = 4000  # comparing takes time by their square, so longer texts are compared by lines


def _word_diff(old: str, new: str) -> list[tuple[str, str]]:
    """Pieces of text, each `same`, `del` or `ins`."""
    first, second = (re.findall(r"\w+ ?|\s+|.", text) for text in (old, new))
    if max(len(first), len(second)) > _MOST_PIECES:
        first, second = old.splitlines(keepends=True), new.splitlines(keepends=True)
    pieces = []
    for how, a, b, c, d in difflib.SequenceMatcher(None, first, second, autojunk=False).get_opcodes():
        was, now = "".join(first[a:b]), "".join(second[c:d])
        pieces += [("same", was)] if how == "equal" else [("del", was), ("ins", now)]
    return [(kind, text) for kind, text in pieces if text]


def _shown_change(change: Difference) -> dict[str, Any]:
    """Both values, and a `diff` where they are long."""
    old, new = ("none" if value is None else str(value) for value in (change["baseline"], change["candidate"]))
    return {"old": old, "new": new, "diff": min(len(old), len(new)) > 40 and _word_diff(old, new)}


def asset(folder: str, name: str) -> str:
    return (resources.files(f"craig.{folder}") / name).read_text(encoding="utf-8")


def render(folder: str, **values: Any) -> str:
    """The folder's `page.html`, in which every value is escaped."""
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.loader = jinja2.FunctionLoader(lambda name: asset(*name.split("/")))
    environment.globals |= {"format_score": format_score, "shown_change": _shown_change}
    return environment.get_template(f"{folder}/page.html").render(style=Markup(asset("_output", "page.css")), **values)
