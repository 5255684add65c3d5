"""Applying the command line's options for servers and models to a graph, before it is built."""

import inspect
import logging
import os
from collections.abc import Mapping
from typing import Any

from haystack_integrations.components.craig.errors import InputError
from haystack_integrations.components.craig.graphs import GraphDescription, is_part, settings_of
from haystack_integrations.components.craig.records import SEARCH_METRICS

logger = logging.getLogger(__name__)
_PACKAGE = "haystack_integrations.components.craig"
_SERVER = f"{_PACKAGE}.models.server.ServerChatGenerator"
_LLM_JUDGE = f"{_PACKAGE}.judges.llm.LLMJudge"
_BUILTIN_JUDGE = f"{_PACKAGE}.judges.builtin.BuiltinJudge"
# The options, the class of ours that they set, and how the names of other classes for that job end.
_REACH = (
    (("llm_url", "llm_model"), "AnswerGenerator", "Generator"),
    (("judge_url", "judge_model", "verifier_url", "verifier_model"), "AnswerEvaluator", "Evaluator"),
    (("metrics", "testset"), "AnswerEvaluator", "Evaluator"),
    (("qdrant_url",), "ContextRetriever", "Retriever"),
)


def _chat_model(current: Any, url: str | None, model: str | None, role: str) -> dict[str, Any]:
    if not url:
        part = current if is_part(current) else {"type": f"{_PACKAGE}.models.chat.LocalChatGenerator"}
    elif is_part(current) and current["type"] == _SERVER:
        part = current
        settings_of(part)["url"] = url
    elif model:
        key = {"type": "env_var", "env_vars": [f"CRAIG_{role.upper()}_API_KEY"], "strict": False}
        sampling = {"generation_kwargs": {"temperature": 0}} if role == "llm" else {}
        part = {"type": _SERVER, "init_parameters": {"url": url, "api_key": key, **sampling}}
    else:
        raise InputError(f"--{role}-url needs the model's name on that server. Add --{role}-model.")
    if model:
        settings_of(part)["model"] = model
    return dict(part)


def _llm_judge(evaluator: dict[str, Any]) -> dict[str, Any] | None:
    """The LLM judge's settings, if the evaluator has one. A bare chat generator is made into one."""
    judge: Any = evaluator.get("judge")
    if not is_part(judge):
        return None
    if judge["type"] != _LLM_JUDGE:
        from haystack.core.errors import DeserializationError
        from haystack.core.serialization import import_class_by_name

        from haystack_integrations.components.craig import Judge, LLMJudge

        try:
            kind = import_class_by_name(judge["type"])
        except (ImportError, DeserializationError):  # building the graph says why
            return None
        if issubclass(kind, Judge):
            takes = {*settings_of(judge), *inspect.signature(kind.__init__).parameters}
            return settings_of(judge) if issubclass(kind, LLMJudge) and "chat_generator" in takes else None
        judge = evaluator["judge"] = {"type": _LLM_JUDGE, "init_parameters": {"chat_generator": judge}}
    return settings_of(judge)


def _set_verifier(evaluator: dict[str, Any], url: str | None, model: str | None) -> None:
    """Make the judge the built-in one, reading with this model."""
    judge: Any = evaluator.get("judge")
    if not (is_part(judge) and judge["type"] == _BUILTIN_JUDGE):
        judge = evaluator["judge"] = {"type": _BUILTIN_JUDGE}
    settings = settings_of(judge)
    if url and not (model or settings.get("url")):
        raise InputError("--verifier-url needs the model's name on that server. Add --verifier-model.")
    settings.update({name: value for name, value in (("url", url), ("model", model)) if value})


def check_options_apply(graph: GraphDescription, options: Mapping[str, Any]) -> None:
    """Refuse an option for a component that the graph lacks. A `CRAIG_*` variable serves many graphs, so it warns."""
    for names, ours, ending in _REACH:
        if graph.components(ours) or (ending == "Retriever" and graph.components("DocumentIndexer")):
            continue
        others = [name for name, part in graph.data["components"].items() if part["type"].endswith(ending)]
        if ending == "Generator" and not others and graph.components("QueryRephraser"):
            continue
        mend = f"Set up '{others[0]}' in the YAML, or with --set {others[0]}.SETTING=VALUE" if others else "Drop it"
        for name in names:
            given, variable = options.get(name), f"CRAIG_{name.upper()}"
            if name == "metrics":  # a run scores the search itself
                given = given and set(given) - set(SEARCH_METRICS)
            problem = f"sets up our {ours}, and {graph.name} has none. {mend}."
            if given:
                raise InputError(f"--{name.replace('_', '-')} {problem}")
            if others and name.endswith("_url") and os.environ.get(variable):
                logger.warning("%s %s", variable, problem)


def apply_options(graph: GraphDescription, options: Mapping[str, Any]) -> None:
    """Apply the command line's options. One that is not given comes from its `CRAIG_*` variable."""

    def option(name: str) -> str | None:
        return str(options.get(name) or os.environ.get(f"CRAIG_{name.upper()}", "")) or None

    def of_class(*names: str) -> list[dict[str, Any]]:
        return [settings_of(part) for _, part in graph.components(*names)]

    if option("llm_url") or option("llm_model"):
        for part in of_class("QueryRephraser", "AnswerGenerator"):
            part["chat_generator"] = _chat_model(
                part.get("chat_generator"), option("llm_url"), option("llm_model"), "llm"
            )
    for part in of_class("AnswerEvaluator"):
        if option("verifier_url") or option("verifier_model"):
            if option("judge_url") or option("judge_model"):
                raise InputError(
                    "--verifier-* sets up the built-in judge, and --judge-* an LLM judge in its place. Give one of "
                    "the two, also among the CRAIG_* variables."
                )
            _set_verifier(part, option("verifier_url"), option("verifier_model"))
        elif option("judge_url") or option("judge_model"):
            if (judge := _llm_judge(part)) is None:
                if not option("judge_url"):
                    raise InputError(
                        "--judge-model names a model on a server. Add --judge-url, or use --verifier-model."
                    )
                judge = {}
                part["judge"] = {"type": _LLM_JUDGE, "init_parameters": judge}
            judge["chat_generator"] = _chat_model(
                judge.get("chat_generator"), option("judge_url"), option("judge_model"), "judge"
            )
        if option("home") and (judge := _llm_judge(part)) is not None:
            judge["home"] = option("home")
        part.update({name: options[name] for name in ("testset", "testset_columns") if options.get(name) is not None})
        if options.get("metrics") is not None:  # a run scores the search itself
            own = part.get("extra_metrics") or ()
            part["metrics"] = [name for name in options["metrics"] if name in own or name not in SEARCH_METRICS]
    for part in of_class("ContextRetriever", "DocumentIndexer"):
        if option("home"):
            part["home"] = option("home")
        if option("qdrant_url"):
            part.update(url=option("qdrant_url"), path=None)
