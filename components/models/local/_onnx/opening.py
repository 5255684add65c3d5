"""From a converted folder to a model that is ready."""

import hashlib
import json
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from .._array_cache import ArrayCache
from .._chat_model import ChatModel
from .._encoder import Encoder
from .session import LOWER, MODEL, KeyValueCache, Network, open_session

_FACTS, _VOCABULARY = "facts.json", "vocabulary.json"
_vocabularies: dict[bytes, Any] = {}  # a multilingual one takes a second to read, and models often have the same
_opener = ThreadPoolExecutor(3, thread_name_prefix="craig-opener")
_begun: dict[Path, list[Future[Any]]] = {}


def write_facts(folder: Path, **facts: Any) -> None:
    (folder / _FACTS).write_text(json.dumps(facts), encoding="utf-8")


def write_tokenizer(folder: Path, tokenizer: Tokenizer) -> None:
    """The vocabulary gets a file of its own. In the other, the special tokens stand in for it."""
    parts = json.loads(tokenizer.to_str())
    (folder / _VOCABULARY).write_text(json.dumps({"model": parts["model"]}, ensure_ascii=False), encoding="utf-8")
    special = {token["content"]: token["id"] for token in parts["added_tokens"]}
    parts["model"] = {"type": "WordLevel", "vocab": special, "unk_token": ""}
    (folder / "tokenizer.json").write_text(json.dumps(parts), encoding="utf-8")


def open_encoder(folder: Path) -> Encoder:
    network = _opener.submit(Network, folder)
    tokenizer, text = Tokenizer.from_file(str(folder / "tokenizer.json")), (folder / _VOCABULARY).read_bytes()
    if (name := hashlib.sha256(text).digest()) not in _vocabularies:
        _vocabularies[name] = Tokenizer.from_buffer(text).model
    tokenizer.model = _vocabularies[name]
    return Encoder(tokenizer, network.result(), arrays=ArrayCache(folder), **json.loads((folder / _FACTS).read_bytes()))


def begin(folder: Path) -> None:
    """ONNX Runtime arranges a chat model's weights for some seconds, and leaves Python free meanwhile."""
    if folder not in _begun:
        _begun[folder] = [_opener.submit(open_session, folder / half) for half in (LOWER, MODEL)]


def open_chat_model(folder: Path) -> ChatModel:
    begin(folder)
    halves = _begun.pop(folder)
    from transformers.tokenization_utils_tokenizers import TokenizersBackend

    tokenizer, facts = TokenizersBackend.from_pretrained(folder), json.loads((folder / _FACTS).read_bytes())
    blank = KeyValueCache([half.result() for half in halves], facts.pop("can_branch"))
    return ChatModel(tokenizer, blank, arrays=ArrayCache(folder), **facts)
