"""A run's `run.json`: what it was made with."""

import json
import math
from pathlib import Path
from typing import Any, NotRequired

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from haystack_integrations.components.craig.checks import Share, checked, field_problem
from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.graphs import parse_graph
from haystack_integrations.components.craig.records import SEARCH_METRICS, WEIGHTS

FORMAT_VERSION = 1
# The parts that are computed with. The others are only compared.
_OF_THE_YARDSTICK = {
    "factual_weight": Share,
    "extra_metrics": dict[str, Any] | None,
    "revisions": dict[str, Any] | None,
}


class TestsetInfo(TypedDict, total=False):
    name: str
    id: str  # a digest of the rows
    rows: int
    sources: str  # a digest of the rows' sources and marks


class RunDescription(TypedDict, total=False):
    kind: str  # eval, score or serve
    retrieval_only: bool
    repeats: int  # of each row, if more than 1
    pipeline: str  # as YAML
    answered_by: str  # what wrote the answers, where `pipeline` only judged them: another pipeline, or a target
    reviewed_run: str  # the run whose references were corrected for this one
    yardstick: dict[str, Any]
    index: dict[str, Any] | None
    testset: TestsetInfo | None


@with_config(ConfigDict(extra="allow", strict=True))
class RunInfo(RunDescription):
    format_version: int
    created: NotRequired[str]
    uuid: NotRequired[str]
    craig_version: NotRequired[str]
    log: NotRequired[list[str]]  # where a server has begun it: the names of `--log` and of its own folder


def components_of(info: RunDescription) -> dict[str, Any]:
    """The components' settings. A run that was judged again keeps those of its answers."""
    components: dict[str, Any] = {}
    for text in filter(None, (info.get("answered_by"), info.get("pipeline"))):
        for name, part in parse_graph(text)["components"].items():
            is_graph = str(part.get("type")).endswith(".ScoredRAG")
            components |= part["init_parameters"]["graph"]["components"] if is_graph else {name: part}
    return components


def weights_of(info: RunDescription) -> dict[str, float]:
    """The weights of the overall score, without those of 0."""
    return {name: weight for name, weight in info["yardstick"].get("weights", WEIGHTS).items() if weight}


def search_metrics_of(info: RunDescription) -> set[str]:
    """Hit rate, MRR and nDCG, unless the user has a metric of that name."""
    return set(SEARCH_METRICS).difference(info["yardstick"].get("extra_metrics") or ())


def _are_weights(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(w, int | float) and 0 <= w < math.inf for w in value.values())


def read_info(file: Path) -> RunInfo:
    def damaged(problem: object) -> InputError:
        return InputError(f"{file} is damaged: {problem}. Restore it, or make the run again in a new folder.")

    try:
        stored = json.loads(file.read_bytes())
    except OSError:
        inner = ", ".join(sorted(str(found.parent) for found in file.parent.glob(f"*/{file.name}"))[:5])
        mend = f"Name one inside it: {inner}" if inner else f"Make one with `craig eval TESTSET --out {file.parent}`"
        raise InputError(f"{file.parent} is not a run: it has no {file.name}. {mend}.") from None
    except (ValueError, RecursionError) as error:
        raise damaged(f"it is not valid JSON ({error})") from None
    version = stored.get("format_version") if isinstance(stored, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InputError(
            f"The run {file.parent} has format {version}, and this release reads up to {FORMAT_VERSION}. "
            "Upgrade craig-haystack."
        )
    try:
        info = TypeAdapter(RunInfo).validate_python(stored)
        components_of(info)
    except ValidationError as error:
        raise damaged(field_problem(error)) from None
    except (yaml.YAMLError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise damaged("field 'pipeline' or 'answered_by' is not the YAML of a pipeline") from None
    if "yardstick" not in info:
        raise damaged("field 'yardstick' is missing")
    if not _are_weights(info["yardstick"].get("weights", WEIGHTS)):
        raise damaged("field 'yardstick.weights' must give each metric a number of 0 or more")
    try:
        for name in _OF_THE_YARDSTICK.keys() & info["yardstick"].keys():
            checked(f"yardstick.{name}", info["yardstick"][name], _OF_THE_YARDSTICK[name])
    except InputError as error:
        raise damaged(str(error).rstrip(".")) from None
    return info
