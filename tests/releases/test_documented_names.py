"""The names that the user docs of a release show keep working, wherever the code behind them moves."""

import inspect

import pytest
from haystack.core.serialization import import_class_by_name

import craig
from haystack_integrations.components import craig as components

CLASS_PATHS = """
    rephraser.QueryRephraser retriever.ContextRetriever generator.AnswerGenerator evaluator.AnswerEvaluator
    aggregator.ScoreAggregator indexer.DocumentIndexer drafter.QuestionDrafter chatbot.Chatbot scored_rag.ScoredRAG
    judges.builtin.BuiltinJudge judges.llm.LLMJudge models.chat.LocalChatGenerator models.embedder.LocalEmbedder
    models.ranker.LocalRanker models.server.ServerChatGenerator
"""
GATE = "baseline candidate policy margin floors max_failed allow_shorter metric reviews"
ARGUMENTS = {
    "load_pipeline": "name_or_path overrides home llm_url llm_model judge_url judge_model qdrant_url verifier_url",
    "evaluate": "pipeline testset out columns concurrency progress retrieval_only scorer",
    "score": "pipeline answers out columns concurrency progress reviews",
    "calibrate": "pipeline labelled metric label invert columns progress reviews",
    "load_run": "run",
    "gate": GATE,
    "assert_ships": "baseline candidate",
    "report": "run candidate out",
}


@pytest.mark.parametrize("path", CLASS_PATHS.split())
def test_a_class_is_read_and_written_under_its_path(path):
    found = import_class_by_name(full := f"{components.__name__}.{path}")
    assert (f"{found.__module__}.{found.__name__}", found) == (full, getattr(components, found.__name__))


@pytest.mark.parametrize("name", ARGUMENTS)
def test_a_function_takes_its_arguments_by_name(name):
    assert set(ARGUMENTS[name].split()) <= inspect.signature(getattr(craig, name)).parameters.keys()


def test_the_other_names_are_exported():
    names = "Judge JudgeTask Question Sentence Verdict Estimate Evidence Record CraigError InputError ServiceError"
    assert {*names.split(), "JudgeError"} <= set(components.__all__)
    assert {"Run", "Comparison", "CraigError", "InputError", "ServiceError"} <= set(craig.__all__)
