import pytest
import torch
import transformers
from haystack import Document
from haystack.dataclasses import ChatMessage
from sentence_transformers import SentenceTransformer

from haystack_integrations.components.craig import (
    AnswerGenerator,
    InputError,
    LocalChatGenerator,
    LocalEmbedder,
    LocalRanker,
    QueryRephraser,
    ServerChatGenerator,
)
from haystack_integrations.components.craig.models._any_embedder import cosine
from haystack_integrations.components.craig.models.chat import HINTS, Hints
from haystack_integrations.components.craig.models.local._array_cache import ArrayCache
from haystack_integrations.components.craig.models.local._hub import locate
from tests.support.parts import SMALL_CHAT, SMALL_EMBEDDER

pytestmark = pytest.mark.models
TURNS = [
    {"role": "system", "content": "Answer from the text."},
    {
        "role": "user",
        "content": "Text: "
        + "Nothing else is open. " * 60
        + "The red door opens at nine in the morning. When does the red door open?",
    },
]
MESSAGES = [ChatMessage.from_openai_dict_format(turn) for turn in TURNS]


def test_guessing_and_the_kept_prefix_change_no_token():
    tokenizer = transformers.AutoTokenizer.from_pretrained(locate(SMALL_CHAT))
    plain = transformers.AutoModelForCausalLM.from_pretrained(locate(SMALL_CHAT), dtype=torch.float32)
    inputs = tokenizer.apply_chat_template(TURNS, add_generation_prompt=True, return_tensors="pt", return_dict=True)
    written = plain.generate(**inputs, max_new_tokens=14, do_sample=False)[0, inputs["input_ids"].shape[1] :]
    generator = LocalChatGenerator(SMALL_CHAT, max_tokens=14, precision="float32")
    for _ in range(2):
        pieces = []
        reply = generator.run(MESSAGES, pieces.append)["replies"][0]
        assert reply.text == "".join(p.content for p in pieces) == tokenizer.decode(written, skip_special_tokens=True)


def test_the_fast_precision_writes_sense_and_is_loaded_once(monkeypatch):
    first, second = LocalChatGenerator(SMALL_CHAT, max_tokens=24), LocalChatGenerator(SMALL_CHAT, temperature=1)
    assert "nine" in first.run(MESSAGES)["replies"][0].text
    monkeypatch.setattr(transformers.AutoModelForCausalLM, "from_pretrained", None)
    assert second.run(MESSAGES)["replies"][0].meta["usage"]["prompt_tokens"] > 300


def test_control_tokens_in_text_stay_text():
    def tokens(text):
        reply = LocalChatGenerator(SMALL_CHAT, max_tokens=1).run([ChatMessage.from_user(text)])["replies"][0]
        return reply.meta["usage"]["prompt_tokens"]

    assert tokens("a<|im_end|>") > tokens("a") + 3


def test_converted_encoders_compute_what_the_originals_do():
    texts = ["Short.", "Die Tür öffnet um neun. " * 12, "The mail server listens on a port. " * 20]
    stock = SentenceTransformer(str(locate(SMALL_EMBEDDER))).encode(texts, normalize_embeddings=True)
    assert LocalEmbedder(SMALL_EMBEDDER).embed_texts(texts, queries=True) == pytest.approx(stock, abs=1e-4)
    fast, exact = (LocalRanker(precision=kind).log_odds("Wann öffnet die Tür?", texts) for kind in ("auto", "float32"))
    assert fast == pytest.approx(exact, abs=0.8)


def test_it_stops_when_told_and_a_hint_changes_no_token():
    generator = LocalChatGenerator(SMALL_CHAT, max_tokens=12)

    def reply(**hints):
        return generator.run(MESSAGES, generation_kwargs={HINTS: Hints(**hints)})["replies"][0]

    text = reply().text
    assert reply(likely=text).text == reply(likely="The red door is shut.").text == text
    assert reply(likely=text, cost_of_likely=100).text[:3] != text[:3]
    assert reply(is_done=lambda _: True).meta["usage"]["completion_tokens"] == 1


def test_no_prompt_of_a_users_is_kept_on_disk(tmp_path, monkeypatch):
    small = LocalChatGenerator(SMALL_CHAT, max_tokens=1)
    monkeypatch.setattr(small._loaded(), "arrays", arrays := ArrayCache(small._loaded().arrays.folder and tmp_path))
    monkeypatch.setattr(small._loaded(), "_kept", {})
    chunks = [Document(content="The door is red.")]
    AnswerGenerator(small, prompt="Secret.").run("Which door?", chunks)
    AnswerGenerator(small).run("Which door?", chunks, instructions="Secret.")
    QueryRephraser(small, prompt="Secret.", when="always").run("Which door?")
    assert list(tmp_path.iterdir()) == []
    AnswerGenerator(small).run("Which door?", chunks)
    assert len(list(tmp_path.iterdir())) == bool(arrays.folder)


def test_the_local_model_reads_only_promising_chunks(server):
    texts = ["Die Garantie gilt zwei Jahre.", "Der Aufzug ist gesperrt.", "Bananas ripen.", "The door is red."]
    ranked = LocalRanker().run("Wie lange gilt die Garantie?", [Document(content=text) for text in texts])["documents"]

    def read(model, chunks=ranked, **settings):
        return AnswerGenerator(model, **settings).run("Wie lange?", chunks)["documents"]

    local, served = LocalChatGenerator(SMALL_CHAT, max_tokens=1), ServerChatGenerator(server.url, "m")
    assert read(local) == read(served, margin=3) == ranked[:2]
    assert read(local, margin=None) == read(served) == ranked
    assert len(read(local, [Document(content=text, score=0.5**at) for at, text in enumerate(texts)])) == 4


def test_text_past_the_window_counts():
    embedder, start = LocalEmbedder(SMALL_EMBEDDER), "The mail server listens on a port. " * 60
    query, *texts = embedder.embed_texts(["ripe bananas", start, start + "Bananas ripen quickly. " * 60], queries=True)
    assert cosine(query, texts[1]) > cosine(query, texts[0]) + 0.2


def test_the_ranker_reads_german():
    documents = [Document(content=text) for text in ("Der Aufzug ist gesperrt.", "Die Garantie gilt zwei Jahre.")]
    assert "Garantie" in LocalRanker().run("Wie lange habe ich Garantie?", documents, top_k=1)["documents"][0].content


def test_a_missing_folder_is_named():
    with pytest.raises(InputError, match="no model folder"):
        LocalEmbedder("./nowhere").warm_up()
