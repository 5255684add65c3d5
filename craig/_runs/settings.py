"""Comparing the settings of two runs."""

import contextlib
import math
import re
from typing import Any, TypedDict

from .folder import Run
from .info import components_of

# These change how fast or where a run works, not what it finds.
_INCIDENTAL = ("home", "timeout", "deadline", "retries", "max_concurrency", "cache", "cache_megabytes", "batch_size")
# A run need not know these, nor all of its models' revisions. They count only where both runs do.
_WHERE_KNOWN = (
    *("index.contents", "index.embedding_revision", "index.bm25_tokeniser", "index.stemmer", "index.readers"),
    *("testset.sources", "revisions.server."),
)
_ADDRESSES = ("url", "model.url", "model.api_base_url")  # in a judge's identity
_UNSET = "auto"  # what a run from before a setting existed counts as having


class Difference(TypedDict):
    setting: str
    baseline: Any
    candidate: Any


def flatten(value: Any, prefix: str = "") -> dict[str, Any]:
    """Nested settings by the names that `--set` takes."""
    if not isinstance(value, dict) or value.get("type") == "env_var":
        return {prefix: value}
    if "init_parameters" in value:
        value = {"type": str(value.get("type")).rsplit(".", 1)[-1], **value["init_parameters"]}
        if value["type"] == "InMemoryDocumentStore":  # its name is random, and the run records its contents
            value.pop("index", None)
    flat: dict[str, Any] = {}
    for key, inner in value.items():
        flat |= flatten(inner, f"{prefix}.{key}" if prefix else key)
    return flat


def _is_same(name: str, first: Any, second: Any) -> bool:
    """A server rounds an embedder's vector a little otherwise each time. A converted index finds what it found."""
    if name == "revisions.server.vector" and isinstance(first, list) and isinstance(second, list):
        with contextlib.suppress(TypeError, ValueError):
            return math.dist(first, second) <= 0.2 * math.hypot(*first)
    return bool(first == second) or name == "index.format_version"


def _unequal(first: dict[str, Any], second: dict[str, Any]) -> list[Difference]:
    ours, theirs = flatten(first), flatten(second)
    named = (run.get("revisions") or () for run in (first, second))
    models, others = ({name for name in names if not name.startswith("server.")} for names in named)
    where_known = (*_WHERE_KNOWN, "revisions.") if models <= others or others <= models else _WHERE_KNOWN
    return [
        {"setting": name, "baseline": ours.get(name), "candidate": theirs.get(name)}
        for name in sorted(ours.keys() | theirs.keys())
        if not _is_same(name, ours.get(name), theirs.get(name))
        and ours.get(name, _UNSET) != theirs.get(name, _UNSET)
        and not (name.startswith(where_known) and None in (ours.get(name), theirs.get(name)))
    ]


def settings_of_run(run: Run) -> dict[str, Any]:
    return components_of(run.info) | {"index": run.info.get("index")}


def differences(first: dict[str, Any], second: dict[str, Any]) -> list[Difference]:
    """The settings that differ and can change a result."""
    return [found for found in _unequal(first, second) if found["setting"].rsplit(".", 1)[-1] not in _INCIDENTAL]


def foremost(changes: list[Difference]) -> list[Difference]:
    """For a list that is cut short: changed settings, then new ones, then those that left with their component."""
    return sorted(changes, key=lambda change: (change["candidate"] is None, change["baseline"] is None))


def essentials(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings that can change a result."""
    return {found["setting"]: found["candidate"] for found in differences({}, settings)}


def _yardstick(run: Run) -> dict[str, Any]:
    """With the judge's address in one spelling. An earlier release's run has it in its pipeline alone."""
    yardstick = run.info["yardstick"]
    if not isinstance(judge := yardstick.get("judge"), dict):
        return yardstick | {"id": None}
    parts = components_of({"pipeline": run.info.get("pipeline", "")}).values()
    settings = next((flatten(part) for part in parts if str(part.get("type")).endswith(".AnswerEvaluator")), {})
    flat = flatten(judge)
    for name in _ADDRESSES if judge.get("type") in ("llm", "builtin") else ():
        if address := flat.get(name) or settings.get(f"judge.{name.replace('model.', 'chat_generator.')}"):
            flat[name] = re.sub(r"(/v1)?(/chat/completions)?/?(?=\?|$)", "", str(address))
    return yardstick | {"id": None, "judge": flat}


def yardstick_differences(first: Run, second: Run) -> list[Difference]:
    return _unequal(_yardstick(first), _yardstick(second))


def has_unchecked_weights(run: Run) -> bool:
    """Whether its judge ran on a server that told nothing of them, and gave no verdicts on the fixed sample."""
    yardstick = _yardstick(run)
    is_served = isinstance(judge := yardstick.get("judge"), dict) and any(map(judge.get, _ADDRESSES))
    return is_served and {"server.listed", "server.verdicts"}.isdisjoint(yardstick.get("revisions") or ())


def is_about_server(change: Difference) -> bool:
    """Whether it says only where the judge's model is served, or what that server told and replied."""
    name = change["setting"]
    is_address = name.removeprefix("judge.") in _ADDRESSES and None not in (change["baseline"], change["candidate"])
    return is_address or name.startswith("revisions.server.")


def brief(value: Any) -> str:
    text = "none" if value is None else " ".join(str(value).split())
    return text if len(text) <= 80 else text[:77] + "..."


def contrast(change: Difference) -> tuple[str, str]:
    """Both values in brief, from shortly before the place where they part."""
    first, second = change["baseline"], change["candidate"]
    is_whole = not any(brief(value).endswith("...") for value in (first, second))
    if first is None or second is None or (is_whole and brief(first) != brief(second)):
        return brief(first), brief(second)
    texts = [str(value).replace("\n", "\\n").replace("  ", " ·") for value in (first, second)]
    parted = (place for place, (a, b) in enumerate(zip(*texts, strict=False)) if a != b)
    start = max(0, next(parted, min(map(len, texts))) - 30)
    old, new = (brief("..." * bool(start) + text[start:]) for text in texts)
    return old, new


def in_words(changes: list[Difference]) -> str:
    listed = "; ".join(f"{change['setting']}: {' vs '.join(contrast(change))}" for change in changes[:4])
    return listed + (f"; and {len(changes) - 4} more" if len(changes) > 4 else "")
