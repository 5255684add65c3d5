"""Reading the evaluator's `extra_metrics`, and writing them back."""

import difflib
from typing import Any

from .. import checks
from ..errors import InputError
from ..records import CITATION_SUPPORT
from .citation_support import CitationSupport
from .core_metrics import CORE
from .function_metrics import FunctionMetric, function_path
from .metric import ExtraMetric
from .rubric_metrics import RubricMetric

_KEYS = {"function": ["function"], "rubric": ["rubric", "inputs"], "type": ["type", "init_parameters"]}


def _ragas_metric(name: str, description: Any) -> ExtraMetric:
    from .ragas_metrics import RagasMetric  # ragas takes seconds to import

    return RagasMetric(name, description)


def by_name(entries: dict[str, Any] | list[str] | None) -> dict[str, Any]:
    """The setting as a dictionary that YAML can hold, but for its functions."""
    named = {name: name for name in entries} if isinstance(entries, list) else entries or {}
    return {name: {"function": entry} if callable(entry) else entry for name, entry in named.items()}


def extra_metric(name: str, description: Any) -> ExtraMetric:
    if checks.checked("The name of an extra metric", name, checks.Text) in (*CORE, "overall"):
        raise InputError(f"extra_metrics.{name} takes the name of a built-in score. Choose another.")
    if name == CITATION_SUPPORT and description in (name, None, True, {}):
        return CitationSupport()
    if isinstance(description, str):
        if difflib.get_close_matches(description, [CITATION_SUPPORT], cutoff=0.8):
            raise InputError(f"extra_metrics.{name} is unknown. Write extra_metrics: [{CITATION_SUPPORT}].")
        return _ragas_metric(name, description)
    fields = checks.checked(f"extra_metrics.{name}", description, dict[str, Any])
    kind = next((key for key in _KEYS if key in fields), None)
    for key in fields:
        checks.one_of(f"part of extra_metrics.{name}", key, _KEYS[kind] if kind else _KEYS)
    if kind == "function":
        return FunctionMetric(name, fields["function"])
    if kind == "rubric":
        return RubricMetric(name, fields["rubric"], fields.get("inputs"))
    return _ragas_metric(name, fields)


def written(name: str, description: Any) -> Any:
    """The entry as YAML holds it."""
    if isinstance(description, dict) and "function" in description:
        return {"function": function_path(name, description["function"])}
    return description
