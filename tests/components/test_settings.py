"""A bad setting is refused when the component is made, by its name and without showing a key."""

from pathlib import Path

import pytest

from haystack_integrations.components.craig import (
    AnswerEvaluator,
    AnswerGenerator,
    BuiltinJudge,
    Chatbot,
    ContextRetriever,
    DocumentIndexer,
    InputError,
    LocalEmbedder,
    QueryRephraser,
    ScoreAggregator,
    ServerChatGenerator,
)

URL = "http://localhost:1/v1"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ContextRetriever(top_k=0), "top_k should be greater than or equal to 1, not 0."),
        (lambda: ContextRetriever(top_k="5"), "top_k should be a valid integer, not '5'."),
        (lambda: ContextRetriever(top_k=True), "top_k should be a valid integer, not True."),
        (lambda: ContextRetriever(search="hybird"), "Did you mean 'hybrid'? Choose from: hybrid, dense, bm25."),
        (lambda: ContextRetriever(collection="a/b"), "collection must be a name of letters"),
        (lambda: ContextRetriever("a-model"), "embedder must be a Haystack component"),
        (lambda: ContextRetriever(url=f"{URL}?a=1"), "url takes no query"),
        (lambda: DocumentIndexer(chunk_size=99), "chunk_size should be greater than or equal to 100"),
        (lambda: QueryRephraser(guard="no"), "guard should be a valid boolean, not 'no'."),
        (lambda: QueryRephraser(prompt=" "), "prompt must be text that is not empty"),
        (lambda: AnswerGenerator(margin="far"), "margin should be a valid number or 'auto', not 'far'."),
        (lambda: AnswerEvaluator(factual_weight=float("nan")), "factual_weight should be"),
        (lambda: AnswerEvaluator(metrics="faithfulness"), "metrics should be a valid list"),
        (lambda: ScoreAggregator({"faithfulness": -1}), "weights.faithfulness should be greater than or equal to 0"),
        (lambda: ScoreAggregator({"faithfulness": float("inf")}), "weights.faithfulness should be a finite number"),
        (lambda: LocalEmbedder(precision="int8"), "Choose from: auto, float32, bfloat16."),
        (lambda: BuiltinJudge(api_key="hunter2"), "api_key must name an environment variable"),
        (lambda: ServerChatGenerator("http://me:hunter2@host/v1", "m"), "url must hold no password or key"),
        (lambda: ServerChatGenerator("host/v1?key=hunter2", "m"), "url must be a full address"),
        (lambda: BuiltinJudge(head=""), "head must be text that is not empty"),
        (lambda: ContextRetriever(url={"api_key": "hunter2"}), "url should be a valid string, not of the type dict."),
        (lambda: Chatbot(URL, request='{"key": "hunter2"}'), "request should be a valid dictionary or a valid list"),
        (lambda: Chatbot(URL, "m", headers="Authorization: hunter2"), "headers should be a valid dictionary"),
        (lambda: Chatbot(URL + "?key=${KEY}", "m"), "Put it under `query`"),
        (lambda: Chatbot(URL, "m", timeout=0), "timeout should be greater than 0"),
    ],
)
def test_the_error_names_the_setting_and_what_it_takes(make, message):
    with pytest.raises(InputError) as refused:
        make()
    assert message in str(refused.value)
    assert ("hunter2" in str(refused.value), refused.value.__context__) == (False, None)


def test_paths_and_tuples_are_kept_as_yaml_can_hold_them():
    assert ContextRetriever(home=Path("here")).to_dict()["init_parameters"]["home"] == "here"
    assert AnswerEvaluator(metrics=("faithfulness",)).metrics == ["faithfulness"]


def test_a_saved_subclass_of_our_judge_opens_with_a_removed_setting():
    class Mine(BuiltinJudge):
        pass

    saved = Mine(precision="float32").to_dict()
    assert (
        Mine.from_dict(saved | {"init_parameters": saved["init_parameters"] | {"question_model": None}}).to_dict()
        == saved
    )
